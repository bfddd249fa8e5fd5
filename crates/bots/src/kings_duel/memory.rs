//! What a seat can tell of the other hands from the events that it saw.

use std::mem::take;

use parlour_core::{Card, Cards};
use parlour_kings_duel::{Colour, DECKS, Seen, Spaces, duelling_cards};

use super::hands::QUEEN;

/// For each kind of card, how well it fits what was seen, as a factor on its number among the unseen cards.
pub type Fit = [f32; Card::KINDS];

/// How likely a player is to keep a joker through its turn, or a pair that it could turn in. People do both more than
/// bots, so these and the factors below stay well above zero.
const KEEPS_JOKER: f32 = 0.2;
pub const KEEPS_PAIR: f32 = 0.2;
/// How likely it is to have held a higher card than the one that it played: attacking, defending in vain, and defending
/// a king's space.
const HOLDS_BACK: [f32; 3] = [0.15, 0.15, 0.05];
/// The fit of a card that was surely in a hand before somebody else stole from it.
const PROBABLY_STILL_THERE: f32 = 40.0;
/// No guess rules a card out altogether.
const LEAST_FIT: f32 = 0.005;

/// An unseen card in a hand.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub fit: Fit,
    /// Whether its holder has had the chance to turn it in.
    pub kept: bool,
}

/// How a seat has used its cards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conduct {
    /// The card with which it last attacked, and that with which it last defended.
    pub last_cards: [Option<Card>; 2],
    /// The rank that it last turned in from its hand.
    pub last_pair: Option<Card>,
    /// How many of its turns have ended since each of those three.
    pub turns_since: [usize; 3],
    /// How many pairs it has turned in from its hand.
    pub pairs: usize,
    /// A bit for each of its last three attacks, set if that was with a queen or a king.
    pub high_attacks: usize,
}

/// Another seat's cards, a face-down one included. Those held before the first event are in neither field.
#[derive(Clone, Debug, Default)]
pub struct Holding {
    /// Cards that it surely holds.
    pub known: Cards,
    /// The others, oldest first.
    pub guesses: Vec<Guess>,
    pub conduct: Conduct,
}

impl Holding {
    fn doubt(&mut self, factor: f32, unlikely: impl Iterator<Item = Card>) {
        for kind in unlikely.map(Card::index) {
            for guess in &mut self.guesses {
                guess.fit[kind] = (guess.fit[kind] * factor).max(LEAST_FIT);
            }
        }
    }

    /// `card` was seen to leave.
    fn lose(&mut self, card: Card) {
        let likelihood = |guess: &Guess| guess.fit[card.index()] / guess.fit.iter().sum::<f32>();
        let places = self.guesses.iter().map(likelihood).enumerate();
        if self.known.count(card) > 0 {
            self.known.remove(card);
        } else if let Some((place, _)) = places.max_by(|(_, a), (_, b)| a.total_cmp(b)) {
            self.guesses.remove(place);
        }
    }

    /// Some card left unseen, so one of each kind is no longer sure.
    fn lose_any(&mut self) -> Option<Guess> {
        for card in self.known.kinds(1) {
            let mut fit = [1.0; Card::KINDS];
            fit[card.index()] = PROBABLY_STILL_THERE;
            self.known.remove(card);
            self.guesses.insert(0, Guess { fit, kept: false });
        }
        self.guesses.pop()
    }
}

/// What one seat remembers. It is a function of the events that the seat saw, and of nothing else.
#[derive(Clone, Debug)]
pub struct Memory {
    own: Colour,
    pub holdings: [Holding; 4],
    /// The fit of a card that is drawn now.
    pub fresh: Fit,
    /// The heaps as far as the events tell; in a game from a set-up position, that is not all.
    piles: [Cards; 4],
    discards: Cards,
    unseen: Cards,
}

/// `cards` without as many of `gone` as it holds.
fn less(cards: Cards, gone: Cards) -> Cards {
    gone.kinds(1).fold(cards, |rest, card| rest - Cards::of(card, gone.count(card).min(cards.count(card))))
}

/// `cards` and `more`, but no more of a kind than the decks have.
fn plus(cards: Cards, more: Cards) -> Cards {
    *DECKS - less(*DECKS - cards, more)
}

fn one(card: Card) -> Cards {
    Cards::of(card, 1)
}

impl Memory {
    pub fn of(own: Colour, events: &[Seen]) -> Self {
        let (holdings, piles) = (Default::default(), [Cards::NONE; 4]);
        let mut memory =
            Self { own, holdings, fresh: [1.0; Card::KINDS], piles, discards: Cards::NONE, unseen: *DECKS };
        for &event in events {
            memory.see(event);
        }
        memory.holdings[own.index()] = Holding::default();
        memory
    }

    fn holding(&mut self, colour: Colour) -> &mut Holding {
        &mut self.holdings[colour.index()]
    }

    /// `card` was seen to leave the hand of `colour`.
    fn leave(&mut self, colour: Colour, card: Card) {
        if colour != self.own {
            self.holding(colour).lose(card);
            self.unseen = less(self.unseen, one(card));
        }
    }

    /// `cards` were seen to enter the hand of `colour`.
    fn enter(&mut self, colour: Colour, cards: Cards) {
        if colour != self.own {
            self.holding(colour).known += cards;
            self.unseen = plus(self.unseen, cards);
        }
    }

    fn see(&mut self, event: Seen) {
        match event {
            Seen::Draw { card: Some(card), .. } => self.unseen = less(self.unseen, one(card)),
            Seen::Draw { seat, card: None } => {
                self.holdings[seat.index()].guesses.push(Guess { fit: self.fresh, kept: false });
            }
            Seen::Reshuffle => self.reshuffle(),
            Seen::Blind { seat, card } => self.blind(seat, card),
            Seen::Duel { attacker, defender, to, attack, defence, winner, .. } => {
                let conduct = &mut self.holding(attacker).conduct;
                conduct.high_attacks = (2 * conduct.high_attacks + usize::from(attack >= QUEEN)) % 8;
                self.duel([(attacker, Some(attack)), (defender, defence)], winner, Spaces::KINGS.contains(to));
            }
            Seen::Out { seat, by, cards } => self.inherit(seat, by, cards),
            Seen::Pair { seat, rank, source, .. } => {
                let (from_hand, from_pile) = source.shares();
                (0..from_hand).for_each(|_| self.leave(seat, rank));
                self.piles[seat.index()] = less(self.piles[seat.index()], Cards::of(rank, from_pile));
                self.discards += Cards::of(rank, 2);
                if from_hand > 0 {
                    let conduct = &mut self.holding(seat).conduct;
                    (conduct.last_pair, conduct.turns_since[2], conduct.pairs) = (Some(rank), 0, conduct.pairs + 1);
                }
            }
            Seen::Move { seat, .. } | Seen::Pass { seat } => self.end_turn(seat),
            Seen::Joker { seat, victim, card } => self.theft(seat, victim, card),
            Seen::Lay { .. } | Seen::Attack { .. } => {}
        }
    }

    /// The draw pile was empty, so the hands hold all that was unseen, and new draws are the old discards.
    fn reshuffle(&mut self) {
        let (held, recycled) = (self.unseen, take(&mut self.discards));
        let share =
            |card| (recycled.count(card) as f32 + 0.05) / ((recycled.count(card) + held.count(card)) as f32 + 0.1);
        self.fresh = std::array::from_fn(|kind| share(Card::new(kind)));
        for guess in self.holdings.iter_mut().flat_map(|holding| &mut holding.guesses) {
            guess.fit.iter_mut().zip(self.fresh).for_each(|(fit, fresh)| *fit = (*fit * (1.0 - fresh)).max(LEAST_FIT));
        }
        self.unseen = plus(held, recycled);
    }

    /// Only a hand of jokers defends blind. The card counts as entering it, and leaves again in the duel.
    fn blind(&mut self, seat: Colour, card: Card) {
        let jokers = take(&mut self.holding(seat).guesses).len();
        self.holding(seat).known += Cards::of(Card::JOKER, jokers);
        self.unseen = less(self.unseen, one(card));
        self.enter(seat, one(card));
    }

    fn duel(&mut self, sides: [(Colour, Option<Card>); 2], winner: Option<Colour>, for_a_king: bool) {
        let defending = if for_a_king { HOLDS_BACK[2] } else { HOLDS_BACK[1] };
        for (side, ((colour, card), holds_back)) in sides.into_iter().zip([HOLDS_BACK[0], defending]).enumerate() {
            let Some(card) = card else { continue };
            let conduct = &mut self.holding(colour).conduct;
            (conduct.last_cards[side], conduct.turns_since[side]) = (Some(card), 0);
            self.leave(colour, card);
            self.holding(colour).doubt(holds_back, Card::ranks().filter(|&rank| rank > card));
            winner.map_or(&mut self.discards, |winner| &mut self.piles[winner.index()]).insert(card);
        }
    }

    fn inherit(&mut self, seat: Colour, by: Colour, cards: Option<Cards>) {
        let (holding, pile) = (take(self.holding(seat)), take(&mut self.piles[seat.index()]));
        self.piles[by.index()] += pile;
        match cards {
            Some(cards) if by == self.own => self.unseen = less(self.unseen, cards),
            Some(cards) => self.enter(by, cards),
            None => {
                self.holding(by).known += holding.known;
                self.holding(by).guesses.extend(holding.guesses.iter().map(|&guess| Guess { kept: false, ..guess }));
            }
        }
    }

    fn end_turn(&mut self, seat: Colour) {
        let pile = self.piles[seat.index()];
        let holding = self.holding(seat);
        holding.doubt(KEEPS_JOKER, [Card::JOKER].into_iter());
        // A higher card is as often kept for a duel as turned in.
        holding.doubt(KEEPS_PAIR, duelling_cards(pile).filter(|&rank| is_cheap(rank)));
        holding.guesses.iter_mut().for_each(|guess| guess.kept = true);
        holding.conduct.turns_since = holding.conduct.turns_since.map(|turns| turns + 1);
    }

    fn theft(&mut self, thief: Colour, victim: Colour, card: Option<Card>) {
        self.leave(thief, Card::JOKER);
        self.discards.insert(Card::JOKER);
        if let Some(card) = card {
            self.leave(victim, card);
            self.enter(thief, one(card));
        } else {
            let guess = self.holding(victim).lose_any().map_or(self.fresh, |guess| guess.fit);
            self.holding(thief).guesses.push(Guess { fit: guess, kept: false });
        }
    }
}

/// Whether players turn a pair of `rank` in as soon as they can.
pub fn is_cheap(rank: Card) -> bool {
    rank.index() < 5
}
