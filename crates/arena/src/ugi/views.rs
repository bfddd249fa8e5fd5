//! The Views extension: in place of a position, an engine is sent what its seat has seen.

use parlour_catalog::Step;
use serde_json::{Map, Value, json};

use crate::players::Seated;

/// What an engine has been told of its game.
#[derive(Default)]
pub(super) struct Told(Option<Vec<Step>>);

impl Told {
    /// Whether the game has gone on from there, with nothing taken back.
    pub(super) fn leads_to(&self, seated: Seated<'_>) -> bool {
        self.0.as_ref().is_none_or(|steps| seated.play.steps().starts_with(steps))
    }

    /// The `view` line that brings the engine up to date.
    pub(super) fn catch_up(&mut self, Seated { play, seat, .. }: Seated<'_>) -> String {
        let opening = if self.0.is_none() { play.seen_opening(Some(seat)) } else { Vec::new() };
        let steps = self.0.get_or_insert_default();
        let options: Map<_, _> =
            play.options().iter().map(|(option, value)| (option.key.into(), value.into())).collect();
        let message: Value = json!({
            "game": play.game().info.name,
            "options": options,
            "seats": play.seats(),
            "seat": play.seat_name(seat),
            "to_act": play.to_act().map(|seat| play.seat_name(seat)),
            "legal": play.legal(seat),
            "view": play.view(Some(seat)),
            "opening": opening,
            "steps": play.seen_steps(Some(seat), steps.len()),
        });
        steps.extend_from_slice(&play.steps()[steps.len()..]);
        format!("view {message}")
    }
}
