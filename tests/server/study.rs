//! Lessons, puzzles, analysis and reviews.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use parlour_study::puzzles::shipped;
use serde_json::{Value, json};

use crate::support::{Caller, Reply, Site, Store, barragoon, eventually, has};

const DUEL: &str = "red=e2,f1,f7 red-horseman=f1 red-hand=3K red-pile= white=f8,f11 white-horseman=f11 \
    white-hand=49 white-pile= discards= turn=red round=4 phase=duel";

fn with_visitor(test: impl FnOnce(&Caller)) {
    let store = Store::sqlite();
    test(&Site::start(&store).visitor);
}

fn events(reply: &Reply) -> Vec<Value> {
    assert_eq!(reply.header("content-type"), Some("text/event-stream"), "{}", reply.text());
    reply.text().lines().filter_map(|line| line.strip_prefix("data:")).map(|data| data.parse().unwrap()).collect()
}

/// Starts an analysis, which runs until the connection is dropped.
fn listen(visitor: &Caller) -> BufReader<TcpStream> {
    let (body, address) = (json!({"game": "barragoon"}).to_string(), visitor.address);
    let mut stream = BufReader::new(TcpStream::connect(address).unwrap());
    let head = format!("POST /api/study/lines HTTP/1.1\r\nhost: {address}\r\ncontent-length: {}", body.len());
    write!(stream.get_mut(), "{head}\r\n\r\n{body}").unwrap();
    let mut status = String::new();
    stream.read_line(&mut status).unwrap();
    assert!(status.contains("200"), "{status}");
    stream
}

#[test]
fn a_lesson_tells_right_from_wrong_from_illegal() {
    with_visitor(|visitor| {
        let attempt = |actions: &[&str]| visitor.post("/api/lessons/barragoon/no-entry", &json!({"actions": actions}));
        let start = attempt(&[]).ok();
        assert_eq!(start["task"]["answer"], "g5-d5");
        attempt(&["d2-d5"]).refused_because(422, "No Entry on d4");
        let missed = attempt(&["g5-g8"]).ok();
        assert_eq!((&missed["missed"], &missed["scene"]), (&json!(true), &start["scene"]));
        attempt(&["g5-g8", "g5-d5"]).refused_because(422, "g5-g8: that was not right");
        let done = attempt(&["G5D5"]).ok();
        assert_eq!((&done["task"], &done["steps"][0]["action"]), (&Value::Null, &json!("g5-d5")));
        visitor.get("/api/lessons/chess").refused(404);
    });
}

#[test]
fn a_puzzle_accepts_each_of_its_answers_and_no_other() {
    with_visitor(|visitor| {
        let puzzle = shipped().iter().find(|puzzle| puzzle.answers.len() > 1).unwrap();
        let attempt =
            |actions: &[&str]| visitor.post(&format!("/api/puzzles/{}", puzzle.id), &json!({"actions": actions})).ok();
        for action in attempt(&[])["scene"]["legal"].as_array().unwrap().iter().filter_map(Value::as_str) {
            assert_eq!(attempt(&[action])["missed"], puzzle.answers.iter().all(|answer| answer.action != action));
        }
        let line = std::iter::successors(puzzle.answers.last(), |answer| answer.then.last());
        assert!(attempt(&line.map(|answer| answer.action.as_str()).collect::<Vec<_>>())["task"].is_null());
        assert_eq!(visitor.get("/api/puzzles").ok()["daily"], visitor.get("/api/puzzles/daily").ok()["puzzle"]["id"]);
    });
}

#[test]
fn a_wrong_try_at_a_puzzle_with_cards_is_refuted_and_shows_no_other_hand() {
    with_visitor(|visitor| {
        let (mut defences, mut draws) = (0, 0);
        for puzzle in shipped().iter().filter(|puzzle| puzzle.game == "kings-duel").take(12) {
            let route = format!("/api/puzzles/{}", puzzle.id);
            let start = visitor.post(&route, &json!({})).ok();
            let legal = start["scene"]["legal"].as_array().unwrap().iter().filter_map(Value::as_str);
            for wrong in legal.filter(|&action| puzzle.answers.iter().all(|answer| answer.action != action)).step_by(5)
            {
                let missed = visitor.post(&route, &json!({"actions": [wrong]})).ok();
                let Value::Array(steps) = &missed["refutation"]["steps"] else { panic!("{missed}") };
                assert_eq!((&missed["scene"], &steps[0]["action"]), (&start["scene"], &json!(wrong)));
                assert_eq!(missed["refutation"]["scene"]["view"]["seat"], puzzle.seat);
                for step in steps {
                    defences += usize::from(step["seat"] != puzzle.seat);
                    let events = step["events"].as_array().unwrap().iter();
                    for draw in events.filter(|event| event["type"] == "draw" && event["seat"] != puzzle.seat) {
                        assert_eq!(draw["card"], Value::Null);
                        draws += 1;
                    }
                }
            }
        }
        assert!(defences > 0 && draws > 0, "{defences}, {draws}");
    });
}

#[test]
fn a_scene_shows_its_viewers_hand_alone_and_repeats_from_its_cards() {
    with_visitor(|visitor| {
        let mut line = json!({"game": "kings-duel", "position": DUEL, "actions": ["f7xf8:K"], "cards": ""});
        let attacked = visitor.post("/api/study/scene", &line).ok();
        assert_eq!(attacked["scene"]["view"]["hand"], "49");
        assert!(attacked["scene"]["view"]["duel"]["card"].is_null() && has(&attacked["scene"]["legal"], "defend:9"));
        line["next"] = json!("defend:9");
        let won = visitor.post("/api/study/scene", &line).ok();
        let mut again =
            json!({"game": "kings-duel", "position": DUEL, "actions": ["f7xf8:K", "defend:9"], "cards": won["cards"]});
        assert_eq!(visitor.post("/api/study/scene", &again).ok(), won);
        again["cards"] = json!("");
        visitor.post("/api/study/scene", &again).refused_because(422, "too few random cards");
    });
}

#[test]
fn variations_comments_and_their_cards_survive_the_tree() {
    let open_game = "[Game \"barragoon\"]\n[Format \"1\"]\n[Options \"setup=open\"]\n[White \"Ada\"]\n[Club \"Ours\"]\n\
        [Termination \"resignation\"]\n[Result \"white\"]\n\n{Hello} 1. d2-d5! $14 {[%clk 0:04:31] bold} \
        ({Or} 1. e2-e4 c8-c6 (1. e8-e6 {same})) (1. c2-c4) c8-c6 1-0";
    let card_game = format!(
        "[Game \"kings-duel\"]\n[Format \"1\"]\n[Position \"{DUEL}\"]\n[Cards \"5\"]\n[Result \"*\"]\n\n\
        4. f7xf8:K ({{[%cards Q2A7]}} 4. f7-f6 f8-f7 5. e2-e3) defend:9 ({{[%cards X]}} {{meek}} 4. defend:4) *"
    );
    with_visitor(|visitor| {
        for record in [open_game, &card_game] {
            let tree = visitor.post("/api/study/tree", &json!({"record": record})).ok();
            let written = visitor.post("/api/study/record", &tree).text();
            assert_eq!(written.split_whitespace().collect::<Vec<_>>(), record.split_whitespace().collect::<Vec<_>>());
        }
    });
}

#[test]
fn a_tree_that_is_no_record_is_refused() {
    with_visitor(|visitor| {
        let write = |nodes: Value, tags: Value| {
            visitor.post("/api/study/record", &json!({"game": "barragoon", "nodes": nodes, "tags": tags}))
        };
        write(json!([{"parent": 0, "action": "d2-d5"}]), json!([])).refused_because(422, "after its parent");
        write(json!([{"action": "d2-d6"}]), json!([])).refused_because(422, "a 3-tile moves 2 or 3 squares");
        write(json!([]), json!([["Two words", ""]])).refused_because(422, "Two words");
        let fork = |place: usize| json!({"parent": (place / 2 * 2).checked_sub(1), "action": "d2-d5"});
        write((0..400).map(fork).collect(), json!([])).refused_because(413, "100 deep");
        // Not one of these is a node, so they were counted before any was made.
        write(json!(vec![0; 10_001]), json!([])).refused_because(413, "10,000 actions");
        let marked = json!([{"action": "d2-d5", "marks": vec![1; 200_001]}]);
        write(marked, json!([])).refused_because(413, "comments and marks");
    });
}

#[test]
fn a_review_comes_action_by_action_and_names_what_was_better() {
    with_visitor(|visitor| {
        let position = "white=3d2 brown=2d5 barragoons=a5:x turn=white";
        let line = json!({"game": "barragoon", "position": position, "actions": ["d2-d4", "d5-d6", "d4-e5", "d6xe5"]});
        let events = events(&visitor.post("/api/study/review", &line));
        assert_eq!(events.iter().map(|event| event["done"].clone()).collect::<Vec<_>>(), [false, false, false, true]);
        assert_eq!(events[0]["actions"][0]["better"]["line"][0], "d2xd5");
        assert_eq!(events[3]["seats"][1]["chances"][4], 1.0);
    });
}

#[test]
fn one_action_is_judged_as_in_its_review_and_a_review_goes_into_the_record_of_its_own_game_only() {
    with_visitor(|visitor| {
        let position = "white=3d2 brown=2d5 barragoons=a5:x turn=white";
        let line = json!({"game": "barragoon", "position": position, "actions": ["d2-d4"]});
        let review = events(&visitor.post("/api/study/review", &line))[0]["actions"].clone();
        assert_eq!(events(&visitor.post("/api/study/judge", &line)), [json!({"judgement": review[0], "done": true})]);
        visitor.post("/api/study/judge", &json!({"game": "barragoon"})).refused_because(422, "no action to judge");
        let tree = |action| json!({"game": "barragoon", "position": position, "nodes": [{"action": action}], "review": review});
        let record = visitor.post("/api/study/record", &tree("d2-d4")).text();
        assert!(record.contains("This misses a win") && record.contains("d2xd5"), "{record}");
        visitor.post("/api/study/record", &tree("d2-c3")).refused_because(422, "another game");
    });
}

#[test]
fn an_analysis_gives_three_lines_as_it_goes() {
    with_visitor(|visitor| {
        let data = listen(visitor).lines().find_map(|line| Some(line.unwrap().strip_prefix("data:")?.parse::<Value>()));
        let first = data.unwrap().unwrap();
        assert_eq!((first["lines"].as_array().unwrap().len(), &first["done"]), (3, &json!(false)));
    });
}

#[test]
fn analyses_are_limited_give_way_to_a_game_and_stop_with_their_readers() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let readers: Vec<_> = (0..8).map(|_| listen(&site.visitor)).collect();
    let review = || site.visitor.post("/api/study/review", &json!({"game": "barragoon"}));
    review().refused_because(429, "too many analyses");
    assert_eq!(site.metric("limited_total"), 1);
    let neighbour = site.visitor.with(&format!("cookie: parlour={}", "a".repeat(32)));
    assert_eq!(neighbour.post("/api/study/review", &json!({"game": "barragoon"})).status, 200);
    site.make(&barragoon("level:1", "human", json!({}))).spectator.until(|table| table["seq"] != 0);
    assert!(site.metric("searches_queued") > 0);
    drop(readers);
    eventually(|| site.metric("searches_queued") == 0 && review().status == 200);
}
