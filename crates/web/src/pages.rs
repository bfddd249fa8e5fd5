//! The pages: a template and a script each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use askama::Template;
use parlour_catalog::Entry;
use parlour_words::Language;

use crate::assets::games;
use crate::shell::{Edition, Shell};
use crate::{Resource, StaticSite, etag, modules};

pub(crate) const HTML: &str = "text/html; charset=utf-8";

/// A row of [`PAGES`]. In a path, `{game}` stands for the name of a game that has a board, `{game with a book}` for
/// one that also has an opening book, and `{id}` for any one segment.
macro_rules! page {
    ($path:literal, $template:literal, $script:literal) => {{
        #[derive(Template)]
        #[template(path = $template)]
        struct Html<'a> {
            shell: Shell<'a>,
        }
        Page {
            path: $path,
            script: $script,
            render: |language, game, edition| {
                Html { shell: Shell { game, script: $script, language, edition } }.to_string()
            },
        }
    }};
}

static PAGES: &[Page] = &[
    page!("/", "home.html", "pages/home.js"),
    page!("/new/{game}", "new.html", "pages/new.js"),
    page!("/t/{id}", "table.html", "pages/table.js"),
    page!("/games", "games.html", "pages/games.js"),
    page!("/learn", "study/learn.html", "pages/learn.js"),
    page!("/learn/{game}", "study/lesson.html", "pages/lesson.js"),
    page!("/puzzles", "study/puzzles.html", "pages/puzzles.js"),
    page!("/analysis", "study/analysis.html", "pages/analysis.js"),
    page!("/openings/{game with a book}", "study/openings.html", "pages/openings.js"),
    page!("/rules/{game}", "rules.html", "pages/rules.js"),
];

/// The pages that only a server has.
static SERVED_PAGES: &[Page] = &[
    page!("/lobby", "lobby.html", "pages/lobby.js"),
    page!("/account", "players/account.html", "pages/account.js"),
    page!("/players/{id}", "players/profile.html", "pages/profile.js"),
    page!("/leaderboard", "players/leaderboard.html", "pages/leaderboard.js"),
    page!("/archive", "players/archive.html", "pages/archive.js"),
    page!("/tournaments", "tournaments/list.html", "pages/tournaments.js"),
    page!("/tournaments/new", "tournaments/new.html", "pages/new-tournament.js"),
    page!("/tournaments/{id}", "tournaments/tournament.html", "pages/tournament.js"),
    page!("/tournaments/{id}/wall", "tournaments/wall.html", "pages/wall.js"),
    page!("/seasons/{id}", "tournaments/season.html", "pages/season.js"),
];

/// The pages that only a static site has.
static STATIC_PAGES: &[Page] = &[
    page!("/hosting", "hosting.html", "lib/shell.js"),
    page!("/unreachable", "unreachable.html", "pages/unreachable.js"),
];

static NOT_FOUND: Page = page!("", "not-found.html", "lib/shell.js");

/// The HTML page at `path`, such as `/` or `/t/ID`. `device` is the site that the server has beside it, if any.
pub fn page(path: &str, language: &'static Language, device: Option<&StaticSite>) -> Option<Resource> {
    let game = path.split('/').find_map(|segment| games().find(|game| game.info.name == segment));
    find(path)
        .map(|page| page.resource(language, game.filter(|_| page.path.contains("{game")), Edition::served(device)))
}

fn find(path: &str) -> Option<&'static Page> {
    PAGES.iter().chain(SERVED_PAGES).find(|page| page.is_at(path))
}

/// The page for an address that leads nowhere.
pub fn not_found(language: &'static Language, device: Option<&StaticSite>) -> Resource {
    NOT_FOUND.resource(language, None, Edition::served(device))
}

fn static_pages() -> impl Iterator<Item = &'static Page> {
    PAGES.iter().chain(STATIC_PAGES)
}

/// The scripts that no page of a static site loads.
pub(crate) fn served_scripts() -> BTreeSet<String> {
    let wanted: BTreeSet<_> = static_scripts().flat_map(modules::graph).collect();
    SERVED_PAGES.iter().flat_map(|page| modules::graph(page.script)).filter(|path| !wanted.contains(path)).collect()
}

/// The scripts of a static site's pages.
pub(crate) fn static_scripts() -> impl Iterator<Item = &'static str> {
    static_pages().map(|page| page.script)
}

/// Each page of a static site, with its folder. A table's id is in the query there.
pub(crate) fn all_static(
    language: &'static Language,
    edition: Edition<'static>,
) -> impl Iterator<Item = (String, String)> {
    let with_games = static_pages().flat_map(|page| match page.path.split_once("{game") {
        Some((start, _)) => {
            let paths = games().map(|game| (format!("{start}{}", game.info.name), Some(game), page));
            paths.filter(|(path, ..)| page.is_at(path)).collect()
        }
        None => vec![(page.path.trim_end_matches("{id}").to_owned(), None, page)],
    });
    with_games.map(move |(path, game, page)| {
        let folder = path.split('/').filter(|part| !part.is_empty()).flat_map(|part| [part, "/"]).collect();
        (folder, (page.render)(language, game, edition))
    })
}

struct Page {
    path: &'static str,
    script: &'static str,
    render: fn(&'static Language, Option<&'static Entry>, Edition<'_>) -> String,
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

    fn resource(&self, language: &'static Language, game: Option<&'static Entry>, edition: Edition<'_>) -> Resource {
        /// By path, game, language and the assets of the site beside it.
        static SENT: Mutex<BTreeMap<([&str; 3], String), Resource>> = Mutex::new(BTreeMap::new());
        let render = || {
            let body = (self.render)(language, game, edition).into_bytes();
            Resource { etag: etag(&body), body: body.into(), content_type: HTML }
        };
        // Debug builds read scripts from the disk, so what a page imports may change while the server runs.
        if cfg!(debug_assertions) {
            return render();
        }
        let mut sent = SENT.lock().unwrap_or_else(PoisonError::into_inner);
        sent.entry((
            [self.path, game.map_or("", |game| game.info.name), language.tag()],
            edition.device_assets().unwrap_or_default(),
        ))
        .or_insert_with(render)
        .clone()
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
        let pages = move || PAGES.iter().chain(SERVED_PAGES).chain([&NOT_FOUND]).flat_map(of_games);
        crate::languages().iter().flat_map(move |language| {
            pages().map(|(page, game)| (page.render)(language, Some(game), Edition::served(None)))
        })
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
