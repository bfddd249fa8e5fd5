//! A table's record, with its names, clocks and takeovers.

use std::time::{Duration, SystemTime};

use parlour_core::record::{Reader, Record};

use super::state::{State, Table};
use crate::refusal::{Code, Refusal};

impl Table {
    /// Whether the record would show no card that is still hidden.
    pub(super) fn has_open_record(&self) -> bool {
        !self.play.game().info.cards || self.state() == State::Over
    }

    pub fn record(&self) -> Result<Record, Refusal> {
        Code::Forbidden
            .unless(self.has_open_record(), "the record shows every hand, so it waits for the game's end")?;
        let mut record = self.play.record();
        let made = SystemTime::UNIX_EPOCH + Duration::from_millis(self.made.wall.max(0) as u64);
        record.set_tag("Date", humantime::format_rfc3339(made).to_string()[..10].replace('-', "."));
        if let Some(Ok(mut source)) = self.source.as_ref().and_then(|text| Reader::new(text.as_bytes()).next()) {
            source.main.entries.truncate(self.length_at(1));
            record.carry_over(&source);
        }
        for seat in self.seats() {
            let bot = self.bot(seat).filter(|_| self.takeover(seat).is_none()).map(ToString::to_string);
            record.set_tag(&self.title(seat), bot.or(self.chair(seat).name.clone()).unwrap_or_else(|| "?".to_owned()));
        }
        self.write_clocks(&mut record);
        self.write_takeovers(&mut record);
        self.ending().write(&mut record, self.play.seats());
        Ok(record)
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

    fn write_takeovers(&self, record: &mut Record) {
        for takeover in &self.takeovers {
            let (seat, bot) = (self.play.seat_name(takeover.seat), &self.chair(takeover.seat).player);
            let comments = match takeover.length.checked_sub(1) {
                Some(index) => &mut record.main.entries[index].comments,
                None => &mut record.main.comments,
            };
            comments.push(format!("[%takeover {seat} {bot} {}]", takeover.cause.termination()));
        }
    }
}
