//! How a game stands and what happened, as messages.

use parlour_core::{Argument, Card, Message, Outcome, ToArgument, all_of, message};

use crate::rules::KNIGHTS;
use crate::{Phase, Seen, Source, Spaces, Table};

/// How many rounds before the limit the players are warned.
const NOTICE: u32 = 10;

/// A card that the reader may or may not see.
pub(crate) fn shown(card: Option<Card>) -> Argument {
    card.map_or(Argument::name("hidden"), |card| card.to_argument())
}

pub(crate) fn status(table: &Table) -> Message {
    if let Some(outcome) = table.outcome {
        return result(table, outcome);
    }
    let seat = table.turn;
    let stuck = table.destinations(seat).is_empty();
    let has_enemy_near = !(table.knights(seat).neighbours() & table.enemies(seat)).is_empty();
    match table.phase {
        Phase::Setup => message!("kings-duel-to-lay", seat, left = KNIGHTS - table.knights(seat).len()),
        Phase::Defend(duel) => message!("kings-duel-to-defend", seat, defender = duel.defender, space = duel.to),
        Phase::Tied(_) => message!("kings-duel-to-duel-again", seat, stuck),
        Phase::Duel if has_enemy_near => message!("kings-duel-to-duel", seat, stuck),
        Phase::Duel | Phase::Muster => message!("kings-duel-to-pair", seat, stuck),
    }
}

fn result(table: &Table, outcome: Outcome) -> Message {
    let leaders: Vec<_> = outcome.leaders().iter().filter_map(|seat| table.rules.colour(seat)).collect();
    let (seats, spaces, round) = (all_of(&leaders), table.kings_spaces(leaders[0]), table.round());
    if table.is_cut_short() {
        message!("kings-duel-won-short", seats)
    } else if spaces == Spaces::KINGS {
        message!("kings-duel-won-all-four", seats)
    } else if table.round <= table.rules.max_rounds() {
        message!("kings-duel-won", seats)
    } else if leaders.len() == 1 {
        message!("kings-duel-won-at-limit", seats, held = spaces.len(), round)
    } else {
        message!("kings-duel-drawn", seats, held = spaces.len(), round)
    }
}

pub(crate) fn warning(table: &Table) -> Option<Message> {
    let rounds = table.rules.max_rounds() + 1 - table.round();
    (table.outcome.is_none() && rounds <= NOTICE).then(|| message!("kings-duel-rounds-left", rounds))
}

pub(crate) fn narrate(seen: &Seen) -> Message {
    match *seen {
        Seen::Draw { seat, card } => message!("kings-duel-drew", seat, card = shown(card)),
        Seen::Reshuffle => message!("kings-duel-reshuffled"),
        Seen::Lay { seat, space } => message!("kings-duel-laid", seat, space),
        Seen::Attack { seat, from, to, card } => message!("kings-duel-attacked", seat, from, to, card = shown(card)),
        Seen::Blind { seat, card: Card::JOKER } => message!("kings-duel-turned-up-joker", seat),
        Seen::Blind { seat, card } => message!("kings-duel-defended-blind", seat, card),
        Seen::Duel { attacker, defender, attack, defence, winner, fallen, .. } => {
            let defence = shown(defence);
            if let Some((winner, fallen)) = winner.zip(fallen) {
                message!("kings-duel-duel-won", attacker, attack, defender, defence, winner, fallen)
            } else {
                message!("kings-duel-duel-tied", attacker, attack, defender, defence)
            }
        }
        Seen::Out { seat, by, cards } => {
            if let Some(cards) = cards.filter(|cards| !cards.is_empty()) {
                message!("kings-duel-put-out-with", seat, by, cards = all_of(cards.iter()))
            } else {
                message!("kings-duel-put-out", seat, by)
            }
        }
        Seen::Pair { seat, rank, source, space } => {
            let source = match source {
                Source::Hand => "hand",
                Source::Both => "both",
                Source::Pile => "pile",
            };
            message!("kings-duel-paired", seat, rank, source, space)
        }
        Seen::Move { seat, from, to } if from.neighbours().contains(to) => message!("kings-duel-moved", seat, from, to),
        Seen::Move { seat, from, to } => message!("kings-duel-flew", seat, from, to),
        Seen::Pass { seat } => message!("kings-duel-passed", seat),
        Seen::Joker { seat, victim, card } => message!("kings-duel-stole", seat, victim, card = shown(card)),
    }
}
