//! A state as the value network reads it, from one seat's side of the table.

use parlour_core::Card;
use parlour_core::processor::fastest;
use parlour_kings_duel::{Colour, Finish, KingsDuel, Spaces};

use crate::kings_duel::distances::march;
use crate::kings_duel::hands::pairs;
use crate::kings_duel::layer::{Active, FOLDED, Writer, fold};

/// How many inputs there are.
pub const INPUTS: usize = 432;

/// What is worked out once for all seats.
pub struct Survey<'a> {
    game: &'a KingsDuel,
    tops: [Option<Card>; 4],
    reach: [Spaces; 4],
}

/// How many cases [`Survey::edge`] tells apart.
const EDGES: usize = 5;

impl<'a> Survey<'a> {
    pub fn of(game: &'a KingsDuel) -> Self {
        let tops = Colour::ALL.map(|colour| game.hand(colour).highest_rank());
        Self { game, tops, reach: Colour::ALL.map(|colour| game.table().knights(colour).neighbours()) }
    }

    pub fn inputs(&self, colour: Colour) -> Active {
        let mut active = Active::new();
        let mut writer = Writer { inputs: &mut active, next: 0 };
        fastest(
            #[inline(always)]
            || {
                self.board(colour, &mut writer);
                self.cards(colour, &mut writer);
                self.fights(colour, &mut writer);
            },
        );
        debug_assert!(writer.next <= INPUTS);
        active
    }

    #[inline(always)]
    fn board(&self, colour: Colour, writer: &mut Writer<'_>) {
        let table = self.game.table();
        let (own, enemies, held) = (table.knights(colour), table.enemies(colour), table.kings_spaces(colour));
        let fold = fold(table, colour);
        for knights in [own, enemies, own & enemies.neighbours()] {
            writer.group(FOLDED, knights.iter().map(|space| (usize::from(fold[space.index()]), 0.5)));
        }
        writer.one_of(4, held.len() - 1);
        writer.one_of(16, own.len());
        writer.one_of(3, table.survivors().count().saturating_sub(2));
        writer.one_of(4, (table.free() & table.rules().greens()).len());
        writer.one_of(8, march(table, own, table.free() & Spaces::KINGS));
        let to_siege = march(table, own, (enemies & Spaces::KINGS).neighbours());
        writer.one_of(8, to_siege);
        // Each pair is a step more this turn.
        writer.one_of(8, to_siege.saturating_sub(self.pairs(colour)));
        writer.one_of(8, march(table, enemies, held.neighbours()));
        let ending = (1.0 - (table.rules().max_rounds() - table.round()) as f32 / 10.0).max(0.0);
        writer.group(3, [(held.len() - 1, ending)]);
        writer.one_of(2, usize::from(table.rules().finish() == Finish::FirstOut));
    }

    #[inline(always)]
    fn pairs(&self, colour: Colour) -> usize {
        pairs(self.game.hand(colour) + self.game.table().pile(colour))
    }

    #[inline(always)]
    fn cards(&self, colour: Colour, writer: &mut Writer<'_>) {
        let (hand, table) = (self.game.hand(colour), self.game.table());
        let all = hand + table.pile(colour);
        writer.group(Card::KINDS, hand.kinds(1).map(|card| (card.index(), hand.count(card).min(4) as f32)));
        writer.one_of(10, hand.len());
        let pairs = self.pairs(colour);
        writer.one_of(6, pairs);
        writer.one_of(10, all.len() - all.count(Card::JOKER) - 2 * pairs);
        let strength = |top: Option<Card>| top.map_or(0, |card| card.index().saturating_sub(5));
        writer.one_of(8, strength(self.tops[colour.index()]));
        let spare = hand - self.tops[colour.index()].into_iter().collect();
        writer.one_of(8, strength(spare.highest_rank()));
        let rivals = table.survivors().filter(|&rival| rival != colour);
        writer.one_of(8, strength(rivals.clone().filter_map(|rival| self.tops[rival.index()]).max()));
        writer.one_of(8, rivals.map(|rival| self.game.hand(rival).len()).min().unwrap_or(0));
    }

    #[inline(always)]
    fn fights(&self, colour: Colour, writer: &mut Writer<'_>) {
        let table = self.game.table();
        let wait = |colour: Colour| (colour.index() + 4 - table.turn().index()) % 4;
        let before = table.survivors().filter(|&other| wait(other) < wait(colour)).count();
        writer.one_of(4, before);
        let bonus = Spaces::of(table.rules().bonus());
        let holder = usize::from(!(bonus & table.knights(colour)).is_empty())
            + 2 * usize::from(!(bonus & table.enemies(colour)).is_empty());
        writer.one_of(6, holder + 3 * usize::from(before == 0));
        writer.one_of(8, (bonus.neighbours() & table.knights(colour)).len().min(3) + 4 * usize::from(holder == 1));
        let mut best = [0; 8];
        for rival in table.survivors().filter(|&rival| rival != colour) {
            for (side, (attacker, defender)) in [(colour, rival), (rival, colour)].into_iter().enumerate() {
                let stand = table.last_stand(defender);
                let first = usize::from(wait(attacker) < wait(defender));
                for (kind, targets) in
                    [table.knights(defender), bonus, stand.neighbours(), stand].into_iter().enumerate()
                {
                    let case = 2 * self.edge(attacker, defender, targets) + first;
                    best[4 * side + kind] = case.max(best[4 * side + kind]);
                }
            }
        }
        for case in best {
            writer.one_of(2 * EDGES, case);
        }
    }

    /// How the best cards compare on `targets`: out of reach, below the number, losing, tying or winning.
    #[inline(always)]
    fn edge(&self, attacker: Colour, defender: Colour, targets: Spaces) -> usize {
        let (table, top) = (self.game.table(), self.tops[attacker.index()]);
        let targets = targets & table.knights(defender) & self.reach[attacker.index()];
        if targets.is_empty() {
            0
        } else if top.is_none() || targets.iter().all(|space| top < table.rules().number(space)) {
            1
        } else {
            (3 + top.cmp(&self.tops[defender.index()]) as isize) as usize
        }
    }
}
