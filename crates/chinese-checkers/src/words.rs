//! How a game stands and what happened, as messages.

use parlour_core::{Argument, Message, Seat, all_of, message};

use crate::{ChineseCheckers, Event, Marble};

/// How many rounds before the limit the warning starts.
const NOTICE: u32 = 10;

impl ChineseCheckers {
    pub(crate) fn describe(&self) -> Message {
        let Some(seat) = self.turn else { return self.describe_end() };
        let (is_stuck, seat) = (self.count_moves(seat) == 0, self.name(seat));
        let (finished, count) = (all_of(self.names(self.finished)), self.finished.len());
        match (is_stuck, count) {
            (false, 0) => message!("chinese-checkers-to-move", seat),
            (true, 0) => message!("chinese-checkers-to-pass", seat),
            (false, _) => message!("chinese-checkers-to-move-last", seat, finished, count),
            (true, _) => message!("chinese-checkers-to-pass-last", seat, finished, count),
        }
    }

    fn describe_end(&self) -> Message {
        let leaders = self.verdict().leaders();
        let seats = all_of(self.names(leaders));
        let distance = leaders.iter().next().map_or(0, |seat| self.distance(seat));
        let result = match (self.finished.is_empty(), leaders.len()) {
            (false, 1) => message!("chinese-checkers-won", seats),
            (false, _) => message!("chinese-checkers-drawn", seats),
            (true, 1) => message!("chinese-checkers-won-at-limit", seats, distance),
            (true, _) => message!("chinese-checkers-drawn-at-limit", seats, distance),
        };
        self.finished.iter().filter_map(|seat| self.why_it_is_full(seat)).fold(result, Message::then)
    }

    /// A further sentence for a finished seat whose own marbles do not fill its target.
    fn why_it_is_full(&self, seat: Seat) -> Option<Message> {
        let (is_full, foreign, seat) = (self.vacancies(seat).is_empty(), self.foreign_marbles(seat), self.name(seat));
        match (is_full, foreign.len()) {
            (true, 0) => None,
            (true, count) => Some(message!("chinese-checkers-full", seat, marbles = marbles(&foreign), count)),
            (false, _) => Some(message!("chinese-checkers-was-full", seat)),
        }
    }

    pub(crate) fn warn(&self) -> Option<Message> {
        let rounds = self.rounds_left() + 1;
        let is_due = self.turn.is_some() && self.finished.is_empty() && rounds <= NOTICE;
        is_due.then(|| message!("chinese-checkers-rounds-left", rounds))
    }
}

fn marbles(foreign: &[Marble]) -> Argument {
    all_of(foreign.iter().map(|Marble { seat, hole }| message!("chinese-checkers-marble", seat, hole)))
}

impl Event {
    pub(crate) fn sentence(&self) -> Message {
        match self {
            Self::Pass { seat } => message!("chinese-checkers-passed", seat),
            Self::Finish { seat, foreign } if foreign.is_empty() => message!("chinese-checkers-finished", seat),
            Self::Finish { seat, foreign } => {
                message!("chinese-checkers-finished-with", seat, marbles = marbles(foreign), count = foreign.len())
            }
            Self::Move { seat, route } => match &route[..] {
                [from, to] if from.steps_to(*to) == 1 => message!("chinese-checkers-stepped", seat, from, to),
                [from, to] => message!("chinese-checkers-jumped", seat, from, to),
                [from, between @ .., to] => {
                    message!("chinese-checkers-jumped-by", seat, from, by = all_of(between), to)
                }
                _ => message!("chinese-checkers-moved", seat),
            },
        }
    }
}
