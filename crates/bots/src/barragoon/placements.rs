//! Which of some six hundred placements matter.
//!
//! A barragoon on an empty square can only take moves away, or turn them into captures of itself. So a placement is
//! described by **terms** that say which kinds of move of either side it bars and who could capture it, and its gain
//! is the sum of their weights. All squares are worked on at once.

use arrayvec::ArrayVec;
use parlour_barragoon::{Dots, Face, Selection, Side, Square, Squares};
use parlour_core::processor::fastest;

use super::board::Board;

/// The kinds of move: captures of tiles, captures of barragoons, moves to safety, an attacked tile's escapes, safe
/// moves that attack, and the moves of a tile with few safe ones.
const KINDS: usize = 6;
/// For each kind, a term for barring it, for standing in its way with any face, and for standing where it stops. Then
/// come the terms for being open to capture: at all, safely, with an attack, and by a 2-tile alone on All Turns.
const CAPTURABLE: usize = 3 * KINDS;
const SIDE_TERMS: usize = CAPTURABLE + 4;
/// The placer's terms come first, then the other side's, and then one for each face, by its title.
const FACES: usize = 2 * SIDE_TERMS;
pub const TERMS: usize = FACES + 6;

/// The hand-written weights for a placer who moves next, or for one who then waits.
pub const fn by_hand(moves_next: bool) -> [i16; TERMS] {
    let (mut weights, mut term) = ([0; TERMS], 0);
    while term < FACES {
        let is_own = term < SIDE_TERMS;
        let capture = if is_own == moves_next { 300 } else { 90 };
        // The victim secures a capture by filling a gap in its route, where the capturer would else bar it.
        let securing = if is_own && moves_next { -100 } else { 0 };
        let loss = [capture - securing, securing, 0, 8, 0, 0, 7, 0, 4, 35, 0, 35, 4, 0, 4, 16, 0, 16, -8, 0, 0, 16];
        weights[term] = if is_own { -1 } else { 1 } * loss[term % SIDE_TERMS];
        term += 1;
    }
    weights
}

/// The faces that a term applies to.
#[derive(Clone, Copy)]
pub enum Faces {
    All,
    AllTurns,
    /// Those that bar this one of the [ways](Face::ways).
    Barring(usize),
}

/// The place of a face's title among the six.
#[inline(always)]
pub fn title(face: Face) -> usize {
    [0, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5][face.index()]
}

#[inline(always)]
pub fn face_term(face: Face) -> usize {
    FACES + title(face)
}

#[inline(always)]
fn selections(board: &Board, side: Side) -> [Selection; KINDS] {
    let (position, scope, danger) = (&board.position, board.scope(side), board.scope(!side).covered());
    let (barragoons, safe) = (position.barragoons(), scope.lands.map(|lands| lands - danger));
    let select = |tiles, ends| Selection { side, tiles, ends };
    [
        select(scope.movers, [board.attacked(!side); 3]),
        select(scope.movers, [scope.covered() & barragoons; 3]),
        select(scope.movers, safe),
        select(board.attacked(side), [Squares::ALL - danger; 3]),
        select(
            scope.movers,
            [0, 1, 2].map(|dots| (safe[dots] | (barragoons & scope.covers[dots])) & scope.posts[dots]),
        ),
        select(scope.movers - scope.safe_movers[2], [Squares::ALL; 3]),
    ]
}

/// Hands `each` every term but the faces' own, with squares and faces that it applies to. It counts each time.
#[inline(always)]
pub fn terms(board: &Board, mut each: impl FnMut(usize, Squares, Faces)) {
    let (position, empty) = (&board.position, board.position.empty());
    for (first, side) in [(0, position.actor()), (SIDE_TERMS, !position.actor())] {
        for (kind, traffic) in position.traffic(&selections(board, side)).iter().enumerate() {
            let crossed = traffic.crossings.iter().fold(Squares::NONE, |all, &squares| all | squares) & empty;
            if !(crossed | traffic.stops).is_empty() {
                for (way, &squares) in traffic.crossings.iter().enumerate() {
                    each(first + 3 * kind, squares, Faces::Barring(way));
                }
                each(first + 3 * kind + 1, crossed, Faces::All);
                each(first + 3 * kind + 2, traffic.stops, Faces::All);
            }
        }
        let (scope, danger) = (board.scope(side), board.scope(!side).covered());
        let [twos, threes, fours] = Dots::ALL.map(|dots| scope.covers[dots as usize] & scope.posts[dots as usize]);
        each(first + CAPTURABLE, scope.covered(), Faces::All);
        each(first + CAPTURABLE + 1, scope.covered() - danger, Faces::All);
        each(first + CAPTURABLE + 2, twos | threes | fours, Faces::All);
        each(first + CAPTURABLE + 3, scope.covers[0] - scope.covers[1] - scope.covers[2], Faces::AllTurns);
    }
}

/// A number for each square, and one to spare.
type BySquare = [i16; 64];

#[inline(always)]
fn add(sums: &mut BySquare, squares: Squares, weight: i16) {
    for (quarter, sums) in sums.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let bits = (squares.bits() >> (16 * quarter)) as u16;
        for (bit, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(weight & -i16::from(bits & 1 << bit != 0));
        }
    }
}

#[inline(always)]
fn combine(numbers: &mut BySquare, others: &BySquare, with: impl Fn(i16, i16) -> i16) {
    for (number, &other) in numbers.iter_mut().zip(others) {
        *number = with(*number, other);
    }
}

/// What each placement is likely to gain for the side that places.
pub struct Gains {
    /// For a face that bars everything.
    closed: BySquare,
    by_way: [BySquare; 12],
    all_turns: BySquare,
    by_face: [i16; 16],
}

impl Gains {
    pub fn new(board: &Board, weights: &[i16]) -> Self {
        fastest(
            #[inline(always)]
            || Self::weigh(board, weights),
        )
    }

    #[inline(always)]
    fn weigh(board: &Board, weights: &[i16]) -> Self {
        let mut gains = Self { closed: [0; 64], by_way: [[0; 64]; 12], all_turns: [0; 64], by_face: [0; 16] };
        Face::all().for_each(|face| gains.by_face[face.index()] = weights[face_term(face)]);
        terms(
            board,
            #[inline(always)]
            |term, squares, faces| {
                let sums = match faces {
                    Faces::All => &mut gains.closed,
                    Faces::AllTurns => &mut gains.all_turns,
                    Faces::Barring(way) => &mut gains.by_way[way],
                };
                add(sums, squares, weights[term]);
            },
        );
        for way in &gains.by_way {
            combine(&mut gains.closed, way, i16::wrapping_add);
        }
        gains
    }

    /// Adds `gain` for every face on `square`.
    #[inline(always)]
    pub fn raise(&mut self, square: Square, gain: i32) {
        self.closed[square.index()] = self.closed[square.index()].wrapping_add(gain as i16);
    }

    /// What `face` gains on each square.
    #[inline(always)]
    pub fn of(&self, face: Face) -> BySquare {
        let (mut gains, mut ways) = (if face == Face::ALL_TURNS { self.all_turns } else { [0; 64] }, face.ways());
        let own = self.by_face[face.index()];
        combine(&mut gains, &self.closed, |gain, closed| gain.wrapping_add(closed).wrapping_add(own));
        while ways != 0 {
            combine(&mut gains, &self.by_way[ways.trailing_zeros() as usize], i16::wrapping_sub);
            ways &= ways - 1;
        }
        gains
    }

    /// The best face of each of the `most` best of these `squares`, with its gain.
    pub fn best(&self, squares: Squares, most: usize) -> ArrayVec<(Square, Face, i32), { Square::COUNT }> {
        fastest(
            #[inline(always)]
            || {
                // A gain shares a number with its face, and then with its square, so that finding the greatest does not branch.
                let (mut peaks, mut ranks, mut is_free) =
                    ([i16::MIN; 64], std::array::from_fn(|index| index as i16), [0; 64]);
                for face in Face::all() {
                    combine(&mut peaks, &self.of(face), |peak, gain| {
                        peak.max(gain.clamp(-2040, 2040) << 4 | (15 - face.index() as i16))
                    });
                }
                add(&mut is_free, squares, 1);
                combine(&mut ranks, &peaks, |index, peak| peak & !63 | index);
                combine(&mut ranks, &is_free, |rank, is_free| if is_free == 0 { i16::MIN } else { rank });
                let (mut best, mut last) = (ArrayVec::new(), i16::MAX);
                for _ in 0..most.min(squares.len() as usize) {
                    last =
                        ranks.iter().fold(i16::MIN, |next, &rank| next.max(if rank < last { rank } else { i16::MIN }));
                    let (index, peak) = (last as usize & 63, peaks[last as usize & 63]);
                    best.extend(
                        Square::new(index)
                            .zip(Face::new(!peak as usize & 15))
                            .map(|(square, face)| (square, face, (peak >> 4).into())),
                    );
                }
                best
            },
        )
    }
}
