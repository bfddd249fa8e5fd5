use parlour_core::chance::split;
use parlour_search::alphabeta::{Heuristics, Move, Node, NodeContext, Request, Table, Tuning, Verdict, search};
use parlour_search::{Limits, Report, Score};
use proptest::prelude::*;

/// A random game in which actions commute, so that positions transpose, and a side often acts twice running.
#[derive(Clone)]
struct Tree {
    seed: u64,
    sum: u64,
    ply: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Branch(u16);

impl Move for Branch {
    fn code(self) -> u16 {
        self.0
    }

    fn from_code(code: u16) -> Self {
        Self(code)
    }
}

impl Tree {
    fn branches(&self) -> Vec<Branch> {
        (0..2 + (self.key() >> 8) as u16 % 4).map(Branch).collect()
    }
}

impl Node for Tree {
    type Move = Branch;

    fn side(&self) -> usize {
        (self.key() >> 20 & 1) as usize
    }

    fn key(&self) -> u64 {
        split(self.seed, self.sum << 8 | self.ply)
    }

    fn verdict(&self) -> Option<Verdict> {
        [Verdict::Win, Verdict::Loss, Verdict::Draw].get((self.key() % 60) as usize).copied().filter(|_| self.ply > 0)
    }

    fn play(&self, action: Branch) -> Self {
        Self { seed: self.seed, sum: self.sum + 7u64.pow(action.0.into()), ply: self.ply + 1 }
    }
}

struct Plain;

impl Heuristics<Tree> for Plain {
    fn evaluate(&self, node: &Tree) -> i32 {
        (node.key() >> 32) as i32 % 500
    }

    fn chance(&self, _points: i32) -> f32 {
        0.5
    }

    fn candidates(&self, node: &Tree, _context: NodeContext, each: &mut impl FnMut(Branch, i32)) {
        node.branches().into_iter().for_each(|branch| each(branch, 0));
    }

    fn tuning(&self) -> Tuning {
        Tuning { history: 100, killer: 50, aspiration: 10 }
    }
}

/// Searches only the first action of each node, unless that loses by force.
struct Narrow;

impl Heuristics<Tree> for Narrow {
    fn evaluate(&self, node: &Tree) -> i32 {
        Plain.evaluate(node)
    }

    fn chance(&self, points: i32) -> f32 {
        Plain.chance(points)
    }

    fn candidates(&self, _node: &Tree, _context: NodeContext, each: &mut impl FnMut(Branch, i32)) {
        each(Branch(0), 0);
    }

    fn last_resorts(&self, node: &Tree, each: &mut impl FnMut(Branch)) {
        node.branches().into_iter().for_each(each);
    }
}

const WIN: i32 = 1_000_000;

fn minimax(node: &Tree, action: Branch, depth: u32) -> i32 {
    let child = node.play(action);
    let value = match child.verdict() {
        Some(Verdict::Win) => WIN - child.ply as i32,
        Some(Verdict::Loss) => child.ply as i32 - WIN,
        Some(Verdict::Draw) => 0,
        None if depth == 1 => Plain.evaluate(&child),
        None => child.branches().into_iter().map(|next| minimax(&child, next, depth - 1)).max().unwrap(),
    };
    if child.side() == node.side() { value } else { -value }
}

fn value(score: Score) -> i32 {
    match score {
        Score::Points(points) => points,
        Score::WinIn(actions) => WIN - actions as i32,
        Score::LossIn(actions) => actions as i32 - WIN,
    }
}

fn run(seed: u64, limits: &Limits, lines: usize, threads: usize) -> (Tree, Report<Branch>) {
    let node = Tree { seed, sum: 0, ply: 0 };
    let request = Request { node: &node, actions: &node.branches(), earlier: &[], limits, lines, threads };
    let report = search(&Plain, &mut Table::new(1, Some(2000)), &request, &mut |_| {});
    (node, report)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_best_lines_have_their_minimax_values(seed: u64, depth in 1..7u32, lines in 1..4usize, threads in 1..3usize) {
        let (node, report) = run(seed, &Limits::depth(depth), lines, threads);
        let mut values: Vec<i32> = node.branches().into_iter().map(|action| minimax(&node, action, depth)).collect();
        values.sort_by_key(|value| -value);
        values.truncate(lines);
        prop_assert_eq!(report.lines.iter().map(|line| value(line.score)).collect::<Vec<_>>(), values);
        for line in &report.lines {
            prop_assert_eq!(minimax(&node, line.actions[0], depth), value(line.score));
        }
    }

    #[test]
    fn a_search_bounded_by_nodes_repeats_and_keeps_its_bound(seed: u64, nodes in 10..3000u64) {
        let (_, report) = run(seed, &Limits::nodes(nodes), 1, 1);
        prop_assert!(report.nodes <= nodes + 120);
        prop_assert_eq!(report, run(seed, &Limits::nodes(nodes), 1, 1).1);
    }

    #[test]
    fn a_search_that_is_stopped_at_once_still_looks_at_every_action(seed: u64) {
        let (node, report) = run(seed, &Limits::nodes(0), 1, 1);
        let best = node.branches().into_iter().map(|action| minimax(&node, action, 1)).max();
        prop_assert_eq!(Some(value(report.lines[0].score)), best);
    }
}

#[test]
fn a_search_that_leaves_actions_out_claims_no_win_or_loss_that_is_not_there() {
    let mut claims = 0;
    for seed in 0..2000 {
        let (node, limits) = (Tree { seed, sum: 0, ply: 0 }, &Limits::depth(5));
        let request = Request { node: &node, actions: &node.branches(), earlier: &[], limits, lines: 5, threads: 1 };
        let lines = search(&Narrow, &mut Table::new(1, Some(200)), &request, &mut |_| {}).lines;
        for line in lines.iter().filter(|line| !matches!(line.score, Score::Points(_))) {
            assert!(minimax(&node, line.actions[0], 5) * value(line.score).signum() > WIN / 2, "seed {seed}");
            claims += 1;
        }
    }
    assert!(claims > 100);
}

#[test]
fn a_table_that_the_system_refuses_is_halved_until_it_fits_and_still_serves() {
    const MEGABYTE: usize = 1 << 20;
    for (asked, most, given) in [(2, 3, 2), (64, 3, 2), (48, 3, 3), (1 << 40, 1, 1)] {
        let (mut table, largest) = crate::stingy::within(most * MEGABYTE, || Table::new(asked, None));
        assert_eq!(largest, given * MEGABYTE, "{asked} MB");
        let (node, limits) = (Tree { seed: 1, sum: 0, ply: 0 }, &Limits::depth(5));
        let request = Request { node: &node, actions: &node.branches(), earlier: &[], limits, lines: 1, threads: 1 };
        let best = node.branches().into_iter().map(|action| minimax(&node, action, 5)).max();
        assert_eq!(Some(value(search(&Plain, &mut table, &request, &mut |_| {}).lines[0].score)), best);
    }
}
