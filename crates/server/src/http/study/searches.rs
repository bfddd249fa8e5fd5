//! The study routes that search. Each takes a [`Line`], and answers with server-sent events.
//!
//! The last event has `"done": true`, or is [`Failed`](parlour_api::study::Failed). The searches run on the pool, after bots'
//! actions and hints, and stop when the connection closes.

use axum::response::Response;
use futures_util::{StreamExt, TryStreamExt, stream};
use parlour_api::study::{ANALYSIS_TIME, Judged, analyse};
use parlour_api::{LARGE_BODY, Refusal};
use parlour_catalog::{Limits, Play};
use parlour_core::chance::Unforeseeable;
use parlour_study::analysis::{Analysis, Line};
use parlour_study::review::{Case, Instalments, Judgement, cases, usual_limits};

use super::stream::{Study, Subscriber};
use crate::http::blocking::run_blocking;
use crate::http::body::Raw;

/// The searches of one review that may run side by side.
const AT_ONCE: usize = 2;

/// The best lines at the line's end, deeper and deeper.
pub async fn best_lines(subscriber: Subscriber, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let analysis = run_blocking(move || Ok(Analysis::of(&body.json()?, &mut Unforeseeable)?)).await?;
    Ok(subscriber.stream(move |study| deepen(study, analysis)))
}

async fn deepen(study: Study, analysis: Analysis) -> Result<(), Refusal> {
    let _place = study.enter(|app| &app.analyses).await;
    let events = study.events.clone();
    let search =
        study.search(Some(ANALYSIS_TIME), move |stop| analyse(&analysis, stop, &mut |lines| events.offer(lines)));
    study.events.send(search.await?).await;
    Ok(())
}

async fn play_to_review(body: Raw<LARGE_BODY>) -> Result<(Play, Limits), Refusal> {
    run_blocking(move || {
        let play = body.json::<Line>()?.play(&mut Unforeseeable)?;
        let limits = usual_limits(&play)?;
        Ok((play, limits))
    })
    .await
}

/// Grades every action of the line on what its seat knew, in instalments.
pub async fn review_game(subscriber: Subscriber, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let (play, limits) = play_to_review(body).await?;
    Ok(subscriber.stream(move |study| review(study, play, limits)))
}

async fn review(study: Study, play: Play, limits: Limits) -> Result<(), Refusal> {
    let mut judged =
        stream::iter(cases(&play)).map(|case| judge(&study, case, limits.clone())).buffered(AT_ONCE).boxed();
    let mut instalments = Instalments::of(&play);
    loop {
        let wanted = instalments.wanted();
        let mut judgements = Vec::new();
        for _ in 0..wanted {
            judgements.push(judged.try_next().await?.ok_or_else(Refusal::stopping)?);
        }
        let instalment = instalments.add(judgements)?;
        study.events.send(&instalment).await;
        if instalment.done {
            return Ok(());
        }
    }
}

/// Grades the line's last action as a review would, in one event.
pub async fn judge_action(subscriber: Subscriber, body: Raw<LARGE_BODY>) -> Result<Response, Refusal> {
    let (play, limits) = play_to_review(body).await?;
    let case = run_blocking(move || Ok(Case::last(&play)?)).await?;
    Ok(subscriber.stream(move |study| async move {
        let judgement = judge(&study, case, limits).await?;
        study.events.send(Judged::from(judgement)).await;
        Ok(())
    }))
}

/// Each action queues for itself, so that a short review does not wait for the end of long ones.
async fn judge(study: &Study, case: Case, limits: Limits) -> Result<Judgement, Refusal> {
    let _place = study.enter(|app| &app.reviews).await;
    let judgement = study.search(None, move |stop| case.judge(&limits.with_stop(stop.clone()))).await?;
    Ok(judgement.told_in(study.language))
}
