//! A view drawn for a terminal.

use parlour_core::text::counted;
use parlour_core::{Cards, Diagram, Ink, message};

use crate::words::shown;
use crate::{Colour, Phase, Space, Table, View};

const SIDE: u8 = 11;
const KEY: &str = "Capitals are horsemen. After a space: the card needed to attack it, * green, + extra card.\n";

/// The letter and ink of a colour's checkers. Black is n, since b and k are taken by Blue and by kings.
const fn look(colour: Colour) -> (char, Ink) {
    [('r', Ink::Red), ('b', Ink::Blue), ('w', Ink::White), ('n', Ink::Black)][colour.index()]
}

pub(crate) fn draw(view: &View) -> Diagram {
    let (table, mut diagram) = (view.table(), Diagram::default());
    for rank in (1..=SIDE).rev() {
        diagram.push(Ink::Faint, format!("{rank:>2} "));
        let mut gap = 0;
        for file in 0..SIDE {
            gap += 4;
            if let Some(space) = Space::at(file, rank) {
                diagram.push(Ink::Plain, " ".repeat(gap - 3));
                gap = 3 - draw_space(table, space, &mut diagram);
            }
        }
        diagram.push(Ink::Plain, "\n");
    }
    let files: Vec<String> = ('a'..='k').map(String::from).collect();
    diagram.push(Ink::Faint, format!("    {}\n{KEY}\n", files.join("   ")));
    table.rules.colours().iter().for_each(|&colour| draw_seat(view, colour, &mut diagram));
    let (draw_pile, discards) = (counted(view.draw_pile_size(), "card"), spaced(table.discards));
    diagram.push(Ink::Plain, format!("Draw pile: {draw_pile}. Discards: {discards}\n"));
    if let Phase::Defend(duel) = table.phase {
        let card = message!("kings-duel-card", card = shown(view.face_down()));
        diagram.push(Ink::Yellow, format!("Duel: {} attacks {} with {card}, face down\n", duel.from, duel.to));
    }
    diagram
}

/// Returns how many columns it took, from one to three.
fn draw_space(table: &Table, space: Space, diagram: &mut Diagram) -> usize {
    let (letter, ink) = table.owner(space).map_or(('.', Ink::Faint), look);
    diagram.push(ink, if table.horsemen.contains(space) { letter.to_ascii_uppercase() } else { letter });
    let number = table.rules.number(space).inspect(|number| diagram.push(Ink::Faint, number.to_string()));
    let green = table.rules.greens().contains(space);
    if green {
        diagram.push(Ink::Green, if space == table.rules.bonus() { "+" } else { "*" });
    }
    1 + usize::from(number.is_some()) + usize::from(green)
}

fn draw_seat(view: &View, colour: Colour, diagram: &mut Diagram) {
    let ((letter, ink), table) = (look(colour), view.table());
    diagram.push(ink, format!("{letter} {:<6}", colour.title()));
    let hand =
        if view.viewer() == Some(colour) { spaced(view.hand()) } else { counted(view.hand_size(colour), "card") };
    let line = match table.knights(colour).len() {
        0 => "out\n".to_owned(),
        knights => format!("{}. Hand: {hand}. Pair pile: {}\n", counted(knights, "knight"), spaced(table.pile(colour))),
    };
    diagram.push(Ink::Plain, line);
}

fn spaced(cards: Cards) -> String {
    let names: Vec<String> = cards.iter().map(|card| card.to_string()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}
