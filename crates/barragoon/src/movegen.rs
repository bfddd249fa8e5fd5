//! The moves of a side, as sets.

#![allow(clippy::inline_always, reason = "lane code must be inlined into its kernel")]

use crate::lanes::{Kernel, Lanes, dispatch};
use crate::offsets::{Origins, SHIFTS};
use crate::{Action, Dots, Face, Move, Position, Side, Square, Squares};

/// The moves of `side` along the `open` routes. This is the one place that says where a move may end.
#[inline(always)]
pub(crate) fn moves<L: Lanes>(position: &Position, open: &Origins<L>, side: Side) -> Origins<L> {
    let (own, empty) = (position.tiles(side), position.empty());
    let mut moves = Origins([L::splat(0); 10]);
    let tiles = Dots::ALL.map(|dots| own & position.showing(dots));
    let targets = Dots::ALL.map(|dots| empty | position.tiles(!side) | position.capturable(dots));
    // Written out, since only constant lengths let the sets stay in registers.
    open.select(1, tiles[0], empty, &mut moves);
    open.select(2, tiles[0], targets[0], &mut moves);
    open.select(2, tiles[1], empty, &mut moves);
    open.select(3, tiles[1], targets[1], &mut moves);
    open.select(3, tiles[2], empty, &mut moves);
    open.select(4, tiles[2], targets[2], &mut moves);
    moves
}

/// The moves of one side, each once, in an order that depends on the board alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    /// The tiles that can move by each offset.
    origins: [[u64; 4]; 10],
    /// A bit for each set of `origins` that is not empty.
    pending: u64,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn new<L: Lanes>(moves: &Origins<L>) -> Self {
        let mut origins = [[0; 4]; 10];
        for (boards, set) in origins.iter_mut().zip(moves.0) {
            *boards = set.boards();
        }
        let pending =
            origins.as_flattened().iter().enumerate().fold(0, |bits, (at, &set)| bits | u64::from(set != 0) << at);
        Self { origins, pending }
    }

    /// The tiles that make them.
    pub(crate) fn movers(&self) -> Squares {
        Squares(self.origins.as_flattened().iter().fold(0, |movers, tiles| movers | tiles))
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let offset = self.pending.trailing_zeros() as usize;
        let tiles = self.origins.as_flattened_mut().get_mut(offset)?;
        let from = tiles.trailing_zeros() as i32;
        *tiles &= *tiles - 1;
        self.pending &= self.pending - u64::from(*tiles == 0);
        Some(Move { from: Square(from as u8), to: Square((from + SHIFTS.as_flattened()[offset]) as u8) })
    }
}

pub(crate) struct Generate<'a>(pub(crate) &'a Position, pub(crate) Side);

impl Kernel for Generate<'_> {
    type Output = Moves;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Moves {
        Moves::new(&moves(self.0, &Origins::<L>::open(self.0, self.0.empty()), self.1))
    }
}

/// What one side's tiles could do on the board as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// How many moves they have.
    pub moves: u32,
    /// The tiles that have any.
    pub movers: Squares,
    /// For 2-, 3- and 4-tiles, the squares that a full move reaches, whatever stands on them.
    pub covers: [Squares; 3],
    /// For 2-, 3- and 4-tiles, the empty squares that they can move to.
    pub lands: [Squares; 3],
    /// For 2-, 3- and 4-tiles, the squares from which a full move would reach an enemy tile.
    pub posts: [Squares; 3],
    /// The tiles with at least one, two, three and four moves to squares that the other side does not cover.
    pub safe_movers: [Squares; 4],
}

impl Scope {
    #[inline(always)]
    fn of<L: Lanes>(position: &Position, open: &Origins<L>, side: Side) -> Self {
        let mut scope = Self::default();
        scope.add(position, open, side, Dots::Two);
        scope.add(position, open, side, Dots::Three);
        scope.add(position, open, side, Dots::Four);
        scope
    }

    #[inline(always)]
    fn count<L: Lanes>(&mut self, moves: &Origins<L>, danger: Squares) {
        (self.moves, self.movers) = (moves.count(), moves.union());
        self.safe_movers = moves.count_by_tile(Squares::ALL - danger);
    }

    #[inline(always)]
    fn add<L: Lanes>(&mut self, position: &Position, open: &Origins<L>, side: Side, dots: Dots) {
        let (short, full) = open.short_and_full(dots, position.tiles(side) & position.showing(dots));
        let mut strikes = Origins([L::splat(0); 10]);
        open.select(dots.full(), Squares::ALL, position.tiles(!side), &mut strikes);
        self.covers[dots as usize] = full;
        self.lands[dots as usize] = (short | full) & position.empty();
        self.posts[dots as usize] = strikes.union();
    }

    /// The squares on which an enemy tile could be captured.
    #[inline]
    pub fn covered(&self) -> Squares {
        self.covers[0] | self.covers[1] | self.covers[2]
    }
}

pub(crate) struct Survey<'a>(pub(crate) &'a Position);

impl Kernel for Survey<'_> {
    type Output = [Scope; 2];

    #[inline(always)]
    fn run<L: Lanes>(self) -> [Scope; 2] {
        let open = Origins::<L>::open(self.0, self.0.empty());
        let (mut white, mut brown) = (Scope::of(self.0, &open, Side::White), Scope::of(self.0, &open, Side::Brown));
        white.count(&moves(self.0, &open, Side::White), brown.covered());
        brown.count(&moves(self.0, &open, Side::Brown), white.covered());
        [white, brown]
    }
}

impl Position {
    /// The moves that `side` would have if it were to move now.
    #[inline]
    pub fn moves(&self, side: Side) -> Moves {
        dispatch(Generate(self, side))
    }

    /// White's scope and Brown's.
    #[inline]
    pub fn survey(&self) -> [Scope; 2] {
        dispatch(Survey(self))
    }

    /// Hands each action of the side that decides next to `each`. It does not ask whether the game is over.
    #[inline]
    pub fn actions(&self, mut each: impl FnMut(Action)) {
        if self.is_placing() {
            for square in self.empty().iter() {
                Face::all().for_each(|face| each(Action::Place(square, face)));
            }
        } else {
            self.moves(self.turn).for_each(|step| each(Action::Move(step)));
        }
    }
}
