//! Why one move is worse than another. Each reason is a difference that is checked on the board, and the weightiest
//! is given.

use parlour_chinese_checkers::{Action, ChineseCheckers};
use parlour_core::{Game, Seat};
use parlour_search::Line;

use super::facts::{Stride, counted, finishing_move, sideways, straggler};

/// The weight of a reason that decides the game. Others weigh about the rows that they cost.
const DECISIVE: i32 = 100;

/// A true sentence, and how much it matters.
struct Reason(i32, String);

/// One of the two moves, and where it leads.
struct Branch<'a> {
    stride: Stride,
    after: ChineseCheckers,
    line: &'a [Action],
}

struct Comparison<'a> {
    before: &'a ChineseCheckers,
    seat: Seat,
    played: Branch<'a>,
    better: Branch<'a>,
}

pub(super) fn explain(before: &ChineseCheckers, seat: Seat, played: &Line<Action>, better: &Line<Action>) -> String {
    if played.actions[0] == better.actions[0] {
        return "This is the best move that the search found.".to_owned();
    }
    let [played, better] = [played, better].map(|line| {
        let mut after = before.clone();
        after.apply(line.actions[0]);
        Branch { stride: Stride::of(before, seat, line.actions[0]), after, line: &line.actions }
    });
    let both = Comparison { before, seat, played, better };
    let own = [
        both.missed_finish(),
        both.limit(),
        both.slower_home(),
        both.shorter(),
        both.own_ladder(),
        both.left_behind(),
        both.astray(),
    ];
    let rivals = before.seats().filter(|&rival| rival != seat && !before.finished().contains(rival));
    let reasons = rivals.flat_map(|rival| [both.rival_finish(rival), both.rival_ladder(rival)]).chain(own).flatten();
    reasons.max_by_key(|reason| reason.0).map_or_else(|| both.further_on(), |reason| reason.1)
}

impl Comparison<'_> {
    fn name(&self, seat: Seat) -> &'static str {
        self.before.home(seat).name()
    }

    fn missed_finish(&self) -> Option<Reason> {
        let finishes = |branch: &Branch<'_>| branch.after.finished().contains(self.seat);
        let text = || format!("This misses {}, which fills your target at once.", self.better.stride);
        (finishes(&self.better) && !finishes(&self.played)).then(|| Reason(3 * DECISIVE, text()))
    }

    fn rival_finish(&self, rival: Seat) -> Option<Reason> {
        let (name, better) = (self.name(rival), self.better.stride);
        if self.better.after.finished().contains(rival) {
            return None;
        }
        if self.played.after.finished().contains(rival) {
            let text = format!("This fills the last hole of {name}'s target, so {name} has finished.");
            return Some(Reason(2 * DECISIVE, text));
        }
        let finish = finishing_move(&self.played.after, rival).filter(|_| self.played.after.to_act().is_some())?;
        let text = format!("This lets {name} finish with {finish}, which {better} would prevent.");
        finishing_move(&self.better.after, rival).is_none().then_some(Reason(2 * DECISIVE, text))
    }

    fn limit(&self) -> Option<Reason> {
        let [played, better] = [&self.played, &self.better].map(|branch| branch.after.distance(self.seat));
        let is_decided_by_distance = self.before.rounds_left() == 0 && self.played.after.finished().is_empty();
        let text = format!(
            "In the last round distance decides: this leaves you {played} to go, and {} only {better}.",
            self.better.stride
        );
        (is_decided_by_distance && better < played).then_some(Reason(DECISIVE, text))
    }

    /// Where the search's lines run on until the seat has finished, how many moves each takes.
    fn slower_home(&self) -> Option<Reason> {
        let (played, better) = (self.follow(&self.played, usize::MAX), self.follow(&self.better, usize::MAX));
        if !better.0.finished().contains(self.seat) {
            return None;
        }
        let (action, moves) = (self.better.stride, counted(better.1, "move"));
        let text = if played.0.finished().contains(self.seat) && played.1 > better.1 {
            format!(
                "The search gets you home in {moves} with {action}, but needs {} with this move.",
                counted(played.1, "move")
            )
        } else if !played.0.finished().contains(self.seat) && played.1 >= better.1 {
            format!("The search gets you home in {moves} with {action}, and finds no way as quick with this move.")
        } else {
            return None;
        };
        Some(Reason(DECISIVE, text))
    }

    fn shorter(&self) -> Option<Reason> {
        let (played, better) = (self.played.stride, self.better.stride);
        let done = match played.rows {
            ..0 => format!("goes back {}", counted(-played.rows, "row")),
            0 => "gains no ground".to_owned(),
            rows => format!("gains only {}", counted(rows, "row")),
        };
        let text = format!("This {done}, while {better}, {}, gains {}.", better.kind(), counted(better.rows, "row"));
        (better.rows > 0 && better.rows - played.rows >= 2).then_some(Reason(better.rows - played.rows, text))
    }

    fn rival_ladder(&self, rival: Seat) -> Option<Reason> {
        let [theirs, otherwise] = [&self.played, &self.better].map(|branch| Stride::longest(&branch.after, rival));
        let (name, kind, rows) = (self.name(rival), theirs.kind(), counted(theirs.rows, "row"));
        let text = if theirs.is_open_in(self.before) {
            format!("This leaves {name} {kind}, {theirs}, which gains {rows}; {} would spoil it.", self.better.stride)
        } else {
            format!("This opens {kind} for {name}: {theirs} gains {rows}.")
        };
        let gift = theirs.rows - otherwise.rows;
        (gift >= 2 && theirs.jumps > 0 && self.played.after.to_act().is_some()).then_some(Reason(gift, text))
    }

    fn own_ladder(&self) -> Option<Reason> {
        let [left, ladder] = [&self.played, &self.better].map(|branch| Stride::longest(&branch.after, self.seat));
        let (kind, rows, better) = (ladder.kind(), counted(ladder.rows, "row"), self.better.stride);
        let moves_the_climber = matches!((self.played.stride.action, ladder.action),
            (Action::Move { from, .. }, Action::Move { from: climber, .. }) if from == climber);
        let text = if ladder.is_open_in(self.before) && !moves_the_climber {
            format!("This breaks {kind} of your own, {ladder}, which gains {rows}; {better} keeps it.")
        } else {
            format!(
                "{better} prepares {kind}, {ladder}, which gains {rows}; after this your best move gains {}.",
                counted(left.rows, "row")
            )
        };
        // A ladder for the next move counts only beyond what the played move has gained already.
        let loss = ladder.rows - left.rows - (self.played.stride.rows - better.rows).max(0);
        (loss >= 2 && ladder.jumps > 0).then_some(Reason(loss - 1, text))
    }

    fn left_behind(&self) -> Option<Reason> {
        let [(hole, gap), (_, otherwise)] =
            [&self.played, &self.better].map(|branch| straggler(&branch.after, self.seat));
        let (rows, better) = (counted(gap, "row"), self.better.stride);
        let text = format!("This leaves your piece on {hole} {rows} behind the rest; {better} leaves a smaller gap.");
        (gap >= 2 && gap > otherwise).then_some(Reason(gap - otherwise + 1, text))
    }

    fn astray(&self) -> Option<Reason> {
        let drift = |branch: &Branch<'_>| {
            let Action::Move { from, to } = branch.stride.action else { return None };
            Some((to, sideways(self.before, self.seat, from), sideways(self.before, self.seat, to)))
        };
        let ((hole, was, is), (_, _, otherwise)) = (drift(&self.played)?, drift(&self.better)?);
        let text =
            format!("This strays to {hole}, off your straight way; {} stays nearer the middle.", self.better.stride);
        (is >= 4 && is > was && is >= otherwise + 2).then_some(Reason(1, text))
    }

    /// With nothing to point at on the board, where the two lines lead.
    fn further_on(&self) -> String {
        let length = self.played.line.len().min(self.better.line.len());
        let [(played, turns), (better, _)] = [&self.played, &self.better].map(|branch| self.follow(branch, length));
        let gain = |seat| played.distance(seat) as i32 - better.distance(seat) as i32;
        let (action, span) = (self.better.stride, counted(turns, "move"));
        let hindered = self.before.seats().filter(|&seat| seat != self.seat).min_by_key(|&seat| gain(seat));
        match hindered.filter(|&rival| -gain(rival) > gain(self.seat).max(0)) {
            Some(rival) => format!(
                "{action} holds {} back: in the lines that the search expects, it has {} more to go after {span}.",
                self.name(rival),
                counted(-gain(rival), "step")
            ),
            None if gain(self.seat) > 0 => format!(
                "{action} gets further: in the lines that the search expects, you have {} less to go after {span}.",
                counted(gain(self.seat), "step")
            ),
            None => format!("No single ladder or straggler is at fault, but the search prefers where {action} leads."),
        }
    }

    /// Where the first `length` actions of a line lead, and how many of them are the seat's own.
    fn follow(&self, branch: &Branch<'_>, length: usize) -> (ChineseCheckers, usize) {
        let (mut game, mut turns) = (self.before.clone(), 0);
        for &action in branch.line.iter().take(length) {
            if game.check(action).is_err() {
                break;
            }
            turns += usize::from(game.to_act() == Some(self.seat));
            game.apply(action);
        }
        (game, turns)
    }
}
