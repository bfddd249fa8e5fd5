//! The puzzles of Kings' Duel: goals that one of the last two seats can force, whatever the hidden cards are.

mod fog;
mod hidden;
#[cfg(test)]
mod tests;

use parlour_bots::kings_duel::hands::pairs;
use parlour_core::{Card, Seat, message};
use parlour_kings_duel::{Action, KingsDuel, Phase, Spaces};
use parlour_search::proof::{Goal, Standing};

use self::fog::{Choice, Fog};
use self::hidden::Hidden;
use crate::puzzle::{Quest, Shown, Theme};

pub(super) const THEMES: &[Theme<KingsDuel>] =
    &[Theme::new("claim", &CLAIM), Theme::new("siege", &SIEGE), Theme::new("rescue", &RESCUE)];

const CLAIM: Quest<Fog> = Quest {
    task: |_| message!("kings-duel-puzzle-claim-task"),
    moves: 1..=1,
    goal: Goal { standing: |start, now, _, moves| reach(now, prizes(start), moves), is_move },
    may_lie_in: |start| is_far(start, prizes(start)),
    is_shown_by: |_| true,
    promise: |fog, seat| promise(fog, seat, prizes(fog)),
    shown: Shown::Failure,
    foiled: || message!("kings-duel-puzzle-claim-foiled"),
    futile: || message!("kings-duel-puzzle-claim-futile"),
    hopeless: || message!("kings-duel-puzzle-claim-hopeless"),
};

const SIEGE: Quest<Fog> = Quest {
    task: |_| message!("kings-duel-puzzle-siege-task"),
    goal: Goal { standing: |start, now, _, moves| reach(now, gate(start), moves), is_move },
    may_lie_in: |start| is_far(start, gate(start)) && (own(start) & gate(start)).is_empty(),
    promise: |fog, seat| promise(fog, seat, gate(fog)),
    foiled: || message!("kings-duel-puzzle-siege-foiled"),
    futile: || message!("kings-duel-puzzle-siege-futile"),
    hopeless: || message!("kings-duel-puzzle-siege-hopeless"),
    ..CLAIM
};

const RESCUE: Quest<Fog> = Quest {
    task: |_| message!("kings-duel-puzzle-rescue-task"),
    goal: Goal { standing: rescue, is_move },
    may_lie_in: |start| has_time(start) && is_threatened(start),
    foiled: || message!("kings-duel-puzzle-rescue-foiled"),
    futile: || message!("kings-duel-puzzle-rescue-futile"),
    hopeless: || message!("kings-duel-puzzle-rescue-hopeless"),
    ..CLAIM
};

fn is_move(choice: Choice) -> bool {
    matches!(choice, Choice::Act(action) if ends_turn(action))
}

fn ends_turn(action: Action) -> bool {
    matches!(action, Action::Move { .. } | Action::Pass)
}

fn own(fog: &Fog) -> Spaces {
    fog.table().knights(fog.hidden.solver)
}

/// The king's spaces that the solver does not hold.
fn prizes(fog: &Fog) -> Spaces {
    Spaces::KINGS - own(fog)
}

/// Whether there are `goals`, and no single step takes a knight to one.
fn is_far(fog: &Fog, goals: Spaces) -> bool {
    has_time(fog) && !goals.is_empty() && (own(fog).neighbours() & goals & fog.table().free()).is_empty()
}

/// The spaces beside the foe's only king's space; none if it has several.
fn gate(fog: &Fog) -> Spaces {
    fog.table().last_stand(fog.hidden.foe).neighbours()
}

/// Whether the round limit is too far off to play a part.
fn has_time(fog: &Fog) -> bool {
    fog.table().round() + 1 < fog.table().rules().max_rounds()
}

fn is_own_turn(fog: &Fog) -> bool {
    fog.table().turn() == fog.hidden.solver
}

/// Whether a knight may yet fall in this turn.
fn may_duel(fog: &Fog) -> bool {
    fog.table().phase() != Phase::Muster && !fog.pending().is_some_and(ends_turn)
}

fn is_threatened(fog: &Fog) -> bool {
    let Hidden { solver, foe, .. } = fog.hidden;
    !(fog.table().last_stand(solver).neighbours() & fog.table().knights(foe)).is_empty()
}

/// Whether the solver has one king's space and no enemy beside it. Its knight cannot leave, and a duel comes first in a
/// turn, so no move can spoil that.
fn is_clear(fog: &Fog) -> bool {
    !fog.table().last_stand(fog.hidden.solver).is_empty() && !is_threatened(fog)
}

/// Whether the luckiest cards could bring a knight to one of `goals` in the solver's turn. Each pair is one step, and the
/// move another. A joker brings one card towards a pair, and a duel two: the loser's and the winner's draw.
fn may_reach(fog: &Fog, goals: Spaces) -> bool {
    let (table, solver) = (fog.table(), fog.hidden.solver);
    let cards = fog.game.hand(solver) + table.pile(solver) + hidden::just(fog.game.face_down());
    let steps = pairs(cards) + cards.count(Card::JOKER) + 2 * usize::from(may_duel(fog));
    let open = if may_duel(fog) { Spaces::ALL } else { table.free() | own(fog) };
    let reach = (0..=steps).fold(own(fog), |reach, _| (reach | reach.neighbours()) & open);
    !((reach | table.rules().greens()) & open & goals).is_empty()
}

/// How every goal stands once a seat is out; until then, as `otherwise` has it.
fn unless_out(now: &Fog, otherwise: impl FnOnce() -> Standing) -> Standing {
    if own(now).is_empty() {
        Standing::Missed
    } else if now.table().knights(now.hidden.foe).is_empty() {
        Standing::Reached
    } else {
        otherwise()
    }
}

fn open_if(is_open: bool, otherwise: Standing) -> Standing {
    if is_open { Standing::Open } else { otherwise }
}

/// The goal of standing on one of `goals` before the solver's turn is over.
fn reach(now: &Fog, goals: Spaces, moves: u32) -> Standing {
    unless_out(now, || {
        if (own(now) & goals).is_empty() {
            open_if(moves > 0 && may_reach(now, goals), Standing::Missed)
        } else {
            Standing::Reached
        }
    })
}

fn rescue(_start: &Fog, now: &Fog, _seat: Seat, moves: u32) -> Standing {
    unless_out(now, || {
        if is_own_turn(now) && is_clear(now) {
            Standing::Reached
        } else if is_own_turn(now) {
            open_if(moves > 0, Standing::Missed)
        } else {
            // A turn has one duel, and a tie is played again by the same two knights.
            let home = now.table().last_stand(now.hidden.solver);
            let is_elsewhere = matches!(now.table().phase(), Phase::Defend(duel) if !home.contains(duel.to));
            open_if(may_duel(now) && is_threatened(now) && !is_elsewhere, Standing::Reached)
        }
    })
}

/// Knights, pairs, high cards and the way to `goals` for the solver, and the lack of them for the foe. A duel that is
/// under way counts for the card played in it.
fn promise(fog: &Fog, seat: Seat, goals: Spaces) -> i32 {
    let (table, Hidden { solver, foe, .. }) = (fog.table(), fog.hidden);
    let widening = std::iter::successors(Some(own(fog)), |&reach| Some(reach | reach.neighbours()));
    let distance = widening.take(12).take_while(|&reach| (reach & goals).is_empty()).count() as i32;
    let cards = fog.game.hand(solver) + table.pile(solver);
    let lead = own(fog).len() as i32 - table.knights(foe).len() as i32;
    let strength: usize = fog.game.hand(solver).iter().map(Card::index).sum();
    let worth = 100 * (lead + pairs(cards) as i32) - 300 * distance + strength as i32;
    let played = if let Some(Action::Defend(card)) = fog.pending() { Some(card) } else { fog.game.face_down() };
    let is_solver = seat == table.rules().seat(solver);
    let is_playing = fog.pending().is_some() || (table.turn() == solver) == is_solver;
    let zeal = played.filter(|_| is_playing).map_or(0, |card| 50 + 2 * card.index() as i32);
    zeal + if is_solver { worth } else { -worth }
}
