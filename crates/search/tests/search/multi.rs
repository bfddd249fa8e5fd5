use parlour_core::Seat;
use parlour_core::chance::split;
use parlour_search::multi::{Breadth, Evaluator, Node, Request, search};
use parlour_search::{Limits, Report, Score};

const SEATS: usize = 3;
const BRANCHES: [u64; 4] = [0, 1, 2, 3];

/// A random game that goes on for ever, unless it is set to end with a win for the seat that last took branch 3.
#[derive(Clone)]
struct Tree {
    key: u64,
    ply: usize,
    can_end: bool,
    winner: Option<Seat>,
}

impl Node for Tree {
    type Move = u64;

    fn to_act(&self) -> Option<Seat> {
        self.winner.is_none().then(|| Seat::new(self.ply % SEATS))
    }

    fn share(&self, seat: Seat) -> f32 {
        f32::from(self.winner == Some(seat))
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn play(&self, branch: u64) -> Self {
        let winner = self.to_act().filter(|_| self.can_end && branch == 3);
        Self { key: split(self.key, branch), ply: self.ply + 1, winner, ..*self }
    }
}

/// Likes the branches in their order, and lets so many rivals stray.
struct Straying(usize);

impl Evaluator<Tree> for Straying {
    fn evaluate(&self, node: &Tree, _seat: Seat) -> i32 {
        (node.key % 1000) as i32
    }

    fn chance(&self, points: i32) -> f32 {
        points as f32 / 1000.0
    }

    fn candidates(&self, _node: &Tree, each: &mut impl FnMut(u64, i32)) {
        BRANCHES.into_iter().rev().for_each(|branch| each(branch, -(branch as i32)));
    }

    fn breadth(&self, _turns: u32) -> Breadth {
        Breadth { own: 4, rival: 3, strays: self.0 }
    }
}

/// The value for seat 0 with nothing pruned.
fn plain(evaluator: &Straying, node: &Tree, turns: u32, strayed: usize) -> i32 {
    if turns == 0 {
        evaluator.evaluate(node, Seat::new(0))
    } else if node.ply.is_multiple_of(SEATS) {
        BRANCHES.iter().map(|&branch| plain(evaluator, &node.play(branch), turns - 1, 0)).max().unwrap()
    } else {
        let replies = BRANCHES.iter().take(if strayed < evaluator.0 { 3 } else { 1 });
        replies
            .map(|&branch| plain(evaluator, &node.play(branch), turns, strayed + usize::from(branch > 0)))
            .min()
            .unwrap()
    }
}

fn run(evaluator: &Straying, node: &Tree, limits: &Limits, lines: usize) -> Report<u64> {
    search(evaluator, &Request { node, actions: &BRANCHES, limits, lines }, &mut |_| {})
}

fn endless(key: u64) -> Tree {
    Tree { key, ply: 0, can_end: false, winner: None }
}

#[test]
fn pruning_changes_no_value_of_the_best_lines() {
    for seed in 0..60 {
        let (evaluator, root, lines) = (Straying(seed as usize % 3), endless(seed), 1 + seed as usize % 4);
        let mut values = BRANCHES.map(|branch| plain(&evaluator, &root.play(branch), 2, 0));
        values.sort_unstable_by(|one, other| other.cmp(one));
        let report = run(&evaluator, &root, &Limits::depth(3), lines);
        assert_eq!(report.lines.len(), lines);
        for (line, value) in report.lines.iter().zip(values) {
            let end = line.actions.iter().fold(root.clone(), |node, &branch| node.play(branch));
            assert_eq!((line.score, evaluator.evaluate(&end, Seat::new(0))), (Score::Points(value), value));
        }
    }
}

#[test]
fn a_win_is_taken_however_small_the_budget() {
    let report = run(&Straying(1), &Tree { can_end: true, ..endless(0) }, &Limits::nodes(0), 1);
    assert_eq!((report.action(), report.lines[0].score), (Some(&3), Score::WinIn(1)));
}

#[test]
fn a_search_keeps_to_its_nodes() {
    let report = run(&Straying(1), &endless(0), &Limits::nodes(5000), 2);
    assert_eq!((report.nodes, report.lines.len()), (5000, 2));
}
