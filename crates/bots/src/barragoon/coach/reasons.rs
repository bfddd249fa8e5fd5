//! Why one line is worse than another, from what happens when both are played out.

use parlour_barragoon::{Action, Barragoon, Ending, Position, Side};
use parlour_core::text::percent;
use parlour_search::{Line, Score};

use super::story::{Capture, Story};

/// Two lines from one position, compared for the side that chose between them.
struct Comparison<'a> {
    board: &'a Position,
    side: Side,
    played: Story,
    better: Story,
    /// The better line's first action, in the notation.
    instead: String,
}

/// The gravest thing that is true of the `played` line and not of the `better` one.
pub(super) fn explain(game: &Barragoon, played: &Line<Action>, better: &Line<Action>) -> String {
    let (board, story) = (game.board(), Story::new(game, &better.actions));
    let instead = story.text(0, 1);
    let lines =
        Comparison { board, side: board.actor(), played: Story::new(game, &played.actions), better: story, instead };
    let is_lost = |line: &Line<Action>| matches!(line.score, Score::LossIn(_));
    let is_won = |line: &Line<Action>| matches!(line.score, Score::WinIn(_));
    (is_won(better) && !is_won(played))
        .then(|| lines.missed_win())
        .or_else(|| lines.draw())
        .or_else(|| lines.walled_in().filter(|_| is_lost(played)))
        .or_else(|| lines.tile_hung())
        .or_else(|| lines.tile_lost())
        .or_else(|| lines.tile_missed())
        .or_else(|| {
            (is_lost(played) && !is_lost(better)).then(|| format!("This loses by force; {} holds on.", lines.instead))
        })
        .or_else(|| lines.attack())
        .or_else(|| lines.freedom())
        .or_else(|| lines.barragoon_missed())
        .unwrap_or_else(|| lines.outlook(played, better))
}

fn count(number: u32, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

impl Comparison<'_> {
    fn missed_win(&self) -> String {
        let (other, better) = (!self.side, &self.better);
        match better.ending {
            Some((_, length)) if better.walls_in(other) => {
                format!("This misses a win: {} walls {other} in.", better.text(0, length))
            }
            Some((_, 1)) => format!("This misses a win: {} ends the game at once.", self.instead),
            Some((_, length)) => format!("This misses a forced win: {}.", better.text(0, length)),
            None => format!("This misses a forced win that starts with {}.", self.instead),
        }
    }

    fn draw(&self) -> Option<String> {
        let (ending, length) = self.played.ending?;
        let cause = match ending {
            Ending::Stuck(_) => return None,
            Ending::OutOfReach => "nothing can ever be captured again",
            Ending::Repetition => "the same position stands for the third time",
            Ending::Quiet => "too many moves have passed with no tile captured",
        };
        let when = if length == 1 {
            "draws the game".to_owned()
        } else {
            format!("allows a draw by {}", self.played.text(1, length))
        };
        Some(format!("This {when}: {cause}."))
    }

    fn walled_in(&self) -> Option<String> {
        let (_, length) = self.played.ending.filter(|_| self.played.walls_in(self.side))?;
        Some(format!("This lets {} wall you in and win: {}.", !self.side, self.played.text(1, length)))
    }

    /// The other side's very next move takes a tile, as it does not in the better line.
    fn tile_hung(&self) -> Option<String> {
        let reply = |story: &Story| story.captures(!self.side).next().filter(|&(index, _)| story.is_reply(index));
        let (index, capture) = reply(&self.played).filter(|_| reply(&self.better).is_none())?;
        let (attacker, victim) = (capture.attacker(), capture.victim());
        let has = |board: &Position| {
            board.tile(capture.step.to).is_some() && board.moves(!self.side).any(|step| step == capture.step)
        };
        Some(if has(self.board) && !has(&self.better.next) {
            format!("This leaves the {attacker} free to take your {victim}; {} prevents that.", self.instead)
        } else if index > 1 {
            format!("After {}, the {attacker} takes your {victim}.", self.played.text(0, index))
        } else {
            format!("This lets the {attacker} take your {victim}.")
        })
    }

    /// Whether the played line ends with fewer tiles, on balance, and more of them taken by `taker`, or fewer.
    fn surplus(&self, taker: Side) -> Option<(usize, Capture)> {
        let (more, fewer) =
            if taker == self.side { (&self.better, &self.played) } else { (&self.played, &self.better) };
        let is_worse = self.played.balance(self.side) < self.better.balance(self.side);
        more.captures(taker).nth(fewer.captures(taker).count()).filter(|_| is_worse)
    }

    fn tile_lost(&self) -> Option<String> {
        let (index, capture) = self.surplus(!self.side)?;
        let (attacker, victim) = (capture.attacker(), capture.victim());
        Some(format!("This costs a tile: after {}, the {attacker} takes your {victim}.", self.played.text(0, index)))
    }

    fn tile_missed(&self) -> Option<String> {
        let at_once = self.better.captures(self.side).next().filter(|&(index, _)| index == 0);
        let took_none = self.played.next.tiles(!self.side) == self.board.tiles(!self.side);
        let (index, capture) = at_once.filter(|_| took_none).or_else(|| self.surplus(self.side))?;
        let (attacker, victim) = (capture.attacker(), capture.victim());
        Some(if index == 0 {
            format!("This misses {}: your {attacker} can take the {victim}.", self.instead)
        } else {
            format!("This misses a capture: after {}, your {attacker} takes the {victim}.", self.better.text(0, index))
        })
    }

    /// An attack that is on the board after only one of the two first actions.
    fn attack(&self) -> Option<String> {
        let (side, other, instead) = (self.side, !self.side, &self.instead);
        let (played, better) = (&self.played.next, &self.better.next);
        if let (Some(threat), None) = (self.played.threat(other), Capture::best(better, other)) {
            return Some(format!(
                "After this the {} attacks your {}; after {instead} no tile of yours is attacked.",
                threat.attacker(),
                threat.victim()
            ));
        }
        if let (None, Some(threat)) = (Capture::best(played, side), self.better.threat(side)) {
            return Some(format!(
                "This attacks no tile; after {instead} your {} attacks the {}.",
                threat.attacker(),
                threat.victim()
            ));
        }
        None
    }

    /// A barragoon that the better action captures, where the played one captures nothing.
    fn barragoon_missed(&self) -> Option<String> {
        let taken = (self.board.barragoons() - self.better.next.barragoons()).iter().next()?;
        let (face, instead) = (self.board.face(taken)?.title().to_lowercase(), &self.instead);
        (!self.played.next.is_placing()).then(|| {
            format!(
                "This passes up a placement: {instead} takes the {face} on {taken}, which you then place as you like."
            )
        })
    }

    /// A tile that is shut in, or a marked difference in the number of moves.
    fn freedom(&self) -> Option<String> {
        let (side, other, instead) = (self.side, !self.side, &self.instead);
        let (played, better) = (&self.played.next, &self.better.next);
        let scopes = |side: Side| (played.survey()[side as usize], better.survey()[side as usize]);
        let ((own, own_better), (theirs, theirs_better)) = (scopes(side), scopes(other));
        if let Some(square) = ((played.tiles(side) - own.movers) & own_better.movers).iter().next() {
            return Some(format!(
                "This leaves your {} on {square} without a move; after {instead} it has one.",
                played.tile(square)?.dots
            ));
        }
        let (lost, given) =
            (own_better.moves.saturating_sub(own.moves), theirs.moves.saturating_sub(theirs_better.moves));
        let (who, has, had) = if lost >= given {
            ("you".to_owned(), own, own_better)
        } else {
            (other.to_string(), theirs, theirs_better)
        };
        (lost.max(given) >= (had.moves / 6).max(3))
            .then(|| format!("This leaves {who} {}, against {} after {instead}.", count(has.moves, "move"), had.moves))
    }

    fn outlook(&self, played: &Line<Action>, better: &Line<Action>) -> String {
        let [played, better] = [played, better].map(|line| percent(line.chance.into()));
        let line = self.better.text(0, 4);
        format!("Looking ahead, the bot rates your chances at {played} after this and at {better} after {line}.")
    }
}
