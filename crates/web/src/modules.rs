//! Which scripts a script imports, so that a page can ask for all of them at once.

use std::collections::BTreeSet;

use crate::assets::Assets;

/// `entry` and every module that it imports statically, however indirectly.
pub(crate) fn graph(entry: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![entry.to_owned()];
    while let Some(path) = waiting.pop() {
        if found.contains(&path) {
            continue;
        }
        if let Some(file) = Assets::get(&path) {
            waiting.extend(imports(&String::from_utf8_lossy(&file.data)).map(|import| resolve(&path, import)));
        }
        found.insert(path);
    }
    found
}

/// The relative paths in a module's `import` and `export ... from` statements, which start at the margin.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .filter(|line| {
            line.starts_with("import ")
                || line.starts_with("} from ")
                || line.starts_with("export ") && (line.contains("} from ") || line.contains("* from "))
        })
        .filter_map(|line| line.split(['"', '\'']).nth(1))
        .filter(|path| path.starts_with('.'))
}

fn resolve(importer: &str, import: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in import.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn static_imports_are_found_and_others_are_not() {
        let source = "/** @import { A } from './types.js' */\nimport { a } from \"./a.js\";\nimport {\n  b,\n} from '../b.js';\n\
                      export { c } from \"./c.js\";\nexport const d = \"./d.js\";\nawait import(\"./e.js\");";
        assert_eq!(imports(source).collect::<Vec<_>>(), ["./a.js", "../b.js", "./c.js"]);
    }

    #[test]
    fn an_import_is_relative_to_its_importer() {
        assert_eq!(resolve("pages/home.js", "../lib/dom.js"), "lib/dom.js");
        assert_eq!(resolve("lib/api.js", "./dom.js"), "lib/dom.js");
    }
}
