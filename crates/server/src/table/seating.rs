//! Taking seats: invites, private links, and the host's say over empty or lost ones.

use parlour_core::Seat;
use serde::Deserialize;
use utoipa::ToSchema;

use super::access::{Access, wrong_token};
use super::chair::{Player, clean_name};
use super::entry::{Fact, Place};
use super::state::{State, Table};
use crate::refusal::{Code, Refusal};
use crate::secret::{Digest, Token};

/// A request for a seat: by an invite, by a private link's token, or at a public table with neither.
#[derive(Deserialize, ToSchema)]
pub struct Join {
    pub invite: Option<Token>,
    pub token: Option<Token>,
    pub name: Option<String>,
    /// The seat wanted, where there is a choice.
    pub target: Option<String>,
}

impl Table {
    /// Seats `browser`, under the new `token` unless it brought one.
    pub fn join(&self, access: Access, join: &Join, token: Digest, browser: Digest) -> Result<Fact, Refusal> {
        if let Some(link) = &join.token {
            return Ok(Fact::Moved { seat: Place(self.seat_of(link.digest())?), browser });
        }
        let seat = match &join.invite {
            Some(invite) => self.invited_seat(invite.digest())?,
            None => self.free_seat(access, join.target.as_deref())?,
        };
        let name = clean_name(join.name.as_deref().unwrap_or(""))?;
        let too_late = self.state() == State::Over && self.chair(seat).player == Player::Open;
        Code::Illegal.unless(!too_late, "this table is closed")?;
        Ok(Fact::Joined { seat: Place(seat), name, token, browser })
    }

    /// The name of the seat that `token` proves.
    pub fn seat_name_of(&self, token: Digest) -> Result<&'static str, Refusal> {
        self.seat_of(token).map(|seat| self.play.seat_name(seat))
    }

    pub fn seat_name(&self, name: &str) -> Result<&'static str, Refusal> {
        Ok(self.play.seat_name(self.play.seat(name)?))
    }

    fn seat_of(&self, token: Digest) -> Result<Seat, Refusal> {
        self.seats_where(|chair| chair.tokens.has(token)).iter().next().ok_or_else(wrong_token)
    }

    fn invited_seat(&self, invite: Digest) -> Result<Seat, Refusal> {
        let seat = self.seats_where(|chair| chair.invites.has(invite)).iter().next();
        seat.ok_or(
            Code::Forbidden.because("this invite has been used or is not for this table: ask the host for another"),
        )
    }

    fn free_seat(&self, access: Access, target: Option<&str>) -> Result<Seat, Refusal> {
        Code::Forbidden.unless(self.terms.public || access.host, "this table is by invite: ask its host for one")?;
        let wanted = target.map(|name| self.play.seat(name)).transpose()?;
        let open = self.seats_where(|chair| chair.player == Player::Open);
        let seat = open.iter().find(|&seat| wanted.is_none_or(|wanted| wanted == seat));
        seat.ok_or(Code::Illegal.because("that seat has been taken, but you can watch"))
    }

    pub fn invite(&self, access: Access, target: &str, reissue: bool, invite: Digest) -> Result<Fact, Refusal> {
        access.require_host()?;
        let seat = self.play.seat(target)?;
        let chair = self.chair(seat);
        Code::Illegal.unless(chair.player.bot().is_none(), "a bot plays that seat")?;
        Code::Illegal
            .unless(reissue || chair.tokens.is_empty(), "that seat is taken: reissue it if its link is lost")?;
        Ok(Fact::Invited { seat: Place(seat), invite, reissue })
    }

    pub(super) fn seat_bot(&self, access: Access, target: &str, bot: &str) -> Result<Fact, Refusal> {
        access.require_host()?;
        let (seat, bot) = (self.play.seat(target)?, Player::read(bot, self.play.game())?);
        Code::Illegal.unless(bot.bot().is_some(), "a bot is random, or level:1 to level:8")?;
        let is_empty = self.state() == State::Waiting && self.chair(seat).player == Player::Open;
        Code::Illegal.unless(is_empty, "that seat is not waiting for a guest")?;
        Ok(Fact::BotSeated { seat: Place(seat), bot })
    }
}

impl Access {
    /// Gives the asker's seat another token, for a private link.
    pub fn link(self, token: Digest) -> Result<Fact, Refusal> {
        Ok(Fact::Linked { seat: Place(self.seat()?), token })
    }
}
