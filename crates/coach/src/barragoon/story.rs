//! A line played out, so that what happens in it can be told.

use parlour_barragoon::{Action, Barragoon, Ending, Move, Position, Side, Square};
use parlour_core::Game;
use parlour_core::chance::Script;

use super::reason::{Capture, Placed};

/// How many actions of a line are trusted and told.
const TOLD: usize = 12;

impl Placed {
    pub(super) fn on(board: &Position, square: Square) -> Option<Self> {
        Some(Self { dots: board.tile(square)?.dots, square })
    }
}

impl Capture {
    /// The capture that the legal `step` makes on `board`, if it takes a tile.
    fn by(board: &Position, step: Move) -> Option<Self> {
        let (attacker, victim) = (Placed::on(board, step.from)?, Placed::on(board, step.to)?);
        let through = board.route(step)?.crossings().find_map(|(square, ..)| Some((board.face(square)?, square)));
        Some(Self { attacker, victim, through })
    }

    /// The capture of the greatest tile that `side` has on `board`.
    pub(super) fn best(board: &Position, side: Side) -> Option<Self> {
        board.moves(side).filter_map(|step| Self::by(board, step)).max_by_key(|capture| capture.victim.dots)
    }

    /// Whether `side` has this very capture on `board`.
    pub(super) fn is_open(self, board: &Position, side: Side) -> bool {
        board.moves(side).filter_map(|step| Self::by(board, step)).any(|capture| capture == self)
    }
}

/// The start of a line, as far as it is legal.
pub(super) struct Story {
    pub(super) actions: Vec<Action>,
    /// The board before each action, and after the last.
    pub(super) boards: Vec<Position>,
    /// How the game ends with the last action.
    pub(super) ending: Option<Ending>,
}

impl Story {
    pub(super) fn new(start: &Barragoon, line: &[Action]) -> Self {
        let (mut game, mut actions, mut boards) = (start.clone(), Vec::new(), vec![*start.board()]);
        for &action in line.iter().take(TOLD) {
            if game.check(action).is_err() {
                break;
            }
            game.play_unseen(action, &mut Script::new(&[]));
            actions.push(action);
            boards.push(*game.board());
        }
        Self { actions, boards, ending: game.ending() }
    }

    pub(super) fn end(&self) -> &Position {
        &self.boards[self.actions.len()]
    }

    /// How many actions the first one and the placements after it are.
    pub(super) fn first_turn(&self) -> usize {
        1 + self.actions[1..].iter().take_while(|action| matches!(action, Action::Place(..))).count()
    }

    /// The board after those.
    pub(super) fn settled(&self) -> &Position {
        &self.boards[self.first_turn()]
    }

    /// The places in the line of the moves of `side`.
    pub(super) fn moves(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.actions.len())
            .filter(move |&index| !self.boards[index].is_placing() && self.boards[index].turn() == side)
    }

    /// The tiles that `side` has at the end, less the other side's.
    pub(super) fn balance(&self, side: Side) -> i32 {
        self.end().tiles(side).len() as i32 - self.end().tiles(!side).len() as i32
    }

    /// The captures of tiles by `side`, each with its place in the line.
    pub(super) fn captures(&self, side: Side) -> impl Iterator<Item = (usize, Capture)> {
        self.moves(side).filter_map(|index| match self.actions[index] {
            Action::Move(step) => Some((index, Capture::by(&self.boards[index], step)?)),
            Action::Place(..) => None,
        })
    }

    /// The square of the barragoon that the action at `index` captures.
    pub(super) fn barragoon_taken(&self, index: usize) -> Option<Square> {
        (self.boards[index].barragoons() - self.boards.get(index + 1)?.barragoons()).iter().next()
    }

    /// Whether `loser` ends with enough tiles to play on, so that it lost by being walled in.
    pub(super) fn walls_in(&self, loser: Side) -> bool {
        self.end().tiles(loser).len() > self.end().express(loser)
    }
}
