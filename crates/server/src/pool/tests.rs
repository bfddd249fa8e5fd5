use std::pin::pin;
use std::sync::mpsc;

use futures_util::FutureExt;
use parlour_table::Digest;

use super::*;
use crate::limiter::Client;

fn order(address: u8, priority: Priority) -> Order {
    Order { priority, client: Client::at([192, 0, 2, address].into()), browser: None, deadline: None }
}

/// On one thread and a made-up clock, how many slices have gone by when each search has had those that it needs. Each
/// comes after so many slices.
fn finishes(searches: &[(Order, u32, u32)]) -> Vec<u32> {
    let (mut rota, start) = (Rota::new(1), Instant::now());
    let (mut left, mut ends) = (HashMap::new(), vec![0; searches.len()]);
    for slice in (0..).take_while(|&slice| slice < searches.iter().map(|search| search.1 + search.2).sum()) {
        let now = start + SLICE * slice;
        for (place, &(order, _, needs)) in searches.iter().enumerate().filter(|(_, search)| search.1 == slice) {
            left.insert(rota.add(order, now), (place, needs));
        }
        let Some(number) = rota.next(now) else { continue };
        assert_eq!(rota.next(now), None, "only one runs at once");
        rota.rest(number, now + SLICE);
        let (place, needs) = left.get_mut(&number).unwrap();
        *needs -= 1;
        if *needs == 0 {
            rota.remove(number);
            ends[*place] = slice + 1;
        }
    }
    ends
}

#[test]
fn a_short_search_passes_long_ones_of_its_own_address_which_finish_in_turn() {
    let mut searches = vec![(order(1, Priority::Live), 0, 200); 15];
    searches.push((order(1, Priority::Live), 100, 2));
    let ends = finishes(&searches);
    assert!(ends[15] <= 103, "{ends:?}");
    assert!(ends[0] < ends[14] / 2, "{ends:?}");
}

#[test]
fn a_study_goes_on_while_bots_play_and_costs_them_little() {
    let (bot, study) = ((order(1, Priority::Live), 0, 1000), (order(1, Priority::Study), 0, 10));
    assert_eq!(finishes(&[bot, study]), [1010, 80]);
}

#[test]
fn neither_an_address_nor_a_browser_gains_by_asking_for_more() {
    let browser = |name| Order { browser: Some(Digest::of(name)), ..order(1, Priority::Study) };
    for (greedy, modest) in [(order(1, Priority::Study), order(2, Priority::Study)), (browser("a"), browser("b"))] {
        let mut searches = vec![(greedy, 0, 100); 8];
        searches.push((modest, 0, 100));
        assert!(finishes(&searches)[8] <= 250);
    }
}

#[test]
fn a_search_goes_first_once_its_deadline_has_come() {
    let timed = Order { deadline: Some(SLICE * 100), ..order(1, Priority::Live) };
    let mut searches = vec![(timed, 0, 60)];
    searches.extend((0..300).map(|slice| (order(1, Priority::Live), slice, 1)));
    assert!(finishes(&searches)[0] <= 160);
}

#[test]
fn an_address_has_only_so_many_searches_under_way() {
    let (mut rota, now) = (Rota::new(1), Instant::now());
    for _ in 0..100 {
        rota.add(order(1, Priority::Live), now);
    }
    let slice = |count| {
        let number = rota.next(now + SLICE * count).unwrap();
        rota.rest(number, now + SLICE * (count + 1));
        number
    };
    assert_eq!((0..500).map(slice).max(), Some(32));
}

/// A search that says when it starts and when it ends, which is when it is stopped.
fn endless(news: mpsc::Sender<&'static str>) -> impl FnOnce(&Stop) + Send {
    move |stop| {
        news.send("started").unwrap();
        while !stop.is_set() {
            stop.give_way();
        }
        _ = news.send(if stop.paused().is_zero() { "ended" } else { "ended after a pause" });
    }
}

#[tokio::test]
async fn a_study_gives_way_to_a_live_action_and_goes_on_where_it_was() {
    let (pool, (news, heard)) = (Pool::new(1, Counter::default()), mpsc::channel());
    let mut study = Box::pin(pool.run(order(1, Priority::Study), endless(news)));
    assert!((&mut study).now_or_never().is_none());
    assert_eq!(heard.recv(), Ok("started"));
    assert_eq!(pool.run(order(1, Priority::Live), |_| 7).await, Ok(7));
    drop(study);
    assert_eq!(heard.iter().collect::<Vec<_>>(), ["ended after a pause"]);
}

#[tokio::test]
async fn a_client_may_queue_only_so_many_hints_and_dropped_jobs_leave_the_queue() {
    let (pool, (_hold, held)) = (Pool::new(1, Counter::default()), mpsc::channel::<()>());
    let mut blocker = pin!(pool.run(order(9, Priority::Live), move |_| held.recv()));
    assert!((&mut blocker).now_or_never().is_none());
    let hint = || Box::pin(pool.run(order(1, Priority::Hint), |_| ()));
    let mut hints: Vec<_> = (0..MOST_HINTS.1).map(|_| hint()).collect();
    assert!(hints.iter_mut().all(|hint| hint.now_or_never().is_none()));
    assert_eq!(hint().await.unwrap_err().code, Code::TooMany);
    assert_eq!(pool.refusals.get(), 1);
    drop(hints);
    assert_eq!(pool.waiting(), 0);
}

#[tokio::test]
async fn a_search_that_panics_gives_its_slice_back() {
    let pool = Pool::new(1, Counter::default());
    assert!(pool.run::<()>(order(1, Priority::Live), |_| panic!("a bug in a bot")).await.is_err());
    assert_eq!(pool.run(order(1, Priority::Live), |_| 7).await, Ok(7));
}

#[test]
fn a_bots_action_waits_for_no_hint_however_many_have_begun() {
    let mut searches = vec![(order(1, Priority::Hint), 0, 200); 64];
    searches.push((order(1, Priority::Live), 40, 1));
    assert!(finishes(&searches)[64] <= 42);
}
