//! People who play on through any fault, and check that the server keeps its word.

use std::collections::BTreeMap;
use std::error::Error;
use std::net::{SocketAddr, TcpStream};
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parlour::GAMES;
use parlour_core::chance::{Seeded, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::http::request;

/// A socket is cut after one command in this many, before its answer is read.
const CUT_EVERY: u32 = 15;
const PATIENCE: Duration = Duration::from_secs(20);

/// Anything that a fault may cause. A broken promise is a panic instead.
type Fault = Box<dyn Error>;

/// What the players share with whoever causes the faults.
pub struct Room {
    pub address: RwLock<SocketAddr>,
    pub pause: Duration,
    pub is_closing: AtomicBool,
    pub acknowledged: AtomicU64,
    pub cuts: AtomicU64,
    pub games: AtomicU64,
}

/// One browser that holds every seat of a table.
struct Table {
    id: String,
    cookie: String,
    /// The table and its actions, as the sockets have told them.
    told: Value,
    actions: Vec<Value>,
    /// The acknowledged actions, by their place.
    promised: BTreeMap<usize, String>,
}

/// Plays game after game until the room closes.
pub fn play(room: &Room, seed: u64) {
    let mut rng = seeded(seed);
    while !room.is_closing.load(Relaxed) {
        let mut table = persist(room, |address| Table::make(address, &mut rng));
        persist(room, |address| table.play(room, address, &mut rng));
        persist(room, |address| table.audit(address));
        room.games.fetch_add(1, Relaxed);
    }
}

fn persist<T>(room: &Room, mut attempt: impl FnMut(SocketAddr) -> Result<T, Fault>) -> T {
    loop {
        let address = *room.address.read().unwrap();
        match attempt(address) {
            Ok(done) => return done,
            Err(_) => std::thread::sleep(Duration::from_millis(20)),
        }
    }
}

/// An action as a spectator may see it, with a face-down card left out.
fn public_part(action: &str) -> &str {
    action.split(':').next().unwrap_or(action)
}

impl Table {
    fn make(address: SocketAddr, rng: &mut Seeded) -> Result<Self, Fault> {
        let game = GAMES.choose(rng).unwrap().info;
        let seats = parlour::Options::standard(game).seats().iter().map(|&seat| (seat, "human"));
        let body = json!({"game": game.name, "seats": seats.collect::<BTreeMap<_, _>>()}).to_string();
        let reply = request(address, "POST /api/tables", &[], body.as_bytes())?;
        let made: Value = serde_json::from_slice(&reply.body)?;
        let id = made["id"].as_str().ok_or("no table was made")?.to_owned();
        let cookie = reply.head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
        let (cookie, told) = (cookie.unwrap().to_owned(), Value::Null);
        Ok(Self { id, cookie, told, actions: Vec::new(), promised: BTreeMap::new() })
    }

    /// Resumes from the last event that it heard of.
    fn connect(&mut self, address: SocketAddr) -> Result<WebSocket<TcpStream>, Fault> {
        let resume = self.told["event"].as_u64().map(|event| format!("?event={event}")).unwrap_or_default();
        let mut request = format!("ws://{address}/api/tables/{}/events{resume}", self.id).into_client_request()?;
        request.headers_mut().insert("cookie", self.cookie.parse()?);
        let stream = TcpStream::connect(address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let (mut socket, _) = tungstenite::client(request, stream).map_err(|refusal| refusal.to_string())?;
        self.hear(&mut socket, "table")?;
        Ok(socket)
    }

    /// Follows the table up to the next message of this `kind`.
    fn hear(&mut self, socket: &mut WebSocket<TcpStream>, kind: &str) -> Result<(), Fault> {
        loop {
            let Message::Text(text) = socket.read()? else { continue };
            let mut message: Value = serde_json::from_str(&text)?;
            if message["type"] == "error" {
                assert!(message["status"] == 503 || message["code"] == "stale", "{text}");
                return Err("the command was put off".into());
            } else if message["type"] == "table" {
                assert!(message["table"]["event"].as_u64() >= self.told["event"].as_u64(), "{} went back", self.id);
                self.actions.truncate(message["from"].as_u64().unwrap() as usize);
                self.actions.extend(message["steps"].as_array().unwrap().iter().map(|step| step["action"].clone()));
                self.told = message["table"].take();
                assert_eq!(self.told["length"], self.actions.len(), "{} has a gap", self.id);
            }
            if message["type"] == kind {
                return Ok(());
            }
        }
    }

    fn play(&mut self, room: &Room, address: SocketAddr, rng: &mut Seeded) -> Result<(), Fault> {
        let mut socket = self.connect(address)?;
        while self.told["state"] == "live" && !room.is_closing.load(Relaxed) {
            if self.told["seat"] != self.told["to_act"] {
                socket.send(Message::text(json!({"type": "view", "seat": self.told["to_act"]}).to_string()))?;
                self.hear(&mut socket, "ack")?;
                continue;
            }
            std::thread::sleep(room.pause);
            let (place, action) = (self.actions.len(), self.told["legal"].as_array().unwrap().choose(rng).unwrap());
            let action = action.as_str().unwrap().to_owned();
            socket.send(Message::text(
                json!({"type": "action", "seq": self.told["seq"], "action": action}).to_string(),
            ))?;
            if rng.random_ratio(1, CUT_EVERY) {
                room.cuts.fetch_add(1, Relaxed);
                return Err("the socket was cut".into());
            }
            self.hear(&mut socket, "ack")?;
            assert_eq!(self.promised.insert(place, action), None, "{} lost its action {place}", self.id);
            room.acknowledged.fetch_add(1, Relaxed);
        }
        Ok(())
    }

    /// Checks the table as the server has it against every acknowledgement, and against what the sockets told.
    fn audit(&self, address: SocketAddr) -> Result<(), Fault> {
        let reply = request(address, &format!("GET /api/tables/{}?from=0", self.id), &[], b"")?;
        assert!(matches!(reply.status, 200 | 503), "{}", reply.text());
        let table: Value = serde_json::from_slice(&reply.body)?;
        let steps = table["steps"].as_array().ok_or("the table cannot be read yet")?;
        let told = self.actions.iter().map(|action| action.as_str().unwrap()).enumerate();
        for (place, action) in self.promised.iter().map(|(&place, action)| (place, action.as_str())).chain(told) {
            let kept = steps.get(place).and_then(|step| step["action"].as_str());
            let is_kept = kept.is_some_and(|kept| kept == action || action.ends_with('?') || kept.ends_with('?'));
            assert!(is_kept && kept.map(public_part) == Some(public_part(action)), "{} lost {action}", self.id);
        }
        Ok(())
    }
}
