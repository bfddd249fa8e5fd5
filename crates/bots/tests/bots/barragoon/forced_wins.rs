//! A hundred wins that exhaustive search proves.

use parlour_barragoon::{Action, Barragoon};
use parlour_bots::Question;
use parlour_core::{Game, Outcome};
use parlour_search::proof::{Goal, Prover, Standing};
use parlour_search::{Limits, Score};

use super::fixture::{Table, level};

const WIN: Goal<Barragoon> = Goal {
    standing: |_, now, seat, moves| match now.outcome() {
        Some(outcome) if outcome == Outcome::win(seat) => Standing::Reached,
        _ if moves == 0 && !now.board().is_placing() => Standing::Missed,
        _ => Standing::Open,
    },
    is_move: |action| matches!(action, Action::Move(_)),
};

struct Case {
    table: Table,
    /// The fewest moves of its own that the winner needs.
    moves: u32,
    /// Whether the winning move needs the right placement after it.
    needs_placement: bool,
    winning: Action,
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("forced_wins.tsv").lines().skip(1).map(|row| {
        let [options, position, moves, decided_by, winning] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let table = Table::new(options, position);
        Case {
            winning: table.game.parse_action(winning).unwrap(),
            table,
            moves: moves.parse().unwrap(),
            needs_placement: decided_by == "placement",
        }
    })
}

#[test]
fn the_set_is_proved_and_is_not_all_easy() {
    for Case { table: Table { game, .. }, moves, winning, .. } in cases() {
        let prover = || Prover::new(&WIN, &game, game.to_act().unwrap(), 1_000_000);
        assert_eq!(game.check(winning), Ok(()));
        let (next, left) = prover().after(&game, winning, moves).unwrap();
        assert_eq!(prover().forces(&next, left), Ok(true), "{}", game.position());
        assert_eq!(prover().forces(&game, moves - 1), Ok(false), "{}", game.position());
    }
    assert_eq!(cases().count(), 100);
    assert!(cases().filter(|case| case.moves >= 2).count() >= 50);
    assert!(cases().filter(|case| case.needs_placement).count() >= 25);
}

#[test]
fn the_bot_sees_each_win_and_its_whole_turn_keeps_it() {
    let mut missed = Vec::new();
    for Case { mut table, moves, .. } in cases() {
        let (start, winner, mut bot) = (table.game.clone(), table.game.board().turn(), level(8));
        let mut sees_it = true;
        while table.game.board().turn() == winner && table.game.to_act() == Some(winner.seat()) {
            let report = table.ask(&mut *bot, &Question::new(Limits::nodes(100_000), 0));
            sees_it &= matches!(report.lines[0].score, Score::WinIn(_));
            table.play(*report.action().unwrap());
        }
        // The bot counts a win's length in actions, so it may spend a move to save a placement.
        let mut prover = Prover::new(&WIN, &start, winner.seat(), 5_000_000);
        if !sees_it || !(moves - 1..=moves).any(|left| prover.forces(&table.game, left) == Ok(true)) {
            missed.push((start.position(), sees_it));
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn every_level_takes_a_win_that_the_other_side_has_no_say_in() {
    let has_no_say = |Case { table, winning, moves, .. }: &Case| {
        let (board, next) = (table.game.board(), table.game.board().after(*winning));
        let loser = !board.turn();
        *moves == 1 && (next.placers().all(|side| side != loser) || next.tiles(loser).len() <= next.express(loser))
    };
    assert!(cases().filter(has_no_say).count() >= 25);
    for number in 1..=8 {
        for Case { mut table, .. } in cases().filter(has_no_say) {
            let (winner, position, mut bot) = (table.game.board().turn(), table.game.position(), level(number));
            while table.game.board().turn() == winner {
                let report = table.ask(&mut *bot, &Question::new(Limits::nodes(1), number.into()));
                table.play(*report.action().unwrap());
            }
            assert_eq!(table.game.outcome(), Some(Outcome::win(winner.seat())), "level {number} in {position}");
        }
    }
}
