//! A game of Chinese Checkers to test on. The tests of the coach use it too.

use parlour_bots::{Engine, HasBots, Level, Question, Random, Settings, Sight};
use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::{Game, Options};
use parlour_search::{Limits, Report};

pub type Bot = Box<dyn Engine<ChineseCheckers>>;

/// A level by its number, a baseline by its name, or else the random bot.
pub fn bot(name: &str) -> Bot {
    match (name.parse().ok().and_then(Level::new), ChineseCheckers::BASELINES.iter().find(|bot| bot.name == name)) {
        (Some(level), _) => ChineseCheckers::engine(level, Settings::new(1, 1)),
        (_, Some(baseline)) => (baseline.make)(),
        _ => Box::new(Random),
    }
}

#[derive(Clone)]
pub struct Table {
    pub options: Options,
    pub game: ChineseCheckers,
}

impl Table {
    /// The game under `options`, from `position` or, if that is empty, from the start.
    pub fn new(options: &str, position: &str) -> Self {
        let options = Options::parse(ChineseCheckers::INFO, options).unwrap();
        let game = match position {
            "" => ChineseCheckers::new(&options),
            _ => ChineseCheckers::from_position(&options, position).unwrap(),
        };
        Self { options, game }
    }

    pub fn sight(&self) -> Sight<ChineseCheckers> {
        Sight::of(&self.options, &self.game, [], self.game.to_act().unwrap())
    }

    pub fn ask(&self, bot: &mut Bot, nodes: u64, seed: u64) -> Report<Action> {
        bot.think(&self.sight(), &Question::new(Limits::nodes(nodes), seed), &mut |_| {})
    }

    pub fn play(&mut self, action: Action) {
        assert_eq!(self.game.check(action), Ok(()), "{action} in {}", self.game.position());
        self.game.apply(action);
    }

    /// Lets the bots with these names, one a seat, play for as long as `goes_on` says and the game lasts.
    pub fn play_while(&mut self, names: &[&str], seed: u64, goes_on: impl Fn(&ChineseCheckers) -> bool) {
        let mut bots: Vec<Bot> = names.iter().map(|name| bot(name)).collect();
        while let Some(seat) = self.game.to_act().filter(|_| goes_on(&self.game)) {
            let report = self.ask(&mut bots[seat.index()], 3000, seed << 16 | u64::from(self.game.round()));
            self.play(*report.action().unwrap());
        }
    }
}
