//! The networks for two seats and for three. They see where each piece stands and how far it can go in one move.

use std::sync::{Arc, LazyLock};

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole, Strides, Turned};
use parlour_core::Seat;
use parlour_core::processor::fastest;

use super::position::{Position, ROWS, each_move};
use super::valuation::{ByHand, Valuation};
use crate::network::{Network, Row, Shape, VALUE};
use crate::trained::Trained;

const PIECES: usize = ChineseCheckers::PIECES;
pub const PLACES: usize = Hole::ALL.len();
pub const STRIDES: usize = Strides::COUNT;

/// A seat's inputs, which see the board with its own home at the bottom. The mover's come first, and then each later
/// seat's. They are: each piece by its place and its stride; the two longest strides; the sum of all ten; the
/// hindmost row with the misfits; and the progress.
const LONGEST: usize = PLACES * STRIDES;
const TOTAL: usize = LONGEST + STRIDES * STRIDES;
const REAR: usize = TOTAL + 32;
const PROGRESS: usize = REAR + 14 * 4;
pub const INPUTS: usize = PROGRESS + 36;

/// The policy has an output for the place that a move leaves and one for where it lands.
const LEAVING: usize = VALUE + 1;
const LANDING: usize = LEAVING + PLACES;

/// Its terms are: the row that a move leaves with the rows that it gains; its stride with which piece it is from the
/// rear, and with the piece's longest and the longest of all; and the strides onwards from where it lands, for the
/// mover and for a rival.
const PIECE: usize = 17 * 17;
const SHORTFALL: usize = PIECE + PIECES * STRIDES;
const ONWARDS: usize = SHORTFALL + STRIDES.pow(3);

pub const fn shape(seats: usize) -> Shape {
    Shape { inputs: seats * INPUTS, outputs: LANDING + PLACES, terms: ONWARDS + STRIDES.pow(3) }
}

/// A bot's networks.
#[derive(Clone)]
pub struct Networks {
    pub two_seats: Arc<Network>,
    pub three_seats: Arc<Network>,
}

impl Networks {
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Networks> = LazyLock::new(|| {
            let read = |bytes, seats| Arc::new(Network::read(bytes, shape(seats)).expect("the network has this shape"));
            Networks {
                two_seats: read(Trained::ChineseCheckersTwoSeats.bytes(), 2),
                three_seats: read(Trained::ChineseCheckersThreeSeats.bytes(), 3),
            }
        });
        BUILT_IN.clone()
    }

    /// These, with the network in `bytes` in place of the one of its size.
    pub fn with(self, bytes: &[u8]) -> Option<Self> {
        match Network::read(bytes, shape(2)) {
            Some(network) => Some(Self { two_seats: Arc::new(network), ..self }),
            None => Some(Self { three_seats: Arc::new(Network::read(bytes, shape(3))?), ..self }),
        }
    }
}

/// A position of exactly `SEATS` seats as its network sees it, by seat from the mover on.
pub struct Survey<const SEATS: usize> {
    strides: [Strides; SEATS],
    pub inputs: [[u16; PIECES + 4]; SEATS],
}

impl<const SEATS: usize> Survey<SEATS> {
    #[inline(always)]
    pub fn new(position: &Position<SEATS>) -> Self {
        let mut survey =
            Self { strides: [position.game.strides(position.mover); SEATS], inputs: [[0; PIECES + 4]; SEATS] };
        for later in 1..SEATS {
            survey.strides[later] = position.game.strides(position.seat_after(later));
        }
        for (later, (inputs, strides)) in survey.inputs.iter_mut().zip(&survey.strides).enumerate() {
            let (first, seat) = (later * INPUTS, position.seat_after(later));
            let (standing, turned) = (position.standing(seat), Turned::towards(position.game.target(seat)));
            let (mut longest, mut second, mut total) = (0, 0, 0);
            for (input, place) in inputs.iter_mut().zip(&standing.places) {
                let stride = strides.at(turned.hole((*place).into()));
                *input = (first + usize::from(*place) * STRIDES + stride) as u16;
                (longest, second, total) = (longest.max(stride), second.max(longest.min(stride)), total + stride);
            }
            inputs[PIECES] = (first + LONGEST + longest * STRIDES + second) as u16;
            inputs[PIECES + 1] = (first + TOTAL + total.min(31)) as u16;
            inputs[PIECES + 2] =
                (first + REAR + usize::from(standing.rear().min(13)) * 4 + standing.misfits().min(3)) as u16;
            inputs[PIECES + 3] = (first + PROGRESS + (standing.advance as usize / 4).min(35)) as u16;
        }
        survey
    }

    /// Hands `each` the mover's moves that gain at least `least_rows`, with the outputs and the terms of their logits.
    #[inline(always)]
    pub fn moves(
        &self,
        position: &Position<SEATS>,
        least_rows: i32,
        mut each: impl FnMut(Action, [usize; 2], [usize; 4]),
    ) {
        let (turned, reaches) =
            (Turned::towards(position.game.target(position.mover)), position.game.reaches(position.mover));
        let longest = (usize::from(self.inputs[0][PIECES]) - LONGEST) / STRIDES;
        each_move(
            &reaches,
            least_rows,
            #[inline(always)]
            |piece, start, end| {
                let (from, to, row) = (turned.hole(start), turned.hole(end), i32::from(ROWS[start % 128]));
                let rows = i32::from(ROWS[end % 128]) - row;
                let stride = (rows.clamp(0, 1) + rows.clamp(0, 10) / 2) as usize;
                let theirs = self.strides[1].at(to).max(self.strides[SEATS - 1].at(to));
                let terms = [
                    row as usize * 17 + (rows.clamp(-3, 13) + 3) as usize,
                    PIECE + piece * STRIDES + stride,
                    SHORTFALL + (longest * STRIDES + self.strides[0].at(from)) * STRIDES + stride,
                    ONWARDS + (self.strides[0].at(to) * STRIDES + theirs) * STRIDES + stride,
                ];
                each(Action::Move { from, to }, [LEAVING + start, LANDING + end], terms);
            },
        );
    }
}

/// What the network's value is added to, and like it for the seat that has just moved: the worth of that seat's holes
/// and pairs, less the best rival's.
#[inline(always)]
pub fn plain_lead<const SEATS: usize>(position: &Position<SEATS>) -> i32 {
    let [first, second, last] = [0, SEATS - 2, SEATS - 1];
    let rivals =
        position.standing(position.seat_after(first)).placed.max(position.standing(position.seat_after(second)).placed);
    position.standing(position.seat_after(last)).placed - rivals
}

#[derive(Clone, Copy)]
pub struct Learned<'a>(pub &'a Network);

impl<const SEATS: usize> Valuation<SEATS> for Learned<'_> {
    #[inline(never)]
    fn lead(self, position: &Position<SEATS>, seat: Seat) -> i32 {
        let has_just_moved = seat == position.seat_after(SEATS - 1);
        if !has_just_moved && SEATS > 2 {
            return ByHand.lead(position, seat);
        }
        let lead = fastest(
            #[inline(always)]
            || {
                plain_lead(position)
                    + self.0.hidden(&Row::ZERO, Survey::new(position).inputs.as_flattened()).output(VALUE)
            },
        );
        if has_just_moved { lead } else { -lead }
    }

    #[inline(never)]
    fn candidates(self, position: &Position<SEATS>, least_rows: i32, each: &mut impl FnMut(Action, i32)) {
        let mut any = false;
        if !position.is_ending() {
            fastest(
                #[inline(always)]
                || {
                    let survey = Survey::new(position);
                    let hidden = self.0.hidden(&Row::ZERO, survey.inputs.as_flattened());
                    survey.moves(
                        position,
                        least_rows,
                        #[inline(always)]
                        |action, outputs, terms| {
                            any = true;
                            each(action, hidden.outputs(outputs) + self.0.sum(&terms));
                        },
                    );
                },
            );
        }
        if !any {
            position.all_actions(each);
        }
    }
}
