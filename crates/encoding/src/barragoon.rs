//! Barragoon as numbers, with the board and its faces turned half round for brown.

use parlour_barragoon::{Action, Barragoon, Dots, Face, Move, Side, Square};
use parlour_core::{Game, Options, Seat};

use crate::encoding::{Encoding, Features, Sizes};

const SQUARES: usize = Square::COUNT;
const FACES: usize = 16;
const PLACEMENTS: usize = 7 * SQUARES;
/// Each face's number once the board is turned half round.
const TURNED_FACES: [usize; FACES] = [0, 3, 4, 1, 2, 5, 6, 9, 10, 7, 8, 13, 14, 11, 12, 15];

/// The place of the square at `index` as `side` sees the board. It is its own inverse.
fn place(side: Side, index: usize) -> usize {
    if side == Side::White { index } else { SQUARES - 1 - index }
}

/// As [`place`], for a face.
fn face_place(side: Side, index: usize) -> usize {
    if side == Side::White { index } else { TURNED_FACES[index] }
}

impl Encoding for Barragoon {
    fn sizes(_options: &Options) -> Sizes {
        Sizes { observation: (6 + FACES) * SQUARES + 6, actions: PLACEMENTS + FACES * SQUARES }
    }

    fn observe(view: &Self::View, seat: Seat, out: &mut Features<'_>) {
        let (game, side) = (view.game(), Side::BOTH[seat.index()]);
        let (board, at) = (game.board(), |square: Square| place(side, square.index()));
        for (owner, dots) in [side, !side].into_iter().flat_map(|owner| Dots::ALL.map(|dots| (owner, dots))) {
            out.plane(SQUARES, (board.tiles(owner) & board.showing(dots)).iter().map(at));
        }
        let barragoon = |square| Some(face_place(side, board.face(square)?.index()) * SQUARES + at(square));
        out.plane(FACES * SQUARES, board.barragoons().iter().filter_map(barragoon));
        let places = |who| board.placers().any(|placer| placer == who);
        out.counts([game.to_act() == Some(seat), board.turn() == side, places(side), places(!side)].map(usize::from));
        out.counts([board.quiet_turns() as usize, game.repetitions() as usize]);
    }

    fn numbering(&self, seat: Seat) -> impl Fn(Action) -> usize {
        let side = Side::BOTH[seat.index()];
        let at = move |square: Square| place(side, square.index());
        let taken = self.board().tiles(side).iter().fold(0_u64, |taken, tile| taken | 1 << at(tile));
        move |action| match action {
            Action::Move(Move { from, to }) => (taken & ((1 << at(from)) - 1)).count_ones() as usize * SQUARES + at(to),
            Action::Place(square, face) => PLACEMENTS + face_place(side, face.index()) * SQUARES + at(square),
        }
    }

    fn numbered(&self, seat: Seat, number: usize) -> Option<Action> {
        let (side, numbering) = (Side::BOTH[seat.index()], self.numbering(seat));
        let to = Square::new(place(side, number % SQUARES))?;
        let moves = self.board().tiles(side).iter().map(|from| Action::Move(Move { from, to }));
        moves.chain(Face::all().map(|face| Action::Place(to, face))).find(|&action| numbering(action) == number)
    }
}
