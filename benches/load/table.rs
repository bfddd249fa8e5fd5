//! Two people at one table.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use parlour_core::chance::{Seeded, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

#[derive(Deserialize)]
struct Update<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    table: Option<View<'a>>,
}

#[derive(Deserialize)]
struct View<'a> {
    seq: u64,
    #[serde(borrow)]
    legal: Vec<&'a str>,
    result: Option<IgnoredAny>,
}

struct Seat {
    socket: WebSocketStream<TcpStream>,
    rng: Seeded,
    seq: Option<u64>,
    /// What it will play, if it is its turn.
    choice: Option<String>,
    over: bool,
}

impl Seat {
    async fn take(address: SocketAddr, id: &str, token: &str, seed: u64) -> Self {
        let mut request = format!("ws://{address}/api/tables/{id}/events?event=1").into_client_request().unwrap();
        request.headers_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
        let stream = TcpStream::connect(address).await.expect("the limit on open files must be above the sockets");
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await.unwrap();
        let mut seat = Self { socket, rng: seeded(seed), seq: None, choice: None, over: false };
        seat.reach(0).await;
        seat
    }

    /// Reads one message, and returns whether it was an acknowledgement.
    async fn read(&mut self) -> bool {
        let Message::Text(text) = self.socket.next().await.unwrap().unwrap() else { return false };
        let update: Update = serde_json::from_str(&text).unwrap();
        assert_ne!(update.kind, "error", "{text}");
        if let Some(view) = update.table {
            self.choice = view.legal.choose(&mut self.rng).map(|&action| action.to_owned());
            (self.seq, self.over) = (Some(view.seq), view.result.is_some());
        }
        update.kind == "ack"
    }

    async fn reach(&mut self, seq: u64) {
        while self.seq < Some(seq) {
            self.read().await;
        }
    }
}

pub struct Table {
    pub id: String,
    addresses: [SocketAddr; 2],
    request: String,
    seats: [Seat; 2],
}

impl Table {
    /// Each person comes through one of `addresses`.
    pub async fn open(addresses: [SocketAddr; 2], request: String, seed: u64) -> Self {
        let (body, [address, other]) = (request.clone(), addresses);
        let ask = move || crate::http::request(address, "POST /api/tables", &[], body.as_bytes()).unwrap().ok();
        let made = tokio::task::spawn_blocking(ask).await.unwrap();
        let id = made["id"].as_str().unwrap();
        let take = |address, seat: &str, seed| Seat::take(address, id, made["tokens"][seat].as_str().unwrap(), seed);
        Self {
            id: id.to_owned(),
            addresses,
            request,
            seats: [take(address, "red", seed).await, take(other, "blue", !seed).await],
        }
    }

    async fn act(&mut self) {
        self.seats.sort_by_key(|seat| seat.choice.is_none());
        let [mover, other] = &mut self.seats;
        let (seq, action) = (mover.seq.unwrap(), mover.choice.take().unwrap());
        let command = format!(r#"{{"type":"action","seq":{seq},"action":"{action}"}}"#);
        mover.socket.send(Message::text(command)).await.unwrap();
        while !mover.read().await {}
        other.reach(seq + 1).await;
    }

    pub async fn finish(mut self) {
        while !self.seats[0].over {
            self.act().await;
        }
    }

    /// Plays from `due` until `end`, and gives each action's latency. A game that ends is followed by another.
    pub async fn play(mut self, mut due: Instant, every: Option<Duration>, end: Instant) -> (Self, Vec<Duration>) {
        let mut latencies = Vec::new();
        while due < end {
            if every.is_some() {
                self.wait_until(due).await;
            }
            self.act().await;
            // Counted from when it was due, so that a stall counts against every action that it holds up.
            latencies.push(due.elapsed());
            if self.seats[0].over {
                self = Self::open(self.addresses, self.request.clone(), self.seats[0].rng.random()).await;
            }
            due = every.map_or_else(Instant::now, |every| due + every);
        }
        (self, latencies)
    }

    /// Goes on reading meanwhile, as a browser does, which answers the server's pings.
    async fn wait_until(&mut self, due: Instant) {
        let [first, second] = &mut self.seats;
        loop {
            tokio::select! {
                () = tokio::time::sleep_until(due.into()) => return,
                _ = first.read() => {}
                _ = second.read() => {}
            }
        }
    }
}
