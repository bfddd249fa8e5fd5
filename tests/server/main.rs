//! The server, as programs and browsers use it.
//!
//! With `--features postgres-tests`, what depends on the store is tested on PostgreSQL too, at the address in
//! `PARLOUR_TEST_POSTGRES`.

/// Makes a test of each function for each kind of database.
macro_rules! on_each_store {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Store::sqlite()) })*
        }
        #[cfg(feature = "postgres-tests")]
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::support::Store::postgres()) })*
        }
    };
}

mod another_game;
mod bots;
mod clocks;
#[cfg(feature = "postgres-tests")]
mod cluster;
mod crashes;
mod guards;
mod manual;
mod offers;
mod operator;
mod playing;
mod seats;
mod secrecy;
mod sockets;
mod stored;
mod study;
mod support;
