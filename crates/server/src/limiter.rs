//! Who a client is, how often it may ask, and how much it may hold open.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Semaphore;

/// An IPv4 address, or an IPv6 network: one household is given a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// The server itself, when it wakes a table that nobody asked for.
    pub const HOUSE: Self = Self(IpAddr::V4(Ipv4Addr::UNSPECIFIED));

    pub fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

/// Admits `count` requests in a `period` for each key, at once or spread out.
pub struct Rate<K> {
    period: Duration,
    cost: Option<Duration>,
    /// When each key will have paid off its requests so far.
    debts: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq> Rate<K> {
    /// A `count` of 0 admits everything.
    pub fn new(count: u32, period: Duration) -> Self {
        Self { period, cost: period.checked_div(count), debts: Mutex::default() }
    }

    pub fn admits(&self, key: K, now: Instant) -> bool {
        let Some(cost) = self.cost else { return true };
        let mut debts = self.debts.lock();
        let debt = debts.entry(key).or_insert(now);
        let paid = (*debt).max(now) + cost;
        let admitted = paid <= now + self.period;
        if admitted {
            *debt = paid;
        }
        admitted
    }

    pub fn forget_paid(&self, now: Instant) {
        self.debts.lock().retain(|_, paid| *paid > now);
    }
}

/// Counts what each client holds open.
pub struct Quota<K = Client> {
    most: u32,
    held: Mutex<HashMap<K, u32>>,
}

/// One of a client's quota, given back when dropped.
pub struct Permit<K: Copy + Hash + Eq = Client>(Arc<Quota<K>>, K);

impl<K: Copy + Hash + Eq> Quota<K> {
    /// A `most` of 0 admits everything.
    pub fn new(most: u32) -> Arc<Self> {
        Arc::new(Self { most: if most == 0 { u32::MAX } else { most }, held: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, client: K) -> Option<Permit<K>> {
        let mut held = self.held.lock();
        let count = held.entry(client).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Permit(Arc::clone(self), client)
        })
    }

    pub fn total(&self) -> usize {
        self.held.lock().values().map(|&count| count as usize).sum()
    }
}

impl<K: Copy + Hash + Eq> Drop for Permit<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.0.held.lock().entry(self.1) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// Lets each client in so many times at once, and has the rest wait in order.
pub struct Turnstile {
    at_once: usize,
    lanes: Mutex<HashMap<Client, Weak<Semaphore>>>,
}

impl Turnstile {
    pub fn new(at_once: usize) -> Self {
        Self { at_once, lanes: Mutex::default() }
    }

    /// The client's place, which is given back when dropped.
    pub async fn enter(&self, client: Client) -> impl Send + use<> {
        self.lane(client).acquire_owned().await
    }

    fn lane(&self, client: Client) -> Arc<Semaphore> {
        let mut lanes = self.lanes.lock();
        lanes.retain(|_, lane| lane.strong_count() > 0);
        let lane = lanes.get(&client).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Semaphore::new(self.at_once)));
        lanes.insert(client, Arc::downgrade(&lane));
        lane
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_admits_a_burst_and_then_a_trickle() {
        let (rate, start) = (Rate::new(3, Duration::from_secs(3)), Instant::now());
        let admitted = |key, second| (0..9).filter(|_| rate.admits(key, start + Duration::from_secs(second))).count();
        assert_eq!([admitted('a', 0), admitted('b', 0), admitted('a', 1), admitted('a', 60)], [3, 3, 1, 3]);
    }

    #[test]
    fn a_turnstile_has_a_client_wait_only_for_itself() {
        use futures_util::FutureExt;

        let (turnstile, other) = (Turnstile::new(1), Client::at([192, 0, 2, 1].into()));
        let first = turnstile.enter(Client::HOUSE).now_or_never().unwrap();
        let mut second = Box::pin(turnstile.enter(Client::HOUSE));
        assert!((&mut second).now_or_never().is_none() && turnstile.enter(other).now_or_never().is_some());
        drop(first);
        assert!(second.now_or_never().is_some());
    }

    #[test]
    fn an_ipv6_network_is_one_client() {
        let client = |text: &str| Client::at(text.parse().unwrap());
        assert_eq!(client("2001:db8::1"), client("2001:db8::2"));
        assert_ne!(client("2001:db8::1"), client("2001:db8:0:1::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
    }
}
