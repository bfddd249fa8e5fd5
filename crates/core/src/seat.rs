//! Seats, sets of seats and outcomes.

/// A place at the table, counted from 0 in turn order. Its name is `options.seats()[seat.index()]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that a game may have.
    pub const MAX: usize = 8;

    /// The seat at `index` in turn order.
    ///
    /// # Panics
    /// If `index` is [`Seat::MAX`] or more.
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < Self::MAX);
        Self(index as u8)
    }

    /// Its place in turn order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` seats, in turn order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::new)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    /// No seat.
    pub const NONE: Self = Self(0);

    /// This set and `seat`.
    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    /// This set less `seat`.
    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// How many seats it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its seats in turn order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let seat = (rest != 0).then(|| Seat(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(seat)
        })
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

/// How a game ended: one seat won, or several drew with each other and the rest lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome(Seats);

impl Outcome {
    /// A win for `seat`.
    #[inline]
    pub const fn win(seat: Seat) -> Self {
        Self(Seats::NONE.with(seat))
    }

    /// A win if `leaders` is one seat, else a draw between them.
    ///
    /// # Panics
    /// If `leaders` is empty.
    #[inline]
    pub const fn shared(leaders: Seats) -> Self {
        assert!(!leaders.is_empty());
        Self(leaders)
    }

    /// The winner, or the seats that share the draw.
    #[inline]
    pub const fn leaders(self) -> Seats {
        self.0
    }

    /// The winner, unless the game was drawn.
    #[inline]
    pub fn winner(self) -> Option<Seat> {
        self.0.iter().next().filter(|_| self.0.len() == 1)
    }

    /// The part of the game's one point that `seat` earned.
    #[inline]
    pub fn share(self, seat: Seat) -> f32 {
        if self.0.contains(seat) { 1.0 / self.0.len() as f32 } else { 0.0 }
    }

    /// As a record's `Result` tag has it, given the seats' names: `red`, or `draw red blue`.
    pub fn text(self, names: &[&str]) -> String {
        let draw = (self.0.len() > 1).then_some("draw");
        draw.into_iter().chain(self.0.iter().map(|seat| names[seat.index()])).collect::<Vec<_>>().join(" ")
    }
}
