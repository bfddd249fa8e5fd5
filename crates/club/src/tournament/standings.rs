//! Points, tie-breaks and places. They are counted in whole units, so that equal scores are exactly equal.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlour_catalog::places_by;
use parlour_table::Places;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Board, Round, System, Tournament};

/// The units in a point. A draw against one of up to three opponents is a whole number of them.
pub(super) const POINT: u32 = 12;
/// How many requested byes are worth half a point.
const PAID_REQUESTS: usize = 2;

/// What orders entrants who have the same points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum TieBreak {
    /// The points won against each other, if all of them have met.
    DirectEncounter,
    /// The sum of the opponents' points.
    Buchholz,
    /// The points of the opponents who were beaten, and half of those who were drawn with.
    SonnebornBerger,
    /// The games won alone.
    Wins,
}

/// What an entrant did in one round.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Unpaired,
    Bye,
    Excused,
    Seated { number: usize, board: &'a Board, seat: usize },
}

pub(super) struct Standing<'a> {
    pub entrant: usize,
    pub place: usize,
    pub points: u32,
    /// In [`FINE`] units.
    pub tie_breaks: [u32; 3],
    /// Each round's part, with its points.
    pub rounds: Vec<(Part<'a>, u32)>,
}

/// The units in a point of a tie-break, which is shared among opponents and then halved.
pub(super) const FINE: u32 = POINT * POINT;

/// Half points of `seat` against `other`. Whoever came has beaten whoever did not.
fn halves(places: &Places, seat: usize, other: usize) -> u32 {
    places[seat].map_or(0, |own| places[other].map_or(2, |theirs| u32::from(own <= theirs) + u32::from(own < theirs)))
}

impl Part<'_> {
    /// Each opponent, the half points against them and their weight in the round; none before the result.
    fn meetings(self) -> Vec<(usize, u32, u32)> {
        let Self::Seated { board, seat, .. } = self else { return Vec::new() };
        let Some(places) = &board.progress.places else { return Vec::new() };
        let weight = POINT / (board.seats.len() as u32 - 1);
        (0..board.seats.len())
            .filter(|&other| other != seat)
            .map(|other| (board.seats[other], halves(places, seat, other), weight))
            .collect()
    }
}

impl Tournament {
    pub(super) fn tie_breaks(&self) -> [TieBreak; 3] {
        let first = if self.terms.system == System::Swiss { TieBreak::Buchholz } else { TieBreak::DirectEncounter };
        [first, TieBreak::SonnebornBerger, TieBreak::Wins]
    }

    /// A bye is a win, except in a round robin where some have more byes than others. With more than two to a table it
    /// is then an average game. With two all have the same games in the end, so it is nothing.
    fn bye_points(&self) -> u32 {
        let field = |round: &Round| {
            round.boards.iter().flat_map(|board| &board.seats).chain(&round.byes).copied().collect::<BTreeSet<_>>()
        };
        let is_cut_short = self.rounds.last().map(field).is_some_and(|last| {
            !self.rounds.len().is_multiple_of(last.len().max(1)) && last != BTreeSet::from_iter(self.active())
        });
        match (self.terms.system, self.terms.seats()) {
            (System::RoundRobin, 3..) => POINT / 2,
            (System::RoundRobin, _)
                if is_cut_short || self.rounds.windows(2).any(|two| field(&two[0]) != field(&two[1])) =>
            {
                0
            }
            _ => POINT,
        }
    }

    /// Each entrant's part in each round, with its points.
    fn parts(&self) -> Vec<Vec<(Part<'_>, u32)>> {
        let (mut parts, bye) =
            (vec![vec![(Part::Unpaired, 0); self.rounds.len()]; self.entrants.len()], self.bye_points());
        for (at, round) in self.rounds.iter().enumerate() {
            round.byes.iter().for_each(|&entrant| parts[entrant][at] = (Part::Bye, bye));
            for &entrant in &round.excused {
                let before = parts[entrant].iter().filter(|(part, _)| matches!(part, Part::Excused)).count();
                let is_paid = self.terms.system == System::Swiss && before < PAID_REQUESTS;
                parts[entrant][at] = (Part::Excused, if is_paid { POINT / 2 } else { 0 });
            }
            for (number, board) in (1..).zip(&round.boards) {
                for (seat, &entrant) in board.seats.iter().enumerate() {
                    let part = Part::Seated { number, board, seat };
                    parts[entrant][at] =
                        (part, part.meetings().iter().map(|&(_, halves, weight)| halves * weight / 2).sum());
                }
            }
        }
        parts
    }

    pub(super) fn points(&self) -> Vec<u32> {
        self.parts().iter().map(|rounds| rounds.iter().map(|&(_, points)| points).sum()).collect()
    }

    /// The leaders first, and equals in the order of their entering.
    pub(super) fn standings(&self) -> Vec<Standing<'_>> {
        let (parts, points) = (self.parts(), self.points());
        let standing = |(entrant, _)| {
            let rounds: &Vec<(Part, u32)> = &parts[entrant];
            let tie_breaks = self.tie_breaks().map(|kind| self.tie_break(kind, entrant, &parts, &points));
            Standing { entrant, place: 0, points: points[entrant], tie_breaks, rounds: rounds.clone() }
        };
        let mut standings: Vec<_> = self.listed().map(standing).collect();
        let key = |standing: &Standing| Reverse((standing.points, standing.tie_breaks));
        standings.sort_by_key(key);
        let places = places_by(&standings.iter().map(key).collect::<Vec<_>>());
        standings.iter_mut().zip(places).for_each(|(standing, place)| standing.place = place);
        standings
    }

    fn tie_break(&self, kind: TieBreak, entrant: usize, parts: &[Vec<(Part, u32)>], points: &[u32]) -> u32 {
        let meetings = |entrant: usize| parts[entrant].iter().flat_map(|(part, _)| part.meetings());
        // In a Swiss tournament a round with no opponent counts as one against somebody with the same score.
        let unopposed = parts[entrant]
            .iter()
            .filter(|(part, _)| self.terms.system == System::Swiss && !matches!(part, Part::Seated { .. }));
        match kind {
            TieBreak::Buchholz => {
                meetings(entrant).map(|(other, _, weight)| points[other] * weight).sum::<u32>()
                    + unopposed.count() as u32 * points[entrant] * POINT
            }
            TieBreak::SonnebornBerger => {
                let beaten = meetings(entrant).map(|(other, halves, weight)| points[other] * halves * weight / 2);
                beaten.chain(unopposed.map(|&(_, earned)| points[entrant] * earned)).sum()
            }
            TieBreak::Wins => {
                let wins = parts[entrant]
                    .iter()
                    .filter(|&&(part, earned)| earned == POINT && matches!(part, Part::Seated { .. }));
                wins.count() as u32 * FINE
            }
            TieBreak::DirectEncounter => {
                let tied: Vec<_> =
                    self.listed().map(|(at, _)| at).filter(|&at| points[at] == points[entrant]).collect();
                let has_met_all = |&one: &usize| {
                    let met: BTreeSet<_> = meetings(one).map(|(other, ..)| other).collect();
                    tied.iter().all(|other| *other == one || met.contains(other))
                };
                let against_equals = meetings(entrant).filter(|(other, ..)| tied.contains(other));
                if tied.iter().all(has_met_all) {
                    against_equals.map(|(_, halves, _)| halves * FINE / 2).sum()
                } else {
                    0
                }
            }
        }
    }
}
