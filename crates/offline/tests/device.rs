//! The module as its worker drives it, with a map for a database.

use std::collections::BTreeMap;

use parlour_offline::Device;
use serde_json::{Value, json};

#[derive(Default)]
struct Worker {
    device: Device,
    logs: BTreeMap<String, Vec<Value>>,
}

impl Worker {
    /// Gives the status and the body of the answer, and stores its changes.
    #[expect(clippy::needless_pass_by_value, reason = "callers build both on the spot")]
    fn call(&mut self, job: Value, table: Value, body: &str) -> (u64, String) {
        let call = json!({"job": job, "language": "en", "wall": 1_800_000_000_000_i64, "quick": true, "table": table});
        let answer = json!(self.device.answer(serde_json::from_value(call).unwrap(), body.as_bytes(), &mut drop));
        for change in answer["changes"].as_array().unwrap() {
            let log = self.logs.entry(change["head"]["id"].as_str().unwrap().to_owned()).or_default();
            if change["from"] == log.len() {
                log.extend(change["entries"].as_array().unwrap().clone());
            }
        }
        (answer["status"].as_u64().unwrap(), answer["body"].as_str().unwrap().to_owned())
    }

    fn stored(&self, id: &str) -> Value {
        json!({"id": id, "log": self.logs[id], "up": 0})
    }

    fn make(&mut self, white: &str, brown: &str) -> (u64, String) {
        let request = json!({"type": "request", "method": "POST", "path": ["tables"], "query": {}, "key": "0123456789abcdef0123456789abcdef"});
        let table = json!({"game": "barragoon", "seats": {"white": white, "brown": brown}});
        self.call(request, Value::Null, &table.to_string())
    }

    fn only_table(&self) -> String {
        assert_eq!(self.logs.len(), 1);
        self.logs.keys().next().unwrap().clone()
    }
}

#[test]
fn a_request_that_is_sent_twice_makes_one_table() {
    let mut worker = Worker::default();
    let first = worker.make("human", "level:1");
    assert_eq!(first.0, 201, "{}", first.1);
    assert_eq!(worker.make("human", "level:1"), first);
    assert!(first.1.contains(&worker.only_table()));
}

#[test]
fn a_bot_that_thought_in_two_tabs_acts_once() {
    let mut worker = Worker::default();
    worker.make("level:1", "human");
    let id = worker.only_table();
    let before = worker.logs[&id].len();
    let thoughts = [(); 2].map(|()| worker.call(json!({"type": "think"}), worker.stored(&id), "").1);
    for thought in thoughts {
        assert_eq!(worker.call(json!({"type": "act"}), worker.stored(&id), &thought).0, 200);
        assert_eq!(worker.logs[&id].len(), before + 1);
    }
}

#[test]
fn a_damaged_log_is_not_brought_back() {
    let mut worker = Worker::default();
    worker.make("human", "human");
    let mut table = worker.stored(&worker.only_table());
    table["log"].as_array_mut().unwrap().push("{".into());
    let mut other = Worker::default();
    assert!(other.call(json!({"type": "restore"}), table, "").0 >= 400);
    assert!(other.logs.is_empty());
}

#[test]
fn a_game_that_went_another_way_gets_one_second_id_however_far_it_goes() {
    let mut worker = Worker::default();
    let mut copy = |log: &[&str]| {
        let table = json!({"id": "A".repeat(16), "log": log, "up": 0});
        worker.call(json!({"type": "restore", "known": ["first", "here"]}), table, "").1
    };
    let id = copy(&["first", "there"]);
    assert_eq!(id.len(), 16);
    assert_eq!(copy(&["first", "there", "later"]), id);
    assert_ne!(copy(&["first", "elsewhere"]), id);
}
