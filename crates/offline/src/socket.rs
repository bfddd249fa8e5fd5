//! The socket of the table that a page shows.

use parlour_api::{Feed, Incoming, Once, Outgoing, Refusal};
use parlour_table::{Asker, millis};

use crate::call::{Answer, Query};
use crate::log::asker;
use crate::{Context, routes};

pub struct Socket {
    asker: Asker,
    feed: Feed,
}

impl Socket {
    pub fn open(query: &Query, context: &mut Context<'_>) -> Result<Self, Refusal> {
        let (asker, table) = (asker(query.get("seat").cloned()), &context.logs.open()?.table);
        let event = query.get("event").and_then(|event| event.parse().ok());
        Ok(Self { feed: Feed::new(table, table.admit(&asker)?, event, routes::wants_guide(query)), asker })
    }

    /// Does what the message in the body asks, and gives its reply.
    pub fn receive(&mut self, context: &mut Context<'_>) -> Result<Answer, Refusal> {
        let (id, incoming) = Incoming::read(context.body);
        let incoming = incoming?;
        if matches!(incoming, Incoming::Ping) {
            return Ok(Answer::text(Outgoing::Pong.text()));
        }
        let log = context.logs.open()?;
        if let Incoming::View(seat) = incoming {
            let asker = asker(seat.or(Some(Asker::SPECTATOR.to_owned())));
            self.feed.switch_to(log.table.admit(&asker)?);
            self.asker = asker;
        } else if let Incoming::Command(command, seat, key) = incoming {
            let asker = asker(seat.or_else(|| self.asker.seat.clone()));
            let request = Once::new(key.as_ref(), None, &(&asker.seat, &command)).digest();
            log.settle()?;
            if !request.is_some_and(|request| log.table.has_done(request)) {
                let fact =
                    log.table.decide(log.table.admit(&asker)?, &command, log.now.up, &log.policy, &mut rand::rng())?;
                log.append(fact, request)?;
            }
        }
        Ok(Answer::text(Outgoing::Ack { id: &id, seq: log.table.seq(), event: log.table.event() }.text()))
    }

    /// What is new, and what the table waits for.
    pub fn tell(&mut self, context: &mut Context<'_>) -> Result<Answer, Refusal> {
        let log = &*context.logs.open()?;
        let (table, reader) = (&log.table, log.reader(&self.asker, context.language)?);
        let update = if self.feed.is_behind(table) { self.feed.update(table, reader)? } else { String::new() };
        let wait = table.deadline(&log.policy).map(|deadline| millis(deadline.since(log.now.up)));
        Ok(Answer { bots: table.bot_turn(), wait, ..Answer::text(update) })
    }
}
