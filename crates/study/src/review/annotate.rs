//! A review written into its record.

use parlour_catalog::{Better, Grade, Play};
use parlour_core::chance::seeded;
use parlour_core::record::{self, Entry, Record, Variation};
use parlour_core::text::capital;
use parlour_core::{Card, Seat};

use super::Judgement;

/// The command that holds the mover's chances, and by which an earlier review's comments and variations are known.
const CHANCE: &str = "chance";
/// The command that follows the review's words with their number, so that words typed among them are not taken for its own.
const WORDS: &str = "words";
/// PGN's numbers for `?!`, `?` and `??`.
const MARKS: [(Grade, u8); 3] = [(Grade::Inaccuracy, 6), (Grade::Mistake, 2), (Grade::Blunder, 4)];

/// Adds the `judgements` of the first actions of `play` to `record`, whose main line that is: chances, marks, reasons
/// and better lines. What people wrote there stays; what an earlier review wrote is replaced.
pub fn annotate(judgements: &[Judgement], play: &Play, record: &mut Record) {
    let mut before = play.clone();
    before.truncate(0);
    for ((entry, judgement), step) in record.main.entries.iter_mut().zip(judgements).zip(play.steps()) {
        erase(entry);
        let mut comment = chance(judgement.after);
        if let Some(better) = &judgement.better {
            let words = format!("{} {}", verdict(judgement.grade), better.reason);
            comment = format!("{comment} {words} [%{WORDS} {}]", words.split_whitespace().count());
            let first = |line: &Variation| line.entries.first().map(|entry| entry.action.clone());
            let line = variation(&mut before, step.seat, better, judgement.before);
            let line = line.filter(|line| entry.variations.iter().all(|other| first(other) != first(line)));
            entry.variations.extend(line);
            if entry.marks.is_empty() {
                entry.marks.extend(MARKS.iter().filter(|mark| mark.0 == judgement.grade).map(|mark| mark.1));
            }
        }
        entry.comments.push(comment);
        if before.redo(&step.action, &step.cards).is_err() {
            break;
        }
    }
}

/// Takes out what an earlier review wrote, but for words or a better line that somebody has added to.
fn erase(entry: &mut Entry) {
    for comment in &mut entry.comments {
        let Some((others, grade)) = without_review(comment) else { continue };
        *comment = others;
        entry.marks.retain(|&kept| !MARKS.iter().any(|&(marked, mark)| Some(marked) == grade && mark == kept));
    }
    entry.comments.retain(|comment| !comment.is_empty());
    let is_bare = |entry: &Entry| entry.comments.is_empty() && entry.marks.is_empty() && entry.variations.is_empty();
    let is_command = |comment: &String| comment.starts_with("[%") && comment.find(']') == Some(comment.len() - 1);
    entry.variations.retain(|line| {
        let is_untouched = line.entries.len() <= Better::LONGEST
            && line.entries.iter().all(is_bare)
            && line.comments.iter().all(is_command);
        record::command(&line.comments, CHANCE).is_none() || !is_untouched
    });
}

/// If a review wrote in `comment`: what others did, and the grade of an error.
fn without_review(comment: &str) -> Option<(String, Option<Grade>)> {
    let around = |text: &str, name: &str| {
        let (before, rest) = text.split_once(&format!("[%{name} "))?;
        rest.split_once(']').map(|(argument, after)| [before, argument, after].map(|part| part.trim().to_owned()))
    };
    let [before, _, rest] = around(comment, CHANCE)?;
    let grade = MARKS.iter().map(|mark| mark.0).find(|&grade| rest.starts_with(&verdict(grade)));
    let others = match around(&rest, WORDS) {
        Some([words, count, after]) if count.parse() == Ok(words.split_whitespace().count()) => vec![before, after],
        Some([words, _, after]) => vec![before, words, after],
        None => vec![before, rest],
    };
    Some((others.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "), grade))
}

fn chance(chance: f32) -> String {
    format!("[%{CHANCE} {chance:.2}]")
}

fn verdict(grade: Grade) -> String {
    format!("{}.", capital(grade.name()))
}

/// The better line as a variation. Nobody knows which cards it would have drawn, so it gets some that it could have.
fn variation(play: &mut Play, seat: Seat, better: &Better, worth: f32) -> Option<Variation> {
    let (start, mut source) = (play.steps().len(), seeded(seat.index() as u64));
    for action in better.line.iter().take(Better::LONGEST) {
        if play.act(None, action, &mut source).is_err() {
            break;
        }
    }
    let steps = &play.steps()[start..];
    let cards: String = steps.iter().flat_map(|step| &step.cards).map(Card::to_string).collect();
    let entries: Vec<Entry> = steps.iter().map(|step| Entry::new(&step.action)).collect();
    play.truncate(start);
    let comments = record::cards_comment(&cards).into_iter().chain([chance(worth)]).collect();
    (!entries.is_empty()).then_some(Variation { comments, entries })
}
