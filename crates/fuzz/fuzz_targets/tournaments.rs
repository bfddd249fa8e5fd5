//! A request for a tournament, and then a line for each result, command or round. A line is also tried as a player's name.

#![no_main]

use parlour_club::Name;
use parlour_club::tournament::{Asker, Entry, NewTournament, Person, Tournament};
use parlour_core::chance::seeded;
use parlour_fuzz::check_refusal;
use parlour_table::{Digest, Proof, TableId};
use serde_json::{from_str, json};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (text, mut rng, host) = (String::from_utf8_lossy(input), seeded(0), Digest::of("Host"));
    let mut lines = text.lines();
    let Some(Ok(new)) = lines.next().map(from_str::<NewTournament>) else { return };
    let first = match new.make(host, host, None, None) {
        Ok(fact) => Entry { at: 0, fact, by: None, request: None },
        Err(refusal) => return check_refusal(&refusal),
    };
    let mut tournament = Tournament::begin(TableId::random(&mut rng), &first).unwrap();
    let (mut log, mut name) = (vec![json!(first).to_string()], "Host".to_owned());
    for line in lines {
        let holder = Digest::of(&name);
        let person = Person { holder, id: name.clone(), name: name.clone(), is_bot: false, rating: 1500 };
        let asker = Asker { proof: Proof::Browser(holder), person: Some(person.clone()), now: 0 };
        let decided = match (from_str(line), from_str(line)) {
            (Ok(command), _) => tournament.decide(&asker, &command, (Some(person), None), &mut rng),
            (_, Ok(result)) => tournament.enter_result(&asker, &result),
            _ if line.is_empty() => tournament.pair(&asker, None, &mut rng),
            _ => {
                name = Name::read(line).map_or(name, |read| read.text);
                continue;
            }
        };
        if let Ok(Some(fact)) = decided.inspect_err(check_refusal) {
            let entry = Entry { at: 0, fact, by: Some(holder), request: None };
            tournament.apply(&entry).unwrap();
            log.push(json!(entry).to_string());
        }
    }
    let replayed = Tournament::from_log(tournament.id, &log).unwrap();
    assert_eq!(json!(replayed.view(Proof::None)), json!(tournament.view(Proof::None)));
    _ = (tournament.csv(), tournament.rated_boards(), tournament.live_boards());
});
