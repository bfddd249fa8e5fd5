//! A game in progress.

use parlour_core::chance::Seeded;
use parlour_core::{Chance, Diagram, Game, GameInfo, Options, Outcome, Seat};

use crate::ending::REPETITIONS;
use crate::history::History;
use crate::lanes::dispatch;
use crate::perft::Perft;
use crate::{Action, Dots, Ending, Event, Position, PositionError, Refusal, Side, View, diagram, words};

/// A game of Barragoon: a position, and what the rules need of how it came about.
#[derive(Clone, Debug)]
pub struct Barragoon {
    position: Position,
    pub(crate) history: History,
    /// How many tiles of each kind each side has lost.
    lost: [[u8; 3]; 2],
    round: u32,
    ending: Option<Ending>,
}

impl Barragoon {
    fn new(position: Position) -> Self {
        let mut game = Self { position, history: History::default(), lost: [[0; 3]; 2], round: 1, ending: None };
        game.judge();
        game
    }

    /// The position as it stands.
    pub fn board(&self) -> &Position {
        &self.position
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The [key](Position::key) of each position that may stand again, this one included, and how often it has stood.
    pub fn stood(&self) -> impl Iterator<Item = (u64, u32)> {
        self.history.iter()
    }

    /// How often this position has stood. One between placements never counts as standing again.
    pub fn repetitions(&self) -> u32 {
        self.history.times(self.position.key()).max(1)
    }

    /// The tiles that `side` has lost, fewest dots first.
    pub(crate) fn lost(&self, side: Side) -> Vec<Dots> {
        let counts = Dots::ALL.into_iter().zip(self.lost[side as usize]);
        counts.flat_map(|(dots, count)| std::iter::repeat_n(dots, count.into())).collect()
    }

    fn judge(&mut self) {
        if self.position.is_placing() {
            return;
        }
        let is_repetition = self.history.add(self.position.key()) >= REPETITIONS;
        self.ending = match self.position.ending() {
            None | Some(Ending::Quiet) if is_repetition => Some(Ending::Repetition),
            ending => ending,
        };
    }
}

impl Game for Barragoon {
    const INFO: &'static GameInfo = &crate::options::INFO;

    type Action = Action;
    type View = View;
    type Event = Event;
    type Seen = Event;
    type Refusal = Refusal;
    type PositionError = PositionError;

    fn start(options: &Options, _chance: &mut impl Chance, _events: &mut impl FnMut(Event)) -> Self {
        Self::new(Position::start(options))
    }

    fn from_position(options: &Options, text: &str) -> Result<Self, PositionError> {
        Position::parse(options, text).map(Self::new)
    }

    fn position(&self) -> String {
        self.position.to_string()
    }

    fn to_act(&self) -> Option<Seat> {
        self.ending.is_none().then(|| self.position.actor().seat())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn legal(&self, seat: Seat, each: &mut impl FnMut(Action)) {
        if self.to_act() == Some(seat) {
            self.position.actions(each);
        }
    }

    fn parse_action(&self, text: &str) -> Result<Action, Refusal> {
        self.position.parse_action(text)
    }

    fn action_text(&self, action: Action) -> String {
        self.position.action_text(action)
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        if self.ending.is_some() { Err(Refusal::GameOver) } else { self.position.check(action) }
    }

    fn play_unchecked(&mut self, action: Action, _chance: &mut impl Chance, events: &mut impl FnMut(Event)) {
        Event::of(&self.position, action).into_iter().for_each(events);
        if let Action::Move(step) = action
            && let Some(victim) = self.position.tile(step.to)
        {
            self.lost[victim.side as usize][victim.dots as usize] += 1;
            self.history = History::default();
        }
        let mover = self.position.turn();
        self.position.play_unchecked(action);
        self.round += u32::from(mover == Side::Brown && self.position.turn() == Side::White);
        self.judge();
    }

    fn view(&self, _viewer: Option<Seat>) -> View {
        View(self.clone())
    }

    fn witness(event: &Event, _viewer: Option<Seat>) -> Event {
        event.clone()
    }

    fn sample(view: &View, _rng: &mut Seeded) -> Self {
        view.0.clone()
    }

    fn status(view: &View) -> String {
        words::status(view.game())
    }

    fn warning(view: &View) -> Option<String> {
        words::warning(view.game())
    }

    fn narrate(seen: &Event) -> String {
        seen.to_string()
    }

    fn diagram(view: &View) -> Diagram {
        diagram::draw(view.game())
    }

    fn guide(view: &View) -> serde_json::Value {
        view.guide()
    }

    fn perft(&self, depth: u32) -> u64 {
        if depth == 0 { 1 } else { dispatch(Perft::root(self, depth)) }
    }
}
