//! What makes a game fit to be rated, and the places that it is rated by.

use std::cmp::Reverse;

use parlour_catalog::{Play, places_by};
use parlour_core::message;

use crate::entry::{Fact, SeatNo};
use crate::make::NewTable;
use crate::occupant::{Occupant, Player};
use crate::refusal::{Ground, Refusal};
use crate::secret::Digest;
use crate::state::Table;

impl NewTable {
    pub(crate) fn require_fit_for_rating(&self, play: &Play, occupants: &[Occupant]) -> Result<(), Refusal> {
        let is_standard =
            play.options().iter().all(|(option, value)| option.key == "players" || value == option.default);
        Ground::Illegal.unless(is_standard, message!("rated-standard-options"))?;
        let is_chosen = self.seed.is_some() || self.position.is_some() || self.record.is_some();
        Ground::Illegal.unless(!is_chosen, message!("rated-usual-start"))?;
        Ground::Illegal.unless(!self.hints, message!("rated-no-hints"))?;
        Ground::Illegal.unless(occupants.iter().all(|each| each.player.bot().is_none()), message!("rated-no-bots"))?;
        let here = occupants.iter().filter(|each| each.player == Player::Human).count();
        Ground::Illegal.unless(here <= 1, message!("rated-own-device"))
    }
}

impl Table {
    /// Whether it was made as rated.
    pub fn is_rated(&self) -> bool {
        self.terms.rated
    }

    /// Whether calling the game off would let a player keep only the deals that they like.
    pub(crate) fn has_rated_deal(&self) -> bool {
        self.terms.rated && self.play.game().info.cards
    }

    /// Refuses a change of seats after which a rated table would not have one player to each.
    pub(crate) fn require_fair_seating(&self, fact: &Fact) -> Result<(), Refusal> {
        let held = |key| self.seats_where(|occupant| occupant.browsers.has(key));
        match *fact {
            _ if !self.terms.rated => Ok(()),
            Fact::Joined { browser, .. } => {
                Ground::Illegal.unless(held(browser).is_empty(), message!("rated-own-device"))
            }
            Fact::Moved { seat: SeatNo(seat), browser, .. } => {
                Ground::Illegal.unless(held(browser).contains(seat), message!("rated-no-links"))
            }
            _ => Ok(()),
        }
    }

    /// Each player's key and place, once a rated game has a result. A tournament rates its own.
    pub fn rated_places(&self) -> Option<Vec<(Digest, usize)>> {
        self.play.outcome().filter(|_| self.terms.rated && self.terms.tournament.is_none())?;
        self.seats().zip(self.earned_places()?).map(|(seat, place)| Some((self.holder(seat)?, place))).collect()
    }

    /// Each seat's place at the end. Whoever needed a stand-in comes after those who did not, and the first to need one
    /// is last.
    pub(crate) fn earned_places(&self) -> Option<Vec<usize>> {
        let key = |(seat, place)| self.tenure(seat).left.map_or((None, place), |event| (Some(Reverse(event)), 0));
        Some(places_by(&self.seats().zip(self.play.places()?).map(key).collect::<Vec<_>>()))
    }
}
