//! The lobby and a browser's own tables, when there are more than a reply holds.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, barragoon, two_people};

on_each_store!(
    full_tables_do_not_push_a_joinable_one_out_of_the_lobby,
    the_pages_of_my_games_give_each_table_once_and_the_unfinished_first,
);

/// Lists `count` copies of a table, all updated at one moment, under ids that begin with the digit `series`.
fn copy(store: &Store, made: &Value, series: u8, count: usize, updated: i64) {
    let id = made["id"].as_str().unwrap();
    let copies = (0..count).map(|number| format!("('{series}{number:015}')")).collect::<Vec<_>>().join(", ");
    store.run(&format!(
        "INSERT INTO tables SELECT column1, event, {updated}, NULL, to_act, listed, summary, game, is_waiting, is_public, ended
            FROM tables, (VALUES {copies}) AS copies WHERE table_id = '{id}';
        INSERT INTO holders SELECT browser, column1 FROM holders, (VALUES {copies}) AS copies WHERE table_id = '{id}'"
    ));
}

fn is_latest_first(tables: &[Value]) -> bool {
    tables.iter().rev().is_sorted_by_key(|table| table["updated"].as_i64())
}

fn full_tables_do_not_push_a_joinable_one_out_of_the_lobby(store: &Store) {
    let site = Site::start(store);
    let joinable = site.make(&barragoon("human", "open", json!({"public": true})));
    let names = json!({"white": r#""state":"waiting""#});
    let full = site.make(&barragoon("human", "human", json!({"public": true, "names": names})));
    copy(store, &full.json, 1, 100, 1 << 50);
    let lobby = site.visitor.get("/api/lobby").ok();
    let lobby = lobby.as_array().unwrap();
    assert_eq!((lobby.len(), &lobby[99]["id"]), (100, &joinable.json["id"]));
    assert!(is_latest_first(lobby));
}

fn pages(browser: &Caller) -> Vec<Vec<Value>> {
    let (mut pages, mut next) = (Vec::new(), Some("/api/my-games".to_owned()));
    while let Some(path) = next {
        let reply = browser.get(&path);
        pages.push(reply.ok().as_array().unwrap().clone());
        next = reply.header("link").map(|link| link[1..].strip_suffix(r#">; rel="next""#).unwrap().to_owned());
    }
    pages
}

fn the_pages_of_my_games_give_each_table_once_and_the_unfinished_first(store: &Store) {
    let site = Site::start(store);
    let live = site.make(&two_people());
    let browser = live.browser.at_table(&Value::Null);
    let over = browser.post("/api/tables", &two_people()).ok();
    site.visitor.at_table(&over["id"]).with_token(&over["tokens"]["white"]).resign();
    copy(store, &live.json, 1, 209, 1);
    copy(store, &over, 2, 389, 2);
    // Tables at which it once had a seat take up no room.
    copy(store, &site.make(&two_people()).json, 3, 250, 3);
    store.run(&format!(
        "UPDATE holders SET browser = (SELECT browser FROM holders WHERE table_id = '1{0:015}')
            WHERE table_id BETWEEN '3{0:015}' AND '3{1:015}'",
        0, 249
    ));

    let pages = pages(&browser);
    let unfinished = |page: &Vec<Value>| page.iter().filter(|table| table["state"] == "live").count();
    let sizes: Vec<_> = pages.iter().map(|page| (page.len(), unfinished(page))).collect();
    assert_eq!(sizes, [(200, 200), (200, 10), (200, 0)]);
    assert!(pages.iter().all(|page| is_latest_first(page)));
    assert_eq!(pages.iter().flatten().map(|table| table["id"].as_str()).collect::<HashSet<_>>().len(), 600);
    for place in ["", "1.2", "2.5.0000000000000000", "1.x.0000000000000000", "1.5.%00"] {
        browser.get(&format!("/api/my-games?after={place}")).refused_because(400, "Link header");
    }
}
