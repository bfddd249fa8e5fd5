//! The pages: a template and a script each.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use askama::Template;
use parlour_catalog::Entry;
use parlour_words::Language;

use crate::assets::games;
use crate::shell::Shell;
use crate::{Resource, etag};

/// A row of [`PAGES`]. In a path, `{game}` stands for the name of a game that has a board, `{game with a book}` for
/// one that also has an opening book, and `{id}` for any one segment.
macro_rules! page {
    ($path:literal, $template:literal, $script:literal) => {{
        #[derive(Template)]
        #[template(path = $template)]
        struct Html {
            shell: Shell,
        }
        Page {
            path: $path,
            render: |language, game| Html { shell: Shell { game, script: $script, language } }.to_string(),
        }
    }};
}

static PAGES: &[Page] = &[
    page!("/", "home.html", "pages/home.js"),
    page!("/new/{game}", "new.html", "pages/new.js"),
    page!("/t/{id}", "table.html", "pages/table.js"),
    page!("/games", "games.html", "pages/games.js"),
    page!("/lobby", "lobby.html", "pages/lobby.js"),
    page!("/learn", "study/learn.html", "pages/learn.js"),
    page!("/learn/{game}", "study/lesson.html", "pages/lesson.js"),
    page!("/puzzles", "study/puzzles.html", "pages/puzzles.js"),
    page!("/analysis", "study/analysis.html", "pages/analysis.js"),
    page!("/openings/{game with a book}", "study/openings.html", "pages/openings.js"),
    page!("/rules/{game}", "rules.html", "pages/rules.js"),
];

static NOT_FOUND: Page = page!("", "not-found.html", "lib/shell.js");

/// The HTML page at `path`, such as `/` or `/t/ID`.
pub fn page(path: &str, language: &'static Language) -> Option<Resource> {
    let game = path.split('/').find_map(|segment| games().find(|game| game.info.name == segment));
    find(path).map(|page| page.resource(language, game.filter(|_| page.path.contains("{game"))))
}

fn find(path: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.is_at(path))
}

/// The page for an address that leads nowhere.
pub fn not_found(language: &'static Language) -> Resource {
    NOT_FOUND.resource(language, None)
}

struct Page {
    path: &'static str,
    render: fn(&'static Language, Option<&'static Entry>) -> String,
}

impl Page {
    fn is_at(&self, path: &str) -> bool {
        let path = path.strip_suffix('/').filter(|rest| !rest.is_empty()).unwrap_or(path);
        self.path.split('/').count() == path.split('/').count()
            && self.path.split('/').zip(path.split('/')).all(|(pattern, segment)| match pattern {
                "{id}" => !segment.is_empty(),
                "{game}" => games().any(|game| game.info.name == segment),
                "{game with a book}" => games().any(|game| game.info.name == segment && game.has_book()),
                _ => pattern == segment,
            })
    }

    fn resource(&self, language: &'static Language, game: Option<&'static Entry>) -> Resource {
        /// By path, game and language.
        static SENT: Mutex<BTreeMap<[&str; 3], Resource>> = Mutex::new(BTreeMap::new());
        let render = || {
            let body = (self.render)(language, game).into_bytes();
            Resource { etag: etag(&body), body: body.into(), content_type: "text/html; charset=utf-8" }
        };
        // Debug builds read scripts from the disk, so what a page imports may change while the server runs.
        if cfg!(debug_assertions) {
            return render();
        }
        let mut sent = SENT.lock().unwrap_or_else(PoisonError::into_inner);
        sent.entry([self.path, game.map_or("", |game| game.info.name), language.tag()]).or_insert_with(render).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets;

    fn every_page() -> impl Iterator<Item = String> {
        let of_games = |page: &'static Page| {
            games().take(if page.path.contains("{game") { usize::MAX } else { 1 }).map(move |game| (page, game))
        };
        let pages = move || PAGES.iter().chain([&NOT_FOUND]).flat_map(of_games);
        crate::languages()
            .iter()
            .flat_map(move |language| pages().map(|(page, game)| (page.render)(language, Some(game))))
    }

    #[test]
    fn a_path_matches_segment_by_segment() {
        for path in ["/", "/t/abc", "/t/abc/", "/games", "/rules/kings-duel", "/openings/barragoon"] {
            assert!(find(path).is_some(), "{path}");
        }
        for path in ["", "/t", "/t/", "/t/abc/def", "/new/chess", "/rules/chess", "/openings/kings-duel", "games"] {
            assert!(find(path).is_none(), "{path}");
        }
    }

    #[test]
    fn every_asset_that_a_page_names_exists() {
        for html in every_page() {
            for rest in html.split("\"/assets/").skip(1) {
                let path = rest.split('"').next().unwrap();
                assert!(assets::asset(path).is_some(), "{path}");
            }
        }
    }

    #[test]
    fn nothing_is_inline() {
        for html in every_page() {
            assert!(!html.contains("<style") && !html.contains(" style=") && !html.contains(" onclick="));
            let mut scripts = html.split("<script").skip(1).map(|rest| rest.split('>').next().unwrap());
            assert!(scripts.all(|script| script.contains(" src=") || script.contains("application/json")));
        }
    }
}
