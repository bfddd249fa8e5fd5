//! The hand-written evaluation: what one seat's pieces are worth, in hundredths of a move.
//!
//! Searches know it only as a [`Standing`] that is made once, told of each move and asked for its worth.

pub mod terms;
pub mod weights;

use std::sync::LazyLock;

use parlour_chinese_checkers::{ChineseCheckers, Corner, Hole, Turned};
use parlour_core::Seat;

use self::terms::{HOLE, LADDER, MISFITS, PAIR, REAR, RUNGS, STRAGGLER, TERMS, VACANCY};

/// The points of one move.
pub const MOVE: i32 = 100;
/// With no more free holes than this in the target, it matters where they are.
const FEW_VACANCIES: usize = 3;
/// The cells in a row of [`Spot::cell`]: enough that the difference of two cells tells how they lie to each other.
const STRIDE: i16 = 33;
const OFFSETS: usize = 2048;

/// What [`ChineseCheckers::ladders`] counts.
pub type Rungs = [u8; 5];

/// The weights, and tables made from them.
pub struct Evaluation {
    weights: [i16; TERMS],
    /// By target, then hole.
    spots: [[Spot; Hole::INDICES]; 6],
    /// By the difference of two cells.
    pairs: [i16; OFFSETS],
}

/// A hole as a seat sees it, with its target at the top.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Spot {
    /// The worth of a piece in it.
    pub worth: i16,
    /// From 0 at the tip of its home to 16 at the tip of its target.
    pub row: u8,
    lattice: u8,
    place: u8,
    cell: i16,
}

/// The evaluation that the bots use.
pub static STANDARD: LazyLock<Evaluation> = LazyLock::new(|| Evaluation::new(&weights::WEIGHTS));

/// The rows up and the whole holes out to the side that an offset of upright coordinates spans.
fn span((x, y): (i8, i8)) -> (usize, usize) {
    (y.unsigned_abs().into(), usize::from((2 * x + y).unsigned_abs() / 2))
}

fn hole_term((x, y): (i8, i8)) -> usize {
    HOLE.term((y + 8) as usize, span((x, y)).1)
}

fn pair_term(offset: (i8, i8)) -> usize {
    PAIR.term(span(offset).0, span(offset).1)
}

fn cell((x, y): (i8, i8)) -> i16 {
    i16::from(x) + STRIDE * i16::from(y)
}

impl Evaluation {
    pub fn new(weights: &[i16; TERMS]) -> Self {
        let (mut spots, mut pairs) = ([[Spot::default(); Hole::INDICES]; 6], [0; OFFSETS]);
        for (target, hole) in Corner::ALL.into_iter().flat_map(|target| Hole::ALL.map(|hole| (target, hole))) {
            let (x, y) = target.upright(hole);
            let (worth, row, lattice) = (weights[hole_term((x, y))], (y + 8) as u8, ((x & 1) + 2 * (y & 1)) as u8);
            spots[target as usize][hole.index()] =
                Spot { worth, row, lattice, place: Turned::towards(target).place(hole) as u8, cell: cell((x, y)) };
        }
        for offset in (-16..=16).flat_map(|x| (-16..=16).map(move |y| (x, y))).filter(|&offset| offset != (0, 0)) {
            pairs[cell(offset) as usize % OFFSETS] = weights[pair_term(offset)];
        }
        Self { weights: *weights, spots, pairs }
    }

    /// Every hole as it looks to the seat that heads for `target`.
    #[inline]
    pub fn spots(&self, target: Corner) -> &[Spot; Hole::INDICES] {
        &self.spots[target as usize]
    }

    #[inline(always)]
    fn company(&self, cell: i16, cells: &[i16]) -> i32 {
        cells.iter().map(|&other| i32::from(self.pairs[(cell - other) as usize % OFFSETS])).sum()
    }
}

/// The part of a seat's worth that is kept up to date move by move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    cells: [i16; ChineseCheckers::PIECES],
    /// The places of its pieces, in no order.
    pub places: [u8; ChineseCheckers::PIECES],
    /// The terms for holes and pairs, summed.
    pub placed: i32,
    /// The rows of its pieces, summed.
    pub advance: i32,
    /// The pieces in each row, four bits a row; the last two rows share theirs.
    rows: u64,
    /// The pieces on each lattice, a byte each.
    lattices: u32,
}

impl Spot {
    #[inline]
    fn row_unit(self) -> u64 {
        1 << (4 * self.row.min(15))
    }

    #[inline]
    fn lattice_unit(self) -> u32 {
        1 << (8 * self.lattice)
    }
}

impl Standing {
    pub fn new(evaluation: &Evaluation, game: &ChineseCheckers, seat: Seat) -> Self {
        let mut standing = Self::default();
        for (count, hole) in game.pieces(seat).iter().enumerate() {
            let spot = evaluation.spots(game.target(seat))[hole.index()];
            standing.placed += i32::from(spot.worth) + evaluation.company(spot.cell, &standing.cells[..count]);
            (standing.cells[count], standing.places[count]) = (spot.cell, spot.place);
            standing.advance += i32::from(spot.row);
            standing.rows += spot.row_unit();
            standing.lattices += spot.lattice_unit();
        }
        standing
    }

    /// Follows one of the seat's pieces.
    #[inline(always)]
    pub fn shift(&mut self, evaluation: &Evaluation, from: Spot, to: Spot) {
        let before = evaluation.company(from.cell, &self.cells);
        self.cells = self.cells.map(|cell| if cell == from.cell { to.cell } else { cell });
        self.places.iter_mut().for_each(|place| *place = if *place == from.place { to.place } else { *place });
        self.placed += i32::from(to.worth - from.worth) + evaluation.company(to.cell, &self.cells) - before;
        self.advance += i32::from(to.row) - i32::from(from.row);
        self.rows = self.rows - from.row_unit() + to.row_unit();
        self.lattices = self.lattices - from.lattice_unit() + to.lattice_unit();
    }

    /// The row of its hindmost piece.
    #[inline]
    pub fn rear(&self) -> u8 {
        (self.rows.trailing_zeros() / 4) as u8
    }

    /// What the pieces of `seat` are worth, with these `rungs` of ladders, if it `moves` next or if it waits.
    #[inline(always)]
    pub fn worth(&self, evaluation: &Evaluation, game: &ChineseCheckers, rungs: Rungs, seat: Seat, moves: bool) -> i32 {
        let mut worth = self.placed;
        self.passing_terms(game, rungs, seat, moves, |term, count| {
            worth += i32::from(evaluation.weights[term]) * count;
        });
        worth
    }

    /// Hands `each` every term that `seat` shows, worked out from nothing, with how often each applies.
    pub fn terms(&self, game: &ChineseCheckers, seat: Seat, moves: bool, mut each: impl FnMut(usize, i32)) {
        let places: Vec<_> = game.pieces(seat).iter().map(|hole| game.target(seat).upright(hole)).collect();
        for (count, &(x, y)) in places.iter().enumerate() {
            each(hole_term((x, y)), 1);
            places[..count].iter().for_each(|&(other_x, other_y)| each(pair_term((x - other_x, y - other_y)), 1));
        }
        self.passing_terms(game, game.ladders(seat), seat, moves, each);
    }

    /// Hands `each` the terms that are worked out afresh in every position, with how often each applies.
    #[inline(always)]
    fn passing_terms(
        &self,
        game: &ChineseCheckers,
        rungs: Rungs,
        seat: Seat,
        moves: bool,
        mut each: impl FnMut(usize, i32),
    ) {
        let rear = usize::from(self.rear());
        let next = (self.rows - (1 << (4 * rear))).trailing_zeros() as usize / 4;
        each(REAR.term(0, rear), 1);
        each(REAR.term(1, next), 1);
        each(STRAGGLER.term(0, next - rear), 1);
        each(MISFITS.term(rear.saturating_sub(1) / 3, self.misfits()), 1);
        for (jumps, holes) in rungs.into_iter().enumerate() {
            each(RUNGS.term(moves.into(), jumps), holes.into());
        }
        each(LADDER.term(moves.into(), rungs.iter().filter(|&&holes| holes > 0).count()), 1);
        if self.arrivals() > 0 && game.vacancies(seat).len() <= FEW_VACANCIES {
            vacancy_terms(game, seat, each);
        }
    }

    /// How many of its pieces are in the last four rows, which are its target.
    #[inline]
    pub fn arrivals(&self) -> usize {
        ((self.rows >> 52 & 15) + (self.rows >> 56 & 15) + (self.rows >> 60)) as usize
    }

    /// Upright, the target has one hole on the lattice of odd `x` and even `y`, and three on each other.
    #[inline]
    pub fn misfits(&self) -> usize {
        let counts = self.lattices.to_le_bytes();
        counts.into_iter().zip([3, 1, 3, 3]).map(|(count, room)| usize::from(count.saturating_sub(room))).sum()
    }
}

fn vacancy_terms(game: &ChineseCheckers, seat: Seat, mut each: impl FnMut(usize, i32)) {
    let outside = game.pieces(seat) - game.target(seat).holes();
    for hole in game.vacancies(seat).iter() {
        each(VACANCY.term(0, outside.iter().map(|piece| piece.steps_to(hole)).min().unwrap_or(0).into()), 1);
    }
}
