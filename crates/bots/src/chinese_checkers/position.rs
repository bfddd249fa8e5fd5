//! A game as the searches carry it: with its hash and its evaluation kept up to date.

use std::sync::LazyLock;

use parlour_chinese_checkers::{Action, ChineseCheckers, Corner, Hole, Reach, Turned};
use parlour_core::chance::seeded;
use parlour_core::{Game, Seat};
use rand::RngExt;

use super::evaluation::{Evaluation, Rungs, Spot, Standing};

/// With more rounds to go than any search looks ahead, it makes no difference how many.
const FAR_FROM_THE_LIMIT: u32 = 24;
/// An odd number whose multiples spread over all 64 bits.
pub const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

static PIECE_KEYS: LazyLock<[[u64; Hole::INDICES]; 6]> = LazyLock::new(|| {
    let mut rng = seeded(0);
    std::array::from_fn(|_| std::array::from_fn(|_| rng.random()))
});

/// For each row of a turned board, and one past the last, the places in it and above it.
static FROM_ROW: [u128; 18] = {
    let (mut table, mut cell) = ([0; 18], 0);
    while cell < 17 * Hole::ALL.len() {
        let (row, place) = (cell % 17, cell / 17);
        table[row] |= ((Hole::ALL[place].coordinates().1 + 8 >= row as i8) as u128) << place;
        cell += 1;
    }
    table
};

/// The row of each place.
pub static ROWS: [u8; 128] = {
    let (mut rows, mut place) = ([0; 128], 0);
    while place < Hole::ALL.len() {
        rows[place] = (Hole::ALL[place].coordinates().1 + 8) as u8;
        place += 1;
    }
    rows
};

/// Hands `each` the moves in `reaches` that gain at least `least_rows`: which piece, and the places of the two ends.
#[inline(always)]
pub fn each_move(
    reaches: &[Reach; ChineseCheckers::PIECES],
    least_rows: i32,
    mut each: impl FnMut(usize, usize, usize),
) {
    let (mut words, mut pending) = ([0; 32], 0_u32);
    for (piece, reach) in reaches.iter().enumerate() {
        let ends = reach.to & FROM_ROW[(i32::from(ROWS[reach.from % 128]) + least_rows).max(0) as usize];
        (words[2 * piece], words[2 * piece + 1]) = (ends as u64, (ends >> 64) as u64);
        pending |= (u32::from(ends as u64 != 0) | u32::from(ends >> 64 != 0) << 1) << (2 * piece);
    }
    // One loop for all the pieces has one exit to mispredict.
    while pending != 0 {
        let word = pending.trailing_zeros() as usize;
        let end = word % 2 * 64 + words[word].trailing_zeros() as usize;
        words[word] &= words[word] - 1;
        pending &= pending - u32::from(words[word] == 0);
        each(word / 2, reaches[word / 2].from, end);
    }
}

/// A game of at most `SEATS` seats.
#[derive(Clone)]
pub struct Position<const SEATS: usize> {
    pub game: ChineseCheckers,
    standings: [Standing; SEATS],
    evaluation: &'static Evaluation,
    /// The hash of the pieces alone.
    pub layout: u64,
    /// Whose turn it is, or in a finished game, the seat after the last to act.
    pub mover: Seat,
}

impl<const SEATS: usize> Position<SEATS> {
    pub fn new(game: ChineseCheckers, evaluation: &'static Evaluation) -> Self {
        let (mut standings, mut layout) = ([Standing::default(); SEATS], 0);
        for seat in game.seats() {
            standings[seat.index()] = Standing::new(evaluation, &game, seat);
            layout = game.pieces(seat).iter().fold(layout, |key, hole| key ^ PIECE_KEYS[seat.index()][hole.index()]);
        }
        Self { mover: game.to_act().unwrap_or(Seat::new(0)), game, standings, evaluation, layout }
    }

    /// The position after the legal `action`.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        let mut next = self.clone();
        if let Action::Move { from, to } = action {
            next.follow(self.mover, from, to);
        }
        next.game.apply(action);
        next.mover = next.game.to_act().unwrap_or(Seat::new(usize::from(self.mover.index() == 0)));
        next
    }

    /// The position after a move of `seat` that takes no turn.
    #[inline]
    #[must_use]
    pub fn relocated(&self, seat: Seat, from: Hole, to: Hole) -> Self {
        let mut next = self.clone();
        next.follow(seat, from, to);
        next.game.relocate(seat, from, to);
        next
    }

    #[inline(always)]
    fn follow(&mut self, seat: Seat, from: Hole, to: Hole) {
        let spots = self.spots(seat);
        self.standings[seat.index()].shift(self.evaluation, spots[from.index()], spots[to.index()]);
        self.layout = self.layout_after(seat, from, to);
    }

    #[inline]
    pub fn layout_after(&self, seat: Seat, from: Hole, to: Hole) -> u64 {
        let keys = &PIECE_KEYS[seat.index()];
        self.layout ^ keys[from.index()] ^ keys[to.index()]
    }

    /// A hash of all that its value depends on.
    #[inline]
    pub fn hash(&self) -> u64 {
        let rounds = u64::from(self.game.rounds_left().min(FAR_FROM_THE_LIMIT));
        let rest = rounds << 8 | (self.game.finished().len() as u64) << 4 | self.mover.index() as u64;
        self.layout ^ rest.wrapping_mul(SPREAD)
    }

    #[inline]
    pub fn spots(&self, seat: Seat) -> &'static [Spot; Hole::INDICES] {
        self.evaluation.spots(self.game.target(seat))
    }

    #[inline]
    pub fn standing(&self, seat: Seat) -> &Standing {
        &self.standings[seat.index()]
    }

    /// What the pieces of `seat` are worth, if it `moves` next or if it waits.
    #[inline(always)]
    pub fn worth(&self, seat: Seat, moves: bool) -> i32 {
        self.worth_on(self.game.ladders(seat), seat, moves)
    }

    /// The same, for whoever has counted its ladders already.
    #[inline(always)]
    pub fn worth_on(&self, rungs: Rungs, seat: Seat, moves: bool) -> i32 {
        self.standing(seat).worth(self.evaluation, &self.game, rungs, seat, moves)
    }

    /// Hands `each` the terms whose weights add up to that worth.
    pub fn terms(&self, seat: Seat, each: impl FnMut(usize, i32)) {
        self.standing(seat).terms(&self.game, seat, seat == self.mover, each);
    }

    /// How good an action looks at a glance, in points. Nothing beats finishing.
    #[inline]
    pub fn promise(&self, action: Action) -> i32 {
        const FINISHING: i32 = 10_000;
        let (spots, rear) = (self.spots(self.mover), self.standing(self.mover).rear());
        match action {
            Action::Move { from, to } if self.finishes(from, to) => FINISHING,
            Action::Move { from, to } => glance(spots[from.index()], spots[to.index()], rear),
            Action::Pass => 0,
        }
    }

    /// Hands `each` the mover's actions, less the moves that gain fewer than `least_rows`, with their promise.
    /// Near the end, and for want of others, it hands over all of them.
    #[inline(always)]
    pub fn candidates(&self, least_rows: i32, each: &mut impl FnMut(Action, i32)) {
        let (seat, mut any) = (self.mover, false);
        let (spots, rear) = (self.spots(seat), self.standing(seat).rear());
        if !self.is_ending() {
            let turned = Turned::towards(self.game.target(seat));
            each_move(
                &self.game.reaches(seat),
                least_rows,
                #[inline(always)]
                |_, start, end| {
                    let (from, to) = (turned.hole(start), turned.hole(end));
                    any = true;
                    each(Action::Move { from, to }, glance(spots[from.index()], spots[to.index()], rear));
                },
            );
        }
        if !any {
            self.all_actions(each);
        }
    }

    /// Hands `each` all of the mover's actions with their promise.
    #[inline(never)]
    pub fn all_actions(&self, each: &mut dyn FnMut(Action, i32)) {
        self.game.legal(self.mover, &mut |action| each(action, self.promise(action)));
    }

    /// Whether somebody has finished, or the mover might with any move.
    #[inline]
    pub fn is_ending(&self) -> bool {
        !self.game.finished().is_empty() || self.game.vacancies(self.mover).len() <= 1
    }

    /// The seat whose turn comes so many `turns` after the mover's, in a game of exactly `SEATS` seats.
    #[inline]
    pub fn seat_after(&self, turns: usize) -> Seat {
        Seat::new((self.mover.index() + turns) % SEATS)
    }

    /// Whether `hole` is in a corner that is neither the mover's home nor its target.
    pub fn is_in_a_side_corner(&self, hole: Hole) -> bool {
        let own = [self.game.home(self.mover), self.game.target(self.mover)];
        Corner::of(hole).is_some_and(|corner| !own.contains(&corner))
    }

    /// Whether a move fills the mover's target.
    #[inline]
    pub fn finishes(&self, from: Hole, to: Hole) -> bool {
        let vacancies = self.game.vacancies(self.mover);
        vacancies.contains(to) && vacancies.len() == 1 && !self.game.target(self.mover).holes().contains(from)
    }
}

/// The gain in the worth of holes, and a little more for bringing up the rear.
#[inline]
fn glance(from: Spot, to: Spot, rear: u8) -> i32 {
    let rows = i32::from(to.row) - i32::from(from.row);
    i32::from(to.worth - from.worth) + rows * if from.row == rear { 16 } else { 8 }
}

#[cfg(test)]
mod tests {
    use parlour_core::Options;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::chinese_checkers::evaluation::{STANDARD, weights};

    #[test]
    fn the_worth_that_is_kept_move_by_move_is_the_sum_of_the_terms() {
        let game = ChineseCheckers::new(&Options::standard(ChineseCheckers::INFO));
        let (mut position, mut rng) = (Position::<2>::new(game, &STANDARD), seeded(1));
        while let Some(seat) = position.game.to_act() {
            let (mut sum, mut actions) = (0, Vec::new());
            position.terms(seat, |term, count| sum += i32::from(weights::WEIGHTS[term]) * count);
            assert_eq!(position.worth(seat, true), sum, "in {}", position.game.position());
            position.candidates(0, &mut |action, _| actions.push(action));
            position = position.after(*actions.choose(&mut rng).unwrap());
        }
    }
}
