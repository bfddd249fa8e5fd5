//! Why one action is worse than another: what the one costs and what the other gains, each a fact of the position.

use parlour_core::text::percent;
use parlour_core::{Card, Cards};
use parlour_kings_duel::{Action, KingsDuel, Phase, Space, Spaces, Table, a_card, card_name, duelling_cards};
use parlour_search::Line;

use super::odds::{self, Odds};
use crate::kings_duel::belief::Belief;
use crate::kings_duel::instinct::{knights_after, surely_wins};

/// Odds closer than this are no reason.
const NOTICEABLE: f64 = 0.05;

pub fn explain(belief: &Belief<'_>, game: &KingsDuel, played: &Line<Action>, better: &Line<Action>) -> String {
    let (Some(&worse), Some(&best)) = (played.actions.first(), better.actions.first()) else { return String::new() };
    if surely_wins(belief, game, best) {
        return format!("This misses {best}, which wins the game.");
    }
    let pair = Comparison { belief, table: belief.view.table(), played: worse, better: best };
    let [low, high] = [played, better].map(|line| percent(line.chance.into()));
    match (pair.cost(), pair.gain()) {
        (Some(cost), Some(gain)) => format!("This {cost}; {best} {gain}."),
        (Some(cost), None) => format!("This {cost}; {best} is better."),
        (None, Some(gain)) => format!("This misses {best}, which {gain}."),
        (None, None) => format!("No one threat decides it, but the search gives {best} {high} and this {low}."),
    }
}

/// The card that a duel or a pair takes from the hand, and how many of it.
fn spent(action: Action) -> Option<(Card, usize)> {
    match action {
        Action::Attack { card, .. } | Action::Defend(card) => Some((card, 1)),
        Action::Pair { rank, source, .. } => Some((rank, source.shares().0)).filter(|&(_, copies)| copies > 0),
        _ => None,
    }
}

struct Comparison<'a> {
    belief: &'a Belief<'a>,
    table: &'a Table,
    played: Action,
    better: Action,
}

impl Comparison<'_> {
    fn cost(&self) -> Option<String> {
        self.risky_duel().or_else(|| self.wasted_card()).or_else(|| self.exposed_knight())
    }

    fn gain(&self) -> Option<String> {
        match (self.better, self.played) {
            (Action::Joker { victim, .. }, _) => {
                let (size, known) = (self.belief.view.hand_size(victim), self.belief.known(victim));
                let among = known.highest_rank().map(|card| format!(", {} among them", a_card(card)));
                let loot = match size {
                    1 => "only card".to_owned(),
                    _ => format!("{size} cards{}", among.unwrap_or_default()),
                };
                Some(format!("steals {}{}'s {loot}", if size == 1 { "" } else { "one of " }, victim.title()))
            }
            (Action::Attack { .. } | Action::Defend(_), _) => self.better_duel(),
            (Action::Pair { rank, .. }, Action::Move { .. } | Action::Pass) => {
                let name = card_name(rank);
                Some(format!("turns two {name}s into a knight and still leaves you your move"))
            }
            _ => self.better_space(),
        }
    }

    /// The space of the seat's own knight in the duel of `action`, then that of the other, and the odds.
    fn duel(&self, action: Action) -> Option<(Space, Space, Odds)> {
        let odds = odds::of(self.belief, action)?;
        match (action, self.table.phase()) {
            (Action::Attack { from, to, .. }, _) => Some((from, to, odds)),
            (_, Phase::Defend(duel)) => Some((duel.to, duel.from, odds)),
            _ => None,
        }
    }

    fn risky_duel(&self) -> Option<String> {
        let (own, other, odds) = self.duel(self.played)?;
        let stake = if self.table.last_stand(self.belief.own).contains(own) {
            "your last king's space".to_owned()
        } else {
            format!("your knight on {own}")
        };
        let otherwise = self.duel(self.better).map_or(0.0, |(.., odds)| odds.lose);
        let (rival, risk) = (self.table.owner(other)?.title(), percent(odds.lose));
        (odds.lose > otherwise + NOTICEABLE)
            .then(|| format!("loses {stake} {risk} of the time against {rival}'s best card"))
    }

    fn wasted_card(&self) -> Option<String> {
        let ((card, copies), hand) = (spent(self.played)?, self.belief.view.hand());
        if spent(self.better).is_some_and(|(other, _)| other == card) {
            return None;
        }
        let (name, rest) = (card_name(card), duelling_cards(hand - Cards::of(card, copies)).last());
        let held = (hand + self.table.pile(self.belief.own)).count(card);
        match rest {
            None => Some(format!("spends your last {name} and leaves you no card in hand to defend with")),
            Some(best) if best < card => {
                Some(format!("spends your last {name} and leaves {} as your best card", a_card(best)))
            }
            _ if held == 2 && !matches!(self.played, Action::Pair { .. }) => {
                Some(format!("breaks up your pair of {name}s, which is worth a knight"))
            }
            _ => None,
        }
    }

    fn better_duel(&self) -> Option<String> {
        let (own, other, odds) = self.duel(self.better)?;
        let (rival, name) = (self.table.owner(other)?, card_name(spent(self.better)?.0));
        let played = self.duel(self.played).filter(|&(a, b, _)| (a, b) == (own, other));
        if played.is_some_and(|(.., worse)| odds.lose > worse.lose - NOTICEABLE && odds.win < worse.win + NOTICEABLE) {
            let lower = spent(self.better) < spent(self.played);
            return lower.then(|| {
                format!("spends only the {name}, and loses {} of the time against the best card", percent(odds.lose))
            });
        }
        let prize = if self.table.last_stand(rival).contains(other) {
            format!("puts {} out", rival.title())
        } else if self.table.last_stand(self.belief.own).neighbours().contains(other) {
            "takes the knight beside your king's space".to_owned()
        } else if other == self.table.rules().bonus() {
            "clears the extra-card space".to_owned()
        } else {
            format!("takes the knight on {other}")
        };
        let (win, tie) = (percent(odds.win), percent(odds.tie));
        let ties = if odds.tie > NOTICEABLE { format!(" and ties {tie}") } else { String::new() };
        Some(format!("{prize} {win} of the time{ties}, even against the best card"))
    }

    /// The seat's knights after the played action and after the better one.
    fn knights(&self) -> [Spaces; 2] {
        [self.played, self.better].map(|action| knights_after(self.table, self.belief.own, action))
    }

    fn exposed_knight(&self) -> Option<String> {
        let Action::Move { from, to } = self.played else { return None };
        let (table, own, [_, kept]) = (self.table, self.belief.own, self.knights());
        let (enemies, leaves) = (table.enemies(own), kept.contains(from));
        let neighbour = |space: Space| (space.neighbours() & enemies).iter().next();
        if leaves && table.kings_spaces(own).contains(from) {
            Some(format!("gives up the king's space {from}"))
        } else if leaves && table.last_stand(own).neighbours().contains(from) {
            Some(format!("opens {from}, the only way to your last king's space"))
        } else if leaves && from == table.rules().bonus() {
            Some("leaves the space that draws you an extra card each turn".to_owned())
        } else {
            let enemy = neighbour(to).filter(|_| neighbour(from).is_none() && !kept.contains(to))?;
            let rival = table.owner(enemy)?.title();
            Some(format!("ends your turn next to {rival}'s knight on {enemy}, which may attack first"))
        }
    }

    fn better_space(&self) -> Option<String> {
        let (table, own, [played, better]) = (self.table, self.belief.own, self.knights());
        let space = (better - played - table.knights(own)).iter().next()?;
        let besieged =
            table.survivors().find(|&rival| rival != own && table.last_stand(rival).neighbours().contains(space));
        if Spaces::KINGS.contains(space) && (better & Spaces::KINGS).len() > table.kings_spaces(own).len() {
            Some(format!("takes the king's space {space}, so that no one duel can put you out"))
        } else if let Some(rival) = besieged {
            Some(format!("brings a knight next to {}'s last king's space", rival.title()))
        } else if table.last_stand(own).neighbours().contains(space) {
            Some("shuts the only way to your last king's space".to_owned())
        } else if space == table.rules().bonus() {
            Some("takes the space that draws an extra card each turn".to_owned())
        } else {
            let steps = |knights: Spaces, goal: Space| knights.iter().map(|knight| knight.distance(goal)).min();
            let nearer = (Spaces::KINGS - better).iter().filter(|&goal| steps(better, goal) < steps(played, goal));
            let goal = nearer.min_by_key(|&goal| steps(better, goal))?;
            let whose = table.owner(goal).map_or_else(|| "the free".to_owned(), |owner| format!("{}'s", owner.title()));
            Some(format!("brings a knight nearer to {whose} king's space {goal}"))
        }
    }
}
