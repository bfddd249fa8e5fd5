//! Many games stepped together, as numbers: the whole loop behind the Python package's batched environment.

mod slot;

use std::mem::ManuallyDrop;

use parlour_bots::HasBots;
use parlour_core::chance::split;
use parlour_core::{Options, Seat};
use parlour_encoding::{Encoding, Sizes};
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::threads::pool;
use crate::{BotName, Error};
use slot::{Row, Slot};

/// What a batch plays.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The options of every game.
    pub options: Options,
    /// The bot that plays all seats but the caller's. With none, the caller plays every seat.
    pub opponent: Option<BotName>,
    /// The caller's seat against bots. With none, game `i` of the batch seats it `i`-th, round and round.
    pub seat: Option<Seat>,
}

/// Where a step writes its results, game after game.
#[derive(Debug)]
pub struct Arrays<'a> {
    /// What the seat to act sees: [`Sizes::observation`] bytes a game.
    pub observations: &'a mut [u8],
    /// Which action numbers are legal: [`Sizes::actions`] a game.
    pub masks: &'a mut [bool],
    /// The seat to act: one a game.
    pub seats: &'a mut [u8],
    /// Each seat's [reward] if the step ended the game, else 0.
    pub rewards: &'a mut [f32],
    /// Whether the step ended the game, so that the rest is about a new one.
    pub ended: &'a mut [bool],
}

impl<'a> Arrays<'a> {
    fn rows(self, sizes: Sizes, plan: &Plan) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let sights = self.observations.chunks_mut(sizes.observation).zip(self.masks.chunks_mut(sizes.actions));
        let results = self.rewards.chunks_mut(plan.options.seats().len()).zip(self.ended);
        let rows = sights.zip(self.seats).zip(results);
        rows.map(|(((observation, mask), seat), (rewards, ended))| Row { observation, mask, seat, rewards, ended })
    }
}

/// The reward of a seat that earned `share` of a game's point: 1 for a win, and all `seats` sum to 0.
pub fn reward(share: f32, seats: usize) -> f32 {
    (share * seats as f32 - 1.0) / (seats as f32 - 1.0)
}

/// Games that restart as they end, with the same results on any number of threads.
pub struct Batch {
    games: Box<dyn Games>,
    workers: Workers,
}

/// A batch's threads. A forked child has none of them, and starts its own.
struct Workers {
    /// None for one thread, since waking another would only cost time.
    pool: Option<ThreadPool>,
    process: u32,
}

impl Workers {
    /// Gives the number of threads of a pool that belongs to another process, and lets go of it without waking them.
    fn disown(&mut self) -> Option<usize> {
        let pool = self.pool.take_if(|_| self.process != std::process::id())?;
        Some(ManuallyDrop::new(pool).current_num_threads())
    }

    fn pool(&mut self) -> Option<&ThreadPool> {
        if let Some(threads) = self.disown() {
            (self.pool, self.process) = (pool(threads), std::process::id());
        }
        self.pool.as_ref()
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.disown();
    }
}

impl Batch {
    /// Plays one action number in each game, if `numbers` is given, and writes how the games then stand into `out`,
    /// which must have room for them all. If any number is not legal, no game changes.
    pub fn step(&mut self, numbers: Option<&[i64]>, out: Arrays<'_>) -> Result<(), Error> {
        self.games.check(numbers)?;
        self.games.step(numbers, out, self.workers.pool())
    }

    /// A random legal action number for each game. Asking does not change the cards that the games will draw.
    pub fn sample(&mut self) -> Vec<i64> {
        self.games.sample()
    }
}

trait Games: Send + Sync {
    fn check(&self, numbers: Option<&[i64]>) -> Result<(), Error>;
    fn step(&mut self, numbers: Option<&[i64]>, out: Arrays<'_>, pool: Option<&ThreadPool>) -> Result<(), Error>;
    fn sample(&mut self) -> Vec<i64>;
}

struct Typed<G: Encoding> {
    plan: Plan,
    sizes: Sizes,
    slots: Vec<Slot<G>>,
}

pub(crate) fn start<G: HasBots + Encoding>(
    plan: Plan,
    count: usize,
    seed: u64,
    threads: usize,
) -> Result<Batch, Error> {
    let slot = |index| {
        let seat = plan.seat.unwrap_or(Seat::new(index % plan.options.seats().len()));
        Slot::<G>::new(&plan, seat, split(seed, index as u64))
    };
    let pool = pool(threads);
    let slots = match &pool {
        Some(pool) => pool.install(|| (0..count).into_par_iter().map(slot).collect::<Result<_, _>>())?,
        None => (0..count).map(slot).collect::<Result<_, _>>()?,
    };
    Ok(Batch {
        games: Box::new(Typed { sizes: G::sizes(&plan.options), plan, slots }),
        workers: Workers { pool, process: std::process::id() },
    })
}

impl<G: HasBots + Encoding> Games for Typed<G> {
    fn check(&self, numbers: Option<&[i64]>) -> Result<(), Error> {
        let Some(numbers) = numbers else { return Ok(()) };
        if numbers.len() != self.slots.len() {
            return Err(Error::BatchSize { given: numbers.len(), games: self.slots.len() });
        }
        for (index, (slot, &number)) in self.slots.iter().zip(numbers).enumerate() {
            slot.check(number).map_err(|cause| Error::InBatch { index, cause: Box::new(cause) })?;
        }
        Ok(())
    }

    fn step(&mut self, numbers: Option<&[i64]>, out: Arrays<'_>, pool: Option<&ThreadPool>) -> Result<(), Error> {
        let (plan, rows) = (&self.plan, out.rows(self.sizes, &self.plan));
        let step = |(index, (slot, row)): (usize, (&mut Slot<G>, Row<'_>))| {
            slot.step(plan, numbers.map(|numbers| numbers[index]), row)
        };
        let Some(pool) = pool else { return self.slots.iter_mut().zip(rows).enumerate().try_for_each(step) };
        let games = self.slots.par_iter_mut().zip(rows.collect::<Vec<_>>()).enumerate();
        pool.install(|| games.try_for_each(step))
    }

    fn sample(&mut self) -> Vec<i64> {
        self.slots.iter_mut().map(Slot::sample).collect()
    }
}
