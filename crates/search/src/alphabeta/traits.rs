//! What the search asks of a game.

/// An action that fits 16 bits.
pub trait Move: Copy + Eq + Send + Sync {
    /// Its code, which is never `u16::MAX`. Moves that share a code share what the search learns about ordering them.
    fn code(self) -> u16;

    /// The inverse of [`Move::code`].
    fn from_code(code: u16) -> Self;
}

/// How a finished game stands for [`Node::side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// A position, by the rules alone. The search copies it for each action, so it should be small.
pub trait Node: Clone + Sync {
    /// Its actions.
    type Move: Move;

    /// Which side acts here, 0 or 1. In a finished game, either.
    fn side(&self) -> usize;

    /// A hash of all that its value depends on.
    fn key(&self) -> u64;

    /// How the game has ended, if it has.
    fn verdict(&self) -> Option<Verdict>;

    /// The position after the legal `action`.
    #[must_use]
    fn play(&self, action: Self::Move) -> Self;

    /// How many of the positions just before this one could equal it. A position that recurs is scored as a draw.
    fn reversible(&self) -> usize {
        0
    }
}

/// Where in the tree a node lies.
#[derive(Clone, Copy, Debug)]
pub struct NodeContext {
    /// The depth left; 0 or less past the horizon.
    pub depth: i32,
    /// The actions played since the root.
    pub ply: usize,
    /// Whether its exact value is wanted, as it is on the best line.
    pub principal: bool,
}

/// Where an action stands among those of its node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rank {
    /// How many come before it.
    pub before: usize,
    /// By how much its order falls short of the highest.
    pub gap: i32,
}

/// A game's numbers for ordering and windows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tuning {
    /// The most that a move's record of cut-offs adds to its order, or takes from it.
    pub history: i32,
    /// What is added to the order of the two moves that last cut off at the same ply.
    pub killer: i32,
    /// Half the width of the window that an iteration first tries, in points; 0 for a full window.
    pub aspiration: i32,
}

/// What a bot knows about a game: the worth of a position, and which actions deserve the time.
pub trait Heuristics<N: Node>: Sync {
    /// The worth of an unfinished position for the side that acts, within [`MAX_POINTS`](crate::MAX_POINTS).
    fn evaluate(&self, node: &N) -> i32;

    /// The expected share of the game for a side that is `points` ahead.
    fn chance(&self, points: i32) -> f32;

    /// Hands `each` the legal actions worth searching, with an order (highest first, within `i16`).
    fn candidates(&self, node: &N, context: NodeContext, each: &mut impl FnMut(N::Move, i32));

    /// As [`Heuristics::candidates`], past the horizon: the few actions that could upset the evaluation.
    fn forcing(&self, _node: &N, _context: NodeContext, _each: &mut impl FnMut(N::Move, i32)) {}

    /// Hands `each` every legal action, in a node where the other two hooks leave some out. They are tried once all
    /// others have lost by force, so that a loss is never claimed without proof.
    fn last_resorts(&self, _node: &N, _each: &mut impl FnMut(N::Move)) {}

    /// Whether past the horizon the side may settle for the evaluation instead of a forcing action.
    fn may_rest(&self, _node: &N, _context: NodeContext) -> bool {
        true
    }

    /// Numbers for ordering and windows.
    fn tuning(&self) -> Tuning {
        Tuning::default()
    }

    /// How much a draw is worth below an even game to the side that searches, in points.
    fn contempt(&self) -> i32 {
        0
    }

    /// The depth that `action` uses up. Actions that cost 0 must not be able to follow each other for ever.
    fn cost(&self, _node: &N, _action: N::Move) -> i32 {
        1
    }

    /// By how much to shorten the first look at an action that is not the first.
    fn reduction(&self, _node: &N, _action: N::Move, _context: NodeContext, _rank: Rank) -> i32 {
        0
    }

    /// Whether an action is too unlikely to be tried, and so are all after it.
    fn is_too_late(&self, _node: &N, _context: NodeContext, _rank: Rank) -> bool {
        false
    }

    /// A lead of the evaluation over beta so large that the node need not be searched.
    fn safe_lead(&self, _node: &N, _context: NodeContext) -> Option<i32> {
        None
    }

    /// The position after the other side is given the turn, and the depth to take off for searching it: a side that
    /// still reaches beta there need not be searched in full.
    fn null_move(&self, _node: &N, _context: NodeContext) -> Option<(N, i32)> {
        None
    }
}
