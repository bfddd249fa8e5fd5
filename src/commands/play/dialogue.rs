//! Talking with the person at the keyboard.

use parlour_catalog::{Ending, Error, Termination};
use parlour_core::text::{excerpt, mend};
use parlour_core::{Outcome, Seat};

use super::console::{refuse, say};
use super::request::{HELP, Request, SEAT_HELP, WORDS};
use super::session::{Flow, Session};
use crate::failure::{Done, Failure};
use crate::files;

impl Session {
    /// Shows the game to `seat`, or to everybody, and takes requests until one moves the game on.
    pub fn converse(&mut self, mut seat: Option<Seat>) -> Done<Flow> {
        if self.present(seat)? == Flow::Quit {
            return Ok(Flow::Quit);
        }
        let mut previous = String::new();
        while let Some(line) = self.display.console.ask(&self.prompt(seat))? {
            match self.answer(&mut seat, Request::of(&line), line == previous) {
                Ok(Some(flow)) => return Ok(flow),
                Ok(None) => {}
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(failure) => refuse(failure)?,
            }
            previous = line;
        }
        Ok(Flow::Quit)
    }

    fn present(&mut self, seat: Option<Seat>) -> Done<Flow> {
        match seat {
            Some(seat) if !self.display.hand_to(seat, &self.company.title(&self.play, seat))? => return Ok(Flow::Quit),
            Some(_) => {}
            None => self.display.open_to_all()?,
        }
        self.display.show(&self.play, self.sheet.early)?;
        Ok(Flow::Go)
    }

    fn prompt(&self, seat: Option<Seat>) -> String {
        match self.waited_for() {
            None => "save, undo or quit>".to_owned(),
            Some(waited_for) if seat == Some(waited_for) => format!("{}>", self.play.seat_name(waited_for)),
            Some(_) => "play a joker, or press Enter to go on>".to_owned(),
        }
    }

    /// Does what is asked. What would lose something is done only if it is asked `again`.
    fn answer(&mut self, seat: &mut Option<Seat>, request: Request<'_>, again: bool) -> Done<Option<Flow>> {
        match request {
            Request::Nothing if self.waited_for().is_none_or(|waited_for| *seat == Some(waited_for)) => {}
            Request::Nothing => return Ok(Some(Flow::Go)),
            Request::Action(action) => return self.act(*seat, action).map(|()| Some(Flow::Go)),
            Request::Undo => return self.undo().map(|()| Some(Flow::Go)),
            Request::Resign => return self.resign(self.own(*seat)?, again).map(|()| Some(Flow::Go)),
            Request::Quit if self.display.console.interactive && !again && self.sheet.is_unsaved(&self.play) => {
                say("The game is not saved. Type save to keep it, or quit again.")?;
            }
            Request::Quit => return Ok(Some(Flow::Quit)),
            Request::Help => self.help()?,
            Request::Board => self.display.show(&self.play, self.sheet.early)?,
            Request::Moves => say(self.play.legal(self.own(*seat)?).join(" "))?,
            Request::Hint => match self.company.hint(&self.play, self.own(*seat)?)? {
                Some(action) => say(format_args!("Try {action}"))?,
                None => say("Play nothing now.")?,
            },
            Request::Save(path) => {
                let path = self.sheet.save(&self.play, path, again)?;
                if !files::is_standard(&path) {
                    say(format_args!("Saved to {}", parlour_core::text::printable(&files::name(&path))))?;
                }
            }
            Request::Seat(name) => {
                *seat = Some(self.person(name)?);
                return Ok(Some(self.present(*seat)?).filter(|&flow| flow == Flow::Quit));
            }
        }
        Ok(None)
    }

    /// The seat that a request speaks for.
    fn own(&self, seat: Option<Seat>) -> Done<Seat> {
        self.waited_for().ok_or_else(|| Failure::input("the game is over"))?;
        seat.ok_or_else(|| Failure::input("first say who you are: seat SEAT"))
    }

    fn person(&self, name: &str) -> Done<Seat> {
        let seat = Some(self.play.seat(name)?).filter(|&seat| self.company.is_person(seat));
        seat.ok_or_else(|| Failure::Input(format!("{name} is a bot's seat")))
    }

    fn help(&self) -> Done {
        say(format_args!("{}\n\nOr type:\n{HELP}", self.play.game().info.notation.trim_end()))?;
        Ok(if self.display.guarded { say(SEAT_HELP) } else { Ok(()) }?)
    }

    fn act(&mut self, seat: Option<Seat>, action: &str) -> Done {
        let people = self.company.people();
        let seat = self.own(seat.or(people.first().copied()))?;
        let mut played = self.play.act(Some(seat), action, &mut self.chance).map(drop);
        // As at a real table, any person may call out a joker at any time.
        if let Err(Error::OutOfTurn { actor, .. }) = played
            && let Some(actor) = self.person(actor).ok().filter(|_| self.play.is_interjection(action))
        {
            played = self.play.act(Some(actor), action, &mut self.chance).map(drop);
        }
        played.map_err(|cause| match cause {
            Error::Illegal { .. }
                if action.chars().all(char::is_alphabetic) && !action.eq_ignore_ascii_case("pass") =>
            {
                Failure::Input(format!("{}: this is no action or command; {}", excerpt(action), mend(action, &WORDS)))
            }
            _ => cause.into(),
        })
    }

    fn undo(&mut self) -> Done {
        if std::mem::take(&mut self.sheet.early).outcome.is_some() {
            return Ok(say("The game goes on.")?);
        }
        let last = self.play.steps().iter().rfind(|step| self.company.is_person(step.seat));
        let seat = last.ok_or_else(|| Failure::input("no person has an action to take back"))?.seat;
        let length = self.play.undo_point(seat)?;
        let actions = self.play.steps().len() - length;
        self.play.truncate(length);
        self.display.rewind(length);
        self.paused_at = None;
        Ok(say(format_args!("Took back {}.", crate::screen::count(actions, "action")))?)
    }

    fn resign(&mut self, seat: Seat, again: bool) -> Done {
        if self.play.seats().len() == 2 {
            let outcome = Some(Outcome::win(Seat::new(1 - seat.index())));
            self.sheet.early = Ending { outcome, termination: Some(Termination::Resignation) };
            return Ok(());
        }
        if !again {
            return Err(Failure::input("a bot would take your seat for good; type resign again if you mean it"));
        }
        self.take_over(seat, Termination::Resignation)
    }
}
