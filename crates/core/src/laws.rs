//! The laws that every game obeys, checked over seeded random games. Each check panics on a breach.

#![allow(clippy::missing_panics_doc, reason = "panicking is how a law reports its breach")]

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::chance::{Logged, Script, Seeded, seeded, split};
use crate::record::{Entry, Reader, Record};
use crate::{Game, Options, Seat};

/// No game under any options that the suite is given runs longer.
const LONGEST: usize = 200_000;

/// The law suite for one game under one set of options.
pub struct Laws<G: Game> {
    /// The options, as a record's tag has them.
    pub options: &'static str,
    /// How many games to play.
    pub games: u64,
    /// Actions to try in a state, legal or not: all that the notation can express, or a wide sample.
    pub candidates: fn(&G, &mut Seeded) -> Vec<G::Action>,
    /// Asserts what must hold in every state of this game, such as the number of cards.
    pub invariant: fn(&G),
}

impl<G: Game> Laws<G> {
    /// Plays the games and checks every law.
    pub fn check(&self) {
        let options = Options::parse(G::INFO, self.options).expect("the options are valid");
        for seed in 0..self.games {
            self.check_game(&options, seed);
        }
    }

    fn check_game(&self, options: &Options, seed: u64) {
        let mut rng = seeded(split(seed, 0));
        let mut chance = Logged::new(seeded(split(seed, 1)));
        let mut state = G::start(options, &mut chance, &mut |_| {});
        let mut record = Record::default();
        record.set_tag("Game", G::INFO.name);
        loop {
            (self.invariant)(&state);
            assert_eq!(state.to_act().is_none(), state.outcome().is_some(), "{}", state.position());
            let actions = all_legal(options, &state);
            let Some(waited_for) = state.to_act() else {
                assert_eq!(actions, [], "a finished game has no actions");
                break;
            };
            let owner = state.whose_turn().expect("an unfinished game is in somebody's turn");
            assert!(!state.is_out(owner) && !state.is_out(waited_for), "a seat that is out has no turn");
            let can_go_on = |&action| state.actor(action) == Some(waited_for) && !G::is_interjection(action);
            assert!(actions.iter().any(can_go_on), "the seat waited for can act in {}", state.position());
            if record.main.entries.len() < 4 || rng.random_ratio(1, 8) {
                self.listed_actions_apply_and_no_others(&state, &actions, &mut rng);
                position_round_trips(options, &state, &actions);
                secrets_change_nothing(options, &state, &mut rng);
                a_random_action_is_drawn_from_the_list(options, &state, &mut rng);
            }
            let action = *actions.choose(&mut rng).expect("there is an action");
            record.main.entries.push(Entry::new(state.action_text(action)));
            state.play_unchecked(action, &mut chance, &mut |event| is_told_as_a_sentence::<G>(&event));
            assert!(record.main.entries.len() < LONGEST, "every game ends");
        }
        record_round_trips(options, &record, &mut Script::new(&chance.cards), &state);
    }

    fn listed_actions_apply_and_no_others(&self, state: &G, actions: &[G::Action], rng: &mut Seeded) {
        let place = state.position();
        let listed: HashSet<_> = actions.iter().copied().collect();
        assert_eq!(listed.len(), actions.len(), "no action is listed twice in {place}");
        for &action in actions {
            let text = state.action_text(action);
            assert!(state.check(action).is_ok(), "{text} is listed but refused in {place}");
            for typed in [text.clone(), text.to_uppercase(), text.to_lowercase()] {
                assert_eq!(state.parse_action(&typed).ok(), Some(action), "{typed} round-trips in {place}");
            }
            let (mut next, mut unseen) = (state.clone(), state.clone());
            unseen.play_unseen(action, &mut rng.clone());
            next.play_unchecked(action, rng, &mut |_| {});
            let after = |state: &G| (state.position(), state.outcome());
            assert_eq!(after(&unseen), after(&next), "{text} does the same unseen in {place}");
            (self.invariant)(&next);
        }
        for action in (self.candidates)(state, rng) {
            assert_eq!(state.check(action).is_ok(), listed.contains(&action), "{action:?} in {place}");
        }
    }
}

fn legal<G: Game>(state: &G, seat: Seat) -> Vec<G::Action> {
    let mut actions = Vec::new();
    state.legal(seat, &mut |action| actions.push(action));
    assert!(actions.iter().all(|&action| state.actor(action) == Some(seat)), "a seat lists only its own actions");
    actions
}

fn all_legal<G: Game>(options: &Options, state: &G) -> Vec<G::Action> {
    Seat::all(options.seats().len()).flat_map(|seat| legal(state, seat)).collect()
}

fn is_told_as_a_sentence<G: Game>(event: &G::Event) {
    let text = G::narrate(&G::witness(event, None)).to_string();
    assert!(text.ends_with('.') && !text.starts_with(char::is_lowercase), "\"{text}\" is a sentence");
}

fn a_random_action_is_drawn_from_the_list<G: Game>(options: &Options, state: &G, rng: &mut Seeded) {
    for seat in Seat::all(options.seats().len()) {
        let listed = legal(state, seat).choose(&mut rng.clone()).copied();
        assert_eq!(state.random_action(seat, rng), listed, "in {}", state.position());
    }
}

fn position_round_trips<G: Game>(options: &Options, state: &G, actions: &[G::Action]) {
    let text = state.position();
    let reordered = text.split(' ').rev().collect::<Vec<_>>().join("  ").to_uppercase();
    for typed in [&text, &reordered] {
        let read = G::from_position(options, typed).unwrap_or_else(|error| panic!("{typed}: {error}"));
        assert_eq!(read.position(), text);
        assert_eq!(all_legal(options, &read), actions, "in {text}");
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("views and events are JSON")
}

/// Everything that is ever made from a view.
fn appearance<G: Game>(state: &G, viewer: Option<Seat>) -> String {
    let view = state.view(viewer);
    format!(
        "{view:?} {} {:?} {}",
        G::status(&view),
        G::warning(&view),
        json(&(&view, G::guide(&view, viewer), G::diagram(&view).to_string()))
    )
}

/// A state resampled from a view looks the same to its viewer, offers it the same actions, and shows it the same
/// events for any action of its own that turns up no card.
fn secrets_change_nothing<G: Game>(options: &Options, state: &G, rng: &mut Seeded) {
    for viewer in Seat::all(options.seats().len()).map(Some).chain([None]) {
        let twin = G::sample(&state.view(viewer), rng);
        assert_eq!(appearance(&twin, viewer), appearance(state, viewer));
        let Some(seat) = viewer else { continue };
        let actions = legal(state, seat);
        assert_eq!(legal(&twin, seat), actions, "in {}", state.position());
        let Some(&action) = actions.choose(rng).filter(|&&action| !G::is_irrevocable(action)) else { continue };
        let [real, imagined] = [state, &twin].map(|state| {
            let (mut next, mut chance, mut seen) = (state.clone(), Logged::new(seeded(0)), Vec::new());
            next.play_unchecked(action, &mut chance, &mut |event| seen.push(json(&G::witness(&event, viewer))));
            let keeps_cards_unseen = chance.cards.is_empty() || next.to_act() != viewer && !G::is_interjection(action);
            keeps_cards_unseen.then(|| (seen, appearance(&next, viewer)))
        });
        assert_eq!(real, imagined, "after {action:?} in {}", state.position());
    }
}

fn record_round_trips<G: Game>(options: &Options, record: &Record, cards: &mut Script<'_>, end: &G) {
    let text = record.to_string();
    let read = Reader::new(text.as_bytes()).next().expect("there is a record").expect("it reads");
    let mut state = G::start(options, cards, &mut |_| {});
    for entry in &read.main.entries {
        let action = state.parse_action(&entry.action).unwrap_or_else(|error| panic!("{}: {error}", entry.action));
        assert!(state.check(action).is_ok(), "{} replays", entry.action);
        state.play_unchecked(action, cards, &mut |_| {});
    }
    assert_eq!(cards.finish(), Ok(()));
    assert_eq!((state.position(), state.outcome()), (end.position(), end.outcome()));
}
