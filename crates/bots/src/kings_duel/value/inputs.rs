//! A state as the value network reads it, from one seat's side of the table.

use std::cmp::Ordering;

use parlour_core::processor::fastest;
use parlour_core::{Card, Seats};
use parlour_kings_duel::{Colour, Finish, KingsDuel, Spaces};

use crate::kings_duel::distances::{Rings, march};
use crate::kings_duel::hands::{KING, QUEEN, pairs};
use crate::kings_duel::layer::{Active, BANDS, FOLDED, Writer, band, fold};

/// How many inputs there are.
pub const INPUTS: usize = 747;

/// What is worked out once for all seats.
pub struct Survey<'a> {
    game: &'a KingsDuel,
    strangers: Seats,
    tops: [Option<Card>; 4],
    reach: [Spaces; 4],
    pairs: [usize; 4],
    /// For each attacker and defender, the moves to a siege if no guard stood beside the king's space.
    sieges: [[usize; 4]; 4],
}

/// How many cases [`Survey::edge`] tells apart.
const EDGES: usize = 5;

/// From 0 for a six or less, to 7 for a king.
fn strength(top: Option<Card>) -> usize {
    top.map_or(0, |card| card.index().saturating_sub(5))
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn of(game: &'a KingsDuel, strangers: Seats) -> Self {
        let (table, free) = (game.table(), game.table().free());
        let mut survey =
            Self { game, strangers, tops: [None; 4], reach: [Spaces::NONE; 4], pairs: [0; 4], sieges: [[0; 4]; 4] };
        for colour in table.survivors() {
            let (seat, hand, held) = (colour.index(), game.hand(colour), table.kings_spaces(colour));
            survey.tops[seat] = hand.highest_rank();
            survey.reach[seat] = table.knights(colour).neighbours();
            survey.pairs[seat] = pairs(hand + table.pile(colour));
            let way = Rings::around(held, free | held.neighbours(), Spaces::NONE);
            for rival in table.survivors().filter(|&rival| rival != colour) {
                survey.sieges[rival.index()][seat] = way.moves(table.knights(rival), table.rules().greens() & free);
            }
        }
        survey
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
                self.rivals(colour, &mut writer);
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
        writer.one_of(BANDS, table.round() as usize / 4);
        writer.congestion(table);
        let is_stranger = self.strangers.contains(table.rules().seat(colour));
        writer.one_of(3, usize::from(!self.strangers.is_empty()) + usize::from(is_stranger));
    }

    #[inline(always)]
    fn pairs(&self, colour: Colour) -> usize {
        self.pairs[colour.index()]
    }

    #[inline(always)]
    fn cards(&self, colour: Colour, writer: &mut Writer<'_>) {
        let (hand, table) = (self.game.hand(colour), self.game.table());
        let all = hand + table.pile(colour);
        writer.group(Card::KINDS, hand.kinds(1).map(|card| (card.index(), hand.count(card).min(4) as f32)));
        writer.one_of(BANDS, band(hand.len()));
        writer.one_of(6, hand.count(KING));
        writer.one_of(8, self.game.draw_pile().len().div_ceil(8));
        writer.one_of(9, self.game.draw_pile().count(KING));
        let pairs = self.pairs(colour);
        writer.one_of(6, pairs);
        writer.one_of(10, all.len() - all.count(Card::JOKER) - 2 * pairs);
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
        let wait = |colour| self.wait(colour);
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

    /// The lower, the sooner its turn comes.
    #[inline(always)]
    fn wait(&self, colour: Colour) -> usize {
        (colour.index() + 4 - self.game.table().turn().index()) % 4
    }

    /// The rival that is nearest to besieging the seat, and the one that the seat is nearest to besieging.
    #[inline(always)]
    fn rivals(&self, colour: Colour, writer: &mut Writer<'_>) {
        let (game, seat) = (self.game, colour.index());
        let rivals = game.table().survivors().filter(|&rival| rival != colour);
        let kings = |colour| game.hand(colour).count(KING);
        let threat = rivals.clone().min_by_key(|&rival| (self.sieges[rival.index()][seat], 8 - kings(rival)));
        let target = rivals.min_by_key(|&rival| (self.sieges[seat][rival.index()], kings(rival)));
        let (Some(threat), Some(target)) = (threat, target) else { return };
        self.siege(threat, colour, writer);
        self.siege(colour, target, writer);
        for rival in [threat, target].into_iter().take(1 + usize::from(threat != target)) {
            writer.one_of(3, game.hand(rival).count(Card::JOKER));
            writer.one_of(8, strength(self.tops[rival.index()]));
            writer.one_of(BANDS, band(game.hand(rival).len()));
            writer.one_of(6, self.pairs(rival));
            writer.one_of(7, (kings(colour) + 3).saturating_sub(kings(rival)));
        }
    }

    #[inline(always)]
    fn siege(&self, attacker: Colour, defender: Colour, writer: &mut Writer<'_>) {
        let table = self.game.table();
        let is_guarded = !(table.kings_spaces(defender).neighbours() & table.knights(defender)).is_empty();
        let moves = self.sieges[attacker.index()][defender.index()];
        let turns = moves.saturating_sub(self.pairs(attacker));
        writer.one_of(16, 2 * moves + usize::from(is_guarded));
        writer.one_of(16, 2 * turns + usize::from(is_guarded));
        let nearness = if moves == 0 { 0 } else { 1 + (turns + usize::from(is_guarded)).min(2) };
        let first = usize::from(self.wait(attacker) < self.wait(defender));
        writer.one_of(48, 8 * self.showdown(attacker, defender) + 2 * nearness + first);
    }

    /// How a fight for a king's space would end: never begun, lost at once, lost after ties, tied throughout, won after
    /// ties, or won at once.
    #[inline(always)]
    fn showdown(&self, attacker: Colour, defender: Colour) -> usize {
        let [own, other] = [attacker, defender].map(|colour| self.game.hand(colour));
        let [own, other] = [own, other].map(|hand| (hand.count(KING), hand.count(QUEEN)));
        let is_tied = self.tops[attacker.index()] == self.tops[defender.index()];
        match own.cmp(&other) {
            _ if own == (0, 0) => 0,
            Ordering::Less => 1 + usize::from(is_tied),
            Ordering::Equal => 3,
            Ordering::Greater => 5 - usize::from(is_tied),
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
