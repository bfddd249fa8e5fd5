//! Playing cards without suits: the only kind of chance that a record knows.

use std::fmt::{self, Write};
use std::ops::{Add, AddAssign, Sub};
use std::str::FromStr;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::text::excerpt;
use crate::{Argument, Message, Say, ToArgument, message};

const LETTERS: &[u8; Card::KINDS] = b"A23456789TJQKX";

/// A rank from ace (low) to king, or a joker, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Card(u8);

/// Text that is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum CardError {
    /// No card has this name.
    Unknown(String),
    /// More cards than a set can hold.
    TooMany,
}

impl Say for CardError {
    fn message(&self) -> Message {
        match self {
            Self::Unknown(text) => message!("card-unknown", text),
            Self::TooMany => message!("card-too-many", most = Cards::CAPACITY),
        }
    }
}

impl Card {
    /// Thirteen ranks and the joker.
    pub const KINDS: usize = 14;
    /// The lowest rank.
    pub const ACE: Self = Self(0);
    /// The joker.
    pub const JOKER: Self = Self(13);

    /// The card at `index`: 0 is the ace, 12 the king, 13 the joker.
    ///
    /// # Panics
    /// If `index` is past the joker.
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < Self::KINDS);
        Self(index as u8)
    }

    /// The inverse of [`Card::new`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The thirteen ranks, ace first.
    pub fn ranks() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    /// Reads a run of cards in order, in either case, with `10` for `T`; spaces and commas may part them.
    pub fn parse_run(text: &str) -> Result<Vec<Self>, CardError> {
        let letters = text.replace("10", "T");
        let cards = letters.chars().filter(|letter| !letter.is_whitespace() && *letter != ',');
        cards
            .map(|letter| {
                let index = LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase());
                index.map(Self::new).ok_or_else(|| CardError::Unknown(excerpt(&letter.to_string())))
            })
            .collect()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(LETTERS[self.index()]))
    }
}

/// 2 to 10 are numbers, and the others their letters.
impl ToArgument for Card {
    fn to_argument(&self) -> Argument {
        match self.0 {
            1..=9 => Argument::Number(i64::from(self.0) + 1),
            _ => Argument::text(self),
        }
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match Self::parse_run(text).as_deref() {
            Ok(&[card]) => Ok(card),
            _ => Err(CardError::Unknown(excerpt(text))),
        }
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// An unordered heap of at most [`Cards::CAPACITY`] cards. It is written sorted: `5799JX`.
// Byte i counts the cards of kind i. Multiplying by ONES turns the counts into running totals, none above 127.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Cards(u128);

const ONES: u128 = u128::MAX / 255;
const HIGH_BITS: u128 = ONES << 7;
/// Multiplying by this brings the high bits of eight bytes together in the top byte.
const GATHER: u64 = 0x0002_0408_1020_4081;

impl Cards {
    /// The most cards that a heap holds.
    pub const CAPACITY: usize = 127;
    /// No cards.
    pub const NONE: Self = Self(0);

    /// `count` copies of `card`.
    #[inline]
    pub const fn of(card: Card, count: usize) -> Self {
        Self((count as u128) << (8 * card.0))
    }

    /// How many copies of `card` it holds.
    #[inline]
    pub const fn count(self, card: Card) -> usize {
        (self.0 >> (8 * card.0)) as u8 as usize
    }

    /// How many cards it holds.
    #[inline]
    pub const fn len(self) -> usize {
        ((self.0 as u64 + (self.0 >> 64) as u64).wrapping_mul(ONES as u64) >> 56) as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds every card of `other`.
    #[inline]
    pub const fn includes(self, other: Self) -> bool {
        ((self.0 | HIGH_BITS) - other.0) & HIGH_BITS == HIGH_BITS
    }

    /// Adds one `card`.
    #[inline]
    pub fn insert(&mut self, card: Card) {
        *self += Self::of(card, 1);
    }

    /// Takes out one `card`, which it must hold.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        *self = *self - Self::of(card, 1);
    }

    /// The card at `place` when sorted; `place` must be below [`Cards::len`].
    #[inline]
    pub fn nth(self, place: usize) -> Card {
        debug_assert!(place < self.len());
        let past = ((self.0.wrapping_mul(ONES) | HIGH_BITS) - ONES * (place as u128 + 1)) & HIGH_BITS;
        Card((past.trailing_zeros() / 8) as u8)
    }

    /// Each kind that it holds at least `copies` (1 or more) of, lowest first.
    #[inline]
    #[doc(hidden)]
    pub fn kinds(self, copies: usize) -> Kinds {
        let held = ((self.0 | HIGH_BITS) - ONES * copies as u128) & HIGH_BITS;
        let packed = |half: u64| (half.wrapping_mul(GATHER) >> 56) as u32;
        Kinds(packed(held as u64) | packed((held >> 64) as u64) << 8)
    }

    /// Its cards but the jokers.
    #[inline]
    #[must_use]
    #[doc(hidden)]
    pub const fn without_jokers(self) -> Self {
        Self(self.0 & (Self::of(Card::JOKER, 1).0 - 1))
    }

    /// Its highest card that is not a joker.
    #[inline]
    #[doc(hidden)]
    pub fn highest_rank(self) -> Option<Card> {
        self.without_jokers().0.checked_ilog2().map(|bit| Card((bit / 8) as u8))
    }

    /// Every card, sorted.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.kinds(1).flat_map(move |card| std::iter::repeat_n(card, self.count(card)))
    }
}

/// Kinds of card, lowest first.
#[derive(Clone, Debug)]
pub struct Kinds(u32);

impl Kinds {
    /// Those that are `lowest` or higher.
    #[inline]
    #[must_use]
    pub const fn starting_at(self, lowest: Card) -> Self {
        Self(self.0 & u32::MAX << lowest.0)
    }
}

impl Iterator for Kinds {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl Add for Cards {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        debug_assert!(self.len() + other.len() <= Self::CAPACITY);
        Self(self.0 + other.0)
    }
}

impl AddAssign for Cards {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cards {
    type Output = Self;

    /// The cards left without `other`, all of which must be there.
    #[inline]
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.includes(other));
        Self(self.0 - other.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |heap, card| heap + Self::of(card, 1))
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| card.fmt(f))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cards({self})")
    }
}

impl FromStr for Cards {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let cards = Card::parse_run(text)?;
        if cards.len() > Self::CAPACITY { Err(CardError::TooMany) } else { Ok(cards.into_iter().collect()) }
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
