//! One game, from its start to now.

#![allow(clippy::inline_always, reason = "code takes the instructions of the function that it is inlined into")]

use parlour_bots::{HasBots, Sight};
use parlour_core::{Say, Seat, message};
use parlour_encoding::Encoding;
use parlour_search::Line;

use super::story::{Dealer, Story};
use super::{Plan, Thinker};
use crate::numbers::numbered_action;
use crate::{Entry, Error, Play};

/// A game with its story.
#[derive(Clone)]
pub(super) struct Course<G: Encoding> {
    pub(super) state: G,
    pub(super) story: Story,
    /// The caller's one seat; none if it has them all.
    pub(super) own: Option<Seat>,
    /// The seat of the caller's last action.
    pub(super) acted: Option<Seat>,
    /// What has happened, if there are cards and a bot will be told.
    events: Option<Vec<G::Event>>,
}

impl<G: HasBots + Encoding> Course<G> {
    /// Plays `story` as the game at `index` of a batch. Its actions are checked.
    pub(super) fn of(plan: &Plan, index: usize, story: &Story) -> Result<Self, Error> {
        Self::replay(plan, plan.own_seat(index, story.seed), story, plan.opponent.is_some())
    }

    fn replay(plan: &Plan, own: Option<Seat>, story: &Story, for_bot: bool) -> Result<Self, Error> {
        let mut events = (G::INFO.cards && for_bot).then(Vec::new);
        let state = match &story.position {
            Some(text) => set_up(plan, text)?,
            None => G::start(&plan.options, &mut Dealer::new(story.seed, 0), &mut |event| {
                if let Some(events) = &mut events {
                    events.push(event);
                }
            }),
        };
        let story_so_far = Story::new(story.seed, story.position.clone());
        let mut course = Self { state, story: story_so_far, own, acted: None, events };
        for &number in &story.numbers {
            let seat = course.state.to_act().ok_or_else(|| Error::Over { action: number.to_string() })?;
            course.play(seat, numbered_action(&course.state, seat, number.into())?, number.into());
        }
        Ok(course)
    }

    /// Whether the caller plays `seat`.
    #[inline(always)]
    pub(super) fn is_callers(&self, seat: Seat) -> bool {
        self.own.is_none_or(|own| own == seat)
    }

    /// Plays the legal `action` of `seat`, which has this `number`.
    #[inline(always)]
    pub(super) fn play(&mut self, seat: Seat, action: G::Action, number: usize) {
        self.story.numbers.push(number as u16);
        let mut dealer = Dealer::new(self.story.seed, self.story.numbers.len());
        match self.events.as_mut().filter(|_| G::INFO.cards) {
            Some(events) => self.state.play_unchecked(action, &mut dealer, &mut |event| events.push(event)),
            None => self.state.play_unseen(action, &mut dealer),
        }
        if self.is_callers(seat) {
            self.acted = Some(seat);
        }
    }

    /// What `bot` would play for `seat`, which is waited for, from that seat's sight alone.
    pub(super) fn ask(&self, plan: &Plan, bot: &Thinker, seat: Seat, seed: u64) -> Line<G::Action> {
        if G::INFO.cards && self.events.is_none() {
            let told = Self::replay(plan, self.own, &self.story, true).expect("it has been played before");
            return told.ask(plan, bot, seat, seed);
        }
        let sight = Sight::of(&plan.options, &self.state, self.events.iter().flatten(), seat);
        bot.think(&sight, self.story.position.is_none(), seed)
    }

    /// The same game with its whole log. *Secret.*
    pub(super) fn logged(&self, game: &'static Entry, plan: &Plan) -> Result<Play, Error> {
        let Story { seed, position, numbers } = &self.story;
        let mut logged = Play::new(game, plan.options.settings(), position.as_deref(), &mut Dealer::new(*seed, 0))?;
        for (before, &number) in numbers.iter().enumerate() {
            let (state, seat) = logged.state::<G>().zip(logged.to_act()).expect("it has been played before");
            let text = state.action_text(numbered_action(state, seat, number.into())?);
            logged.act(Some(seat), &text, &mut Dealer::new(*seed, before + 1))?;
        }
        Ok(logged)
    }
}

/// Reads a position in which there is something to play.
pub(super) fn set_up<G: Encoding>(plan: &Plan, text: &str) -> Result<G, Error> {
    let state = G::from_position(&plan.options, text).map_err(|cause| cause.message());
    let state = state.and_then(|state| state.to_act().map(|_| state).ok_or_else(|| message!("game-over")));
    state.map_err(|cause| Error::Position(cause.into()))
}
