//! A game's state and log, generic inside and object-safe outside. This file alone decides what a viewer is shown.

use std::any::Any;
use std::sync::Arc;

use parlour_core::chance::{Logged, Script};
use parlour_core::text::excerpt;
use parlour_core::{Card, Chance, Diagram, Game, Language, Message, Options, Outcome, Say, Seat};
use rayon::prelude::*;
use serde_json::Value;

use crate::step::{json, seen_event};
use crate::{Entry, Error, Reveal, SeenEvent, SeenStep, Sight, Step};

/// How many actions lie between two kept states. Going back replays fewer than this, however long the game is.
const MILE: usize = 16;

/// What [`Play`](crate::Play) needs of any game; its methods are described there.
pub(crate) trait Referee: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Referee>;
    fn fork(&self) -> Box<dyn Referee>;
    fn position(&self) -> String;
    fn to_act(&self) -> Option<Seat>;
    fn whose_turn(&self) -> Option<Seat>;
    fn outcome(&self) -> Option<Outcome>;
    fn standing(&self, seat: Seat) -> Standing;
    fn round(&self) -> u32;
    fn legal(&self, seat: Seat) -> Vec<String>;
    fn interjector(&self, text: &str) -> Option<Seat>;
    fn is_interjection(&self, text: &str) -> bool;
    fn foresee(&self, seat: Seat, text: &str, chance: &mut dyn Chance) -> Result<(String, Vec<Card>), Error>;
    fn act(&mut self, seat: Option<Seat>, text: &str, chance: &mut dyn Chance) -> Result<(), Error>;
    fn deal(&self) -> &[Card];
    fn steps(&self) -> &[Step];
    fn is_irrevocable(&self, index: usize) -> bool;
    fn truncate(&mut self, length: usize);
    fn view(&self, viewer: Option<Seat>) -> Value;
    fn status(&self) -> Message;
    fn warning(&self) -> Option<Message>;
    fn guide(&self, viewer: Option<Seat>) -> Value;
    fn diagram(&self, viewer: Option<Seat>) -> Diagram;
    fn seen_opening(&self, viewer: Option<Seat>, language: Option<&Language>) -> Vec<SeenEvent>;
    fn seen_step(&self, index: usize, viewer: Option<Seat>, language: Option<&Language>) -> SeenStep;
    fn sight(&self, game: &'static Entry, seat: Seat) -> Sight;
    fn perft(&self, depth: u32, parallel: bool) -> u64;
}

/// How a seat stands, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// It was out after so many actions.
    Out(usize),
    /// It is still in, with this [`Game::standing`].
    In(i32),
}

/// A game from its start to now.
#[derive(Clone)]
pub(crate) struct Log<G: Game> {
    options: Options,
    start: Arc<Start<G>>,
    state: G,
    steps: Vec<Step>,
    details: Vec<Detail<G>>,
    events: Vec<G::Event>,
    /// The step whose card lies face down, and how the others see it.
    face_down: Option<(usize, String)>,
    /// The seats that are out, each with the number of actions after which it was. A position does not hold that.
    out: Vec<(Seat, usize)>,
    /// One for every [`MILE`] actions.
    milestones: Vec<Arc<Milestone<G>>>,
}

/// What cannot be had again by cutting the log short.
struct Milestone<G: Game> {
    state: G,
    face_down: Option<(usize, String)>,
}

struct Start<G: Game> {
    state: G,
    cards: Vec<Card>,
    events: Vec<G::Event>,
}

/// The typed side of a [`Step`].
#[derive(Clone)]
struct Detail<G: Game> {
    action: G::Action,
    first_event: usize,
    reveals: Option<usize>,
}

impl<G: Game> Log<G> {
    pub(crate) fn start(
        options: &Options,
        position: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn Referee>, Error> {
        let (mut chance, mut events) = (Logged::new(chance), Vec::new());
        let state = match position {
            Some(text) => G::from_position(options, text).map_err(|cause| Error::Position(cause.message().into()))?,
            None => G::start(options, &mut chance, &mut |event| events.push(event)),
        };
        Ok(Box::new(Self::at(options.clone(), Arc::new(Start { state, cards: chance.cards, events }))))
    }

    fn at(options: Options, start: Arc<Start<G>>) -> Self {
        let state = start.state.clone();
        let (steps, details, events) = (Vec::new(), Vec::new(), Vec::new());
        let (out, milestones) = (Vec::new(), Vec::new());
        let mut log = Self { options, start, state, steps, details, events, face_down: None, out, milestones };
        log.note_who_is_out();
        log
    }

    pub(crate) fn state(&self) -> &G {
        &self.state
    }

    pub(crate) fn first_state(&self) -> &G {
        &self.start.state
    }

    /// The actions so far, each with its random cards.
    pub(crate) fn played(&self) -> Vec<(G::Action, &[Card])> {
        self.details.iter().zip(&self.steps).map(|(detail, step)| (detail.action, &step.cards[..])).collect()
    }

    fn note_who_is_out(&mut self) {
        for seat in Seat::all(self.options.seats().len()).filter(|&seat| self.state.is_out(seat)) {
            if self.out.iter().all(|&(known, _)| known != seat) {
                self.out.push((seat, self.steps.len()));
            }
        }
    }

    /// Reads `text` as a legal action, of `seat` if that is given, and says whose it is.
    pub(crate) fn read(&self, seat: Option<Seat>, text: &str) -> Result<(Seat, G::Action), Error> {
        let waited_for = self.state.to_act().ok_or_else(|| Error::Over { action: excerpt(text) })?;
        let action = self.state.parse_action(text);
        let actor = action.as_ref().ok().and_then(|&action| self.state.actor(action)).unwrap_or(waited_for);
        // Whose action it is comes first: why it is refused could tell another seat what the actor holds.
        if let Some(seat) = seat.filter(|&seat| seat != actor) {
            return Err(Error::OutOfTurn { action: excerpt(text), actor: self.name(actor), seat: self.name(seat) });
        }
        let action = action.map_err(|cause| Error::illegal(text, &cause))?;
        self.state.check(action).map_err(|cause| Error::illegal(text, &cause))?;
        Ok((actor, action))
    }

    fn play(&mut self, seat: Seat, action: G::Action, chance: &mut dyn Chance) {
        let (text, masked, round) =
            (self.state.action_text(action), self.state.masked_text(action), self.state.round());
        let (mut chance, first_event) = (Logged::new(chance), self.events.len());
        self.state.play_unchecked(action, &mut chance, &mut |event| self.events.push(event));
        let reveals = self.face_down.take_if(|_| !self.state.has_face_down_card()).map(|(index, _)| index);
        if let Some(masked) = masked {
            self.face_down = Some((self.steps.len(), masked));
        }
        let interjection = G::is_interjection(action);
        self.steps.push(Step { seat, action: text, cards: chance.cards, round, interjection });
        self.details.push(Detail { action, first_event, reveals });
        self.note_who_is_out();
        if self.steps.len().is_multiple_of(MILE) {
            self.milestones.push(Arc::new(Milestone { state: self.state.clone(), face_down: self.face_down.clone() }));
        }
    }

    fn name(&self, seat: Seat) -> &'static str {
        self.options.seats()[seat.index()]
    }
}

fn witness_all<G: Game>(events: &[G::Event], viewer: Option<Seat>, language: Option<&Language>) -> Vec<SeenEvent> {
    events.iter().map(|event| seen_event::<G>(&G::witness(event, viewer), language)).collect()
}

impl<G: Game> Referee for Log<G> {
    fn duplicate(&self) -> Box<dyn Referee> {
        Box::new(self.clone())
    }

    fn fork(&self) -> Box<dyn Referee> {
        let start = Start { state: self.state.clone(), cards: Vec::new(), events: Vec::new() };
        Box::new(Self::at(self.options.clone(), Arc::new(start)))
    }

    fn position(&self) -> String {
        self.state.position()
    }

    fn to_act(&self) -> Option<Seat> {
        self.state.to_act()
    }

    fn whose_turn(&self) -> Option<Seat> {
        self.state.whose_turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    fn standing(&self, seat: Seat) -> Standing {
        let out = self.out.iter().find(|&&(known, _)| known == seat);
        out.map_or_else(|| Standing::In(self.state.standing(seat)), |&(_, length)| Standing::Out(length))
    }

    fn round(&self) -> u32 {
        self.state.round()
    }

    fn legal(&self, seat: Seat) -> Vec<String> {
        let mut texts = Vec::new();
        self.state.legal(seat, &mut |action| texts.push(self.state.action_text(action)));
        texts
    }

    fn is_interjection(&self, text: &str) -> bool {
        self.state.parse_action(text).is_ok_and(G::is_interjection)
    }

    fn interjector(&self, text: &str) -> Option<Seat> {
        self.state.actor(self.state.parse_action(text).ok().filter(|&action| G::is_interjection(action))?)
    }

    fn foresee(&self, seat: Seat, text: &str, chance: &mut dyn Chance) -> Result<(String, Vec<Card>), Error> {
        let ((_, action), mut chance) = (self.read(Some(seat), text)?, Logged::new(chance));
        if G::INFO.cards {
            self.state.clone().play_unseen(action, &mut chance);
        }
        Ok((self.state.action_text(action), chance.cards))
    }

    fn act(&mut self, seat: Option<Seat>, text: &str, chance: &mut dyn Chance) -> Result<(), Error> {
        let (actor, action) = self.read(seat, text)?;
        self.play(actor, action, chance);
        Ok(())
    }

    fn deal(&self) -> &[Card] {
        &self.start.cards
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn is_irrevocable(&self, index: usize) -> bool {
        !self.steps[index].cards.is_empty() || G::is_irrevocable(self.details[index].action)
    }

    fn truncate(&mut self, length: usize) {
        if length >= self.steps.len() {
            return;
        }
        self.milestones.truncate(length / MILE);
        let kept = self.milestones.len() * MILE;
        (self.state, self.face_down) = match self.milestones.last() {
            Some(milestone) => (milestone.state.clone(), milestone.face_down.clone()),
            None => (self.start.state.clone(), None),
        };
        self.events.truncate(self.details[kept].first_event);
        self.out.retain(|&(_, since)| since <= kept);
        let (steps, details) = (self.steps.split_off(kept), self.details.split_off(kept));
        for (step, detail) in steps.iter().zip(&details).take(length - kept) {
            self.play(step.seat, detail.action, &mut Script::new(&step.cards));
        }
    }

    fn view(&self, viewer: Option<Seat>) -> Value {
        json(&self.state.view(viewer))
    }

    fn status(&self) -> Message {
        G::status(&self.state.view(None))
    }

    fn warning(&self) -> Option<Message> {
        G::warning(&self.state.view(None))
    }

    fn guide(&self, viewer: Option<Seat>) -> Value {
        json(&G::guide(&self.state.view(viewer), viewer))
    }

    fn diagram(&self, viewer: Option<Seat>) -> Diagram {
        G::diagram(&self.state.view(viewer))
    }

    fn seen_opening(&self, viewer: Option<Seat>, language: Option<&Language>) -> Vec<SeenEvent> {
        witness_all::<G>(&self.start.events, viewer, language)
    }

    fn seen_step(&self, index: usize, viewer: Option<Seat>, language: Option<&Language>) -> SeenStep {
        let (step, detail) = (&self.steps[index], &self.details[index]);
        let end = self.details.get(index + 1).map_or(self.events.len(), |next| next.first_event);
        let action = match &self.face_down {
            Some((hidden, masked)) if *hidden == index && viewer != Some(step.seat) => masked,
            _ => &step.action,
        };
        SeenStep {
            index,
            seat: self.name(step.seat),
            action: action.clone(),
            round: step.round,
            events: witness_all::<G>(&self.events[detail.first_event..end], viewer, language),
            reveals: detail.reveals.map(|index| Reveal { index, action: self.steps[index].action.clone() }),
        }
    }

    fn sight(&self, game: &'static Entry, seat: Seat) -> Sight {
        let events = self.start.events.iter().chain(&self.events);
        Sight::new(game, parlour_bots::Sight::of(&self.options, &self.state, events, seat))
    }

    fn perft(&self, depth: u32, parallel: bool) -> u64 {
        let Some(seat) = self.state.to_act().filter(|_| parallel && depth > 1) else { return self.state.perft(depth) };
        let mut actions = Vec::new();
        self.state.legal(seat, &mut |action| actions.push(action));
        let below = |action| {
            let mut next = self.state.clone();
            next.play_unseen(action, &mut Script::new(&[]));
            next.perft(depth - 1)
        };
        actions.into_par_iter().map(below).sum()
    }
}
