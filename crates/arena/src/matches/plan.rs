//! What a match is: who plays what, and who sits where in each game.

use parlour_catalog::{Entry, Play, Settings};
use parlour_core::Options;
use parlour_core::chance::{Seeded, seeded, split};
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::{Budget, Error};

/// A bot as it is entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// Its name. It is a label here: whoever runs the match decides what it stands for.
    pub name: String,
    /// What it may spend on an action, if not its level's own budget.
    pub budget: Option<Budget>,
    /// Its threads and memory.
    pub settings: Settings,
    /// Whether it must search from the first action, and not play from an opening book.
    pub is_without_book: bool,
    /// An outside engine's own options, by name.
    pub options: Vec<(String, String)>,
}

/// Everything that decides the games of a match.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The game.
    pub game: &'static Entry,
    /// Its options.
    pub options: Options,
    /// The position that every game starts from, if not the set-up.
    pub position: Option<String>,
    /// Actions that every game starts with.
    pub after: Vec<String>,
    /// The games to go on from, one to a cycle and round and round, in place of `position` and `after`.
    pub openings: Vec<Play>,
    /// How many random actions follow those, to vary the games.
    pub opening: usize,
    /// The bots. If there are fewer than seats the last fills the rest; if there are more, all meet all.
    pub entrants: Vec<Entrant>,
    /// Whether only the first bot meets all.
    pub is_gauntlet: bool,
    /// Fixes the openings, the cards and the bots' choices.
    pub seed: u64,
}

/// The uses of a plan's seed, which must not echo each other.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Cards,
    Opening,
    Seating,
    Bots,
}

impl Plan {
    pub(super) const MOST_ENTRANTS: usize = 16;

    /// A match of `entrants` from the set-up, with the usual random openings.
    pub fn new(game: &'static Entry, options: Options, entrants: Vec<Entrant>, seed: u64) -> Self {
        let (opening, after, openings) = (Self::usual_opening(&options), Vec::new(), Vec::new());
        Self { game, options, position: None, after, openings, opening, entrants, is_gauntlet: false, seed }
    }

    /// The usual length of the random opening: two actions a seat, or none where the deal varies the games.
    pub fn usual_opening(options: &Options) -> usize {
        if options.game().cards { 0 } else { 2 * options.seats().len() }
    }

    /// Refuses a plan whose games cannot start.
    pub fn check(&self) -> Result<(), Error> {
        if !(2..=Self::MOST_ENTRANTS).contains(&self.entrants.len()) {
            return Err(Error::Entrants(self.entrants.len()));
        }
        if self.game.info.cards && !self.after.is_empty() {
            return Err(Error::ActionsBeforeDeal);
        }
        for (number, opening) in (1..).zip(&self.openings) {
            if opening.game().info.name != self.game.info.name || *opening.options() != self.options {
                return Err(Error::ForeignOpening(number));
            }
            opening.to_act().ok_or(Error::FinishedOpening(number))?;
        }
        self.start(0).map(drop)
    }

    /// After how many games every bot has played an opening from every seat.
    pub fn cycle(&self) -> usize {
        self.tables().len() * self.seats()
    }

    /// The name of the bot at `entrant`, with its number if another has the same name.
    pub fn label(&self, entrant: usize) -> String {
        let name = &self.entrants[entrant].name;
        let shared = self.entrants.iter().filter(|other| other.name == *name).count() > 1;
        if shared { format!("{name} #{}", entrant + 1) } else { name.clone() }
    }

    pub(super) fn seats(&self) -> usize {
        self.options.seats().len()
    }

    /// The share of its games' seats that `entrant` holds.
    pub(super) fn fair_share(&self, entrant: usize) -> f64 {
        let spare = self.seats().saturating_sub(self.entrants.len());
        (1 + if entrant + 1 == self.entrants.len() { spare } else { 0 }) as f64 / self.seats() as f64
    }

    pub(super) fn seed_of(&self, stream: Stream, number: usize) -> u64 {
        split(split(self.seed, stream as u64), number as u64)
    }

    /// The groups of bots that meet, each with one entry a seat.
    fn tables(&self) -> Vec<Vec<usize>> {
        let (bots, seats) = (self.entrants.len(), self.seats());
        if bots <= seats {
            return vec![(0..seats).map(|seat| seat.min(bots.saturating_sub(1))).collect()];
        }
        let groups = (0_u32..1 << bots.min(Self::MOST_ENTRANTS)).filter(|group| group.count_ones() as usize == seats);
        let groups = groups.filter(|group| !self.is_gauntlet || group & 1 == 1);
        groups.map(|group| (0..bots).filter(|bot| group >> bot & 1 == 1).collect()).collect()
    }

    /// The bot in each seat of game `index`.
    pub(super) fn seating(&self, index: usize) -> Vec<usize> {
        let (mut tables, set) = (self.tables(), index / self.seats());
        let mut table = tables.swap_remove(set % tables.len());
        // Moving on a seat keeps each bot's neighbours, so those change from set to set.
        table[1..].shuffle(&mut seeded(self.seed_of(Stream::Seating, set)));
        table.rotate_right(index % self.seats());
        table
    }

    /// Game `index` as the bots find it, and the source of its further cards.
    pub(super) fn start(&self, index: usize) -> Result<(Play, Seeded), Error> {
        let opening = index / self.cycle();
        let mut chance = seeded(self.seed_of(Stream::Cards, opening));
        let mut play = match opening.checked_rem(self.openings.len()) {
            Some(place) => self.openings[place].clone(),
            None => Play::new(self.game, self.options.settings(), self.position.as_deref(), &mut chance)?,
        };
        for action in &self.after {
            play.act(None, action, &mut chance)?;
        }
        play.to_act().ok_or(Error::Over)?;
        let mut rng = seeded(self.seed_of(Stream::Opening, opening));
        for _ in 0..self.opening {
            let mut actions = play.to_act().map(|seat| play.legal(seat)).unwrap_or_default();
            // Sorted, so that a seed's openings outlive a change to the order in which actions are generated.
            actions.sort_unstable();
            actions.shuffle(&mut rng);
            let goes_on = |action: &String| {
                let mut next = play.clone();
                (next.act(None, action, &mut chance).is_ok() && next.to_act().is_some()).then_some(next)
            };
            let Some(next) = actions.iter().find_map(goes_on) else { break };
            play = next;
        }
        Ok((play, chance))
    }

    /// What a saved match must share with this one to be resumed.
    pub(super) fn identity(&self) -> Value {
        let bot = |entrant: &Entrant| {
            let (budget, settings) = (entrant.budget.map(|budget| budget.to_string()), entrant.settings);
            let bot = json!([entrant.name, budget, settings.threads, settings.hash_megabytes, entrant.options]);
            if entrant.is_without_book { json!({"without_book": bot}) } else { bot }
        };
        json!({
            "format": 1,
            "game": self.game.info.name,
            "options": self.options.to_string(),
            "position": self.position,
            "after": self.after,
            "opening": self.opening,
            "openings": (!self.openings.is_empty()).then(|| self.openings.iter().map(Play::position).collect::<Vec<_>>()),
            "gauntlet": self.is_gauntlet.then_some(true),
            "bots": self.entrants.iter().map(bot).collect::<Vec<_>>(),
            "seed": self.seed,
        })
    }
}
