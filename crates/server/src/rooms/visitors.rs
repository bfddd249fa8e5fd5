//! Who is looking at a table through this process.

use std::time::{Duration, Instant};

use parlour_core::{Seat, Seats};
use parlour_table::Attendance;

use crate::limiter::Client;

pub struct Visitors {
    /// For each seat, its open sockets and the requests that wait for news.
    lines: [u32; Seat::MAX],
    /// Until when each seat counts as present for having asked.
    polled: [Option<Instant>; Seat::MAX],
    spectators: u32,
    /// When the table was last asked for.
    pub seen: Option<Instant>,
    /// In whose turn on the pool the table's bots think.
    pub patron: Client,
}

impl Visitors {
    pub fn new(patron: Client) -> Self {
        Self { lines: [0; Seat::MAX], polled: [None; Seat::MAX], spectators: 0, seen: None, patron }
    }

    /// Counts `change` more lines that hold `seats`, which for a spectator are none.
    pub fn count(&mut self, seats: Seats, change: i32) {
        let add = |count: &mut u32| *count = count.saturating_add_signed(change);
        seats.iter().for_each(|seat| add(&mut self.lines[seat.index()]));
        if seats.is_empty() {
            add(&mut self.spectators);
        }
    }

    /// Counts `seats` as present `until` then, or with none no longer for having asked.
    pub fn poll(&mut self, seats: Seats, until: Option<Instant>) {
        seats.iter().for_each(|seat| self.polled[seat.index()] = until);
    }

    pub fn attendance(&self, now: Instant) -> Attendance {
        let is_there = |seat: &Seat| self.lines[seat.index()] > 0 || self.polled[seat.index()] > Some(now);
        Attendance { seats: Seat::all(Seat::MAX).filter(is_there).collect(), spectators: self.spectators }
    }

    /// How soon somebody who polls will have been silent for too long.
    pub fn next_silence(&self, now: Instant) -> Option<Duration> {
        self.polled.iter().flatten().filter(|&&until| until > now).map(|&until| until - now).min()
    }
}
