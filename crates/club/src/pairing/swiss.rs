//! A Swiss round of two to a board, as the cheapest perfect matching.

use std::cmp::Ordering;

use super::{Boards, Past, cheapest_pairs, in_order};

/// How many more games an entrant may have begun than not, or the other way round.
const MOST_IMBALANCE: i32 = 2;

impl Past {
    /// How many more of their games they have begun than not.
    pub(super) fn balance(&self) -> i32 {
        self.seats.iter().map(|&seat| if seat == 0 { 1 } else { -1 }).sum()
    }

    /// Above 0 if it is their turn to go second, and below if to begin; the further, the more so.
    fn leaning(&self) -> i32 {
        2 * self.balance() + self.seats.last().map_or(0, |&seat| if seat == 0 { 1 } else { -1 })
    }
}

pub fn pair(field: &[Past]) -> Boards {
    let count = field.len();
    let group = |past: &Past| field.iter().filter(|other| other.points == past.points).count();
    let groups: Vec<_> = field.iter().map(group).collect();
    let leanings: Vec<_> = field.iter().map(|past| (past.balance(), past.leaning())).collect();
    let cost = |higher: usize, lower: usize| {
        let one = &field[higher];
        // An odd field has one more, to whom the bye goes.
        let (bye, pair) = field.get(lower).map_or(([one.byes, one.points], None), |other| ([0, 0], Some(other)));
        let (mut met, mut is_lopsided, mut gap, mut clash, mut offset) = (0, false, 0, 0, count * (count - higher));
        if let Some(other) = pair {
            let [(balance, leaning), (theirs, their_leaning)] = [leanings[higher], leanings[lower]];
            met = one.met[lower];
            is_lopsided = balance.min(theirs) >= MOST_IMBALANCE || balance.max(theirs) <= -MOST_IMBALANCE;
            gap = one.points.abs_diff(other.points);
            clash = if leaning * their_leaning > 0 { leaning.abs().min(their_leaning.abs()) } else { 0 };
            // Within a score the upper half meets the lower, and across scores neighbours meet.
            offset = (lower - higher).abs_diff(if gap == 0 { groups[higher] / 2 } else { 1 });
        }
        in_order([
            (met, 14),
            (bye[0], 6),
            (is_lopsided.into(), 8),
            (bye[1], 10),
            (gap * gap, 27),
            (clash as u32, 15),
            (offset as u32, 20),
        ])
    };
    let pairs = cheapest_pairs(count.next_multiple_of(2), cost).filter(|&(_, lower)| lower < count);
    let seat = |(board, (higher, lower)): (usize, (usize, usize))| {
        let latest = |entrant: usize| field[entrant].seats.iter().rev();
        let differing =
            latest(higher).zip(latest(lower)).map(|(own, theirs)| theirs.cmp(own)).find(|order| order.is_ne());
        let higher_begins = match leanings[higher].cmp(&leanings[lower]).then(differing.unwrap_or(Ordering::Equal)) {
            Ordering::Equal if leanings[higher].1 == 0 => board % 2 == 0,
            Ordering::Equal => leanings[higher].1 < 0,
            order => order.is_lt(),
        };
        if higher_begins { vec![higher, lower] } else { vec![lower, higher] }
    };
    pairs.enumerate().map(seat).collect()
}
