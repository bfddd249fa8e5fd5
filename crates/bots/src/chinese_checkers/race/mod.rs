//! The race: once nobody is in a seat's way, its best play is simply its shortest way home.

pub mod beam;

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::{Game, Seat};
use parlour_search::{Limits, Line, Meter, Report, Score};

use self::beam::{Ends, Plan, plan};
use super::evaluation::MOVE;
use super::perception::Perception;
use super::position::Position;

/// The part of the budget that goes on the rivals' plans, which change the score but never the move.
const RIVALS_PART: f64 = 0.1;

/// Whether every rival piece is behind the mover's hindmost, or away in a corner at the side.
pub fn has_begun<const N: usize>(position: &Position<N>) -> bool {
    let (game, seat) = (&position.game, position.mover);
    let (spots, rear) = (position.spots(seat), position.standing(seat).rear());
    let rivals = game.occupied() - game.pieces(seat);
    game.finished().is_empty()
        && rivals.iter().all(|hole| spots[hole.index()].row < rear || position.is_in_a_side_corner(hole))
}

/// The `lines` shortest ways home that start with different `actions`, if the mover has one before the round limit.
pub(super) fn run<const N: usize>(
    perception: &Perception,
    position: &Position<N>,
    actions: &[Action],
    lines: usize,
    limits: &Limits,
) -> Option<Report<Action>> {
    let mut race = Race { perception, position, limits, nodes: 0 };
    let mut openings: Vec<Ends> = actions.iter().filter_map(|&action| ends(action)).collect();
    // A glance first, so that the budget is still there for another search if this one has no answer.
    race.plan(position.mover, &openings, 0.0)
        .filter(|plan| plan.moves.len() as u32 <= position.game.rounds_left() + 1)?;
    let (lines, mut plans) = (lines.clamp(1, actions.len().max(1)), Vec::new());
    while plans.len() < lines {
        let plan = race.plan(position.mover, &openings, (1.0 - RIVALS_PART) / lines as f64)?;
        openings.retain(|&opening| opening != plan.moves[0]);
        plans.push(plan);
    }
    plans.sort_by_key(|plan| plan.moves.len());
    let depth = plans[0].moves.len() as u32;
    let rivals = race.rivals_plans();
    let mut lines: Vec<_> = plans.iter().map(|plan| race.line(plan, &rivals)).collect();
    // A longer way home never stands better, whatever was or was not proved about it.
    for later in 1..lines.len() {
        lines[later].chance = lines[later].chance.min(lines[later - 1].chance);
    }
    Some(Report::new(lines, depth, race.nodes))
}

fn ends(action: Action) -> Option<Ends> {
    let Action::Move { from, to } = action else { return None };
    Some((from, to))
}

struct Race<'a, const N: usize> {
    perception: &'a Perception,
    position: &'a Position<N>,
    limits: &'a Limits,
    nodes: u64,
}

impl<const N: usize> Race<'_, N> {
    /// Plans for `seat` with `part` of the budget.
    fn plan(&mut self, seat: Seat, openings: &[Ends], part: f64) -> Option<Plan> {
        let mut meter = Meter::new(&share_of(self.limits, part));
        let plan = plan(self.position, seat, openings, &mut meter);
        self.nodes += meter.nodes();
        plan
    }

    /// The plans of the rivals that have any.
    fn rivals_plans(&mut self) -> Vec<(Seat, Plan)> {
        let (game, mover) = (&self.position.game, self.position.mover);
        let plan_for = |rival| {
            let mut openings = Vec::new();
            game.moves(rival, |from, to| openings.push((from, to)));
            Some((rival, self.plan(rival, &openings, RIVALS_PART / (self.perception.seats - 1) as f64)?))
        };
        game.seats().filter(|&seat| seat != mover).filter_map(plan_for).collect()
    }

    /// By how many points the mover's `plan` ends before that of `rival`; 0 is a draw.
    fn lead(&self, plan: &Plan, rival: Seat, theirs: &Plan) -> i32 {
        let moves = theirs.moves.len() as i32 - plan.moves.len() as i32;
        let has_moved_this_round = rival < self.position.mover;
        MOVE * moves + if self.perception.plays_round_out { MOVE * i32::from(has_moved_this_round) } else { MOVE / 2 }
    }

    fn line(&self, plan: &Plan, rivals: &[(Seat, Plan)]) -> Line<Action> {
        let lead = rivals.iter().map(|(rival, theirs)| self.lead(plan, *rival, theirs)).min().unwrap_or(10 * MOVE);
        let (actions, end) = self.play_out(plan, rivals);
        let share = end.outcome().map(|outcome| outcome.share(self.position.mover));
        let rivals_are_sure = rivals.iter().all(|(_, theirs)| theirs.is_shortest || plan.moves.len() == 1);
        let (score, chance) = match share {
            Some(1.0) if rivals_are_sure => (Score::WinIn(actions.len() as u32), 1.0),
            Some(0.0) if plan.is_shortest => (Score::LossIn(actions.len() as u32), 0.0),
            // A lead in a race is safer than the same lead in a crowd, and the more so the shorter the race.
            _ => {
                let odds_scale = 10.0 + 4.0 * plan.moves.len() as f32;
                (Score::Points(lead), Perception { seats: 2, odds_scale, ..*self.perception }.share(lead))
            }
        };
        Line::new(actions, score, chance)
    }

    /// Everybody's plans in turn, for as long as they do not run into each other, and where that leads.
    fn play_out(&self, plan: &Plan, rivals: &[(Seat, Plan)]) -> (Vec<Action>, ChineseCheckers) {
        let mut to_come = [(); Seat::MAX].map(|()| [].iter());
        for (seat, plan) in rivals.iter().map(|(seat, plan)| (*seat, plan)).chain([(self.position.mover, plan)]) {
            to_come[seat.index()] = plan.moves.iter();
        }
        let (mut actions, mut game) = (Vec::new(), self.position.game.clone());
        while let Some(&(from, to)) = game.to_act().and_then(|seat| to_come[seat.index()].next())
            && game.check(Action::Move { from, to }).is_ok()
        {
            actions.push(Action::Move { from, to });
            game.apply(Action::Move { from, to });
        }
        (actions, game)
    }
}

/// That `part` of the nodes and the time of `limits`.
fn share_of(limits: &Limits, part: f64) -> Limits {
    let (nodes, time) = (limits.nodes.map(|nodes| (nodes as f64 * part) as u64), limits.allowance());
    limits.clone().with_nodes(nodes).with_time(time.map(|time| time.mul_f64(part))).with_clock(None)
}
