//! What is there before the load starts: games under way, and games stored.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use parlour::{Play, find};
use parlour_core::chance::seeded;
use rand::distr::{Alphanumeric, SampleString};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::process::{Process, parlour};
use crate::table::Table;

/// The request for a table at which `played` actions have been played.
pub fn request(played: u32) -> String {
    game(1000, played)
}

fn game(rounds: u32, played: u32) -> String {
    let mut rng = seeded(1);
    let options = [("max-rounds", rounds.to_string())];
    let mut play = Play::new(find("chinese-checkers").unwrap(), options, None, &mut rng).unwrap();
    for _ in 0..played {
        let action = play.legal(play.to_act().unwrap()).choose(&mut rng).unwrap().clone();
        play.act(None, &action, &mut rng).unwrap();
    }
    json!({"record": play.record().to_string(), "seats": {"red": "human", "blue": "human"}}).to_string()
}

/// Fills `database` with `count` copies of a finished game of 20 actions, by way of a backup.
pub async fn store_games(count: u32, database: &str, folder: &Path) {
    let run = |database, command, file: &Path| {
        assert!(parlour(database, &[command, file.to_str().unwrap()]).output().unwrap().status.success());
    };
    let (scratch, one, many) =
        (format!("sqlite:{}", folder.join("one.db").display()), folder.join("one"), folder.join("many"));
    let server = Process::start(&scratch, &[]);
    Table::open([server.address; 2], game(10, 0), 0).await.finish().await;
    run(&scratch, "backup", &one);

    let text = fs::read_to_string(one).unwrap();
    let mut lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let [heading, mut table, mut end] = std::array::from_fn(|_| lines.next().unwrap());
    let (mut file, mut rng) = (BufWriter::new(File::create(&many).unwrap()), seeded(2));
    let mut ids: Vec<String> = (0..count).map(|_| Alphanumeric.sample_string(&mut rng, 16)).collect();
    ids.sort_unstable();
    writeln!(file, "{heading}").unwrap();
    for id in ids {
        table["table"]["id"] = json!(id);
        writeln!(file, "{table}").unwrap();
    }
    end["end"]["tables"] = json!(count);
    writeln!(file, "{end}").unwrap();
    file.flush().unwrap();
    run(database, "restore", &many);
    fs::remove_file(many).unwrap();
}
