use serde_json::{Value, json};

use crate::{Desk, PARLOUR, assert_has, outside, run};

fn result(desk: &Desk, arguments: &str) -> Value {
    serde_json::from_str(&desk.run(&format!("match {arguments} --json")).done()).unwrap()
}

#[test]
fn a_budget_is_the_bots_before_it_or_else_everybodys() {
    let bots = "--budget 10n --bot random --bot random --budget 5ms --bot random";
    let result = result(&Desk::new(), &format!("chinese-checkers --set players=3 --set max-rounds=3 --games 3 {bots}"));
    let budgets: Vec<&Value> = result["bots"].as_array().unwrap().iter().map(|bot| &bot["budget"]).collect();
    assert_eq!(budgets, ["10n", "5ms", "10n"]);
}

#[test]
fn the_json_result_has_the_promised_fields() {
    let bots = "--bot random --bot random --sprt 0,5";
    let result = result(&Desk::new(), &format!("chinese-checkers --set max-rounds=3 --games 2 {bots}"));
    let keys = |value: &Value| value.as_object().unwrap().keys().map(String::as_str).collect::<Vec<_>>().join(" ");
    assert_eq!(keys(&result), "bots crosstable game games options pentanomial seats seed sprt");
    assert_eq!(keys(&result["seats"][0]), "score seat");
    assert_eq!(keys(&result["sprt"]), "bound elo0 elo1 llr verdict");
    assert_eq!(keys(&result["bots"][0]["elo"]), "high low value");
    assert_eq!(
        keys(&result["bots"][0]),
        "actions budget draws elo fair_share forfeits longest_seconds losses name nodes points score seconds wins"
    );
}

#[test]
fn the_summary_gives_intervals_time_and_the_verdict() {
    let summary = run("match chinese-checkers --bot baseline:greedy --bot random --sprt 0,300 --seed 1").done();
    assert_has(&summary, &["seed 1", "Elo (95%)", "ms/action", "SPRT [0, 300] passed"]);
}

#[test]
fn a_match_resumes_without_being_told_its_seed() {
    let (desk, plan) = (Desk::new(), "barragoon --bot level:2 --bot random --budget 100n");
    let seed = &result(&desk, &format!("{plan} --games 3 --out resumed.pgn"))["seed"];
    let resumed = result(&desk, &format!("{plan} --games 8 --out resumed.pgn --threads 3"));
    let whole = result(&desk, &format!("{plan} --games 8 --out whole.pgn --threads 1 --seed {seed}"));
    assert_eq!(desk.read("resumed.pgn"), desk.read("whole.pgn"));
    assert_eq!((&resumed["games"], &resumed["pentanomial"]), (&json!(8), &whole["pentanomial"]));
    assert_eq!(desk.run("replay resumed.pgn").done().lines().count(), 8);
}

#[test]
fn an_engine_that_crashes_hangs_or_cheats_loses_and_the_match_goes_on() {
    let engines = [
        (outside(&[PARLOUR, "--version"]) + " --grace 60s", "ended before"),
        (outside(&[PARLOUR, "replay", "-"]) + " --grace 50ms", "did not send"),
        (outside(&[PARLOUR, "engine", "chinese-checkers", "--bot", "random"]) + " --grace 60s --opening 0", "played "),
    ];
    for (engine, cause) in engines {
        let desk = Desk::new();
        let result = result(&desk, &format!("barragoon {engine} --bot random --games 2 --out games.pgn"));
        assert_eq!((&result["bots"][0]["forfeits"], &result["bots"][1]["wins"]), (&json!(2), &json!(2)));
        assert_has(&desk.read("games.pgn"), &[cause]);
        desk.run("replay games.pgn").done();
    }
}

/// The arguments for one round of Chinese Checkers, in which a script that does `on_go` acts first.
#[cfg(unix)]
fn scripted_game(desk: &Desk, on_go: &str) -> String {
    let cases = format!("ugi) echo ugiok;; isready) echo readyok;; go) {on_go};;");
    desk.write("engine.sh", &format!("while read -r word rest; do case $word in {cases} esac; done"));
    "chinese-checkers --set max-rounds=1 --opening 0 --games 1 --budget 1n --bot 'ugi:sh engine.sh' --bot random".into()
}

#[cfg(unix)]
#[test]
fn a_pause_is_charged_to_no_engine() {
    let desk = Desk::new();
    let pause = "sleep 0.2; kill -s STOP $PPID; sleep 3; kill -s CONT $PPID";
    let game = scripted_game(&desk, &format!("{pause}; sleep 0.1; echo bestmove d1-e5"));
    let engine = &result(&desk, &format!("{game} --grace 2s"))["bots"][0];
    assert_eq!((&engine["forfeits"], &engine["actions"]), (&json!(0), &json!(1)));
    assert!(engine["longest_seconds"].as_f64().unwrap() < 3.0, "{engine}");
}

/// Standard error is read to its end, which comes only when every process that has it is gone.
#[cfg(unix)]
#[test]
fn nothing_of_an_engine_outlives_its_forfeit_or_a_killed_match() {
    const HANG: &str = "sh -c \"trap '' TERM; sleep 20; echo outlived >&2\"";
    let mut hangs = vec![HANG.to_owned()];
    // It starts a process group of its own.
    hangs.extend(cfg!(target_os = "linux").then(|| format!("timeout 60 {HANG}")));
    let ways = |hang: String| {
        [(hang.clone(), "1s", Some(0)), (format!("(sleep 0.3; kill -s KILL $PPID) & {hang}"), "60s", None)]
    };
    for (on_go, grace, status) in hangs.into_iter().flat_map(ways) {
        let desk = Desk::new();
        let game = scripted_game(&desk, &on_go);
        let output = desk.command(&format!("match {game} --grace {grace}")).output().unwrap();
        assert_eq!(output.status.code(), status, "{output:?}");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("outlived"), "{output:?}");
    }
}

#[test]
fn our_own_engine_plays_whole_games_and_repeats() {
    let engine = outside(&[PARLOUR, "engine", "barragoon"]);
    let (desk, plan) =
        (Desk::new(), format!("barragoon --budget 200n {engine} --bot random --games 4 --grace 60s --seed 1"));
    assert_eq!(result(&desk, &format!("{plan} --threads 1 --out one.pgn"))["bots"][0]["forfeits"], 0);
    result(&desk, &format!("{plan} --threads 2 --out two.pgn"));
    assert_eq!(desk.read("one.pgn"), desk.read("two.pgn"));
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_plays_with_cards_and_with_many_seats() {
    let bot = outside(&["python3", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/outside_bot.py")]);
    for game in ["kings-duel --set players=3", "chinese-checkers --set players=6"] {
        let arguments = format!("{game} --set max-rounds=20 {bot} --bot random --games 6 --seed 1 --grace 60s");
        let result = result(&Desk::new(), &arguments);
        assert_eq!(result["bots"][0]["forfeits"], 0);
        assert!(result["bots"][0]["actions"].as_u64().unwrap() > 50, "{result}");
    }
}

#[test]
fn a_gauntlet_is_rated_together_from_its_anchor_and_a_clean_sweep_is_finite() {
    let bots = "--budget 300n --bot baseline:greedy --bot random --bot random --seed 1 --games 12 --gauntlet";
    let result = result(&Desk::new(), &format!("chinese-checkers {bots} --anchor 2=1000"));
    assert_eq!(result["crosstable"], json!([[null, 6.0, 6.0], [0.0, null, null], [0.0, null, null]]));
    let elo = |bot: usize| result["bots"][bot]["elo"]["value"].as_f64().unwrap().round() as i64;
    assert_eq!([0, 1, 2].map(elo), [1446, 1000, 1000]);
    assert_has(&run(&format!("match chinese-checkers {bots}")).done(), &["1 baseline:greedy    .  6-0  6-0"]);
}

#[test]
fn each_set_starts_from_the_next_distinct_opening_of_a_file() {
    let desk = Desk::new();
    let plan = "barragoon --bot random --bot random --seed 1";
    desk.run(&format!("match {plan} --games 4 --out book.pgn")).done();
    desk.run(&format!("match {plan} --games 10 --out games.pgn --openings book.pgn --plies 4")).done();
    let starts = |file: &str| {
        let first = |record: parlour::Record| {
            record.main.entries[..4].iter().map(|entry| entry.action.clone()).collect::<Vec<_>>()
        };
        parlour::Reader::new(desk.read(file).as_bytes()).map(|record| first(record.unwrap())).collect::<Vec<_>>()
    };
    let book = starts("book.pgn");
    assert_eq!(starts("games.pgn"), [0, 0, 2, 2, 0, 0, 2, 2, 0, 0].map(|opening| book[opening].clone()));
    desk.run(&format!("match {plan} --openings book.pgn")).refused(1, "opening 1 is a finished game");
}

#[cfg(unix)]
#[test]
fn an_outside_engine_is_told_every_clock_and_loses_when_its_own_runs_out() {
    let desk = Desk::new();
    let game = scripted_game(&desk, "echo $rest >go.txt; sleep 0.3; echo bestmove d1-e5");
    let forfeits = |clock| result(&desk, &game.replace("1n", clock))["bots"][0]["forfeits"].clone();
    assert_eq!(forfeits("600+0.5"), 0);
    assert_eq!(desk.read("go.txt"), "p1time 600000 p1inc 500 p2time 600000 p2inc 500\n");
    assert_eq!(forfeits("0.1+0"), 1);
}
