//! Counts the kinds of reason that reviews give, with an example of each: `reasons [ACTIONS] < games.pgn` judges so many
//! actions of each game, evenly spread.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::stdin;

use parlour_catalog::Replay;
use parlour_core::record::Reader;
use parlour_study::review::{cases, usual_limits};

fn main() -> Result<(), Box<dyn Error>> {
    let each: usize = std::env::args().nth(1).map_or(Ok(10), |actions| actions.parse())?;
    let (mut kinds, mut games, mut judged) = (BTreeMap::<String, (usize, String)>::new(), 0, 0);
    for record in Reader::new(stdin().lock()) {
        let play = Replay::of(&record?)?.play;
        let (stride, limits) = (play.steps().len().div_ceil(each).max(1), usual_limits(&play)?);
        for case in cases(&play).skip(games % stride).step_by(stride) {
            judged += 1;
            if let Some(better) = case.judge(&limits)?.better {
                kinds.entry(better.kind().to_owned()).or_insert((0, better.reason.into())).0 += 1;
            }
        }
        games += 1;
    }
    let errors: usize = kinds.values().map(|(count, _)| count).sum();
    println!("{games} games, {judged} actions, {errors} errors");
    for (kind, (count, example)) in kinds {
        println!("{count:5} {:5.1}%  {kind:22} {example}", 100.0 * count as f64 / errors as f64);
    }
    Ok(())
}
