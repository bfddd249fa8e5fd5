//! Who is asking, and which seats that gives them.

use parlour_core::text::excerpt;
use parlour_core::{Seat, Seats};

use super::state::{State, Table, except};
use crate::refusal::{Code, Refusal};
use crate::secret::Digest;

#[derive(Clone, Copy)]
pub enum Proof {
    None,
    Token(Digest),
    Browser(Digest),
}

/// What a request says of who sent it.
#[derive(Clone)]
pub struct Asker {
    pub proof: Proof,
    /// The seat whose view is wanted, or [`Asker::SPECTATOR`].
    pub seat: Option<String>,
}

impl Asker {
    pub const SPECTATOR: &str = "none";
}

/// What an [`Asker`] is at one table. Only [`Table::admit`] makes one, so a view cannot be had without its proof.
#[derive(Clone, Copy)]
pub struct Access {
    pub(super) mine: Seats,
    pub(super) host: bool,
    pub(super) viewer: Option<Seat>,
    anonymous: bool,
}

impl Access {
    pub fn mine(self) -> Seats {
        self.mine
    }

    pub fn viewer(self) -> Option<Seat> {
        self.viewer
    }

    /// The seat that the asker speaks for.
    pub(super) fn seat(self) -> Result<Seat, Refusal> {
        self.viewer.ok_or_else(|| match self.mine.len() {
            0 => self.refuse("only a seat at this table may do that"),
            _ => self.refuse("say which of your seats does that, with ?seat="),
        })
    }

    pub(super) fn require_host(self) -> Result<(), Refusal> {
        if self.host { Ok(()) } else { Err(self.refuse("only the table's host may do that")) }
    }

    pub(super) fn refuse(self, detail: &'static str) -> Refusal {
        if self.anonymous { Code::Unauthorized } else { Code::Forbidden }.because(detail)
    }
}

impl Table {
    pub fn admit(&self, asker: &Asker) -> Result<Access, Refusal> {
        let (mine, host) = match asker.proof {
            Proof::None => (Seats::NONE, false),
            Proof::Browser(key) => (self.seats_where(|chair| chair.browsers.has(key)), self.terms.host_browser == key),
            Proof::Token(key) => {
                match (self.seats_where(|chair| chair.tokens.has(key)), self.terms.host_token == key) {
                    (Seats::NONE, false) => return Err(wrong_token()),
                    held => held,
                }
            }
        };
        let access = Access { mine, host, viewer: None, anonymous: matches!(asker.proof, Proof::None) };
        let viewer = match asker.seat.as_deref() {
            None => mine.iter().next().filter(|_| mine.len() == 1),
            Some(Asker::SPECTATOR) => None,
            Some(name) => {
                let unknown = || Code::Malformed.because(format!("this table has no seat \"{}\"", excerpt(name)));
                let seat = self.play.options().seat(name).ok_or_else(unknown)?;
                Some(mine.contains(seat).then_some(seat).ok_or_else(|| access.refuse("that seat is not yours"))?)
            }
        };
        Ok(Access { viewer, ..access })
    }

    /// The seats that other people play.
    pub(super) fn others(&self, access: Access) -> Seats {
        except(self.humans(), access.mine)
    }

    /// The seat that may be given hints, overlays and previews.
    pub(super) fn helped_seat(&self, access: Access) -> Result<Seat, Refusal> {
        let seat = access.seat()?;
        let allowed = self.terms.hints || self.state() == State::Over || self.others(access).is_empty();
        Code::Forbidden.unless(allowed, "this table has other people at it, and was not made to allow hints")?;
        Ok(seat)
    }
}

pub(super) fn wrong_token() -> Refusal {
    Code::Unauthorized.because("that token is not good at this table: ask the host to reissue the seat")
}
