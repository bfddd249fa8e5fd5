//! Why an action is refused.

use crate::Hole;

/// Why an action cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each refusal's message documents it")]
pub enum Refusal {
    #[error("an action is two holes, such as c1-e5, or pass")]
    Unreadable,
    #[error("{}", no_such_hole(.0))]
    NoSuchHole(String),
    #[error("the game is over")]
    GameOver,
    #[error("only a seat that has no move may pass")]
    NeedlessPass,
    #[error("there is no marble on {0}")]
    NoPiece(Hole),
    #[error("the marble on {hole} is {owner}'s, and it is {mover}'s turn")]
    NotYours { hole: Hole, owner: &'static str, mover: &'static str },
    #[error("a move cannot end in the hole where it began")]
    BackAtStart,
    #[error("{0} is taken, and a marble lands only in a free hole")]
    Taken(Hole),
    #[error("a marble that has reached its target cannot leave it, even during a chain of jumps")]
    TargetLock,
    #[error("{0} is in a closed corner: a marble lands in no corner but its home and its target")]
    ClosedCorner(Hole),
    #[error("every chain of jumps to {0} lands in a closed corner on the way")]
    ThroughClosedCorner(Hole),
    #[error("{from} to {to} is a step, and a move is one step or a chain of jumps, never both")]
    StepInChain { from: Hole, to: Hole },
    #[error("a jump from {from} to {to} needs a marble on {over} to jump over")]
    NothingToJump { from: Hole, over: Hole, to: Hole },
    #[error(
        "{from} to {to} is not a jump: a jump goes in a straight line over one marble and lands just as far behind it"
    )]
    NotAJump { from: Hole, to: Hole },
    #[error("{from} to {to} is a long jump, and in this game a marble jumps only over its neighbour")]
    LongJump { from: Hole, to: Hole },
    #[error(
        "a long jump from {from} to {to} passes over one marble only, and the other holes on its line must be empty"
    )]
    LineBlocked { from: Hole, to: Hole },
    #[error("{to} is not next to {from}, and no chain of jumps leads there")]
    Unreachable { from: Hole, to: Hole },
}

/// Says what is wrong with the name of a hole that does not exist.
pub(crate) fn no_such_hole(name: &str) -> String {
    let row: Vec<Hole> = name.chars().take(1).flat_map(Hole::in_row).collect();
    let mend = match row[..] {
        [] => "the rows are a to q".to_owned(),
        [only] => format!("row {} has only {only}", only.row()),
        [first, .., last] => format!("row {} runs from {first} to {last}", first.row()),
    };
    format!("there is no hole {name}: {mend}")
}
