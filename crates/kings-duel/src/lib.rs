//! The rules and notation of Kings' Duel.
//!
//! ```
//! use parlour_core::chance::seeded;
//! use parlour_core::{Game, Options, Seat};
//! use parlour_kings_duel::{Colour, KingsDuel};
//!
//! let mut chance = seeded(1);
//! let mut game = KingsDuel::start(&Options::standard(KingsDuel::INFO), &mut chance, &mut |_| {});
//! let flight = game.parse_action("e2-f6")?;
//! game.check(flight)?;
//! game.play_unchecked(flight, &mut chance, &mut |_| {});
//!
//! let view = game.view(Some(Seat::new(0)));
//! assert_eq!((view.hand().len(), view.hand_size(Colour::White)), (6, 8));
//! # Ok::<(), parlour_kings_duel::Refusal>(())
//! ```
//!
//! [`KingsDuel`] is the referee's state, [`Table`] its public part, and [`View`] the table with one seat's secrets. A
//! view does not hold the other hands, so asking it for one does not compile:
//!
//! ```compile_fail,E0061
//! fn peek(view: &parlour_kings_duel::View) -> parlour_core::Cards {
//!     view.hand(parlour_kings_duel::Colour::White)
//! }
//! ```

mod action;
mod check;
mod colour;
mod diagram;
mod event;
mod game;
mod guide;
mod json;
mod legal;
mod notation;
mod options;
mod play;
mod position;
mod refusal;
mod rules;
mod space;
mod spaces;
mod state;
mod table;
mod view;
mod words;

pub use action::{Action, Source};
pub use colour::Colour;
pub use event::{Event, Seen};
pub use guide::Guide;
pub use position::PositionError;
pub use refusal::Refusal;
pub use rules::{DECKS, Finish, Rules, duelling_cards};
pub use space::{Space, SpaceError};
pub use spaces::Spaces;
pub use state::KingsDuel;
pub use table::{Duel, Phase, Table};
pub use view::View;
