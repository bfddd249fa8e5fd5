//! Embeds every file under `languages/` in `parlour-words`, so that a new language is a folder and no code.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let languages = folder("DEP_PARLOUR_WORDS_LANGUAGES");
    println!("cargo::rerun-if-changed={}", languages.display());

    // The browser's module renders no pages, so it does without their words.
    let is_module = env::var_os("CARGO_CFG_TARGET_ARCH").is_some_and(|arch| arch == "wasm32");
    let mut rows = Vec::new();
    for language in children(&languages) {
        for part in children(&language).into_iter().filter(|part| !is_module || part.ends_with("messages")) {
            for file in
                children(&part).iter().filter(|file| file.extension().is_some_and(|kind| kind == "ftl" || kind == "md"))
            {
                let [tag, part, name] =
                    [&language, &part, file].map(|path| path.file_name().unwrap_or_default().to_string_lossy());
                let path = file.to_string_lossy();
                rows.push(format!(
                    "File {{ tag: {tag:?}, part: {part:?}, name: {name:?}, text: include_str!({path:?}) }}"
                ));
            }
        }
    }
    fs::write(folder("OUT_DIR").join("files.rs"), format!("&[{}]", rows.join(",\n")))
        .expect("Cargo's folder is writable");
}

/// What `folder` holds, in order.
fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
