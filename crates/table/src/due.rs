//! What happens at a table with nobody asking.

use crate::ending::take_over;
use crate::entry::{Cause, End, Fact, SeatNo};
use crate::policy::Policy;
use crate::state::{State, Table};
use crate::time::Uptime;

impl Table {
    /// The fact that has to be applied at `now` before anything else is decided, if there is one.
    pub fn due(&self, now: Uptime, policy: &Policy) -> Option<Fact> {
        self.next_due(policy).filter(|&(time, _)| time <= now).map(|(_, fact)| fact)
    }

    /// When a fact will be [due](Table::due) or, while the table waits for guests, when it expires.
    pub fn deadline(&self, policy: &Policy) -> Option<Uptime> {
        match self.state() {
            State::Waiting => Some(self.updated.up.plus(policy.expiry)),
            _ => self.next_due(policy).map(|(time, _)| time),
        }
    }

    fn next_due(&self, policy: &Policy) -> Option<(Uptime, Fact)> {
        const AT_ONCE: Uptime = Uptime(0);

        let waited_for = self.waited_for()?;
        if !self.tally.has_room_for_actions(policy.log) {
            return Some((AT_ONCE, Fact::Ended(End::without_result(Cause::Limit, None))));
        }
        if let Some(seat) = self.seats().find(|&seat| self.has_come_back(seat)) {
            return Some((AT_ONCE, Fact::Returned { seat: SeatNo(seat) }));
        }
        if let Some(end) = self.desertion() {
            return Some((AT_ONCE, Fact::Ended(end)));
        }
        match self.end_of_grace(waited_for) {
            // The others are in the middle of a game that a stand-in began.
            Some(time) if self.has_acted(waited_for) => Some((time, take_over(waited_for, Cause::Absence, None))),
            Some(time) if self.terms.tournament.is_some() => Some((time, self.miss_board(waited_for))),
            Some(time) if self.has_rated_deal() => Some((time, self.forfeit(waited_for, Cause::Absence))),
            Some(time) => Some((time, Fact::Ended(End::without_result(Cause::NoShow, Some(waited_for))))),
            None => Some((self.clock.as_ref()?.deadline()?, self.forfeit(waited_for, Cause::Time))),
        }
    }
}
