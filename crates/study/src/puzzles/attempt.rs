//! A solver's way through one puzzle.

use parlour_catalog::{Answer, Error, Play, SeenStep};
use parlour_core::chance::{Script, seeded};
use parlour_core::text::excerpt;
use parlour_core::{Language, Message, Seat};

use super::Puzzle;

/// A puzzle under way.
#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    puzzle: &'a Puzzle,
    play: Play,
    seat: Seat,
    answers: &'a [Answer],
}

/// How a wrong action fails, played out.
#[derive(Clone, Debug)]
pub struct Rebuttal {
    /// The wrong action and what follows it, as the solver sees them.
    pub steps: Vec<SeenStep>,
    /// Where they lead.
    pub end: Play,
    /// What they show.
    pub verdict: Message,
}

impl Puzzle {
    /// The puzzle before its first action.
    pub fn begin(&self) -> Result<Attempt<'_>, Error> {
        let play = self.start()?;
        Ok(Attempt { puzzle: self, seat: play.seat(self.seat)?, play, answers: &self.answers })
    }
}

impl<'a> Attempt<'a> {
    /// The most actions that the search for a defence may apply, while somebody waits for it.
    const NODES: u64 = 1_500_000;

    /// The puzzle.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// The game so far.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The solver's seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Every right action now; none once the puzzle is solved.
    pub fn answers(&self) -> &'a [Answer] {
        self.answers
    }

    /// Says whether `action` is right, and if so plays it and the replies to it. An illegal one gets the rule's reason
    /// as an error. Only a right action changes anything.
    pub fn try_action(&mut self, action: &str) -> Result<bool, Error> {
        self.answers.first().ok_or_else(|| Error::Over { action: excerpt(action) })?;
        let (action, _) = self.play.foresee(self.seat, action, &mut seeded(0))?;
        let Some(answer) = self.answers.iter().find(|answer| answer.action == action) else { return Ok(false) };
        let (mut next, mut script) = (self.play.clone(), Script::new(&answer.cards));
        for action in [&answer.action].into_iter().chain(&answer.replies) {
            next.act(None, action, &mut script)?;
        }
        script.finish()?;
        (self.play, self.answers) = (next, &answer.then);
        Ok(true)
    }

    /// How `action` fails, if it is legal and wrong, and a short search proves a defence. Its steps are told in `language`.
    pub fn rebut(&self, action: &str, language: &Language) -> Result<Option<Rebuttal>, Error> {
        let Some(refutation) = self.play.refute(&self.puzzle.theme, self.puzzle.moves, action, Self::NODES) else {
            return Ok(None);
        };
        let (mut end, mut steps) = (self.play.clone(), Vec::new());
        for deed in &refutation.line {
            if let Some(position) = &deed.redealt {
                end = Play::new(end.game(), end.options().settings(), Some(position), &mut seeded(0))?;
            }
            end.redo(&deed.action, &deed.cards)?;
            steps.extend(end.seen_steps_in(language, Some(self.seat), end.steps().len() - 1));
        }
        // A game that is dealt anew counts its actions anew.
        steps.iter_mut().zip(self.play.steps().len()..).for_each(|(step, index)| step.index = index);
        Ok(Some(Rebuttal { steps, end, verdict: refutation.verdict }))
    }
}
