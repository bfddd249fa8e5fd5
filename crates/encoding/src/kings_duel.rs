//! Kings' Duel as numbers. The board is not turned, since its markings need not be symmetric.

use parlour_core::{Card, Cards, Options, Seat};
use parlour_kings_duel::{Action, Colour, KingsDuel, Phase, Source, Space, Spaces};

use crate::encoding::{Encoding, Features, Sizes, seats_from};

const SPACES: usize = Space::COUNT;
const RANKS: usize = 13;

// Where each kind of action's numbers start. Moves come last, since their count depends on the greens.
const JOKERS: usize = 1;
const DEFENCES: usize = JOKERS + 3;
const BLIND: usize = DEFENCES + RANKS;
const LAYS: usize = BLIND + 1;
const PAIRS: usize = LAYS + SPACES;
const ATTACKS: usize = PAIRS + 3 * RANKS * SPACES;
const MOVES: usize = ATTACKS + 4 * RANKS * SPACES;

/// Which way `to` lies from its neighbour `from`: north, east, south or west. Spaces are numbered up each file.
fn heading(from: Space, to: Space) -> usize {
    match to.index() as isize - from.index() as isize {
        1 => 0,
        2.. => 1,
        -1 => 2,
        _ => 3,
    }
}

fn colour(game: &KingsDuel, seat: Seat) -> Colour {
    game.table().rules().colours()[seat.index()]
}

fn ranks(cards: Cards) -> impl Iterator<Item = usize> {
    Card::ranks().map(move |rank| cards.count(rank))
}

fn kinds(cards: Cards) -> impl Iterator<Item = usize> {
    ranks(cards).chain([cards.count(Card::JOKER)])
}

impl Encoding for KingsDuel {
    fn sizes(options: &Options) -> Sizes {
        let (seats, greens) = (options.seats().len(), parlour_core::fields::items(options.get("greens")).count());
        let observation = (seats + 5) * SPACES + seats * (RANKS + 3) + 2 * Card::KINDS + RANKS + 4 + 5 + 2;
        Sizes { observation, actions: MOVES + (4 + greens) * SPACES }
    }

    fn observe(view: &Self::View, seat: Seat, out: &mut Features<'_>) {
        let (table, rules) = (view.table(), view.table().rules());
        let colours = seats_from(seat, rules.colours().len()).map(|seat| rules.colours()[seat.index()]);
        let (phase, duel) = match table.phase() {
            Phase::Setup => (0, None),
            Phase::Duel => (1, None),
            Phase::Defend(duel) => (2, Some(duel)),
            Phase::Tied(duel) => (3, Some(duel)),
            Phase::Muster => (4, None),
        };
        let duellists =
            [duel.map(|duel| duel.from), duel.map(|duel| duel.to)].map(|at| at.map_or(Spaces::NONE, Spaces::of));
        let knights = colours.clone().map(|colour| table.knights(colour));
        for spaces in knights.chain(duellists).chain([rules.greens(), Spaces::of(rules.bonus())]) {
            out.plane(SPACES, spaces.iter().map(Space::index));
        }
        out.counts(Spaces::ALL.iter().map(|space| rules.number(space).map_or(0, |rank| rank.index() + 1)));
        for colour in colours {
            out.counts(ranks(table.pile(colour)).chain([view.hand_size(colour)]));
            out.counts([table.turn() == colour, table.waited_for() == Some(colour)].map(usize::from));
        }
        out.counts(kinds(view.hand()).chain(kinds(table.discards())));
        out.plane(RANKS, view.face_down().map(Card::index));
        out.plane(4, view.viewer().map(Colour::index));
        out.plane(5, [phase]);
        out.counts([view.draw_pile_size(), (rules.max_rounds() - table.round()) as usize]);
    }

    fn numbering(&self, seat: Seat) -> impl Fn(Action) -> usize {
        let rules = self.table().rules();
        let seats = rules.colours().len();
        move |action| match action {
            Action::Pass => 0,
            Action::Joker { victim, .. } => JOKERS + (rules.seat(victim).index() + seats - seat.index() - 1) % seats,
            Action::Defend(card) => DEFENCES + card.index(),
            Action::Blind => BLIND,
            Action::Lay(space) => LAYS + space.index(),
            Action::Pair { rank, source, space } => {
                PAIRS + (source as usize * RANKS + rank.index()) * SPACES + space.index()
            }
            Action::Attack { from, to, card } => {
                ATTACKS + (heading(from, to) * RANKS + card.index()) * SPACES + from.index()
            }
            Action::Move { from, to } => {
                let green = rules.greens().iter().position(|green| green == to);
                MOVES + green.map_or_else(|| heading(from, to), |green| 4 + green) * SPACES + from.index()
            }
        }
    }

    fn numbered(&self, seat: Seat, number: usize) -> Option<Action> {
        let (thief, rules, numbering) = (colour(self, seat), self.table().rules(), self.numbering(seat));
        let is_it = |&action: &Action| numbering(action) == number;
        let from = Spaces::ALL.iter().nth(number.saturating_sub(LAYS) % SPACES)?;
        let row = number.saturating_sub(PAIRS) / SPACES;
        let card = Card::new(row % RANKS);
        match number {
            ..JOKERS => Some(Action::Pass),
            JOKERS..DEFENCES => {
                let victims = rules.colours().iter().filter(|&&victim| victim != thief);
                victims.map(|&victim| Action::Joker { thief, victim }).find(is_it)
            }
            DEFENCES..BLIND => Some(Action::Defend(Card::new(number - DEFENCES))),
            BLIND => Some(Action::Blind),
            LAYS..PAIRS => Some(Action::Lay(from)),
            PAIRS..ATTACKS => {
                let source = [Source::Hand, Source::Both, Source::Pile][row / RANKS];
                Some(Action::Pair { rank: card, source, space: from })
            }
            ATTACKS..MOVES => from.neighbours().iter().map(|to| Action::Attack { from, to, card }).find(is_it),
            MOVES.. => (from.neighbours() | rules.greens()).iter().map(|to| Action::Move { from, to }).find(is_it),
        }
    }
}
