//! What holds whatever anybody sends: seeded random requests from every role, with repeats, absences and jumps of time.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlour_core::chance::{Seeded, seeded};
use parlour_core::words::english;
use parlour_table::{Asker, Join, LogLimits, Policy, State, Table, Token, Uptime};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::room::{Answer, Room, bearer, browser};

const TABLES: u64 = 180;
const STEPS: usize = 120;
const PEOPLE: [&str; 5] = ["host", "Ada", "Bo", "Cy", "Di"];

const GAMES: [(&str, &str, &str, &[&str]); 6] = [
    ("barragoon", "quiet-turns", "8", &["white", "brown"]),
    ("chinese-checkers", "max-rounds", "8", &["red", "blue"]),
    ("chinese-checkers", "max-rounds", "6", &["red", "green", "purple"]),
    ("kings-duel", "max-rounds", "12", &["red", "white"]),
    ("kings-duel", "max-rounds", "8", &["red", "blue", "white"]),
    ("kings-duel", "max-rounds", "6", &["red", "blue", "white", "black"]),
];

/// One way of asking that belongs to a person: a browser or a token.
#[derive(Clone)]
struct Device {
    person: &'static str,
    asker: Asker,
}

#[derive(Clone)]
enum Request {
    Command(Value),
    Join(Option<Token>, Option<&'static str>),
    /// Makes a link, and opens it on another device of the same person.
    Link,
    Invite(&'static str, bool),
}

struct Crowd {
    room: Room,
    rng: Seeded,
    seats: &'static [&'static str],
    is_public: bool,
    devices: Vec<Device>,
    /// Every invite ever made, which anybody may come by.
    invites: Vec<Token>,
    /// The people who have been shown each seat's hand.
    shown: BTreeMap<String, BTreeSet<&'static str>>,
    /// The seats that have had an action.
    begun: BTreeSet<String>,
}

impl Crowd {
    fn gather(seed: u64) -> Self {
        let mut rng = seeded(seed);
        let (game, limit, rounds, seats) = GAMES[seed as usize % GAMES.len()];
        let mut options = json!({limit: rounds});
        if game != "barragoon" {
            options["players"] = json!(seats.len().to_string());
        }
        let mine = *seats.choose(&mut rng).unwrap();
        let mut player =
            |seat| if seat == mine { "human" } else { ["open", "open", "open", "random"][rng.random_range(0..4)] };
        let players: BTreeMap<_, _> = seats.iter().map(|&seat| (seat, player(seat))).collect();
        let clocks = [Value::Null, Value::Null, json!({"base": 400, "increment": 2}), json!({"days": 2})];
        let (clock, is_public) = (clocks.choose(&mut rng).unwrap(), rng.random());
        let request = json!({"game": game, "options": options, "seats": players, "clock": clock, "public": is_public});
        let mut policy = Policy::default();
        if rng.random_ratio(1, 6) {
            policy.log = LogLimits { actions: 25, presence: 6, other: 5 };
        }
        let room = Room::under(&request, policy, seed);
        let mut devices: Vec<_> = PEOPLE.iter().map(|&person| Device { person, asker: browser(person) }).collect();
        devices.extend([room.who("host"), room.who(mine)].map(|asker| Device { person: "host", asker }));
        devices.push(Device { person: "a stranger", asker: Asker::STRANGER });
        let invites = room.made.invites.values().cloned().collect();
        Self { room, rng, seats, is_public, devices, invites, shown: BTreeMap::new(), begun: BTreeSet::new() }
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from.choose(&mut self.rng).unwrap().clone()
    }

    /// A device that holds `seat`, looking from it.
    fn holder(&self, seat: &str) -> Option<Device> {
        let from_seat =
            |device: &Device| Device { asker: Asker { seat: Some(seat.into()), ..device.asker }, ..*device };
        self.devices.iter().map(from_seat).find(|device| self.room.table.admit(&device.asker).is_ok())
    }

    fn anybody(&mut self) -> Device {
        let (seat, mut device) = (self.pick(self.seats), self.pick(&self.devices.clone()));
        if self.rng.random_ratio(1, 4) {
            device.asker.seat = Some(seat.into());
        }
        self.holder(seat).filter(|_| self.rng.random()).unwrap_or(device)
    }

    fn legal_action(&mut self, device: &Device) -> Option<Request> {
        let legal = self.room.view(&device.asker)["legal"].take();
        let action = legal.as_array()?.choose(&mut self.rng)?;
        Some(Request::Command(json!({"type": "action", "seq": self.room.table.seq(), "action": action})))
    }

    fn any_request(&mut self) -> Request {
        let (seat, kind) = (self.pick(self.seats), self.pick(&["draw", "takeback", "rematch"]));
        let seq = self.room.table.seq();
        let joins = if self.room.table.state() == State::Waiting { 30 } else { 3 };
        Request::Command(match self.rng.random_range(0..40 + joins) {
            0..=6 => json!({"type": "offer", "kind": kind, "seq": seq}),
            7..=12 => json!({"type": "accept", "kind": kind}),
            13..=15 => json!({"type": "decline", "kind": kind}),
            16..=21 => json!({"type": "claim", "outcome": self.pick(&["win", "bot"])}),
            22..=25 => json!({"type": self.pick(&["leave", "return", "revoke"])}),
            26 => json!({"type": self.pick(&["resign", "cancel"])}),
            27 => json!({"type": "chat", "text": "hello"}),
            28 => json!({"type": "rename", "name": "Zed"}),
            29 => json!({"type": "seat-bot", "target": seat, "bot": "random"}),
            30..=32 => {
                let action = self.pick(&["pass", "d2-d5", "f3-f4", "defend:K", "joker:red:white", "joker:white:red"]);
                json!({"type": "action", "seq": seq.saturating_sub(self.pick(&[0, 1])), "action": action})
            }
            33..=35 => return Request::Link,
            36..=39 => return Request::Invite(seat, self.rng.random()),
            _ => {
                return Request::Join(
                    self.invites.choose(&mut self.rng).cloned().filter(|_| self.rng.random()),
                    self.pick(&[None, Some(seat)]),
                );
            }
        })
    }

    fn send(&mut self, Device { person, asker }: &Device, request: &Request) -> Answer {
        match request {
            Request::Command(command) => self.room.tell(asker, command)?,
            Request::Invite(seat, reissue) => self.invites.push(self.room.invite(asker, seat, *reissue)?),
            Request::Join(invite, target) => {
                let join = Join { invite: invite.clone(), target: target.map(Into::into), ..Join::default() };
                let token = self.room.join_as(&browser(person), person, &join)?;
                self.devices.push(Device { person, asker: bearer(&token) });
            }
            Request::Link => {
                let (link, phone) = (self.room.link(asker)?, format!("phone {}", self.devices.len()));
                if self.room.open(&phone, &link).is_ok() {
                    self.devices.push(Device { person, asker: browser(&phone) });
                }
            }
        }
        Ok(())
    }

    fn step(&mut self) {
        // Or most timed tables would be called off before they had begun.
        let may_dawdle = self.begun.len() == self.seats.len() || self.rng.random_ratio(1, 6);
        match self.rng.random_range(0..20) {
            0..=1 if may_dawdle => {
                let seconds = self.pick(&[1, 20, 20, 100, 330, 330, 100_000]);
                self.room.wait(Duration::from_secs(seconds));
            }
            // Uptime steps back a little when a gap in service is found, and the date may be set to anything.
            2 => {
                (self.room.now.up, self.room.now.wall) =
                    (Uptime((self.room.now.up.0 - 2000).max(0)), self.rng.random());
            }
            3..=4 => {
                let present: Vec<_> = (0..self.seats.len()).filter(|_| self.rng.random_ratio(1, 3)).collect();
                self.room.attend(&present);
            }
            5 if may_dawdle => {
                self.room.attend(&[]);
                self.room.wait(self.room.policy.absence);
                let (device, outcome) = (self.anybody(), self.pick(&["win", "bot"]));
                self.try_twice(&device, &Request::Command(json!({"type": "claim", "outcome": outcome})));
            }
            5..=11 => _ = self.play_on(),
            _ => {
                let (device, request) = (self.anybody(), self.any_request());
                self.try_twice(&device, &request);
            }
        }
    }

    /// Has the seat that is waited for act, and says whether anybody could.
    fn play_on(&mut self) -> bool {
        let person_acts = |crowd: &mut Self| {
            let device = crowd.holder(crowd.room.table.to_act()?)?;
            let action = crowd.legal_action(&device)?;
            assert!(crowd.try_twice(&device, &action), "a legal action is refused");
            Some(())
        };
        self.room.bot_acts() || person_acts(self).is_some()
    }

    /// Sends a request, and now and then again as if its reply were lost. Returns whether it was done.
    fn try_twice(&mut self, device: &Device, request: &Request) -> bool {
        let before = (self.room.log.len(), self.room.public());
        if self.send(device, request).is_err() {
            assert_eq!((self.room.log.len(), self.room.public()), before, "a refused request changes nothing");
            return false;
        }
        // Chat alone cannot be told from saying the same again, but by a key.
        if self.rng.random_ratio(1, 3) && !matches!(request, Request::Command(command) if command["type"] == "chat") {
            let effect = |room: &Room| (crate::room::with(room.public(), json!({"event": 0})), room.notices());
            let once = effect(&self.room);
            _ = self.send(device, request);
            assert_eq!(
                effect(&self.room),
                once,
                "a repeat has the effect of doing it once: {:?}",
                self.room.log.last()
            );
        }
        true
    }

    fn check_nobody_loses_unseen(&mut self, table: &Value) {
        let stranger = self.room.table.admit(&Asker::STRANGER).unwrap();
        let length = table["length"].as_u64().unwrap() as usize;
        let history = json!(self.room.table.history(stranger, english(), length.saturating_sub(2), u64::MAX));
        self.begun
            .extend(history["steps"].as_array().unwrap().iter().map(|step| step["seat"].as_str().unwrap().into()));
        for seat in table["seats"].as_array().unwrap() {
            let name = seat["seat"].as_str().unwrap();
            if self.begun.contains(name) {
                continue;
            }
            let (ending, clock) = (&table["ending"], &table["clock"]);
            assert!(
                !(["time", "absence"].iter().any(|&cause| ending["cause"] == cause) && ending["by"][0] == name),
                "{table}"
            );
            assert!(seat["takeover"] != "time" && clock["running"] != name, "{table}");
            assert!(
                clock.is_null() || [400_000, 172_800_000].iter().any(|&all| clock["remaining_ms"][name] == all),
                "{table}"
            );
        }
    }

    fn check_no_card_is_shown(&mut self, public: &Value) {
        let (Device { person, asker }, table) = (self.anybody(), &self.room.table);
        let Ok(access) = table.admit(&asker) else { return };
        let view = self.room.view(&asker);
        assert_eq!(table.record().is_ok(), table.state() == State::Over, "the record shows every hand");
        let owner = view["view"]["hand"].is_string().then(|| view["seat"].as_str().unwrap());
        let history = json!(table.history(access, english(), 0, 0));
        let steps = history["steps"].as_array().unwrap();
        let events = steps.iter().flat_map(|step| step["events"].as_array().unwrap());
        for event in events.chain(history["opening"].as_array().unwrap()).filter(|event| event["type"] != "blind") {
            let is_witness = ["seat", "victim", "by"].iter().any(|&role| owner.is_some_and(|seat| event[role] == seat));
            assert!(is_witness || (event["card"].is_null() && event["cards"].is_null()), "{person} sees {event}");
        }
        let Some(seat) = owner.filter(|_| table.state() != State::Over) else { return };
        let people = self.shown.entry(seat.into()).or_default();
        people.insert(person);
        let is_told = public["seats"]
            .as_array()
            .unwrap()
            .iter()
            .any(|each| each["seat"] == seat && each["hand_may_be_known"] == true);
        assert!(people.len() == 1 || (is_told && !self.is_public), "{people:?} have all seen the hand of {seat}");
        let hands = self.shown.values().filter(|people| people.contains(person)).count();
        assert!(hands == 1 || !self.is_public, "{person} has seen {hands} hands at a public table");
    }

    fn check_the_log_gives_the_table(&self) {
        let (now, policy) = (self.room.now.up, &self.room.policy);
        let everything = |table: &Table| {
            let seen = self.devices.iter().map(|device| {
                let access = table.admit(&device.asker).ok()?;
                Some(json!((table.view(access, english(), false, now, policy), table.history(access, english(), 0, 0))))
            });
            let record = table.record().ok().map(|record| record.to_string());
            json!((seen.collect::<Vec<_>>(), record, table.deadline(policy), table.outline()))
        };
        assert_eq!(
            everything(&Table::from_log(self.room.made.id, &self.room.log).unwrap()),
            everything(&self.room.table)
        );
    }

    fn check(&mut self) {
        let table = self.room.public();
        self.check_nobody_loses_unseen(&table);
        if table["game"] == "kings-duel" {
            self.check_no_card_is_shown(&table);
        }
    }

    /// Plays on with nothing but what the people have in hand. Only a private table can have a seat that nobody holds.
    fn finish(&mut self) {
        for _ in 0..1000 {
            if self.room.table.state() == State::Over {
                return;
            }
            if !self.play_on() {
                assert!(!self.is_public || self.room.table.state() == State::Waiting);
                self.room.say("host", "cancel").unwrap();
            }
        }
        panic!("the table does not end");
    }
}

#[test]
fn the_laws_hold_at_tables_of_every_game_whoever_sends_what() {
    let (mut causes, mut facts) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..TABLES {
        println!("table {seed}");
        let mut crowd = Crowd::gather(seed);
        let mut steps = 0;
        while steps < STEPS {
            crowd.step();
            crowd.check();
            // Less can happen once the game is over.
            steps += if crowd.room.table.state() == State::Over { 4 } else { 1 };
        }
        crowd.check_the_log_gives_the_table();
        crowd.finish();
        crowd.room.record();
        let ending = crowd.room.public()["ending"].take();
        let places = ending["places"].as_object().unwrap();
        assert!(places.len() == crowd.seats.len() && places.values().any(|place| place == 1), "{ending}");
        causes.insert(ending["cause"].as_str().unwrap().to_owned());
        facts.extend(
            crowd
                .room
                .log
                .iter()
                .map(|entry| entry.split("\"fact\":{\"").nth(1).unwrap().split('"').next().unwrap().to_owned()),
        );
    }
    // The requests must have reached every kind of ending and of fact, or the laws were tried on too little.
    assert_eq!((causes.len(), facts.len()), (9, 19), "{causes:?} {facts:?}");
}
