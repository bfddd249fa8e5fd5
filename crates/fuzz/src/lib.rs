//! What the targets share: the games that an input can choose, and what must hold of anything accepted or refused.

use std::fmt::Display;

use parlour_catalog::{Bot, BotName, Error, Level, Limits, Play, Question, Settings, find};
use parlour_core::Seat;
use parlour_core::chance::seeded;
use parlour_core::fields::pairs;

/// An input's first byte chooses one, counting from `0`.
const SETUPS: [(&str, &str); 8] = [
    ("chinese-checkers", ""),
    ("chinese-checkers", "players=3 jumps=long target-lock=off"),
    ("chinese-checkers", "players=6 corners=closed finish=first"),
    ("barragoon", ""),
    ("barragoon", "setup=open express-white=2 quiet-turns=6"),
    ("kings-duel", ""),
    ("kings-duel", "players=3 setup=free hand=13"),
    ("kings-duel", "players=4 finish=all-four"),
];

/// Starts the game that `choice` stands for, from `position` or its set-up.
#[allow(clippy::missing_errors_doc, reason = "only the position can be refused")]
pub fn start(choice: u8, position: Option<&str>) -> Result<Play, Error> {
    let (game, options) = SETUPS[usize::from(choice) % SETUPS.len()];
    Play::new(find(game).unwrap(), pairs(options).unwrap(), position, &mut seeded(0))
}

/// A refusal is short, and holds nothing that a terminal would obey.
pub fn check_refusal(refusal: &impl Display) {
    let text = refusal.to_string();
    assert!((1..1000).contains(&text.len()) && !text.contains(char::is_control), "{text:?}");
}

/// Plays at most `count` legal actions, chosen by `seed`.
pub fn wander(play: &mut Play, count: usize, seed: u8) {
    let mut chance = seeded(seed.into());
    for step in 0..count {
        let Some(seat) = play.to_act() else { break };
        let legal = play.legal(seat);
        play.act(Some(seat), &legal[(usize::from(seed) * (step + 7) + step) % legal.len()], &mut chance).unwrap();
    }
}

/// A state can be written and read back, shown to everybody, coached and played by a bot.
pub fn check_state(play: &Play) {
    let position = play.position();
    let read = Play::new(play.game(), play.options().settings(), Some(&position), &mut seeded(0));
    // A position has no history, so it does not know of an ending by repetition; and a finished game may have none.
    if play.outcome().is_none() {
        assert_eq!(read.unwrap_or_else(|cause| panic!("{position}: {cause}")).position(), position);
    }
    assert_eq!(play.to_act().is_some(), play.outcome().is_none(), "{position}");
    _ = (play.status(), play.warning());
    for viewer in Seat::all(play.seats().len()).map(Some).chain([None]) {
        _ = (play.view(viewer), play.diagram(viewer));
    }
    let Some(seat) = play.to_act() else { return };
    let (sight, legal) = (play.sight(seat), play.legal(seat));
    _ = (play.guide(Some(seat)), sight.observation(), sight.overlay(), sight.preview(&legal[0]).unwrap());
    assert_eq!(sight.mask().iter().filter(|&&is_legal| is_legal).count(), legal.len(), "{position}");
    let settings = Settings::new(1, 1);
    let mut bot = Bot::new(play.game(), &BotName::Level(Level::new(6).unwrap()), settings).unwrap();
    let report = bot.think(&sight, &Question::new(Limits::nodes(40), 0), &mut |_| {}).unwrap();
    assert!(legal.contains(report.action().unwrap()), "{position}");
}
