//! What a game's judgements add up to.

use parlour_catalog::{Ending, Play};
use parlour_core::Seat;
use serde::Serialize;

use super::{Grade, Judgement};

/// A reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// The game's name.
    pub game: &'static str,
    /// How each seat played, in turn order.
    pub seats: Vec<SeatSummary>,
    /// The indices of the costliest mistakes, at most three, in the order played.
    pub turning_points: Vec<usize>,
    /// Each action's judgement, in order.
    pub actions: Vec<Judgement>,
}

/// How one seat played. Chances are expected shares of the game, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// In a game with cards: the part of its result, above or below a fair share, that nobody's choices explain.
    pub luck: Option<f32>,
    /// Its chances before the first action and after each.
    pub chances: Vec<f32>,
}

impl Review {
    const TURNING_POINTS: usize = 3;

    /// Sums up the judgements of the actions of `play`, which may come in any order.
    pub fn new(play: &Play, mut actions: Vec<Judgement>) -> Self {
        actions.sort_by_key(|judgement| judgement.index);
        let mut errors: Vec<&Judgement> = actions.iter().filter(|action| action.grade >= Grade::Mistake).collect();
        errors.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        let mut turning_points: Vec<usize> =
            errors.iter().take(Self::TURNING_POINTS).map(|error| error.index).collect();
        turning_points.sort_unstable();
        let seats = Seat::all(play.seats().len()).map(|seat| summarise(play, seat, &actions)).collect();
        Self { game: play.game().info.name, seats, turning_points, actions }
    }
}

fn summarise(play: &Play, seat: Seat, actions: &[Judgement]) -> SeatSummary {
    let name = play.seat_name(seat);
    let own = || actions.iter().filter(|action| action.seat == name);
    let count = |grade| own().filter(|action| action.grade == grade).count();
    // The sum of no floats is -0, which would be printed with its sign.
    let given_away = own().map(Judgement::loss).sum::<f32>() + 0.0;
    let choices = own().count() - count(Grade::Forced);
    let chances = chances(play, seat, actions);
    // What another seat gives away is taken to fall evenly to the rest.
    let seats = play.seats().len() as f32;
    let received = (actions.iter().map(Judgement::loss).sum::<f32>() - given_away) / (seats - 1.0);
    let luck = chances.last().filter(|_| play.game().info.cards).map(|end| end - 1.0 / seats + given_away - received);
    SeatSummary {
        seat: name,
        inaccuracies: count(Grade::Inaccuracy),
        mistakes: count(Grade::Mistake),
        blunders: count(Grade::Blunder),
        given_away,
        average_loss: given_away / choices.max(1) as f32,
        luck,
        chances,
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
