//! A seat's private links, which bring it to another device.

use parlour_core::{Seat, message};

use crate::access::Access;
use crate::entry::{Fact, SeatNo};
use crate::policy::Policy;
use crate::refusal::{Ground, Refusal};
use crate::secret::Digest;
use crate::state::Table;

impl Table {
    /// Makes `token` a link to the asker's seat, and to the host's powers if the asker has those.
    pub fn link(&self, access: Access, token: Digest, policy: &Policy) -> Result<Fact, Refusal> {
        Ground::Illegal.unless(!self.terms.rated, message!("rated-no-links"))?;
        self.within_limits(Fact::Linked { seat: SeatNo(access.seat()?), token, host: access.host }, policy)
    }

    /// Brings a seat to `browser`. An address stays in a browser's history, so a link opens once, and `token` takes its
    /// place. A seat's other tokens are never put in an address by us, and stay good.
    pub(crate) fn open_link(
        &self,
        access: Access,
        link: Digest,
        token: Digest,
        browser: Digest,
    ) -> Result<Fact, Refusal> {
        let Some(seat) = self.seat_of(link) else {
            let again = access.mine.iter().find(|&seat| self.tenure(seat).spent.has(link));
            let spent = message!("table-link-spent");
            let seat = again.ok_or(Ground::Unauthorized.because(spent))?;
            return Ok(Fact::Moved { seat: SeatNo(seat), browser, by: None, token: Some(token) });
        };
        self.require_no_other_seat(access, seat)?;
        let token = self.occupant(seat).links.has(link).then_some(token);
        Ok(Fact::Moved { seat: SeatNo(seat), browser, by: Some(link), token })
    }

    pub(crate) fn revoke(&self, access: Access) -> Result<Fact, Refusal> {
        let seat = access.seat()?;
        let occupant = self.occupant(seat);
        let mut later = occupant.tokens.iter().skip(1).chain(occupant.browsers.iter().skip(1));
        Ground::Illegal.unless(later.any(|key| Some(key) != access.key), message!("table-no-link"))?;
        Ok(Fact::Revoked { seat: SeatNo(seat), kept: access.key })
    }

    /// The name of the seat that `token` proves.
    pub fn seat_name_of(&self, token: Digest) -> Option<&'static str> {
        self.seat_of(token).map(|seat| self.play.seat_name(seat))
    }

    fn seat_of(&self, token: Digest) -> Option<Seat> {
        self.seats().find(|&seat| self.occupant(seat).tokens.has(token))
    }
}
