//! One seat's knowledge of any game, and what a coach makes of it.

use std::any::Any;
use std::sync::Arc;

use parlour_bots::{Coach, Draws, Encoding, Features, Numbers};
use parlour_core::chance::seeded;
use parlour_core::text::excerpt;
use parlour_core::{Game, Options, Seat};
use parlour_search::Limits;
use serde_json::Value;

use crate::step::{json, seen_event};
use crate::{Error, SeenEvent, Verdict};

/// All that one seat knows at one moment, and nothing else. It is cheap to clone and may go to another thread.
#[derive(Clone)]
pub struct Sight {
    seen: Arc<dyn Erased>,
    /// Whether the game began from a position of its own.
    pub(crate) is_set_up: bool,
}

trait Erased: Any + Send + Sync {
    fn whose(&self) -> (&Options, Seat);
    fn view(&self) -> Value;
    fn events(&self) -> Vec<SeenEvent>;
    fn legal(&self) -> Vec<String>;
    fn sample(&self, seed: u64) -> String;
    fn observation(&self) -> Vec<u8>;
    fn mask(&self) -> Vec<bool>;
    fn number(&self, action: &str) -> Result<usize, Error>;
    fn numbered(&self, number: i64) -> Result<String, Error>;
    fn overlay(&self) -> Value;
    fn preview(&self, action: &str) -> Result<Value, Error>;
    fn judge(&self, action: &str, limits: &Limits, seed: u64) -> Result<Verdict, Error>;
    fn review_nodes(&self) -> u64;
    fn draws(&self) -> Draws;
}

impl Sight {
    pub(crate) fn new<G: Coach + Encoding>(sight: parlour_bots::Sight<G>) -> Self {
        Self { seen: Arc::new(sight), is_set_up: false }
    }

    pub(crate) fn typed<G: Game>(&self) -> Option<&parlour_bots::Sight<G>> {
        (&*self.seen as &dyn Any).downcast_ref()
    }

    /// The game and its options.
    pub fn options(&self) -> &Options {
        self.seen.whose().0
    }

    /// Whose knowledge this is.
    pub fn seat(&self) -> Seat {
        self.seen.whose().1
    }

    /// What the seat sees now.
    pub fn view(&self) -> Value {
        self.seen.view()
    }

    /// What it has seen happen, in a game with cards.
    pub fn events(&self) -> Vec<SeenEvent> {
        self.seen.events()
    }

    /// Its legal actions.
    pub fn legal(&self) -> Vec<String> {
        self.seen.legal()
    }

    /// A position that the seat could be looking at, with what it cannot see dealt at random from `seed`.
    pub fn sample(&self, seed: u64) -> String {
        self.seen.sample(seed)
    }

    /// Its view as bytes, for agents that learn.
    pub fn observation(&self) -> Vec<u8> {
        self.seen.observation()
    }

    /// Which action numbers are legal for it.
    pub fn mask(&self) -> Vec<bool> {
        self.seen.mask()
    }

    /// The number of its legal `action`.
    pub fn number(&self, action: &str) -> Result<usize, Error> {
        self.seen.number(action)
    }

    /// Its legal action that has this `number`.
    pub fn numbered(&self, number: i64) -> Result<String, Error> {
        self.seen.numbered(number)
    }

    /// What a board can overlay to help the seat.
    #[doc(hidden)]
    pub fn overlay(&self) -> Value {
        self.seen.overlay()
    }

    /// What `action` would change, to show before it is confirmed.
    #[doc(hidden)]
    pub fn preview(&self, action: &str) -> Result<Value, Error> {
        self.seen.preview(action)
    }

    /// Grades the seat's `action` by a search within `limits`.
    #[doc(hidden)]
    pub fn judge(&self, action: &str, limits: &Limits, seed: u64) -> Result<Verdict, Error> {
        self.seen.judge(action, limits, seed)
    }

    /// The nodes that a review usually gives a position of this game.
    #[doc(hidden)]
    pub fn review_nodes(&self) -> u64 {
        self.seen.review_nodes()
    }

    /// What chance has given the seat so far.
    #[doc(hidden)]
    pub fn draws(&self) -> Draws {
        self.seen.draws()
    }
}

/// Reads `text` as a legal action in `state`.
pub(crate) fn legal_action<G: Game>(state: &G, text: &str) -> Result<G::Action, Error> {
    state.to_act().ok_or_else(|| Error::Over { action: excerpt(text) })?;
    let action = state.parse_action(text).and_then(|action| state.check(action).map(|()| action));
    action.map_err(|cause| Error::illegal(text, &cause))
}

/// Reads `text` as a legal action of the sight's own seat.
pub(crate) fn own_action<G: Game>(sight: &parlour_bots::Sight<G>, text: &str) -> Result<G::Action, Error> {
    let state = sight.imagine();
    let action = legal_action(&state, text)?;
    let name = |seat: Seat| sight.options.seats()[seat.index()];
    match state.actor(action).filter(|&actor| actor != sight.seat) {
        Some(actor) => Err(Error::OutOfTurn { action: excerpt(text), actor: name(actor), seat: name(sight.seat) }),
        None => Ok(action),
    }
}

/// The action that `number` stands for as one of `seat`, if the rules allow it in `state`.
pub(crate) fn numbered_action<G: Encoding>(state: &G, seat: Seat, number: i64) -> Result<G::Action, Error> {
    state.to_act().ok_or_else(|| Error::Over { action: number.to_string() })?;
    let action = usize::try_from(number).ok().and_then(|number| state.numbered(seat, number));
    let action = action.ok_or(Error::NoSuchNumber(number))?;
    state
        .check(action)
        .map_err(|cause| Error::illegal(&format!("{number} ({})", state.action_text(action)), &cause))?;
    Ok(action)
}

/// Spells a line of actions that starts in `state`.
pub(crate) fn spell<G: Game>(mut state: G, actions: &[G::Action]) -> Vec<String> {
    let mut chance = seeded(0);
    let text = |&action| {
        let text = state.action_text(action);
        state.play_unseen(action, &mut chance);
        text
    };
    actions.iter().map(text).collect()
}

impl<G: Coach + Encoding> Erased for parlour_bots::Sight<G> {
    fn whose(&self) -> (&Options, Seat) {
        (&self.options, self.seat)
    }

    fn view(&self) -> Value {
        json(&self.view)
    }

    fn events(&self) -> Vec<SeenEvent> {
        self.events.iter().map(|seen| seen_event::<G>(seen, None)).collect()
    }

    fn legal(&self) -> Vec<String> {
        let state = self.imagine();
        self.legal().into_iter().map(|action| state.action_text(action)).collect()
    }

    fn sample(&self, seed: u64) -> String {
        G::sample(&self.view, &mut seeded(seed)).position()
    }

    fn observation(&self) -> Vec<u8> {
        let mut bytes = vec![0; G::sizes(&self.options).observation];
        Features::fill::<G>(&self.view, self.seat, &mut bytes);
        bytes
    }

    fn mask(&self) -> Vec<bool> {
        let (state, mut mask) = (self.imagine(), vec![false; G::sizes(&self.options).actions]);
        let mut legal = Numbers::below(mask.len());
        state.legal_numbers(self.seat, &mut legal);
        legal.unpack(&mut mask);
        mask
    }

    fn number(&self, action: &str) -> Result<usize, Error> {
        Ok(self.imagine().numbering(self.seat)(own_action(self, action)?))
    }

    fn numbered(&self, number: i64) -> Result<String, Error> {
        let state = self.imagine();
        let text = state.action_text(numbered_action(&state, self.seat, number)?);
        own_action(self, &text).map(|_| text)
    }

    fn overlay(&self) -> Value {
        G::overlay(self)
    }

    fn preview(&self, action: &str) -> Result<Value, Error> {
        Ok(G::preview(self, own_action(self, action)?))
    }

    fn judge(&self, action: &str, limits: &Limits, seed: u64) -> Result<Verdict, Error> {
        Ok(Verdict::spelled(self, parlour_bots::Verdict::of(self, own_action(self, action)?, limits, seed)))
    }

    fn review_nodes(&self) -> u64 {
        G::REVIEW_NODES
    }

    fn draws(&self) -> Draws {
        G::draws(self)
    }
}
