//! Bots at a table: thinking on the pool, and acting at a pace that people can follow.
//!
//! In a card game the time that a bot seems to take, and is charged, is fixed by its level alone. A quick answer would
//! show a forced one, and a slow one that some bot was weighing a joker.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_catalog::{Bot, BotName, Level, Limits, Question, Settings, Stop};
use parlour_core::Seat;
use parlour_table::{BotRequest, BotTurn};

use super::room::Room;
use crate::pool::{Order, Priority};
use crate::refusal::Code;

/// How long to leave the bots to the process that made the last step. If it has died, this one plays instead.
const COURTESY: Duration = Duration::from_secs(4);
const RETRY: Duration = Duration::from_secs(1);
/// What a yardstick, which has no budget of its own, may search.
const YARDSTICK_NODES: u64 = 100_000;
/// What any bot may search when only the result is waited for.
const HURRIED_NODES: u64 = 500;

struct Answer {
    action: Option<(Seat, String)>,
    /// What the seat is charged.
    thought: Duration,
    not_before: Instant,
}

/// Answers `turn`, trying until the answer is stored or the game has moved on.
pub async fn answer(room: Arc<Room>, turn: BotTurn, requests: Vec<BotRequest>, foreign: bool) {
    if foreign {
        tokio::time::sleep(COURTESY).await;
    }
    let is_hurried = requests.iter().any(|request| request.is_hurried);
    let pace = if is_hurried { Duration::ZERO } else { room.services.config.bot_pace };
    let deadline = is_secretive(&requests).then(|| slot(&requests, pace) * 3 / 5).filter(|_| !pace.is_zero());
    let order = Order { priority: Priority::Live, client: room.visitors.lock().patron, browser: None, deadline };
    let search = room.services.pool.run(order, move |stop| think(&requests, pace, stop));
    let Ok(Answer { action: Some((seat, action)), thought, not_before }) = search.await else { return };
    tokio::time::sleep_until(not_before.into()).await;
    loop {
        let action = action.clone();
        let submitted = room.submit(move |table, _| {
            Ok(Some((table.bot_action(turn, (seat, &action), thought, &mut rand::rng())?, None)))
        });
        match submitted.await.map(drop) {
            Err(refusal) if refusal.code == Code::Unavailable => tokio::time::sleep(RETRY).await,
            _ => return,
        }
    }
}

/// The first action that any of the bots wants: a joker out of turn, or else that of the one waited for.
fn think(requests: &[BotRequest], pace: Duration, stop: &Stop) -> Answer {
    let (started, slot, secretive) = (Instant::now(), slot(requests, pace), is_secretive(requests));
    // The shares leave a quarter of the slot spare, so that a search that runs over does not show.
    let share =
        |request: &BotRequest| if request.is_waited_for { slot * 3 / 5 } else { slot * 3 / 20 / requests.len() as u32 };
    let wanted = requests.iter().find_map(|request| {
        let time = (secretive && !pace.is_zero()).then(|| share(request));
        Some((
            request,
            choose(request, Limits::default().with_time(time).with_clock(request.clock).with_stop(stop.clone()))?,
        ))
    });
    let thought = match wanted {
        Some((request, _)) if request.is_waited_for && secretive => slot,
        Some((request, _)) if request.is_waited_for => started.elapsed().saturating_sub(stop.paused()),
        _ => Duration::ZERO,
    };
    let action = wanted.map(|(request, action)| (request.sight.seat(), action));
    Answer { action, thought, not_before: started + if secretive { slot } else { pace } }
}

fn is_secretive(requests: &[BotRequest]) -> bool {
    requests.iter().any(|request| request.game.info.cards)
}

/// The time that the bots take over any action of a card game.
fn slot(requests: &[BotRequest], pace: Duration) -> Duration {
    let Some(request) = requests.last().filter(|request| request.is_waited_for) else { return pace };
    let slot = match &request.bot {
        BotName::Level(Level::TOP) => pace * 5 / 2,
        _ => pace,
    };
    request.clock.map_or(slot, |clock| slot.min(clock.allowance()))
}

fn choose(request: &BotRequest, limits: Limits) -> Option<String> {
    let legal = request.sight.legal();
    legal.first()?;
    let limits = match request.bot {
        _ if request.is_hurried => limits.capped(HURRIED_NODES),
        BotName::Baseline(_) => limits.capped(YARDSTICK_NODES),
        _ => limits,
    };
    let search = || {
        let mut bot = Bot::new(request.game, &request.bot, Settings::default()).ok()?;
        bot.think(&request.sight, &Question::new(limits, request.seed), &mut |_| {}).ok()?.action().cloned()
    };
    let chosen = std::panic::catch_unwind(std::panic::AssertUnwindSafe(search)).ok().flatten();
    chosen.filter(|action| legal.contains(action)).or_else(|| {
        // A fault in a bot must not leave its table waiting for ever.
        request.is_waited_for.then(|| {
            tracing::error!("the bot {} for {} gave no legal action", request.bot, request.game.info.name);
            legal[0].clone()
        })
    })
}
