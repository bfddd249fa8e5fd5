//! The game's options, as people choose them and as the rules read them.

use parlour_core::options::{Choice, OptionInfo, Values};
use parlour_core::words::english_text;
use parlour_core::{GameInfo, Options, Seat};

use crate::Corner;

pub(crate) const INFO: GameInfo = GameInfo {
    name: "chinese-checkers",
    title: english_text("chinese-checkers-title"),
    summary: english_text("chinese-checkers-summary"),
    notation: english_text("chinese-checkers-notation"),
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
        label: english_text("chinese-checkers-option-players"),
        description: english_text("chinese-checkers-option-players-description"),
        default: "2",
        values: Values::Choice {
            values: &[
                Choice { value: "2", label: english_text("chinese-checkers-option-players-2") },
                Choice { value: "3", label: english_text("chinese-checkers-option-players-3") },
                Choice { value: "4", label: english_text("chinese-checkers-option-players-4") },
                Choice { value: "6", label: english_text("chinese-checkers-option-players-6") },
            ],
        },
    },
    OptionInfo {
        key: "target-lock",
        label: english_text("chinese-checkers-option-target-lock"),
        description: english_text("chinese-checkers-option-target-lock-description"),
        default: "on",
        values: Values::Choice {
            values: &[
                Choice { value: "on", label: english_text("chinese-checkers-option-target-lock-on") },
                Choice { value: "off", label: english_text("chinese-checkers-option-target-lock-off") },
            ],
        },
    },
    OptionInfo {
        key: "finish",
        label: english_text("chinese-checkers-option-finish"),
        description: english_text("chinese-checkers-option-finish-description"),
        default: "round",
        values: Values::Choice {
            values: &[
                Choice { value: "round", label: english_text("chinese-checkers-option-finish-round") },
                Choice { value: "first", label: english_text("chinese-checkers-option-finish-first") },
            ],
        },
    },
    OptionInfo {
        key: "corners",
        label: english_text("chinese-checkers-option-corners"),
        description: english_text("chinese-checkers-option-corners-description"),
        default: "open",
        values: Values::Choice {
            values: &[
                Choice { value: "open", label: english_text("chinese-checkers-option-corners-open") },
                Choice { value: "closed", label: english_text("chinese-checkers-option-corners-closed") },
            ],
        },
    },
    OptionInfo {
        key: "jumps",
        label: english_text("chinese-checkers-option-jumps"),
        description: english_text("chinese-checkers-option-jumps-description"),
        default: "short",
        values: Values::Choice {
            values: &[
                Choice { value: "short", label: english_text("chinese-checkers-option-jumps-short") },
                Choice { value: "long", label: english_text("chinese-checkers-option-jumps-long") },
            ],
        },
    },
    OptionInfo {
        key: "max-rounds",
        label: english_text("chinese-checkers-option-max-rounds"),
        description: english_text("chinese-checkers-option-max-rounds-description"),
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
