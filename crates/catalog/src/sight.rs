//! One seat's knowledge of any game.

use std::any::Any;
use std::sync::Arc;

use parlour_core::chance::seeded;
use parlour_core::text::excerpt;
use parlour_core::{Game, Options, Seat};
use serde_json::Value;

use crate::step::{json, seen_event};
use crate::{Entry, Error, SeenEvent};

/// All that one seat knows at one moment, and nothing else. It is cheap to clone and may go to another thread.
#[derive(Clone)]
pub struct Sight {
    pub(crate) game: &'static Entry,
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
}

impl Sight {
    pub(crate) fn new<G: Game>(game: &'static Entry, sight: parlour_bots::Sight<G>) -> Self {
        Self { game, seen: Arc::new(sight), is_set_up: false }
    }

    pub(crate) fn typed<G: Game>(&self) -> Option<&parlour_bots::Sight<G>> {
        (&*self.seen as &dyn Any).downcast_ref()
    }

    /// Its typed self, for its own game's coach or encoding.
    pub(crate) fn own<G: Game>(&self) -> &parlour_bots::Sight<G> {
        self.typed().expect("an entry's coach and encoding are those of its own game")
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

impl<G: Game> Erased for parlour_bots::Sight<G> {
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
}
