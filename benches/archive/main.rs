//! Profiles, searches and the leaderboard on a full database: `cargo bench --bench archive -- --help`.
//!
//! The rows are made by SQL, with no logs behind them. Every game is rated, between two players chosen evenly, and a
//! third are public. Each request is about another player, and is timed over loopback on a connection of its own.

#[path = "../../tests/server/support/http.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod http;
#[path = "../load/measure.rs"]
#[allow(dead_code, reason = "the load benchmark uses the rest")]
mod measure;
#[path = "../../tests/server/support/process.rs"]
mod process;

use std::time::Instant;

use clap::Parser;
use parlour_table::Digest;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use crate::http::request;
use crate::measure::{NO_LIMITS, spread};
use crate::process::Process;

/// Numbers from here on have the sixteen digits of an id.
const FIRST_ID: u64 = 1_000_000_000_000_000;
const GAMES_EACH: u64 = 200;
const REQUESTS: u64 = 200;
const TOKEN: &str = "00000000000000000000000000000000";
/// `{}` is a player, and `{other}` somebody whom they have played.
const ROUTES: [&str; 6] = [
    "players/{}/profile",
    "archive?player={}",
    "archive?player={}&opponent={other}",
    "archive?mine=true&game=barragoon&result=win&since=1970-01-01",
    "archive?game=barragoon",
    "leaderboards/barragoon",
];

/// Reading a full database, on a server of its own
#[derive(Parser)]
struct Args {
    /// Players, each of whom has played 200 games
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(200..))]
    players: u64,
    /// An empty PostgreSQL database to use, in place of a SQLite file beside the build
    #[arg(long)]
    database: Option<String>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn rows(players: u64, summary: &str) -> String {
    let numbers = |count: u64| {
        format!(
            "WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count} - 1)"
        )
    };
    let id = |number: &str| format!("CAST({FIRST_ID} + {number} AS TEXT)");
    let holder = |number: &str| format!("'0000000000000000' || {}", id(number));
    let (own, key, secret) = (id("n"), holder("n"), String::from(Digest::of(TOKEN)));
    let rival = holder(&format!("(ended + place * (1 + ended / {players}) - (1 + ended / {players})) % {players}"));
    format!(
        "INSERT INTO players {each_player} SELECT {key}, {own}, {own}, {own}, {own}, 0, '', 0, 0, '', 0, 0 FROM numbers;
        INSERT INTO sessions VALUES ('{secret}', {first}, '', 0, 0);
        INSERT INTO tables {each_game} SELECT {own}, 1, n, NULL, NULL, 0, '{summary}',
            CASE n / 7 % 3 WHEN 0 THEN 'barragoon' WHEN 1 THEN 'kings-duel' ELSE 'chinese-checkers' END, 0,
            CASE n % 3 WHEN 0 THEN 1 ELSE 0 END, n FROM numbers;
        INSERT INTO finishes SELECT {rival}, ended, table_id, game, outcome, place, is_public, 1
            FROM tables, (SELECT 'win' AS outcome, 1 AS place UNION SELECT 'loss', 2) AS places ORDER BY 1, 2;
        INSERT INTO rating_changes SELECT holder, game, ended, table_id, ended, 1500000000, 0, '{field}' FROM finishes;
        INSERT INTO ratings SELECT holder, game, 1500000000 + sum(ended) % 999983, 70000000, 90000, count(*), 0, {FIRST_ID}
            FROM finishes GROUP BY holder, game",
        each_player = numbers(players),
        each_game = numbers(players * GAMES_EACH / 2),
        first = holder("0"),
        // As long as that of a game between two.
        field = " ".repeat(360),
    )
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let database =
        args.database.clone().unwrap_or_else(|| format!("sqlite:{}", folder.path().join("archive.db").display()));
    drop(Process::start(&database, &NO_LIMITS));
    let seats = r#"[{"seat":"white","name":"Ada","player":"human"},{"seat":"brown","name":"Ben","player":"human"}]"#;
    let outline = format!(
        r#"{{"game":"barragoon","options":{{}},"state":"over","seats":{seats},"result":"white","clock":null}}"#
    );
    let sql = rows(args.players, &format!(r#"{{"outline":{outline},"host":"0","browsers":[["0"],["0"]]}}"#));
    if args.database.is_some() {
        // PostgreSQL would analyse so many new rows by itself within a minute.
        let mut link = PgConnection::connect(&database).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql + "; ANALYZE")).execute(&mut link).await.unwrap();
    } else {
        let mut link = SqliteConnection::connect(&database).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut link).await.unwrap();
        link.close().await.unwrap();
    }
    let (server, headers) = (Process::start(&database, &NO_LIMITS), [format!("authorization: Bearer {TOKEN}")]);
    for route in ROUTES {
        let time = |turn: u64| {
            let [player, other] =
                [0, 1].map(|next| (FIRST_ID + (turn * args.players / REQUESTS + next) % args.players).to_string());
            let (line, start) =
                (format!("GET /api/{}", route.replace("{}", &player).replace("{other}", &other)), Instant::now());
            let reply = request(server.address, &line, &headers, b"").unwrap();
            assert_eq!(reply.status, 200, "{}", reply.text());
            (start.elapsed(), reply.body.len())
        };
        let (times, sizes): (Vec<_>, Vec<_>) = (0..REQUESTS).map(time).unzip();
        println!("{route}: {}; {} bytes", spread(times), sizes.iter().sum::<usize>() / sizes.len());
    }
}
