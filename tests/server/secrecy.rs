//! Every byte that somebody is sent through a game of Kings' Duel is the same in a twin of that game, which differs
//! only in what they may not know.

use parlour::{Play, Seat, find};
use parlour_core::chance::split;
use parlour_core::chance::{Seeded, seeded};
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::support::{Caller, Reply, Site, Socket, Store};

const SEATS: [&str; 3] = ["red", "blue", "white"];
const OPTIONS: [(&str, &str); 2] = [("players", "3"), ("max-rounds", "4")];
/// The hands of the first game. Its twin swaps those that the observer may not see, or deals and draws other cards.
const HANDS: [&str; 3] = ["2579JKKX", "3579JQQXX", "4579J88X"];

struct Game {
    position: String,
    seed: u64,
    play: Play,
    actions: Vec<(Seat, String)>,
}

impl Game {
    fn new(hands: [&str; 3], seed: u64) -> Self {
        let game = find("kings-duel").unwrap();
        let start = Play::new(game, OPTIONS, None, &mut seeded(0)).unwrap().position();
        let field = |field: &str| {
            let (key, value) = field.split_once('=').unwrap();
            let place = SEATS.iter().position(|seat| key.starts_with(seat));
            match place {
                Some(place) if key.ends_with("-hand") => format!("{key}={}", hands[place]),
                // A knight of each seat stands in the middle, so that there are duels from the start.
                Some(place) if key == SEATS[place] => format!("{key}={value},{}", ["f5", "f6", "e6"][place]),
                _ => field.to_owned(),
            }
        };
        let position = start.split(' ').map(field).collect::<Vec<_>>().join(" ");
        Self {
            play: Play::new(game, OPTIONS, Some(&position), &mut seeded(0)).unwrap(),
            position,
            seed,
            actions: vec![],
        }
    }

    /// The game after `action`, with the cards that a seeded table turns up.
    fn after(&self, seat: Seat, action: &str) -> Option<Self> {
        let (mut play, stream) = (self.play.clone(), self.actions.len() as u64 + 1);
        play.act(Some(seat), action, &mut seeded(split(self.seed, stream))).ok()?;
        let actions = [&self.actions[..], &[(seat, action.to_owned())]].concat();
        Some(Self { position: self.position.clone(), seed: self.seed, play, actions })
    }

    /// Whether the two differ, and only in what `observer` cannot see.
    fn looks_like(&self, twin: &Self, observer: Option<Seat>) -> bool {
        let seen = |game: &Self| (game.play.view(observer), game.play.seen_steps(observer, game.actions.len() - 1));
        seen(self) == seen(twin) && self.play.position() != twin.play.position()
    }
}

/// Plays both games to their end, with duels and jokers where it can, so that the rules show `observer` no difference.
fn play_out(twins: [Game; 2], observer: Option<Seat>, rng: &mut Seeded) -> Option<[Game; 2]> {
    if twins[0].play.to_act().is_none() {
        return Some(twins);
    }
    let legal = |seat| twins[0].play.legal(seat).into_iter().map(move |action| (seat, action));
    let mut actions: Vec<_> = Seat::all(3).flat_map(legal).collect();
    actions.shuffle(rng);
    let jokers_wait = twins[0].actions.len() % 5 != 4;
    actions.sort_by_key(|(_, action)| (action.starts_with("joker") == jokers_wait, action.contains('-')));
    actions.iter().find_map(|(seat, action)| {
        let next = [twins[0].after(*seat, action)?, twins[1].after(*seat, action)?];
        next[0].looks_like(&next[1], observer).then(|| play_out(next, observer, rng))?
    })
}

/// `text` without the digits from each `key` to the `end` of its value.
fn without(text: &str, key: &str, end: &[char]) -> String {
    let blank = |part: &str| {
        let (value, rest) = part.split_at(part.find(end).unwrap_or(part.len()));
        value.replace(|letter: char| letter.is_ascii_digit(), "0") + rest
    };
    let mut parts = text.split(key);
    parts.next().map(str::to_owned).into_iter().chain(parts.map(blank)).collect::<Vec<_>>().join(key)
}

/// All that an observer is sent, with the table's id and the time of day blanked.
struct Capture {
    id: String,
    lines: Vec<String>,
}

impl Capture {
    fn add(&mut self, text: &str) {
        let text = without(&text.replace(&self.id, "ID"), "\"remaining_ms\":", &['}']);
        self.lines.push(
            ["\"at\":", "\"updated\":", "_in_ms\":"].iter().fold(text, |text, key| without(&text, key, &[',', '}'])),
        );
    }

    fn reply(&mut self, reply: &Reply) {
        reply.head.lines().filter(|line| !line.starts_with("date:")).for_each(|line| self.add(line));
        self.add(&reply.text());
    }

    /// Asks for all that can be asked for, and tries what only others may do.
    fn pry(&mut self, observer: &Caller, socket: &mut Socket, hidden: &[Seat]) {
        let (seq, to_act) = (socket.table["seq"].as_u64().unwrap(), socket.table["to_act"].clone());
        for path in
            ["?from=0&guide=true", "/record", "/overlay", "/preview?action=defend:Q", &format!("/views/{}", seq / 2)]
        {
            self.reply(&observer.get(path));
        }
        for seat in hidden.iter().map(|seat| SEATS[seat.index()]) {
            self.reply(&observer.get(&format!("?seat={seat}")));
            let mut tries = vec![format!("joker:{seat}:{}", if seat == "red" { "white" } else { "red" })];
            tries.extend(
                ["defend:Q", "defend:blind", "Qhh@f7", "f6xf5:8"]
                    .map(String::from)
                    .into_iter()
                    .filter(|_| to_act == seat),
            );
            for action in tries {
                assert_eq!(socket.ask(&json!({"type": "action", "seq": seq, "action": action}))["type"], "error");
            }
        }
        self.reply(&observer.act(seq + 1, "pass"));
    }
}

fn capture(game: &Game, observer: Option<Seat>) -> Vec<String> {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let made = site.make(&json!({
        "game": "kings-duel", "options": Value::from_iter(OPTIONS), "seats": Value::from_iter(SEATS.map(|seat| (seat, "human"))),
        "position": game.position, "seed": game.seed, "clock": {"days": 3}, "hints": true, "public": true,
    }));
    let seat = |seat: Seat| made.seat(SEATS[seat.index()]);
    let caller = observer.map_or_else(|| made.spectator.clone(), seat);
    let hidden: Vec<Seat> = Seat::all(3).filter(|&seat| Some(seat) != observer).collect();
    let mut capture = Capture { id: made.json["id"].as_str().unwrap().to_owned(), lines: Vec::new() };
    capture.reply(&site.visitor.get(&format!("/t/{}", capture.id)));
    let mut socket = caller.socket("?guide=true");
    // Its own arrival may come in the first message or in a second, and the first load is captured with each step.
    socket.until(|table| table["event"] == 2);
    // Likewise each other seat's, which would otherwise come with its first action or just before.
    for (event, &other) in (3..).zip(&hidden) {
        seat(other).table();
        socket.until(|table| table["event"] == event);
    }
    socket.received.clear();

    for (seq, (actor, action)) in (0..).zip(&game.actions) {
        capture.pry(&caller, &mut socket, &hidden);
        let reply = seat(*actor).act(seq, action);
        assert_eq!(reply.status, 200, "{}", reply.text());
        if observer == Some(*actor) {
            capture.reply(&reply);
        }
        socket.until(|table| table["seq"] == seq + 1);
    }
    socket.received.iter().for_each(|message| capture.add(message));
    capture.reply(&caller.get("?from=0"));
    capture.reply(&site.visitor.get("/api/lobby"));
    let metrics = site.visitor.get("/metrics").text();
    metrics
        .lines()
        .filter(|line| !line.contains("_bucket") && !line.contains("_sum"))
        .for_each(|line| capture.add(line));
    for query in ["", "?event=3"] {
        let resync = caller.socket(query).received.concat();
        // These two count the sockets that the resync itself opens.
        capture.add(&without(&without(&resync, "\"event\":", &[',']), "\"spectators\":", &[',']));
    }
    capture.lines
}

fn assert_same_bytes(twins: &[Game; 2], observer: Option<Seat>) {
    assert_ne!(twins[0].play.position(), twins[1].play.position());
    let [first, second] = twins.each_ref().map(|game| capture(game, observer));
    first.iter().zip(&second).for_each(|(first, second)| assert_eq!(first, second));
    assert_eq!(first.len(), second.len());
}

fn assert_whole_game_is_secret(observer: Option<Seat>, twin: Game) {
    let twins = play_out([Game::new(HANDS, 1), twin], observer, &mut seeded(5)).unwrap();
    for kind in ["joker:", "defend:", "@"] {
        assert!(
            twins[0].actions.iter().any(|(_, action)| action.contains(kind)),
            "no {kind} in {:?}",
            twins[0].actions
        );
    }
    assert_same_bytes(&twins, observer);
}

#[test]
fn a_seat_is_sent_nothing_that_depends_on_the_others_hands() {
    for (seat, twin) in
        [[HANDS[0], "4579JQ8XX", "3579JQ8X"], ["4579JK8X", HANDS[1], "2579JK8X"], ["3579JKKQ", "2579JQXXX", HANDS[2]]]
            .into_iter()
            .enumerate()
    {
        assert_whole_game_is_secret(Some(Seat::new(seat)), Game::new(twin, 1));
    }
}

#[test]
fn a_spectator_is_sent_nothing_that_depends_on_hands_or_draws() {
    assert_whole_game_is_secret(None, Game::new(["A579JKKX", "6579JTTAX", "T579J886"], 2));
}

#[test]
fn a_card_that_lies_face_down_reaches_nobody_else() {
    let twins = ["f5xf6:2", "f5xf6:K"].map(|attack| {
        let attacked = Game::new(HANDS, 1).after(Seat::new(0), attack).unwrap();
        attacked.after(Seat::new(2), "joker:white:blue").unwrap()
    });
    for observer in [None, Some(Seat::new(1)), Some(Seat::new(2))] {
        assert_same_bytes(&twins, observer);
    }
    let [first, second] = twins.each_ref().map(|game| capture(game, Some(Seat::new(0))));
    assert_ne!(first, second, "the capture sees what the attacker is sent");
}
