//! Playing a match's games side by side, and counting them in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use parlour_catalog::Stop;

use super::game::Game;
use super::{Entrant, Error, Played, Standings};
use crate::players::Player;

/// Makes a player of an entrant, or says why it cannot. Nothing in this crate starts a program; a `Hire` may.
pub type Hire<'a> = &'a (dyn Fn(&Entrant) -> Result<Box<dyn Player>, String> + Sync);

/// How far and how fast a match is played. None of it changes a game.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// The number of games at which to stop, those already counted included.
    pub games: usize,
    /// How many are played at once.
    pub threads: usize,
    /// Where players come from.
    pub hire: Hire<'a>,
}

impl Run<'_> {
    /// Plays on from `standings` until there are enough games or its test has a verdict. `each` is told of every game
    /// once it is counted, which is in the order of their numbers.
    pub fn play(
        self,
        standings: &mut Standings,
        each: &mut dyn FnMut(&Played, &Standings) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let plan = &standings.plan().clone();
        let left = if standings.is_decided() { 0 } else { self.games.saturating_sub(standings.games()) };
        let (next, stop) = (&AtomicUsize::new(standings.games()), &Stop::default());
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.threads.max(1).min(left)) {
                scope.spawn(move || {
                    let mut bench = Bench { hire: self.hire, entrants: &plan.entrants, idle: Vec::new() };
                    let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    let _ = indices
                        .take_while(|&index| index < self.games && !stop.is_set())
                        .filter_map(|index| Game::new(plan, index).and_then(|game| bench.play(game, stop)).transpose())
                        .try_for_each(|result| sender.send(result));
                });
            }
            let counted = count_in_order(results, standings, each);
            stop.set();
            counted
        })
    }
}

/// Counting in order makes a verdict and a saved match the same however the threads were scheduled.
fn count_in_order(
    results: mpsc::Receiver<Result<Played, Error>>,
    standings: &mut Standings,
    each: &mut dyn FnMut(&Played, &Standings) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut early = BTreeMap::new();
    for played in results {
        let played = played?;
        early.insert(played.index, played);
        while let Some(played) = early.remove(&standings.games()) {
            standings.add(&played);
            each(&played, standings)?;
            if standings.is_decided() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// One thread's players between games, kept because an outside engine may be slow to start.
struct Bench<'a> {
    hire: Hire<'a>,
    entrants: &'a [Entrant],
    idle: Vec<(usize, Box<dyn Player>)>,
}

impl Bench<'_> {
    fn play(&mut self, game: Game<'_>, stop: &Stop) -> Result<Option<Played>, Error> {
        let seating: Vec<usize> = game.entrants().collect();
        let mut players = seating.iter().map(|&entrant| self.take(entrant)).collect::<Result<Vec<_>, _>>()?;
        let played = game.play(&mut players, stop)?;
        let culprit = played.as_ref().and_then(|played| played.forfeit.as_ref()).map(|forfeit| forfeit.seat);
        let seated = seating.into_iter().zip(players).enumerate();
        self.idle.extend(seated.filter(|&(seat, _)| Some(seat) != culprit).map(|(_, player)| player));
        Ok(played)
    }

    fn take(&mut self, entrant: usize) -> Result<Box<dyn Player>, Error> {
        match self.idle.iter().position(|&(idle, _)| idle == entrant) {
            Some(place) => Ok(self.idle.swap_remove(place).1),
            None => (self.hire)(&self.entrants[entrant]).map_err(Error::Player),
        }
    }
}
