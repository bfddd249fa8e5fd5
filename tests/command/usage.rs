use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs::File;

use crate::{Desk, assert_has, run};

#[test]
fn every_command_has_help_with_examples() {
    let help = run("--help").done();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<&str> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(names.contains(&"match"), "{help}");
    for name in names.into_iter().filter(|name| !["", "help"].contains(name)) {
        assert_has(&run(&format!("{name} --help")).done(), &["Example", &format!("parlour {name}")]);
    }
}

#[test]
fn the_version_and_completions_are_printed() {
    assert_eq!(run("--version").done(), format!("parlour {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(&run(&format!("completions {shell}")).done(), &["perft", "movetime"]);
    }
}

#[test]
fn bad_input_exits_1_with_the_cause_and_the_mend() {
    run("moves baragoon").refused(1, "did you mean barragoon?");
    run("moves barragoon --set setpu=open").refused(1, "did you mean setup?");
    run("moves barragoon --set setup").refused(1, "key=value");
    run("moves barragoon --set setup=open --set setup=closed").refused(1, "twice");
    run("moves barragoon --position white=9z9").refused(1, "position");
    run("moves barragoon --after 'd2-d5 c8-c1'").refused(1, "action 2: c8-c1");
    run("moves barragoon --seat green").refused(1, "white or brown");
    run("best barragoon --bot level:9").refused(1, "level:1 to level:8");
    run("best barragoon --bot ugi:./missing").refused(1, "cannot start");
    run("perft kings-duel 1").refused(1, "random cards");
    run("engine kings-duel").refused(1, "hidden cards");
    run("replay missing.pgn").refused(1, "missing.pgn: ");
}

#[test]
fn bad_usage_exits_2() {
    run("moves").refused(2, "GAME");
    run("perft barragoon deep").refused(2, "deep");
    run("best barragoon --nodes 5 --movetime 5").refused(2, "cannot be used with");
    run("best barragoon --record game.pgn").refused(2, "cannot be used with");
    run("match barragoon --bot random").refused(2, "2 to 16 bots");
    run("match barragoon --bot random --bot random --budget 100").refused(2, "100ms");
    run("play barragoon --seat all --bot random").refused(2, "2 seats");
    run("best barragoon --grace 5").refused(2, "with its unit");
    run("puzzles barragoon --count 0").refused(2, "--count");
}

#[test]
fn a_dash_is_never_taken_for_the_name_of_a_file() {
    run("play barragoon --out -").refused(2, "name a file");
    run("match barragoon --bot random --bot random --out -").refused(2, "name a file");
}

#[test]
fn a_backup_goes_through_pipes() {
    let (desk, backup) = (Desk::new(), include_str!("../server/stored/0.1.0/backup.jsonl"));
    desk.typing("restore - --database sqlite:club.db", &backup[..backup.len() / 2]).refused(1, "<stdin>:");
    desk.typing("restore - --database sqlite:club.db", backup).done();
    let tables = |text: &str| text.lines().filter(|line| line.starts_with("{\"table\"")).map(str::to_owned).collect();
    let (written, read): (BTreeSet<_>, _) =
        (tables(&desk.run("backup - --database sqlite:club.db").done()), tables(backup));
    assert!(written == read && !read.is_empty());
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let desk = Desk::new();
    let mut games = String::new();
    (0..2000).for_each(|round| writeln!(games, "[Game \"barragoon\"]\n[Round \"{round}\"]\nd2-d4").unwrap());
    desk.write("games.pgn", &games);
    desk.write("commands.txt", "ugi\n");
    let commands = [
        "--help",
        "games barragoon",
        "moves barragoon",
        "best barragoon --bot random",
        "perft barragoon 2 --divide",
        "review games.pgn --nodes 20",
        "match chinese-checkers --set max-rounds=3 --bot random --bot random --games 2",
        "engine barragoon",
        "replay games.pgn",
        "replay --trace games.pgn",
        "completions zsh",
        "play chinese-checkers --bot random --bot random",
    ];
    for arguments in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let input = File::open(desk.0.path().join("commands.txt")).unwrap();
        let output = desk.command(arguments).stdin(input).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
