//! What people may tell a table, and the facts that it comes to.

use std::time::Duration;

use parlour_catalog::{BotName, Level};
use parlour_core::chance::{Unforeseeable, seeded, split};
use parlour_core::text::printable;
use parlour_core::{Chance, Seat, Seats};
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::Access;
use super::chair::{Player, clean_name};
use super::entry::{Action, Cause, End, Fact, OfferKind, Place, Run};
use super::state::{State, Table};
use crate::Config;
use crate::refusal::{Code, Refusal};
use crate::time::Uptime;

const LONGEST_CHAT: usize = 500;
/// The level of the bot that plays on for a person.
const STAND_IN: u8 = 5;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    Action { seq: u64, action: String },
    Chat { text: String },
    Rename { name: String },
    Resign,
    Offer { kind: OfferKind, seq: Option<u64> },
    Accept { kind: OfferKind, seq: Option<u64> },
    Decline { kind: OfferKind },
    Claim { outcome: Claim },
    SeatBot { target: String, bot: String },
    Cancel,
}

/// What to do about an absent seat.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    Win,
    Bot,
}

impl Table {
    /// The fact that `command` comes to, which must be applied next. A refusal changes nothing.
    pub fn decide(&mut self, access: Access, command: &Command, now: Uptime, config: &Config) -> Result<Fact, Refusal> {
        match *command {
            Command::Action { seq, ref action } => self.act(access, seq, action),
            Command::Chat { ref text } => chat(access, text, config),
            Command::Rename { ref name } => Ok(Fact::Renamed { seat: Place(access.seat()?), name: clean_name(name)? }),
            Command::Resign => Ok(self.forfeit(self.playing_seat(access)?, Cause::Resignation)),
            Command::Offer { kind, seq } => self.require_seq(seq).and_then(|()| self.offer(access, kind)),
            Command::Accept { kind, seq } => self.require_seq(seq).and_then(|()| self.accept(access, kind)),
            Command::Decline { kind } => self.decline(access, kind),
            Command::Claim { outcome } => self.claim(access, outcome, now, config.absence),
            Command::SeatBot { ref target, ref bot } => self.seat_bot(access, target, bot),
            Command::Cancel => self.cancel(access),
        }
    }

    /// The asker's seat, if the game is live and the seat still theirs to play.
    pub(super) fn playing_seat(&self, access: Access) -> Result<Seat, Refusal> {
        let seat = access.seat()?;
        self.require_live()?;
        Code::Forbidden.unless(self.bot(seat).is_none(), "a bot plays this seat now")?;
        Ok(seat)
    }

    pub(super) fn require_seq(&self, seq: Option<u64>) -> Result<(), Refusal> {
        Code::Stale.unless(seq.is_none_or(|seq| seq == self.seq), "the game has moved on since you last saw it")
    }

    fn act(&mut self, access: Access, seq: u64, action: &str) -> Result<Fact, Refusal> {
        let acted = self.acted[access.seat()?.index()];
        if !((acted..self.seq).contains(&seq) && self.play.is_interjection(action)) {
            self.require_seq(Some(seq))?;
        }
        self.play_action(self.playing_seat(access)?, action, None)
    }

    pub(super) fn play_action(&mut self, seat: Seat, text: &str, thought: Option<Duration>) -> Result<Fact, Refusal> {
        let mut chance = chance(self.terms.seed, self.action_events.len() as u64 + 1);
        let step = self.play.act(Some(seat), text, &mut *chance)?;
        let thought_ms = thought.filter(|_| self.clock.is_some()).map(|thought| thought.as_millis() as u32);
        Ok(Fact::Acted(Action { text: step.action.clone(), cards: Run(step.cards.clone()), thought_ms }))
    }

    /// The running out of a seat's time, if that is due.
    pub fn flag_fall(&self, now: Uptime) -> Option<Fact> {
        let clock = self.clock.as_ref()?;
        (clock.deadline()? <= now).then_some(self.forfeit(clock.running()?, Cause::Time))
    }

    /// With two seats the other one wins; with more, a bot plays on.
    fn forfeit(&self, seat: Seat, cause: Cause) -> Fact {
        let rest = self.seats().collect::<Seats>().without(seat);
        if rest.len() == 1 { Fact::Ended(End { cause, leaders: rest }) } else { stand_in(seat, cause) }
    }

    /// The person who is waited for and away at a table with no clock, and how long they have left.
    pub(super) fn absentee(&self, now: Uptime, absence: Duration) -> Option<(Seat, Duration)> {
        let away = |&seat: &Seat| self.clock.is_none() && self.bot(seat).is_none() && !self.is_present(seat);
        self.waited_for().filter(away).map(|seat| (seat, absence.saturating_sub(now.since(self.unheard_since))))
    }

    pub(super) fn claim(&self, access: Access, claim: Claim, now: Uptime, absence: Duration) -> Result<Fact, Refusal> {
        self.playing_seat(access)?;
        let absentee = self.absentee(now, absence).filter(|&(seat, _)| !access.mine.contains(seat));
        let (seat, left) = absentee.ok_or(Code::Illegal.because("nobody who is waited for is away without a clock"))?;
        Code::Illegal.unless(left.is_zero(), "that seat has not been away for long enough")?;
        match claim {
            Claim::Bot => Ok(stand_in(seat, Cause::Absence)),
            Claim::Win if self.chairs.len() == 2 => Ok(self.forfeit(seat, Cause::Absence)),
            Claim::Win => Err(Code::Illegal.because("with more than two seats nobody wins by a claim: seat a bot")),
        }
    }

    pub(super) fn cancel(&self, access: Access) -> Result<Fact, Refusal> {
        access.require_host()?;
        Code::Illegal.unless(self.state() != State::Over, "the game is over")?;
        Ok(Fact::Ended(End { cause: Cause::Cancelled, leaders: Seats::NONE }))
    }
}

/// Chance for the deal (`stream` 0) or one action. A seeded table needs no generator's state to survive a restart.
pub(super) fn chance(seed: Option<u64>, stream: u64) -> Box<dyn Chance> {
    match seed {
        Some(seed) => Box::new(seeded(split(seed, stream))),
        None => Box::new(Unforeseeable),
    }
}

fn stand_in(seat: Seat, cause: Cause) -> Fact {
    let bot = Player::Bot(Level::new(STAND_IN).map_or_else(BotName::default, BotName::Level));
    Fact::TakenOver { seat: Place(seat), bot, cause }
}

/// The seat under which the asker chats; none for a host who holds no seat.
pub(super) fn speaker(access: Access, config: &Config) -> Result<Option<Seat>, Refusal> {
    Code::Forbidden.unless(config.chat, "chat is turned off on this server")?;
    match access.viewer.or(access.mine.iter().next()) {
        None if !access.host => Err(access.refuse("only the seats and the host may chat")),
        seat => Ok(seat),
    }
}

fn chat(access: Access, text: &str, config: &Config) -> Result<Fact, Refusal> {
    let seat = speaker(access, config)?.map(Place);
    let text = printable(text).trim().to_owned();
    Code::Illegal.unless((1..=LONGEST_CHAT).contains(&text.chars().count()), "a message has 1 to 500 characters")?;
    Ok(Fact::Said { seat, text })
}
