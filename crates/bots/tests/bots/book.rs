//! Opening books, on books of the tests' own.

use std::collections::BTreeSet;

use parlour_barragoon::Barragoon;
use parlour_bots::{Book, BookAction, HasBots, Reading, Sight};
use parlour_chinese_checkers::ChineseCheckers;
use parlour_core::chance::seeded;
use parlour_core::{Game, Options};

const BOOK: &str = "book=barragoon nodes=1 seed=1
| c2-c3 +9 530, c2-b2 +8 520, d2-d4 +7 510, c2-c4 +6 500
c2-c3 | c8-c7 -5 490, e8-e7 -9 470
c2-b2 | c8-c7 -1 495
d2-d4 | c8-c7 +30 600
c2-c3 c8-c7 | e2-e3 +5 510, c3xb4 +4 505
c2-c3 c8-c7 c3xb4 | @a2:ne +4 505
c2-c3 c8-c7 e2-e3 | e8-e7 -5 490
c2-c3 c8-c7 e2-e3 e8-e7 | c3xb4 +5 510
";

fn book() -> Book<Barragoon> {
    Book::read(BOOK).unwrap()
}

fn consult(book: &Book<impl Game>, line: &str) -> Reading {
    book.consult(&line.split_whitespace().collect::<Vec<_>>())
}

/// Each action's best line and chance in thousandths.
fn lines(book: &Book<impl Game>, line: &str) -> Vec<String> {
    let Reading::Within { lines } = consult(book, line) else { panic!("{line} is not in the book") };
    lines
        .iter()
        .map(|BookAction { actions, chance, .. }| format!("{} {:.0}", actions.join(" "), chance * 1000.0))
        .collect()
}

fn sight(options: &str, line: &str) -> Sight<Barragoon> {
    let options = Options::parse(Barragoon::INFO, options).unwrap();
    let mut state = Barragoon::start(&options, &mut seeded(0), &mut |_| {});
    line.split_whitespace().for_each(|text| state.play_unseen(state.parse_action(text).unwrap(), &mut seeded(0)));
    Sight::of(&options, &state, [], state.to_act().unwrap())
}

fn grown<G: HasBots>(text: &str, positions: usize) -> Book<G> {
    let mut book = Book::<G>::read(text).unwrap();
    while book.positions() < positions {
        assert!(book.grow());
    }
    book
}

#[test]
fn values_are_backed_up_for_whoever_acts_next() {
    assert_eq!(
        lines(&book(), ""),
        ["c2-c3 c8-c7 e2-e3 e8-e7 c3xb4 510", "c2-b2 c8-c7 505", "c2-c4 500", "d2-d4 c8-c7 400"]
    );
    assert_eq!(lines(&book(), "c2-c3 c8-c7")[1], "c3xb4 @a2:ne 505", "White places after its own capture");
}

#[test]
fn a_mirror_image_and_a_transposition_are_the_same_position() {
    assert_eq!(lines(&book(), "e2-e3 e8-e7 e3xf4"), ["@g2:nw 505"]);
    assert_eq!(lines(&book(), "e2-e3 c8-c7 c2-c3"), ["e8-e7 c3xb4 490"]);
}

#[test]
fn only_a_symmetric_position_offers_each_action_both_ways_round() {
    let mirrors = |line| match consult(&book(), line) {
        Reading::Within { lines } => lines.into_iter().map(|line| line.mirror.unwrap_or_default()).collect(),
        _ => Vec::new(),
    };
    assert_eq!(mirrors(""), ["e2-e3", "e2-f2", "e2-e4", ""]);
    assert_eq!(mirrors("c2-c3"), ["", ""]);
}

#[test]
fn a_line_either_follows_the_book_to_its_end_or_leaves_it() {
    assert_eq!(consult(&book(), "e2-e4 c8-c7 c2-c3"), Reading::Ended { after: 0 });
    assert_eq!(consult(&book(), "c2-c3 d8-d6 e2-e3"), Reading::Left { after: 1 });
    assert_eq!(consult(&book(), "c2-c3 c8-c7 c3-c2 c7-c8"), Reading::Left { after: 2 }, "the start has come again");
}

#[test]
fn the_best_lines_branch_early_and_give_the_first_seats_chances() {
    let told =
        |line: parlour_bots::Opening| (line.actions.join(" "), line.shared, (line.chance * 1000.0).round() as u32);
    assert_eq!(
        book().best_lines().into_iter().map(told).collect::<Vec<_>>(),
        [
            ("c2-c3 c8-c7 e2-e3 e8-e7 c3xb4".to_owned(), 0, 510),
            ("c2-b2 c8-c7".to_owned(), 0, 505),
            ("c2-c3 c8-c7 c3xb4 @a2:ne".to_owned(), 2, 505),
            ("d2-d4 c8-c7".to_owned(), 0, 400),
        ]
    );
}

#[test]
fn a_bot_varies_among_actions_that_are_near_the_best_and_followed_up() {
    let (book, start) = (book(), sight("", ""));
    let chosen = |seed| start.imagine().action_text(book.choose(&start, seed).unwrap().actions[0]);
    assert_eq!(
        (0..100).map(chosen).collect::<BTreeSet<_>>(),
        ["c2-b2", "c2-c3", "e2-e3", "e2-f2"].map(String::from).into()
    );
    assert_eq!(book.choose(&sight("", "c2-b2"), 0), None);
    assert_eq!(book.choose(&sight("quiet-turns=50", ""), 0), None);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let cases = [
        ("book=barragoon", "boot=barragoon", "line 1: this is not an opening book"),
        ("nodes=1", "nodes=0", "line 1: this is not an opening book"),
        ("book=barragoon", "book=chess", "line 1: this is a book for chess"),
        ("\n| c2-c3", "\ne2-e3 | c8-c7 0 500\n| c2-c3", "line 2: the first position must be the start"),
        ("c2-b2 +8", "e2-e3 +8", "line 2: e2-e3 stands for an action"),
        ("c2-b2 |", "c2-b2", "line 4: there is no |"),
        ("c2-b2 |", "e2-e3 |", "line 4: an earlier line has this position"),
        ("c2-b2 |", "c2-c7 |", "line 4: c2-c7: "),
        ("c8-c7 -1 495", "c2-c3 -1 495", "line 4: c2-c3: "),
        ("-1 495", "-1 1001", "line 4: \"c8-c7 -1 1001\" is not an action"),
        ("c8-c7 -1 495", "", "line 4: \"\" is not an action"),
    ];
    for (good, bad, message) in cases {
        let error = Book::<Barragoon>::read(&BOOK.replacen(good, bad, 1)).err().unwrap().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

fn grows_alike_when_resumed<G: HasBots>() {
    let heading = format!("book={} nodes=300 seed=7", G::INFO.name);
    let whole = grown::<G>(&heading, 60);
    let resumed = [1, 20, 41, 60].into_iter().fold(heading, |text, size| grown::<G>(&text, size).to_string());
    assert_eq!(resumed, whole.to_string());
    let Reading::Within { lines } = consult(&whole, "") else { panic!("the start is not in the book") };
    let mut legal = 0;
    let start = G::start(&Options::standard(G::INFO), &mut seeded(0), &mut |_| {});
    start.legal(start.to_act().unwrap(), &mut |_| legal += 1);
    assert_eq!(lines.iter().map(|line| 1 + line.mirror.iter().len()).sum::<usize>(), legal);
    assert!(lines.iter().all(|line| line.actions.len() > 1), "every first action has its answer");
}

#[test]
fn a_book_that_is_resumed_is_the_book_that_was_grown_in_one_go() {
    grows_alike_when_resumed::<Barragoon>();
    grows_alike_when_resumed::<ChineseCheckers>();
}

fn mirrors_whole_games<G: HasBots>() {
    let (mirror, mut rng) = (G::OPENINGS.unwrap().mirror, seeded(3));
    let legal = |state: &G| {
        let mut actions = Vec::new();
        state.to_act().into_iter().for_each(|seat| state.legal(seat, &mut |action| actions.push(action)));
        actions
    };
    for _ in 0..10 {
        let mut state = G::start(&Options::standard(G::INFO), &mut rng, &mut |_| {});
        let mut image = state.clone();
        while let Some(action) = state.to_act().and_then(|seat| state.random_action(seat, &mut rng)) {
            let actions = legal(&state);
            assert_eq!(actions.len(), legal(&image).len());
            assert!(actions.iter().all(|&action| image.check(mirror(action)).is_ok()), "{}", state.position());
            state.play_unseen(action, &mut rng);
            image.play_unseen(mirror(action), &mut rng);
        }
        assert_eq!(state.outcome(), image.outcome());
    }
}

#[test]
fn the_rules_are_the_same_in_the_mirror() {
    mirrors_whole_games::<Barragoon>();
    mirrors_whole_games::<ChineseCheckers>();
}
