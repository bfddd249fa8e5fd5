use parlour_arena::ugi::{Setup, serve};
use parlour_catalog::{BotName, find};
use parlour_core::Options;
use parlour_core::chance::seeded;
use rand::seq::IndexedRandom;

fn talk(game: &str, input: impl AsRef<[u8]>) -> String {
    let (game, mut output) = (find(game).unwrap(), Vec::new());
    let setup = Setup::new(game, Options::standard(game.info), BotName::default(), 1).unwrap();
    serve(setup, input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

fn after<'a>(output: &'a str, word: &str) -> Vec<&'a str> {
    output.lines().filter_map(|line| line.strip_prefix(word)?.strip_prefix(' ')).collect()
}

const MATE_IN_ONE: &str = "position fen white=3d2 brown=2d5 barragoons= turn=white";

#[test]
fn the_greeting_lists_the_engines_and_the_games_options() {
    let output = talk("chinese-checkers", "ugi\r\nisready\r\n");
    assert!(output.starts_with("id name Parlour") && output.ends_with("ugiok\nreadyok\n"));
    for option in ["Hash type spin", "Threads type spin", "MultiPV type spin", "jumps type combo default short var"] {
        assert!(output.contains(&format!("option name {option}")), "{option}");
    }
}

#[test]
fn readiness_is_answered_during_a_search_and_changes_no_answer() {
    assert_eq!(
        after(&talk("barragoon", "go infinite\nisready\nstop\n").replace("readyok", "bestmove -"), "bestmove")[0],
        "-"
    );
    for game in ["chinese-checkers", "barragoon"] {
        let [cold, prepared] = ["", "isready\n"].map(|first| talk(game, format!("{first}go nodes 5000\n")));
        assert_eq!(after(&cold, "bestmove"), after(&prepared, "bestmove"));
    }
}

#[test]
fn queries_follow_a_turn_of_several_actions() {
    let asked = ["", "moves d2-d5", "moves d2-d5 d8xd5", "moves d2-d5 d8xd5 @a1:x", "moves d2-d5 d8xd5 @a1:x @a2:x"];
    let input = asked.map(|moves| format!("position startpos {moves}\nquery p1turn\n")).concat();
    assert_eq!(after(&talk("barragoon", input), "response"), ["true", "false", "true", "false", "true"]);
}

#[test]
fn a_finished_game_has_a_result_and_no_action() {
    let over = "position fen white=3d2 brown=2a9 barragoons=a8:x,b9:x turn=brown";
    let output = talk("barragoon", format!("query result\n{over}\nquery gameover\nquery result\ngo nodes 5\n"));
    assert_eq!(after(&output, "response"), ["none", "true", "p1win"]);
    assert_eq!(after(&output, "bestmove"), ["none"]);
}

#[test]
fn every_kind_of_go_ends_with_figures_and_one_action() {
    for go in ["nodes 5000", "depth 4", "movetime 200", "p1time 6000 p2time 1 p1inc 0 p2inc 0"] {
        let output = talk("barragoon", format!("{MATE_IN_ONE}\ngo {go}\n"));
        let [.., info, last] = output.lines().collect::<Vec<_>>()[..] else { panic!("{go}: {output}") };
        assert!([" nodes ", " time ", " nps "].iter().all(|figure| info.contains(figure)), "{go}: {info}");
        assert_eq!(last, "bestmove d2xd5", "{go}");
    }
}

#[test]
fn stop_quit_and_the_end_of_input_each_end_an_infinite_search() {
    for ending in ["stop\n", "quit\n", ""] {
        let output = talk("barragoon", format!("go infinite\nisready\n{ending}"));
        assert!(output.contains("readyok\n"));
        assert_eq!(after(&output, "bestmove").len(), 1);
    }
}

#[test]
fn multi_pv_ranks_that_many_lines() {
    let output = talk("barragoon", "setoption name multipv value 3\ngo depth 2\n");
    assert!(output.contains(" multipv 3 ") && !output.contains(" multipv 4 "), "{output}");
}

/// The figures of a search, with the time left out.
fn searched(game: &str, options: &str) -> Vec<String> {
    let output = talk(game, format!("setoption name OwnBook value false\n{options}\ngo depth 6\n"));
    after(&output, "info").iter().map(|line| line.split(" time ").next().unwrap().to_owned()).collect()
}

#[test]
fn a_margin_or_a_network_is_tried_without_a_new_build() {
    let folder = tempfile::tempdir().unwrap();
    for (game, file) in [("barragoon", "barragoon/network.bin"), ("chinese-checkers", "chinese_checkers/two-seats.bin")]
    {
        let (own, blank) =
            (format!("{}/../bots/src/{file}", env!("CARGO_MANIFEST_DIR")), folder.path().join("no weights.bin"));
        std::fs::write(&blank, vec![0; std::fs::read(&own).unwrap().len()]).unwrap();
        let (usual, blank) = (searched(game, ""), format!("setoption name EvalFile value {}", blank.display()));
        assert_eq!(searched(game, &format!("setoption name EvalFile value {own}")), usual);
        assert_eq!(searched(game, &format!("{blank}\nisready\nsetoption name EvalFile value <empty>")), usual);
        for change in [&blank, "isready\nsetoption name lmrgap value 0"] {
            let changed = searched(game, change);
            assert!(changed != usual && !changed[0].contains("error"), "{change}: {changed:?}");
        }
        assert!(talk(game, "ugi\n").contains("option name LmrGap type spin default "));
    }
}

#[test]
fn a_file_that_is_no_network_for_the_game_is_refused() {
    let other = concat!(env!("CARGO_MANIFEST_DIR"), "/../bots/src/chinese_checkers/two-seats.bin");
    let refused = searched("barragoon", &format!("setoption name EvalFile value {other}"));
    assert!(refused[0].ends_with("it is not a network for this game"), "{refused:?}");
    assert_eq!(refused[1..], searched("barragoon", ""));
}

#[test]
fn a_game_option_changes_the_rules() {
    assert!(!talk("chinese-checkers", "board\n").contains("green="));
    let output = talk("chinese-checkers", "setoption name players value 3\nboard\n");
    assert!(output.contains("green="), "{output}");
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let long = "x".repeat(3 << 20);
    let bad = [
        "setoption name Hash value 0",
        "setoption name Bot value ugi:echo",
        "setoption name setup value ajar",
        "setoption name Colour value red",
        "setoption name EvalFile value no such file",
        "setoption name LmrGap value -1",
        "go nodes many",
        "go p9time 5",
        "query turn",
        "uci\u{1b}[2J",
        &long,
    ];
    for line in bad {
        let output = talk("barragoon", format!("position startpos moves d2-d5\n{line}\nquery p1turn\n"));
        let lines: Vec<&str> = output.lines().collect();
        assert!(lines[0].starts_with("info string error: ") && !output.contains('\u{1b}'), "{output}");
        assert_eq!(lines[1..], ["response false"]);
    }
}

#[test]
fn after_a_refused_position_nothing_is_answered_for_the_old_one() {
    let long = format!("position startpos moves {}", "d2-d4 ".repeat(200_000));
    for line in ["position startpos moves d2-d5 d2-d6", "position fen white=9z9", "position", &long] {
        let asked = "setoption name Hash value 1\nisready\nquery p1turn\nboard\ngo nodes 500";
        let output = talk("barragoon", format!("{MATE_IN_ONE}\n{line}\n{asked}\n{MATE_IN_ONE}\ngo nodes 500\n"));
        assert!(output.starts_with("info string error: ") && !output.contains("white=3d2"), "{output}");
        assert_eq!(output.matches("the last position was refused").count(), 3, "{output}");
        assert_eq!(after(&output, "response"), ["false"]);
        assert_eq!(after(&output, "bestmove"), ["none", "d2xd5"]);
    }
    let output = talk("chinese-checkers", "position startpos moves a1-a1\ngo infinite\nuginewgame\nquery p1turn\n");
    assert_eq!((after(&output, "bestmove"), after(&output, "response")), (vec!["none"], vec!["true"]));
}

#[test]
fn no_jumble_of_words_stops_the_engine() {
    let heads = ["go", "position", "position startpos moves", "setoption name", "query", "uginewgame", "\u{0}"];
    let words = "fen moves value nodes depth movetime p1time p1inc searchmoves MultiPV Seed quiet-turns d2-d5 0 -1 2 \
        18446744073709551615 99999999999999999999999999999999999999999 \u{e9} p\u{e9} white=";
    let (words, mut rng) = (words.split(' ').collect::<Vec<_>>(), seeded(3));
    let mut input = Vec::new();
    for length in (0..5).cycle().take(1500) {
        let rest: Vec<&str> = words.sample(&mut rng, length).copied().collect();
        input.extend(format!("{} {}\nstop\n", heads.choose(&mut rng).unwrap(), rest.join(" ")).bytes());
    }
    input.extend(b"\xff\xfe\nisready\n");
    assert!(talk("barragoon", input).contains("readyok\n"));
}
