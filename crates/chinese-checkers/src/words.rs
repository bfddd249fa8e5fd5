//! The game in plain sentences.

use parlour_core::text::{capital, list, rounds_left};
use parlour_core::{Seat, Seats};

use crate::{ChineseCheckers, Event, Marble};

/// How many rounds before the limit the warning starts.
const NOTICE: u32 = 10;

impl ChineseCheckers {
    pub(crate) fn describe(&self) -> String {
        let Some(seat) = self.turn else { return self.describe_end() };
        let (name, stuck) = (capital(self.name(seat)), self.count_moves(seat) == 0);
        let duty = match (stuck, self.finished.is_empty()) {
            (true, _) => "has no move and must pass",
            (false, true) => "to move",
            (false, false) => "has a last move",
        };
        match self.finished.len() {
            0 => format!("{name} {duty}"),
            1 => format!("{} has finished; {name} {duty}", self.subject(self.finished)),
            _ => format!("{} have finished; {name} {duty}", self.subject(self.finished)),
        }
    }

    fn describe_end(&self) -> String {
        let leaders = self.verdict().leaders();
        let who = self.subject(leaders);
        let distance = leaders.iter().next().map_or(0, |seat| self.distance(seat));
        let targets: String = self.finished.iter().filter_map(|seat| self.why_it_is_full(seat)).collect();
        match (self.finished.is_empty(), leaders.len()) {
            (false, 1) => format!("{who} wins by finishing first{targets}"),
            (false, _) => format!("{who} draw, having finished in the same round{targets}"),
            (true, 1) => format!("{who} wins at the round limit, with the least distance to go ({distance})"),
            (true, _) => format!("{who} draw at the round limit, with the same distance to go ({distance})"),
        }
    }

    /// A further sentence for a finished seat whose own marbles do not fill its target.
    fn why_it_is_full(&self, seat: Seat) -> Option<String> {
        let (name, foreign) = (capital(self.name(seat)), self.foreign_marbles(seat));
        if self.vacancies(seat).is_empty() {
            (!foreign.is_empty()).then(|| format!(". {name}'s target is full, and {}", counting(&foreign)))
        } else {
            Some(format!(". {name}'s target was full, and a marble that has left it since counted too"))
        }
    }

    pub(crate) fn warn(&self) -> Option<String> {
        let rounds = self.rounds_left() + 1;
        let when = rounds_left(rounds);
        let is_due = self.turn.is_some() && self.finished.is_empty() && rounds <= NOTICE;
        is_due.then(|| format!("{when}: if nobody finishes, the least distance to go wins"))
    }

    fn subject(&self, seats: Seats) -> String {
        list(self.names(seats).into_iter().map(capital), "and")
    }
}

/// "Green's marble on q1 counts too".
fn counting(foreign: &[Marble]) -> String {
    let marbles = foreign.iter().map(|Marble { seat, hole }| format!("{}'s marble on {hole}", capital(seat)));
    format!("{} {} too", list(marbles, "and"), if foreign.len() == 1 { "counts" } else { "count" })
}

impl Event {
    pub(crate) fn sentence(&self) -> String {
        match self {
            Self::Pass { seat } => format!("{} has no move and passes.", capital(seat)),
            Self::Finish { seat, foreign } if foreign.is_empty() => format!("{} has finished.", capital(seat)),
            Self::Finish { seat, foreign } => {
                format!("{} has finished: the target is full, and {}.", capital(seat), counting(foreign))
            }
            Self::Move { seat, route } => match (capital(seat), &route[..]) {
                (name, [from, to]) if from.steps_to(*to) == 1 => format!("{name} steps from {from} to {to}."),
                (name, [from, to]) => format!("{name} jumps from {from} to {to}."),
                (name, [from, between @ .., to]) => {
                    let by = list(between.iter().map(ToString::to_string), "and");
                    format!("{name} jumps from {from} by {by} to {to}.")
                }
                (name, _) => format!("{name} moves."),
            },
        }
    }
}
