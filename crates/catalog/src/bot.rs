//! Built-in bots by name. Nothing here can start a program.

use std::fmt;
use std::str::FromStr;

use parlour_bots::{Knowledge, Level, Question, Random, Settings, Thinker};
use parlour_core::Game;
use parlour_core::text::{excerpt, mend, tidy};
use parlour_search::Report;

use crate::sight::{own_action, spell};
use crate::{Entry, Error, Sight};

/// `random`, `level:1` to `level:8`, or `baseline:NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotName {
    /// Plays any legal action.
    Random,
    /// Searches at this level.
    Level(Level),
    /// A frozen yardstick.
    Baseline(String),
}

impl Default for BotName {
    fn default() -> Self {
        Self::Level(Level::TOP)
    }
}

impl FromStr for BotName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = tidy(text);
        let known = match name.split_once(':') {
            None => (name == "random").then_some(Self::Random),
            Some(("level", number)) => number.parse().ok().and_then(Level::new).map(Self::Level),
            Some(("baseline", name)) => Some(Self::Baseline(name.to_owned())),
            Some(_) => None,
        };
        let mend = "use random, level:1 to level:8, or baseline:NAME".to_owned();
        known.ok_or_else(|| Error::UnknownBot { name: excerpt(text), mend })
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Level(level) => write!(f, "level:{}", level.number()),
            Self::Baseline(name) => write!(f, "baseline:{name}"),
        }
    }
}

type Progress<'a> = &'a mut dyn FnMut(&Report<String>);

/// A bot for one game. It sees only the [`Sight`] that it is handed.
pub struct Bot(Box<dyn Mind>);

impl Bot {
    /// The bot called `name` for `game`.
    pub fn new(game: &Entry, name: &BotName, settings: Settings) -> Result<Self, Error> {
        (game.mind)(name, settings).map(Self)
    }

    /// Chooses an action for the sight's seat, telling `progress` of each better answer on the way.
    ///
    /// A seat that is waited for always gets an action. Any other gets one only if it wants to play a joker now.
    pub fn think(
        &mut self,
        sight: &Sight,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Error> {
        self.0.think(sight, question, progress)
    }
}

pub(crate) trait Mind: Send {
    fn think(
        &mut self,
        sight: &Sight,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Error>;
}

impl<G: Game> Mind for Box<dyn Thinker<G>> {
    fn think(
        &mut self,
        sight: &Sight,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Error> {
        let wrong_game = Error::WrongGame { bot: G::INFO.name, game: sight.options().game().name };
        let sight = sight.typed::<G>().ok_or(wrong_game)?;
        let only = question.only.iter().map(|text| own_action(sight, text)).collect::<Result<_, _>>()?;
        if sight.legal().is_empty() {
            return Ok(Report::idle());
        }
        let lines = question.lines.max(1);
        let question = Question::new(question.limits.clone(), question.seed).with_lines(lines).with_only(only);
        let spelled = |report: &Report<G::Action>| report.map(|actions| spell(sight.imagine(), actions));
        Ok(spelled(&(**self).think(sight, &question, &mut |report| progress(&spelled(report)))))
    }
}

pub(crate) fn baselines<G: Knowledge>() -> Vec<&'static str> {
    G::BASELINES.iter().map(|baseline| baseline.name).collect()
}

pub(crate) fn mind<G: Knowledge>(name: &BotName, settings: Settings) -> Result<Box<dyn Mind>, Error> {
    Ok(Box::new(thinker::<G>(name, settings)?))
}

pub(crate) fn thinker<G: Knowledge>(name: &BotName, settings: Settings) -> Result<Box<dyn Thinker<G>>, Error> {
    Ok(match name {
        BotName::Random => Box::new(Random),
        BotName::Level(level) => G::thinker(*level, settings),
        BotName::Baseline(wanted) => {
            let unknown =
                || Error::UnknownBot { name: excerpt(&name.to_string()), mend: mend(wanted, &baselines::<G>()) };
            (G::BASELINES.iter().find(|baseline| baseline.name == wanted).ok_or_else(unknown)?.make)()
        }
    })
}
