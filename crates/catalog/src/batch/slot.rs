//! One game of a batch.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use parlour_bots::{HasBots, Question, Settings, Sight};
use parlour_core::Seat;
use parlour_core::chance::{Seeded, seeded, split};
use parlour_core::processor::fastest;
use parlour_encoding::{Encoding, Features, Numbers};
use parlour_search::Limits;
use rand::RngExt;

use super::{Plan, reward};
use crate::numbers::numbered_action;
use crate::{BotName, Error, Trial, any_engine};

/// A bot is made afresh for each decision, so that thousands of games need no tables and none affects another.
const BOT: Settings = Settings::new(1, 1);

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
    legal: Numbers,
    chance: Seeded,
    sampler: Seeded,
}

impl<G: HasBots + Encoding> Slot<G> {
    pub(super) fn new(plan: &Plan, seat: Seat, seed: u64) -> Result<Self, Error> {
        let (mut chance, sampler) = (seeded(split(seed, 0)), seeded(split(seed, 1)));
        let mut events = Vec::new();
        let state = start::<G>(plan, &mut chance, &mut events);
        let legal = Numbers::below(G::sizes(&plan.options).actions);
        let mut slot = Self { state, events, seat, legal, chance, sampler };
        slot.let_bots_play(plan)?;
        slot.settle(plan)?;
        Ok(slot)
    }

    /// Says why `number` is not legal, if it is not.
    #[inline]
    pub(super) fn check(&self, number: i64) -> Result<(), Error> {
        if usize::try_from(number).is_ok_and(|number| self.legal.contains(number)) {
            return Ok(());
        }
        numbered_action(&self.state, self.seat, number).and(Err(Error::NoSuchNumber(number)))
    }

    pub(super) fn sample(&mut self) -> i64 {
        fastest(
            #[inline(always)]
            || self.legal.choose(&mut self.sampler).map_or(0, |number| number as i64),
        )
    }

    /// Plays the legal `number`, if one is given, and writes how the game then stands.
    pub(super) fn step(&mut self, plan: &Plan, number: Option<i64>, row: Row<'_>) -> Result<(), Error> {
        fastest(
            #[inline(always)]
            || self.step_here(plan, number, row),
        )
    }

    #[inline(always)]
    fn step_here(&mut self, plan: &Plan, number: Option<i64>, row: Row<'_>) -> Result<(), Error> {
        let mut outcome = None;
        if let Some(action) = number.and_then(|number| self.state.numbered(self.seat, number as usize)) {
            self.play(plan, action);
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
        self.legal.unpack(row.mask);
        Ok(())
    }

    #[inline(always)]
    fn play(&mut self, plan: &Plan, action: G::Action) {
        if keeps_events::<G>(plan) {
            self.state.play_unchecked(action, &mut self.chance, &mut |event| self.events.push(event));
        } else {
            self.state.play_unseen(action, &mut self.chance);
        }
    }

    #[inline(always)]
    fn let_bots_play(&mut self, plan: &Plan) -> Result<(), Error> {
        plan.opponent.as_ref().map_or(Ok(()), |name| self.answer_as(name, plan))
    }

    #[inline(never)]
    fn answer_as(&mut self, name: &BotName, plan: &Plan) -> Result<(), Error> {
        while let Some(seat) = self.state.to_act().filter(|&seat| seat != self.seat) {
            let sight = Sight::of(&plan.options, &self.state, &self.events, seat);
            let question = Question::new(Limits::default(), self.chance.random());
            let report = any_engine::engine::<G>(name, BOT, &Trial::default())?.think(&sight, &question, &mut |_| {});
            self.play(plan, *report.action().expect("a seat that is waited for always gets an action"));
        }
        Ok(())
    }

    /// Starts new games until one waits for the caller, and lists its actions.
    #[inline(always)]
    fn settle(&mut self, plan: &Plan) -> Result<(), Error> {
        self.seat = loop {
            if let Some(seat) = self.state.to_act() {
                break seat;
            }
            self.state = start::<G>(plan, &mut self.chance, &mut self.events);
            self.let_bots_play(plan)?;
        };
        self.legal.clear();
        self.state.legal_numbers(self.seat, &mut self.legal);
        Ok(())
    }
}

/// Whether a bot will read the events.
fn keeps_events<G: Encoding>(plan: &Plan) -> bool {
    G::INFO.cards && plan.opponent.is_some()
}

fn start<G: Encoding>(plan: &Plan, chance: &mut Seeded, events: &mut Vec<G::Event>) -> G {
    events.clear();
    G::start(&plan.options, chance, &mut |event| events.extend(keeps_events::<G>(plan).then_some(event)))
}
