//! The files under `assets/`.

use rust_embed::Embed;

use crate::{Resource, etag};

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
    Some(Resource { etag: etag(&file.metadata.sha256_hash()), body: file.data, content_type })
}

fn content_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    })
}

/// The games that have a board.
pub(crate) fn games() -> impl Iterator<Item = String> {
    Assets::iter().filter_map(|path| Some(path.strip_prefix("boards/")?.strip_suffix("/index.js")?.to_owned()))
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
    fn a_path_cannot_leave_the_folder() {
        for path in ["../assets/logo.svg", "/logo.svg", "lib/../logo.svg", "lib\\..\\logo.svg", ""] {
            assert!(asset(path).is_none(), "{path}");
        }
    }
}
