//! Draws, takebacks and rematches: each needs the consent of every other person at the table.

use parlour_core::{Seat, Seats};

use super::access::Access;
use super::chair::Player;
use super::entry::{Cause, End, Fact, Offer, OfferKind, Place};
use super::state::{State, Table, except};
use crate::refusal::{Code, Refusal};
use crate::secret::TableId;

impl Table {
    pub(super) fn offer(&self, access: Access, kind: OfferKind) -> Result<Fact, Refusal> {
        let pending = self.pending(kind).ok();
        // Two seats that want a draw or a rematch agree; two that want a takeback each mean their own action.
        if kind != OfferKind::Takeback && pending.is_some_and(|offer| is_asked(offer, access)) {
            return self.accept(access, kind);
        }
        let (by, waiting) = self.may_offer(access, kind)?;
        Code::Illegal.unless(pending.is_none_or(|offer| offer.by.0 != by), "you have made that offer already")?;
        self.put(Offer { kind, by: Place(by), waiting })
    }

    /// Who would make the offer, and whose consent it would need.
    pub(super) fn may_offer(&self, access: Access, kind: OfferKind) -> Result<(Seat, Seats), Refusal> {
        if kind == OfferKind::Rematch {
            return self.may_offer_rematch(access);
        }
        let seat = self.playing_seat(access)?;
        if kind == OfferKind::Draw {
            Code::Illegal.unless(self.humans().len() == self.chairs.len(), "bots do not agree to draws")?;
        } else {
            self.play.undo_point(seat)?;
        }
        Ok((seat, self.others(access)))
    }

    fn may_offer_rematch(&self, access: Access) -> Result<(Seat, Seats), Refusal> {
        let people = self.takeovers.iter().fold(self.humans(), |people, takeover| people.with(takeover.seat));
        let seat = match access.mine.iter().next() {
            Some(first) => access.viewer.unwrap_or(first),
            None if access.host && people.is_empty() => Seat::new(0),
            None => access.seat()?,
        };
        Code::Illegal.unless(self.state() == State::Over, "the game is not over")?;
        Code::Illegal.unless(self.rematch.is_none(), "the rematch has been made already")?;
        let was_full = self.seats_where(|chair| chair.player == Player::Open).is_empty();
        Code::Illegal.unless(was_full, "this table never started: make a new one")?;
        Ok((seat, except(people, access.mine)))
    }

    pub(super) fn accept(&self, access: Access, kind: OfferKind) -> Result<Fact, Refusal> {
        let offer = self.pending(kind)?;
        if !is_asked(offer, access) {
            return Err(access.refuse("that offer does not wait for you"));
        }
        self.put(Offer { waiting: except(offer.waiting, access.mine), ..offer })
    }

    pub(super) fn decline(&self, access: Access, kind: OfferKind) -> Result<Fact, Refusal> {
        let offer = self.pending(kind)?;
        let party = access.mine.iter().find(|&seat| offer.waiting.with(offer.by.0).contains(seat));
        Ok(Fact::Declined {
            seat: Place(party.ok_or_else(|| access.refuse("that offer does not wait for you"))?),
            kind,
        })
    }

    fn pending(&self, kind: OfferKind) -> Result<Offer, Refusal> {
        let offer = self.offers.iter().find(|offer| offer.kind == kind);
        offer.copied().ok_or(Code::Illegal.because("no such offer stands"))
    }

    /// The offer as it now stands, or its effect if nobody is left to ask.
    fn put(&self, offer: Offer) -> Result<Fact, Refusal> {
        Ok(match offer.kind {
            _ if !offer.waiting.is_empty() => Fact::Offered(offer),
            OfferKind::Draw => Fact::Ended(End { cause: Cause::Agreement, leaders: self.seats().collect() }),
            OfferKind::Takeback => Fact::TookBack { seat: offer.by, length: self.play.undo_point(offer.by.0)? },
            OfferKind::Rematch => Fact::Rematched { table: TableId::random() },
        })
    }
}

fn is_asked(offer: Offer, access: Access) -> bool {
    except(offer.waiting, access.mine) != offer.waiting
}
