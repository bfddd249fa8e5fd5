//! The pages: a template and a script each.

use std::sync::OnceLock;

use askama::Template;

use crate::{Resource, assets, etag, modules};

/// A row of [`PAGES`]. In a path, `{game}` stands for a game's name and `{id}` for any one segment.
macro_rules! page {
    ($path:literal, $template:literal, $script:literal) => {{
        #[derive(Template)]
        #[template(path = $template)]
        struct Html {
            shell: Shell,
        }
        static SENT: OnceLock<Resource> = OnceLock::new();
        Page { path: $path, render: || Html { shell: Shell { script: $script } }.to_string(), sent: &SENT }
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
    page!("/rules/chinese-checkers", "rules/chinese-checkers.html", "pages/rules.js"),
    page!("/rules/barragoon", "rules/barragoon.html", "pages/rules.js"),
    page!("/rules/kings-duel", "rules/kings-duel.html", "pages/rules.js"),
];

static NOT_FOUND: Page = page!("", "not-found.html", "lib/shell.js");

/// The HTML page at `path`, such as `/` or `/t/ID`.
pub fn page(path: &str) -> Option<Resource> {
    PAGES.iter().find(|page| page.is_at(path)).map(Page::resource)
}

/// The page for an address that leads nowhere.
pub fn not_found() -> Resource {
    NOT_FOUND.resource()
}

struct Page {
    path: &'static str,
    render: fn() -> String,
    sent: &'static OnceLock<Resource>,
}

impl Page {
    fn is_at(&self, path: &str) -> bool {
        let path = path.strip_suffix('/').filter(|rest| !rest.is_empty()).unwrap_or(path);
        self.path.split('/').count() == path.split('/').count()
            && self.path.split('/').zip(path.split('/')).all(|(pattern, segment)| match pattern {
                "{id}" => !segment.is_empty(),
                "{game}" => assets::games().any(|game| game == segment),
                _ => pattern == segment,
            })
    }

    fn resource(&self) -> Resource {
        let render = || {
            let body = (self.render)().into_bytes();
            Resource { etag: etag(&body), body: body.into(), content_type: "text/html; charset=utf-8" }
        };
        // Debug builds read scripts from the disk, so what a page imports may change while the server runs.
        if cfg!(debug_assertions) { render() } else { self.sent.get_or_init(render).clone() }
    }
}

/// What the layout needs to know about a page.
struct Shell {
    script: &'static str,
}

impl Shell {
    /// Every module that the page's script needs.
    fn modules(&self) -> impl Iterator<Item = String> {
        modules::graph(self.script).into_iter()
    }

    /// Each game with the modules of its board, which the script asks for once it knows the game.
    fn boards() -> impl Iterator<Item = (String, String)> {
        assets::games().map(|game| {
            let modules = Vec::from_iter(modules::graph(&format!("boards/{game}/index.js")));
            (game, modules.join(" "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_page() -> impl Iterator<Item = String> {
        PAGES.iter().chain([&NOT_FOUND]).map(|page| (page.render)())
    }

    #[test]
    fn a_path_matches_segment_by_segment() {
        for path in ["/", "/t/abc", "/t/abc/", "/games"] {
            assert!(page(path).is_some(), "{path}");
        }
        for path in ["", "/t", "/t/", "/t/abc/def", "/new/chess", "/rules/chess", "games"] {
            assert!(page(path).is_none(), "{path}");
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
            assert!(html.split("<script").skip(1).all(|rest| rest.split('>').next().unwrap().contains(" src=")));
        }
    }
}
