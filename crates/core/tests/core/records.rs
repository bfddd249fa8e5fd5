use parlour_core::record::{self, Entry, Fault, MAX_BYTES, MAX_DEPTH, ReadError, Reader, Record, Variation};
use proptest::prelude::*;

const CLEAN: &str =
    "[Game \"barragoon\"]\n[White \"Zo\u{eb}\"]\n\n1. d2-d5 {bold} c8-c6 2. d5xd8!? (2. c2-c3 $14) @d7:x\n";

/// Each record as it would be written, or its fault.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let text =
        |read: Result<Record, ReadError>| read.map_or_else(|error| error.to_string(), |record| record.to_string());
    Reader::new(bytes.as_ref()).map(text).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_clean_record_is_written_as_it_was_read() {
    assert_eq!(read(CLEAN), [CLEAN]);
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    let marked = format!("\u{feff}{CLEAN}");
    let files = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        CLEAN.chars().map(|letter| letter as u8).collect(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace('\n', "  \n\n").into_bytes(),
        CLEAN.replace('\n', " ").into_bytes(),
        CLEAN.replace(' ', "\u{a0}").into_bytes(),
        format!("{CLEAN}\u{1a}").into_bytes(),
    ];
    for file in files {
        assert_eq!(read(&file), [CLEAN], "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn curly_quotes_and_tight_numbers_read_the_same() {
    let typed = CLEAN.replace(" \"", " \u{201c}").replace("\"]", "\u{201d}]").replace(". ", ".");
    assert_eq!(read(typed), [CLEAN]);
}

#[test]
fn titles_above_the_tags_are_passed_over() {
    for title in ["Club night", "Game 2: Ada v Bo (2026-01-02, 19:30)", "# Round 1", "-----", "Final", "Ada v level:5"]
    {
        assert_eq!(read(format!("{title}\n{CLEAN}\n{title}\n\n{CLEAN}")), [CLEAN, CLEAN], "{title}");
    }
}

#[test]
fn a_mistyped_action_is_never_taken_for_a_title() {
    let records: Vec<_> = Reader::new(format!("{CLEAN}\nd2-d\n{CLEAN}").as_bytes()).map(Result::unwrap).collect();
    assert_eq!(records[0].main.entries.last().unwrap().action, "d2-d");
    assert_eq!(
        read(format!("{CLEAN}\noh dear\nd2-d4")),
        ["line 6: oh dear: this is not an action; put a remark in {braces}"]
    );
}

#[test]
fn a_tag_after_actions_or_a_repeated_one_starts_the_next_record() {
    let records = read("[Game \"a\"]\n[game \"b\"]\nx1-x2 [White \"c\"] [Game \"c\"]");
    assert_eq!(records, ["[Game \"a\"]\n", "[game \"b\"]\n\nx1-x2\n", "[White \"c\"]\n[Game \"c\"]\n"]);
}

#[test]
fn comments_may_span_lines_and_carry_commands() {
    let main = Reader::actions("{[%cards K3] first\n second} d2-d4 ; the rest\n{[%clk 0:01:00]}").unwrap();
    assert_eq!(main.comments, ["[%cards K3] first second"]);
    assert_eq!(record::command(&main.comments, "cards"), Some("K3"));
    assert_eq!(record::command(&main.entries[0].comments, "clk"), Some("0:01:00"));
    assert_eq!(main.entries[0].comments[0], "the rest");
}

#[test]
fn a_fault_names_its_line_and_the_next_record_is_still_read() {
    let faults = [
        ("[Game \"a\"]\n\nd2-d4 {open\n\n", "line 3: this { is never closed"),
        ("[Game \"a\"]\nd2-d4 (d2-d5\n", "line 2: this ( is never closed"),
        ("[Game \"a\"]\nd2-d4 )\nd8-d6\n", "line 2: this ) closes nothing"),
        ("[Game \"a\"]\n(d2-d4)\n", "line 2: a variation or a mark must follow an action"),
        ("[Game \"a\"]\nd2-d4 $999\n", "line 2: $999: a mark is written $0 to $255"),
        ("[Game a]\n[White \"b\"]\n\nd2-d4\n", "line 1: [Game a]: a tag is written [Name \"value\"], on one line"),
    ];
    for (text, fault) in faults {
        assert_eq!(read(format!("{text}{CLEAN}")), [fault, CLEAN]);
    }
}

#[test]
fn no_tag_is_dropped_in_silence() {
    let mistyped = read("[Options setup=open]\n[Game \"a\"]\n");
    assert!(mistyped[0].starts_with("line 1: [Options setup=open]: a tag is written"), "{mistyped:?}");
    let next = "[Options \"setup=open\"]\n[Game \"b\"]\n";
    for open in ["{oops", "d2-d4 {oops"] {
        assert_eq!(read(format!("[Game \"a\"]\n{open}\n\n{next}")), ["line 2: this { is never closed", next]);
    }
}

#[test]
fn only_the_last_tag_of_a_line_may_have_quotes_that_do_not_match() {
    assert_eq!(read("[White \"b\"] [Game 'a\"]"), ["[White \"b\"]\n[Game \"a\"]\n"]);
    assert_eq!(read("[Game 'a\"]".repeat(100_000)).len(), 1);
}

#[test]
fn text_without_tags_is_no_record() {
    assert_eq!(read("\n\n"), [""; 0]);
    let read: Vec<_> = Reader::new(&b"\nd2-d4"[..]).collect();
    assert!(matches!(read[..], [Err(ReadError { line: 2, fault: Fault::NoTags, .. })]), "{read:?}");
}

#[test]
fn a_record_past_a_limit_is_refused() {
    let nested = format!("[Game \"a\"]\na1 {}\n", "(a1 ".repeat(MAX_DEPTH + 1));
    let long = format!("[Game \"a\"]\n{{{}}}\n", "x".repeat(MAX_BYTES));
    for (text, what) in [(nested, "variations inside one another"), (long, "bytes")] {
        let records = read(text + CLEAN);
        assert!(records[0].ends_with(what), "{}", records[0]);
        assert_eq!(records[1..], [CLEAN]);
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn names_and_comments_stay_text(text in r#"[a-z"\\\[\]{}();%* \u{201c}\u{201d}é]{0,24}"#) {
        let entry = Entry { comments: vec![text.trim().to_owned()], ..Entry::new("d2-d4") };
        let mut record = Record { tags: Vec::new(), main: Variation { comments: Vec::new(), entries: vec![entry] } };
        record.set_tag("White", &text);
        let written = record.to_string();
        let records: Vec<Record> = Reader::new(written.as_bytes()).map(Result::unwrap).collect();
        prop_assert_eq!(records.len(), 1);
        prop_assert_eq!(records[0].tag("White"), Some(text.as_str()));
        prop_assert_eq!(&records[0].main.entries[0].comments, &record.main.entries[0].comments);
    }

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(text in r#"\[Game "a"\]( d2-d4 | \$3 | 12\. |\{[a-c%;(\n]{0,3}\}|[();*!? \n]){0,20}"#) {
        for record in Reader::new(text.as_bytes()).flatten() {
            let written = record.to_string();
            prop_assert_eq!(read(&written), [written]);
        }
    }
}
