//! Nim with one heap: take one to three sticks, and whoever takes the last wins.

use std::cell::Cell;

use parlour_core::chance::Seeded;
use parlour_core::fields::Fields;
use parlour_core::options::{OptionInfo, Values};
use parlour_core::{Chance, Diagram, Game, GameInfo, Ink, Message, Options, Outcome, Say, Seat};
use serde::Serialize;

pub const MOST: u32 = 99;
const SEATS: &[&str] = &["north", "south"];

thread_local! {
    /// How many actions this thread has played.
    pub static PLAYED: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Debug, Serialize)]
pub struct Nim {
    pub sticks: u32,
    pub turns: u32,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename = "take")]
pub struct Take {
    sticks: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Wrong(String);

impl Say for Wrong {
    fn message(&self) -> Message {
        Message::verbatim(self)
    }
}

impl Nim {
    pub fn side(&self) -> usize {
        self.turns as usize % 2
    }

    pub fn takes(&self) -> impl Iterator<Item = u32> + use<> {
        1..=self.sticks.min(3)
    }

    pub fn after(&self, take: u32) -> Self {
        Self { sticks: self.sticks - take, turns: self.turns + 1 }
    }
}

impl Game for Nim {
    const INFO: &'static GameInfo = &GameInfo {
        name: "nim",
        title: "Nim",
        summary: "Take the last stick.",
        notation: "t2 takes two sticks.",
        cards: false,
        options: &[OptionInfo {
            key: "sticks",
            label: "Sticks",
            description: "The size of the heap.",
            default: "13",
            values: Values::Number { min: 1, max: MOST },
        }],
        seats: |_| SEATS,
        check: |_| Ok(()),
    };

    type Action = u32;
    type View = Self;
    type Event = Take;
    type Seen = Take;
    type Guide = ();
    type Refusal = Wrong;
    type PositionError = Wrong;

    fn start(options: &Options, _: &mut impl Chance, _: &mut impl FnMut(Take)) -> Self {
        Self { sticks: options.number("sticks"), turns: 0 }
    }

    fn from_position(_: &Options, text: &str) -> Result<Self, Wrong> {
        let fields = Fields::parse(text, &["sticks", "turns"]).map_err(|cause| Wrong(cause.to_string()))?;
        let number = |key| {
            let number = fields.get(key).and_then(|value| value.parse().ok()).filter(|&number| number <= MOST);
            number.ok_or_else(|| Wrong(format!("{key} is a number up to {MOST}")))
        };
        Ok(Self { sticks: number("sticks")?, turns: number("turns")? })
    }

    fn position(&self) -> String {
        format!("sticks={} turns={}", self.sticks, self.turns)
    }

    fn to_act(&self) -> Option<Seat> {
        (self.sticks > 0).then(|| Seat::new(self.side()))
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.sticks == 0).then(|| Outcome::win(Seat::new(1 - self.side())))
    }

    fn round(&self) -> u32 {
        self.turns / 2 + 1
    }

    fn legal(&self, seat: Seat, each: &mut impl FnMut(u32)) {
        self.takes().filter(|_| self.to_act() == Some(seat)).for_each(each);
    }

    fn parse_action(&self, text: &str) -> Result<u32, Wrong> {
        let take = text.strip_prefix(['t', 'T']).and_then(|count| count.parse().ok());
        take.ok_or_else(|| Wrong("an action is t1, t2 or t3".to_owned()))
    }

    fn action_text(&self, take: u32) -> String {
        format!("t{take}")
    }

    fn check(&self, take: u32) -> Result<(), Wrong> {
        let is_legal = self.takes().any(|legal| legal == take);
        is_legal.then_some(()).ok_or_else(|| Wrong(format!("take 1 to {} sticks", self.sticks.min(3))))
    }

    fn play_unchecked(&mut self, take: u32, _: &mut impl Chance, events: &mut impl FnMut(Take)) {
        PLAYED.set(PLAYED.get() + 1);
        *self = self.after(take);
        events(Take { sticks: take });
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn witness(event: &Take, _: Option<Seat>) -> Take {
        event.clone()
    }

    fn sample(view: &Self, _: &mut Seeded) -> Self {
        view.clone()
    }

    fn status(view: &Self) -> Message {
        Message::verbatim(
            view.to_act()
                .map_or_else(|| "The heap is gone".to_owned(), |seat| format!("{} takes", SEATS[seat.index()])),
        )
    }

    fn warning(_: &Self) -> Option<Message> {
        None
    }

    fn narrate(seen: &Take) -> Message {
        Message::verbatim(format!("{} taken.", seen.sticks))
    }

    fn diagram(view: &Self) -> Diagram {
        let mut diagram = Diagram::default();
        diagram.push(Ink::Plain, "|".repeat(view.sticks as usize));
        diagram
    }

    fn guide(_: &Self, _: Option<Seat>) {}
}
