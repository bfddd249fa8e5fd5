//! What the bot does without searching: taking a win, walking to the last king's spaces, and jokers out of turn.

use parlour_core::chance::{Seeded, seeded};
use parlour_core::{Card, Cards, Game};
use parlour_kings_duel::{Action, Colour, DECKS, KingsDuel, Phase, Space, Spaces, Table, duelling_cards};

use super::belief::Belief;
use super::hands::QUEEN;

/// How many hands are imagined to judge a theft.
const GLANCES: usize = 24;

/// Whether `action` wins the game for the believer, however the hidden cards lie.
pub fn surely_wins(belief: &Belief<'_>, game: &KingsDuel, action: Action) -> bool {
    let table = game.table();
    let beats = |card: Card, cards| duelling_cards(cards).all(|other| other < card);
    let sure = match (action, table.phase()) {
        (Action::Attack { to, card, .. }, _) if Spaces::KINGS.contains(to) => table.owner(to).is_some_and(|defender| {
            let may_be_blind = duelling_cards(belief.known(defender)).next().is_none();
            // A blind defence may turn up any unseen card, or a discard once those run out.
            let discards =
                if belief.view.draw_pile_size() <= DECKS.count(Card::JOKER) { table.discards() } else { Cards::NONE };
            beats(card, belief.possible(defender)) && (!may_be_blind || beats(card, belief.view.unseen() + discards))
        }),
        (Action::Defend(card), Phase::Defend(_)) => beats(card, belief.possible(table.turn())),
        (Action::Move { .. } | Action::Pair { .. } | Action::Pass, _) => true,
        _ => false,
    };
    sure && wins_when_played(belief, game, action)
}

fn wins_when_played(belief: &Belief<'_>, game: &KingsDuel, action: Action) -> bool {
    let (mut next, mut chance) = (game.clone(), seeded(0));
    next.play_unchecked(action, &mut chance, &mut |_| {});
    if let Phase::Defend(duel) = next.table().phase() {
        let defence = duelling_cards(next.hand(duel.defender)).next().map_or(Action::Blind, Action::Defend);
        next.play_unchecked(defence, &mut chance, &mut |_| {});
    }
    next.outcome().is_some_and(|outcome| outcome.winner() == Some(game.table().rules().seat(belief.own)))
}

/// Whether `action` stakes the seat's best card on a king's space, which no level overlooks.
pub fn is_plain_to_see(game: &KingsDuel, own: Colour, action: Action) -> bool {
    let best = game.hand(own).highest_rank();
    match (action, game.table().phase()) {
        (Action::Attack { to, card, .. }, _) => Spaces::KINGS.contains(to) && Some(card) == best,
        (Action::Defend(card), Phase::Defend(duel)) => Spaces::KINGS.contains(duel.to) && Some(card) == best,
        _ => false,
    }
}

/// Where the knights of `own` stand after `action`, leaving duels aside.
pub fn knights_after(table: &Table, own: Colour, action: Action) -> Spaces {
    match action {
        Action::Move { from, to } => (table.knights(own) - Spaces::of(from)) | Spaces::of(to),
        Action::Pair { space, .. } | Action::Lay(space) => table.knights(own) | Spaces::of(space),
        _ => table.knights(own),
    }
}

/// Ranks the actions of the last seat left by how far they leave it from all four king's spaces. A pair costs no turn,
/// so it comes before any move.
pub fn way_to_go(table: &Table, own: Colour, action: Action) -> impl Ord + use<> {
    let knights = knights_after(table, own, action);
    let (wanted, spare) = (Spaces::KINGS - knights, knights - Spaces::KINGS);
    let steps = |goal: Space| spare.iter().map(move |knight| knight.distance(goal));
    let ends_turn = !matches!(action, Action::Pair { .. });
    (!wanted.is_empty(), ends_turn, wanted.len(), wanted.iter().flat_map(steps).min())
}

/// Whether the seat whose turn it is may attack the last king's space of `colour` now.
fn is_besieged(table: &Table, colour: Colour) -> bool {
    let gate = table.last_stand(colour).neighbours();
    matches!(table.phase(), Phase::Duel | Phase::Tied(_)) && !(table.knights(table.turn()) & gate).is_empty()
}

/// The joker that a seat would play now at its besieger, in an imagined `game`.
pub fn ambush(game: &KingsDuel) -> Option<Action> {
    let (table, victim) = (game.table(), game.table().turn());
    let steals =
        |&thief: &Colour| thief != victim && game.hand(thief).count(Card::JOKER) > 0 && is_besieged(table, thief);
    let thief = Colour::ALL.into_iter().find(steals)?;
    (game.outcome().is_none() && !game.hand(victim).is_empty()).then_some(Action::Joker { thief, victim })
}

/// The joker to play now, out of turn: at a seat that is about to attack the believer's last king's space, or at a hand
/// that is mostly queens and kings. Any other joker keeps until its own turn, when it can search.
pub fn interjection(belief: &mut Belief<'_>, rng: &mut Seeded) -> Option<Action> {
    let (view, thief) = (belief.view, belief.own);
    let table = view.table();
    let victims = || table.survivors().filter(move |&victim| victim != thief && view.hand_size(victim) > 0);
    let besieger = victims().find(|&victim| victim == table.turn() && is_besieged(table, thief));
    let victim = besieger.or_else(|| {
        let worlds: Vec<KingsDuel> = (0..GLANCES).map(|_| belief.imagine(rng)).collect();
        victims().find(|&victim| {
            let prizes = worlds.iter().flat_map(|world| world.hand(victim).iter()).filter(|&card| card >= QUEEN);
            2 * prizes.count() >= GLANCES * view.hand_size(victim)
        })
    })?;
    Some(Action::Joker { thief, victim })
}
