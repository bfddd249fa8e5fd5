//! A game's own bots, found by name and with their types erased.

use parlour_bots::{Engine, HasBots, Question, Random, Settings, Trial, with_book};
use parlour_core::Game;
use parlour_core::text::{excerpt, mend};
use parlour_search::Report;

use crate::sight::own_action;
use crate::{BotName, Error, Sight};

pub(crate) type Progress<'a> = &'a mut dyn FnMut(&Report<String>);

pub(crate) trait AnyEngine: Send {
    fn think(
        &mut self,
        sight: &Sight,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Error>;
}

impl<G: Game> AnyEngine for Box<dyn Engine<G>> {
    fn think(
        &mut self,
        sight: &Sight,
        question: &Question<String>,
        progress: Progress<'_>,
    ) -> Result<Report<String>, Error> {
        let wrong_game = Error::WrongGame { bot: G::INFO.name, game: sight.options().game().name };
        let book = question.book && !sight.is_set_up;
        let sight = sight.typed::<G>().ok_or(wrong_game)?;
        let only = question.only.iter().map(|text| own_action(sight, text)).collect::<Result<_, _>>()?;
        if sight.legal().is_empty() {
            return Ok(Report::idle());
        }
        let lines = question.lines.max(1);
        let question = Question::new(question.limits.clone(), question.seed).with_lines(lines).with_only(only);
        let question = question.with_book(book);
        let spelled = |report: &Report<G::Action>| report.map(|actions| sight.imagine().line_text(actions));
        Ok(spelled(&(**self).think(sight, &question, &mut |report| progress(&spelled(report)))))
    }
}

pub(crate) fn baselines<G: HasBots>() -> Vec<&'static str> {
    G::BASELINES.iter().map(|baseline| baseline.name).collect()
}

pub(crate) fn make<G: HasBots>(name: &BotName, settings: Settings, trial: &Trial) -> Result<Box<dyn AnyEngine>, Error> {
    Ok(Box::new(engine::<G>(name, settings, trial)?))
}

pub(crate) fn engine<G: HasBots>(
    name: &BotName,
    settings: Settings,
    trial: &Trial,
) -> Result<Box<dyn Engine<G>>, Error> {
    Ok(match name {
        BotName::Random => Box::new(Random),
        BotName::Level(level) => with_book(*level, G::on_trial(*level, settings, trial)?),
        BotName::Baseline(wanted) => {
            let unknown =
                || Error::UnknownBot { name: excerpt(&name.to_string()), mend: mend(wanted, &baselines::<G>()).into() };
            (G::BASELINES.iter().find(|baseline| baseline.name == wanted).ok_or_else(unknown)?.make)()
        }
    })
}
