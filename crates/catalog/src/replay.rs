//! Checking a record against the rules.

use parlour_core::chance::Script;
use parlour_core::record::{self, FORMAT, Record, Score, Tag, Variation};
use parlour_core::text::{capital, excerpt, tidy};
use parlour_core::{Card, Message, Outcome, Say, Seat, Seats, fields, message, one_of};

use crate::ending::outcome_of;
use crate::{Ending, Error, Play, RecordError, Termination, find};

/// A record that obeys the rules, variations included.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game at the end of the main line, which is over if the record says that it ended early.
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
        let missing = || RecordError::new(record.line(), message!("replay-no-game"));
        let tag = record.find_tag("Game").ok_or_else(missing)?;
        let game = find(&tag.value).map_err(|cause| RecordError::new(tag.line, cause.message()))?;
        let line_of = |name| record.find_tag(name).map_or(record.line(), |tag| tag.line);
        let in_tag = |name, cause: &dyn Say| RecordError::new(line_of(name), cause.message());
        let in_cards = |cause: &dyn Say| in_tag("Cards", &message!("replay-in-cards", cause = cause.message()));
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
        end_as_stated(record, &mut play)?;
        Ok(Self { ending: play.ending().unwrap_or_default(), play })
    }
}

fn check_format(record: &Record) -> Result<(), RecordError> {
    let Some(tag) = record.find_tag("Format") else { return Ok(()) };
    match tag.value.trim().parse::<u32>() {
        Ok(1..=FORMAT) => Ok(()),
        Ok(1..) => Err(wrong(tag, &message!("replay-newer-format", format = FORMAT))),
        _ => Err(wrong(tag, &message!("replay-bad-format", format = FORMAT))),
    }
}

fn wrong(tag: &Tag, cause: &Message) -> RecordError {
    let (name, value) = (capital(&tidy(&tag.name)), excerpt(&tag.value));
    RecordError::new(tag.line, message!("replay-in-tag", tag = name, value, cause))
}

fn follow(
    play: &mut Play,
    variation: &Variation,
    script: &mut Script<'_>,
    watch: &mut dyn FnMut(&Play),
) -> Result<(), RecordError> {
    for entry in &variation.entries {
        let before = (!entry.variations.is_empty()).then(|| play.fork());
        play.act(None, &entry.action, script).map_err(|cause| RecordError::new(entry.line, cause.message()))?;
        script.check().map_err(|cause| {
            RecordError::new(entry.line, message!("fault-at", place = excerpt(&entry.action), cause = cause.message()))
        })?;
        watch(play);
        for (other, before) in entry.variations.iter().zip(before.iter().cycle()) {
            let line = other.entries.first().map_or(entry.line, |first| first.line);
            let in_cards =
                |cause: &dyn Say| RecordError::new(line, message!("replay-in-variation", cause = cause.message()));
            let cards = record::command(&other.comments, "cards").unwrap_or("");
            let cards = Card::parse_run(cards).map_err(|cause| in_cards(&cause))?;
            let mut script = Script::new(&cards);
            follow(&mut before.fork(), other, &mut script, &mut |_| {})?;
            script.finish().map_err(|cause| in_cards(&cause))?;
        }
    }
    Ok(())
}

fn scored(score: Score, play: &Play) -> Result<Outcome, Message> {
    let cause = message!("replay-score-in-crowd");
    (play.seats().len() == 2).then(|| outcome_of(score)).ok_or(cause)
}

fn tagged_result(tag: &Tag, play: &Play) -> Result<Outcome, RecordError> {
    if let Some(score) = Score::parse(&tag.value) {
        return scored(score, play).map_err(|cause| wrong(tag, &cause));
    }
    let text = tidy(&tag.value);
    let seat = |name: &str| play.seat(name).map_err(|cause| wrong(tag, &cause.message()));
    let mut words = text.split_whitespace().peekable();
    let leaders: Seats = match (words.next(), words.peek().is_some()) {
        (Some("draw" | "1/2" | "\u{bd}"), false) if play.seats().len() == 2 => Seat::all(2).collect(),
        (Some("draw"), _) => words.map(seat).collect::<Result<_, _>>()?,
        (Some(winner), false) => return Ok(Outcome::win(seat(winner)?)),
        _ => Seats::NONE,
    };
    let cause = message!("replay-bad-result");
    if leaders.len() > 1 { Ok(Outcome::shared(leaders)) } else { Err(wrong(tag, &cause)) }
}

/// The result in `tag`, which the closing marker and the rules must not contradict.
fn stated_result(record: &Record, tag: &Tag, play: &Play) -> Result<Outcome, RecordError> {
    let (stated, seats) = (tagged_result(tag, play)?, play.seats());
    if let Some((score, line)) = record.score() {
        let in_marker = |cause: Message| RecordError::new(line, message!("fault-at", place = score.to_string(), cause));
        let closing = scored(score, play).map_err(in_marker)?;
        if closing != stated {
            let (closing, stated) = (closing.text(seats), stated.text(seats));
            return Err(in_marker(message!("replay-score-differs", closing, stated)));
        }
    }
    match play.outcome().filter(|&real| real != stated) {
        Some(real) => Err(wrong(tag, &message!("replay-result-differs", real = real.text(seats)))),
        None => Ok(stated),
    }
}

fn end_as_stated(record: &Record, play: &mut Play) -> Result<(), RecordError> {
    const UNTERMINATED: &str = "unterminated";
    let stated = record.stated("Result").map(|tag| stated_result(record, tag, play)).transpose()?;
    let termination = match record.stated("Termination") {
        None => Termination::Normal,
        Some(tag) if tidy(&tag.value) == UNTERMINATED => {
            return stated.map_or(Ok(()), |_| Err(wrong(tag, &message!("replay-unterminated"))));
        }
        Some(tag) => Termination::named(&tag.value).ok_or_else(|| {
            let known = Termination::ALL.map(Termination::name).into_iter().chain([UNTERMINATED]);
            wrong(tag, &message!("mend-use", known = one_of(known)))
        })?,
    };
    if termination == Termination::Normal && (stated.is_none() || play.outcome().is_some()) {
        return Ok(());
    }
    let is_plain_draw = termination == Termination::Agreement && play.seats().len() == 2;
    let outcome = stated.or(is_plain_draw.then(|| outcome_of(Score::Draw)));
    play.end(Ending { outcome, termination: Some(termination) }).map_err(|cause| match record.find_tag("Termination") {
        Some(tag) => wrong(tag, &cause.message()),
        None => RecordError::new(record.line(), cause.message()),
    })
}
