//! The game's options, as people choose them and as the rules read them.

use parlour_core::options::{Choice, OptionInfo, Values};
use parlour_core::{GameInfo, Options};

use crate::{Side, zobrist};

const EXPRESS: Values = Values::Choice {
    values: &[
        Choice { value: "0", label: "Off: loses when no tile can move" },
        Choice { value: "1", label: "Loses when only one tile can move" },
        Choice { value: "2", label: "Loses when only two tiles can move" },
    ],
};

pub(crate) const INFO: GameInfo = GameInfo {
    name: "barragoon",
    title: "Barragoon",
    summary: "Capture the other side's tiles or wall them in, on a board whose barriers change with every capture.",
    notation: "d2-d5 moves a tile, and d5xe5 captures with it.\n\
        @c4:ne places a barragoon. Its face is x (No Entry); n, e, s or w (One Way); ns or ew (Two Ways);\n\
        ne, es, sw or wn (Right Turn); nw, ws, se or en (Left Turn); or all (All Turns).\n\
        n heads towards rank 9 and e towards file g; a turn is arrived at on its first letter and left on its second.",
    cards: false,
    options: &[
        OptionInfo {
            key: "setup",
            label: "Set-up",
            description: "What the eight barragoons show at the start. Open ones let the tiles meet sooner.",
            default: "closed",
            values: Values::Choice {
                values: &[
                    Choice { value: "closed", label: "Closed: they show No Entry" },
                    Choice { value: "open", label: "Open: they show All Turns" },
                ],
            },
        },
        OptionInfo {
            key: "express-white",
            label: "Express rule for White",
            description: "White loses sooner. Set it for both sides for a shorter game, or for one as a handicap.",
            default: "0",
            values: EXPRESS,
        },
        OptionInfo {
            key: "express-brown",
            label: "Express rule for Brown",
            description: "Brown loses sooner. Set it for both sides for a shorter game, or for one as a handicap.",
            default: "0",
            values: EXPRESS,
        },
        OptionInfo {
            key: "quiet-turns",
            label: "Moves without a capture",
            description: "The game is drawn after this many moves in a row, both sides' counted, \
                that capture no tile. 0 means no limit.",
            default: "100",
            values: Values::Number { min: 0, max: 1000 },
        },
    ],
    seats: |_| &Side::NAMES,
    check: |_| Ok(()),
};

/// The options that bear on a game once it has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) express: [u8; 2],
    /// 0 for no limit.
    pub(crate) quiet_limit: u16,
}

impl Rules {
    pub(crate) fn new(options: &Options) -> Self {
        let express = ["express-white", "express-brown"].map(|key| options.number(key) as u8);
        Self { express, quiet_limit: options.number("quiet-turns") as u16 }
    }

    pub(crate) fn key(self) -> u64 {
        let [white, brown] = self.express.map(u64::from);
        zobrist::scatter(1 << 40 | white << 32 | brown << 24 | u64::from(self.quiet_limit))
    }
}
