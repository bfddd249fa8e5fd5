//! Going through files of records, where a bad game is named and the others are still read.

use std::path::Path;

use parlour_core::record::Record;

use crate::failure::{Done, Failure};
use crate::files::Records;

/// What has been read so far.
#[derive(Default)]
pub struct Tally {
    /// The games that were dealt with.
    pub good: usize,
    /// The games and files that were reported.
    pub bad: usize,
}

impl Tally {
    /// Gives `each` the records of `path`. Only a failure of our own output stops that.
    pub fn read(&mut self, path: &Path, mut each: impl FnMut(&Records<'_>, Record) -> Done) -> Done {
        let mut records = match Records::open(path) {
            Ok(records) => records,
            Err(failure) => return self.count(Err(failure)),
        };
        let Some(first) = records.next() else { return self.count(Err(records.empty())) };
        let mut next = Some(first);
        while let Some(record) = next {
            self.count(record.and_then(|record| each(&records, record)))?;
            next = records.next();
        }
        Ok(())
    }

    fn count(&mut self, checked: Done) -> Done {
        match checked {
            Ok(()) => self.good += 1,
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => {
                failure.report();
                self.bad += 1;
            }
        }
        Ok(())
    }

    /// How the command ends, after the reading has ended as `read`.
    pub fn conclude(self, read: Done) -> Done {
        match read {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if self.bad > 0 => Err(Failure::Reported),
            read => read,
        }
    }
}
