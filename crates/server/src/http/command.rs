//! The one path by which a person's request reaches a table, from HTTP or a socket alike.

use std::sync::Arc;

use parlour_api::{Code, Key, Once, Refusal};
use parlour_core::message;
use parlour_table::{Access, Asker, Command, Fact, Policy, Table, Uptime};
use serde::Serialize;

use super::extract::Call;
use super::players::require_no_pretence;
use crate::rooms::Held;

impl Call {
    /// This request, which asks for `content`.
    pub fn once(&self, key: Option<&Key>, content: &impl Serialize) -> Once {
        Once::new(key, self.asker.proof.digest(), &(self.room.id, content))
    }

    /// Appends the fact that `decide` gives for `asker`, unless the table has done this request already.
    pub async fn submit<D>(&self, asker: Asker, once: Once, decide: D) -> Result<Held, Refusal>
    where
        D: Fn(&Table, Access, Uptime, &Policy) -> Result<Fact, parlour_table::Refusal> + Send + 'static,
    {
        let (app, client) = (Arc::clone(&self.app), self.source.client);
        let decided = self.room.submit(move |table, now| {
            if once.digest().is_some_and(|request| table.has_done(request)) {
                return Ok(None);
            }
            let access = table.admit(&asker)?;
            let fact = decide(table, access, now, &app.rooms.services.policy)?;
            // Counted once it is known to be a seat's own, so that nobody can use up another's allowance.
            match (&fact, fact.author()) {
                (Fact::Rematched { .. }, _) => app.count_table(client)?,
                (Fact::TookBack { .. }, _) | (_, None) => {}
                (Fact::Offered(_), _) => app.count_chat(table.id(), access.viewer())?,
                (_, Some(author)) => app.count_chat(table.id(), author)?,
            }
            Ok(Some((fact, once.digest())))
        });
        decided.await
    }

    /// A player's seat goes by the player's name, and among strangers no other seat does.
    async fn require_own_name(&self, asker: &Asker, name: &str) -> Result<(), Refusal> {
        let table = self.room.read().await?;
        let access = table.admit(asker)?;
        let (holder, is_public) = (table.sole_holder(access), table.is_public() && !access.mine().is_empty());
        drop(table);
        if is_public {
            require_no_pretence(&self.app, name, holder).await?;
        }
        let Some(holder) = holder else { return Ok(()) };
        let player = self.app.store().read(async |link| link.player(holder).await).await?;
        Code::Illegal.unless(player.is_none_or(|player| player.name == name.trim()), message!("player-seat-name"))
    }

    pub async fn command(&self, asker: Asker, command: Command, key: Option<&Key>) -> Result<Held, Refusal> {
        if matches!(command, Command::Claim { .. } | Command::Offer { .. }) {
            self.room.report_presence().await?;
        }
        if let Command::Rename { name } = &command {
            self.require_own_name(&asker, name).await?;
        }
        let once = self.once(key, &(&asker.seat, &command));
        let decide = move |table: &Table, access, now, policy: &Policy| {
            table.decide(access, &command, now, policy, &mut rand::rng())
        };
        self.submit(asker, once, decide).await
    }
}
