//! Where every search runs: only a few at once, in slices, and second to people's own moves.
//!
//! A search has a thread of its own, which keeps its place while it waits for its next slice.

mod rota;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use parlour_api::{Code, Refusal};
use parlour_catalog::Stop;
use parlour_core::message;
use tokio::sync::oneshot;

pub use self::rota::{Order, Priority};
use self::rota::{Rota, SLICE};
use crate::metrics::Counter;

/// The most hints that one browser may have waiting, and one address. Bots' actions are bounded by the tables, and
/// studies by the streams.
const MOST_HINTS: (usize, usize) = (4, 64);

type Work = Box<dyn FnOnce(&Stop) + Send>;

struct Job {
    /// None once its thread has started.
    work: Option<Work>,
    stop: Stop,
    turn: Arc<Condvar>,
}

struct State {
    rota: Rota,
    jobs: HashMap<u64, Job>,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

pub struct Pool {
    shared: Shared,
    refusals: Counter,
}

/// Withdraws or stops its job when dropped.
struct Ticket<'a>(&'a Shared, u64);

impl Pool {
    pub fn new(at_once: usize, refusals: Counter) -> Self {
        let state = State { rota: Rota::new(at_once.max(1)), jobs: HashMap::new() };
        Self { shared: Shared(Arc::new(Mutex::new(state))), refusals }
    }

    /// Runs `job`, whose searches must be given its [`Stop`]. Dropping the future cancels it.
    pub async fn run<T: Send + 'static>(
        &self,
        order: Order,
        job: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let _ticket = self.enqueue(order, Box::new(move |stop| _ = sender.send(job(stop))))?;
        answer.await.map_err(|_| Code::Unavailable.because(message!("server-search-failed")))
    }

    /// How many searches wait for a slice.
    pub fn waiting(&self) -> usize {
        self.shared.0.lock().rota.waiting()
    }

    fn enqueue(&self, order: Order, work: Work) -> Result<Ticket<'_>, Refusal> {
        let mut state = self.shared.0.lock();
        let (own, all) = state.rota.alike(order);
        if order.priority == Priority::Hint && (own >= MOST_HINTS.0 || all >= MOST_HINTS.1) {
            self.refusals.add(1);
            return Err(Code::TooMany.because(message!("server-too-many-searches")));
        }
        let (number, turn) = (state.rota.add(order, Instant::now()), Arc::<Condvar>::default());
        let (shared, own_turn) = (self.shared.clone(), Arc::clone(&turn));
        let stop = Stop::pausing(move || {
            let waited = shared.give_way(number, &own_turn);
            if order.deadline.is_some() { Duration::ZERO } else { waited }
        });
        state.jobs.insert(number, Job { work: Some(work), stop, turn });
        self.shared.deal(&mut state);
        Ok(Ticket(&self.shared, number))
    }
}

impl Shared {
    /// Hands out the slices that are free.
    fn deal(&self, state: &mut State) {
        while let Some(number) = state.rota.next(Instant::now()) {
            let Some(job) = state.jobs.get_mut(&number) else { continue };
            let Some(work) = job.work.take() else {
                job.turn.notify_all();
                continue;
            };
            let (shared, stop) = (self.clone(), job.stop.clone());
            let thread = std::thread::Builder::new().name("search".to_owned()).stack_size(8 << 20);
            let search = move || {
                yield_to_people();
                // A search that panics loses its answer, and nothing more.
                _ = catch_unwind(AssertUnwindSafe(|| work(&stop)));
                let mut state = shared.0.lock();
                state.forget(number);
                shared.deal(&mut state);
            };
            if let Err(cause) = thread.spawn(search) {
                tracing::error!("a search could not be given a thread: {cause}");
                state.forget(number);
            }
        }
    }

    /// Waits for the job's next slice if its last is used up, and returns how long that took.
    fn give_way(&self, number: u64, turn: &Condvar) -> Duration {
        let (now, mut state) = (Instant::now(), self.0.lock());
        if state.rota.running_since(number).is_none_or(|since| now - since < SLICE) {
            return Duration::ZERO;
        }
        state.rota.rest(number, now);
        self.deal(&mut state);
        turn.wait_while(&mut state, |state| state.rota.is_waiting(number));
        now.elapsed()
    }
}

impl State {
    fn forget(&mut self, number: u64) -> Option<Job> {
        self.rota.remove(number);
        self.jobs.remove(&number)
    }
}

/// Gives this thread a lower priority than the process. Only Linux has one for each thread.
fn yield_to_people() {
    #[cfg(target_os = "linux")]
    // SAFETY: neither call takes a pointer or touches memory of ours.
    unsafe {
        libc::setpriority(libc::PRIO_PROCESS, 0, libc::getpriority(libc::PRIO_PROCESS, std::process::id()) + 10);
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut state = self.0.0.lock();
        // One that has started leaves by itself, and needs no slice for that.
        let job = state.forget(self.1).inspect(|job| {
            job.stop.set();
            job.turn.notify_all();
        });
        self.0.deal(&mut state);
        drop((state, job));
    }
}
