//! Which rule refuses an action.

use crate::movegen::Lifted;
use crate::{Action, ChineseCheckers, Hole, Refusal};

impl ChineseCheckers {
    pub(crate) fn check_action(&self, action: Action) -> Result<(), Refusal> {
        let Action::Move { from, to } = action else {
            let seat = self.turn.ok_or(Refusal::GameOver)?;
            return if self.count_moves(seat) == 0 { Ok(()) } else { Err(Refusal::NeedlessPass) };
        };
        let piece = self.lift(from)?;
        if from == to {
            return Err(Refusal::BackAtStart);
        }
        check_landing(&piece, from, to)?;
        if piece.route(to).is_some() { Ok(()) } else { Err(why_unreachable(piece, from, to)) }
    }

    /// Whether a chain that was spelled out is legal jump by jump.
    pub(crate) fn check_chain(&self, route: &[Hole]) -> Result<(), Refusal> {
        let piece = self.lift(route[0])?;
        route.array_windows().try_for_each(|&[from, to]| check_jump(&piece, from, to))
    }

    fn lift(&self, hole: Hole) -> Result<Lifted, Refusal> {
        let mover = self.turn.ok_or(Refusal::GameOver)?;
        match self.owner(hole) {
            None => Err(Refusal::NoPiece(hole)),
            Some(owner) if owner == mover => Ok(Lifted::new(self, mover, hole)),
            Some(owner) => Err(Refusal::NotYours { hole, owner: self.name(owner), mover: self.name(mover) }),
        }
    }
}

fn check_landing(piece: &Lifted, from: Hole, to: Hole) -> Result<(), Refusal> {
    if piece.is_taken(to) {
        Err(Refusal::Taken(to))
    } else if piece.ways.lock_holds(from, to) {
        Err(Refusal::TargetLock)
    } else if piece.ways.is_closed(to) {
        Err(Refusal::ClosedCorner(to))
    } else {
        Ok(())
    }
}

fn check_jump(piece: &Lifted, from: Hole, to: Hole) -> Result<(), Refusal> {
    check_landing(piece, from, to)?;
    if piece.jumps(from).any(|end| end == to) { Ok(()) } else { Err(why_no_jump(piece, from, to)) }
}

fn why_no_jump(piece: &Lifted, from: Hole, to: Hole) -> Refusal {
    match from.halfway_to(to) {
        None if from.steps_to(to) == 1 => Refusal::StepInChain { from, to },
        None => Refusal::NotAJump { from, to },
        Some(_) if from.steps_to(to) > 2 && !piece.long_jumps => Refusal::LongJump { from, to },
        Some(over) if piece.is_taken(over) => Refusal::LineBlocked { from, to },
        Some(over) => Refusal::NothingToJump { from, over, to },
    }
}

/// Lifts one rule after another, to see which of them stands in the way.
fn why_unreachable(mut piece: Lifted, from: Hole, to: Hole) -> Refusal {
    piece.ways.target_lock = false;
    if piece.route(to).is_some() {
        return Refusal::TargetLock;
    }
    piece.ways.closed_corners = false;
    if piece.route(to).is_some() {
        return Refusal::ThroughClosedCorner(to);
    }
    let looks_like_one_jump = from.halfway_to(to).is_some() && (piece.long_jumps || from.steps_to(to) == 2);
    if looks_like_one_jump { why_no_jump(&piece, from, to) } else { Refusal::Unreachable { from, to } }
}
