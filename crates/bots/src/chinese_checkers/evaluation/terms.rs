//! What the evaluation looks at. Each term has a weight, and a seat's worth is the sum over the terms that it shows.

/// A table of terms that lies in one run of the weights.
#[derive(Clone, Copy)]
pub struct Section {
    start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Section {
    const fn then(self, rows: usize, columns: usize) -> Self {
        Self { start: self.start + self.rows * self.columns, rows, columns }
    }

    /// The place of a term among the weights. The last row and column also stand for all beyond them.
    #[inline]
    pub fn term(self, row: usize, column: usize) -> usize {
        self.start + row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)
    }
}

/// A piece, by its row from the tip of its home and its holes out from the centre line.
pub const HOLE: Section = Section { start: 0, rows: 17, columns: 7 };
/// Two pieces of one seat, by the rows and the holes between them: those that keep together help each other.
pub const PAIR: Section = HOLE.then(10, 5);
/// The hindmost piece and the one after it, by row.
pub const REAR: Section = PAIR.then(2, 14);
/// The rows by which the hindmost piece trails the next.
pub const STRAGGLER: Section = REAR.then(1, 6);
/// The pieces that must still step onto another lattice to fit the target, by how far the rear has come.
pub const MISFITS: Section = STRAGGLER.then(4, 5);
/// Each hole reached by so many forward jumps, for a seat that waits and one that moves.
pub const RUNGS: Section = MISFITS.then(2, 5);
/// The forward jumps of the longest ladder, for a seat that waits and one that moves.
pub const LADDER: Section = RUNGS.then(2, 6);
/// Each of the last few free holes of the target, by the steps from the nearest piece outside.
pub const VACANCY: Section = LADDER.then(1, 9);
/// How many terms there are.
pub const TERMS: usize = VACANCY.then(0, 0).start;
