//! The door through which a person's command reaches a table, from a request or a socket alike.

use std::sync::Arc;

use super::extract::Call;
use crate::hall::Held;
use crate::refusal::Refusal;
use crate::table::{Access, Asker, Command, Fact, Table};
use crate::time::Uptime;

impl Call {
    /// Appends the fact that `decide` gives for `asker`.
    pub async fn submit<D>(&self, asker: Asker, mut decide: D) -> Result<Held, Refusal>
    where
        D: FnMut(&mut Table, Access, Uptime) -> Result<Fact, Refusal> + Send + 'static,
    {
        self.room.submit(move |table, now| decide(table, table.admit(&asker)?, now).map(Some)).await
    }

    pub async fn command(&self, asker: Asker, command: Command) -> Result<Held, Refusal> {
        let (app, client) = (Arc::clone(&self.app), self.source.client);
        let decided = self.submit(asker, move |table, access, now| {
            let fact = table.decide(access, &command, now, app.config())?;
            // Counted once it is known to be a seat's own, so that nobody can use up another's allowance.
            match fact {
                Fact::Rematched { .. } => app.count_table(client)?,
                Fact::Said { .. } | Fact::Renamed { .. } => app.count_chat(table.id, access.viewer())?,
                Fact::Offered(_) if matches!(command, Command::Offer { .. }) => {
                    app.count_chat(table.id, access.viewer())?;
                }
                _ => {}
            }
            Ok(fact)
        });
        decided.await
    }
}
