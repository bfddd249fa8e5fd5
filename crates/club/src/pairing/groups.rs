//! A round of three or four to a table.
//!
//! No fast method is known to find the fewest repeated meetings. A small field is searched in full. A large one is
//! improved by exchanges, with a tabu search against whatever repeats remain.

use parlour_core::chance::seeded;
use rand::RngExt;

use super::{Boards, Past, in_order};

/// The largest field whose every seating is weighed.
pub(super) const SEARCHED_IN_FULL: usize = 13;
/// How many exchanges the tabu search weighs in all.
const EXCHANGES: usize = 3_000_000;

/// The sizes of the tables for `count` entrants. At most one is left over, as a table of one; the rest of a shortfall
/// makes tables with a seat fewer.
pub(super) fn sizes(count: usize, seats: usize) -> Vec<usize> {
    let (short, left_over) = match count % seats {
        0 => (0, 0),
        1 => (0, 1),
        rest => (seats - rest, 0),
    };
    let Some(full) = (count - left_over).checked_sub(short * (seats - 1)) else { return Vec::new() };
    [vec![seats; full / seats], vec![seats - 1; short], vec![1; left_over]].concat()
}

struct Room<'a> {
    field: &'a [Past],
    seats: usize,
    tables: Boards,
}

pub fn pair(field: &[Past], seats: usize) -> Boards {
    let (sizes, mut entrants) = (sizes(field.len(), seats), 0..field.len());
    let mut room =
        Room { field, seats, tables: sizes.iter().map(|&size| entrants.by_ref().take(size).collect()).collect() };
    if sizes.is_empty() {
        return Vec::new();
    }
    room.descend();
    if field.len() <= SEARCHED_IN_FULL {
        let mut least = room.tables.iter().map(|table| room.cost(table)).sum();
        room.search_in_full(&sizes, &mut vec![Vec::new(); sizes.len()], (0, 0), &mut least);
    } else {
        room.break_repeats();
        room.descend();
    }
    room.tables.iter().filter(|table| table.len() > 1).map(|table| seat(field, table)).collect()
}

impl Room<'_> {
    /// What it costs that `entrant` sits with `others` at a table of `size`.
    fn cost_of(&self, entrant: usize, others: impl Iterator<Item = usize>, size: usize) -> i128 {
        let past = &self.field[entrant];
        let (met, gaps) = others.fold((0, 0), |(met, gaps), other| {
            (met + past.met[other], gaps + past.points.abs_diff(self.field[other].points).pow(2))
        });
        let bye = if size == 1 { [past.byes, past.points] } else { [0, 0] };
        let short = if size < self.seats { past.short_tables } else { 0 };
        in_order([(met, 16), (bye[0], 6), (bye[1], 10), (gaps, 29), (short, 10)])
    }

    fn cost(&self, table: &[usize]) -> i128 {
        (0..table.len()).map(|at| self.cost_of(table[at], table[..at].iter().copied(), table.len())).sum()
    }

    /// Every seat, as its table and its place there.
    fn places(&self) -> Vec<(usize, usize)> {
        self.tables
            .iter()
            .enumerate()
            .flat_map(|(table, seated)| (0..seated.len()).map(move |at| (table, at)))
            .collect()
    }

    /// What exchanging two entrants of different tables adds, by `measure` of an entrant at a place.
    fn change<T>(&self, places: [(usize, usize); 2], measure: impl Fn(usize, (usize, usize)) -> T) -> T
    where
        T: std::ops::Sub<Output = T>,
    {
        let [one, other] = places.map(|(table, at)| self.tables[table][at]);
        (measure(other, places[0]) - measure(one, places[0])) - (measure(other, places[1]) - measure(one, places[1]))
    }

    fn company(&self, (table, at): (usize, usize)) -> impl Iterator<Item = usize> {
        self.tables[table][..at].iter().chain(&self.tables[table][at + 1..]).copied()
    }

    fn exchange(&mut self, [one, other]: [(usize, usize); 2]) {
        let held = self.tables[one.0][one.1];
        self.tables[one.0][one.1] = std::mem::replace(&mut self.tables[other.0][other.1], held);
    }

    /// Makes exchanges until none helps.
    fn descend(&mut self) {
        let (places, mut has_changed) = (self.places(), true);
        while std::mem::take(&mut has_changed) {
            for (index, &one) in places.iter().enumerate() {
                for &other in places[index..].iter().filter(|other| other.0 != one.0) {
                    let cost = |entrant, place: (usize, _)| {
                        self.cost_of(entrant, self.company(place), self.tables[place.0].len())
                    };
                    if self.change([one, other], cost) < 0 {
                        self.exchange([one, other]);
                        has_changed = true;
                    }
                }
            }
        }
    }

    /// The repeated meetings that `entrant` would have at `place`, counted so that one outweighs any number of byes.
    fn repeats(&self, entrant: usize, place: (usize, usize)) -> i64 {
        let past = &self.field[entrant];
        let byes = if self.tables[place.0].len() == 1 { past.byes } else { 0 };
        (128 * self.company(place).map(|other| past.met[other]).sum::<u32>() + byes).into()
    }

    fn break_repeats(&mut self) {
        let (places, mut rng) = (self.places(), seeded(0));
        let (mut rests_until, mut best, mut excess, mut least) = (vec![0; self.field.len()], self.tables.clone(), 0, 0);
        for step in 1..=EXCHANGES / places.len() / 2 {
            let seated = |(table, at): (usize, usize)| self.tables[table][at];
            let troubled: Vec<_> = places.iter().filter(|&&place| self.repeats(seated(place), place) > 0).collect();
            if troubled.is_empty() {
                break;
            }
            let one = *troubled[rng.random_range(0..troubled.len())];
            let free = places.iter().filter(|&&other| other.0 != one.0 && rests_until[seated(other)] < step);
            let weigh = |&other| {
                (self.change([one, other], |entrant, place| self.repeats(entrant, place)), rng.random::<u32>(), other)
            };
            let Some((change, _, other)) = free.map(weigh).min() else { continue };
            // A step uphill is taken only now and then.
            if change > 0 && rng.random_range(0..change / 4 + 1) > 0 {
                continue;
            }
            for entrant in [seated(one), seated(other)] {
                rests_until[entrant] = step + rng.random_range(1..4);
            }
            self.exchange([one, other]);
            excess += change;
            if excess < least {
                (least, best) = (excess, self.tables.clone());
            }
        }
        self.tables = best;
    }

    /// Seats the entrants from `next` on in every way that could cost less than the `least` so far.
    fn search_in_full(&mut self, sizes: &[usize], tables: &mut Boards, (next, cost): (usize, i128), least: &mut i128) {
        if cost >= *least {
            return;
        }
        if next == self.field.len() {
            (*least, self.tables) = (cost, tables.clone());
            return;
        }
        for table in 0..sizes.len() {
            let has_empty_twin = table > 0 && sizes[table - 1] == sizes[table] && tables[table - 1].is_empty();
            if tables[table].len() < sizes[table] && !has_empty_twin {
                let added = self.cost_of(next, tables[table].iter().copied(), sizes[table]);
                tables[table].push(next);
                self.search_in_full(sizes, tables, (next + 1, cost + added), least);
                tables[table].pop();
            }
        }
    }
}

/// The order of `table` in which its entrants have had their seats least often, and then least lately.
fn seat(field: &[Past], table: &[usize]) -> Vec<usize> {
    let staleness = |(seat, &entrant): (usize, &usize)| {
        let had = &field[entrant].seats;
        let times = had.iter().filter(|&&then| then == seat).count() as u32;
        in_order([(times * times, 14), ((had.last() == Some(&seat)).into(), 3)])
    };
    let extend = |order: Vec<usize>| {
        let unseated = table.iter().filter(|entrant| !order.contains(entrant));
        unseated.map(|&entrant| [&order[..], &[entrant]].concat()).collect::<Vec<_>>()
    };
    let orders = table.iter().fold(vec![Vec::new()], |orders, _| orders.into_iter().flat_map(extend).collect());
    orders.into_iter().min_by_key(|order| order.iter().enumerate().map(staleness).sum::<i128>()).unwrap_or_default()
}
