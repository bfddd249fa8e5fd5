//! Which rule refuses an action.

use parlour_core::Card;

use crate::{Action, Colour, KingsDuel, Phase, Refusal, Source, Space, Table, duelling_cards};

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Table {
    /// Whether `card`, wherever it comes from, may attack a knight on `to`.
    pub(crate) fn check_attacking_card(&self, to: Space, card: Card) -> Result<(), Refusal> {
        require(card != Card::JOKER, Refusal::JokerIsNoRank)?;
        let too_high = self.rules.number(to).filter(|&number| card < number);
        too_high.map_or(Ok(()), |number| Err(Refusal::BelowNumber { space: to, number }))
    }

    /// Whom the seat whose turn it is would duel from `from` on `to`.
    pub(crate) fn check_duellists(&self, from: Space, to: Space) -> Result<Colour, Refusal> {
        self.check_knight(from)?;
        let defender = self.owner(to).filter(|&owner| owner != self.turn).ok_or(Refusal::NoEnemy(to))?;
        require(from.neighbours().contains(to), Refusal::NotAdjacent { from, to })?;
        Ok(defender)
    }

    fn check_knight(&self, space: Space) -> Result<(), Refusal> {
        require(self.knights(self.turn).contains(space), Refusal::NoKnight { colour: self.turn, space })
    }

    fn check_free(&self, space: Space) -> Result<(), Refusal> {
        require(self.free().contains(space), Refusal::Taken(space))
    }

    fn check_move(&self, from: Space, to: Space) -> Result<(), Refusal> {
        self.check_knight(from)?;
        let could_duel = self.phase != Phase::Muster && self.check_duellists(from, to).is_ok();
        require(!could_duel, Refusal::MoveOntoEnemy { from, to })?;
        require(self.movers(self.turn).contains(from), Refusal::OnlyKingsSpace)?;
        self.check_free(to)?;
        require((from.neighbours() | self.rules.greens()).contains(to), Refusal::OutOfReach(to))
    }
}

impl KingsDuel {
    pub(crate) fn check_action(&self, action: Action) -> Result<(), Refusal> {
        let table = &self.table;
        let colour = table.waited_for().ok_or(Refusal::GameOver)?;
        match (action, table.phase) {
            (Action::Lay(space), Phase::Setup) => {
                require(colour.arm(3).contains(space), Refusal::OutsideArm { colour, space })?;
                table.check_free(space)
            }
            (_, Phase::Setup) => Err(Refusal::StillSettingUp(colour)),
            (Action::Joker { thief, victim }, _) => {
                require(thief != victim, Refusal::OwnHand)?;
                require(!self.hand(victim).is_empty(), Refusal::EmptyHand(victim))?;
                require(self.hand(thief).count(Card::JOKER) > 0, Refusal::NoJoker(thief))
            }
            (Action::Defend(card), Phase::Defend(_)) => {
                require(card != Card::JOKER, Refusal::JokerIsNoRank)?;
                self.check_in_hand(colour, card)
            }
            (Action::Blind, Phase::Defend(_)) => {
                require(duelling_cards(self.hand(colour)).next().is_none(), Refusal::CanDefend)
            }
            (_, Phase::Defend(_)) => Err(Refusal::MustDefend(colour)),
            (Action::Defend(_) | Action::Blind, _) => Err(Refusal::NoAttack),
            (Action::Lay(space), _) => Err(Refusal::SetupOver(space)),
            (Action::Attack { .. }, Phase::Muster) => Err(Refusal::DuelOver),
            (Action::Attack { from, to, .. }, Phase::Tied(duel)) if (from, to) != (duel.from, duel.to) => {
                Err(Refusal::OtherKnights { from: duel.from, to: duel.to })
            }
            (Action::Attack { from, to, card }, _) => {
                table.check_duellists(from, to)?;
                table.check_attacking_card(to, card)?;
                require(duelling_cards(self.hand(colour)).next().is_some(), Refusal::NoDuellingCard(colour))?;
                self.check_in_hand(colour, card)
            }
            (Action::Pair { rank, source, space }, _) => self.check_pair(colour, rank, source, space),
            (Action::Move { from, to }, _) => table.check_move(from, to),
            (Action::Pass, _) => require(table.destinations(colour).is_empty(), Refusal::CanMove),
        }
    }

    fn check_in_hand(&self, colour: Colour, card: Card) -> Result<(), Refusal> {
        require(self.hand(colour).count(card) > 0, Refusal::NotInHand { colour, card })
    }

    fn check_pair(&self, colour: Colour, rank: Card, source: Source, space: Space) -> Result<(), Refusal> {
        require(rank != Card::JOKER, Refusal::JokerIsNoRank)?;
        let (from_hand, from_pile) = source.shares();
        let shares = [("hand", self.hand(colour), from_hand), ("pile", self.table.pile(colour), from_pile)];
        for (heap, cards, needed) in shares {
            let held = cards.count(rank);
            require(held >= needed, Refusal::NoPair { rank, heap, needed, held })?;
        }
        self.table.check_free(space)?;
        require(self.table.muster_spaces(colour).contains(space), Refusal::NotBeside(space))
    }
}
