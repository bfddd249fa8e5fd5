//! A table that has been replayed for one call, and the entries that the call adds to its log.

use parlour_api::{Reader, Refusal};
use parlour_core::{Language, Seat};
use parlour_table::{Asker, Attendance, Digest, Fact, LogEntry, Moment, Policy, Proof, Table, TableId, Uptime};

use crate::call::{Change, Head, Stored, json};

/// Whoever has the device holds all of its seats, on whichever device a saved file is brought back.
pub fn owner() -> Digest {
    Digest::of("this device")
}

pub fn asker(seat: Option<String>) -> Asker {
    Asker { proof: Proof::Browser(owner()), seat }
}

/// The call's own table, and any that it makes.
pub struct Logs {
    pub stored: Option<Stored>,
    pub wall: i64,
    own: Option<Log>,
    made: Vec<Change>,
}

pub struct Log {
    pub table: Table,
    pub now: Moment,
    pub policy: Policy,
    from: usize,
    added: Vec<String>,
    /// The table of a rematch.
    sequel: Option<Change>,
}

pub fn policy() -> Policy {
    Policy { chat: false, ..Policy::default() }
}

impl Logs {
    pub fn new(stored: Option<Stored>, wall: i64) -> Self {
        Self { stored, wall, own: None, made: Vec::new() }
    }

    /// Replays the call's table.
    pub fn open(&mut self) -> Result<&mut Log, Refusal> {
        let Stored { id, log, up } = self.stored.as_ref().ok_or_else(Refusal::no_table)?;
        let table = Table::from_log(id.parse()?, log)?;
        let now = Moment { wall: self.wall, up: Uptime(*up).max(table.updated().up) };
        Ok(self.own.insert(Log { table, now, policy: policy(), from: log.len(), added: Vec::new(), sequel: None }))
    }

    pub fn add(&mut self, change: Change) {
        self.made.push(change);
    }

    pub fn changes(self) -> Vec<Change> {
        self.own.into_iter().flat_map(Log::changes).chain(self.made).collect()
    }
}

pub fn head(table: &Table) -> Head {
    let Moment { wall, up } = table.updated();
    let (id, to_act) = (table.id().as_str().to_owned(), table.to_act().map(str::to_owned));
    Head { id, outline: json(&table.outline()), to_act, updated: wall, up: up.0 }
}

/// The change that makes a table with its first `fact`, and seats the device's people at it.
pub fn begin(id: TableId, fact: Fact, wall: i64) -> Result<Change, Refusal> {
    let first = LogEntry::new(Moment { wall, up: Uptime(0) }, fact);
    let (table, added) = (Table::begin(id, &first)?, vec![json(&first)]);
    let mut log = Log { table, now: first.at, policy: policy(), from: 0, added, sequel: None };
    log.settle()?;
    Ok(Change { head: head(&log.table), from: 0, entries: log.added })
}

impl Log {
    pub fn reader(&self, asker: &Asker, language: &'static Language) -> Result<Reader<'_>, Refusal> {
        Ok(Reader { access: self.table.admit(asker)?, language, now: self.now.up, policy: &self.policy })
    }

    /// Appends whatever is due. The device's people are always present, since no time passes without them.
    pub fn settle(&mut self) -> Result<(), Refusal> {
        let everybody = Attendance { seats: Seat::all(Seat::MAX).collect(), spectators: 0 };
        while let Some(fact) =
            self.table.report(0, everybody, &self.policy).or_else(|| self.table.due(self.now.up, &self.policy))
        {
            self.append(fact, None)?;
        }
        Ok(())
    }

    pub fn append(&mut self, fact: Fact, request: Option<Digest>) -> Result<(), Refusal> {
        let entry = LogEntry { at: self.now, fact, request };
        self.table.apply(&entry)?;
        self.added.push(json(&entry));
        if let Some((id, fact)) = self.table.sequel(&entry.fact, &self.policy, &mut rand::rng())? {
            self.sequel = Some(begin(id, fact, self.now.wall)?);
        }
        Ok(())
    }

    fn changes(self) -> impl Iterator<Item = Change> {
        let own =
            (!self.added.is_empty()).then(|| Change { head: head(&self.table), from: self.from, entries: self.added });
        own.into_iter().chain(self.sequel)
    }
}
