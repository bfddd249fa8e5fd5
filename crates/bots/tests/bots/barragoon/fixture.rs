//! A game of Barragoon to test on. The tests of the coach use it too.

use parlour_barragoon::{Action, Barragoon};
use parlour_bots::{Engine, HasBots, Level, Question, Settings, Sight};
use parlour_core::chance::seeded;
use parlour_core::{Game, Options};
use parlour_search::Report;

/// A game with its options.
#[derive(Clone)]
pub struct Table {
    pub options: Options,
    pub game: Barragoon,
}

impl Table {
    /// From `position` or, if that is empty, from the start.
    pub fn new(options: &str, position: &str) -> Self {
        let options = Options::parse(Barragoon::INFO, options).unwrap();
        let game = match position {
            "" => Barragoon::start(&options, &mut seeded(0), &mut |_| {}),
            position => Barragoon::from_position(&options, position).unwrap(),
        };
        Self { options, game }
    }

    pub fn sight(&self) -> Sight<Barragoon> {
        Sight::of(&self.options, &self.game, [], self.game.to_act().unwrap())
    }

    pub fn ask(&self, bot: &mut dyn Engine<Barragoon>, question: &Question<Action>) -> Report<Action> {
        bot.think(&self.sight(), question, &mut |_| {})
    }

    pub fn play(&mut self, action: Action) {
        self.game.check(action).unwrap();
        self.game.play_unchecked(action, &mut seeded(0), &mut |_| {});
    }

    /// Plays the actions of `text`, and returns them.
    pub fn play_text(&mut self, text: &str) -> Vec<Action> {
        let play = |text| {
            let action = self.game.parse_action(text).unwrap();
            self.play(action);
            action
        };
        text.split_whitespace().map(play).collect()
    }
}

pub fn level(number: u8) -> Box<dyn Engine<Barragoon>> {
    Barragoon::engine(Level::new(number).unwrap(), Settings::new(1, 1))
}
