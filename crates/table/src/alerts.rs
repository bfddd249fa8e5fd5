//! What people who are not looking at a table should be told of it.

use std::time::Duration;

use parlour_core::Seat;

use crate::clock::{Clock, Control};
use crate::secret::Digest;
use crate::state::{State, Table};
use crate::time::Uptime;

/// How long somebody who leaves on their turn has to be gone. A reload takes less.
const GONE: Duration = Duration::from_secs(10);
/// After this long without an action, an open page may be one that nobody looks at.
const FORGOTTEN: Duration = Duration::from_mins(10);
/// How long a guest's arrival is news.
const FRESH: Duration = Duration::from_secs(5);
/// A clock is nearly out with one part in this many left.
const LOW_TIME: u32 = 10;

/// What an alert is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlertKind {
    /// A guest has taken a seat.
    Arrival,
    /// The game waits for its holders.
    Turn,
    /// Their time is nearly out.
    Clock,
}

/// Something to tell, once. It holds nothing of the position.
pub struct Alert {
    /// What it is about.
    pub kind: AlertKind,
    /// Tells it from the table's other alerts of its kind.
    pub occasion: Uptime,
    /// When to tell it, unless the table has changed by then.
    pub due: Uptime,
    /// The holders to tell.
    pub to: Vec<Digest>,
    /// The guest who has arrived.
    pub name: Option<String>,
}

impl Table {
    /// The alerts that stand at `now`, due or not. Whoever plays only bots, or round one screen, gets none.
    pub fn alerts(&self, now: Uptime) -> Vec<Alert> {
        let mut alerts = Vec::from_iter(self.arrival_alert(now));
        let has_company = |&seat: &Seat| {
            self.seats().filter_map(|other| self.holder(other)).any(|key| !self.occupant(seat).browsers.has(key))
        };
        let Some(seat) = self.person_waited_for().filter(has_company) else { return alerts };
        let (since, is_present) = (self.waited_since, self.present().contains(seat));
        let to = || self.occupant(seat).browsers.iter().collect();
        let alert = |kind, due| Alert { kind, occasion: since, due, to: to(), name: None };
        let turn = match (is_present, self.unheard_since > since) {
            (true, _) => since.plus(FORGOTTEN),
            (false, true) => self.unheard_since.plus(GONE),
            (false, false) => since,
        };
        alerts.push(alert(AlertKind::Turn, turn));
        let is_slow = matches!(self.terms.clock, Some(Control::Days { .. }));
        let deadline = self.clock.as_ref().and_then(Clock::deadline).or(self.end_of_grace(seat).filter(|_| is_slow));
        if let Some((deadline, control)) = deadline.zip(self.terms.clock).filter(|_| is_slow || !is_present) {
            let due = Uptime(deadline.0 - crate::millis(control.start() / LOW_TIME));
            alerts.push(alert(AlertKind::Clock, due.max(turn)));
        }
        alerts
    }

    fn arrival_alert(&self, now: Uptime) -> Option<Alert> {
        let (guest, came) = self.arrival.filter(|&(_, came)| now.since(came) < FRESH && self.state() != State::Over)?;
        let host = self.terms.host_browser;
        let is_there = self.present().iter().chain([guest]).any(|seat| self.occupant(seat).browsers.has(host));
        let name = self.occupant(guest).name.clone();
        (!is_there).then(|| Alert { kind: AlertKind::Arrival, occasion: came, due: came, to: vec![host], name })
    }
}
