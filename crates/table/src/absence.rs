//! People who are not there: those who have yet to arrive, those who have left, and their coming back.

use std::time::Duration;

use parlour_core::{Seat, Seats, message};
use rand::Rng;

use crate::access::Access;
use crate::clock::Control;
use crate::command::Claim;
use crate::ending::take_over;
use crate::entry::{Attendance, Cause, End, Fact, OfferKind, SeatNo};
use crate::occupant::Player;
use crate::policy::Policy;
use crate::refusal::{Ground, Refusal};
use crate::state::{State, Table, among};
use crate::time::{DAY, Uptime};

impl Table {
    /// The fact that brings the log to the `attendance` that the process `node` has, if one is needed and has room.
    pub fn report(&self, node: u32, attendance: Attendance, policy: &Policy) -> Option<Fact> {
        let held = self.seats_where(|occupant| !occupant.tokens.is_empty());
        // Reading an old game is no reason to write to it.
        let spectators = if self.state() == State::Over { 0 } else { attendance.spectators };
        let attendance = Attendance { seats: among(attendance.seats, held), spectators };
        let logged = self.presence.iter().find(|presence| presence.node == node);
        let logged = logged.map(|presence| presence.attendance).unwrap_or_default();
        let has_room = self.tally.has_room_for_presence(policy.log, attendance.seats != logged.seats);
        (attendance != logged && has_room).then_some(Fact::Present { node, attendance })
    }

    /// Whether the log shows that nobody is at `seat`. One that can take no more comings and goings shows nothing.
    pub(crate) fn is_away(&self, seat: Seat, policy: &Policy) -> bool {
        !self.present().contains(seat) && self.tally.has_room_for_presence(policy.log, true)
    }

    /// Until when the first action of the person at `seat`, which the game waits for, may take.
    pub(crate) fn end_of_grace(&self, seat: Seat) -> Option<Uptime> {
        let is_new = self.person_waited_for() == Some(seat) && !self.has_begun(seat);
        self.grace().filter(|_| is_new).map(|grace| self.waited_since.plus(grace))
    }

    /// A timed table of 0.1.0 states no grace, and has what its clock would have allowed.
    fn grace(&self) -> Option<Duration> {
        self.terms.grace_ms.map(Duration::from_millis).or(self.terms.clock.map(Control::start))
    }

    /// The people without whom nothing goes on: the one to act, or after the end those whom a rematch waits for.
    pub(crate) fn awaited(&self) -> Seats {
        let rematch = || self.pending(OfferKind::Rematch).map_or(Seats::NONE, |offer| offer.waiting);
        self.person_waited_for().map_or_else(rematch, |seat| Seats::NONE.with(seat))
    }

    /// The people whom the others may go on without, and how long they have yet to stay away for that.
    pub(crate) fn absentees(&self, now: Uptime, policy: &Policy) -> Option<(Seats, Duration)> {
        let awaited = self.awaited();
        let first = awaited.iter().next().filter(|_| awaited.iter().all(|seat| self.is_away(seat, policy)))?;
        Some((awaited, self.patience(first, policy)?.saturating_sub(now.since(self.unheard_since))))
    }

    /// How long `seat` may be away while it is waited for; for ever, if there is none.
    fn patience(&self, seat: Seat, policy: &Policy) -> Option<Duration> {
        let (public, clock) = (self.terms.public, self.terms.clock);
        let is_board = self.terms.tournament.is_some();
        match (self.occupants.len(), clock) {
            // A tournament has stated how long it waits.
            _ if is_board && !self.has_begun(seat) => None,
            // Being away is the way of a slow game, and a stranger must not have a bot play it out overnight.
            (3.., Some(Control::Days { .. })) if public || self.terms.rated || is_board => Some(DAY),
            (3.., _) => Some(policy.absence),
            _ if !public || self.state() != State::Live => None,
            _ if self.has_acted(seat) => clock.is_none().then_some(policy.absence),
            _ => self.grace().is_none().then_some(policy.absence),
        }
    }

    /// The seat that would claim against the absent, if its time has come.
    pub(crate) fn claimant(&self, access: Access, now: Uptime, policy: &Policy) -> Result<Seat, Refusal> {
        let seat = if self.state() == State::Over { access.any_seat() } else { self.playing_seat(access) }?;
        let absentees = self.absentees(now, policy).filter(|&(seats, _)| among(seats, access.mine).is_empty());
        let (_, left) = absentees.ok_or_else(|| {
            let is_open_ended = !self.terms.public && self.occupants.len() == 2 && self.terms.clock.is_none();
            Ground::Illegal.because(if is_open_ended {
                message!("table-no-deadline")
            } else {
                message!("table-nobody-absent")
            })
        })?;
        Ground::Illegal.unless(left.is_zero(), message!("table-not-away-long"))?;
        Ok(seat)
    }

    pub(crate) fn claim(&self, by: Seat, claim: Claim, rng: &mut impl Rng) -> Result<Fact, Refusal> {
        let two_seats = self.occupants.len() == 2;
        Ground::Illegal.unless(two_seats || claim == Claim::Bot, message!("table-no-win-by-claim"))?;
        Ok(match (self.person_waited_for(), claim) {
            (None, _) => return self.rematch_without_the_rest(by, rng),
            (Some(seat), _) if two_seats && !self.has_acted(seat) => {
                Fact::Ended(End::without_result(Cause::NoShow, Some(seat)))
            }
            (Some(seat), Claim::Win) => self.forfeit(seat, Cause::Absence),
            (Some(seat), Claim::Bot) => take_over(seat, Cause::Absence, Some(by)),
        })
    }

    /// Whether a bot plays `seat` for a person who may still take it back.
    pub(crate) fn is_kept(&self, seat: Seat) -> bool {
        self.tenure(seat).stand_in.is_some_and(|stand_in| stand_in.cause != Cause::Resignation)
    }

    /// The people who play, or may yet again.
    pub(crate) fn people(&self) -> Seats {
        self.seats().filter(|&seat| self.occupant(seat).player == Player::Human || self.is_kept(seat)).collect()
    }

    /// Whether the person of `seat` has arrived since a bot took it over, and may have it now.
    pub(crate) fn has_come_back(&self, seat: Seat) -> bool {
        let has_arrived = self.tenure(seat).stand_in.is_some_and(|stand_in| stand_in.person_arrived);
        has_arrived && self.present().contains(seat) && self.take_seat_back(seat).is_ok()
    }

    pub(crate) fn take_seat_back(&self, seat: Seat) -> Result<Fact, Refusal> {
        self.require_live()?;
        let tenure = self.tenure(seat);
        let stand_in = tenure.stand_in.ok_or(Ground::Illegal.because(message!("table-no-stand-in")))?;
        Ground::Forbidden.unless(self.is_kept(seat), message!("table-resigned-for-good"))?;
        // Or running out of time over and over would hold everybody up for ever.
        let is_overdue = stand_in.cause == Cause::Time && tenure.acted <= stand_in.seq;
        Ground::Illegal.unless(!is_overdue, message!("table-bot-plays-first"))?;
        Ok(Fact::Returned { seat: SeatNo(seat) })
    }
}
