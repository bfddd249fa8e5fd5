//! The four sides of the table.

use std::fmt;

use parlour_core::text::capital;
use parlour_core::{Argument, ToArgument};
use serde::Serialize;
use ts_rs::TS;

use crate::{Space, Spaces};

/// A seat by its colour. The colours are in turn order, whichever of them play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Starts from f1.
    Red,
    /// Starts from a6.
    Blue,
    /// Starts from f11.
    White,
    /// Starts from k6.
    Black,
}

impl Colour {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::White, Self::Black];

    /// Its place in [`Colour::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its name in actions and positions.
    pub const fn name(self) -> &'static str {
        ["red", "blue", "white", "black"][self.index()]
    }

    /// Its name in a diagram.
    pub fn title(self) -> String {
        capital(self.name())
    }

    /// The king's space that it starts on.
    #[inline]
    pub const fn home(self) -> Space {
        [Space(19), Space(0), Space(29), Space(48)][self.index()]
    }

    /// The `rows` rows of its arm next to its king's space; the whole arm has three.
    pub(crate) fn arm(self, rows: u8) -> Spaces {
        let home = self.home();
        Spaces::ALL
            .iter()
            .filter(|&space| space != home && home.offsets(space).iter().all(|&gap| gap <= rows))
            .collect()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl ToArgument for Colour {
    fn to_argument(&self) -> Argument {
        Argument::name(self.name())
    }
}
