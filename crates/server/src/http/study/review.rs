//! A game's review, action by action.

use axum::response::Response;
use futures_util::{StreamExt, stream};
use parlour_catalog::{Limits, Play};
use parlour_core::message;
use parlour_study::review::{Case, Judgement, Review, SeatSummary, cases, usual_limits};
use serde::Serialize;

use super::line::Line;
use super::stream::{Study, Subscriber};
use crate::http::blocking::run_blocking;
use crate::http::body::{LARGE_BODY, Raw};
use crate::refusal::{Code, Refusal};

/// The searches of one review that may run side by side.
const AT_ONCE: usize = 2;
/// Each event repeats the whole summary, so a long game sends several judgements in each.
const MOST_EVENTS: usize = 100;

#[derive(Serialize)]
pub struct Reviewed<'a> {
    /// The judgements since the last event, in the order played.
    actions: &'a [Judgement],
    /// How each seat has played so far, with its winning chances before the first action and after each.
    seats: &'a [SeatSummary],
    /// The indices of the gravest mistakes so far.
    turning_points: &'a [usize],
    /// Whether this is the last event.
    done: bool,
}

#[derive(Serialize)]
struct Judged {
    judgement: Judgement,
    done: bool,
}

/// Grades every action of a line on what its seat knew, as server-sent events.
pub async fn review_game(subscriber: Subscriber, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let play = run_blocking(move || body.json::<Line>()?.play()).await?;
    Ok(subscriber.stream(move |study| review(study, play)))
}

async fn review(study: Study, play: Play) -> Result<(), Refusal> {
    let (length, limits) = (play.steps().len(), usual_limits(&play));
    let mut judged =
        stream::iter(cases(&play)).map(|case| judge(&study, case, limits.clone())).buffered(AT_ONCE).boxed();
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

/// Grades the last action of a line as a review would, in one event.
pub async fn judge_action(subscriber: Subscriber, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let (case, limits) = run_blocking(move || {
        let play = body.json::<Line>()?.play()?;
        Ok((Case::last(&play).ok_or(Code::Illegal.because(message!("study-nothing-to-judge")))?, usual_limits(&play)))
    })
    .await?;
    Ok(subscriber.stream(move |study| async move {
        let judgement = judge(&study, case, limits).await?;
        study.events.send(Judged { judgement, done: true }).await;
        Ok(())
    }))
}

/// Each action queues for itself, so that a short review does not wait for the end of long ones.
async fn judge(study: &Study, case: Case, limits: Limits) -> Result<Judgement, Refusal> {
    let _place = study.enter(|app| &app.reviews).await;
    let mut judgement = study.search(None, move |stop| case.judge(&limits.with_stop(stop.clone()))).await?;
    if let Some(better) = &mut judgement.better {
        better.reason.reword(study.language);
    }
    Ok(judgement)
}
