//! The site as files for any static host, with the module in place of a server.
//!
//! English pages lie at the top, and each other language's in a folder. Every address in them is relative, so the site
//! works under any path. The assets' folder is named after all that the site holds, so no page can meet another version's.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use parlour_api::{About, games};
use parlour_bots::trained::pack_networks;
use serde_json::json;

use crate::assets::{self, Assets, JSON, SCRIPT};
use crate::pages::{self, HTML};
use crate::shell::Edition;
use crate::{Resource, etag, languages, phrases};

/// Where a server that has the module keeps this site.
pub const DEVICE_PATH: &str = "/device/";
/// The file that installs the site. A new version should be written last, when all that it names is there.
pub const SERVICE_WORKER: &str = "service-worker.js";

const BINARY: &str = "application/octet-stream";

/// A whole site.
pub struct StaticSite {
    /// Each file by its path from the top. A page is the `index.html` of its folder.
    pub files: BTreeMap<String, Resource>,
    /// The folder of its assets.
    pub assets: String,
}

fn resource(body: impl Into<Cow<'static, [u8]>>, content_type: &'static str) -> Resource {
    let body = body.into();
    Resource { etag: etag(&body), body, content_type }
}

/// `bytes` as small as gzip makes them.
#[expect(clippy::missing_panics_doc, reason = "writing to memory cannot fail")]
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(bytes).and_then(|()| packed.finish()).expect("it is written to memory")
}

impl StaticSite {
    /// The site round the gzipped WebAssembly `module`. It may be one that a server has under [`DEVICE_PATH`].
    #[expect(clippy::missing_panics_doc, reason = "the site's own pages and files are always there")]
    pub fn new(module: impl Into<Cow<'static, [u8]>>, is_beside_server: bool) -> Self {
        let mut inner: BTreeMap<_, _> =
            Assets::iter().filter_map(|path| Some((path.to_string(), assets::asset(&path)?))).collect();
        let unused = pages::served_scripts();
        inner.retain(|path, _| !unused.contains(path));
        // Not `.gz`, which some hosts would unpack on the way, and not plain, which others would not compress.
        inner.insert("parlour.bin".to_owned(), resource(module, BINARY));
        inner.insert("networks.bin".to_owned(), resource(gzip(&pack_networks()), BINARY));
        let mut pages = Vec::new();
        for (place, language) in languages().iter().enumerate() {
            // With these at hand, the first two pages need not wait for the module.
            for (route, reply) in [("games", json!(games(language))), ("server", json!(About::device()))] {
                inner.insert(
                    format!("api/{}/{route}.json", language.tag()),
                    resource(reply.to_string().into_bytes(), JSON),
                );
            }
            let phrases = phrases::for_scripts(pages::static_scripts(), language);
            let script = format!("globalThis.PHRASES = {phrases};").into_bytes();
            inner.insert(format!("phrases/{}.js", language.tag()), resource(script, SCRIPT));
            let home = if place == 0 { String::new() } else { format!("{}/", language.tag()) };
            let rendered = pages::all_static(language, Edition::Static { is_beside_server });
            pages.extend(rendered.map(|(folder, html)| (home.clone(), folder, html)));
        }
        let tags: Vec<_> = inner.values().map(|file| &file.etag).collect();
        let assets = format!("assets-{}", etag(json!((tags, &pages)).to_string().as_bytes()).trim_matches('"'));

        let service = inner.remove("worker/service.js").expect("it is among the assets");
        let mut files: BTreeMap<_, _> =
            inner.into_iter().map(|(path, file)| (format!("{assets}/{path}"), file)).collect();
        for (home, folder, html) in pages {
            let html = relative(&html, &home, &folder, &assets);
            files.insert(format!("{home}{folder}index.html"), resource(html.into_bytes(), HTML));
        }
        files.insert("manifest.webmanifest".to_owned(), manifest(&assets, is_beside_server));
        let addresses: Vec<_> = files.keys().map(|path| path.trim_end_matches("index.html")).collect();
        let site = json!({"assets": assets, "files": addresses, "isBesideServer": is_beside_server});
        let script = [format!("const SITE = {site};").as_bytes(), &service.body].concat();
        files.insert(SERVICE_WORKER.to_owned(), resource(script, SCRIPT));
        Self { files, assets }
    }

    /// The file that a host would give for `path`, which is from the top.
    pub fn get(&self, path: &str) -> Option<&Resource> {
        self.files.get(path).or_else(|| self.files.get(&format!("{path}index.html")))
    }
}

/// `html` with the server's addresses made relative to its `folder`, which lies in its language's `home`.
fn relative(html: &str, home: &str, folder: &str, assets: &str) -> String {
    let out_of = |folders: &str| "../".repeat(folders.matches('/').count());
    let (to_home, to_top) = (format!("./{}", out_of(folder)), format!("./{}{}", out_of(folder), out_of(home)));
    let html = html.replace("\"/assets/", &format!("\"{to_top}{assets}/")).replace("\"top:", &format!("\"{to_top}"));
    let mut pieces = html.split("href=\"/");
    let head = pieces.next().unwrap_or_default().to_owned();
    let linked = pieces.fold(head, |whole, piece| {
        let (page, rest) = piece.split_once('"').unwrap_or_default();
        format!("{whole}href=\"{to_home}{page}{}\"{rest}", if page.is_empty() { "" } else { "/" })
    });
    linked.replace("href=\"server:", "href=\"")
}

fn manifest(assets: &str, is_beside_server: bool) -> Resource {
    let icon = |side: u32| json!({"src": format!("{assets}/icons/{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable"});
    let start = if is_beside_server { "/" } else { "./" };
    let manifest = json!({
        "name": "Parlour",
        "start_url": start,
        "scope": start,
        "display": "standalone",
        "theme_color": "#24604f",
        "background_color": "#fbf2df",
        "icons": [icon(192), icon(512)],
    });
    resource(manifest.to_string().into_bytes(), "application/manifest+json")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `address` as it is reached from `page`.
    fn resolve(page: &str, address: &str) -> Option<String> {
        let mut parts: Vec<_> = page.split('/').collect();
        parts.pop();
        for part in address.split('/').filter(|&part| part != ".") {
            if part == ".." {
                parts.pop()?;
            } else {
                parts.push(part);
            }
        }
        Some(parts.join("/"))
    }

    #[test]
    fn every_address_in_every_page_is_relative_and_leads_to_a_file_in_its_own_language() {
        let site = StaticSite::new(b"module", false);
        let pages: Vec<_> = site.files.iter().filter(|(_, file)| file.content_type == HTML).collect();
        assert!(pages.iter().any(|(path, _)| *path == "de/rules/barragoon/index.html"));
        for (path, page) in pages {
            let html = str::from_utf8(&page.body).unwrap();
            let language = |html: &str| html.split('"').nth(1).map(str::to_owned);
            let addresses = [" href=\"", " src=\""].iter().flat_map(|start| html.split(start).skip(1));
            for address in
                addresses.filter_map(|rest| rest.split('"').next()).filter(|address| !address.starts_with('#'))
            {
                let file = resolve(path, address).and_then(|target| site.get(&target));
                let file = file.unwrap_or_else(|| panic!("{address} in {path}"));
                if file.content_type == HTML {
                    assert_eq!(language(str::from_utf8(&file.body).unwrap()), language(html), "{address} in {path}");
                }
            }
        }
    }
}
