//! Draws, takebacks and rematches: each needs the consent of every other person at the table.

use parlour_core::{Seat, Seats, message};
use rand::Rng;

use crate::access::Access;
use crate::entry::{Cause, End, Fact, Offer, OfferKind, SeatNo};
use crate::occupant::Player;
use crate::refusal::{Ground, Refusal};
use crate::secret::TableId;
use crate::state::{State, Table, among, except};

/// An offer that came to nothing since the last action.
pub(crate) struct Lapse {
    pub kind: OfferKind,
    pub by: Seat,
    pub was_withdrawn: bool,
}

impl Table {
    pub(crate) fn offer(&self, access: Access, kind: OfferKind, rng: &mut impl Rng) -> Result<Fact, Refusal> {
        // Two seats that want a draw or a rematch agree; two that want a takeback each mean their own action.
        if kind != OfferKind::Takeback && self.pending(kind).is_some_and(|offer| offer.asks(access)) {
            return self.accept(access, kind, rng);
        }
        self.put(self.new_offer(access, kind)?, rng)
    }

    /// The offer that the asker could make now.
    pub(crate) fn new_offer(&self, access: Access, kind: OfferKind) -> Result<Offer, Refusal> {
        if kind != OfferKind::Draw {
            self.require_no_tournament()?;
        }
        let (by, asked, left_out) = match kind {
            OfferKind::Rematch => self.rematch_parties(access)?,
            OfferKind::Draw | OfferKind::Takeback => (self.playing_seat(access)?, self.humans(), Seats::NONE),
        };
        if kind == OfferKind::Draw {
            Ground::Illegal.unless(self.humans().len() == self.occupants.len(), message!("table-no-draw-with-bots"))?;
        } else if kind == OfferKind::Takeback {
            Ground::Illegal.unless(!self.terms.rated, message!("rated-no-takebacks"))?;
            self.takeback_length(by)?;
        }
        let stands = self.pending(kind).is_some_and(|offer| match kind {
            OfferKind::Takeback => offer.by.0 == by,
            OfferKind::Draw | OfferKind::Rematch => !offer.asks(access),
        });
        Ground::Illegal.unless(!stands, message!("table-offered-already"))?;
        self.require_no_lapse(access.mine, kind)?;
        Ok(Offer { kind, by: SeatNo(by), waiting: except(asked, access.mine), left_out: except(left_out, access.mine) })
    }

    /// Nobody is pestered: after a no, or a second withdrawal, the game has to move on first.
    fn require_no_lapse(&self, mine: Seats, kind: OfferKind) -> Result<(), Refusal> {
        let lapses = self.lapses.iter().filter(|lapse| lapse.kind == kind && mine.contains(lapse.by));
        let is_barred = lapses.clone().count() > 1 || lapses.clone().any(|lapse| !lapse.was_withdrawn);
        Ground::Illegal.unless(
            !is_barred,
            match kind {
                OfferKind::Draw => message!("table-draw-again-later"),
                OfferKind::Takeback => message!("table-takeback-again-later"),
                OfferKind::Rematch => message!("table-rematch-asked"),
            },
        )
    }

    /// How many actions stay after a takeback by `seat`. None goes that somebody played who is not there to agree.
    pub(crate) fn takeback_length(&self, seat: Seat) -> Result<usize, Refusal> {
        let length = self.play.undo_point(seat)?;
        let absent = self.seats().filter(|&seat| self.is_kept(seat)).filter_map(|seat| self.tenure(seat).stand_in);
        let earliest = absent.map(|stand_in| self.length_at(stand_in.event)).max();
        Ground::Illegal.unless(Some(length) >= earliest, message!("table-before-stand-in"))?;
        Ok(length)
    }

    /// Who would ask for a rematch, whom it would wait for, and whose stand-ins would play it unless they agree too.
    fn rematch_parties(&self, access: Access) -> Result<(Seat, Seats, Seats), Refusal> {
        let relieved: Seats = self.seats().filter(|&seat| self.tenure(seat).stand_in.is_some()).collect();
        let people = relieved.iter().fold(self.humans(), Seats::with);
        let seat = if access.host && people.is_empty() { Seat::new(0) } else { access.any_seat()? };
        Ground::Illegal.unless(self.state() == State::Over, message!("table-not-over"))?;
        Ground::Illegal.unless(self.rematch.is_none(), message!("table-rematch-made"))?;
        let was_full = self.seats_where(|occupant| occupant.player == Player::Open).is_empty();
        Ground::Illegal.unless(was_full, message!("table-never-started"))?;
        let left_out = if self.occupants.len() > 2 { except(relieved, self.present()) } else { Seats::NONE };
        Ok((seat, except(people, left_out), left_out))
    }

    pub(crate) fn accept(&self, access: Access, kind: OfferKind, rng: &mut impl Rng) -> Result<Fact, Refusal> {
        let offer = self.standing_offer(kind)?;
        if !offer.asks(access) {
            return Err(access.refuse(message!("table-offer-not-yours")));
        }
        let (waiting, left_out) = (except(offer.waiting, access.mine), except(offer.left_out, access.mine));
        self.put(Offer { waiting, left_out, ..offer }, rng)
    }

    pub(crate) fn decline(&self, access: Access, kind: OfferKind) -> Result<Fact, Refusal> {
        let offer = self.standing_offer(kind)?;
        let party = among(offer.waiting.with(offer.by.0), access.mine).iter().next();
        let seat = party.ok_or_else(|| access.refuse(message!("table-offer-not-yours")))?;
        Ok(Fact::Declined { seat: SeatNo(seat), kind })
    }

    /// Starts the rematch that `seat` has agreed to, with stand-ins for those who have not answered.
    pub(crate) fn rematch_without_the_rest(&self, seat: Seat, rng: &mut impl Rng) -> Result<Fact, Refusal> {
        let offer = self.standing_offer(OfferKind::Rematch)?;
        let left_out = offer.waiting.iter().fold(offer.left_out, Seats::with).without(seat);
        self.put(Offer { waiting: Seats::NONE, left_out, ..offer }, rng)
    }

    pub(crate) fn pending(&self, kind: OfferKind) -> Option<Offer> {
        self.offers.iter().copied().find(|offer| offer.kind == kind)
    }

    fn standing_offer(&self, kind: OfferKind) -> Result<Offer, Refusal> {
        self.pending(kind).ok_or(Ground::Illegal.because(message!("table-no-offer")))
    }

    /// The offer as it now stands, or its effect if nobody is left to ask.
    fn put(&self, offer: Offer, rng: &mut impl Rng) -> Result<Fact, Refusal> {
        Ok(match offer.kind {
            _ if !offer.waiting.is_empty() => Fact::Offered(offer),
            OfferKind::Draw => Fact::Ended(End { cause: Cause::Agreement, leaders: self.seats().collect(), by: None }),
            OfferKind::Takeback => Fact::TookBack { seat: offer.by, length: self.takeback_length(offer.by.0)? },
            OfferKind::Rematch => Fact::Rematched { table: TableId::random(rng), left_out: offer.left_out },
        })
    }
}

impl Offer {
    /// Whether the asker has a seat that has yet to agree.
    fn asks(self, access: Access) -> bool {
        access.mine.iter().any(|seat| self.waiting.contains(seat) || self.left_out.contains(seat))
    }
}
