//! The Chinese Checkers coach.

#[allow(dead_code, reason = "the tests of the bots use the rest")]
#[path = "../../../../bots/tests/bots/chinese_checkers/fixture.rs"]
mod fixture;
mod help;
mod truth;
