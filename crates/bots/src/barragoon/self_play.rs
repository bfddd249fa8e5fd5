//! Games that the network learns from. A position is labelled with the chances that later searches of its game found,
//! and in the end with the result.

use parlour_barragoon::{Action, Barragoon, Side, Square};
use parlour_core::chance::Seeded;
use parlour_core::{Game, Options, Seat};
use parlour_search::{Limits, Score};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::Board;
use super::bot::Bot;
use super::learned::{self, COUNTS, INPUTS, Network, WIDTH};
use crate::network::samples::{Misshapen, Opinion, Sample, Shape, Student, logistic, with_hindsight};
use crate::{Level, Question, Settings, Sight, Thinker};

/// How much of a label comes from the next position's label, and not from its own search.
const FORESIGHT: f64 = 0.85;
/// The points that multiply the odds of winning by e in these quick games, where a lead is less safe than in good ones.
const SCALE: f64 = 115.0;
/// The share of actions made at random in the first `OPENING` actions, and after them.
const EXPLORING: (f64, f64) = (0.4, 0.02);
const OPENING: usize = 10;
/// After this many quiet turns the fading of a lead would be learned as well, so the positions are left out.
const QUIETEST: u32 = 24;

impl Student for Barragoon {
    fn shape() -> Shape {
        let each = |image: fn(usize, usize) -> usize| {
            (0..INPUTS).map(|input| image(input / Square::COUNT, input % Square::COUNT) as u16).collect()
        };
        let turned =
            each(|plane, square| (if plane < 6 { (plane + 3) % 6 } else { plane } + 1) * Square::COUNT - 1 - square);
        let mirrored = each(|plane, square| plane * Square::COUNT + square - square % 7 + 6 - square % 7);
        Shape { width: WIDTH, counts: COUNTS, pieces: 14 + 32, scale: SCALE, turned, mirrored }
    }

    fn self_play(weights: Option<&[u8]>, nodes: u64) -> Result<impl FnMut(&mut Seeded) -> Vec<Sample>, Misshapen> {
        let mut bot =
            Bot::new(Level::TOP, Settings { threads: 1, hash_megabytes: 1 }, Network::on_trial(weights, INPUTS)?);
        Ok(move |rng: &mut Seeded| game(&mut bot, nodes, rng))
    }
}

fn game(bot: &mut Bot, nodes: u64, rng: &mut Seeded) -> Vec<Sample> {
    let options = Options::standard(Barragoon::INFO);
    let (mut game, mut boards, mut opinions) = (Barragoon::start(&options, rng, &mut |_| {}), Vec::new(), Vec::new());
    while let Some(seat) = game.to_act() {
        let (sight, position) = (Sight::of(&options, &game, [], seat), *game.board());
        let report = bot.think(&sight, &Question::new(Limits::nodes(nodes), rng.random()), &mut |_| {});
        let (best, line) = (report.lines[0].actions[0], &report.lines[0]);
        let chance = if let Score::Points(points) = line.score {
            logistic(f64::from(points) / SCALE)
        } else {
            line.chance.into()
        };
        let explores = rng.random_bool(if opinions.len() < OPENING { EXPLORING.0 } else { EXPLORING.1 });
        let action = explores.then(|| sight.legal().choose(rng).copied()).flatten().unwrap_or(best);
        opinions.push(Opinion { worth: for_side(position.actor(), chance), was_followed: action == best });
        // The search asks what a position is worth without a capture, and tries the captures itself.
        let captures = matches!(best, Action::Move(step) if position.tile(step.to).is_some());
        boards.push((!captures && position.quiet_turns() < QUIETEST).then(|| Board::new(position)));
        game.play_unchecked(action, rng, &mut |_| {});
    }
    let end = game.outcome().map(|outcome| outcome.share(Seat::new(0)).into());
    let sample = |(board, label): (Option<Board>, f64)| {
        let board = board?;
        let ((points, counts), mover) = (learned::survey(&board), board.next_mover());
        let pieces = learned::inputs(&board.position).collect();
        Some(Sample { target: for_side(mover, label), points, counts: counts.to_vec(), mover: mover as usize, pieces })
    };
    boards.into_iter().zip(with_hindsight(&opinions, end, FORESIGHT)).filter_map(sample).collect()
}

/// Turns White's chance into that of `side`, or back.
fn for_side(side: Side, chance: f64) -> f64 {
    if side == Side::White { chance } else { 1.0 - chance }
}
