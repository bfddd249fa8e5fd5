//! A decision as a run of small choices: whether to steal, whether to duel, whether to pair, where to move.

use parlour_core::chance::Seeded;
use parlour_core::{Card, Game};
use parlour_kings_duel::{Action, Colour, KingsDuel, Phase, Source, Space, Table, duelling_cards};
use rand::RngExt;

/// What a knight does with a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Muster,
    Leave,
    Arrive,
}

/// One of the things that a seat chooses between at a stage of its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Goes on to the next stage.
    Decline,
    Steal(Colour),
    Attack {
        from: Space,
        to: Space,
        card: Card,
    },
    Defend(Card),
    /// Turns in a pair; where its knight goes is a choice of its own.
    Spend(Card, Source),
    /// A space for a new knight, or one of the two halves of a move.
    Place(Role, Space),
    Move {
        from: Space,
        to: Space,
    },
}

/// In the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Lay,
    Steal,
    Defend,
    Attack,
    Pair,
    /// Follows a choice of [`Stage::Pair`].
    Muster,
    Move,
}

impl Stage {
    /// The stages that a seat goes through in `phase`, until it does not decline.
    fn of(phase: Phase) -> &'static [Self] {
        match phase {
            Phase::Setup => &[Self::Lay],
            Phase::Defend(_) => &[Self::Steal, Self::Defend],
            Phase::Duel | Phase::Tied(_) => &[Self::Steal, Self::Attack, Self::Pair, Self::Move],
            Phase::Muster => &[Self::Steal, Self::Pair, Self::Move],
        }
    }

    /// Fills `choices`. If the stage may be declined, that comes last.
    #[inline]
    pub fn list(self, game: &KingsDuel, choices: &mut Vec<Choice>) {
        let (table, colour) = (game.table(), decider(game.table()));
        let muster = |space| Choice::Place(Role::Muster, space);
        choices.clear();
        match self {
            Self::Lay => game.legal(table.rules().seat(colour), &mut |action| {
                if let Action::Lay(space) = action {
                    choices.push(muster(space));
                }
            }),
            Self::Steal if game.hand(colour).count(Card::JOKER) > 0 => {
                let can_be_robbed = |victim: &Colour| *victim != colour && !game.hand(*victim).is_empty();
                choices.extend(Colour::ALL.into_iter().filter(can_be_robbed).map(Choice::Steal));
            }
            Self::Defend => choices.extend(duelling_cards(game.hand(colour)).map(Choice::Defend)),
            Self::Attack => game.attacks(|from, to, card| choices.push(Choice::Attack { from, to, card })),
            Self::Pair if !table.muster_spaces(colour).is_empty() => {
                game.held_pairs(colour, |rank, source| choices.push(Choice::Spend(rank, source)));
            }
            Self::Muster => choices.extend(table.muster_spaces(colour).iter().map(muster)),
            Self::Move => table.moves(|from, to| choices.push(Choice::Move { from, to })),
            Self::Steal | Self::Pair => {}
        }
        if matches!(self, Self::Steal | Self::Attack | Self::Pair) {
            choices.push(Choice::Decline);
        }
    }
}

/// The colour that an unfinished game waits for.
pub fn decider(table: &Table) -> Colour {
    table.waited_for().unwrap_or(table.turn())
}

/// An opinion of each choice at one decision.
pub trait Scorer {
    /// The higher, the better. A move's score is the sum of those for leaving one space and arriving on the other.
    fn score(&self, stage: Stage, choice: Choice) -> f32;
}

/// Picks one of the choices of a stage.
pub trait Chooser {
    /// The place of its choice among `choices`, given the `scores` of all, which it may overwrite.
    fn choose(&mut self, stage: Stage, choices: &[Choice], scores: &mut [f32]) -> usize;
}

/// Takes the highest score.
pub struct Best;

impl Chooser for Best {
    fn choose(&mut self, _: Stage, _: &[Choice], scores: &mut [f32]) -> usize {
        (1..scores.len()).fold(0, |best, place| if scores[place] > scores[best] { place } else { best })
    }
}

/// Draws by chance, leaving the probabilities in place of the scores.
impl Chooser for Seeded {
    fn choose(&mut self, _: Stage, _: &[Choice], scores: &mut [f32]) -> usize {
        soften(scores, 1.0);
        pick_weighted(scores, self).unwrap_or(0)
    }
}

/// Turns scores into probabilities; the higher the `temperature`, the more even.
pub fn soften(scores: &mut [f32], temperature: f32) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for score in &mut *scores {
        *score = ((*score - best) / temperature).exp();
        total += *score;
    }
    for score in scores {
        *score /= total;
    }
}

/// A place drawn in proportion to `weights`, unless all are zero.
pub fn pick_weighted(weights: &[f32], rng: &mut Seeded) -> Option<usize> {
    let mut left = rng.random::<f32>() * weights.iter().sum::<f32>();
    let reached = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    reached.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
}

/// Room to go through a decision's stages without allocating.
#[derive(Clone, Default)]
pub struct Stages {
    pub choices: Vec<Choice>,
    pub scores: Vec<f32>,
}

impl Stages {
    /// An action for the seat that the unfinished `game` waits for.
    pub fn decide(&mut self, game: &KingsDuel, scorer: &impl Scorer, chooser: &mut impl Chooser) -> Action {
        self.decide_after(&[], game, scorer, chooser)
    }

    /// The same, once the choices that are `given` have been made and any other stage before them has been declined.
    pub fn decide_after(
        &mut self,
        given: &[(Stage, Choice)],
        game: &KingsDuel,
        scorer: &impl Scorer,
        chooser: &mut impl Chooser,
    ) -> Action {
        let mut choose = |stage: Stage| {
            if let Some(&(made_at, choice)) = given.iter().find(|&&(made_at, _)| made_at >= stage) {
                return if made_at == stage { choice } else { Choice::Decline };
            }
            stage.list(game, &mut self.choices);
            if self.choices.len() < 2 {
                return self.choices.first().copied().unwrap_or(Choice::Decline);
            }
            self.score(stage, scorer);
            self.choices[chooser.choose(stage, &self.choices, &mut self.scores)]
        };
        for &stage in Stage::of(game.table().phase()) {
            match choose(stage) {
                Choice::Decline => {}
                cards @ Choice::Spend(..) => return pair(cards, choose(Stage::Muster)),
                choice => return action(choice, game.table()),
            }
        }
        last_resort(game.table())
    }

    /// Hands `each` every legal action of the seat waited for, and its score less that of the scorer's own choice.
    pub fn weigh(&mut self, game: &KingsDuel, scorer: &impl Scorer, each: &mut impl FnMut(Action, f32)) {
        let mut opinions = |stage: Stage| -> Vec<(Choice, f32)> {
            stage.list(game, &mut self.choices);
            self.score(stage, scorer);
            let best = self.scores.iter().copied().fold(f32::MIN, f32::max);
            self.choices.iter().copied().zip(self.scores.iter().map(|score| score - best)).collect()
        };
        let mut so_far = 0.0;
        for &stage in Stage::of(game.table().phase()) {
            let choices = opinions(stage);
            let spaces = if stage == Stage::Pair && choices.len() > 1 { opinions(Stage::Muster) } else { Vec::new() };
            for &(choice, opinion) in &choices {
                match choice {
                    Choice::Decline => so_far += opinion,
                    Choice::Spend(..) => {
                        for &(space, more) in &spaces {
                            each(pair(choice, space), so_far + opinion + more);
                        }
                    }
                    _ => each(action(choice, game.table()), so_far + opinion),
                }
            }
            if choices.is_empty() {
                each(last_resort(game.table()), so_far);
            }
        }
    }

    /// Scores the choices that are listed.
    pub fn score(&mut self, stage: Stage, scorer: &impl Scorer) {
        // Many moves share a space, whose part of the score is worked out once.
        let mut known = [[None; Space::COUNT]; 3];
        let mut place = |role: Role, space: Space| {
            *known[role as usize][space.index()].get_or_insert_with(|| scorer.score(stage, Choice::Place(role, space)))
        };
        self.scores.clear();
        self.scores.extend(self.choices.iter().map(|&choice| match choice {
            Choice::Move { from, to } => place(Role::Leave, from) + place(Role::Arrive, to),
            _ => scorer.score(stage, choice),
        }));
    }
}

/// The action of a choice that is whole by itself.
fn action(choice: Choice, table: &Table) -> Action {
    match choice {
        Choice::Steal(victim) => Action::Joker { thief: decider(table), victim },
        Choice::Attack { from, to, card } => Action::Attack { from, to, card },
        Choice::Defend(card) => Action::Defend(card),
        Choice::Place(_, space) => Action::Lay(space),
        Choice::Move { from, to } => Action::Move { from, to },
        Choice::Decline | Choice::Spend(..) => unreachable!("another choice follows {choice:?}"),
    }
}

/// The action of a pair and the space for its knight.
fn pair(cards: Choice, place: Choice) -> Action {
    let (Choice::Spend(rank, source), Choice::Place(_, space)) = (cards, place) else {
        unreachable!("a pair is offered only when there is room for its knight")
    };
    Action::Pair { rank, source, space }
}

/// What a seat does when its last stage offers nothing.
fn last_resort(table: &Table) -> Action {
    if matches!(table.phase(), Phase::Defend(_)) { Action::Blind } else { Action::Pass }
}
