//! The entries of a tournament's log, and what each changes. Old logs must stay readable: add to these types, change
//! nothing.

use parlour_core::message;
use parlour_table::{Digest, Ground, Places, Refusal, TableId};
use serde::{Deserialize, Serialize};

use super::{Board, Correction, Entrant, Lineup, Person, Progress, Round, System, Terms, Tournament};

/// A fact, and how it came about.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// Milliseconds since 1970.
    pub at: i64,
    /// What happened.
    pub fact: Fact,
    /// The holder who asked for it, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Digest>,
    /// The request that it answers, if its sender named that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<Digest>,
}

/// Something that happened in a tournament.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "only a tournament makes or reads one, and what is not plain has a comment")]
pub enum Fact {
    Made {
        terms: Box<Terms>,
        host_token: Digest,
        founder: Digest,
        person: Option<Person>,
        names: Vec<String>,
    },
    Changed(Box<Terms>),
    Appointed(Person),
    Dismissed(Digest),
    /// An organiser typed these names.
    Listed(Vec<String>),
    Entered(Person),
    /// Somebody asks for a name, or nobody does any more.
    Asked {
        entrant: usize,
        claimant: Option<Person>,
    },
    /// A name became a player's, or nobody's again.
    Claimed {
        entrant: usize,
        person: Option<Person>,
    },
    Renamed {
        entrant: usize,
        name: String,
    },
    Removed {
        entrant: usize,
    },
    Withdrawn {
        entrant: usize,
        is_withdrawn: bool,
    },
    Excused {
        entrant: usize,
        round: usize,
        is_excused: bool,
    },
    /// A player deleted themselves.
    Gone(Digest),
    Paired(Round),
    /// The latest round was taken back.
    Unpaired,
    /// These boards of a round were replaced or added, and these are now left over.
    Reseated {
        round: usize,
        boards: Vec<(usize, Board)>,
        byes: Vec<usize>,
    },
    /// An organiser entered a result, or took one away.
    Scored {
        round: usize,
        board: usize,
        places: Option<Places>,
    },
    /// A board's table ended, with a result or with none.
    Played {
        round: usize,
        board: usize,
        places: Option<Places>,
    },
}

impl Tournament {
    /// The tournament that `log` tells of.
    pub fn from_log(id: TableId, log: &[String]) -> Result<Self, Refusal> {
        let (first, rest) = log.split_first().ok_or_else(Self::unknown)?;
        Self::begin(id, &read(first)?)?.follow(rest)
    }

    /// The same tournament after the next `entries` of its log.
    pub fn follow(mut self, entries: &[String]) -> Result<Self, Refusal> {
        entries.iter().try_for_each(|text| self.apply(&read(text)?)).map(|()| self)
    }

    /// The tournament whose log has only its `first` entry.
    pub fn begin(id: TableId, first: &Entry) -> Result<Self, Refusal> {
        let Fact::Made { terms, host_token, founder, person, names } = &first.fact else { return Err(damaged()) };
        if !(2..=4).contains(&terms.seats()) {
            return Err(damaged());
        }
        Ok(Self {
            id,
            terms: (**terms).clone(),
            made: first.at,
            event: 1,
            host_token: *host_token,
            founder: *founder,
            organisers: person.iter().cloned().collect(),
            entrants: names.iter().map(typed).collect(),
            rounds: Vec::new(),
            corrections: Vec::new(),
            last_played: first.at,
            requests: Vec::new(),
            askers: Vec::new(),
        })
    }

    /// Changes it as `entry` says. After an error it is not to be used.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.event += 1;
        self.requests.extend(entry.request);
        self.askers.extend(entry.by.filter(|&holder| !self.is_organiser(parlour_table::Proof::Browser(holder))));
        self.change(entry).ok_or_else(damaged)
    }

    fn change(&mut self, entry: &Entry) -> Option<()> {
        match entry.fact {
            Fact::Made { .. } => return None,
            Fact::Changed(ref terms) if terms.game != self.terms.game || terms.options != self.terms.options => {
                return None;
            }
            Fact::Changed(ref terms) => self.terms = (**terms).clone(),
            Fact::Appointed(ref person) => self.organisers.push(person.clone()),
            Fact::Dismissed(holder) => self.organisers.retain(|person| person.holder != holder),
            Fact::Listed(ref names) => self.entrants.extend(names.iter().map(typed)),
            Fact::Entered(ref person) => {
                self.drop_claims_of(person.holder);
                self.entrants.push(Entrant { person: Some(person.clone()), is_own_entry: true, ..typed(&person.name) });
            }
            Fact::Asked { entrant, ref claimant } => {
                if let Some(person) = claimant {
                    self.drop_claims_of(person.holder);
                }
                self.entrants.get_mut(entrant)?.claimant.clone_from(claimant);
            }
            Fact::Claimed { entrant, ref person } => self.give_name(entrant, person.as_ref())?,
            Fact::Renamed { entrant, ref name } => self.entrants.get_mut(entrant)?.name.clone_from(name),
            Fact::Removed { entrant } => self.entrants.get_mut(entrant)?.is_removed = true,
            Fact::Withdrawn { entrant, is_withdrawn } => {
                let entrant = self.entrants.get_mut(entrant)?;
                (entrant.is_withdrawn, entrant.missed) = (is_withdrawn, None);
                entrant.has_left =
                    is_withdrawn && entrant.person.as_ref().is_some_and(|person| Some(person.holder) == entry.by);
            }
            Fact::Excused { entrant, round, is_excused: true } => {
                self.entrants.get_mut(entrant)?.byes.insert(round);
            }
            Fact::Excused { entrant, round, .. } => _ = self.entrants.get_mut(entrant)?.byes.remove(&round),
            Fact::Gone(holder) => self.forget(holder),
            Fact::Paired(ref round) => {
                self.check(&round.boards, round.byes.iter().chain(&round.excused))?;
                self.rounds.push(round.clone());
            }
            Fact::Unpaired => {
                self.rounds.pop()?;
                self.note_correction(entry, self.rounds.len(), None);
            }
            Fact::Reseated { round, ref boards, ref byes } => self.reseat(entry, round, boards, byes)?,
            Fact::Scored { round, board, ref places } | Fact::Played { round, board, ref places } => {
                self.score(entry, (round, board), places.as_ref())?;
            }
        }
        Some(())
    }

    /// Whether `boards` and `others` are ones that this tournament can have.
    fn check<'a>(
        &self,
        boards: impl IntoIterator<Item = &'a Board>,
        others: impl IntoIterator<Item = &'a usize>,
    ) -> Option<()> {
        let (sizes, is_known) = (self.terms.table_sizes(), |&entrant: &usize| entrant < self.entrants.len());
        let is_sound = |board: &Board| sizes.contains(&board.seats.len()) && board.seats.iter().all(is_known);
        (boards.into_iter().all(is_sound) && others.into_iter().all(is_known)).then_some(())
    }

    fn drop_claims_of(&mut self, holder: Digest) {
        for entrant in &mut self.entrants {
            entrant.claimant.take_if(|person| person.holder == holder);
        }
    }

    fn give_name(&mut self, entrant: usize, person: Option<&Person>) -> Option<()> {
        if let Some(person) = person {
            self.drop_claims_of(person.holder);
        }
        let named = self.entrants.get_mut(entrant)?;
        (named.person, named.claimant, named.gone) = (person.cloned(), None, None);
        (named.was_released, named.has_left) = (named.was_released || person.is_none(), false);
        // A table has whoever held the name before in its seat.
        let boards = self.rounds.iter_mut().flat_map(|round| &mut round.boards);
        boards.filter(|board| board.seats.contains(&entrant)).for_each(|board| board.progress.is_released = true);
        Some(())
    }

    fn forget(&mut self, holder: Digest) {
        self.drop_claims_of(holder);
        self.organisers.retain(|person| person.holder != holder);
        for entrant in &mut self.entrants {
            if entrant.person.take_if(|person| person.holder == holder).is_some() {
                (entrant.gone, entrant.is_withdrawn, entrant.was_released) = (Some(holder), true, true);
            }
        }
    }

    fn note_correction(&mut self, entry: &Entry, round: usize, board: Option<(usize, [Lineup; 2])>) {
        let by =
            self.organisers.iter().find(|person| Some(person.holder) == entry.by).map(|person| person.name.clone());
        self.corrections.push(Correction { at: entry.at, by, round, board });
    }

    fn reseat(&mut self, entry: &Entry, round: usize, boards: &[(usize, Board)], byes: &[usize]) -> Option<()> {
        self.check(boards.iter().map(|(_, board)| board), byes)?;
        for &(at, ref board) in boards {
            let paired = self.rounds.get_mut(round)?;
            if at == paired.boards.len() {
                paired.boards.push(Board { seats: Vec::new(), ..board.clone() });
            }
            paired.excused.retain(|entrant| !board.seats.contains(entrant));
            let old = std::mem::replace(paired.boards.get_mut(at)?, board.clone());
            let is_correction = old.seats != board.seats;
            paired.boards[at].progress.is_corrected = is_correction || old.progress.is_corrected;
            self.note_absences(round, &old.seats, [None, None]);
            if is_correction {
                self.note_correction(
                    entry,
                    round,
                    Some((at, [(old.seats, old.progress.places), (board.seats.clone(), None)])),
                );
            }
        }
        self.rounds.get_mut(round)?.byes = byes.to_vec();
        Some(())
    }

    fn score(&mut self, entry: &Entry, (round, at): (usize, usize), places: Option<&Places>) -> Option<()> {
        let board = self.rounds.get_mut(round)?.boards.get_mut(at)?;
        places.is_none_or(|places| places.len() == board.seats.len()).then_some(())?;
        let is_corrected = board.progress.is_corrected || board.progress.places.is_some();
        let progress = Progress { is_released: true, places: places.cloned(), is_corrected };
        let (before, seats) = (std::mem::replace(&mut board.progress, progress).places, board.seats.clone());
        self.note_absences(round, &seats, [before.as_ref(), places]);
        if before.is_some() {
            self.note_correction(entry, round, Some((at, [(seats.clone(), before), (seats, places.cloned())])));
        } else {
            self.last_played = entry.at;
        }
        Some(())
    }

    /// In a Swiss tournament, whoever has missed the latest round is not paired again until they are back.
    fn note_absences(&mut self, round: usize, seats: &[usize], before_and_after: [Option<&Places>; 2]) {
        let minds = self.terms.system == System::Swiss && round + 1 == self.rounds.len();
        for (seat, &entrant) in seats.iter().enumerate() {
            let missed = &mut self.entrants[entrant].missed;
            let [was_absent, is_absent] =
                before_and_after.map(|places| places.is_some_and(|places| places[seat].is_none()));
            if !is_absent {
                missed.take_if(|then| *then == round);
            } else if minds && !was_absent {
                *missed = Some(round);
            }
        }
    }
}

#[allow(clippy::ptr_arg, reason = "it is mapped over strings")]
fn typed(name: &String) -> Entrant {
    Entrant { name: name.clone(), ..Entrant::default() }
}

fn read(text: &str) -> Result<Entry, Refusal> {
    serde_json::from_str(text).map_err(|_| damaged())
}

fn damaged() -> Refusal {
    Ground::Illegal.because(message!("tournament-damaged"))
}
