//! The body that makes a table, and a socket's message on each further line.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| parlour_server::fuzzing::converse(input));
