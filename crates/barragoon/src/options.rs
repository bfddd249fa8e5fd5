//! The game's options, as people choose them and as the rules read them.

use parlour_core::options::{Choice, OptionInfo, Values};
use parlour_core::words::english_text;
use parlour_core::{GameInfo, Options};

use crate::{Side, zobrist};

pub(crate) const INFO: GameInfo = GameInfo {
    name: "barragoon",
    title: english_text("barragoon-title"),
    summary: english_text("barragoon-summary"),
    notation: english_text("barragoon-notation"),
    cards: false,
    options: &[
        OptionInfo {
            key: "setup",
            label: english_text("barragoon-option-setup"),
            description: english_text("barragoon-option-setup-description"),
            default: "closed",
            values: Values::Choice {
                values: &[
                    Choice { value: "closed", label: english_text("barragoon-option-setup-closed") },
                    Choice { value: "open", label: english_text("barragoon-option-setup-open") },
                ],
            },
        },
        OptionInfo {
            key: "express-white",
            label: english_text("barragoon-option-express-white"),
            description: english_text("barragoon-option-express-white-description"),
            default: "0",
            values: Values::Choice {
                values: &[
                    Choice { value: "0", label: english_text("barragoon-option-express-white-0") },
                    Choice { value: "1", label: english_text("barragoon-option-express-white-1") },
                    Choice { value: "2", label: english_text("barragoon-option-express-white-2") },
                ],
            },
        },
        OptionInfo {
            key: "express-brown",
            label: english_text("barragoon-option-express-brown"),
            description: english_text("barragoon-option-express-brown-description"),
            default: "0",
            values: Values::Choice {
                values: &[
                    Choice { value: "0", label: english_text("barragoon-option-express-brown-0") },
                    Choice { value: "1", label: english_text("barragoon-option-express-brown-1") },
                    Choice { value: "2", label: english_text("barragoon-option-express-brown-2") },
                ],
            },
        },
        OptionInfo {
            key: "quiet-turns",
            label: english_text("barragoon-option-quiet-turns"),
            description: english_text("barragoon-option-quiet-turns-description"),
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
