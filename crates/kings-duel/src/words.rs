//! The game in plain words.

use parlour_core::text::{counted, list, rounds_left};
use parlour_core::{Card, Outcome};

use crate::rules::KNIGHTS;
use crate::{Phase, Seen, Source, Spaces, Table};

const RANKS: [&str; Card::KINDS] =
    ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "joker"];

/// How many rounds before the limit the players are warned.
const NOTICE: u32 = 10;

/// A card's name in a sentence: "queen", "8".
pub fn card_name(card: Card) -> &'static str {
    RANKS[card.index()]
}

/// A card's name with its article: "a queen", "an 8".
pub fn a_card(card: Card) -> String {
    let name = card_name(card);
    format!("{} {name}", if matches!(name, "ace" | "8") { "an" } else { "a" })
}

/// The same, or just "a card" for one that is hidden.
pub(crate) fn or_a_card(card: Option<Card>) -> String {
    card.map_or_else(|| "a card".to_owned(), a_card)
}

pub(crate) fn status(table: &Table) -> String {
    if let Some(outcome) = table.outcome {
        return result(table, outcome);
    }
    let (colour, who) = (table.turn, table.turn.title());
    let end = if table.destinations(colour).is_empty() { "passes" } else { "moves" };
    let has_enemy_near = !(table.knights(colour).neighbours() & table.enemies(colour)).is_empty();
    match table.phase {
        Phase::Setup => format!("{who} lays out a checker ({} to go)", KNIGHTS - table.knights(colour).len()),
        Phase::Defend(duel) => format!("{} defends {} against {who}'s attack", duel.defender.title(), duel.to),
        Phase::Tied(_) => format!("A tie: {who} may duel again or turn in pairs, then {end}"),
        Phase::Duel if has_enemy_near => format!("{who} may duel and turn in pairs, then {end}"),
        Phase::Duel | Phase::Muster => format!("{who} may turn in pairs, then {end}"),
    }
}

fn result(table: &Table, outcome: Outcome) -> String {
    let leaders: Vec<_> = outcome.leaders().iter().filter_map(|seat| table.rules.colour(seat)).collect();
    let (who, held) = (list(leaders.iter().map(|colour| colour.title()), "and"), table.kings_spaces(leaders[0]));
    let (round, spaces) = (table.round(), counted(held.len(), "king's space"));
    if table.is_cut_short() {
        format!("{who} wins the short game, as the first to put a rival out")
    } else if held == Spaces::KINGS {
        format!("{who} wins, holding all four king's spaces")
    } else if table.round <= table.rules.max_rounds() {
        format!("{who} wins: everybody else has lost their last king's space")
    } else if leaders.len() == 1 {
        format!("{who} wins, holding {spaces} when round {round}, the last, ended")
    } else {
        format!("{who} draw, each holding {spaces} when round {round}, the last, ended")
    }
}

pub(crate) fn warning(table: &Table) -> Option<String> {
    let left = table.rules.max_rounds() + 1 - table.round();
    let when = rounds_left(left);
    (table.outcome.is_none() && left <= NOTICE)
        .then(|| format!("{when}: then whoever holds most king's spaces wins, and equal holders draw"))
}

pub(crate) fn narrate(seen: &Seen) -> String {
    match *seen {
        Seen::Draw { seat, card } => format!("{} draws {}.", seat.title(), or_a_card(card)),
        Seen::Reshuffle => "The discards are shuffled into a new draw pile.".to_owned(),
        Seen::Lay { seat, space } => format!("{} lays a checker on {space}.", seat.title()),
        Seen::Attack { seat, from, to, card } => {
            format!("{} attacks {to} from {from} with {}, face down.", seat.title(), or_a_card(card))
        }
        Seen::Blind { seat, card: Card::JOKER } => format!("{} turns up a joker and keeps it.", seat.title()),
        Seen::Blind { seat, card } => format!("{} defends blind and turns up {}.", seat.title(), a_card(card)),
        Seen::Duel { attacker, defender, attack, defence, winner, fallen, .. } => {
            let ((first, second), shown) = ((attacker.title(), defender.title()), a_card(attack));
            let answer = defence.map_or_else(|| "has no card".to_owned(), a_card);
            let end = winner.zip(fallen).map_or_else(
                || "a tie".to_owned(),
                |(winner, fallen)| format!("{} wins, and the knight on {fallen} falls", winner.title()),
            );
            format!("{first} shows {shown} and {second} {answer}: {end}.")
        }
        Seen::Out { seat, by, cards } => {
            let hand = cards.filter(|cards| !cards.is_empty()).map(|cards| list(cards.iter().map(card_name), "and"));
            let hand = hand.map(|hand| format!(" ({hand})")).unwrap_or_default();
            format!("{} is out, and {} inherits its hand{hand} and pair pile.", seat.title(), by.title())
        }
        Seen::Pair { seat, rank, source, space } => {
            let source = match source {
                Source::Hand => "the hand",
                Source::Both => "hand and pile",
                Source::Pile => "the pair pile",
            };
            format!("{} turns in two {}s from {source} for a knight on {space}.", seat.title(), card_name(rank))
        }
        Seen::Move { seat, from, to } => {
            let verb = if from.neighbours().contains(to) { "moves" } else { "flies" };
            format!("{} {verb} from {from} to {to}.", seat.title())
        }
        Seen::Pass { seat } => format!("{} cannot move, and passes.", seat.title()),
        Seen::Joker { seat, victim, card } => {
            format!("{} plays a joker and steals {} from {}.", seat.title(), or_a_card(card), victim.title())
        }
    }
}
