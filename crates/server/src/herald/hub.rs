//! The open sockets of this process, by the holder whom they listen for.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_table::{Digest, TableId};
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast;

use super::Notice;

/// The holder that stands for everybody who looks at the lobby.
pub const LOBBY: Digest = Digest::NOBODY;
/// How far a listener may fall behind.
const BACKLOG: usize = 8;

/// The holder that stands for everybody who follows a tournament.
pub fn followers(tournament: TableId) -> Digest {
    Digest::of(&format!("followers of {tournament}"))
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Word {
    Notice(Notice),
    /// The session with this secret has ended.
    Ended(Digest),
    /// The holder's seek has found this table.
    Paired(TableId),
    /// What was known of the holder, or of the lobby, is out of date.
    Changed,
}

#[derive(Default)]
pub struct Hub(Mutex<HashMap<Digest, broadcast::Sender<Word>>>);

/// Hears what is told to one holder, until it is dropped.
pub struct Ear {
    hub: Arc<Hub>,
    holder: Digest,
    words: broadcast::Receiver<Word>,
}

impl Hub {
    pub fn listen(self: &Arc<Self>, holder: Digest) -> Ear {
        let words = self.0.lock().entry(holder).or_insert_with(|| broadcast::Sender::new(BACKLOG)).subscribe();
        Ear { hub: Arc::clone(self), holder, words }
    }

    pub fn tell(&self, holder: Digest, word: Word) {
        if let Some(line) = self.0.lock().get(&holder) {
            _ = line.send(word);
        }
    }
}

impl Ear {
    /// The next word for an `ear`, which never comes if there is none. Whoever has missed some is told of a change.
    pub async fn next(ear: &mut Option<Self>) -> Word {
        match ear {
            Some(ear) => ear.words.recv().await.unwrap_or(Word::Changed),
            None => std::future::pending().await,
        }
    }
}

impl Drop for Ear {
    fn drop(&mut self) {
        let mut lines = self.hub.0.lock();
        // Let go under the lock, so that of two that go at once one is the last.
        self.words = broadcast::channel(1).1;
        if lines.get(&self.holder).is_some_and(|line| line.receiver_count() == 0) {
            lines.remove(&self.holder);
        }
    }
}
