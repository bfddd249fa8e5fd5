//! Puzzles: positions in which a seat can force a theme's goal, every way to do it, and how the other ways fail.

mod refutation;
mod stage;
mod tree;

use std::ops::RangeInclusive;

use parlour_core::{Card, Game, Message, Seat};
use parlour_search::proof::Goal;
use serde::Serialize;

pub(crate) use self::stage::Stage;

/// A kind of puzzle.
pub struct Theme<G: Game> {
    /// Its name in records.
    pub name: &'static str,
    quest: &'static dyn Search<G>,
}

/// The actions since a puzzle's start, each with its random cards.
type Played<'a, G> = [(<G as Game>::Action, &'a [Card])];

impl<G: Game> Theme<G> {
    pub(crate) const fn new<S: Stage<Game = G>>(name: &'static str, quest: &'static Quest<S>) -> Self {
        Self { name, quest }
    }

    /// What the solver of a puzzle in so many `moves` is asked to do.
    pub fn task(&self, moves: u32) -> Message {
        self.quest.task(moves)
    }

    /// The puzzle that `state` is for the seat waited for, if it is one and `nodes` suffice to prove all of it.
    pub fn solve(&self, state: &G, nodes: u64) -> Option<Solution> {
        self.quest.solve(self.name, state, nodes)
    }

    /// How `wrong` fails after `played`, in the puzzle that `start` is in `moves`, if it does and `nodes` suffice.
    pub fn refute(
        &self,
        start: &G,
        moves: u32,
        played: &Played<G>,
        wrong: G::Action,
        nodes: u64,
    ) -> Option<Refutation> {
        self.quest.refute(start, moves, played, wrong, nodes)
    }
}

/// What a theme asks for, on the stage where that is proved.
pub(crate) struct Quest<S: Stage> {
    /// What the solver is asked to do within so many `moves`.
    pub task: fn(moves: u32) -> Message,
    /// How many moves a puzzle of this kind may need.
    pub moves: RangeInclusive<u32>,
    /// What has to be forced.
    pub goal: Goal<S>,
    /// Whether a position is worth searching for one at all.
    pub may_lie_in: fn(&S) -> bool,
    /// Whether a solution that ends in this state shows the theme off.
    pub is_shown_by: fn(&S) -> bool,
    /// How well a state suits a seat, by which equally stubborn choices are told apart.
    pub promise: fn(&S, Seat) -> i32,
    /// How much of a refutation it takes to see it.
    pub shown: Shown,
    /// What to say of a wrong action that a defence refutes.
    pub foiled: fn() -> Message,
    /// What to say of one that needs no particular defence.
    pub futile: fn() -> Message,
    /// What to say of one that misses the goal there and then.
    pub hopeless: fn() -> Message,
}

/// Where a refutation stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    /// After the others' reply, or when the goal is missed if that comes first.
    Defence,
    /// After the others' reply in any case: that they have one is the point.
    Escape,
    /// When the goal is missed.
    Failure,
}

/// A [`Quest`] with its stage erased.
trait Search<G: Game> {
    fn task(&self, moves: u32) -> Message;
    fn solve(&self, theme: &'static str, state: &G, nodes: u64) -> Option<Solution>;
    fn refute(&self, start: &G, moves: u32, played: &Played<G>, wrong: G::Action, nodes: u64) -> Option<Refutation>;
}

impl<G: Game, S: Stage<Game = G>> Search<G> for Quest<S> {
    fn task(&self, moves: u32) -> Message {
        (self.task)(moves)
    }

    fn solve(&self, theme: &'static str, state: &G, nodes: u64) -> Option<Solution> {
        tree::solve(self, theme, &S::set(state)?, nodes)
    }

    fn refute(&self, start: &G, moves: u32, played: &Played<G>, wrong: G::Action, nodes: u64) -> Option<Refutation> {
        refutation::refute(self, &S::set(start)?, moves, played, wrong, nodes)
    }
}

/// A proved puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The theme's name.
    pub theme: &'static str,
    /// The position. What the solver cannot see in it follows from what it can, so it tells no secret.
    pub position: String,
    /// The least number of moves that force the goal.
    pub moves: u32,
    /// How unlikely guessing is to solve it: the sum, along the main line, of log2(legal actions / right ones).
    pub bits: f32,
    /// Every right first action, the main line first.
    pub answers: Vec<Answer>,
}

/// A right action of the solver, and how the puzzle goes on after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    /// The action.
    pub action: String,
    /// The most stubborn actions of the others, up to the solver's next.
    pub replies: Vec<String>,
    /// The random cards of the action and of the replies, in order.
    pub cards: Vec<Card>,
    /// Every right action after those; none once the puzzle is solved.
    pub then: Vec<Answer>,
}

/// How a wrong action fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The wrong action, and what follows it.
    pub line: Vec<Deed>,
    /// What the line shows, as a sentence.
    pub verdict: Message,
}

/// An action of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    /// The position to play it in, if it needs the hidden cards to lie otherwise. The solver cannot tell the two apart.
    pub redealt: Option<String>,
    /// The action.
    pub action: String,
    /// Its random cards.
    pub cards: Vec<Card>,
}
