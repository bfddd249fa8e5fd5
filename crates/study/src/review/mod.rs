//! Reviewing a game: each action graded on what its seat knew, and the story that the grades tell.
//!
//! [`cases`] cuts a game into independent pieces of work, [`Case::judge`] does them in any order, and [`Review`] sums
//! the judgements up. [`run`] does all three on several threads.

mod annotate;
mod instalments;
mod judge;
mod kinds;
mod luck;
mod summary;

use std::sync::Mutex;

use parlour_catalog::{Error, Limits, Play};

pub use annotate::annotate;
pub use instalments::{Instalment, Instalments};
pub use judge::{Case, Judgement, cases, usual_limits};
pub use kinds::kind_of_mistake;
pub use parlour_catalog::{Better, Grade};
pub use summary::{Review, SeatSummary};

/// Judges every action of `play` on `threads` threads, each search within `limits`, telling `each` as they come.
pub fn run(play: &Play, limits: &Limits, threads: usize, each: &(dyn Fn(&Judgement) + Sync)) -> Result<Review, Error> {
    let queue = Mutex::new(cases(play));
    let next = || queue.lock().ok()?.next();
    let work = || std::iter::from_fn(next).map(|case| case.judge(limits).inspect(each)).collect::<Result<Vec<_>, _>>();
    let parts = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
        let join = |worker: std::thread::ScopedJoinHandle<'_, _>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().map(join).collect::<Result<Vec<_>, _>>()
    })?;
    Ok(Review::new(play, parts.concat()))
}
