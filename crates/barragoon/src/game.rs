//! Barragoon as a [`Game`].

use parlour_core::chance::Seeded;
use parlour_core::{Chance, Diagram, Game, GameInfo, Message, Options, Outcome, Point, Say, Seat};

use crate::lanes::dispatch;
use crate::perft::Perft;
use crate::{Action, Barragoon, Ending, Event, Guide, Position, PositionError, Refusal, Square, View, diagram, words};

impl Game for Barragoon {
    const INFO: &'static GameInfo = &crate::options::INFO;

    type Action = Action;
    type View = View;
    type Event = Event;
    type Seen = Event;
    type Guide = Guide;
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

    fn whose_turn(&self) -> Option<Seat> {
        self.ending.is_none().then(|| self.position.turn().seat())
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
        self.play(action);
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

    fn status(view: &View) -> Message {
        words::status(view.game())
    }

    fn warning(view: &View) -> Option<Message> {
        words::warning(view.game())
    }

    fn narrate(seen: &Event) -> Message {
        seen.message()
    }

    fn diagram(view: &View) -> Diagram {
        diagram::draw(view.game())
    }

    fn guide(view: &View, viewer: Option<Seat>) -> Guide {
        Guide::of(view.game(), viewer)
    }

    fn spaces() -> Vec<Point> {
        let point =
            |square: Square| Point { space: square.to_string(), x: square.file() as f32, y: square.rank() as f32 };
        Square::by_file().map(point).collect()
    }

    fn perft(&self, depth: u32) -> u64 {
        if depth == 0 { 1 } else { dispatch(Perft::root(self, depth)) }
    }
}
