//! Information-set search on a guessing game whose values are known.

use parlour_core::chance::Seeded;
use parlour_search::ismcts::{Candidate, Model, Request, search};
use parlour_search::{Limits, Report};
use rand::RngExt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Act {
    /// Takes this many hundredths, plus luck that is the same for every amount.
    Settle(u8),
    /// Goes on to guess a coin, unseen.
    Gamble,
    /// Looks at the coin first, which costs a fifth of the prize.
    Peek,
    Guess(bool),
}

#[derive(Clone)]
struct World {
    coin: bool,
    luck: f32,
    peeked: bool,
    result: Option<f32>,
}

#[derive(Clone)]
struct Coin;

impl Model for Coin {
    type World = World;
    type Action = Act;

    fn imagine(&mut self, rng: &mut Seeded) -> World {
        World { coin: rng.random(), luck: rng.random_range(-0.3..0.3), peeked: false, result: None }
    }

    fn play(&mut self, world: &mut World, action: Act) -> u64 {
        world.peeked |= action == Act::Peek;
        world.result = match action {
            Act::Settle(amount) => Some(f32::from(amount) / 100.0 + world.luck),
            Act::Guess(side) => Some(f32::from(side == world.coin) * if world.peeked { 0.8 } else { 1.0 }),
            Act::Gamble | Act::Peek => None,
        };
        1
    }

    fn information(&self, world: &World) -> Option<u64> {
        world.result.is_none().then_some(if world.peeked { 1 + u64::from(world.coin) } else { 0 })
    }

    fn priors(&mut self, _world: &World, each: &mut impl FnMut(Act, f32)) {
        each(Act::Guess(false), 0.0);
        each(Act::Guess(true), 0.0);
    }

    fn habit(&mut self, _world: &World) -> Act {
        Act::Guess(true)
    }

    fn value(&self, world: &World) -> f32 {
        world.result.unwrap_or(0.5)
    }
}

fn run(actions: &[Act], nodes: u64, threads: usize, megabytes: usize) -> Report<Act> {
    let candidates: Vec<_> = actions.iter().map(|&action| Candidate { action, bias: 0.0, head_start: 0.0 }).collect();
    let request =
        Request { candidates: &candidates, lines: 2, limits: &Limits::nodes(nodes), seed: 3, threads, megabytes };
    search(&Coin, &request, &mut |_| {})
}

#[test]
fn later_choices_use_what_the_seat_will_have_seen_and_nothing_else() {
    for threads in [1, 2] {
        let lines = run(&[Act::Gamble, Act::Peek], 20_000, threads, 1).lines;
        assert_eq!(lines[0].actions, [Act::Peek]);
        assert!((lines[0].chance - 0.8).abs() < 0.02 && (lines[1].chance - 0.5).abs() < 0.02, "{lines:?}");
    }
}

#[test]
fn a_difference_far_smaller_than_the_luck_is_found_in_a_few_worlds() {
    let actions: Vec<Act> = (40..60).map(Act::Settle).collect();
    let report = run(&actions, 60, 1, 1);
    assert_eq!(report.lines.iter().map(|line| line.actions[0]).collect::<Vec<_>>(), [Act::Settle(59), Act::Settle(58)]);
    assert_eq!(report.nodes, 60);
}

#[test]
fn with_no_memory_for_a_tree_later_choices_are_made_by_habit() {
    assert!((run(&[Act::Peek], 20_000, 1, 0).lines[0].chance - 0.4).abs() < 0.02);
}

#[test]
fn a_search_by_nodes_repeats_and_answers_however_few_they_are() {
    let actions = [Act::Gamble, Act::Peek, Act::Settle(50)];
    assert_eq!(run(&actions, 3000, 2, 1), run(&actions, 3000, 2, 1));
    assert_eq!(run(&actions, 0, 1, 1).lines.len(), 2);
    assert_eq!(run(&[], 100, 1, 1), Report::idle());
}

/// A sealed choice of a side, against a rival who is expected to toss a coin but could always show one side.
#[derive(Clone)]
struct Pennies {
    /// What a match of heads wins, and a match of tails.
    prizes: [f32; 2],
}

impl Model for Pennies {
    /// The rival's side, if it does not toss, and the seat's own.
    type World = [Option<usize>; 2];
    type Action = usize;

    fn imagine(&mut self, _rng: &mut Seeded) -> Self::World {
        [None; 2]
    }

    fn play(&mut self, world: &mut Self::World, side: usize) -> u64 {
        world[1] = Some(side);
        1
    }

    fn information(&self, _world: &Self::World) -> Option<u64> {
        None
    }

    fn priors(&mut self, _world: &Self::World, each: &mut impl FnMut(usize, f32)) {
        each(0, 0.0);
    }

    fn habit(&mut self, _world: &Self::World) -> usize {
        0
    }

    fn replies(&self, _world: &Self::World, _side: usize) -> Vec<Self::World> {
        vec![[Some(0), None], [Some(1), None]]
    }

    fn value(&self, &[rival, own]: &Self::World) -> f32 {
        own.map_or(0.0, |own| self.prizes[own] * rival.map_or(0.5, |rival| f32::from(rival == own)))
    }
}

#[test]
fn sealed_choices_are_mixed_unless_one_is_better_whatever_the_rival_does() {
    let tails_in_a_hundred = |prizes| {
        let candidates = [0, 1].map(|action| Candidate { action, bias: 0.0, head_start: 0.0 });
        let limits = &Limits::nodes(2000);
        let request = |seed| Request { candidates: &candidates, lines: 1, limits, seed, threads: 1, megabytes: 1 };
        (0..100).map(|seed| search(&Pennies { prizes }, &request(seed), &mut |_| {}).lines[0].actions[0]).sum::<usize>()
    };
    // Tails is expected to win a little less, so a best response would never play it.
    assert!((40..=65).contains(&tails_in_a_hundred([1.0, 0.9])));
    assert!(tails_in_a_hundred([1.0, 0.2]) <= 1);
}
