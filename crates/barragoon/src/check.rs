//! Which rule refuses an action.

use parlour_core::{Message, message};

use crate::{Action, Face, Move, Position, Refusal, Route, Square};

impl Position {
    /// Whether `action` is legal, if the game is not over.
    pub(crate) fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Move(_) if self.is_placing() => Err(Refusal::PlacementDue(self.actor())),
            Action::Move(step) => self.check_move(step),
            Action::Place(..) if !self.is_placing() => Err(Refusal::MoveDue(self.turn)),
            Action::Place(square, _) if !self.empty().contains(square) => Err(Refusal::Taken(square)),
            Action::Place(..) => Ok(()),
        }
    }

    fn check_move(&self, step @ Move { from, to }: Move) -> Result<(), Refusal> {
        let dots = match self.tile(from) {
            Some(tile) if tile.side == self.turn => tile.dots,
            Some(_) => return Err(Refusal::NotYours { square: from, mover: self.turn }),
            None if self.barragoons().contains(from) => return Err(Refusal::NotATile(from)),
            None => return Err(Refusal::NoTile(from)),
        };
        let length = from.distance(to);
        if length != dots.short() && length != dots.full() {
            Err(Refusal::Length { dots, length })
        } else if self.tiles(self.turn).contains(to) {
            Err(Refusal::OwnTile(to))
        } else if length == dots.short() && !self.empty().contains(to) {
            Err(Refusal::ShortCapture)
        } else if (self.barragoons() - self.capturable(dots)).contains(to) {
            Err(Refusal::AllTurns)
        } else if self.route(step).is_none() {
            let causes = Route::candidates(step).filter_map(|route| self.why_barred(&route));
            Err(Refusal::Blocked(causes.collect()))
        } else {
            Ok(())
        }
    }

    /// Whether `step` can be walked `by` these squares, in order. What else is wrong with it is left to the other checks.
    pub(crate) fn check_way(&self, step: Move, by: &[Square]) -> Result<(), Refusal> {
        let barred: Option<Vec<Message>> =
            Route::candidates(step).filter(|route| route.passes(by)).map(|route| self.why_barred(&route)).collect();
        match barred {
            Some(causes) if causes.is_empty() && step.from.distance(step.to) <= 4 => Err(Refusal::NoSuchRoute(step)),
            Some(causes) if self.check(Action::Move(step)).is_ok() => Err(Refusal::Blocked(causes)),
            _ => Ok(()),
        }
    }

    fn why_barred(&self, route: &Route) -> Option<Message> {
        let square = self.obstacles(route).next()?;
        let (_, arriving, leaving) = route.crossings().find(|crossing| crossing.0 == square)?;
        Some(match self.face(square) {
            None => message!("barragoon-barred-by-tile", square),
            Some(Face::NO_ENTRY) => message!("barragoon-barred-by-no-entry", square),
            Some(Face::ALL_TURNS) => message!("barragoon-barred-by-all-turns", square),
            Some(face) if arriving == leaving => message!("barragoon-barred-straight", face, square, arriving),
            Some(face) => message!("barragoon-barred-turn", face, square, arriving, leaving),
        })
    }
}
