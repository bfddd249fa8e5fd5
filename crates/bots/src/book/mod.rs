//! Opening books: positions near the start of a two-seat game without cards, each with its best few actions.
//!
//! A book is a graph, in which a position is one entry however it is reached and whichever way round it is mirrored.
//! Only what each search said is stored. The values that a reader sees are backed up from those by minimax.

mod file;
mod grow;
mod lines;
mod player;
mod reading;

use std::cmp::Reverse;

use parlour_core::chance::Script;
use parlour_core::{Game, Options};
use rustc_hash::FxHashMap;

pub use self::file::{BookError, BookFault, Recipe};
pub use self::lines::Opening;
pub use self::player::with_book;
pub use self::reading::{BookAction, Reading};

/// What a game needs in order to have a book.
pub struct Openings<G: Game> {
    /// A hash of the board and of who is to do what.
    pub hash: fn(&G) -> u64,
    /// An action's image in a mirror that leaves the start as it is.
    pub mirror: fn(G::Action) -> G::Action,
    /// Whether two actions of one position differ so little that a book lists only the better.
    pub are_alike: fn(G::Action, G::Action) -> bool,
    /// The book that is built in.
    pub shipped: fn() -> &'static Book<G>,
}

/// What an action or a position is worth to the seat that is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    /// Its expected share of the game, in thousandths.
    chance: u32,
    /// The same in the search's own unit.
    points: i32,
}

impl Worth {
    const CERTAIN: u32 = 1000;
    const EVEN: Self = Self { chance: Self::CERTAIN / 2, points: 0 };

    fn for_the_other(self) -> Self {
        Self { chance: Self::CERTAIN - self.chance, points: -self.points }
    }

    fn share(self) -> f32 {
        self.chance as f32 / Self::CERTAIN as f32
    }
}

/// What tells positions apart. With the round in it, no line comes back to a position, so the graph has no cycle.
type Key = (u32, u64);

fn after<G: Game>(state: &G, action: G::Action) -> G {
    let mut next = state.clone();
    next.play_unseen(action, &mut Script::new(&[]));
    next
}

fn start<G: Game>() -> G {
    G::start(&Options::standard(G::INFO), &mut Script::new(&[]), &mut |_| {})
}

/// Which entry a position is, and whether it is the mirror image of the one that was searched.
#[derive(Clone, Copy, Debug)]
struct Location {
    entry: usize,
    is_mirrored: bool,
}

/// An action that the book lists.
struct Choice<A> {
    action: A,
    /// What the search said.
    searched: Worth,
    /// The value of the position that it leads to, if that is in the book, and otherwise what the search said.
    worth: Worth,
    leads_to: Key,
    next: Option<Location>,
}

/// A position of the book.
struct BookPosition<G: Game> {
    /// The line by which it came into the book.
    path: Vec<G::Action>,
    state: G,
    /// Whether it is its own mirror image. It then lists one of each pair of actions.
    is_symmetric: bool,
    /// Best first, and never empty.
    choices: Vec<Choice<G::Action>>,
}

impl<G: Game> BookPosition<G> {
    /// The thousandths that `worth` gives away beside the best action.
    fn loss(&self, worth: Worth) -> u32 {
        self.choices[0].worth.chance.saturating_sub(worth.chance)
    }
}

/// An opening book. It displays as its file.
pub struct Book<G: Game> {
    openings: Openings<G>,
    recipe: Recipe,
    /// In the order of their coming, the start first.
    entries: Vec<BookPosition<G>>,
    places: FxHashMap<Key, Location>,
}

impl<G: Game> Book<G> {
    /// How it is grown.
    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    /// How many positions it holds, a position and its mirror image counting as one.
    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    fn key_of(&self, state: &G) -> Key {
        (state.round(), (self.openings.hash)(state))
    }

    fn place_of(&self, state: &G) -> Option<Location> {
        self.places.get(&self.key_of(state)).copied()
    }

    /// `action` of the entry at `place`, as it is played there.
    fn oriented(&self, place: Location, action: G::Action) -> G::Action {
        if place.is_mirrored { (self.openings.mirror)(action) } else { action }
    }

    /// Adds the position `state` that `path` leads to. Its actions are yet to be [listed](Book::list).
    fn add(&mut self, path: Vec<G::Action>, state: G) -> usize {
        let image = path.iter().fold(start::<G>(), |image, &action| after(&image, (self.openings.mirror)(action)));
        let (entry, key, image) = (self.entries.len(), self.key_of(&state), self.key_of(&image));
        self.entries.push(BookPosition { path, state, is_symmetric: key == image, choices: Vec::new() });
        self.places.insert(image, Location { entry, is_mirrored: true });
        self.places.insert(key, Location { entry, is_mirrored: false });
        entry
    }

    /// Whether `entry` lists `action`, or another that stands for it.
    fn covers(&self, entry: usize, action: G::Action) -> bool {
        let BookPosition { is_symmetric, choices, .. } = &self.entries[entry];
        let Openings { mirror, are_alike, .. } = self.openings;
        let is_listed =
            |action| choices.iter().any(|listed| listed.action == action || are_alike(listed.action, action));
        is_listed(action) || *is_symmetric && is_listed(mirror(action))
    }

    fn list(&mut self, entry: usize, action: G::Action, searched: Worth) {
        let leads_to = self.key_of(&after(&self.entries[entry].state, action));
        self.entries[entry].choices.push(Choice { action, searched, worth: searched, leads_to, next: None });
    }

    /// Links each action to its position, and backs the values up. Returns the entries, each after all that follow it.
    fn settle(&mut self) -> Vec<usize> {
        let (mut order, mut is_settled) = (Vec::new(), vec![false; self.entries.len()]);
        for entry in 0..self.entries.len() {
            self.settle_from(entry, &mut is_settled, &mut order);
        }
        order
    }

    fn settle_from(&mut self, entry: usize, is_settled: &mut [bool], order: &mut Vec<usize>) {
        if std::mem::replace(&mut is_settled[entry], true) {
            return;
        }
        let mut choices = std::mem::take(&mut self.entries[entry].choices);
        for choice in &mut choices {
            choice.next = choice.next.or_else(|| self.places.get(&choice.leads_to).copied());
            let Some(next) = choice.next else { continue };
            self.settle_from(next.entry, is_settled, order);
            let BookPosition { state, choices, .. } = &self.entries[next.entry];
            let acts_again = state.to_act() == self.entries[entry].state.to_act();
            choice.worth = if acts_again { choices[0].worth } else { choices[0].worth.for_the_other() };
        }
        // Ties go by what is stored, so that a book which is read back is the book that was written.
        choices.sort_by_key(|choice| (Reverse(choice.worth), choice.next.is_none(), choice.leads_to));
        self.entries[entry].choices = choices;
        order.push(entry);
    }

    /// Where `choice` of the entry at `place` leads, if the book goes on there.
    fn next(place: Location, choice: &Choice<G::Action>) -> Option<Location> {
        choice.next.map(|next| Location { is_mirrored: next.is_mirrored != place.is_mirrored, ..next })
    }

    /// `choice` of the entry at `place`, and then the best action each time to the book's end.
    fn best_line<'a>(
        &'a self,
        place: Location,
        choice: &'a Choice<G::Action>,
    ) -> impl Iterator<Item = (Location, &'a Choice<G::Action>)> {
        std::iter::successors(Some((place, choice)), |&(place, choice)| {
            Self::next(place, choice).map(|next| (next, &self.entries[next.entry].choices[0]))
        })
    }

    fn actions_of_best_line(&self, place: Location, choice: &Choice<G::Action>) -> Vec<G::Action> {
        self.best_line(place, choice).map(|(place, choice)| self.oriented(place, choice.action)).collect()
    }
}
