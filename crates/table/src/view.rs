//! A table as one asker may see it. Every view is made here, from an [`Access`] and in the reader's language.

use std::collections::BTreeMap;

use parlour_catalog::{SeenEvent, SeenStep, Sight, Termination};
use parlour_core::{Language, Message, Seat, message};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::access::Access;
use crate::clock::Control;
use crate::command::speaker;
use crate::ending::EndingView;
use crate::entry::{Offer, OfferKind};
use crate::messages::PostView;
use crate::policy::Policy;
use crate::refusal::{Ground, Refusal};
use crate::secret::TableId;
use crate::state::{State, Table};
use crate::time::{Uptime, millis};

/// A table as it is now.
#[derive(Serialize, ToSchema, TS)]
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
    #[ts(type = "unknown")]
    view: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    #[ts(optional, type = "unknown")]
    guide: Option<Value>,
    /// How many actions stand.
    length: usize,
    round: u32,
    status: String,
    /// The status as a message, which comes with the guide. It is the pages' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    #[ts(optional)]
    status_message: Option<Message>,
    warning: Option<String>,
    result: Option<String>,
    termination: Option<&'static str>,
    ending: Option<EndingView>,
    seats: Vec<SeatView<'a>>,
    spectators: u32,
    clock: Option<ClockView>,
    offers: Vec<OfferView>,
    rematch: Option<&'a str>,
    can: Vec<&'static str>,
    public: bool,
    hints: bool,
    host_knows_cards: bool,
    /// There if the game counts for its players' ratings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rated: bool,
    /// There if it is a board of a tournament: that tournament's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    tournament: Option<&'a str>,
    /// There once the bots have been told to finish without delay.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hurried: bool,
}

#[derive(Serialize, ToSchema, TS)]
#[allow(clippy::struct_excessive_bools, reason = "they are separate facts in a reply")]
struct SeatView<'a> {
    seat: &'static str,
    name: Option<&'a str>,
    player: String,
    present: bool,
    /// Why a bot plays a person's seat on.
    takeover: Option<&'static str>,
    /// How much longer this seat may stay away before the others may claim.
    claim_in_ms: Option<i64>,
    /// How much longer its first action is waited for, before the game is called off.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    call_off_in_ms: Option<i64>,
    /// There if the host reissued it while it held cards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hand_may_be_known: bool,
    /// There if the asker may reissue it now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reissuable: bool,
    /// There if it is one of several that the asker holds, and may ask for a takeback now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    may_take_back: bool,
}

#[derive(Serialize, ToSchema, TS)]
struct ClockView {
    #[serde(flatten)]
    control: Control,
    running: Option<&'static str>,
    remaining_ms: BTreeMap<&'static str, i64>,
}

#[derive(Serialize, ToSchema, TS)]
struct OfferView {
    kind: OfferKind,
    by: &'static str,
    waiting: Vec<&'static str>,
    /// Every action that a takeback would remove.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<Object>)]
    removes: Vec<SeenStep>,
}

/// The actions from an index on, as one viewer may see them.
#[derive(Serialize, ToSchema, TS)]
pub struct History<'a> {
    from: usize,
    #[schema(value_type = Vec<Object>)]
    steps: Vec<SeenStep>,
    /// The deal, if `from` is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Object>>)]
    #[ts(optional)]
    opening: Option<Vec<SeenEvent>>,
    messages: Vec<PostView<'a>>,
}

/// An earlier moment of the game.
#[derive(Serialize, ToSchema, TS)]
pub struct PastView {
    #[schema(value_type = Object)]
    #[ts(type = "unknown")]
    view: Value,
    status: String,
}

impl Table {
    /// The table at `now` as the asker sees it, with the `guide` to its legal actions if that is wanted.
    pub fn view(
        &self,
        access: Access,
        language: &Language,
        guide: bool,
        now: Uptime,
        policy: &Policy,
    ) -> TableView<'_> {
        let (play, state, status) = (&self.play, self.state(), self.status());
        let name = |seat| play.seat_name(seat);
        TableView {
            id: self.id.as_str(),
            game: play.game().info.name,
            options: play.options().settings().collect(),
            seq: self.seq,
            event: self.event,
            state,
            seat: access.viewer.map(name),
            mine: self.names(access.mine),
            host: access.host,
            to_act: self.to_act(),
            legal: self.playing_seat(access).map(|seat| play.legal(seat)).unwrap_or_default(),
            view: play.view(access.sees),
            guide: guide.then(|| play.guide(access.sees)),
            length: play.steps().len(),
            round: play.round(),
            status: language.say(&status),
            status_message: guide.then_some(status),
            warning: (state == State::Live)
                .then(|| play.warning_message())
                .flatten()
                .map(|warning| language.say(&warning)),
            result: self.result(),
            termination: play.ending().and_then(|ending| ending.termination).map(Termination::name),
            ending: self.ending_view(),
            seats: self.seats().map(|seat| self.seat_view(seat, access, now, policy)).collect(),
            spectators: self.presence.iter().map(|presence| presence.attendance.spectators).sum(),
            clock: self.clock.as_ref().map(|clock| ClockView {
                control: clock.control(),
                running: clock.running().map(name),
                remaining_ms: self.seats().map(|seat| (name(seat), millis(clock.remaining(seat, now)))).collect(),
            }),
            offers: self.offers.iter().map(|&offer| self.offer_view(offer, access, language)).collect(),
            rematch: self.rematch.as_ref().map(TableId::as_str),
            can: self.powers(access, now, policy),
            public: self.terms.public,
            hints: self.terms.hints,
            host_knows_cards: self.terms.host_knows_cards,
            rated: self.terms.rated,
            tournament: self.terms.tournament.as_ref().map(TableId::as_str),
            hurried: self.is_hurried,
        }
    }

    fn seat_view(&self, seat: Seat, access: Access, now: Uptime, policy: &Policy) -> SeatView<'_> {
        let (tenure, is_present) = (self.tenure(seat), self.present().contains(seat));
        let absence = self.absentees(now, policy).filter(|(absentees, _)| absentees.contains(seat));
        SeatView {
            seat: self.play.seat_name(seat),
            name: self.occupant(seat).name.as_deref(),
            player: self.occupant(seat).player.to_string(),
            present: self.bot(seat).is_some() || is_present,
            takeover: tenure.stand_in.map(|stand_in| stand_in.cause.termination().name()),
            claim_in_ms: absence.map(|(_, left)| millis(left)),
            call_off_in_ms: self.end_of_grace(seat).filter(|_| !self.has_acted(seat)).map(|end| millis(end.since(now))),
            hand_may_be_known: tenure.hand_may_be_known,
            reissuable: access.host && self.may_reissue(seat, policy).is_ok(),
            may_take_back: access.mine.len() > 1
                && access.mine.contains(seat)
                && self.new_offer(Access { viewer: Some(seat), ..access }, OfferKind::Takeback).is_ok(),
        }
    }

    fn offer_view(&self, Offer { kind, by, waiting, .. }: Offer, access: Access, language: &Language) -> OfferView {
        let length = (kind == OfferKind::Takeback).then(|| self.takeback_length(by.0).ok()).flatten();
        let removes = length.map(|length| self.play.seen_steps_in(language, access.sees, length)).unwrap_or_default();
        OfferView { kind, by: self.play.seat_name(by.0), waiting: self.names(waiting), removes }
    }

    /// Asks the same checks that the commands do, so that a button and its command cannot disagree.
    fn powers(&self, access: Access, now: Uptime, policy: &Policy) -> Vec<&'static str> {
        let may_offer = |kind| self.new_offer(access, kind).is_ok();
        let powers = [
            ("chat", speaker(access, policy).is_ok()),
            ("resign", self.playing_seat(access).is_ok()),
            ("draw", may_offer(OfferKind::Draw)),
            ("takeback", may_offer(OfferKind::Takeback)),
            ("rematch", may_offer(OfferKind::Rematch)),
            ("claim", self.claimant(access, now, policy).is_ok()),
            ("hint", self.state() == State::Live && self.helped_seat(access).is_ok()),
            ("record", self.has_open_record()),
            ("cancel", self.cancel(access).is_ok()),
            ("leave", self.leave(access).is_ok()),
            ("return", access.seat().and_then(|seat| self.take_seat_back(seat)).is_ok()),
            ("revoke", self.revoke(access).is_ok()),
            ("skip", self.skip(access).is_ok()),
        ];
        powers.into_iter().filter_map(|(power, held)| held.then_some(power)).collect()
    }

    /// The actions from index `from` on, and the messages after the event `heard`.
    pub fn history(&self, access: Access, language: &Language, from: usize, heard: u64) -> History<'_> {
        let from = from.min(self.length());
        let unheard = self.messages.range(self.messages.partition_point(|post| post.event <= heard)..);
        let muted = self.names(access.muted);
        History {
            from,
            steps: self.play.seen_steps_in(language, access.sees, from),
            opening: (from == 0).then(|| self.play.seen_opening_in(language, access.sees)),
            messages: unheard
                .filter(|post| !post.is_muted(&muted, access.is_host_muted))
                .map(|post| post.view(language))
                .collect(),
        }
    }

    /// A position that the asker's seat could be looking at, with all that it cannot see dealt from `seed`.
    pub fn sample(&self, access: Access, seed: u64) -> Result<String, Refusal> {
        Ok(self.play.sight(self.playing_seat(access)?).sample(seed))
    }

    /// What the asker saw after the first `length` actions.
    pub fn past_view(&self, access: Access, language: &Language, length: usize) -> Result<PastView, Refusal> {
        Ground::NotFound.unless(length <= self.length(), message!("table-no-such-view"))?;
        let mut play = self.play.clone();
        play.truncate(length);
        Ok(PastView { view: play.view(access.sees), status: language.say(&play.status_message()) })
    }

    /// All that the asker's seat knows, if it may be helped.
    pub fn sight(&self, access: Access) -> Result<Sight, Refusal> {
        Ok(self.play.sight(self.helped_seat(access)?))
    }
}
