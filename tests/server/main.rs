//! The server, as programs and browsers use it.
//!
//! With `--ignored`, what depends on the store is tested on PostgreSQL too, at the address in `PARLOUR_TEST_POSTGRES`.

/// Makes a test of each function for each kind of database.
macro_rules! on_each_store {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Store::sqlite()) })*
        }
        mod postgres {
            $(#[test] #[ignore = "needs PostgreSQL"] fn $test() { super::$test(&crate::support::Store::postgres()) })*
        }
    };
}

mod alerts;
mod another_game;
mod archive;
mod backups;
mod bots;
mod clocks;
mod cluster;
mod connect;
mod crashes;
mod files;
mod guards;
mod languages;
mod lists;
mod manual;
mod meeting;
mod offers;
mod openings;
mod operator;
mod players;
mod playing;
mod postgresql;
mod ratings;
mod retries;
mod seats;
mod secrecy;
mod sockets;
mod stored;
mod study;
mod support;
mod tournaments;
