//! Talking with the person at the keyboard.

use parlour_core::Seat;
use parlour_core::text::{excerpt, mend};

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
            Some(seat) if !self.display.hand_to(seat, &self.company.title(self.table.play(), seat))? => {
                return Ok(Flow::Quit);
            }
            Some(_) => {}
            None => self.display.open_to_all()?,
        }
        self.display.show(&self.table)?;
        Ok(Flow::Go)
    }

    fn prompt(&self, seat: Option<Seat>) -> String {
        match self.play().to_act() {
            None => "save, undo or quit>".to_owned(),
            Some(waited_for) if seat == Some(waited_for) => format!("{}>", self.play().seat_name(waited_for)),
            Some(_) => "play a joker, or press Enter to go on>".to_owned(),
        }
    }

    /// Does what is asked. What would lose something is done only if it is asked `again`.
    fn answer(&mut self, seat: &mut Option<Seat>, request: Request<'_>, again: bool) -> Done<Option<Flow>> {
        match request {
            Request::Nothing if self.play().to_act().is_none_or(|waited_for| *seat == Some(waited_for)) => {}
            Request::Nothing => return Ok(Some(Flow::Go)),
            Request::Action(action) => return self.act(*seat, action).map(|()| Some(Flow::Go)),
            Request::Undo => return self.undo().map(|()| Some(Flow::Go)),
            Request::Resign => return self.resign(self.own(*seat)?, again).map(|()| Some(Flow::Go)),
            Request::Quit if self.display.console.interactive && !again && self.sheet.is_unsaved(&self.table) => {
                say("The game is not saved. Type save to keep it, or quit again.")?;
            }
            Request::Quit => return Ok(Some(Flow::Quit)),
            Request::Help => self.help()?,
            Request::Board => self.display.show(&self.table)?,
            Request::Moves => say(self.play().legal(self.own(*seat)?).join(" "))?,
            Request::Hint => match self.company.hint(self.table.play(), self.own(*seat)?)? {
                Some(action) => say(format_args!("Try {action}"))?,
                None => say("Play nothing now.")?,
            },
            Request::Save(path) => {
                let path = self.sheet.save(&self.table, path, again)?;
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
        self.play().to_act().ok_or_else(|| Failure::input("the game is over"))?;
        seat.ok_or_else(|| Failure::input("first say who you are: seat SEAT"))
    }

    fn person(&self, name: &str) -> Done<Seat> {
        let seat = Some(self.play().seat(name)?).filter(|&seat| self.company.is_person(seat));
        seat.ok_or_else(|| Failure::Input(format!("{name} is a bot's seat")))
    }

    fn help(&self) -> Done {
        say(format_args!("{}\n\nOr type:\n{HELP}", self.play().game().info.notation.trim_end()))?;
        Ok(if self.display.guarded { say(SEAT_HELP) } else { Ok(()) }?)
    }

    fn act(&mut self, seat: Option<Seat>, action: &str) -> Done {
        let seat = self.own(seat.or(self.company.people().first().copied()))?;
        // As at a real table, any person may call out a joker at any time.
        let seat = self.play().interjector(action).filter(|&caller| self.company.is_person(caller)).unwrap_or(seat);
        self.table.act(seat, action, &mut self.chance).map_err(|cause| {
            if action.chars().all(char::is_alphabetic) && !action.eq_ignore_ascii_case("pass") {
                Failure::Input(format!("{}: this is no action or command; {}", excerpt(action), mend(action, &WORDS)))
            } else {
                cause.into()
            }
        })
    }

    fn undo(&mut self) -> Done {
        let actions = self.table.undo(self.company.people().into_iter().collect())?;
        self.display.rewind(self.table.play().steps().len());
        self.paused_at = None;
        Ok(match actions {
            0 => say("The game goes on."),
            _ => say(format_args!("Took back {}.", crate::screen::count(actions, "action"))),
        }?)
    }

    fn resign(&mut self, seat: Seat, again: bool) -> Done {
        if self.play().seats().len() > 2 && !again {
            return Err(Failure::input("a bot would take your seat for good; type resign again if you mean it"));
        }
        self.table.resign(seat)?;
        if self.play().to_act().is_some() { self.seat_stand_in(seat) } else { Ok(()) }
    }
}
