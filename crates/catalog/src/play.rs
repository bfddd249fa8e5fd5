//! A game of any kind being played: its state, its log and what each viewer may see of them.

use std::any::Any;
use std::cmp::Reverse;
use std::fmt;

use parlour_core::chance::Script;
use parlour_core::record::{self, FORMAT, Record};
use parlour_core::text::{excerpt, mend};
use parlour_core::{Card, Chance, Diagram, Game, Language, Message, Options, Outcome, Seat, message};
use serde_json::Value;

use crate::referee::{Log, Referee, Standing};
use crate::{Ending, Entry, Error, SeenEvent, SeenStep, Sight, Step, places_by, threads};

/// A game in progress or finished, as its referee knows it.
///
/// Methods that take a `viewer` (`None` is a spectator) or a `seat` show only what that one may know. Those marked
/// *secret* show hidden cards. A refused call changes nothing.
pub struct Play {
    game: &'static Entry,
    options: Options,
    start: Option<String>,
    referee: Box<dyn Referee>,
    /// How it ended, if that was before its rules ended it.
    early: Option<Ending>,
}

impl Play {
    /// Starts `game` with `settings` for its options, from `position` or else from its set-up.
    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        game: &'static Entry,
        settings: impl IntoIterator<Item = (K, V)>,
        position: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<Self, Error> {
        let options = Options::new(game.info, settings)?;
        let referee = (game.start)(&options, position, chance)?;
        Ok(Self { game, options, start: position.map(|_| referee.position()), referee, early: None })
    }

    /// The same state with an empty log, at a cost that does not grow with the game: for trying actions only.
    #[must_use]
    #[doc(hidden)]
    pub fn fork(&self) -> Self {
        Self { options: self.options.clone(), start: None, referee: self.referee.fork(), ..*self }
    }

    /// Which game it is.
    pub fn game(&self) -> &'static Entry {
        self.game
    }

    /// Its options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The names of its seats, in turn order.
    pub fn seats(&self) -> &'static [&'static str] {
        self.options.seats()
    }

    /// The seat called `name`.
    pub fn seat(&self, name: &str) -> Result<Seat, Error> {
        let unknown = || Error::UnknownSeat { name: excerpt(name), mend: mend(name, self.seats()).into() };
        self.options.seat(name).ok_or_else(unknown)
    }

    /// The name of `seat`.
    pub fn seat_name(&self, seat: Seat) -> &'static str {
        self.seats()[seat.index()]
    }

    /// The seat that the game waits for, until it is over.
    pub fn to_act(&self) -> Option<Seat> {
        self.referee.to_act().filter(|_| self.early.is_none())
    }

    /// The seat whose turn it is, until the game is over. A turn may wait for another seat's decision.
    pub fn whose_turn(&self) -> Option<Seat> {
        self.referee.whose_turn().filter(|_| self.early.is_none())
    }

    /// The order in which to ask the seats for the next action, until one gives it: in turn order all that are not
    /// waited for, which may want to play a joker, and then the one that is. There are none once the game is over.
    pub fn asking_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let count = self.seats().len();
        let after = move |seat: Seat| Seat::all(count).cycle().skip(seat.index() + 1).take(count);
        self.to_act().into_iter().flat_map(after)
    }

    /// The result, if there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending()?.outcome
    }

    /// How the game ended, if it has: by its rules, or [early](Play::end).
    pub fn ending(&self) -> Option<Ending> {
        self.early.or_else(|| Some(Ending { outcome: Some(self.referee.outcome()?), termination: None }))
    }

    /// Each seat's place from 1, in turn order, once the game is over. Equal seats share a place, as all do if there is
    /// no result.
    ///
    /// The winner or those who draw come first. Then Chinese Checkers goes by the distance left, and Kings' Duel by
    /// king's spaces held and, among those who are out, by who lasted longer.
    pub fn places(&self) -> Option<Vec<usize>> {
        let outcome = self.ending()?.outcome;
        let trails = |seat| outcome.is_some_and(|outcome| !outcome.leaders().contains(seat));
        let key = |seat| trails(seat).then(|| Reverse(self.referee.standing(seat)));
        Some(places_by(&Seat::all(self.seats().len()).map(key).collect::<Vec<_>>()))
    }

    /// Whether `seat` has been put out of the game.
    pub fn is_out(&self, seat: Seat) -> bool {
        matches!(self.referee.standing(seat), Standing::Out(_))
    }

    /// Ends the game before its rules do, in a way that a record can hold.
    pub fn end(&mut self, ending: Ending) -> Result<(), Error> {
        match self.ending() {
            Some(Ending { termination: None, .. }) => Err(message!("ending-after-rules")),
            Some(_) => Err(message!("ending-twice")),
            None => ending.check_early(self.seats().len()),
        }
        .map_err(|cause| Error::Ending(cause.into()))?;
        self.early = Some(ending);
        Ok(())
    }

    /// Takes back an early ending, if there was one, so that the game goes on.
    pub fn resume(&mut self) {
        self.early = None;
    }

    /// The number of the round being played.
    pub fn round(&self) -> u32 {
        self.referee.round()
    }

    /// Who has to do what, or why the game is over. It is public.
    pub fn status(&self) -> String {
        self.status_message().to_string()
    }

    /// The [status](Play::status), in no language yet.
    #[doc(hidden)]
    pub fn status_message(&self) -> Message {
        self.early.map_or_else(|| self.referee.status(), |ending| ending.describe(self.seats()))
    }

    /// A warning that a limit or a repetition is about to end the game. It is public.
    pub fn warning(&self) -> Option<String> {
        self.warning_message().as_ref().map(Message::to_string)
    }

    /// The [warning](Play::warning), in no language yet.
    #[doc(hidden)]
    pub fn warning_message(&self) -> Option<Message> {
        self.referee.warning().filter(|_| self.early.is_none())
    }

    /// The legal actions of `seat`, jokers out of turn included.
    pub fn legal(&self, seat: Seat) -> Vec<String> {
        if self.early.is_some() { Vec::new() } else { self.referee.legal(seat) }
    }

    /// Whether `action` reads as one that a seat may play at any moment.
    pub fn is_interjection(&self, action: &str) -> bool {
        self.referee.is_interjection(action)
    }

    /// The seat whose action this is, if it reads as one that may be played at any moment.
    #[doc(hidden)]
    pub fn interjector(&self, action: &str) -> Option<Seat> {
        self.referee.interjector(action)
    }

    /// The proper spelling of an `action` of `seat` and the cards that it would turn up, to [redo](Play::redo) it with.
    #[doc(hidden)]
    pub fn foresee(&self, seat: Seat, action: &str, chance: &mut dyn Chance) -> Result<(String, Vec<Card>), Error> {
        self.require_no_early_ending(action)?;
        self.referee.foresee(seat, action, chance)
    }

    fn require_no_early_ending(&self, action: &str) -> Result<(), Error> {
        if self.early.is_some() { Err(Error::Over { action: excerpt(action) }) } else { Ok(()) }
    }

    /// Plays `action`, as people type it. If `seat` is given, the action must be that seat's.
    pub fn act(&mut self, seat: Option<Seat>, action: &str, chance: &mut dyn Chance) -> Result<&Step, Error> {
        self.require_no_early_ending(action)?;
        self.referee.act(seat, action, chance)?;
        Ok(&self.steps()[self.steps().len() - 1])
    }

    /// Plays `action` again with exactly the random `cards` that a log holds for it.
    #[doc(hidden)]
    pub fn redo(&mut self, action: &str, cards: &[Card]) -> Result<(), Error> {
        let (length, mut script) = (self.steps().len(), Script::new(cards));
        self.act(None, action, &mut script)?;
        Ok(script.finish().inspect_err(|_| self.truncate(length))?)
    }

    /// How many actions stay if `seat` takes back its last decision, which may not cross a defence or a random card.
    pub fn undo_point(&self, seat: Seat) -> Result<usize, Error> {
        let steps = self.steps();
        let last =
            steps.iter().rposition(|step| step.seat == seat).ok_or(Error::NothingToUndo(self.seat_name(seat)))?;
        if (last..steps.len()).any(|index| self.referee.is_irrevocable(index)) {
            Err(Error::Irrevocable)
        } else {
            Ok(last)
        }
    }

    /// Goes back to the moment after the first `length` actions, whatever that crosses, an early ending included.
    pub fn truncate(&mut self, length: usize) {
        self.resume();
        self.referee.truncate(length);
    }

    /// What `viewer` knows of the state.
    pub fn view(&self, viewer: Option<Seat>) -> Value {
        self.referee.view(viewer)
    }

    /// What a board needs to offer `viewer` its legal actions: their parts and routes.
    #[doc(hidden)]
    pub fn guide(&self, viewer: Option<Seat>) -> Value {
        self.referee.guide(viewer)
    }

    /// The view, drawn for a terminal.
    pub fn diagram(&self, viewer: Option<Seat>) -> Diagram {
        self.referee.diagram(viewer)
    }

    /// What `viewer` saw before the first action: the deal.
    pub fn seen_opening(&self, viewer: Option<Seat>) -> Vec<SeenEvent> {
        self.referee.seen_opening(viewer, None)
    }

    /// The same, told in `language`.
    #[doc(hidden)]
    pub fn seen_opening_in(&self, language: &Language, viewer: Option<Seat>) -> Vec<SeenEvent> {
        self.referee.seen_opening(viewer, Some(language))
    }

    /// The actions from index `from` on, as `viewer` may see them now.
    pub fn seen_steps(&self, viewer: Option<Seat>, from: usize) -> Vec<SeenStep> {
        (from..self.steps().len()).map(|index| self.referee.seen_step(index, viewer, None)).collect()
    }

    /// The same, told in `language`.
    #[doc(hidden)]
    pub fn seen_steps_in(&self, language: &Language, viewer: Option<Seat>, from: usize) -> Vec<SeenStep> {
        (from..self.steps().len()).map(|index| self.referee.seen_step(index, viewer, Some(language))).collect()
    }

    /// All that `seat` knows, for a bot or a coach.
    pub fn sight(&self, seat: Seat) -> Sight {
        let mut sight = self.referee.sight(self.game, seat);
        sight.is_set_up = self.start_position().is_some();
        sight
    }

    /// The position now. *Secret.*
    pub fn position(&self) -> String {
        self.referee.position()
    }

    /// The position that it was set up from, if any. *Secret.*
    pub fn start_position(&self) -> Option<&str> {
        self.start.as_deref()
    }

    /// The cards that chance chose before the first action. *Secret.*
    pub fn deal(&self) -> &[Card] {
        self.referee.deal()
    }

    /// The actions so far. *Secret.*
    pub fn steps(&self) -> &[Step] {
        self.referee.steps()
    }

    /// The state itself, if this is a game of `G`, for loops that cannot afford text. *Secret.*
    #[doc(hidden)]
    pub fn state<G: Game>(&self) -> Option<&G> {
        self.log().map(Log::state)
    }

    pub(crate) fn log<G: Game>(&self) -> Option<&Log<G>> {
        (&*self.referee as &dyn Any).downcast_ref()
    }

    /// The game's record, with an entry for each step and no players' names yet. *Secret.*
    pub fn record(&self) -> Record {
        let mut record = Record::default();
        record.set_tag("Game", self.game.info.name);
        record.set_tag("Format", FORMAT.to_string());
        let options = self.options.to_string();
        if !options.is_empty() {
            record.set_tag("Options", options);
        }
        if let Some(position) = &self.start {
            record.set_tag("Position", position);
        }
        if self.game.info.cards {
            let cards = self.deal().iter().chain(self.steps().iter().flat_map(|step| &step.cards));
            record.set_tag("Cards", cards.map(Card::to_string).collect::<String>());
        }
        self.ending().unwrap_or_default().write(&mut record, self.seats());
        let mut round = 0;
        let entry = |step: &Step| {
            let opens_round = std::mem::replace(&mut round, step.round) != step.round;
            record::Entry { number: opens_round.then_some(step.round), ..record::Entry::new(&step.action) }
        };
        record.main.entries = self.steps().iter().map(entry).collect();
        record
    }

    /// Counts the action sequences of length `depth` from here, on `threads` threads (0: one for each core).
    pub fn perft(&self, depth: u32, threads: usize) -> Result<u64, Error> {
        if self.game.info.cards {
            return Err(Error::HasChance(self.game.info.name));
        }
        Ok(match threads::pool(threads) {
            Some(pool) => pool.install(|| self.referee.perft(depth, true)),
            None => self.referee.perft(depth, false),
        })
    }
}

impl Clone for Play {
    fn clone(&self) -> Self {
        let referee = self.referee.duplicate();
        Self { options: self.options.clone(), start: self.start.clone(), referee, ..*self }
    }
}

/// Shows no secret, so that a log line cannot leak one.
impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Play({:?}, {} actions)", self.options, self.steps().len())
    }
}
