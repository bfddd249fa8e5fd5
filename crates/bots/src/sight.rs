//! All that a bot is ever told.

use parlour_core::{Game, Options, Seat};

/// A game as one seat knows it.
#[derive(Clone, Debug)]
pub struct Sight<G: Game> {
    /// The game's options.
    pub options: Options,
    /// Whose knowledge this is.
    pub seat: Seat,
    /// What it sees now.
    pub view: G::View,
    /// What it has seen happen, oldest first. Empty in a game without cards, where the view says everything.
    pub events: Vec<G::Seen>,
}

impl<G: Game> Sight<G> {
    /// What `seat` knows of `state`, which `events` led to.
    pub fn of<'a>(options: &Options, state: &G, events: impl IntoIterator<Item = &'a G::Event>, seat: Seat) -> Self {
        let seen = events.into_iter().take_while(|_| G::INFO.cards).map(|event| G::witness(event, Some(seat)));
        Self { options: options.clone(), seat, view: state.view(Some(seat)), events: seen.collect() }
    }

    /// One state that the seat could be looking at. What is public in it, and the seat's own cards, are true.
    pub fn imagine(&self) -> G {
        G::sample(&self.view, &mut parlour_core::chance::seeded(0))
    }

    /// The seat's legal actions.
    pub fn legal(&self) -> Vec<G::Action> {
        let mut actions = Vec::new();
        self.imagine().legal(self.seat, &mut |action| actions.push(action));
        actions
    }
}
