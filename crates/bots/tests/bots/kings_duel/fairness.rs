//! A bot's choices depend on nothing that its seat cannot know.

use super::fixture::{RED, assert_blind_to_secrets, baseline, level};

#[test]
fn two_games_that_differ_only_in_secrets_get_the_same_seeded_choices() {
    assert_blind_to_secrets(|log| {
        let (sight, bots) = (log.sight(RED), [level(1), level(5), level(8), baseline("heuristic")]);
        let reports = bots.map(|mut bot| log.ask(&mut bot, RED, 500, 7));
        format!("{} {reports:?}", serde_json::json!((&sight.view, &sight.events)))
    });
}
