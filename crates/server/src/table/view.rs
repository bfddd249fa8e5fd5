//! A table as one asker may see it. Every view that leaves the server is made here, from an [`Access`].

use std::collections::BTreeMap;

use parlour_catalog::{SeenEvent, SeenStep, Sight, Termination};
use parlour_core::Seat;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::access::Access;
use super::clock::Control;
use super::command::{Claim, speaker};
use super::entry::OfferKind;
use super::state::{Message, State, Table};
use crate::Config;
use crate::refusal::{Code, Refusal};
use crate::secret::TableId;
use crate::time::{Uptime, millis};

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
#[allow(clippy::struct_excessive_bools, reason = "they are separate facts in a reply")]
pub struct TableView<'a> {
    id: &'a str,
    game: &'static str,
    options: BTreeMap<&'static str, &'a str>,
    /// Counts actions, takebacks and the ending.
    seq: u64,
    /// Counts everything that happens.
    event: u64,
    state: State,
    /// Whose view this is; null for a spectator.
    seat: Option<&'static str>,
    mine: Vec<&'static str>,
    host: bool,
    to_act: Option<&'static str>,
    /// The viewer's own legal actions.
    legal: Vec<String>,
    #[schema(value_type = Object)]
    view: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    guide: Option<Value>,
    /// How many actions stand.
    length: usize,
    round: u32,
    status: String,
    warning: Option<String>,
    result: Option<String>,
    termination: Option<&'static str>,
    seats: Vec<SeatView<'a>>,
    spectators: u32,
    clock: Option<ClockView>,
    offers: Vec<OfferView>,
    rematch: Option<&'a str>,
    can: Vec<&'static str>,
    public: bool,
    hints: bool,
    host_knows_cards: bool,
}

#[derive(Serialize, ToSchema)]
struct SeatView<'a> {
    seat: &'static str,
    name: Option<&'a str>,
    player: String,
    present: bool,
    /// Why a bot plays a person's seat on.
    takeover: Option<&'static str>,
    /// How much longer this seat may stay away before the others may claim.
    claim_in_ms: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct ClockView {
    #[serde(flatten)]
    control: Control,
    running: Option<&'static str>,
    remaining_ms: BTreeMap<&'static str, i64>,
}

#[derive(Serialize, ToSchema)]
struct OfferView {
    kind: OfferKind,
    by: &'static str,
    waiting: Vec<&'static str>,
}

/// The actions from an index on, as one viewer may see them.
#[derive(Serialize, ToSchema)]
pub struct History<'a> {
    from: usize,
    #[schema(value_type = Vec<Object>)]
    steps: Vec<SeenStep>,
    /// The deal, if `from` is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Object>>)]
    opening: Option<Vec<SeenEvent>>,
    #[schema(value_type = Vec<Message>)]
    messages: Vec<&'a Message>,
}

/// An earlier moment of the game.
#[derive(Serialize, ToSchema)]
pub struct PastView {
    #[schema(value_type = Object)]
    view: Value,
    status: String,
}

impl Table {
    pub fn view(&self, access: Access, guide: bool, now: Uptime, config: &Config) -> TableView<'_> {
        let (play, viewer, state) = (&self.play, access.viewer, self.state());
        let name = |seat| play.seat_name(seat);
        TableView {
            id: self.id.as_str(),
            game: play.game().info.name,
            options: self.options(),
            seq: self.seq,
            event: self.event,
            state,
            seat: viewer.map(name),
            mine: self.names(access.mine),
            host: access.host,
            to_act: self.to_act(),
            legal: self.playing_seat(access).map(|seat| play.legal(seat)).unwrap_or_default(),
            view: play.view(viewer),
            guide: guide.then(|| play.guide(viewer)),
            length: play.steps().len(),
            round: play.round(),
            status: self.status(),
            warning: (state == State::Live).then(|| play.warning()).flatten(),
            result: self.result(),
            termination: self.ending().termination.map(Termination::name),
            seats: self.seats().map(|seat| self.seat_view(seat, now, config)).collect(),
            spectators: self.presence.iter().map(|presence| presence.attendance.spectators).sum(),
            clock: self.clock.as_ref().map(|clock| ClockView {
                control: clock.control(),
                running: clock.running().map(name),
                remaining_ms: self.seats().map(|seat| (name(seat), millis(clock.remaining(seat, now)))).collect(),
            }),
            offers: (self.offers.iter())
                .map(|offer| OfferView { kind: offer.kind, by: name(offer.by.0), waiting: self.names(offer.waiting) })
                .collect(),
            rematch: self.rematch.as_ref().map(TableId::as_str),
            can: self.powers(access, now, config),
            public: self.terms.public,
            hints: self.terms.hints,
            host_knows_cards: self.terms.host_knows_cards,
        }
    }

    pub(super) fn options(&self) -> BTreeMap<&'static str, &str> {
        self.play.options().settings().collect()
    }

    fn seat_view(&self, seat: Seat, now: Uptime, config: &Config) -> SeatView<'_> {
        let absentee = self.absentee(now, config.absence).filter(|&(absentee, _)| absentee == seat);
        SeatView {
            seat: self.play.seat_name(seat),
            name: self.chair(seat).name.as_deref(),
            player: self.chair(seat).player.to_string(),
            present: self.bot(seat).is_some() || self.is_present(seat),
            takeover: self.takeover(seat).map(|cause| cause.termination().name()),
            claim_in_ms: absentee.map(|(_, left)| millis(left)),
        }
    }

    /// Asks the same checks that the commands do, so that a button and its command cannot disagree.
    fn powers(&self, access: Access, now: Uptime, config: &Config) -> Vec<&'static str> {
        let may_offer = |kind| {
            let made = |(by, _)| self.offers.iter().any(|offer| offer.kind == kind && offer.by.0 == by);
            self.may_offer(access, kind).is_ok_and(|offer| !made(offer))
        };
        let powers = [
            ("chat", speaker(access, config).is_ok()),
            ("resign", self.playing_seat(access).is_ok()),
            ("draw", may_offer(OfferKind::Draw)),
            ("takeback", may_offer(OfferKind::Takeback)),
            ("rematch", may_offer(OfferKind::Rematch)),
            ("claim", self.claim(access, Claim::Bot, now, config.absence).is_ok()),
            ("hint", self.state() == State::Live && self.helped_seat(access).is_ok()),
            ("record", self.has_open_record()),
            ("cancel", self.cancel(access).is_ok()),
        ];
        powers.into_iter().filter_map(|(power, held)| held.then_some(power)).collect()
    }

    /// How many of the actions that stand were played by the time of `event`.
    pub fn length_at(&self, event: u64) -> usize {
        self.action_events.partition_point(|&played| played <= event)
    }

    /// The actions from index `from` on, and the messages after the event `heard`.
    pub fn history(&self, access: Access, from: usize, heard: u64) -> History<'_> {
        let from = from.min(self.action_events.len());
        History {
            from,
            steps: self.play.seen_steps(access.viewer, from),
            opening: (from == 0).then(|| self.play.seen_opening(access.viewer)),
            messages: self.messages.range(self.messages.partition_point(|message| message.event <= heard)..).collect(),
        }
    }

    /// What the asker saw after the first `length` actions.
    pub fn past_view(&self, access: Access, length: usize) -> Result<PastView, Refusal> {
        Code::NotFound.unless(length <= self.action_events.len(), "the game has not had that many actions")?;
        let mut play = self.play.clone();
        play.truncate(length);
        Ok(PastView { view: play.view(access.viewer), status: play.status() })
    }

    /// All that the asker's seat knows, if it may be helped.
    pub fn sight(&self, access: Access) -> Result<Sight, Refusal> {
        Ok(self.play.sight(self.helped_seat(access)?))
    }
}
