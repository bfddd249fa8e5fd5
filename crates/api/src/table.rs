//! A table as a reply.

use parlour_core::Language;
use parlour_table::{Access, History, Policy, Table, TableView, Uptime};
use serde::Serialize;

/// Who reads a table, and when.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// What they are at it.
    pub access: Access,
    /// What they read.
    pub language: &'a Language,
    /// The time.
    pub now: Uptime,
    /// What is settled for all tables.
    pub policy: &'a Policy,
}

/// A table, with its history if that was asked for.
#[derive(Serialize)]
pub struct TableReply<'a> {
    #[serde(flatten)]
    table: TableView<'a>,
    #[serde(flatten)]
    history: Option<History<'a>>,
}

impl<'a> TableReply<'a> {
    /// With the `guide` if it is wanted, and the actions `from` an index on; from 0, also the deal and the messages.
    pub fn new(
        table: &'a Table,
        Reader { access, language, now, policy }: Reader<'_>,
        guide: bool,
        from: Option<usize>,
    ) -> Self {
        let history = from.map(|from| table.history(access, language, from, if from == 0 { 0 } else { u64::MAX }));
        Self { table: table.view(access, language, guide, now, policy), history }
    }
}
