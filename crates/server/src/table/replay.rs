//! How entries change a table. Live tables and loaded ones go through the same code.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_catalog::{Play, find};
use parlour_core::chance::Script;
use parlour_core::{Seat, fields};

use super::chair::{Chair, Keys, Player};
use super::clock::Clock;
use super::entry::{Action, Attendance, Entry, Fact, OfferKind, Place, Setup};
use super::state::{Presence, State, Table, Takeover};
use crate::secret::TableId;
use crate::time::{Moment, Uptime};

/// A log that this version cannot follow. It says no more, since an entry may hold a hidden card.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("entry {0} of the table's log is damaged, or was written by a newer Parlour")]
pub struct Damaged(u64);

impl Table {
    /// Replays a whole log, as it is stored.
    pub fn from_log(id: TableId, log: &[impl AsRef<str>]) -> Result<Self, Damaged> {
        let (first, rest) = log.split_first().ok_or(Damaged(1))?;
        let mut table = Self::begin(id, &serde_json::from_str(first.as_ref()).map_err(|_| Damaged(1))?)?;
        table.follow(rest)?;
        Ok(table)
    }

    /// Replays the stored entries that come next.
    pub fn follow(&mut self, log: &[impl AsRef<str>]) -> Result<(), Damaged> {
        log.iter()
            .try_for_each(|body| self.apply(&serde_json::from_str(body.as_ref()).map_err(|_| Damaged(self.event + 1))?))
    }

    /// The table that a log's first entry makes.
    pub fn begin(id: TableId, entry: &Entry) -> Result<Self, Damaged> {
        let Fact::Made(setup) = &entry.fact else { return Err(Damaged(1)) };
        let play = start(setup).ok_or(Damaged(1))?;
        let mut table = Self {
            id,
            event: 1,
            seq: 0,
            play,
            source: setup.record.clone(),
            terms: setup.terms,
            chairs: setup.chairs.clone(),
            clock: setup.terms.clock.map(|control| Clock::new(control, setup.actions.len())),
            end: setup.end,
            action_events: vec![1; setup.actions.len()],
            acted: [0; Seat::MAX],
            turn: None,
            offers: Vec::new(),
            takeovers: Vec::new(),
            rematch: None,
            messages: VecDeque::new(),
            presence: Vec::new(),
            unheard_since: entry.at.up,
            made: entry.at,
            updated: entry.at,
        };
        table.turn = table.turn_now();
        table.announce(entry);
        table.settle(entry.at.up);
        Ok(table)
    }

    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damaged> {
        let heard = |table: &Self| (table.seq, table.waited_for().map(|seat| table.is_present(seat)));
        let before = heard(self);
        self.event += 1;
        self.change(&entry.fact, entry.at).ok_or(Damaged(self.event))?;
        if !matches!(entry.fact, Fact::Present { .. }) {
            self.updated = entry.at;
        }
        if heard(self) != before {
            self.unheard_since = entry.at.up;
        }
        self.announce(entry);
        self.settle(entry.at.up);
        Ok(())
    }

    fn change(&mut self, fact: &Fact, at: Moment) -> Option<()> {
        match *fact {
            Fact::Made(_) => return None,
            Fact::Joined { seat, ref name, token, browser } => {
                let chair = self.chair_at(seat)?;
                let name = name.clone().or(chair.name.take());
                *chair =
                    Chair { tokens: Keys::one(token), browsers: Keys::one(browser), ..Chair::new(Player::Human, name) };
            }
            Fact::Invited { seat, invite, reissue } => {
                let chair = self.chair_at(seat)?;
                if reissue {
                    *chair = Chair::new(chair.player.clone(), chair.name.take());
                }
                chair.invites.add(invite);
            }
            Fact::Linked { seat, token } => self.chair_at(seat)?.tokens.add(token),
            Fact::Moved { seat, browser } => self.chair_at(seat)?.browsers.add(browser),
            Fact::Renamed { seat, ref name } => self.chair_at(seat)?.name.clone_from(name),
            Fact::BotSeated { seat, ref bot } => *self.chair_at(seat)? = Chair::new(bot.clone(), None),
            Fact::Acted(ref action) => self.note_action(action, at.up)?,
            Fact::TookBack { seat, length } => {
                self.chair_at(seat)?;
                self.take_back(length)?;
            }
            Fact::Offered(offer) => {
                self.chair_at(offer.by)?;
                self.offers.retain(|other| other.kind != offer.kind);
                self.offers.push(offer);
            }
            Fact::Declined { seat, kind } => {
                self.chair_at(seat)?;
                self.offers.retain(|offer| offer.kind != kind);
            }
            Fact::TakenOver { seat, ref bot, cause } => {
                let chair = self.chair_at(seat)?;
                (chair.player, chair.invites) = (bot.clone(), Keys::default());
                self.takeovers.push(Takeover { seat: seat.0, cause, length: self.action_events.len() });
                self.offers.clear();
            }
            Fact::Ended(end) => {
                end.leaders.iter().try_for_each(|seat| self.chair_at(Place(seat)).map(drop))?;
                self.end = Some(end);
                self.seq += 1;
            }
            Fact::Rematched { table } => {
                self.rematch = Some(table);
                self.offers.clear();
            }
            Fact::Said { seat, .. } => seat.into_iter().try_for_each(|seat| self.chair_at(seat).map(drop))?,
            Fact::Present { node, attendance } => {
                self.presence.retain(|presence| presence.node != node);
                if attendance != Attendance::default() {
                    self.presence.push(Presence { node, attendance, wall: at.wall });
                }
            }
        }
        Some(())
    }

    fn chair_at(&mut self, place: Place) -> Option<&mut Chair> {
        self.chairs.get_mut(place.0.index())
    }

    fn note_action(&mut self, action: &Action, now: Uptime) -> Option<()> {
        // Deciding an action plays it, since only that turns up its cards; one read from the store is played here.
        if self.play.steps().len() == self.action_events.len() {
            self.play.redo(&action.text, &action.cards.0).ok()?;
        }
        let (seat, interjection) = self.play.steps().last().map(|step| (step.seat, step.interjection))?;
        self.action_events.push(self.event);
        self.seq += 1;
        self.acted[seat.index()] = self.seq;
        self.offers.retain(|offer| offer.kind == OfferKind::Draw && !offer.waiting.contains(seat));
        let turn = self.turn_now();
        let ended = std::mem::replace(&mut self.turn, turn).filter(|&before| Some(before) != turn);
        if let Some(clock) = &mut self.clock {
            clock.charge(seat, Duration::from_millis(action.thought_ms.unwrap_or(0).into()));
            clock.press((!interjection).then_some(seat), ended.map(|(seat, _)| seat), now);
        }
        Some(())
    }

    fn take_back(&mut self, length: usize) -> Option<()> {
        self.action_events.get(length)?;
        self.play.truncate(length);
        self.action_events.truncate(length);
        self.seq += 1;
        self.turn = self.turn_now();
        self.offers.clear();
        self.takeovers.iter_mut().for_each(|takeover| takeover.length = takeover.length.min(length));
        if let Some(clock) = &mut self.clock {
            clock.take_back(length);
        }
        Some(())
    }

    /// A turn may hold other seats' decisions, so its owner is the view's `turn`, if the game has one.
    fn turn_now(&self) -> Option<(Seat, u32)> {
        self.terms.clock.filter(|control| !control.increment().is_zero())?;
        let waited_for = self.play.to_act()?;
        let owner = self.play.view(None)["turn"].as_str().and_then(|name| self.play.options().seat(name));
        Some((owner.unwrap_or(waited_for), self.play.round()))
    }

    /// What follows from any entry: whose clock runs, and that only a rematch can be offered after the end.
    fn settle(&mut self, now: Uptime) {
        let charged = self.waited_for().filter(|&seat| self.bot(seat).is_none());
        if let Some(clock) = &mut self.clock {
            clock.run(charged, now);
        }
        if self.state() == State::Over {
            self.offers.retain(|offer| offer.kind == OfferKind::Rematch);
        }
    }
}

fn start(setup: &Setup) -> Option<Play> {
    let (game, settings) = (find(&setup.game).ok()?, fields::pairs(&setup.options).ok()?);
    let mut deal = Script::new(&setup.deal.0);
    let mut play = Play::new(game, settings, setup.position.as_deref(), &mut deal).ok()?;
    deal.finish().ok()?;
    setup.actions.iter().try_for_each(|action| play.redo(&action.text, &action.cards.0)).ok()?;
    (play.seats().len() == setup.chairs.len()).then_some(play)
}
