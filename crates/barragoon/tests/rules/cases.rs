//! Records and counts that an independent implementation made.

use parlour_core::Game;
use parlour_core::record::Reader;

use crate::walker::Walker;
use crate::{after, game};

#[test]
fn each_record_replays_to_its_result_as_it_is_written() {
    let records: Vec<_> = Reader::new(&include_bytes!("../data/records.pgn")[..]).map(Result::unwrap).collect();
    assert!(records.len() > 20);
    for record in records {
        let mut game = game(record.tag("Options").unwrap_or_default(), record.tag("Position").unwrap_or_default());
        for entry in &record.main.entries {
            assert_eq!(game.action_text(game.parse_action(&entry.action).unwrap()), entry.action);
            game = after(&game, &entry.action);
        }
        let result = game.outcome().map_or("*".to_owned(), |outcome| outcome.text(&["white", "brown"]));
        assert_eq!(Some(result.as_str()), record.tag("Result"), "{}", game.position());
    }
}

#[test]
fn perft_gives_the_known_counts() {
    for row in include_str!("../data/perft.tsv").lines().skip(1) {
        let [options, position, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let game = game(options, position);
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(game.perft(depth).to_string(), count, "depth {depth} of {row}");
            if depth <= 4 {
                assert_eq!(Walker::new(&game.position()).perft(depth).to_string(), count);
            }
        }
    }
}
