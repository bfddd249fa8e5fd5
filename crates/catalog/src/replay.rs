//! Checking a record against the rules.

use std::fmt;

use parlour_core::chance::Script;
use parlour_core::record::{self, FORMAT, Record, Tag, Variation};
use parlour_core::text::{capital, excerpt, list, tidy};
use parlour_core::{Card, Outcome, Seat, Seats, fields};

use crate::{Error, Play, RecordError, find};

/// Why a game ended before its rules ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The players agreed on the result.
    Agreement,
    /// It was given up with no result.
    Abandoned,
}

impl Termination {
    const ALL: [Self; 4] = [Self::Resignation, Self::Time, Self::Agreement, Self::Abandoned];

    /// Its name in a record's `Termination` tag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
            Self::Abandoned => "abandoned",
        }
    }

    /// The termination called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|termination| termination.name() == tidy(name))
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How a recorded game stands: its `Result` and `Termination` tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// The result, if there is one.
    pub outcome: Option<Outcome>,
    /// Why it ended early, if it did.
    pub termination: Option<Termination>,
}

impl Ending {
    /// Puts this ending into the tags of `record`, whose seats are `seats`.
    pub fn write(self, record: &mut Record, seats: &[&str]) {
        if let Some(termination) = self.termination {
            record.set_tag("Termination", termination.name());
        }
        record.set_tag("Result", self.outcome.map_or_else(|| "*".to_owned(), |outcome| outcome.text(seats)));
    }
}

/// A record that obeys the rules, variations included.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game at the end of the main line.
    pub play: Play,
    /// How it stands.
    pub ending: Ending,
}

impl Replay {
    /// Replays `record`.
    pub fn of(record: &Record) -> Result<Self, RecordError> {
        Self::watching(record, &mut |_| {})
    }

    /// Replays `record`, showing `watch` each position of the main line from the first to the last.
    pub fn watching(record: &Record, watch: &mut dyn FnMut(&Play)) -> Result<Self, RecordError> {
        check_format(record)?;
        let missing =
            || RecordError::new(record.line(), "the Game tag is missing: add one such as [Game \"barragoon\"]");
        let tag = record.find_tag("Game").ok_or_else(missing)?;
        let game = find(&tag.value).map_err(|cause| RecordError::new(tag.line, cause))?;
        let line_of = |name| record.find_tag(name).map_or(record.line(), |tag| tag.line);
        let in_tag = |name, cause: &dyn fmt::Display| RecordError::new(line_of(name), cause);
        let in_cards = |cause: &dyn fmt::Display| in_tag("Cards", &format!("the Cards tag: {cause}"));
        let cards = Card::parse_run(record.tag("Cards").unwrap_or("")).map_err(|cause| in_cards(&cause))?;
        let mut script = Script::new(&cards);
        let settings = fields::pairs(record.tag("Options").unwrap_or("")).map_err(|cause| in_tag("Options", &cause))?;
        let position = record.tag("Position").filter(|text| !text.trim().is_empty());
        let mut play = Play::new(game, settings, position, &mut script).map_err(|cause| {
            in_tag(if matches!(cause, Error::Position(_)) { "Position" } else { "Options" }, &cause)
        })?;
        script.check().map_err(|cause| in_cards(&cause))?;
        watch(&play);
        follow(&mut play, &record.main, &mut script, watch)?;
        script.finish().map_err(|cause| in_cards(&cause))?;
        Ok(Self { ending: ending(record, &play)?, play })
    }
}

fn check_format(record: &Record) -> Result<(), RecordError> {
    let Some(tag) = record.find_tag("Format") else { return Ok(()) };
    match tag.value.trim().parse::<u32>() {
        Ok(1..=FORMAT) => Ok(()),
        Ok(1..) => Err(wrong(tag, format!("this version reads formats up to {FORMAT}; update Parlour to open it"))),
        _ => Err(wrong(tag, format!("a format is a whole number, such as {FORMAT}"))),
    }
}

fn wrong(tag: &Tag, cause: impl fmt::Display) -> RecordError {
    RecordError::new(tag.line, format!("{} \"{}\": {cause}", capital(&tidy(&tag.name)), excerpt(&tag.value)))
}

fn follow(
    play: &mut Play,
    variation: &Variation,
    script: &mut Script<'_>,
    watch: &mut dyn FnMut(&Play),
) -> Result<(), RecordError> {
    for entry in &variation.entries {
        let before = (!entry.variations.is_empty()).then(|| play.fork());
        play.act(None, &entry.action, script).map_err(|cause| RecordError::new(entry.line, cause))?;
        script.check().map_err(|cause| RecordError::new(entry.line, format!("{}: {cause}", excerpt(&entry.action))))?;
        watch(play);
        for (other, before) in entry.variations.iter().zip(before.iter().cycle()) {
            let line = other.entries.first().map_or(entry.line, |first| first.line);
            let in_cards =
                |cause: &dyn fmt::Display| RecordError::new(line, format!("this variation's [%cards]: {cause}"));
            let cards = record::command(&other.comments, "cards").unwrap_or("");
            let cards = Card::parse_run(cards).map_err(|cause| in_cards(&cause))?;
            let mut script = Script::new(&cards);
            follow(&mut before.fork(), other, &mut script, &mut |_| {})?;
            script.finish().map_err(|cause| in_cards(&cause))?;
        }
    }
    Ok(())
}

fn stated_result(tag: &Tag, play: &Play) -> Result<Option<Outcome>, RecordError> {
    let text = tidy(&tag.value);
    let seat = |name: &str| play.seat(name).map_err(|cause| wrong(tag, cause));
    let mut words = text.split_whitespace().peekable();
    let leaders: Seats = match (words.next(), words.peek().is_some()) {
        (None | Some("*"), false) => return Ok(None),
        (Some("draw"), false) if play.seats().len() == 2 => Seat::all(2).collect(),
        (Some("draw"), _) => words.map(seat).collect::<Result<_, _>>()?,
        (Some(winner), false) => return Ok(Some(Outcome::win(seat(winner)?))),
        _ => Seats::NONE,
    };
    let cause = "a result is *, the winning seat, or draw and the seats that share it";
    if leaders.len() > 1 { Ok(Some(Outcome::shared(leaders))) } else { Err(wrong(tag, cause)) }
}

fn ending(record: &Record, play: &Play) -> Result<Ending, RecordError> {
    let result = record.find_tag("Result");
    let stated = result.map(|tag| stated_result(tag, play)).transpose()?.flatten();
    let Some(tag) = record.find_tag("Termination").filter(|tag| !tag.value.trim().is_empty()) else {
        return match (result.filter(|_| stated.is_some() && stated != play.outcome()), play.outcome()) {
            (None, outcome) => Ok(Ending { outcome, termination: None }),
            (Some(tag), Some(real)) => Err(wrong(tag, format!("the actions give \"{}\"", real.text(play.seats())))),
            (Some(tag), None) => Err(wrong(tag, "the game is not over; add a Termination tag if it ended early")),
        };
    };
    let known = || wrong(tag, format!("use {}", list(Termination::ALL.map(Termination::name), "or")));
    let termination = Termination::named(&tag.value).ok_or_else(known)?;
    let two_seats = play.seats().len() == 2;
    let outcome = match (termination, stated) {
        _ if play.outcome().is_some() => Err("the rules had already ended the game"),
        (Termination::Abandoned, Some(_)) => Err("an abandoned game has the result *"),
        (Termination::Abandoned, None) | (Termination::Agreement, Some(_)) => Ok(stated),
        (Termination::Agreement, None) if two_seats => Ok(Some(Outcome::shared(Seat::all(2).collect()))),
        (Termination::Agreement, None) => Err("the Result tag must say what was agreed"),
        _ if !two_seats => Err("with more than two seats a bot plays on instead, and the game does not end"),
        (_, Some(outcome)) if outcome.winner().is_some() => Ok(stated),
        _ => Err("the Result tag must name the winner"),
    };
    Ok(Ending { outcome: outcome.map_err(|cause| wrong(tag, cause))?, termination: Some(termination) })
}
