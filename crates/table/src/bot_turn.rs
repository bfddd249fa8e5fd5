//! What a table asks of its bots at one moment.

use std::time::Duration;

use parlour_catalog::{BotName, Clock, Entry, Sight};
use parlour_core::chance::split;
use parlour_core::{Seat, Seats, message};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::entry::Fact;
use crate::refusal::{Ground, Refusal};
use crate::state::Table;
use crate::time::Uptime;

/// A moment at which bots have something to think about. Their thinking is worthless once it changes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotTurn {
    seq: u64,
    #[serde(with = "crate::entry::seat_list")]
    seats: Seats,
}

/// One bot, and all that it is told.
pub struct BotRequest {
    /// The game.
    pub game: &'static Entry,
    /// Which bot it is.
    pub bot: BotName,
    /// What its seat knows.
    pub sight: Sight,
    /// Whether it has to act, or only may.
    pub is_waited_for: bool,
    /// Its time.
    pub clock: Option<Clock>,
    /// Whether only the result is waited for, and nobody follows the play.
    pub is_hurried: bool,
    /// The seed of its choice.
    pub seed: u64,
}

impl Table {
    /// In a card game every bot is asked at every moment, since asking only those with a joker would show who has one.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let waited_for = self.waited_for()?;
        let asked = |&seat: &Seat| self.bot(seat).is_some() && (seat == waited_for || self.play.game().info.cards);
        let seats: Seats = self.seats().filter(asked).collect();
        (!seats.is_empty()).then_some(BotTurn { seq: self.seq, seats })
    }

    /// The turn's bots, in the order in which they are to be asked.
    pub fn bot_requests(&self, turn: BotTurn, now: Uptime, rng: &mut impl Rng) -> Vec<BotRequest> {
        // Seeds for chance count up from 0, and those for bots down from the top.
        let stream = !(self.length() as u64 + 1);
        let seed = self.terms.seed.map_or_else(|| rng.random(), |seed| split(seed, stream));
        let request = |seat: Seat| {
            Some(BotRequest {
                game: self.play.game(),
                bot: self.bot(seat)?.clone(),
                sight: self.play.sight(seat),
                is_waited_for: self.waited_for() == Some(seat),
                clock: (self.clock.as_ref()).map(|clock| Clock {
                    remaining: clock.remaining(seat, now),
                    increment: clock.control().increment(),
                }),
                is_hurried: self.is_hurried,
                seed: split(seed, seat.index() as u64),
            })
        };
        self.play.asking_order().filter(|&seat| turn.seats.contains(seat)).filter_map(request).collect()
    }

    /// A bot's answer to `turn`, which it took `thought` to find, by the same path as a person's action.
    pub fn bot_action(
        &self,
        turn: BotTurn,
        (seat, action): (Seat, &str),
        thought: Duration,
        rng: &mut impl Rng,
    ) -> Result<Fact, Refusal> {
        self.require_seq(Some(turn.seq))?;
        self.require_live()?;
        Ground::Stale.unless(self.bot(seat).is_some(), message!("table-person-is-back"))?;
        self.action(seat, action, Some(thought), rng)
    }
}
