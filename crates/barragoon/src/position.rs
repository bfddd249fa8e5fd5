//! The board, whose turn it is, and how actions change them.

#![allow(clippy::inline_always, reason = "a kernel stalls on loading boards that were stored in narrower pieces")]

use crate::face::way;
use crate::options::Rules;
use crate::{Action, Dots, Face, Heading, Move, Side, Square, Squares, Tile, zobrist};

/// Barragoons in the box.
pub(crate) const BARRAGOONS: u32 = 32;

/// Who has still to place before the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placing {
    Nobody,
    Mover,
    VictimThenMover,
    /// The reserve has only one barragoon left.
    Victim,
}

/// For each face and each of the twelve ways through a barragoon, all ones if the face allows that way.
static WAYS: [[u64; 12]; 16] = {
    let mut masks = [[0; 12]; 16];
    let mut cell = 0;
    while let Some(face) = Face::new(cell / 12) {
        masks[cell / 12][cell % 12] = 0u64.wrapping_sub(face.ways() as u64 >> (cell % 12) & 1);
        cell += 1;
    }
    masks
};

/// All of a game but its history. `Display` writes it in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The barragoons that allow each of the twelve ways through, in the order of a face's bits.
    pub(crate) gates: [u64; 12],
    barragoons: Squares,
    sides: [Squares; 2],
    dots: [Squares; 3],
    /// The key of the rules and the pieces.
    key: u64,
    quiet_turns: u32,
    pub(crate) rules: Rules,
    pub(crate) turn: Side,
    pub(crate) placing: Placing,
}

impl Position {
    /// An empty board with White to move.
    pub(crate) fn bare(rules: Rules) -> Self {
        Self {
            gates: [0; 12],
            barragoons: Squares::NONE,
            sides: [Squares::NONE; 2],
            dots: [Squares::NONE; 3],
            key: rules.key(),
            quiet_turns: 0,
            rules,
            turn: Side::White,
            placing: Placing::Nobody,
        }
    }

    /// The side whose turn it is. It stays the mover's through the placements that follow a capture.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The side that decides next.
    #[inline]
    pub fn actor(&self) -> Side {
        match self.placing {
            Placing::Nobody | Placing::Mover => self.turn,
            Placing::VictimThenMover | Placing::Victim => !self.turn,
        }
    }

    /// Whether the next action is a placement.
    #[inline]
    pub fn is_placing(&self) -> bool {
        self.placing != Placing::Nobody
    }

    /// The sides that have still to place in this turn, in order.
    #[inline]
    pub fn placers(&self) -> impl Iterator<Item = Side> + use<> {
        let first = self.is_placing().then_some(self.actor());
        first.into_iter().chain((self.placing == Placing::VictimThenMover).then_some(self.turn))
    }

    /// The moves in a row that have captured no tile.
    #[inline]
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// The barragoons that are neither on the board nor waiting to be placed.
    #[inline]
    pub fn reserve(&self) -> u32 {
        BARRAGOONS - self.barragoons.len() - self.placers().count() as u32
    }

    /// A hash of the rules, the board and who is to do what. It leaves out the count of quiet turns.
    #[inline]
    pub fn key(&self) -> u64 {
        let turn = if self.turn == Side::Brown { zobrist::BROWN_TO_MOVE } else { 0 };
        self.key ^ zobrist::PLACING[self.placing as usize] ^ turn
    }

    /// Where the tiles of `side` stand.
    #[inline]
    pub fn tiles(&self, side: Side) -> Squares {
        if side == Side::White { self.sides[0] } else { self.sides[1] }
    }

    /// Where either side's tiles with these `dots` stand.
    #[inline]
    pub fn showing(&self, dots: Dots) -> Squares {
        self.dots[dots as usize]
    }

    /// Where the barragoons stand.
    #[inline]
    pub fn barragoons(&self) -> Squares {
        self.barragoons
    }

    /// The barragoons that a tile with these `dots` may capture.
    #[inline]
    pub fn capturable(&self, dots: Dots) -> Squares {
        // Only All Turns allows both a right and a left turn.
        let all_turns = Squares(self.gates[4] & self.gates[8]);
        if dots == Dots::Two { self.barragoons - all_turns } else { self.barragoons }
    }

    /// The squares that a tile can cross, arriving on one heading and leaving on another.
    #[inline]
    pub fn crossable(&self, arriving: Heading, leaving: Heading) -> Squares {
        way(arriving, leaving).map_or(Squares::NONE, |way| Squares(self.gates[way]) | self.empty())
    }

    /// The squares with nothing on them.
    #[inline]
    pub fn empty(&self) -> Squares {
        Squares::ALL - (self.barragoons | self.sides[0] | self.sides[1])
    }

    /// The tile on `square`.
    #[inline]
    pub fn tile(&self, square: Square) -> Option<Tile> {
        let side = if self.tiles(Side::Brown).contains(square) { Side::Brown } else { Side::White };
        self.tiles(side).contains(square).then(|| Tile { side, dots: self.dots_on(square) })
    }

    #[inline]
    fn dots_on(&self, square: Square) -> Dots {
        let shows = |dots| self.showing(dots).contains(square);
        if shows(Dots::Two) {
            Dots::Two
        } else if shows(Dots::Three) {
            Dots::Three
        } else {
            Dots::Four
        }
    }

    /// The face of the barragoon on `square`.
    #[inline]
    pub fn face(&self, square: Square) -> Option<Face> {
        let ways = || self.gates.iter().rev().fold(0, |ways, gate| ways << 1 | (gate >> square.0 & 1) as u16);
        self.barragoons.contains(square).then(|| Face::with_ways(ways()))
    }

    /// Plays `action`, which must be legal; nothing is checked, and no ending is judged.
    #[inline(always)]
    pub fn play_unchecked(&mut self, action: Action) {
        match action {
            Action::Move(step) => self.walk(step),
            Action::Place(square, face) => self.place(square, face),
        }
    }

    /// The position after the legal `action`.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        let mut next = *self;
        next.play_unchecked(action);
        next
    }

    /// Hands the turn over, with no move and none of the placements due. No rule allows it: a search uses it to see
    /// what the other side threatens.
    #[inline]
    pub fn pass(&mut self) {
        self.placing = Placing::Nobody;
        self.turn = !self.turn;
    }

    #[inline(always)]
    fn walk(&mut self, Move { from, to }: Move) {
        let tile = Tile { side: self.turn, dots: self.dots_on(from) };
        self.quiet_turns = self.quiet_turns.saturating_add(1);
        if self.empty().contains(to) {
            self.turn = !self.turn;
        } else {
            self.capture(to);
        }
        self.toggle_tile(from, tile);
        self.toggle_tile(to, tile);
    }

    #[inline(always)]
    fn capture(&mut self, square: Square) {
        if let Some(face) = self.face(square) {
            self.toggle_barragoon(square, face);
            self.placing = Placing::Mover;
            return;
        }
        let victim = !self.turn;
        self.toggle_tile(square, Tile { side: victim, dots: self.dots_on(square) });
        self.quiet_turns = 0;
        match if self.tiles(victim).is_empty() { 0 } else { self.reserve() } {
            0 => self.pass(),
            1 => self.placing = Placing::Victim,
            _ => self.placing = Placing::VictimThenMover,
        }
    }

    #[inline(always)]
    fn place(&mut self, square: Square, face: Face) {
        self.toggle_barragoon(square, face);
        if self.placing == Placing::VictimThenMover {
            self.placing = Placing::Mover;
        } else {
            self.pass();
        }
    }

    /// Puts `tile` on an empty square, or takes it off the square where it stands.
    #[inline(always)]
    pub(crate) fn toggle_tile(&mut self, square: Square, tile: Tile) {
        // Every set is written, since with no computed index a position can stay in registers.
        let bit_if = |is_its: bool| square.set().0 & 0_u64.wrapping_sub(is_its.into());
        for (side, set) in self.sides.iter_mut().enumerate() {
            set.0 ^= bit_if(side == tile.side as usize);
        }
        for (dots, set) in self.dots.iter_mut().enumerate() {
            set.0 ^= bit_if(dots == tile.dots as usize);
        }
        self.key ^= zobrist::tile(square, tile);
    }

    /// Likewise for a barragoon.
    #[inline(always)]
    pub(crate) fn toggle_barragoon(&mut self, square: Square, face: Face) {
        let bit = square.set().0;
        for (gate, allowed) in self.gates.iter_mut().zip(&WAYS[face.index()]) {
            *gate ^= bit & allowed;
        }
        self.barragoons.0 ^= bit;
        self.key ^= zobrist::barragoon(square, face);
    }
}
