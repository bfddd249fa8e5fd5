//! Bringing a table back from a saved file, without losing what the device has.

use parlour_api::{Once, Refusal};
use parlour_table::{Table, TableId};

use crate::Context;
use crate::call::{Answer, Change, Stored};
use crate::log::head;

/// Adds what the file's log has beyond the `known` one. If the two have gone separate ways, it changes nothing, and the
/// answer is the id under which to bring the file's game back instead.
pub fn restore(known: Option<&[String]>, context: &mut Context<'_>) -> Result<Answer, Refusal> {
    let Stored { id, log, .. } = context.logs.stored.take().ok_or_else(Refusal::no_table)?;
    let known = known.unwrap_or_default();
    if let Some(parting) = log.iter().zip(known).position(|(theirs, own)| theirs != own) {
        // The copy is named after the place where they parted, so that later files add to the same copy.
        let copy = TableId::random(&mut Once::about(&log[..=parting].to_vec()).secrets());
        return Ok(Answer::text(copy.as_str().to_owned()));
    }
    let (table, from) = (Table::from_log(id.parse()?, &log)?, known.len());
    if from < log.len() {
        context.logs.add(Change { head: head(&table), from, entries: log[from..].to_vec() });
    }
    Ok(Answer::text(String::new()))
}
