//! A table's WebSocket: its changes going out, and commands coming in.

use std::time::Duration;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::SinkExt;
use parlour_api::{Code, Feed, Incoming, Outgoing, Refusal, SMALL_BODY, malformed};
use parlour_table::Asker;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{Instant, sleep_until, timeout};
use utoipa::IntoParams;

use super::app::App;
use super::extract::{Call, Pick, Query};
use super::feed::Follower;
use super::sender::Sender;
use crate::herald::{Ear, Word};
use crate::listeners::Peer;

/// A quiet socket is pinged this often, and dropped if it has not answered by the next time.
pub const PING: Duration = Duration::from_secs(20);
/// Commands are short, and the library's own 128 KB for each socket would be most of the server's memory.
pub const READ_BUFFER: usize = 512;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Resume {
    /// The last event seen; everything is sent if it is left out.
    event: Option<u64>,
    /// Adds `guide` to each table.
    guide: Option<bool>,
}

/// Why a socket ends: with a close frame, or without because the line is no good.
pub struct End(pub Option<(u16, &'static str)>);

impl End {
    pub const SIGNED_OUT: Self = Self(Some((4401, "the session has ended")));
}

/// Listens for what concerns the sender of a socket, whose session must not have ended before that.
pub async fn listen(app: &App, sender: &Sender) -> Result<Option<Ear>, End> {
    let ear = sender.session().map(|(_, holder)| app.herald().hub.listen(holder));
    if sender.has_ended(app.store()).await? { Err(End::SIGNED_OUT) } else { Ok(ear) }
}

/// Whether a socket has been heard from since it was last pinged.
#[derive(Default)]
pub struct Keepalive {
    pub heard: bool,
    pinged: bool,
}

impl Keepalive {
    /// The ping to send, now that [`PING`] has passed again.
    pub fn tick(&mut self) -> Result<Option<Message>, End> {
        if self.pinged && !self.heard {
            return Err(End(None));
        }
        self.pinged = !std::mem::take(&mut self.heard);
        Ok(self.pinged.then(|| Message::Ping(axum::body::Bytes::new())))
    }
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self(Some(match refusal.code {
            Code::NotFound => (4404, "the table is gone"),
            Code::Unauthorized | Code::Forbidden => (4401, "the seat is no longer yours"),
            _ => (close_code::AGAIN, "the server cannot go on just now"),
        }))
    }
}

/// A WebSocket of the table's changes, which also takes commands.
#[utoipa::path(get, path = "/api/tables/{id}/events", params(Pick, Resume), responses((status = 101, description = "A WebSocket")))]
pub async fn events(
    call: Call,
    Extension(peer): Extension<Peer>,
    Query(resume): Query<Resume>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let (table, access) = call.read().await?;
    let feed = Feed::new(&table, access, resume.event, resume.guide == Some(true));
    let upgrade = upgrade.map_err(|cause| malformed("upgrade", &cause.body_text()))?;
    let permit = call.app.count_socket(call.source.client)?;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(SMALL_BODY).max_frame_size(SMALL_BODY);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let follower = Follower::new(&call, access, feed);
        let mut session = Session { socket, call, follower };
        let Err(End(reason)) = session.run(peer).await;
        if let Some((code, reason)) = reason {
            _ = session.send([Message::Close(Some(CloseFrame { code, reason: reason.into() }))]).await;
        }
        drop(permit);
    }))
}

struct Session {
    socket: WebSocket,
    call: Call,
    follower: Follower,
}

impl Session {
    async fn run(&mut self, mut peer: Peer) -> Result<std::convert::Infallible, End> {
        let mut changes = self.call.room.changes();
        changes.mark_changed();
        let mut ear = listen(&self.call.app, &self.call.sender).await?;
        let mut keepalive = Keepalive::default();
        let mut closing = std::pin::pin!(peer.closing());
        let mut tick = std::pin::pin!(sleep_until(Instant::now() + PING));
        loop {
            tokio::select! {
                _ = changes.changed() => self.tell(None).await?,
                message = self.socket.recv() => {
                    keepalive.heard = true;
                    self.receive(message).await?;
                }
                () = &mut tick => {
                    self.send(keepalive.tick()?).await?;
                    tick.as_mut().reset(Instant::now() + PING);
                }
                word = Ear::next(&mut ear) => match word {
                    Word::Ended(secret) if self.call.sender.session().is_some_and(|(own, _)| own == secret) => return Err(End::SIGNED_OUT),
                    Word::Changed => return Err(End(Some((close_code::AGAIN, "connect again")))),
                    _ => {}
                },
                () = &mut closing => return Err(End(Some((close_code::AWAY, "the server is closing")))),
            }
        }
    }

    /// Sends what is new, and then `answer`.
    async fn tell(&mut self, answer: Option<String>) -> Result<(), End> {
        let update = self.follower.update(&self.call, &*self.call.room.lock().await?)?;
        if update.is_none() && answer.is_none() {
            return Ok(());
        }
        self.send(update.into_iter().chain(answer).map(Message::text)).await
    }

    async fn receive(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<(), End> {
        let bytes = match message {
            Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => message.into_data(),
            // The library answers pings and closes by itself, on the next read.
            Some(Ok(_)) => return Ok(()),
            Some(Err(_)) => return Err(End(Some((close_code::POLICY, "a message is well-formed and at most 16 KB")))),
            None => return Err(End(None)),
        };
        let (id, incoming) = Incoming::read(&bytes);
        let answered = match self.call.app.count_action(self.call.source.client).and(incoming) {
            Ok(incoming) => Box::pin(self.answer(&id, incoming)).await,
            Err(refusal) => Err(refusal),
        };
        let language = self.call.source.language;
        match answered {
            Ok(texts) => self.send(texts.into_iter().flatten().map(Message::text)).await,
            Err(stale) if stale.code == Code::Stale => self.tell(Some(Outgoing::error(&id, &stale, language))).await,
            Err(refusal) => self.send([Message::text(Outgoing::error(&id, &refusal, language))]).await,
        }
    }

    /// The table if it has changed, and the answer.
    async fn answer(&mut self, id: &Value, incoming: Incoming) -> Result<[Option<String>; 2], Refusal> {
        let table = match incoming {
            Incoming::Ping => return Ok([None, Some(Outgoing::Pong.text())]),
            Incoming::View(seat) => {
                let asker = Asker { seat: seat.or(Some(Asker::SPECTATOR.to_owned())), ..self.call.asker };
                let table = self.call.room.read().await?;
                self.follower.feed.switch_to(table.admit(&asker)?);
                self.call.asker = asker;
                table
            }
            Incoming::Command(command, seat, key) => {
                let asker = Asker { seat: seat.or_else(|| self.call.asker.seat.clone()), ..self.call.asker };
                self.call.command(asker, command, key.as_ref()).await?
            }
        };
        // If the seat in view has just been lost, the next change closes the socket; the command stands all the same.
        let update = self.follower.update(&self.call, &table).unwrap_or_default();
        Ok([update, Some(Outgoing::Ack { id, seq: table.seq(), event: table.event() }.text())])
    }

    /// Sends `messages` in one write. A reader too slow to take them is dropped.
    async fn send(&mut self, messages: impl IntoIterator<Item = Message, IntoIter: Send>) -> Result<(), End> {
        let (messages, services) = (messages.into_iter(), &self.call.app.rooms.services);
        let sent = timeout(services.config.slow_reader, async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        });
        sent.await.inspect_err(|_| services.metrics.slow_readers.add(1)).map_err(|_| End(None))?.map_err(|_| End(None))
    }
}
