use parlour_catalog::{Error, Play};
use parlour_core::Seat;
use parlour_core::chance::seeded;
use rand::RngExt;

use crate::{TABLES, act, act_at_random, start};

/// Shows `check` the moments of one random game at each table.
fn at_every_table(mut check: impl FnMut(&Play, Seat)) {
    for (game, options) in TABLES {
        let (mut play, mut rng) = (start(game, options, None), seeded(6));
        while let Some(seat) = play.to_act().filter(|_| play.steps().len() < 80) {
            check(&play, seat);
            act_at_random(&mut play, &mut rng);
        }
    }
}

#[test]
fn each_legal_action_has_a_number_of_its_own_and_no_other_number_is_legal() {
    let mut rng = seeded(0);
    at_every_table(|play, seat| {
        let (sight, legal) = (play.sight(seat), play.legal(seat));
        let mask = sight.mask();
        assert_eq!(mask.iter().filter(|&&legal| legal).count(), legal.len());
        for action in legal {
            let number = sight.number(&action).unwrap();
            assert_eq!((mask[number], sight.numbered(number as i64)), (true, Ok(action)));
        }
        for number in (0..50).map(|_| rng.random_range(0..mask.len())) {
            assert_eq!(sight.numbered(number as i64).is_ok(), mask[number]);
        }
        for number in [-1, mask.len() as i64] {
            assert_eq!(sight.numbered(number), Err(Error::NoSuchNumber(number)));
        }
    });
}

#[test]
fn an_observation_does_not_change_with_what_its_seat_cannot_see() {
    at_every_table(|play, _| {
        for seat in Seat::all(play.seats().len()).filter(|_| play.game().info.cards) {
            let sight = play.sight(seat);
            let twin = start(play.game().info.name, &play.options().to_string(), Some(&sight.sample(9))).sight(seat);
            assert_eq!((twin.observation(), twin.mask()), (sight.observation(), sight.mask()));
        }
    });
}

#[test]
fn every_seat_sees_a_mirrored_opening_alike() {
    let openings = [
        ("chinese-checkers", "players=3", "", 3 * 121),
        ("barragoon", "", "white=2a1 brown=2g9 barragoons=b2:ne,f8:sw,c3:n,e7:s,a4:ws,g6:en,d5:ns turn=white", 22 * 63),
    ];
    for (game, options, position, planes) in openings {
        let play = start(game, options, Some(position).filter(|text| !text.is_empty()));
        let [first, second] = [0, 1].map(|seat| play.sight(Seat::new(seat)).observation());
        assert_eq!(first[..planes], second[..planes]);
    }
    let mut play = start("chinese-checkers", "", None);
    let number = play.sight(Seat::new(0)).number("c1-e5").unwrap();
    act(&mut play, "c1-e5");
    assert_eq!((number, play.sight(Seat::new(1)).numbered(number as i64).unwrap()), (3 * 121 + 14, "o3-m9".into()));
}
