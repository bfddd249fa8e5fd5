//! A new table's first entry: from a request, or as the rematch of a finished one.

use std::collections::BTreeMap;

use parlour_catalog::{Ending, Play, Replay, Termination, find};
use parlour_core::chance::split;
use parlour_core::record::{Reader, Record};
use parlour_core::{Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::chair::{Chair, Keys, Player, clean_name, label_as_name};
use super::clock::Control;
use super::command::chance;
use super::entry::{Action, Cause, End, Fact, Run, Setup, Terms};
use super::state::Table;
use crate::refusal::{Code, Refusal};
use crate::secret::{Digest, TableId, Token};

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewTable {
    /// Needed unless there is a `record`.
    #[schema(example = "barragoon")]
    pub game: Option<String>,
    pub options: BTreeMap<String, String>,
    /// For each seat `human`, `open`, `random`, `level:1` to `level:8` or `baseline:NAME`. One left out is `open`.
    pub seats: BTreeMap<String, String>,
    pub names: BTreeMap<String, String>,
    pub clock: Option<Control>,
    /// Lists the table in the lobby, where anybody may take an open seat.
    pub public: bool,
    /// Allows hints with other people at the table.
    pub hints: bool,
    pub position: Option<String>,
    pub record: Option<String>,
    /// Fixes the cards and the bots' choices.
    pub seed: Option<u64>,
}

/// The only copy of a new table's tokens.
#[derive(Serialize, ToSchema)]
pub struct MadeTable {
    #[schema(value_type = String)]
    pub id: TableId,
    pub host: Token,
    pub tokens: BTreeMap<&'static str, Token>,
    pub invites: BTreeMap<&'static str, Token>,
}

impl NewTable {
    /// The first fact of the table that `browser` asks for.
    pub fn make(&self, browser: Digest) -> Result<(Fact, MadeTable), Refusal> {
        self.clock.map(Control::check).transpose()?;
        let record = self.record.as_deref().map(read_one).transpose()?;
        let (play, ending) = self.start(record.as_ref())?;
        let (tokens, invites) = (BTreeMap::new(), BTreeMap::new());
        let mut made = MadeTable { id: TableId::random(), host: Token::random(), tokens, invites };
        let mut chairs = self.chairs(&play, record.as_ref())?;
        for (chair, &seat) in chairs.iter_mut().zip(play.seats()) {
            let token = Token::random();
            if chair.player == Player::Human {
                (chair.tokens, chair.browsers) = (Keys::one(token.digest()), Keys::one(browser));
                made.tokens.insert(seat, token);
            } else if chair.player == Player::Open {
                chair.invites = Keys::one(token.digest());
                made.invites.insert(seat, token);
            }
        }
        let chosen = record.is_some() || self.position.is_some() || self.seed.is_some();
        let terms = Terms {
            host_token: made.host.digest(),
            host_browser: browser,
            clock: self.clock,
            public: self.public,
            hints: self.hints,
            seed: self.seed,
            host_knows_cards: chosen && play.game().info.cards,
        };
        let (end, record) = (early_end(ending), record.as_ref().map(Record::to_string));
        Ok((Fact::Made(Box::new(Setup { end, record, ..setup(&play, chairs, terms) })), made))
    }

    fn start(&self, record: Option<&Record>) -> Result<(Play, Ending), Refusal> {
        let game = self.game.as_deref().map(find).transpose()?;
        let Some(record) = record else {
            let game = game.ok_or(Code::Illegal.because("say which game to play, or give a record"))?;
            let play = Play::new(game, &self.options, self.position.as_deref(), &mut *chance(self.seed, 0))?;
            return Ok((play, Ending::default()));
        };
        Code::Illegal.unless(self.position.is_none(), "give a position or a record, not both")?;
        let replay = Replay::of(record).map_err(Refusal::illegal)?;
        let (info, options) = (replay.play.game().info, replay.play.options());
        Code::Illegal.unless(game.is_none_or(|game| game.info.name == info.name), "the record is of another game")?;
        let agree = self.options.is_empty() || parlour_core::Options::new(info, &self.options).as_ref() == Ok(options);
        Code::Illegal.unless(agree, "the options differ from the record's: leave them out")?;
        Ok((replay.play, replay.ending))
    }

    fn chairs(&self, play: &Play, record: Option<&Record>) -> Result<Vec<Chair>, Refusal> {
        let mut chairs = vec![Chair::new(Player::Open, None); play.seats().len()];
        for (seat, player) in &self.seats {
            chairs[play.seat(seat)?.index()].player = Player::read(player, play.game())?;
        }
        for (chair, seat) in chairs.iter_mut().zip(play.seats()).filter(|(chair, _)| chair.player.bot().is_none()) {
            chair.name = record.and_then(|record| label_as_name(record.tag(seat)?));
        }
        for (seat, name) in &self.names {
            chairs[play.seat(seat)?.index()].name = clean_name(name)?;
        }
        Ok(chairs)
    }
}

impl Table {
    /// The first fact of this table's rematch, in which everybody sits one seat earlier.
    pub fn sequel(&self) -> Result<Fact, Refusal> {
        let seed = self.terms.seed.map(|seed| split(seed, u64::MAX));
        let settings = self.play.options().settings();
        let play = Play::new(self.play.game(), settings, self.play.start_position(), &mut *chance(seed, 0))?;
        let returned = |seat: Seat| match self.takeover(seat) {
            Some(_) => Chair { player: Player::Human, ..self.chair(seat).clone() },
            None => self.chair(seat).clone(),
        };
        let mut chairs: Vec<Chair> = self.seats().map(returned).collect();
        chairs.rotate_left(1);
        let host_knows_cards = self.terms.host_knows_cards && (seed.is_some() || play.start_position().is_some());
        Ok(Fact::Made(Box::new(setup(&play, chairs, Terms { seed, host_knows_cards, ..self.terms }))))
    }
}

fn setup(play: &Play, chairs: Vec<Chair>, terms: Terms) -> Setup {
    let actions = play.steps().iter();
    let actions =
        actions.map(|step| Action { text: step.action.clone(), cards: Run(step.cards.clone()), thought_ms: None });
    Setup {
        game: play.game().info.name.to_owned(),
        options: play.options().to_string(),
        position: play.start_position().map(str::to_owned),
        deal: Run(play.deal().to_vec()),
        actions: actions.collect(),
        end: None,
        record: None,
        chairs,
        terms,
    }
}

fn early_end(ending: Ending) -> Option<End> {
    let cause = match ending.termination? {
        Termination::Resignation => Cause::Resignation,
        Termination::Time => Cause::Time,
        Termination::Agreement => Cause::Agreement,
        _ => Cause::Cancelled,
    };
    Some(End { cause, leaders: ending.outcome.map_or(Seats::NONE, Outcome::leaders) })
}

fn read_one(text: &str) -> Result<Record, Refusal> {
    let mut records = Reader::new(text.as_bytes());
    let record = records.next().ok_or(Code::Illegal.because("the record is empty"))?.map_err(Refusal::illegal)?;
    Code::Illegal.unless(records.next().is_none(), "this text holds several games: send one of them")?;
    Ok(record)
}
