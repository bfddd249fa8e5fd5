//! One game of a batch.

use parlour_bots::{Encoding, Features, Knowledge, Question, Settings, Sight};
use parlour_core::Seat;
use parlour_core::chance::{Seeded, seeded, split};
use parlour_search::Limits;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Plan, reward};
use crate::sight::numbered_action;
use crate::{Error, bot};

/// A bot is made afresh for each decision, so that thousands of games need no tables and none affects another.
const BOT: Settings = Settings { threads: 1, hash_megabytes: 1 };

/// One game's part of the [arrays](super::Arrays).
pub(super) struct Row<'a> {
    pub(super) observation: &'a mut [u8],
    pub(super) mask: &'a mut [bool],
    pub(super) seat: &'a mut u8,
    pub(super) rewards: &'a mut [f32],
    pub(super) ended: &'a mut bool,
}

/// Between steps the game is unfinished and waits for the caller.
pub(super) struct Slot<G: Encoding> {
    state: G,
    /// What bots are told of the game so far; empty unless there are bots and cards.
    events: Vec<G::Event>,
    /// The seat that the caller plays now.
    seat: Seat,
    /// Its legal actions, and their numbers in the same order.
    legal: Vec<G::Action>,
    numbers: Vec<u16>,
    chosen: usize,
    chance: Seeded,
    sampler: Seeded,
}

impl<G: Knowledge + Encoding> Slot<G> {
    pub(super) fn new(plan: &Plan, seat: Seat, seed: u64) -> Result<Self, Error> {
        let (mut chance, sampler) = (seeded(split(seed, 0)), seeded(split(seed, 1)));
        let mut events = Vec::new();
        let state = G::start(&plan.options, &mut chance, &mut keeper::<G>(plan, &mut events));
        let mut slot = Self { state, events, seat, legal: Vec::new(), numbers: Vec::new(), chosen: 0, chance, sampler };
        slot.let_bots_play(plan)?;
        slot.settle(plan)?;
        Ok(slot)
    }

    /// Notes the action that the next step will play.
    pub(super) fn choose(&mut self, number: i64) -> Result<(), Error> {
        let place =
            u16::try_from(number).ok().and_then(|number| self.numbers.iter().position(|&legal| legal == number));
        let refusal = || numbered_action(&self.state, self.seat, number).err().unwrap_or(Error::NoSuchNumber(number));
        self.chosen = place.ok_or_else(refusal)?;
        Ok(())
    }

    pub(super) fn sample(&mut self) -> i64 {
        self.numbers.choose(&mut self.sampler).map_or(0, |&number| number.into())
    }

    pub(super) fn step(&mut self, plan: &Plan, acts: bool, row: Row<'_>) -> Result<(), Error> {
        let mut outcome = None;
        if acts {
            self.play(plan, self.legal[self.chosen]);
            self.let_bots_play(plan)?;
            outcome = self.state.outcome();
            self.settle(plan)?;
        }
        let seats = row.rewards.len();
        for (seat, earned) in Seat::all(seats).zip(row.rewards) {
            *earned = outcome.map_or(0.0, |outcome| reward(outcome.share(seat), seats));
        }
        (*row.seat, *row.ended) = (self.seat.index() as u8, outcome.is_some());
        Features::fill::<G>(&self.state.view(Some(self.seat)), self.seat, row.observation);
        row.mask.fill(false);
        self.numbers.iter().for_each(|&number| row.mask[usize::from(number)] = true);
        Ok(())
    }

    fn play(&mut self, plan: &Plan, action: G::Action) {
        if G::INFO.cards {
            self.state.play_unchecked(action, &mut self.chance, &mut keeper::<G>(plan, &mut self.events));
        } else {
            self.state.play_unseen(action, &mut self.chance);
        }
    }

    fn let_bots_play(&mut self, plan: &Plan) -> Result<(), Error> {
        let Some(name) = &plan.opponent else { return Ok(()) };
        while let Some(seat) = self.state.to_act().filter(|&seat| seat != self.seat) {
            let sight = Sight::of(&plan.options, &self.state, &self.events, seat);
            let question = Question::new(Limits::default(), self.chance.random());
            let report = bot::thinker::<G>(name, BOT)?.think(&sight, &question, &mut |_| {});
            self.play(plan, *report.action().expect("a seat that is waited for always gets an action"));
        }
        Ok(())
    }

    /// Starts new games until one waits for the caller, and lists its actions.
    fn settle(&mut self, plan: &Plan) -> Result<(), Error> {
        self.seat = loop {
            if let Some(seat) = self.state.to_act() {
                break seat;
            }
            self.events.clear();
            self.state = G::start(&plan.options, &mut self.chance, &mut keeper::<G>(plan, &mut self.events));
            self.let_bots_play(plan)?;
        };
        self.legal.clear();
        self.state.legal(self.seat, &mut |action| self.legal.push(action));
        let numbering = self.state.numbering(self.seat);
        self.numbers.clear();
        self.numbers.extend(self.legal.iter().map(|&action| numbering(action) as u16));
        Ok(())
    }
}

/// Keeps events only where a bot will read them.
fn keeper<'a, G: Encoding>(plan: &Plan, events: &'a mut Vec<G::Event>) -> impl FnMut(G::Event) + use<'a, G> {
    let keeps = G::INFO.cards && plan.opponent.is_some();
    move |event| {
        if keeps {
            events.push(event);
        }
    }
}
