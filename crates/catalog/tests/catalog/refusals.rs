//! Whatever is refused, the message is safe to print.

use parlour_catalog::{RecordError, Replay};
use parlour_core::chance::seeded;
use parlour_core::record::Reader;

use crate::{TABLES, act_at_random, start};

fn refusals(text: &str) -> impl Iterator<Item = RecordError> {
    Reader::new(text.as_bytes()).filter_map(|read| read.map_err(Into::into).and_then(|read| Replay::of(&read)).err())
}

#[test]
fn no_refusal_repeats_a_control_character_or_a_long_word_from_any_place_in_a_record() {
    for (game, options) in TABLES {
        let (mut play, mut rng) = (start(game, options, Some(&start(game, options, None).position())), seeded(3));
        (0..6).for_each(|_| act_at_random(&mut play, &mut rng));
        let mut record = play.record();
        record.set_tag("Termination", "abandoned");
        let (text, mut count) = (record.to_string(), 0);
        for (place, _) in text.char_indices() {
            for stray in ["\u{1b}".to_owned(), "9".repeat(2000), "z".repeat(2000)] {
                for refusal in refusals(&format!("{}{stray}{}", &text[..place], &text[place..])) {
                    assert!(refusal.cause.len() < 300 && !refusal.cause.contains(char::is_control), "{refusal:?}");
                    count += 1;
                }
            }
        }
        assert!(count > text.len(), "{text}");
    }
}
