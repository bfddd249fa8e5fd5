//! A match on disk: its file of records, and beside it the journal that it resumes from.
//!
//! The journal is JSON Lines: the plan, then each game with its record. A game goes to the journal first, so whenever
//! the process dies the records are the start of what the journal holds, and resuming only ever adds to them.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use parlour_core::text::list;
use serde_json::Value;

use super::{Error, Plan, Played, Standings};
use crate::ratings::POINT;

/// A match's files, open for more games.
#[derive(Debug)]
pub struct Journal {
    log: Opened,
    records: Opened,
    /// The plan, until it is written with the first game: a match that fails to start has no claim on its file.
    head: Option<Value>,
}

#[derive(Debug)]
struct Opened {
    path: PathBuf,
    file: File,
}

impl Opened {
    fn new(path: PathBuf) -> Result<Self, Error> {
        match File::options().read(true).append(true).create(true).open(&path) {
            Ok(file) => Ok(Self { path, file }),
            Err(cause) => Err(Error::File { path, cause }),
        }
    }

    fn named<T>(&self, result: io::Result<T>) -> Result<T, Error> {
        result.map_err(|cause| Error::File { path: self.path.clone(), cause })
    }

    fn append(&self, bytes: &[u8]) -> Result<(), Error> {
        self.named((&self.file).write_all(bytes))
    }

    fn append_json(&self, value: &impl serde::Serialize) -> Result<(), Error> {
        let line = self.named(serde_json::to_string(value).map_err(io::Error::other))?;
        self.append((line + "\n").as_bytes())
    }

    fn refusal(&self, cause: impl Into<String>) -> Error {
        Error::Resume { path: self.path.clone(), cause: cause.into() }
    }
}

fn journal_path(records: &Path) -> PathBuf {
    records.with_added_extension("journal")
}

/// Tells a first line that was cut off from somebody's own file. Only the first key of `head` is compared, since the
/// line may be that of another plan.
fn begins_like(line: &[u8], head: &Value) -> bool {
    head.to_string().bytes().take_while(|&byte| byte != b':').zip(line).all(|(expected, &found)| expected == found)
}

impl Journal {
    /// The seed of the match that is saved as `records`, if there is one.
    pub fn saved_seed(records: &Path) -> Option<u64> {
        let head = BufReader::new(File::open(journal_path(records)).ok()?).lines().next()?.ok()?;
        serde_json::from_str::<Value>(&head).ok()?["seed"].as_u64()
    }

    /// Opens the match saved as `records`, or begins one, and adds its games to `standings`, which has none yet.
    pub fn open(records: &Path, standings: &mut Standings) -> Result<Self, Error> {
        let (path, records) = (journal_path(records), Opened::new(records.to_owned())?);
        if !path.exists() && records.named(records.file.metadata())?.len() > 0 {
            return Err(records.refusal("it exists, and has no journal to resume from"));
        }
        let mut this = Self { log: Opened::new(path)?, records, head: None };
        // A file system without locks is no reason to refuse.
        if matches!(this.log.file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(this.records.refusal("another match is writing it"));
        }
        this.read(standings)?;
        Ok(this)
    }

    /// Saves the next game.
    pub fn add(&mut self, played: &Played) -> Result<(), Error> {
        self.head.take().map_or(Ok(()), |head| self.log.append_json(&head))?;
        self.log.append_json(played)?;
        self.records.append(played.record.as_bytes())
    }

    fn read(&mut self, standings: &mut Standings) -> Result<(), Error> {
        let (mut lines, mut line, mut length) = (BufReader::new(&self.log.file), Vec::new(), 0);
        while self.log.named(lines.read_until(b'\n', &mut line))? > 0 && line.ends_with(b"\n") {
            if length == 0 {
                self.check_plan(&line, standings.plan())?;
            } else {
                self.restore(&line, standings)?;
            }
            length += line.len() as u64;
            line.clear();
        }
        if !self.next_of_records(1)?.is_empty() {
            return Err(self.records.refusal("it has been added to since the match was saved"));
        }
        let head = (length == 0).then(|| standings.plan().identity());
        if head.as_ref().is_some_and(|head| !begins_like(&line, head)) {
            return Err(self.log.refusal("it is no match journal"));
        }
        if !line.is_empty() {
            // Windows does not let a file that is open for appending be cut.
            let cut = File::options().write(true).open(&self.log.path).and_then(|file| file.set_len(length));
            self.log.named(cut)?;
        }
        self.head = head;
        Ok(())
    }

    fn check_plan(&self, line: &[u8], plan: &Plan) -> Result<(), Error> {
        let saved: Value = serde_json::from_slice(line).map_err(|_| self.log.refusal("it is no match journal"))?;
        let wanted = plan.identity();
        let fields = wanted.as_object().into_iter().flatten();
        let differing: Vec<_> = fields.filter(|&(key, value)| saved[key] != *value).map(|(key, _)| key).collect();
        if differing.is_empty() {
            return Ok(());
        }
        Err(self.records.refusal(format!("it holds a match that differs in its {}", list(differing, "and"))))
    }

    /// Counts a saved game, and writes whatever the records lack of it.
    fn restore(&self, line: &[u8], standings: &mut Standings) -> Result<(), Error> {
        let index = standings.games();
        let fits = |played: &Played| {
            played.index == index
                && played.sides.iter().map(|side| side.entrant).eq(standings.plan().seating(index))
                && played.sides.iter().map(|side| u64::from(side.parts)).sum::<u64>() == u64::from(POINT)
        };
        let damaged = || self.log.refusal(format!("line {} is damaged", index + 2));
        let played = serde_json::from_slice(line).ok().filter(fits).ok_or_else(damaged)?;
        let written = self.next_of_records(played.record.len())?;
        let changed = || self.records.refusal(format!("game {} has been changed since the match was saved", index + 1));
        self.records.append(played.record.as_bytes().strip_prefix(written.as_slice()).ok_or_else(changed)?)?;
        standings.add(&played);
        Ok(())
    }

    fn next_of_records(&self, most: usize) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.records.named((&self.records.file).take(most as u64).read_to_end(&mut bytes))?;
        Ok(bytes)
    }
}
