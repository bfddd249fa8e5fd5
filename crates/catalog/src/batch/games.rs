//! The slots of a batch, generic inside and object-safe outside.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use parlour_bots::HasBots;
use parlour_core::Seat;
use parlour_core::chance::{seeded, split};
use parlour_core::processor::fastest;
use parlour_encoding::{Encoding, Features, Sizes};
use rayon::ThreadPool;
use rayon::prelude::*;

use super::course::Course;
use super::slot::{Row, Slot, Stories};
use super::workers::Workers;
use super::{Actions, Arrays, Batch, BatchError, Label, Plan, Saved, Thinker, Which};
use crate::{Entry, Error, Play};

/// Each method is described where [`Batch`] offers it.
pub(super) trait Games: Send + Sync {
    fn duplicate(&self) -> Box<dyn Games>;
    fn save(&self) -> Saved;
    fn step(&mut self, actions: Actions<'_>, out: Arrays<'_>, pool: Option<&ThreadPool>) -> Result<(), BatchError>;
    fn waiting(&self) -> Vec<bool>;
    fn restart(&mut self, index: usize, seed: Option<u64>, position: Option<&str>) -> Result<(), Error>;
    fn sample(&self, seed: u64) -> Vec<i64>;
    fn label(&self, bot: &Thinker, seed: u64, pool: Option<&ThreadPool>) -> Result<Vec<Label>, Error>;
    fn game(&self, index: usize, which: Which) -> Result<Option<(Play, u64)>, Error>;
    fn final_observation(&self, index: usize) -> Option<Vec<u8>>;
}

#[derive(Clone)]
struct Typed<G: Encoding> {
    game: &'static Entry,
    plan: Plan,
    sizes: Sizes,
    slots: Vec<Slot<G>>,
}

pub(crate) fn start<G: HasBots + Encoding>(
    game: &'static Entry,
    plan: Plan,
    saved: &Saved,
    threads: usize,
) -> Result<Batch, Error> {
    let sizes = G::sizes(&plan.options);
    assert!(u16::try_from(sizes.actions).is_ok(), "a story keeps an action's number in 16 bits");
    plan.opponent.as_ref().map_or(Ok(()), Thinker::check::<G>)?;
    let slot = |(index, stories): (usize, &Stories)| Slot::<G>::new(&plan, index, stories).map_err(in_game(index));
    let slots = saved.0.iter().enumerate().map(slot).collect::<Result<_, _>>()?;
    Ok(Batch { games: Box::new(Typed { game, plan, sizes, slots }), workers: Workers::new(threads) })
}

fn in_game(index: usize) -> impl Fn(Error) -> Error {
    move |cause| Error::InBatch { index, cause: Box::new(cause) }
}

fn rows<'a>(out: Arrays<'a>, sizes: Sizes, plan: &Plan) -> impl Iterator<Item = Row<'a>> + use<'a> {
    let sights = out.observations.chunks_exact_mut(sizes.observation).zip(out.masks.chunks_exact_mut(sizes.actions));
    let results = out.rewards.chunks_exact_mut(plan.options.seats().len()).zip(out.ended);
    let rows = sights.zip(out.seats).zip(results);
    rows.map(|(((observation, mask), seat), (rewards, ended))| Row { observation, mask, seat, rewards, ended })
}

fn step_each<'a, 'b, G: HasBots + Encoding>(
    plan: &Plan,
    actions: Actions<'_>,
    games: impl IntoIterator<Item = (usize, (&'a mut Slot<G>, Row<'b>))>,
) -> Result<(), BatchError> {
    fastest(
        #[inline(always)]
        || {
            for (index, (slot, row)) in games {
                slot.step(plan, actions.of(index), row)?;
            }
            Ok(())
        },
    )
}

impl<G: HasBots + Encoding> Typed<G> {
    fn check(&self, actions: Actions<'_>) -> Result<(), Error> {
        if let Some(given) = actions.lengths().find(|&given| given != self.slots.len()) {
            return Err(Error::BatchSize { given, games: self.slots.len() });
        }
        for (index, slot) in self.slots.iter().enumerate() {
            if let Some(number) = actions.of(index) {
                slot.check(number).map_err(in_game(index))?;
            }
        }
        Ok(())
    }

    fn course(&self, index: usize, which: Which) -> Option<&Course<G>> {
        let slot = self.slots.get(index)?;
        match which {
            Which::Current => Some(&slot.game),
            Which::Last => slot.last.as_deref(),
        }
    }
}

impl<G: HasBots + Encoding> Games for Typed<G> {
    fn duplicate(&self) -> Box<dyn Games> {
        Box::new(self.clone())
    }

    fn save(&self) -> Saved {
        Saved(self.slots.iter().map(Slot::stories).collect())
    }

    fn step(&mut self, actions: Actions<'_>, out: Arrays<'_>, pool: Option<&ThreadPool>) -> Result<(), BatchError> {
        self.check(actions)?;
        let (plan, rows) = (&self.plan, rows(out, self.sizes, &self.plan));
        let Some(pool) = pool else { return step_each(plan, actions, self.slots.iter_mut().zip(rows).enumerate()) };
        let games = self.slots.par_iter_mut().zip(rows.collect::<Vec<_>>()).enumerate();
        pool.install(|| games.try_for_each(|game| step_each(plan, actions, [game])))
    }

    fn waiting(&self) -> Vec<bool> {
        self.slots.iter().map(Slot::waits_for_opponent).collect()
    }

    fn restart(&mut self, index: usize, seed: Option<u64>, position: Option<&str>) -> Result<(), Error> {
        self.slots[index].break_off(&self.plan, seed, position).map_err(in_game(index))
    }

    fn sample(&self, seed: u64) -> Vec<i64> {
        let (mut rng, mut numbers) = (seeded(seed), vec![0; self.slots.len()]);
        fastest(
            #[inline(always)]
            || {
                for (number, slot) in numbers.iter_mut().zip(&self.slots) {
                    *number = slot.legal.choose(&mut rng).unwrap_or(0) as i64;
                }
            },
        );
        numbers
    }

    fn label(&self, bot: &Thinker, seed: u64, pool: Option<&ThreadPool>) -> Result<Vec<Label>, Error> {
        bot.check::<G>()?;
        let label = |(index, slot): (usize, &Slot<G>)| slot.label(&self.plan, bot, split(seed, index as u64));
        Ok(match pool {
            Some(pool) => pool.install(|| self.slots.par_iter().enumerate().map(label).collect()),
            None => self.slots.iter().enumerate().map(label).collect(),
        })
    }

    fn game(&self, index: usize, which: Which) -> Result<Option<(Play, u64)>, Error> {
        let Some(course) = self.course(index, which) else { return Ok(None) };
        Ok(Some((course.logged(self.game, &self.plan)?, course.story.seed)))
    }

    fn final_observation(&self, index: usize) -> Option<Vec<u8>> {
        let (last, mut bytes) = (self.course(index, Which::Last)?, vec![0; self.sizes.observation]);
        let seat = last.own.or(last.acted).unwrap_or(Seat::new(0));
        Features::fill::<G>(&last.state.view(Some(seat)), seat, &mut bytes);
        Some(bytes)
    }
}
