//! Barragoon's opening book.

use std::sync::LazyLock;

use parlour_barragoon::{Action, Barragoon, Face, Move, Square};

use crate::{Book, Openings};

pub const OPENINGS: Openings<Barragoon> =
    Openings { hash: |game| game.board().key(), mirror, are_alike, shipped: || &BOOK };

static BOOK: LazyLock<Book<Barragoon>> = LazyLock::new(|| {
    Book::read(include_str!("book.txt")).unwrap_or_else(|error| panic!("barragoon/book.txt, {error}"))
});

/// East for west.
pub fn mirror(action: Action) -> Action {
    let across = |square: Square| Square::at(6 - square.file(), square.rank()).unwrap_or(square);
    match action {
        Action::Move(Move { from, to }) => Action::Move(Move { from: across(from), to: across(to) }),
        Action::Place(square, face) => Action::Place(across(square), mirrored_face(face)),
    }
}

/// A face is named for its headings. Two Ways would be `we`, which is `ew` again.
fn mirrored_face(face: Face) -> Face {
    let swap = |letter| match letter {
        'e' => 'w',
        'w' => 'e',
        other => other,
    };
    Face::named(&face.name().chars().map(swap).collect::<String>()).unwrap_or(face)
}

/// The faces of one square mostly do the same, and would crowd the other squares out.
fn are_alike(one: Action, other: Action) -> bool {
    matches!((one, other), (Action::Place(one, _), Action::Place(other, _)) if one == other)
}
