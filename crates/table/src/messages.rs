//! What a table says in words: its status, its notices and its chat.

use parlour_catalog::SeenStep;
use parlour_core::Seat;
use parlour_core::text::{capital, list};
use serde::Serialize;
use utoipa::ToSchema;

use crate::chair::Player;
use crate::entry::{Cause, End, Entry, Fact, OfferKind, SeatNo};
use crate::state::{State, Table};

/// How many of the latest messages a table shows.
const MOST_MESSAGES: usize = 200;
/// How many of a takeback's actions its notice spells out.
const MOST_LISTED: usize = 12;

/// A line of chat, or a notice from the server.
#[derive(Serialize, ToSchema)]
pub(crate) struct Message {
    pub event: u64,
    seat: Option<&'static str>,
    name: Option<String>,
    text: String,
    /// Milliseconds since 1970.
    at: i64,
    notice: bool,
}

impl Table {
    /// Who has to do what, or why the game is over.
    pub fn status(&self) -> String {
        match self.state() {
            State::Waiting => {
                let open = self.names(self.seats_where(|chair| chair.player == Player::Open));
                format!("Waiting for {} to join", list(open.into_iter().map(capital), "and"))
            }
            State::Live => self.play.status(),
            State::Over => self.end.and_then(|end| self.why_no_result(end)).unwrap_or_else(|| self.verdict()),
        }
    }

    fn why_no_result(&self, End { cause, by, .. }: End) -> Option<String> {
        let what = match (cause, by.map(|SeatNo(seat)| self.person(seat))) {
            (Cause::Cancelled, None) => "The host cancelled the game".to_owned(),
            (Cause::Cancelled, Some(host)) => format!("The host, {host}, cancelled the game"),
            (Cause::CalledOff, Some(person)) => format!("{person} called the game off"),
            (Cause::NoShow, Some(person)) => format!("{person} did not begin in time"),
            (Cause::Limit, _) => "The game has had as many actions as a table can keep".to_owned(),
            _ => return None,
        };
        Some(format!("{what}, so there is no result"))
    }

    /// The game's own words, which name seats. Where a stand-in led, the credit is not its person's.
    fn verdict(&self) -> String {
        let leaders = self.play.outcome().into_iter().flat_map(|outcome| outcome.leaders().iter());
        let stand_ins = leaders.filter_map(|seat| {
            let cause = self.tenure(seat).stand_in.map(|stand_in| stand_in.cause);
            let deed = cause.or(self.resignation(seat).map(|_| Cause::Resignation))?.termination().deed();
            let person = self.chair(seat).persons_name().unwrap_or("its player");
            Some(format!(". A bot finished as {} after {person} {deed}", self.title(seat)))
        });
        [self.play.status()].into_iter().chain(stand_ins).collect()
    }

    /// Adds the message, if any, that goes with the entry about to be applied.
    pub(crate) fn announce(&mut self, entry: &Entry) {
        let (seat, text, notice) = match &entry.fact {
            Fact::Said { seat, text } => (seat.map(|SeatNo(seat)| seat), text.clone(), false),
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
        let is_held = |seat| !self.chair(seat).tokens.is_empty();
        Some(match *fact {
            Fact::Made(_) if self.terms.host_knows_cards => "The host set this game up, and knows the cards".to_owned(),
            Fact::Joined { seat: SeatNo(seat), ref name, .. } if !is_held(seat) => {
                format!("{} joined", self.called(seat, name.as_ref().or(self.chair(seat).name.as_ref())))
            }
            Fact::Left { seat: SeatNo(seat) } => format!("{} gave up the seat", self.person(seat)),
            Fact::Invited { seat: SeatNo(seat), reissue: true, .. } if is_held(seat) => {
                let hand = if self.reissue_shows_hand(seat) { ", and others may now know that hand" } else { "" };
                format!("The host reissued the link of {}: the old one no longer works{hand}", self.person(seat))
            }
            Fact::BotSeated { seat: SeatNo(seat), .. } => format!("The host gave {} to a bot", self.title(seat)),
            Fact::TookBack { seat: SeatNo(seat), length } => {
                format!("{} took back {}", self.person(seat), spell(&self.play.seen_steps(None, length)))
            }
            Fact::TakenOver { seat: SeatNo(seat), by: Some(SeatNo(by)), .. } => {
                format!("{} let a bot play for {} until they are back", self.person(by), self.person(seat))
            }
            Fact::TakenOver { seat: SeatNo(seat), cause, .. } => {
                format!("{} {}; a bot plays on", self.person(seat), cause.termination().deed())
            }
            Fact::Returned { seat: SeatNo(seat) } => format!("{} is back, and plays on", self.person(seat)),
            Fact::Declined { seat: SeatNo(seat), kind } => {
                let is_own = self.pending(kind).is_some_and(|offer| offer.by.0 == seat);
                let offer = match kind {
                    OfferKind::Draw => "the offer of a draw",
                    OfferKind::Takeback => "the request for a takeback",
                    OfferKind::Rematch => "the offer of a rematch",
                };
                format!("{} {} {offer}", self.person(seat), if is_own { "withdrew" } else { "said no to" })
            }
            _ => return None,
        })
    }

    fn person(&self, seat: Seat) -> String {
        self.called(seat, self.chair(seat).name.as_ref())
    }

    fn called(&self, seat: Seat, name: Option<&String>) -> String {
        let title = self.title(seat);
        name.map_or_else(|| title.clone(), |name| format!("{name} ({title})"))
    }
}

/// `White's d2-d5 and Brown's c8-c6`.
fn spell(steps: &[SeenStep]) -> String {
    let spelled = steps.iter().take(MOST_LISTED).map(|step| format!("{}'s {}", capital(step.seat), step.action));
    let rest = steps.len().checked_sub(MOST_LISTED).filter(|&rest| rest > 0).map(|rest| format!("{rest} more"));
    list(spelled.chain(rest), "and")
}
