//! The board drawn for a terminal.

use parlour_core::text::capital;
use parlour_core::{Diagram, Ink};

use crate::{ChineseCheckers, Corner, Hole};

/// The columns that one hole takes.
const PITCH: usize = 4;

fn ink(corner: Corner) -> Ink {
    [Ink::Red, Ink::Yellow, Ink::Green, Ink::Blue, Ink::Purple, Ink::Orange][corner as usize]
}

fn initial(corner: Corner) -> String {
    capital(&corner.name()[..1])
}

impl ChineseCheckers {
    /// Every hole shows its number, since counting along a row of thirteen is no pleasure.
    pub(crate) fn draw(&self) -> Diagram {
        let mut diagram = Diagram::default();
        for row in ('a'..='q').rev() {
            let indent = (13 - Hole::in_row(row).count()) * PITCH / 2;
            diagram.push(Ink::Plain, format!("{row} {:indent$}", ""));
            for (number, hole) in (1..).zip(Hole::in_row(row)) {
                let (ink, text) = match self.owner(hole).map(|seat| self.home(seat)) {
                    Some(home) => (ink(home), format!("{}{number}", initial(home))),
                    None => (Ink::Faint, format!(".{number}")),
                };
                let width = if Hole::in_row(row).last() == Some(hole) { 0 } else { PITCH };
                diagram.push(ink, format!("{text:width$}"));
            }
            diagram.push(Ink::Plain, "\n");
        }
        self.draw_legend(&mut diagram);
        diagram
    }

    fn draw_legend(&self, diagram: &mut Diagram) {
        diagram.push(Ink::Plain, "\n");
        for seat in self.seats() {
            let home = self.home(seat);
            let heading = ["top", "upper right", "lower right", "bottom", "lower left", "upper left"][home as usize];
            diagram.push(ink(home), format!("{} {}", initial(home), home.name()));
            diagram.push(Ink::Plain, format!(" heads for the {heading}: {} to go\n", self.distance(seat)));
        }
    }
}
