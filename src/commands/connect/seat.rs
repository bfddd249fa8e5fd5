//! A connected bot at one table.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_arena::matches::Budget;
use parlour_arena::players::{Player, Seated, Testimony};
use parlour_catalog::{Clock, Limits, Play, Question, Replay, find};
use parlour_core::chance::seeded;
use parlour_core::record::Reader;
use parlour_core::text::printable;
use parlour_table::{State, TableId};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Connection;
use super::site::Trouble;
use crate::failure::{Done, Failure};
use crate::screen;

/// After so long without an action, a table gives up its engine and its place among the busy ones.
const IDLE: Duration = Duration::from_mins(2);
/// How long after a game a rematch is waited for.
const LINGER: Duration = Duration::from_mins(10);
/// What is left on the clock for an action's way to the server.
const LAG: Duration = Duration::from_millis(500);
/// How long a bot thinks about a joker while it is not waited for.
const GLANCE: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
struct Table {
    game: String,
    options: BTreeMap<String, String>,
    seq: u64,
    event: u64,
    state: State,
    status: String,
    seat: Option<String>,
    to_act: Option<String>,
    legal: Vec<String>,
    seats: Vec<SeatView>,
    clock: Option<ClockView>,
    offers: Vec<Offer>,
    rematch: Option<TableId>,
    tournament: Option<TableId>,
    #[serde(flatten)]
    testimony: Testimony,
}

#[derive(Deserialize)]
struct SeatView {
    seat: String,
    call_off_in_ms: Option<u64>,
}

#[derive(Deserialize)]
struct ClockView {
    /// A day clock has none.
    increment: Option<u64>,
    remaining_ms: BTreeMap<String, u64>,
}

#[derive(Deserialize)]
struct Offer {
    kind: String,
    waiting: Vec<String>,
}

impl Table {
    /// Each seat's clock, unless there is none or it counts days.
    fn clocks(&self) -> Option<Vec<Option<Clock>>> {
        let clock = self.clock.as_ref()?;
        let increment = Duration::from_secs(clock.increment?);
        let of = |SeatView { seat, call_off_in_ms }: &SeatView| {
            let left = Duration::from_millis(*clock.remaining_ms.get(seat)?.min(&call_off_in_ms.unwrap_or(u64::MAX)));
            Some(Clock { remaining: left.saturating_sub(LAG).max(left / 2), increment })
        };
        Some(self.seats.iter().map(of).collect())
    }
}

pub struct Seat {
    connection: Arc<Connection>,
    id: TableId,
    /// Held while the game is lively.
    busy: Option<Arc<()>>,
    engine: Option<Box<dyn Player>>,
}

impl Seat {
    pub fn new(connection: Arc<Connection>, id: TableId) -> Self {
        Self { busy: Some(Arc::clone(&connection.busy)), connection, id, engine: None }
    }

    fn note(&self, words: impl std::fmt::Display) {
        screen::note(format_args!("{}/t/{}: {words}", self.connection.site.origin, self.id));
    }

    /// Plays the game, and stays for a while after it.
    pub fn attend(mut self) -> Result<(), Trouble> {
        let (mut wait, mut seen, mut weighed, mut since) = (String::new(), None, None, Instant::now());
        loop {
            let table: Table = self.connection.site.get(&format!("tables/{}?from=0{wait}", self.id))?;
            let is_over = table.state == State::Over;
            if seen.replace(table.seq) != Some(table.seq) {
                since = Instant::now();
                if is_over {
                    self.note(printable(&table.status));
                }
            }
            if table.state != State::Live || since.elapsed() > IDLE {
                (self.busy, self.engine) = (None, None);
            }
            if let Some(rematch) = table.rematch {
                self.connection.attend(rematch);
            }
            if table.seat.is_none()
                || (is_over && (table.rematch.or(table.tournament).is_some() || since.elapsed() > LINGER))
            {
                return Ok(());
            }
            self.answer_offers(&table)?;
            if !table.legal.is_empty() && weighed.replace(table.seq) != Some(table.seq) {
                self.busy = Some(Arc::clone(&self.connection.busy));
                // After a restart from a backup the same moment can come again.
                weighed = weighed.filter(|_| table.to_act != table.seat);
                self.act(&table)?;
            }
            wait = format!("&wait={}", table.event);
        }
    }

    /// Gives a command. The table may have moved on, and then it is read again.
    fn tell(&self, command: &Value) -> Result<(), Trouble> {
        match self.connection.site.text(&format!("tables/{}/commands", self.id), Some(command)) {
            Ok(_) | Err(Trouble::Refused { status: 403 | 409 | 422, .. }) => Ok(()),
            Err(trouble) => Err(trouble),
        }
    }

    fn answer_offers(&self, table: &Table) -> Result<(), Trouble> {
        let asked =
            table.offers.iter().filter(|offer| table.seat.as_ref().is_some_and(|seat| offer.waiting.contains(seat)));
        for Offer { kind, .. } in asked {
            let is_welcome = kind == "rematch" && self.connection.has_room();
            self.tell(&json!({"type": if is_welcome { "accept" } else { "decline" }, "kind": kind}))?;
        }
        Ok(())
    }

    /// An engine that fails is started again once. If it fails again on its turn, the bot resigns.
    fn act(&mut self, table: &Table) -> Result<(), Trouble> {
        let play = match self.play(table) {
            Err(Trouble::Refused { status: 403 | 422, .. }) | Ok(None) => return Ok(()),
            Ok(Some(play)) => play,
            Err(trouble) => return Err(trouble),
        };
        for _ in 0..2 {
            match self.think(table, &play) {
                Ok(None) => return Ok(()),
                Ok(Some(action)) => return self.tell(&json!({"type": "action", "seq": table.seq, "action": action})),
                Err(failure) => {
                    self.note(failure);
                    self.engine = None;
                }
            }
        }
        if table.to_act == table.seat { self.tell(&json!({"type": "resign"})) } else { Ok(()) }
    }

    /// The game as far as this seat may know it, unless it has moved on: its record, or else a position that looks the same.
    fn play(&self, table: &Table) -> Result<Option<Play>, Trouble> {
        #[derive(Deserialize)]
        struct Sample {
            seq: u64,
            position: String,
        }

        let (site, unreadable) = (&self.connection.site, |cause: &dyn ToString| Trouble::Unreadable(cause.to_string()));
        let game = find(&table.game).map_err(|cause| unreadable(&cause))?;
        let play = if game.info.cards {
            let sample: Sample = site.get(&format!("tables/{}/sample", self.id))?;
            if sample.seq != table.seq {
                return Ok(None);
            }
            Play::new(game, &table.options, Some(&sample.position), &mut seeded(0))
                .map_err(|cause| unreadable(&cause))?
        } else {
            let text = site.text(&format!("tables/{}/record", self.id), None)?;
            let record = Reader::new(text.as_bytes()).next().ok_or_else(|| unreadable(&"the record is empty"))?;
            Replay::of(&record.map_err(|cause| unreadable(&cause))?).map_err(|cause| unreadable(&cause))?.play
        };
        Ok(Some(play).filter(|play| play.to_act().map(|seat| play.seat_name(seat)) == table.to_act.as_deref()))
    }

    fn think(&mut self, table: &Table, play: &Play) -> Done<Option<String>> {
        let engine = match &mut self.engine {
            Some(engine) => engine,
            none => none.insert(self.connection.hire(play.game(), play.options())?),
        };
        let (seat, is_waited_for) = (play.seat(table.seat.as_deref().unwrap_or_default())?, table.to_act == table.seat);
        let clocks = table.clocks().filter(|_| is_waited_for).unwrap_or_default();
        let own = clocks.get(seat.index()).copied().flatten();
        let (limits, told) = match (self.connection.budget, own) {
            _ if !is_waited_for => (Limits::time(GLANCE), &[][..]),
            (Some(budget), _) => (Limits::from(budget).with_clock(own), &[][..]),
            (None, Some(own)) => (Budget::Clock(own).into(), &clocks[..]),
            (None, None) => (Limits::default(), &[][..]),
        };
        let seated = Seated::new(play, seat)
            .with_clocks(told)
            .with_testimony(play.game().info.cards.then_some(&table.testimony));
        let report = engine.think(seated, &Question::new(limits, rand::random()), &mut |_| {});
        Ok(report.map_err(|fault| Failure::of_bot(&self.connection.entrant.name, fault))?.action().cloned())
    }
}
