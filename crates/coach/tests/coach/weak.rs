//! Positions from weak play, and what a review makes of them.

use parlour_bots::{Level, Question, Settings, Sight};
use parlour_coach::{Coach, Verdict};
use parlour_core::Options;
use parlour_core::chance::seeded;
use parlour_search::Limits;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How many of a game's last actions are all taken, since that is where wins and losses are overlooked.
const ENDING: usize = 8;

/// An action that was chosen.
pub struct Choice<G: Coach> {
    /// The true position before it.
    pub game: G,
    pub sight: Sight<G>,
    pub action: G::Action,
}

impl<G: Coach> Choice<G> {
    pub fn verdict(&self) -> Verdict<G> {
        Verdict::of(&self.sight, self.action, &Limits::nodes(3_000), 0)
    }

    pub fn describe(&self) -> String {
        format!("{} in {}", self.game.action_text(self.action), self.game.position())
    }
}

/// Choices of level 2, which plays one action in four at random, in games under each of `options` in turn.
pub fn choices<G: Coach>(options: &[&str], count: usize) -> Vec<Choice<G>> {
    let games = options.iter().cycle().zip(0..).flat_map(|(options, seed)| {
        let all = game::<G>(&Options::parse(G::INFO, options).unwrap(), seed);
        let (length, stride) = (all.len(), (all.len() / ENDING) | 1);
        let is_taken =
            move |(place, _): &(usize, _)| place + ENDING >= length || place % stride == seed as usize % stride;
        all.into_iter().enumerate().filter(is_taken).map(|(_, choice)| choice)
    });
    games.take(count).collect()
}

fn game<G: Coach>(options: &Options, seed: u64) -> Vec<Choice<G>> {
    let (mut rng, mut events, mut choices) = (seeded(seed), Vec::new(), Vec::new());
    let mut game = G::start(options, &mut rng, &mut |event| events.push(event));
    let mut bot = G::engine(Level::new(2).unwrap(), Settings::new(1, 1));
    while let Some(seat) = game.to_act() {
        let sight = Sight::of(options, &game, &events, seat);
        let action = if rng.random_ratio(1, 4) {
            *sight.legal().choose(&mut rng).unwrap()
        } else {
            *bot.think(&sight, &Question::new(Limits::nodes(500), rng.random()), &mut |_| {}).action().unwrap()
        };
        choices.push(Choice { game: game.clone(), sight, action });
        game.play_unchecked(action, &mut rng, &mut |event| events.push(event));
    }
    // The last two actions might have been others.
    for place in choices.len() - 2..choices.len() {
        let Choice { game, sight, .. } = &choices[place];
        choices.push(Choice {
            game: game.clone(),
            sight: sight.clone(),
            action: *sight.legal().choose(&mut rng).unwrap(),
        });
    }
    choices
}

/// The position after `actions`, which must be legal.
pub fn after<G: Coach>(game: &G, actions: &[G::Action]) -> G {
    let mut game = game.clone();
    for &action in actions {
        assert!(game.check(action).is_ok(), "{action:?} in {}", game.position());
        game.play_unseen(action, &mut seeded(0));
    }
    game
}

/// The legal actions of the seat that is waited for.
pub fn actions<G: Coach>(game: &G) -> Vec<G::Action> {
    let mut actions = Vec::new();
    if let Some(seat) = game.to_act() {
        game.legal(seat, &mut |action| actions.push(action));
    }
    actions
}

/// Checks that no choice with an oversight is graded good or best, and that `is_true` holds for every reason given.
/// `oversight` names what exhaustive search finds wrong, and each of `expected` must turn up.
pub fn audit<G: Coach>(
    choices: &[Choice<G>],
    expected: &[&str],
    oversight: impl Fn(&Choice<G>) -> Option<&'static str>,
    is_true: impl Fn(&Choice<G>, &Verdict<G>, &G::Reason) -> bool,
) {
    let (mut found, mut wrong) = (Vec::new(), Vec::new());
    for choice in choices {
        let verdict = choice.verdict();
        if let Some(name) = oversight(choice) {
            found.push(name);
            wrong.extend((!verdict.grade.is_error()).then(|| format!("{name} is praised: {}", choice.describe())));
        }
        let Some(fault) = &verdict.fault else { continue };
        after(&choice.game, &fault.shown);
        if !is_true(choice, &verdict, &fault.reason) {
            wrong.push(format!(
                "{:?} is untrue: {}, beside {:?}",
                fault.reason,
                choice.describe(),
                verdict.best.actions[0]
            ));
        }
    }
    assert!(wrong.is_empty(), "{} of {}:\n{}", wrong.len(), choices.len(), wrong.join("\n"));
    assert!(expected.iter().all(|name| found.contains(name)), "{found:?}");
}
