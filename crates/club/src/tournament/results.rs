//! A board's result: from its table, or as an organiser writes it.

use std::collections::BTreeMap;

use parlour_catalog::places_by;
use parlour_core::message;
use parlour_core::text::tidy;
use parlour_core::words::one_of;
use parlour_table::{Ground, Places, Refusal, TableId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::log::Fact;
use super::{Asker, Board, Tournament};

/// A board's result, in place of any that it has.
#[derive(Clone, Serialize, Deserialize, ToSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewResult {
    round: usize,
    board: usize,
    /// The board's `id` as the sender last saw it, which is checked if it is given.
    id: Option<String>,
    /// The `result` that the sender last saw there, or `*` for none, which is checked likewise.
    replaces: Option<String>,
    /// The seat that has won, ahead of all others; or `draw`; or `*`, which takes the result away.
    #[schema(example = "white")]
    result: Option<String>,
    /// In place of `result`, each seat's place from 1.
    places: Option<BTreeMap<String, usize>>,
    /// The seats that forfeit by not having come.
    absent: Option<Vec<String>>,
}

impl Tournament {
    /// The fact that the table `id` has ended with these `places`, if one of the boards still waits for it.
    pub fn played(&self, id: TableId, places: Option<Places>) -> Option<Fact> {
        let (round, board, _) = self.boards().find(|(.., board)| board.id == id && board.is_live())?;
        Some(Fact::Played { round: round - 1, board: board - 1, places })
    }

    /// The fact that an organiser's `result` comes to, or none if the board has it already.
    pub fn enter_result(&self, asker: &Asker, result: &NewResult) -> Result<Option<Fact>, Refusal> {
        self.require_organiser(asker)?;
        self.require_room(asker)?;
        self.require_correctable(asker)?;
        let (_, board) = self.numbered((result.round, result.board))?;
        Ground::Stale
            .unless(result.id.as_ref().is_none_or(|id| id == board.id.as_str()), message!("round-board-changed"))?;
        let (places, shown) = (self.read_places(board, result)?, self.result_of(board).unwrap_or("*"));
        let is_meant = places == board.progress.places || result.replaces.as_ref().is_none_or(|seen| seen == shown);
        Ground::Stale.unless(is_meant, message!("round-result-changed"))?;
        Ok((places != board.progress.places).then_some(Fact::Scored {
            round: result.round - 1,
            board: result.board - 1,
            places,
        }))
    }

    fn read_places(&self, board: &Board, asked: &NewResult) -> Result<Option<Places>, Refusal> {
        let (count, names) =
            (board.seats.len(), self.terms.seat_names().remove(&board.seats.len()).unwrap_or_default());
        let unreadable = || {
            Ground::Illegal.because(message!("round-bad-result", known = one_of(names.iter().copied().chain(["draw"]))))
        };
        let seat = |name: &str| self.seat_named(board, name).map_err(|_| unreadable());
        let absent = asked.absent.iter().flatten().map(|name| seat(name)).collect::<Result<Vec<_>, _>>()?;
        let won_by = |winner: usize| (0..count).map(|seat| Some(usize::from(seat != winner))).collect();
        let ranks: Vec<Option<usize>> = match (asked.result.as_deref().map(str::trim), &asked.places) {
            (Some("*"), None) if absent.is_empty() => return Ok(None),
            (Some("1-0"), None) if count == 2 => won_by(0),
            (Some("0-1"), None) if count == 2 => won_by(1),
            (Some(text), None) if text == "1/2-1/2" || tidy(text) == "draw" => vec![Some(0); count],
            (Some(winner), None) => {
                won_by(Some(seat(winner)?).filter(|winner| !absent.contains(winner)).ok_or_else(unreadable)?)
            }
            (None, Some(places)) => {
                let mut ranks = vec![None; count];
                places.iter().try_for_each(|(name, &place)| seat(name).map(|seat| ranks[seat] = Some(place)))?;
                ranks
            }
            (None, None) if !absent.is_empty() && count <= absent.len() + 1 => vec![Some(0); count],
            _ => return Err(unreadable()),
        };
        let key =
            |seat: usize| if absent.contains(&seat) { Some((true, 0)) } else { ranks[seat].map(|rank| (false, rank)) };
        let keys = (0..count).map(key).collect::<Option<Vec<_>>>().ok_or_else(unreadable)?;
        Ok(Some(
            keys.iter().zip(places_by(&keys)).map(|(&(is_absent, _), place)| (!is_absent).then_some(place)).collect(),
        ))
    }
}
