//! The task that does for one table what nobody asks for: what falls due, bots, presence, expiry and leaving memory.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_api::Refusal;
use parlour_table::{AlertKind, BotTurn, State, Uptime};
use tokio::task::JoinHandle;

use super::bots;
use super::registry::Registry;
use super::room::{Held, Room};
use crate::herald::{LOBBY, Word};

/// How long after a request a table of bots still counts as watched.
const GLANCE: Duration = Duration::from_secs(5);
/// The least time between two reports of presence, so that a flapping line cannot fill the log.
const PRESENCE_GAP: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(1);

struct Driver {
    room: Arc<Room>,
    thinking: Option<Thinking>,
    next_report: Instant,
    /// The occasion of the last alert of each kind that the herald has been given.
    alerted: Vec<(AlertKind, Uptime)>,
}

/// The bots' work on a turn, after so many setbacks, which stops when this is dropped.
struct Thinking((BotTurn, u32), JoinHandle<()>);

impl Drop for Thinking {
    fn drop(&mut self) {
        self.1.abort();
    }
}

pub async fn drive(room: Arc<Room>, registry: Arc<Registry>) {
    let idle = room.services.config.idle;
    let mut driver = Driver { room, thinking: None, next_report: Instant::now(), alerted: Vec::new() };
    while !driver.room.is_closed() {
        let duty = driver.tend().await.unwrap_or(Some(RETRY));
        let nap = duty.map_or(idle, |duty| duty.min(idle));
        let undisturbed = tokio::time::timeout(nap, driver.room.bell.notified()).await.is_err();
        // A flag that falls later is found through the store.
        if undisturbed && nap == idle && registry.release(&driver.room) {
            return;
        }
    }
    registry.release(&driver.room);
}

impl Driver {
    /// Does what is due, and says how soon more will be.
    async fn tend(&mut self) -> Result<Option<Duration>, Refusal> {
        let table = self.room.lock().await?;
        self.ask_bots(&table);
        let alert = self.give_alerts(&table);
        let (room, services) = (&self.room, &self.room.services);
        let deadline = table.deadline(&services.policy).map(|deadline| deadline.since(room.now().up));
        // The silence is timed first, so that none can fall between the two looks unnoticed.
        let silence = room.visitors.lock().next_silence(Instant::now());
        let (state, event, unreported) = (table.state(), table.event(), room.presence_news(&table).is_some());
        let doubt = table.presence().iter().any(|presence| services.is_running(presence).is_none()).then_some(RETRY);
        drop(table);

        let report = unreported.then(|| self.next_report.saturating_duration_since(Instant::now()));
        let duty = [deadline, report, silence, doubt].into_iter().flatten().min();
        if deadline == Some(Duration::ZERO) && state == State::Waiting {
            Box::pin(self.expire(event)).await?;
        } else if duty == Some(Duration::ZERO) {
            // Any submission first appends what is due.
            self.room.report_presence().await?;
            self.next_report = Instant::now() + PRESENCE_GAP;
        }
        Ok([duty, alert].into_iter().flatten().min())
    }

    /// Hands the herald the alerts that are due, and says how soon the next will be.
    fn give_alerts(&mut self, table: &Held) -> Option<Duration> {
        let (now, services) = (self.room.now().up, &self.room.services);
        let (due, later): (Vec<_>, Vec<_>) = table.alerts(now).into_iter().partition(|alert| alert.due <= now);
        for alert in due {
            if !self.alerted.contains(&(alert.kind, alert.occasion)) {
                self.alerted.retain(|&(kind, _)| kind != alert.kind);
                self.alerted.push((alert.kind, alert.occasion));
                services.herald.alert(table, alert, table.deadline(&services.policy));
            }
        }
        later.iter().map(|alert| alert.due.since(now)).min()
    }

    fn ask_bots(&mut self, table: &Held) {
        let glanced_at = || self.room.visitors.lock().seen.is_some_and(|seen| seen.elapsed() < GLANCE);
        let turn = table.bot_turn().map(|turn| (turn, self.room.setbacks()));
        self.thinking.take_if(|thinking| Some(thinking.0) != turn);
        if let (Some((turn, setbacks)), None) = (turn, &self.thinking)
            && (table.has_people() || self.room.has_listeners() || glanced_at())
        {
            let requests = table.bot_requests(turn, self.room.now().up, &mut rand::rng());
            let answer = bots::answer(Arc::clone(&self.room), turn, requests, table.is_foreign());
            self.thinking = Some(Thinking((turn, setbacks), tokio::spawn(answer)));
        }
    }

    async fn expire(&self, event: u64) -> Result<(), Refusal> {
        let id = self.room.id;
        self.room.services.store.write(async |link| link.delete(id, Some(event)).await).await?;
        self.room.services.herald.tell(LOBBY, Word::Changed);
        self.room.suspect();
        Ok(())
    }
}
