//! The geometry of a board.

/// The middle of a space as the first seat sees it. Neighbours are one unit apart; `x` runs right and `y` away.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// The space's name in the notation.
    pub space: String,
    /// From the board's left edge, where it is 0.
    pub x: f32,
    /// From the board's near edge, where it is 0.
    pub y: f32,
}
