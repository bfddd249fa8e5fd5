//! What is on the screen. It shows one viewer's knowledge at a time, and is wiped between people who have secrets.

use std::collections::HashMap;
use std::io;

use parlour_catalog::Play;
use parlour_core::Seat;
use parlour_core::text::{capital, printable};
use parlour_table::LocalTable;

use super::console::{self, Console, say};
use crate::failure::Done;
use crate::screen::{self, ALERT, BOLD};

pub struct Display {
    pub console: Console,
    /// Whether several people with hidden cards share the screen.
    pub guarded: bool,
    viewer: Option<Seat>,
    /// How many actions each viewer has been told of. Without a guard all share the entry of `None`.
    told: HashMap<Option<Seat>, usize>,
}

impl Display {
    pub fn new(play: &Play, people: &[Seat]) -> Self {
        let guarded = play.game().info.cards && people.len() > 1;
        // A resumed game is recalled by its last round or so.
        let old_news = play.steps().len().saturating_sub(play.seats().len());
        let told = Seat::all(play.seats().len()).map(Some).chain([None]).map(|viewer| (viewer, old_news)).collect();
        Self { console: Console::new(), guarded, viewer: people.first().copied().filter(|_| !guarded), told }
    }

    /// Gives the screen to `seat`, called `title`, once the others have looked away. Returns whether they did.
    pub fn hand_to(&mut self, seat: Seat, title: &str) -> Done<bool> {
        if self.guarded && self.viewer != Some(seat) {
            self.open_to_all()?;
            let prompt = format!("Only {title} may look now. Press Enter.");
            if self.console.interactive && self.console.ask(&prompt)?.is_none() {
                return Ok(false);
            }
        }
        self.viewer = Some(seat);
        Ok(true)
    }

    /// Takes away whatever some of the people at the screen may not see.
    pub fn open_to_all(&mut self) -> io::Result<()> {
        if self.guarded && self.viewer.take().is_some() { console::wipe() } else { Ok(()) }
    }

    /// Tells the viewer what has happened since they last looked.
    pub fn narrate(&mut self, play: &Play) -> io::Result<()> {
        let told = self.told.insert(self.viewer.filter(|_| self.guarded), play.steps().len()).unwrap_or(0);
        for step in play.seen_steps(self.viewer, told) {
            let events: Vec<&str> = step.events.iter().map(|event| event.text.as_str()).collect();
            say(format!("{}. {BOLD}{}{BOLD:#}  {}", step.round, step.action, events.join(" ")).trim_end())?;
        }
        Ok(())
    }

    /// Forgets the actions from `length` on, which have been taken back.
    pub fn rewind(&mut self, length: usize) {
        self.told.values_mut().for_each(|told| *told = length.min(*told));
    }

    /// Brings the viewer up to date: the actions, the board, and who has to do what.
    pub fn show(&mut self, table: &LocalTable) -> io::Result<()> {
        let play = table.play();
        self.narrate(play)?;
        say("")?;
        screen::draw(&mut screen::out(), &play.diagram(self.viewer))?;
        if let Some(warning) = play.warning() {
            say(format_args!("{ALERT}{warning}{ALERT:#}"))?;
        }
        say(format_args!("{BOLD}{}{BOLD:#}", printable(&table.status())))?;
        let Some(places) = table.places().filter(|places| places.len() > 2) else { return Ok(()) };
        let mut order: Vec<_> = places.into_iter().zip(play.seats()).collect();
        order.sort_by_key(|&(place, _)| place);
        say(order.iter().map(|(place, seat)| format!("{place}. {}", capital(seat))).collect::<Vec<_>>().join("  "))
    }
}
