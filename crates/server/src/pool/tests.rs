use std::pin::pin;
use std::sync::mpsc;

use futures_util::FutureExt;
use futures_util::future::join_all;

use super::*;

fn client(number: u8) -> Client {
    Client::at([192, 0, 2, number].into())
}

/// A job that says when it starts, and then runs until it is stopped.
fn endless(started: mpsc::Sender<()>) -> impl FnMut(&Stop) + Send {
    move |stop| {
        started.send(()).unwrap();
        while !stop.is_set() {
            std::thread::yield_now();
        }
    }
}

#[tokio::test]
async fn priorities_come_first_and_then_clients_take_turns() {
    let (pool, (started, start)) = (Pool::new(1, Counter::default()), mpsc::channel());
    let mut blocker = Box::pin(pool.run(client(9), Priority::Live, endless(started)));
    assert!((&mut blocker).now_or_never().is_none());
    start.recv().unwrap();

    let order = Arc::new(Mutex::new(String::new()));
    let job = |name, number, priority| {
        let order = Arc::clone(&order);
        pool.run(client(number), priority, move |_| order.lock().push(name))
    };
    let (live, hint, study) = (Priority::Live, Priority::Hint, Priority::Study);
    let asked = [('s', 3, study), ('h', 3, hint), ('a', 1, live), ('a', 1, live), ('a', 1, live), ('b', 2, live)];
    let mut jobs = pin!(join_all(asked.map(|(name, number, priority)| job(name, number, priority))));
    assert!((&mut jobs).now_or_never().is_none());
    drop(blocker);
    jobs.await;
    assert_eq!(*order.lock(), "abaahs");
}

#[tokio::test]
async fn a_study_makes_room_for_a_live_action_and_is_run_again() {
    let (pool, (started, start)) = (Pool::new(1, Counter::default()), mpsc::channel());
    let mut study = pin!(pool.run(client(1), Priority::Study, endless(started)));
    assert!((&mut study).now_or_never().is_none());
    start.recv().unwrap();
    assert_eq!(pool.run(client(2), Priority::Live, |_| 7).await, Ok(7));
    start.recv().unwrap();
}

#[tokio::test]
async fn a_client_may_queue_only_so_much_and_dropped_jobs_leave_the_queue() {
    let (pool, (started, start)) = (Pool::new(1, Counter::default()), mpsc::channel());
    let mut blocker = pin!(pool.run(client(9), Priority::Live, endless(started)));
    assert!((&mut blocker).now_or_never().is_none());
    start.recv().unwrap();
    let hint = || Box::pin(pool.run(client(1), Priority::Hint, |_| ()));
    let mut hints: Vec<_> = (0..MOST_WAITING).map(|_| hint()).collect();
    assert!(hints.iter_mut().all(|hint| hint.now_or_never().is_none()));
    assert_eq!(hint().await.unwrap_err().code, Code::TooMany);
    assert_eq!(pool.refusals.get(), 1);
    drop(hints);
    assert_eq!(pool.waiting(), 0);
}

#[tokio::test]
async fn a_search_that_panics_leaves_its_thread_working() {
    let pool = Pool::new(1, Counter::default());
    assert!(pool.run::<()>(client(1), Priority::Live, |_| panic!("a bug in a bot")).await.is_err());
    assert_eq!(pool.run(client(1), Priority::Live, |_| 7).await, Ok(7));
}
