//! Pairing a round, and an organiser's changes to one.

use std::cmp::Reverse;

use parlour_core::message;
use parlour_core::text::tidy;
use parlour_table::{Control, Ground, Refusal, TableId};
use rand::Rng;

use super::log::Fact;
use super::{Asker, Board, MOST_ROUNDS, Progress, Round, System, Tournament};
use crate::pairing::{self, Past};

type Decided = Result<Option<Fact>, Refusal>;

fn no_board() -> Refusal {
    Ground::NotFound.because(message!("round-no-board"))
}

impl Tournament {
    /// Those who are to be paired, unless they have asked to sit a round out.
    pub(super) fn active(&self) -> Vec<usize> {
        self.listed()
            .filter(|(_, entrant)| !entrant.is_withdrawn && entrant.missed.is_none())
            .map(|(at, _)| at)
            .collect()
    }

    /// The pasts of a `field`, with no points.
    fn pasts(&self, field: &[usize]) -> Vec<Past> {
        let mut pasts = vec![Past { met: vec![0; field.len()], ..Past::default() }; field.len()];
        let (mut rank, seats) = (vec![None; self.entrants.len()], self.terms.seats());
        field.iter().enumerate().for_each(|(at, &entrant)| rank[entrant] = Some(at));
        for own in self.rounds.iter().flat_map(|round| &round.byes).filter_map(|&entrant| rank[entrant]) {
            pasts[own].byes += 1;
        }
        for (.., board) in self.boards() {
            for (seat, own) in
                board.seats.iter().enumerate().filter_map(|(seat, &entrant)| Some((seat, rank[entrant]?)))
            {
                let past = &mut pasts[own];
                past.seats.push(seat);
                past.short_tables += u32::from(board.seats.len() < seats);
                board
                    .seats
                    .iter()
                    .filter_map(|&other| rank[other])
                    .filter(|&other| other != own)
                    .for_each(|other| past.met[other] += 1);
            }
        }
        pasts
    }

    /// How many rounds it will have. For a round robin, that is the fewest in which all could yet meet.
    pub(super) fn planned_rounds(&self) -> usize {
        self.terms.rounds.unwrap_or_else(|| {
            let (field, seats) = (self.active(), self.terms.seats());
            let unmet = |past: &Past| past.met.iter().filter(|&&times| times == 0).count() - 1;
            let unmet: Vec<_> = self.pasts(&field).iter().map(unmet).collect();
            let by_games = (unmet.iter().sum::<usize>() / 2).div_ceil((field.len() / 2).max(1));
            let by_opponents = unmet.into_iter().max().unwrap_or(0).div_ceil(seats - 1);
            let planned = self.rounds.len() + if seats == 2 { by_games.max(by_opponents) } else { by_opponents };
            planned.clamp(self.rounds.len().max(1), MOST_ROUNDS.max(self.rounds.len()))
        })
    }

    /// How often all who are still in it have met each other.
    fn cycle(&self) -> u32 {
        let least = |(own, past): (usize, &Past)| past.met[..own].iter().copied().min();
        self.pasts(&self.active()).iter().enumerate().filter_map(least).min().unwrap_or(0)
    }

    pub(super) fn is_over(&self) -> bool {
        self.rounds.iter().all(|round| round.open_board().is_none()) && self.rounds.len() >= self.planned_rounds()
    }

    fn board(&self, seats: Vec<usize>, online: bool, rng: &mut impl Rng) -> Board {
        let has_table = online && seats.iter().all(|&entrant| self.entrants[entrant].person.is_some());
        Board { id: TableId::random(rng), seats, has_table, progress: Progress::default() }
    }

    /// Pairs the next round, or nothing if the round with the `number` that is asked for has been paired. Every result
    /// has to be in, except that a round robin goes on without if it is told that number, and no clock is running.
    pub fn pair(&self, asker: &Asker, number: Option<usize>, rng: &mut impl Rng) -> Decided {
        self.require_organiser(asker)?;
        self.require_room(asker)?;
        let (next, is_swiss) = (self.rounds.len(), self.terms.system == System::Swiss);
        match number {
            Some(number) if (1..=next).contains(&number) => return Ok(None),
            Some(number) if number != next + 1 => {
                return Err(Ground::Stale.because(message!("round-not-next", round = next + 1)));
            }
            _ => {}
        }
        let is_slow = matches!(self.terms.clock, Control::Days { .. });
        let holds_up = |board: &Board| is_swiss || number.is_none() || (board.is_live() && !is_slow);
        if let Some((round, board, _)) =
            self.boards().find(|(.., board)| board.progress.places.is_none() && holds_up(board))
        {
            return Err(Ground::Stale.because(message!("round-unfinished", round, board)));
        }
        Ground::Illegal.unless(next < self.planned_rounds(), message!("round-none-left"))?;

        let (excused, mut field): (Vec<_>, Vec<_>) =
            self.active().into_iter().partition(|&entrant| self.entrants[entrant].byes.contains(&next));
        let points = self.points();
        if is_swiss {
            let rating = |entrant: usize| {
                self.entrants[entrant].person.as_ref().map_or(crate::Rating::NEW.rating as i32, |person| person.rating)
            };
            field.sort_by_key(|&entrant| Reverse((points[entrant], rating(entrant))));
        }
        let mut pasts = self.pasts(&field);
        if is_swiss {
            pasts.iter_mut().zip(&field).for_each(|(past, &entrant)| past.points = points[entrant]);
        }
        let tables = match (self.terms.system, self.terms.seats()) {
            (System::RoundRobin, 2) => pairing::round_robin(&pasts, next, self.cycle()),
            (System::RoundRobin, seats) => {
                // A first meeting is what a round robin is for, and counts for more than sparing others a third.
                pasts
                    .iter_mut()
                    .flat_map(|past| &mut past.met)
                    .filter(|times| **times > 0)
                    .for_each(|times| *times += MOST_ROUNDS as u32);
                pairing::swiss(&pasts, seats)
            }
            (_, seats) => pairing::swiss(&pasts, seats),
        };
        Ground::Illegal
            .unless(!tables.is_empty(), message!("round-too-few", least = *self.terms.table_sizes().start()))?;
        let seated =
            |table: Vec<usize>| self.board(table.into_iter().map(|at| field[at]).collect(), self.terms.online, rng);
        let mut round = Round { boards: tables.into_iter().map(seated).collect(), byes: Vec::new(), excused };
        round.byes = field.into_iter().filter(|&entrant| round.place_of(entrant).is_none()).collect();
        Ok(Some(Fact::Paired(round)))
    }

    pub(super) fn unpair(&self, number: usize) -> Decided {
        let Some(round) = self.rounds.get(number.wrapping_sub(1)) else { return Ok(None) };
        let is_blank = number == self.rounds.len() && round.boards.iter().all(|board| board.progress.places.is_none());
        Ground::Illegal.unless(is_blank, message!("round-has-results")).map(|()| Some(Fact::Unpaired))
    }

    /// The round and the board with these numbers from 1.
    pub(super) fn numbered(&self, (round, board): (usize, usize)) -> Result<(&Round, &Board), Refusal> {
        let round = self.rounds.get(round.wrapping_sub(1)).ok_or_else(no_board)?;
        Ok((round, round.boards.get(board.wrapping_sub(1)).ok_or_else(no_board)?))
    }

    pub(super) fn seat_named(&self, board: &Board, name: &str) -> Result<usize, Refusal> {
        let names = self.terms.seat_names().remove(&board.seats.len()).unwrap_or_default();
        names.iter().position(|&seat| seat == tidy(name)).ok_or_else(no_board)
    }

    /// Puts `entrant` into a seat, whose entrant takes whatever they had in that round. The boards lose their results.
    pub(super) fn seat(&self, numbers: (usize, usize), seat: &str, entrant: usize, rng: &mut impl Rng) -> Decided {
        let (round, board) = self.numbered(numbers)?;
        if round.place_of(entrant).is_none() {
            self.require_willing(entrant)?;
        }
        let ousted = board.seats[self.seat_named(board, seat)?];
        let exchange = |&seated: &usize| {
            if seated == entrant {
                ousted
            } else if seated == ousted {
                entrant
            } else {
                seated
            }
        };
        let changed = round
            .boards
            .iter()
            .enumerate()
            .filter(|(_, board)| board.seats.iter().any(|seated| exchange(seated) != *seated));
        let anew =
            |(at, old): (usize, &Board)| (at, self.board(old.seats.iter().map(exchange).collect(), old.is_live(), rng));
        let boards: Vec<_> = changed.map(anew).collect();
        Ok((!boards.is_empty()).then(|| Fact::Reseated {
            round: numbers.0 - 1,
            boards,
            byes: round.byes.iter().map(exchange).collect(),
        }))
    }

    pub(super) fn add_board(&self, number: usize, names: &[String], rng: &mut impl Rng) -> Decided {
        let (round, sizes) = (self.rounds.get(number.wrapping_sub(1)).ok_or_else(no_board)?, self.terms.table_sizes());
        let unfit = Ground::Illegal.because(message!("round-new-board", least = *sizes.start(), most = *sizes.end()));
        let names = Some(names).filter(|names| sizes.contains(&names.len())).ok_or(unfit.clone())?;
        let seats = names.iter().map(|name| self.named(name)).collect::<Result<Vec<_>, _>>()?;
        if round.boards.iter().any(|board| board.seats == seats) {
            return Ok(None);
        }
        if seats
            .iter()
            .enumerate()
            .any(|(at, &entrant)| round.place_of(entrant).is_some() || seats[..at].contains(&entrant))
        {
            return Err(unfit);
        }
        seats.iter().try_for_each(|&entrant| self.require_willing(entrant))?;
        let byes = round.byes.iter().copied().filter(|entrant| !seats.contains(entrant)).collect();
        let board = self.board(seats, self.terms.online && number == self.rounds.len(), rng);
        Ok(Some(Fact::Reseated { round: number - 1, boards: vec![(round.boards.len(), board)], byes }))
    }

    /// Takes a board that has no result from its table to wood, or the other way.
    pub(super) fn move_board(&self, numbers: (usize, usize), online: bool, rng: &mut impl Rng) -> Decided {
        let (round, old) = self.numbered(numbers)?;
        if old.is_live() == online {
            return Ok(None);
        }
        let board = self.board(old.seats.clone(), online, rng);
        Ground::Illegal
            .unless(board.has_table == online && old.progress.places.is_none(), message!("round-needs-players"))?;
        Ok(Some(Fact::Reseated {
            round: numbers.0 - 1,
            boards: vec![(numbers.1 - 1, board)],
            byes: round.byes.clone(),
        }))
    }
}
