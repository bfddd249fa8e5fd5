//! Why one line is worse than another, from what happens when both are played out.

use parlour_barragoon::{Action, Barragoon, Dots, Ending, Position, Side, Squares};
use parlour_search::{Line, Score};

use super::reason::{Capture, Draw, Placed, Reason};
use super::story::Story;
use super::tactics::{Tactic, hanging};
use crate::{Fault, Grade};

/// The points, in hundredths of a tile, that tell two actions apart.
const NOTICEABLE: i32 = 10;
/// The points that a tile lost or missed in a line must cost, for that to be more than the line's accident.
const TILE_AT_STAKE: i32 = 60;
/// The most moves in which a win or a loss is one that a player should see.
const NEAR: usize = 3;

/// Two lines from one position, compared for the side that chose between them.
struct Comparison<'a> {
    game: &'a Barragoon,
    side: Side,
    played: Story,
    better: Story,
    /// The grade by the scores alone.
    plain: Grade,
    /// Whether the scores are most of a tile apart.
    is_costly: bool,
}

/// The gravest thing that is true of the `played` line and not of the `better` one.
pub(super) fn explain(game: &Barragoon, played: &Line<Action>, better: &Line<Action>) -> Fault<Barragoon> {
    let is_won = matches!(played.score, Score::WinIn(_));
    let is_lost = matches!(better.score, Score::LossIn(_));
    let is_decided = is_won || is_lost;
    let lines = Comparison {
        game,
        side: game.board().actor(),
        played: Story::new(game, &played.actions),
        better: Story::new(game, &better.actions),
        plain: Grade::by_scores(played, better, NOTICEABLE),
        is_costly: !is_decided && Grade::by_scores(played, better, TILE_AT_STAKE) == Grade::Good,
    };
    let outlook = || {
        let [played, better] = [played, better].map(|line| (line.chance * 100.0).round() as u8);
        lines.fault(Reason::Outlook { played, better }, &[])
    };
    lines
        .at_once(if is_decided { Grade::Inaccuracy } else { Grade::Mistake })
        .or_else(|| lines.ending().filter(|_| !is_decided))
        .or_else(|| lines.tile_missed_at_once())
        .or_else(|| lines.tile_lost())
        .or_else(|| lines.tile_missed())
        .or_else(|| lines.on_the_board())
        .or_else(|| lines.further_on())
        .unwrap_or_else(outlook)
}

/// What a side can do on a board, were it to move.
struct Reach {
    moves: u32,
    stuck: Squares,
    barragoons: u32,
    /// The empty squares that it can move to, out of the other side's reach.
    safe: u32,
    /// Those of them on which it would attack a tile.
    posts: u32,
}

impl Reach {
    fn of(board: &Position, side: Side) -> Self {
        let scopes = board.survey();
        let (scope, danger) = (scopes[side as usize], scopes[!side as usize].covered());
        let any = |each: &dyn Fn(usize) -> Squares| (each(0) | each(1) | each(2)).len();
        Self {
            moves: scope.moves,
            stuck: board.tiles(side) - scope.movers,
            barragoons: any(&|dots| scope.covers[dots] & board.capturable(Dots::ALL[dots])),
            safe: any(&|dots| scope.lands[dots] - danger),
            posts: any(&|dots| (scope.lands[dots] & scope.posts[dots]) - danger),
        }
    }
}

impl Comparison<'_> {
    fn fault(&self, reason: Reason, shown: &[Action]) -> Fault<Barragoon> {
        Fault { reason, grade: self.plain, shown: if shown.len() > 1 { shown.to_vec() } else { Vec::new() } }
    }

    fn graded(&self, reason: Reason, shown: &[Action], grade: Option<Grade>) -> Fault<Barragoon> {
        Fault { grade: grade.unwrap_or(self.plain), ..self.fault(reason, shown) }
    }

    /// What exhaustive search of the next turn finds.
    fn at_once(&self, grade: Grade) -> Option<Fault<Barragoon>> {
        let (side, rival, played, better) = (self.side, !self.side, &self.played, &self.better);
        let [tactic, otherwise] = [played, better].map(|story| Tactic::of(self.game, story.actions[0]));
        let (reason, shown) = match (tactic, otherwise) {
            _ if tactic >= otherwise => return None,
            (_, Tactic::Wins) if better.walls_in(rival) => (Reason::MissesWall { rival }, better.actions.clone()),
            (_, Tactic::Wins) => (Reason::MissesLastCapture { rival }, better.actions.clone()),
            (Tactic::Loses, _) if played.actions.len() == 1 => (Reason::WallsSelfIn, Vec::new()),
            (Tactic::Loses, _) if played.walls_in(side) => (Reason::AllowsWall { rival }, played.actions.clone()),
            (Tactic::Loses, _) => (Reason::AllowsLastCapture { rival }, played.actions.clone()),
            _ => {
                let line = Story::new(self.game, &hanging(self.game, &played.actions)?);
                let (_, capture) = line.captures(rival).next()?;
                let was_open = capture.is_open(self.game.board(), rival);
                let reason = if was_open { Reason::IgnoresAttack { capture } } else { Reason::HangsTile { capture } };
                // A tile that the better line loses too is only lost the sooner.
                return Some(self.graded(
                    reason,
                    &line.actions,
                    Some(if self.is_costly { grade } else { Grade::Inaccuracy }),
                ));
            }
        };
        Some(self.graded(reason, &shown, Some(grade)))
    }

    /// An end of the game that only one of the lines reaches.
    fn ending(&self) -> Option<Fault<Barragoon>> {
        let (rival, played, better) = (!self.side, &self.played, &self.better);
        let near = |moves| (moves <= NEAR).then_some(Grade::Inaccuracy);
        let draw = |rule| Some(self.fault(Reason::Draws { rule }, &played.actions));
        match played.ending {
            ending if ending == better.ending => None,
            _ if better.ending == Some(Ending::Stuck(rival)) => {
                let moves = better.moves(self.side).count().max(1);
                Some(self.graded(Reason::MissesWin { moves }, &better.actions, near(moves)))
            }
            Some(Ending::Stuck(loser)) => {
                let moves = played.moves(rival).count().max(1);
                (loser == self.side).then(|| self.graded(Reason::Loses { rival, moves }, &played.actions, near(moves)))
            }
            Some(Ending::OutOfReach) => draw(Draw::OutOfReach),
            Some(Ending::Repetition) => draw(Draw::Repetition),
            Some(Ending::Quiet) => draw(Draw::Quiet),
            None => None,
        }
    }

    fn tile_missed_at_once(&self) -> Option<Fault<Barragoon>> {
        let at_once = |story: &Story| story.captures(self.side).next().filter(|&(index, _)| index == 0);
        let (_, capture) = at_once(&self.better).filter(|_| at_once(&self.played).is_none())?;
        Some(self.graded(Reason::MissesCapture { capture }, &[], self.is_costly.then_some(Grade::Mistake)))
    }

    /// If the played line ends with fewer tiles on balance: the capture by `taker` that one line has more than the
    /// other, the moves of `taker` up to it, and the line that far.
    fn surplus(&self, taker: Side) -> Option<(Capture, usize, &[Action])> {
        let (more, fewer) =
            if taker == self.side { (&self.better, &self.played) } else { (&self.played, &self.better) };
        let is_worse = self.played.balance(self.side) < self.better.balance(self.side);
        let (index, capture) = more.captures(taker).nth(fewer.captures(taker).count()).filter(|_| is_worse)?;
        Some((capture, more.moves(taker).filter(|&earlier| earlier <= index).count(), &more.actions[..=index]))
    }

    fn tile_lost(&self) -> Option<Fault<Barragoon>> {
        let (capture, moves, shown) = self.surplus(!self.side)?;
        let reason = if moves == 1 { Reason::HangsTile { capture } } else { Reason::LosesTile { capture, moves } };
        Some(self.graded(reason, shown, self.is_costly.then_some(Grade::Inaccuracy)))
    }

    fn tile_missed(&self) -> Option<Fault<Barragoon>> {
        let (capture, moves, shown) = self.surplus(self.side)?;
        Some(self.graded(Reason::MissesTile { capture, moves }, shown, self.is_costly.then_some(Grade::Inaccuracy)))
    }

    /// The weightiest difference between the boards that the two actions leave, weighed about as the evaluation does.
    fn on_the_board(&self) -> Option<Fault<Barragoon>> {
        let (side, rival, played, better) = (self.side, !self.side, &self.played, &self.better);
        let (board, otherwise) = (played.settled(), better.settled());
        let [own, own_better] = [board, otherwise].map(|board| Reach::of(board, side));
        let [theirs, theirs_better] = [board, otherwise].map(|board| Reach::of(board, rival));
        let (left, missed) = (&played.actions[..played.first_turn()], &better.actions[..better.first_turn()]);
        let only = |one, other, side| Capture::best(one, side).filter(|_| Capture::best(other, side).is_none());
        let stands = |square: &_| board.tile(*square) == otherwise.tile(*square);
        let stuck = |one: &Reach, other: &Reach| Placed::on(board, (one.stuck - other.stuck).iter().find(stands)?);
        let excess = |more: u32, fewer: u32, least, weight, reason| {
            (more >= fewer + least).then(|| (weight * (more - fewer), reason, left))
        };
        let fewer = |count: fn(&Reach) -> u32, least, weight, reason: fn(u32, u32) -> Reason| {
            excess(count(&own_better), count(&own), least, weight, reason(count(&own), count(&own_better)))
        };
        let more = |count: fn(&Reach) -> u32, least, weight, reason: fn(Side, u32, u32) -> Reason| {
            excess(
                count(&theirs),
                count(&theirs_better),
                least,
                weight,
                reason(rival, count(&theirs), count(&theirs_better)),
            )
        };
        let differences = [
            only(board, otherwise, rival).map(|capture| (30, Reason::AllowsAttack { capture }, left)),
            only(otherwise, board, side).map(|capture| (20, Reason::MissesAttack { capture }, missed)),
            stuck(&own, &own_better).map(|tile| (25, Reason::ShutsTileIn { tile }, left)),
            stuck(&theirs_better, &theirs).map(|tile| (25, Reason::LeavesTileFree { tile }, missed)),
            self.barragoon_missed().map(|reason| (22, reason, missed)),
            self.barragoon_allowed().map(|(reason, shown)| (12, reason, shown)),
            fewer(|reach| reach.barragoons, 1, 6, |has, could| Reason::FewerBarragoons { has, could }),
            more(|reach| reach.barragoons, 1, 6, |rival, has, could| Reason::MoreBarragoons { rival, has, could }),
            fewer(|reach| reach.moves, 3, 2, |has, could| Reason::FewerMoves { has, could }),
            more(|reach| reach.moves, 3, 2, |rival, has, could| Reason::MoreMoves { rival, has, could }),
            fewer(|reach| reach.safe, 3, 1, |has, could| Reason::FewerSafeSquares { has, could }),
            fewer(|reach| reach.posts, 1, 4, |has, could| Reason::FewerPosts { has, could }),
            more(|reach| reach.posts, 1, 4, |rival, has, could| Reason::MorePosts { rival, has, could }),
        ];
        let (_, reason, shown) = differences.into_iter().flatten().max_by_key(|&(weight, ..)| weight)?;
        Some(self.fault(reason, shown))
    }

    /// A barragoon that the better action captures, where the played one captures nothing.
    fn barragoon_missed(&self) -> Option<Reason> {
        let square = self.better.barragoon_taken(0).filter(|_| !self.played.boards[1].is_placing())?;
        Some(Reason::MissesBarragoon { face: self.game.board().face(square)?, square })
    }

    /// A barragoon that the reply captures, as it cannot after the better action.
    fn barragoon_allowed(&self) -> Option<(Reason, &[Action])> {
        let (rival, played) = (!self.side, &self.played);
        let reply = played.moves(rival).next().filter(|&index| index == played.first_turn())?;
        let (square, otherwise) = (played.barragoon_taken(reply)?, self.better.settled());
        let is_denied = otherwise.face(square).is_none() || otherwise.moves(rival).all(|step| step.to != square);
        is_denied.then(|| {
            (Reason::AllowsBarragoon { rival, square }, &played.actions[..played.actions.len().min(reply + 2)])
        })
    }

    /// With nothing to point at on the board, where the two lines lead after as many of the side's moves.
    fn further_on(&self) -> Option<Fault<Barragoon>> {
        let (side, stories) = (self.side, [&self.played, &self.better]);
        let moves = self.played.moves(side).count().min(self.better.moves(side).count()).checked_sub(1)?;
        let [(has, room, length), (could, better_room, _)] = stories.map(|story| {
            let length = story.moves(side).nth(moves).unwrap_or_default();
            let is_own = |board: &&Position| board.is_placing() && board.actor() == side;
            (story.boards[..length].iter().filter(is_own).count(), Reach::of(&story.boards[length], side).moves, length)
        });
        let reason = if has < could {
            Reason::FewerPlacements { has, could, moves }
        } else {
            (room + 3 <= better_room).then_some(Reason::CrampedLater { has: room, could: better_room, moves })?
        };
        (moves > 0).then(|| self.fault(reason, &self.played.actions[..length]))
    }
}
