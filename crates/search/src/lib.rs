//! Game-agnostic search for Parlour's bots.
//!
//! ```
//! use parlour_search::{Limits, Meter};
//!
//! let limits = Limits::nodes(1000);
//! let mut meter = Meter::new(&limits);
//! while !meter.spend(1) {}
//! assert_eq!(meter.nodes(), 1000);
//! ```

pub mod alphabeta;
mod choice;
mod instant;
pub mod ismcts;
mod limits;
pub mod multi;
pub mod proof;
mod report;
mod stop;
mod value;

pub use instant::Instant;
pub use limits::{Clock, Limits, Meter};
pub use report::{Line, Report, Score};
pub use stop::Stop;
pub use value::MAX_POINTS;
