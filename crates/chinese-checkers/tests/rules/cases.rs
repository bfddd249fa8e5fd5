//! Games and counts made by an independent implementation of the rules.

use parlour_core::Game;
use parlour_core::record::Reader;

use crate::{game, play, result};

#[test]
fn recorded_games_end_as_their_records_say() {
    let records: Vec<_> = Reader::new(&include_bytes!("../data/games.pgn")[..]).map(Result::unwrap).collect();
    assert!(records.len() > 10);
    for record in records {
        let mut game = game(record.tag("Options").unwrap_or(""), record.tag("Position").unwrap_or(""));
        record.main.entries.iter().for_each(|entry| play(&mut game, &entry.action));
        assert_eq!(Some(result(&game).as_str()), record.tag("Result"), "the record at line {}", record.line());
    }
}

/// Each row holds options, a position, and the counts from depth 1 on.
#[test]
fn perft_gives_the_known_counts() {
    for row in include_str!("../data/perft.tsv").lines() {
        let [options, position, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(game(options, position).perft(depth).to_string(), count, "depth {depth} of {row}");
        }
    }
}
