//! One game between seats: clocks, offers, endings, and who may do and see what.
//!
//! A table is its log. Deciding turns a request into a [`Fact`] and changes nothing; only [applying](Table::apply) a
//! fact does, so a live table and a replayed one take the same path. There is no I/O here: a table is told the time
//! and given its randomness.
//!
//! ```
//! use parlour_core::chance::seeded;
//! use parlour_table::{Asker, Command, Digest, LogEntry, Moment, NewTable, Policy, Proof, Table};
//!
//! let (policy, now, mut rng) = (Policy::default(), Moment::default(), seeded(1));
//! let asked: NewTable = serde_json::from_str(r#"{"game": "barragoon", "seats": {"white": "human", "brown": "human"}}"#)?;
//! let (fact, made) = asked.make(Digest::of("a browser"), &policy, &mut seeded(2), &mut rng)?;
//! let mut table = Table::begin(made.id, &LogEntry::new(now, fact))?;
//!
//! let white = table.admit(&Asker { proof: Proof::Token(made.tokens["white"].digest()), seat: None })?;
//! let fact = table.decide(white, &Command::Resign, now.up, &policy, &mut rng)?;
//! table.apply(&LogEntry::new(now, fact))?;
//! assert_eq!(table.status().to_string(), "Brown wins: White resigned");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod absence;
mod access;
mod alerts;
mod allowance;
mod apply;
mod bot_turn;
mod chance;
mod clock;
mod command;
mod due;
mod ending;
mod entry;
mod holders;
mod links;
mod local;
mod make;
mod messages;
mod occupant;
mod offers;
mod outline;
mod policy;
mod rated;
mod record;
mod refusal;
mod seating;
mod secret;
mod state;
mod time;
mod tournament;
mod view;

pub use access::{Access, Asker, Proof};
pub use alerts::{Alert, AlertKind};
pub use allowance::Author;
pub use apply::Damaged;
pub use bot_turn::{BotRequest, BotTurn};
pub use clock::Control;
pub use command::{Claim, Command};
pub use ending::stand_in_bot;
pub use entry::{Attendance, Fact, LogEntry, OfferKind};
pub use holders::Finish;
pub use local::LocalTable;
pub use make::{MadeTable, NewTable};
pub use occupant::Player;
pub use outline::{Outline, Summary};
pub use policy::{LogLimits, Policy};
pub use record::recorded_stand_in;
pub use refusal::{Ground, Refusal};
pub use seating::Join;
pub use secret::{Digest, TableId, Token};
pub use state::{Presence, State, Table};
pub use time::{Moment, Uptime, millis};
pub use tournament::Places;
pub use view::{History, PastView, TableView};
