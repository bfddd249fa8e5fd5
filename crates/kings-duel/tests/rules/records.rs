//! Records made by an independent implementation of the rules.

use parlour_core::chance::Script;
use parlour_core::record::{Reader, Record};
use parlour_core::{Card, Game, Options};
use parlour_kings_duel::KingsDuel;

const GAMES: &str = include_str!("../data/games.pgn");
/// For each game, the FNV-1a hash of its [`trace_line`]s as that implementation gives them.
const TRACES: &str = include_str!("../data/traces.txt");

/// Replays `record`, which must use up its cards and reach its result, and returns its positions.
fn replay(record: &Record) -> (Options, Vec<KingsDuel>) {
    let options = Options::parse(KingsDuel::INFO, record.tag("Options").unwrap_or("")).unwrap();
    let cards = Card::parse_run(record.tag("Cards").unwrap_or("")).unwrap();
    let mut script = Script::new(&cards);
    let mut game = match record.tag("Position") {
        Some(text) => KingsDuel::from_position(&options, text).unwrap(),
        None => KingsDuel::start(&options, &mut script, &mut |_| {}),
    };
    let mut positions = vec![game.clone()];
    for entry in &record.main.entries {
        let action = game.parse_action(&entry.action).unwrap();
        assert_eq!((game.check(action), action.to_string()), (Ok(()), entry.action.clone()), "line {}", entry.line);
        game.play_unchecked(action, &mut script, &mut |_| {});
        positions.push(game.clone());
    }
    assert_eq!(script.finish(), Ok(()), "line {}", record.line());
    let result = game.outcome().map_or_else(|| "*".to_owned(), |outcome| outcome.text(options.seats()));
    assert_eq!(Some(result.as_str()), record.tag("Result"), "line {}", record.line());
    (options, positions)
}

#[test]
fn recorded_games_replay_to_their_results_and_every_position_reads_back() {
    let records: Vec<Record> = Reader::new(GAMES.as_bytes()).map(Result::unwrap).collect();
    assert!(records.len() > 10);
    for (options, positions) in records.iter().map(replay) {
        for game in positions {
            assert_eq!(KingsDuel::from_position(&options, &game.position()), Ok(game));
        }
    }
}

/// `position|seat waited for|its legal actions, sorted`, or the result.
fn trace_line(options: &Options, game: &KingsDuel) -> String {
    let Some(seat) = game.to_act() else { return game.outcome().unwrap().text(options.seats()) + "\n" };
    let mut legal = Vec::new();
    game.legal(seat, &mut |action| legal.push(action.to_string()));
    legal.sort();
    format!("{}|{}|{}\n", game.position(), options.seats()[seat.index()], legal.join(" "))
}

#[test]
fn every_position_and_legal_action_agrees_with_the_independent_implementation() {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let digests: Vec<String> = Reader::new(GAMES.as_bytes())
        .map(|record| {
            let (options, positions) = replay(&record.unwrap());
            let trace: String = positions.iter().map(|game| trace_line(&options, game)).collect();
            format!("{:016x}", trace.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
        })
        .collect();
    assert_eq!(digests, TRACES.lines().collect::<Vec<_>>());
}
