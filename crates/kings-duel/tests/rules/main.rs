//! The rules of Kings' Duel, tested through the crate's public face.

mod laws;
mod reading;
mod records;
mod secrets;
mod turns;

use parlour_core::chance::Script;
use parlour_core::{Card, Game, Options};
use parlour_kings_duel::{KingsDuel, PositionError};

/// A position in which all that `fields` leaves out is empty, or else red's turn to duel in round 5.
fn try_position(options: &str, fields: &str) -> Result<KingsDuel, PositionError> {
    let options = Options::parse(KingsDuel::INFO, options).unwrap();
    let seats =
        options.seats().iter().flat_map(|seat| ["horseman", "hand", "pile"].map(|key| format!("{seat}-{key}=")));
    let defaults = seats.chain(["discards=", "turn=red", "round=5", "phase=duel"].map(String::from));
    let key = |field: &str| field.split('=').next().map(str::to_owned);
    let missing: Vec<_> = defaults.filter(|field| fields.split(' ').all(|given| key(given) != key(field))).collect();
    KingsDuel::from_position(&options, &format!("{fields} {}", missing.join(" ")))
}

fn position(options: &str, fields: &str) -> KingsDuel {
    try_position(options, fields).unwrap()
}

/// Plays `actions`, for which chance picks exactly `cards`.
fn after(game: &KingsDuel, actions: &str, cards: &str) -> KingsDuel {
    let (mut game, cards) = (game.clone(), Card::parse_run(cards).unwrap());
    let mut script = Script::new(&cards);
    for text in actions.split(' ') {
        let action = game.parse_action(text).unwrap();
        assert_eq!(game.check(action), Ok(()), "{text}");
        game.play_unchecked(action, &mut script, &mut |_| {});
    }
    assert_eq!(script.finish(), Ok(()));
    game
}

#[track_caller]
fn assert_refused(game: &KingsDuel, action: &str, rule: &str) {
    let refusal = game.parse_action(action).and_then(|action| game.check(action)).unwrap_err().to_string();
    assert!(refusal.contains(rule), "{action}: {refusal}");
}

#[track_caller]
fn assert_has(game: &KingsDuel, fields: &str) {
    let position = game.position();
    assert!(fields.split(' ').all(|field| position.split(' ').any(|word| word == field)), "{position}");
}
