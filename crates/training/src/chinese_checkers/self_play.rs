//! Games that the evaluations learn from.
//!
//! Each position is labelled with the lead in moves that later searches of its game found, and in the race with the
//! difference of the shortest ways home. That says far more about a position than who won.

use parlour_bots::chinese_checkers::evaluation::{MOVE, STANDARD};
use parlour_bots::chinese_checkers::learned::{self, INPUTS, PLACES, STRIDES, Survey};
use parlour_bots::chinese_checkers::position::{Position, ROWS};
use parlour_bots::chinese_checkers::{openings, race};
use parlour_bots::network::Shape;
use parlour_bots::{Engine, Question, Sight};
use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::chance::Seeded;
use parlour_core::{Game, Options};
use parlour_search::{Limits, Meter, Score};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::nnue::{Samples, Student, Turn, logistic, with_hindsight};

/// The share of moves made at random, so that the fit also meets the poor positions that a search must reject.
const EXPLORING: f64 = 0.08;
/// A game that lasts longer has jammed.
const MOST_ROUNDS: u32 = 70;

/// The training of the network for so many `SEATS`.
pub struct SelfPlay<const SEATS: usize>;

impl<const SEATS: usize> SelfPlay<SEATS> {
    fn start() -> Position<SEATS> {
        Position::new(ChineseCheckers::new(&Self::options()), &STANDARD)
    }

    /// The position after each turn, and the lead that it came to give the seat that took the turn.
    pub(super) fn labelled(turns: &[Turn<ChineseCheckers>]) -> Vec<(Position<SEATS>, Option<f32>)> {
        let leads = if SEATS == 2 {
            let sign = |turn: usize| if turn.is_multiple_of(2) { 1.0 } else { -1.0 };
            let worths = turns.iter().enumerate().map(|(number, turn)| (turn, sign(number) * turn.points as f32));
            with_hindsight(worths).into_iter().enumerate().map(|(number, lead)| sign(number) * lead).collect()
        } else {
            // A search values only its own seat, so each seat's turns are mended apart.
            let of_seat = |seat| turns.iter().skip(seat).step_by(SEATS).map(|turn| (turn, turn.points as f32));
            let by_seat: Vec<_> = (0..SEATS).map(|seat| with_hindsight(of_seat(seat))).collect();
            (0..turns.len()).map(|number| by_seat[number % SEATS][number / SEATS]).collect::<Vec<_>>()
        };
        let mut position = Self::start();
        let label = |(number, turn): (usize, &Turn<ChineseCheckers>)| {
            position = position.after(turn.played);
            let lead = match SEATS {
                2 => leads.get(number + 1).map(|lead| -lead),
                _ => leads.get(number + if turn.played == turn.best { 0 } else { SEATS }).copied(),
            };
            (position.clone(), lead)
        };
        turns.iter().enumerate().map(label).collect()
    }

    /// The best action of a race and the mover's lead, from every seat's shortest way home.
    fn race(position: &Position<SEATS>, nodes: u64) -> Option<(Action, i32)> {
        let plan = |later| {
            let (seat, mut openings) = (position.seat_after(later), Vec::new());
            position.game.moves(seat, |from, to| openings.push((from, to)));
            Some(race::beam::plan(position, seat, &openings, &mut Meter::new(&Limits::nodes(nodes)))?.moves)
        };
        let own = race::has_begun(position).then(|| plan(0))??;
        let lead =
            |later| Some(MOVE * (plan(later)?.len() as i32 - own.len() as i32) + MOVE * later as i32 / SEATS as i32);
        Some((Action::Move { from: own[0].0, to: own[0].1 }, (1..SEATS).filter_map(lead).min()?))
    }
}

impl<const SEATS: usize> Student for SelfPlay<SEATS> {
    type Game = ChineseCheckers;

    const SHAPE: Shape = learned::shape(SEATS);
    /// So wide that the curve is nearly straight wherever the game is still open.
    const SCALE: f32 = 250.0;

    fn options() -> Options {
        Options::parse(ChineseCheckers::INFO, &format!("players={SEATS} finish=first")).expect("the options are valid")
    }

    fn play(bot: &mut dyn Engine<ChineseCheckers>, nodes: u64, rng: &mut Seeded) -> Vec<Turn<ChineseCheckers>> {
        let (options, mut position, mut turns) = (Self::options(), Self::start(), Vec::new());
        while let Some(seat) = position.game.to_act().filter(|_| position.game.round() < MOST_ROUNDS) {
            let search = || {
                let sight = Sight::of(&options, &position.game, [], seat);
                let report = bot.think(&sight, &Question::new(Limits::nodes(nodes), rng.random()), &mut |_| {});
                let Score::Points(points) = report.lines[0].score else { return None };
                Some((report.lines[0].actions[0], points))
            };
            let Some((best, points)) = Self::race(&position, nodes).or_else(search) else { break };
            let mut others = Vec::new();
            position.candidates(-1, &mut |action, _| others.push(action));
            let played = others.choose(rng).copied().filter(|_| rng.random_bool(EXPLORING)).unwrap_or(best);
            turns.push(Turn { best, points, played });
            position = position.after(played);
        }
        turns
    }

    /// The mirror stands on the line through the first seat's corners, so with three the other two would change
    /// places in the order of play.
    fn mirrored(action: Action) -> Action {
        if SEATS == 2 { openings::mirror(action) } else { action }
    }

    fn study(turns: &[Turn<ChineseCheckers>], samples: &mut Samples, _rng: &mut Seeded) {
        for ((position, lead), next) in Self::labelled(turns).into_iter().zip(turns.iter().skip(1)) {
            let (survey, mut is_listed) = (Survey::new(&position), false);
            let value = lead.map(|lead| (learned::plain_lead(&position), logistic(lead / Self::SCALE)));
            samples.position(survey.inputs.into_iter().flatten(), value);
            survey.moves(&position, 0, |action, _, _| is_listed |= action == next.best);
            survey.moves(&position, if is_listed { 0 } else { -16 }, |action, outputs, terms| {
                samples.action(&outputs, &terms, action == next.best);
            });
        }
    }

    /// A piece is of a kind for its place, and of one for its row and stride.
    fn kinds(input: usize) -> Vec<usize> {
        let (first, place, stride) =
            (input / INPUTS * (PLACES + 17 * STRIDES), input % INPUTS / STRIDES, input % INPUTS % STRIDES);
        if place < PLACES {
            vec![first + place, first + PLACES + usize::from(ROWS[place]) * STRIDES + stride]
        } else {
            Vec::new()
        }
    }
}
