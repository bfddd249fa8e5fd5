//! What a game's coach adds, with its types erased. A game without one has no overlays, reviews or puzzles.

use std::marker::PhantomData;

use parlour_coach::{Coach, Draws, Refutation, Solution, Theme};
use parlour_core::Message;
use parlour_search::Limits;
use serde_json::Value;

use crate::sight::own_action;
use crate::step::json;
use crate::{Entry, Error, Play, Sight, Verdict};

/// Each method is described where [`Entry`], [`Sight`] or [`Play`] offers it.
pub(crate) trait AnyCoach: Sync {
    fn themes(&self) -> Vec<&'static str>;
    fn task(&self, theme: &str, moves: u32) -> Option<Message>;
    fn review_nodes(&self) -> u64;
    fn overlay(&self, sight: &Sight) -> Value;
    fn preview(&self, sight: &Sight, action: &str) -> Result<Value, Error>;
    fn judge(&self, sight: &Sight, action: &str, limits: &Limits, seed: u64) -> Result<Verdict, Error>;
    fn draws(&self, sight: &Sight) -> Draws;
    fn solve(&self, play: &Play, theme: &str, nodes: u64) -> Option<Solution>;
    fn refute(&self, play: &Play, theme: &str, moves: u32, action: &str, nodes: u64) -> Option<Refutation>;
}

struct CoachOf<G>(PhantomData<fn() -> G>);

fn theme_named<G: Coach>(name: &str) -> Option<&'static Theme<G>> {
    G::THEMES.iter().find(|theme| theme.name == name)
}

impl<G: Coach> AnyCoach for CoachOf<G> {
    fn themes(&self) -> Vec<&'static str> {
        G::THEMES.iter().map(|theme| theme.name).collect()
    }

    fn task(&self, theme: &str, moves: u32) -> Option<Message> {
        Some(theme_named::<G>(theme)?.task(moves))
    }

    fn review_nodes(&self) -> u64 {
        G::REVIEW_NODES
    }

    fn overlay(&self, sight: &Sight) -> Value {
        json(&G::overlay(sight.own()))
    }

    fn preview(&self, sight: &Sight, action: &str) -> Result<Value, Error> {
        let sight = sight.own::<G>();
        Ok(json(&G::preview(sight, own_action(sight, action)?)))
    }

    fn judge(&self, sight: &Sight, action: &str, limits: &Limits, seed: u64) -> Result<Verdict, Error> {
        let sight = sight.own::<G>();
        Ok(Verdict::spelled(sight, parlour_coach::Verdict::of(sight, own_action(sight, action)?, limits, seed)))
    }

    fn draws(&self, sight: &Sight) -> Draws {
        G::draws(sight.own())
    }

    fn solve(&self, play: &Play, theme: &str, nodes: u64) -> Option<Solution> {
        theme_named::<G>(theme)?.solve(play.state()?, nodes)
    }

    fn refute(&self, play: &Play, theme: &str, moves: u32, action: &str, nodes: u64) -> Option<Refutation> {
        let log = play.log::<G>()?;
        let (_, wrong) = log.read(None, action).ok()?;
        theme_named::<G>(theme)?.refute(log.first_state(), moves, &log.played(), wrong, nodes)
    }
}

#[doc(hidden)]
impl Entry {
    /// This entry of the game `G`, with its coach.
    #[must_use]
    pub const fn with_coach<G: Coach>(self) -> Self {
        Self { coach: Some(&CoachOf::<G>(PhantomData)), ..self }
    }

    fn coach(&self) -> Result<&dyn AnyCoach, Error> {
        self.coach.ok_or(Error::NoCoach(self.info.name))
    }

    /// The names of its kinds of puzzle.
    pub fn themes(&self) -> Vec<&'static str> {
        self.coach.map(AnyCoach::themes).unwrap_or_default()
    }

    /// What a puzzle of `theme` in so many `moves` asks for, if the game has that theme.
    pub fn task(&self, theme: &str, moves: u32) -> Option<Message> {
        self.coach?.task(theme, moves)
    }

    /// The nodes that a review usually gives one of its positions.
    pub fn review_nodes(&self) -> Result<u64, Error> {
        Ok(self.coach()?.review_nodes())
    }
}

#[doc(hidden)]
impl Sight {
    /// What a board can overlay to help the seat; null in a game without a coach.
    pub fn overlay(&self) -> Value {
        self.game.coach.map(|coach| coach.overlay(self)).unwrap_or_default()
    }

    /// What `action` would change, to show before it is confirmed.
    pub fn preview(&self, action: &str) -> Result<Value, Error> {
        self.game.coach()?.preview(self, action)
    }

    /// Grades the seat's `action` by a search within `limits`.
    pub fn judge(&self, action: &str, limits: &Limits, seed: u64) -> Result<Verdict, Error> {
        self.game.coach()?.judge(self, action, limits, seed)
    }

    /// What chance has given the seat so far.
    pub fn draws(&self) -> Draws {
        self.game.coach.map(|coach| coach.draws(self)).unwrap_or_default()
    }
}

#[doc(hidden)]
impl Play {
    /// The puzzle of `theme` that this position is, if it is one and `nodes` actions suffice to prove it.
    pub fn solve(&self, theme: &str, nodes: u64) -> Option<Solution> {
        self.game().coach?.solve(self, theme, nodes)
    }

    /// How `action` fails, if this game began as a puzzle of `theme` in `moves`, and `nodes` suffice. *Secret.*
    pub fn refute(&self, theme: &str, moves: u32, action: &str, nodes: u64) -> Option<Refutation> {
        self.game().coach?.refute(self, theme, moves, action, nodes)
    }
}
