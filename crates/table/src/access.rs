//! Who is asking, and which seats that gives them.

use parlour_core::text::excerpt;
use parlour_core::{Message, Seat, Seats, message};

use crate::refusal::{Ground, Refusal};
use crate::secret::Digest;
use crate::state::{State, Table, except};

/// What a request shows of who sent it.
#[derive(Clone, Copy)]
pub enum Proof {
    /// Nothing.
    None,
    /// A seat's token, or the host's.
    Token(Digest),
    /// A guest's browser, or a player. Either may hold any number of seats.
    Browser(Digest),
}

impl Proof {
    /// The token or the browser.
    pub fn digest(self) -> Option<Digest> {
        match self {
            Self::None => None,
            Self::Token(key) | Self::Browser(key) => Some(key),
        }
    }
}

/// Whoever sent a request.
#[derive(Clone)]
pub struct Asker {
    /// What proves their seats.
    pub proof: Proof,
    /// The seat whose view is wanted, or [`Asker::SPECTATOR`].
    pub seat: Option<String>,
}

impl Asker {
    /// The name of the spectator's view.
    pub const SPECTATOR: &str = "none";
    /// Somebody with no proof.
    pub const STRANGER: Self = Self { proof: Proof::None, seat: None };
}

/// What an [`Asker`] is at one table, as it is now. Only [`Table::admit`] makes one, so a view cannot be had without
/// its proof.
#[derive(Clone, Copy)]
pub struct Access {
    pub(crate) mine: Seats,
    pub(crate) host: bool,
    pub(crate) viewer: Option<Seat>,
    pub(crate) sees: Option<Seat>,
    pub(crate) key: Option<Digest>,
    /// The seats whose chat the asker does not want.
    pub(crate) muted: Seats,
    pub(crate) is_host_muted: bool,
}

impl Access {
    /// Every seat that the asker holds.
    pub fn mine(self) -> Seats {
        self.mine
    }

    /// The seat that the asker looks from and speaks for.
    pub fn viewer(self) -> Option<Seat> {
        self.viewer
    }

    /// The seat whose cards the asker is shown: the viewer's, unless that is a guest who could still leave with them.
    pub fn sees(self) -> Option<Seat> {
        self.sees
    }

    pub(crate) fn seat(self) -> Result<Seat, Refusal> {
        self.any_seat()?;
        self.viewer.ok_or_else(|| self.refuse(message!("table-which-seat")))
    }

    /// A seat of the asker's, where it makes no difference which.
    pub(crate) fn any_seat(self) -> Result<Seat, Refusal> {
        self.viewer.or(self.mine.iter().next()).ok_or_else(|| self.refuse(message!("table-seats-only")))
    }

    pub(crate) fn require_host(self) -> Result<(), Refusal> {
        if self.host { Ok(()) } else { Err(self.refuse(message!("table-host-only"))) }
    }

    pub(crate) fn refuse(self, detail: Message) -> Refusal {
        if self.key.is_none() { Ground::Unauthorized } else { Ground::Forbidden }.because(detail)
    }
}

impl Table {
    /// What `asker` is here. A wrong token is refused, as is a view of somebody else's seat.
    pub fn admit(&self, asker: &Asker) -> Result<Access, Refusal> {
        let (mine, made_it) = match asker.proof {
            Proof::None => (Seats::NONE, false),
            Proof::Browser(key) => {
                (self.seats_where(|occupant| occupant.browsers.has(key)), self.terms.host_browser == key)
            }
            Proof::Token(key) => {
                match (self.seats_where(|occupant| occupant.tokens.has(key)), self.terms.host_token == key) {
                    (Seats::NONE, false) => return Err(wrong_token()),
                    held => held,
                }
            }
        };
        let key = asker.proof.digest();
        let host = made_it || key.is_some_and(|key| mine.iter().any(|seat| self.occupant(seat).makes_host(key)));
        let access = Access { mine, host, viewer: None, sees: None, key, muted: Seats::NONE, is_host_muted: false };
        let viewer = match asker.seat.as_deref() {
            None => mine.iter().next().filter(|_| mine.len() == 1),
            Some(Asker::SPECTATOR) => None,
            Some(name) => {
                let unknown = || Ground::Malformed.because(message!("table-no-such-seat", name = excerpt(name)));
                let seat = self.play.options().seat(name).ok_or_else(unknown)?;
                Some(
                    mine.contains(seat)
                        .then_some(seat)
                        .ok_or_else(|| access.refuse(message!("table-not-your-seat")))?,
                )
            }
        };
        let is_early = self.terms.rated && self.state() == State::Waiting;
        let sees = viewer.filter(|&seat| !(self.play.game().info.cards && (is_early || self.may_leave(seat).is_ok())));
        Ok(Access { viewer, sees, ..access })
    }

    /// The seat that may be given hints, overlays and previews.
    pub(crate) fn helped_seat(&self, access: Access) -> Result<Seat, Refusal> {
        access.seat()?;
        let is_alone = except(self.people(), access.mine).is_empty();
        let allowed = self.terms.hints || self.state() == State::Over || is_alone;
        Ground::Forbidden.unless(allowed, message!("table-no-hints"))?;
        access.sees.ok_or(Ground::Forbidden.because(message!("table-cards-not-shown")))
    }
}

fn wrong_token() -> Refusal {
    Ground::Unauthorized.because(message!("table-wrong-token"))
}
