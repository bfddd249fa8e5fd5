//! The Views extension: in place of a position, an engine is sent what its seat has seen.

use parlour_catalog::Step;
use serde_json::{Map, Value, json};

use crate::players::Seated;

/// What an engine has been told of its game: a play's own steps, or those that a server has testified to.
#[derive(Default)]
pub(super) struct Told(Option<(Vec<Step>, Vec<Value>)>);

impl Told {
    /// Whether the game has gone on from there, with nothing taken back.
    pub(super) fn leads_to(&self, Seated { play, testimony, .. }: Seated<'_>) -> bool {
        self.0.as_ref().is_none_or(|(own, testified)| {
            testimony.map_or_else(|| play.steps().starts_with(own), |testimony| testimony.steps.starts_with(testified))
        })
    }

    /// The `view` line that brings the engine up to date.
    pub(super) fn catch_up(&mut self, Seated { play, seat, testimony, .. }: Seated<'_>) -> String {
        let (is_first, (own, testified)) = (self.0.is_none(), self.0.get_or_insert_default());
        let (view, opening, steps) = if let Some(testimony) = testimony {
            let news = &testimony.steps[testified.len()..];
            testified.extend_from_slice(news);
            (testimony.view.clone(), is_first.then(|| json!(testimony.opening)), json!(news))
        } else {
            let news = play.seen_steps(Some(seat), own.len());
            own.extend_from_slice(&play.steps()[own.len()..]);
            (play.view(Some(seat)), is_first.then(|| json!(play.seen_opening(Some(seat)))), json!(news))
        };
        let options: Map<_, _> =
            play.options().iter().map(|(option, value)| (option.key.into(), value.into())).collect();
        let message: Value = json!({
            "game": play.game().info.name,
            "options": options,
            "seats": play.seats(),
            "seat": play.seat_name(seat),
            "to_act": play.to_act().map(|seat| play.seat_name(seat)),
            "legal": play.legal(seat),
            "view": view,
            "opening": opening.unwrap_or(json!([])),
            "steps": steps,
        });
        format!("view {message}")
    }
}
