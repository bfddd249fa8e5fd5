//! A table at one keyboard, where nobody needs a proof or anybody's consent, and no clock runs.

use parlour_catalog::Play;
use parlour_core::record::Record;
use parlour_core::{Seat, Seats, message};
use rand::Rng;

use crate::ending::take_over;
use crate::entry::{Cause, Fact, LogEntry, SeatNo, Setup, Terms};
use crate::occupant::{Occupant, Player};
use crate::refusal::{Ground, Refusal};
use crate::secret::TableId;
use crate::state::Table;
use crate::time::Moment;

/// A table whose facts are applied as soon as they are decided. Whoever drives it is its referee, and sees every card.
pub struct LocalTable(Table);

impl LocalTable {
    /// Seats `players` at `play`, which may have come from the record `source`. An outside program sits as a person.
    pub fn new(
        play: &Play,
        players: impl IntoIterator<Item = Player>,
        source: Option<&Record>,
    ) -> Result<Self, Refusal> {
        let occupants = players.into_iter().map(|player| Occupant::new(player, None)).collect();
        let setup = Setup { record: source.map(Record::to_string), ..Setup::of(play, occupants, Terms::default()) };
        let first = LogEntry::new(Moment::default(), Fact::Made(Box::new(setup)));
        Table::begin(TableId::LOCAL, &first).map(Self).map_err(Refusal::illegal)
    }

    /// The game. *Secret.*
    pub fn play(&self) -> &Play {
        &self.0.play
    }

    /// Who has to do what, or why the game is over.
    pub fn status(&self) -> String {
        self.0.status().to_string()
    }

    /// Each seat's place, once the game is over.
    pub fn places(&self) -> Option<Vec<usize>> {
        self.0.places()
    }

    /// The record, with each seat's `name`. *Secret.*
    pub fn record(&self, name: impl Fn(Seat) -> Option<String>) -> Record {
        self.0.fill_in(self.0.play.record(), name)
    }

    /// Plays an `action` of `seat`, with any cards from `rng`.
    pub fn act(&mut self, seat: Seat, action: &str, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.commit(self.0.action(seat, action, None, rng)?)
    }

    /// With two seats the other wins; with more, the [stand-in](crate::stand_in_bot) plays on.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.0.require_live()?;
        self.commit(self.0.forfeit(seat, Cause::Resignation))
    }

    /// Has the [stand-in](crate::stand_in_bot) play on for a program that has failed.
    pub fn relieve(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.commit(take_over(seat, Cause::Absence, None))
    }

    /// Takes back an early ending, or else the last decision of any of `people`. Returns how many actions went.
    pub fn undo(&mut self, people: Seats) -> Result<usize, Refusal> {
        let (play, before) = (&self.0.play, self.0.length());
        let (seat, length) = if self.0.end.is_some() {
            (Seat::new(0), before)
        } else {
            let last = play.steps().iter().rfind(|step| people.contains(step.seat));
            let seat = last.ok_or(Ground::Illegal.because(message!("table-nothing-to-take-back")))?.seat;
            (seat, play.undo_point(seat)?)
        };
        self.commit(Fact::TookBack { seat: SeatNo(seat), length }).map(|()| before - length)
    }

    fn commit(&mut self, fact: Fact) -> Result<(), Refusal> {
        self.0.apply(&LogEntry::new(Moment::default(), fact)).map_err(Refusal::illegal)
    }
}
