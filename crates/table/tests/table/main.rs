//! Tables driven as a server drives them, with the time and the people made up.

mod absence;
mod endings;
mod first_action;
mod help;
mod laws;
mod limits;
mod offers;
mod room;
mod seats;
