//! A byte that chooses the game, one that chooses how it has gone so far, and an action on each line.

#![no_main]

use parlour_core::Seat;
use parlour_core::chance::seeded;
use parlour_fuzz::{check_refusal, start, wander};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [game, past, text @ ..] = input else { return };
    let (mut play, mut chance) = (start(*game, None).unwrap(), seeded(0));
    wander(&mut play, usize::from(past % 48), *past);
    for action in String::from_utf8_lossy(text).lines() {
        let before = play.fork();
        match play.act(None, action, &mut chance) {
            Ok(step) => {
                let mut legal = Seat::all(before.seats().len()).flat_map(|seat| before.legal(seat));
                assert!(legal.any(|legal| legal == step.action), "{action} in {}", before.position());
            }
            Err(refusal) => {
                check_refusal(&refusal);
                assert_eq!(play.position(), before.position());
            }
        }
    }
});
