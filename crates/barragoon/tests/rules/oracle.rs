//! The bitboards against plainer ways of doing the same.

use std::collections::BTreeSet;

use parlour_barragoon::{Barragoon, Ending, Face, Selection, Side, Squares};
use parlour_core::Game;
use parlour_core::chance::seeded;
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::walker::Walker;
use crate::{after, game};

/// A random position. A `walled` one has only 2-tiles and mostly All Turns, so that it is often out of reach.
fn scattered(seed: u64, walled: bool) -> String {
    let mut rng = seeded(seed);
    let mut squares: Vec<_> = Squares::ALL.iter().collect();
    squares.shuffle(&mut rng);
    let mut list = |counts, tiles: bool| {
        let items = (0..rng.random_range(counts)).map(|_| match squares.pop().unwrap() {
            square if tiles && walled && rng.random_ratio(9, 10) => format!("2{square}"),
            square if tiles => format!("{}{square}", rng.random_range(2..=4)),
            square if walled && rng.random_ratio(29, 30) => format!("{square}:all"),
            square => format!("{square}:{}", Face::all().choose(&mut rng).unwrap().name()),
        });
        items.collect::<Vec<_>>().join(",")
    };
    let (tiles, barragoons) = if walled { (1..3, 24..33) } else { (1..8, 0..33) };
    let (white, brown) = (list(tiles.clone(), true), list(tiles, true));
    format!("white={white} brown={brown} barragoons={} turn=white", list(barragoons, false))
}

#[test]
fn the_moves_are_those_that_a_plain_walk_finds() {
    for text in (0..3000).map(|seed| scattered(seed, false)) {
        let position = *game("", &text).board();
        for side in Side::BOTH {
            let mut walked = BTreeSet::new();
            Walker::new(&text).moves(side as u8, |from, to| assert!(walked.insert((from, to))));
            let generated: BTreeSet<_> =
                position.moves(side).map(|step| (step.from.index(), step.to.index())).collect();
            assert_eq!(generated, walked, "{text}");
            assert!(position.moves(side).all(|step| position.route(step).is_some()), "{text}");

            let scope = position.survey()[side as usize];
            let ends: Squares = position.moves(side).map(|step| step.to).collect();
            assert_eq!(scope.moves as usize, walked.len(), "{text}");
            assert_eq!(scope.movers, position.moves(side).map(|step| step.from).collect(), "{text}");
            assert_eq!(scope.covered() & position.tiles(!side), ends & position.tiles(!side), "{text}");
            assert_eq!(scope.lands[0] | scope.lands[1] | scope.lands[2], ends & position.empty(), "{text}");

            let danger = position.survey()[!side as usize].covered();
            for tile in position.tiles(side).iter() {
                let safe = position.moves(side).filter(|step| step.from == tile && !danger.contains(step.to)).count();
                assert_eq!(
                    scope.safe_movers.map(|tiles| tiles.contains(tile)),
                    [1, 2, 3, 4].map(|least| safe >= least),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_new_barragoon_stops_a_move_just_where_it_bars_the_traffic() {
    let mut stopped = 0;
    for seed in 0..300 {
        let (text, mut rng) = (scattered(seed, false), seeded(seed));
        let position = *game("", &text).board();
        let all = Selection { side: Side::White, tiles: Squares::ALL, ends: [Squares::ALL; 3] };
        let [traffic] = position.traffic(&[all]);
        for square in position.empty().iter().filter(|_| (1..32).contains(&position.barragoons().len())) {
            let face = Face::all().choose(&mut rng).unwrap();
            let fuller = text.replace("barragoons=", &format!("barragoons={square}:{},", face.name()));
            let passing = |text: &str| {
                let mut count = 0;
                Walker::new(text).moves(0, |_, to| count += usize::from(to != square.index()));
                count
            };
            let bars = (0..12).any(|way| face.ways() >> way & 1 == 0 && traffic.crossings[way].contains(square));
            assert_eq!(passing(&fuller) < passing(&text), bars, "{fuller}");
            stopped += u32::from(bars);
        }
    }
    assert!(stopped > 500, "only {stopped} placements stopped a move");
}

#[test]
fn out_of_reach_is_what_roaming_each_tile_finds() {
    let mut draws = 0;
    for text in (0..12_000).map(|seed| scattered(seed, seed % 4 > 0)) {
        let game = game("", &text);
        let both_can_move = Side::BOTH.iter().all(|&side| game.board().moves(side).next().is_some());
        let is_drawn = both_can_move && Walker::new(&text).is_out_of_reach();
        assert_eq!(game.ending() == Some(Ending::OutOfReach), is_drawn, "{text}");
        draws += u32::from(is_drawn);
    }
    assert!(draws > 100, "only {draws} of the positions were draws");
}

fn played_out(game: &Barragoon, depth: u32) -> u64 {
    let (Some(seat), 1..) = (game.to_act(), depth) else { return u64::from(depth == 0) };
    let mut count = 0;
    game.legal(seat, &mut |action| {
        let mut next = game.clone();
        next.play_unchecked(action, &mut seeded(0), &mut |_| {});
        count += played_out(&next, depth - 1);
    });
    count
}

#[test]
fn perft_stops_where_the_game_does() {
    let corridors = "white=2a1 brown=2c1 barragoons=a2:all,b2:all,c2:all,d1:all,d2:all turn=white";
    let cramped = "white=2a1 brown=2d2 barragoons=a3:all,b2:all,b3:all,c3:all,d3:all,e1:all,e2:all,e3:all turn=white";
    for (game, depth) in [
        (game("", corridors), 10),
        (game("", cramped), 10),
        (game("quiet-turns=3", ""), 4),
        (after(&game("", ""), "d2-d4 d8-d6 d4-d2 d6-d8 d2-d4 d8-d6"), 3),
    ] {
        assert_eq!(game.perft(depth), played_out(&game, depth), "{}", game.position());
    }
}
