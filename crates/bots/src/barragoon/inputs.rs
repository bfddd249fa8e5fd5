//! What the network is shown of a position and of its actions, as the side that moves next sees the board.

use arrayvec::ArrayVec;
use parlour_barragoon::{Dots, Face, Move, Position, Side, Square, Squares};

use super::board::Board;
use super::evaluation::{FEATURES, features, weigh};
use super::placements;
use crate::network::{Shape, VALUE};

const SQUARES: usize = Square::COUNT;

/// The pieces have a plane of inputs for each kind of own tile, for each of the other side's, and for each face.
pub const TILE_PLANES: usize = 6;
pub const FACTS: usize = (TILE_PLANES + 16) * SQUARES;
/// Then come each side's facts. For each tile: its dots, its moves, and if it is attacked, is covered and attacks.
pub const TILE_FACTS: usize = 3 * 6 * 8;
/// How many values each of a side's other facts has.
const RANGES: [usize; 9] = [36, 32, 24, 32, 20, 18, 32, 30, 24];
pub const SIDE_FACTS: usize = TILE_FACTS + 248;
/// Last are the two sides' numbers of tiles, and what is being placed.
const MATERIAL: usize = FACTS + 2 * SIDE_FACTS;
const PHASE: usize = MATERIAL + 64;

/// The policy has an output for the square that a move leaves, one for where it ends, and one for the square of a
/// placement by a side that then waits or by one that moves next.
const LEAVING: usize = VALUE + 1;
const ARRIVING: usize = LEAVING + SQUARES;
const PLACING: usize = ARRIVING + SQUARES;

/// A move's terms pair what its end is like with: the tile's facts; and its dots with the attacks on the board.
const ENDS: usize = 5 * 8;
const TENSION: usize = TILE_FACTS * ENDS;
const PLACEMENT_TERMS: usize = TENSION + 3 * 9 * ENDS;

pub const SHAPE: Shape =
    Shape { inputs: PHASE + 4, outputs: PLACING + 2 * SQUARES, terms: PLACEMENT_TERMS + 2 * placements::TERMS };

/// Brown sees the board turned half round.
#[inline(always)]
fn seen(viewer: Side, square: Square) -> usize {
    if viewer == Side::White { square.index() } else { SQUARES - 1 - square.index() }
}

/// The input of a tile, for White and for Brown.
#[inline(always)]
pub fn tile(side: Side, dots: Dots, square: Square) -> [usize; 2] {
    Side::BOTH.map(|viewer| (dots as usize + if viewer == side { 0 } else { 3 }) * SQUARES + seen(viewer, square))
}

/// The same for a barragoon.
#[inline(always)]
pub fn barragoon(face: Face, square: Square) -> [usize; 2] {
    const TURNED: [usize; 16] = [0, 3, 4, 1, 2, 5, 6, 9, 10, 7, 8, 13, 14, 11, 12, 15];
    [(Side::White, face.index()), (Side::Brown, TURNED[face.index()])]
        .map(|(viewer, face)| (TILE_PLANES + face) * SQUARES + seen(viewer, square))
}

/// The same for whatever stands on `square`.
#[inline(always)]
pub fn piece(position: &Position, square: Square) -> Option<[usize; 2]> {
    match position.tile(square) {
        Some(found) => Some(tile(found.side, found.dots, square)),
        None => Some(barragoon(position.face(square)?, square)),
    }
}

#[inline(always)]
fn tile_fact(board: &Board, side: Side, dots: usize, square: Square) -> usize {
    let (scope, is_in) = (board.scope(side), |squares: Squares| usize::from(squares.contains(square)));
    let [one, two, three, four] = scope.safe_movers;
    let freedom = is_in(scope.movers) + is_in(one) + is_in(two) + is_in(three) + is_in(four);
    (dots * 6 + freedom) * 8
        + 4 * is_in(board.scope(!side).covered())
        + 2 * is_in(scope.covered())
        + is_in(scope.posts[dots])
}

/// Groups a side's [`features`] into facts, each within its place in [`RANGES`].
#[inline(always)]
fn side_facts(board: &Board, side: Side, features: &[u32; FEATURES]) -> [u32; 9] {
    let (position, scope, danger) = (&board.position, board.scope(side), board.scope(!side).covered());
    let attacking =
        |ends: [Squares; 3]| (ends[0] & scope.posts[0]) | (ends[1] & scope.posts[1]) | (ends[2] & scope.posts[2]);
    let barragoons = Dots::ALL.map(|dots| scope.covers[dots as usize] & position.capturable(dots));
    let (takes, strikes) = (barragoons[0] | barragoons[1] | barragoons[2], attacking(barragoons));
    let &[twos, threes, fours, _, _, moves, _, landings, .., threats, near, _, _, _, leading, trailing, _] = features;
    [
        (twos.min(2) * 4 + threes.min(3)) * 3 + fours.min(2),
        (moves / 2).min(31),
        (landings / 2 + landings.min(4) / 2).min(23),
        takes.len().min(7) * 4 + (takes - danger).len().min(3),
        threats * 4 + (attacking(scope.lands) & danger).len().min(3),
        ((strikes - danger).len().min(2) * 2 + (strikes & danger).len().min(1)) * 3
            + board.attacked(!side).len().min(2),
        near.min(31),
        (leading + 15 * trailing.min(1) + trailing).min(29),
        (scope.covered().len() / 2).min(23),
    ]
}

/// The inputs that are on besides the pieces'.
pub type Facts = ArrayVec<u16, 36>;

/// The hand-written evaluation for the side that moves next, and the facts of `board`.
#[inline(always)]
pub fn survey(board: &Board) -> (i32, Facts) {
    let (position, mover, mut facts) = (&board.position, board.next_mover(), Facts::new());
    let (own, other) = (features(board, mover), features(board, !mover));
    let spare = |side| position.tiles(side).len().saturating_sub(position.express(side)).min(7) as usize;
    facts.push((MATERIAL + 8 * spare(mover) + spare(!mover)) as u16);
    facts.push(
        (PHASE + usize::from(position.is_placing()) + 2 * usize::from(position.actor() != position.turn())) as u16,
    );
    for (half, features) in [&own, &other].into_iter().enumerate() {
        let (mut first, side) = (FACTS + half * SIDE_FACTS, if half == 0 { mover } else { !mover });
        for square in position.tiles(side).iter().take(7) {
            let shows = |dots| usize::from(position.showing(dots).contains(square));
            facts.push((first + tile_fact(board, side, shows(Dots::Three) + 2 * shows(Dots::Four), square)) as u16);
        }
        first += TILE_FACTS;
        for (fact, range) in side_facts(board, side, features).into_iter().zip(RANGES) {
            facts.push((first + fact as usize) as u16);
            first += range;
        }
    }
    (weigh(&own, &other), facts)
}

/// Hands `each` every move on `board`, with the outputs and the terms of its logit.
#[inline(always)]
pub fn moves(board: &Board, mut each: impl FnMut(Move, [usize; 2], [usize; 2])) {
    let (position, side) = (&board.position, board.position.turn());
    let (scope, other) = (board.scope(side), board.scope(!side));
    let tension = 3 * board.attacked(side).len().min(2) as usize + board.attacked(!side).len().min(2) as usize;
    let mut tiles = [0_u8; 64];
    for dots in Dots::ALL {
        for square in (position.tiles(side) & position.showing(dots)).iter() {
            tiles[square.index()] = tile_fact(board, side, dots as usize, square) as u8;
        }
    }
    let [twos, threes, fours] = Dots::ALL.map(|dots| position.showing(dots) & position.tiles(!side));
    let prey = [position.barragoons() | threes, twos | threes, fours];
    for step in position.moves(side) {
        let (tile, is_in) =
            (usize::from(tiles[step.from.index() % 64]), |squares: Squares| usize::from(squares.contains(step.to)));
        let dots = tile / (TILE_FACTS / 3) % 3;
        let is_backed = is_in(scope.covers[(dots + 1) % 3] | scope.covers[(dots + 2) % 3]);
        let prey = is_in(prey[0]) + 2 * is_in(prey[1]) + 4 * is_in(prey[2]);
        let end = 8 * prey + 4 * is_in(other.covered()) + 2 * is_backed + is_in(scope.posts[dots]);
        let outputs = [LEAVING + seen(side, step.from), ARRIVING + seen(side, step.to)];
        each(step, outputs, [tile * ENDS + end, TENSION + (dots * 9 + tension) * ENDS + end]);
    }
}

/// Where the weights of [`placements::terms`] start for the side that places on `board`.
#[inline(always)]
pub fn first_placement_term(board: &Board) -> usize {
    PLACEMENT_TERMS + placements::TERMS * usize::from(board.position.actor() == board.next_mover())
}

/// The output for a placement on `square`.
#[inline(always)]
pub fn placement(board: &Board, square: Square) -> usize {
    PLACING + SQUARES * usize::from(board.position.actor() == board.next_mover()) + seen(board.next_mover(), square)
}

#[cfg(test)]
mod tests {
    use parlour_barragoon::Heading;

    use super::*;

    #[test]
    fn brown_sees_each_face_turned_half_round() {
        let (square, opposite) = (Square::new(0).unwrap(), |heading: Heading| Heading::ALL[(heading as usize + 2) % 4]);
        for face in Face::all() {
            let seen = Face::new(barragoon(face, square)[1] / SQUARES - TILE_PLANES).unwrap();
            for (from, to) in Heading::ALL.into_iter().flat_map(|from| Heading::ALL.map(|to| (from, to))) {
                assert_eq!(face.admits(from, to), seen.admits(opposite(from), opposite(to)), "{}", face.name());
            }
        }
    }
}
