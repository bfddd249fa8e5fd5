//! Why one move is worse than another. Each reason is a difference that is checked on the board, and the weightiest
//! is given.

use parlour_bots::chinese_checkers::evaluation::MOVE;
use parlour_chinese_checkers::{Action, ChineseCheckers, Hole};
use parlour_core::{Game, Seat};
use parlour_search::{Line, Score};

use super::facts::{Tactic, finishing_move, is_race, moves_home, row, sideways, straggler, worth};
use super::reason::{Reason, Stride};
use crate::{Fault, Grade};

/// How many actions of a line are trusted and told.
const TOLD: usize = 8;
/// The points, in hundredths of a move, that tell two moves apart.
const NOTICEABLE: i32 = 10;
/// The weight of a row.
const ROW: i32 = 4;

/// A reason, how much it matters, and the actions that show it.
struct Difference(i32, Reason, Vec<Action>);

/// One of the two moves, and where it leads.
struct Branch<'a> {
    stride: Stride,
    after: ChineseCheckers,
    line: &'a Line<Action>,
}

struct Comparison<'a> {
    before: &'a ChineseCheckers,
    seat: Seat,
    played: Branch<'a>,
    better: Branch<'a>,
}

pub(super) fn explain(
    before: &ChineseCheckers,
    seat: Seat,
    played: &Line<Action>,
    better: &Line<Action>,
) -> Fault<ChineseCheckers> {
    let [played, better] = [played, better].map(|line| {
        let mut after = before.clone();
        after.apply(line.actions[0]);
        Branch { stride: Stride::of(before, seat, line.actions[0]), after, line }
    });
    let both = Comparison { before, seat, played, better };
    if let Some(fault) = both.at_once() {
        return fault;
    }
    let ways = both.ways_home();
    let slower = ways.filter(|&(has, could)| has > could).map(|(has, could)| Reason::SlowerHome { has, could });
    let Difference(_, reason, shown) = match slower {
        Some(reason) => Difference(0, reason, both.plan()),
        None => both.weightiest(),
    };
    let grade = match both.setback(ways) {
        ..NOTICEABLE => Grade::by_scores(both.played.line, both.better.line, NOTICEABLE),
        _ if matches!(reason, Reason::Outlook { .. }) => Grade::Good,
        NOTICEABLE..MOVE => Grade::Good,
        setback if setback < 2 * MOVE => Grade::Inaccuracy,
        _ => Grade::Mistake,
    };
    Fault { reason, grade, shown: if shown.len() > 1 { shown } else { Vec::new() } }
}

impl Branch<'_> {
    fn ends(&self) -> Option<(Hole, Hole)> {
        let Action::Move { from, to } = self.stride.action else { return None };
        Some((from, to))
    }

    /// This move and then `reply`, if that is the very next action.
    fn answered(&self, reply: Action) -> Vec<Action> {
        [self.stride.action, reply].into_iter().filter(|_| self.after.check(reply).is_ok()).collect()
    }
}

impl Comparison<'_> {
    fn name(&self, seat: Seat) -> &'static str {
        self.before.home(seat).name()
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> {
        self.before.seats().filter(|&rival| rival != self.seat && !self.before.finished().contains(rival))
    }

    /// A finish that is missed or given away, or a last round that is thrown away.
    fn at_once(&self) -> Option<Fault<ChineseCheckers>> {
        let (played, better, seat) = (&self.played, &self.better, self.seat);
        let [tactic, otherwise] = [played, better].map(|branch| Tactic::of(self.before, seat, branch.stride.action));
        let finished = |branch: &Branch<'_>, seat| branch.after.finished().contains(seat);
        let (reason, shown) = if tactic >= otherwise {
            return None;
        } else if finished(better, seat) && !finished(played, seat) {
            (Reason::MissesFinish { piece: better.ends()?.0 }, Vec::new())
        } else if let Some(rival) = self.rivals().find(|&rival| finished(played, rival) && !finished(better, rival)) {
            (Reason::FinishesRival { rival: self.name(rival) }, Vec::new())
        } else if tactic == Tactic::AllowsFinish && better.after.to_act().is_some() {
            let (rival, action) =
                self.rivals().find_map(|rival| Some((rival, finishing_move(&played.after, rival)?)))?;
            let finish = Stride::of(&played.after, rival, action);
            (Reason::AllowsFinish { rival: self.name(rival), finish }, played.answered(action))
        } else {
            let (has, could) = (played.after.distance(seat), better.after.distance(seat));
            ((could < has).then_some(Reason::LastRound { has, could })?, Vec::new())
        };
        let is_only_sooner = otherwise < Tactic::Finishes && better.line.chance < 0.05;
        Some(Fault { reason, grade: if is_only_sooner { Grade::Inaccuracy } else { Grade::Mistake }, shown })
    }

    /// In a race, the moves to go with the played move and with the better one.
    fn ways_home(&self) -> Option<(usize, usize)> {
        let moves = |branch: &Branch<'_>| {
            let (end, moves) = self.follow(branch, usize::MAX);
            if end.finished().contains(self.seat) {
                Some(moves)
            } else {
                moves_home(self.before, self.seat, branch.stride.action)
            }
        };
        is_race(self.before).then(|| moves(&self.played).zip(moves(&self.better)))?
    }

    /// The better line, if it goes all the way home and is short enough to watch.
    fn plan(&self) -> Vec<Action> {
        let actions = &self.better.line.actions;
        let length = (1..=actions.len().min(2 * TOLD))
            .find(|&length| self.follow(&self.better, length).0.finished().contains(self.seat));
        actions[..length.unwrap_or_default()].to_vec()
    }

    /// How far the played move sets the seat back, in hundredths of a move. A search that has seen the end scores every
    /// way there alike, so then the seat's own pieces must tell.
    fn setback(&self, ways: Option<(usize, usize)>) -> i32 {
        match (ways, self.played.line.score, self.better.line.score) {
            (Some((has, could)), ..) => MOVE * (has as i32 - could as i32),
            (_, Score::Points(played), Score::Points(better)) => better - played,
            _ => worth(&self.better.after, self.seat) - worth(&self.played.after, self.seat),
        }
    }

    fn weightiest(&self) -> Difference {
        let own = [self.limit(), self.shorter(), self.own_ladder(), self.left_behind(), self.rear(), self.astray()];
        let all = self.rivals().map(|rival| self.rival_ladder(rival)).chain(own).chain([self.further_on()]);
        all.flatten().max_by_key(|difference| difference.0).unwrap_or_else(|| {
            let [played, better] =
                [&self.played, &self.better].map(|branch| (branch.line.chance * 100.0).round() as u8);
            Difference(0, Reason::Outlook { played, better }, Vec::new())
        })
    }

    fn limit(&self) -> Option<Difference> {
        let [has, could] = [&self.played, &self.better].map(|branch| branch.after.distance(self.seat));
        let is_decided_by_distance = self.before.rounds_left() == 0 && self.played.after.finished().is_empty();
        (is_decided_by_distance && could < has)
            .then(|| Difference(i32::MAX, Reason::LastRound { has, could }, Vec::new()))
    }

    fn shorter(&self) -> Option<Difference> {
        let (has, ladder) = (self.played.stride.rows, self.better.stride);
        let reason = match (has, ladder.jumps) {
            (..0, _) => Reason::GoesBack { has, could: ladder.rows },
            (_, 2..) => Reason::MissesLadder { has, ladder },
            _ => Reason::GainsLess { has, could: ladder.rows },
        };
        (ladder.rows > has.max(0)).then(|| Difference(ROW * (ladder.rows - has), reason, Vec::new()))
    }

    fn rival_ladder(&self, seat: Seat) -> Option<Difference> {
        let [ladder, otherwise] = [&self.played, &self.better].map(|branch| Stride::longest(&branch.after, seat));
        let (rival, could, gift) = (self.name(seat), otherwise.rows, ladder.rows - otherwise.rows);
        let reason = if ladder.is_open_in(self.before) {
            Reason::LeavesLadder { rival, ladder, could }
        } else {
            Reason::OpensLadder { rival, ladder, could }
        };
        // What one rival of several gains is the others' loss too.
        let weight = ROW * gift / if self.before.seats().count() > 2 { 2 } else { 1 };
        (gift >= 2 && could >= 0 && self.played.after.to_act().is_some())
            .then(|| Difference(weight - 1, reason, self.played.answered(ladder.action)))
    }

    fn own_ladder(&self) -> Option<Difference> {
        let [left, ladder] = [&self.played, &self.better].map(|branch| Stride::longest(&branch.after, self.seat));
        let is_climber =
            matches!(ladder.action, Action::Move { from, .. } if Some(from) == self.played.ends().map(|ends| ends.0));
        let reason = if ladder.is_open_in(self.before) && !is_climber {
            Reason::BreaksLadder { ladder }
        } else {
            Reason::MissesPreparation { has: left.rows, ladder }
        };
        // A ladder for the next move counts only beyond what the played move has gained already, and may be spoilt.
        let loss = ladder.rows - left.rows - (self.played.stride.rows - self.better.stride.rows).max(0);
        (loss >= 1 && ladder.jumps > 0 && left.rows >= 0).then(|| Difference(ROW * loss * 2 / 3, reason, Vec::new()))
    }

    fn left_behind(&self) -> Option<Difference> {
        let [(piece, gap), (_, otherwise)] =
            [&self.played, &self.better].map(|branch| straggler(&branch.after, self.seat));
        let reason = Reason::LeavesStraggler { piece, gap };
        (gap >= 2 && gap > otherwise).then(|| Difference(ROW * (gap - otherwise + 1), reason, Vec::new()))
    }

    /// The better move brings on a piece from well behind the one that was moved.
    fn rear(&self) -> Option<Difference> {
        let ((front, _), (piece, _)) = (self.played.ends()?, self.better.ends()?);
        let behind = row(self.before, self.seat, front) - row(self.before, self.seat, piece);
        let target = self.before.target(self.seat).holes();
        let (weight, reason) = if target.contains(front) && !target.contains(piece) {
            (ROW + 1, Reason::ShufflesInTarget { piece })
        } else {
            (behind.min(ROW + 1), Reason::NeglectsRear { piece, behind })
        };
        (behind >= 2 && self.better.stride.rows > 0 && self.played.stride.rows >= 0)
            .then(|| Difference(weight, reason, Vec::new()))
    }

    fn astray(&self) -> Option<Difference> {
        let aside = |hole| i32::from(sideways(self.before, self.seat, hole));
        let ((from, hole), (was, is)) = (self.played.ends()?, self.better.ends()?);
        let drift = aside(hole) - aside(from) - (aside(is) - aside(was)).max(0);
        (aside(hole) >= 3 && aside(hole) > aside(is) && drift > 0)
            .then(|| Difference(drift + 1, Reason::Strays { hole }, Vec::new()))
    }

    /// Where the two lines lead after as many actions. That rests on the search's guesses, so it weighs little.
    fn further_on(&self) -> Option<Difference> {
        let length = self.played.line.actions.len().min(self.better.line.actions.len()).min(TOLD);
        let [(played, moves), (better, better_moves)] =
            [&self.played, &self.better].map(|branch| self.follow(branch, length));
        let lag = |seat| played.distance(seat) as i32 - better.distance(seat) as i32;
        let (steps, reason) = match self.rivals().min_by_key(|&rival| lag(rival)) {
            Some(rival) if -lag(rival) > lag(self.seat) => {
                (-lag(rival), Reason::LetsThrough { rival: self.name(rival), steps: lag(rival).unsigned_abs(), moves })
            }
            _ => (lag(self.seat), Reason::FallsBehind { steps: lag(self.seat).unsigned_abs(), moves }),
        };
        (steps > 0 && moves == better_moves)
            .then(|| Difference(steps, reason, self.played.line.actions[..length].to_vec()))
    }

    /// Where the first `length` actions of a line lead, and how many of them are the seat's own.
    fn follow(&self, branch: &Branch<'_>, length: usize) -> (ChineseCheckers, usize) {
        let (mut game, mut moves) = (self.before.clone(), 0);
        for &action in branch.line.actions.iter().take(length) {
            if game.check(action).is_err() {
                break;
            }
            moves += usize::from(game.to_act() == Some(self.seat));
            game.apply(action);
        }
        (game, moves)
    }
}
