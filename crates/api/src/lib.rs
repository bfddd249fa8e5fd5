//! Parlour's requests and replies, with no transport: the server carries them over HTTP, and the offline site in a worker.
//!
//! ```
//! let games = serde_json::json!(parlour_api::games(parlour_core::words::english()));
//! assert_eq!(games[1]["title"], "Barragoon");
//! ```

mod about;
mod body;
pub mod bots;
mod feed;
mod games;
pub mod help;
mod once;
mod problem;
pub mod records;
mod refusal;
#[cfg(feature = "axum")]
mod response;
mod socket;
pub mod study;
mod table;

pub use about::{About, Sharing};
pub use body::{LARGE_BODY, SMALL_BODY, check_size, read_json};
pub use feed::Feed;
pub use games::{Game, games};
pub use once::{Key, Once};
pub use problem::Problem;
pub use refusal::{Code, Refusal, malformed};
pub use socket::{Incoming, Outgoing};
pub use table::{Reader, TableReply};
