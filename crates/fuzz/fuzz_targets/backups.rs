//! A backup's bytes; and the same as what else an operator or a match is given: a database's URL, and a budget.

#![no_main]

use parlour_arena::matches::Budget;
use parlour_fuzz::check_refusal;
use parlour_server::Database;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    parlour_server::fuzzing::read_backup(input);
    let text = String::from_utf8_lossy(input);
    if let Err(refusal) = text.parse::<Database>() {
        check_refusal(&refusal);
    }
    if let Ok(budget) = text.parse::<Budget>() {
        assert_eq!(budget.to_string().parse(), Ok(budget));
    }
});
