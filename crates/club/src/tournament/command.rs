//! What people may tell a tournament, and who may tell it what.

use parlour_core::message;
use parlour_table::{Ground, Proof, Refusal};
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::entrants::typed_names;
use super::log::Fact;
use super::terms::{check_rounds, title};
use super::{Person, Season, Terms, Tournament};

const MOST_ORGANISERS: usize = 10;
/// How many entries an entrant may add to the log, and how long it may be for organisers and for others to add any.
const MOST_CHANGES: (usize, u64, u64) = (100, 30_000, 15_000);
/// After this many days its players' later games are too many to rate again.
const CORRECTABLE_DAYS: i64 = 30;
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Whoever has sent a request.
#[derive(Clone)]
pub struct Asker {
    /// What shows them to be an organiser, if they are one.
    pub proof: Proof,
    /// The player that they are.
    pub person: Option<Person>,
    /// When they ask.
    pub now: i64,
}

/// What an entrant or an organiser tells a tournament. An `entrant` is a name on its list, and if it is left out, the
/// caller's own.
#[derive(Clone, Serialize, Deserialize, ToSchema, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(optional_fields)]
#[allow(missing_docs, reason = "the manual's page on HTTP has a row for each")]
pub enum TournamentCommand {
    Enter {},
    Claim {
        entrant: String,
    },
    Withdraw {
        entrant: Option<String>,
    },
    Rejoin {
        entrant: Option<String>,
    },
    Bye {
        entrant: Option<String>,
        round: usize,
        wanted: bool,
    },
    Add {
        names: Vec<String>,
    },
    Rename {
        entrant: String,
        name: String,
    },
    Remove {
        entrant: Option<String>,
    },
    Confirm {
        entrant: String,
        player: String,
    },
    Refuse {
        entrant: String,
        player: String,
    },
    Release {
        entrant: String,
    },
    Change {
        name: Option<String>,
        rounds: Option<usize>,
        open: Option<bool>,
        online: Option<bool>,
        season: Option<String>,
    },
    Appoint {
        player: String,
    },
    Dismiss {
        player: String,
    },
    Seat {
        round: usize,
        board: usize,
        seat: String,
        entrant: String,
    },
    AddBoard {
        round: usize,
        entrants: Vec<String>,
    },
    MoveBoard {
        round: usize,
        board: usize,
        online: bool,
    },
    Unpair {
        round: usize,
    },
}

impl Tournament {
    /// Refuses all but an organiser.
    pub fn require_organiser(&self, asker: &Asker) -> Result<(), Refusal> {
        let ground = if matches!(asker.proof, Proof::None) { Ground::Unauthorized } else { Ground::Forbidden };
        ground.unless(self.is_organiser(asker.proof), message!("tournament-organisers-only"))
    }

    /// Refuses a change that the log has no room for, or that comes too late to be rated.
    pub(super) fn require_room(&self, asker: &Asker) -> Result<(), Refusal> {
        let (own, for_organisers, for_others) = MOST_CHANGES;
        let has_room = if self.is_organiser(asker.proof) {
            self.event < for_organisers
        } else {
            self.event < for_others
                && self.askers.iter().filter(|&&key| Some(key) == asker.proof.digest()).count() < own
        };
        Ground::Full.unless(has_room, message!("tournament-too-many-changes"))
    }

    /// Refuses a change to the results of a rated tournament that is long over.
    pub(super) fn require_correctable(&self, asker: &Asker) -> Result<(), Refusal> {
        let is_late = self.terms.rated && asker.now - self.last_played > CORRECTABLE_DAYS * DAY_MS && self.is_over();
        Ground::Illegal.unless(!is_late, message!("tournament-too-late", days = CORRECTABLE_DAYS))
    }

    /// Refuses to delete a tournament but for an organiser, while no round is paired.
    pub fn require_deletable(&self, asker: &Asker) -> Result<(), Refusal> {
        self.require_organiser(asker)?;
        Ground::Illegal.unless(self.rounds.is_empty(), message!("tournament-started"))
    }

    /// The fact that `command` comes to, or none if all is as it asks. The caller has looked up the player and the
    /// season that it may name.
    pub fn decide(
        &self,
        asker: &Asker,
        command: &TournamentCommand,
        (player, season): (Option<Person>, Option<Season>),
        rng: &mut impl Rng,
    ) -> Result<Option<Fact>, Refusal> {
        use TournamentCommand as Command;

        self.require_room(asker)?;
        let is_anybodys = matches!(
            command,
            Command::Enter {}
                | Command::Claim { .. }
                | Command::Withdraw { .. }
                | Command::Rejoin { .. }
                | Command::Bye { .. }
                | Command::Remove { .. }
                | Command::Refuse { .. }
        );
        if !is_anybodys {
            self.require_organiser(asker)?;
        }
        if matches!(
            command,
            Command::Enter {}
                | Command::Claim { .. }
                | Command::Confirm { .. }
                | Command::Release { .. }
                | Command::Seat { .. }
                | Command::AddBoard { .. }
                | Command::Change { rounds: Some(_), .. }
                | Command::Add { .. }
                | Command::Rejoin { .. }
        ) {
            self.require_correctable(asker)?;
        }
        match *command {
            Command::Enter {} => self.enter(asker),
            Command::Claim { ref entrant } => self.claim(asker, self.named(entrant)?),
            Command::Withdraw { ref entrant } => Ok(self.withdraw(self.spoken_for(asker, entrant.as_deref())?, true)),
            Command::Rejoin { ref entrant } => self.rejoin(asker, self.spoken_for(asker, entrant.as_deref())?),
            Command::Bye { ref entrant, round, wanted } => {
                self.excuse(self.spoken_for(asker, entrant.as_deref())?, round, wanted)
            }
            Command::Add { ref names } => {
                let names = typed_names(names, &self.names_but(None), self.terms.most_entrants())?;
                Ok((!names.is_empty()).then_some(Fact::Listed(names)))
            }
            Command::Rename { ref entrant, ref name } => self.rename(self.named(entrant)?, name),
            Command::Remove { ref entrant } => self.remove(asker, self.spoken_for(asker, entrant.as_deref())?),
            Command::Confirm { ref entrant, ref player } => self.confirm(self.named(entrant)?, player),
            Command::Refuse { ref entrant, ref player } => self.refuse(asker, self.named(entrant)?, player),
            Command::Release { ref entrant } => Ok(self.release(self.named(entrant)?)),
            Command::Change { ref name, rounds, open, online, season: ref season_name } => {
                let now = &self.terms;
                rounds.map(|rounds| check_rounds(rounds, self.rounds.len().max(1))).transpose()?;
                Ok(Some(Fact::Changed(Box::new(Terms {
                    name: title(name.as_ref().unwrap_or(&now.name))?,
                    rounds: rounds.or(now.rounds),
                    open: open.unwrap_or(now.open),
                    online: online.unwrap_or(now.online),
                    season: if season_name.is_some() { season } else { now.season.clone() },
                    ..now.clone()
                }))))
            }
            Command::Appoint { .. } => {
                let most = MOST_ORGANISERS;
                Ground::Full.unless(self.organisers.len() < most, message!("tournament-too-many-organisers", most))?;
                Ok(player.filter(|new| self.organisers.iter().all(|old| old.holder != new.holder)).map(Fact::Appointed))
            }
            Command::Dismiss { ref player } => {
                let holder = self.organisers.iter().find(|person| person.is_called(player)).map(|person| person.holder);
                Ground::Illegal.unless(holder != Some(self.founder), message!("tournament-founder"))?;
                Ok(holder.map(Fact::Dismissed))
            }
            Command::Seat { round, board, ref seat, ref entrant } => {
                self.seat((round, board), seat, self.named(entrant)?, rng)
            }
            Command::AddBoard { round, ref entrants } => self.add_board(round, entrants, rng),
            Command::MoveBoard { round, board, online } => self.move_board((round, board), online, rng),
            Command::Unpair { round } => self.unpair(round),
        }
    }
}
