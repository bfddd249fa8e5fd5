//! What is written for a table.

use std::time::Duration;

use parlour_api::Refusal;
use parlour_table::{AlertKind, Digest, LogEntry, Outline, Policy, Summary, Table, TableId, Uptime};

use super::catalogue::Card;
use super::{Change, Head, Listed, Listing};

/// How long a bot may keep people waiting before any process that notices takes the table up.
const BOT_OVERDUE: Duration = Duration::from_secs(10);

impl Change {
    /// The change that appends `entry`, which has just been applied to `table`.
    pub fn appending(entry: &LogEntry, table: &Table, policy: &Policy) -> Self {
        let listing = table.changed_outline(&entry.fact).then(|| listing(table));
        let body = serde_json::to_string(entry).expect("entries have string keys");
        Self {
            head: head(table, entry.at.up, policy),
            listing,
            entries: vec![body],
            follows: None,
            sequel: None,
            upshot: None,
        }
    }

    /// The change that makes the table `id`, whose log has only its `first` entry.
    pub fn making(id: TableId, first: &LogEntry, policy: &Policy) -> Result<Self, Refusal> {
        Ok(Self::appending(first, &Table::begin(id, first)?, policy))
    }

    /// The change that makes `table` with its whole `log`.
    pub fn restoring(log: Vec<String>, table: &Table, policy: &Policy) -> Self {
        let head = head(table, table.updated().up, policy);
        Self { head, listing: Some(listing(table)), entries: log, follows: None, sequel: None, upshot: None }
    }
}

fn head(table: &Table, now: Uptime, policy: &Policy) -> Head {
    let updated = table.updated();
    let bot_due = (table.waits_for_bot() && table.has_people()).then(|| updated.up.plus(BOT_OVERDUE));
    let low_time = table.alerts(now).into_iter().find(|alert| alert.kind == AlertKind::Clock && alert.due > now);
    let wake = [table.deadline(policy).or(bot_due), low_time.map(|alert| alert.due)].into_iter().flatten().min();
    Head { id: table.id(), event: table.event(), updated: updated.wall, wake, to_act: table.to_act() }
}

fn listing(table: &Table) -> Listing {
    let outline = table.outline();
    let summary = serde_json::to_string(&outline).expect("outlines have string keys");
    Listing { in_lobby: table.is_in_lobby(), summary, browsers: outline.browsers(), card: Card::of(table) }
}

impl Listed {
    /// The table as `browser` sees it, if its row can be read.
    pub fn summary(self, browser: Option<Digest>) -> Option<Summary> {
        let outline: Outline = serde_json::from_str(&self.summary).ok()?;
        Some(outline.summary(self.id, self.to_act, self.updated, browser))
    }
}
