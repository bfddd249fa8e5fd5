//! Whose search has the next slice. It reads no clock and starts no thread.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use parlour_table::Digest;

use crate::limiter::Client;

pub const SLICE: Duration = Duration::from_millis(5);
/// Searches that have had this much are all long. They finish one after another, and not all at the very end.
const LONG: Duration = Duration::from_millis(250);
/// One slice in so many goes to whoever has waited longest, so that nothing stands still.
const PATIENT_TURN: u64 = 8;
/// How many searches one address may have under way for each that can run, since each holds a thread and a table. All
/// addresses together may have twice that. Bots' actions are counted by themselves, so that nothing else keeps them out.
const MOST_BEGUN: usize = 32;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A bot's action at a table.
    Live,
    Hint,
    /// Analysis and reviews, which get what the others leave.
    Study,
}

/// A request for a search.
#[derive(Clone, Copy)]
pub struct Order {
    pub priority: Priority,
    pub client: Client,
    /// The browser, whose searches share one part of what its address gets. With none, the search has a part of its own.
    pub browser: Option<Digest>,
    /// How soon after its start it has to end however little it has run. Its limits then count its waiting too.
    pub deadline: Option<Duration>,
}

struct Job {
    order: Order,
    begun: Option<Instant>,
    used: Duration,
    is_running: bool,
    /// When it last started or stopped running, or came.
    since: Instant,
}

pub struct Rota {
    at_once: usize,
    /// In the order of their coming.
    entries: BTreeMap<u64, Job>,
    added: u64,
    dealt: u64,
}

/// How many searches there are of some address or browser.
#[derive(Default)]
struct SearchCount {
    all: u32,
    /// Those under way that are not bots' actions, and those that are.
    begun: [usize; 2],
}

impl Rota {
    pub fn new(at_once: usize) -> Self {
        Self { at_once, entries: BTreeMap::new(), added: 0, dealt: 0 }
    }

    pub fn add(&mut self, order: Order, now: Instant) -> u64 {
        self.added += 1;
        let entry = Job { order, begun: None, used: Duration::ZERO, is_running: false, since: now };
        self.entries.insert(self.added, entry);
        self.added
    }

    pub fn remove(&mut self, number: u64) {
        self.entries.remove(&number);
    }

    /// Ends the search's slice.
    pub fn rest(&mut self, number: u64, now: Instant) {
        if let Some(entry) = self.entries.get_mut(&number) {
            (entry.used, entry.is_running, entry.since) = (entry.used + (now - entry.since), false, now);
        }
    }

    pub fn running_since(&self, number: u64) -> Option<Instant> {
        self.entries.get(&number).filter(|entry| entry.is_running).map(|entry| entry.since)
    }

    pub fn is_waiting(&self, number: u64) -> bool {
        self.entries.get(&number).is_some_and(|entry| !entry.is_running)
    }

    pub fn waiting(&self) -> usize {
        self.entries.values().filter(|entry| !entry.is_running).count()
    }

    /// How many searches of the same priority the order's browser has, and its address.
    pub fn alike(&self, Order { priority, client, browser, .. }: Order) -> (usize, usize) {
        let orders = self.entries.values().map(|entry| entry.order);
        let all = orders.filter(|other| (other.client, other.priority) == (client, priority));
        (all.clone().filter(|other| browser.is_some() && other.browser == browser).count(), all.count())
    }

    /// Gives a slice to the search whose turn it is, if one is free.
    pub fn next(&mut self, now: Instant) -> Option<u64> {
        let number = (self.entries.len() - self.waiting() < self.at_once).then(|| self.choose(now))??;
        let entry = self.entries.get_mut(&number)?;
        (entry.begun, entry.is_running, entry.since) = (entry.begun.or(Some(now)), true, now);
        self.dealt += 1;
        Some(number)
    }

    fn choose(&self, now: Instant) -> Option<u64> {
        let (mut addresses, mut browsers) = (HashMap::<Client, SearchCount>::new(), HashMap::<Digest, u32>::new());
        let kind = |order: &Order| usize::from(order.priority == Priority::Live);
        for Job { order, begun, .. } in self.entries.values() {
            let crowd = addresses.entry(order.client).or_default();
            crowd.all += 1;
            crowd.begun[kind(order)] += usize::from(begun.is_some());
            order.browser.into_iter().for_each(|browser| *browsers.entry(browser).or_default() += 1);
        }
        let begun = [0, 1].map(|kind| addresses.values().map(|crowd| crowd.begun[kind]).sum::<usize>());
        let most = MOST_BEGUN * self.at_once;
        let has_room =
            |order: &Order| addresses[&order.client].begun[kind(order)] < most && begun[kind(order)] < 2 * most;
        let ready = || {
            let all = self.entries.iter().map(|(&number, entry)| (number, entry));
            all.filter(|(_, entry)| !entry.is_running && (entry.begun.is_some() || has_room(&entry.order)))
        };
        // Asking for more makes each search count for less, so it gains nothing.
        let rivals = |Job { order, .. }: &Job| {
            addresses[&order.client].all * order.browser.map_or(1, |browser| browsers[&browser])
        };

        let is_due = |entry: &Job| entry.begun.zip(entry.order.deadline).is_some_and(|(at, time)| now - at >= time);
        let shortest = || {
            let urgent = ready().filter(|(_, entry)| entry.order.priority != Priority::Study);
            urgent.min_by_key(|(_, entry)| {
                ((entry.used.min(LONG) + SLICE) * rivals(entry), entry.order.priority != Priority::Live)
            })
        };
        let most_patient = || ready().rev().max_by_key(|(_, entry)| (now - entry.since + SLICE) / rivals(entry));
        let is_patient_turn = self.dealt % PATIENT_TURN == PATIENT_TURN - 1;
        let due = ready().find(|(_, entry)| is_due(entry));
        due.or_else(|| shortest().filter(|_| !is_patient_turn)).or_else(most_patient).map(|(number, _)| number)
    }
}
