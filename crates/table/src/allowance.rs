//! The limits of a log. Past one, only what ends the game or moves it on is still written.

use parlour_core::{Seat, message};

use crate::entry::{Fact, SeatNo};
use crate::policy::{LogLimits, Policy};
use crate::refusal::{Ground, Refusal};
use crate::state::Table;

/// Whose allowance an entry uses: a seat's, or with none the host's.
pub type Author = Option<Seat>;

/// How many entries of each limited kind a log has.
#[derive(Default)]
pub(crate) struct Tally {
    actions: u32,
    presence: u32,
    /// Seats taken with no invite, which are nobody's to answer for.
    walk_ins: u32,
    other: [u32; Seat::MAX + 1],
}

impl Tally {
    pub fn count(&mut self, fact: &Fact) {
        match (fact, fact.author()) {
            (Fact::Acted(_), _) => self.actions += 1,
            (Fact::Present { .. }, _) => self.presence += 1,
            (Fact::Joined { invite: None, .. }, _) => self.walk_ins += 1,
            (_, Some(author)) => self.other[account(author)] += 1,
            _ => {}
        }
    }

    pub fn has_room_for_actions(&self, limits: LogLimits) -> bool {
        self.actions < limits.actions
    }

    /// Spectators get only the first half, so that they cannot crowd out what is known of the seats.
    pub fn has_room_for_presence(&self, limits: LogLimits, of_seats: bool) -> bool {
        self.presence < if of_seats { limits.presence } else { limits.presence / 2 }
    }
}

fn account(author: Author) -> usize {
    author.map_or(Seat::MAX, Seat::index)
}

impl Fact {
    /// Whose allowance it uses, if it is of a kind that can be repeated at will. Each other kind ends something, or
    /// answers one of these.
    pub fn author(&self) -> Option<Author> {
        match *self {
            Self::Said { seat, .. } => Some(seat.map(|SeatNo(seat)| seat)),
            Self::Renamed { seat, .. }
            | Self::TookBack { seat, .. }
            | Self::Linked { seat, .. }
            | Self::Moved { seat, .. } => Some(Some(seat.0)),
            Self::Offered(offer) => Some(Some(offer.by.0)),
            Self::Invited { .. } | Self::Joined { invite: Some(_), .. } => Some(None),
            _ => None,
        }
    }
}

impl Table {
    /// `fact`, unless its author has used up their part of the log.
    pub(crate) fn within_limits(&self, fact: Fact, policy: &Policy) -> Result<Fact, Refusal> {
        let most = policy.log.other;
        match fact.author() {
            Some(author) if self.tally.other[account(author)] >= most => {
                Err(Ground::Full.because(message!("table-allowance-spent", most)))
            }
            None if matches!(fact, Fact::Joined { .. }) && self.tally.walk_ins >= most => {
                Err(Ground::Full.because(message!("table-too-many-guests")))
            }
            _ => Ok(fact),
        }
    }
}
