use std::io::{BufRead, BufReader, Write, pipe};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use parlour_arena::players::{Fault, Player, Seated};
use parlour_arena::ugi::Client;
use parlour_catalog::{Limits, Play, Question, Report, Score, Settings, find};
use parlour_core::Seat;
use parlour_core::chance::seeded;
use serde_json::Value;

const VIEWS: &str = "option name Views type check default false\n";

/// A client of an engine that lists `options` and gives `answer` to each `go`, or ends there; and what it is sent.
fn engine(options: &'static str, answer: Option<&'static str>, grace: Duration) -> (Client, Receiver<String>) {
    let ((input, to_engine), (from_engine, mut output)) = (pipe().unwrap(), pipe().unwrap());
    let (log, sent) = mpsc::channel();
    std::thread::spawn(move || {
        for line in BufReader::new(input).lines().map_while(Result::ok) {
            let reply = match line.split(' ').next()? {
                "ugi" => format!("{options}ugiok\n"),
                "isready" => "readyok\n".to_owned(),
                "go" => format!("{}\n", answer?),
                _ => String::new(),
            };
            let _ = log.send(line);
            output.write_all(reply.as_bytes()).ok()?;
        }
        Some(())
    });
    (Client::new(from_engine, to_engine, Settings::default(), Vec::new(), grace), sent)
}

fn prompt_engine(options: &'static str, answer: Option<&'static str>) -> (Client, Receiver<String>) {
    engine(options, answer, Duration::from_mins(1))
}

fn start(game: &str, options: &[(&str, &str)], position: Option<&str>) -> Play {
    Play::new(find(game).unwrap(), options.iter().copied(), position, &mut seeded(1)).unwrap()
}

fn ask(client: &mut Client, play: &Play, seat: usize) -> Result<Report<String>, Fault> {
    client.think(Seated::new(play, Seat::new(seat)), &Question::new(Limits::nodes(10), 0), &mut |_| {})
}

fn first_answer(mut client: Client, play: &Play) -> Result<Report<String>, Fault> {
    client.new_game(play.options(), 0)?;
    ask(&mut client, play, play.to_act().unwrap().index())
}

#[test]
fn a_plain_engine_is_spoken_to_as_the_specification_promises() {
    let mut play = start("barragoon", &[("setup", "open")], None);
    play.act(None, "d2-d4", &mut seeded(0)).unwrap();
    let answer = "info depth 2 score mate -3 nodes 9 pv c8-c6 d4-d1\ninfo string nodes 5\nbestmove C8C6 ponder d4-d1";
    let (client, sent) = prompt_engine("option name Hash type spin default 1\n", Some(answer));
    let report = first_answer(client, &play).unwrap();
    assert_eq!(
        (report.action().unwrap().as_str(), report.nodes, report.lines[0].score),
        ("c8-c6", 9, Score::LossIn(3))
    );
    let expected = "ugi|setoption name Hash value 16|setoption name setup value open|isready|uginewgame|isready|\
        position startpos moves d2-d4|isready|go nodes 10|quit";
    assert_eq!(sent.iter().collect::<Vec<_>>().join("|"), expected);
}

#[test]
fn each_way_of_failing_is_told_apart() {
    let play = start("barragoon", &[], None);
    let fault = |answer| first_answer(prompt_engine("", answer).0, &play).unwrap_err();
    assert_eq!(fault(None), Fault::Crashed("bestmove"));
    assert_eq!(fault(Some("bestmove")), Fault::Declined);
    assert!(fault(Some("bestmove d2-d6")).to_string().starts_with("played d2-d6: "));
    let hangs = engine("", Some("info nodes 1"), Duration::from_millis(50)).0;
    assert!(matches!(first_answer(hangs, &play), Err(Fault::Silent { .. })));
}

#[test]
fn a_plain_engine_is_never_sent_a_game_with_cards() {
    let (client, sent) = prompt_engine("", Some("bestmove pass"));
    assert_eq!(first_answer(client, &start("kings-duel", &[], None)), Err(Fault::Unfit));
    assert_eq!(sent.iter().collect::<Vec<_>>(), ["ugi", "quit"]);
}

fn duel(reds_hand: &str) -> Play {
    let position = format!(
        "red=f1,f6 red-horseman=f1 red-hand={reds_hand} red-pile= white=f7,f11 white-horseman=f11 white-hand=9X \
        white-pile= discards= turn=red round=5 phase=duel"
    );
    start("kings-duel", &[], Some(&position))
}

#[test]
fn what_an_engine_is_sent_does_not_depend_on_cards_that_it_cannot_see() {
    let sent = |hand, attack| {
        let (mut play, (client, sent)) = (duel(hand), prompt_engine(VIEWS, Some("bestmove defend:9")));
        play.act(None, attack, &mut seeded(0)).unwrap();
        first_answer(client, &play).unwrap();
        sent.iter().collect::<Vec<_>>()
    };
    let lines = sent("2K", "f6xf7:K");
    assert!(lines.iter().any(|line| line.starts_with("view ") && line.contains("f6xf7:?")), "{lines:?}");
    assert_eq!(lines, sent("45", "f6xf7:4"));
}

#[test]
fn views_bring_only_new_steps_and_start_again_after_a_takeback() {
    let (mut play, (mut client, sent)) = (duel("2K"), prompt_engine(VIEWS, Some("bestmove joker:white:red")));
    client.new_game(play.options(), 0).unwrap();
    let mut news = |play: &Play| {
        assert!(ask(&mut client, play, 1).is_ok());
        let lines: Vec<String> = sent.try_iter().collect();
        let view: Value =
            serde_json::from_str(lines.iter().find_map(|line| line.strip_prefix("view ")).unwrap()).unwrap();
        (lines.contains(&"uginewgame".to_owned()), view["steps"].as_array().unwrap().len())
    };
    play.act(None, "f6xf7:K", &mut seeded(0)).unwrap();
    assert_eq!(news(&play), (true, 1));
    assert_eq!(news(&play), (false, 0));
    play.truncate(0);
    play.act(None, "f6xf7:2", &mut seeded(0)).unwrap();
    assert_eq!(news(&play), (true, 1));
}
