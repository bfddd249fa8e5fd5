//! Glicko-2, with each game as a rating period of its own.

use std::cmp::Ordering;

use parlour_table::Digest;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const TAU: f64 = 0.75;
/// The deviation from which a rating is provisional.
const PROVISIONAL: f64 = 110.0;
/// Rating points in a unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;
/// Five days without a game add as much doubt as one rating period.
const IDLE_PERIOD_MS: f64 = 5.0 * 24.0 * 60.0 * 60.0 * 1000.0;

/// A player's strength in one of the games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The estimate.
    pub rating: f64,
    /// Its standard deviation.
    pub deviation: f64,
    /// How erratic the player's results are.
    pub volatility: f64,
    /// How many games have been rated.
    pub games: u32,
    /// When the deviation was as given.
    pub at: i64,
}

impl Rating {
    /// Before any game.
    pub const NEW: Self = Self { rating: 1500.0, deviation: 500.0, volatility: 0.09, games: 0, at: 0 };

    fn variance_per_ms(self) -> f64 {
        (self.volatility * SCALE).powi(2) / IDLE_PERIOD_MS
    }

    /// The same at `now`, less certain for the time without a game.
    #[must_use]
    pub fn aged(self, now: i64) -> Self {
        let variance = self.deviation.powi(2) + self.variance_per_ms() * (now - self.at).max(0) as f64;
        Self { deviation: variance.sqrt().min(Self::NEW.deviation), at: now, ..self }
    }

    /// Whether it is too uncertain for a leaderboard.
    pub fn is_provisional(self) -> bool {
        self.deviation >= PROVISIONAL
    }

    /// When it will be provisional again if no game is played, unless it is now.
    pub fn settled_until(self) -> Option<i64> {
        let idle = (PROVISIONAL.powi(2) - self.deviation.powi(2)) / self.variance_per_ms();
        (!self.is_provisional()).then(|| self.at.saturating_add(idle as i64))
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }
}

/// One of those in a rated game. It is stored, so that the game can be rated again: add to it, and change nothing.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Contestant {
    /// Who it is.
    pub holder: Digest,
    /// Whether it is a program.
    pub is_bot: bool,
    /// From 1.
    pub place: usize,
    /// Their rating as the game ended.
    pub before: Rating,
}

impl Contestant {
    /// Their rating after the game of this `field`, which ended `now`. A bot is rated against everybody, and a person
    /// against people alone, and so not at all if there are none.
    pub fn after(self, field: &[Self], now: i64) -> Option<Rating> {
        let rivals = field.iter().filter(|rival| rival.holder != self.holder && (self.is_bot || !rival.is_bot));
        let counted: Vec<_> = [&self].into_iter().chain(rivals).map(|each| (each.before, each.place)).collect();
        (counted.len() > 1).then(|| rate(&counted, now)[0])
    }
}

/// Everybody's rating after a game that ended `now`, from their ratings and places. Each has beaten those placed behind.
pub fn rate(field: &[(Rating, usize)], now: i64) -> Vec<Rating> {
    rate_with(TAU, field, now)
}

fn rate_with(tau: f64, field: &[(Rating, usize)], now: i64) -> Vec<Rating> {
    let after = |(index, &(own, place)): (usize, &(Rating, usize))| {
        let result = |&(rival, theirs): &(Rating, usize)| {
            let outcome = match place.cmp(&theirs) {
                Ordering::Less => Outcomes::WIN,
                Ordering::Equal => Outcomes::DRAW,
                Ordering::Greater => Outcomes::LOSS,
            };
            (rival.aged(now).glicko(), outcome)
        };
        let results: Vec<_> = field[..index].iter().chain(&field[index + 1..]).map(result).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&own.aged(now).glicko(), &results, &Glicko2Config { tau, ..Glicko2Config::new() });
        Rating { rating, deviation, volatility, games: own.games + 1, at: now }
    };
    field.iter().enumerate().map(after).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, volatility: 0.06, ..Rating::NEW }
    }

    #[test]
    fn glickmans_example_is_a_third_place_among_four() {
        let field = [(1500.0, 200.0, 3), (1400.0, 30.0, 4), (1550.0, 100.0, 2), (1700.0, 300.0, 1)];
        let after = rate_with(0.5, &field.map(|(points, deviation, place)| (rating(points, deviation), place)), 0)[0];
        assert!((after.rating - 1464.05).abs() < 0.01 && (after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001);
    }

    #[test]
    fn among_equals_a_better_place_gains_more_and_a_shared_one_the_same() {
        let after = rate(&[3, 1, 3, 2, 6, 5].map(|place| (Rating::NEW, place)), 0);
        let points: Vec<_> = after.iter().map(|each| (each.rating * 1e6).round() as i64 - 1_500_000_000).collect();
        assert!(points[1] > points[3] && points[3] > points[0] && points[0] > points[5] && points[5] > points[4]);
        assert_eq!((points[0], points.iter().sum::<i64>()), (points[2], 0));
    }

    #[test]
    fn a_rating_settles_with_games_and_is_provisional_again_just_when_it_says() {
        let mut own = Rating::NEW;
        for game in 0..15 {
            own = rate(&[(own, 1 + game % 2), (rating(1500.0, 60.0), 2 - game % 2)], 1000)[0];
        }
        let until = own.settled_until().unwrap();
        assert!(!own.aged(until - 1000).is_provisional() && own.aged(until + 1000).is_provisional());
        assert_eq!((Rating::NEW.settled_until(), own.aged(0).deviation), (None, own.deviation));
    }
}
