//! A puzzle as a record: the main line is one solution, and the variations are all the others.

use parlour_catalog::{Answer, Error, Play, RecordError, Replay};
use parlour_core::Seat;
use parlour_core::chance::seeded;
use parlour_core::record::{Entry, Record, Variation};

use super::Puzzle;

impl Puzzle {
    /// The puzzle as a record.
    pub fn record(&self) -> Result<Record, Error> {
        let mut record = self.start()?.record();
        record.set_tag("Theme", &self.theme);
        record.set_tag("Task", &self.task);
        record.set_tag("Moves", self.moves.to_string());
        record.set_tag("Difficulty", self.difficulty.to_string());
        record.main.entries = entries(&self.answers);
        Ok(record)
    }

    /// Reads what [`Puzzle::record`] wrote. The actions are checked, but not the proof.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        let wrong = |cause: String| RecordError::new(record.line(), cause);
        let tag = |name| record.tag(name).ok_or_else(|| wrong(format!("a puzzle needs a {name} tag")));
        let number = |name| tag(name)?.parse::<u8>().map_err(|_| wrong(format!("a puzzle's {name} is a small number")));
        let mut play = Replay::of(record)?.play;
        play.truncate(0);
        let (blank, solver) =
            Self::blank(&play, tag("Theme")?).zip(play.to_act()).ok_or_else(|| wrong("the game is over".to_owned()))?;
        Ok(Self {
            task: tag("Task")?.to_owned(),
            moves: number("Moves")?.into(),
            difficulty: number("Difficulty")?,
            answers: answers(&play, solver, &record.main.entries).map_err(|error| wrong(error.to_string()))?,
            ..blank
        })
    }
}

fn entries(answers: &[Answer]) -> Vec<Entry> {
    let Some((main, others)) = answers.split_first() else { return Vec::new() };
    let variation = |other| Variation { comments: Vec::new(), entries: entries(std::slice::from_ref(other)) };
    let first = Entry { variations: others.iter().map(variation).collect(), ..Entry::new(&main.action) };
    [first].into_iter().chain(main.replies.iter().map(Entry::new)).chain(entries(&main.then)).collect()
}

fn answers(play: &Play, solver: Seat, entries: &[Entry]) -> Result<Vec<Answer>, Error> {
    let Some((first, mut rest)) = entries.split_first() else { return Ok(Vec::new()) };
    let (mut next, mut chance, mut replies) = (play.clone(), seeded(0), Vec::new());
    let action = next.act(Some(solver), &first.action, &mut chance)?.action.clone();
    while next.to_act() != Some(solver)
        && let Some(reply) = rest.split_off_first()
    {
        replies.push(next.act(None, &reply.action, &mut chance)?.action.clone());
    }
    let mut all = vec![Answer { action, replies, then: answers(&next, solver, rest)? }];
    for other in &first.variations {
        all.extend(answers(play, solver, &other.entries)?);
    }
    Ok(all)
}
