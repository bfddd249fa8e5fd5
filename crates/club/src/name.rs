//! Players' names, and which of them could be taken for each other.

use parlour_core::text::printable;
use parlour_core::{Message, message};
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

const LONGEST: usize = 24;

/// A name that a player may have. No two players share a `look`, or a `spelling`.
pub struct Name {
    /// As it is shown.
    pub text: String,
    /// What it looks like as it is written.
    pub look: String,
    /// What it looks like in capitals, which is the same however it is typed.
    pub spelling: String,
}

impl Name {
    /// Tidies what somebody has typed.
    pub fn read(typed: &str) -> Result<Self, Message> {
        let Self { text, look, spelling } = Self::unchecked(typed);
        // A colon is how records tell a bot from a person.
        let odd = |&sign: &char| "\u{fffd}:".contains(sign) || sign.is_alphabetic() && !sign.identifier_allowed();
        if let Some(sign) = text.chars().find(odd) {
            Err(message!("player-odd-name", sign = format!("{sign} (U+{:04X})", u32::from(sign))))
        } else if text.chars().count() > LONGEST || look.is_empty() || spelling.is_empty() {
            Err(message!("player-name-length"))
        } else {
            Ok(Self { text, look, spelling })
        }
    }

    /// The same for a name that is only to be compared with players'.
    pub fn unchecked(typed: &str) -> Self {
        let text = tidied(typed);
        Self { look: likeness(&text), spelling: Self::spelling_of(&text), text }
    }

    /// The [`spelling`](Self::spelling) of a name, or of its start.
    pub fn spelling_of(typed: &str) -> String {
        likeness(&tidied(typed).to_uppercase())
    }
}

fn tidied(typed: &str) -> String {
    printable(typed).nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The skeleton of Unicode's standard on confusables, without case, accents, spaces and signs.
fn likeness(text: &str) -> String {
    let lower = skeleton(text).collect::<String>().to_lowercase();
    // `I` looks like `l` and is the capital of `i`, so all three are one.
    skeleton(&lower)
        .flat_map(char::to_lowercase)
        .filter(|sign| sign.is_alphanumeric())
        .collect::<String>()
        .replace('i', "l")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clash(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| Name::read(name).unwrap());
        one.look == other.look || one.spelling == other.spelling
    }

    #[test]
    fn case_and_look_alike_letters_make_no_new_name() {
        for (name, impostor) in [
            ("Ada", "aDA"),
            ("Ada", "\u{410}d\u{430}"),
            ("Ada", "Ａｄａ"),
            ("Ada", "A\u{200b}da"),
            ("Ada", "Ada."),
            ("Ada Lee", "ada  1ee"),
            ("Ian", "lan"),
            ("Ian", "ian"),
            ("Bob", "B0B"),
            ("Tom", "Torn"),
            ("Eva", "E\u{3bd}a"),
            ("ВОВА", "вова"),
            ("Zoë", "Zoe\u{308}"),
        ] {
            assert!(clash(name, impostor), "{name} {impostor}");
        }
        for (one, other) in [("Ada", "Adam"), ("Ben", "Ben 2"), ("小明", "小红"), ("Jörg", "Jürg"), ("Вова", "Вера")]
        {
            assert!(!clash(one, other), "{one} {other}");
        }
    }

    #[test]
    fn a_name_is_tidied_or_refused() {
        assert_eq!(Name::read("  Ada \t Lee 🎲").unwrap().text, "Ada Lee 🎲");
        for name in ["", " ", "...", "level:8", "a\0b", "Ada\u{1d00}", &"a".repeat(25)] {
            assert!(Name::read(name).is_err(), "{name}");
        }
    }
}
