//! The manual and the OpenAPI document, against the server that they describe.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

use crate::support::{Site, Store};

/// The routes that only the site's pages use, and that are not promised.
const PAGES_OWN: [(&str, &str); 18] = [
    ("GET", "/api/tables/{id}/objection"),
    ("POST", "/api/tables/{id}/invitation"),
    ("POST", "/api/sharing"),
    ("POST", "/api/qr"),
    ("POST", "/api/records"),
    ("GET", "/api/tables/{id}/overlay"),
    ("GET", "/api/tables/{id}/preview"),
    ("GET", "/api/lessons/{game}"),
    ("POST", "/api/lessons/{game}/{lesson}"),
    ("GET", "/api/puzzles"),
    ("GET", "/api/puzzles/daily"),
    ("POST", "/api/puzzles/{puzzle}"),
    ("GET", "/api/puzzles/{puzzle}/record"),
    ("POST", "/api/study/scene"),
    ("POST", "/api/study/lines"),
    ("POST", "/api/study/review"),
    ("POST", "/api/study/tree"),
    ("POST", "/api/study/record"),
];

fn manual() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/http.md")).unwrap()
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_example_bot_plays_a_game_to_its_end() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let manual = manual();
    let program = manual.split("```python").nth(1).unwrap().split("```").next().unwrap();
    let mut python = Command::new("python3");
    let output =
        python.args(["-c", program, &format!("http://{}", site.visitor.address)]).env("no_proxy", "*").output();
    let output = output.expect("the manual's bot needs python3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(String::from_utf8_lossy(&output.stdout).lines().last().unwrap().starts_with("Result: "));
}

#[test]
fn the_openapi_document_has_the_manuals_routes_but_not_the_pages_own_and_each_is_served() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let reply = site.visitor.get("/api/openapi.json");
    let (document, manual) = (reply.ok(), manual());
    let paths = document["paths"].as_object().unwrap();
    let rows = manual.lines().filter(|line| line.starts_with("| `GET ") || line.starts_with("| `POST "));
    let listed =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split(['`', ' ', '?'])).filter(|word| word.starts_with('/'));
    let described: BTreeSet<&str> = paths.keys().map(String::as_str).collect();
    let own: BTreeSet<&str> = PAGES_OWN.iter().map(|&(_, path)| path).collect();
    assert_eq!(listed.filter(|path| !described.contains(path) && !own.contains(path)).collect::<Vec<_>>(), [""; 0]);
    assert!(described.is_disjoint(&own));

    let check_served = |method: &str, path: &str| {
        let reply = site.visitor.send(&method.to_uppercase(), &path.replace(['{', '}'], ""), b"");
        assert!(
            reply.status < 500 && reply.status != 405 && !reply.text().contains("no such route"),
            "{method} {path}"
        );
    };
    for (path, methods) in paths {
        assert!(manual.contains(path.as_str()), "{path} is not in the manual");
        for method in methods.as_object().unwrap().keys() {
            check_served(method, path);
        }
    }
    for (method, path) in PAGES_OWN {
        check_served(method, path);
    }
    for reference in reply.text().split("\"$ref\":\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(document.pointer(reference).is_some_and(Value::is_object), "{reference}");
    }
}
