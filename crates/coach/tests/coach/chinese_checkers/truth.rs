//! Grades and reasons in weak play, against the rules alone.

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_coach::Verdict;
use parlour_coach::chinese_checkers::{Reason, Stride};
use parlour_core::{Game, Seat};

use crate::weak::{Choice, actions, after, audit, choices};

fn oversight(Choice { game, sight, action }: &Choice<ChineseCheckers>) -> Option<&'static str> {
    let wins = |action| after(game, &[action]).outcome().is_some_and(|outcome| outcome.winner() == Some(sight.seat));
    let is_lost = |game: &ChineseCheckers| game.outcome().is_some_and(|outcome| outcome.share(sight.seat) == 0.0);
    let loses = |action| {
        let next = after(game, &[action]);
        is_lost(&next) || actions(&next).into_iter().any(|reply| is_lost(&after(&next, &[reply])))
    };
    if !wins(*action) && actions(game).into_iter().any(wins) {
        return Some("a missed win");
    }
    (loses(*action) && !actions(game).into_iter().all(loses)).then_some("an avoidable loss")
}

fn row(game: &ChineseCheckers, seat: Seat, hole: Hole) -> i32 {
    game.target(seat).upright(hole).1.into()
}

fn gain(game: &ChineseCheckers, seat: Seat, action: Action) -> i32 {
    let Action::Move { from, to } = action else { return 0 };
    row(game, seat, to) - row(game, seat, from)
}

/// The most rows that `seat` could gain, were it to move.
fn longest(game: &ChineseCheckers, seat: Seat) -> i32 {
    let mut most = None;
    game.moves(seat, |from, to| most = most.max(Some(gain(game, seat, Action::Move { from, to }))));
    most.unwrap_or(0)
}

fn is_open(game: &ChineseCheckers, seat: Seat, Stride { action, rows, jumps }: Stride) -> bool {
    let Action::Move { from, to } = action else { return false };
    let is_route = game.route(from, to).is_some_and(|route| route.len() - 1 == jumps.max(1));
    game.pieces(seat).contains(from) && is_route && gain(game, seat, action) == rows
}

fn is_true(choice: &Choice<ChineseCheckers>, verdict: &Verdict<ChineseCheckers>, reason: &Reason) -> bool {
    let (before, seat, shown) = (&choice.game, choice.sight.seat, &verdict.fault.as_ref().unwrap().shown);
    let firsts = [choice.action, verdict.best.actions[0]];
    let ([left, otherwise], gains) =
        (firsts.map(|first| after(before, &[first])), firsts.map(|first| gain(before, seat, first)));
    let [Action::Move { from, to }, Action::Move { from: other, .. }] = firsts else { return false };
    let named = |name| before.seats().find(|&seat| before.home(seat).name() == name).unwrap();
    let is_home = |hole| before.target(seat).holes().contains(hole);
    let length = shown.len().max(1);
    let lag = |seat| {
        let [played, better] =
            [&verdict.played, &verdict.best].map(|line| after(before, &line.actions[..length]).distance(seat));
        i64::from(played) - i64::from(better)
    };
    let own_moves = (0..length).filter(|&place| after(before, &shown[..place]).to_act() == Some(seat)).count();
    let aside = |hole| {
        let (x, y) = before.target(seat).upright(hole);
        (2 * x + y).abs()
    };
    match *reason {
        Reason::MissesFinish { piece } => {
            piece == other && otherwise.has_filled_target(seat) && !left.has_filled_target(seat)
        }
        Reason::FinishesRival { rival } => {
            left.has_filled_target(named(rival)) && !before.has_filled_target(named(rival))
        }
        Reason::AllowsFinish { rival, finish } => {
            let (mut end, Action::Move { from, to }) = (left.clone(), finish.action) else { return false };
            end.relocate(named(rival), from, to);
            is_open(&left, named(rival), finish) && end.has_filled_target(named(rival))
        }
        Reason::LastRound { has, could } => {
            before.rounds_left() == 0 && [left.distance(seat), otherwise.distance(seat)] == [has, could]
        }
        Reason::SlowerHome { has, could } => {
            could < has && (shown.is_empty() || own_moves == could && after(before, shown).has_filled_target(seat))
        }
        Reason::GoesBack { has, could } => gains == [has, could] && has < 0,
        Reason::GainsLess { has, could } => gains == [has, could] && (0..could).contains(&has),
        Reason::MissesLadder { has, ladder } => gains == [has, ladder.rows] && is_open(before, seat, ladder),
        Reason::ShufflesInTarget { piece } => is_home(from) && !is_home(piece) && left.pieces(seat).contains(piece),
        Reason::OpensLadder { rival, ladder, could } | Reason::LeavesLadder { rival, ladder, could } => {
            let Action::Move { from, to } = ladder.action else { return false };
            let is_new = before.route(from, to).is_none() == matches!(reason, Reason::OpensLadder { .. });
            is_new && is_open(&left, named(rival), ladder) && longest(&otherwise, named(rival)) == could
        }
        Reason::BreaksLadder { ladder } => is_open(&otherwise, seat, ladder) && longest(&left, seat) < ladder.rows,
        Reason::MissesPreparation { has, ladder } => is_open(&otherwise, seat, ladder) && longest(&left, seat) == has,
        Reason::LeavesStraggler { piece, gap } => {
            let rest = left.pieces(seat).sorted().filter(|&hole| hole != piece).map(|hole| row(before, seat, hole));
            left.pieces(seat).contains(piece) && rest.min() == Some(row(before, seat, piece) + gap)
        }
        Reason::NeglectsRear { piece, behind } => {
            piece == other && row(before, seat, from) - row(before, seat, piece) == behind
        }
        Reason::Strays { hole } => hole == to && aside(to) > aside(from),
        Reason::FallsBehind { steps, moves } => lag(seat) == i64::from(steps) && own_moves == moves,
        Reason::LetsThrough { rival, steps, moves } => -lag(named(rival)) == i64::from(steps) && own_moves == moves,
        Reason::Outlook { played, better } => played < better,
    }
}

#[test]
fn no_oversight_is_praised_and_every_reason_is_true() {
    let options = ["", "players=3", "", "players=4", "max-rounds=20", "jumps=long", "players=6"];
    audit(&choices(&options, 500), &["a missed win", "an avoidable loss"], oversight, is_true);
}
