//! The messages that a page brings for its scripts, compiled to the JSON that `assets/lib/say.js` reads.
//!
//! A pattern is a string, or an array of strings, of `[variable]` and of `[variable, default key, {key: pattern}]`.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use parlour_words::{Language, english, syntax};
use serde_json::{Map, Value, json};

use crate::assets::Assets;
use crate::languages::{languages, spelled};
use crate::modules;

/// What any message may need, whatever its text.
const JOINERS: [&str; 4] = ["list-comma", "list-and", "list-or", "two-sentences"];

/// Every message that `scripts` can say, with the forms that they use. One that `language` lacks is in English.
pub(crate) fn for_scripts<'a>(scripts: impl IntoIterator<Item = &'a str>, language: &Language) -> Value {
    let mut modules: BTreeSet<_> = scripts.into_iter().flat_map(modules::graph).collect();
    if modules.contains("lib/boards.js") {
        modules.extend(Assets::iter().filter(|path| path.starts_with("boards/")).map(String::from));
    }
    let mut wanted = Vec::from(JOINERS.map(str::to_owned));
    for file in modules.iter().filter_map(|path| Assets::get(path)) {
        wanted.extend(calls(&String::from_utf8_lossy(&file.data)).filter_map(id_of).map(str::to_owned));
    }
    if modules.contains("lib/address.js") {
        wanted.extend(english().ids().filter(|id| is_addressed(id)).map(str::to_owned));
    }
    let mut compiled = Map::new();
    while let Some(id) = wanted.pop() {
        let pattern = language.pattern(&id).or_else(|| languages()[0].pattern(&id));
        if let Some(pattern) = pattern.filter(|_| !compiled.contains_key(&id)) {
            wanted.extend(forms(pattern));
            compiled.insert(id, compile(pattern, language));
        }
    }
    compiled.into()
}

/// What follows each `say(` in a script.
fn calls(source: &str) -> impl Iterator<Item = &str> {
    source.match_indices("say(").map(|(at, call)| source[at + call.len()..].trim_start())
}

fn id_of(call: &str) -> Option<&str> {
    call.strip_prefix('"')?.split('"').next()
}

/// The ids of the forms that `pattern` uses.
fn forms(pattern: &Pattern<&str>) -> BTreeSet<String> {
    syntax::variables(pattern)
        .into_iter()
        .filter_map(|variable| Some(format!("form-{}", syntax::split(variable).1?)))
        .collect()
}

/// Whether a page may say the server's message `id` of the people at a table. A coach's reasons and a table's notices
/// are shown as they come.
fn is_addressed(id: &str) -> bool {
    !id.starts_with("form-") && !id.starts_with("notice-") && !id.contains("-reason-") && names_a_seat(id)
}

/// Whether the message `id`, or a form that it uses, has words of its own for `you`.
fn names_a_seat(id: &str) -> bool {
    let knows_you = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().any(|variant| variant.key == VariantKey::Identifier { name: "you" })
        }
        _ => false,
    };
    english().pattern(id).is_some_and(|pattern| {
        pattern.elements.iter().any(knows_you) || forms(pattern).iter().any(|form| names_a_seat(form))
    })
}

fn compile(pattern: &Pattern<&str>, language: &Language) -> Value {
    let parts: Vec<_> = pattern
        .elements
        .iter()
        .map(|element| match element {
            PatternElement::TextElement { value } => json!(spelled(value, language)),
            PatternElement::Placeable { expression } => compile_placeable(expression, language),
        })
        .collect();
    match &parts[..] {
        [text @ Value::String(_)] => text.clone(),
        _ => parts.into(),
    }
}

/// A test of `parlour-words` holds every language to the three kinds that are known here.
fn compile_placeable(expression: &Expression<&str>, language: &Language) -> Value {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => json!([id.name]),
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            json!(fluent_syntax::unicode::unescape_unicode_to_string(value))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let (mut default, mut patterns) = ("", Map::new());
            for variant in variants {
                let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                patterns.insert(key.to_owned(), compile(&variant.value, language));
                if variant.default {
                    default = key;
                }
            }
            json!([id.name, default, patterns])
        }
        _ => json!(""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys of the object that is a call's second argument.
    fn arguments_of(call: &str) -> BTreeSet<&str> {
        let (mut keys, mut depth) = (BTreeSet::new(), 0);
        for (at, sign) in call.char_indices() {
            match sign {
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                _ => {}
            }
            if depth == 1 && "{,".contains(sign) {
                let key = call[at + 1..].trim_start().split(|letter: char| !letter.is_alphanumeric()).next();
                keys.extend(key.filter(|key| !key.is_empty()));
            }
        }
        keys
    }

    #[test]
    fn a_calls_arguments_are_the_keys_at_its_top() {
        let call = r#""id", { a, b: f(c, { d }), e: [g, h] }), i, { j }"#;
        assert_eq!((id_of(call), arguments_of(call)), (Some("id"), BTreeSet::from(["a", "b", "e"])));
    }

    #[test]
    fn scripts_say_only_messages_that_exist_and_give_each_its_arguments() {
        let mut faults = Vec::new();
        for path in Assets::iter() {
            let source = String::from_utf8_lossy(&Assets::get(&path).unwrap().data).into_owned();
            for call in calls(&source) {
                let pattern = id_of(call).and_then(|id| languages()[0].pattern(id));
                let wanted =
                    pattern.map(|pattern| syntax::variables(pattern).into_iter().map(|name| syntax::split(name).0));
                if wanted.map(BTreeSet::from_iter) != Some(arguments_of(call)) {
                    faults.push(format!("{path}: say({}", call.lines().next().unwrap()));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn a_page_brings_what_it_says_with_its_forms_and_no_more() {
        let [table, lobby] = ["pages/table.js", "pages/lobby.js"].map(|script| for_scripts([script], &languages()[0]));
        assert_eq!(table["curtain-pass"], json!(["Pass the screen to ", ["name"]]));
        assert_eq!(table["form-s"], json!([["it", "other", {"you": "", "other": "s"}]]));
        for id in ["maze-choose", "kings-duel-stole", "table-waiting-for", "form-rank"] {
            assert!(table.get(id).is_some() && lobby.get(id).is_none(), "{id}");
        }
        for id in ["lobby-quiet", "engine-thinking", "barragoon-reason-loses", "barragoon-length"] {
            assert!(table.get(id).is_none(), "{id}");
        }
    }
}
