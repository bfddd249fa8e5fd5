//! The rules of Barragoon.

mod cases;
mod endings;
mod laws;
mod moving;
mod notation;
mod oracle;
mod placing;
mod walker;

use parlour_barragoon::{Action, Barragoon};
use parlour_core::chance::seeded;
use parlour_core::{Game, Options};

fn options(text: &str) -> Options {
    Options::parse(Barragoon::INFO, text).unwrap()
}

/// A game under `settings`, from `position` or, if that is empty, from the start.
fn game(settings: &str, position: &str) -> Barragoon {
    if position.is_empty() {
        Barragoon::start(&options(settings), &mut seeded(0), &mut |_| {})
    } else {
        Barragoon::from_position(&options(settings), position).unwrap()
    }
}

fn attempt(game: &Barragoon, text: &str) -> Result<Action, String> {
    let action = game.parse_action(text).and_then(|action| game.check(action).map(|()| action));
    action.map_err(|refusal| refusal.to_string())
}

fn refusal(game: &Barragoon, text: &str) -> String {
    attempt(game, text).unwrap_err()
}

fn after(game: &Barragoon, actions: &str) -> Barragoon {
    let mut game = game.clone();
    for text in actions.split_whitespace() {
        let action = attempt(&game, text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        game.play_unchecked(action, &mut seeded(0), &mut |_| {});
    }
    game
}

fn status(game: &Barragoon) -> String {
    Barragoon::status(&game.view(None)).to_string()
}

fn warning(game: &Barragoon) -> Option<String> {
    Barragoon::warning(&game.view(None)).map(|warning| warning.to_string())
}
