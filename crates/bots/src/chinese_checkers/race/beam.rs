//! The fewest moves in which one seat fills its target while all other pieces stand still.
//!
//! A beam search is run again and again, wider each time, and only for plans shorter than the best so far. A pass
//! that never had to drop a position has tried everything, which proves the best plan shortest.

use std::cmp::Reverse;

use parlour_chinese_checkers::Hole;
use parlour_core::Seat;
use parlour_search::Meter;

use crate::chinese_checkers::position::Position;

/// A move's two ends.
pub type Ends = (Hole, Hole);

const NARROWEST: usize = 3;
/// About 30 MB.
const WIDEST: usize = 3 << 12;
const LONGEST_PLAN: usize = 70;
/// Backward moves are only tried in plans this short, where they can be afforded and a proof needs them.
const THOROUGH: usize = 5;

/// A way home.
#[derive(Clone, Debug)]
pub struct Plan {
    pub moves: Vec<Ends>,
    /// Whether there is no shorter one.
    pub is_shortest: bool,
}

/// A position of the beam, by how it came from one of the layer before.
#[derive(Clone, Copy)]
struct Link {
    worth: i32,
    parent: u32,
    ends: Ends,
}

struct Pass<'a> {
    seat: Seat,
    /// The moves that may come first.
    openings: &'a [Ends],
    width: usize,
    /// The most moves that a plan may have.
    most: usize,
    /// Hashes of positions met so far; one may overwrite another, which only costs time.
    met: Vec<u64>,
    layers: Vec<Vec<Link>>,
    has_tried_all: bool,
}

/// The best plan for `seat` that starts with one of `openings`. The narrowest pass is made whatever `meter` says.
pub fn plan<const N: usize>(start: &Position<N>, seat: Seat, openings: &[Ends], meter: &mut Meter) -> Option<Plan> {
    let (mut best, mut width): (Option<Plan>, _) = (None, NARROWEST);
    loop {
        let most = best.as_ref().map_or(LONGEST_PLAN, |plan| plan.moves.len() - 1);
        let met = vec![0; (64 * width).next_power_of_two()];
        let mut pass = Pass { seat, openings, width, most, met, layers: Vec::new(), has_tried_all: true };
        let found = pass.run(start, meter);
        let is_retry_due = found.is_some() && most > THOROUGH;
        let moves = found.or(best.map(|plan| plan.moves));
        best = moves.map(|moves| Plan { moves, is_shortest: pass.has_tried_all });
        let is_hopeless = best.is_none() && width > 16 * NARROWEST;
        if pass.has_tried_all || meter.is_spent() || is_hopeless || width == WIDEST && !is_retry_due {
            return best;
        }
        width = WIDEST.min(if width < 100 { 4 * width } else { 2 * width });
    }
}

impl Pass<'_> {
    fn run<const N: usize>(&mut self, start: &Position<N>, meter: &mut Meter) -> Option<Vec<Ends>> {
        let (mut beam, mut links) = (vec![start.clone()], Vec::new());
        self.is_new(start.layout);
        while self.layers.len() < self.most && !beam.is_empty() {
            for (parent, position) in beam.iter().enumerate() {
                let before = links.len();
                if let Some(last) = self.expand(position, parent as u32, &mut links) {
                    return Some(self.trace(parent, last));
                }
                if meter.spend((links.len() - before) as u64) && self.width > NARROWEST {
                    self.has_tried_all = false;
                    return None;
                }
            }
            if links.len() > self.width {
                links.select_nth_unstable_by_key(self.width, |link| Reverse(link.worth));
                links.truncate(self.width);
                self.has_tried_all = false;
            }
            let follow = |link: &Link| beam[link.parent as usize].relocated(self.seat, link.ends.0, link.ends.1);
            beam = links.iter().map(follow).collect();
            self.layers.push(links.clone());
            links.clear();
        }
        None
    }

    /// Adds the new positions that can still be in time to `links`, or returns a move that fills the target.
    fn expand<const N: usize>(&mut self, position: &Position<N>, parent: u32, links: &mut Vec<Link>) -> Option<Ends> {
        let (seat, openings, is_first) = (self.seat, self.openings, self.layers.is_empty());
        let (spots, target) = (position.spots(seat), position.game.target(seat).holes());
        let (vacancies, moves_after) = (position.game.vacancies(seat).len(), self.most - self.layers.len() - 1);
        let mut last = None;
        let mut consider = |from: Hole, to: Hole| {
            let vacancies = vacancies + usize::from(target.contains(from)) - usize::from(target.contains(to));
            if self.most > THOROUGH && !is_first && spots[to.index()].row < spots[from.index()].row {
                self.has_tried_all = false;
            } else if vacancies == 0 && target.contains(to) {
                last = Some((from, to));
            } else if vacancies <= moves_after && self.is_new(position.layout_after(seat, from, to)) {
                let worth = position.relocated(seat, from, to).worth(seat, true);
                links.push(Link { worth, parent, ends: (from, to) });
            }
        };
        if is_first {
            for &(from, to) in openings {
                consider(from, to);
            }
        } else {
            position.game.moves(seat, consider);
        }
        last
    }

    fn is_new(&mut self, layout: u64) -> bool {
        let slot = layout as usize & (self.met.len() - 1);
        std::mem::replace(&mut self.met[slot], layout) != layout
    }

    /// The moves to the position at `place` in the last layer, and then `last`.
    fn trace(&self, mut place: usize, last: Ends) -> Vec<Ends> {
        let mut moves = vec![last];
        for layer in self.layers.iter().rev() {
            moves.push(layer[place].ends);
            place = layer[place].parent as usize;
        }
        moves.reverse();
        moves
    }
}
