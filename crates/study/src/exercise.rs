//! What lessons and puzzles have in common: tries that are right, wrong or against the rules.

use parlour_catalog::{Error, Play, SeenStep};
use parlour_core::text::excerpt;
use parlour_core::{Language, Seat, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::puzzles::Rebuttal;
use crate::scene::SeatScene;
use crate::{Ground, Refusal};

/// A player's way through a lesson or a puzzle, from its start.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Tries {
    /// The player's own actions: those that were right, and then the one to try.
    #[serde(default)]
    actions: Vec<String>,
}

/// How a lesson or a puzzle stands after the last try.
#[derive(Serialize, TS)]
pub struct Stand {
    scene: SeatScene,
    /// The last action and the replies to it; before the first, whatever was played to set the scene.
    steps: Vec<SeenStep>,
    /// Whether the last action was legal but wrong, and so was not played.
    missed: bool,
    /// How that action fails, in a puzzle.
    refutation: Option<RefutationView>,
    /// Null once all is done.
    task: Option<TaskView>,
}

#[derive(Serialize, TS)]
struct RefutationView {
    /// The wrong action and what follows it.
    steps: Vec<SeenStep>,
    /// Where they lead.
    scene: SeatScene,
    /// What they show.
    verdict: String,
}

#[derive(Serialize, TS)]
pub struct TaskView {
    /// What to do.
    pub ask: String,
    /// The places on the board to point out.
    pub spots: Vec<String>,
    /// A nudge for after a miss; null if every legal action is right.
    pub miss: Option<String>,
    /// One of the right actions.
    pub answer: String,
}

pub(crate) trait Exercise {
    fn play(&self) -> &Play;

    fn seat(&self) -> Seat;

    fn task(&self, language: &Language) -> Option<TaskView>;

    /// Says whether `action` is right, and if so plays it and the replies to it.
    fn try_action(&mut self, action: &str) -> Result<bool, Error>;

    /// How a wrong `action` fails, if there is an opponent to show it.
    fn rebut(&self, _action: &str, _language: &Language) -> Result<Option<Rebuttal>, Error> {
        Ok(None)
    }
}

impl Tries {
    pub(crate) fn make(&self, mut exercise: impl Exercise, language: &Language) -> Result<Stand, Refusal> {
        let (mut from, mut miss) = (0, None);
        for action in &self.actions {
            if let Some(wrong) = miss {
                return Err(Ground::Illegal.because(message!("study-after-miss", action = excerpt(wrong))));
            }
            from = exercise.play().steps().len();
            miss = (!exercise.try_action(action)?).then_some(action.as_str());
        }
        let (play, seat) = (exercise.play(), exercise.seat());
        let steps = play.seen_steps_in(language, Some(seat), from);
        let rebuttal = miss.map_or(Ok(None), |wrong| exercise.rebut(wrong, language))?;
        let refutation = rebuttal.map(|Rebuttal { steps, end, verdict }| RefutationView {
            steps,
            scene: SeatScene::new(&end, seat, language),
            verdict: language.say(&verdict),
        });
        Ok(Stand {
            scene: SeatScene::new(play, seat, language),
            steps,
            missed: miss.is_some(),
            refutation,
            task: exercise.task(language),
        })
    }
}
