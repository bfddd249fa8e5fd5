//! Actions as people type them.

use parlour_core::text::{excerpt, leading_place, mend, tidy};

use crate::{Action, Colour, Refusal, Rules, Source, Space};

pub(crate) fn parse(rules: &Rules, text: &str) -> Result<Action, Refusal> {
    let text = tidy(text);
    if let Some(seats) = text.strip_prefix("joker") {
        return joker(rules, seats);
    }
    let text = text.replace(char::is_whitespace, "");
    if let Some(card) = text.strip_prefix("defend") {
        return match card.strip_prefix(':').unwrap_or(card) {
            "" => Err(Refusal::UnnamedDefence),
            "blind" => Ok(Action::Blind),
            card => Ok(Action::Defend(card.parse()?)),
        };
    }
    match text.split_once('@') {
        _ if text == "pass" => Ok(Action::Pass),
        Some(("", space)) => Ok(Action::Lay(space.parse()?)),
        Some((cards, space)) => pair(cards, space.parse()?),
        None => move_or_attack(&text),
    }
}

fn joker(rules: &Rules, seats: &str) -> Result<Action, Refusal> {
    let names: Vec<&str> = seats.split([':', ' ']).filter(|name| !name.is_empty()).take(3).collect();
    let [thief, victim] = names[..] else { return Err(Refusal::UnnamedSeats) };
    Ok(Action::Joker { thief: colour(rules, thief)?, victim: colour(rules, victim)? })
}

pub(crate) fn colour(rules: &Rules, name: &str) -> Result<Colour, Refusal> {
    rules.colours().iter().copied().find(|colour| colour.name() == name).ok_or_else(|| {
        let names: Vec<&str> = rules.colours().iter().map(|colour| colour.name()).collect();
        Refusal::UnknownSeat { name: excerpt(name), mend: mend(name, &names) }
    })
}

fn pair(cards: &str, space: Space) -> Result<Action, Refusal> {
    let rank = cards.trim_end_matches(['h', 'p']);
    let source = match &cards[rank.len()..] {
        _ if rank.is_empty() => return Err(Refusal::UnnamedPair),
        "hh" => Source::Hand,
        "hp" | "ph" => Source::Both,
        "pp" => Source::Pile,
        _ => return Err(Refusal::UnnamedPair),
    };
    Ok(Action::Pair { rank: rank.parse()?, source, space })
}

/// The space that `text` opens with, and what follows it.
fn leading_space(text: &str) -> Result<(Space, &str), Refusal> {
    let (name, rest) = leading_place(text).ok_or(Refusal::Unreadable)?;
    Ok((name.parse()?, rest))
}

/// The two spaces that `text` opens with, and the card's name that follows them, if any.
pub(crate) fn two_spaces(text: &str) -> Result<(Space, Space, &str), Refusal> {
    let (from, rest) = leading_space(text)?;
    let (to, rest) = leading_space(rest.strip_prefix(['-', 'x']).unwrap_or(rest))?;
    Ok((from, to, rest))
}

fn move_or_attack(text: &str) -> Result<Action, Refusal> {
    let (from, to, rest) = two_spaces(text)?;
    match rest {
        "" if !text.contains('x') => Ok(Action::Move { from, to }),
        "" | ":" | ":?" => Err(Refusal::UnnamedAttack { from, to }),
        _ if rest.starts_with(['-', '@']) => Err(Refusal::Unreadable),
        _ => Ok(Action::Attack { from, to, card: rest.strip_prefix(':').unwrap_or(rest).parse()? }),
    }
}
