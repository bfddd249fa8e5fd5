//! What people may tell a table, and the facts that it comes to.

use std::time::Duration;

use parlour_catalog::Error;
use parlour_core::chance::seeded;
use parlour_core::text::printable;
use parlour_core::{Message, Say, Seat, message};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::access::Access;
use crate::chance::chance;
use crate::entry::{Action, Cause, Fact, OfferKind, Run, SeatNo};
use crate::occupant::clean_name;
use crate::policy::Policy;
use crate::refusal::{Ground, Refusal};
use crate::state::Table;
use crate::time::Uptime;

const LONGEST_CHAT: usize = 500;

/// What a seat or the host tells a table.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the manual's page on HTTP has a row for each")]
pub enum Command {
    Action {
        seq: u64,
        action: String,
    },
    Chat {
        text: String,
    },
    Rename {
        name: String,
    },
    Resign,
    Offer {
        kind: OfferKind,
        #[ts(optional)]
        seq: Option<u64>,
    },
    Accept {
        kind: OfferKind,
        #[ts(optional)]
        seq: Option<u64>,
    },
    Decline {
        kind: OfferKind,
    },
    Claim {
        outcome: Claim,
    },
    SeatBot {
        target: String,
        bot: String,
    },
    Cancel,
    Leave,
    Return,
    Revoke,
    Skip,
}

/// What to do about an absent seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// End the game as its loss.
    Win,
    /// Have a bot play it until its person is back.
    Bot,
}

impl Table {
    /// The fact that `command` comes to at `now`, when none is [due](Table::due). Cards are drawn from `rng`.
    pub fn decide(
        &self,
        access: Access,
        command: &Command,
        now: Uptime,
        policy: &Policy,
        rng: &mut impl Rng,
    ) -> Result<Fact, Refusal> {
        let fact = match *command {
            Command::Action { seq, ref action } => self.act(access, seq, action, rng),
            Command::Chat { ref text } => chat(access, text, policy),
            Command::Rename { ref name } => Ok(Fact::Renamed { seat: SeatNo(access.seat()?), name: clean_name(name)? }),
            Command::Resign => Ok(self.forfeit(self.playing_seat(access)?, Cause::Resignation)),
            Command::Offer { kind, seq } => self.require_seq(seq).and_then(|()| self.offer(access, kind, rng)),
            Command::Accept { kind, seq } => self.require_seq(seq).and_then(|()| self.accept(access, kind, rng)),
            Command::Decline { kind } => self.decline(access, kind),
            Command::Claim { outcome } => self.claim(self.claimant(access, now, policy)?, outcome, rng),
            Command::SeatBot { ref target, ref bot } => self.seat_bot(access, target, bot),
            Command::Cancel => self.cancel(access),
            Command::Leave => self.leave(access),
            Command::Return => self.take_seat_back(access.seat()?),
            Command::Revoke => self.revoke(access),
            Command::Skip => self.skip(access),
        };
        self.within_limits(fact?, policy)
    }

    /// The asker's seat, if the game is live and the seat theirs to play.
    pub(crate) fn playing_seat(&self, access: Access) -> Result<Seat, Refusal> {
        let seat = access.seat()?;
        self.require_live()?;
        Ground::Forbidden.unless(self.bot(seat).is_none(), message!("table-bot-plays"))?;
        Ok(seat)
    }

    /// Why the asker may not play `action` now, if they may not: the rule's own words, without the action's name.
    pub fn objection(&self, access: Access, action: &str) -> Option<Message> {
        let seat = match self.playing_seat(access) {
            Ok(seat) => seat,
            Err(refusal) => return Some(refusal.detail),
        };
        Some(match self.play.foresee(seat, action, &mut seeded(0)).err()? {
            Error::Illegal { cause, .. } => cause.message().clone(),
            Error::OutOfTurn { actor, .. } => message!("table-waiting-for", actor),
            other => other.message(),
        })
    }

    /// Has the bots finish without delay, once every person is out.
    pub(crate) fn skip(&self, access: Access) -> Result<Fact, Refusal> {
        access.any_seat()?;
        self.require_live()?;
        let all_are_out = self.people().iter().all(|seat| self.play.is_out(seat));
        Ground::Illegal.unless(all_are_out, message!("table-still-playing"))?;
        Ground::Illegal.unless(!self.is_hurried, message!("table-hurrying")).map(|()| Fact::Hurried)
    }

    pub(crate) fn require_seq(&self, seq: Option<u64>) -> Result<(), Refusal> {
        Ground::Stale.unless(seq.is_none_or(|seq| seq == self.seq), message!("table-stale"))
    }

    fn act(&self, access: Access, seq: u64, action: &str, rng: &mut impl Rng) -> Result<Fact, Refusal> {
        let acted = self.tenure(access.seat()?).acted;
        if !((acted..self.seq).contains(&seq) && self.play.is_interjection(action)) {
            self.require_seq(Some(seq))?;
        }
        self.action(self.playing_seat(access)?, action, None, rng)
    }

    /// The action that `text` is for `seat`, with the cards that it turns up, and what a bot has `thought` over it.
    pub(crate) fn action(
        &self,
        seat: Seat,
        text: &str,
        thought: Option<Duration>,
        rng: &mut impl Rng,
    ) -> Result<Fact, Refusal> {
        let mut chance = chance(self.terms.seed, self.length() as u64 + 1, rng);
        let (text, cards) = self.play.foresee(seat, text, &mut *chance)?;
        let is_timed = self.clock.is_some();
        let first = is_timed && !self.has_begun(seat);
        let thought_ms = thought.filter(|_| is_timed).map(|thought| thought.as_millis() as u32);
        Ok(Fact::Acted(Action { text, cards: Run(cards), thought_ms, first }))
    }
}

/// The seat under which the asker chats; none for a host who holds no seat.
pub(crate) fn speaker(access: Access, policy: &Policy) -> Result<Option<Seat>, Refusal> {
    Ground::Forbidden.unless(policy.chat, message!("table-chat-off"))?;
    match access.any_seat().ok() {
        None if !access.host => Err(access.refuse(message!("table-no-chat-for-spectators"))),
        seat => Ok(seat),
    }
}

fn chat(access: Access, text: &str, policy: &Policy) -> Result<Fact, Refusal> {
    let seat = speaker(access, policy)?.map(SeatNo);
    let text = printable(text).trim().to_owned();
    Ground::Illegal.unless((1..=LONGEST_CHAT).contains(&text.chars().count()), message!("table-chat-length"))?;
    Ok(Fact::Said { seat, text })
}
