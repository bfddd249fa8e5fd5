//! Which of some six hundred placements matter.
//!
//! A barragoon on an empty square can only take moves away, or turn them into captures of itself. So each move of
//! either side gets a weight, and a placement gains the enemy weight that it bars, less its own side's.

use std::cmp::Reverse;
use std::sync::LazyLock;

use arrayvec::ArrayVec;
use parlour_barragoon::{Dots, Face, Move, Side, Square};

use super::node::Board;
use super::routes::{Open, ways};

/// The weight of capturing a tile, for the side that moves next and for the side that waits.
const CAPTURE: (i16, i16) = (300, 90);
/// The weight of a tile's freedom, shared among its moves; likewise of an attacked tile's escape.
const FREEDOM: i16 = 24;
const ESCAPE: i16 = 80;
/// The weight of having a barragoon to capture, since that brings a placement.
const BARRAGOON: i16 = 8;

/// A number for each face.
type ByFace = [i16; 16];

/// For each way of crossing a square, 1 for the faces that bar it.
static BARS: LazyLock<[ByFace; 16]> = LazyLock::new(|| {
    let bars = |index, (arriving, leaving)| Face::new(index).is_some_and(|face| !face.admits(arriving, leaving));
    ways().map(|way| std::array::from_fn(|index| bars(index, way).into()))
});

/// What each placement is likely to gain for the side that places.
pub(super) struct Gains([ByFace; Square::COUNT]);

impl Gains {
    pub(super) fn new(board: &Board) -> Self {
        let (mut gains, open) = (Self([[0; 16]; Square::COUNT]), Open::new(&board.position));
        for side in Side::BOTH {
            gains.weigh_moves(board, &open, side);
        }
        gains
    }

    fn weigh_moves(&mut self, board: &Board, open: &Open, side: Side) {
        let (position, bars) = (&board.position, &*BARS);
        let sign = if side == position.actor() { -1 } else { 1 };
        let (mut moves, mut counts) = (ArrayVec::<Move, { 7 * 28 }>::new(), [0; Square::COUNT]);
        for step in position.moves(side) {
            counts[step.from.index()] += 1;
            moves.push(step);
        }
        for step in moves {
            let (weight, route) = (sign * weight(board, side, step, counts[step.from.index()]), open.only_route(step));
            for crossing in route {
                self.add(crossing.square, &bars[usize::from(crossing.way) % 16], weight);
            }
            if position.empty().contains(step.to) {
                self.weigh_landing(board, step, weight, sign);
            } else if position.tiles(!side).contains(step.to) && side == position.actor() && side != position.turn() {
                // The victim secures a capture by filling the last gap in its route, where the capturer would bar it.
                let mut gaps = route.iter().filter(|crossing| position.empty().contains(crossing.square));
                if let (Some(gap), None) = (gaps.next(), gaps.next()) {
                    self.add(gap.square, &[1; 16], CAPTURE.0);
                }
            }
        }
    }

    /// A barragoon where a move ends stops a short move, and turns a full one into a capture.
    #[inline]
    fn weigh_landing(&mut self, board: &Board, step: Move, weight: i16, sign: i16) {
        let dots = board.position.tile(step.from).map_or(Dots::Two, |tile| tile.dots);
        let is_short = step.from.distance(step.to) == dots.short();
        self.add(step.to, &[1; 16], if is_short { weight } else { -sign * BARRAGOON });
        if dots == Dots::Two && !is_short {
            let gain = &mut self.0[step.to.index()][Face::ALL_TURNS.index()];
            *gain += weight + sign * BARRAGOON;
        }
    }

    /// No sum overflows: a square is crossed by few captures, and a tile's other moves share a fixed weight.
    #[inline]
    fn add(&mut self, square: Square, faces: &ByFace, weight: i16) {
        for (gain, share) in self.0[square.index()].iter_mut().zip(faces) {
            *gain = gain.wrapping_add(share.wrapping_mul(weight));
        }
    }

    pub(super) fn of(&self, square: Square, face: Face) -> i32 {
        self.0[square.index()][face.index()].into()
    }

    /// Hands `each` the best face of each of the `most` best squares, with its gain.
    pub(super) fn best(&self, board: &Board, most: usize, mut each: impl FnMut(Square, Face, i32)) {
        let peak = |square: Square| (self.0[square.index()].into_iter().fold(i16::MIN, i16::max), square);
        let mut peaks: ArrayVec<(i16, Square), { Square::COUNT }> = board.position.empty().iter().map(peak).collect();
        for _ in 0..most {
            let Some(best) = (0..peaks.len()).min_by_key(|&index| Reverse(peaks[index].0)) else { return };
            let (gain, square) = peaks.swap_remove(best);
            let face = Face::all().find(|&face| self.of(square, face) == i32::from(gain));
            each(square, face.unwrap_or(Face::NO_ENTRY), gain.into());
        }
    }
}

/// How much `side` would miss `step`, which is one of a tile's `moves`.
#[inline]
fn weight(board: &Board, side: Side, step: Move, moves: i16) -> i16 {
    let position = &board.position;
    if position.tiles(!side).contains(step.to) {
        return if side == board.next_mover() { CAPTURE.0 } else { CAPTURE.1 };
    }
    let is_scarce = board.scope(side).movers.len() <= position.express(side) + 2;
    let (is_safe, is_attacked) =
        (!board.scope(!side).covered().contains(step.to), board.attacked(side).contains(step.from));
    let shared = if is_scarce { 3 * FREEDOM } else { FREEDOM } + if is_safe && is_attacked { ESCAPE } else { 0 };
    1 + 2 * i16::from(is_safe) + shared / moves + if position.barragoons().contains(step.to) { BARRAGOON } else { 0 }
}
