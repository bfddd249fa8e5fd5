//! A game of Kings' Duel to test on. The tests of the coach use it too.

use parlour_bots::{Engine, HasBots, Level, Question, Settings, Sight};
use parlour_core::chance::{Script, seeded, split};
use parlour_core::{Card, Chance, Game, Options, Seat};
use parlour_kings_duel::{Action, Event, KingsDuel};
use parlour_search::{Limits, Report};

pub type Bot = Box<dyn Engine<KingsDuel>>;

pub const RED: Seat = Seat::new(0);

pub fn level(number: u8) -> Bot {
    KingsDuel::engine(Level::new(number).unwrap(), Settings::default())
}

pub fn baseline(name: &str) -> Bot {
    (KingsDuel::BASELINES.iter().find(|baseline| baseline.name == name).unwrap().make)()
}

/// A game and all that has happened in it.
#[derive(Clone)]
pub struct Log {
    pub options: Options,
    pub game: KingsDuel,
    pub events: Vec<Event>,
}

impl Log {
    pub fn dealt(options: &str, chance: &mut impl Chance) -> Self {
        let (options, mut events) = (Options::parse(KingsDuel::INFO, options).unwrap(), Vec::new());
        Self { game: KingsDuel::start(&options, chance, &mut |event| events.push(event)), options, events }
    }

    /// A position in which all that `fields` leaves out is empty, or else red's turn to duel in round 5.
    pub fn at(options: &str, fields: &str) -> Self {
        let options = Options::parse(KingsDuel::INFO, options).unwrap();
        let mut text = fields.to_owned();
        let empty = options
            .seats()
            .iter()
            .flat_map(|seat| ["horseman", "hand", "pile"].map(|key| (format!("{seat}-{key}"), "")));
        let rest = [("discards", ""), ("turn", "red"), ("round", "5"), ("phase", "duel")];
        for (key, value) in empty.chain(rest.map(|(key, value)| (key.to_owned(), value))) {
            if !fields.contains(&format!("{key}=")) {
                text = format!("{text} {key}={value}");
            }
        }
        Self { game: KingsDuel::from_position(&options, &text).unwrap(), options, events: Vec::new() }
    }

    pub fn action(&self, text: &str) -> Action {
        self.game.parse_action(text).unwrap()
    }

    pub fn play(&mut self, action: Action, chance: &mut impl Chance) {
        assert_eq!(self.game.check(action), Ok(()), "{action} in {}", self.game.position());
        self.game.play_unchecked(action, chance, &mut |event| self.events.push(event));
    }

    /// Plays `actions`, for which chance picks exactly `cards`.
    pub fn then(mut self, actions: &str, cards: &str) -> Self {
        let cards = Card::parse_run(cards).unwrap();
        let mut script = Script::new(&cards);
        actions.split(' ').for_each(|text| self.play(self.action(text), &mut script));
        assert_eq!(script.finish(), Ok(()));
        self
    }

    pub fn sight(&self, seat: Seat) -> Sight<KingsDuel> {
        Sight::of(&self.options, &self.game, &self.events, seat)
    }

    pub fn ask(&self, bot: &mut Bot, seat: Seat, nodes: u64, seed: u64) -> Report<Action> {
        bot.think(&self.sight(seat), &Question::new(Limits::nodes(nodes), seed), &mut |_| {})
    }

    /// What `bot` plays for `seat`, or nothing.
    pub fn choice(&self, bot: &mut Bot, seat: Seat, seed: u64) -> String {
        self.ask(bot, seat, 2000, seed).action().map(Action::to_string).unwrap_or_default()
    }
}

/// The share of `games` that `hero` wins against copies of `others`, from each seat in turn.
pub fn score(options: &str, hero: &mut Bot, others: &mut Bot, games: u64, nodes: u64) -> f32 {
    let mut points = 0.0;
    for number in 0..games {
        let mut chance = seeded(number);
        let mut log = Log::dealt(options, &mut chance);
        let own = Seat::new(number as usize % log.options.seats().len());
        while let Some(seat) = log.game.to_act() {
            let bot = if seat == own { &mut *hero } else { &mut *others };
            let report = log.ask(bot, seat, nodes, split(number, log.events.len() as u64));
            log.play(*report.action().unwrap(), &mut chance);
        }
        points += log.game.outcome().unwrap().share(own);
    }
    points / games as f32
}

/// Checks that what red is `told` is the same all through two games that differ only in secrets.
pub fn assert_blind_to_secrets(told: impl Fn(&Log) -> String) {
    let fields = "red=f1,f2,f5,e5 red-hand=49KKX blue=a6,b6 white=f6,f11 turn=blue";
    let mut games = ["blue-hand=2XX white-hand=8Q", "blue-hand=JXX white-hand=A3"]
        .map(|hands| Log::at("players=3", &format!("{fields} {hands}")));
    // White's draw, the theft between blue and white and the face-down card all differ.
    for steps in [
        [("joker:blue:red", "K"), ("joker:blue:red", "K")],
        [("joker:blue:white", "8"), ("joker:blue:white", "A")],
        [("b6-c6", "75"), ("b6-c6", "T6")],
        [("f6xf5:Q", ""), ("f6xf5:3", "")],
    ] {
        games = [0, 1].map(|twin| games[twin].clone().then(steps[twin].0, steps[twin].1));
        assert_eq!(told(&games[0]), told(&games[1]), "after {steps:?}");
    }
}
