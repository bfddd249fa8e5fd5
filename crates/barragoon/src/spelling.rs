//! How actions are written and read.

use parlour_core::text::{excerpt, leading_place, tidy};

use crate::{Action, Face, Move, Position, Refusal, Square};

/// The square that `text` starts with, and the rest.
fn leading_square(text: &str) -> Option<Result<(Square, &str), Refusal>> {
    let (name, rest) = leading_place(text)?;
    Some(Square::named(name).map(|square| (square, rest)).ok_or_else(|| Refusal::NoSuchSquare(excerpt(name))))
}

impl Position {
    /// How `action` is written when it is played here.
    pub fn action_text(&self, action: Action) -> String {
        match action {
            Action::Move(Move { from, to }) if self.empty().contains(to) => format!("{from}-{to}"),
            Action::Move(Move { from, to }) => format!("{from}x{to}"),
            Action::Place(square, face) => format!("@{square}:{}", face.name()),
        }
    }

    /// Reads an action in any case, with or without its `-`, `x`, `@` and `:`. A move may name squares on its way.
    pub(crate) fn parse_action(&self, typed: &str) -> Result<Action, Refusal> {
        let text = tidy(typed).replace(char::is_whitespace, "");
        let unreadable = || Refusal::Unreadable(excerpt(typed.trim()));
        let (first, rest) = leading_square(text.strip_prefix('@').unwrap_or(&text)).ok_or_else(unreadable)??;
        let is_placement = text.starts_with('@') || rest.starts_with(':');
        if is_placement || self.is_placing() && Face::named(rest).is_some() {
            let name = rest.strip_prefix(':').unwrap_or(rest);
            return Ok(Action::Place(first, Face::named(name).ok_or_else(|| Refusal::NoSuchFace(excerpt(name)))?));
        }
        let (mut squares, mut rest, mut captures) = (vec![first], rest, false);
        while !rest.is_empty() && !captures {
            captures = rest.starts_with('x');
            let next = rest.strip_prefix('x').unwrap_or_else(|| rest.trim_start_matches(['-', '>', '→']));
            let square;
            (square, rest) = leading_square(next).ok_or_else(unreadable)??;
            squares.push(square);
        }
        let (&[from, ref by @ .., to], "") = (&squares[..], rest) else { return Err(unreadable()) };
        let step = Move { from, to };
        if !by.is_empty() {
            self.check_way(step, by)?;
        }
        // Whoever writes a capture where there is none has another board in mind.
        if captures && self.empty().contains(to) && self.check(Action::Move(step)).is_ok() {
            return Err(Refusal::NothingToCapture(step));
        }
        Ok(Action::Move(step))
    }
}
