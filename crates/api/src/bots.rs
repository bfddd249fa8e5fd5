//! How a table's bots think, and at what pace they act.
//!
//! In a card game the time that a bot seems to take, and is charged, is fixed by its level alone. A quick answer would
//! show a forced one, and a slow one that some bot was weighing a joker.

use std::time::Duration;

use parlour_catalog::{Bot, BotName, Instant, Level, Limits, Question, Settings, Stop};
use parlour_core::Seat;
use parlour_table::BotRequest;

/// The time that a bot takes over an action at least, unless somebody has chosen another.
pub const USUAL_PACE: Duration = Duration::from_millis(700);
/// What a baseline, which has no budget of its own, may search.
const BASELINE_NODES: u64 = 100_000;
/// What any bot may search when only the result is waited for.
const HURRIED_NODES: u64 = 500;

/// What the bots have decided.
pub struct Answer {
    /// The action, if any of them wants one.
    pub action: Option<(Seat, String)>,
    /// What its seat is charged.
    pub thought: Duration,
    /// How long it is still to be held back.
    pub wait: Duration,
}

/// The `pace`, unless only the result is waited for.
fn pace_of(requests: &[BotRequest], pace: Duration) -> Duration {
    if requests.iter().any(|request| request.is_hurried) { Duration::ZERO } else { pace }
}

/// How soon the thinking has to end, however busy the machine is, so that its length tells nothing.
pub fn deadline(requests: &[BotRequest], pace: Duration) -> Option<Duration> {
    let pace = pace_of(requests, pace);
    is_secretive(requests).then(|| slot(requests, pace) * 3 / 5).filter(|_| !pace.is_zero())
}

/// The first action that any of the bots wants: a joker out of turn, or else that of the one waited for.
pub fn think(requests: &[BotRequest], pace: Duration, stop: &Stop) -> Answer {
    let pace = pace_of(requests, pace);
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
    Answer { action, thought, wait: if secretive { slot } else { pace }.saturating_sub(started.elapsed()) }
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
        BotName::Baseline(_) => limits.capped(BASELINE_NODES),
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
