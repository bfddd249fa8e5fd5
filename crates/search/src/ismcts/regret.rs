//! Regret matching, for a choice that is made unseen against a rival's.

/// Enough to be within a hundredth or so of the solution of a game this small.
const ROUNDS: usize = 400;

/// How often to choose each row of `payoffs`, against a rival who chooses the column and wants the payoff low.
///
/// It is regret matching+: regrets never fall below zero, the two sides take turns, and later rounds count for more.
pub fn solve(payoffs: &[Vec<f32>]) -> Vec<f32> {
    let (rows, columns) = (payoffs.len(), payoffs.first().map_or(0, Vec::len));
    let (mut own, mut other, mut total) = (vec![0.0; rows], vec![0.0; columns], vec![0.0; rows]);
    for round in 1..=ROUNDS {
        let reply = shares(&other);
        regret(&mut own, |row| payoffs[row].iter().zip(&reply).map(|(payoff, share)| payoff * share).sum());
        let mix = shares(&own);
        regret(&mut other, |column| payoffs.iter().zip(&mix).map(|(row, share)| -row[column] * share).sum());
        total.iter_mut().zip(mix).for_each(|(total, share)| *total += round as f32 * share);
    }
    shares(&total)
}

/// In proportion to `weights`, or even if all are zero.
fn shares(weights: &[f32]) -> Vec<f32> {
    let sum: f32 = weights.iter().sum();
    weights.iter().map(|weight| if sum > 0.0 { weight / sum } else { 1.0 / weights.len() as f32 }).collect()
}

/// Adds to `regrets` how much more each choice would `gain` than the mix that they stand for.
fn regret(regrets: &mut [f32], gain: impl Fn(usize) -> f32) {
    let expected: f32 = shares(regrets).iter().enumerate().map(|(choice, share)| share * gain(choice)).sum();
    for (choice, regret) in regrets.iter_mut().enumerate() {
        *regret = (*regret + gain(choice) - expected).max(0.0);
    }
}
