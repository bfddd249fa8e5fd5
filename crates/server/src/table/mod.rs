//! A table is its log. Here are the entries, the state that they add up to, and the rules for adding one; no I/O.

mod access;
mod chair;
mod clock;
mod command;
mod cue;
mod entry;
mod make;
mod offers;
mod record;
mod replay;
mod seating;
mod state;
mod summary;
mod talk;
mod view;

pub use access::{Access, Asker, Proof};
pub use command::Command;
pub use cue::{Brief, Cue};
pub use entry::{Attendance, Entry, Fact};
pub use make::{MadeTable, NewTable};
pub use replay::Damaged;
pub use seating::Join;
pub use state::{Presence, State, Table};
pub use summary::Summary;
pub use view::{History, PastView, TableView};
