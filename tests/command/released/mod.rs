//! What releases have promised to programs. A release adds to these files, and nothing is ever taken out.

mod library;

use crate::run;

#[test]
fn every_released_command_still_has_its_flags() {
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = run(&format!("{command} --help")).done();
        let listed = help.split("Example").next().unwrap();
        for flag in flags.split_whitespace() {
            assert!(listed.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}
