//! A table's record: the one that it was opened from, carried on with its names, clocks, stand-ins and ending.

use std::str::SplitWhitespace;
use std::time::{Duration, SystemTime};

use parlour_catalog::{Replay, Step};
use parlour_core::record::{Entry, Reader, Record, Variation, cards_comment, command};
use parlour_core::{Card, Seat, message};

use crate::entry::{Cause, SeatNo};
use crate::refusal::{Ground, Refusal};
use crate::state::{State, Table};

/// The last moment whose date can be written, in milliseconds since 1970.
const END_OF_9999: i64 = 253_402_300_799_999;

/// The bot that plays `seat` for somebody else at the end of `record`, as its comments tell.
pub fn recorded_stand_in<'a>(record: &'a Record, seat: &str) -> Option<&'a str> {
    last_change_of_player(record, seat)?.1.next()
}

/// After how many actions `seat` was last taken over or back, and the comment's words after the seat's name.
fn last_change_of_player<'a>(record: &'a Record, seat: &str) -> Option<(usize, SplitWhitespace<'a>)> {
    let places = [&record.main.comments].into_iter().chain(record.main.entries.iter().map(|entry| &entry.comments));
    let comments = places.enumerate().flat_map(|(length, comments)| comments.iter().map(move |each| (length, each)));
    let changes = comments.filter_map(|(length, comment)| {
        let comment = std::slice::from_ref(comment);
        let mut words = command(comment, "takeover").or(command(comment, "return"))?.split_whitespace();
        words.next()?.eq_ignore_ascii_case(seat).then_some((length, words))
    });
    changes.last()
}

impl Table {
    fn source_record(&self) -> Option<Record> {
        Reader::new(self.source.as_ref()?.as_bytes()).next()?.ok()
    }

    /// Notes who resigned from play in the record that the table was opened from.
    pub(crate) fn recall_resignations(&mut self) {
        let Some(source) = self.source_record() else { return };
        for seat in self.seats() {
            let Some((length, words)) = last_change_of_player(&source, self.play.seat_name(seat)) else { continue };
            let mut then = self.play.clone();
            then.truncate(length);
            let has_resigned = words.last() == Some(Cause::Resignation.name()) && !then.is_out(seat);
            self.tenures[seat.index()].resigned_in_record = has_resigned.then_some(length);
        }
    }

    /// Whether the record would show no card that is still hidden.
    pub(crate) fn has_open_record(&self) -> bool {
        !self.play.game().info.cards || self.state() == State::Over
    }

    /// The game's record, unless it would show hidden cards.
    pub fn record(&self) -> Result<Record, Refusal> {
        Ground::Forbidden.unless(self.has_open_record(), message!("table-record-hidden"))?;
        let mut record = self.play.record();
        let made = SystemTime::UNIX_EPOCH + Duration::from_millis(self.made.wall.clamp(0, END_OF_9999) as u64);
        record.set_tag("Date", humantime::format_rfc3339(made).to_string()[..10].replace('-', "."));
        Ok(self.fill_in(record, |seat| {
            let bot = self.bot(seat).filter(|_| self.tenure(seat).stand_in.is_none()).map(ToString::to_string);
            bot.or(self.occupant(seat).name.clone())
        }))
    }

    /// Adds to the bare `record` of the play all that the table knows, with each seat's `name`.
    pub(crate) fn fill_in(&self, mut record: Record, name: impl Fn(Seat) -> Option<String>) -> Record {
        self.carry_source_over(&mut record);
        self.write_clocks(&mut record);
        for (event, comment) in &self.remarks {
            comments_after(&mut record, self.length_at(*event)).push(comment.clone());
        }
        let is_own = |cause| !matches!(cause, Cause::Recorded | Cause::Stated(_));
        if let Some(end) = self.end.filter(|end| end.leaders.is_empty() && is_own(end.cause)) {
            let by = end.by.map_or("", |SeatNo(seat)| self.play.seat_name(seat));
            let comment = format!("[%{}]", format!("ended {} {by}", end.cause.name()).trim_end());
            comments_after(&mut record, self.length()).push(comment);
        }
        for seat in self.seats() {
            // The result names a seat, and its tag must not credit a person with what their stand-in did.
            let is_finished_by_bot = self.play.outcome().is_some() && self.bot(seat).is_some();
            let stand_in = recorded_stand_in(&record, self.play.seat_name(seat)).filter(|_| is_finished_by_bot);
            let player = match (stand_in, name(seat)) {
                (Some(bot), Some(name)) if !name.starts_with(bot) => format!("{bot} for {name}"),
                (stand_in, name) => name.unwrap_or_else(|| stand_in.unwrap_or("?").to_owned()),
            };
            record.set_tag(&self.title(seat), player);
        }
        record
    }

    fn carry_source_over(&self, record: &mut Record) {
        let Some(mut source) = self.source_record() else { return };
        if self.end.is_none_or(|end| end.cause != Cause::Recorded) {
            let length = source.main.entries.len();
            comments_after(&mut source, length).retain(|comment| !comment.starts_with("[%ended "));
        }
        let is_whole = self.length_at(1) >= source.main.entries.len();
        let Some(Ok(Replay { play: old, .. })) = (!is_whole).then(|| Replay::of(&source)) else {
            return record.carry_over(&source);
        };
        let shared = old.steps().iter().zip(self.play.steps()).take_while(|(old, new)| old == new).count();
        let taken_back = source.main.entries.split_off(shared);
        record.carry_over(&source);
        keep_as_variation(&mut record.main, shared, taken_back, old.steps());
    }

    fn write_clocks(&self, record: &mut Record) {
        let Some(clock) = &self.clock else { return };
        record.set_tag("TimeControl", clock.control().tag());
        // The actions that a table was opened with were not played on its clock.
        let steps = record.main.entries.iter_mut().zip(self.play.steps()).enumerate().skip(self.length_at(1));
        for (index, (entry, step)) in steps {
            let left = clock.after(index, step.seat).as_secs();
            entry.comments.push(format!("[%clk {}:{:02}:{:02}]", left / 3600, left / 60 % 60, left % 60));
        }
    }
}

fn comments_after(record: &mut Record, length: usize) -> &mut Vec<String> {
    let Variation { comments, entries } = &mut record.main;
    entries[..length].last_mut().map_or(comments, |entry| &mut entry.comments)
}

/// The `old` actions that were taken back from `place` on stay as a variation, if anything was written about them.
fn keep_as_variation(main: &mut Variation, place: usize, mut entries: Vec<Entry>, old: &[Step]) {
    let is_bare = |entry: &Entry| entry.marks.is_empty() && entry.comments.is_empty() && entry.variations.is_empty();
    if entries.iter().all(is_bare) {
        return;
    }
    let Some(last) = main.entries.len().checked_sub(1) else {
        let line = Record { tags: Vec::new(), main: Variation { comments: Vec::new(), entries } };
        return main.comments.push(format!("Taken back: {}", line.to_string().trim()));
    };
    // A variation stands in place of an action, so until there is a new one it repeats the last.
    if place > last {
        entries.insert(0, Entry::new(&main.entries[last].action));
    }
    let place = place.min(last);
    let cards: String = old[place..].iter().flat_map(|step| &step.cards).map(Card::to_string).collect();
    let comments = cards_comment(&cards).into_iter().collect();
    main.entries[place].variations.push(Variation { comments, entries });
}
