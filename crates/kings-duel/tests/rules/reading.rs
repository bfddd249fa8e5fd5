//! Actions, positions and options as people type them.

use parlour_core::{Game, Options};
use parlour_kings_duel::KingsDuel;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{assert_refused, position, try_position};

#[test]
fn actions_are_read_leniently() {
    let game = position("", "red=f1 white=f11");
    for (proper, typed) in [
        ("f10xf11:T", &["F10XF11:10", "f10-f11:t", "f10f11:T", "f10\u{d7}f11 : 10", "f10xf11t"][..]),
        ("f3-f4", &["f3f4", "F3\u{2013}F4", " f3 - f4 "]),
        ("Thp@e10", &["10hp@e10", "tPH@E10"]),
        ("defend:T", &["Defend:10", "defend 10"]),
        ("joker:red:white", &["JOKER:Red:White", "joker red white"]),
    ] {
        for text in typed {
            assert_eq!(game.parse_action(text).map(|action| action.to_string()).as_deref(), Ok(proper), "{text}");
        }
    }
}

#[test]
fn an_unreadable_action_is_told_its_mend() {
    let game = position("", "red=f1 white=f11");
    assert_refused(&game, "f7xf8", "names its card");
    assert_refused(&game, "f7xf8:Z", "not a card");
    assert_refused(&game, "a1-a2", "\"a1\" is not a space");
    assert_refused(&game, "9@e4", "hh (both from the hand)");
    assert_refused(&game, "joker:red:wite", "did you mean white?");
    assert_refused(&game, "joker:red:blue", "not a seat in this game");
    assert_refused(&game, "charge", "they look like f3-f4");
}

#[test]
fn impossible_positions_are_refused_by_name() {
    for (fields, cause) in [
        ("red=f1", "white= is missing"),
        ("red=f1 white=f11 blue=a6", "blue has no seat with players=2"),
        ("red=f1,f6 white=f6,f11", "f6 is given twice"),
        ("red=f2 white=f11", "red has knights but holds no king's space"),
        ("red=f1 white=f11 red-horseman=f2", "red-horseman"),
        ("red=f1 white=f11 red-hand=KKKKK discards=KKKK", "too many cards of kind K"),
        ("red=f1 white=f11 red-pile=X", "no pair pile holds one"),
        ("red=f1 white= white-hand=2", "can hold no cards"),
        ("red= white=f11", "turn: red has no knights"),
        ("red=f1 white=f11 round=151", "from 1 to max-rounds"),
        ("red=f1 white=f11 phase=setup", "setup=free"),
        ("red=f1,f7 white=f8,f11 duel=f7xf8", "only phase=defend and phase=tied"),
        ("red=f1,f7 white=f8,f11 phase=defend duel=f7xf8", "f7xf8:K"),
        ("red=f1,f6 white=f8,f11 phase=tied duel=f6xf8", "shared side"),
        ("red=f1,f10 white=f11 phase=defend duel=f10xf11:J", "need a queen or better"),
    ] {
        let error = try_position("", fields).unwrap_err().to_string();
        assert!(error.contains(cause), "{fields}: {error}");
    }
}

#[test]
fn markings_are_spelled_one_way_and_checked() {
    let read = |text| Options::parse(KingsDuel::INFO, text).map(|options| options.to_string());
    assert_eq!(read("greens=G6,f7,f6,f5,e6 numbers=F10:10,a6:k").unwrap(), "numbers=a6:K,f10:T");
    let defaults = KingsDuel::INFO.options.iter().map(|option| (option.key, option.default));
    assert_eq!(Options::new(KingsDuel::INFO, defaults).unwrap().to_string(), "");
    for (text, cause) in [
        ("bonus=e5", "one of the greens"),
        ("greens=", "at least one space"),
        ("greens=f6,f6", "twice"),
        ("numbers=f1:X", "a rank from A to K"),
        ("numbers=a1:K", "not a space"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    #[test]
    fn whatever_reads_as_an_action_has_a_spelling_that_reads_the_same(
        text in "(defend|joker:|[a-k][0-9]{1,3}|[-x:@ ]|[2-9AKX]|h|p|red|\\PC){0,6}"
    ) {
        let game = position("", "red=f1 white=f11");
        if let Ok(action) = game.parse_action(&text) {
            prop_assert_eq!(game.parse_action(&action.to_string()), Ok(action));
        }
    }
}
