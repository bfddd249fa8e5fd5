use parlour_catalog::{Replay, Termination};
use parlour_core::chance::seeded;
use parlour_core::record::Reader;

use crate::{TABLES, act_at_random, start};

fn replay(text: &str) -> Result<Replay, String> {
    Replay::of(&Reader::new(text.as_bytes()).next().unwrap().unwrap()).map_err(|error| error.to_string())
}

fn barragoon(tags: &str, actions: &str) -> Result<Replay, String> {
    replay(&format!("[Game \"barragoon\"]\n{tags}\n{actions}"))
}

const REPETITION: &str = "d2-d4 d8-d6 d4-d2 d6-d8 d2-d4 d8-d6 d4-d2 d6-d8";

#[test]
fn a_record_replays_to_the_same_game_however_it_is_typed() {
    for (game, options) in TABLES {
        let (mut play, mut rng) = (start(game, options, None), seeded(3));
        while play.to_act().is_some() {
            act_at_random(&mut play, &mut rng);
        }
        let clean = play.record().to_string();
        let (tags, actions) = clean.split_once("\n\n").unwrap();
        let retyped = |edit: fn(&str) -> String| format!("{tags}\n\n{}", edit(actions));
        let typings = [
            clean.to_uppercase(),
            clean.to_lowercase(),
            clean.replace('-', "\u{2013}"),
            retyped(|actions| actions.trim_end().rsplit_once([' ', '\n']).unwrap().0.replace('-', "")),
            retyped(|actions| actions.replace(":x", ":X").replace('x', "-")),
            retyped(|actions| actions.replace('T', "10").replace(". ", ".")),
        ];
        for text in typings.iter().chain([&clean]) {
            let read = replay(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!((read.play.record().to_string(), read.ending.outcome), (clean.clone(), play.outcome()));
        }
    }
}

#[test]
fn a_fault_names_its_line_its_action_and_its_cause() {
    let faults = [
        ("", "d2-d6", "line 3: d2-d6: a 3-tile moves 2 or 3 squares, not 4"),
        ("", "d2-d5 (d2-d4\nd4-d5) c8-c6", "line 4: d4-d5: "),
        ("", &format!("{REPETITION}\nd2-d4"), "line 4: d2-d4: the game is over"),
        ("[Format \"2\"]", "", "line 2: Format \"2\": this version reads formats up to 1"),
        ("[Options \"setpu=open\"]", "", "line 2: barragoon has no option \"setpu\": did you mean setup?"),
        ("[Position \"turn=white\"]", "", "line 2: position: white= is missing"),
        ("[Cards \"K\"]", "", "line 2: the Cards tag: too many random cards"),
        ("[Result \"white\"]", "d2-d4 0-1", "line 3: 0-1: this means \"brown\", but the Result tag gives \"white\""),
        ("[Result \"1-0\"]", "1/2-1/2", "line 3: 1/2-1/2: this means \"draw white brown\", but the Result tag"),
        ("", &format!("{REPETITION}\n1-0"), "line 4: Result \"1-0\": the actions give \"draw white brown\""),
        ("[Termination \"unterminated\"]", "d2-d4 1-0", "line 2: Termination \"unterminated\": a game that has not"),
        ("[Result \"white\"]", REPETITION, "line 2: Result \"white\": the actions give \"draw white brown\""),
        ("[Result \"whiet\"]", "", "line 2: Result \"whiet\": there is no seat \"whiet\": did you mean white?"),
        ("[Termination \"time\"]", "", "line 2: Termination \"time\": the Result tag must name the winner"),
        ("[Termination \"time\"] [Result \"draw\"]", REPETITION, "line 2: Termination \"time\": the rules had already"),
        ("[Termination \"boredom\"]", "", "line 2: Termination \"boredom\": use resignation, time, agreement,"),
    ];
    for (tags, actions, fault) in faults {
        let error = barragoon(tags, actions).unwrap_err();
        assert!(error.starts_with(fault), "{error}");
    }
    assert!(replay("[White \"Ada\"]").unwrap_err().contains("the Game tag is missing"));
}

#[test]
fn a_termination_supports_a_result_that_the_actions_do_not() {
    let ending = |tags| barragoon(tags, "d2-d4").unwrap().ending;
    let resigned = ending("[Termination \"Resignation\"] [Result \"Brown\"]");
    assert_eq!(resigned.termination, Some(Termination::Resignation));
    assert_eq!(resigned.outcome.unwrap().text(&["white", "brown"]), "brown");
    assert_eq!(ending("[Termination \"agreement\"]").outcome.unwrap().leaders().len(), 2);
    assert_eq!(ending("[Termination \"abandoned\"]").outcome, None);
}

/// The result and the status of `text`, which must be those of the record that is then written.
fn standing(text: &str) -> String {
    let Replay { play, ending, .. } = replay(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(replay(&play.record().to_string()).unwrap().ending, ending);
    format!("{}: {}", ending.result(play.seats()), play.status())
}

#[test]
fn every_termination_of_the_standard_is_read() {
    for (why, result, expected) in [
        ("time forfeit", "1-0", "white: White wins: Brown ran out of time"),
        ("Abandoned", "0-1", "brown: Brown wins: White left the game"),
        ("adjudication", "1/2-1/2", "draw white brown: White and Brown draw by adjudication"),
        ("Rules infraction", "brown", "brown: Brown wins after an infraction of the rules"),
        ("death", "white", "white: White wins after a player's death"),
        ("emergency", "*", "*: The game was called off with no result after an emergency"),
        ("Normal", "draw", "draw white brown: White and Brown draw"),
        ("?", "0-1", "brown: Brown wins"),
        ("normal", "*", "*: Brown to move"),
        ("Unterminated", "?", "*: Brown to move"),
    ] {
        assert_eq!(
            standing(&format!("[Game \"barragoon\"] [Termination \"{why}\"] [Result \"{result}\"] d2-d4")),
            expected
        );
    }
    assert_eq!(
        barragoon("[Termination \"normal\"]", &format!("{REPETITION} 1/2-1/2")).unwrap().ending.termination,
        None
    );
}

#[test]
fn a_score_counts_from_the_first_of_two_seats_and_a_result_needs_no_cause() {
    for (game, options) in TABLES {
        let play = start(game, options, None);
        let (seats, record) = (play.seats(), play.record().to_string());
        let tagged = |result: &str| record.replace("[Result \"*\"]", &format!("[Result \"{result}\"]"));
        assert!(standing(&tagged(seats[1])).starts_with(&format!("{}: ", seats[1])));
        for (score, result) in
            [("1-0", seats[0]), ("0-1", seats[1]), ("1/2-1/2", &format!("draw {} {}", seats[0], seats[1]))]
        {
            for text in [tagged(score), format!("{record}{score}"), tagged(result) + score] {
                if seats.len() == 2 {
                    assert!(standing(&text).starts_with(&format!("{result}: ")), "{text}");
                    let written = replay(&text).unwrap().play.record().to_string();
                    assert!(
                        written.ends_with(&format!("[Termination \"normal\"]\n[Result \"{result}\"]\n\n{score}\n"))
                    );
                } else {
                    assert!(replay(&text).unwrap_err().contains("a score is for two seats"), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_game_that_the_rules_ended_closes_with_its_score_if_it_has_two_seats() {
    for (game, options) in TABLES {
        let (mut play, mut rng) = (start(game, options, None), seeded(5));
        while play.to_act().is_some() {
            act_at_random(&mut play, &mut rng);
        }
        let marker = match play.places().unwrap()[..] {
            [1, 2] => "1-0",
            [2, 1] => "0-1",
            [1, 1] => "1/2-1/2",
            _ => "*",
        };
        assert_eq!(play.record().to_string().split_whitespace().last(), Some(marker));
    }
}

#[test]
fn a_variation_brings_its_own_cards() {
    let duel = |cards: &str, actions: &str| replay(&format!("[Game \"kings-duel\"] [Cards \"{cards}\"]\n{actions}"));
    assert!(duel("Q8TT64KK427Q9T", "e2-f6 ({[%cards K]} g2-f6)").is_ok());
    assert!(duel("Q8TT64KK427Q9T", "e2-f6 (g2-f6)").unwrap_err().contains("g2-f6: too few random cards"));
    assert!(duel("Q8TT64KK427Q9T", "e2-f6 ({[%cards KK]} g2-f6)").unwrap_err().contains("too many random cards"));
    assert!(duel("XXXXX", "").unwrap_err().contains("random card number 5 is X, but no X is there"));
}
