//! Learning the policy from the search's playouts.
//!
//! A few choices of a stage are each played out in the real deal, with the same luck, and their scores are drawn towards
//! their values. The real deal is a fair draw from all that the seat could believe, so one is enough.

use arrayvec::ArrayVec;
use parlour_bots::kings_duel::layer::{Active, add_scaled};
use parlour_bots::kings_duel::policy::{HIDDEN, Layer, Opinion, Outlook, ROWS};
use parlour_bots::kings_duel::stages::{Best, Choice, Role, Stage, Stages, decider, pick_weighted, soften};
use parlour_bots::kings_duel::weights::Weights;
use parlour_bots::kings_duel::world::World;
use parlour_core::chance::Seeded;
use parlour_core::processor::fastest;
use parlour_kings_duel::{Action, KingsDuel};

use super::adam::Adam;
use super::sparring::Sparring;

/// How many choices are drawn for a trial.
const DRAWS: usize = 4;
/// The temperature at which they are drawn.
const EVENNESS: f32 = 3.0;
/// Trials between two changes of a network.
const BATCH: usize = 256;
/// The size of a step at the start of training; it falls evenly to nothing.
const RATE: f32 = 0.003;

/// A choice that is tried.
#[derive(Clone, Copy)]
struct Tried {
    choice: Choice,
    score: f32,
    /// How often it was drawn.
    draws: f32,
}

/// Some choices of one stage, to be set against each other.
pub struct Trial {
    /// The pair, if the stage is that of its knight.
    earlier: Option<(Stage, Choice)>,
    stage: Stage,
    entries: ArrayVec<Tried, DRAWS>,
}

impl Trial {
    /// Draws among `choices` more evenly than the policy would. There is no trial if all the draws agree.
    pub fn draw(
        earlier: Option<(Stage, Choice)>,
        stage: Stage,
        choices: &[Choice],
        scores: &[f32],
        rng: &mut Seeded,
    ) -> Option<Self> {
        let (mut odds, mut entries) = (scores.to_vec(), ArrayVec::<Tried, DRAWS>::new());
        soften(&mut odds, EVENNESS);
        for place in (0..DRAWS).filter_map(|_| pick_weighted(&odds, rng)) {
            match entries.iter_mut().find(|entry| entry.choice == choices[place]) {
                Some(entry) => entry.draws += 1.0,
                None => entries.push(Tried { choice: choices[place], score: scores[place], draws: 1.0 }),
            }
        }
        (entries.len() > 1).then_some(Self { earlier, stage, entries })
    }
}

pub struct Actor {
    optimisers: [Adam<HIDDEN>; 3],
    patient: Adam<HIDDEN>,
    stages: Stages,
    /// What a point of score is worth in winning chance. The higher, the more the policy varies its play.
    temperature: f32,
}

impl Actor {
    pub fn new(temperature: f32) -> Self {
        Self {
            optimisers: [(); 3].map(|()| Adam::new(ROWS)),
            patient: Adam::new(ROWS),
            stages: Stages::default(),
            temperature,
        }
    }

    /// Holds `trial` in `game`, where the seat has this `opinion`.
    pub fn learn(
        &mut self,
        trial: &Trial,
        game: &KingsDuel,
        opinion: &Opinion<'_>,
        weights: &Weights,
        sparring: &Sparring<'_>,
        rng: &mut Seeded,
    ) {
        let world = World::new(game.clone(), rng);
        let (mut errors, mut mean, mut at_stake) = ([0.0; DRAWS], 0.0, 0.0);
        for (entry, value) in trial.entries.iter().zip(&mut errors) {
            let given: ArrayVec<_, 2> = trial.earlier.into_iter().chain([(trial.stage, entry.choice)]).collect();
            let action = self.stages.decide_after(&given, game, opinion, &mut Best);
            let judgement = weights.judge(&self.play_out(world.clone(), action, weights, sparring), sparring.seats);
            let shares = if opinion.outlook.is_patient { judgement.chances } else { judgement.discounted };
            *value = shares[decider(game.table()).index()];
            at_stake += shares.iter().sum::<f32>() * entry.draws / DRAWS as f32;
        }
        for (entry, error) in trial.entries.iter().zip(&mut errors) {
            // Far from the end little is left of any win, and differences count in proportion to that.
            *error = *error / at_stake.max(0.02) - self.temperature * entry.score;
            mean += *error * entry.draws / DRAWS as f32;
        }
        // A space's value holds little luck, and would be drowned by the duels' if they counted alike.
        let weight = if matches!(trial.stage, Stage::Move | Stage::Muster) { 2.0 } else { 1.0 };
        let slopes = trial
            .entries
            .iter()
            .zip(errors)
            .map(|(entry, error)| (entry.choice, weight * entry.draws * (error - mean)));
        self.follow(weights, opinion, trial.stage, slopes);
    }

    /// The state at the end of the turn, if the seat that is waited for goes on with `action`.
    fn play_out(
        &mut self,
        mut world: World,
        mut action: Action,
        weights: &Weights,
        sparring: &Sparring<'_>,
    ) -> KingsDuel {
        let (colour, stages) = (decider(world.game.table()), &mut self.stages);
        while !world.play(action) {
            world.allow_thefts();
            let World { game, whims, .. } = &mut world;
            action = if decider(game.table()) == colour {
                stages.decide(game, &Opinion::of(weights, game), &mut Best)
            } else {
                let partner = sparring.decide(game, stages, whims);
                partner.unwrap_or_else(|| stages.decide(game, &Opinion::of(weights, game), whims))
            };
        }
        world.game
    }

    fn follow(
        &mut self,
        weights: &Weights,
        opinion: &Opinion<'_>,
        stage: Stage,
        slopes: impl Iterator<Item = (Choice, f32)>,
    ) {
        let Outlook { table, is_patient, .. } = opinion.outlook;
        let adam = if is_patient { &mut self.patient } else { &mut self.optimisers[Weights::place(table)] };
        let rows = weights.policy(&opinion.outlook);
        let parts = |(choice, slope)| {
            let parts = match choice {
                Choice::Move { from, to } => {
                    [Some(Choice::Place(Role::Leave, from)), Some(Choice::Place(Role::Arrive, to))]
                }
                whole => [Some(whole), None],
            };
            parts.into_iter().flatten().map(move |part| (part, slope))
        };
        adam.examples += 1;
        fastest(
            #[inline(always)]
            || {
                let (mut shared, mut inputs): (Layer, _) = ([0.0; HIDDEN], Active::new());
                for (choice, slope) in slopes.flat_map(parts) {
                    let kind = opinion.outlook.describe(stage, choice, &mut inputs);
                    let units = adam.raise(rows, kind.first_row(), &opinion.hidden(&inputs), slope);
                    adam.feed(&inputs, &units);
                    add_scaled(&mut shared, &units, 1.0);
                    inputs.clear();
                }
                opinion.outlook.position(&mut inputs);
                adam.feed(&inputs, &shared);
            },
        );
    }

    /// Changes the networks for which enough trials have been held, with `left` of the training to go.
    pub fn step(&mut self, weights: &mut Weights, left: f32) {
        let policies = weights.tables.iter_mut().map(|networks| &mut networks.policy);
        for (adam, policy) in
            self.optimisers.iter_mut().zip(policies).chain([(&mut self.patient, &mut weights.patient)])
        {
            if adam.examples >= BATCH {
                adam.step(policy, RATE * left);
            }
        }
    }
}
