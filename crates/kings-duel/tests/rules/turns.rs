//! One test for each rule.

use parlour_core::chance::seeded;
use parlour_core::{Game, Options, Seat};
use parlour_kings_duel::{Colour, KingsDuel, Spaces};

use crate::{after, assert_has, assert_refused, position};

fn skirmish() -> KingsDuel {
    position("", "red=f1,f7,e8 red-hand=599KX red-pile=225 white=f8,e9,f11 white-hand=49K")
}

fn status(game: &KingsDuel) -> String {
    KingsDuel::status(&game.view(None)).to_string()
}

#[test]
fn spaces_are_adjacent_exactly_when_they_share_a_side() {
    for space in Spaces::ALL.iter() {
        assert_eq!(space.neighbours(), Spaces::ALL.iter().filter(|&other| space.distance(other) == 1).collect());
    }
    assert_eq!(Spaces::KINGS.to_string(), "a6,f1,f11,k6");
}

#[test]
fn the_second_of_two_players_is_dealt_seven_cards_and_the_first_has_drawn() {
    for (options, sizes) in [("", [6, 0, 7, 0]), ("players=3", [6, 5, 5, 0]), ("setup=free hand=2", [2, 0, 7, 0])] {
        let game = KingsDuel::start(&Options::parse(KingsDuel::INFO, options).unwrap(), &mut seeded(0), &mut |_| {});
        assert_eq!(Colour::ALL.map(|colour| game.hand(colour).len()), sizes, "{options}");
    }
}

#[test]
fn a_free_set_up_lays_six_checkers_in_the_own_arm_before_anything_else() {
    let game = position("setup=free", "red=f1 red-hand=X white=f11 white-hand=2 round=1 phase=setup");
    assert_refused(&game, "@f5", "its own arm");
    assert_refused(&game, "joker:red:white", "the set-up comes first");
    let game = after(&game, "@e4 @f4 @g4 @e3 @f3 @g3 @e8 @f8 @g8 @e9 @f9 @g9", "7");
    assert_has(&game, "red-hand=7X turn=red round=1 phase=duel");
    assert_refused(&game, "@e2", "only in a free set-up");
}

#[test]
fn a_knight_steps_or_flies_to_a_green() {
    assert_has(&after(&skirmish(), "e8-f5", "A"), "red=f1,f5,f7 turn=white");
    assert_refused(&skirmish(), "e8-e4", "flies to a green");
    assert_refused(&skirmish(), "e8-f7", "not free");
    assert_refused(&skirmish(), "f7-f8", "as in f7xf8:K");
    assert_refused(&skirmish(), "f8-g8", "red has no knight on f8");
}

#[test]
fn the_extra_card_comes_to_a_knight_that_stands_on_its_space_as_the_turn_starts() {
    assert_has(&after(&skirmish(), "f7-f6 e9-e10", "A34"), "red-hand=34599KX white-hand=A49K round=6");
}

#[test]
fn a_seat_may_leave_a_kings_space_only_if_it_holds_another() {
    assert_refused(&skirmish(), "f1-f2", "your only king's space");
    let game = position("", "red=a6,f1 red-horseman=f1 white=f11");
    assert_has(&after(&game, "f1-f6", "A"), "red=a6,f6 red-horseman=f6");
}

#[test]
fn a_seat_passes_exactly_when_it_cannot_move_even_if_it_could_pair() {
    assert_refused(&skirmish(), "pass", "only when none of its knights can move");
    assert_has(&after(&position("", "red=f1 red-hand=22 white=f11"), "pass", "A"), "turn=white");
}

#[test]
fn the_winner_of_a_duel_draws_piles_both_cards_and_stays_put() {
    let won = after(&skirmish(), "f7xf8:K defend:4", "A");
    assert_has(&won, "red=e8,f1,f7 red-hand=A599X red-pile=2245K white=e9,f11 phase=muster");
    let lost = after(&skirmish(), "f7xf8:5 defend:9", "A");
    assert_has(&lost, "red=e8,f1 white-hand=A4K white-pile=59 turn=red phase=muster");
}

#[test]
fn a_turn_has_one_duel_before_any_pair() {
    assert_refused(&after(&skirmish(), "f7xf8:9 defend:4", "A"), "e8xe9:K", "one duel");
    assert_refused(&after(&skirmish(), "9hh@f2", ""), "e8xe9:K", "before any pair");
}

#[test]
fn an_attack_with_no_card_to_duel_with_says_so() {
    assert_refused(&position("", "red=f1,f7 red-hand=X white=f8,f11"), "f7xf8:K", "has none to duel with");
}

#[test]
fn only_the_attacker_has_to_reach_the_number() {
    assert_refused(&skirmish(), "e8xe9:9", "you need a 10 or better");
    assert_has(&after(&skirmish(), "e8xe9:K defend:4", "A"), "white=f8,f11");
}

#[test]
fn after_a_tie_only_the_same_knights_duel_again() {
    let tied = after(&skirmish(), "f7xf8:9 defend:9", "");
    assert_has(&tied, "discards=99 phase=tied duel=f7xf8");
    assert_refused(&tied, "e8xf8:K", "the same two knights");
    assert_has(&after(&tied, "f7xf8:K", ""), "duel=f7xf8:K");
}

#[test]
fn only_a_hand_of_jokers_defends_blind_and_it_keeps_the_jokers_turned_up() {
    assert_refused(&after(&skirmish(), "f7xf8:9", ""), "defend:blind", "no card but jokers");
    let game = position("", "red=f1,f7 red-hand=9 white=f8,f11 white-hand=X");
    assert_has(&after(&game, "f7xf8:9 defend:blind", "XQ2"), "red=f1 white-hand=2XX white-pile=9Q");
}

#[test]
fn a_pair_comes_from_hand_or_pile_and_its_knight_goes_beside_an_own_one() {
    let game = after(&skirmish(), "9hh@f2 5hp@f3 2pp@f4", "");
    assert_has(&game, "red=e8,f1,f2,f3,f4,f7 red-hand=KX red-pile= discards=225599");
    assert_refused(&skirmish(), "9hh@f3", "next to one of its own");
    assert_refused(&skirmish(), "9hp@f2", "from the pair pile, which holds 0");
}

#[test]
fn jokers_neither_duel_nor_pair() {
    for action in ["f7xf8:X", "Xhh@f2"] {
        assert_refused(&skirmish(), action, "neither duel nor pair");
    }
}

#[test]
fn a_joker_steals_out_of_turn_but_never_the_face_down_card() {
    let game = after(&position("", "red=f1,f7 red-hand=2K white=f8,f11 white-hand=XX"), "f7xf8:K joker:white:red", "2");
    assert_has(&game, "red-hand= white-hand=2X discards=X phase=defend");
    assert_refused(&game, "joker:white:red", "no card in hand to steal");
    assert_eq!(after(&skirmish(), "f7-f6 joker:red:white", "AK").to_act(), Some(Seat::new(1)));
}

#[test]
fn a_seat_that_loses_its_last_kings_space_is_out_and_its_cards_go_to_the_winner() {
    let game = position("players=3", "red=f1,g6 red-hand=5Q red-pile=22 blue=a6,f2 blue-hand=K white=f11");
    let game = after(&game, "f1xf2:Q defend:K", "34");
    assert_has(&game, "red= red-hand= blue-hand=345 blue-pile=22QK turn=blue phase=duel");
}

#[test]
fn a_short_game_is_won_by_whoever_first_puts_a_rival_out_attacking_or_defending() {
    let game = position("players=3 finish=first-out", "red=f1,g6 red-hand=QK blue=a6,f2 blue-hand=K2 white=f11,k6");
    let attacked = after(&after(&game, "g6-g5", "3"), "f2xf1:K defend:Q", "4");
    for end in [attacked, after(&game, "f1xf2:Q defend:K", "3")] {
        assert_eq!(status(&end), "Blue wins the short game, as the first to put a rival out");
        assert_eq!(position("players=3 finish=first-out", &end.position()).outcome(), end.outcome());
    }
}

#[test]
fn the_last_seat_of_a_short_game_is_dealt_more_cards() {
    for (players, sizes) in [(2, [6, 0, 7, 0]), (3, [6, 5, 6, 0]), (4, [6, 5, 5, 7])] {
        let options = Options::parse(KingsDuel::INFO, &format!("players={players} finish=first-out")).unwrap();
        let game = KingsDuel::start(&options, &mut seeded(0), &mut |_| {});
        assert_eq!(Colour::ALL.map(|colour| game.hand(colour).len()), sizes);
    }
}

#[test]
fn the_last_seat_left_wins_at_once_unless_it_has_to_hold_all_four() {
    let fields = "red=a6,f1,f10,k6 red-hand=K white=f11 white-hand=2";
    let won = after(&position("", fields), "f10xf11:K defend:2", "3");
    assert_eq!(status(&won), "Red wins: everybody else has lost their last king's space");
    let alone = after(&position("finish=all-four", fields), "f10xf11:K defend:2", "3");
    assert_eq!(alone.outcome(), None);
    assert_eq!(status(&after(&alone, "f10-f11", "")), "Red wins, holding all four king's spaces");
}

#[test]
fn at_the_round_limit_most_kings_spaces_win_and_equal_holders_draw() {
    let game = position("max-rounds=5", "red=f1 white=b6,f11 turn=white");
    assert!(KingsDuel::warning(&game.view(None)).unwrap().to_string().starts_with("This is the last round"));
    assert_eq!(status(&after(&game, "b6-a6", "")), "White wins, holding 2 king's spaces when round 5, the last, ended");
    assert!(status(&after(&game, "b6-b7", "")).starts_with("Red and White draw"));
    assert_eq!(KingsDuel::warning(&skirmish().view(None)), None);
}
