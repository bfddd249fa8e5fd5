//! Why one action is worse than another, where the difference is in the cards that they spend or the duels they fight.

use parlour_bots::kings_duel::belief::Belief;
use parlour_bots::kings_duel::hands::JACK;
use parlour_core::{Card, Cards};
use parlour_kings_duel::{Action, Table};

use super::forecast::Forecast;
use super::reason::{Percent, Prize, Reason};

/// Odds that differ by fewer points than this are no reason.
const NOTICEABLE: u8 = 5;
/// An attack that loses more often than this is not made in order to win.
const EVEN: Percent = Percent(50);
/// The least odds that are worth a knight and a card, where they put a rival out.
const LONG_SHOT: Percent = Percent(15);
/// An attack that loses this often is a risk.
const RISKY: Percent = Percent(30);
/// A hand of no more cards than this is a weakness.
const FEW_CARDS: usize = 4;

/// The card that a duel or a pair takes from the hand, and how many of it.
fn spent(action: Action) -> Option<(Card, usize)> {
    match action {
        Action::Attack { card, .. } | Action::Defend(card) => Some((card, 1)),
        Action::Pair { rank, source, .. } => Some((rank, source.shares().0)).filter(|&(_, copies)| copies > 0),
        _ => None,
    }
}

fn exceeds(more: Percent, less: Percent) -> bool {
    more.0 >= less.0 + NOTICEABLE
}

/// A duel that an action fights, and with what.
#[derive(Clone, Copy)]
struct Bout {
    card: Card,
    is_attack: bool,
    odds: Forecast,
}

struct Comparison<'a> {
    belief: &'a Belief<'a>,
    table: &'a Table,
    played: Action,
    better: Action,
}

pub(super) fn explain(belief: &Belief<'_>, played: Action, better: Action) -> Option<Reason> {
    let both = Comparison { belief, table: belief.view.table(), played, better };
    if let Some(reason) = both.joker() {
        return Some(reason);
    }
    match (both.bout(played), both.bout(better)) {
        (Some(bout), Some(other)) if bout.odds.other == other.odds.other && bout.card != other.card => {
            both.other_card(bout, other)
        }
        (Some(bout), Some(other)) => both.risk(bout, Some(other)).or_else(|| both.missed_attack(other)),
        (Some(bout), None) => both.risk(bout, None).or_else(|| both.cost()).or_else(|| both.high_card(bout)),
        (None, Some(other)) => both.missed_attack(other),
        (None, None) => both.pair().or_else(|| both.early_pair()),
    }
}

impl Comparison<'_> {
    fn bout(&self, action: Action) -> Option<Bout> {
        let (card, odds) = (spent(action)?.0, Forecast::of(self.belief, action)?);
        Some(Bout { card, is_attack: matches!(action, Action::Attack { .. }), odds })
    }

    fn is_last_stand(&self, bout: Bout) -> bool {
        self.table.last_stand(self.belief.own).contains(bout.odds.own)
    }

    fn joker(&self) -> Option<Reason> {
        let cards = |rival| self.belief.view.hand_size(rival);
        match (self.played, self.better) {
            (Action::Joker { victim: rival, .. }, _) => Some(Reason::WastesJoker { rival, cards: cards(rival) }),
            (_, Action::Joker { victim: rival, .. }) => Some(match self.belief.known(rival).highest_rank() {
                Some(known) if known >= JACK => Reason::MissesKnownTheft { rival, cards: cards(rival), known },
                _ => Reason::MissesTheft { rival, cards: cards(rival) },
            }),
            _ => None,
        }
    }

    /// The same rival knight, fought with another card.
    fn other_card(&self, bout: Bout, other: Bout) -> Option<Reason> {
        let (card, better, odds, would) = (bout.card, other.card, bout.odds, other.odds);
        let (wins, loses, would_win, would_lose) = (odds.wins, odds.loses, would.wins, would.loses);
        if card < better {
            return if bout.is_attack && exceeds(would_win, wins) && would_win >= RISKY {
                Some(Reason::WeakAttack { card, wins, better, would_win })
            } else if would_lose < loses && self.is_last_stand(bout) {
                Some(Reason::WeakLastStand { card, loses, better, would_lose })
            } else {
                exceeds(loses, would_lose)
                    .then_some(Reason::WeakDefence { card, loses, better, would_lose })
                    .or_else(|| self.broken_pair())
            };
        }
        let (space, rival) = (would.other, self.table.owner(would.other)?);
        Some(if would_lose <= EVEN || !exceeds(would_lose, loses) {
            self.broken_pair().unwrap_or(Reason::Overpays { card, better, loses, would_lose })
        } else if bout.is_attack {
            Reason::MissesFeintInstead { card, better, space, rival, draws_out: would.draws_out }
        } else {
            self.broken_pair().unwrap_or(Reason::MissesConcession { card, better, space: would.own })
        })
    }

    /// What the played attack risks, beyond what the `other` duel would.
    fn risk(&self, bout: Bout, other: Option<Bout>) -> Option<Reason> {
        let (space, loses) = (bout.odds.own, bout.odds.loses);
        if self.is_last_stand(bout) && !other.is_some_and(|other| self.is_last_stand(other)) && loses > Percent(0) {
            return Some(Reason::RisksLastStand { loses });
        }
        let is_risky = loses >= RISKY && other.is_none_or(|other| exceeds(loses, other.odds.loses));
        is_risky.then_some(Reason::RiskyAttack { space, loses })
    }

    fn missed_attack(&self, bout: Bout) -> Option<Reason> {
        let (table, better, space, would_win) = (self.table, bout.card, bout.odds.other, bout.odds.wins);
        let rival = table.owner(space)?;
        let prize = if table.last_stand(rival).contains(space) {
            Prize::Knockout
        } else if table.last_stand(self.belief.own).neighbours().contains(space) {
            Prize::Relief
        } else if space == table.rules().bonus() {
            Prize::Bonus
        } else {
            Prize::Knight
        };
        if would_win >= bout.odds.loses && would_win >= RISKY {
            Some(match self.played {
                Action::Pair { .. } => Reason::PairsBeforeDuel { better, space, would_win },
                _ => Reason::MissesAttack { better, space, prize, would_win },
            })
        } else if prize == Prize::Knockout && would_win >= LONG_SHOT && !self.is_last_stand(bout) {
            Some(Reason::MissesLongShot { better, rival, would_win })
        } else {
            let draws_out = bout.odds.draws_out;
            (bout.odds.loses > EVEN && draws_out >= LONG_SHOT).then_some(Reason::MissesFeint {
                better,
                space,
                rival,
                draws_out,
            })
        }
    }

    fn high_card(&self, Bout { card, odds, .. }: Bout) -> Option<Reason> {
        let is_plain = !self.table.kings_spaces(self.table.owner(odds.other)?).contains(odds.other);
        let risk =
            (odds.loses > Percent(NOTICEABLE)).then_some(Reason::RiskyAttack { space: odds.own, loses: odds.loses });
        (card >= JACK && is_plain).then_some(Reason::SpendsHighCard { card }).or(risk)
    }

    fn pair(&self) -> Option<Reason> {
        let taken = |action| spent(action).map_or(0, |(_, copies)| copies);
        match (self.played, self.better) {
            (Action::Pair { rank, .. }, _) if taken(self.played) > taken(self.better) => {
                let left = self.belief.view.hand().without_jokers().len() - taken(self.played);
                self.cost().or((left <= FEW_CARDS).then_some(Reason::PairsFromHand { rank, left }))
            }
            (Action::Pair { .. }, _) => self.cost(),
            (_, Action::Pair { rank, .. }) => Some(Reason::MissesPair { rank }),
            _ => None,
        }
    }

    /// A pair, where the better action ends the turn without one.
    fn early_pair(&self) -> Option<Reason> {
        match (self.played, self.better) {
            (Action::Pair { rank, .. }, Action::Move { .. }) => Some(Reason::PairsTooSoon { rank }),
            _ => None,
        }
    }

    /// What the hand loses with the played action, and keeps with the better one.
    fn cost(&self) -> Option<Reason> {
        let (card, copies) = spent(self.played).filter(|&played| spent(self.better) != Some(played))?;
        match (self.belief.view.hand() - Cards::of(card, copies)).highest_rank() {
            None => Some(Reason::EmptiesHand { card }),
            Some(left) if left < card => Some(Reason::SpendsGuard { card, left }),
            _ => self.broken_pair(),
        }
    }

    fn broken_pair(&self) -> Option<Reason> {
        let (card, _) = spent(self.played).filter(|_| !matches!(self.played, Action::Pair { .. }))?;
        let held = self.belief.view.hand() + self.table.pile(self.belief.own);
        (held.count(card) == 2 && card < JACK).then_some(Reason::BreaksPair { card })
    }
}
