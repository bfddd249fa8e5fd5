//! A review written into its record.

use parlour_catalog::Play;
use parlour_core::chance::seeded;
use parlour_core::record::{self, Entry, Record, Variation};
use parlour_core::text::capital;
use parlour_core::{Card, Seat};

use super::{Better, Grade, Review};

/// The command that holds the mover's chances, and by which an earlier review's comments and variations are known.
const CHANCE: &str = "chance";

impl Review {
    /// Adds the review to `record`, whose main line is `play`: chances, marks, reasons and better lines.
    /// What people wrote there stays; what an earlier review wrote is replaced.
    pub fn annotate(&self, play: &Play, record: &mut Record) {
        play.ending().unwrap_or_default().write(record, play.seats());
        let mut before = play.clone();
        before.truncate(0);
        for ((entry, judgement), step) in record.main.entries.iter_mut().zip(&self.actions).zip(play.steps()) {
            entry.comments.retain(|comment| !comment.starts_with(&format!("[%{CHANCE} ")));
            entry.variations.retain(|variation| record::command(&variation.comments, CHANCE).is_none());
            let mut comment = chance(judgement.after);
            if let Some(better) = &judgement.better {
                comment = format!("{comment} {}. {}", capital(judgement.grade.name()), capital(&better.reason));
                entry.variations.push(variation(before.clone(), step.seat, better, judgement.before));
                if entry.marks.is_empty() {
                    entry.marks.push(mark(judgement.grade));
                }
            }
            entry.comments.push(comment);
            if before.redo(&step.action, &step.cards).is_err() {
                break;
            }
        }
    }
}

fn chance(chance: f32) -> String {
    format!("[%{CHANCE} {chance:.2}]")
}

/// PGN's numbers for `?!`, `?` and `??`.
fn mark(grade: Grade) -> u8 {
    match grade {
        Grade::Blunder => 4,
        Grade::Mistake => 2,
        _ => 6,
    }
}

/// The better line as a variation. Nobody knows which cards it would have drawn, so it gets some that it could have.
fn variation(mut play: Play, seat: Seat, better: &Better, worth: f32) -> Variation {
    let (start, mut source) = (play.steps().len(), seeded(seat.index() as u64));
    let played = better.line.iter().take_while(|action| play.act(None, action, &mut source).is_ok()).count();
    let cards: String = play.steps()[start..].iter().flat_map(|step| &step.cards).map(Card::to_string).collect();
    let comments = record::cards_comment(&cards).into_iter().chain([chance(worth)]).collect();
    Variation { comments, entries: better.line[..played].iter().map(Entry::new).collect() }
}
