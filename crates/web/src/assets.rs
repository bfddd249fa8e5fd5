//! The files under `assets/`.

use parlour_catalog::Entry;
use rust_embed::Embed;

use crate::{Resource, etag};

pub(crate) const JSON: &str = "application/json";
pub(crate) const SCRIPT: &str = "text/javascript; charset=utf-8";

#[derive(Embed)]
#[folder = "assets/"]
pub(crate) struct Assets;

/// The file served at `/assets/` followed by `path`.
pub fn asset(path: &str) -> Option<Resource> {
    // Debug builds read from the disk, where `..` would lead somewhere.
    if path.split(['/', '\\']).any(|part| part.is_empty() || part.starts_with('.')) {
        return None;
    }
    let content_type = content_type(path)?;
    let file = Assets::get(path)?;
    let body = match str::from_utf8(&file.data) {
        Ok(script) if content_type.starts_with("text/") => without_comments(script).into_bytes().into(),
        _ => file.data,
    };
    Some(Resource { etag: etag(&body), body, content_type })
}

/// A script or a style sheet without its indentation and the comments that open a line, which are a quarter of its compressed weight.
/// Every line keeps its number. No string may have a line that opens like a comment.
fn without_comments(script: &str) -> String {
    let (mut lean, mut in_comment) = (String::with_capacity(script.len()), false);
    for line in script.lines().map(str::trim_start) {
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, code)| code);
            in_comment = after.is_none();
            lean.push_str(after.unwrap_or_default());
        } else if !line.starts_with("//") {
            lean.push_str(line);
        }
        lean.push('\n');
    }
    lean
}

fn content_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => SCRIPT,
        "png" => "image/png",
        "svg" => "image/svg+xml",
        _ => return None,
    })
}

/// The games of the catalog that have a board, in its order.
pub(crate) fn games() -> impl Iterator<Item = &'static Entry> {
    parlour_catalog::games()
        .into_iter()
        .filter(|game| Assets::get(&format!("boards/{}/index.js", game.info.name)).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_file_is_served() {
        for path in Assets::iter() {
            assert!(asset(&path).is_some(), "{path} has no content type");
        }
    }

    #[test]
    fn a_script_loses_the_comments_that_open_a_line_and_nothing_else() {
        let script = "/**\n * One.\n */\n  // Two.\n  a(\"//b\", /* c */ d);\n  /** @type {E} */ (e).f();\n  * g;";
        assert_eq!(without_comments(script), "\n\n\n\na(\"//b\", /* c */ d);\n (e).f();\n* g;\n");
    }

    #[test]
    fn a_path_cannot_leave_the_folder() {
        for path in ["../assets/logo.svg", "/logo.svg", "lib/../logo.svg", "lib\\..\\logo.svg", ""] {
            assert!(asset(path).is_none(), "{path}");
        }
    }
}
