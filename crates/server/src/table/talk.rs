//! What a table says in words: its status, its notices and its chat.

use parlour_core::Seat;
use parlour_core::text::{capital, list};

use super::chair::Player;
use super::entry::{Cause, End, Entry, Fact, OfferKind, Place};
use super::state::{Message, State, Table, except};

/// How many of the latest messages a table shows.
const MOST_MESSAGES: usize = 200;

impl Table {
    /// Who has to do what, or why the game is over.
    pub(super) fn status(&self) -> String {
        match (self.end, self.state()) {
            (Some(end), _) => self.why_it_ended(end),
            (None, State::Waiting) => {
                let open = self.names(self.seats_where(|chair| chair.player == Player::Open));
                format!("Waiting for {} to join", list(open.into_iter().map(capital), "and"))
            }
            (None, _) => self.play.status(),
        }
    }

    fn why_it_ended(&self, End { cause, leaders }: End) -> String {
        let titles = |seats| list(self.names(seats).into_iter().map(capital), "and");
        match (cause, leaders.len()) {
            (_, 0) => "The game was given up with no result".to_owned(),
            (Cause::Agreement, 1) => format!("{} wins by agreement", titles(leaders)),
            (_, 1) => {
                let losers = except(self.seats().collect(), leaders);
                format!("{} wins: {} {}", titles(leaders), titles(losers), what_it_did(cause))
            }
            _ => "Drawn by agreement".to_owned(),
        }
    }

    /// Adds the message, if any, that goes with the entry just applied.
    pub(super) fn announce(&mut self, entry: &Entry) {
        let (seat, text, notice) = match &entry.fact {
            Fact::Said { seat, text } => (seat.map(|place| place.0), text.clone(), false),
            fact => match self.notice(fact) {
                Some(text) => (None, text, true),
                None => return,
            },
        };
        if self.messages.len() == MOST_MESSAGES {
            self.messages.pop_front();
        }
        let name = seat.and_then(|seat| self.chair(seat).name.clone());
        let seat = seat.map(|seat| self.play.seat_name(seat));
        self.messages.push_back(Message { event: self.event, seat, name, text, at: entry.at.wall, notice });
    }

    fn notice(&self, fact: &Fact) -> Option<String> {
        Some(match *fact {
            Fact::Made(_) if self.terms.host_knows_cards => "The host set this game up, and knows the cards".to_owned(),
            Fact::Joined { seat: Place(seat), .. } => format!("{} joined", self.person(seat)),
            Fact::Invited { seat: Place(seat), reissue: true, .. } => {
                format!("The host reissued the link of {}; the old one no longer works", self.person(seat))
            }
            Fact::BotSeated { seat: Place(seat), .. } => format!("The host gave {} to a bot", self.title(seat)),
            Fact::TookBack { seat: Place(seat), .. } => format!("{} took an action back", self.person(seat)),
            Fact::TakenOver { seat: Place(seat), cause, .. } => {
                format!("{} {}; a bot plays on", self.person(seat), what_it_did(cause))
            }
            Fact::Declined { seat: Place(seat), kind } => {
                let offer = match kind {
                    OfferKind::Draw => "draw",
                    OfferKind::Takeback => "takeback",
                    OfferKind::Rematch => "rematch",
                };
                format!("{} said no to the {offer}", self.person(seat))
            }
            _ => return None,
        })
    }

    fn person(&self, seat: Seat) -> String {
        let title = self.title(seat);
        self.chair(seat).name.as_ref().map_or_else(|| title.clone(), |name| format!("{name} ({title})"))
    }
}

fn what_it_did(cause: Cause) -> &'static str {
    match cause {
        Cause::Resignation | Cause::Agreement | Cause::Cancelled => "resigned",
        Cause::Time => "ran out of time",
        Cause::Absence => "left the game",
    }
}
