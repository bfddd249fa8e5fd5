//! What a puzzle's solver knows of its one foe's cards, and the deals that agree with that.

use parlour_core::chance::Script;
use parlour_core::{Card, Cards, Game};
use parlour_kings_duel::{Action, Colour, KingsDuel, Phase, Seen};

#[derive(Clone, Copy, Debug)]
pub(super) struct Hidden {
    pub(super) solver: Colour,
    pub(super) foe: Colour,
    /// The cards that the foe is known to have, in its hand or face down.
    known: Cards,
    /// Those of them that came after its face-down card was laid, and so are in its hand.
    late: Cards,
    /// Whether the discards have become the draw pile. The solver then knows more than is kept here.
    pub(super) is_reshuffled: bool,
}

/// Where some of the hidden cards have to lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Needs {
    pub(super) hand: Cards,
    pub(super) laid: Option<Card>,
    pub(super) pile: Cards,
}

impl Needs {
    pub(super) const NONE: Self = Self { hand: Cards::NONE, laid: None, pile: Cards::NONE };
}

pub(super) fn just(card: Option<Card>) -> Cards {
    card.into_iter().collect()
}

/// `cards` less as many of `others` as it has.
fn without(cards: Cards, others: Cards) -> Cards {
    others.kinds(1).fold(cards, |rest, card| rest - Cards::of(card, others.count(card).min(rest.count(card))))
}

/// The least that includes both.
fn union(cards: Cards, others: Cards) -> Cards {
    cards + without(others, cards)
}

impl Hidden {
    pub(super) fn new(solver: Colour, foe: Colour) -> Self {
        Self { solver, foe, known: Cards::NONE, late: Cards::NONE, is_reshuffled: false }
    }

    fn laid(&self, game: &KingsDuel) -> Option<Card> {
        game.face_down().filter(|_| game.table().turn() == self.foe)
    }

    fn held(&self, game: &KingsDuel) -> Cards {
        game.hand(self.foe) + just(self.laid(game))
    }

    pub(super) fn unseen(&self, game: &KingsDuel) -> Cards {
        game.draw_pile() + self.held(game)
    }

    /// The cards of which the foe could have any one.
    pub(super) fn candidates(&self, game: &KingsDuel) -> Cards {
        if self.known.len() < self.held(game).len() { self.unseen(game) } else { self.known }
    }

    pub(super) fn fits(&self, game: &KingsDuel, needs: Needs) -> bool {
        game.hand(self.foe).includes(needs.hand)
            && game.draw_pile().includes(needs.pile)
            && needs.laid.is_none_or(|card| self.laid(game) == Some(card))
    }

    /// A state that meets `needs`, and that the solver cannot tell from `game`: that one itself, if it will do.
    pub(super) fn deal(&self, game: &KingsDuel, needs: Needs) -> Option<KingsDuel> {
        if self.fits(game, needs) { Some(game.clone()) } else { self.redeal(game, needs) }
    }

    /// The same, with the highest ranks for the rest of the foe's hand, whatever it holds in `game`.
    pub(super) fn redeal(&self, game: &KingsDuel, needs: Needs) -> Option<KingsDuel> {
        let (Phase::Defend(duel), Some(_)) = (game.table().phase(), self.laid(game)) else {
            return self.arrange(game, needs);
        };
        let cards = game.table().rules().attacking_cards(self.unseen(game), duel.to);
        let mut cards = cards.filter(|&card| needs.laid.is_none_or(|laid| laid == card));
        cards.find_map(|card| self.arrange(game, Needs { laid: Some(card), ..needs }))
    }

    fn arrange(&self, game: &KingsDuel, Needs { hand, laid, pile }: Needs) -> Option<KingsDuel> {
        let (unseen, mut held) = (self.unseen(game), union(self.known, union(self.late, hand) + just(laid)));
        let mut rest = unseen.includes(held + pile).then(|| unseen - held - pile)?;
        for _ in 0..self.held(game).len().checked_sub(held.len())? {
            let card = rest.highest_rank().or_else(|| rest.iter().next())?;
            rest.remove(card);
            held.insert(card);
        }
        let mut hands = [Cards::NONE; 4];
        hands[self.foe.index()] = held - just(laid);
        Some(game.view(Some(game.table().rules().seat(self.solver))).imagine(hands, laid))
    }

    /// Plays `action` in `game` with `cards`, and learns what the solver sees of it.
    pub(super) fn watch(&mut self, game: &mut KingsDuel, action: Action, cards: &[Card]) {
        let (solver, is_foes_turn) = (game.table().rules().seat(self.solver), game.table().turn() == self.foe);
        let has_laid = self.laid(game).is_some();
        if action == Action::Blind && !is_foes_turn {
            self.known = game.hand(self.foe);
        }
        game.play_unchecked(
            action,
            &mut Script::new(cards),
            &mut |event| match KingsDuel::witness(&event, Some(solver)) {
                Seen::Joker { seat, card, .. } if seat == self.foe => {
                    self.lose(just(Some(Card::JOKER)));
                    self.known += just(card);
                    self.late += just(card.filter(|_| has_laid));
                }
                Seen::Joker { card, .. } => self.lose(just(card)),
                Seen::Blind { seat, card: Card::JOKER } if seat == self.foe => self.known.insert(Card::JOKER),
                Seen::Duel { attack, .. } if is_foes_turn => {
                    self.known = union(without(self.known, just(Some(attack))), std::mem::take(&mut self.late));
                }
                Seen::Duel { defence, .. } if action != Action::Blind => self.lose(just(defence)),
                Seen::Pair { seat, rank, source, .. } if seat == self.foe => {
                    self.lose(Cards::of(rank, source.shares().0));
                }
                Seen::Reshuffle => self.is_reshuffled = true,
                _ => {}
            },
        );
    }

    fn lose(&mut self, cards: Cards) {
        (self.known, self.late) = (without(self.known, cards), without(self.late, cards));
    }
}
