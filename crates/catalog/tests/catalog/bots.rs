use parlour_catalog::{Bot, BotName, Error, Limits, Question, Settings, find};
use parlour_core::Seat;
use parlour_core::chance::seeded;

use crate::{TABLES, act_at_random, start};

fn bot(game: &str, name: &str) -> Result<Bot, Error> {
    Bot::new(find(game)?, &name.parse()?, Settings::default())
}

#[test]
fn a_name_is_a_built_in_bot_or_nothing() {
    for name in ["random", "level:1", "level:8", "baseline:greedy"] {
        assert_eq!(name.parse::<BotName>().unwrap().to_string(), name);
    }
    for name in ["level:0", "level:9", "ugi:sh", "baseline:nobody", ""] {
        assert!(matches!(bot("barragoon", name), Err(Error::UnknownBot { .. })), "{name}");
    }
}

#[test]
fn every_bot_plays_legally_at_every_table_and_repeats_from_its_seed() {
    for (game, options) in TABLES {
        let levels = (1..=8).map(|level| format!("level:{level}"));
        let baselines = find(game).unwrap().baselines().into_iter().map(|name| format!("baseline:{name}"));
        for name in levels.chain(baselines).chain(["random".to_owned()]) {
            let (mut play, mut rng) = (start(game, options, None), seeded(4));
            let mut twins = [(); 2].map(|()| bot(game, &name).unwrap());
            while let Some(seat) = play.to_act().filter(|_| play.steps().len() < 30) {
                let question = Question::new(Limits::nodes(300), play.steps().len() as u64);
                let [one, other] = twins.each_mut().map(|bot| bot.think(&play.sight(seat), &question, &mut |_| {}));
                assert_eq!(one, other, "{name} in {}", play.position());
                play.act(Some(seat), one.unwrap().action().unwrap(), &mut rng).unwrap();
            }
        }
    }
}

#[test]
fn the_top_level_values_just_the_actions_that_it_is_asked_about() {
    for (game, options) in TABLES {
        let (mut play, mut rng, mut bot) = (start(game, options, None), seeded(5), bot(game, "level:8").unwrap());
        while let Some(seat) = play.to_act().filter(|_| play.steps().len() < 40) {
            let mut only: Vec<String> = play.legal(seat).into_iter().rev().take(2).collect();
            let question = Question::new(Limits::nodes(2000), 1).with_lines(2).with_only(only.clone());
            let lines = bot.think(&play.sight(seat), &question, &mut |_| {}).unwrap().lines;
            assert!(lines.iter().all(|line| (0.0..=1.0).contains(&line.chance)));
            let mut valued: Vec<String> = lines.iter().map(|line| line.actions[0].clone()).collect();
            valued.sort();
            only.sort();
            assert_eq!(valued, only, "in {}", play.position());
            act_at_random(&mut play, &mut rng);
        }
    }
}

#[test]
fn a_bot_refuses_the_sight_of_another_game() {
    let sight = start("barragoon", "", None).sight(Seat::new(0));
    let report = bot("kings-duel", "random").unwrap().think(&sight, &Question::new(Limits::nodes(1), 0), &mut |_| {});
    assert_eq!(report, Err(Error::WrongGame { bot: "kings-duel", game: "barragoon" }));
}
