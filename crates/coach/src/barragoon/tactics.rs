//! What an action wins, loses or gives away at once, by trying every move and placement of the turn that follows.

use parlour_barragoon::{Action, Barragoon, Position, Side};
use parlour_bots::barragoon::board::Board;
use parlour_bots::barragoon::evaluation::ByHand;
use parlour_bots::barragoon::root::rank;
use parlour_core::chance::Script;
use parlour_core::{Game, Seat};
use parlour_search::proof::{Goal, Prover, Standing};
use parlour_search::{Line, Score};

use super::themes::{is_move, win};

/// The most that one proof may cost. What it cannot settle counts as not proved.
const NODES: u64 = 400_000;
const WIN: Goal<Barragoon> = Goal { standing: win, is_move };
const ATTACK: Goal<Barragoon> = Goal { standing: attack, is_move };

/// What an action does at once, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tactic {
    /// The other side wins before this one moves again.
    Loses,
    /// It takes no tile, and the other side's next move takes one that cannot be taken back.
    Hangs,
    Quiet,
    /// It wins before the other side moves again.
    Wins,
}

impl Tactic {
    pub(super) fn of(game: &Barragoon, action: Action) -> Self {
        if wins(game, action) {
            Self::Wins
        } else if loss(game, &[action]).is_some() {
            Self::Loses
        } else if hanging(game, &[action]).is_some() {
            Self::Hangs
        } else {
            Self::Quiet
        }
    }
}

fn after(game: &Barragoon, action: Action) -> Barragoon {
    let mut next = game.clone();
    next.play_unseen(action, &mut Script::new(&[]));
    next
}

/// The side that makes the next move, once any placements are done.
fn next_mover(board: &Position) -> Side {
    if board.is_placing() { !board.turn() } else { board.turn() }
}

/// The seat is to move once the placements are done, and can then capture a tile.
fn attack(_start: &Barragoon, now: &Barragoon, _seat: Seat, _moves: u32) -> Standing {
    let board = now.board();
    if board.is_placing() {
        Standing::Open
    } else if now.to_act().is_some() && board.moves(board.turn()).any(|step| board.tile(step.to).is_some()) {
        Standing::Reached
    } else {
        Standing::Missed
    }
}

fn forces(goal: &Goal<Barragoon>, game: &Barragoon, side: Side, moves: u32) -> bool {
    Prover::new(goal, game, side.seat(), NODES).forces(game, moves) == Ok(true)
}

/// A line that starts as `likely` does, and in which `side` then forces `goal` within `moves`; and where it ends.
/// It goes on as `likely` does wherever that is no spoiler.
fn forced(
    goal: &Goal<Barragoon>,
    game: &Barragoon,
    likely: &[Action],
    side: Side,
    mut moves: u32,
) -> Option<(Vec<Action>, Barragoon)> {
    let (mut line, start) = (vec![likely[0]], after(game, likely[0]));
    let (mut prover, mut state) = (Prover::new(goal, &start, side.seat(), 2 * NODES), start.clone());
    prover.forces(&state, moves).ok().filter(|&is_forced| is_forced)?;
    while prover.standing(&state, moves) == Standing::Open {
        let mut actions: Vec<Action> = likely.get(line.len()).copied().into_iter().collect();
        actions.retain(|&action| state.check(action).is_ok());
        state.board().actions(|action| actions.push(action));
        let is_own = state.board().actor() == side;
        let (action, next, left) = actions.into_iter().find_map(|action| {
            let (next, left) = prover.after(&state, action, moves)?;
            (!is_own || prover.forces(&next, left) == Ok(true)).then_some((action, next, left))
        })?;
        line.push(action);
        (state, moves) = (next, left);
    }
    Some((line, state))
}

/// Whether `action` wins before the other side moves again.
pub(super) fn wins(game: &Barragoon, action: Action) -> bool {
    let (side, next) = (game.board().actor(), after(game, action));
    next_mover(next.board()) != side && forces(&WIN, &next, side, 0)
}

/// How the first action of `likely` loses before its side moves again.
fn loss(game: &Barragoon, likely: &[Action]) -> Option<Vec<Action>> {
    let other = !game.board().actor();
    let moves = u32::from(next_mover(&game.board().after(likely[0])) == other);
    forced(&WIN, game, likely, other, moves).map(|(line, _)| line)
}

/// How the first action of `likely` hangs a tile: the line up to its capture.
pub(super) fn hanging(game: &Barragoon, likely: &[Action]) -> Option<Vec<Action>> {
    let (side, next) = (game.board().actor(), game.board().after(likely[0]));
    if next_mover(&next) == side || next.tiles(!side) != game.board().tiles(!side) {
        return None;
    }
    let (mut line, end) = forced(&ATTACK, game, likely, !side, 0)?;
    let captures = end.board().moves(!side).filter(|step| end.board().tile(step.to).is_some()).map(Action::Move);
    let mut captures: Vec<Action> = captures.collect();
    captures.sort_by_key(|capture| likely.get(line.len()) != Some(capture));
    line.push(captures.into_iter().find(|&capture| !forces(&ATTACK, &after(&end, capture), side, 0))?);
    Some(line)
}

/// `line`, or the win or the loss that its first action forces at once. The search tries only the likeliest placements.
pub(super) fn prove(game: &Barragoon, line: Line<Action>) -> Line<Action> {
    let side = game.board().actor();
    if let Some((actions, _)) =
        wins(game, line.actions[0]).then(|| forced(&WIN, game, &line.actions, side, 0)).flatten()
    {
        let score = Score::WinIn(actions.len() as u32);
        Line::new(actions, score, 1.0)
    } else if let Some(actions) = loss(game, &line.actions) {
        let score = Score::LossIn(actions.len() as u32);
        Line::new(actions, score, 0.0)
    } else {
        line
    }
}

/// `line`, unless it captures a barragoon and then loses the game or a tile that another placement would save.
pub(super) fn follow_through(game: &Barragoon, mut line: Line<Action>) -> Line<Action> {
    let next = after(game, line.actions[0]);
    let is_sound = |placement: &Action| Tactic::of(&next, *placement) >= Tactic::Quiet;
    let places_next = next.board().is_placing() && next.board().actor() == game.board().actor();
    if places_next && matches!(line.actions[0], Action::Move(_)) && !line.actions.get(1).is_some_and(is_sound) {
        let mut placements = Vec::new();
        next.board().actions(|placement| placements.push(placement));
        rank(&Board::new(*next.board()), &ByHand, &mut placements, usize::MAX);
        if let Some(placement) = placements.into_iter().find(is_sound) {
            line.actions = vec![line.actions[0], placement];
        }
    }
    line
}
