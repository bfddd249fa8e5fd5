use parlour_core::chance::{Script, seeded};
use parlour_core::{Chance, Game, Options, Seat};
use parlour_kings_duel::{KingsDuel, Seen};
use parlour_search::proof::Arena;
use rand::RngExt;

use super::THEMES;
use super::fog::{Choice, Fog};
use crate::Solution;
use crate::puzzle::Stage;

fn standard() -> Options {
    Options::standard(KingsDuel::INFO)
}

/// Red on f9 has to beat White's guard on f10, and as many kings and jokers are unseen as `discards` leaves.
fn before_the_gate(hand: &str, theirs: &str, discards: &str) -> KingsDuel {
    let text = format!(
        "red=f1,f9 red-horseman=f1 red-hand={hand} red-pile= white=f10,f11 white-horseman=f11 white-hand={theirs} \
         white-pile= discards={discards} turn=red round=9 phase=duel"
    );
    KingsDuel::from_position(&standard(), &text).unwrap()
}

fn solve(theme: &str, game: &KingsDuel) -> Option<Solution> {
    THEMES.iter().find(|known| known.name == theme).unwrap().solve(game, 5_000_000)
}

#[test]
fn a_card_that_the_foe_could_hold_counts_though_it_does_not_hold_it() {
    assert!(solve("siege", &before_the_gate("K", "23", "KKKKKKKXXXX")).is_some());
    assert_eq!(solve("siege", &before_the_gate("K", "23", "KKKKKKXXXX")), None, "a king ties");
}

#[test]
fn a_joker_that_the_foe_could_hold_decides_which_pair_comes_first() {
    let first_actions = |discards| {
        let text = format!(
            "red=f1,f7 red-horseman=f1 red-hand=44 red-pile=55 white=f11 white-horseman=f11 white-hand=23 white-pile= \
             discards={discards} turn=red round=9 phase=duel"
        );
        let answers = solve("siege", &KingsDuel::from_position(&standard(), &text).unwrap()).unwrap().answers;
        answers.into_iter().map(|answer| answer.action).collect::<Vec<_>>()
    };
    assert_eq!(first_actions("XXXX"), ["4hh@f8", "5pp@f8"]);
    assert_eq!(first_actions("XXX"), ["4hh@f8"]);
}

#[test]
fn a_puzzle_is_the_same_whatever_the_foe_really_holds() {
    let puzzle = |theirs| solve("siege", &before_the_gate("K", theirs, "KKKKKKKXXXX")).unwrap();
    assert_eq!(puzzle("23"), puzzle("5Q"));
}

#[test]
fn a_line_through_a_reshuffle_proves_nothing() {
    let all_but_two = "A23456789TJQ".repeat(8).replacen("23", "", 1) + "KKKKKKKXXXX";
    assert_eq!(solve("siege", &before_the_gate("K", "23", &all_but_two)), None);
}

/// What `solver` sees of `action` in `game`.
fn watched(game: &mut KingsDuel, action: &str, chance: &mut impl Chance, solver: Seat) -> Vec<Seen> {
    let (action, mut seen) = (game.parse_action(action).unwrap(), Vec::new());
    assert_eq!(game.check(action), Ok(()));
    game.play_unchecked(action, chance, &mut |event| seen.push(KingsDuel::witness(&event, Some(solver))));
    seen
}

/// Where the choice of an action leads, for each way that its cards can fall.
fn ends(fog: &Fog, choice: Choice) -> Vec<(Fog, Choice)> {
    if fog.deed(choice).is_some() {
        return vec![(fog.clone(), choice)];
    }
    let mut next = fog.clone();
    next.choose(choice);
    next.sorted_choices().into_iter().map(|shows| (next.clone(), shows)).collect()
}

#[test]
fn whatever_happens_in_a_real_game_is_among_the_choices_and_every_choice_is_legal() {
    let mut compared = 0;
    for seed in 0..60 {
        let mut rng = seeded(seed);
        // Small hands bring blind defences, and knights in the middle bring duels.
        let hands = [("X9", "X"), ("", "XK2"), ("XXK", ""), ("4", "77")][seed as usize % 4];
        let text = format!(
            "red=f1,e5,f6,g7,e7 red-horseman=f1 red-hand={} red-pile=39 white=f11,f5,e6,g6,f7 white-horseman=f11 \
             white-hand={} white-pile=5K discards=22334455668888 turn=red round=1 phase=duel",
            hands.0, hands.1
        );
        let (mut real, solver) = (KingsDuel::from_position(&standard(), &text).unwrap(), Seat::new(0));
        let mut fog = Fog::set(&real).unwrap();
        for _ in 0..30 {
            let Some(waited_for) = real.to_act() else { break };
            let may_steal = fog.chooser() != Some(solver) && rng.random_bool(0.5);
            let theft = real.random_action(Seat::new(1), &mut rng).filter(|_| may_steal);
            let tries = (0..4).filter_map(|_| real.random_action(waited_for, &mut rng));
            let action = theft.or(tries.max_by_key(|action| action.to_string().contains(['x', '@']))).unwrap();
            if real.actor(action) == Some(solver) && fog.chooser() != Some(solver) {
                fog.choose(Choice::Wait);
            }
            let mask = |action| real.masked_text(action).unwrap_or_else(|| action.to_string());
            let mut alike = fog.sorted_choices();
            alike.retain(|&choice| matches!(choice, Choice::Act(other) if mask(other) == mask(action)));
            let seen = watched(&mut real, &action.to_string(), &mut rng, solver);
            if real.outcome().is_some() {
                break;
            }
            let mut same = None;
            for (mut before, choice) in alike.into_iter().flat_map(|choice| ends(&fog, choice)) {
                let deed = before.deed(choice).unwrap();
                let redealt = deed.redealt.map(|text| KingsDuel::from_position(&standard(), &text).unwrap());
                let mut game = redealt.unwrap_or_else(|| before.game.clone());
                assert_eq!(game.view(Some(solver)), fog.game.view(Some(solver)));
                let mut script = Script::new(&deed.cards);
                if watched(&mut game, &deed.action, &mut script, solver) == seen {
                    before.choose(choice);
                    same = Some(before);
                }
                assert_eq!(script.finish(), Ok(()));
            }
            fog = same.unwrap_or_else(|| panic!("seed {seed}: no choice shows {seen:?}"));
            assert_eq!(fog.game.view(Some(solver)), real.view(Some(solver)));
            compared += 1;
        }
    }
    assert!(compared > 1500, "{compared}");
}
