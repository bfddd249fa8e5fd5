//! Proof by exhaustive search that a seat can force a goal within some moves, in a game with nothing hidden.

use parlour_core::chance::Script;
use parlour_core::{Game, Seat};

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
pub struct Goal<G: Game> {
    /// How `now` stands for the seat that set out from `start` and has so many moves left.
    pub standing: fn(start: &G, now: &G, seat: Seat, moves: u32) -> Standing,
    /// Whether an action uses up one of the seat's moves. Those that do not cannot follow each other for ever.
    pub is_move: fn(G::Action) -> bool,
}

/// The proof needs more nodes than it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Tries every action of every seat, with nothing pruned on a guess.
pub struct Prover<'a, G: Game> {
    goal: &'a Goal<G>,
    start: &'a G,
    seat: Seat,
    nodes_left: u64,
    /// The action that last decided a node at each ply, which is tried first at the next.
    killers: Vec<Option<G::Action>>,
    /// The actions of the nodes on the current line, end to end.
    stack: Vec<G::Action>,
}

impl<'a, G: Game> Prover<'a, G> {
    /// A prover for `seat` from `start`, which may apply `nodes` actions in all.
    pub fn new(goal: &'a Goal<G>, start: &'a G, seat: Seat, nodes: u64) -> Self {
        Self { goal, start, seat, nodes_left: nodes, killers: Vec::new(), stack: Vec::new() }
    }

    /// How `state` stands with `moves` left. A finished game that has not reached the goal has missed it.
    pub fn standing(&self, state: &G, moves: u32) -> Standing {
        match (self.goal.standing)(self.start, state, self.seat, moves) {
            Standing::Open if state.to_act().is_none() => Standing::Missed,
            standing => standing,
        }
    }

    /// The state after `action` and the moves then left, unless it is a move that the seat no longer has.
    pub fn after(&self, state: &G, action: G::Action, moves: u32) -> Option<(G, u32)> {
        let moves = moves.checked_sub(u32::from(state.to_act() == Some(self.seat) && (self.goal.is_move)(action)))?;
        let mut next = state.clone();
        next.play_unseen(action, &mut Script::new(&[]));
        Some((next, moves))
    }

    /// Whether the seat reaches the goal from `state` within `moves`, whatever the others do.
    pub fn forces(&mut self, state: &G, moves: u32) -> Result<bool, TooLarge> {
        self.stack.clear();
        self.search(state, moves, 0)
    }

    fn search(&mut self, state: &G, moves: u32, ply: usize) -> Result<bool, TooLarge> {
        let standing = self.standing(state, moves);
        let Some(actor) = state.to_act().filter(|_| standing == Standing::Open) else {
            return Ok(standing == Standing::Reached);
        };
        if self.killers.len() <= ply {
            self.killers.push(None);
        }
        let first = self.stack.len();
        state.legal(actor, &mut |action| self.stack.push(action));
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
