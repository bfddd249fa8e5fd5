//! What a game's judgements add up to.

use std::collections::HashSet;

use parlour_catalog::{Better, Draws, Ending, Grade, Play};
use parlour_core::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::Judgement;
use super::luck::luck;

/// A reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// The game's name.
    pub game: &'static str,
    /// How each seat played, in turn order.
    pub seats: Vec<SeatSummary>,
    /// The indices of the gravest mistakes, at most three, in the order played.
    pub turning_points: Vec<usize>,
    /// Each action's judgement, in order.
    pub actions: Vec<Judgement>,
}

/// How one seat played. Chances are expected shares of the game, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatSummary {
    /// Its name.
    pub seat: &'static str,
    /// How many of its actions were inaccuracies.
    pub inaccuracies: usize,
    /// How many were mistakes.
    pub mistakes: usize,
    /// How many were blunders.
    pub blunders: usize,
    /// The chances that its actions gave away, in all.
    pub given_away: f32,
    /// The same for each action that it had a choice about.
    pub average_loss: f32,
    /// The indices of its errors that are most worth learning from: at most three, each of another kind, gravest first.
    pub lessons: Vec<usize>,
    /// In a game with cards, those that it drew.
    pub draws: Option<Draws>,
    /// How its draws compare with the others': from -1, if any other deal of the same cards would have been better, to 1.
    pub luck: Option<f32>,
    /// Its chances before the first action and after each.
    pub chances: Vec<f32>,
}

impl Review {
    const TURNING_POINTS: usize = 3;

    /// Sums up the judgements of the actions of `play`, which may come in any order.
    pub fn new(play: &Play, mut actions: Vec<Judgement>) -> Self {
        actions.sort_by_key(|judgement| judgement.index);
        let turned = errors(actions.iter()).into_iter().filter(|error| Grade::of(error.loss()) >= Grade::Mistake);
        let mut turning_points: Vec<usize> = turned.take(Self::TURNING_POINTS).map(|error| error.index).collect();
        turning_points.sort_unstable();
        let seats = || Seat::all(play.seats().len());
        let draws: Vec<Draws> =
            seats().filter(|_| play.game().info.cards).map(|seat| play.sight(seat).draws()).collect();
        let seats = seats().map(|seat| summarise(play, seat, &actions, &draws)).collect();
        Self { game: play.game().info.name, seats, turning_points, actions }
    }
}

/// The inaccuracies and worse, gravest first.
fn errors<'a>(actions: impl Iterator<Item = &'a Judgement>) -> Vec<&'a Judgement> {
    let mut errors: Vec<&Judgement> = actions.filter(|action| action.grade.is_error()).collect();
    errors.sort_by(|a, b| b.grade.cmp(&a.grade).then(b.loss().total_cmp(&a.loss())));
    errors
}

fn lessons<'a>(own: impl Iterator<Item = &'a Judgement>) -> Vec<usize> {
    const LESSONS: usize = 3;
    let mut kinds = HashSet::new();
    let is_new = |error: &&'a Judgement| kinds.insert(error.better.as_ref().map(Better::kind));
    errors(own).into_iter().filter(is_new).take(LESSONS).map(|error| error.index).collect()
}

fn summarise(play: &Play, seat: Seat, actions: &[Judgement], draws: &[Draws]) -> SeatSummary {
    let name = play.seat_name(seat);
    let own = || actions.iter().filter(|action| action.seat == name);
    let count = |grade| own().filter(|action| action.grade == grade).count();
    // The sum of no floats is -0, which would be printed with its sign.
    let given_away = own().map(Judgement::loss).sum::<f32>() + 0.0;
    let choices = own().count() - count(Grade::Forced);
    let own_draws = draws.get(seat.index()).copied();
    SeatSummary {
        seat: name,
        inaccuracies: count(Grade::Inaccuracy),
        mistakes: count(Grade::Mistake),
        blunders: count(Grade::Blunder),
        given_away,
        average_loss: given_away / choices.max(1) as f32,
        lessons: lessons(own()),
        draws: own_draws,
        luck: own_draws.map(|own| luck(own, draws)),
        chances: chances(play, seat, actions),
    }
}

/// A seat's chances are its own last judgement's. With two seats and nothing hidden, the other's say as much.
fn chances(play: &Play, seat: Seat, actions: &[Judgement]) -> Vec<f32> {
    let mirrored = play.seats().len() == 2 && !play.game().info.cards;
    let read = |action: &Judgement, chance: f32| {
        if action.seat == play.seat_name(seat) { Some(chance) } else { mirrored.then_some(1.0 - chance) }
    };
    let first = actions.iter().find_map(|action| read(action, action.before));
    let mut chances = vec![first.unwrap_or(1.0 / play.seats().len() as f32)];
    for action in actions {
        chances.push(read(action, action.after).unwrap_or(chances[chances.len() - 1]));
    }
    // A resignation or a fallen flag is no fault of the last action's.
    if let Some(Ending { outcome: Some(outcome), termination: None }) = play.ending() {
        chances[actions.len()] = outcome.share(seat);
    }
    chances
}
