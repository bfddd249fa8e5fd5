//! Who holds a table's seats, and how the game went for them.
//!
//! A **holder** is the key of a guest's browser, or of a player on all their devices. A table does not know which.

use parlour_core::Seat;

use crate::access::Access;
use crate::occupant::Player;
use crate::secret::Digest;
use crate::state::Table;

/// How a finished game went for one holder.
pub struct Finish {
    /// Whose it is.
    pub holder: Digest,
    /// `win`, `draw` or `loss`; or `none`, with no result, with several seats, or if it was opened as a finished record.
    pub outcome: &'static str,
    /// From 1, or 0 with the outcome `none`.
    pub place: usize,
}

impl Table {
    /// Its game's name.
    pub fn game(&self) -> &'static str {
        self.play.game().info.name
    }

    /// Whether it is listed for anybody to watch.
    pub fn is_public(&self) -> bool {
        self.terms.public
    }

    /// When its game ended, unless it was called off before anything was played.
    pub fn ended(&self) -> Option<i64> {
        self.ended.filter(|_| self.length() > 0 || self.play.outcome().is_some())
    }

    /// The holder who made it.
    pub fn host(&self) -> Digest {
        self.terms.host_browser
    }

    /// Whoever first took `seat`.
    pub(crate) fn holder(&self, seat: Seat) -> Option<Digest> {
        self.occupant(seat).browsers.iter().next()
    }

    /// The name of each seat that somebody holds, with whoever first took it.
    pub fn holders(&self) -> Vec<(&'static str, Digest)> {
        self.seats().filter_map(|seat| Some((self.play.seat_name(seat), self.holder(seat)?))).collect()
    }

    /// The holder of the seat that the asker speaks for, if it is the only one that they hold.
    pub fn sole_holder(&self, access: Access) -> Option<Digest> {
        let holder = self.holder(access.viewer?)?;
        (self.seats_where(|occupant| occupant.browsers.has(holder)).len() == 1).then_some(holder)
    }

    /// `access` without the chat of the `blocked` holders.
    pub fn muting(&self, access: Access, blocked: &[Digest]) -> Access {
        let muted = self.seats_where(|occupant| blocked.iter().any(|&key| occupant.browsers.has(key)));
        Access { muted, is_host_muted: blocked.contains(&self.terms.host_browser), ..access }
    }

    /// How the game went for each holder, if it has [`ended`](Self::ended).
    pub fn finishes(&self) -> Vec<Finish> {
        let rated = self.rated_places().map(|places| places.into_iter().map(|(_, place)| place).collect());
        let places: Option<Vec<_>> =
            rated.or_else(|| self.places()).filter(|_| self.play.outcome().is_some() && self.seq > 0);
        let mut finishes: Vec<Finish> = Vec::new();
        for seat in self.seats().filter(|_| self.ended().is_some()) {
            let (outcome, place) = places.as_ref().map_or(("none", 0), |places| {
                // Nobody wins by what their stand-in does.
                let leads = places[seat.index()] == 1
                    && (self.terms.rated
                        || self.terms.tournament.is_some()
                        || self.occupant(seat).player == Player::Human);
                let is_shared = places.iter().filter(|&&place| place == 1).count() > 1;
                (
                    if !leads {
                        "loss"
                    } else if is_shared {
                        "draw"
                    } else {
                        "win"
                    },
                    places[seat.index()],
                )
            });
            for holder in self.occupant(seat).browsers.iter() {
                match finishes.iter_mut().find(|finish| finish.holder == holder) {
                    Some(finish) => (finish.outcome, finish.place) = ("none", 0),
                    None => finishes.push(Finish { holder, outcome, place }),
                }
            }
        }
        finishes
    }
}
