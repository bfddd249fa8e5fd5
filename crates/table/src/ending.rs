//! How a game at a table ends, who caused that, and each seat's place.

use std::collections::BTreeMap;

use parlour_catalog::{BotName, Ending, Level, Termination, places_by};
use parlour_core::{Outcome, Seat, Seats, message};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::access::Access;
use crate::entry::{Cause, End, Fact, SeatNo, Stated};
use crate::occupant::Player;
use crate::refusal::{Ground, Refusal};
use crate::state::{State, Table, except};

const STAND_IN_LEVEL: u8 = 5;

/// The bot that plays on for somebody who has resigned, left or failed.
pub fn stand_in_bot() -> BotName {
    Level::new(STAND_IN_LEVEL).map_or_else(BotName::default, BotName::Level)
}

pub(crate) fn take_over(seat: Seat, cause: Cause, by: Option<Seat>) -> Fact {
    Fact::TakenOver { seat: SeatNo(seat), bot: Player::Bot(stand_in_bot()), cause, by: by.map(SeatNo) }
}

impl Cause {
    pub(crate) fn termination(self) -> Termination {
        match self {
            Self::Resignation => Termination::Resignation,
            Self::Time => Termination::Time,
            Self::Agreement => Termination::Agreement,
            Self::Desertion => Termination::Adjudication,
            Self::Stated(Stated(termination)) => termination,
            Self::Absence | Self::Cancelled | Self::CalledOff | Self::NoShow | Self::Limit | Self::Recorded => {
                Termination::Abandoned
            }
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Resignation | Self::Time | Self::Agreement => self.termination().name(),
            Self::Absence => "absence",
            Self::Cancelled => "cancelled",
            Self::CalledOff => "called-off",
            Self::NoShow => "no-show",
            Self::Desertion => "desertion",
            Self::Limit => "limit",
            Self::Recorded | Self::Stated(_) => "recorded",
        }
    }
}

impl End {
    pub(crate) fn without_result(cause: Cause, by: Option<Seat>) -> Self {
        Self { cause, leaders: Seats::NONE, by: by.map(SeatNo) }
    }

    /// The early ending that a record states.
    pub(crate) fn recorded(ending: Ending) -> Option<Self> {
        let cause = match (ending.termination?, ending.outcome) {
            (Termination::Abandoned, None) => Cause::Recorded,
            (Termination::Abandoned, _) => Cause::Absence,
            (Termination::Resignation, _) => Cause::Resignation,
            (Termination::Time, _) => Cause::Time,
            (Termination::Agreement, _) => Cause::Agreement,
            (other, _) => Cause::Stated(Stated(other)),
        };
        Some(Self { cause, leaders: ending.outcome.map_or(Seats::NONE, Outcome::leaders), by: None })
    }

    pub(crate) fn ending(self) -> Ending {
        let outcome = (!self.leaders.is_empty()).then(|| Outcome::shared(self.leaders));
        Ending { outcome, termination: Some(self.cause.termination()) }
    }
}

/// How a finished game ended.
#[derive(Serialize, ToSchema, TS)]
#[schema(as = Ending)]
pub(crate) struct EndingView {
    /// `rules`, `resignation`, `time`, `absence`, `agreement`, `cancelled`, `called-off`, `no-show`, `desertion`,
    /// `limit` or `recorded`.
    cause: &'static str,
    /// The seats that caused it.
    by: Vec<&'static str>,
    /// Each seat's place from 1, which equal seats share.
    places: BTreeMap<&'static str, usize>,
}

impl Table {
    /// With two seats the other one wins; with more, a bot plays on.
    pub(crate) fn forfeit(&self, seat: Seat, cause: Cause) -> Fact {
        match Ending::forfeit(self.occupants.len(), seat, cause.termination()).and_then(|ending| ending.outcome) {
            Some(outcome) => Fact::Ended(End { cause, leaders: outcome.leaders(), by: None }),
            None => take_over(seat, cause, None),
        }
    }

    /// Ends the table with no result: for a seat before its first action, and for the host unless strangers are playing
    /// or ratings are at stake.
    pub(crate) fn cancel(&self, access: Access) -> Result<Fact, Refusal> {
        if !access.host {
            access.any_seat()?;
        }
        Ground::Illegal.unless(self.state() != State::Over, message!("game-over"))?;
        self.require_no_tournament()?;
        let is_live = self.state() == State::Live;
        // Whoever holds several seats has begun with the first action of any.
        let has_begun = access.mine.iter().any(|seat| self.has_acted(seat));
        let newcomer = access.mine.iter().find(|&seat| self.bot(seat).is_none() && !self.play.is_out(seat));
        let end = match newcomer.filter(|_| is_live && !has_begun && !self.has_rated_deal()) {
            Some(seat) => End::without_result(Cause::CalledOff, Some(seat)),
            None if access.host && !(is_live && (self.terms.public || self.terms.rated)) => {
                End::without_result(Cause::Cancelled, access.any_seat().ok())
            }
            None if is_live && self.has_rated_deal() => return Err(access.refuse(message!("rated-dealt"))),
            None if is_live => return Err(access.refuse(message!("table-too-late-to-call-off"))),
            None => {
                return Err(access.refuse(message!("table-host-cancels")));
            }
        };
        Ok(Fact::Ended(end))
    }

    /// As a record's `Result` tag has it, once the game is over.
    pub(crate) fn result(&self) -> Option<String> {
        self.play.ending().map(|ending| ending.result(self.play.seats()))
    }

    /// Each seat's place, as [`Play::places`](parlour_catalog::Play::places) gives it, except that whoever resigned
    /// comes after everybody else, however well the stand-in did.
    pub(crate) fn places(&self) -> Option<Vec<usize>> {
        if let Some(places) = self.terms.tournament.and_then(|_| self.board_places()) {
            return Some(places_by(&places.iter().map(|place| place.unwrap_or(usize::MAX)).collect::<Vec<_>>()));
        }
        let has_result = self.play.outcome().is_some();
        let key = |(seat, place)| match self.resignation(seat).filter(|_| has_result) {
            Some(when) => (Some(std::cmp::Reverse(when)), 0),
            None => (None, place),
        };
        Some(places_by(&self.seats().zip(self.play.places()?).map(key).collect::<Vec<_>>()))
    }

    /// When the person at `seat` resigned from play: the event, and for those of a record its count of actions.
    pub(crate) fn resignation(&self, seat: Seat) -> Option<(u64, usize)> {
        let tenure = self.tenure(seat);
        let here = tenure.stand_in.filter(|stand_in| stand_in.cause == Cause::Resignation && !stand_in.was_out);
        // A person who plays the seat on from a record earns its place anew.
        let is_played_on = self.bot(seat).is_none() && tenure.has_begun;
        let recorded = tenure.resigned_in_record.filter(|&length| !is_played_on && length <= self.length_at(1));
        here.map(|stand_in| (stand_in.event, 0)).or(recorded.map(|length| (1, length)))
    }

    pub(crate) fn ending_view(&self) -> Option<EndingView> {
        let places = self.play.seats().iter().copied().zip(self.places()?).collect();
        let everybody = self.seats().collect();
        let by = match self.end {
            None => self.play.outcome().map_or(Seats::NONE, Outcome::leaders),
            Some(End { cause: Cause::Agreement, .. }) => everybody,
            Some(End { cause: Cause::Stated(_), .. }) => Seats::NONE,
            Some(End { leaders: Seats::NONE, by, .. }) => by.map(|SeatNo(seat)| seat).into_iter().collect(),
            Some(End { leaders, .. }) => except(everybody, leaders),
        };
        Some(EndingView { cause: self.end.map_or("rules", |end| end.cause.name()), by: self.names(by), places })
    }
}

#[cfg(test)]
mod tests {
    use parlour_catalog::Replay;
    use parlour_core::record::Reader;
    use serde_json::json;

    use crate::entry::{Fact, LogEntry, Setup, Terms};
    use crate::occupant::{Occupant, Player};
    use crate::secret::TableId;
    use crate::state::Table;
    use crate::time::Moment;

    #[test]
    fn a_table_keeps_the_ending_of_its_record_in_its_log_and_blames_nobody_for_it() {
        for (why, result) in [("normal", "1-0"), ("adjudication", "draw"), ("rules infraction", "0-1"), ("death", "*")]
        {
            let text = format!("[Game \"barragoon\"] [Termination \"{why}\"] [Result \"{result}\"] d2-d5");
            let play = Replay::of(&Reader::new(text.as_bytes()).next().unwrap().unwrap()).unwrap().play;
            let setup = Setup::of(&play, vec![Occupant::new(Player::Human, None); 2], Terms::default());
            let stored = json!(LogEntry::new(Moment::default(), Fact::Made(Box::new(setup)))).to_string();
            let table = Table::begin(TableId::LOCAL, &serde_json::from_str(&stored).unwrap()).unwrap();
            assert_eq!(table.play.ending(), play.ending());
            let view = json!(table.ending_view());
            assert_eq!((&view["cause"], &view["by"]), (&json!("recorded"), &json!([])), "{why}");
        }
    }
}
