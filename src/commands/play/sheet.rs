//! The record of the game being played, and its file.

use std::io::Write;
use std::path::{Path, PathBuf};

use parlour_catalog::{Ending, Play, Step};
use parlour_core::Card;
use parlour_core::record::{Entry, Record, Variation, cards_comment};
use parlour_core::text::capital;

use super::seating::Place;
use crate::failure::{Done, Failure};
use crate::setup::Source;
use crate::{files, screen};

pub struct Sheet {
    /// How the game ended, if not by its rules.
    pub early: Ending,
    /// The record that the game was resumed from, with the players' names.
    old: Record,
    /// The actions of its main line.
    old_steps: Vec<Step>,
    /// New comments, each with the number of actions before it.
    remarks: Vec<(usize, String)>,
    /// The file that holds this game and nothing else.
    home: Option<PathBuf>,
    /// The file that is kept up to date.
    out: Option<PathBuf>,
    /// The record when it was last read or written.
    saved: Record,
}

impl Sheet {
    pub fn new(source: Option<Source>, play: &Play, places: &[Place], out: Option<PathBuf>) -> Done<Self> {
        let early = source.as_ref().map(|source| source.replay.ending);
        let early = early.filter(|ending| ending.termination.is_some() && ending.outcome.is_some()).unwrap_or_default();
        let old_steps = source.as_ref().map(|source| source.replay.play.steps().to_vec()).unwrap_or_default();
        let (mut old, home) =
            source.map_or_else(|| (Record::default(), None), |source| (source.record, source.sole_file));
        play.seats().iter().zip(places).for_each(|(seat, place)| enter_name(&mut old, seat, place));
        let mut sheet = Self { early, old, old_steps, remarks: Vec::new(), home, out, saved: Record::default() };
        if let Some(out) = sheet.out.clone() {
            if sheet.is_anothers(&out) {
                return Err(Failure::Input(format!("{}: --out needs a new file, or this game's", out.display())));
            }
            sheet.save(play, Some(&out), false)?;
        }
        sheet.saved = sheet.record(play);
        Ok(sheet)
    }

    /// Adds a comment after the last action.
    pub fn remark(&mut self, play: &Play, comment: String) {
        self.remarks.push((play.steps().len(), comment));
    }

    pub fn is_unsaved(&self, play: &Play) -> bool {
        self.record(play) != self.saved
    }

    /// Saves the game if `--out` asks for that.
    pub fn keep_up(&mut self, play: &Play) -> Done {
        match self.out.clone() {
            Some(out) if self.is_unsaved(play) => self.save(play, Some(&out), true).map(drop),
            _ => Ok(()),
        }
    }

    /// Saves the game to `path` or to its own file, and returns which. Another file is replaced only on `insistence`.
    pub fn save(&mut self, play: &Play, path: Option<&Path>, insistence: bool) -> Done<PathBuf> {
        let usual = || self.home.clone().unwrap_or_else(|| format!("{}.pgn", play.game().info.name).into());
        let (path, record) = (path.map_or_else(usual, Path::to_owned), self.record(play));
        if files::is_standard(&path) {
            write!(screen::out(), "{record}")?;
        } else if self.is_anothers(&path) && !insistence {
            let mend = "name another file, or type the same again to replace all that is in it";
            return Err(Failure::Input(format!("{} exists: {mend}", path.display())));
        } else {
            files::replace(&path, &record.to_string())?;
            self.home = Some(path.clone());
        }
        self.saved = record;
        Ok(path)
    }

    fn is_anothers(&self, path: &Path) -> bool {
        let holds_something = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        holds_something && self.home.as_ref().is_none_or(|home| home.canonicalize().ok() != path.canonicalize().ok())
    }

    /// The old record, carried on to where the game is now.
    fn record(&self, play: &Play) -> Record {
        let (mut record, mut old) = (play.record(), self.old.clone());
        let shared = self.old_steps.iter().zip(play.steps()).take_while(|(old, new)| old == new).count();
        let taken_back = old.main.entries.split_off(shared);
        record.carry_over(&old);
        if self.early.outcome.is_some() {
            self.early.write(&mut record, play.seats());
        }
        self.keep_as_variation(&mut record.main, shared, taken_back);
        for (length, comment) in &self.remarks {
            let entry = record.main.entries.iter_mut().take(*length).last();
            entry.map_or(&mut record.main.comments, |entry| &mut entry.comments).push(comment.clone());
        }
        record
    }

    /// Old actions that were taken back from `place` on stay as a variation, if anything was written about them.
    fn keep_as_variation(&self, main: &mut Variation, place: usize, mut entries: Vec<Entry>) {
        let is_bare =
            |entry: &Entry| entry.marks.is_empty() && entry.comments.is_empty() && entry.variations.is_empty();
        if entries.iter().all(is_bare) {
            return;
        }
        let Some(last) = main.entries.len().checked_sub(1) else {
            let line = Record { tags: Vec::new(), main: Variation { comments: Vec::new(), entries } };
            return main.comments.push(format!("Taken back: {}", line.to_string().trim()));
        };
        // A variation stands in place of an action, so until there is a new one it repeats the last.
        if place > last {
            entries.insert(0, Entry::new(&main.entries[last].action));
        }
        let place = place.min(last);
        let cards: String = self.old_steps[place..].iter().flat_map(|step| &step.cards).map(Card::to_string).collect();
        let comments = cards_comment(&cards).into_iter().collect();
        main.entries[place].variations.push(Variation { comments, entries });
    }
}

/// A name that the record has stays, unless the flags put somebody else in the seat.
fn enter_name(record: &mut Record, seat: &str, place: &Place) {
    let name = match place {
        Place::BuiltIn(_) if record.tag(seat).is_some() => return,
        Place::BuiltIn(name) => name.to_string(),
        Place::Asked(name) | Place::Person(Some(name)) => name.clone(),
        Place::Person(None) => "human".to_owned(),
    };
    record.set_tag(&capital(seat), name);
}
