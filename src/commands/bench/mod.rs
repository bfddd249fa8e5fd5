//! `parlour bench`.

mod work;

use std::io::Write;

use clap::value_parser;
use parlour_arena::ratings::Estimate;

use self::work::Work;
use crate::failure::Done;
use crate::{screen, values};

/// Time the rules and the searches, and print the node signature on the last line
#[derive(clap::Args)]
#[command(after_help = "\
The signature counts the nodes of fixed searches on one thread. A change that only makes Parlour
faster leaves it as it is.

Examples:
  parlour bench
  parlour bench --runs 20 --threads 2
  parlour bench --signature")]
pub struct Args {
    /// Print only the signature
    #[arg(long, conflicts_with_all = ["runs", "threads"])]
    signature: bool,
    /// Time each piece of work this many times
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(2..=1000))]
    runs: u16,
    /// Time perft and search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::threads())]
    threads: u16,
}

impl Args {
    pub fn run(self) -> Done {
        let (searches, out) = (work::searches()?, &mut screen::out());
        // Coming first, this also builds the tables that are made on first use, which is no part of a speed.
        let signature = searches.iter().map(|search| Ok(search.run(1)?.0)).sum::<Done<u64>>()?;
        if self.signature {
            return Ok(writeln!(out, "{signature}")?);
        }
        let all: Vec<Work> = work::rules()?.into_iter().chain(searches).collect();
        screen::table(out, ["work", "count", "unit", "millions a second (95%)"], self.measure(&all)?)?;
        Ok(writeln!(out, "\nsignature {signature}")?)
    }

    /// The pieces take turns, so that a slow spell of the machine widens every interval and shifts no one figure.
    fn measure(&self, all: &[Work]) -> Done<Vec<[String; 4]>> {
        let bar = crate::work::bar(u64::from(self.runs) * all.len() as u64);
        let mut results = vec![(0, Vec::new()); all.len()];
        for _ in 0..self.runs {
            for (work, (count, speeds)) in all.iter().zip(&mut results) {
                let (done, time) = work.run(self.threads.into())?;
                *count = done;
                speeds.push(done as f64 / time.as_secs_f64() / 1e6);
                bar.inc(1);
            }
        }
        bar.finish_and_clear();
        let row = |(work, (count, speeds)): (&Work, (u64, Vec<f64>))| {
            let speed = Estimate::mean(&speeds).map(|it| format!("{:.2} +/- {:.2}", it.value, it.high - it.value));
            [work.title.clone(), count.to_string(), work.unit.to_owned(), speed.unwrap_or_default()]
        };
        Ok(all.iter().zip(results).map(row).collect())
    }
}
