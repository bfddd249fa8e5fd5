//! Who is looking at a table through this process.

use std::time::Instant;

use parlour_core::{Seat, Seats};

use crate::limiter::Client;
use crate::table::Attendance;

pub struct Visitors {
    sockets: [u32; Seat::MAX],
    spectators: u32,
    /// When the table was last asked for.
    pub seen: Option<Instant>,
    /// In whose turn on the pool the table's bots think.
    pub patron: Client,
}

impl Visitors {
    pub fn new(patron: Client) -> Self {
        Self { sockets: [0; Seat::MAX], spectators: 0, seen: None, patron }
    }

    /// Counts `change` more sockets that hold `seats`, which for a spectator are none.
    pub fn count(&mut self, seats: Seats, change: i32) {
        let add = |count: &mut u32| *count = count.saturating_add_signed(change);
        seats.iter().for_each(|seat| add(&mut self.sockets[seat.index()]));
        if seats.is_empty() {
            add(&mut self.spectators);
        }
    }

    pub fn attendance(&self) -> Attendance {
        let seats = Seat::all(Seat::MAX).filter(|seat| self.sockets[seat.index()] > 0).collect();
        Attendance { seats, spectators: self.spectators }
    }
}
