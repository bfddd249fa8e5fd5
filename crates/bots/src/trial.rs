//! Another network or other margins for a bot, so that trying them needs no new build.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::margins::Margins;

/// What a bot is to use in place of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// The content of a network's file.
    pub network: Option<Arc<[u8]>>,
    /// Values by the names of the game's [margins](crate::HasBots::margins).
    pub margins: BTreeMap<&'static str, i32>,
}

impl Trial {
    /// The greatest value of a margin. The least is 0.
    pub const MOST: i32 = Margins::MOST;

    pub(crate) fn adjust(&self, mut margins: Margins) -> Margins {
        for (name, margin) in margins.named() {
            *margin = self.margins.get(name).map_or(*margin, |&value| value.clamp(0, Self::MOST));
        }
        margins
    }
}

/// A file that is not a network of the game in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a network for this game")]
pub struct NotANetwork;
