//! What a game's encoding adds, with its types erased. A game without one has no observations and no action numbers.

use std::marker::PhantomData;

use parlour_bots::HasBots;
use parlour_core::{Options, Seat};
use parlour_encoding::{Encoding, Features, Numbers, Sizes};

use crate::batch::{self, Batch, Plan, Saved};
use crate::sight::own_action;
use crate::{Entry, Error, Sight};

/// Each method is described where [`Entry`] or [`Sight`] offers it.
pub(crate) trait AnyEncoding: Sync {
    fn sizes(&self, options: &Options) -> Sizes;
    fn batch(&self, game: &'static Entry, plan: Plan, saved: &Saved, threads: usize) -> Result<Batch, Error>;
    fn observation(&self, sight: &Sight) -> Vec<u8>;
    fn mask(&self, sight: &Sight) -> Vec<bool>;
    fn number(&self, sight: &Sight, action: &str) -> Result<usize, Error>;
    fn numbered(&self, sight: &Sight, number: i64) -> Result<String, Error>;
}

struct EncodingOf<G>(PhantomData<fn() -> G>);

impl<G: HasBots + Encoding> AnyEncoding for EncodingOf<G> {
    fn sizes(&self, options: &Options) -> Sizes {
        G::sizes(options)
    }

    fn batch(&self, game: &'static Entry, plan: Plan, saved: &Saved, threads: usize) -> Result<Batch, Error> {
        batch::start::<G>(game, plan, saved, threads)
    }

    fn observation(&self, sight: &Sight) -> Vec<u8> {
        let sight = sight.own::<G>();
        let mut bytes = vec![0; G::sizes(&sight.options).observation];
        Features::fill::<G>(&sight.view, sight.seat, &mut bytes);
        bytes
    }

    fn mask(&self, sight: &Sight) -> Vec<bool> {
        let sight = sight.own::<G>();
        let mut mask = vec![false; G::sizes(&sight.options).actions];
        let mut legal = Numbers::below(mask.len());
        sight.imagine().legal_numbers(sight.seat, &mut legal);
        legal.unpack(&mut mask);
        mask
    }

    fn number(&self, sight: &Sight, action: &str) -> Result<usize, Error> {
        let sight = sight.own::<G>();
        Ok(sight.imagine().numbering(sight.seat)(own_action(sight, action)?))
    }

    fn numbered(&self, sight: &Sight, number: i64) -> Result<String, Error> {
        let sight = sight.own::<G>();
        let state = sight.imagine();
        let text = state.action_text(numbered_action(&state, sight.seat, number)?);
        own_action(sight, &text).map(|_| text)
    }
}

/// The action that `number` stands for as one of `seat`, if the rules allow it in `state`.
pub(crate) fn numbered_action<G: Encoding>(state: &G, seat: Seat, number: i64) -> Result<G::Action, Error> {
    state.to_act().ok_or_else(|| Error::Over { action: number.to_string() })?;
    let action = usize::try_from(number).ok().and_then(|number| state.numbered(seat, number));
    let action = action.ok_or(Error::NoSuchNumber(number))?;
    state
        .check(action)
        .map_err(|cause| Error::illegal(&format!("{number} ({})", state.action_text(action)), &cause))?;
    Ok(action)
}

#[doc(hidden)]
impl Entry {
    /// This entry of the game `G`, with its encoding.
    #[must_use]
    pub const fn with_encoding<G: HasBots + Encoding>(self) -> Self {
        Self { encoding: Some(&EncodingOf::<G>(PhantomData)), ..self }
    }

    fn encoding(&self) -> Result<&dyn AnyEncoding, Error> {
        self.encoding.ok_or(Error::NoEncoding(self.info.name))
    }

    /// Sets up the `saved` games, to be stepped on `threads` threads (0: one for each core).
    pub fn batch(&'static self, plan: Plan, saved: &Saved, threads: usize) -> Result<Batch, Error> {
        self.encoding()?.batch(self, plan, saved, threads)
    }

    /// How many numbers its observations and actions take under `options`.
    pub fn sizes(&self, options: &Options) -> Result<Sizes, Error> {
        Ok(self.encoding()?.sizes(options))
    }
}

impl Sight {
    /// Its view as bytes, for agents that learn. There are none in a game without an encoding.
    pub fn observation(&self) -> Vec<u8> {
        self.game.encoding.map(|encoding| encoding.observation(self)).unwrap_or_default()
    }

    /// Which action numbers are legal for it.
    pub fn mask(&self) -> Vec<bool> {
        self.game.encoding.map(|encoding| encoding.mask(self)).unwrap_or_default()
    }

    /// The number of its legal `action`.
    pub fn number(&self, action: &str) -> Result<usize, Error> {
        self.game.encoding()?.number(self, action)
    }

    /// Its legal action that has this `number`.
    pub fn numbered(&self, number: i64) -> Result<String, Error> {
        self.game.encoding()?.numbered(self, number)
    }
}
