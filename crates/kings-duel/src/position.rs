//! Positions as text: the one door through which unchecked text becomes a state.

use parlour_core::fields::{FieldError, Fields, items};
use parlour_core::text::excerpt;
use parlour_core::{Card, Cards, Message, Options, Say, message};

use crate::notation::{colour, two_spaces};
use crate::rules::KNIGHTS;
use crate::{Colour, DECKS, Duel, KingsDuel, Phase, Space, Spaces, Table};

/// Why text is not a possible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[error("{}", self.message())]
pub enum PositionError {
    Field(#[from] FieldError),
    Value { key: String, cause: Message },
    ExtraSeat { colour: Colour, players: usize },
    RepeatedSpace(Space),
    TooMany { card: Card, most: usize },
    NoKingsSpace(Colour),
    CardsWhenOut(Colour),
}

impl Say for PositionError {
    fn message(&self) -> Message {
        match self {
            Self::Field(cause) => cause.message(),
            Self::Value { key, cause } => message!("fault-at", place = key, cause),
            Self::ExtraSeat { colour, players } => message!("kings-duel-position-extra-seat", colour, players),
            Self::RepeatedSpace(space) => message!("given-twice", what = space),
            Self::TooMany { card, most } => message!("kings-duel-position-too-many", card = card.to_string(), most),
            Self::NoKingsSpace(colour) => message!("kings-duel-position-no-kings-space", colour),
            Self::CardsWhenOut(colour) => message!("kings-duel-position-cards-when-out", colour),
        }
    }
}

fn wrong(key: &str, cause: Message) -> PositionError {
    PositionError::Value { key: key.to_owned(), cause }
}

fn seat_keys(colour: Colour) -> [String; 4] {
    ["", "-horseman", "-hand", "-pile"].map(|suffix| format!("{colour}{suffix}"))
}

pub(crate) fn write(game: &KingsDuel) -> String {
    let (table, mut words) = (&game.table, Vec::new());
    for &colour in table.rules.colours() {
        let horseman = table.knights(colour) & table.horsemen;
        let (knights, hand, pile) = (table.knights(colour), game.hand(colour), table.pile(colour));
        words
            .push(format!("{colour}={knights} {colour}-horseman={horseman} {colour}-hand={hand} {colour}-pile={pile}"));
    }
    let phase = table.phase.name();
    words.push(format!("discards={} turn={} round={} phase={phase}", table.discards, table.turn, table.round));
    if let Some(Duel { from, to, .. }) = table.phase.duel() {
        words.push(format!("duel={from}x{to}{}", game.face_down.map(|card| format!(":{card}")).unwrap_or_default()));
    }
    words.join(" ")
}

pub(crate) fn read(options: &Options, text: &str) -> Result<KingsDuel, PositionError> {
    let seats = Colour::ALL.map(seat_keys);
    let keys = seats.iter().flatten().map(String::as_str).chain(["discards", "turn", "round", "phase", "duel"]);
    let mut reader =
        Reader { fields: Fields::parse(text, &keys.collect::<Vec<_>>())?, game: KingsDuel::undealt(options) };
    Colour::ALL.into_iter().try_for_each(|colour| reader.seat(colour))?;
    reader.game.table.discards = reader.cards("discards")?;
    reader.turn()?;
    reader.phase()?;
    let mut game = reader.game;
    if game.table.phase == Phase::Setup {
        check_setup(options, &game.table).map_err(|cause| wrong("phase=setup", cause))?;
    }
    game.table.outcome = game.table.verdict();
    Ok(game)
}

/// A state being filled in. Its draw pile is whatever has not been listed yet.
struct Reader {
    fields: Fields,
    game: KingsDuel,
}

impl Reader {
    fn seat(&mut self, colour: Colour) -> Result<(), PositionError> {
        let (keys, colours) = (seat_keys(colour), self.game.table.rules.colours());
        if !colours.contains(&colour) {
            let listed = keys.iter().any(|key| self.fields.get(key).is_some());
            return if listed { Err(PositionError::ExtraSeat { colour, players: colours.len() }) } else { Ok(()) };
        }
        let [knights_key, horseman_key, hand_key, pile_key] = &keys;
        let knights = self.spaces(knights_key, Spaces::ALL - self.game.table.free())?;
        let horseman = self.spaces(horseman_key, Spaces::NONE)?;
        let (hand, pile) = (self.cards(hand_key)?, self.cards(pile_key)?);
        if horseman.has_several() || !(horseman - knights).is_empty() {
            return Err(wrong(horseman_key, message!("kings-duel-position-horseman", colour)));
        } else if pile.count(Card::JOKER) > 0 {
            return Err(wrong(pile_key, message!("kings-duel-position-joker-on-pile")));
        } else if knights.is_empty() && !(hand + pile).is_empty() {
            return Err(PositionError::CardsWhenOut(colour));
        } else if !knights.is_empty() && (knights & Spaces::KINGS).is_empty() {
            return Err(PositionError::NoKingsSpace(colour));
        }
        let (table, index) = (&mut self.game.table, colour.index());
        (table.knights[index], table.piles[index], self.game.hands[index]) = (knights, pile, hand);
        table.horsemen = table.horsemen | horseman;
        Ok(())
    }

    fn spaces(&self, key: &str, taken: Spaces) -> Result<Spaces, PositionError> {
        items(self.fields.require(key)?).try_fold(Spaces::NONE, |spaces, name| {
            let space = name.parse::<Space>().map_err(|cause| wrong(key, cause.message()))?;
            let repeated = (taken | spaces).contains(space);
            if repeated { Err(PositionError::RepeatedSpace(space)) } else { Ok(spaces | Spaces::of(space)) }
        })
    }

    fn cards(&mut self, key: &str) -> Result<Cards, PositionError> {
        let cards = Card::parse_run(self.fields.require(key)?).map_err(|cause| wrong(key, cause.message()))?;
        cards.into_iter().map(|card| self.take(card)).collect()
    }

    fn take(&mut self, card: Card) -> Result<Card, PositionError> {
        if self.game.draw_pile.count(card) == 0 {
            return Err(PositionError::TooMany { card, most: DECKS.count(card) });
        }
        self.game.draw_pile.remove(card);
        Ok(card)
    }

    fn turn(&mut self) -> Result<(), PositionError> {
        let table = &mut self.game.table;
        table.turn =
            colour(&table.rules, self.fields.require("turn")?).map_err(|cause| wrong("turn", cause.message()))?;
        if table.knights(table.turn).is_empty() {
            return Err(wrong("turn", message!("kings-duel-position-turn-when-out", colour = table.turn)));
        }
        // A game that the limit has ended is written one round past it, with no card drawn for a new turn.
        let last = table.rules.max_rounds();
        let most = last + u32::from(self.fields.get("phase") == Some("muster"));
        let round = self.fields.require("round")?.parse().ok().filter(|round| (1..=most).contains(round));
        table.round = round.ok_or_else(|| wrong("round", message!("kings-duel-position-round", last)))?;
        Ok(())
    }

    fn phase(&mut self) -> Result<(), PositionError> {
        self.game.table.phase = match self.fields.require("phase")? {
            "setup" => Phase::Setup,
            "duel" => Phase::Duel,
            "muster" => Phase::Muster,
            "defend" => Phase::Defend(self.duel(true)?),
            "tied" => Phase::Tied(self.duel(false)?),
            other => {
                return Err(wrong("phase", message!("kings-duel-position-phase", text = excerpt(other))));
            }
        };
        if self.game.table.phase.duel().is_none() && self.fields.get("duel").is_some() {
            return Err(wrong("duel", message!("kings-duel-position-needless-duel")));
        }
        Ok(())
    }

    fn duel(&mut self, has_card: bool) -> Result<Duel, PositionError> {
        let form = || wrong("duel", message!("kings-duel-position-duel-form"));
        let (from, to, rest) = two_spaces(self.fields.require("duel")?).map_err(|_| form())?;
        let defender = self.game.table.check_duellists(from, to).map_err(|cause| wrong("duel", cause.message()))?;
        if has_card {
            let card = rest.strip_prefix(':').and_then(|card| card.parse().ok()).ok_or_else(form)?;
            self.game.table.check_attacking_card(to, card).map_err(|cause| wrong("duel", cause.message()))?;
            self.game.face_down = Some(self.take(card)?);
        } else if !rest.is_empty() {
            return Err(form());
        }
        Ok(Duel { from, to, defender })
    }
}

fn check_setup(options: &Options, table: &Table) -> Result<(), Message> {
    if options.get("setup") != "free" || table.round != 1 {
        return Err(message!("kings-duel-position-no-setup"));
    }
    for &colour in table.rules.colours() {
        let (knights, home) = (table.knights(colour), Spaces::of(colour.home()));
        if knights - colour.arm(3) != home {
            return Err(message!("kings-duel-position-outside-arm", colour, home = colour.home()));
        }
        let (counts, rule) = match colour.cmp(&table.turn) {
            std::cmp::Ordering::Less => (KNIGHTS..=KNIGHTS, message!("kings-duel-position-laid-out", colour)),
            std::cmp::Ordering::Equal => (1..=KNIGHTS - 1, message!("kings-duel-position-laying-out", colour)),
            std::cmp::Ordering::Greater => (1..=1, message!("kings-duel-position-not-laid-out", colour)),
        };
        if !counts.contains(&knights.len()) {
            return Err(rule);
        }
    }
    Ok(())
}
