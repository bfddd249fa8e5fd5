//! The Barragoon coach.

#[allow(dead_code, reason = "the tests of the bots use the rest")]
#[path = "../../../../bots/tests/bots/barragoon/fixture.rs"]
mod fixture;
mod help;
mod truth;
