//! A line of play that a request brings, and the position at its end.

use std::collections::BTreeMap;

use axum::Json;
use parlour_catalog::{Entry, Error, Play, SeenStep, find};
use parlour_core::chance::{Script, Unforeseeable};
use parlour_core::{Card, Chance, Language, Options, Seat, fields, message};
use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::http::blocking::run_blocking;
use crate::http::body::{LARGE_BODY, Raw};
use crate::http::language::Reads;
use crate::refusal::{Code, Refusal};

/// The most actions in a line, or in a record with all its variations.
const MOST_ACTIONS: usize = 10_000;

pub fn check_length(actions: usize) -> Result<(), Refusal> {
    Code::TooLarge.unless(actions <= MOST_ACTIONS, message!("study-too-many-actions"))
}

pub fn run_of<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect()
}

/// The options that are off their default.
pub fn changed_options(play: &Play) -> BTreeMap<String, String> {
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    game: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    /// The start, if it is not the game's own.
    position: Option<String>,
    #[serde(default)]
    actions: Vec<String>,
    /// Every random card of the start and of `actions`, in order. If left out, they are drawn now.
    cards: Option<String>,
    /// One more action, whose random cards are drawn now.
    next: Option<String>,
    /// Who looks. If left out, the seat waited for.
    seat: Option<String>,
}

impl Line {
    pub fn play(&self) -> Result<Play, Refusal> {
        check_length(self.actions.len() + self.next.iter().len())?;
        let mut play = match &self.cards {
            None => self.follow(&mut Unforeseeable)?,
            Some(run) => {
                let cards = Card::parse_run(run).map_err(Refusal::illegal)?;
                let mut script = Script::new(&cards);
                let play = self.follow(&mut script)?;
                script.finish().map_err(Refusal::illegal)?;
                play
            }
        };
        if let Some(next) = &self.next {
            play.act(None, next, &mut Unforeseeable)?;
        }
        Ok(play)
    }

    /// Once the game is over nobody is waited for, and whoever acted last looks on.
    pub fn viewer(&self, play: &Play) -> Result<Seat, Error> {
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

#[derive(Serialize)]
pub struct Reached {
    scene: Scene,
    seats: Vec<&'static str>,
    /// Those that are off their default.
    options: BTreeMap<String, String>,
    /// The position as text, with every hand.
    position: String,
    /// Every random card of the line.
    cards: String,
    last: Option<LastAction>,
}

#[derive(Serialize)]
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

/// The position at the end of a line.
pub async fn reach_scene(Reads(language): Reads, body: Raw<LARGE_BODY>) -> Result<Json<Reached>, Refusal> {
    run_blocking(move || reach(&body.json()?, language).map(Json)).await
}

fn reach(line: &Line, language: &Language) -> Result<Reached, Refusal> {
    let play = line.play()?;
    let (viewer, steps) = (line.viewer(&play)?, play.steps());
    let seen_by = |seat| play.seen_steps_in(language, Some(seat), steps.len() - 1).remove(0);
    let last = steps.last().map(|step| {
        // An interjection leaves the same seat waited for.
        let earlier_viewer = if line.seat.is_some() || step.interjection { viewer } else { step.seat };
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
        scene: Scene::new(&play, viewer, language),
        seats: play.seats().to_vec(),
        options: changed_options(&play),
        position: play.position(),
        cards: run_of(play.deal().iter().chain(steps.iter().flat_map(|step| &step.cards))),
        last,
    })
}
