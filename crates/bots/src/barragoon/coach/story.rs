//! A line played out, so that what happens in it can be told.

use parlour_barragoon::{Action, Barragoon, Ending, Move, Position, Side, Square};
use parlour_core::Game;
use parlour_core::chance::Script;
use parlour_core::text::list;

/// How many actions of a line are trusted and told.
const TOLD: usize = 9;

/// A tile's capture, with the board that it is made on.
#[derive(Clone, Copy)]
pub(super) struct Capture {
    pub(super) board: Position,
    pub(super) step: Move,
}

impl Capture {
    /// The capture of the greatest tile that `side` has on `board`.
    pub(super) fn best(board: &Position, side: Side) -> Option<Self> {
        let captures = board.moves(side).filter_map(|step| Some((board.tile(step.to)?.dots, step)));
        captures.max_by_key(|&(dots, _)| dots).map(|(_, step)| Self { board: *board, step })
    }

    /// `4-tile on b1`.
    pub(super) fn attacker(&self) -> String {
        self.board.tile(self.step.from).map(|tile| format!("{} on {}", tile.dots, self.step.from)).unwrap_or_default()
    }

    /// `3-tile on c4 through the right turn on b4`.
    pub(super) fn victim(&self) -> String {
        let (board, to) = (&self.board, self.step.to);
        let crossed = board.route(self.step).into_iter().flat_map(|route| route.crossings().collect::<Vec<_>>());
        let name = |(square, ..): (Square, _, _)| {
            Some(format!("the {} on {square}", board.face(square)?.title().to_lowercase()))
        };
        let barragoons = list(crossed.filter_map(name), "and");
        let through = if barragoons.is_empty() { "" } else { " through " };
        board.tile(to).map(|tile| format!("{} on {to}{through}{barragoons}", tile.dots)).unwrap_or_default()
    }
}

/// The start of a line, as far as it is legal.
pub(super) struct Story {
    /// Each action with the board before it.
    steps: Vec<(Position, Action)>,
    /// The board after the first action.
    pub(super) next: Position,
    /// The board after that action and the placements that follow it.
    settled: Position,
    /// How the game ends within the line, and after how many actions.
    pub(super) ending: Option<(Ending, usize)>,
    end: Position,
}

impl Story {
    pub(super) fn new(start: &Barragoon, actions: &[Action]) -> Self {
        let (mut game, mut steps) = (start.clone(), Vec::new());
        for &action in actions.iter().take(TOLD) {
            if game.check(action).is_err() {
                break;
            }
            steps.push((*game.board(), action));
            game.play_unchecked(action, &mut Script::new(&[]), &mut |_| {});
        }
        let next = steps.get(1).map_or(*game.board(), |step| step.0);
        let settled =
            steps.iter().skip(1).map(|step| step.0).find(|board| !board.is_placing()).unwrap_or(*game.board());
        Self { settled, ending: game.ending().map(|ending| (ending, steps.len())), steps, next, end: *game.board() }
    }

    /// The actions from `first` up to `end`, in the notation.
    pub(super) fn text(&self, first: usize, end: usize) -> String {
        let steps = self.steps.iter().take(end).skip(first);
        steps.map(|(board, action)| board.action_text(*action)).collect::<Vec<_>>().join(" ")
    }

    /// The best capture that `side` has after the first action, if the placements that follow leave it one.
    pub(super) fn threat(&self, side: Side) -> Option<Capture> {
        Capture::best(&self.next, side).filter(|_| Capture::best(&self.settled, side).is_some())
    }

    /// The tiles that `side` has at the end, less the other side's.
    pub(super) fn balance(&self, side: Side) -> i32 {
        self.end.tiles(side).len() as i32 - self.end.tiles(!side).len() as i32
    }

    /// The captures of tiles by `side`, each with the number of actions before it.
    pub(super) fn captures(&self, side: Side) -> impl Iterator<Item = (usize, Capture)> {
        self.steps.iter().enumerate().filter_map(move |(index, &(board, action))| match action {
            Action::Move(step) if board.tiles(!side).contains(step.to) => Some((index, Capture { board, step })),
            _ => None,
        })
    }

    /// Whether the action at `index` is the first move after the line's first action.
    pub(super) fn is_reply(&self, index: usize) -> bool {
        self.steps.iter().take(index).skip(1).all(|(board, _)| board.is_placing())
    }

    /// Whether the line ends with `loser` still having tiles, but too few that can move.
    pub(super) fn walls_in(&self, loser: Side) -> bool {
        self.ending.is_some_and(|(ending, _)| ending == Ending::Stuck(loser))
            && self.end.tiles(loser).len() > self.end.express(loser)
    }
}
