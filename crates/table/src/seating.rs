//! Taking seats and leaving them, and the host's say over empty or lost ones.

use parlour_core::{Seat, Seats, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::access::Access;
use crate::entry::{Fact, SeatNo};
use crate::occupant::{Occupant, Player, clean_name};
use crate::policy::Policy;
use crate::refusal::{Ground, Refusal};
use crate::secret::{Digest, Token};
use crate::state::{State, Table};

/// A request for a seat: by an invite, by a private link's token, or at a public table with neither.
#[derive(Default, Serialize, Deserialize, ToSchema, TS)]
#[ts(optional_fields = nullable)]
pub struct Join {
    /// An invite, which gives its seat once.
    pub invite: Option<Token>,
    /// The token of a seat's private link.
    pub token: Option<Token>,
    /// What the guest is to be called.
    pub name: Option<String>,
    /// The seat wanted, where there is a choice.
    pub target: Option<String>,
}

/// The seat that a request to join leads to.
enum Way {
    /// One that nobody holds, or whose guest never got the reply.
    New(Seat),
    /// One that the asker has taken already.
    Again(Seat),
}

impl Table {
    /// Seats `browser` and gives it the new `token`. Asked again, it gives the same seat.
    pub fn join(
        &self,
        access: Access,
        join: &Join,
        (token, browser): (Digest, Digest),
        policy: &Policy,
    ) -> Result<Fact, Refusal> {
        let fact = match &join.token {
            Some(link) => self.open_link(access, link.digest(), token, browser)?,
            None => match self.way_in(access, join)? {
                Way::Again(seat) => Fact::Moved { seat: SeatNo(seat), browser, by: None, token: Some(token) },
                Way::New(seat) => Fact::Joined {
                    seat: SeatNo(seat),
                    name: guest_name(join)?,
                    token,
                    browser,
                    invite: join.invite.as_ref().map(Token::digest),
                    anonymous: access.key.is_none(),
                },
            },
        };
        self.require_fair_seating(&fact)?;
        self.within_limits(fact, policy)
    }

    /// The seat that `join` would give, which asks nothing of the guest yet; and whether the asker has it already.
    pub fn seat_on_offer(&self, access: Access, join: &Join) -> Result<(&'static str, bool), Refusal> {
        Ok(match self.way_in(access, join)? {
            Way::New(seat) => (self.play.seat_name(seat), false),
            Way::Again(seat) => (self.play.seat_name(seat), true),
        })
    }

    fn way_in(&self, access: Access, join: &Join) -> Result<Way, Refusal> {
        let way = match &join.invite {
            Some(invite) => self.by_invite(access, invite.digest(), guest_name(join)?.as_deref())?,
            None => self.without_invite(access, join.target.as_deref())?,
        };
        if let Way::New(seat) = way {
            let too_late = self.state() == State::Over && self.occupant(seat).player == Player::Open;
            Ground::Illegal.unless(!too_late, message!("table-closed"))?;
            self.require_no_other_seat(access, seat)?;
        }
        Ok(way)
    }

    fn by_invite(&self, access: Access, invite: Digest, name: Option<&str>) -> Result<Way, Refusal> {
        if let Some(seat) = self.seats().find(|&seat| self.occupant(seat).invites.has(invite)) {
            return Ok(Way::New(seat));
        }
        // With no cookie, a guest who never got the reply is known only by asking the same again before anybody has
        // used the seat. The proofs in the lost reply then die, so the seat still has one holder.
        let is_retry = |seat| {
            let is_same = self.tenure(seat).unconfirmed == Some((invite, name.map(str::to_owned)));
            is_same && access.key.is_none() && !self.present().contains(seat)
        };
        match self.seats().find(|&seat| self.tenure(seat).spent.has(invite)) {
            Some(seat) if access.mine.contains(seat) => Ok(Way::Again(seat)),
            Some(seat) if is_retry(seat) => Ok(Way::New(seat)),
            _ => Err(Ground::Forbidden.because(message!("table-invite-spent"))),
        }
    }

    fn without_invite(&self, access: Access, target: Option<&str>) -> Result<Way, Refusal> {
        let kept = self.seats_where(|occupant| access.key.is_some_and(|key| occupant.invites.has(key.as_invite())));
        if let Some(seat) = kept.iter().next().filter(|_| access.mine.is_empty()) {
            return Ok(Way::New(seat));
        }
        let wanted = target.map(|name| self.play.seat(name)).transpose()?;
        let first = |seats: Seats| seats.iter().find(|&seat| wanted.is_none_or(|wanted| wanted == seat));
        let taken = first(access.mine.iter().filter(|&seat| self.tenure(seat).is_guest).collect());
        let open = first(self.seats_where(|occupant| occupant.player == Player::Open));
        Ground::Forbidden.unless(self.terms.public || access.host || taken.is_some(), message!("table-by-invite"))?;
        let way = taken.map(Way::Again).or(open.map(Way::New));
        way.ok_or(Ground::Illegal.because(message!("table-seat-gone")))
    }

    /// Strangers are owed opponents who cannot see each other's hands.
    pub(crate) fn require_no_other_seat(&self, access: Access, seat: Seat) -> Result<(), Refusal> {
        let is_second = self.terms.public && !access.mine.is_empty() && !access.mine.contains(seat);
        Ground::Illegal.unless(!is_second, message!("table-one-seat-a-person"))
    }

    pub(crate) fn may_leave(&self, seat: Seat) -> Result<(), Refusal> {
        Ground::Illegal.unless(self.state() != State::Over, message!("game-over"))?;
        Ground::Illegal.unless(self.state() == State::Waiting, message!("table-started"))?;
        Ground::Illegal.unless(self.tenure(seat).is_guest, message!("table-not-a-guest"))
    }

    pub(crate) fn leave(&self, access: Access) -> Result<Fact, Refusal> {
        let seat = access.seat()?;
        self.may_leave(seat).map(|()| Fact::Left { seat: SeatNo(seat) })
    }

    /// Gives the seat `target` another `invite`; with `reissue`, in place of every proof that it has.
    pub fn invite(
        &self,
        access: Access,
        (target, reissue): (&str, bool),
        invite: Digest,
        policy: &Policy,
    ) -> Result<Fact, Refusal> {
        access.require_host()?;
        let seat = self.play.seat(target)?;
        if self.occupant(seat).player != Player::Open {
            self.may_reissue(seat, policy)?;
            let is_held = !self.occupant(seat).tokens.is_empty();
            Ground::Illegal.unless(reissue || !is_held, message!("table-seat-taken"))?;
        }
        self.within_limits(Fact::Invited { seat: SeatNo(seat), invite, reissue }, policy)
    }

    /// Keeps the open seat `target` for `holder`, who then needs no invite.
    pub fn challenge(&self, access: Access, target: &str, holder: Digest, policy: &Policy) -> Result<Fact, Refusal> {
        access.require_host()?;
        let is_open = self.state() == State::Waiting && self.occupant(self.play.seat(target)?).player == Player::Open;
        Ground::Illegal.unless(is_open, message!("table-seat-not-open"))?;
        let has_one = |occupant: &Occupant| occupant.browsers.has(holder) || occupant.invites.has(holder.as_invite());
        let others = self.seats_where(has_one).without(self.play.seat(target)?);
        Ground::Illegal.unless(others.is_empty(), message!("player-seated-already"))?;
        self.invite(access, (target, false), holder.as_invite(), policy)
    }

    /// The fact that `holder`, who is called `name`, will not take the seat that is kept for them, if one is.
    pub fn decline_challenge(&self, holder: Digest, name: &str) -> Option<Fact> {
        let invite = holder.as_invite();
        let is_kept =
            self.state() == State::Waiting && self.occupants.iter().any(|occupant| occupant.invites.has(invite));
        is_kept.then(|| Fact::ChallengeDeclined { invite, name: name.to_owned() })
    }

    /// Whether the host may give somebody's seat a new invite, which the host could also open.
    pub(crate) fn may_reissue(&self, seat: Seat, policy: &Policy) -> Result<(), Refusal> {
        Ground::Illegal.unless(self.people().contains(seat), message!("table-seat-is-a-bot"))?;
        Ground::Forbidden.unless(!self.terms.public, message!("table-no-reissue-in-public"))?;
        Ground::Forbidden.unless(!self.terms.rated, message!("rated-no-links"))?;
        let is_lost = self.is_away(seat, policy) || self.occupant(seat).tokens.is_empty();
        Ground::Illegal.unless(is_lost, message!("table-holder-present"))
    }

    pub(crate) fn seat_bot(&self, access: Access, target: &str, bot: &str) -> Result<Fact, Refusal> {
        access.require_host()?;
        let (seat, bot) = (self.play.seat(target)?, Player::read(bot, self.play.game())?);
        Ground::Illegal.unless(bot.bot().is_some(), message!("table-not-a-bot"))?;
        Ground::Illegal.unless(!self.terms.rated, message!("rated-no-bots"))?;
        let is_empty = self.state() == State::Waiting && self.occupant(seat).player == Player::Open;
        Ground::Illegal.unless(is_empty, message!("table-seat-not-open"))?;
        Ok(Fact::BotSeated { seat: SeatNo(seat), bot })
    }

    /// The proper name of the seat called `name`.
    pub fn seat_name(&self, name: &str) -> Result<&'static str, Refusal> {
        Ok(self.play.seat_name(self.play.seat(name)?))
    }
}

fn guest_name(join: &Join) -> Result<Option<String>, Refusal> {
    clean_name(join.name.as_deref().unwrap_or(""))
}
