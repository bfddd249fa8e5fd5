//! A game's review, action by action.

use std::sync::Arc;
use std::time::Duration;

use axum::response::Response;
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use parlour_catalog::{Entry, Limits, Play};
use parlour_study::review::{Case, Judgement, Review, Reviewer, SeatSummary, cases};
use serde::Serialize;

use super::line::Line;
use super::stream::{Listener, Study};
use crate::http::aside::aside;
use crate::http::body::{LARGE_BODY, Raw};
use crate::refusal::Refusal;

/// The searches of one review that may run side by side.
const AT_ONCE: usize = 2;
/// A game longer than this gets less time for each action, down to a quarter of the usual.
const USUAL_LENGTH: usize = 250;
/// Each event repeats the whole summary, so a long game sends several judgements in each.
const MOST_EVENTS: usize = 100;

#[derive(Serialize)]
pub struct Reviewed<'a> {
    /// The judgements since the last event, in the order played.
    actions: &'a [Judgement],
    /// How each seat has played so far, with its winning chances before the first action and after each.
    seats: &'a [SeatSummary],
    /// The indices of the costliest mistakes so far.
    turning_points: &'a [usize],
    /// Whether this is the last event.
    done: bool,
}

/// Grades every action of a line on what its seat knew, as server-sent events.
pub async fn review_game(listener: Listener, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let play = aside(move || body.json::<Line>()?.play()).await?;
    Ok(listener.hear(move |study| review(study, play)))
}

async fn review(study: Study, play: Play) -> Result<(), Refusal> {
    let _place = study.enter(|app| &app.reviews).await;
    let length = play.steps().len();
    let time = Reviewer::USUAL_TIME.mul_f64((USUAL_LENGTH as f64 / length as f64).clamp(0.25, 1.0));
    let panel = Panel { game: play.game(), time, idle: Arc::default() };
    let mut judged = stream::iter(cases(&play)).map(|case| panel.judge(&study, case)).buffered(AT_ONCE).boxed();
    let (mut so_far, mut judgements) = (play.clone(), Vec::new());
    so_far.truncate(0);
    loop {
        let told = judgements.len();
        for step in play.steps()[told..].iter().take(length.div_ceil(MOST_EVENTS)) {
            judgements.push(judged.next().await.ok_or_else(Refusal::stopping)??);
            so_far.redo(&step.action, &step.cards)?;
        }
        let (Review { seats, turning_points, actions, .. }, done) =
            (&Review::new(&so_far, judgements.clone()), judgements.len() == length);
        study.events.send(Reviewed { actions: &actions[told..], seats, turning_points, done }).await;
        if done {
            return Ok(());
        }
    }
}

/// A review's reviewers, each made when it is first needed and then used again.
#[derive(Clone)]
struct Panel {
    game: &'static Entry,
    time: Duration,
    idle: Arc<Mutex<Vec<Reviewer>>>,
}

impl Panel {
    async fn judge(&self, study: &Study, case: Case) -> Result<Judgement, Refusal> {
        let Self { game, time, idle } = self.clone();
        let search = study.search(None, move |stop| {
            let rested = idle.lock().pop();
            let mut reviewer = rested.map_or_else(|| Reviewer::new(game), Ok)?;
            let judgement = reviewer.judge(&case, &Limits::time(time).with_stop(stop.clone()));
            idle.lock().push(reviewer);
            judgement
        });
        search.await
    }
}
