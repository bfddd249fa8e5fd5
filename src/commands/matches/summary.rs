//! A match's result, for people and for programs.

use std::io::{self, Write};

use parlour_arena::matches::{Standing, Standings};
use parlour_arena::ratings::{Estimate, SprtState, Verdict};
use parlour_core::text::printable;
use serde_json::{Map, Value, json};

use crate::screen::{self, BOLD, count};

/// JSON has no infinity, so an Elo figure without a bound is `null`.
pub fn json(standings: &Standings) -> Value {
    let plan = standings.plan();
    let options: Map<_, _> = plan.options.iter().map(|(option, value)| (option.key.into(), value.into())).collect();
    let seats: Vec<_> =
        standings.seat_scores().iter().map(|(seat, score)| json!({"seat": seat, "score": score})).collect();
    json!({
        "game": plan.game.info.name,
        "options": options,
        "seed": plan.seed,
        "games": standings.games(),
        "bots": standings.bots(),
        "crosstable": standings.crosstable(),
        "seats": seats,
        "pentanomial": standings.pentanomial(),
        "sprt": standings.sprt(),
    })
}

/// The first bot's results, in a line.
pub fn brief(standings: &Standings) -> String {
    let first = &standings.bots()[0];
    let llr = standings.sprt().map(|state| format!(", LLR {:.2}", state.llr)).unwrap_or_default();
    format!("+{} ={} -{}, Elo {}{llr}", first.wins, first.draws, first.losses, span(first.elo, elo))
}

pub fn write(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    let (plan, bots) = (standings.plan(), standings.bots());
    let game = format!("{} {}", plan.game.info.name, plan.options);
    writeln!(out, "{BOLD}{}{BOLD:#}: {}, seed {}\n", game.trim_end(), count(standings.games(), "game"), plan.seed)?;
    screen::table(out, ["bot", "won", "drawn", "lost", "score (95%)", "Elo (95%)"], bots.iter().map(results))?;
    writeln!(out)?;
    if bots.len() > 2 {
        write_crosstable(out, &bots, &standings.crosstable())?;
    }
    screen::table(out, ["bot", "budget", "ms/action", "longest ms", "nodes/action"], bots.iter().map(spending))?;
    let seats: Vec<_> =
        standings.seat_scores().iter().map(|(name, score)| format!("{name} {}", percent(*score))).collect();
    writeln!(out, "\nBy seat: {}", seats.join(", "))?;
    if seats.len() > 2 {
        let shares: Vec<_> = bots.iter().map(|bot| percent(bot.fair_share)).collect();
        writeln!(out, "Equal bots would score {}", shares.join(", "))?;
    }
    if let Some(pairs) = standings.pentanomial() {
        writeln!(out, "Pairs in which the first bot scored 0, 0.5, 1, 1.5 and 2: {pairs:?}")?;
    }
    for bot in bots.iter().filter(|bot| bot.forfeits > 0) {
        writeln!(out, "{} forfeited {}", printable(&bot.name), count(bot.forfeits as usize, "game"))?;
    }
    standings.sprt().map_or(Ok(()), |state| writeln!(out, "{}", test(state)))
}

/// Each row has a bot's points and then its rival's, in the games that both were in.
fn write_crosstable(out: &mut impl Write, bots: &[Standing], points: &[Vec<Option<f64>>]) -> io::Result<()> {
    let round = |points: f64| (points * 10.0).round() / 10.0;
    let cell = |bot: usize, rival: usize| {
        let meeting = points[bot][rival].zip(points[rival][bot]);
        meeting.map_or_else(|| ".".to_owned(), |(own, theirs)| format!("{}-{}", round(own), round(theirs)))
    };
    let places = 0..bots.len();
    let head = (String::new(), places.clone().map(|place| (place + 1).to_string()).collect::<Vec<_>>());
    let row = |bot: usize| {
        (format!("{} {}", bot + 1, printable(&bots[bot].name)), places.clone().map(|rival| cell(bot, rival)).collect())
    };
    let rows: Vec<_> = [head].into_iter().chain(places.clone().map(row)).collect();
    let name_width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let width = rows.iter().flat_map(|(_, cells)| cells).map(String::len).max().unwrap_or(0);
    for (name, cells) in rows {
        write!(out, "{name:name_width$}")?;
        cells.iter().try_for_each(|cell| write!(out, "  {cell:>width$}"))?;
        writeln!(out)?;
    }
    writeln!(out)
}

fn results(bot: &Standing) -> [String; 6] {
    let [wins, draws, losses] = [bot.wins, bot.draws, bot.losses].map(|games| games.to_string());
    [printable(&bot.name), wins, draws, losses, span(bot.score, percent), span(bot.elo, elo)]
}

fn spending(bot: &Standing) -> [String; 5] {
    let (effort, actions) = (bot.effort, bot.effort.actions.max(1));
    [
        printable(&bot.name),
        bot.budget.clone().unwrap_or_else(|| "its own".to_owned()),
        format!("{:.2}", effort.seconds * 1000.0 / actions as f64),
        format!("{:.1}", effort.longest_seconds * 1000.0),
        (effort.nodes / actions).to_string(),
    ]
}

fn test(SprtState { test, llr, bound, verdict }: SprtState) -> String {
    let (elo0, elo1) = test.bounds();
    let verdict = match verdict {
        Verdict::Passed => "passed",
        Verdict::Failed => "failed",
        Verdict::Undecided => "undecided",
    };
    format!("SPRT [{elo0}, {elo1}] {verdict}: LLR {llr:.2} (-{bound:.2} to {bound:.2})")
}

fn span(estimate: Option<Estimate>, show: fn(f64) -> String) -> String {
    estimate.map_or_else(|| "-".to_owned(), |it| format!("{} ({} to {})", show(it.value), show(it.low), show(it.high)))
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn elo(difference: f64) -> String {
    // Adding zero turns -0 into 0.
    format!("{:+.0}", difference.round() + 0.0)
}
