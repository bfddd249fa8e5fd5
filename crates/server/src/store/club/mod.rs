//! All that is stored beside the tables: players, their sessions and ratings, how they find each other, and tournaments.

mod alerts;
mod bots;
mod meeting;
mod players;
mod progress;
mod ratings;
mod registers;
mod sessions;
mod tournaments;

use parlour_api::Refusal;

pub use self::alerts::Subscription;
pub use self::meeting::Seek;
pub use self::players::Player;
pub use self::registers::REGISTERS;
pub use self::sessions::{LinkKind, Session};
use super::link::{Fault, Link};

/// Why a transaction is given up.
pub enum Halt {
    Refused(Refusal),
    Failed(Fault),
}

impl Halt {
    /// What was `done`, with a refusal as an answer and only a fault as an error.
    pub fn split<T>(done: Result<T, Self>) -> Result<Result<T, Refusal>, Fault> {
        match done {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Refused(refusal)) => Ok(Err(refusal)),
            Err(Self::Failed(fault)) => Err(fault),
        }
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<parlour_table::Refusal> for Halt {
    fn from(refusal: parlour_table::Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault)
    }
}

impl Link {
    /// Has every other transaction that does this wait until the caller's has ended.
    async fn take_turn(&mut self) -> Result<i64, Fault> {
        Ok(self.row::<(i64,)>("UPDATE club SET turn = turn + 1 RETURNING turn", &[]).await?.unwrap_or_default().0)
    }

    /// Runs `work` in a transaction that has taken its turn. A refusal undoes it.
    pub async fn in_turn<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Link) -> Result<T, Halt>,
    ) -> Result<Result<T, Refusal>, Fault> {
        self.begin().await?;
        self.take_turn().await?;
        let done = Halt::split(work(self).await)?;
        self.run(if done.is_ok() { "COMMIT" } else { "ROLLBACK" }, &[]).await.map(|()| done)
    }

    /// The latest turn that has been taken.
    pub async fn turn(&mut self) -> Result<i64, Fault> {
        Ok(self.row::<(i64,)>("SELECT turn FROM club", &[]).await?.unwrap_or_default().0)
    }
}
