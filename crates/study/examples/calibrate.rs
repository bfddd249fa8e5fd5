//! Sets a review's chances beside how games really ended: `calibrate [NODES] < games.pgn`.

use std::error::Error;
use std::io::stdin;

use parlour_catalog::{Bot, BotName, Limits, Question, Replay, Settings};
use parlour_core::record::Reader;

/// One action in this many is searched: neighbours say nearly the same, and an odd number takes both seats in turn.
const STRIDE: usize = 7;
const BINS: usize = 10;

/// A seat's chances, and the share of the game that it then got.
type Forecast = (f64, f64);

fn main() -> Result<(), Box<dyn Error>> {
    let limits = Limits::nodes(std::env::args().nth(1).map_or(Ok(20_000), |nodes| nodes.parse())?);
    let (mut forecasts, mut games) = (Vec::new(), 0);
    for record in Reader::new(stdin().lock()) {
        let Replay { mut play, ending, .. } = Replay::of(&record?)?;
        let outcome = ending.outcome.ok_or("a game has no result")?;
        let mut bot = Bot::new(play.game(), &BotName::default(), Settings::new(1, 1))?;
        for length in (games % STRIDE..play.steps().len()).step_by(STRIDE).rev() {
            play.truncate(length);
            let seat = play.to_act().ok_or("an action follows the end")?;
            let report = bot.think(&play.sight(seat), &Question::new(limits.clone(), 0), &mut |_| {})?;
            forecasts.push((report.lines[0].chance.into(), outcome.share(seat).into()));
        }
        games += 1;
    }
    println!("{games} games, {} positions\nchances  positions  forecast  outcome", forecasts.len());
    let mut error = 0.0;
    for bin in 0..BINS {
        let inside = || forecasts.iter().filter(|(chance, _)| ((chance * BINS as f64) as usize).min(BINS - 1) == bin);
        let count = inside().count();
        let (said, got) = inside().fold((0.0, 0.0), |sums, (chance, share)| (sums.0 + chance, sums.1 + share));
        let percent = |sum: f64| 100.0 * sum / count.max(1) as f64;
        println!(
            "{:3}-{:<3} {count:10} {:8.1}% {:7.1}%",
            100 * bin / BINS,
            100 * (bin + 1) / BINS,
            percent(said),
            percent(got)
        );
        error += (said - got).abs();
    }
    println!("mean gap {:.1} points in 100", 100.0 * error / forecasts.len() as f64);
    let factors = (20..=400).map(|hundredths| f64::from(hundredths) / 100.0);
    let best = factors.min_by(|&a, &b| squared_error(&forecasts, a).total_cmp(&squared_error(&forecasts, b)));
    println!("the log odds would fit best times {:.2}", best.unwrap_or(1.0));
    Ok(())
}

fn squared_error(forecasts: &[Forecast], factor: f64) -> f64 {
    let sharpened = |chance: f64| 1.0 / (1.0 + ((1.0 - chance) / chance).powf(factor));
    forecasts.iter().map(|&(chance, share)| (sharpened(chance) - share).powi(2)).sum()
}
