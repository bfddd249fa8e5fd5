//! A frozen yardstick: plain UCT, with random playouts to the end of the game.

use std::f32::consts::SQRT_2;

use parlour_barragoon::{Action, Barragoon, Ending, Face, Position};
use parlour_core::chance::{Seeded, seeded};
use parlour_search::{Line, Meter, Report, Score};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::barragoon::root::choices;
use crate::{Engine, Level, Question, Sight};

/// The actions that it applies when it is given no budget.
const NODES: u64 = 200_000;
/// The tree stops growing at this many branches.
const BRANCHES: usize = 1 << 21;
/// A playout that runs this long is a draw. Only a game with no limit on quiet turns gets so far.
const LONGEST_PLAYOUT: u32 = 2_000;

pub(super) struct Uct;

struct Branch {
    action: Action,
    visits: u32,
    /// The points earned through here by the side that plays the action.
    points: f32,
    /// Empty until the branch is expanded.
    children: std::ops::Range<u32>,
}

struct Tree {
    branches: Vec<Branch>,
    rng: Seeded,
    meter: Meter,
}

impl Engine<Barragoon> for Uct {
    fn think(
        &mut self,
        sight: &Sight<Barragoon>,
        question: &Question<Action>,
        _progress: &mut dyn FnMut(&Report<Action>),
    ) -> Report<Action> {
        let limits = Level::TOP.finite_limits(NODES, &question.limits);
        let mut tree = Tree { branches: Vec::new(), rng: seeded(question.seed), meter: Meter::new(&limits) };
        let (top, mut visits) = (tree.grow(choices(sight, question)), 0);
        while !top.is_empty() && !tree.meter.is_spent() {
            tree.descend(sight.view.game().board(), top.clone(), visits);
            visits += 1;
        }
        let top = &mut tree.branches[..top.len()];
        top.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.points.total_cmp(&a.points)));
        let line = |branch: &Branch| {
            let chance = if branch.visits == 0 { 0.5 } else { branch.points / branch.visits as f32 };
            Line::new(vec![branch.action], Score::Points((200.0 * chance) as i32 - 100), chance)
        };
        Report::new(top.iter().take(question.lines.max(1)).map(line).collect(), 1, tree.meter.nodes())
    }
}

impl Tree {
    fn grow(&mut self, actions: Vec<Action>) -> std::ops::Range<u32> {
        let start = self.branches.len() as u32;
        self.branches.extend(actions.into_iter().map(|action| Branch {
            action,
            visits: 0,
            points: 0.0,
            children: 0..0,
        }));
        start..self.branches.len() as u32
    }

    /// Plays one game through the most promising of `children`, and returns how it ended.
    fn descend(&mut self, position: &Position, children: std::ops::Range<u32>, visits: u32) -> Ending {
        let log = (visits.max(1) as f32).ln();
        let promise = |index: &usize| match self.branches[*index] {
            Branch { visits: 0, .. } => f32::INFINITY,
            Branch { visits, points, .. } => points / visits as f32 + SQRT_2 * (log / visits as f32).sqrt(),
        };
        let indices = children.start as usize..children.end as usize;
        let Some(chosen) = indices.max_by(|a, b| promise(a).total_cmp(&promise(b))) else {
            return self.playout(*position);
        };
        let next = position.after(self.branches[chosen].action);
        self.meter.spend(1);
        let ending = next.ending().unwrap_or_else(|| {
            if self.branches[chosen].visits == 1 && self.branches.len() < BRANCHES {
                let mut actions = Vec::new();
                next.actions(|action| actions.push(action));
                actions.shuffle(&mut self.rng);
                self.branches[chosen].children = self.grow(actions);
            }
            self.descend(&next, self.branches[chosen].children.clone(), self.branches[chosen].visits)
        });
        self.branches[chosen].visits += 1;
        self.branches[chosen].points += ending.outcome().share(position.actor().seat());
        ending
    }

    fn playout(&mut self, mut position: Position) -> Ending {
        let mut moves = Vec::with_capacity(64);
        for _ in 0..LONGEST_PLAYOUT {
            let action = if position.is_placing() {
                let empty = position.empty();
                let square = empty.iter().nth(self.rng.random_range(0..empty.len() as usize));
                square.zip(Face::new(self.rng.random_range(0..16))).map(|(square, face)| Action::Place(square, face))
            } else {
                moves.clear();
                moves.extend(position.moves(position.turn()));
                if let Some(ending) = position.ending_given(moves.iter().map(|step| step.from).collect()) {
                    return ending;
                }
                Some(Action::Move(moves[self.rng.random_range(0..moves.len())]))
            };
            position.play_unchecked(action.expect("there is always an empty square"));
            self.meter.spend(1);
        }
        Ending::Quiet
    }
}
