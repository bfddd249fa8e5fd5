//! Proof by exhaustive search that a seat can force a goal within some moves, whatever the others choose.

use parlour_core::chance::Script;
use parlour_core::{Game, Seat};

/// Seats that choose in turn, with nothing hidden or left to chance. A game without cards is one as it stands.
pub trait Arena: Clone {
    /// One decision.
    type Choice: Copy + Eq;

    /// The seat that chooses next, until all is over.
    fn chooser(&self) -> Option<Seat>;

    /// Hands everything that it may choose to `each`.
    fn choices(&self, each: &mut impl FnMut(Self::Choice));

    /// Makes one of those choices.
    fn choose(&mut self, choice: Self::Choice);

    /// Whether it still stands for all that could have happened. A proof that needs it otherwise is given up.
    fn is_exact(&self) -> bool {
        true
    }
}

impl<G: Game> Arena for G {
    type Choice = G::Action;

    #[inline]
    fn chooser(&self) -> Option<Seat> {
        self.to_act()
    }

    #[inline]
    fn choices(&self, each: &mut impl FnMut(G::Action)) {
        if let Some(seat) = self.to_act() {
            self.legal(seat, each);
        }
    }

    #[inline]
    fn choose(&mut self, action: G::Action) {
        self.play_unseen(action, &mut Script::new(&[]));
    }
}

/// Where a line stands towards a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The goal is reached.
    Reached,
    /// It can no longer be.
    Missed,
    /// Play goes on.
    Open,
}

/// Something for a seat to force.
pub struct Goal<G: Arena> {
    /// How `now` stands for the seat that set out from `start` and has so many moves left.
    pub standing: fn(start: &G, now: &G, seat: Seat, moves: u32) -> Standing,
    /// Whether an action uses up one of the seat's moves. Those that do not cannot follow each other for ever.
    pub is_move: fn(G::Choice) -> bool,
}

/// The proof needs more nodes than it was given, or more than its arena can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Tries every action of every seat, with nothing pruned on a guess.
pub struct Prover<'a, G: Arena> {
    goal: &'a Goal<G>,
    start: &'a G,
    seat: Seat,
    nodes_left: u64,
    /// The action that last decided a node at each ply, which is tried first at the next.
    killers: Vec<Option<G::Choice>>,
    /// The actions of the nodes on the current line, end to end.
    stack: Vec<G::Choice>,
}

impl<'a, G: Arena> Prover<'a, G> {
    /// A prover for `seat` from `start`, which may apply `nodes` actions in all.
    pub fn new(goal: &'a Goal<G>, start: &'a G, seat: Seat, nodes: u64) -> Self {
        Self { goal, start, seat, nodes_left: nodes, killers: Vec::new(), stack: Vec::new() }
    }

    /// How `state` stands with `moves` left. A finished game that has not reached the goal has missed it.
    pub fn standing(&self, state: &G, moves: u32) -> Standing {
        match (self.goal.standing)(self.start, state, self.seat, moves) {
            Standing::Open if state.chooser().is_none() => Standing::Missed,
            standing => standing,
        }
    }

    /// The state after `action` and the moves then left, unless it is a move that the seat no longer has.
    pub fn after(&self, state: &G, action: G::Choice, moves: u32) -> Option<(G, u32)> {
        let moves = moves.checked_sub(u32::from(state.chooser() == Some(self.seat) && (self.goal.is_move)(action)))?;
        let mut next = state.clone();
        next.choose(action);
        Some((next, moves))
    }

    /// Whether the seat reaches the goal from `state` within `moves`, whatever the others do.
    pub fn forces(&mut self, state: &G, moves: u32) -> Result<bool, TooLarge> {
        self.stack.clear();
        self.search(state, moves, 0)
    }

    fn search(&mut self, state: &G, moves: u32, ply: usize) -> Result<bool, TooLarge> {
        if !state.is_exact() {
            return Err(TooLarge);
        }
        let standing = self.standing(state, moves);
        let Some(actor) = state.chooser().filter(|_| standing == Standing::Open) else {
            return Ok(standing == Standing::Reached);
        };
        if self.killers.len() <= ply {
            self.killers.push(None);
        }
        let first = self.stack.len();
        state.choices(&mut |action| self.stack.push(action));
        if let Some(killer) = self.stack[first..].iter().position(|&action| Some(action) == self.killers[ply]) {
            self.stack.swap(first, first + killer);
        }
        // The seat needs one action that works; the others need one that spoils it.
        let (wanted, mut found) = (actor == self.seat, false);
        for index in first..self.stack.len() {
            let action = self.stack[index];
            let Some((next, moves)) = self.after(state, action, moves) else { continue };
            self.nodes_left = self.nodes_left.checked_sub(1).ok_or(TooLarge)?;
            if self.search(&next, moves, ply + 1)? == wanted {
                (self.killers[ply], found) = (Some(action), true);
                break;
            }
        }
        self.stack.truncate(first);
        Ok(found == wanted)
    }
}
