//! The course of a game in the terminal: who is asked when.

use parlour_arena::players::seats_to_ask;
use parlour_catalog::Play;
use parlour_core::Seat;
use parlour_core::chance::Seeded;
use parlour_core::text::list;
use parlour_table::{LocalTable, stand_in_bot};

use super::company::Company;
use super::console::{refuse, say};
use super::display::Display;
use super::sheet::Sheet;
use crate::failure::Done;

pub struct Session {
    pub table: LocalTable,
    pub chance: Seeded,
    pub company: Company,
    pub sheet: Sheet,
    pub display: Display,
    /// The number of actions at which people last had their chance to play a joker.
    pub paused_at: Option<usize>,
}

/// Whether the session goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Go,
    Quit,
}

impl Session {
    pub fn run(mut self) -> Done {
        let titles = Seat::all(self.play().seats().len()).map(|seat| self.company.title(self.table.play(), seat));
        say(format_args!("{}: {}. Type help for help.", self.play().game().info.title, list(titles, "and")))?;
        loop {
            self.sheet.keep_up(&self.table).or_else(refuse)?;
            if self.step()? == Flow::Quit {
                return Ok(self.display.open_to_all()?);
            }
        }
    }

    pub fn play(&self) -> &Play {
        self.table.play()
    }

    fn step(&mut self) -> Done<Flow> {
        let Some(waited_for) = self.play().to_act() else { return self.ending() };
        if self.pause_is_due(waited_for)? {
            self.paused_at = Some(self.play().steps().len());
            return self.converse(self.lone_person());
        }
        for seat in seats_to_ask(self.table.play()) {
            if self.bot_acts(seat)? {
                return Ok(Flow::Go);
            }
        }
        self.converse(Some(waited_for))
    }

    fn ending(&mut self) -> Done<Flow> {
        if self.company.people().is_empty() && !self.display.console.interactive {
            self.display.show(&self.table)?;
            return Ok(Flow::Quit);
        }
        self.converse(self.lone_person())
    }

    /// The person whose screen it is while no person is waited for.
    fn lone_person(&self) -> Option<Seat> {
        self.company.people().first().copied().filter(|_| !self.display.guarded)
    }

    /// Bots act at once, so people get a moment for a joker before a bot's turn. Where several share the screen the
    /// pause comes whether or not they hold one, or it would tell on them.
    fn pause_is_due(&mut self, waited_for: Seat) -> Done<bool> {
        let play = self.table.play();
        let steps = play.steps();
        let turn_begins = steps.iter().rfind(|step| !step.interjection).is_none_or(|step| step.seat != waited_for);
        let could = self.display.guarded || self.lone_person().is_some_and(|seat| !self.play().legal(seat).is_empty());
        if !could || !turn_begins || self.company.is_person(waited_for) || self.paused_at == Some(steps.len()) {
            return Ok(false);
        }
        let console = &mut self.display.console;
        Ok(console.interactive || console.peek()?.is_some_and(|line| play.is_interjection(line)))
    }

    /// Asks the bot in `seat`, if there is one, and returns whether that changed anything.
    fn bot_acts(&mut self, seat: Seat) -> Done<bool> {
        if self.play().to_act() == Some(seat) && !self.company.is_person(seat) {
            self.display.open_to_all()?;
            if self.company.people().is_empty() && self.display.console.interactive {
                self.display.show(&self.table)?;
            } else {
                self.display.narrate(self.table.play())?;
            }
        }
        match self.company.choice(self.table.play(), seat) {
            Ok(None) => return Ok(false),
            Ok(Some(action)) => self.table.act(seat, &action, &mut self.chance)?,
            Err(fault) => {
                refuse(format_args!("{} {fault}", self.company.title(self.table.play(), seat)))?;
                self.table.relieve(seat)?;
                self.seat_stand_in(seat)?;
            }
        }
        Ok(true)
    }

    /// Brings in the bot to which the table has given `seat`.
    pub fn seat_stand_in(&mut self, seat: Seat) -> Done {
        let bot = stand_in_bot();
        self.company.replace(self.table.play(), seat, &bot)?;
        Ok(say(format_args!("{bot} plays on as {}.", self.play().seat_name(seat)))?)
    }
}
