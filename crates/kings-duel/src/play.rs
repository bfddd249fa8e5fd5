//! What actions do.

use std::cmp::Ordering;
use std::mem::take;

use parlour_core::{Card, Cards, Chance, Options};

use crate::rules::KNIGHTS;
use crate::{Action, Colour, Duel, Event, Finish, KingsDuel, Phase, Seen, Source, Space, Spaces};

/// A state being changed, with where its random cards come from and where its events go.
pub(crate) struct Dealer<'a, C, E> {
    pub(crate) game: &'a mut KingsDuel,
    pub(crate) chance: &'a mut C,
    pub(crate) events: &'a mut E,
}

impl<C: Chance, E: FnMut(Event)> Dealer<'_, C, E> {
    pub(crate) fn set_up(&mut self, options: &Options) {
        let (colours, free) = (self.game.table.rules.colours(), options.get("setup") == "free");
        for &colour in colours {
            let (table, home) = (&mut self.game.table, Spaces::of(colour.home()));
            table.horsemen = table.horsemen | home;
            table.knights[colour.index()] = if free { home } else { home | colour.arm(2) };
            let cards = match (colours.last() == Some(&colour), colours.len() as u32, table.rules.finish()) {
                (true, 2, _) => options.number("second-hand"),
                (true, players, Finish::FirstOut) => options.number("hand") + players - 2,
                _ => options.number("hand"),
            };
            (0..cards).for_each(|_| self.draw(colour));
        }
        if !free {
            self.start_turn(Colour::Red);
        }
    }

    #[inline]
    pub(crate) fn play(&mut self, action: Action) {
        let seat = self.game.table.turn;
        match (action, self.game.table.phase) {
            (Action::Lay(space), _) => self.lay(seat, space),
            (Action::Attack { from, to, card }, _) => self.attack(seat, from, to, card),
            (Action::Defend(card), Phase::Defend(duel)) => {
                self.game.hands[duel.defender.index()].remove(card);
                self.show_cards(duel, Some(card));
            }
            (Action::Blind, Phase::Defend(duel)) => {
                let card = self.turn_up(duel.defender);
                self.show_cards(duel, card);
            }
            (Action::Defend(_) | Action::Blind, _) => unreachable!("a legal defence answers an attack"),
            (Action::Pair { rank, source, space }, _) => self.turn_in(seat, rank, source, space),
            (Action::Move { from, to }, _) => self.move_knight(seat, from, to),
            (Action::Pass, _) => {
                self.tell(Seen::Pass { seat }, &[]);
                self.end_turn();
            }
            (Action::Joker { thief, victim }, _) => self.steal(thief, victim),
        }
    }

    /// Reports an event, whose secret, if it has one, only `witnesses` will see.
    #[inline]
    fn tell(&mut self, whole: Seen, witnesses: &[Colour]) {
        let witnesses = witnesses.iter().map(|&colour| self.game.table.rules.seat(colour)).collect();
        (self.events)(Event { whole, witnesses });
    }

    #[inline]
    fn take_card(&mut self) -> Option<Card> {
        if self.game.draw_pile.is_empty() {
            if self.game.table.discards.is_empty() {
                return None;
            }
            self.game.draw_pile = take(&mut self.game.table.discards);
            self.tell(Seen::Reshuffle, &[]);
        }
        let card = self.chance.pick(self.game.draw_pile);
        self.game.draw_pile.remove(card);
        Some(card)
    }

    #[inline]
    fn draw(&mut self, seat: Colour) {
        if let Some(card) = self.take_card() {
            self.game.hands[seat.index()].insert(card);
            self.tell(Seen::Draw { seat, card: Some(card) }, &[seat]);
        }
    }

    fn start_turn(&mut self, colour: Colour) {
        let table = &mut self.game.table;
        (table.turn, table.phase) = (colour, Phase::Duel);
        let extra = table.knights(colour).contains(table.rules.bonus());
        (0..=usize::from(extra)).for_each(|_| self.draw(colour));
    }

    fn end_turn(&mut self) {
        let table = &mut self.game.table;
        table.phase = Phase::Muster;
        let later = table.survivors().find(|&colour| colour > table.turn);
        table.round += u32::from(later.is_none());
        let next = later.or_else(|| table.survivors().next()).expect("a duel leaves its winner in");
        if table.round > table.rules.max_rounds() {
            (table.turn, table.outcome) = (next, table.verdict());
        } else {
            self.start_turn(next);
        }
    }

    #[inline]
    fn place(&mut self, colour: Colour, space: Space) {
        let table = &mut self.game.table;
        table.knights[colour.index()] = table.knights(colour) | Spaces::of(space);
        if Spaces::KINGS.contains(space) {
            table.outcome = table.verdict();
        }
    }

    fn lay(&mut self, seat: Colour, space: Space) {
        self.place(seat, space);
        self.tell(Seen::Lay { seat, space }, &[]);
        let table = &self.game.table;
        let unfinished = table.survivors().find(|&colour| table.knights(colour).len() < KNIGHTS);
        match unfinished {
            Some(next) => self.game.table.turn = next,
            None => self.start_turn(Colour::Red),
        }
    }

    fn move_knight(&mut self, seat: Colour, from: Space, to: Space) {
        let table = &mut self.game.table;
        if table.horsemen.contains(from) {
            table.horsemen = (table.horsemen - Spaces::of(from)) | Spaces::of(to);
        }
        table.knights[seat.index()] = table.knights(seat) - Spaces::of(from);
        table.phase = Phase::Muster;
        self.place(seat, to);
        self.tell(Seen::Move { seat, from, to }, &[]);
        if self.game.table.outcome.is_none() {
            self.end_turn();
        }
    }

    fn turn_in(&mut self, seat: Colour, rank: Card, source: Source, space: Space) {
        let (game, (from_hand, from_pile)) = (&mut *self.game, source.shares());
        game.hands[seat.index()] = game.hand(seat) - Cards::of(rank, from_hand);
        game.table.piles[seat.index()] = game.table.pile(seat) - Cards::of(rank, from_pile);
        game.table.discards += Cards::of(rank, 2);
        game.table.phase = Phase::Muster;
        self.place(seat, space);
        self.tell(Seen::Pair { seat, rank, source, space }, &[]);
    }

    fn steal(&mut self, seat: Colour, victim: Colour) {
        let card = self.chance.pick(self.game.hand(victim));
        self.game.hands[seat.index()].remove(Card::JOKER);
        self.game.table.discards.insert(Card::JOKER);
        self.game.hands[victim.index()].remove(card);
        self.game.hands[seat.index()].insert(card);
        self.tell(Seen::Joker { seat, victim, card: Some(card) }, &[seat, victim]);
    }

    fn attack(&mut self, seat: Colour, from: Space, to: Space, card: Card) {
        let defender = self.game.table.owner(to).expect("a legal attack is on a knight");
        self.game.hands[seat.index()].remove(card);
        self.game.face_down = Some(card);
        self.game.table.phase = Phase::Defend(Duel { from, to, defender });
        self.tell(Seen::Attack { seat, from, to, card: Some(card) }, &[seat]);
    }

    /// The card of a blind defence, if one is to be had.
    fn turn_up(&mut self, seat: Colour) -> Option<Card> {
        loop {
            let card = self.take_card()?;
            self.tell(Seen::Blind { seat, card }, &[]);
            if card != Card::JOKER {
                return Some(card);
            }
            self.game.hands[seat.index()].insert(card);
        }
    }

    fn show_cards(&mut self, duel: Duel, defence: Option<Card>) {
        let (Duel { from, to, defender }, attacker) = (duel, self.game.table.turn);
        let attack = self.game.face_down.take().expect("an attack lays a card");
        let decided = match Some(attack).cmp(&defence) {
            Ordering::Greater => Some((attacker, defender, to)),
            Ordering::Less => Some((defender, attacker, from)),
            Ordering::Equal => None,
        };
        let (winner, fallen) = decided.map(|(winner, _, fallen)| (winner, fallen)).unzip();
        self.tell(Seen::Duel { attacker, defender, from, to, attack, defence, winner, fallen }, &[]);
        let cards: Cards = defence.into_iter().chain([attack]).collect();
        let Some((winner, loser, fallen)) = decided else {
            self.game.table.discards += cards;
            self.game.table.phase = Phase::Tied(duel);
            return;
        };
        self.draw(winner);
        let table = &mut self.game.table;
        table.piles[winner.index()] += cards;
        table.knights[loser.index()] = table.knights(loser) - Spaces::of(fallen);
        table.horsemen = table.horsemen - Spaces::of(fallen);
        table.phase = Phase::Muster;
        if table.kings_spaces(loser).is_empty() {
            self.put_out(loser, winner);
        }
    }

    #[cold]
    fn put_out(&mut self, seat: Colour, by: Colour) {
        let (hands, table) = (&mut self.game.hands, &mut self.game.table);
        let (hand, pile) = (take(&mut hands[seat.index()]), take(&mut table.piles[seat.index()]));
        hands[by.index()] += hand;
        table.piles[by.index()] += pile;
        table.horsemen = table.horsemen - take(&mut table.knights[seat.index()]);
        if table.verdict().is_some() {
            table.turn = by;
            table.outcome = table.verdict();
        }
        self.tell(Seen::Out { seat, by, cards: Some(hand) }, &[seat, by]);
        if self.game.table.turn == seat {
            self.end_turn();
        }
    }
}
