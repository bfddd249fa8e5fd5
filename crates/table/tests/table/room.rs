//! A table with its log and its time.

use std::time::Duration;

use parlour_core::Seat;
use parlour_core::chance::{Seeded, seeded};
use parlour_core::words::english;
use parlour_table::{
    Asker, Attendance, Digest, Fact, Join, LogEntry, MadeTable, Moment, NewTable, Policy, Proof, Refusal, Table, Token,
};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

pub const MINUTE: Duration = Duration::from_mins(1);
pub const DAY: Duration = Duration::from_hours(24);

pub type Answer = Result<(), Refusal>;

pub struct Room {
    pub table: Table,
    pub made: MadeTable,
    pub log: Vec<String>,
    pub now: Moment,
    pub policy: Policy,
    pub rng: Seeded,
    /// The first entry of the rematch, once there is one.
    pub sequel: Option<String>,
}

pub fn browser(name: &str) -> Asker {
    Asker { proof: Proof::Browser(Digest::of(name)), seat: None }
}

pub fn bearer(token: &Token) -> Asker {
    Asker { proof: Proof::Token(token.digest()), seat: None }
}

/// A table of Barragoon for two people, with `more` fields.
pub fn two(more: Value) -> Room {
    Room::new(&with(json!({"game": "barragoon", "seats": {"white": "human", "brown": "human"}}), more))
}

/// A short game of Chinese Checkers for three people, with `more` fields.
pub fn three(more: Value) -> Room {
    let seats = json!({"red": "human", "green": "human", "purple": "human"});
    let options = json!({"players": "3", "max-rounds": "6"});
    Room::new(&with(json!({"game": "chinese-checkers", "options": options, "seats": seats}), more))
}

pub fn with(mut request: Value, more: Value) -> Value {
    let Value::Object(more) = more else { panic!("{more}") };
    request.as_object_mut().unwrap().extend(more);
    request
}

#[track_caller]
pub fn assert_refused<T>(answer: Result<T, Refusal>, words: &str) {
    let refusal = answer.err().expect("it was not refused");
    assert!(refusal.to_string().contains(words), "{refusal}");
}

impl Room {
    /// The table that the browser called `host` asks for.
    pub fn new(request: &Value) -> Self {
        Self::under(request, Policy::default(), 1)
    }

    pub fn under(request: &Value, policy: Policy, seed: u64) -> Self {
        let (asked, mut rng) = (serde_json::from_value::<NewTable>(request.clone()).unwrap(), seeded(seed));
        let (fact, made) = asked.make(Digest::of("host"), &policy, &mut seeded(!seed), &mut rng).unwrap();
        let first = LogEntry::new(Moment::default(), fact);
        let (table, log) = (Table::begin(made.id, &first).unwrap(), vec![serde_json::to_string(&first).unwrap()]);
        Self { table, made, log, now: first.at, policy, rng, sequel: None }
    }

    /// The rematch, at which the same tokens are good.
    pub fn rematch(self) -> Self {
        let log = vec![self.sequel.expect("no rematch was made")];
        Self { table: Table::from_log(self.made.id, &log).unwrap(), log, sequel: None, ..self }
    }

    /// Appends `fact`, and whatever is then due.
    pub fn append(&mut self, fact: Fact) {
        let entry = LogEntry::new(self.now, fact);
        self.table.apply(&entry).unwrap();
        self.log.push(serde_json::to_string(&entry).unwrap());
        if let Some((_, first)) = self.table.sequel(&entry.fact, &self.policy, &mut self.rng).unwrap() {
            self.sequel = Some(serde_json::to_string(&LogEntry::new(self.now, first)).unwrap());
        }
        self.wait(Duration::ZERO);
    }

    pub fn wait(&mut self, time: Duration) {
        self.now.up = self.now.up.plus(time);
        if let Some(fact) = self.table.due(self.now.up, &self.policy) {
            self.append(fact);
        }
    }

    /// Has just the seats at these places in turn order be present.
    pub fn attend(&mut self, seats: &[usize]) {
        let attendance = Attendance { seats: seats.iter().copied().map(Seat::new).collect(), spectators: 0 };
        if let Some(fact) = self.table.report(0, attendance, &self.policy) {
            self.append(fact);
        }
    }

    /// The holder of the token that the table was made with for `seat`, or of the host's.
    pub fn who(&self, seat: &str) -> Asker {
        bearer(if seat == "host" { &self.made.host } else { &self.made.tokens[seat] })
    }

    pub fn tell(&mut self, asker: &Asker, command: &Value) -> Answer {
        let (access, command) = (self.table.admit(asker)?, serde_json::from_value(command.clone()).unwrap());
        let fact = self.table.decide(access, &command, self.now.up, &self.policy, &mut self.rng)?;
        self.append(fact);
        Ok(())
    }

    /// Gives a command that has a type and nothing else.
    pub fn say(&mut self, seat: &str, command: &str) -> Answer {
        self.tell(&self.who(seat), &json!({"type": command}))
    }

    /// Offers, accepts or declines.
    pub fn deal(&mut self, seat: &str, verb: &str, kind: &str) -> Answer {
        self.tell(&self.who(seat), &json!({"type": verb, "kind": kind}))
    }

    pub fn claim(&mut self, seat: &str, outcome: &str) -> Answer {
        self.tell(&self.who(seat), &json!({"type": "claim", "outcome": outcome}))
    }

    pub fn act(&mut self, asker: &Asker, action: &str) -> Answer {
        self.tell(asker, &json!({"type": "action", "seq": self.table.seq(), "action": action}))
    }

    /// Has whoever is waited for play at random, so many times. People are those whom the table was made with.
    pub fn play(&mut self, actions: usize) {
        for _ in 0..actions {
            if !self.bot_acts() {
                let mut holders = self.made.tokens.values().map(bearer);
                let asker = holders.find(|asker| self.view(asker)["seat"] == self.table.to_act().unwrap()).unwrap();
                let view = self.view(&asker);
                let action = view["legal"].as_array().unwrap().choose(&mut self.rng).unwrap();
                self.act(&asker, action.as_str().unwrap()).unwrap();
            }
        }
    }

    /// Has the bot that is waited for play at random, and says whether there is one.
    pub fn bot_acts(&mut self) -> bool {
        let Some(turn) = self.table.bot_turn().filter(|_| self.table.waits_for_bot()) else { return false };
        let sight = self.table.bot_requests(turn, self.now.up, &mut self.rng).pop().unwrap().sight;
        let action = sight.legal().choose(&mut self.rng).unwrap().clone();
        let fact = self.table.bot_action(turn, (sight.seat(), &action), Duration::ZERO, &mut self.rng).unwrap();
        self.append(fact);
        true
    }

    /// Joins from the browser `name`, which has its cookie already unless `asker` is a stranger.
    pub fn join_as(&mut self, asker: &Asker, name: &str, join: &Join) -> Result<Token, Refusal> {
        let token = Token::random(&mut self.rng);
        let fact = self.table.join(self.table.admit(asker)?, join, (token.digest(), Digest::of(name)), &self.policy)?;
        self.append(fact);
        Ok(token)
    }

    pub fn join(&mut self, name: &str, invite: Option<&Token>) -> Result<Token, Refusal> {
        self.join_as(
            &browser(name),
            name,
            &Join { invite: invite.cloned(), name: Some(name.into()), ..Join::default() },
        )
    }

    pub fn open(&mut self, name: &str, link: &Token) -> Result<Token, Refusal> {
        self.join_as(&browser(name), name, &Join { token: Some(link.clone()), ..Join::default() })
    }

    pub fn link(&mut self, asker: &Asker) -> Result<Token, Refusal> {
        let token = Token::random(&mut self.rng);
        self.append(self.table.link(self.table.admit(asker)?, token.digest(), &self.policy)?);
        Ok(token)
    }

    pub fn invite(&mut self, asker: &Asker, target: &str, reissue: bool) -> Result<Token, Refusal> {
        let token = Token::random(&mut self.rng);
        self.append(self.table.invite(self.table.admit(asker)?, (target, reissue), token.digest(), &self.policy)?);
        Ok(token)
    }

    pub fn view(&self, asker: &Asker) -> Value {
        json!(self.table.view(self.table.admit(asker).unwrap(), english(), false, self.now.up, &self.policy))
    }

    /// What a spectator sees.
    pub fn public(&self) -> Value {
        self.view(&Asker::STRANGER)
    }

    pub fn can(&self, asker: &Asker, power: &str) -> bool {
        self.view(asker)["can"].as_array().unwrap().contains(&json!(power))
    }

    pub fn notices(&self) -> Vec<String> {
        let history = json!(self.table.history(self.table.admit(&Asker::STRANGER).unwrap(), english(), 0, 0));
        history["messages"].as_array().unwrap().iter().map(|message| message["text"].as_str().unwrap().into()).collect()
    }

    /// The record, on one line. It must replay to the table's result.
    pub fn record(&self) -> String {
        let text = self.table.record().unwrap().to_string();
        let read = parlour_core::record::Reader::new(text.as_bytes()).next().unwrap().unwrap();
        let play = parlour_catalog::Replay::of(&read).unwrap().play;
        assert_eq!(json!(play.ending().map(|ending| ending.result(play.seats()))), self.public()["result"]);
        text.replace('\n', " ")
    }
}
