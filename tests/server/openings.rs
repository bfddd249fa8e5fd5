//! The opening books' routes. Nothing here depends on the books' lines.

use serde_json::{Value, json};

use crate::support::{Site, Store};

#[test]
fn each_of_the_best_lines_stays_within_the_book_to_its_end() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    for game in ["chinese-checkers", "barragoon"] {
        let tour = site.visitor.get(&format!("/api/openings/{game}")).ok();
        assert!(tour["lines"].as_array().unwrap().len() > 1);
        for line in tour["lines"].as_array().unwrap() {
            let actions: Vec<&Value> = line["steps"].as_array().unwrap().iter().map(|step| &step["action"]).collect();
            let consult = |length| {
                site.visitor.post("/api/study/book", &json!({"game": game, "actions": actions[..length]})).ok()
            };
            assert_eq!(line["views"].as_array().unwrap().len(), actions.len());
            assert_eq!(consult(actions.len() - 1)["kind"], "within");
            assert_eq!(consult(actions.len()), json!({"kind": "ended", "after": actions.len() - 1}));
        }
    }
    assert_eq!(site.visitor.post("/api/study/book", &json!({"game": "kings-duel"})).ok(), Value::Null);
    for game in ["kings-duel", "chess"] {
        assert_eq!(site.visitor.get(&format!("/api/openings/{game}")).status, 404);
    }
}
