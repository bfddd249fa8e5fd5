//! One place of a batch, where game follows game.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use std::sync::Arc;

use parlour_bots::HasBots;
use parlour_core::Seat;
use parlour_encoding::{Encoding, Features, Numbers};
use serde::{Deserialize, Serialize};

use super::course::{Course, set_up};
use super::story::Story;
use super::{BatchError, Label, Plan, Thinker, reward};
use crate::Error;
use crate::numbers::numbered_action;

/// How many games in a row the opponent may end before the caller's first action.
const MOST_STARTS: u8 = 100;

/// One game's part of the [arrays](super::Arrays).
pub(super) struct Row<'a> {
    pub(super) observation: &'a mut [u8],
    pub(super) mask: &'a mut [bool],
    pub(super) seat: &'a mut u8,
    pub(super) rewards: &'a mut [f32],
    pub(super) ended: &'a mut bool,
}

/// A slot as it is stored. *Secret.*
#[derive(Serialize, Deserialize)]
pub(super) struct Stories {
    pub(super) home: Option<Arc<str>>,
    pub(super) game: Story,
    pub(super) last: Option<Story>,
}

/// After a step its game is unfinished, and waits for an action from outside.
#[derive(Clone)]
pub(super) struct Slot<G: Encoding> {
    pub(super) game: Course<G>,
    /// The game before it.
    pub(super) last: Option<Arc<Course<G>>>,
    /// The seat that is waited for, and its actions.
    seat: Seat,
    pub(super) legal: Numbers,
    /// The position that its games start from.
    home: Option<Arc<str>>,
    index: usize,
    /// How many games in a row have ended before the caller's first action.
    false_starts: u8,
}

impl<G: HasBots + Encoding> Slot<G> {
    pub(super) fn new(plan: &Plan, index: usize, stories: &Stories) -> Result<Self, Error> {
        if let Some(home) = stories.home.as_deref().filter(|_| stories.home != stories.game.position) {
            set_up::<G>(plan, home)?;
        }
        Ok(Self {
            game: Course::of(plan, index, &stories.game)?,
            last: stories.last.as_ref().map(|last| Course::of(plan, index, last)).transpose()?.map(Arc::new),
            seat: Seat::new(0),
            legal: Numbers::below(G::sizes(&plan.options).actions),
            home: stories.home.clone(),
            index,
            false_starts: 0,
        })
    }

    pub(super) fn stories(&self) -> Stories {
        let last = self.last.as_ref().map(|last| last.story.clone());
        Stories { home: self.home.clone(), game: self.game.story.clone(), last }
    }

    /// Whether it waits for a seat that is not the caller's.
    pub(super) fn waits_for_opponent(&self) -> bool {
        !self.game.is_callers(self.seat)
    }

    /// Says why `number` is not legal, if it is not.
    #[inline]
    pub(super) fn check(&self, number: i64) -> Result<(), Error> {
        if usize::try_from(number).is_ok_and(|number| self.legal.contains(number)) {
            return Ok(());
        }
        numbered_action(&self.game.state, self.seat, number).and(Err(Error::NoSuchNumber(number)))
    }

    pub(super) fn label(&self, plan: &Plan, bot: &Thinker, seed: u64) -> Label {
        let line = self.game.ask(plan, bot, self.seat, seed);
        Label { number: self.game.state.numbering(self.seat)(line.actions[0]) as i64, chance: line.chance }
    }

    /// Ends its game as it stands, and [starts](Slot::restart) another.
    pub(super) fn break_off(&mut self, plan: &Plan, seed: Option<u64>, at: Option<&str>) -> Result<(), Error> {
        (self.last, self.false_starts) = (Some(Arc::new(self.restart(plan, seed, at)?)), 0);
        Ok(())
    }

    /// Leaves its game for a new one, by default the one that would have followed, and gives the old one.
    fn restart(&mut self, plan: &Plan, seed: Option<u64>, at: Option<&str>) -> Result<Course<G>, Error> {
        let seed = seed.unwrap_or_else(|| self.game.story.next_seed());
        let next = Course::of(plan, self.index, &Story::new(seed, at.map(Arc::from).or_else(|| self.home.clone())))?;
        self.legal.clear();
        Ok(std::mem::replace(&mut self.game, next))
    }

    /// Plays the legal `number`, if one is given, then the bot's answers, and writes how the game stands.
    #[inline(always)]
    pub(super) fn step(&mut self, plan: &Plan, number: Option<i64>, mut row: Row<'_>) -> Result<(), BatchError> {
        if let Some(number) = number.map(|number| number as usize)
            && let Some(action) = self.game.state.numbered(self.seat, number)
        {
            self.game.play(self.seat, action, number);
        }
        self.seat = self.settle(plan, &mut row)?;
        self.game.state.legal_numbers(self.seat, &mut self.legal);
        *row.seat = self.seat.index() as u8;
        Features::fill::<G>(&self.game.state.view(Some(self.seat)), self.seat, row.observation);
        self.legal.unpack(row.mask);
        Ok(())
    }

    /// Goes on, from game to game, up to a seat whose action must come from outside.
    #[inline(always)]
    fn settle(&mut self, plan: &Plan, row: &mut Row<'_>) -> Result<Seat, BatchError> {
        loop {
            match (self.game.state.to_act(), &plan.opponent) {
                (Some(seat), Some(bot)) if !self.game.is_callers(seat) => self.answer(plan, bot, seat),
                (Some(seat), _) => return Ok(seat),
                (None, _) => *row.ended |= self.finish(plan, row.rewards)?,
            }
        }
    }

    #[inline(never)]
    fn answer(&mut self, plan: &Plan, bot: &Thinker, seat: Seat) {
        let action = self.game.ask(plan, bot, seat, self.game.story.bot_seed()).actions[0];
        let number = self.game.state.numbering(seat)(action);
        self.game.play(seat, action, number);
    }

    /// Starts the next game, and says whether the caller had a part in the last. If not, that position is tried again.
    #[cold]
    fn finish(&mut self, plan: &Plan, rewards: &mut [f32]) -> Result<bool, BatchError> {
        let again = self.game.story.position.clone().filter(|_| self.game.acted.is_none());
        let ended = self.restart(plan, None, again.as_deref())?;
        let Some(outcome) = ended.acted.and(ended.state.outcome()) else {
            self.false_starts = self.false_starts.saturating_add(1);
            return if self.false_starts < MOST_STARTS { Ok(false) } else { Err(BatchError::NoAction(self.index)) };
        };
        let seats = rewards.len();
        for (seat, earned) in Seat::all(seats).zip(rewards) {
            *earned = reward(outcome.share(seat), seats);
        }
        (self.last, self.false_starts) = (Some(Arc::new(ended)), 0);
        Ok(true)
    }
}
