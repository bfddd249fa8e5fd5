//! What lasts between games: people's names, their ratings, who plays whom, and tournaments. There is no I/O here.
//!
//! Times are milliseconds since 1970.
//!
//! ```
//! use parlour_club::{Rating, rate};
//!
//! let [winner, loser] = rate(&[(Rating::NEW, 1), (Rating::NEW, 2)], 0)[..] else { panic!() };
//! assert!(winner.rating > 1500.0 && loser.rating < 1500.0 && winner.is_provisional());
//! ```

mod name;
mod pairing;
mod rating;
mod seek;
pub mod tournament;

pub use name::Name;
pub use rating::{Contestant, Rating, rate};
pub use seek::Seeker;
