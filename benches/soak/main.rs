//! Faults and long play on a real `parlour serve`, over loopback: `cargo bench --bench soak -- --help`.
//!
//! People play all three games on sockets that are cut at random. It fails at the first acknowledged action that is
//! lost, and at any gap or step back in what a resumed socket is told.

#[path = "../../tests/server/support/http.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod http;
#[path = "../load/measure.rs"]
#[allow(dead_code, reason = "the load benchmark uses the rest")]
mod measure;
mod player;
#[path = "../../tests/server/support/process.rs"]
mod process;

use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use clap::Parser;
use rand::RngExt;

use crate::measure::{NO_LIMITS, Usage};
use crate::player::Room;
use crate::process::Process;

/// How often memory is read in the long play.
const READINGS: u32 = 12;

/// Faults and long play on a server of its own, over loopback
#[derive(Parser)]
struct Args {
    /// Tables played at once
    #[arg(long, default_value_t = 16)]
    tables: u64,
    /// The time between a table's actions
    #[arg(long, default_value = "0s", value_parser = humantime::parse_duration)]
    every: Duration,
    /// How often the server is killed
    #[arg(long, default_value_t = 200)]
    kills: u32,
    /// An empty database to use, in place of a SQLite file beside the build
    #[arg(long)]
    database: Option<String>,
    /// A command that stops that database and starts it again; give it once for each time
    #[arg(long, requires = "database")]
    restart: Vec<String>,
    /// How long the play then goes on
    #[arg(long, default_value = "1h", value_parser = humantime::parse_duration)]
    play: Duration,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = || format!("sqlite:{}", folder.path().join("soak.db").display());
    let database = args.database.clone().unwrap_or_else(file);
    let mut server = Process::start(&database, &NO_LIMITS);
    let [acknowledged, cuts, games] = [0; 3].map(AtomicU64::new);
    let (address, is_closing) = (server.address.into(), AtomicBool::new(false));
    let room = &*Box::leak(Box::new(Room { address, pause: args.every, is_closing, acknowledged, cuts, games }));
    let players: Vec<_> = (0..args.tables).map(|seed| std::thread::spawn(move || player::play(room, seed))).collect();
    let wait_for_play = |actions| {
        let (goal, started) = (room.acknowledged.load(Relaxed) + actions, Instant::now());
        while room.acknowledged.load(Relaxed) < goal {
            assert!(players.iter().all(|player| !player.is_finished()), "a promise was broken");
            assert!(started.elapsed() < Duration::from_mins(1), "play does not go on");
            sleep(Duration::from_millis(1));
        }
    };

    let mut rng = parlour_core::chance::seeded(0);
    for _ in 0..args.kills {
        wait_for_play(rng.random_range(1..=3 * args.tables));
        drop(server);
        server = Process::start(&database, &NO_LIMITS);
        *room.address.write().unwrap() = server.address;
    }
    for restart in &args.restart {
        wait_for_play(args.tables);
        let words = shlex::split(restart).expect("the command's quotes are closed");
        assert!(Command::new(&words[0]).args(&words[1..]).status().unwrap().success(), "{restart} failed");
    }
    wait_for_play(args.tables);
    println!("{} kills, {} restarts of the database", args.kills, args.restart.len());
    for reading in (1..=READINGS).filter(|_| !args.play.is_zero()) {
        sleep(args.play / READINGS);
        wait_for_play(1);
        if let Some(usage) = Usage::of(&server.child) {
            println!("after {:?}: {} MB at its peak", args.play * reading / READINGS, usage.peak_kilobytes / 1024);
        }
    }

    room.is_closing.store(true, Relaxed);
    for player in players {
        player.join().expect("every promise is kept");
    }
    let [actions, cuts, games] = [&room.acknowledged, &room.cuts, &room.games].map(|count| count.load(Relaxed));
    println!("{actions} actions acknowledged in {games} games, and none lost; {cuts} sockets cut");
}
