//! What `cargo xtask` refuses before it builds anything.

use std::fs;
use std::process::Command;

fn xtask(words: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_xtask")).args(words).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn anything_but_a_task_gets_the_usage() {
    for words in [&[][..], &["site"], &["site", "--help"], &["server", "now"]] {
        let (code, said) = xtask(words);
        assert!(code == Some(2) && said.starts_with("usage: cargo xtask site DIR"), "{words:?}: {said}");
    }
}

#[test]
fn another_site_is_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "mine").unwrap();
    let (code, said) = xtask(&["site", folder.path().to_str().unwrap()]);
    assert!(code == Some(1) && said.contains("another site's index.html"), "{said}");
    assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "mine");
}
