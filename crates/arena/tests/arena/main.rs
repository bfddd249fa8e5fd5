//! Matches, ratings and UGI.

mod client;
mod engine;
mod journal;
mod matches;
mod ratings;

use parlour_arena::matches::{Budget, Entrant, Plan, Played, Run, Standings};
use parlour_arena::players::{BuiltIn, Player};
use parlour_catalog::find;
use parlour_core::Options;

fn plan(game: &str, options: &str, bots: &[&str]) -> Plan {
    let game = find(game).unwrap();
    let options = Options::parse(game.info, options).unwrap();
    let entrant = |name: &&str| Entrant { name: (*name).into(), budget: Some(Budget::Nodes(50)), ..Entrant::default() };
    let (opening, entrants) = (Plan::usual_opening(&options), bots.iter().map(entrant).collect());
    Plan { opening, ..Plan::new(game, options, entrants, 7) }
}

fn built_in(plan: &Plan, name: &str) -> Box<dyn Player> {
    Box::new(BuiltIn::new(plan.game, name.parse().unwrap(), parlour_catalog::Settings::default()).unwrap())
}

/// Plays on to `games` games between built-in bots.
fn play_on(standings: &mut Standings, games: usize, threads: usize) -> Vec<Played> {
    let plan = standings.plan().clone();
    play_with(standings, games, threads, &|name| built_in(&plan, name))
}

fn play_with(
    standings: &mut Standings,
    games: usize,
    threads: usize,
    player: &(dyn Fn(&str) -> Box<dyn Player> + Sync),
) -> Vec<Played> {
    let mut all = Vec::new();
    let mut keep = |played: &Played, _: &Standings| {
        all.push(played.clone());
        Ok(())
    };
    Run { games, threads, hire: &|entrant| Ok(player(&entrant.name)) }.play(standings, &mut keep).unwrap();
    all
}

fn replay(played: &Played) -> parlour_catalog::Replay {
    let record = parlour_core::record::Reader::new(played.record.as_bytes()).next().unwrap().unwrap();
    parlour_catalog::Replay::of(&record).unwrap()
}
