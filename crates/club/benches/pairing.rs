//! How long a Swiss round of the largest field takes to pair: `cargo bench -p parlour-club`.

use std::time::Instant;

use parlour_club::tournament::{Asker, Entry, Fact, MOST_ENTRANTS, MOST_ROUNDS, NewTournament, Tournament};
use parlour_core::chance::seeded;
use parlour_table::{Digest, Proof, TableId};
use rand::seq::SliceRandom;
use serde_json::{Value, from_value, json};

fn entry(fact: Fact) -> Entry {
    Entry { at: 0, fact, by: None, request: None }
}

/// The milliseconds that each round took, with places drawn at random.
fn play(seats: usize) -> Result<Vec<f64>, Box<dyn std::error::Error>> {
    let (host, mut rng) = (Digest::of("host"), seeded(1));
    let names: Vec<_> = (0..MOST_ENTRANTS).map(|number| format!("No. {number}")).collect();
    let options = json!({"players": seats.to_string()});
    let new: NewTournament = from_value(
        json!({"name": "Open", "game": "kings-duel", "options": options, "rounds": MOST_ROUNDS, "entrants": names}),
    )?;
    let mut tournament = Tournament::begin(TableId::random(&mut rng), &entry(new.make(host, host, None, None)?))?;
    let (asker, mut times) = (Asker { proof: Proof::Token(host), person: None, now: 0 }, Vec::new());
    for round in 1..=MOST_ROUNDS {
        let started = Instant::now();
        let fact = tournament.pair(&asker, None, &mut rng)?.ok_or("no round")?;
        times.push(started.elapsed().as_secs_f64() * 1000.0);
        tournament.apply(&entry(fact))?;
        for board in json!(tournament.round_view(round))["boards"].as_array().ok_or("no boards")? {
            let mut order: Vec<_> = board["seats"].as_object().ok_or("no seats")?.keys().cloned().collect();
            order.shuffle(&mut rng);
            let places: Value = order.into_iter().zip(1..).collect();
            let result = from_value(json!({"round": round, "board": board["board"], "places": places}))?;
            tournament.apply(&entry(tournament.enter_result(&asker, &result)?.ok_or("no result")?))?;
        }
    }
    Ok(times)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for seats in 2..=4 {
        let times = play(seats)?;
        let (count, slowest) = (times.len() as f64, times.iter().copied().fold(0.0, f64::max));
        let mean = times.iter().sum::<f64>() / count;
        let deviation = (times.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / (count - 1.0)).sqrt();
        println!("{seats} to a table: {mean:.0} ± {deviation:.0} ms a round, and at most {slowest:.0}");
    }
    Ok(())
}
