use serde_json::{Value, json};

use crate::{Desk, RESIGNED, assert_has};

#[test]
fn each_bad_game_is_named_and_the_rest_are_still_read() {
    let desk = Desk::new();
    desk.write("games.pgn", &format!("[Game \"barragoon\"]\n\n1. d2-d6\n\n[Game \"chess\"]\ne2-e4\n\n{RESIGNED}"));
    let ran = desk.run("replay games.pgn missing.pgn");
    assert_eq!(ran.status, 1);
    assert!(ran.err.starts_with("games.pgn:3: d2-d6: a 3-tile"), "{ran:?}");
    assert_has(&ran.err, &["\ngames.pgn:5: there is no game \"chess\"", "missing.pgn: ", "1 good game, 3 faults"]);
    assert_eq!(ran.out, "games.pgn:8: barragoon, white v brown, 1 action, result white: resignation\n");
}

#[test]
fn a_review_names_each_bad_game_and_goes_on_with_the_rest() {
    let desk = Desk::new();
    desk.write(
        "games.pgn",
        &format!("[Game \"barragoon\"]\n\n1. d2-d6\n\n{RESIGNED}\n[Game \"chess\"]\ne2-e4\n\n{RESIGNED}"),
    );
    let ran = desk.run("review games.pgn --json --nodes 20");
    assert_eq!((ran.status, ran.out.lines().count(), ran.err.lines().count()), (1, 2, 2), "{ran:?}");
    assert_has(&ran.err, &["games.pgn:3: d2-d6: a 3-tile", "games.pgn:11: there is no game \"chess\""]);
}

#[test]
fn a_game_from_a_wooden_board_keeps_its_result_when_it_is_saved_again() {
    let desk = Desk::new();
    desk.write("game.pgn", "[Game: barragoon]\n\n1. d2-d4-e4 c8-c6?± 1-0\n");
    desk.typing("play --record game.pgn", "save again.pgn\n").done();
    assert_has(&desk.read("again.pgn"), &["[Result \"white\"]\n\n1. d2-e4 c8-c6? $16 1-0\n"]);
    for file in ["game.pgn", "again.pgn"] {
        assert_has(&desk.run(&format!("replay {file}")).done(), &["2 actions, result white: no cause given"]);
    }
}

#[test]
fn a_reviewed_record_closes_with_its_score() {
    assert!(Desk::new().typing("review - --annotate --nodes 20", RESIGNED).done().trim_end().ends_with("1-0"));
}

#[test]
fn a_file_without_a_record_is_bad_input() {
    Desk::new().typing("replay -", "").refused(1, "no record");
    Desk::new().typing("replay -", "dear diary").refused(1, "<stdin>:1: no record");
}

#[test]
fn a_trace_has_a_line_for_each_position_and_ends_with_the_result() {
    let record = "[Game \"chinese-checkers\"]\n[Options \"max-rounds=1\"]\nd1-e5 n1-m5\n";
    let trace = Desk::new().typing("replay --trace -", record).done();
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((lines.len(), &lines[1]["to_act"]), (3, &json!("blue")));
    assert_eq!(lines[0]["legal"].as_array().unwrap().len(), 14);
    assert_eq!(lines[2], json!({"result": "draw red blue"}));
}

#[test]
fn a_records_text_cannot_command_the_terminal() {
    let record = "[Game \"barragoon\"]\n[White \"\u{1b}]0;x\u{7}\u{9b}2J\"]\nd2-d4\n[Game \"barragoon\"]\n\u{1b}[2J\n";
    let desk = Desk::new();
    desk.write("games.pgn", record);
    desk.write("game.pgn", record.split_inclusive("d2-d4\n").next().unwrap());
    for arguments in ["replay games.pgn", "play --record game.pgn --bot random"] {
        // With colour forced, nothing is stripped on the way out.
        let output = desk.command(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("]0;x"), "{text}");
        assert!(["\u{1b}]", "\u{1b}[2J", "\u{7}", "\u{9b}"].iter().all(|code| !text.contains(code)), "{text:?}");
    }
}
