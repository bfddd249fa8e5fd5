//! The Kings' Duel coach.

mod fairness;
#[allow(dead_code, reason = "the tests of the bots use the rest")]
#[path = "../../../../bots/tests/bots/kings_duel/fixture.rs"]
mod fixture;
mod help;
mod truth;
