//! The record of the game being played, and its file.

use std::io::Write;
use std::path::{Path, PathBuf};

use parlour_core::record::Record;
use parlour_table::LocalTable;

use super::seating::Participant;
use crate::failure::{Done, Failure};
use crate::setup::Source;
use crate::{files, screen};

pub struct Sheet {
    /// What each seat's player is called.
    names: Vec<String>,
    /// The file that holds this game and nothing else.
    home: Option<PathBuf>,
    /// The file that is kept up to date.
    out: Option<PathBuf>,
    /// The record when it was last read or written.
    saved: Record,
}

impl Sheet {
    pub fn new(source: Option<Source>, table: &LocalTable, places: &[Participant], out: Option<PathBuf>) -> Done<Self> {
        let recorded = |seat| source.as_ref()?.record.tag(seat);
        let names = table.play().seats().iter().zip(places).map(|(seat, place)| name(recorded(seat), place)).collect();
        let mut sheet = Self { names, home: source.and_then(|source| source.sole_file), out, saved: Record::default() };
        if let Some(out) = sheet.out.clone() {
            if sheet.is_anothers(&out) {
                return Err(Failure::Input(format!("{}: --out needs a new file, or this game's", out.display())));
            }
            sheet.save(table, Some(&out), false)?;
        }
        sheet.saved = sheet.record(table);
        Ok(sheet)
    }

    pub fn is_unsaved(&self, table: &LocalTable) -> bool {
        self.record(table) != self.saved
    }

    /// Saves the game if `--out` asks for that.
    pub fn keep_up(&mut self, table: &LocalTable) -> Done {
        match self.out.clone() {
            Some(out) if self.is_unsaved(table) => self.save(table, Some(&out), true).map(drop),
            _ => Ok(()),
        }
    }

    /// Saves the game to `path` or to its own file, and returns which. Another file is replaced only on `insistence`.
    pub fn save(&mut self, table: &LocalTable, path: Option<&Path>, insistence: bool) -> Done<PathBuf> {
        let usual = || self.home.clone().unwrap_or_else(|| format!("{}.pgn", table.play().game().info.name).into());
        let (path, record) = (path.map_or_else(usual, Path::to_owned), self.record(table));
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

    fn record(&self, table: &LocalTable) -> Record {
        table.record(|seat| Some(self.names[seat.index()].clone()))
    }
}

/// A name that is `recorded` stays, unless the flags put somebody else in the seat.
fn name(recorded: Option<&str>, place: &Participant) -> String {
    match place {
        Participant::BuiltIn(bot) => recorded.map_or_else(|| bot.to_string(), str::to_owned),
        Participant::Asked(name) | Participant::Person(Some(name)) => name.clone(),
        Participant::Person(None) => "human".to_owned(),
    }
}
