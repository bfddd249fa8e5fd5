//! A line of play that a request brings, and the position at its end.

use std::collections::BTreeMap;

use parlour_catalog::{Entry, Error, Play, Reading, SeenStep, find};
use parlour_core::chance::Script;
use parlour_core::{Card, Chance, Language, Options, Seat, fields, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::scene::SeatScene;
use crate::{Ground, Refusal};

/// The most actions in a line, or in a record with all its variations.
const MOST_ACTIONS: usize = 10_000;

/// Refuses a line or a tree of too many `actions`.
pub fn check_length(actions: usize) -> Result<(), Refusal> {
    Ground::TooLarge.unless(actions <= MOST_ACTIONS, message!("study-too-many-actions"))
}

pub(super) fn run_of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect()
}

/// The options that are off their default.
pub(super) fn changed_options(play: &Play) -> BTreeMap<String, String> {
    let changed = play.options().iter().filter(|(option, value)| option.default != *value);
    changed.map(|(option, value)| (option.key.to_owned(), value.to_owned())).collect()
}

/// The number of players whose seats are just those that `position` lists, in a game that has that option.
fn players_in(game: &Entry, position: &str) -> Option<usize> {
    let keys: Vec<String> = fields::pairs(position).ok()?.into_iter().map(|(key, _)| key).collect();
    let is_listed = |count: &usize| {
        let options = Options::new(game.info, [("players", count.to_string())]);
        options.is_ok_and(|options| options.seats().iter().all(|seat| keys.iter().any(|key| key == seat)))
    };
    (1..=Seat::MAX).rfind(is_listed)
}

/// A start, and the actions played from it.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Line {
    game: String,
    #[serde(default)]
    #[ts(as = "Option<_>", optional)]
    options: BTreeMap<String, String>,
    /// The start, if it is not the game's own.
    position: Option<String>,
    #[serde(default)]
    #[ts(as = "Option<_>", optional)]
    actions: Vec<String>,
    /// Every random card of the start and of `actions`, in order. If left out, they are drawn now.
    cards: Option<String>,
    /// One more action, whose random cards are drawn now.
    next: Option<String>,
    /// Who looks. If left out, the seat waited for.
    seat: Option<String>,
}

impl Line {
    /// The game at its end. Cards that it does not list come from `chance`.
    pub fn play(&self, chance: &mut dyn Chance) -> Result<Play, Refusal> {
        check_length(self.actions.len() + self.next.iter().len())?;
        let mut play = match &self.cards {
            None => self.follow(chance)?,
            Some(run) => {
                let cards = Card::parse_run(run)?;
                let mut script = Script::new(&cards);
                let play = self.follow(&mut script)?;
                script.finish()?;
                play
            }
        };
        if let Some(next) = &self.next {
            play.act(None, next, chance)?;
        }
        Ok(play)
    }

    /// What the game's book says at its end, if there is a book.
    pub fn consult_book(&self, chance: &mut dyn Chance) -> Result<Option<Reading>, Refusal> {
        let play = self.play(chance)?;
        Ok(play.game().book().map(|book| book.consult(&play)))
    }

    /// Once the game is over nobody is waited for, and whoever acted last looks on.
    pub(super) fn viewer(&self, play: &Play) -> Result<Seat, Error> {
        let natural = || play.to_act().or(play.steps().last().map(|step| step.seat)).unwrap_or(Seat::new(0));
        self.seat.as_deref().map_or_else(|| Ok(natural()), |name| play.seat(name))
    }

    fn follow(&self, chance: &mut dyn Chance) -> Result<Play, Error> {
        let (game, mut options) = (find(&self.game)?, self.options.clone());
        if let Some(players) = self.position.as_deref().and_then(|position| players_in(game, position)) {
            options.insert("players".to_owned(), players.to_string());
        }
        let mut play = Play::new(game, options, self.position.as_deref(), chance)?;
        for action in &self.actions {
            play.act(None, action, chance)?;
        }
        Ok(play)
    }
}

/// The position at the end of a [`Line`].
#[derive(Serialize, TS)]
pub struct Reached {
    scene: SeatScene,
    seats: Vec<&'static str>,
    /// Those that are off their default.
    options: BTreeMap<String, String>,
    /// The position as text, with every hand.
    position: String,
    /// Every random card of the line.
    cards: String,
    last: Option<LastAction>,
}

#[derive(Serialize, TS)]
struct LastAction {
    seat: &'static str,
    /// In its proper spelling, with any card that lies face down.
    action: String,
    round: u32,
    /// Its own random cards.
    cards: String,
    /// As the viewer of the position before it saw it, to animate.
    step: SeenStep,
    /// As this scene's viewer saw it.
    marked: SeenStep,
}

impl Line {
    /// The position at its end, told in `language`. Cards that it does not list come from `chance`.
    pub fn reach(&self, language: &Language, chance: &mut dyn Chance) -> Result<Reached, Refusal> {
        let play = self.play(chance)?;
        let (viewer, steps) = (self.viewer(&play)?, play.steps());
        let seen_by = |seat| play.seen_steps_in(language, Some(seat), steps.len() - 1).remove(0);
        let last = steps.last().map(|step| {
            // An interjection leaves the same seat waited for.
            let earlier_viewer = if self.seat.is_some() || step.interjection { viewer } else { step.seat };
            LastAction {
                seat: play.seat_name(step.seat),
                action: step.action.clone(),
                round: step.round,
                cards: run_of(&step.cards),
                step: seen_by(earlier_viewer),
                marked: seen_by(viewer),
            }
        });
        Ok(Reached {
            scene: SeatScene::new(&play, viewer, language),
            seats: play.seats().to_vec(),
            options: changed_options(&play),
            position: play.position(),
            cards: run_of(play.deal().iter().chain(steps.iter().flat_map(|step| &step.cards))),
            last,
        })
    }
}
