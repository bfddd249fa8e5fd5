//! A byte that chooses the game, and lines that are read both as a host's and as an engine's.

#![no_main]

use std::io::{self, Cursor, Read};
use std::time::Duration;

use libfuzzer_sys::Corpus;
use parlour_arena::players::{Player, Seated};
use parlour_arena::ugi::{Client, Setup, serve};
use parlour_catalog::{Limits, Play, Question, Settings};
use parlour_core::text::tidy;
use parlour_fuzz::{check_refusal, start};

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    let [game, lines @ ..] = input else { return Corpus::Reject };
    if String::from_utf8_lossy(lines).lines().any(asks_for_much) {
        return Corpus::Reject;
    }
    let play = start(*game, None).unwrap();
    if !play.game().info.cards {
        as_engine(&play, lines);
    }
    as_host(&play, lines);
    Corpus::Keep
});

/// An engine rightly takes the gigabytes and the threads that it is told to.
fn asks_for_much(line: &str) -> bool {
    let line = tidy(line);
    let mut numbers = line.split_whitespace().filter_map(|word| word.parse::<u32>().ok());
    (line.contains("hash") || line.contains("threads")) && numbers.any(|number| (3..=65536).contains(&number))
}

/// The engine ends when it is told to, and writes nothing but the protocol's lines.
fn as_engine(play: &Play, lines: &[u8]) {
    let setup = Setup::new(play.game(), play.options().clone(), "level:2".parse().unwrap(), 0).unwrap();
    let mut output = Vec::new();
    serve(setup, lines.chain(&b"\nquit\n"[..]), &mut output).unwrap();
    for line in String::from_utf8(output).unwrap().lines() {
        let first_words = ["id", "option", "ugiok", "readyok", "info", "bestmove", "response"];
        assert!(first_words.iter().any(|word| line.starts_with(word)) && !line.contains(char::is_control), "{line:?}");
    }
}

/// Whatever an engine answers, the host gets a legal action or a fault.
fn as_host(play: &Play, lines: &[u8]) {
    let (answers, grace) = (Cursor::new(lines.to_vec()), Duration::from_mins(1));
    let mut client = Client::new(answers, io::sink(), Settings::default(), Vec::new(), grace);
    let (seat, question) = (play.to_act().unwrap(), Question::new(Limits::nodes(1), 0));
    let ready = client.new_game(play.options(), 0);
    match ready.and_then(|()| client.think(Seated::new(play, seat), &question, &mut |_| {})) {
        Ok(report) => assert!(play.legal(seat).contains(report.action().unwrap())),
        Err(fault) => check_refusal(&fault),
    }
}
