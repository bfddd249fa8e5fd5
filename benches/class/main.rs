//! A class at one address, on a real `parlour serve` over loopback: `cargo bench --bench class -- --help`.
//!
//! Each pupil plays a bot, the levels and the games spread evenly, while some reviews run. A bot's answer is timed from
//! the moment that it is waited for until its action has arrived.

#[path = "../../tests/server/support/http.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod http;
#[path = "../load/measure.rs"]
#[allow(dead_code, reason = "the load benchmark uses the rest")]
mod measure;
#[path = "../../tests/server/support/process.rs"]
mod process;

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use parlour::{Play, find};
use parlour_core::chance::seeded;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::http::request;
use crate::measure::{NO_LIMITS, Usage, spread};
use crate::process::Process;

const GAMES: [(&str, [&str; 2]); 3] =
    [("chinese-checkers", ["red", "blue"]), ("barragoon", ["white", "brown"]), ("kings-duel", ["red", "white"])];
const LEVELS: usize = 8;
/// How long a pupil takes over an action, on average.
const THOUGHT: Duration = Duration::from_secs(5);
const REVIEWED_ACTIONS: usize = 60;

/// A class on a server of its own, over loopback
#[derive(Parser)]
struct Args {
    /// Pupils, each at a table with a bot
    #[arg(long, default_value_t = 30)]
    tables: usize,
    /// Reviews that are asked for at the start
    #[arg(long, default_value_t = 5)]
    reviews: u64,
    /// How long the pupils play
    #[arg(long, default_value_t = 120)]
    seconds: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// A bot's answer.
struct Answer {
    level: usize,
    has_cards: bool,
    time: Duration,
}

fn main() {
    let args = Args::parse();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Process::start(&format!("sqlite:{}", folder.path().join("class.db").display()), &NO_LIMITS);
    let address = server.address;
    // The top level with the server to itself, in each open game.
    let alone = [15, 7].map(|place| play(address, place, Duration::ZERO, Instant::now() + THOUGHT * 2));
    println!("level 8 alone, open games  {}", spread(alone.iter().flatten().map(|answer| answer.time).collect()));

    let end = Instant::now() + Duration::from_secs(args.seconds);
    let pupils: Vec<_> =
        (0..args.tables).map(|place| thread::spawn(move || play(address, place, THOUGHT, end))).collect();
    let reviews: Vec<_> = (0..args.reviews).map(|seed| thread::spawn(move || review(address, seed))).collect();
    let answers: Vec<Answer> = pupils.into_iter().flat_map(|pupil| pupil.join().unwrap()).collect();
    for (has_cards, games) in [(false, "open games"), (true, "Kings' Duel")] {
        for level in 1..=LEVELS {
            let own = answers.iter().filter(|answer| (answer.level, answer.has_cards) == (level, has_cards));
            let times: Vec<_> = own.map(|answer| answer.time).collect();
            if !times.is_empty() {
                println!("level {level}, {games:<11} {:>4} answers  {}", times.len(), spread(times));
            }
        }
    }
    for review in reviews {
        match review.join().unwrap() {
            Some(time) => println!("a review of {REVIEWED_ACTIONS} actions finished in {:.0} s", time.as_secs_f64()),
            None => println!("a review did not finish"),
        }
    }
    if let Some(usage) = Usage::of(&server.child) {
        println!("memory {} MB at its peak", usage.peak_kilobytes / 1024);
    }
}

/// Plays at random until `end`, game after game.
fn play(address: SocketAddr, place: usize, thought: Duration, end: Instant) -> Vec<Answer> {
    let ((game, [own, bots]), level) = (GAMES[place % GAMES.len()], place % LEVELS + 1);
    let (mut rng, mut answers) = (seeded(place as u64), Vec::new());
    while Instant::now() < end {
        let asked = json!({"game": game, "seats": {own: "human", bots: format!("level:{level}")}});
        let made = request(address, "POST /api/tables", &[], asked.to_string().as_bytes()).unwrap().ok();
        let path = format!("/api/tables/{}", made["id"].as_str().unwrap());
        let proof = [format!("authorization: Bearer {}", made["tokens"][own].as_str().unwrap())];
        let call = |line: String, body: &Value| request(address, &line, &proof, body.to_string().as_bytes()).unwrap();
        let mut table = call(format!("GET {path}"), &Value::Null).ok();
        while table["state"] == "live" && Instant::now() < end {
            if table["to_act"] == own {
                thread::sleep(thought.mul_f64(rng.random_range(0.5..1.5)));
                let action = table["legal"].as_array().unwrap().choose(&mut rng).unwrap();
                let reply = call(format!("POST {path}/actions"), &json!({"seq": table["seq"], "action": action}));
                // A joker may have come first.
                table = if reply.status == 200 { reply } else { call(format!("GET {path}"), &Value::Null) }.ok();
                continue;
            }
            let (seq, started) = (table["seq"].clone(), Instant::now());
            while table["seq"] == seq {
                table = call(format!("GET {path}?wait={}", table["event"]), &Value::Null).ok();
            }
            answers.push(Answer { level, has_cards: game == "kings-duel", time: started.elapsed() });
        }
    }
    answers
}

/// How long the review of a random game took.
fn review(address: SocketAddr, seed: u64) -> Option<Duration> {
    let (game, mut rng) = (GAMES[seed as usize % 2].0, seeded(seed));
    let (mut play, mut actions) = (Play::new(find(game).unwrap(), [("", ""); 0], None, &mut rng).unwrap(), Vec::new());
    while let Some(seat) = play.to_act().filter(|_| actions.len() < REVIEWED_ACTIONS) {
        let action = play.legal(seat).choose(&mut rng).unwrap().clone();
        play.act(None, &action, &mut rng).unwrap();
        actions.push(action);
    }
    let (line, started) = (json!({"game": game, "actions": actions}).to_string(), Instant::now());
    let reply = request(address, "POST /api/study/review", &[], line.as_bytes()).ok()?;
    reply.text().contains(r#""done":true"#).then(|| started.elapsed())
}
