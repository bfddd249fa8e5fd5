//! Everybody's rating at once, from who played whom.
//!
//! A seat's expected share of a game's point is in proportion to its bot's strength, `10^(Elo / 400)`: Bradley and
//! Terry's model with two seats, and Luce's with more. The ratings are those that make the results likeliest.

use std::collections::BTreeMap;
use std::f64::consts::LN_10;

use super::{Estimate, Z95};

/// Elo in a unit of log strength.
const ELO: f64 = 400.0 / LN_10;

/// What the ratings are measured from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Anchor {
    /// Their mean is 0.
    #[default]
    Mean,
    /// The bot at this place has this rating.
    Bot(usize, f64),
}

/// The results of a field of bots, which are numbered from 0.
#[derive(Clone, Debug)]
pub struct Field {
    bots: usize,
    /// For each table's bots in order, one to a seat, the points of each.
    tables: BTreeMap<Vec<usize>, Vec<f64>>,
}

impl Field {
    /// So many `bots`, before any game.
    pub fn new(bots: usize) -> Self {
        Self { bots, tables: BTreeMap::new() }
    }

    /// Counts a game, given each seat's bot and its share of the point.
    pub fn add(&mut self, mut seats: Vec<(usize, f64)>) {
        seats.sort_by_key(|&(bot, _)| bot);
        let (bots, shares): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let points = self.tables.entry(bots).or_insert_with(|| vec![0.0; shares.len()]);
        points.iter_mut().zip(shares).for_each(|(sum, share)| *sum += share);
    }

    /// The points of `bot` in the games that `rival` was in, if there were any.
    pub fn points_against(&self, bot: usize, rival: usize) -> Option<f64> {
        let shared = self.tables.iter().filter(|(bots, _)| bot != rival && bots.contains(&rival));
        let seats = shared.flat_map(|(bots, points)| bots.iter().zip(points));
        seats.filter(|&(&seated, _)| seated == bot).map(|(_, &points)| points).reduce(|sum, more| sum + more)
    }

    /// Each bot's rating, once games have linked them all.
    pub fn ratings(&self, anchor: Anchor) -> Option<Vec<Estimate>> {
        let (tables, count) = (self.with_doubt(), self.bots as f64);
        let mut strengths = vec![0.0; self.bots];
        let mut covariance = Vec::new();
        for _ in 0..200 {
            let (slope, mut information) = derivatives(&tables, &strengths);
            // Only differences are known. This pins the mean, and changes no difference.
            information.iter_mut().flatten().for_each(|cell| *cell += 1.0 / count);
            covariance = inverse(information)?;
            let steps: Vec<f64> = covariance.iter().map(|row| dot(row, &slope)).collect();
            // A whole step of Newton's can overshoot where one side nearly always wins.
            let longest = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
            strengths.iter_mut().zip(&steps).for_each(|(strength, step)| *strength += step / longest.max(1.0));
            if longest < 1e-9 {
                break;
            }
        }
        let (zero, base): (Vec<f64>, _) = match anchor {
            Anchor::Mean => (vec![1.0 / count; self.bots], 0.0),
            Anchor::Bot(anchor, elo) => ((0..self.bots).map(|bot| f64::from(bot == anchor)).collect(), elo),
        };
        let rating = |bot| {
            let contrast: Vec<_> =
                zero.iter().enumerate().map(|(other, weight)| f64::from(other == bot) - weight).collect();
            let spread: Vec<_> = covariance.iter().map(|row| dot(row, &contrast)).collect();
            let (value, reach) = (base + ELO * dot(&contrast, &strengths), Z95 * ELO * dot(&contrast, &spread).sqrt());
            Estimate { value, low: value - reach, high: value + reach }
        };
        Some((0..self.bots).map(rating).collect())
    }

    /// The tables with one imagined draw for each bot, spread over those that it sat at, which keeps a clean sweep finite.
    fn with_doubt(&self) -> Vec<(&[usize], Vec<f64>)> {
        let tables_of = |bot| self.tables.keys().filter(|bots| bots.contains(&bot)).count();
        let counts: Vec<_> = (0..self.bots).map(tables_of).collect();
        let doubted = self.tables.iter().map(|(bots, points)| {
            let draw = 1.0 / (bots.iter().map(|&bot| counts[bot]).min().unwrap_or(1) * bots.len()) as f64;
            (&bots[..], points.iter().map(|points| points + draw).collect())
        });
        doubted.collect()
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The slope of the log-likelihood at these log `strengths`, and its Fisher information.
fn derivatives(tables: &[(&[usize], Vec<f64>)], strengths: &[f64]) -> (Vec<f64>, Vec<Vec<f64>>) {
    let (mut slope, mut information) = (vec![0.0; strengths.len()], vec![vec![0.0; strengths.len()]; strengths.len()]);
    for (bots, points) in tables {
        let (games, total): (f64, f64) = (points.iter().sum(), bots.iter().map(|&bot| strengths[bot].exp()).sum());
        let share = |bot: usize| strengths[bot].exp() / total;
        for (&bot, earned) in bots.iter().zip(points) {
            slope[bot] += earned - games * share(bot);
            information[bot][bot] += games * share(bot);
            for &other in *bots {
                information[bot][other] -= games * share(bot) * share(other);
            }
        }
    }
    (slope, information)
}

/// The inverse of a symmetric `matrix` by sweeping each pivot, unless it is not positive definite.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Option<Vec<Vec<f64>>> {
    for place in 0..matrix.len() {
        let pivot = Some(std::mem::replace(&mut matrix[place][place], 1.0)).filter(|&pivot| pivot > 1e-9)?;
        let swept: Vec<_> = matrix[place].iter().map(|cell| cell / pivot).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[place]);
            row.iter_mut().zip(&swept).for_each(|(cell, swept)| *cell -= factor * swept);
        }
        matrix[place] = swept;
    }
    Some(matrix)
}
