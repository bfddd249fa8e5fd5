//! Each asker is answered in their own language.

use serde_json::{Value, json};

use crate::support::{Caller, Site, Store, barragoon, two_people};

fn reading(caller: &Caller, languages: &str) -> Caller {
    caller.with(&format!("accept-language: {languages}"))
}

#[test]
fn a_refusal_has_the_same_rule_in_every_language() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let white = site.make(&two_people()).seat("white");
    for (languages, detail) in [
        ("fr", "d2-d6: a 3-tile moves 2 or 3 squares, not 4"),
        ("de-CH, en;q=0.8", "d2-d6: ein 3er zieht 2 oder 3 Felder, nicht 4"),
        ("zh-CN", "d2-d6：3 点棋只能走 2 格或 3 格，不能走 4 格"),
    ] {
        let caller = reading(&white, languages);
        let over_the_socket = caller.socket("").ask(&json!({"type": "action", "seq": 0, "action": "d2-d6"}));
        for problem in [caller.act(0, "d2-d6").refused(422), over_the_socket] {
            assert_eq!(
                [&problem["code"], &problem["rule"], &problem["detail"]],
                ["illegal", "barragoon-length", detail]
            );
        }
    }
    let odd_option = barragoon("human", "human", json!({"options": {"setup": "ajar"}}));
    assert_eq!(site.visitor.post("/api/tables", &odd_option).refused(422)["rule"], "option-value");
}

#[test]
fn two_people_at_one_table_each_read_their_own_and_names_stay_as_typed() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let made = site.make(&barragoon("human", "open", json!({})));
    let [white, brown] = [reading(&made.seat("white"), "de"), reading(&made.guest("brown", "{ $seat }"), "zh")];
    let mut sockets = [white.socket(""), brown.socket("")];
    white.play("d2-d5");
    let read = sockets.each_mut().map(|socket| {
        socket.until(|table| table["length"] == 1);
        json!([socket.messages[0]["text"], socket.steps[0]["events"][0]["text"], socket.table["status"]])
    });
    let german = ["{ $seat } (Braun) hat Platz genommen", "Weiß zieht einen 3er von d2 nach d5.", "Braun ist am Zug"];
    let chinese = ["{ $seat }（棕方）已入座", "白方的 3 点棋从 d2 走到 d5。", "轮到棕方走棋"];
    assert_eq!(read, [json!(german), json!(chinese)]);
    assert_eq!(made.spectator.table()["status"], "Brown to move");
}

#[test]
fn a_chosen_language_outranks_the_browsers_and_caches_are_told_of_both() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let german = reading(&site.visitor, "de");
    let [chosen, unknown] = ["zh-Hans", "tlh"].map(|tag| german.with(&format!("cookie: parlour-language={tag}")));
    let pages = [&german, &chosen, &unknown].map(|caller| caller.get("/rules/chinese-checkers"));
    for (page, (tag, title)) in pages.iter().zip([("de", "Sternhalma"), ("zh-Hans", "跳棋"), ("de", "Sternhalma")]) {
        assert!(
            page.text().contains(&format!("<html lang=\"{tag}\">")) && page.text().contains(&format!("<h1>{title}<"))
        );
        assert_eq!(page.header("vary"), Some("accept-encoding, accept-language, cookie"));
    }
    assert_ne!(pages[0].header("etag"), pages[1].header("etag"));
}

#[test]
fn no_reply_about_games_or_their_study_has_a_sentence_left_in_english() {
    /// Every text in `value` that has a space between two plain words.
    fn plain(value: &Value) -> Vec<&str> {
        match value {
            Value::String(text) => {
                let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_alphabetic());
                let words: Vec<_> = text.split(' ').collect();
                words.windows(2).any(|pair| pair.iter().all(is_word)).then_some(&**text).into_iter().collect()
            }
            Value::Array(items) => items.iter().flat_map(plain).collect(),
            Value::Object(fields) => fields.values().flat_map(plain).collect(),
            _ => Vec::new(),
        }
    }
    let store = Store::sqlite();
    let site = Site::start(&store);
    let accented = reading(&site.visitor, "en-XA");
    for route in ["games", "puzzles", "lessons/barragoon", "lessons/kings-duel", "openings/barragoon"] {
        let route = format!("/api/{route}");
        assert_ne!(plain(&site.visitor.get(&route).ok()), [""; 0], "{route}");
        let mut reply = accented.get(&route).ok();
        // Another test may have admitted a game, which has only its own words.
        if let Some(games) = reply.as_array_mut().filter(|_| route == "/api/games") {
            games.truncate(parlour::GAMES.len());
        }
        assert_eq!(plain(&reply), [""; 0], "{route}");
    }
}
