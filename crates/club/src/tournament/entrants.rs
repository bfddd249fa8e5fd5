//! The list of entrants: coming onto it, claiming a name on it, sitting out and leaving.

use std::collections::HashSet;

use parlour_core::message;
use parlour_core::text::excerpt;
use parlour_table::{Ground, Refusal};

use super::log::Fact;
use super::{Asker, Entrant, MOST_ROUNDS, Person, Tournament};
use crate::Name;

const LONGEST_NAME: usize = 40;

type Decided = Result<Option<Fact>, Refusal>;

/// What tells two names on a list apart. An organiser knows Ian from Lan, so look-alike letters may differ.
pub(super) fn spelling(name: &str) -> String {
    Name::unchecked(name).text.to_lowercase()
}

/// The `typed` names as they are kept, without the blank ones, for a list that has the `others` and takes the `most`.
pub(super) fn typed_names(typed: &[String], others: &[&str], most: usize) -> Result<Vec<String>, Refusal> {
    let typed: Vec<_> = typed.iter().filter(|name| !name.trim().is_empty()).collect();
    Ground::Full.unless(others.len() + typed.len() <= most, message!("entrant-too-many", most))?;
    let mut known: HashSet<_> = others.iter().map(|name| spelling(name)).collect();
    let read = |typed: &String| {
        let name = Name::unchecked(typed).text;
        let fits = name.chars().count() <= LONGEST_NAME && name.chars().any(char::is_alphanumeric);
        Ground::Illegal.unless(fits, message!("entrant-name-length", name = excerpt(&name), most = LONGEST_NAME))?;
        Ground::Illegal.unless(known.insert(spelling(&name)), message!("entrant-twice", name = excerpt(&name)))?;
        Ok(name)
    };
    typed.into_iter().map(read).collect()
}

impl Asker {
    fn require_person(&self) -> Result<&Person, Refusal> {
        self.person.as_ref().ok_or(Ground::Unauthorized.because(message!("player-needed")))
    }
}

impl Tournament {
    pub(super) fn names_but(&self, left_out: Option<usize>) -> Vec<&str> {
        self.listed().filter(|&(at, _)| Some(at) != left_out).map(|(_, entrant)| entrant.name.as_str()).collect()
    }

    pub(super) fn named(&self, name: &str) -> Result<usize, Refusal> {
        let wanted = spelling(name);
        let found = self.listed().find(|(_, entrant)| entrant.name.to_lowercase() == wanted);
        found
            .map(|(at, _)| at)
            .ok_or_else(|| Ground::NotFound.because(message!("entrant-unknown", name = excerpt(name))))
    }

    /// The entrant called `name`, for whom only they and the organisers speak; with no name, the asker.
    pub(super) fn spoken_for(&self, asker: &Asker, name: Option<&str>) -> Result<usize, Refusal> {
        let own = asker.person.as_ref().and_then(|person| self.entrant_of(person.holder));
        let Some(name) = name else {
            let name = excerpt(&asker.require_person()?.name);
            return own.ok_or(Ground::NotFound.because(message!("entrant-unknown", name)));
        };
        let entrant = self.named(name)?;
        if own == Some(entrant) { Ok(entrant) } else { self.require_organiser(asker).map(|()| entrant) }
    }

    /// The player who asks to come in.
    fn newcomer<'a>(&self, asker: &'a Asker) -> Result<&'a Person, Refusal> {
        let person = asker.require_person()?;
        Ground::Forbidden.unless(self.terms.bots || !person.is_bot, message!("entrant-no-bots")).map(|()| person)
    }

    fn require_open(&self, asker: &Asker) -> Result<(), Refusal> {
        Ground::Forbidden
            .unless((self.terms.open && !self.is_over()) || self.is_organiser(asker.proof), message!("entrant-closed"))
    }

    pub(super) fn enter(&self, asker: &Asker) -> Decided {
        let person = self.newcomer(asker)?;
        if self.entrant_of(person.holder).is_some() {
            return Ok(None);
        }
        if let Ok(entrant) = self.named(&person.name) {
            return self.claim(asker, entrant);
        }
        self.require_open(asker)?;
        typed_names(std::slice::from_ref(&person.name), &self.names_but(None), self.terms.most_entrants())?;
        Ok(Some(Fact::Entered(person.clone())))
    }

    /// While entries are open a player has their own name at once. Any other waits for an organiser.
    pub(super) fn claim(&self, asker: &Asker, entrant: usize) -> Decided {
        let (person, named) = (self.newcomer(asker)?, &self.entrants[entrant]);
        match self.entrant_of(person.holder) {
            Some(own) if own == entrant => return Ok(None),
            Some(own) => {
                return Err(
                    Ground::Illegal.because(message!("entrant-already", name = excerpt(&self.entrants[own].name)))
                );
            }
            None => {}
        }
        let claimed = || Ground::Illegal.because(message!("entrant-claimed", name = excerpt(&named.name)));
        let is_own = spelling(&person.name) == spelling(&named.name) && !named.was_released;
        match (&named.person, &named.claimant) {
            (Some(_), _) => Err(claimed()),
            _ if (is_own && self.require_open(asker).is_ok()) || self.is_organiser(asker.proof) => {
                Ok(Some(Fact::Claimed { entrant, person: Some(person.clone()) }))
            }
            (_, Some(first)) if first.holder == person.holder => Ok(None),
            (_, Some(_)) => Err(claimed()),
            (_, None) => Ok(Some(Fact::Asked { entrant, claimant: Some(person.clone()) })),
        }
    }

    pub(super) fn confirm(&self, entrant: usize, player: &str) -> Decided {
        let named = &self.entrants[entrant];
        if named.person.as_ref().is_some_and(|person| person.is_called(player)) {
            return Ok(None);
        }
        let person = named
            .claimant
            .as_ref()
            .filter(|person| person.is_called(player))
            .ok_or(Ground::Stale.because(message!("entrant-no-claim")))?;
        Ok(Some(Fact::Claimed { entrant, person: Some(person.clone()) }))
    }

    /// Ends a claim, for an organiser or for whoever has made it.
    pub(super) fn refuse(&self, asker: &Asker, entrant: usize, player: &str) -> Decided {
        let claimant = self.entrants[entrant].claimant.as_ref().filter(|person| person.is_called(player));
        if claimant.is_some_and(|person| Some(person.holder) != asker.proof.digest()) {
            self.require_organiser(asker)?;
        }
        Ok(claimant.map(|_| Fact::Asked { entrant, claimant: None }))
    }

    /// Takes a name from its player.
    pub(super) fn release(&self, entrant: usize) -> Option<Fact> {
        self.entrants[entrant].person.as_ref().map(|_| Fact::Claimed { entrant, person: None })
    }

    pub(super) fn withdraw(&self, entrant: usize, is_withdrawn: bool) -> Option<Fact> {
        let named = &self.entrants[entrant];
        (named.is_withdrawn != is_withdrawn || named.missed.is_some())
            .then_some(Fact::Withdrawn { entrant, is_withdrawn })
    }

    /// Refuses to stake the rating of a player who has withdrawn.
    pub(super) fn require_willing(&self, entrant: usize) -> Result<(), Refusal> {
        let Entrant { name, has_left, .. } = &self.entrants[entrant];
        Ground::Forbidden.unless(!(self.terms.rated && *has_left), message!("entrant-left", name = excerpt(name)))
    }

    pub(super) fn rejoin(&self, asker: &Asker, entrant: usize) -> Decided {
        if self.spoken_for(asker, None) != Ok(entrant) {
            self.require_willing(entrant)?;
        }
        if self.entrants[entrant].is_withdrawn {
            self.require_open(asker)?;
        }
        Ok(self.withdraw(entrant, false))
    }

    pub(super) fn excuse(&self, entrant: usize, number: usize, is_excused: bool) -> Decided {
        let to_come = self.rounds.len() + 1..=self.terms.rounds.unwrap_or(MOST_ROUNDS);
        Ground::Illegal.unless(to_come.contains(&number), message!("entrant-bye-round"))?;
        let round = number - 1;
        Ok((self.entrants[entrant].byes.contains(&round) != is_excused).then_some(Fact::Excused {
            entrant,
            round,
            is_excused,
        }))
    }

    pub(super) fn rename(&self, entrant: usize, typed: &str) -> Decided {
        let name = typed_names(&[typed.to_owned()], &self.names_but(Some(entrant)), usize::MAX)?.pop();
        Ok(name.filter(|name| *name != self.entrants[entrant].name).map(|name| Fact::Renamed { entrant, name }))
    }

    /// A name that an organiser has typed is the organiser's to take off. Its player only gives it back.
    pub(super) fn remove(&self, asker: &Asker, entrant: usize) -> Decided {
        let is_in = |round: &super::Round| {
            round.place_of(entrant).is_some()
                || [&round.byes, &round.excused].iter().any(|list| list.contains(&entrant))
        };
        let name = excerpt(&self.entrants[entrant].name);
        Ground::Illegal.unless(!self.rounds.iter().any(is_in), message!("entrant-has-played", name))?;
        let may = self.entrants[entrant].is_own_entry || self.is_organiser(asker.proof);
        Ok(if may { Some(Fact::Removed { entrant }) } else { self.release(entrant) })
    }
}
