//! Load on a real `parlour serve`, over loopback: `cargo bench --bench load -- --help`.
//!
//! Each table has two people on a socket each, who play random Chinese Checkers. An action's latency runs from its
//! sending until the sender has its acknowledgement and the other seat has the new table.

#[path = "../../tests/server/support/http.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod http;
mod measure;
mod prepare;
#[path = "../../tests/server/support/process.rs"]
mod process;
mod table;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};

use crate::measure::{NO_LIMITS, Usage, metric, spread};
use crate::process::Process;
use crate::table::Table;

/// Load on a server of its own, over loopback
#[derive(Parser)]
struct Args {
    /// Tables played at once
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..=10_000))]
    tables: u32,
    /// How long they play
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..=3600))]
    seconds: u64,
    /// The time between a table's actions; without it, each is sent as soon as the last has arrived
    #[arg(long, value_parser = humantime::parse_duration)]
    every: Option<Duration>,
    /// Actions that each game has had before
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=1500))]
    played: u32,
    /// Finished games in the database before
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000_000))]
    stored: u32,
    /// An empty database to use, in place of a SQLite file beside the build
    #[arg(long)]
    database: Option<String>,
    /// Has each table's second person come through a second server, on the same PostgreSQL database
    #[arg(long, requires = "database")]
    two_servers: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    rlimit::increase_nofile_limit(1 << 20).unwrap();
    // The system's own temporary folder is often in memory, where a sync costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let file = || format!("sqlite:{}", folder.path().join("load.db").display());
    let database = args.database.clone().unwrap_or_else(file);
    if args.stored > 0 {
        prepare::store_games(args.stored, &database, folder.path()).await;
    }
    let servers: Vec<_> = (0..=u8::from(args.two_servers)).map(|_| Process::start(&database, &NO_LIMITS)).collect();
    let ids = play(&args, &servers).await;
    drop(servers);
    let restarted = Process::start(&database, &NO_LIMITS);
    load_cold(&ids, restarted.address);
}

async fn play(args: &Args, servers: &[Process]) -> Vec<String> {
    let (server, request) = (&servers[0], &prepare::request(args.played));
    let (address, addresses) = (server.address, [server.address, servers[servers.len() - 1].address]);
    let opening = stream::iter(0..args.tables).map(|seed| Table::open(addresses, request.clone(), seed.into()));
    let tables: Vec<Table> = opening.buffer_unordered(32).collect().await;
    let syncs = || ["commit_seconds_count", "commit_seconds_sum"].map(|name| metric(address, name));
    let (usage, synced, started) = (Usage::of(&server.child), syncs(), Instant::now());
    let end = started + Duration::from_secs(args.seconds);
    let start = |place| started + args.every.unwrap_or_default() * place / args.tables;
    let games = (0..).zip(tables).map(|(place, table)| tokio::spawn(table.play(start(place), args.every, end)));
    let (tables, latencies): (Vec<Table>, Vec<_>) = join_all(games).await.into_iter().map(Result::unwrap).unzip();
    let (seconds, latencies) = (started.elapsed().as_secs_f64(), latencies.concat());

    let actions = latencies.len() as f64;
    println!("{} tables, {} sockets, {} stored games", args.tables, 2 * args.tables, args.stored);
    println!("actions     {:.0} a second ({actions} in {seconds:.1} s)", actions / seconds);
    println!("latency     {}", spread(latencies));
    if let (Some(before), Some(after)) = (usage, Usage::of(&server.child)) {
        println!("server CPU  {:.3} ms an action", (after.cpu_seconds - before.cpu_seconds) * 1e3 / actions);
        println!("memory      {} MB at its peak", after.peak_kilobytes / 1024);
    }
    if servers.len() > 1 {
        println!("(CPU, memory and syncs are those of the first server)");
    }
    let [commits, syncing] = syncs();
    let (commits, syncing) = (commits - synced[0], syncing - synced[1]);
    println!("disk sync   {:.2} ms a commit, {:.1} actions in each", syncing * 1e3 / commits, actions / commits);
    tables.into_iter().take(200).map(|table| table.id).collect()
}

/// Times the first request for each table after a restart.
fn load_cold(ids: &[String], address: SocketAddr) {
    let mut length = 0;
    let mut load = |id| {
        let started = Instant::now();
        length += http::request(address, &format!("GET /api/tables/{id}"), &[], b"").unwrap().ok()["length"]
            .as_u64()
            .unwrap();
        started.elapsed()
    };
    let loads = ids.iter().map(&mut load).collect();
    println!("cold load   {} (games of {} actions)", spread(loads), length / ids.len() as u64);
}
