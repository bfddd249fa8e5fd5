//! One game of a match.

use parlour_catalog::{Clock, Ending, Limits, Play, Question, Stop, Termination};
use parlour_core::chance::Seeded;
use parlour_core::record::Record;
use parlour_core::text::capital;
use parlour_core::{Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::plan::Stream;
use super::stopwatch::Stopwatch;
use super::{Budget, Error, Plan};
use crate::players::{Fault, Player, Seated, question_seed, seats_to_ask};
use crate::ratings::POINT;

/// What a bot really spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    /// The actions that it chose.
    pub actions: u64,
    /// The nodes that it reported.
    pub nodes: u64,
    /// The time that it was waited for, in seconds.
    pub seconds: f64,
    /// The longest of those waits.
    pub longest_seconds: f64,
}

impl Effort {
    pub(super) fn add(&mut self, more: Self) {
        self.actions += more.actions;
        self.nodes = self.nodes.saturating_add(more.nodes);
        self.seconds += more.seconds;
        self.longest_seconds = self.longest_seconds.max(more.longest_seconds);
    }
}

/// One seat of a game that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// Which of the plan's bots sat there.
    pub entrant: usize,
    /// What the seat earned, in parts of a [`POINT`].
    pub parts: u32,
    /// What it spent.
    pub effort: Effort,
}

/// A game lost by hanging, crashing or playing illegally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// The seat, counted from 0.
    pub seat: usize,
    /// Who did what, as a sentence.
    pub cause: String,
}

/// A game that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// Its number in the match, from 0.
    pub index: usize,
    /// Its seats in turn order.
    pub sides: Vec<Side>,
    /// How it was lost, if not by the rules.
    pub forfeit: Option<Forfeit>,
    /// Its record and a blank line. It holds no date or time, so that it repeats byte for byte.
    pub record: String,
}

/// A game under way.
pub(super) struct Game<'a> {
    plan: &'a Plan,
    index: usize,
    play: Play,
    chance: Seeded,
    /// How many actions were played before the bots took over.
    opening: usize,
    sides: Vec<Side>,
    /// Of each seat whose budget is one.
    clocks: Vec<Option<Clock>>,
}

type Blame = (Seat, Fault);

impl<'a> Game<'a> {
    pub(super) fn new(plan: &'a Plan, index: usize) -> Result<Self, Error> {
        let (start, chance) = plan.start(index)?;
        let side = |entrant| Side { entrant, parts: 0, effort: Effort::default() };
        let sides: Vec<_> = plan.seating(index).into_iter().map(side).collect();
        let clock = |side: &Side| match plan.entrants[side.entrant].budget {
            Some(Budget::Clock(clock)) => Some(clock),
            _ => None,
        };
        let clocks = sides.iter().map(clock).collect();
        Ok(Self { plan, index, opening: start.steps().len(), play: start, chance, sides, clocks })
    }

    /// The bot of each seat.
    pub(super) fn entrants(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().map(|side| side.entrant)
    }

    /// Plays it with one of `players` in each seat. There is no result if `stop` is set meanwhile.
    pub(super) fn play(mut self, players: &mut [Box<dyn Player>], stop: &Stop) -> Result<Option<Played>, Error> {
        match self.play_out(players, stop).err() {
            Some((seat, fault @ (Fault::Unfit | Fault::Refused(_)))) => {
                Err(Error::Player(format!("{} {fault}", self.label(seat))))
            }
            _ if stop.is_set() => Ok(None),
            blame => self.finish(blame.as_ref()).map(Some),
        }
    }

    fn play_out(&mut self, players: &mut [Box<dyn Player>], stop: &Stop) -> Result<(), Blame> {
        let seed = self.plan.seed_of(Stream::Bots, self.index);
        for (seat, player) in Seat::all(players.len()).zip(&mut *players) {
            let seed = question_seed(seed, &self.play, seat);
            player.new_game(&self.plan.options, seed).map_err(|fault| (seat, fault))?;
        }
        while self.play.to_act().is_some() && !stop.is_set() {
            for seat in seats_to_ask(&self.play) {
                let entrant = &self.plan.entrants[self.sides[seat.index()].entrant];
                let budget = self.clocks[seat.index()].map(Budget::Clock).or(entrant.budget);
                let limits = budget.map(Limits::from).unwrap_or_default().with_stop(stop.clone());
                let question =
                    Question::new(limits, question_seed(seed, &self.play, seat)).with_book(!entrant.is_without_book);
                if self.ask(seat, players[seat.index()].as_mut(), &question).map_err(|fault| (seat, fault))? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Plays the action that `player` chooses, and returns whether it chose one.
    fn ask(&mut self, seat: Seat, player: &mut dyn Player, question: &Question<String>) -> Result<bool, Fault> {
        let started = Stopwatch::start();
        let report =
            player.think(Seated { clocks: &self.clocks, ..Seated::new(&self.play, seat) }, question, &mut |_| {})?;
        let taken = started.elapsed();
        let seconds = taken.as_secs_f64();
        let actions = report.action().is_some().into();
        self.sides[seat.index()].effort.add(Effort { actions, nodes: report.nodes, seconds, longest_seconds: seconds });
        if let Some(clock) = &mut self.clocks[seat.index()] {
            clock.remaining = clock.remaining.checked_sub(taken).ok_or(Fault::OutOfTime)?;
        }
        match report.action() {
            Some(action) => self.act(seat, action).map(|()| true),
            None if self.play.to_act() == Some(seat) => Err(Fault::Declined),
            None => Ok(false),
        }
    }

    /// Plays `action`, and adds the increment of the seat whose turn that ends.
    fn act(&mut self, seat: Seat, action: &str) -> Result<(), Fault> {
        let turn = |play: &Play| play.whose_turn().map(|seat| (seat, play.round()));
        let before = turn(&self.play);
        self.play.act(Some(seat), action, &mut self.chance)?;
        let ended = before.filter(|_| turn(&self.play) != before);
        if let Some(clock) = ended.and_then(|(seat, _)| self.clocks[seat.index()].as_mut()) {
            clock.remaining += clock.increment;
        }
        Ok(())
    }

    fn label(&self, seat: Seat) -> String {
        self.plan.label(self.sides[seat.index()].entrant)
    }

    fn finish(mut self, blame: Option<&Blame>) -> Result<Played, Error> {
        let seats = Seat::all(self.sides.len());
        let entrant = |seat: Seat| self.sides[seat.index()].entrant;
        let rivals = |culprit| seats.clone().filter(|&seat| entrant(seat) != entrant(culprit)).collect();
        let outcome = blame.map(|&(culprit, _)| Outcome::shared(rivals(culprit))).or(self.play.outcome());
        let leaders = outcome.map(Outcome::leaders).unwrap_or_default();
        for seat in leaders.iter() {
            self.sides[seat.index()].parts = POINT / leaders.len() as u32;
        }
        if let Some((seat, fault)) = blame {
            let why = if matches!(fault, Fault::Silent { .. } | Fault::OutOfTime) {
                Termination::Time
            } else {
                Termination::Resignation
            };
            self.play.end(Ending::forfeit(self.sides.len(), *seat, why).unwrap_or(Ending::CALLED_OFF))?;
        }
        let mut record = self.record();
        let forfeit = blame.map(|(seat, fault)| {
            let cause = format!("{} ({}) {fault}", self.label(*seat), self.play.seat_name(*seat));
            record.set_tag("Forfeit", &cause);
            Forfeit { seat: seat.index(), cause }
        });
        Ok(Played { index: self.index, sides: self.sides, forfeit, record: format!("{record}\n") })
    }

    fn record(&self) -> Record {
        let mut record = self.play.record();
        record.set_tag("Round", (self.index + 1).to_string());
        for (seat, side) in Seat::all(self.sides.len()).zip(&self.sides) {
            let tag = capital(self.play.seat_name(seat));
            record.set_tag(&tag, self.label(seat));
            if let Some(budget) = self.plan.entrants[side.entrant].budget {
                record.set_tag(&format!("{tag}Budget"), budget.to_string());
            }
        }
        if let Some(last) = record.main.entries[..self.opening].last_mut() {
            last.comments.push("end of the opening".to_owned());
        }
        record
    }
}
