//! The English messages as the compiler can see them.

/// A message's id, its arguments, and its text if that is all there is to it.
type Row = (&'static str, &'static [&'static str], Option<&'static str>);

/// Sorted by id.
static INDEX: &[Row] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

const fn compare(one: &str, other: &str) -> isize {
    let (one, other, mut at) = (one.as_bytes(), other.as_bytes(), 0);
    while at < one.len() && at < other.len() {
        if one[at] != other[at] {
            return one[at] as isize - other[at] as isize;
        }
        at += 1;
    }
    one.len() as isize - other.len() as isize
}

const fn find(id: &str) -> Row {
    let (mut low, mut high) = (0, INDEX.len());
    while low < high {
        let middle = low.midpoint(high);
        match compare(INDEX[middle].0, id) {
            0 => return INDEX[middle],
            ..0 => low = middle + 1,
            1.. => high = middle,
        }
    }
    panic!("no message has this id in crates/words/languages/en/messages")
}

/// Checks a message as the build meets it.
///
/// # Panics
/// Unless English has a message `id` that takes just these `arguments`.
pub const fn check(id: &str, arguments: &[&str]) {
    let (wanted, mut found, mut pair) = (find(id).1, 0, 0);
    while pair < wanted.len() * arguments.len() {
        found += (compare(wanted[pair % wanted.len()], arguments[pair / wanted.len()]) == 0) as usize;
        pair += 1;
    }
    assert!(found == wanted.len() && found == arguments.len(), "the English message has other arguments");
}

/// The English of the message `id`, for a constant.
///
/// # Panics
/// If there is no such message, or it is more than plain text.
pub const fn english_text(id: &str) -> &'static str {
    find(id).2.expect("the message is plain text")
}

/// The id of every message that Rust may say.
pub fn ids() -> impl Iterator<Item = &'static str> {
    INDEX.iter().map(|row| row.0)
}
