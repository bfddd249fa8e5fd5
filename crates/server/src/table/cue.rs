//! What a table asks of its bots at one moment.

use std::time::Duration;

use parlour_catalog::{BotName, Clock, Entry, Sight};
use parlour_core::chance::split;
use parlour_core::{Seat, Seats};

use super::entry::Fact;
use super::state::Table;
use crate::refusal::Refusal;
use crate::time::Uptime;

/// A moment at which bots have something to think about. Their thinking is worthless once it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cue {
    seq: u64,
    seats: Seats,
}

/// One bot, and all that it is told.
pub struct Brief {
    pub game: &'static Entry,
    pub bot: BotName,
    pub sight: Sight,
    pub is_waited_for: bool,
    pub clock: Option<Clock>,
    pub seed: u64,
}

impl Table {
    /// In a card game every bot is asked at every moment, since asking only those with a joker would show who has one.
    pub fn cue(&self) -> Option<Cue> {
        let waited_for = self.waited_for()?;
        let asked = |&seat: &Seat| self.bot(seat).is_some() && (seat == waited_for || self.play.game().info.cards);
        let seats: Seats = self.seats().filter(asked).collect();
        (!seats.is_empty()).then_some(Cue { seq: self.seq, seats })
    }

    /// The cue's bots, with the one that is waited for last.
    pub fn briefs(&self, cue: Cue, now: Uptime) -> Vec<Brief> {
        // Seeds for chance count up from 0, and those for bots down from the top.
        let stream = !(self.action_events.len() as u64 + 1);
        let brief = |seat: Seat| {
            Some(Brief {
                game: self.play.game(),
                bot: self.bot(seat)?.clone(),
                sight: self.play.sight(seat),
                is_waited_for: self.waited_for() == Some(seat),
                clock: (self.clock.as_ref()).map(|clock| Clock {
                    remaining: clock.remaining(seat, now),
                    increment: clock.control().increment(),
                }),
                seed: self.terms.seed.map_or_else(rand::random, |seed| split(split(seed, stream), seat.index() as u64)),
            })
        };
        let mut briefs: Vec<Brief> = cue.seats.iter().filter_map(brief).collect();
        briefs.sort_by_key(|brief| brief.is_waited_for);
        briefs
    }

    /// A bot's answer to `cue`, by the same door as a person's action.
    pub fn bot_action(&mut self, cue: Cue, seat: Seat, action: &str, thought: Duration) -> Result<Fact, Refusal> {
        self.require_seq(Some(cue.seq))?;
        self.require_live()?;
        self.play_action(seat, action, Some(thought))
    }
}
