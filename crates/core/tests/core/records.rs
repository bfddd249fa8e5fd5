use parlour_core::record::{self, Entry, Fault, MAX_BYTES, MAX_DEPTH, ReadError, Reader, Record, Variation};
use proptest::prelude::*;

const CLEAN: &str =
    "[Game \"barragoon\"]\n[White \"Zo\u{eb}\"]\n\n1. d2-d5 {bold} c8-c6 2. d5xd8!? (2. c2-c3 $14) @d7:x *\n";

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
        CLEAN.replace(" *", "").into_bytes(),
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
    assert_eq!(records, ["[Game \"a\"]\n\n*\n", "[game \"b\"]\n\nx1-x2 *\n", "[White \"c\"]\n[Game \"c\"]\n\n*\n"]);
}

#[test]
fn comments_may_span_lines_and_carry_commands() {
    let main = Reader::actions("{[%cards K3] first\n second} d2-d4 ; the rest\n{[%clk 0:01:00]}").unwrap();
    assert_eq!(main.comments, ["[%cards K3] first second"]);
    assert_eq!(record::command(&main.comments, "cards"), Some("K3"));
    assert_eq!(record::command(&main.entries[0].comments, "clk"), Some("0:01:00"));
    assert_eq!(main.entries[0].comments[0], "the rest");
    assert_eq!(Reader::actions("{one\ntwo\n\n\nthree} d2-d4").unwrap().comments, ["one two", "three"]);
}

#[test]
fn a_fault_names_its_line_and_the_next_record_is_still_read() {
    let faults = [
        ("[Game \"a\"]\n\nd2-d4 {open\n\n", "line 3: this { is never closed"),
        ("[Game \"a\"]\nd2-d4 (d2-d5\n", "line 2: this ( is never closed"),
        ("[Game \"a\"]\nd2-d4 )\nd8-d6\n", "line 2: this ) closes nothing"),
        ("[Game \"a\"]\n(d2-d4)\n", "line 2: a variation or a mark must follow an action"),
        ("[Game \"a\"]\nd2-d4 $999\n", "line 2: $999: a mark is written $0 to $255"),
        ("[Game \"a\n[White \"b\"]\n\nd2-d4\n", "line 1: [Game \"a: a tag is written [Name \"value\"], on one line"),
        ("[Game \"a\"]\nd2-d4 [see below]\n", "line 2: [see below]: this is not an action; put a remark in {braces}"),
        (
            "[Game \"a\"]\nd2-d4 1-0\nd8-d6\n",
            "line 3: d8-d6: the game was closed by 1-0 before this; put a remark in {braces}",
        ),
        (
            "[Game \"a\"]\nd2-d4 1-0 0-1\n",
            "line 2: 0-1: the game was closed by 1-0 before this; put a remark in {braces}",
        ),
    ];
    for (text, fault) in faults {
        assert_eq!(read(format!("{text}{CLEAN}")), [fault, CLEAN]);
    }
}

#[test]
fn no_tag_is_dropped_in_silence() {
    let next = "[Options \"setup=open\"]\n[Game \"b\"]\n\n*\n";
    let mistyped = "line 1: [setup=open]: a tag is written [Name \"value\"], on one line";
    assert_eq!(read(format!("[setup=open]\n[Game \"a\"]\n\n{next}")), [mistyped, next]);
    for open in ["{oops", "d2-d4 {oops"] {
        assert_eq!(read(format!("[Game \"a\"]\n{open}\n\n{next}")), ["line 2: this { is never closed", next]);
    }
}

#[test]
fn loose_tags_read_like_strict_ones() {
    let tags = [
        ("[White: \"Ada\"]", "Ada"),
        ("[ White = \"Ada\" ]", "Ada"),
        ("[White Ada Byron]", "Ada Byron"),
        ("[White: Ada]", "Ada"),
        ("[White \"Ada\"", "Ada"),
        ("[White \"Ada]", "Ada"),
        ("[White 'Ada\"]", "Ada"),
        ("[White \"Ada\u{201d}]", "Ada"),
        ("[White \"Ada \"Ace\" Byron\"]", "Ada \\\"Ace\\\" Byron"),
        ("[White \"Club\\\"]", "Club\\\\"),
        ("[White \"C:\\club\\\"]", "C:\\\\club\\\\"),
    ];
    for (typed, value) in tags {
        let strict = format!("[White \"{value}\"]\n[Game \"a\"]\n\nd2-d4 *\n");
        for gap in ["\n", " "] {
            let record = format!("{typed}{gap}[Game \"a\"]\nd2-d4\n\n");
            assert_eq!(read(record.repeat(2)), [&*strict; 2], "{record}");
        }
    }
    // None of these may cost a scan of the whole line.
    assert_eq!(read("[Game 'a\"]".repeat(100_000)).len(), 100_000);
}

#[test]
fn text_in_another_encoding_is_named_once_for_each_game_and_costs_no_other() {
    let files: [(&[u8], usize); 5] = [
        (b"[Game \"a\"]\n[White \"\xc8\xe2\xe0\xed\"]\n[Brown \"\xc0\xed\xff\"]\n\nd2-d4 {\xe4\xe0}\n", 6),
        (b"[White \"Zo\xeb\"]\n[Game \"a\"]\n\nd2-d4\n", 5),
        (b"[Game \"a\"]\nd2-d4 {two\nlin\xe9s}\n", 7),
        (b"Caf\xe9 night\n", 5),
        (&utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes), 5),
    ];
    for (file, line) in files {
        let fault = format!("line {line}: this is not UTF-8: save the file as UTF-8");
        assert_eq!(read([CLEAN.as_bytes(), file, CLEAN.as_bytes()].concat()), [CLEAN, &fault, CLEAN]);
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(utf16("[Game \"a\"]\nd2-d4\n", order)), ["line 1: this is not UTF-8: save the file as UTF-8"]);
    }
}

#[test]
fn a_closing_score_is_the_result_however_it_is_typed() {
    let scores: [(&str, &[&str]); 3] = [
        ("1-0", &["1\u{2013}0", "1 - 0", "1:0", "1-0.", "* 1-0", "1-0 1-0 *", "\n\n1-0\nThanks, all"]),
        ("0-1", &["0-1", "0\u{2212}1"]),
        ("1/2-1/2", &["1/2-1/2", "\u{bd}-\u{bd}", "\u{bd} : \u{bd}", "0.5-0.5", "0,5:0,5"]),
    ];
    for (score, typings) in scores {
        let strict = format!("[Game \"a\"]\n[Result \"{score}\"]\n\nd2-d4 {score}\n");
        for (typed, tag) in typings.iter().zip(["", "[Result \"*\"]", "[Result \"?\"]"].iter().cycle()) {
            assert_eq!(read(format!("[Game \"a\"]{tag}\nd2-d4 {typed}\n{CLEAN}")), [&strict, CLEAN], "{typed}");
        }
    }
}

#[test]
fn a_score_among_words_is_not_taken_for_the_next_title() {
    for words in ["1-0 White resigned", "\n1-0 on time", "\nResult: 1-0", "White wins (1-0)", "*\nAda won 1-0"] {
        let records = read(format!("[Game \"a\"]\nd2-d4\n{words}\n{CLEAN}"));
        assert!(records[0].contains("1-0") && records[1..] == [CLEAN], "{records:?}");
    }
    assert_eq!(read(format!("{CLEAN}\nRound two\nAda v Bo, 1-0\n{CLEAN}")), [CLEAN, CLEAN]);
}

#[test]
fn only_a_score_in_the_main_line_closes_the_game() {
    assert_eq!(read("[Game \"a\"] a1 (a2 1-0) (a3 *) a4 * a5"), ["[Game \"a\"]\n\na1 (a2 {1-0}) (a3) a4 a5 *\n"]);
}

#[test]
fn a_closing_score_is_kept_beside_a_named_winner_until_the_result_changes() {
    let text = "[Game \"a\"]\n[Result \"brown\"]\n\na1 0-1\n";
    let mut record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!((record.to_string().as_str(), record.labels().count()), (text, 0));
    record.set_tag("Result", "white");
    assert_eq!(record.to_string(), "[Game \"a\"]\n[Result \"white\"]\n\na1 *\n");
}

#[test]
fn the_signs_of_chess_books_are_marks() {
    let signs =
        "‼ 3 ⁇ 4 ⁉ 5 ⁈ 6 □ 7 = 10 ∞ 13 ⩲ 14 += 14 +/= 14 ⩱ 15 =+ 15 ± 16 +/- 16 +/− 16 ∓ 17 -/+ 17 +- 18 +– 18 -+ 19";
    for pair in signs.split(' ').collect::<Vec<_>>().chunks(2) {
        let (sign, mark) = (pair[0], pair[1].parse::<u8>().unwrap());
        let line = Reader::actions(&format!("d2-d5 {sign} @c4:ne{sign}, defend:9?{sign} (pass {sign})")).unwrap();
        let read: Vec<_> = line.entries.iter().map(|entry| (&*entry.action, &*entry.marks)).collect();
        assert_eq!(read, [("d2-d5", &[mark][..]), ("@c4:ne", &[mark]), ("defend:9", &[2, mark])], "{sign}");
        assert_eq!(line.entries[2].variations[0].entries[0].marks, [mark]);
    }
    assert_eq!(read("[Game \"a\"] d2-d5+ d8xd5#"), ["[Game \"a\"]\n\nd2-d5 d8xd5 *\n"]);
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
    fn whatever_is_read_can_be_written_and_read_again(text in r#"\[Game "a"\]( d2-d4 | \$3 | 12\. |\{[a-c%;(\n]{0,3}\}| 1-0 |[();*!?± \n]){0,20}"#) {
        for record in Reader::new(text.as_bytes()).flatten() {
            let written = record.to_string();
            prop_assert_eq!(read(&written), [written]);
        }
    }
}

#[test]
fn a_result_under_the_actions_is_read_or_reported_and_never_dropped() {
    const GAME: &str = "[Game \"a\"]\n\n1. d2-d5";
    let results = |rest: &str| -> Vec<_> {
        let text = format!("{GAME}{rest}");
        Reader::new(text.as_bytes()).map(|record| Some(record.ok()?.tag("Result").unwrap_or("*").to_owned())).collect()
    };
    for rest in [" (1-0)", "\n\nFinal score: 1-0", " 1-0\nWhite won 1-0", " 1-0\n\nWhite won 1-0"] {
        assert_eq!(results(rest), [Some("1-0".to_owned())], "{rest}");
    }
    for rest in [" *\n\nWhite won 1-0", " 1-0\nResult: 0-1", " 1-0\n0-1 on time"] {
        assert_eq!(results(rest), [None], "{rest}");
    }
    for rest in ["White wins\n", "Result: white\n", "[Result \"1-0\"]"] {
        assert_eq!(results(&format!("\n{rest}\n{GAME}")), [None, Some("*".to_owned())], "{rest}");
    }
}
