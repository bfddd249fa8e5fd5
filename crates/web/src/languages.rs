//! The languages that the site speaks, and the choice among them.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use parlour_words::Language;

/// A file of `parlour-words`: `languages/TAG/PART/NAME`.
pub(crate) struct File {
    pub tag: &'static str,
    pub part: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

pub(crate) static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub(crate) const ENGLISH: &str = "en";
/// English with every letter accented, in which any text that is not a message stands out. It is never offered.
const PSEUDO: &str = "en-XA";

/// How much of an `Accept-Language` header is read.
const MOST_RANGES: usize = 16;

/// The language `tag`, from the folder `source`.
fn read(tag: &str, source: &str) -> Language {
    let files = FILES.iter().filter(|file| file.tag == source && file.part != "rules");
    Language::new(tag, files.map(|file| file.text)).expect("a test reads every language")
}

/// Every language that is offered, English first.
pub fn languages() -> &'static [Language] {
    static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let others: BTreeSet<_> = FILES.iter().map(|file| file.tag).filter(|&tag| tag != ENGLISH).collect();
        [ENGLISH].into_iter().chain(others).map(|tag| read(tag, tag)).collect()
    });
    &LANGUAGES
}

/// The language with just this `tag`.
pub fn language(tag: &str) -> Option<&'static Language> {
    static ACCENTED: LazyLock<Language> = LazyLock::new(|| read(PSEUDO, ENGLISH).transformed(accented));
    if tag == PSEUDO { Some(&ACCENTED) } else { languages().iter().find(|known| known.tag().eq_ignore_ascii_case(tag)) }
}

/// The language that suits an `Accept-Language` header best, or English if none does.
pub fn negotiate(header: &str) -> &'static Language {
    let offer = |range: &str| {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight: f32 = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
        Some((nearest(tag.trim())?, weight)).filter(|_| weight > 0.0)
    };
    let offers = header.split(',').take(MOST_RANGES).filter_map(offer);
    offers.reduce(|best, other| if other.1 > best.1 { other } else { best }).map_or(&languages()[0], |best| best.0)
}

/// The language `tag`, or the first of its kind: `de` for `de-AT`, and `zh-Hans` for `zh-CN`.
fn nearest(tag: &str) -> Option<&'static Language> {
    let kind = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
    language(tag).or_else(|| languages().iter().find(|known| kind(known.tag()) == kind(tag)))
}

/// `text` from the folder of `language`, as that writes it.
pub(crate) fn spelled<'a>(text: &'a str, language: &Language) -> Cow<'a, str> {
    if language.tag() == PSEUDO { accented(text) } else { text.into() }
}

/// `text` as [`PSEUDO`] has it.
fn accented(text: &str) -> Cow<'_, str> {
    const LETTERS: &str = "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽåƀçðéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž";
    let accent = |letter| ('A'..='Z').chain('a'..='z').zip(LETTERS.chars()).find(|pair| pair.0 == letter);
    text.chars().map(|letter| accent(letter).map_or(letter, |pair| pair.1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_with_the_most_weight_is_chosen_and_english_failing_any() {
        for (header, tag) in [
            ("de", "de"),
            ("DE-at", "de"),
            ("zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"),
            ("fr, de;q=0.5, en;q=0.4", "de"),
            ("de;q=0.3, en-GB; q=0.7", "en"),
            ("de, zh", "de"),
            ("de;q=0", "en"),
            ("de;q=much", "en"),
            ("fr, *", "en"),
            ("", "en"),
        ] {
            assert_eq!(negotiate(header).tag(), tag, "{header}");
        }
    }
}
