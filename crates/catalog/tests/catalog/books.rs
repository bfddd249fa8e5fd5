//! Who uses the books that are built in. Nothing here depends on their lines.

use parlour_catalog::{Bot, Limits, Play, Question, Reading, Report, Settings, find};

use crate::start;

const GAMES: [&str; 2] = ["chinese-checkers", "barragoon"];

fn think(play: &Play, name: &str, question: &Question<String>) -> Report<String> {
    let mut bot = Bot::new(play.game(), &name.parse().unwrap(), Settings::new(1, 1)).unwrap();
    bot.think(&play.sight(play.to_act().unwrap()), question, &mut |_| {}).unwrap()
}

fn question(seed: u64) -> Question<String> {
    Question::new(Limits::nodes(100), seed)
}

#[test]
fn the_strong_levels_open_from_the_book() {
    for game in GAMES {
        let play = start(game, "", None);
        let Reading::Within { lines } = play.game().book().unwrap().consult(&play) else { panic!("{game}") };
        for (name, seed) in ["level:7", "level:7.5", "level:8"].into_iter().zip(0..) {
            let report = think(&play, name, &question(seed));
            let is_chosen = |action: &String| Some(action) == report.action();
            let listed = lines.iter().find(|line| is_chosen(&line.actions[0]) || line.mirror.iter().any(is_chosen));
            assert!(report.nodes == 0 && lines[0].chance - listed.unwrap().chance < 0.04, "{report:?}");
        }
    }
    assert!(find("kings-duel").unwrap().book().is_none());
}

#[test]
fn every_other_bot_and_every_other_question_gets_a_search() {
    for game in GAMES {
        let play = start(game, "", None);
        for name in ["level:6.75", "baseline:hand"] {
            assert!(think(&play, name, &question(0)).nodes > 0, "{name}");
        }
        let legal = play.legal(play.to_act().unwrap());
        for asked in [question(0).with_lines(2), question(0).with_only(legal), question(0).with_book(false)] {
            assert!(think(&play, "level:8", &asked).nodes > 0, "{asked:?}");
        }
    }
}

#[test]
fn the_book_is_silent_under_other_options_and_after_a_set_up() {
    for (game, options) in GAMES.into_iter().zip(["target-lock=off", "express-white=1"]) {
        let position = start(game, "", None).position();
        for play in [start(game, options, None), start(game, "", Some(&position))] {
            assert_eq!(play.game().book().unwrap().consult(&play), Reading::Silent);
            assert!(think(&play, "level:8", &question(0)).nodes > 0);
        }
    }
}
