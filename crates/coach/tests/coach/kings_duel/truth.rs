//! Grades and reasons in weak play, against the rules alone.

use parlour_coach::kings_duel::{Percent, Prize, Reason};
use parlour_coach::{Coach, Verdict};
use parlour_core::{Card, Cards, Game};
use parlour_kings_duel::{Action, KingsDuel, Phase, Space, Spaces, duelling_cards};
use serde_json::json;

use super::fixture::{Log, RED};
use crate::weak::{Choice, actions, after, audit, choices};

/// The result for the seat of `action` and each defence to it, if that is sure to be the same whatever is hidden.
fn sure_share(Choice { game, sight, .. }: &Choice<KingsDuel>, action: Action) -> Option<f32> {
    let (table, unseen, next) = (game.table(), sight.view.unseen(), after(game, &[action]));
    let is_out = |game: &KingsDuel| game.table().kings_spaces(sight.view.viewer().unwrap()).is_empty();
    let share =
        |game: &KingsDuel| game.outcome().map(|outcome| outcome.share(sight.seat)).or(is_out(game).then_some(0.0));
    match (action, table.phase()) {
        (Action::Attack { card, .. }, _) if duelling_cards(unseen + table.discards()).all(|other| other < card) => {
            share(&after(&next, &actions(&next)[..1]))
        }
        (Action::Defend(card), Phase::Defend(duel)) => {
            let possible = || table.rules().attacking_cards(unseen, duel.to);
            share(&next).filter(|_| possible().all(|other| other < card) || possible().all(|other| other > card))
        }
        (Action::Move { .. } | Action::Pass, _) => share(&next),
        _ => None,
    }
}

fn oversight(choice: &Choice<KingsDuel>) -> Option<&'static str> {
    let shares: Vec<_> = choice.sight.legal().into_iter().map(|action| sure_share(choice, action)).collect();
    let is_turn_over = !matches!(choice.action, Action::Joker { .. } | Action::Pair { .. });
    match sure_share(choice, choice.action) {
        Some(1.0) => None,
        _ if shares.contains(&Some(1.0)) && is_turn_over => Some("a missed win"),
        // A joker only puts the defence off.
        Some(0.0) => {
            let mut others = choice
                .sight
                .legal()
                .into_iter()
                .zip(shares)
                .filter(|(action, _)| !matches!(action, Action::Joker { .. }));
            others.any(|(_, share)| share != Some(0.0)).then_some("an avoidable loss")
        }
        _ => None,
    }
}

fn card_of(action: Action) -> Option<Card> {
    match action {
        Action::Attack { card, .. } | Action::Defend(card) | Action::Pair { rank: card, .. } => Some(card),
        _ => None,
    }
}

/// Whether the odds that are quoted for a duel could be so: no rival does better than by always playing its best card.
fn are_fair(choice: &Choice<KingsDuel>, action: Action, wins: Option<Percent>, loses: Option<Percent>) -> bool {
    const SAMPLING: f64 = 6.0;
    let worst = json!(KingsDuel::preview(&choice.sight, action));
    let [win, lose] = ["win", "lose"].map(|key| 100.0 * worst[key].as_f64().unwrap());
    // Blind defences, and what the rival's play has told of its hand, can make an attack's odds worse than that.
    let slack = if matches!(action, Action::Attack { .. }) {
        25.0
    } else {
        100.0 * f64::from(win > 0.0 && lose > 0.0 || win + lose < 99.9)
    };
    wins.is_none_or(|wins| f64::from(wins.0) >= win - slack - SAMPLING)
        && loses.is_none_or(|loses| f64::from(loses.0) <= lose + slack + SAMPLING)
}

#[allow(clippy::too_many_lines, reason = "one check for each reason")]
fn is_true(choice: &Choice<KingsDuel>, verdict: &Verdict<KingsDuel>, reason: &Reason) -> bool {
    let (game, played, best) = (&choice.game, choice.action, verdict.best.actions[0]);
    let (table, own, hand) = (game.table(), choice.sight.view.viewer().unwrap(), choice.sight.view.hand());
    let cards = |card, better| card_of(played) == Some(card) && card_of(best) == Some(better);
    let attacks = |space| matches!(best, Action::Attack { to, .. } if to == space);
    let from_last_stand = matches!(played, Action::Attack { from, .. } if table.last_stand(own).contains(from));
    let at_stake = if let Phase::Defend(duel) = table.phase() { Some(duel.to) } else { None };
    let kept = || after(game, &[played]).hand(own).without_jokers().len();
    let left = |card| {
        (hand - Cards::of(card, if let Action::Pair { source, .. } = played { source.shares().0 } else { 1 }))
            .highest_rank()
    };
    let robs = |action, rival, cards| {
        matches!(action, Action::Joker { victim, .. } if victim == rival) && game.hand(rival).len() == cards
    };
    let odds = |action, wins, loses| are_fair(choice, action, wins, loses);
    match *reason {
        Reason::MissesWin => {
            let next = after(game, &[best]);
            let ends = if next.outcome().is_some() {
                vec![next.clone()]
            } else {
                actions(&next).into_iter().map(|defence| after(&next, &[defence])).collect()
            };
            ends.iter().filter_map(Game::outcome).any(|outcome| outcome.winner() == Some(choice.sight.seat))
        }
        Reason::CannotHold { card, lowest } => {
            card < lowest
                && game.view(Some(table.rules().seat(table.turn()))).face_down() >= Some(lowest)
                && table.last_stand(own).contains(at_stake.unwrap())
        }
        Reason::StakesAll { rival, known } => {
            from_last_stand && game.hand(rival).count(known) > 0 && Some(known) > card_of(played)
        }
        Reason::EndsLost => sure_share(choice, played) == Some(0.0),
        Reason::WeakAttack { card, wins, better, would_win } => {
            cards(card, better)
                && wins < would_win
                && odds(played, Some(wins), None)
                && odds(best, Some(would_win), None)
        }
        Reason::WeakDefence { card, loses, better, would_lose } => {
            cards(card, better)
                && would_lose < loses
                && odds(played, None, Some(loses))
                && odds(best, None, Some(would_lose))
        }
        Reason::WeakLastStand { card, loses, better, would_lose } => {
            cards(card, better)
                && would_lose < loses
                && (from_last_stand || table.last_stand(own).contains(at_stake.unwrap()))
        }
        Reason::Overpays { card, better, loses, would_lose } => {
            cards(card, better)
                && better < card
                && odds(played, None, Some(loses))
                && odds(best, None, Some(would_lose))
        }
        Reason::MissesConcession { card, better, space } => {
            cards(card, better) && better < card && at_stake == Some(space)
        }
        Reason::MissesFeintInstead { card, better, space, rival, .. } => {
            cards(card, better) && better < card && attacks(space) && table.owner(space) == Some(rival)
        }
        Reason::MissesFeint { better, space, rival, .. } => {
            card_of(best) == Some(better) && attacks(space) && table.owner(space) == Some(rival)
        }
        Reason::BreaksPair { card } => card_of(played) == Some(card) && (hand + table.pile(own)).count(card) == 2,
        Reason::RiskyAttack { space, loses } => {
            matches!(played, Action::Attack { from, .. } if from == space) && odds(played, None, Some(loses))
        }
        Reason::RisksLastStand { loses } => from_last_stand && odds(played, None, Some(loses)),
        Reason::SpendsGuard { card, left: best } => {
            card_of(played) == Some(card) && left(card) == Some(best) && best < card
        }
        Reason::EmptiesHand { card } => card_of(played) == Some(card) && left(card).is_none(),
        Reason::SpendsHighCard { card } => card_of(played) == Some(card) && "JQK".contains(&card.to_string()),
        Reason::MissesAttack { better, space, prize, would_win } => {
            let is_so = match prize {
                Prize::Knockout => table.last_stand(table.owner(space).unwrap()).contains(space),
                Prize::Relief => table.last_stand(own).neighbours().contains(space),
                Prize::Bonus => space == table.rules().bonus(),
                Prize::Knight => true,
            };
            is_so
                && card_of(best) == Some(better)
                && attacks(space)
                && would_win >= Percent(30)
                && odds(best, Some(would_win), None)
        }
        Reason::MissesLongShot { better, rival, would_win } => {
            card_of(best) == Some(better)
                && table.last_stand(rival).iter().any(attacks)
                && odds(best, Some(would_win), None)
        }
        Reason::MissesTheft { rival, cards } => robs(best, rival, cards),
        Reason::MissesKnownTheft { rival, cards, known } => {
            robs(best, rival, cards) && game.hand(rival).count(known) > 0
        }
        Reason::PairsBeforeDuel { better, space, would_win } => {
            let attack = Reason::MissesAttack { better, space, prize: Prize::Knight, would_win };
            matches!(played, Action::Pair { .. }) && is_true(choice, verdict, &attack)
        }
        Reason::WastesJoker { rival, cards } => robs(played, rival, cards),
        Reason::MissesPair { rank } => matches!(best, Action::Pair { .. }) && card_of(best) == Some(rank),
        Reason::PairsFromHand { rank, left } => card_of(played) == Some(rank) && kept() == left,
        Reason::PairsTooSoon { rank } => {
            matches!((played, best), (Action::Pair { rank: paired, .. }, Action::Move { .. }) if paired == rank)
        }
        Reason::Outlook { played, better } => played < better,
        _ => is_true_of_knights(choice, best, reason),
    }
}

fn is_true_of_knights(choice: &Choice<KingsDuel>, best: Action, reason: &Reason) -> bool {
    let (table, own) = (choice.game.table(), choice.sight.view.viewer().unwrap());
    let [played, better] = [choice.action, best].map(|action| after(&choice.game, &[action]).table().knights(own));
    let leaves = |space| (table.knights(own) & (better - played)).contains(space);
    let misses = |space| (better - played - table.knights(own)).contains(space);
    let is_gate = |space| table.last_stand(own).neighbours().contains(space);
    let touches = |space: Space, spaces: Spaces| !(space.neighbours() & spaces).is_empty();
    let steps = |knights: Spaces, goal| knights.iter().map(|knight| knight.distance(goal)).min().unwrap();
    let guards =
        |knights: Spaces, home| knights.iter().filter(|knight| (1..=3).contains(&knight.distance(home))).count();
    match *reason {
        Reason::LeavesKingsSpace { space } => leaves(space) && Spaces::KINGS.contains(space),
        Reason::MissesKingsSpace { space } => {
            misses(space) && Spaces::KINGS.contains(space) && (better & Spaces::KINGS).len() > 1
        }
        Reason::OpensGate { space } => leaves(space) && is_gate(space),
        Reason::MissesGate { space } => misses(space) && is_gate(space),
        Reason::LeavesBonus { space } => leaves(space) && space == table.rules().bonus(),
        Reason::MissesBonus { space } => misses(space) && space == table.rules().bonus(),
        Reason::LiftsSiege { rival, space } => leaves(space) && touches(space, table.kings_spaces(rival)),
        Reason::MissesSiege { rival, space } => misses(space) && touches(space, table.kings_spaces(rival)),
        Reason::StepsIntoAttack { rival, space } => {
            table.owner(space) == Some(rival) && touches(space, played - table.knights(own))
        }
        Reason::StaysInReach { rival, space } => {
            (played - better).contains(space) && touches(space, table.knights(rival))
        }
        Reason::MissesApproach { goal, has, could } => {
            Spaces::KINGS.contains(goal) && [steps(played, goal), steps(better, goal)] == [has, could]
        }
        Reason::MissesGuard { home, has, could } => {
            table.kings_spaces(own).contains(home) && [guards(played, home), guards(better, home)] == [has, could]
        }
        Reason::MissesContact { rival, space } => misses(space) && touches(space, table.knights(rival)),
        Reason::MissesGreen { space } => misses(space) && table.rules().greens().contains(space),
        _ => false,
    }
}

#[test]
fn no_oversight_is_praised_and_every_reason_is_true() {
    let options = ["", "players=3 max-rounds=30", "max-rounds=8", "players=4 max-rounds=30"];
    let mut choices = choices(&options, 500);
    // Sure wins and losses are too rare to count on meeting one.
    for (fields, action) in [
        ("red=f1,f10,e6 red-hand=25K white=f11,e7 white-hand=34 discards=KKKKKKK", "f10-f9"),
        ("red=f1,g6 red-hand=2K white=f2,f11 white-hand=35 turn=white phase=defend duel=f2xf1:Q", "defend:2"),
    ] {
        let log = Log::at("", fields);
        choices.push(Choice { sight: log.sight(RED), action: log.action(action), game: log.game });
    }
    audit(&choices, &["a missed win", "an avoidable loss"], oversight, is_true);
}
