//! The state of a game, and how an action changes it.

use parlour_core::{Options, Outcome, Seat, Seats};

use crate::options::Rules;
use crate::{Action, Corner, Hole, Holes, Marble};

/// A game of Chinese Checkers. Most of what it offers is in [`Game`](parlour_core::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChineseCheckers {
    pub(crate) pieces: [Holes; 6],
    pub(crate) occupied: Holes,
    pub(crate) rules: Rules,
    /// `None` once the game is over.
    pub(crate) turn: Option<Seat>,
    pub(crate) round: u16,
    pub(crate) finished: Seats,
}

impl ChineseCheckers {
    /// How many pieces a seat has.
    pub const PIECES: usize = 10;

    /// The start of a game.
    pub fn new(options: &Options) -> Self {
        let mut game = Self::empty(options);
        game.seats().for_each(|seat| game.toggle(seat, game.home(seat).holes()));
        game
    }

    pub(crate) fn empty(options: &Options) -> Self {
        let (pieces, occupied, rules) = ([Holes::NONE; 6], Holes::NONE, Rules::new(options));
        Self { pieces, occupied, rules, turn: Some(Seat::new(0)), round: 1, finished: Seats::NONE }
    }

    /// The seats, in turn order.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.rules.seats.into())
    }

    /// The corner that `seat` starts in, and is named after.
    #[inline]
    pub fn home(&self, seat: Seat) -> Corner {
        self.rules.homes[seat.index()]
    }

    /// The corner that `seat` has to fill.
    #[inline]
    pub fn target(&self, seat: Seat) -> Corner {
        self.home(seat).opposite()
    }

    /// Where the pieces of `seat` stand.
    #[inline]
    pub fn pieces(&self, seat: Seat) -> Holes {
        self.pieces[seat.index()]
    }

    /// Where anybody's pieces stand.
    #[inline]
    pub fn occupied(&self) -> Holes {
        self.occupied
    }

    /// The seat whose piece is in `hole`.
    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        self.seats().find(|&seat| self.pieces(seat).contains(hole))
    }

    /// The seats that have finished.
    #[inline]
    pub fn finished(&self) -> Seats {
        self.finished
    }

    /// How many rounds may follow this one before the limit ends the game.
    #[inline]
    pub fn rounds_left(&self) -> u32 {
        u32::from(self.rules.max_rounds - self.round)
    }

    /// The sum, over the pieces of `seat`, of the steps to the nearest hole of its target on an empty board.
    pub fn distance(&self, seat: Seat) -> u32 {
        self.pieces(seat).iter().map(|hole| u32::from(self.target(seat).steps_from(hole))).sum()
    }

    /// Plays `action`, which must be legal, for the seat whose turn it is; nothing is checked.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "inside perft it must be compiled with the generator's instructions")]
    pub fn apply(&mut self, action: Action) {
        let Some(seat) = self.turn else { return };
        if let Action::Move { from, to } = action {
            self.relocate(seat, from, to);
            // Only a landing can fill a target, or bring the first piece of its own to it.
            let bound_here = Corner::of(to).and_then(|corner| self.rules.bound_for[corner as usize]);
            if let Some(arrived) = bound_here.filter(|&other| self.has_filled_target(other)) {
                self.finished = self.finished.with(arrived);
            }
        }
        self.hand_on(seat);
    }

    /// The free holes of the target of `seat`.
    #[inline]
    pub fn vacancies(&self, seat: Seat) -> Holes {
        self.target(seat).holes() - self.occupied
    }

    #[inline]
    pub(crate) fn toggle(&mut self, seat: Seat, holes: Holes) {
        self.pieces[seat.index()] = self.pieces(seat) ^ holes;
        self.occupied = self.occupied ^ holes;
    }

    /// Whether the target of `seat` has no free hole and holds a piece of its own, which is what finishes it.
    #[inline]
    pub fn has_filled_target(&self, seat: Seat) -> bool {
        self.vacancies(seat).is_empty() && !(self.target(seat).holes() & self.pieces(seat)).is_empty()
    }

    #[inline]
    fn hand_on(&mut self, mover: Seat) {
        let next = mover.index() + 1;
        self.turn = if !self.finished.is_empty() {
            self.seats().skip(next).find(|&seat| !self.finished.contains(seat) && !self.rules.first_wins)
        } else if next < self.rules.seats.into() {
            Some(Seat::new(next))
        } else if self.round < self.rules.max_rounds {
            self.round += 1;
            Some(Seat::new(0))
        } else {
            None
        };
    }

    /// Who wins if the game ends as it stands.
    pub(crate) fn verdict(&self) -> Outcome {
        if !self.finished.is_empty() {
            return Outcome::shared(self.finished);
        }
        let least = self.seats().map(|seat| self.distance(seat)).min();
        Outcome::shared(self.seats().filter(|&seat| Some(self.distance(seat)) == least).collect())
    }

    /// The other seats' marbles in the target of `seat`.
    pub(crate) fn foreign_marbles(&self, seat: Seat) -> Vec<Marble> {
        let marble = |hole| Some(Marble { seat: self.name(self.owner(hole)?), hole });
        (self.target(seat).holes() - self.pieces(seat)).iter().filter_map(marble).collect()
    }

    pub(crate) fn name(&self, seat: Seat) -> &'static str {
        self.home(seat).name()
    }

    pub(crate) fn names(&self, seats: Seats) -> Vec<&'static str> {
        seats.iter().map(|seat| self.name(seat)).collect()
    }
}
