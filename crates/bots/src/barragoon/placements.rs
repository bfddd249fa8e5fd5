//! Which of some six hundred placements matter.
//!
//! A barragoon on an empty square can only take moves away, or turn them into captures of itself. So each move of
//! either side gets a weight, and a placement gains the enemy weight that it bars, less its own side's.

use std::sync::LazyLock;

use parlour_barragoon::{Dots, Face, Move, Side, Square, Squares};

use super::board::Board;
use super::routes::{ALWAYS_OPEN, Open, ways};

/// The weight of capturing a tile, for the side that moves next and for the side that waits.
const CAPTURE: (i16, i16) = (300, 90);
/// The weight of a tile's freedom, shared among its moves; likewise of an attacked tile's escape.
const FREEDOM: i16 = 24;
const ESCAPE: i16 = 80;
/// The weight of having a barragoon to capture, since that brings a placement.
const BARRAGOON: i16 = 8;

/// A number for each face.
type ByFace = [i16; 16];

/// For each way of crossing a square, all ones for the faces that bar it.
static BARS: LazyLock<[ByFace; 16]> = LazyLock::new(|| {
    let bars = |index, (arriving, leaving)| Face::new(index).is_some_and(|face| !face.admits(arriving, leaving));
    let mut masks = ways().map(|way| std::array::from_fn(|index| -i16::from(bars(index, way))));
    masks[ALWAYS_OPEN] = [0; 16];
    masks
});

/// What each placement is likely to gain for the side that places.
///
/// No sum overflows: few captures cross one square, and a tile's other moves share a fixed weight.
pub(super) struct Gains {
    by_face: [ByFace; Square::COUNT],
    any_face: [i16; Square::COUNT],
}

impl Gains {
    #[inline]
    pub(super) fn new(board: &Board) -> Self {
        let mut gains = Self { by_face: [[0; 16]; Square::COUNT], any_face: [0; Square::COUNT] };
        let open = Open::new(&board.position);
        for side in Side::BOTH {
            gains.weigh_moves(board, &open, side);
        }
        gains
    }

    fn weigh_moves(&mut self, board: &Board, open: &Open, side: Side) {
        let (position, bars) = (&board.position, &*BARS);
        let sign = if side == position.actor() { -1 } else { 1 };
        let mut ends = [Squares::NONE; Square::COUNT];
        position.moves(side).for_each(|step| ends[step.from.index()] |= step.to.set());
        for from in board.scope(side).movers.iter() {
            let weights = Weights::new(board, side, from, ends[from.index()]);
            let dots = position.tile(from).map_or(Dots::Two, |tile| tile.dots);
            for to in ends[from.index()].iter() {
                let (weight, (route, is_only)) = (sign * weights.of(to), open.route(Move { from, to }));
                for crossing in route {
                    let gains = self.by_face[crossing.square.index()].iter_mut().zip(&bars[crossing.way()]);
                    gains.for_each(|(gain, bars)| *gain += bars & (weight * i16::from(is_only)));
                }
                // A barragoon where a move ends stops a short move, and turns a full one into a capture. Squares
                // alternate like a chessboard's, so parity tells the two apart.
                let is_full = (from.index() + to.index() + dots.full() as usize).is_multiple_of(2);
                self.any_face[to.index()] += if is_full { -sign * BARRAGOON } else { weight };
                let spared = i16::from(is_full && dots == Dots::Two) * (weight + sign * BARRAGOON);
                self.by_face[to.index()][Face::ALL_TURNS.index()] += spared;
            }
            if side == position.actor() && side != position.turn() {
                (ends[from.index()] & position.tiles(!side))
                    .iter()
                    .for_each(|to| self.secure(board, open, Move { from, to }));
            }
        }
    }

    /// The victim secures a capture by filling the last gap in its route, where the capturer would else bar it.
    fn secure(&mut self, board: &Board, open: &Open, capture: Move) {
        let (route, is_only) = open.route(capture);
        let mut gaps = route.iter().filter(|crossing| board.position.empty().contains(crossing.square));
        if let (true, Some(gap), None) = (is_only, gaps.next(), gaps.next()) {
            self.any_face[gap.square.index()] += CAPTURE.0;
        }
    }

    #[inline]
    pub(super) fn of(&self, square: Square, face: Face) -> i32 {
        (self.by_face[square.index()][face.index()] + self.any_face[square.index()]).into()
    }

    /// Hands `each` the best face of each of the `most` best squares, with its gain.
    pub(super) fn best(&self, board: &Board, most: usize, mut each: impl FnMut(Square, Face, i32)) {
        // A gain and its square in one number, so that finding the greatest does not branch.
        let (mut peaks, empty) = ([i32::MIN; Square::COUNT + 1], board.position.empty());
        for index in empty.iter().map(Square::index) {
            let peak = self.by_face[index].into_iter().fold(i16::MIN, i16::max) + self.any_face[index];
            peaks[index] = i32::from(peak) << 6 | index as i32;
        }
        for _ in 0..most.min(empty.len() as usize) {
            let best = peaks.into_iter().fold(i32::MIN, i32::max);
            let (gain, Some(square)) = (best >> 6, Square::new(best as usize & 63)) else { return };
            peaks[square.index()] = i32::MIN;
            let face = Face::all().find(|&face| self.of(square, face) == gain);
            each(square, face.unwrap_or(Face::NO_ENTRY), gain);
        }
    }
}

/// How much one tile would miss each of its moves: the sum of the weights of the sets that hold the move's end.
struct Weights([(Squares, i16); 4]);

impl Weights {
    #[inline]
    fn new(board: &Board, side: Side, tile: Square, ends: Squares) -> Self {
        let (position, danger) = (&board.position, board.scope(!side).covered());
        let is_scarce = board.scope(side).movers.len() <= position.express(side) + 2;
        let (freedom, safe) = (if is_scarce { 3 * FREEDOM } else { FREEDOM }, ends - danger);
        let escape = if danger.contains(tile) { ESCAPE / safe.len().max(1) as i16 } else { 0 };
        Self([
            (ends, 1 + freedom / ends.len().max(1) as i16),
            (safe, 2 + escape),
            (position.barragoons(), BARRAGOON),
            (position.tiles(!side), if side == board.next_mover() { CAPTURE.0 } else { CAPTURE.1 }),
        ])
    }

    #[inline]
    fn of(&self, end: Square) -> i16 {
        self.0.iter().map(|&(squares, weight)| weight * i16::from(squares.contains(end))).sum()
    }
}
