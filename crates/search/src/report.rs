//! What a search has found.

/// How a line stands for the seat that searched it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate in the game's own unit; higher is better.
    Points(i32),
    /// The search saw a win at the end of this many actions, everybody's counted.
    WinIn(u32),
    /// The search saw a loss at the end of this many actions.
    LossIn(u32),
}

/// An action, what the search expects to follow it, and its worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line<A> {
    /// The actions; never empty. In a game with hidden cards, only the first.
    pub actions: Vec<A>,
    /// Its worth in the search's terms.
    pub score: Score,
    /// The share of the game's one point that the seat may expect, from 0 to 1.
    pub chance: f32,
}

impl<A> Line<A> {
    #[doc(hidden)]
    pub fn new(actions: Vec<A>, score: Score, chance: f32) -> Self {
        Self { actions, score, chance }
    }
}

/// The state of a search, or its answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<A> {
    /// The lines that were asked for, the chosen one first. Empty if the seat cannot, or need not and will not, act.
    pub lines: Vec<Line<A>>,
    /// How many actions ahead it looked.
    pub depth: u32,
    /// How many actions it applied.
    pub nodes: u64,
}

impl<A> Report<A> {
    #[doc(hidden)]
    pub fn new(lines: Vec<Line<A>>, depth: u32, nodes: u64) -> Self {
        Self { lines, depth, nodes }
    }

    /// The answer of a seat that does not act.
    #[doc(hidden)]
    pub fn idle() -> Self {
        Self { lines: Vec::new(), depth: 0, nodes: 0 }
    }

    /// The answer of a bot that chose `action` and has no opinion of the position.
    #[doc(hidden)]
    pub fn bare(action: A) -> Self {
        Self { lines: vec![Line { actions: vec![action], score: Score::Points(0), chance: 0.5 }], depth: 0, nodes: 0 }
    }

    /// The chosen action.
    pub fn action(&self) -> Option<&A> {
        self.lines.first()?.actions.first()
    }

    /// The same report with each line's actions in another form.
    #[doc(hidden)]
    pub fn map<B>(&self, mut convert: impl FnMut(&[A]) -> Vec<B>) -> Report<B> {
        let line = |line: &Line<A>| Line { actions: convert(&line.actions), score: line.score, chance: line.chance };
        Report { lines: self.lines.iter().map(line).collect(), depth: self.depth, nodes: self.nodes }
    }
}
