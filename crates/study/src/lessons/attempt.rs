//! A learner's way through one lesson.

use parlour_catalog::{Error, Play, find};
use parlour_core::chance::Script;
use parlour_core::text::excerpt;
use parlour_core::{Card, Say, Seat, fields};

use super::{Lesson, Task};

/// A lesson under way. The learner always holds the first seat.
#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    play: Play,
    tasks: &'a [Task],
    script: Vec<Card>,
}

impl Lesson {
    /// The lesson at its first task.
    pub fn begin(&self) -> Result<Attempt<'_>, Error> {
        let settings = fields::pairs(&self.options).map_err(|error| Error::Options(error.into()))?;
        let script = Card::parse_run(&self.cards).map_err(|cause| Error::Position(cause.message().into()))?;
        let play = Play::new(find(&self.game)?, settings, self.position.as_deref(), &mut Script::new(&script))?;
        let mut attempt = Attempt { play, tasks: &self.tasks, script };
        self.opening.iter().try_for_each(|action| attempt.act(None, action))?;
        Ok(attempt)
    }
}

impl<'a> Attempt<'a> {
    /// The game so far.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The learner's seat.
    pub fn seat(&self) -> Seat {
        Seat::new(0)
    }

    /// What is asked now; nothing once the lesson is done.
    pub fn task(&self) -> Option<&'a Task> {
        self.tasks.first()
    }

    /// Every action that would do the task.
    pub fn answers(&self) -> Vec<String> {
        let is_right = |action: &String| self.task().is_some_and(|task| task.accepts(action));
        self.play.legal(self.seat()).into_iter().filter(is_right).collect()
    }

    /// Says whether `action` does the task, and if so plays it and the replies to it. An illegal one gets the rule's
    /// reason as an error. Only a right action changes anything.
    pub fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        let (task, later) = self.tasks.split_first().ok_or_else(|| Error::Over { action: excerpt(action) })?;
        let length = self.play.steps().len();
        self.act(Some(self.seat()), action)?;
        if !task.accepts(&self.play.steps()[length].action) {
            self.play.truncate(length);
            return Ok(false);
        }
        task.replies.iter().try_for_each(|reply| self.act(None, reply))?;
        self.tasks = later;
        Ok(true)
    }

    fn act(&mut self, seat: Option<Seat>, action: &str) -> Result<(), Error> {
        let used = self.play.deal().len() + self.play.steps().iter().map(|step| step.cards.len()).sum::<usize>();
        self.play.act(seat, action, &mut Script::new(self.script.get(used..).unwrap_or_default())).map(|_| ())
    }
}
