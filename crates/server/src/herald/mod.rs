//! Getting word to people who are not at a table: on their open pages, through any server, and by Web Push.
//!
//! All of it is queued, so nothing here is ever on an action's path. What is lost in a crash is not sent later.

mod hub;
mod notice;
pub mod push;

use std::sync::Arc;

use parlour_api::Refusal;
use parlour_table::{Alert, AlertKind, Digest, Table, TableId, Uptime};
use tokio::sync::{Mutex, mpsc};

pub use self::hub::{Ear, Hub, LOBBY, Word, followers};
pub use self::notice::{Notice, NoticeKind, Told};
use self::push::Pusher;
use crate::rooms::Services;

/// With more errands waiting, new ones are dropped.
const MOST_ERRANDS: usize = 10_000;

enum Errand {
    /// An alert, which another server may be about to give too.
    Alert {
        notice: Notice,
        occasion: Uptime,
        to: Vec<Digest>,
    },
    /// The table has no more need to be woken before its deadline.
    Sleep {
        id: TableId,
        event: u64,
        until: Uptime,
    },
    Tell(Digest, Word),
    FindEndedSessions,
}

pub struct Herald {
    pub hub: Arc<Hub>,
    pub pusher: Arc<Pusher>,
    errands: mpsc::Sender<Errand>,
    /// With the last turn whose ended sessions have been told.
    queue: Mutex<(mpsc::Receiver<Errand>, i64)>,
}

impl Herald {
    pub fn new(pusher: Pusher, turn: i64) -> Self {
        let (errands, queue) = mpsc::channel(MOST_ERRANDS);
        Self { hub: Arc::default(), pusher: Arc::new(pusher), errands, queue: Mutex::new((queue, turn)) }
    }

    /// Tells the pages of `holder`, and pushes a notice to their devices.
    pub fn tell(&self, holder: Digest, word: Word) {
        _ = self.errands.try_send(Errand::Tell(holder, word));
    }

    /// Gives an `alert` of `table`, whose next fact is due by the `deadline`, unless it has been given.
    pub fn alert(&self, table: &Table, Alert { kind, occasion, to, name, .. }: Alert, deadline: Option<Uptime>) {
        let notice = Notice { kind: kind.into(), table: table.id(), game: table.game().to_owned(), name };
        _ = self.errands.try_send(Errand::Alert { notice, occasion, to });
        if let Some(until) = deadline.filter(|_| kind == AlertKind::Clock) {
            _ = self.errands.try_send(Errand::Sleep { id: table.id(), event: table.event(), until });
        }
    }

    /// Closes the sockets of the sessions that any process has ended.
    pub fn find_ended_sessions(&self) {
        _ = self.errands.try_send(Errand::FindEndedSessions);
    }

    /// Tells this server's pages what another has passed on.
    pub fn hear(&self, text: &str) {
        if let Ok((holder, word)) = serde_json::from_str(text) {
            self.hub.tell(holder, word);
        }
    }
}

impl Services {
    /// Never returns.
    pub async fn run_errands(self: &Arc<Self>) {
        let (queue, turn) = &mut *self.herald.queue.lock().await;
        while let Some(errand) = queue.recv().await {
            // The store has logged why.
            _ = self.run_errand(errand, turn).await;
        }
    }

    async fn run_errand(self: &Arc<Self>, errand: Errand, last: &mut i64) -> Result<(), Refusal> {
        match errand {
            Errand::Alert { notice, occasion, to } => {
                if self
                    .store
                    .write(async |link| link.claim_alert(notice.table, notice.kind.name(), occasion).await)
                    .await?
                {
                    for holder in to {
                        self.tell(holder, Word::Notice(notice.clone())).await?;
                    }
                }
            }
            Errand::Sleep { id, event, until } => {
                self.store.write(async |link| link.let_sleep(id, event, until).await).await?;
            }
            Errand::Tell(holder, word) => self.tell(holder, word).await?,
            Errand::FindEndedSessions => {
                let after = *last;
                for (turn, holder, secret) in self.store.read(async |link| link.ended_after(after).await).await? {
                    *last = turn;
                    _ = self.tell(holder, Word::Ended(secret)).await;
                }
            }
        }
        Ok(())
    }

    async fn tell(self: &Arc<Self>, holder: Digest, word: Word) -> Result<(), Refusal> {
        self.herald.hub.tell(holder, word.clone());
        if self.store.is_shared() {
            let text = serde_json::json!((holder, &word)).to_string();
            self.store.read(async |link| link.tell_others(&text, self.store.node).await).await?;
        }
        if let Word::Notice(notice) = word { self.push(holder, &notice).await } else { Ok(()) }
    }
}
