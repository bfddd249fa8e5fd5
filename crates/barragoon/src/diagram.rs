//! The board drawn for a terminal.

use parlour_core::{Diagram, Ink};

use crate::square::{FILES, RANKS};
use crate::{Barragoon, Face, Position, Side, Square, Tile};

/// Tiles are `W3` and `B3`; a barragoon is its face's name in brackets, as it is typed.
pub(crate) fn draw(game: &Barragoon) -> Diagram {
    let position = game.board();
    let mut diagram = Diagram::default();
    for rank in (0..RANKS).rev() {
        diagram.push(Ink::Faint, format!("{} ", rank + 1));
        for square in (0..FILES).filter_map(|file| Square::at(file, rank)) {
            let (ink, text) = cell(position, square);
            let text = format!("{text:^5}");
            diagram.push(ink, if square.file() + 1 == FILES { format!("{}\n", text.trim_end()) } else { text });
        }
    }
    diagram.push(Ink::Faint, "    a    b    c    d    e    f    g\n");
    diagram.push(Ink::Plain, format!("Reserve: {}", position.reserve()));
    for side in Side::BOTH {
        let lost: Vec<String> = game.lost(side).iter().map(|dots| dots.full().to_string()).collect();
        if !lost.is_empty() {
            diagram.push(Ink::Plain, format!("   {side} has lost: {}", lost.join(" ")));
        }
    }
    diagram.push(Ink::Plain, "\n");
    diagram
}

fn cell(position: &Position, square: Square) -> (Ink, String) {
    match (position.tile(square), position.face(square)) {
        (Some(Tile { side: Side::White, dots }), _) => (Ink::White, format!("W{}", dots.full())),
        (Some(Tile { side: Side::Brown, dots }), _) => (Ink::Brown, format!("B{}", dots.full())),
        (None, Some(Face::NO_ENTRY)) => (Ink::Red, "[x]".to_owned()),
        (None, Some(face)) => (Ink::Blue, format!("[{}]", face.name())),
        (None, None) => (Ink::Faint, ".".to_owned()),
    }
}
