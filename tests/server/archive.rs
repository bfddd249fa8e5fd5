//! Finished games: who finds which, a page at a time, as records, and for the operator.

use std::collections::HashSet;

use parlour::Reader;
use serde_json::json;

use crate::support::{Site, Store, fails_because, succeeds};

on_each_store!(
    a_search_finds_what_it_names_and_no_strangers_private_game,
    pages_and_records_give_each_game_once,
    a_history_can_be_neither_erased_nor_uploaded
);

fn count(records: &[u8]) -> usize {
    Reader::new(records).map(Result::unwrap).count()
}

fn a_search_finds_what_it_names_and_no_strangers_private_game(store: &Store) {
    let site = Site::start(store);
    let [ada, ben, cy] = ["Ada", "Ben", "Cy"].map(|name| site.visitor.member(name));
    let (private, public) = (ada.beat(&ben, json!({"rated": true})), cy.beat(&ada, json!({"public": true})));
    ada.meet(&ben, json!({"public": true}));
    store.run(&format!("UPDATE finishes SET ended = 86400000 WHERE table_id = '{}'", private.as_str().unwrap()));
    for (reader, query, found) in [
        (&*ada, "mine=true", vec![&public, &private]),
        (&ada, "player=ada&result=win", vec![&private]),
        (&ada, "mine=true&result=draw", vec![]),
        (&ada, "mine=true&opponent=Cy&game=Barragoon", vec![&public]),
        (&ada, "mine=true&game=kings-duel", vec![]),
        (&ada, "mine=true&since=1970-01-02&until=1970-01-02", vec![&private]),
        (&ada, "mine=true&since=1970-01-03", vec![&public]),
        (&ben, "player=Ada", vec![&public, &private]),
        (&cy, "player=Ada", vec![&public]),
        (&cy, "player=Ada&opponent=Ben", vec![]),
        (&site.visitor, "player=Ben", vec![]),
        (&site.visitor, "mine=true", vec![]),
        (&site.visitor, "", vec![&public]),
        (&site.visitor, "game=barragoon", vec![&public]),
    ] {
        assert_eq!(reader.ids(&format!("/api/archive?{query}")).iter().collect::<Vec<_>>(), found, "{query}");
        assert_eq!(count(&reader.get(&format!("/api/archive/records?{query}")).body), found.len(), "{query}");
    }
    assert!(!cy.profile(&ada).to_string().contains(private.as_str().unwrap()));
    for (query, status) in [("player=Dee", 404), ("result=win", 422), ("since=yesterday", 400), ("after=1", 400)] {
        ada.get(&format!("/api/archive?{query}")).refused(status);
    }

    for (arguments, games) in
        [(&[][..], 2), (&["--player", "ben"], 1), (&["--game", "kings-duel"], 0), (&["--since", "2999.01.01"], 0)]
    {
        let output = store.parlour(&[&["export"], arguments].concat());
        succeeds(&output);
        assert_eq!(count(&output.stdout), games, "{arguments:?}");
    }
    fails_because(&store.parlour(&["export", "--player", "Dee"]), "no player");
}

fn pages_and_records_give_each_game_once(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = ["Ada", "Ben & Co"].map(|name| site.visitor.member(name));
    let all: HashSet<_> = (0..52).map(|_| ada.beat(&ben, json!({}))).collect();
    store.run("UPDATE finishes SET ended = 5");
    let first = "/api/archive?mine=true&opponent=Ben%20%26%20Co";
    let reply = ada.get(first);
    let next = reply.header("link").unwrap()[1..].split('>').next().unwrap();
    let pages = [ada.ids(first), ada.ids(next)];
    assert_eq!((pages[1].len(), ada.get(next).header("link")), (2, None));
    assert_eq!(pages.concat().into_iter().collect::<HashSet<_>>(), all);
    assert_eq!(count(&ada.get("/api/archive/records?mine=true").body), 52);
}

fn a_history_can_be_neither_erased_nor_uploaded(store: &Store) {
    let site = Site::start(store);
    let [ada, ben] = ["Ada", "Ben"].map(|name| site.visitor.member(name));
    let [white, _] = ada.meet(&ben, json!({}));
    white.resign();
    white.post("/invites", &json!({"target": "brown", "reissue": true})).refused_because(403, "stays with its player");
    let record = "[Game \"barragoon\"]\n[Termination \"resignation\"]\n[Result \"white\"]\n\nd2-d5";
    ben.post("/api/tables", &json!({"record": record, "seats": {"white": "human", "brown": "level:8"}})).ok();
    assert_eq!(ben.profile(&ben)["careers"]["barragoon"]["results"], json!({"wins": 1, "draws": 0, "losses": 0}));
}
