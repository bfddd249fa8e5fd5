//! Games that the evaluations learn from.
//!
//! Each position is labelled with the lead in moves that later searches of its game found, and in the race with the
//! difference of the two shortest ways home. That says far more about a position than who won.

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::chance::Seeded;
use parlour_core::{Game, Options, Seat};
use parlour_search::{Limits, Meter, Score};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::bot::Bot;
use super::evaluation::{Evaluation, MOVE, STANDARD};
use super::learned::{self, COUNTS, INPUTS, Network, WIDTH};
use super::position::Position;
use super::race;
use crate::network::samples::{Misshapen, Opinion, Sample, Shape, Student, logistic, with_hindsight};
use crate::{Level, Question, Settings, Sight, Thinker};

/// How much of a label comes from the next position's label, and not from its own search.
const FORESIGHT: f64 = 0.7;
/// The share of moves made at random, so that the fit also meets the poor positions that a search must reject.
const EXPLORING: f64 = 0.12;
/// So wide that the curve is nearly straight wherever the game is still open.
const SCALE: f64 = 300.0;

pub(super) struct SelfPlay {
    options: Options,
    evaluation: &'static Evaluation,
    bot: Bot,
    nodes: u64,
}

impl SelfPlay {
    pub(super) fn new(evaluation: &'static Evaluation, network: Option<&'static Network>, nodes: u64) -> Self {
        let options = Options::parse(ChineseCheckers::INFO, "finish=first").expect("the options are valid");
        let bot = Bot::new(Level::TOP, Settings { threads: 1, hash_megabytes: 1 }, evaluation, network);
        Self { options, evaluation, bot, nodes }
    }

    /// The positions of one game, each with its mover's lead in points.
    pub(super) fn game(&mut self, rng: &mut Seeded) -> Vec<(Position<2>, f64)> {
        let sign = |position: &Position<2>| if position.mover.index() == 0 { 1.0 } else { -1.0 };
        let mut position = Position::<2>::new(ChineseCheckers::new(&self.options), self.evaluation);
        let (mut positions, mut opinions) = (Vec::new(), Vec::new());
        while position.game.to_act().is_some()
            && let Some((best, points)) = self.race(&position).or_else(|| self.search(&position, rng))
        {
            let mut others = Vec::new();
            position.candidates(-1, &mut |action, _| others.push(action));
            let action = others.choose(rng).copied().filter(|_| rng.random_bool(EXPLORING)).unwrap_or(best);
            opinions.push(Opinion { worth: sign(&position) * f64::from(points), was_followed: action == best });
            let next = position.after(action);
            positions.push(std::mem::replace(&mut position, next));
        }
        let labelled = positions.into_iter().zip(with_hindsight(&opinions, None, FORESIGHT));
        labelled.map(|(position, lead)| (position.clone(), sign(&position) * lead)).collect()
    }

    fn search(&mut self, position: &Position<2>, rng: &mut Seeded) -> Option<(Action, i32)> {
        let sight = Sight::of(&self.options, &position.game, [], position.mover);
        let report = self.bot.think(&sight, &Question::new(Limits::nodes(self.nodes), rng.random()), &mut |_| {});
        let Score::Points(points) = report.lines[0].score else { return None };
        Some((report.lines[0].actions[0], points))
    }

    /// The best action of a race and the mover's lead, from both seats' shortest ways home.
    fn race(&self, position: &Position<2>) -> Option<(Action, i32)> {
        let plan = |seat| {
            let mut openings = Vec::new();
            position.game.moves(seat, |from, to| openings.push((from, to)));
            Some(race::beam::plan(position, seat, &openings, &mut Meter::new(&Limits::nodes(2 * self.nodes)))?.moves)
        };
        let own = race::has_begun(position).then(|| plan(position.mover))??;
        let moves = plan(Seat::new(1 - position.mover.index()))?.len() as i32 - own.len() as i32;
        Some((Action::Move { from: own[0].0, to: own[0].1 }, MOVE * moves + MOVE / 2))
    }
}

impl Student for ChineseCheckers {
    fn shape() -> Shape {
        let image = |hole: Hole| {
            let (x, y) = hole.coordinates();
            Hole::ALL.iter().position(|other| other.coordinates() == (-x - y, y)).expect("the star is symmetric")
        };
        let mirrored = (0..INPUTS).map(|input| input - input % (INPUTS / 2) + image(Hole::ALL[input % (INPUTS / 2)]));
        let (turned, mirrored) = ((0..INPUTS as u16).rev().collect(), mirrored.map(|input| input as u16).collect());
        Shape { width: WIDTH, counts: COUNTS, pieces: 2 * Self::PIECES, scale: SCALE, turned, mirrored }
    }

    fn self_play(weights: Option<&[u8]>, nodes: u64) -> Result<impl FnMut(&mut Seeded) -> Vec<Sample>, Misshapen> {
        let mut self_play = SelfPlay::new(&STANDARD, Network::on_trial(weights, INPUTS)?, nodes);
        let sample = |(position, lead): (Position<2>, f64)| {
            let ((points, counts), pieces) = (learned::survey(&position), learned::inputs(&position).collect());
            let target = logistic(lead / SCALE);
            Sample { target, points, counts: counts.to_vec(), mover: position.mover.index(), pieces }
        };
        Ok(move |rng: &mut Seeded| self_play.game(rng).into_iter().map(sample).collect())
    }
}
