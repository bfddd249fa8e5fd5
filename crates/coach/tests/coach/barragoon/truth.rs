//! Grades and reasons in weak play, against the rules alone.

use parlour_barragoon::{Action, Barragoon, Ending, Move, Position, Side, Square};
use parlour_coach::Verdict;
use parlour_coach::barragoon::{Capture, Draw, Placed, Reason};
use parlour_core::Game;

use crate::weak::{Choice, actions, after, audit, choices};

/// Whether `side` wins by the placements to come, or by one move and its placements if it `may_move`.
fn wins(game: &Barragoon, side: Side, may_move: bool) -> bool {
    fn forces(board: &Position, side: Side, may_move: bool) -> bool {
        let is_own = board.actor() == side;
        if let Some(ending) = board.ending() {
            return ending == Ending::Stuck(!side);
        }
        if board.placers().count() == 2 && !may_move && has_separate_ways(board, !side) {
            return false;
        }
        // The side needs one way that wins, and the other side one that does not.
        let mut is_found = false;
        if board.is_placing() || is_own && may_move {
            board.actions(|action| {
                is_found = is_found || forces(&board.after(action), side, may_move && board.is_placing()) == is_own;
            });
            return is_found == is_own;
        }
        false
    }
    game.outcome().map_or_else(|| forces(game.board(), side, may_move), |outcome| outcome.winner() == Some(side.seat()))
}

/// Whether `side` has two moves that share no square, which one barragoon cannot both stop. Without this short cut
/// some positions take a minute.
fn has_separate_ways(board: &Position, side: Side) -> bool {
    let routes: Vec<_> = board.moves(side).filter_map(|step| board.route(step)).collect();
    routes.iter().any(|route| route.squares().iter().all(|square| !routes[0].squares().contains(square)))
}

fn tile_captures(board: &Position, side: Side) -> impl Iterator<Item = Move> {
    board.moves(side).filter(|step| board.tile(step.to).is_some())
}

fn oversight(Choice { game, action, .. }: &Choice<Barragoon>) -> Option<&'static str> {
    let (side, played) = (game.board().actor(), after(game, &[*action]));
    let others = || actions(game).into_iter().map(|other| after(game, &[other]));
    let is_quiet = |next: &Barragoon| next.to_act() == Some((!side).seat()) && !next.board().is_placing();
    let is_free = |step| tile_captures(&played.board().after(Action::Move(step)), side).next().is_none();
    let is_safe = |next: Barragoon| {
        is_quiet(&next) && tile_captures(next.board(), !side).next().is_none() && !wins(&next, !side, true)
    };
    // After a tile is captured both sides place, so it is the last placement that allows the reply.
    let loses = |next: &Barragoon| wins(next, !side, next.board().placers().count() < 2);
    if wins(&played, side, false) {
        None
    } else if others().any(|next| wins(&next, side, false)) {
        Some("a missed win")
    } else if loses(&played) {
        others().any(|next| !loses(&next)).then_some("an avoidable loss")
    } else {
        let is_hung = is_quiet(&played) && tile_captures(played.board(), !side).any(is_free);
        (is_hung && others().any(is_safe)).then_some("a hung tile")
    }
}

fn stands(board: &Position, side: Side, Placed { dots, square }: Placed) -> bool {
    board.tiles(side).contains(square) && board.showing(dots).contains(square)
}

fn can_capture(board: &Position, side: Side, Capture { attacker, victim, through }: Capture) -> bool {
    let step = Move { from: attacker.square, to: victim.square };
    let is_crossed =
        |(face, square)| board.face(square) == Some(face) && board.route(step).unwrap().squares().contains(&square);
    stands(board, side, attacker)
        && stands(board, !side, victim)
        && board.moves(side).any(|legal| legal == step)
        && through.is_none_or(is_crossed)
}

/// The empty squares that `side` can move to and the other side cannot reach, and those from which it would attack.
fn safe_squares(board: &Position, side: Side) -> (u32, u32) {
    let scopes = board.survey();
    let (own, danger) = (scopes[side as usize], scopes[!side as usize].covered());
    let mut safe: Vec<Square> = board.moves(side).map(|step| step.to).collect();
    safe.retain(|&square| board.empty().contains(square) && !danger.contains(square));
    let is_post = |square: &&Square| (0..3).any(|dots| (own.lands[dots] & own.posts[dots]).contains(**square));
    (distinct(safe.iter().copied()), distinct(safe.iter().filter(is_post).copied()))
}

fn distinct(squares: impl Iterator<Item = Square>) -> u32 {
    squares.map(|square| square.to_string()).collect::<std::collections::HashSet<_>>().len() as u32
}

fn is_true(Choice { game, .. }: &Choice<Barragoon>, verdict: &Verdict<Barragoon>, reason: &Reason) -> bool {
    let (side, before, shown) = (game.board().actor(), game.board(), &verdict.fault.as_ref().unwrap().shown);
    let lines = [&verdict.played.actions, &verdict.best.actions];
    let turn = |line: &[Action]| 1 + line[1..].iter().take_while(|action| matches!(action, Action::Place(..))).count();
    let [left, otherwise] = lines.map(|line| *after(game, &line[..turn(line)]).board());
    let [next, better] = lines.map(|line| after(game, &line[..1]));
    let end = after(game, shown);
    let boards = |line: &[Action]| -> Vec<Position> {
        (0..line.len()).map(|length| *after(game, &line[..length]).board()).collect()
    };
    let moves =
        |line: &[Action], side| boards(line).iter().filter(|board| !board.is_placing() && board.turn() == side).count();
    let ends_with = |side, capture| {
        boards(shown).last().is_some_and(|board| {
            can_capture(board, side, capture) && end.board().tiles(!side).len() < board.tiles(!side).len()
        })
    };
    let counts = |count: &dyn Fn(&Position) -> u32, has, could| count(&left) == has && count(&otherwise) == could;
    let barragoons =
        |board: &Position, side| distinct(board.moves(side).map(|step| step.to).filter(|&to| board.face(to).is_some()));
    let can_move = |board: &Position, side, square| board.moves(side).any(|step| step.from == square);
    let is_walled = |game: &Barragoon, side| game.board().tiles(side).len() > game.board().express(side);
    let later = |line: &[Action], count| {
        let own = boards(line).into_iter().enumerate().filter(|(_, board)| !board.is_placing() && board.turn() == side);
        boards(line)[..=own.map(|(place, _)| place).nth(count).unwrap()].to_vec()
    };
    let placements =
        |line, count| later(line, count).iter().filter(|board| board.is_placing() && board.actor() == side).count();
    let room = |line, count| later(line, count).last().unwrap().moves(side).count() as u32;
    match *reason {
        Reason::MissesLastCapture { rival } => wins(&better, side, false) && !is_walled(&after(game, lines[1]), rival),
        Reason::MissesWall { rival } => wins(&better, side, false) && is_walled(&after(game, lines[1]), rival),
        Reason::MissesWin { moves: count } => end.ending() == Some(Ending::Stuck(!side)) && moves(shown, side) == count,
        Reason::AllowsLastCapture { rival } => wins(&next, rival, true) && !is_walled(&end, side),
        Reason::AllowsWall { rival } => wins(&next, rival, true) && is_walled(&end, side),
        Reason::WallsSelfIn => next.ending() == Some(Ending::Stuck(side)),
        Reason::Loses { rival, moves: count } => {
            end.ending() == Some(Ending::Stuck(side)) && moves(shown, rival) == count
        }
        Reason::Draws { rule } => {
            let rules = [
                (Draw::OutOfReach, Ending::OutOfReach),
                (Draw::Repetition, Ending::Repetition),
                (Draw::Quiet, Ending::Quiet),
            ];
            rules.contains(&(rule, after(game, lines[0]).ending().unwrap()))
        }
        Reason::HangsTile { capture } => ends_with(!side, capture) && moves(shown, !side) == 1,
        Reason::IgnoresAttack { capture } => ends_with(!side, capture) && can_capture(before, !side, capture),
        Reason::LosesTile { capture, moves: count } => ends_with(!side, capture) && moves(shown, !side) == count,
        Reason::MissesCapture { capture } => {
            can_capture(before, side, capture) && next.board().tiles(!side) == before.tiles(!side)
        }
        Reason::MissesTile { capture, moves: count } => ends_with(side, capture) && moves(shown, side) == count,
        Reason::AllowsAttack { capture } => {
            can_capture(&left, !side, capture) && tile_captures(&otherwise, !side).next().is_none()
        }
        Reason::MissesAttack { capture } => {
            can_capture(&otherwise, side, capture) && tile_captures(&left, side).next().is_none()
        }
        Reason::ShutsTileIn { tile } => stands(&left, side, tile) && !can_move(&left, side, tile.square),
        Reason::LeavesTileFree { tile } => {
            can_move(&left, !side, tile.square)
                && stands(&otherwise, !side, tile)
                && !can_move(&otherwise, !side, tile.square)
        }
        Reason::MissesBarragoon { face, square } => {
            before.face(square) == Some(face) && before.moves(side).any(|step| step.to == square)
        }
        Reason::AllowsBarragoon { rival, square } => {
            left.face(square).is_some() && left.moves(rival).any(|step| step.to == square)
        }
        Reason::FewerBarragoons { has, could } => counts(&|board| barragoons(board, side), has, could),
        Reason::MoreBarragoons { rival, has, could } => counts(&|board| barragoons(board, rival), has, could),
        Reason::FewerMoves { has, could } => counts(&|board| board.moves(side).count() as u32, has, could),
        Reason::MoreMoves { rival, has, could } => counts(&|board| board.moves(rival).count() as u32, has, could),
        Reason::FewerSafeSquares { has, could } => counts(&|board| safe_squares(board, side).0, has, could),
        Reason::FewerPosts { has, could } => counts(&|board| safe_squares(board, side).1, has, could),
        Reason::MorePosts { rival, has, could } => counts(&|board| safe_squares(board, rival).1, has, could),
        Reason::FewerPlacements { has, could, moves } => lines.map(|line| placements(line, moves)) == [has, could],
        Reason::CrampedLater { has, could, moves } => lines.map(|line| room(line, moves)) == [has, could],
        Reason::Outlook { played, better } => played < better,
    }
}

#[test]
fn no_oversight_is_praised_and_every_reason_is_true() {
    let expected = ["a missed win", "an avoidable loss", "a hung tile"];
    audit(&choices(&["", "", "setup=open"], 500), &expected, oversight, is_true);
}
