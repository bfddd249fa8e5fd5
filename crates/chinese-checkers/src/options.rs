//! The game's options, as people choose them and as the rules read them.

use parlour_core::options::{Choice, OptionInfo, Values};
use parlour_core::{GameInfo, Options, Seat};

use crate::Corner;

const fn choice(value: &'static str, label: &'static str) -> Choice {
    Choice { value, label }
}

pub(crate) const INFO: GameInfo = GameInfo {
    name: "chinese-checkers",
    title: "Chinese Checkers",
    summary: "Race your ten marbles across the star, building ladders of jumps for yourself and spoiling the others'.",
    notation: "Rows are a (bottom) to q (top), and the holes of a row count from 1 at the left.\n\
               Type a move as its two ends, c1-e5, or spell out a chain of jumps, a1-c1-e7.\n\
               Type pass if you have no move.",
    cards: false,
    options: OPTIONS,
    seats: |options| match options.get("players") {
        "2" => &["red", "blue"],
        "3" => &["red", "green", "purple"],
        "4" => &["red", "yellow", "blue", "purple"],
        _ => &["red", "yellow", "green", "blue", "purple", "orange"],
    },
    check: |_| Ok(()),
};

const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        key: "players",
        label: "Players",
        description: "How many play. Each has ten marbles and heads for the opposite corner.",
        default: "2",
        values: Values::Choice {
            values: &[choice("2", "Two"), choice("3", "Three"), choice("4", "Four"), choice("6", "Six")],
        },
    },
    OptionInfo {
        key: "target-lock",
        label: "Leaving the target",
        description: "Whether a marble that has reached its target corner may leave it again, even during a chain.",
        default: "on",
        values: Values::Choice {
            values: &[choice("on", "A marble stays in its target"), choice("off", "A marble may leave its target")],
        },
    },
    OptionInfo {
        key: "finish",
        label: "When somebody finishes",
        description: "Playing the round out gives everybody the same number of moves, so the game can be drawn.",
        default: "round",
        values: Values::Choice {
            values: &[choice("round", "The round is played out"), choice("first", "The game ends at once")],
        },
    },
    OptionInfo {
        key: "corners",
        label: "Other corners",
        description: "Whether a marble may land in a corner that is neither its home nor its target.",
        default: "open",
        values: Values::Choice {
            values: &[choice("open", "Marbles may land in any corner"), choice("closed", "Only in home and target")],
        },
    },
    OptionInfo {
        key: "jumps",
        label: "Jumps",
        description: "A long jump passes over one marble any distance away and lands as far behind it, \
                      if all other holes on the line are empty.",
        default: "short",
        values: Values::Choice {
            values: &[choice("short", "Over a neighbour only"), choice("long", "Over a distant marble too")],
        },
    },
    OptionInfo {
        key: "max-rounds",
        label: "Round limit",
        description: "If nobody has finished after this many rounds, the player with the least distance to go wins.",
        default: "150",
        values: Values::Number { min: 1, max: 1000 },
    },
];

/// The options in the form that the rules read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is an option of its own")]
pub(crate) struct Rules {
    /// Each seat's home; only the first `seats` count.
    pub(crate) homes: [Corner; 6],
    /// The seat that heads for each corner.
    pub(crate) bound_for: [Option<Seat>; 6],
    pub(crate) seats: u8,
    pub(crate) target_lock: bool,
    pub(crate) first_wins: bool,
    pub(crate) closed_corners: bool,
    pub(crate) long_jumps: bool,
    pub(crate) max_rounds: u16,
}

impl Rules {
    pub(crate) fn new(options: &Options) -> Self {
        let (mut homes, mut bound_for) = (Corner::ALL, [None; 6]);
        for home in Corner::ALL {
            if let Some(seat) = options.seat(home.name()) {
                homes[seat.index()] = home;
                bound_for[home.opposite() as usize] = Some(seat);
            }
        }
        Self {
            homes,
            bound_for,
            seats: options.seats().len() as u8,
            target_lock: options.get("target-lock") == "on",
            first_wins: options.get("finish") == "first",
            closed_corners: options.get("corners") == "closed",
            long_jumps: options.get("jumps") == "long",
            max_rounds: options.number("max-rounds") as u16,
        }
    }
}
