use std::collections::HashSet;

use parlour_arena::matches::{Budget, Played, Standings};
use parlour_arena::players::{Fault, Player, Progress, Seated};
use parlour_arena::ratings::{POINT, Sprt, Verdict};
use parlour_catalog::{Question, Report};
use parlour_core::Options;

use crate::{built_in, plan, play_on, play_with, replay};

fn games(game: &str, options: &str, bots: &[&str], count: usize, threads: usize) -> Vec<Played> {
    play_on(&mut Standings::new(plan(game, options, bots), None).unwrap(), count, threads)
}

fn seating(played: &Played) -> Vec<usize> {
    played.sides.iter().map(|side| side.entrant).collect()
}

#[test]
fn a_match_repeats_on_any_number_of_threads() {
    for (game, options) in [("barragoon", ""), ("chinese-checkers", "max-rounds=20"), ("kings-duel", "max-rounds=6")] {
        let records = |threads| -> Vec<String> {
            games(game, options, &["level:8", "level:2"], 6, threads).into_iter().map(|played| played.record).collect()
        };
        assert_eq!(records(1), records(4), "{game}");
    }
}

#[test]
fn each_opening_is_played_from_every_seat_and_then_changes() {
    let all = games("chinese-checkers", "players=3 max-rounds=4", &["random"; 3], 12, 1);
    let opening = |played: &Played| replay(played).play.steps()[..6].iter().map(|step| step.action.clone()).collect();
    for set in all.chunks(3) {
        assert_eq!(set.iter().map(opening).collect::<HashSet<String>>().len(), 1);
        assert_eq!(
            set.iter().flat_map(|played| seating(played).into_iter().enumerate()).collect::<HashSet<_>>().len(),
            9
        );
    }
    assert_eq!(all.iter().map(opening).collect::<HashSet<String>>().len(), 4);
}

#[test]
fn the_games_of_a_set_share_their_deal() {
    let all = games("kings-duel", "max-rounds=1", &["random"; 2], 4, 1);
    let deals: Vec<_> = all.iter().map(|played| replay(played).play.deal().to_vec()).collect();
    assert!(deals[0] == deals[1] && deals[2] == deals[3] && deals[0] != deals[2]);
}

#[test]
fn the_last_bot_fills_the_spare_seats() {
    let mut standings = Standings::new(plan("kings-duel", "players=4 max-rounds=2", &["random"; 2]), None).unwrap();
    let all = play_on(&mut standings, 4, 1);
    assert_eq!(all.iter().map(seating).collect::<Vec<_>>(), [[0, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0]]);
    assert!((standings.bots()[0].fair_share - 0.25).abs() < 1e-9);
    assert!((standings.bots().iter().map(|bot| bot.points).sum::<f64>() - 4.0).abs() < 1e-9);
}

#[test]
fn with_more_bots_than_seats_all_meet_all() {
    let all = games("chinese-checkers", "max-rounds=3", &["random"; 4], 12, 2);
    assert_eq!(all.iter().map(seating).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn a_test_ends_the_match_after_a_whole_pair() {
    let plan = plan("chinese-checkers", "", &["baseline:greedy", "random"]);
    let mut standings = Standings::new(plan, Sprt::new(0.0, 200.0)).unwrap();
    let played = play_on(&mut standings, usize::MAX, 3).len();
    assert_eq!(standings.sprt().unwrap().verdict, Verdict::Passed);
    assert_eq!(standings.pentanomial().unwrap().iter().sum::<u64>() * 2, played as u64);
}

/// Plays whatever it is told to, given its legal actions.
struct Puppet(fn(Vec<String>) -> Option<String>);

impl Player for Puppet {
    fn new_game(&mut self, _: &Options, _: u64) -> Result<(), Fault> {
        Ok(())
    }

    fn think(&mut self, seated: Seated<'_>, _: &Question<String>, _: Progress<'_>) -> Result<Report<String>, Fault> {
        Ok(self.0(seated.sight().legal()).map_or_else(Report::idle, Report::bare))
    }
}

fn against_puppet(options: &str, count: usize, puppet: fn(Vec<String>) -> Option<String>) -> Vec<Played> {
    let plan = plan("kings-duel", options, &["puppet", "random"]);
    let player = |name: &str| if name == "puppet" { Box::new(Puppet(puppet)) } else { built_in(&plan, name) };
    play_with(&mut Standings::new(plan.clone(), None).unwrap(), count, 1, &player)
}

#[test]
fn a_bot_that_is_not_waited_for_may_play_a_joker() {
    let all =
        against_puppet("hand=13 max-rounds=1", 20, |legal| legal.into_iter().max_by_key(|it| it.starts_with("joker")));
    let opens_with_whites_joker = |played: &Played| replay(played).play.steps()[0].action == "joker:white:red";
    assert!(all.iter().any(opens_with_whites_joker));
    assert!(all.iter().all(|played| played.forfeit.is_none()));
}

#[test]
fn a_forfeit_earns_nothing_and_leaves_a_valid_record() {
    for (options, seats) in [("", 2), ("players=3", 3)] {
        let all = [against_puppet(options, seats, |_| Some("a1-a1".into())), against_puppet(options, seats, |_| None)];
        for played in all.concat() {
            let culprit = &played.sides[played.forfeit.as_ref().unwrap().seat];
            assert_eq!((culprit.entrant, culprit.parts), (0, 0));
            assert_eq!(played.sides.iter().map(|side| side.parts).sum::<u32>(), POINT);
            assert!(replay(&played).ending.termination.is_some());
        }
    }
}

#[test]
fn a_budget_needs_a_unit_and_a_positive_amount() {
    for (text, proper) in [("100ms", "100ms"), ("1.5S", "1500ms"), ("5000n", "5000n"), ("4d", "4d")] {
        assert_eq!(text.parse::<Budget>().unwrap().to_string(), proper);
    }
    for bad in ["100", "0n", "0ms", "-1s", "1e99s", "ms", "1.5n", "\u{e9}"] {
        assert!(bad.parse::<Budget>().is_err(), "{bad}");
    }
}

#[test]
fn actions_that_another_deal_might_forbid_are_refused_before_any_game() {
    let plan =
        parlour_arena::matches::Plan { after: vec!["f3-f4".into()], ..plan("kings-duel", "", &["random", "random"]) };
    assert!(plan.check().unwrap_err().to_string().contains("its own deal"));
}

#[test]
fn a_search_under_a_clock_holds_time_back_for_what_happens_outside_it() {
    let milliseconds = |clock: &str| {
        let limits = parlour_catalog::Limits::from(clock.parse::<Budget>().unwrap());
        limits.hard_limit().unwrap().as_millis()
    };
    assert_eq!(["0.05+0", "3.05+0", "3.05+0.1"].map(milliseconds), [0, 200, 300]);
}
