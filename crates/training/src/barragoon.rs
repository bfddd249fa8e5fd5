//! Games that the network learns from. A position is labelled with the chances that later searches of its game found.

use parlour_barragoon::{Action, Barragoon, Face, Position, Side, Square, Squares};
use parlour_bots::barragoon::board::Board;
use parlour_bots::barragoon::inputs::{self, FACTS, SHAPE, SIDE_FACTS, TILE_FACTS, TILE_PLANES};
use parlour_bots::barragoon::openings;
use parlour_bots::barragoon::placements::{self, Faces};
use parlour_bots::network::Shape;
use parlour_bots::{Engine, Question, Sight};
use parlour_core::chance::Seeded;
use parlour_core::{Game, Options};
use parlour_search::{Limits, Score};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::nnue::{Samples, Student, Turn, logistic, start, with_hindsight};

/// The share of actions made at random in the first `OPENING` actions, and after them.
const EXPLORING: (f64, f64) = (0.3, 0.03);
const OPENING: usize = 8;
/// After this many quiet turns the fading of a lead would be learned as well, so the game is broken off.
const QUIETEST: u32 = 30;
/// So is one in which four searches in a row have found such a lead.
const DECISIVE: i32 = 500;
/// What a win counts for.
const WON: i32 = 3_000;
/// The placements, drawn at random, that the chosen one is set against.
const RIVALS: usize = 40;

/// The training of the network.
pub struct SelfPlay;

impl Student for SelfPlay {
    type Game = Barragoon;

    const SHAPE: Shape = SHAPE;
    /// In these quick games a lead is less safe than in good ones.
    const SCALE: f32 = 115.0;

    fn options() -> Options {
        Options::standard(Barragoon::INFO)
    }

    fn play(bot: &mut dyn Engine<Barragoon>, nodes: u64, rng: &mut Seeded) -> Vec<Turn<Barragoon>> {
        let options = Self::options();
        let (mut game, mut turns, mut decided) = (start::<Barragoon>(&options), Vec::new(), 0);
        while let Some(seat) = game.to_act().filter(|_| decided < 4 && game.board().quiet_turns() < QUIETEST) {
            let sight = Sight::of(&options, &game, [], seat);
            let report = bot.think(&sight, &Question::new(Limits::nodes(nodes), rng.random()), &mut |_| {});
            let (best, points) = (
                report.lines[0].actions[0],
                match report.lines[0].score {
                    Score::Points(points) => points,
                    Score::WinIn(_) => WON,
                    Score::LossIn(_) => -WON,
                },
            );
            let explores = rng.random_bool(if turns.len() < OPENING { EXPLORING.0 } else { EXPLORING.1 });
            let played = explores.then(|| sight.legal().choose(rng).copied()).flatten().unwrap_or(best);
            decided = if points.abs() > DECISIVE { decided + 1 } else { 0 };
            turns.push(Turn { best, points, played });
            game.play_unchecked(played, rng, &mut |_| {});
        }
        turns
    }

    fn mirrored(action: Action) -> Action {
        openings::mirror(action)
    }

    fn study(turns: &[Turn<Barragoon>], samples: &mut Samples, rng: &mut Seeded) {
        let play = |next: &mut Position, turn: &Turn<Barragoon>| Some(std::mem::replace(next, next.after(turn.played)));
        let positions: Vec<Position> = turns.iter().scan(*start::<Barragoon>(&Self::options()).board(), play).collect();
        let chances = turns
            .iter()
            .zip(&positions)
            .map(|(turn, position)| (turn, for_side(position.actor(), logistic(turn.points as f32 / Self::SCALE))));
        for ((turn, position), label) in turns.iter().zip(&positions).zip(with_hindsight(chances)) {
            let board = Board::new(*position);
            let ((points, facts), mover) = (inputs::survey(&board), board.next_mover());
            let pieces = (Squares::ALL - position.empty()).iter().filter_map(|square| inputs::piece(position, square));
            // The search asks what a position is worth without a capture, and tries the captures itself.
            let captures = matches!(turn.best, Action::Move(step) if position.tile(step.to).is_some());
            let value = (!captures).then(|| (points, for_side(mover, label)));
            samples.position(pieces.map(|piece| piece[mover as usize] as u16).chain(facts), value);
            match turn.best {
                _ if turn.points.abs() > DECISIVE => {}
                Action::Move(best) => {
                    inputs::moves(&board, |step, outputs, terms| samples.action(&outputs, &terms, step == best));
                }
                Action::Place(square, face) => study_placement(&board, (square, face), samples, rng),
            }
        }
    }

    /// A barragoon is of a kind for its square, and of one for its face on its rank. A tile is of a kind for its side and
    /// square. A tile's fact is of a kind for its moves, and of one for its attacks.
    fn kinds(input: usize) -> Vec<usize> {
        const FACES: usize = 3 * Square::COUNT;
        const TILES: usize = FACES + 16 * 9;
        let (plane, square) = (input / Square::COUNT, input % Square::COUNT);
        match input.checked_sub(FACTS).map(|fact| (fact / SIDE_FACTS, fact % SIDE_FACTS)) {
            None if plane < TILE_PLANES => vec![plane / 3 * Square::COUNT + square],
            None => vec![2 * Square::COUNT + square, FACES + (plane - TILE_PLANES) * 9 + square / 7],
            Some((side @ 0..2, fact)) if fact < TILE_FACTS => {
                vec![TILES + side * 26 + fact / 8, TILES + side * 26 + 18 + fact % 8]
            }
            Some(_) => Vec::new(),
        }
    }
}

fn study_placement(board: &Board, best: (Square, Face), samples: &mut Samples, rng: &mut Seeded) {
    let (first, mut by_square) = (inputs::first_placement_term(board), vec![Vec::new(); Square::COUNT]);
    let empty: Vec<Square> = board.position.empty().iter().collect();
    placements::terms(board, |term, squares, faces| {
        (squares & board.position.empty())
            .iter()
            .for_each(|square| by_square[square.index()].push((first + term, faces)));
    });
    let rivals = (0..RIVALS).filter_map(|_| Some((*empty.choose(rng)?, Face::new(rng.random_range(0..16))?)));
    let mut terms = Vec::new();
    for (number, (square, face)) in std::iter::once(best).chain(rivals).enumerate() {
        let applies = |&&(_, faces): &&(usize, Faces)| match faces {
            Faces::All => true,
            Faces::AllTurns => face == Face::ALL_TURNS,
            Faces::Barring(way) => face.ways() >> way & 1 == 0,
        };
        terms.clear();
        terms.extend(by_square[square.index()].iter().filter(applies).map(|&(term, _)| term));
        terms.push(first + placements::face_term(face));
        samples.action(&[inputs::placement(board, square)], &terms, number == 0);
    }
}

/// Turns White's chance into that of `side`, or back.
fn for_side(side: Side, chance: f32) -> f32 {
    if side == Side::White { chance } else { 1.0 - chance }
}
