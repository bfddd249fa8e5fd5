//! What one seat knows of the state.

use parlour_core::chance::Seeded;
use parlour_core::{Card, Cards, Chance};
use ts_rs::TS;

use crate::{Colour, DECKS, KingsDuel, Phase, Table};

/// The table, the size of each hidden heap, and the viewer's own secrets. It holds no other card.
#[derive(Clone, Debug, PartialEq, Eq, TS)]
#[ts(as = "crate::json::Shown")]
pub struct View {
    table: Table,
    viewer: Option<Colour>,
    hand: Cards,
    face_down: Option<Card>,
    hand_sizes: [u8; 4],
    draw_pile_size: u8,
}

impl View {
    pub(crate) fn of(game: &KingsDuel, viewer: Option<Colour>) -> Self {
        Self {
            table: game.table.clone(),
            viewer,
            hand: viewer.map_or(Cards::NONE, |colour| game.hand(colour)),
            face_down: game.face_down.filter(|_| viewer == Some(game.table.turn)),
            hand_sizes: game.hands.map(|hand| hand.len() as u8),
            draw_pile_size: game.draw_pile.len() as u8,
        }
    }

    /// What everybody sees.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whose view it is; `None` is a spectator.
    pub fn viewer(&self) -> Option<Colour> {
        self.viewer
    }

    /// The viewer's own hand.
    pub fn hand(&self) -> Cards {
        self.hand
    }

    /// The card that the viewer has laid face down.
    pub fn face_down(&self) -> Option<Card> {
        self.face_down
    }

    /// How many cards `colour` has in hand.
    pub fn hand_size(&self, colour: Colour) -> usize {
        self.hand_sizes[colour.index()].into()
    }

    /// How many cards the draw pile has.
    pub fn draw_pile_size(&self) -> usize {
        self.draw_pile_size.into()
    }

    /// The cards out of the viewer's sight: in the draw pile, in the other hands, or laid face down by another seat.
    pub fn unseen(&self) -> Cards {
        let table = &self.table;
        let rest = table.piles.iter().fold(*DECKS - table.discards, |rest, &pile| rest - pile);
        rest - self.hand - self.face_down.into_iter().collect()
    }

    /// Whether another seat's card lies face down.
    pub fn hides_attack(&self) -> bool {
        matches!(self.table.phase, Phase::Defend(_)) && self.face_down.is_none()
    }

    /// The state with these guesses at what the view hides; the rest of the [unseen](View::unseen) cards are its draw
    /// pile. `hands` goes by [`Colour::index`]. What the viewer knows is not taken from the guesses.
    ///
    /// # Panics
    /// If the guesses do not fit the view.
    pub fn imagine(&self, mut hands: [Cards; 4], face_down: Option<Card>) -> KingsDuel {
        let guess = face_down.filter(|_| self.hides_attack());
        assert_eq!(guess.is_some(), self.hides_attack(), "a hidden attack needs a guess");
        let mut guessed: Cards = guess.into_iter().collect();
        for colour in Colour::ALL {
            let hand = &mut hands[colour.index()];
            if self.viewer == Some(colour) {
                *hand = self.hand;
            } else {
                assert_eq!(hand.len(), self.hand_size(colour), "a guessed hand has its real size");
                guessed += *hand;
            }
        }
        let unseen = self.unseen();
        assert!(unseen.includes(guessed), "guessed cards are unseen ones");
        KingsDuel { table: self.table.clone(), hands, draw_pile: unseen - guessed, face_down: self.face_down.or(guess) }
    }

    /// A state that gives this view, with the unseen cards dealt evenly.
    pub(crate) fn sample(&self, rng: &mut Seeded) -> KingsDuel {
        let mut rest = self.unseen();
        let face_down = self.table.phase.duel().filter(|_| self.hides_attack()).map(|duel| {
            let ranks = self.table.rules.attacking_cards(rest, duel.to);
            rng.pick(ranks.fold(Cards::NONE, |cards, rank| cards + Cards::of(rank, rest.count(rank))))
        });
        rest = rest - face_down.into_iter().collect();
        let mut hands = [Cards::NONE; 4];
        for colour in Colour::ALL.into_iter().filter(|&colour| Some(colour) != self.viewer) {
            for _ in 0..self.hand_size(colour) {
                let card = rng.pick(rest);
                rest.remove(card);
                hands[colour.index()].insert(card);
            }
        }
        self.imagine(hands, face_down)
    }
}
