//! Servers to test, and callers that use them as programs and browsers do.

mod club;
mod http;
mod operator;
mod process;
mod socket;
mod store;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use parlour_server::{Config, Server};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

pub use self::club::{Member, Tablet};
pub use self::http::{Reply, request};
#[cfg(unix)]
pub use self::operator::signal;
pub use self::operator::{SERVE, fails_because, refusal_to_serve, succeeds};
pub use self::process::{Process, parlour};
pub use self::socket::Socket;
pub use self::store::Store;

/// A server in this process, which is stopped when dropped.
pub struct Site {
    runtime: Runtime,
    server: Option<Server>,
    pub visitor: Caller,
}

impl Site {
    pub fn start(store: &Store) -> Self {
        Self::with(store, |_| {})
    }

    pub fn with(store: &Store, adjust: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::new(store.url.parse().unwrap());
        (config.port, config.bot_pace, config.bot_threads) = (0, Duration::ZERO, 1);
        adjust(&mut config);
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let server = runtime.block_on(Server::start(config)).unwrap();
        Self { runtime, visitor: Caller::at(server.address()), server: Some(server) }
    }

    pub fn make(&self, table: &Value) -> Made {
        self.visitor.make(table)
    }

    pub fn metric(&self, name: &str) -> u64 {
        let (text, name) = (self.visitor.get("/metrics").text(), format!("parlour_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&name)).unwrap().parse().unwrap()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.runtime.block_on(self.server.take().unwrap().stop());
    }
}

/// Sends requests under `path` with `headers`.
#[derive(Clone)]
pub struct Caller {
    pub address: SocketAddr,
    pub path: String,
    pub headers: Vec<String>,
}

impl Caller {
    pub fn at(address: SocketAddr) -> Self {
        Self { address, path: String::new(), headers: Vec::new() }
    }

    /// The same caller at another server.
    pub fn via(&self, address: SocketAddr) -> Self {
        Self { address, ..self.clone() }
    }

    /// The same caller at another table, or with `null` at the site's root.
    pub fn at_table(&self, id: &Value) -> Self {
        Self { path: id.as_str().map(|id| format!("/api/tables/{id}")).unwrap_or_default(), ..self.clone() }
    }

    pub fn with(&self, header: &str) -> Self {
        Self { headers: [&self.headers[..], &[header.to_owned()]].concat(), ..self.clone() }
    }

    pub fn with_token(&self, token: &Value) -> Self {
        self.with(&format!("authorization: Bearer {}", token.as_str().unwrap()))
    }

    /// The browser that got `reply`.
    pub fn with_cookie(&self, reply: &Reply) -> Self {
        self.with(&format!("cookie: theme=dark; {}", reply.header("set-cookie").unwrap().split(';').next().unwrap()))
    }

    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        request(self.address, &format!("{method} {}{path}", self.path), &self.headers, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, b"")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body.to_string().as_bytes())
    }

    pub fn make(&self, table: &Value) -> Made {
        let reply = self.post("/api/tables", table);
        let json = reply.ok();
        assert_eq!(reply.status, 201);
        let spectator = Self::at(self.address).at_table(&json["id"]);
        Made { browser: spectator.with_cookie(&reply), host: spectator.with_token(&json["host"]), spectator, json }
    }

    #[track_caller]
    pub fn table(&self) -> Value {
        self.get("").ok()
    }

    /// Reads the table until it passes `test`.
    #[track_caller]
    pub fn until(&self, test: impl Fn(&Value) -> bool) -> Value {
        eventually(|| test(&self.table()));
        self.table()
    }

    pub fn act(&self, seq: u64, action: &str) -> Reply {
        self.post("/actions", &json!({"seq": seq, "action": action}))
    }

    /// Plays `action` on the table as it is now.
    #[track_caller]
    pub fn play(&self, action: &str) -> Value {
        self.act(self.table()["seq"].as_u64().unwrap(), action).ok()
    }

    pub fn command(&self, command: &Value) -> Reply {
        self.post("/commands", command)
    }

    /// Offers, accepts or declines.
    pub fn say(&self, verb: &str, kind: &str) -> Reply {
        self.command(&json!({"type": verb, "kind": kind}))
    }

    pub fn resign(&self) -> Value {
        self.command(&json!({"type": "resign"})).ok()
    }
}

/// A new table, and those who come with it.
pub struct Made {
    pub json: Value,
    pub spectator: Caller,
    /// The browser that made it.
    pub browser: Caller,
    /// A program with the host's token.
    pub host: Caller,
}

impl Made {
    /// A program with the token of `seat`.
    pub fn seat(&self, seat: &str) -> Caller {
        self.spectator.with_token(&self.json["tokens"][seat])
    }

    pub fn white_and_brown(&self) -> [Caller; 2] {
        [self.seat("white"), self.seat("brown")]
    }

    /// Another browser, which takes `seat` by its invite.
    pub fn guest(&self, seat: &str, name: &str) -> Caller {
        let reply = self.spectator.post("/join", &json!({"invite": self.json["invites"][seat], "name": name}));
        assert_eq!(reply.ok()["seat"], seat);
        self.spectator.with_cookie(&reply)
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// The problem document of a reply that must have `status`.
    #[track_caller]
    pub fn refused(&self, status: u16) -> Value {
        assert_eq!(
            (self.status, self.header("content-type")),
            (status, Some("application/problem+json")),
            "{}",
            self.text()
        );
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!(problem["status"], status);
        problem
    }

    #[track_caller]
    pub fn refused_because(&self, status: u16, words: &str) {
        assert!(self.refused(status)["detail"].as_str().unwrap().contains(words), "{}", self.text());
    }
}

/// A request for a Barragoon table, with `more` fields.
pub fn barragoon(white: &str, brown: &str, mut more: Value) -> Value {
    more["game"] = json!("barragoon");
    more["seats"] = json!({"white": white, "brown": brown});
    more
}

pub fn two_people() -> Value {
    barragoon("human", "human", json!({}))
}

pub fn has(list: &Value, item: &str) -> bool {
    list.as_array().unwrap().iter().any(|each| each == item)
}

/// Waits for `test` to pass. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(mut test: impl FnMut() -> bool) {
    let limit = Instant::now() + Duration::from_mins(1);
    while !test() {
        assert!(Instant::now() < limit, "it never happened");
        std::thread::sleep(Duration::from_millis(25));
    }
}
