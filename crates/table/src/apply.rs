//! How entries change a table. Live tables and loaded ones go through the same code.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_catalog::{Play, find};
use parlour_core::chance::Script;
use parlour_core::{Message, Say, Seat, Seats, fields, message};

use crate::allowance::Tally;
use crate::clock::Clock;
use crate::entry::{Action, Attendance, Cause, End, Fact, LogEntry, OfferKind, SeatNo, Setup};
use crate::occupant::{Occupant, Player};
use crate::offers::Lapse;
use crate::secret::{Digest, TableId};
use crate::state::{Presence, StandIn, State, Table, Tenure, among, except};
use crate::time::{Moment, Uptime};

/// How many named requests a table remembers.
const MOST_REQUESTS: usize = 128;

/// A log that this version cannot follow. It says no more, since an entry may hold a hidden card.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct Damaged(u64);

impl Say for Damaged {
    fn message(&self) -> Message {
        message!("table-damaged", entry = self.0)
    }
}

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
    pub fn begin(id: TableId, entry: &LogEntry) -> Result<Self, Damaged> {
        let Fact::Made(setup) = &entry.fact else { return Err(Damaged(1)) };
        let play = start(setup).ok_or(Damaged(1))?;
        let mut table = Self {
            id,
            event: 1,
            seq: 0,
            end: play.ending().and_then(End::recorded),
            play,
            source: setup.record.clone(),
            terms: setup.terms,
            occupants: setup.occupants.clone(),
            tenures: vec![Tenure::default(); setup.occupants.len()],
            clock: setup.terms.clock.map(|control| Clock::new(control, setup.actions.len())),
            action_events: vec![1; setup.actions.len()],
            offers: Vec::new(),
            lapses: Vec::new(),
            remarks: Vec::new(),
            is_hurried: false,
            rematch: None,
            messages: VecDeque::new(),
            presence: Vec::new(),
            requests: VecDeque::new(),
            tally: Tally::default(),
            waited_since: entry.at.up,
            unheard_since: entry.at.up,
            arrival: None,
            made: entry.at,
            ended: None,
            updated: entry.at,
        };
        table.announce(entry);
        for seat in among(setup.stand_ins, table.seats().collect()).iter() {
            table.stand_in(seat, table.occupant(seat).player.clone(), Cause::Absence);
        }
        for seat in among(setup.known_hands, table.seats().collect()).iter() {
            table.note_known_hand(seat);
        }
        table.recall_resignations();
        table.settle(entry.at);
        Ok(table)
    }

    /// Applies the log's next entry. After an error the table is of no more use.
    pub fn apply(&mut self, entry: &LogEntry) -> Result<(), Damaged> {
        let heard = |table: &Self| (table.seq, table.awaited(), among(table.awaited(), table.present()));
        let (was_heard, was_waited_for, now) = (heard(self), self.person_waited_for(), entry.at.up);
        self.event += 1;
        if entry.fact.seats().iter().any(|seat| seat.index() >= self.occupants.len()) {
            return Err(Damaged(self.event));
        }
        self.announce(entry);
        self.change(&entry.fact, now).ok_or(Damaged(self.event))?;
        self.tally.count(&entry.fact);
        self.requests.extend(entry.request);
        if self.requests.len() > MOST_REQUESTS {
            self.requests.pop_front();
        }
        if !matches!(entry.fact, Fact::Present { .. }) {
            self.updated = entry.at;
        }
        if heard(self) != was_heard {
            self.unheard_since = now;
        }
        if self.person_waited_for() != was_waited_for {
            self.waited_since = now;
        }
        self.settle(entry.at);
        Ok(())
    }

    fn change(&mut self, fact: &Fact, now: Uptime) -> Option<()> {
        match *fact {
            Fact::Made(_) => return None,
            Fact::Joined { seat: SeatNo(seat), ref name, token, browser, invite, anonymous } => {
                self.seat_guest(seat, name.as_ref(), token, browser);
                self.arrival = Some((seat, now));
                let tenure = &mut self.tenures[seat.index()];
                tenure.spent.extend(invite);
                tenure.unconfirmed = invite.filter(|_| anonymous).map(|invite| (invite, name.clone()));
            }
            Fact::Left { seat: SeatNo(seat) } => {
                self.occupants[seat.index()] = Occupant::new(Player::Open, None);
                self.tenures[seat.index()] = Tenure::default();
                self.arrival = None;
            }
            Fact::Invited { seat: SeatNo(seat), invite, reissue } => {
                if reissue {
                    self.unseat(seat);
                }
                self.occupants[seat.index()].invites.add(invite);
            }
            Fact::ChallengeDeclined { invite, .. } => {
                self.occupants.iter_mut().for_each(|occupant| occupant.invites.retain(|key| key != invite));
            }
            Fact::Linked { seat: SeatNo(seat), token, host } => self.occupants[seat.index()].add_link(token, host),
            Fact::Moved { seat: SeatNo(seat), browser, by, token } => {
                self.occupants[seat.index()].admit(browser, by, token);
                self.tenures[seat.index()].spent.extend(by);
            }
            Fact::Revoked { seat: SeatNo(seat), kept } => self.occupants[seat.index()].revoke_links(kept),
            Fact::Renamed { seat: SeatNo(seat), ref name } => self.occupants[seat.index()].name.clone_from(name),
            Fact::BotSeated { seat: SeatNo(seat), ref bot } => {
                self.occupants[seat.index()] = Occupant::new(bot.clone(), None);
            }
            Fact::Acted(ref action) => self.play_action(action, now)?,
            Fact::TookBack { length, .. } => self.take_back(length)?,
            Fact::Offered(offer) => {
                self.offers.retain(|other| other.kind != offer.kind);
                self.offers.push(offer);
            }
            Fact::Declined { seat: SeatNo(seat), kind } => {
                let by = self.pending(kind).map(|offer| offer.by.0);
                self.lapses.extend(by.map(|by| Lapse { kind, by, was_withdrawn: by == seat }));
                self.offers.retain(|offer| offer.kind != kind);
            }
            Fact::TakenOver { seat: SeatNo(seat), ref bot, cause, .. } => self.stand_in(seat, bot.clone(), cause),
            Fact::Returned { seat: SeatNo(seat) } => self.give_seat_back(seat)?,
            Fact::Ended(end) => {
                // Only 0.1.0 let a clock run out before its seat's first action.
                let late = self.person_waited_for().filter(|&seat| end.cause == Cause::Time && !self.has_begun(seat));
                if let Some((seat, clock)) = late.zip(self.clock.as_mut()) {
                    clock.charge(seat, now.since(self.waited_since));
                }
                self.play.end(end.ending()).ok()?;
                self.end = Some(end);
                self.seq += 1;
            }
            Fact::Rematched { table, .. } => {
                self.rematch = Some(table);
                self.offers.clear();
            }
            Fact::Hurried => self.is_hurried = true,
            Fact::Said { .. } => {}
            Fact::Present { node, attendance } => self.note_presence(Presence { node, since: now, attendance }),
        }
        Some(())
    }

    fn seat_guest(&mut self, seat: Seat, name: Option<&String>, token: Digest, browser: Digest) {
        let (occupant, tenure) = (&mut self.occupants[seat.index()], &mut self.tenures[seat.index()]);
        tenure.is_guest |= occupant.player == Player::Open;
        // A stand-in plays on until the person is seen to be there.
        let player = if occupant.player == Player::Open { Player::Human } else { occupant.player.clone() };
        *occupant = Occupant::new(player, name.cloned().or(occupant.name.take())).held_by(token, browser);
    }

    fn unseat(&mut self, seat: Seat) {
        if self.play.game().info.cards && !self.occupant(seat).tokens.is_empty() {
            self.note_known_hand(seat);
        }
        let occupant = &mut self.occupants[seat.index()];
        *occupant = Occupant::new(occupant.player.clone(), occupant.name.take());
        self.tenures[seat.index()].unconfirmed = None;
    }

    /// After the end, that matters only to a rematch.
    fn note_known_hand(&mut self, seat: Seat) {
        self.tenures[seat.index()].hand_may_be_known = true;
        if !self.has_open_record() {
            let name = self.play.seat_name(seat);
            self.remark(format!("[%reissued {name}] The host gave {name} a new link, so its hand may be known."));
        }
    }

    /// Whether reissuing `seat` now takes it from somebody whose cards are still hidden.
    pub(crate) fn reissue_shows_hand(&self, seat: Seat) -> bool {
        !self.has_open_record() && !self.occupant(seat).tokens.is_empty()
    }

    fn stand_in(&mut self, seat: Seat, bot: Player, cause: Cause) {
        self.remark(format!("[%takeover {} {bot} {}]", self.play.seat_name(seat), cause.termination()));
        let (event, seq, was_out) = (self.event, self.seq, self.play.is_out(seat));
        self.tenures[seat.index()].stand_in = Some(StandIn { cause, event, seq, was_out, person_arrived: false });
        if !was_out {
            self.tenures[seat.index()].left.get_or_insert(event);
        }
        self.occupants[seat.index()].player = bot;
        self.offers.clear();
    }

    fn give_seat_back(&mut self, seat: Seat) -> Option<()> {
        self.tenures[seat.index()].stand_in.take()?;
        self.remark(format!("[%return {}]", self.play.seat_name(seat)));
        self.occupants[seat.index()].player = Player::Human;
        self.offers.clear();
        if let Some(clock) = &mut self.clock {
            clock.welcome_back(seat);
        }
        Some(())
    }

    fn remark(&mut self, comment: String) {
        self.remarks.push((self.event, comment));
    }

    fn note_presence(&mut self, news: Presence) {
        let before = self.present();
        self.presence.retain(|presence| presence.node != news.node);
        if news.attendance != Attendance::default() {
            self.presence.push(news);
        }
        let (arrived, seen) = (except(self.present(), before), before.iter().fold(self.present(), Seats::with));
        for (seat, tenure) in self.seats().zip(&mut self.tenures).filter(|&(seat, _)| seen.contains(seat)) {
            (tenure.unconfirmed, tenure.has_come) = (None, true);
            if let Some(stand_in) = &mut tenure.stand_in {
                stand_in.person_arrived |= arrived.contains(seat);
            }
        }
    }

    fn play_action(&mut self, action: &Action, now: Uptime) -> Option<()> {
        let turn = |play: &Play| play.whose_turn().map(|seat| (seat, play.round()));
        let (before, waited_for) = (turn(&self.play), self.person_waited_for());
        self.play.redo(&action.text, &action.cards.0).ok()?;
        let (seat, interjection) = self.play.steps().last().map(|step| (step.seat, step.interjection))?;
        let was_timed_from_the_start = waited_for == Some(seat) && !self.has_begun(seat) && !action.first;
        if let Some(clock) = &mut self.clock {
            let thought = Duration::from_millis(action.thought_ms.unwrap_or(0).into());
            clock.charge(seat, if was_timed_from_the_start { now.since(self.waited_since) } else { thought });
            let ended = before.filter(|_| turn(&self.play) != before).map(|(seat, _)| seat);
            clock.press((!interjection).then_some(seat), ended, now);
        }
        self.action_events.push(self.event);
        self.seq += 1;
        let tenure = &mut self.tenures[seat.index()];
        (tenure.acted, tenure.unconfirmed) = (self.seq, None);
        tenure.has_begun |= tenure.stand_in.is_none();
        self.offers.retain(|offer| offer.kind == OfferKind::Draw && !offer.waiting.contains(seat));
        self.lapses.clear();
        Some(())
    }

    fn take_back(&mut self, length: usize) -> Option<()> {
        if self.end.take().is_none() {
            self.action_events.get(length)?;
        }
        self.play.truncate(length);
        self.action_events.truncate(length);
        self.seq += 1;
        self.offers.clear();
        if let Some(clock) = &mut self.clock {
            clock.take_back(self.action_events.len());
        }
        Some(())
    }

    /// What follows from any entry: whose clock runs, and that only a rematch can be offered after the end.
    fn settle(&mut self, now: Moment) {
        let charged = self.person_waited_for().filter(|&seat| self.has_begun(seat));
        if let Some(clock) = &mut self.clock {
            clock.run(charged, now.up);
        }
        self.ended = (self.state() == State::Over).then(|| self.ended.unwrap_or(now.wall));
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
    setup.end.into_iter().try_for_each(|end| play.end(end.ending())).ok()?;
    (play.seats().len() == setup.occupants.len()).then_some(play)
}
