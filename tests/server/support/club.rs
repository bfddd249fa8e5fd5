//! Players, and their games with each other.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Caller, Reply, barragoon};

/// A program with a player's token.
#[derive(Clone)]
pub struct Member {
    pub id: String,
    pub caller: Caller,
}

impl std::ops::Deref for Member {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.caller
    }
}

impl Caller {
    #[track_caller]
    pub fn member(&self, name: &str) -> Member {
        let made = self.post("/api/players", &json!({"name": name})).ok();
        Member { id: made["id"].as_str().unwrap().to_owned(), caller: self.with_token(&made["token"]) }
    }

    /// Makes a Barragoon table with `more` fields, at which this caller is White and `other` Brown.
    #[track_caller]
    pub fn meet(&self, other: &Self, more: Value) -> [Self; 2] {
        let made = self.post("/api/tables", &barragoon("human", "open", more)).ok();
        let seats = [self, other].map(|caller| caller.at_table(&made["id"]));
        seats[1].post("/join", &json!({"invite": made["invites"]["brown"]})).ok();
        seats
    }

    /// Wins such a game, and gives its id.
    #[track_caller]
    pub fn beat(&self, other: &Self, more: Value) -> Value {
        self.meet(other, more)[1].resign()["id"].clone()
    }
}

impl Member {
    #[track_caller]
    pub fn rating(&self, game: &str) -> Value {
        self.get(&format!("/api/players/{}", self.id)).ok()["ratings"][game].clone()
    }

    #[track_caller]
    pub fn profile(&self, of: &Self) -> Value {
        self.get(&format!("/api/players/{}/profile", of.id)).ok()
    }
}

/// A browser, which keeps the cookies that it is sent.
pub struct Tablet {
    site: Caller,
    cookies: BTreeMap<String, String>,
}

impl Tablet {
    pub fn at(site: &Caller) -> Self {
        let mut tablet = Self { site: site.clone(), cookies: BTreeMap::new() };
        tablet.keep(&site.get("/api/server"));
        tablet
    }

    fn keep(&mut self, reply: &Reply) {
        let set =
            reply.head.lines().filter_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next()?.split_once('='));
        self.cookies.extend(set.map(|(name, value)| (name.to_owned(), value.to_owned())));
    }

    /// A copy of its cookies as they are now.
    pub fn now(&self) -> Caller {
        let pairs: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        self.site.with(&format!("cookie: {}", pairs.join("; ")))
    }

    pub fn post(&mut self, path: &str, body: &Value) -> Reply {
        let reply = self.now().post(path, body);
        self.keep(&reply);
        reply
    }
}

impl Caller {
    /// The name of the player that it speaks for, or null.
    pub fn name(&self) -> Value {
        self.get("/api/account").ok()["player"]["name"].clone()
    }

    /// The ids in a list of tables.
    #[track_caller]
    pub fn ids(&self, list: &str) -> Vec<Value> {
        self.get(list).ok().as_array().unwrap().iter().map(|table| table["id"].clone()).collect()
    }
}
