//! The socket of every page, which tells of the reader's other tables, and of the lobby or a tournament if that is asked for.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use parlour_api::{Refusal, malformed};
use parlour_table::TableId;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, interval_at, timeout};
use ts_rs::TS;

use super::app::App;
use super::extract::Query;
use super::guard::Source;
use super::sender::Sender;
use super::socket::{End, Keepalive, PING, READ_BUFFER, listen};
use crate::herald::{Ear, LOBBY, Told, Word, followers};
use crate::listeners::Peer;

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    lobby: bool,
    tournament: Option<TableId>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum News {
    /// The lists that the page shows may be out of date. This is also the first message.
    Stale,
    Notice(Told),
}

pub async fn news(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    Extension(peer): Extension<Peer>,
    sender: Sender,
    Query(wanted): Query<Wanted>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|cause| malformed("upgrade", &cause.body_text()))?;
    let permit = app.count_socket(source.client)?;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(READ_BUFFER).max_frame_size(READ_BUFFER);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        let audience = wanted.tournament.map(followers).or((wanted.lobby && app.config().lobby).then_some(LOBBY));
        let followed = audience.map(|audience| app.herald().hub.listen(audience));
        if let Err(End(Some((code, reason)))) = tell(&mut socket, &app, (&sender, source, peer), followed).await {
            _ = timeout(
                app.config().slow_reader,
                socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))),
            )
            .await;
        }
        drop(permit);
    }))
}

async fn tell(
    socket: &mut WebSocket,
    app: &App,
    (sender, source, mut peer): (&Sender, Source, Peer),
    mut followed: Option<Ear>,
) -> Result<Infallible, End> {
    let text = |news: News| Some(Message::text(serde_json::json!(news).to_string()));
    let (mut own, mut keepalive) = (listen(app, sender).await?, Keepalive::default());
    let (mut next, mut ticks) = (text(News::Stale), interval_at(Instant::now() + PING, PING));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        if let Some(message) = next {
            timeout(app.config().slow_reader, socket.send(message))
                .await
                .map_err(|_| End(None))?
                .map_err(|_| End(None))?;
        }
        next = tokio::select! {
            word = Ear::next(&mut own) => match word {
                Word::Notice(notice) => text(News::Notice(notice.told_in(source.language))),
                Word::Ended(secret) if Some(secret) == sender.secret() => return Err(End::SIGNED_OUT),
                Word::Ended(_) | Word::Paired(_) | Word::Changed => text(News::Stale),
            },
            _ = Ear::next(&mut followed) => text(News::Stale),
            message = socket.recv() => {
                message.and_then(Result::ok).ok_or(End(None))?;
                keepalive.heard = true;
                None
            }
            _ = ticks.tick() => keepalive.tick()?,
            () = peer.closing() => return Err(End(Some((close_code::AWAY, "the server is closing")))),
        };
    }
}
