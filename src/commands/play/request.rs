//! What a person types.

use std::path::Path;

use parlour_core::text::tidy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request<'a> {
    Nothing,
    Action(&'a str),
    Help,
    Board,
    Moves,
    Hint,
    Undo,
    Save(Option<&'a Path>),
    Seat(&'a str),
    Resign,
    Quit,
}

/// The words that are no actions.
pub const WORDS: [&str; 9] = ["help", "board", "moves", "hint", "undo", "save", "seat", "resign", "quit"];

pub const HELP: &str = "  moves        list your legal actions
  hint         ask the strongest bot
  undo         take back the last action that a person played
  board        draw the board again
  save [FILE]  save the game; `parlour play --record FILE` resumes it
  resign       give up
  quit         leave";

pub const SEAT_HELP: &str = "  seat SEAT    pass the screen to another person, to see their hand or play a joker";

impl<'a> Request<'a> {
    pub fn of(line: &'a str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (tidy(word).as_str(), rest.trim()) {
            ("", "") => Self::Nothing,
            ("help" | "?", _) => Self::Help,
            ("board", "") => Self::Board,
            ("moves", "") => Self::Moves,
            ("hint", "") => Self::Hint,
            ("undo", "") => Self::Undo,
            ("save", "") => Self::Save(None),
            ("save", file) => Self::Save(Some(Path::new(file.trim_matches(['"', '\''])))),
            ("seat", seat) => Self::Seat(seat),
            ("resign", "") => Self::Resign,
            ("quit" | "exit" | "q", "") => Self::Quit,
            _ => Self::Action(line),
        }
    }
}
