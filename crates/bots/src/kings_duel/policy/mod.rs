//! Play without search: at each stage of a turn, a weighted sum over what the seat notices about each choice.
//!
//! It is the yardstick bots, and it gives the search its first guesses and its picture of the other seats.

mod distances;
mod outlook;
mod stages;
pub mod terms;

use parlour_core::Card;
use parlour_core::chance::Seeded;
use parlour_kings_duel::{Action, KingsDuel, Space, Table};
use rand::RngExt;

pub use outlook::{Choice, Outlook};
use stages::Stage;
use terms::Role;
pub use terms::{TUNED, UNTUNED, Weights};

/// Picks one of the choices of a stage.
pub trait Chooser {
    /// The place of its choice, given the `scores` of all, which it may overwrite.
    fn choose(&mut self, outlook: &Outlook<'_>, choices: &[Choice], scores: &mut [f32]) -> usize;
}

/// Takes the highest score.
pub struct Best;

impl Chooser for Best {
    fn choose(&mut self, _: &Outlook<'_>, _: &[Choice], scores: &mut [f32]) -> usize {
        (1..scores.len()).fold(0, |best, place| if scores[place] > scores[best] { place } else { best })
    }
}

/// Draws by chance, leaving the probabilities in place of the scores.
impl Chooser for Seeded {
    fn choose(&mut self, _: &Outlook<'_>, _: &[Choice], scores: &mut [f32]) -> usize {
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

/// Which sheet of [`Weights`] applies at `table`.
pub fn sheet(table: &Table) -> usize {
    usize::from(table.survivors().count() > 2)
}

/// Weights, and room to use them without allocating.
#[derive(Clone)]
pub struct Policy<'a> {
    weights: &'a Weights,
    choices: Vec<Choice>,
    scores: Vec<f32>,
}

impl<'a> Policy<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, choices: Vec::new(), scores: Vec::new() }
    }

    /// An action for the seat that the unfinished `game` waits for.
    pub fn decide(&mut self, game: &KingsDuel, chooser: &mut impl Chooser) -> Action {
        let outlook = Outlook::of(game, game.table().waited_for().unwrap_or(game.table().turn()));
        let mut choose = |stage: Stage| {
            stage.list(game, &outlook, &mut self.choices);
            if self.choices.len() < 2 {
                return self.choices.first().copied().unwrap_or(Choice::Decline);
            }
            self.score(&outlook);
            self.choices[chooser.choose(&outlook, &self.choices, &mut self.scores)]
        };
        for &stage in Stage::of(game.table().phase()) {
            match choose(stage) {
                Choice::Decline => {}
                pair @ Choice::Spend(..) => return stages::pair(pair, choose(Stage::Muster)),
                choice => return stages::action(choice, &outlook),
            }
        }
        stages::last_resort(game.table())
    }

    /// Hands `each` every legal action of the seat waited for, and its score less that of the policy's own choice.
    pub fn weigh(&mut self, game: &KingsDuel, each: &mut impl FnMut(Action, f32)) {
        let Some(colour) = game.table().waited_for() else { return };
        let outlook = Outlook::of(game, colour);
        let mut opinions = |stage: Stage| -> Vec<(Choice, f32)> {
            stage.list(game, &outlook, &mut self.choices);
            self.score(&outlook);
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
                            each(stages::pair(choice, space), so_far + opinion + more);
                        }
                    }
                    _ => each(stages::action(choice, &outlook), so_far + opinion),
                }
            }
            if choices.is_empty() {
                each(stages::last_resort(game.table()), so_far);
            }
        }
    }

    /// How likely the seat of `outlook` is to attack `to` from `from` with each rank, rather than not at all.
    pub fn attack_odds(
        &mut self,
        outlook: &Outlook<'_>,
        from: Space,
        to: Space,
        temperature: f32,
    ) -> [f32; Card::KINDS] {
        self.choices.clear();
        let cards = outlook.table.rules().attacking_cards(outlook.hand, to);
        self.choices.extend(cards.clone().map(|card| Choice::Attack { from, to, card }).chain([Choice::Decline]));
        self.score(outlook);
        soften(&mut self.scores, temperature);
        let mut odds = [0.0; Card::KINDS];
        cards.zip(&self.scores).for_each(|(card, &chance)| odds[card.index()] = chance);
        odds
    }

    fn score(&mut self, outlook: &Outlook<'_>) {
        let weights = &self.weights.0[sheet(outlook.table)];
        // Many moves share a space, whose part of the score is worked out once.
        let mut known = [[None; Space::COUNT]; 3];
        let mut place = |role: Role, space: Space| {
            *known[role as usize][space.index()].get_or_insert_with(|| {
                let mut sum = 0.0;
                outlook.place(role, space, &mut |index: usize, amount: f32| sum += weights[index] * amount);
                sum
            })
        };
        self.scores.clear();
        self.scores.extend(self.choices.iter().map(|&choice| {
            if let Choice::Move { from, to } = choice {
                return place(Role::Leave, from) + place(Role::Arrive, to);
            }
            let mut sum = 0.0;
            outlook.describe(choice, &mut |index: usize, amount: f32| sum += weights[index] * amount);
            sum
        }));
    }
}
