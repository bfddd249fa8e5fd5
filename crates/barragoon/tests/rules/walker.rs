//! The rules done plainly, on an array, sharing no code with the crate: the tests' oracle and the benchmark's baseline.

const FILES: i32 = 7;
const RANKS: i32 = 9;
const SQUARES: usize = 63;
/// North, east, south and west, in files and ranks.
const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const FACES: [&str; 16] = ["x", "n", "e", "s", "w", "ns", "ew", "ne", "es", "sw", "wn", "nw", "ws", "se", "en", "all"];
const ALL_TURNS: u8 = 15;

/// Whether each face lets a tile arrive on one heading and leave on another.
const ADMITS: [[[bool; 4]; 4]; 16] = {
    let mut admits = [[[false; 4]; 4]; 16];
    let mut heading = 0;
    while heading < 4 {
        admits[1 + heading][heading][heading] = true;
        admits[5 + heading % 2][heading][heading] = true;
        admits[7 + heading][heading][(heading + 1) % 4] = true;
        admits[11 + (4 - heading) % 4][heading][(heading + 3) % 4] = true;
        admits[15][heading][(heading + 1) % 4] = true;
        admits[15][heading][(heading + 3) % 4] = true;
        heading += 1;
    }
    admits
};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Tile { side: u8, dots: u8 },
    Barragoon(u8),
}

/// A position under the standard options.
#[derive(Clone, Copy)]
pub struct Walker {
    cells: [Cell; SQUARES],
    tiles: [u8; 2],
    barragoons: u8,
    turn: u8,
    placements: u8,
}

fn index(name: &str) -> usize {
    usize::from(name.as_bytes()[0] - b'a') + 7 * usize::from(name.as_bytes()[1] - b'1')
}

impl Walker {
    /// Reads a well-formed position.
    pub fn new(text: &str) -> Self {
        let mut board = Self { cells: [Cell::Empty; SQUARES], tiles: [0; 2], barragoons: 0, turn: 0, placements: 0 };
        for (key, value) in text.split(' ').filter_map(|field| field.split_once('=')) {
            for item in value.split(',').filter(|item| !item.is_empty()) {
                match key {
                    "turn" => board.turn = u8::from(item == "brown"),
                    "placing" => board.placements += 1,
                    "barragoons" => {
                        let face = FACES.iter().position(|&face| face == &item[3..]).unwrap();
                        board.cells[index(item)] = Cell::Barragoon(face as u8);
                        board.barragoons += 1;
                    }
                    _ => {
                        let side = u8::from(key == "brown");
                        board.cells[index(&item[1..])] = Cell::Tile { side, dots: item.as_bytes()[0] - b'0' };
                        board.tiles[usize::from(side)] += 1;
                    }
                }
            }
        }
        board
    }

    /// Walks on from a square, telling `stop` each square where a move could end and whether that move is full.
    fn walk(&self, at: (i32, i32), heading: usize, left: u8, may_turn: bool, stop: &mut impl FnMut(usize, bool)) {
        let (file, rank) = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
        if !(0..FILES).contains(&file) || !(0..RANKS).contains(&rank) {
            return;
        }
        let square = (FILES * rank + file) as usize;
        if left <= 2 {
            stop(square, left == 1);
        }
        let admits = |leaving: usize| match self.cells[square] {
            Cell::Empty => true,
            Cell::Tile { .. } => false,
            Cell::Barragoon(face) => ADMITS[usize::from(face)][heading][leaving],
        };
        if left > 1 && admits(heading) {
            self.walk((file, rank), heading, left - 1, may_turn, stop);
        }
        for leaving in [(heading + 1) % 4, (heading + 3) % 4] {
            if left > 1 && may_turn && admits(leaving) {
                self.walk((file, rank), leaving, left - 1, false, stop);
            }
        }
    }

    fn stops(&self, from: usize, dots: u8, mut stop: impl FnMut(usize, bool)) {
        for heading in 0..4 {
            self.walk((from as i32 % FILES, from as i32 / FILES), heading, dots, true, &mut stop);
        }
    }

    /// Hands `each` the squares of every move of `mover`, once.
    pub fn moves(&self, mover: u8, mut each: impl FnMut(usize, usize)) {
        for (from, &cell) in self.cells.iter().enumerate() {
            let Cell::Tile { side, dots } = cell else { continue };
            if side != mover {
                continue;
            }
            let mut seen = 0u64;
            self.stops(from, dots, |to, is_full| {
                let may_stop = match self.cells[to] {
                    Cell::Empty => true,
                    Cell::Tile { side, .. } => is_full && side != mover,
                    Cell::Barragoon(face) => is_full && (dots, face) != (2, ALL_TURNS),
                };
                if may_stop && seen >> to & 1 == 0 {
                    seen |= 1 << to;
                    each(from, to);
                }
            });
        }
    }

    fn after_move(mut self, from: usize, to: usize) -> Self {
        match self.cells[to] {
            Cell::Empty => {}
            Cell::Barragoon(_) => (self.barragoons, self.placements) = (self.barragoons - 1, 1),
            Cell::Tile { side, .. } => {
                self.tiles[usize::from(side)] -= 1;
                self.placements = if self.tiles[usize::from(side)] == 0 { 0 } else { (32 - self.barragoons).min(2) };
            }
        }
        self.cells[to] = std::mem::replace(&mut self.cells[from], Cell::Empty);
        self.turn ^= u8::from(self.placements == 0);
        self
    }

    fn after_placement(mut self, square: usize, face: u8) -> Self {
        self.cells[square] = Cell::Barragoon(face);
        self.barragoons += 1;
        self.placements -= 1;
        self.turn ^= u8::from(self.placements == 0);
        self
    }

    /// Counts action sequences, the last ply in bulk. It judges no draws, which only makes it faster.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = 0;
        match (self.placements, depth) {
            (_, 0) => count = 1,
            (0, 1) => self.moves(self.turn, |_, _| count += 1),
            (0, _) => self.moves(self.turn, |from, to| count += self.after_move(from, to).perft(depth - 1)),
            (_, 1) => count = 16 * u64::from(SQUARES as u8 - self.barragoons - self.tiles[0] - self.tiles[1]),
            _ => {
                for square in (0..SQUARES).filter(|&square| self.cells[square] == Cell::Empty) {
                    count += (0..16).map(|face| self.after_placement(square, face).perft(depth - 1)).sum::<u64>();
                }
            }
        }
        count
    }

    /// Whether no tile, roaming alone among the barragoons, could capture one or strike where an enemy could roam.
    pub fn is_out_of_reach(&self) -> bool {
        let mut lifted = *self;
        lifted.cells = self.cells.map(|cell| if matches!(cell, Cell::Tile { .. }) { Cell::Empty } else { cell });
        let (mut roamed, mut struck, mut captures) = ([[false; SQUARES]; 2], [[false; SQUARES]; 2], false);
        for (start, &cell) in self.cells.iter().enumerate() {
            let Cell::Tile { side, dots } = cell else { continue };
            let (mut seen, mut pending) = ([false; SQUARES], vec![start]);
            while let Some(from) = pending.pop() {
                if std::mem::replace(&mut seen[from], true) {
                    continue;
                }
                roamed[usize::from(side)][from] = true;
                lifted.stops(from, dots, |to, is_full| {
                    struck[usize::from(side)][to] |= is_full;
                    match lifted.cells[to] {
                        Cell::Barragoon(face) => captures |= is_full && (dots, face) != (2, ALL_TURNS),
                        _ => pending.push(to),
                    }
                });
            }
        }
        !captures && (0..SQUARES).all(|at| !(struck[0][at] && roamed[1][at] || struck[1][at] && roamed[0][at]))
    }
}
