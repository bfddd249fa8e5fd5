//! The threads on which every search runs: few, shared fairly between clients, and second to people's own moves.

mod queue;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::{Condvar, Mutex};
use parlour_catalog::Stop;
use tokio::sync::oneshot;

use self::queue::FairQueue;
use crate::limiter::Client;
use crate::metrics::Counter;
use crate::refusal::{Code, Refusal};

/// The most searches of one priority that a client may have waiting. Bots' actions are bounded by its tables instead.
const MOST_WAITING: usize = 64;

/// Who goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A bot's action at a table.
    Live,
    Hint,
    /// Analysis and reviews. Such a job gives up its thread to the others, and is run again afterwards.
    Study,
}

/// Runs with a switch to watch, and returns whether it is done with.
type Work = Box<dyn FnMut(&Stop) -> bool + Send>;

struct Job {
    number: u64,
    priority: Priority,
    work: Work,
}

struct Running {
    number: u64,
    priority: Priority,
    stop: Stop,
}

#[derive(Default)]
struct State {
    queues: [FairQueue<Job>; 3],
    running: Vec<Running>,
    closed: bool,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    wake: Condvar,
}

pub struct Pool {
    shared: Arc<Shared>,
    threads: usize,
    next_number: AtomicU64,
    refusals: Counter,
}

/// Withdraws or stops its job when dropped.
struct Ticket<'a> {
    shared: &'a Shared,
    client: Client,
    priority: Priority,
    number: u64,
}

impl Pool {
    pub fn new(threads: usize, refusals: Counter) -> Self {
        let (shared, threads) = (Arc::<Shared>::default(), threads.max(1));
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            let thread = std::thread::Builder::new().name("search".to_owned()).stack_size(8 << 20);
            thread.spawn(move || shared.work()).expect("the system has threads to give");
        }
        Self { shared, threads, next_number: AtomicU64::new(0), refusals }
    }

    /// Runs `job` when it is `client`'s turn. Dropping the future cancels it.
    ///
    /// The job must end soon after its [`Stop`] is set; what it then returns is thrown away. A [`Priority::Study`] job
    /// that was stopped to make room is called again. Clients take turns job by job, so keep each to a few seconds.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Client,
        priority: Priority,
        mut job: impl FnMut(&Stop) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let mut sender = Some(sender);
        let work = move |stop: &Stop| {
            let value = job(stop);
            sender.take_if(|_| !stop.is_set()).map(|sender| sender.send(value)).is_some()
        };
        let _ticket = self.enqueue(client, priority, Box::new(work))?;
        answer.await.map_err(|_| Code::Unavailable.because("the search failed: try again"))
    }

    pub fn waiting(&self) -> usize {
        self.shared.state.lock().queues.iter().map(FairQueue::len).sum()
    }

    fn enqueue(&self, client: Client, priority: Priority, work: Work) -> Result<Ticket<'_>, Refusal> {
        let mut state = self.shared.state.lock();
        let own = state.queues[priority as usize].of(client);
        if priority != Priority::Live && own.len() >= MOST_WAITING {
            self.refusals.add(1);
            return Err(Code::TooMany.because("too many searches from your address are waiting: try again in a moment"));
        }
        let number = self.next_number.fetch_add(1, Relaxed);
        own.push_back(Job { number, priority, work });
        if priority != Priority::Study {
            state.make_room(self.threads);
        }
        self.shared.wake.notify_one();
        Ok(Ticket { shared: &self.shared, client, priority, number })
    }
}

impl State {
    /// Stops a study, unless enough threads are free or about to be.
    fn make_room(&self, threads: usize) {
        let busy = || self.running.iter().filter(|running| !running.stop.is_set());
        let urgent: usize = self.queues[..Priority::Study as usize].iter().map(FairQueue::len).sum();
        if busy().count() + urgent > threads
            && let Some(study) = busy().rfind(|running| running.priority == Priority::Study)
        {
            study.stop.set();
        }
    }
}

impl Shared {
    fn work(&self) {
        yield_to_people();
        let mut state = self.state.lock();
        while !state.closed {
            let Some((client, mut job)) = state.queues.iter_mut().find_map(FairQueue::pop) else {
                self.wake.wait(&mut state);
                continue;
            };
            let stop = Stop::default();
            state.running.push(Running { number: job.number, priority: job.priority, stop: stop.clone() });
            // A search that panics loses its answer, not the thread.
            let run = || catch_unwind(AssertUnwindSafe(|| (job.work)(&stop))).unwrap_or(true);
            let done = parking_lot::MutexGuard::unlocked(&mut state, run);
            let wanted = state.running.extract_if(.., |running| running.number == job.number).count() > 0;
            if wanted && !done {
                state.queues[job.priority as usize].of(client).push_front(job);
            }
        }
    }
}

/// Lowers this thread's priority. Only Linux has one for each thread; elsewhere the call would slow the whole process.
fn yield_to_people() {
    #[cfg(target_os = "linux")]
    // SAFETY: `nice` takes no pointer and touches no memory of ours.
    unsafe {
        libc::nice(5);
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut state = self.shared.state.lock();
        state.queues[self.priority as usize].of(self.client).retain(|job| job.number != self.number);
        state.running.extract_if(.., |running| running.number == self.number).for_each(|running| running.stop.set());
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.state.lock().closed = true;
        self.shared.wake.notify_all();
    }
}
