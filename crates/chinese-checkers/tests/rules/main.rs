//! The rules of Chinese Checkers, tested through the crate's public face.

mod cases;
mod ending;
mod laws;
mod moves;
mod notation;
mod showing;

use parlour_chinese_checkers::{ChineseCheckers, Hole, Refusal};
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

/// Why `text` cannot be read or played.
fn refusal(game: &ChineseCheckers, text: &str) -> Refusal {
    game.parse_action(text).and_then(|action| game.check(action)).unwrap_err()
}

fn hole(name: &str) -> Hole {
    Hole::named(name).unwrap()
}

const RED_AT_HOME: &str = "red=a1,b1,b2,c1,c2,c3,d1,d2,d3,d4";
const BLUE_AT_HOME: &str = "blue=n1,n2,n3,n4,o1,o2,o3,p1,p2,q1";
/// Red finishes with m5-n1, and blue with e5-d1.
const BOTH_NEARLY_HOME: &str = "red=m5,n2,n3,n4,o1,o2,o3,p1,p2,q1 blue=a1,b1,b2,c1,c2,c3,d2,d3,d4,e5 turn=red";
