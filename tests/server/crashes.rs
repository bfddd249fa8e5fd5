//! Servers that are killed without warning.

use std::io::Read;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::{Value, json};

use crate::playing::JOKERS;
use crate::support::{Caller, Process, Store, barragoon, eventually, request};

on_each_store!(no_acknowledged_action_is_lost, pending_decisions_cards_clocks_and_bots_resume);

/// Plays any legal action for whichever of `seats` is waited for, and returns its place and text once acknowledged.
pub fn play_any(seats: &[Caller]) -> Option<(usize, Value)> {
    let ask = |seat: &Caller, method: &str, path: &str, body: String| -> Option<Value> {
        let reply = request(seat.address, &format!("{method} {}{path}", seat.path), &seat.headers, body.as_bytes());
        serde_json::from_slice(&reply.ok().filter(|reply| reply.status == 200)?.body).ok()
    };
    seats.iter().find_map(|seat| {
        let table = ask(seat, "GET", "", String::new()).filter(|table| table["to_act"] == table["seat"])?;
        let (legal, length) = (table["legal"].as_array()?, table["length"].as_u64()? as usize);
        let action = legal[length * 7 % legal.len()].clone();
        ask(seat, "POST", "/actions", json!({"seq": table["seq"], "action": action}).to_string())?;
        Some((length, action))
    })
}

fn no_acknowledged_action_is_lost(store: &Store) {
    let mut process = Process::start(&store.url, &[]);
    let table = json!({"game": "chinese-checkers", "options": {"max-rounds": "1000"}, "seats": {"red": "human", "blue": "human"}});
    let tables = [(); 4].map(|()| Caller::at(process.address).make(&table));
    let mut acknowledged = [const { Vec::new() }; 4];
    for _ in 0..3 {
        let (address, count) = (process.address, &AtomicUsize::new(0));
        std::thread::scope(|scope| {
            for (made, acknowledged) in tables.iter().zip(&mut acknowledged) {
                let seats = ["red", "blue"].map(|seat| made.seat(seat).via(address));
                let played = std::iter::from_fn(move || play_any(&seats)).inspect(|_| _ = count.fetch_add(1, Relaxed));
                scope.spawn(|| acknowledged.extend(played));
            }
            eventually(|| count.load(Relaxed) >= 20);
            drop(process);
        });
        process = Process::start(&store.url, &[]);
    }
    for (made, acknowledged) in tables.iter().zip(acknowledged) {
        let table = made.spectator.via(process.address).get("?from=0").ok();
        assert!(acknowledged.iter().all(|(index, action)| table["steps"][index]["action"] == *action));
        // Each kill may have fallen between one action's commit and its reply.
        assert!(table["length"].as_u64().unwrap() <= acknowledged.len() as u64 + 3);
    }
}

fn pending_decisions_cards_clocks_and_bots_resume(store: &Store) {
    let mut process = Process::start(&store.url, &["--bot-pace", "1m"]);
    let visitor = Caller::at(process.address);
    let position = JOKERS.replace("f3,", "f7,").replace("f9,", "f8,");
    let seats = json!({"red": "human", "white": "human"});
    let duel = visitor.make(&json!({"game": "kings-duel", "position": position, "seats": seats, "clock": {"days": 2}}));
    duel.seat("red").play("f7xf8:J");
    duel.seat("white").play("joker:white:red");
    let placing = visitor.make(&barragoon("human", "human", json!({"clock": {"base": 3600, "increment": 5}})));
    placing.seat("white").play("d2-d5");
    placing.seat("brown").play("d8xd5");
    let thinking = visitor.make(&barragoon("level:1", "human", json!({})));
    let _present = thinking.browser.socket("");
    thinking.browser.until(|table| table["seats"][1]["present"] == true);

    let seen = |address| {
        // Asking makes a seat present, which the restart has to log again.
        duel.seat("white").via(address).table();
        placing.seat("brown").via(address).table();
        [duel.seat("red"), duel.seat("white"), placing.seat("white")].map(|seat| {
            let mut table = seat.via(address).get("?from=0").ok();
            table["clock"]["remaining_ms"]["white"].take();
            table["event"].take();
            table
        })
    };
    let before = seen(process.address);
    assert_eq!((&before[1]["view"]["phase"], &before[1]["steps"][0]["action"]), (&json!("defend"), &json!("f7xf8:?")));
    process.child.kill().unwrap();
    let mut log = String::new();
    process.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(!log.contains(duel.json["tokens"]["red"].as_str().unwrap()));

    let process = Process::start(&store.url, &["--bot-pace", "0"]);
    assert_eq!(seen(process.address), before);
    thinking.spectator.via(process.address).until(|table| table["seq"] == 1 && table["seats"][1]["present"] == false);
}
