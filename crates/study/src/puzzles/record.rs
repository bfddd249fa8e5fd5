//! A puzzle as a record: the main line is one solution, and the variations are all the others.

use parlour_catalog::{Answer, Error, Play, RecordError, Replay, Step};
use parlour_core::chance::Script;
use parlour_core::record::{Entry, Record, Variation, cards_comment, command};
use parlour_core::{Card, Say, Seat, message};

use super::Puzzle;

impl Puzzle {
    /// The puzzle as a record.
    pub fn record(&self) -> Result<Record, Error> {
        let mut record = self.start()?.record();
        if record.tag("Cards").is_some() {
            record.set_tag("Cards", cards(&self.answers));
        }
        record.set_tag("Theme", &self.theme);
        record.set_tag("Task", &*self.task);
        record.set_tag("Moves", self.moves.to_string());
        record.set_tag("Difficulty", self.difficulty.to_string());
        record.main.entries = entries(&self.answers);
        Ok(record)
    }

    /// Reads what [`Puzzle::record`] wrote. The actions are checked, but not the proof, and the task is made anew.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        let wrong = |cause| RecordError::new(record.line(), cause);
        let tag = |name: &str| record.tag(name).ok_or_else(|| wrong(message!("puzzle-needs-tag", name)));
        let number = |name: &str| tag(name)?.parse::<u8>().map_err(|_| wrong(message!("puzzle-bad-number", name)));
        let mut play = Replay::of(record)?.play;
        play.truncate(0);
        let blank = Self::blank(&play, play.position(), tag("Theme")?, number("Moves")?.into());
        let (blank, solver) = blank.zip(play.to_act()).ok_or_else(|| wrong(message!("puzzle-not-one")))?;
        let answers = answers(&play, solver, &record.main.entries, &mut Script::new(&listed(record.tag("Cards"))));
        Ok(Self {
            difficulty: number("Difficulty")?,
            answers: answers.map_err(|error| wrong(error.message()))?,
            ..blank
        })
    }
}

/// The random cards along the main line of `answers`.
fn cards(answers: &[Answer]) -> String {
    let line = std::iter::successors(answers.first(), |answer| answer.then.first());
    line.flat_map(|answer| &answer.cards).map(Card::to_string).collect()
}

fn entries(answers: &[Answer]) -> Vec<Entry> {
    let Some((main, others)) = answers.split_first() else { return Vec::new() };
    let variation =
        |other| Variation { comments: Vec::from_iter(cards_comment(&cards(other))), entries: entries(other) };
    let first = Entry { variations: others.chunks(1).map(variation).collect(), ..Entry::new(&main.action) };
    [first].into_iter().chain(main.replies.iter().map(Entry::new)).chain(entries(&main.then)).collect()
}

/// The cards in a tag or a comment that replaying has already found good.
fn listed(cards: Option<&str>) -> Vec<Card> {
    Card::parse_run(cards.unwrap_or("")).unwrap_or_default()
}

fn answers(play: &Play, solver: Seat, entries: &[Entry], script: &mut Script<'_>) -> Result<Vec<Answer>, Error> {
    let Some((first, mut rest)) = entries.split_first() else { return Ok(Vec::new()) };
    let (mut next, mut replies) = (play.clone(), Vec::new());
    let Step { action, mut cards, .. } = next.act(Some(solver), &first.action, script)?.clone();
    while let Some((reply, later)) = rest.split_first()
        && next.interjector(&reply.action).or(next.to_act()) != Some(solver)
    {
        let step = next.act(None, &reply.action, script)?;
        replies.push(step.action.clone());
        cards.extend(&step.cards);
        rest = later;
    }
    let mut all = vec![Answer { action, replies, cards, then: answers(&next, solver, rest, script)? }];
    for other in &first.variations {
        let cards = listed(command(&other.comments, "cards"));
        all.extend(answers(play, solver, &other.entries, &mut Script::new(&cards))?);
    }
    Ok(all)
}
