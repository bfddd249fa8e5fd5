//! Kings' Duel as a [`Game`].

use parlour_core::chance::Seeded;
use parlour_core::{Chance, Diagram, Game, GameInfo, Message, Options, Outcome, Point, Seat};

use crate::play::Dealer;
use crate::{
    Action, Event, Guide, KingsDuel, PositionError, Refusal, Seen, Space, Spaces, View, diagram, notation, position,
    words,
};

impl Game for KingsDuel {
    const INFO: &'static GameInfo = &crate::options::INFO;

    type Action = Action;
    type View = View;
    type Event = Event;
    type Seen = Seen;
    type Guide = Guide;
    type Refusal = Refusal;
    type PositionError = PositionError;

    fn start(options: &Options, chance: &mut impl Chance, events: &mut impl FnMut(Event)) -> Self {
        let mut game = Self::undealt(options);
        Dealer { game: &mut game, chance, events }.set_up(options);
        game
    }

    fn from_position(options: &Options, text: &str) -> Result<Self, PositionError> {
        position::read(options, text)
    }

    fn position(&self) -> String {
        position::write(self)
    }

    #[inline]
    fn to_act(&self) -> Option<Seat> {
        self.table.waited_for().map(|colour| self.table.rules.seat(colour))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.table.outcome
    }

    fn round(&self) -> u32 {
        self.table.round()
    }

    #[inline]
    fn legal(&self, seat: Seat, each: &mut impl FnMut(Action)) {
        if let Some(colour) = self.table.rules.colour(seat) {
            self.runs(colour, &mut |run| run.actions().for_each(&mut *each));
        }
    }

    #[inline]
    fn random_action(&self, seat: Seat, rng: &mut Seeded) -> Option<Action> {
        self.pick(self.table.rules.colour(seat)?, rng)
    }

    fn parse_action(&self, text: &str) -> Result<Action, Refusal> {
        notation::parse(&self.table.rules, text)
    }

    fn action_text(&self, action: Action) -> String {
        action.to_string()
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        self.check_action(action)
    }

    #[inline]
    fn play_unchecked(&mut self, action: Action, chance: &mut impl Chance, events: &mut impl FnMut(Event)) {
        Dealer { game: self, chance, events }.play(action);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::of(self, viewer.and_then(|seat| self.table.rules.colour(seat)))
    }

    fn witness(event: &Event, viewer: Option<Seat>) -> Seen {
        if viewer.is_some_and(|seat| event.witnesses.contains(seat)) {
            event.whole
        } else {
            event.whole.without_secret()
        }
    }

    fn sample(view: &View, rng: &mut Seeded) -> Self {
        view.sample(rng)
    }

    fn status(view: &View) -> Message {
        words::status(view.table())
    }

    fn warning(view: &View) -> Option<Message> {
        words::warning(view.table())
    }

    fn narrate(seen: &Seen) -> Message {
        words::narrate(seen)
    }

    fn diagram(view: &View) -> Diagram {
        diagram::draw(view)
    }

    fn guide(view: &View, viewer: Option<Seat>) -> Guide {
        Guide::of(view, viewer)
    }

    fn spaces() -> Vec<Point> {
        let point = |space: Space| {
            let (file, rank) = space.coordinates();
            Point { space: space.to_string(), x: file.into(), y: (rank - 1).into() }
        };
        Spaces::ALL.iter().map(point).collect()
    }

    fn whose_turn(&self) -> Option<Seat> {
        self.table.outcome.is_none().then(|| self.table.rules.seat(self.table.turn))
    }

    fn standing(&self, seat: Seat) -> i32 {
        self.table.rules.colour(seat).map_or(0, |colour| self.table.kings_spaces(colour).len() as i32)
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.table.rules.colour(seat).is_none_or(|colour| self.table.knights(colour).is_empty())
    }

    fn actor(&self, action: Action) -> Option<Seat> {
        let waited_for = self.to_act()?;
        Some(if let Action::Joker { thief, .. } = action { self.table.rules.seat(thief) } else { waited_for })
    }

    fn is_interjection(action: Action) -> bool {
        matches!(action, Action::Joker { .. })
    }

    fn is_irrevocable(action: Action) -> bool {
        matches!(action, Action::Defend(_) | Action::Blind | Action::Joker { .. })
    }

    fn masked_text(&self, action: Action) -> Option<String> {
        let Action::Attack { from, to, .. } = action else { return None };
        Some(format!("{from}x{to}:?"))
    }

    fn has_face_down_card(&self) -> bool {
        self.face_down.is_some()
    }
}
