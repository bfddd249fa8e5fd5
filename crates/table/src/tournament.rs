//! A table as a board of a tournament: nobody calls it off, and whoever does not come forfeits.

use std::time::Duration;

use parlour_catalog::places_by;
use parlour_core::{Seat, Seats, message};

use crate::clock::Control;
use crate::entry::{Cause, End, Fact};
use crate::refusal::{Ground, Refusal};
use crate::secret::TableId;
use crate::state::{State, Table};

/// Each seat's place from 1, in turn order. A seat that forfeited by not coming has none.
pub type Places = Vec<Option<usize>>;

impl Fact {
    /// This first fact of a table, for a board of `tournament` that will `wait` so long for each seat's first action.
    /// Under a day clock that action has its days.
    #[must_use]
    pub fn for_board(mut self, tournament: TableId, wait: Duration) -> Self {
        if let Self::Made(setup) = &mut self {
            setup.terms.tournament = Some(tournament);
            if !matches!(setup.terms.clock, Some(Control::Days { .. })) {
                setup.terms.grace_ms = wait.as_millis().try_into().ok();
            }
        }
        self
    }
}

impl Table {
    /// The tournament that it is a board of.
    pub fn tournament(&self) -> Option<TableId> {
        self.terms.tournament
    }

    pub(crate) fn require_no_tournament(&self) -> Result<(), Refusal> {
        Ground::Illegal.unless(self.terms.tournament.is_none(), message!("round-table-is-binding"))
    }

    /// The fact that ends a board's game because an organiser has settled it otherwise, unless it is over.
    pub fn call_off_board(&self) -> Option<Fact> {
        (self.state() != State::Over).then(|| Fact::Ended(End::without_result(Cause::Cancelled, None)))
    }

    /// What becomes of a board whose `seat` has not come. An opponent who has not come either wins nothing, unless the
    /// game is so slow that nobody comes before their turn.
    pub(crate) fn miss_board(&self, seat: Seat) -> Fact {
        let is_slow = matches!(self.terms.clock, Some(Control::Days { .. }));
        let is_there = |other| other != seat && (is_slow || self.tenure(other).has_come || self.has_begun(other));
        if self.occupants.len() > 2 || self.seats().any(is_there) {
            self.forfeit(seat, Cause::Absence)
        } else {
            Fact::Ended(End::without_result(Cause::NoShow, Some(seat)))
        }
    }

    /// The end of a board whose play could change nobody's place: only stand-ins are left, or all others have resigned.
    /// Whoever stayed longest wins.
    pub(crate) fn desertion(&self) -> Option<End> {
        self.terms.tournament?;
        let is_alone = self.people().len() == 1 && self.people().iter().all(|seat| self.has_begun(seat));
        if self.has_people() && !is_alone {
            return None;
        }
        let came = self.seats().filter(|&seat| !self.has_forfeited(seat));
        Some(match came.max_by_key(|&seat| self.tenure(seat).left.unwrap_or(u64::MAX)) {
            Some(winner) => End { cause: Cause::Desertion, leaders: Seats::NONE.with(winner), by: None },
            None => End::without_result(Cause::NoShow, self.play.to_act()),
        })
    }

    /// Whether `seat` has lost its game by never making a first action.
    fn has_forfeited(&self, seat: Seat) -> bool {
        let is_given_up = match self.end {
            Some(End { cause: Cause::NoShow, .. }) => true,
            Some(End { cause: Cause::Absence, leaders, .. }) => !leaders.contains(seat),
            _ => self.is_kept(seat),
        };
        is_given_up && !self.has_begun(seat)
    }

    /// What a tournament makes of this game, if it has ended in a way that tells.
    pub fn board_places(&self) -> Option<Places> {
        let tells = self.play.outcome().is_some() || self.end.is_some_and(|end| end.cause == Cause::NoShow);
        let keys: Vec<_> =
            self.seats().map(|seat| self.has_forfeited(seat)).zip(self.earned_places().filter(|_| tells)?).collect();
        Some(keys.iter().zip(places_by(&keys)).map(|(&(is_absent, _), place)| (!is_absent).then_some(place)).collect())
    }
}
