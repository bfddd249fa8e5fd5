use parlour_arena::ratings::{Anchor, Estimate, Field, POINT, Set, Sprt, Tally, Verdict};
use parlour_core::chance::{Seeded, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

fn pairs(counts: [u32; 5]) -> Tally {
    let mut tally = Tally::default();
    for (halves, count) in (0..).zip(counts) {
        (0..count).for_each(|_| tally.add(Set { games: 2, parts: halves * POINT / 2 }));
    }
    tally
}

/// Two games of a bot that scores `score`, from an opening that favours one seat by `bias`.
fn pair(rng: &mut Seeded, score: f64, bias: f64) -> Set {
    let wins = u32::from(rng.random_bool(score + bias)) + u32::from(rng.random_bool(score - bias));
    Set { games: 2, parts: wins * POINT }
}

#[test]
fn three_points_in_four_are_191_elo() {
    let elo = pairs([0, 0, 50, 0, 50]).score().unwrap().elo(0.5);
    assert!((elo.value - 190.85).abs() < 0.01 && elo.low < elo.value && elo.value < elo.high, "{elo:?}");
}

#[test]
fn a_fair_share_is_no_elo_whatever_the_seats() {
    let mut tally = Tally::default();
    tally.add(Set { games: 3, parts: POINT });
    assert!(tally.score().unwrap().elo(1.0 / 3.0).value.abs() < 1e-9);
}

#[test]
fn a_clean_sweep_or_a_few_even_pairs_leave_doubt() {
    let sweep = pairs([0, 0, 0, 0, 5]).score().unwrap();
    assert!((sweep.low - 0.7225).abs() < 1e-4, "Wilson's bound for 10 of 10: {sweep:?}");
    assert!(pairs([0, 0, 3, 0, 0]).score().unwrap().low < 0.3);
    assert_eq!(Tally::default().score(), None);
}

#[test]
fn intervals_hold_the_true_score_19_times_in_20() {
    let mut rng = seeded(1);
    for (score, bias, sets) in [(0.5, 0.0, 50), (0.55, 0.35, 100), (0.9, 0.05, 25)] {
        let holds = |_: &u32| {
            let mut tally = Tally::default();
            (0..sets).for_each(|_| tally.add(pair(&mut rng, score, bias)));
            tally.score().is_some_and(|it| it.low <= score && score <= it.high)
        };
        let held = (0..2000).filter(holds).count();
        assert!((1860..=1960).contains(&held), "{held} of 2000 at {score}");
    }
}

#[test]
fn a_long_test_agrees_with_the_normal_approximation() {
    let counts = [300, 2400, 4500, 2500, 350];
    let moment = |power| (0..).zip(counts).map(|(k, n)| f64::from(n) * (f64::from(k) / 4.0).powi(power)).sum::<f64>();
    let (sets, mean) = (moment(0), moment(1) / moment(0));
    let (variance, high) = (moment(2) / sets - mean * mean, 1.0 / (1.0 + 10_f64.powf(-5.0 / 400.0)));
    let normal = sets * (high - 0.5) * (2.0 * mean - 0.5 - high) / (2.0 * variance);
    let exact = Sprt::new(0.0, 5.0).unwrap().judge(&pairs(counts), 0.5).llr;
    assert!((exact - normal).abs() < 0.02, "{exact} and {normal}");
}

#[test]
fn a_test_errs_at_most_about_once_in_20() {
    let (sprt, mut rng) = (Sprt::new(0.0, 70.4).unwrap(), seeded(2));
    for (score, wrong) in [(0.5, Verdict::Passed), (0.6, Verdict::Failed)] {
        let verdict = |_| {
            let mut tally = Tally::default();
            while sprt.judge(&tally, 0.5).verdict == Verdict::Undecided {
                tally.add(pair(&mut rng, score, 0.2));
            }
            sprt.judge(&tally, 0.5).verdict
        };
        let errors = (0..400).map(verdict).filter(|&verdict| verdict == wrong).count();
        assert!((5..=30).contains(&errors), "{errors} of 400 at {score}");
    }
}

#[test]
fn a_tests_bounds_must_rise() {
    assert_eq!("-5, 5".parse(), Ok(Sprt::new(-5.0, 5.0).unwrap()));
    for bad in ["5,5", "20,0", "nan,1", "0,inf", "3", ""] {
        assert!(bad.parse::<Sprt>().is_err(), "{bad}");
    }
}

#[test]
fn a_mean_has_students_interval() {
    let mean = Estimate::mean(&[1.0, 2.0, 3.0]).unwrap();
    assert!((mean.high - 4.484).abs() < 1e-3 && (mean.low + 0.484).abs() < 1e-3, "{mean:?}");
    assert_eq!(Estimate::mean(&[1.0]), None);
}

/// So many games between each of the `tables` of bots, whose true ratings are `elos`.
fn simulated(elos: &[f64], tables: &[Vec<usize>], games: usize, seed: u64) -> Field {
    let (mut field, mut rng) = (Field::new(elos.len()), parlour_core::chance::seeded(seed));
    for table in tables.iter().cycle().take(games * tables.len()) {
        let winner = *table.choose_weighted(&mut rng, |&bot| 10_f64.powf(elos[bot] / 400.0)).unwrap();
        field.add(table.iter().map(|&bot| (bot, f64::from(bot == winner))).collect());
    }
    field
}

#[test]
fn a_fields_intervals_hold_its_true_ratings_19_times_in_20() {
    let elos = [0.0, 150.0, 200.0, 450.0, 700.0, -100.0];
    let all_pairs = (0..6).flat_map(|one| (0..one).map(move |other| vec![one, other])).collect();
    let gauntlet = (1..6).map(|other| vec![2, if other == 2 { 0 } else { other }]).collect();
    let threes = (0..6).map(|first| vec![first, (first + 1) % 6, (first + 3) % 6]).collect();
    for tables in [all_pairs, gauntlet, threes] as [Vec<_>; 3] {
        let (mut held, mut error) = (0, 0.0);
        for seed in 0..100 {
            let ratings = simulated(&elos, &tables, 100, seed).ratings(Anchor::Bot(0, 0.0)).unwrap();
            for (rating, elo) in ratings.iter().zip(elos).skip(1) {
                held += usize::from((rating.low..rating.high).contains(&elo));
                error += (rating.value - elo) / 500.0;
            }
        }
        assert!((455..=490).contains(&held) && f64::abs(error) < 10.0, "{held} of 500, off by {error}");
    }
}

#[test]
fn a_bot_that_wins_every_game_is_rated_above_all_that_it_beat_and_no_infinity() {
    let mut field = Field::new(6);
    assert!(field.ratings(Anchor::Mean).is_none());
    for (winner, loser) in (0..6).flat_map(|winner| (winner + 1..6).map(move |loser| (winner, loser))) {
        (0..20).for_each(|_| field.add(vec![(winner, 1.0), (loser, 0.0)]));
    }
    let ratings = field.ratings(Anchor::Mean).unwrap();
    assert!(ratings.is_sorted_by(|one, other| one.value > other.value + 200.0) && ratings[0].high.is_finite());
    assert!(ratings.iter().map(|rating| rating.value).sum::<f64>().abs() < 1e-6);
}
