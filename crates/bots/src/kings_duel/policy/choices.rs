//! What a seat notices about each choice.

use parlour_core::{Card, Cards};
use parlour_kings_duel::{Colour, Duel, Phase, Source, Space, Spaces};

use super::outlook::{LEADS, Outlook, POSITION, strength};
use crate::kings_duel::distances::{Rings, nearest_king};
use crate::kings_duel::hands::pairs;
use crate::kings_duel::layer::{Active, BANDS, FOLDED, Writer, band};
use crate::kings_duel::stages::{Choice, Role, Stage};

/// The sorts of choice, which have weights of their own.
#[derive(Clone, Copy)]
pub enum Kind {
    KeepJoker,
    Steal,
    KeepPeace,
    Attack,
    Defend,
    KeepPairs,
    Spend,
    Muster,
    Leave,
    Arrive,
}

/// How many rows each kind has, that of its output included.
const SIZES: [usize; 10] = [2, 56, 2, 224, 184, 2, 96, 208, 208, 208];
/// How many rows there are.
pub const ROWS: usize = FIRST_ROWS[SIZES.len()];

/// Where each kind's rows start, and where the last one's end.
const FIRST_ROWS: [usize; SIZES.len() + 1] = {
    let (mut rows, mut kind) = ([POSITION; _], 0);
    while kind < SIZES.len() {
        rows[kind + 1] = rows[kind] + SIZES[kind];
        kind += 1;
    }
    rows
};

impl Kind {
    pub const ALL: [Self; 10] = {
        use Kind::{Arrive, Attack, Defend, KeepJoker, KeepPairs, KeepPeace, Leave, Muster, Spend, Steal};
        [KeepJoker, Steal, KeepPeace, Attack, Defend, KeepPairs, Spend, Muster, Leave, Arrive]
    };

    /// The row of its output, which those of its inputs follow.
    #[inline]
    pub fn first_row(self) -> usize {
        FIRST_ROWS[self as usize]
    }

    fn of(stage: Stage, choice: Choice) -> Self {
        match (choice, stage) {
            (Choice::Decline, Stage::Steal) => Self::KeepJoker,
            (Choice::Decline, Stage::Attack) => Self::KeepPeace,
            (Choice::Decline, _) => Self::KeepPairs,
            (Choice::Steal(_), _) => Self::Steal,
            (Choice::Attack { .. }, _) => Self::Attack,
            (Choice::Defend(_), _) => Self::Defend,
            (Choice::Spend(..), _) => Self::Spend,
            (Choice::Place(Role::Muster, _), _) => Self::Muster,
            (Choice::Place(Role::Leave, _), _) => Self::Leave,
            (Choice::Place(Role::Arrive, _) | Choice::Move { .. }, _) => Self::Arrive,
        }
    }
}

impl Writer<'_> {
    /// A share from 0 to 1, as itself and as one of eight bands.
    #[inline(always)]
    fn share(&mut self, share: f32) {
        self.group(9, [(8, share), ((share * 7.99) as usize, 1.0)]);
    }
}

impl Outlook<'_> {
    /// Gives `inputs` those of `choice`, which is no whole move.
    #[inline(always)]
    pub fn describe(&self, stage: Stage, choice: Choice, inputs: &mut Active) -> Kind {
        let kind = Kind::of(stage, choice);
        let mut writer = Writer { inputs, next: kind.first_row() + 1 };
        match (choice, self.table.phase()) {
            (Choice::Steal(victim), _) => self.theft(victim, &mut writer),
            (Choice::Attack { from, to, card }, _) => self.attack(from, to, card, &mut writer),
            (Choice::Defend(card), Phase::Defend(duel)) => self.defence(duel, card, &mut writer),
            (Choice::Spend(rank, source), _) => self.pair(rank, source, &mut writer),
            (Choice::Place(_, space), _) => self.place(space, &mut writer),
            _ => writer.one_of(1, 0),
        }
        debug_assert!(writer.next <= kind.first_row() + SIZES[kind as usize]);
        kind
    }

    #[inline(always)]
    fn theft(&self, victim: Colour, writer: &mut Writer<'_>) {
        let (theirs, kings) = (self.table.knights(victim), Spaces::KINGS);
        let touch = |one: Spaces, other: Spaces| !(one.neighbours() & other).is_empty();
        writer.one_of(BANDS, band(self.hand_sizes[victim.index()]));
        writer.one_of(LEADS, self.lead(victim));
        writer.one_of(6, self.edge(victim));
        writer.one_of(8, self.to_home.moves(theirs, Spaces::NONE));
        writer.flags([
            touch(theirs, self.own),
            touch(theirs, self.own & kings),
            touch(self.own, theirs & kings),
            theirs.contains(self.table.rules().bonus()),
            victim == self.table.turn(),
        ]);
    }

    /// What playing `card` in a duel against `rival`, with `own` knight against `other`, stakes and leaves.
    #[inline(always)]
    fn duel(&self, card: Card, rival: Colour, own: Space, other: Space, writer: &mut Writer<'_>) {
        let (table, rules, rest) = (self.table, self.table.rules(), self.hand - Cards::of(card, 1));
        writer.one_of(13, card.index());
        writer.one_of(BANDS, band(self.hand_sizes[rival.index()]));
        writer.one_of(LEADS, self.lead(rival));
        writer.one_of(7, strength(rest.highest_rank()));
        writer.one_of(FOLDED, self.fold[own.index()].into());
        let steps = |space, kings| nearest_king(space, kings).map_or(0, |(_, steps)| steps);
        writer.one_of(7, steps(own, table.knights(rival)));
        writer.one_of(7, steps(other, self.own));
        writer.flags([
            Some(card) == self.top,
            (self.hand + table.pile(self.colour)).count(card).is_multiple_of(2),
            rest.count(card) > 0,
            rest.kinds(1).next().is_none_or(|lowest| lowest >= card),
            table.pile(rival).count(card) % 2 == 1,
            pairs(table.pile(rival)) > 0,
            table.last_stand(rival).contains(other),
            table.last_stand(self.colour).contains(own),
            Spaces::KINGS.contains(other),
            Spaces::KINGS.contains(own),
            other == rules.bonus(),
            own == rules.bonus(),
            rules.greens().contains(other),
            rules.greens().contains(own),
            !(own.neighbours() & (self.enemies - Spaces::of(other))).is_empty(),
            !(other.neighbours() & (self.own - Spaces::of(own))).is_empty(),
            !(other.neighbours() & (table.knights(rival))).is_empty(),
            !(own.neighbours() & self.own).is_empty(),
        ]);
    }

    #[inline(always)]
    fn attack(&self, from: Space, to: Space, card: Card, writer: &mut Writer<'_>) {
        let Some(rival) = self.table.owner(to) else { return };
        self.duel(card, rival, from, to, writer);
        self.odds(card, rival).into_iter().for_each(|odds| writer.share(odds));
        let number = |space| self.table.rules().number(space);
        writer.one_of(7, strength(number(to)));
        writer.one_of(7, strength(number(from)));
        // With the defender gone, the way may lie open to its king's space.
        let way = Rings::around(self.table.kings_spaces(rival), self.table.free() | Spaces::of(to), Spaces::NONE);
        let moves = way.moves(self.own, Spaces::NONE);
        writer.one_of(8, moves);
        writer.one_of(8, moves.saturating_sub(self.pairs));
        writer.one_of(8, self.table.knights(rival).len().saturating_sub(3));
    }

    #[inline(always)]
    fn defence(&self, duel: Duel, card: Card, writer: &mut Writer<'_>) {
        let (rival, number) = (self.table.turn(), self.table.rules().number(duel.to));
        self.duel(card, rival, duel.to, duel.from, writer);
        let least = self.below[number.map_or(0, Card::index)];
        for rank in [card.index(), card.index() + 1] {
            writer.share(((self.below[rank] - least) / (1.001 - least)).clamp(0.0, 1.0));
        }
        writer.one_of(7, strength(number));
        writer.one_of(3, (Some(card).cmp(&number) as isize + 1) as usize);
    }

    #[inline(always)]
    fn pair(&self, rank: Card, source: Source, writer: &mut Writer<'_>) {
        let rest = self.hand - Cards::of(rank, source.shares().0);
        let top = rest.highest_rank();
        writer.one_of(39, 3 * rank.index() + source as usize);
        writer.one_of(3, source as usize);
        writer.one_of(BANDS, band(rest.len()));
        writer.one_of(4, (self.hand + self.table.pile(self.colour)).count(rank) - 2);
        writer.one_of(7, strength(top));
        writer.one_of(7, strength((rest - top.into_iter().collect()).highest_rank()));
        writer.one_of(7, strength(self.top) - strength(top));
        writer.one_of(4, rest.without_jokers().iter().filter(|&card| strength(Some(card)) < 3).count());
    }

    #[inline(always)]
    fn place(&self, space: Space, writer: &mut Writer<'_>) {
        let (table, rules, here) = (self.table, self.table.rules(), Spaces::of(space));
        writer.one_of(FOLDED, self.fold[space.index()].into());
        let (to_siege, to_home) = (self.to_siege.moves(here, Spaces::NONE), self.to_home.moves(here, Spaces::NONE));
        writer.one_of(8, to_siege);
        writer.one_of(8, (to_siege + 1).saturating_sub(self.pairs));
        writer.one_of(8, to_home);
        let reached_in = self.to_enemy.moves(here, Spaces::NONE);
        writer.one_of(5, reached_in);
        // Zero for a space on the enemies' shortest way to a siege.
        writer.one_of(4, (reached_in + 1 + to_home).saturating_sub(self.danger));
        let steps = |kings| nearest_king(space, kings).map_or(usize::MAX, |(_, steps)| steps);
        writer.one_of(11, steps(self.enemies));
        writer.one_of(9, steps(table.free()));
        writer.one_of(8, steps(self.own));
        let target = self.target(space).unwrap_or(self.colour);
        // An only rival is among the position's inputs.
        let of_several = |place| self.is_crowded.then_some((place, 1.0));
        writer.group(BANDS, of_several(band(self.hand_sizes[target.index()])));
        writer.group(LEADS, of_several(self.lead(target)));
        writer.group(6, of_several(self.edge(target)));
        writer.one_of(5, (space.neighbours() & self.own).len());
        writer.group(7, rules.number(space).map(|number| (strength(Some(number)), 1.0)));
        let contact = space.neighbours() & self.enemies;
        let rivals = || contact.iter().filter_map(|other| table.owner(other));
        writer.group(6, rivals().map(|rival| self.edge(rival)).min().map(|edge| (edge, 1.0)));
        writer.group(12, rivals().map(|rival| self.hand_sizes[rival.index()]).max().map(|size| (size, 1.0)));
        let (bonus, king) = (rules.bonus(), nearest_king(space, self.enemies).map(|(king, _)| king));
        writer.flags([
            rules.greens().contains(space),
            space == bonus,
            space.neighbours().contains(bonus),
            contact.contains(bonus),
            contact.has_several(),
            contact.iter().any(|to| self.top.is_some() && self.top >= rules.number(to)),
            !(contact & Spaces::KINGS).is_empty(),
            !(contact & (self.own & Spaces::KINGS).neighbours()).is_empty(),
            !(contact & (self.enemies & Spaces::KINGS).neighbours()).is_empty(),
            king.is_some_and(|king| table.last_stand(target).contains(king)),
            self.to_siege.moves(self.own - here, Spaces::NONE) > to_siege,
            king.is_some_and(|king| !(king.neighbours() & (self.enemies - table.knights(target))).is_empty()),
        ]);
    }
}
