//! The rules of Chinese Checkers, tested through the crate's public face.

mod cases;
mod laws;

use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::{Game, Options};

/// The game under `options`, from `position` or, if that is empty, from the start.
fn game(options: &str, position: &str) -> ChineseCheckers {
    let options = Options::parse(ChineseCheckers::INFO, options).unwrap();
    match position {
        "" => ChineseCheckers::new(&options),
        _ => ChineseCheckers::from_position(&options, position).unwrap(),
    }
}

fn play(game: &mut ChineseCheckers, actions: &str) {
    for text in actions.split_whitespace() {
        let action = game.parse_action(text).unwrap();
        game.check(action).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        game.apply(action);
    }
}

fn result(game: &ChineseCheckers) -> String {
    let names: Vec<&str> = game.seats().map(|seat| game.home(seat).name()).collect();
    game.outcome().map_or("*".to_owned(), |outcome| outcome.text(&names))
}
