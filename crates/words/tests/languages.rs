//! Every language says what English says, with the same arguments, and nothing that is never asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use parlour_words::{Argument, Language, Message, all_of, message, one_of, syntax};

/// How the ids begin that are put together as the program runs. The tests of `study` and `web` answer for them.
const COMPOSED: [&str; 3] = ["lesson-", "site-rules-", "site-players-"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn texts(folder: &Path, kinds: &[&str]) -> Vec<String> {
    let is_wanted = |path: &PathBuf| path.extension().is_some_and(|kind| kinds.iter().any(|wanted| kind == *wanted));
    files(folder).into_iter().filter(is_wanted).map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn read(tag: &str) -> Language {
    let sources = texts(&Path::new("languages").join(tag), &["ftl"]);
    Language::new(tag, sources.iter().map(String::as_str)).unwrap_or_else(|fault| panic!("{fault}"))
}

fn languages() -> impl Iterator<Item = Language> {
    fs::read_dir("languages").unwrap().map(|folder| read(folder.unwrap().file_name().to_str().unwrap()))
}

fn variables<'a>(language: &'a Language, id: &str) -> impl Iterator<Item = (&'a str, Option<&'a str>)> + use<'a> {
    syntax::variables(language.pattern(id).unwrap_or_else(|| panic!("{id} has no value")))
        .into_iter()
        .map(syntax::split)
}

/// Each message with its arguments. Forms are the language's own affair.
fn messages(language: &Language) -> BTreeMap<&str, BTreeSet<&str>> {
    let arguments = |id| (id, variables(language, id).map(|(argument, _)| argument).collect());
    language.ids().filter(|id| !id.starts_with("form-")).map(arguments).collect()
}

/// What is amiss in `language`, beside `english`.
fn faults(language: &Language, english: &Language) -> Vec<String> {
    let (own, wanted, mut faults) = (messages(language), messages(english), Vec::new());
    for (id, arguments) in &wanted {
        match own.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(others) if others != arguments => faults.push(format!("{id} takes {arguments:?}, not {others:?}")),
            Some(_) => {}
        }
    }
    faults.extend(own.keys().filter(|id| !wanted.contains_key(*id)).map(|id| format!("{id} is not in English")));

    let forms: BTreeSet<_> = language.ids().filter_map(|id| id.strip_prefix("form-")).collect();
    let used: BTreeSet<_> =
        language.ids().flat_map(|id| variables(language, id)).filter_map(|(_, form)| form).collect();
    faults.extend(used.difference(&forms).map(|form| format!("form-{form} is missing")));
    faults.extend(forms.difference(&used).map(|form| format!("form-{form} is unused")));
    let takes_more = |form: &&&str| variables(language, &format!("form-{form}")).any(|(argument, _)| argument != "it");
    faults.extend(forms.iter().filter(takes_more).map(|form| format!("form-{form} takes only $it")));
    let is_plain = |id: &&str| language.pattern(id).is_some_and(syntax::is_self_contained);
    faults.extend(
        language.ids().filter(|id| !is_plain(id)).map(|id| format!("{id} has a term, a reference or a function")),
    );
    faults
}

#[test]
fn every_language_has_the_messages_of_english_with_their_arguments() {
    let english = read("en");
    for language in languages() {
        let faults = faults(&language, &english);
        assert!(faults.is_empty(), "in {}:\n{}", language.tag(), faults.join("\n"));
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = Language::new("en", ["a = A\nb = { $x }\nc = { $x }\nd = D"]).unwrap();
    let other = Language::new("de", ["b = { $y }\nc = { $x-odd }\nd = { b }\ne = E\nform-spare = { $it }"]).unwrap();
    let expected = [
        "a is missing",
        r#"b takes {"x"}, not {"y"}"#,
        "e is not in English",
        "form-odd is missing",
        "form-spare is unused",
        "d has a term, a reference or a function",
    ];
    assert_eq!(faults(&other, &english), expected);
}

#[test]
fn every_message_is_asked_for() {
    let crates = fs::read_dir("..").unwrap().map(|folder| folder.unwrap().path());
    let folders = crates.flat_map(|folder| ["src", "assets", "templates"].map(|part| folder.join(part)));
    let code = folders.flat_map(|folder| texts(&folder, &["rs", "js", "html"])).collect::<String>();
    let quoted: BTreeSet<_> = code.split('"').collect();
    let english = read("en");
    let is_used = |id: &&str| quoted.contains(id) || COMPOSED.iter().any(|start| id.starts_with(start));
    let unused: Vec<_> = messages(&english).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "no code says {unused:#?}");
}

#[test]
fn a_form_is_given_to_each_item_of_a_list() {
    let seats = all_of(["red", "green", "blue"]);
    assert_eq!(message!("table-waiting-to-join", seats).to_string(), "Waiting for Red, Green and Blue to join");
    assert_eq!(message!("mend-use", known = one_of([2, 3])).to_string(), "use 2 or 3");
}

#[test]
fn a_nested_message_is_said_in_the_same_language_or_else_in_english() {
    let german =
        Language::new("de", ["at-line = Zeile { $line }: { $cause }\ngame-over = die Partie ist aus"]).unwrap();
    let at_line = |cause: Message| message!("at-line", line = 7, cause);
    assert_eq!(german.say(&at_line(message!("game-over"))), "Zeile 7: die Partie ist aus");
    assert_eq!(german.say(&at_line(message!("mend-none"))), "Zeile 7: there are none");
    assert!(at_line(message!("game-over")).causes().map(Message::id).eq(["at-line", "game-over"]));
    assert_eq!(german.say(&Message::new("unheard-of").with("it", Argument::Number(1))), "unheard-of");
}

#[test]
fn a_clause_that_stands_alone_has_a_capital_unless_it_opens_with_notation() {
    let alone = |text| parlour_words::english().say_alone(&Message::verbatim(text));
    assert_eq!(
        ["über d4", "f7 is not free", "turn=x names no seat"].map(alone),
        ["Über d4", "f7 is not free", "turn=x names no seat"]
    );
}
