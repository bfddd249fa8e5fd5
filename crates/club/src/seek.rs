//! Pairing people who want to play now.

/// The difference of ratings that is accepted at once, and how much more with each second of waiting.
const FIRST_REACH: f64 = 150.0;
const REACH_PER_SECOND: f64 = 50.0;

/// Somebody who waits for an opponent.
#[derive(Clone, Copy, Debug)]
pub struct Seeker {
    /// In the game that they want.
    pub rating: f64,
    /// When they began to wait.
    pub since: i64,
}

impl Seeker {
    /// Which of the `others` to play at `now`: the nearest in rating that the longer of the two waits can reach.
    pub fn choose(self, others: &[Self], now: i64) -> Option<usize> {
        let gap = |other: &Self| (other.rating - self.rating).abs();
        let waited = |other: &Self| (now - self.since.min(other.since)).max(0) as f64 / 1000.0;
        let near =
            others.iter().enumerate().filter(|(_, other)| gap(other) <= FIRST_REACH + REACH_PER_SECOND * waited(other));
        near.min_by(|(_, one), (_, other)| gap(one).total_cmp(&gap(other)).then(one.since.cmp(&other.since)))
            .map(|(index, _)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_is_chosen_and_of_equals_who_has_waited_longer() {
        let others = [(1600.0, 0), (1450.0, 900), (1550.0, 500)].map(|(rating, since)| Seeker { rating, since });
        assert_eq!(Seeker { rating: 1500.0, since: 1000 }.choose(&others, 1000), Some(2));
    }

    #[test]
    fn a_far_rating_is_accepted_only_after_a_wait() {
        let (expert, novice) = (Seeker { rating: 2150.0, since: 0 }, |since| Seeker { rating: 1500.0, since });
        assert_eq!([9000, 10_000].map(|now| novice(now).choose(&[expert], now)), [None, Some(0)]);
    }
}
