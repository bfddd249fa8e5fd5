//! A byte that chooses the game, and its options as a record's tag has them.

#![no_main]

use parlour_catalog::{GAMES, Play};
use parlour_core::Options;
use parlour_core::chance::seeded;
use parlour_fuzz::{check_refusal, check_state, wander};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, text @ ..] = input else { return };
    let game = &GAMES[usize::from(*choice) % GAMES.len()];
    match Options::parse(game.info, &String::from_utf8_lossy(text)) {
        Ok(options) => {
            assert_eq!(Options::parse(game.info, &options.to_string()).as_ref(), Ok(&options));
            let mut play = Play::new(game, options.settings(), None, &mut seeded(0)).unwrap();
            wander(&mut play, 8, *choice);
            check_state(&play);
        }
        Err(refusal) => check_refusal(&refusal),
    }
});
