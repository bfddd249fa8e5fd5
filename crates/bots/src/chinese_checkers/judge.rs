//! What the searches are told about Chinese Checkers: alpha-beta for two seats, best-reply search for more.

use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::{Game, Seat};
use parlour_search::alphabeta::{self, Place, Tuning, Verdict};
use parlour_search::multi::{self, Breadth};

use super::evaluation::MOVE;
use super::position::{Position, SPREAD};
use crate::Sight;

/// From this depth on, moves of up to two rows backwards are searched too.
const RETREAT_DEPTH: i32 = 5;
/// From this depth on, moves along a row are.
const SIDEWAYS_DEPTH: i32 = 3;
/// How hard late moves are reduced, in twelfths.
const LATENESS: i32 = 5;
/// The moves tried off the best line are this many, and `BREADTH_PER_PLY` more for each ply left.
const LEAST_BREADTH: i32 = 4;
const BREADTH_PER_PLY: i32 = 3;
/// Up to this depth, a lead of `SAFE_LEAD`, and `SAFE_LEAD_PER_PLY` more for each ply left, ends the search.
const SAFE_DEPTH: i32 = 5;
const SAFE_LEAD: i32 = 20;
const SAFE_LEAD_PER_PLY: i32 = 25;
/// The numbers of `Tuning`.
const HISTORY: i32 = 100;
const KILLER: i32 = 60;
const ASPIRATION: i32 = 30;
/// With more seats, a seat tries this many moves of its own, and `OWN_BREADTH_PER_TURN` more for each turn left.
const OWN_BREADTH: i32 = 6;
const OWN_BREADTH_PER_TURN: i32 = 2;
/// The moves of a rival that are tried.
const RIVAL_BREADTH: i32 = 3;
/// The percentage of a seat's worth that is plain progress when there are more than two. The weights are fitted to
/// two seats, where holding the middle pays; six that all hold it block each other until the round limit.
const HASTE: i32 = 65;
/// What a row of progress is worth on average.
const ROW: i32 = 28;

/// An action as the two-seat search stores it: the index of one hole in each byte, and both the same for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Code(u16);

static HOLES: [Hole; Hole::INDICES] = {
    let (mut table, mut place) = ([Hole::ALL[0]; Hole::INDICES], 0);
    while place < Hole::ALL.len() {
        table[Hole::ALL[place].index()] = Hole::ALL[place];
        place += 1;
    }
    table
};

impl From<Action> for Code {
    #[inline]
    fn from(action: Action) -> Self {
        match action {
            Action::Move { from, to } => Self(u16::from_le_bytes([to.index() as u8, from.index() as u8])),
            Action::Pass => Self(0),
        }
    }
}

impl From<Code> for Action {
    #[inline]
    fn from(code: Code) -> Self {
        let [to, from] = code.0.to_le_bytes().map(|index| HOLES[usize::from(index)]);
        if code.0 == 0 { Self::Pass } else { Self::Move { from, to } }
    }
}

impl alphabeta::Move for Code {
    #[inline]
    fn code(self) -> u16 {
        self.0
    }

    #[inline]
    fn from_code(code: u16) -> Self {
        Self(code)
    }
}

/// One bot's way of judging positions.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub(super) seats: usize,
    /// Whether the round is played out, which takes away the advantage of moving earlier in it.
    pub(super) plays_round_out: bool,
    /// The most by which it misjudges a position, in points.
    pub(super) blur: i32,
    /// Fixes which way it misjudges each.
    pub(super) seed: u64,
    /// The lead in points that multiplies the odds of winning by e.
    pub(super) odds_scale: f32,
}

impl Judge {
    pub(super) fn new(sight: &Sight<ChineseCheckers>, blur: i32, seed: u64) -> Self {
        let (game, plays_round_out) = (sight.imagine(), sight.options.get("finish") == "round");
        // In self-play a lead holds the better, the less of the way is left.
        let shortest_way = game.seats().map(|seat| game.distance(seat)).min().unwrap_or(0);
        Self { seats: game.seats().count(), plays_round_out, blur, seed, odds_scale: 70.0 + 1.8 * shortest_way as f32 }
    }

    #[inline]
    fn error(&self, layout: u64) -> i32 {
        let fraction = ((layout ^ self.seed).wrapping_mul(SPREAD) >> 48) as i32;
        ((fraction * (2 * self.blur + 1)) >> 16) - self.blur
    }

    /// The share of the game that a seat may expect when it is `points` ahead of the field.
    pub(super) fn share(&self, points: i32) -> f32 {
        1.0 / (1.0 + (self.seats - 1) as f32 * (-points as f32 / self.odds_scale).exp())
    }
}

impl alphabeta::Node for Position<2> {
    type Move = Code;

    #[inline]
    fn side(&self) -> usize {
        self.mover.index()
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.game.outcome().map(|outcome| match outcome.winner() {
            Some(seat) if seat == self.mover => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        })
    }

    #[inline]
    fn play(&self, action: Code) -> Self {
        self.after(action.into())
    }
}

impl alphabeta::Judge<Position<2>> for Judge {
    #[inline]
    fn evaluate(&self, node: &Position<2>) -> i32 {
        let (mover, rival) = (node.mover, Seat::new(1 - node.mover.index()));
        let last_word = if self.plays_round_out { MOVE * mover.index() as i32 - MOVE / 2 } else { 0 };
        node.worth(mover, true) - node.worth(rival, false) + last_word + self.error(node.layout)
    }

    fn chance(&self, points: i32) -> f32 {
        self.share(points)
    }

    #[inline]
    fn candidates(&self, node: &Position<2>, place: Place, each: &mut impl FnMut(Code, i32)) {
        let least_rows = match place.depth {
            depth if depth >= RETREAT_DEPTH => -2,
            depth if depth >= SIDEWAYS_DEPTH => 0,
            _ => 1,
        };
        node.candidates(least_rows, &mut |action, promise| each(action.into(), promise));
    }

    #[inline]
    fn forcing(&self, node: &Position<2>, _place: Place, each: &mut impl FnMut(Code, i32)) {
        if !node.game.finished().is_empty() {
            node.all_actions(&mut |action, promise| each(action.into(), promise));
        }
    }

    fn last_resorts(&self, node: &Position<2>, each: &mut impl FnMut(Code)) {
        node.all_actions(&mut |action, _| each(action.into()));
    }

    #[inline]
    fn may_rest(&self, node: &Position<2>, _place: Place) -> bool {
        node.game.finished().is_empty()
    }

    fn tuning(&self) -> Tuning {
        Tuning { history: HISTORY, killer: KILLER, aspiration: ASPIRATION }
    }

    #[inline]
    fn reduction(&self, _node: &Position<2>, _action: Code, place: Place, tried: usize) -> i32 {
        let lateness = (tried as u32 + 1).ilog2() as i32 * (place.depth as u32 + 1).ilog2() as i32;
        (lateness * LATENESS / 12 - i32::from(place.principal)).min(place.depth - 2)
    }

    #[inline]
    fn breadth(&self, _node: &Position<2>, place: Place) -> usize {
        if place.principal { usize::MAX } else { (LEAST_BREADTH + BREADTH_PER_PLY * place.depth) as usize }
    }

    #[inline]
    fn safe_lead(&self, node: &Position<2>, place: Place) -> Option<i32> {
        (place.depth <= SAFE_DEPTH && node.game.finished().is_empty())
            .then(|| SAFE_LEAD + SAFE_LEAD_PER_PLY * place.depth)
    }
}

impl multi::Node for Position<6> {
    type Move = Action;

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        self.game.to_act()
    }

    fn share(&self, seat: Seat) -> f32 {
        self.game.outcome().map_or(0.0, |outcome| outcome.share(seat))
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline]
    fn play(&self, action: Action) -> Self {
        self.after(action)
    }
}

impl multi::Judge<Position<6>> for Judge {
    /// The lead over a rival halfway between the best and the average: only one wins, but who is not yet sure.
    #[inline]
    fn evaluate(&self, node: &Position<6>, seat: Seat) -> i32 {
        let (mut best, mut sum) = (i32::MIN, 0);
        for rival in node.game.seats().filter(|&rival| rival != seat) {
            let worth = worth_in_a_crowd(node, rival);
            (best, sum) = (best.max(worth), sum + worth);
        }
        let field = i32::midpoint(best, sum / (self.seats as i32 - 1));
        worth_in_a_crowd(node, seat) - field + self.error(node.layout)
    }

    fn chance(&self, points: i32) -> f32 {
        self.share(points)
    }

    #[inline]
    fn candidates(&self, node: &Position<6>, each: &mut impl FnMut(Action, i32)) {
        node.candidates(0, each);
    }

    fn breadth(&self, turns: u32) -> Breadth {
        Breadth {
            own: (OWN_BREADTH + OWN_BREADTH_PER_TURN * turns as i32) as usize,
            rival: RIVAL_BREADTH as usize,
            strays: 1,
        }
    }

    fn is_quiet(&self, node: &Position<6>) -> bool {
        node.game.finished().is_empty()
    }
}

/// A seat that has yet to move in this round is counted with that move.
#[inline]
fn worth_in_a_crowd(node: &Position<6>, seat: Seat) -> i32 {
    (node.worth(seat, seat >= node.mover) * (100 - HASTE) + node.standing(seat).advance * ROW * HASTE) / 100
}
