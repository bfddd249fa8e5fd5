//! Searches whose answers are sent as they come, and which end when nobody listens.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use parlour_api::Refusal;
use parlour_api::study::Failed;
use parlour_catalog::{Error, Stop};
use parlour_core::Language;
use serde::Serialize;
use tokio::sync::mpsc;

use crate::http::App;
use crate::http::app::StudyPermit;
use crate::http::browser::Browser;
use crate::http::guard::Source;
use crate::limiter::Turnstile;
use crate::listeners::Peer;
use crate::pool::{Order, Priority};

/// The events that may wait for a slow reader.
const BACKLOG: usize = 16;

/// A request that has been allowed a stream.
pub struct Subscriber {
    app: Arc<App>,
    order: Order,
    language: &'static Language,
    peer: Peer,
    permit: StudyPermit,
}

impl FromRequestParts<Arc<App>> for Subscriber {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let known = (parts.extensions.get::<Source>(), parts.extensions.get::<Peer>());
        let (Some(&Source { client, language, .. }), Some(peer)) = known else { return Err(Refusal::stopping()) };
        let browser = Browser::known(&parts.headers).map(|browser| browser.into_token().digest());
        let permit = app.count_study((client, browser))?;
        let order = Order { priority: Priority::Study, client, browser, deadline: None };
        Ok(Self { app: Arc::clone(app), order, language, peer: peer.clone(), permit })
    }
}

impl Subscriber {
    /// Answers with the events of `work`, which is dropped, with its searches, if the reader goes or the server stops.
    pub fn stream<F>(self, work: impl FnOnce(Study) -> F) -> Response
    where
        F: Future<Output = Result<(), Refusal>> + Send + 'static,
    {
        let Self { app, order, language, mut peer, permit } = self;
        let (events, mut heard) = mpsc::channel(BACKLOG);
        let study = Study { app, order, language, events: Events(events) };
        let (events, work) = (study.events.clone(), work(study));
        tokio::spawn(async move {
            let _permit = permit;
            let told = async {
                if let Err(refusal) = work.await {
                    events.send(Failed::of(&refusal, language)).await;
                }
            };
            tokio::select! {
                () = told => {}
                () = events.0.closed() => {}
                () = peer.closing() => {}
            }
        });
        let heard = futures_util::stream::poll_fn(move |context| {
            heard.poll_recv(context).map(|event| event.map(Ok::<_, Infallible>))
        });
        // Without this header nginx would hold the events back until the last.
        ([("x-accel-buffering", "no")], Sse::new(heard).keep_alive(KeepAlive::default())).into_response()
    }
}

/// What a stream's work may use.
pub struct Study {
    app: Arc<App>,
    order: Order,
    pub language: &'static Language,
    pub events: Events,
}

impl Study {
    /// Waits for a place among the address's studies of one kind, which is given back when dropped.
    pub async fn enter(&self, kind: fn(&App) -> &Turnstile) -> impl Send + use<> {
        kind(&self.app).enter(self.order.client).await
    }

    /// Runs `job` on the pool, with any [deadline](Order::deadline).
    pub async fn search<T: Send + 'static>(
        &self,
        deadline: Option<Duration>,
        job: impl FnOnce(&Stop) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        Ok(self.app.rooms.services.pool.run(Order { deadline, ..self.order }, job).await??)
    }
}

#[derive(Clone)]
pub struct Events(mpsc::Sender<Event>);

impl Events {
    pub async fn send(&self, event: impl Serialize) {
        _ = self.0.send(as_event(event)).await;
    }

    /// Sends `event` unless the reader is behind, for those that a later one replaces.
    pub fn offer(&self, event: impl Serialize) {
        _ = self.0.try_send(as_event(event));
    }
}

fn as_event(event: impl Serialize) -> Event {
    Event::default().json_data(event).expect("events have string keys")
}
