//! Embeds the English of all that Rust says, with an index of it for checks at compile time.
//!
//! Every crate stands on this one. The translations and the pages' words are therefore left to `parlour-web` to embed,
//! so that a change to them does not rebuild the engines.

#[path = "src/syntax.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod syntax;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement};

fn main() {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let languages = folder("CARGO_MANIFEST_DIR").join("languages");
    let messages = languages.join("en").join("messages");
    println!("cargo::metadata=languages={}", languages.display());
    println!("cargo::rerun-if-changed={}", messages.display());

    let paths = fs::read_dir(messages).expect("English is there").flatten().map(|file| file.path());
    let paths: BTreeSet<_> = paths.filter(|path| path.extension().is_some_and(|kind| kind == "ftl")).collect();
    let (mut sources, mut index) = (Vec::new(), BTreeMap::new());
    for path in paths {
        let source = fs::read_to_string(&path).expect("a Fluent file is UTF-8");
        let resource = fluent_syntax::parser::parse_runtime(source.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let pattern = message.value.expect("a message has a value");
            let arguments: BTreeSet<_> =
                syntax::variables(&pattern).into_iter().map(|name| syntax::split(name).0).collect();
            let text = pattern.elements.iter().map(|element| match element {
                PatternElement::TextElement { value } => Some(*value),
                PatternElement::Placeable { .. } => None,
            });
            let (id, text) = (message.id.name, text.collect::<Option<String>>());
            index.insert(id.to_owned(), format!("({id:?}, &{:?}, {text:?})", Vec::from_iter(arguments)));
        }
        sources.push(source);
    }
    let write = |name, text| fs::write(folder("OUT_DIR").join(name), text).expect("Cargo's folder is writable");
    write("sources.rs", format!("&{sources:?}"));
    write("index.rs", format!("&[{}]", index.into_values().collect::<Vec<_>>().join(",\n")));
}
