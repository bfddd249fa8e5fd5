//! The fixed work that is timed.

use std::time::{Duration, Instant};

use parlour_catalog::{Bot, BotName, Limits, Play, Question, Settings, find};
use parlour_core::Options;
use parlour_core::chance::seeded;

use crate::failure::{Done, Failure};

const POSITIONS: &str = include_str!("positions.tsv");
const PERFTS: [(&str, u32); 2] = [("chinese-checkers", 6), ("barragoon", 5)];
const RANDOM_ACTIONS: [(&str, u64); 1] = [("kings-duel", 2_000_000)];

/// One line of the bench.
pub struct Work {
    pub title: String,
    pub unit: &'static str,
    kind: Kind,
}

enum Kind {
    Perft(Play, u32),
    RandomActions(Play, u64),
    Search(Vec<(Play, Limits)>),
}

fn start(game: &str, options: &str, position: Option<&str>) -> Done<Play> {
    let game = find(game)?;
    let options = Options::parse(game.info, options).map_err(Failure::input)?;
    Ok(Play::new(game, options.settings(), position, &mut seeded(0))?)
}

/// Counting and playing actions.
pub fn rules() -> Done<Vec<Work>> {
    let perfts = PERFTS.into_iter().map(|(game, depth)| {
        let kind = Kind::Perft(start(game, "", None)?, depth);
        Ok(Work { title: format!("{game} perft {depth}"), unit: "sequences", kind })
    });
    let random = RANDOM_ACTIONS.into_iter().map(|(game, count)| {
        let kind = Kind::RandomActions(start(game, "", None)?, count);
        Ok(Work { title: format!("{game} random play"), unit: "actions", kind })
    });
    perfts.chain(random).collect()
}

/// The top level's searches, one line for each game and its options.
pub fn searches() -> Done<Vec<Work>> {
    let rows: Vec<Vec<&str>> = POSITIONS.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let search = |row: &Vec<&str>| {
        let limits = Limits::default().with_depth(row[2].parse().ok()).with_nodes(row[3].parse().ok());
        Ok((start(row[0], row[1], Some(row[4]))?, limits))
    };
    let work = |rows: &[Vec<&str>]| {
        let title = format!("{} search {}", rows[0][0], rows[0][1]).trim_end().to_owned();
        Ok(Work { title, unit: "nodes", kind: Kind::Search(rows.iter().map(search).collect::<Done<_>>()?) })
    };
    rows.chunk_by(|one, next| one[..2] == next[..2]).map(work).collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed())
}

impl Work {
    /// Does it once, and returns how many units that was and how long they took.
    pub fn run(&self, threads: usize) -> Done<(u64, Duration)> {
        match &self.kind {
            Kind::Perft(play, depth) => {
                let (count, time) = timed(|| play.perft(*depth, threads));
                Ok((count?, time))
            }
            Kind::RandomActions(play, count) => {
                Ok((*count, timed(|| play.game().random_actions(play.options(), *count, 0)).1))
            }
            Kind::Search(searches) => searches.iter().try_fold((0, Duration::ZERO), |sum, (play, limits)| {
                let (nodes, time) = search(play, limits, threads)?;
                Ok((sum.0 + nodes, sum.1 + time))
            }),
        }
    }
}

fn search(play: &Play, limits: &Limits, threads: usize) -> Done<(u64, Duration)> {
    let mut bot = Bot::new(play.game(), &BotName::default(), Settings::default().with_threads(threads))?;
    let sight = play.sight(play.to_act().ok_or_else(|| Failure::input("a bench position is a finished game"))?);
    let question = Question::new(limits.clone(), 0).with_book(false);
    let (report, time) = timed(|| bot.think(&sight, &question, &mut |_| {}));
    Ok((report?.nodes, time))
}
