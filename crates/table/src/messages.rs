//! What a table says: its status, its notices and its chat.

use parlour_catalog::SeenStep;
use parlour_core::{Argument, Language, Message, Seat, all_of, message};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::entry::{Cause, End, Fact, LogEntry, OfferKind, SeatNo};
use crate::occupant::Player;
use crate::state::{State, Table};

/// How many of the latest messages a table shows.
const MOST_MESSAGES: usize = 200;
/// How many of a takeback's actions its notice spells out.
const MOST_LISTED: usize = 12;

/// A line of chat, or a notice from the server.
pub(crate) struct Post {
    pub event: u64,
    seat: Option<&'static str>,
    name: Option<String>,
    says: Message,
    at: i64,
    notice: bool,
}

/// A line of chat, or a notice from the server.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = Message)]
pub(crate) struct PostView<'a> {
    event: u64,
    seat: Option<&'static str>,
    name: Option<&'a str>,
    text: String,
    /// Milliseconds since 1970.
    at: i64,
    notice: bool,
}

impl Post {
    pub(crate) fn is_muted(&self, seats: &[&str], is_host_muted: bool) -> bool {
        !self.notice && self.seat.map_or(is_host_muted, |seat| seats.contains(&seat))
    }

    pub(crate) fn view(&self, language: &Language) -> PostView<'_> {
        let Self { event, seat, at, notice, .. } = *self;
        PostView { event, seat, name: self.name.as_deref(), text: language.say(&self.says), at, notice }
    }
}

impl Table {
    /// Who has to do what, or why the game is over.
    pub fn status(&self) -> Message {
        match self.state() {
            State::Waiting => {
                let open = self.names(self.seats_where(|occupant| occupant.player == Player::Open));
                message!("table-waiting-to-join", seats = all_of(open))
            }
            State::Live => self.play.status_message(),
            State::Over => self.end.and_then(|end| self.why_no_result(end)).unwrap_or_else(|| self.verdict()),
        }
    }

    fn why_no_result(&self, End { cause, by, .. }: End) -> Option<Message> {
        Some(match (cause, by.map(|SeatNo(seat)| self.person(seat))) {
            (Cause::Cancelled, _) if self.terms.tournament.is_some() => message!("round-table-settled"),
            (Cause::Cancelled, None) => message!("table-cancelled"),
            (Cause::Cancelled, Some(person)) => message!("table-cancelled-by", person),
            (Cause::CalledOff, Some(person)) => message!("table-called-off", person),
            (Cause::NoShow, Some(person)) => message!("table-no-show", person),
            (Cause::Limit, _) => message!("table-at-limit"),
            _ => return None,
        })
    }

    /// The game's own words, which name seats. Where a stand-in led, the credit is not its person's.
    fn verdict(&self) -> Message {
        let leaders = self.play.outcome().into_iter().flat_map(|outcome| outcome.leaders().iter());
        let stand_ins = leaders.filter_map(|seat| {
            let cause = self.tenure(seat).stand_in.map(|stand_in| stand_in.cause);
            let why = cause.or(self.resignation(seat).map(|_| Cause::Resignation))?.termination();
            let (name, seat) = (self.occupant(seat).persons_name(), self.play.seat_name(seat));
            Some(if let Some(name) = name {
                message!("table-bot-finished-for", seat, name, why)
            } else {
                message!("table-bot-finished", seat, why)
            })
        });
        stand_ins.fold(self.play.status_message(), Message::then)
    }

    /// Adds the message, if any, that goes with the entry about to be applied.
    pub(crate) fn announce(&mut self, entry: &LogEntry) {
        let (seat, says, notice) = match &entry.fact {
            Fact::Said { seat, text } => (seat.map(|SeatNo(seat)| seat), Message::verbatim(text), false),
            fact => match self.notice(fact) {
                Some(notice) => (None, notice, true),
                None => return,
            },
        };
        if self.messages.len() == MOST_MESSAGES {
            self.messages.pop_front();
        }
        let name = seat.and_then(|seat| self.occupant(seat).name.clone());
        let seat = seat.map(|seat| self.play.seat_name(seat));
        self.messages.push_back(Post { event: self.event, seat, name, says, at: entry.at.wall, notice });
    }

    fn notice(&self, fact: &Fact) -> Option<Message> {
        let is_held = |seat| !self.occupant(seat).tokens.is_empty();
        Some(match *fact {
            Fact::Made(_) if self.terms.host_knows_cards => message!("notice-host-knows-cards"),
            Fact::Joined { seat: SeatNo(seat), ref name, .. } if !is_held(seat) => {
                message!(
                    "notice-joined",
                    person = self.called(seat, name.as_ref().or(self.occupant(seat).name.as_ref()))
                )
            }
            Fact::ChallengeDeclined { ref name, .. } => {
                message!("notice-challenge-declined", name = Argument::text(name))
            }
            Fact::Left { seat: SeatNo(seat) } => message!("notice-left", person = self.person(seat)),
            Fact::Invited { seat: SeatNo(seat), reissue: true, .. } if is_held(seat) => {
                let person = self.person(seat);
                if self.reissue_shows_hand(seat) {
                    message!("notice-reissued-hand", person)
                } else {
                    message!("notice-reissued", person)
                }
            }
            Fact::BotSeated { seat: SeatNo(seat), .. } => {
                message!("notice-bot-seated", seat = self.play.seat_name(seat))
            }
            Fact::TookBack { seat: SeatNo(seat), length } => {
                let actions = spell(&self.play.seen_steps(None, length));
                message!("notice-took-back", person = self.person(seat), actions)
            }
            Fact::TakenOver { seat: SeatNo(seat), by: Some(SeatNo(by)), .. } => {
                message!("notice-bot-asked", person = self.person(by), absent = self.person(seat))
            }
            Fact::TakenOver { seat: SeatNo(seat), cause, .. } => {
                message!("notice-bot-plays-on", person = self.person(seat), why = cause.termination())
            }
            Fact::Returned { seat: SeatNo(seat) } => message!("notice-returned", person = self.person(seat)),
            Fact::Declined { seat: SeatNo(seat), kind } => {
                let (person, is_own) = (self.person(seat), self.pending(kind).is_some_and(|offer| offer.by.0 == seat));
                let offer = match kind {
                    OfferKind::Draw => "draw",
                    OfferKind::Takeback => "takeback",
                    OfferKind::Rematch => "rematch",
                };
                if is_own {
                    message!("notice-withdrew", person, offer)
                } else {
                    message!("notice-declined", person, offer)
                }
            }
            _ => return None,
        })
    }

    fn person(&self, seat: Seat) -> Message {
        self.called(seat, self.occupant(seat).name.as_ref())
    }

    fn called(&self, seat: Seat, name: Option<&String>) -> Message {
        let seat = self.play.seat_name(seat);
        name.map_or_else(|| message!("table-nameless", seat), |name| message!("table-person", name, seat))
    }
}

/// `White's d2-d5 and Brown's c8-c6`.
fn spell(steps: &[SeenStep]) -> Argument {
    let spelled =
        steps.iter().take(MOST_LISTED).map(|SeenStep { seat, action, .. }| message!("notice-action", seat, action));
    let rest = steps.len().checked_sub(MOST_LISTED).filter(|&rest| rest > 0);
    all_of(spelled.chain(rest.map(|count| message!("notice-more-actions", count))))
}
