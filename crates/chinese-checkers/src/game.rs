//! Chinese Checkers as a [`Game`].

use parlour_core::chance::Seeded;
use parlour_core::{Chance, Diagram, Game, GameInfo, Message, Options, Outcome, Point, Seat};

use crate::action::read_route;
use crate::{Action, ChineseCheckers, Event, Guide, Hole, PositionError, Refusal, View};

impl Game for ChineseCheckers {
    const INFO: &'static GameInfo = &crate::options::INFO;

    type Action = Action;
    type View = View;
    type Event = Event;
    type Seen = Event;
    type Guide = Guide;
    type Refusal = Refusal;
    type PositionError = PositionError;

    fn start(options: &Options, _chance: &mut impl Chance, _events: &mut impl FnMut(Event)) -> Self {
        Self::new(options)
    }

    fn from_position(options: &Options, text: &str) -> Result<Self, PositionError> {
        Self::read(options, text)
    }

    fn position(&self) -> String {
        self.write()
    }

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.turn.is_none().then(|| self.verdict())
    }

    #[inline]
    fn round(&self) -> u32 {
        self.round.into()
    }

    #[inline]
    fn legal(&self, seat: Seat, each: &mut impl FnMut(Action)) {
        if self.turn == Some(seat) {
            self.actions(seat, each);
        }
    }

    fn parse_action(&self, text: &str) -> Result<Action, Refusal> {
        match read_route(text)?[..] {
            [] | [_] => Ok(Action::Pass),
            [from, to] => Ok(Action::Move { from, to }),
            ref route @ [from, .., to] => self.check_chain(route).map(|()| Action::Move { from, to }),
        }
    }

    fn action_text(&self, action: Action) -> String {
        // The same text as `Display` gives, without the cost of formatting: a server spells every legal action.
        let Action::Move { from, to } = action else { return action.to_string() };
        [from.name(), "-", to.name()].concat()
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_action(action)
    }

    fn play_unchecked(&mut self, action: Action, _chance: &mut impl Chance, events: &mut impl FnMut(Event)) {
        let Some(seat) = self.turn.map(|seat| self.name(seat)) else { return };
        events(match action {
            Action::Move { from, to } => Event::Move { seat, route: self.route(from, to).unwrap_or(vec![from, to]) },
            Action::Pass => Event::Pass { seat },
        });
        let before = self.finished;
        self.apply(action);
        for seat in self.finished.iter().filter(|&seat| !before.contains(seat)) {
            events(Event::Finish { seat: self.name(seat), foreign: self.foreign_marbles(seat) });
        }
    }

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it takes its caller's vector instructions")]
    fn play_unseen(&mut self, action: Action, _chance: &mut impl Chance) {
        self.apply(action);
    }

    #[inline]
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
        view.0.describe()
    }

    fn warning(view: &View) -> Option<Message> {
        view.0.warn()
    }

    fn narrate(seen: &Event) -> Message {
        seen.sentence()
    }

    fn diagram(view: &View) -> Diagram {
        view.0.draw()
    }

    fn guide(view: &View, viewer: Option<Seat>) -> Guide {
        Guide::of(view.game(), viewer)
    }

    fn spaces() -> Vec<Point> {
        let point = |hole: Hole| {
            let (along, row) = hole.coordinates();
            let (x, y) = (f32::from(along) + f32::from(row) / 2.0, f32::from(row));
            Point { space: hole.to_string(), x: x + 6.0, y: (y + 8.0) * 0.75_f32.sqrt() }
        };
        Hole::ALL.map(point).into()
    }

    fn standing(&self, seat: Seat) -> i32 {
        -(self.distance(seat) as i32)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.count_sequences(depth)
    }
}
