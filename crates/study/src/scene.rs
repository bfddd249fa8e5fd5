//! A position as one seat sees it.

use parlour_catalog::Play;
use parlour_core::{Language, Seat};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct SeatScene {
    /// Whose view this is.
    seat: &'static str,
    /// The seat waited for; null once the game is over.
    to_act: Option<&'static str>,
    #[ts(type = "unknown")]
    view: Value,
    /// The viewer's own legal actions.
    legal: Vec<String>,
    #[ts(type = "unknown")]
    guide: Value,
    status: String,
    warning: Option<String>,
}

impl SeatScene {
    pub fn new(play: &Play, seat: Seat, language: &Language) -> Self {
        Self {
            seat: play.seat_name(seat),
            to_act: play.to_act().map(|seat| play.seat_name(seat)),
            view: play.view(Some(seat)),
            legal: play.legal(seat),
            guide: play.guide(Some(seat)),
            status: language.say(&play.status_message()),
            warning: play.warning_message().map(|warning| language.say(&warning)),
        }
    }
}
