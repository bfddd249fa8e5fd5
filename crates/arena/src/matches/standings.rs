//! How a match stands.

use serde::Serialize;

use super::{Effort, Error, Plan, Played};
use crate::ratings::{Anchor, Estimate, Field, POINT, Set, Sprt, SprtState, Tally, Verdict};

/// How one bot stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its [label](Plan::label).
    pub name: String,
    /// Its budget for an action, if it was given one.
    pub budget: Option<String>,
    /// The games in which it earned the whole point.
    pub wins: u64,
    /// Those in which it earned a part.
    pub draws: u64,
    /// Those in which it earned nothing.
    pub losses: u64,
    /// How many of those it lost by hanging, crashing or playing illegally.
    pub forfeits: u64,
    /// Its points.
    pub points: f64,
    /// The score of a bot as strong as the others: its share of the seats.
    pub fair_share: f64,
    /// Its points per game, once it has played.
    pub score: Option<Estimate>,
    /// Its rating in the field. Of two bots with no anchor, how much stronger it is than the other.
    pub elo: Option<Estimate>,
    /// What it really spent.
    #[serde(flatten)]
    pub effort: Effort,
}

#[derive(Clone, Debug, Default)]
struct Account {
    counts: Standing,
    whole_sets: Tally,
    open_set: Set,
}

/// The games of a match so far, added up.
#[derive(Clone, Debug)]
pub struct Standings {
    plan: Plan,
    sprt: Option<Sprt>,
    games: usize,
    accounts: Vec<Account>,
    seat_parts: Vec<u64>,
    field: Field,
    anchor: Anchor,
}

impl Standings {
    /// The standings before the first game of `plan`, whose first bot may be put to a test against its second.
    pub fn new(plan: Plan, sprt: Option<Sprt>) -> Result<Self, Error> {
        plan.check()?;
        if sprt.is_some() && plan.entrants.len() != 2 {
            return Err(Error::SprtEntrants(plan.entrants.len()));
        }
        let (accounts, seat_parts) = (vec![Account::default(); plan.entrants.len()], vec![0; plan.seats()]);
        Ok(Self { field: Field::new(accounts.len()), anchor: Anchor::Mean, plan, sprt, games: 0, accounts, seat_parts })
    }

    /// The same standings, with ratings that are measured from `anchor`.
    #[must_use]
    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// For each bot, its points in the games with each other bot, if they have met.
    pub fn crosstable(&self) -> Vec<Vec<Option<f64>>> {
        let bots = 0..self.accounts.len();
        bots.clone().map(|bot| bots.clone().map(|rival| self.field.points_against(bot, rival)).collect()).collect()
    }

    /// The match's plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How many games have been counted.
    pub fn games(&self) -> usize {
        self.games
    }

    /// Counts the next game.
    pub(super) fn add(&mut self, played: &Played) {
        self.games += 1;
        self.field
            .add(played.sides.iter().map(|side| (side.entrant, f64::from(side.parts) / f64::from(POINT))).collect());
        let culprit = played.forfeit.as_ref().and_then(|forfeit| played.sides.get(forfeit.seat));
        for (entrant, account) in self.accounts.iter_mut().enumerate() {
            let sides = || played.sides.iter().filter(|side| side.entrant == entrant);
            sides().for_each(|side| account.counts.effort.add(side.effort));
            account.counts.forfeits += u64::from(culprit.is_some_and(|side| side.entrant == entrant));
            if let Some(parts) = sides().map(|side| side.parts).reduce(|sum, parts| sum + parts) {
                account.earn(parts);
            }
            if self.games.is_multiple_of(self.plan.seats()) {
                account.whole_sets.add(std::mem::take(&mut account.open_set));
            }
        }
        self.seat_parts.iter_mut().zip(&played.sides).for_each(|(parts, side)| *parts += u64::from(side.parts));
    }

    /// How each bot stands, in the plan's order.
    pub fn bots(&self) -> Vec<Standing> {
        let ratings = self.field.ratings(self.anchor);
        let elo = |entrant: usize, score: Option<Estimate>, fair_share| {
            let ratings = ratings.as_ref()?;
            if ratings.len() > 2 || self.anchor != Anchor::Mean {
                return Some(ratings[entrant]);
            }
            // Two bots' sets give a closer interval than the field's, and only a clean sweep needs its figure.
            let lead = score?.elo(fair_share);
            let fitted = (ratings[entrant].value - ratings[1 - entrant].value).clamp(lead.low, lead.high);
            Some(Estimate { value: if lead.value.is_finite() { lead.value } else { fitted }, ..lead })
        };
        let standing = |(entrant, account): (usize, &Account)| {
            let mut tally = account.whole_sets.clone();
            tally.add(account.open_set);
            let (score, fair_share) = (tally.score(), self.plan.fair_share(entrant));
            Standing {
                name: self.plan.label(entrant),
                budget: self.plan.entrants[entrant].budget.map(|budget| budget.to_string()),
                points: tally.points(),
                fair_share,
                score,
                elo: elo(entrant, score, fair_share),
                ..account.counts.clone()
            }
        };
        self.accounts.iter().enumerate().map(standing).collect()
    }

    /// Each seat's name and points per game, whoever sat there.
    pub fn seat_scores(&self) -> Vec<(&'static str, f64)> {
        let score = |&parts: &u64| parts as f64 / f64::from(POINT) / self.games.max(1) as f64;
        self.plan.options.seats().iter().copied().zip(self.seat_parts.iter().map(score)).collect()
    }

    /// How many pairs of games gave the first bot 0, 1/2, 1, 3/2 and 2 points, if two bots play in two seats.
    pub fn pentanomial(&self) -> Option<[u64; 5]> {
        (self.accounts.len() == 2 && self.plan.seats() == 2).then(|| self.accounts[0].whole_sets.pentanomial())
    }

    /// How the test stands, if there is one.
    pub fn sprt(&self) -> Option<SprtState> {
        self.sprt.map(|sprt| sprt.judge(&self.accounts[0].whole_sets, self.plan.fair_share(0)))
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt().is_some_and(|state| state.verdict != Verdict::Undecided)
    }
}

impl Account {
    fn earn(&mut self, parts: u32) {
        match parts {
            POINT => self.counts.wins += 1,
            0 => self.counts.losses += 1,
            _ => self.counts.draws += 1,
        }
        self.open_set = Set { games: self.open_set.games + 1, parts: self.open_set.parts + parts };
    }
}
