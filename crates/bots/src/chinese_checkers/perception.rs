//! How one bot sees a position, whichever search it uses: the errors of its level, and its odds of winning.

use parlour_chinese_checkers::ChineseCheckers;

use super::position::SPREAD;
use crate::Sight;
use crate::level::misjudgement;
use crate::margins::Margins;

/// One bot's way of seeing positions.
#[derive(Clone, Copy)]
pub(super) struct Perception {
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

/// All that either search needs of a bot.
pub(super) struct CheckersHeuristics<V> {
    pub(super) perception: Perception,
    pub(super) valuation: V,
    pub(super) margins: Margins,
}

impl Perception {
    pub(super) fn new(sight: &Sight<ChineseCheckers>, blur: i32, seed: u64) -> Self {
        let (game, plays_round_out) = (sight.imagine(), sight.options.get("finish") == "round");
        // In self-play a lead holds the better, the less of the way is left, and better against one rival than in a crowd.
        let shortest_way = game.seats().map(|seat| game.distance(seat)).min().unwrap_or(0);
        let seats = game.seats().count();
        let odds_scale = (40.0 + shortest_way as f32)
            * match seats {
                2 => 1.0,
                3 => 2.2,
                4 => 2.7,
                _ => 3.2,
            };
        Self { seats, plays_round_out, blur, seed, odds_scale }
    }

    #[inline]
    pub(super) fn error(&self, layout: u64) -> i32 {
        misjudgement((layout ^ self.seed).wrapping_mul(SPREAD), self.blur)
    }

    /// The share of the game that a seat may expect when it is `points` ahead of the field.
    pub(super) fn share(&self, points: i32) -> f32 {
        // Best-reply search flatters the seat that searches. With more seats, the best rival's lead makes up for that.
        let rivals = if self.seats == 3 { 2.5 } else { (self.seats - 1) as f32 };
        1.0 / (1.0 + rivals * (-points as f32 / self.odds_scale).exp())
    }
}
