use parlour_catalog::Play;
use parlour_core::Seat;
use parlour_core::chance::seeded;
use parlour_core::words::english;
use parlour_study::puzzles::{Attempt, Puzzle, shipped};
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;

/// The puzzle before each action of its main line.
fn stages(puzzle: &Puzzle) -> Vec<Attempt<'_>> {
    let (mut attempt, mut stages) = (puzzle.begin().unwrap(), Vec::new());
    while let Some(answer) = attempt.answers().first() {
        stages.push(attempt.clone());
        assert_eq!(attempt.try_action(&answer.action), Ok(true), "{}", puzzle.id);
    }
    stages
}

fn wrong_actions(attempt: &Attempt<'_>) -> Vec<String> {
    let mut actions = attempt.play().legal(attempt.seat());
    actions.retain(|action| attempt.answers().iter().all(|answer| answer.action != *action));
    actions
}

#[test]
fn a_wrong_action_is_refuted_at_every_stage_of_every_puzzle() {
    shipped().par_iter().for_each(|puzzle| {
        for mut attempt in stages(puzzle) {
            let before = attempt.play().position();
            for wrong in wrong_actions(&attempt).sample(&mut seeded(1), 2) {
                assert_eq!(attempt.try_action(wrong), Ok(false));
                let rebuttal =
                    attempt.rebut(wrong, english()).unwrap().unwrap_or_else(|| panic!("{}: {wrong}", puzzle.id));
                assert_eq!(rebuttal.steps[0].action, *wrong);
                assert_eq!(attempt.play().position(), before);
            }
        }
    });
}

/// Whether `seat` can take a tile with its next move.
fn can_take_a_tile(play: &Play, seat: Seat) -> bool {
    let tiles = |play: &Play| play.view(None)["tiles"][play.seats()[1 - seat.index()]].as_object().unwrap().len();
    play.legal(seat).iter().any(|action| {
        let mut next = play.fork();
        next.redo(action, &[]).unwrap();
        tiles(&next) < tiles(play)
    })
}

#[test]
fn the_defence_that_is_shown_is_one_that_works() {
    let mut needed = 0;
    for puzzle in shipped().iter().filter(|puzzle| puzzle.theme == "capture").take(15) {
        let attempt = puzzle.begin().unwrap();
        assert!(attempt.rebut(&attempt.answers()[0].action, english()).unwrap().is_none());
        for wrong in wrong_actions(&attempt) {
            let rebuttal = attempt.rebut(&wrong, english()).unwrap().unwrap();
            assert!(!can_take_a_tile(&rebuttal.end, attempt.seat()), "{}: {wrong}", puzzle.id);
            needed += usize::from(rebuttal.verdict.to_string().starts_with("After this defence"));
        }
    }
    assert!(needed > 50, "{needed}");
}

/// The puzzle's start, with the other hand dealt at random from the cards that the solver has not seen.
fn redealt(puzzle: &Puzzle, seed: u64) -> Play {
    let fields: Vec<_> = puzzle.position.split(' ').map(|field| field.split_once('=').unwrap()).collect();
    let is_hidden = |key: &str| key.strip_suffix("-hand").is_some_and(|seat| seat != puzzle.seat);
    let mut unseen = "A23456789TJQK".repeat(8) + "XXXX";
    for (key, cards) in &fields {
        if ["-hand", "-pile", "discards"].iter().any(|heap| key.ends_with(heap)) && !is_hidden(key) {
            cards.chars().for_each(|card| unseen = unseen.replacen(card, "", 1));
        }
    }
    let mut unseen: Vec<_> = unseen.chars().collect();
    unseen.shuffle(&mut seeded(seed));
    let field = |&(key, value): &(&str, &str)| {
        format!("{key}={}", if is_hidden(key) { unseen.drain(..value.len()).collect() } else { value.to_owned() })
    };
    Puzzle { position: fields.iter().map(field).collect::<Vec<_>>().join(" "), ..puzzle.clone() }.start().unwrap()
}

#[test]
fn a_puzzle_with_cards_tells_nothing_of_the_hand_that_it_was_found_with() {
    for puzzle in shipped().iter().filter(|puzzle| puzzle.game == "kings-duel").step_by(4) {
        let solution = redealt(puzzle, 1).solve(&puzzle.theme, 5_000_000).unwrap();
        assert_eq!((&solution.position, &solution.answers), (&puzzle.position, &puzzle.answers));
    }
}

/// Whether the solver takes a king's space in its turn, by plain search of the real game, against a foe who steals
/// whenever it can. It sees the cards, so this can only tell that a right first action is not hopeless.
fn can_claim(play: &Play, seat: Seat, seed: u64, action: &str) -> bool {
    let (mut play, mut rng) = (play.fork(), seeded(seed));
    play.act(Some(seat), action, &mut rng).unwrap();
    if ["a6", "f1", "f11", "k6"]
        .iter()
        .any(|king| ["@", "-"].iter().any(|sign| action.ends_with(&[*sign, king].concat())))
    {
        return true;
    }
    let foe = Seat::new(1 - seat.index());
    while play.whose_turn() == Some(seat)
        && let Some(reply) = play.legal(foe).choose(&mut rng)
    {
        play.act(Some(foe), reply, &mut rng).unwrap();
    }
    play.whose_turn() == Some(seat) && play.legal(seat).iter().rev().any(|next| can_claim(&play, seat, seed, next))
}

#[test]
fn a_short_claim_succeeds_in_the_real_game_however_it_is_dealt() {
    let short: Vec<_> = shipped().iter().filter(|puzzle| puzzle.theme == "claim" && puzzle.difficulty == 1).collect();
    assert!(short.len() >= 4);
    for (puzzle, seed) in short.iter().flat_map(|puzzle| (0..10).map(move |seed| (puzzle, seed))) {
        let play = redealt(puzzle, seed);
        let seat = play.seat(puzzle.seat).unwrap();
        assert!(puzzle.answers.iter().all(|answer| can_claim(&play, seat, seed, &answer.action)), "{}", puzzle.id);
    }
}
