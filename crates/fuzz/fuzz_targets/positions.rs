//! A byte that chooses the game, and a position.

#![no_main]

use parlour_fuzz::{check_refusal, check_state, start, wander};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [game, text @ ..] = input else { return };
    match start(*game, Some(&String::from_utf8_lossy(text))) {
        Ok(mut play) => {
            check_state(&play);
            wander(&mut play, 6, *game);
            check_state(&play);
        }
        Err(refusal) => check_refusal(&refusal),
    }
});
