//! Which rule refuses an action.

use parlour_core::text::list;

use crate::{Action, Dots, Face, Move, Position, Route, Side, Square};

/// Why an action cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Refusal {
    #[error("\"{0}\" is not an action: write d2-d5 to move, d5xe5 to capture or @c4:ne to place a barragoon")]
    Unreadable(String),
    #[error("there is no square {0}: the files are a to g and the ranks 1 to 9")]
    NoSuchSquare(String),
    #[error("{}", no_such_face(.0))]
    NoSuchFace(String),
    #[error("there is nothing to capture on {}: the move is {}-{}", .0.to, .0.from, .0.to)]
    NothingToCapture(Move),
    #[error("the game is over")]
    GameOver,
    #[error("{0} has to place a barragoon before any tile moves")]
    PlacementDue(Side),
    #[error("a barragoon is placed only after a capture: {0} has to move a tile")]
    MoveDue(Side),
    #[error("a barragoon goes on an empty square, and {0} is taken")]
    Taken(Square),
    #[error("there is no tile on {0}")]
    NoTile(Square),
    #[error("{0} holds a barragoon, and only tiles move")]
    NotATile(Square),
    #[error("the tile on {square} is {}'s, and it is {mover}'s move", !*.mover)]
    NotYours { square: Square, mover: Side },
    #[error("a {dots} moves {} or {} squares, not {length}", .dots.short(), .dots.full())]
    Length { dots: Dots, length: u32 },
    #[error("a tile cannot stop on a tile of its own side, as on {0}")]
    OwnTile(Square),
    #[error("a short move cannot capture")]
    ShortCapture,
    #[error("a 2-tile cannot capture All Turns")]
    AllTurns,
    #[error("the way is blocked: {0}")]
    Blocked(String),
}

pub(crate) fn no_such_face(name: &str) -> String {
    let fault = if name.is_empty() { "the face is missing".to_owned() } else { format!("there is no face \"{name}\"") };
    format!("{fault}: use {}", list(Face::all().map(Face::name), "or"))
}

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
            Err(Refusal::Blocked(causes.collect::<Vec<_>>().join(", and ")))
        } else {
            Ok(())
        }
    }

    fn why_barred(&self, route: &Route) -> Option<String> {
        let square = self.obstacles(route).next()?;
        let (_, arriving, leaving) = route.crossings().find(|crossing| crossing.0 == square)?;
        Some(match self.face(square) {
            None => format!("the tile on {square} cannot be crossed"),
            Some(Face::NO_ENTRY) => format!("No Entry on {square} lets no tile through"),
            Some(Face::ALL_TURNS) => format!("All Turns on {square} lets no tile go straight"),
            Some(face) if arriving == leaving => {
                format!("{} on {square} lets no tile go straight {arriving}", face.describe())
            }
            Some(face) => format!("{} on {square} lets no tile turn from {arriving} to {leaving}", face.describe()),
        })
    }
}
