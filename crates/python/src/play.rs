//! A game in progress, and the games of a file.

use std::io::Cursor;

use parlour_catalog::batch::{self, Dealer};
use parlour_catalog::{Replay, find};
use parlour_core::Seat;
use parlour_core::record::{Reader, Record};
use pyo3::prelude::*;

use crate::refused;
use crate::sight::Sight;

/// A game with the seed of its cards, and the record that it came from.
#[pyclass(module = "parlour._native")]
#[derive(Clone)]
#[allow(clippy::struct_field_names, reason = "it wraps the catalog's type of the same name")]
pub struct Play {
    play: parlour_catalog::Play,
    #[pyo3(get, set)]
    seed: u64,
    /// Its tags, comments and variations are written out again.
    source: Record,
}

impl Play {
    /// `play`, whose cards a [`Dealer`] draws from `seed`.
    pub fn of(play: parlour_catalog::Play, seed: u64) -> Self {
        Self { play, seed, source: Record::default() }
    }

    fn seat(&self, name: Option<&str>) -> PyResult<Option<Seat>> {
        name.map(|name| self.play.seat(name)).transpose().map_err(refused)
    }
}

#[pymethods]
impl Play {
    #[new]
    fn new(game: &str, options: Vec<(String, String)>, position: Option<&str>, seed: u64) -> PyResult<Self> {
        let play =
            find(game).and_then(|game| parlour_catalog::Play::new(game, options, position, &mut Dealer::new(seed, 0)));
        Ok(Self::of(play.map_err(refused)?, seed))
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn name(&self) -> &'static str {
        self.play.game().info.name
    }

    fn has_cards(&self) -> bool {
        self.play.game().info.cards
    }

    fn options(&self) -> Vec<(&'static str, &str)> {
        self.play.options().settings().collect()
    }

    fn sizes(&self) -> PyResult<(usize, usize)> {
        let sizes = self.play.game().sizes(self.play.options()).map_err(refused)?;
        Ok((sizes.observation, sizes.actions))
    }

    fn spaces(&self) -> Vec<(String, (f32, f32))> {
        (self.play.game().spaces)().into_iter().map(|point| (point.space, (point.x, point.y))).collect()
    }

    fn seats(&self) -> Vec<&'static str> {
        self.play.seats().to_vec()
    }

    fn to_act(&self) -> Option<&'static str> {
        self.play.to_act().map(|seat| self.play.seat_name(seat))
    }

    fn result(&self) -> Option<String> {
        self.play.outcome().map(|outcome| outcome.text(self.play.seats()))
    }

    fn places(&self) -> Option<Vec<usize>> {
        self.play.places()
    }

    fn rewards(&self) -> Vec<f32> {
        let seats = self.play.seats().len();
        Seat::all(seats)
            .map(|seat| self.play.outcome().map_or(0.0, |outcome| batch::reward(outcome.share(seat), seats)))
            .collect()
    }

    fn status(&self) -> String {
        self.play.status()
    }

    fn legal(&self, seat: Option<&str>) -> PyResult<Vec<String>> {
        let seat = self.seat(seat)?.or(self.play.to_act());
        Ok(seat.map(|seat| self.play.legal(seat)).unwrap_or_default())
    }

    fn act(&mut self, action: &str, seat: Option<&str>) -> PyResult<String> {
        let mut chance = Dealer::new(self.seed, self.play.steps().len() + 1);
        Ok(self.play.act(self.seat(seat)?, action, &mut chance).map_err(refused)?.action.clone())
    }

    /// Takes over the early ending of `other`, which a position does not hold.
    fn end_as(&mut self, other: &Self) -> PyResult<()> {
        let early = other.play.ending().filter(|ending| ending.termination.is_some());
        early.map_or(Ok(()), |ending| self.play.end(ending)).map_err(refused)
    }

    fn truncate(&mut self, length: usize) {
        self.play.truncate(length);
        self.source.main.entries.truncate(length);
    }

    fn actions(&self) -> Vec<&str> {
        self.play.steps().iter().map(|step| step.action.as_str()).collect()
    }

    fn view(&self, seat: Option<&str>) -> PyResult<String> {
        Ok(self.play.view(self.seat(seat)?).to_string())
    }

    fn events(&self, seat: Option<&str>) -> PyResult<String> {
        let viewer = self.seat(seat)?;
        let later = self.play.seen_steps(viewer, 0).into_iter().flat_map(|step| step.events);
        Ok(serde_json::json!(self.play.seen_opening(viewer).into_iter().chain(later).collect::<Vec<_>>()).to_string())
    }

    fn diagram(&self, seat: Option<&str>) -> PyResult<String> {
        Ok(self.play.diagram(self.seat(seat)?).to_string())
    }

    fn sight(&self, seat: &str) -> PyResult<Sight> {
        Ok(Sight(self.play.sight(self.play.seat(seat).map_err(refused)?)))
    }

    fn position(&self) -> String {
        self.play.position()
    }

    fn record(&self, tags: Vec<(String, String)>) -> PyResult<String> {
        let mut record = self.play.record();
        record.carry_over(&self.source);
        for (name, value) in tags {
            record.add_label(&name, value).map_err(refused)?;
        }
        Ok(record.to_string())
    }

    fn tags(&self) -> Vec<(&str, &str)> {
        self.source.labels().map(|tag| (tag.name.as_str(), tag.value.as_str())).collect()
    }
}

/// The games of a file, each replayed when it is asked for.
#[pyclass(module = "parlour._native")]
pub struct Records(Reader<Cursor<Vec<u8>>>);

#[pymethods]
impl Records {
    #[new]
    fn new(data: &[u8]) -> Self {
        Self(Reader::new(Cursor::new(data.to_vec())))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<Play>> {
        let Some(source) = self.0.next().transpose().map_err(refused)? else { return Ok(None) };
        Ok(Some(Play { play: Replay::of(&source).map_err(refused)?.play, seed: 0, source }))
    }
}
