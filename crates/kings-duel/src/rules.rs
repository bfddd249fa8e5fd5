//! What stays the same for a whole game: the decks, the seats and the board's markings.

use std::sync::LazyLock;

use parlour_core::{Card, Cards, Kinds, Options, Seat};

use crate::{Colour, Space, Spaces, options};

/// All 108 cards: eight of each rank and four jokers.
pub static DECKS: LazyLock<Cards> =
    LazyLock::new(|| Card::ranks().fold(Cards::of(Card::JOKER, 4), |decks, rank| decks + Cards::of(rank, 8)));

/// The knights that a seat starts with, its horseman included.
pub(crate) const KNIGHTS: usize = 7;

/// The ranks of `cards` that may duel: all but the jokers, lowest first.
#[inline]
pub fn duelling_cards(cards: Cards) -> Kinds {
    cards.without_jokers().kinds(1)
}

/// What it takes to win before the round limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// To be the last player left.
    Survivor,
    /// To hold all four king's spaces.
    AllFour,
    /// To be the first to put a rival out.
    FirstOut,
}

/// The options that matter after the deal, ready for use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    players: u8,
    finish: Finish,
    max_rounds: u16,
    greens: Spaces,
    bonus: Space,
    numbers: [Option<Card>; Space::COUNT],
}

impl Rules {
    pub(crate) fn new(options: &Options) -> Self {
        const CHECKED: &str = "options are checked when they are made";
        Self {
            players: options.number("players") as u8,
            finish: match options.get("finish") {
                "all-four" => Finish::AllFour,
                "first-out" => Finish::FirstOut,
                _ => Finish::Survivor,
            },
            max_rounds: options.number("max-rounds") as u16,
            greens: options::greens(options.get("greens")).expect(CHECKED),
            bonus: options.get("bonus").parse().expect(CHECKED),
            numbers: options::numbers(options.get("numbers")).expect(CHECKED),
        }
    }

    /// The colours that play, in turn order.
    #[inline]
    pub fn colours(&self) -> &'static [Colour] {
        if self.players == 2 { &[Colour::Red, Colour::White] } else { &Colour::ALL[..usize::from(self.players)] }
    }

    /// The colour of `seat`, if the game has that many seats.
    #[inline]
    pub fn colour(&self, seat: Seat) -> Option<Colour> {
        self.colours().get(seat.index()).copied()
    }

    /// The seat of `colour`, which must be playing.
    #[inline]
    pub fn seat(&self, colour: Colour) -> Seat {
        Seat::new(colour.index() >> usize::from(self.players == 2))
    }

    /// What it takes to win.
    #[inline]
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// The spaces that a knight may fly to.
    #[inline]
    pub fn greens(&self) -> Spaces {
        self.greens
    }

    /// The green space that draws an extra card.
    #[inline]
    pub fn bonus(&self) -> Space {
        self.bonus
    }

    /// The number on `space`, as the rank that an attack on it must reach.
    #[inline]
    pub fn number(&self, space: Space) -> Option<Card> {
        self.numbers[space.index()]
    }

    /// The ranks of `cards` that may attack a knight on `space`, lowest first.
    #[inline]
    pub fn attacking_cards(&self, cards: Cards, space: Space) -> Kinds {
        duelling_cards(cards).starting_at(self.number(space).unwrap_or(Card::ACE))
    }

    /// The last round.
    #[inline]
    pub fn max_rounds(&self) -> u32 {
        self.max_rounds.into()
    }
}
