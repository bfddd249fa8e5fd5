//! The way from a socket's bytes to a table's log, without the socket or the store, for `crates/fuzz`.

use parlour_catalog::Replay;

use crate::http::Incoming;
use crate::secret::Digest;
use crate::table::{Asker, Entry, MadeTable, NewTable, Proof, Table};
use crate::time::Moment;
use crate::{Config, Database};

/// Makes the table that the first line asks for, and gives it each other line as a socket's message.
///
/// # Panics
/// If the log that this writes does not replay to the same table, or the table's record breaks the rules.
pub fn converse(input: &[u8]) {
    let mut lines = input.split(|&byte| byte == b'\n');
    let Some(Ok(asked)) = lines.next().map(serde_json::from_slice::<NewTable>) else { return };
    let Ok((fact, made)) = NewTable { seed: Some(0), ..asked }.make(Digest::of("browser")) else { return };
    let (config, mut entry) = (Config::new(Database::Sqlite("unopened".into())), Entry { at: Moment::default(), fact });
    let mut table = Table::begin(made.id, &entry).expect("a table that was made begins");
    let mut log = vec![json(&entry)];
    for line in lines {
        let (_, Ok(Incoming::Command(command, seat))) = Incoming::read(line) else { continue };
        let at = Moment { up: entry.at.up.plus(config.absence / 3), ..entry.at };
        let decided = table.admit(&asker(&made, seat)).and_then(|who| table.decide(who, &command, at.up, &config));
        let Ok(fact) = decided else { continue };
        entry = Entry { at, fact };
        table.apply(&entry).expect("what was decided applies");
        log.push(json(&entry));
    }
    let shown = |table: &Table| {
        let access = table.admit(&Asker { proof: Proof::None, seat: None }).expect("anybody may watch");
        json(&(table.history(access, 0, 0), table.view(access, true, entry.at.up, &config)))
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
