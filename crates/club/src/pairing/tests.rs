use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::*;

/// Pairs `rounds` of `count` entrants with random results and absences, and shows `check` each field with its boards.
fn play(
    seed: u64,
    (count, seats, rounds): (usize, usize, usize),
    absence: f64,
    mut check: impl FnMut(&[Past], &Boards),
) -> Vec<Past> {
    let mut rng = parlour_core::chance::seeded(seed);
    let mut all = vec![Past { met: vec![0; count], ..Past::default() }; count];
    for _ in 0..rounds {
        let mut present: Vec<_> = (0..count).filter(|_| !rng.random_bool(absence)).collect();
        present.sort_by_key(|&entrant| std::cmp::Reverse(all[entrant].points));
        let past =
            |&own: &usize| Past { met: present.iter().map(|&other| all[own].met[other]).collect(), ..all[own].clone() };
        let field: Vec<_> = present.iter().map(past).collect();
        if field.len() < seats {
            continue;
        }
        let boards = swiss(&field, seats);
        check(&field, &boards);
        for entrant in left_over(field.len(), &boards) {
            all[present[entrant]].byes += 1;
            all[present[entrant]].points += 12;
        }
        for board in boards {
            let mut shares: Vec<_> = (0..board.len()).map(|place| (12 * place / (board.len() - 1)) as u32).collect();
            shares.shuffle(&mut rng);
            let is_draw = rng.random_bool(0.15);
            for (seat, &entrant) in board.iter().enumerate() {
                let own = &mut all[present[entrant]];
                own.points += if is_draw { 6 } else { shares[seat] };
                own.seats.push(seat);
                board.iter().filter(|&&other| other != entrant).for_each(|&other| own.met[present[other]] += 1);
            }
        }
    }
    all
}

fn left_over(count: usize, boards: &Boards) -> Vec<usize> {
    (0..count).filter(|entrant| !boards.iter().flatten().any(|seated| seated == entrant)).collect()
}

/// What the manual promises to keep low, the most important first.
fn faults(field: &[Past], tables: &Boards, seats: usize) -> [u32; 5] {
    let mut sum = [0; 5];
    for table in tables {
        if let [alone] = table[..] {
            (sum[1], sum[3]) = (sum[1] + field[alone].byes, sum[3] + field[alone].points);
        }
        for (at, &one) in table.iter().enumerate() {
            for &other in &table[..at] {
                let balances = [field[one].balance(), field[other].balance()];
                sum[0] += field[one].met[other];
                sum[2] +=
                    u32::from(seats == 2 && (balances.iter().all(|&b| b > 1) || balances.iter().all(|&b| b < -1)));
                sum[4] += field[one].points.abs_diff(field[other].points).pow(2);
            }
        }
    }
    sum
}

/// Every way to share `rest` among tables of `sizes`.
fn seatings(rest: &[usize], sizes: &[usize]) -> Vec<Boards> {
    let Some((&first, others)) = rest.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for chosen in (0..1_u32 << others.len()).filter(|chosen| chosen.count_ones() < 4) {
        let Some(at) = sizes.iter().position(|&size| size == 1 + chosen.count_ones() as usize) else { continue };
        let side = |bit| {
            others.iter().enumerate().filter(move |(index, _)| chosen >> index & 1 == bit).map(|(_, &other)| other)
        };
        for mut seating in seatings(&side(0).collect::<Vec<_>>(), &[&sizes[..at], &sizes[at + 1..]].concat()) {
            seating.push(side(1).chain([first]).collect());
            all.push(seating);
        }
    }
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_small_field_is_paired_as_well_as_by_trying_everything(seed: u64, count in 2..11_usize, seats in 2..5_usize) {
        play(seed, (count, seats, 7), 0.15, |field, boards| {
            let tables = [boards.clone(), left_over(field.len(), boards).into_iter().map(|alone| vec![alone]).collect()].concat();
            let everybody: Vec<_> = (0..field.len()).collect();
            let ways = seatings(&everybody, &groups::sizes(field.len(), seats));
            assert_eq!(Some(faults(field, &tables, seats)), ways.iter().map(|way| faults(field, way, seats)).min());
        });
    }

    #[test]
    fn a_club_has_no_repeat_no_second_bye_and_balanced_first_moves(seed: u64, count in 22..60_usize) {
        let all = play(seed, (count, 2, 7), 0.08, |field, boards| {
            assert_eq!(left_over(field.len(), boards).len(), field.len() % 2);
            assert_eq!(boards.len(), field.len() / 2);
        });
        for past in all {
            assert!(past.met.iter().all(|&times| times <= 1) && past.byes <= 1 && past.balance().abs() <= 2, "{past:?}");
        }
    }

    #[test]
    fn larger_tables_have_no_repeat_while_there_is_room_and_their_seats_rotate(seed: u64, count in 32..50_usize, seats in 3..5_usize) {
        let all = play(seed, (count, seats, 5), 0.05, |field, boards| {
            assert!(left_over(field.len(), boards).len() <= 1 && boards.iter().all(|board| board.len() + 1 >= seats));
        });
        for past in all {
            let most = (0..seats).map(|seat| past.seats.iter().filter(|&&had| had == seat).count()).max();
            assert!(past.met.iter().all(|&times| times <= 1) && past.byes <= 1 && most <= Some(3), "{past:?}");
        }
    }
}

#[test]
fn the_first_round_has_the_upper_half_meet_the_lower_and_the_last_sit_out() {
    let field = vec![Past { met: vec![0; 7], ..Past::default() }; 7];
    assert_eq!(swiss(&field, 2), [[0, 3], [4, 1], [2, 5]]);
}

#[test]
fn twenty_four_at_tables_of_four_play_five_rounds_with_no_repeat() {
    for seed in 0..3 {
        assert!(play(seed, (24, 4, 5), 0.0, |_, _| {}).iter().flat_map(|past| &past.met).all(|&times| times <= 1));
    }
}

#[test]
fn a_round_robin_has_all_meet_once_a_cycle_with_first_moves_shared() {
    for count in 2..=16_usize {
        let mut field = vec![Past { met: vec![0; count], ..Past::default() }; count];
        let cycle = count.next_multiple_of(2) - 1;
        for round in 0..2 * cycle {
            for board in round_robin(&field, round, (round / cycle) as u32) {
                for (seat, &entrant) in board.iter().enumerate() {
                    field[entrant].seats.push(seat);
                    field[entrant].met[board[1 - seat]] += 1;
                }
            }
            let cycles = ((round + 1) / cycle) as u32;
            for (own, past) in field.iter().enumerate().filter(|_| (round + 1) % cycle == 0) {
                assert!(past.met.iter().enumerate().all(|(other, &times)| other == own || times == cycles), "{count}");
                assert!(past.balance().abs() <= 2 - cycles as i32, "{count} {past:?}");
            }
        }
    }
}
