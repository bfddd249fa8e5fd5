//! A game clock: a pure value that is told the time.

use std::time::Duration;

use parlour_core::{Seat, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::refusal::{Ground, Refusal};
use crate::time::{DAY, Uptime};

/// The least that somebody has on the clock on taking their seat back, unless the game began with less.
const COMEBACK: Duration = Duration::from_secs(30);

/// How much time the seats have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, TS)]
#[serde(untagged, deny_unknown_fields, expecting = "a clock is {\"base\": 300, \"increment\": 5} or {\"days\": 3}")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Control {
    /// Seconds for the game, and seconds added after each turn.
    Increment {
        base: u32,
        #[serde(default)]
        increment: u32,
    },
    /// Days for each action.
    Days { days: u32 },
}

impl Control {
    /// Refuses a clock past the limits.
    pub fn check(self) -> Result<(), Refusal> {
        match self {
            Self::Increment { base, increment } => Ground::Illegal
                .unless((1..=DAY.as_secs()).contains(&base.into()) && increment <= 3600, message!("table-bad-clock")),
            Self::Days { days } => Ground::Illegal.unless((1..=30).contains(&days), message!("table-bad-days")),
        }
    }

    /// As a record's `TimeControl` tag has it.
    pub fn tag(self) -> String {
        match self {
            Self::Increment { base, increment } => format!("{base}+{increment}"),
            Self::Days { .. } => format!("1/{}", self.start().as_secs()),
        }
    }

    /// What is added after each turn.
    pub fn increment(self) -> Duration {
        match self {
            Self::Increment { increment, .. } => Duration::from_secs(increment.into()),
            Self::Days { .. } => Duration::ZERO,
        }
    }

    /// What each seat starts with.
    pub fn start(self) -> Duration {
        match self {
            Self::Increment { base, .. } => Duration::from_secs(base.into()),
            Self::Days { days } => DAY * days,
        }
    }
}

/// Each seat's time in milliseconds. One is kept for every action, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Faces([u32; Seat::MAX]);

impl Faces {
    fn get(self, seat: Seat) -> Duration {
        Duration::from_millis(self.0[seat.index()].into())
    }

    fn set(&mut self, seat: Seat, time: Duration) {
        self.0[seat.index()] = time.as_millis().try_into().unwrap_or(u32::MAX);
    }
}

#[derive(Clone, Debug)]
pub struct Clock {
    control: Control,
    faces: Faces,
    running: Option<Seat>,
    since: Uptime,
    /// The faces before the first action and after each, for takebacks and records.
    history: Vec<Faces>,
}

impl Clock {
    /// A stopped clock for a game that has had `actions` before it.
    pub fn new(control: Control, actions: usize) -> Self {
        let faces = Faces([control.start().as_millis() as u32; Seat::MAX]);
        Self { control, faces, running: None, since: Uptime(i64::MIN), history: vec![faces; actions + 1] }
    }

    pub fn control(&self) -> Control {
        self.control
    }

    pub fn running(&self) -> Option<Seat> {
        self.running
    }

    pub fn remaining(&self, seat: Seat, now: Uptime) -> Duration {
        let spent = if self.running == Some(seat) { now.since(self.since) } else { Duration::ZERO };
        self.faces.get(seat).saturating_sub(spent)
    }

    /// What `seat` had left after the action at `index`.
    pub fn after(&self, index: usize, seat: Seat) -> Duration {
        self.history[index + 1].get(seat)
    }

    /// When the running seat's time is up.
    pub fn deadline(&self) -> Option<Uptime> {
        self.running.map(|seat| self.since.plus(self.faces.get(seat)))
    }

    /// Charges the running seat up to `now`, and `seat` from then on.
    pub fn run(&mut self, seat: Option<Seat>, now: Uptime) {
        if let Some(running) = self.running {
            self.faces.set(running, self.remaining(running, now));
        }
        // Uptime steps back a little when a gap is found, and time that was charged must not be charged again.
        (self.running, self.since) = (seat, self.since.max(now));
    }

    /// Charges a bot for its thinking: its clock never runs, so that waiting for a thread costs it nothing.
    pub fn charge(&mut self, seat: Seat, spent: Duration) {
        self.faces.set(seat, self.faces.get(seat).saturating_sub(spent));
    }

    /// Leaves `seat`, whose clock is stopped, time enough to act in.
    pub fn welcome_back(&mut self, seat: Seat) {
        let least = match self.control {
            Control::Increment { .. } => COMEBACK.min(self.control.start()),
            Control::Days { .. } => self.control.start(),
        };
        self.faces.set(seat, self.faces.get(seat).max(least));
    }

    /// Stops for an action: who `decided` it unless it was a joker, and whose turn it `ended`.
    pub fn press(&mut self, decided: Option<Seat>, ended: Option<Seat>, now: Uptime) {
        self.run(None, now);
        match (self.control, decided, ended) {
            (Control::Days { .. }, Some(seat), _) => self.faces.set(seat, self.control.start()),
            (Control::Increment { .. }, _, Some(seat)) => {
                self.faces.set(seat, self.faces.get(seat) + self.control.increment());
            }
            _ => {}
        }
        self.history.push(self.faces);
    }

    /// Stops, with the times that there were after the first `length` actions.
    pub fn take_back(&mut self, length: usize) {
        self.history.truncate(length + 1);
        (self.faces, self.running) = (self.history[length], None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: Seat = Seat::new(0);
    const BROWN: Seat = Seat::new(1);

    fn seconds(clock: &Clock, now: i64) -> [u64; 2] {
        [WHITE, BROWN].map(|seat| clock.remaining(seat, Uptime(now * 1000)).as_secs())
    }

    fn act(clock: &mut Clock, seat: Seat, ended: Option<Seat>, from: i64, to: i64) {
        clock.run(Some(seat), Uptime(from * 1000));
        clock.press(Some(seat), ended, Uptime(to * 1000));
    }

    #[test]
    fn each_seat_pays_for_its_own_decisions_and_the_increment_comes_once_a_turn() {
        let mut clock = Clock::new(Control::Increment { base: 60, increment: 5 }, 0);
        act(&mut clock, WHITE, None, 0, 10);
        act(&mut clock, BROWN, None, 10, 13);
        act(&mut clock, WHITE, Some(WHITE), 13, 15);
        assert_eq!(seconds(&clock, 99), [53, 57]);
        clock.take_back(1);
        assert_eq!(seconds(&clock, 99), [50, 60]);
    }

    #[test]
    fn days_start_again_with_each_action_but_not_with_a_joker() {
        let mut clock = Clock::new(Control::Days { days: 1 }, 0);
        clock.run(Some(WHITE), Uptime(0));
        clock.press(None, None, Uptime(400_000));
        assert_eq!(seconds(&clock, 400), [86_000, 86_400]);
        act(&mut clock, WHITE, Some(WHITE), 400, 500);
        assert_eq!(seconds(&clock, 500), [86_400, 86_400]);
    }

    #[test]
    fn time_is_never_charged_twice() {
        let mut clock = Clock::new(Control::Increment { base: 60, increment: 0 }, 0);
        for now in [0, 10_000, 8000] {
            clock.run(Some(WHITE), Uptime(now));
        }
        assert_eq!(seconds(&clock, 10), [50, 60]);
        assert_eq!(clock.deadline(), Some(Uptime(60_000)));
    }
}
