//! How a seat's draws compare with the other seats'.

use parlour_catalog::Draws;

/// Were `all` the game's draws dealt again, the chance that the seat would get fewer high cards than its `own`, less
/// the chance that it would get more.
pub(super) fn luck(own: Draws, all: &[Draws]) -> f32 {
    let high: usize = all.iter().map(|draws| draws.high).sum();
    let low = all.iter().map(|draws| draws.cards).sum::<usize>() - high;
    let (fewest, most) = (own.cards.saturating_sub(low), own.cards.min(high));
    // The logarithm of the ways to draw each number of high cards: the ways themselves overflow in a long game.
    let mut ways = vec![0.0];
    for had in fewest..most {
        let ratio = ((high - had) * (own.cards - had)) as f64 / ((had + 1) * (low + had + 1 - own.cards)) as f64;
        ways.push(ways[had - fewest] + ratio.ln());
    }
    let top = ways.iter().copied().fold(0.0, f64::max);
    let weight = |ways: &[f64]| ways.iter().map(|ways| (ways - top).exp()).sum::<f64>();
    let at = own.high - fewest;
    ((weight(&ways[..at]) - weight(&ways[at + 1..])) / weight(&ways)) as f32 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lucks<const N: usize>(draws: [(usize, usize); N]) -> [i32; N] {
        let all = draws.map(|(cards, high)| Draws { cards, high });
        all.map(|own| (luck(own, &all) * 100.0).round() as i32)
    }

    #[test]
    fn luck_is_the_share_of_deals_that_would_have_been_worse_less_those_that_would_have_been_better() {
        assert_eq!(lucks([(2, 2), (2, 0)]), [83, -83], "five of the six ways to deal two cards of four are worse");
        assert_eq!(lucks([(1, 1), (1, 0), (1, 0)]), [67, -33, -33]);
        assert_eq!(lucks([(20, 6), (20, 6)]), [0, 0]);
        assert_eq!(lucks([(0, 0), (5, 2)]), [0, 0]);
        assert_eq!(lucks([(4_000, 1_500), (4_000, 900)]), [100, -100]);
    }
}
