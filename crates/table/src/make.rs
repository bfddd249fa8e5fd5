//! A new table's first entry: from a request, or as the rematch of a finished one.

use std::collections::BTreeMap;

use parlour_catalog::{Play, Replay, find};
use parlour_core::chance::split;
use parlour_core::record::{Reader, Record};
use parlour_core::{Seat, Seats, message};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::chance::chance;
use crate::clock::Control;
use crate::ending::stand_in_bot;
use crate::entry::{Action, End, Fact, Run, Setup, Terms};
use crate::occupant::{Keys, Occupant, Player, clean_name, label_as_name};
use crate::policy::Policy;
use crate::refusal::{Ground, Refusal};
use crate::secret::{Digest, TableId, Token};
use crate::state::Table;

/// That of a rated game for which none is asked.
const RATED_CLOCK: Control = Control::Days { days: 3 };

/// A request for a table.
#[derive(Default, Deserialize, ToSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct NewTable {
    /// Needed unless there is a `record`.
    #[schema(example = "barragoon")]
    pub game: Option<String>,
    /// The game's options that are off their defaults.
    pub options: BTreeMap<String, String>,
    /// For each seat `human`, `open`, `random`, `level:1` to `level:8` or `baseline:NAME`. One left out is `open`.
    pub seats: BTreeMap<String, String>,
    /// For each seat, what its player is called.
    pub names: BTreeMap<String, String>,
    /// None if left out.
    pub clock: Option<Control>,
    /// Lists the table in the lobby, where anybody may take an open seat.
    pub public: bool,
    /// Allows hints with other people at the table.
    pub hints: bool,
    /// Makes the game count for its players' ratings.
    pub rated: bool,
    /// A position to start from.
    pub position: Option<String>,
    /// A record to go on from.
    pub record: Option<String>,
    /// Fixes the cards and the bots' choices.
    pub seed: Option<u64>,
    /// What the seats' tokens and the host's are [issued by](Token::issued_by).
    #[serde(skip)]
    pub issuer: Option<Digest>,
}

/// The only copy of a new table's tokens.
#[derive(Serialize, ToSchema, TS)]
pub struct MadeTable {
    /// Its name, which grants only watching.
    #[schema(value_type = String)]
    #[ts(type = "string")]
    pub id: TableId,
    /// The proof of the host's powers.
    pub host: Token,
    /// The proof of each `human` seat.
    pub tokens: BTreeMap<&'static str, Token>,
    /// An invite to each `open` seat.
    pub invites: BTreeMap<&'static str, Token>,
}

impl NewTable {
    /// The first fact of the table that `browser` asks for. Its id and tokens come from `secrets`, which the asker may
    /// be able to foresee, and its cards from `cards`.
    pub fn make(
        &self,
        browser: Digest,
        policy: &Policy,
        secrets: &mut impl Rng,
        cards: &mut impl Rng,
    ) -> Result<(Fact, MadeTable), Refusal> {
        self.clock.map(Control::check).transpose()?;
        let record = self.record.as_deref().map(read_one).transpose()?;
        let play = self.start(record.as_ref(), cards)?;
        let (tokens, invites) = (BTreeMap::new(), BTreeMap::new());
        let mut made =
            MadeTable { id: TableId::random(secrets), host: Token::issued_by(self.issuer, secrets), tokens, invites };
        let mut occupants = self.occupants(&play, record.as_ref())?;
        for (occupant, &seat) in occupants.iter_mut().zip(play.seats()) {
            let token = Token::issued_by(self.issuer.filter(|_| occupant.player == Player::Human), secrets);
            if occupant.player == Player::Human {
                (occupant.tokens, occupant.browsers) = (Keys::one(token.digest()), Keys::one(browser));
                made.tokens.insert(seat, token);
            } else if occupant.player == Player::Open {
                occupant.invites = Keys::one(token.digest());
                made.invites.insert(seat, token);
            }
        }
        Ground::Illegal.unless(
            !self.public || made.invites.is_empty() || made.tokens.len() <= 1,
            message!("table-one-seat-a-device"),
        )?;
        if self.rated {
            self.require_fit_for_rating(&play, &occupants)?;
        }
        let chosen = record.is_some() || self.position.is_some() || self.seed.is_some();
        // Or whoever is losing could keep their rating by never moving.
        let clock = self.clock.or(self.rated.then_some(RATED_CLOCK));
        let terms = Terms {
            host_token: made.host.digest(),
            host_browser: browser,
            clock,
            public: self.public,
            hints: self.hints,
            seed: self.seed,
            host_knows_cards: chosen && play.game().info.cards,
            grace_ms: grace_ms(clock, self.public, policy),
            rated: self.rated,
            tournament: None,
        };
        let record = record.as_ref().map(Record::to_string);
        Ok((Fact::Made(Box::new(Setup { record, ..Setup::of(&play, occupants, terms) })), made))
    }

    /// The id and the first fact of this table with nobody as its host, and `people` in its seats by key and name.
    pub fn make_for(
        &self,
        people: &[(Digest, Option<String>)],
        policy: &Policy,
        secrets: &mut impl Rng,
        cards: &mut impl Rng,
    ) -> Result<(TableId, Fact), Refusal> {
        let nobody = Token::random(secrets).digest();
        let (mut fact, made) = self.make(nobody, policy, secrets, cards)?;
        if let Fact::Made(setup) = &mut fact {
            Ground::Illegal.unless(setup.occupants.len() == people.len(), message!("table-seat-gone"))?;
            for (occupant, (key, name)) in setup.occupants.iter_mut().zip(people) {
                *occupant = Occupant::new(Player::Human, name.clone()).held_by(Token::random(secrets).digest(), *key);
            }
        }
        Ok((made.id, fact))
    }

    fn start(&self, record: Option<&Record>, rng: &mut impl Rng) -> Result<Play, Refusal> {
        let game = self.game.as_deref().map(find).transpose()?;
        let Some(record) = record else {
            let game = game.ok_or(Ground::Illegal.because(message!("table-no-game")))?;
            return Ok(Play::new(game, &self.options, self.position.as_deref(), &mut *chance(self.seed, 0, rng))?);
        };
        Ground::Illegal.unless(self.position.is_none(), message!("table-position-and-record"))?;
        let replay = Replay::of(record).map_err(Refusal::illegal)?;
        let (info, options) = (replay.play.game().info, replay.play.options());
        Ground::Illegal.unless(game.is_none_or(|game| game.info.name == info.name), message!("table-other-game"))?;
        let agree = self.options.is_empty() || parlour_core::Options::new(info, &self.options).as_ref() == Ok(options);
        Ground::Illegal.unless(agree, message!("table-other-options"))?;
        Ok(replay.play)
    }

    fn occupants(&self, play: &Play, record: Option<&Record>) -> Result<Vec<Occupant>, Refusal> {
        let mut occupants = vec![Occupant::new(Player::Open, None); play.seats().len()];
        for (seat, player) in &self.seats {
            occupants[play.seat(seat)?.index()].player = Player::read(player, play.game())?;
        }
        for (occupant, seat) in
            occupants.iter_mut().zip(play.seats()).filter(|(occupant, _)| occupant.player.bot().is_none())
        {
            occupant.name = record.and_then(|record| label_as_name(record.tag(seat)?));
        }
        for (seat, name) in &self.names {
            occupants[play.seat(seat)?.index()].name = clean_name(name)?;
        }
        Ok(occupants)
    }
}

/// Between invited people a game with no clock has no deadline, and under a day clock the first action has its days.
fn grace_ms(clock: Option<Control>, public: bool, policy: &Policy) -> Option<u64> {
    let grace = match clock {
        Some(days @ Control::Days { .. }) => days.start(),
        _ => Some(policy.grace).filter(|_| public || clock.is_some())?,
    };
    Some(grace.as_millis().try_into().unwrap_or(u64::MAX))
}

impl Table {
    /// The id and the first fact of the rematch that `fact` agrees on, if it does. Everybody sits one seat earlier.
    pub fn sequel(&self, fact: &Fact, policy: &Policy, rng: &mut impl Rng) -> Result<Option<(TableId, Fact)>, Refusal> {
        let Fact::Rematched { table: id, left_out } = *fact else { return Ok(None) };
        let seed = self.terms.seed.map(|seed| split(seed, u64::MAX));
        let settings = self.play.options().settings();
        let play = Play::new(self.play.game(), settings, self.play.start_position(), &mut *chance(seed, 0, rng))?;
        let before = |seat: Seat| Seat::new((seat.index() + 1) % self.occupants.len());
        // Somebody who resigned and left, or never came, is not entered in game after game.
        let is_gone = |seat| {
            let has_resigned = self.tenure(seat).stand_in.is_some() && !self.is_kept(seat);
            left_out.contains(seat) && (has_resigned || (self.has_acted(seat) && !self.has_begun(seat)))
        };
        let occupant = |seat: Seat| {
            if is_gone(seat) {
                return Occupant::new(Player::Bot(stand_in_bot()), None);
            }
            let mut occupant = self.occupant(seat).without_unopened_links();
            occupant.name = occupant.persons_name().map(str::to_owned);
            if left_out.contains(seat) {
                occupant.player = Player::Bot(stand_in_bot());
            } else if self.tenure(seat).stand_in.is_some() {
                occupant.player = Player::Human;
            }
            occupant
        };
        let terms = Terms {
            seed,
            host_knows_cards: self.terms.host_knows_cards && (seed.is_some() || play.start_position().is_some()),
            grace_ms: grace_ms(self.terms.clock, self.terms.public, policy),
            rated: self.terms.rated && left_out.is_empty(),
            ..self.terms
        };
        let staying = || self.seats().filter(|&seat| !is_gone(before(seat)));
        let setup = Setup {
            stand_ins: staying().filter(|&seat| left_out.contains(before(seat))).collect(),
            known_hands: staying().filter(|&seat| self.tenure(before(seat)).hand_may_be_known).collect(),
            ..Setup::of(&play, self.seats().map(before).map(occupant).collect(), terms)
        };
        Ok(Some((id, Fact::Made(Box::new(setup)))))
    }
}

impl Setup {
    /// The start of a table at which `play` goes on.
    pub(crate) fn of(play: &Play, occupants: Vec<Occupant>, terms: Terms) -> Self {
        let actions = play.steps().iter().map(|step| Action {
            text: step.action.clone(),
            cards: Run(step.cards.clone()),
            thought_ms: None,
            first: false,
        });
        Self {
            game: play.game().info.name.to_owned(),
            options: play.options().to_string(),
            position: play.start_position().map(str::to_owned),
            deal: Run(play.deal().to_vec()),
            actions: actions.collect(),
            end: play.ending().and_then(End::recorded),
            record: None,
            occupants,
            terms,
            stand_ins: Seats::NONE,
            known_hands: Seats::NONE,
        }
    }
}

fn read_one(text: &str) -> Result<Record, Refusal> {
    let mut records = Reader::new(text.as_bytes());
    let record =
        records.next().ok_or(Ground::Illegal.because(message!("table-empty-record")))?.map_err(Refusal::illegal)?;
    Ground::Illegal.unless(records.next().is_none(), message!("table-several-records"))?;
    Ok(record)
}
