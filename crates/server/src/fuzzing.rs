//! The way from a socket's bytes to a table's log, without the socket or the store, for `crates/fuzz`.

use parlour_api::Incoming;
use parlour_catalog::Replay;
use parlour_core::chance::seeded;
use parlour_core::words::english;
use parlour_table::{Asker, Digest, LogEntry, MadeTable, Moment, NewTable, Policy, Proof, Table};

/// Makes the table that the first line asks for, and gives it each other line as a socket's message.
///
/// # Panics
/// If the log that this writes does not replay to the same table, or the table's record breaks the rules.
pub fn converse(input: &[u8]) {
    let mut lines = input.split(|&byte| byte == b'\n');
    let Some(Ok(asked)) = lines.next().map(serde_json::from_slice::<NewTable>) else { return };
    let (policy, mut rng) = (Policy::default(), seeded(0));
    let Ok((fact, made)) = asked.make(Digest::of("browser"), &policy, &mut seeded(1), &mut rng) else { return };
    let mut entry = LogEntry::new(Moment::default(), fact);
    let mut table = Table::begin(made.id, &entry).expect("a table that was made begins");
    let mut log = vec![json(&entry)];
    for line in lines {
        let (_, Ok(Incoming::Command(command, seat, _))) = Incoming::read(line) else { continue };
        let at = Moment { up: entry.at.up.plus(policy.absence / 3), ..entry.at };
        let decide = || table.decide(table.admit(&asker(&made, seat)).ok()?, &command, at.up, &policy, &mut rng).ok();
        let Some(fact) = table.due(at.up, &policy).or_else(decide) else { continue };
        entry = LogEntry::new(at, fact);
        table.apply(&entry).expect("what was decided applies");
        log.push(json(&entry));
    }
    let shown = |table: &Table| {
        let access = table.admit(&Asker::STRANGER).expect("anybody may watch");
        json(&(table.history(access, english(), 0, 0), table.view(access, english(), true, entry.at.up, &policy)))
    };
    assert_eq!(shown(&Table::from_log(made.id, &log).expect("the log replays")), shown(&table));
    if let Ok(record) = table.record() {
        Replay::of(&record).expect("the record obeys the rules");
    }
}

/// Each seat is another person's, and a message without one is the host's.
fn asker(made: &MadeTable, seat: Option<String>) -> Asker {
    let token = seat.as_deref().and_then(|seat| made.tokens.get(seat)).unwrap_or(&made.host);
    Asker { proof: Proof::Token(token.digest()), seat }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("entries and views have string keys")
}

/// Reads `bytes` as a backup, and shows each log in it that replays.
pub fn read_backup(bytes: &[u8]) {
    use parlour_club::tournament::Tournament;

    use crate::store::Change;
    use crate::store::backup::{Item, Reader};

    let Ok(mut reader) = Reader::new(std::io::Cursor::new(bytes.to_vec())) else { return };
    loop {
        match reader.item() {
            Ok(Item::Table(id, log)) => {
                _ = Table::from_log(id, &log)
                    .map(|table| (table.record(), Change::restoring(log, &table, &Policy::default())));
            }
            Ok(Item::Tournament(id, log)) => {
                _ = Tournament::from_log(id, &log).map(|tournament| (tournament.csv(), tournament.summary()));
            }
            Ok(Item::Row(..) | Item::Unreadable) => {}
            Ok(Item::End { .. }) | Err(_) => return,
        }
    }
}
