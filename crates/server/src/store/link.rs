//! One face for a connection to either database. Both run the same SQL.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use parlour_table::Digest;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, PgPool, Postgres, Sqlite, SqlitePool};

pub use super::fault::Fault;

/// How long a connection that comes back to the pool has to show that it is alive.
const RETURN_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Text(&'a str),
    Number(i64),
    Key(Digest),
}

/// A stored digest. One that is damaged is nobody's.
pub fn key(text: String) -> Digest {
    text.try_into().unwrap_or_default()
}

pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for T {}

#[derive(Clone)]
pub enum Links {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

pub enum Link {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>),
}

/// A connection that goes back to the pool when dropped.
pub struct Loan(Link);

impl Deref for Loan {
    type Target = Link;

    fn deref(&self) -> &Link {
        &self.0
    }
}

impl DerefMut for Loan {
    fn deref_mut(&mut self) -> &mut Link {
        &mut self.0
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        // Left to itself, the pool pings it with no limit, and a dead line keeps its place for minutes.
        if let Link::Postgres(link) = &mut self.0 {
            let returned = link.return_to_pool();
            tokio::spawn(async { tokio::time::timeout(RETURN_PATIENCE, returned).await });
        }
    }
}

impl Links {
    pub async fn take(&self) -> Result<Loan, Fault> {
        self.acquire().await.map(Loan)
    }

    async fn acquire(&self) -> Result<Link, Fault> {
        Ok(match self {
            Self::Sqlite(pool) => Link::Sqlite(pool.acquire().await?),
            Self::Postgres(pool) => Link::Postgres(pool.acquire().await?),
        })
    }

    /// A connection that is closed when dropped, which rolls back whatever it had begun.
    pub async fn take_for_good(&self) -> Result<Link, Fault> {
        let mut link = self.acquire().await?;
        match &mut link {
            Link::Sqlite(link) => link.close_on_drop(),
            Link::Postgres(link) => link.close_on_drop(),
        }
        Ok(link)
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

impl Link {
    pub async fn rows<R: Row>(&mut self, sql: &'static str, arguments: &[Argument<'_>]) -> Result<Vec<R>, Fault> {
        // The two arms differ only in their types.
        macro_rules! fetch {
            ($link:expr) => {{
                let query = arguments.iter().fold(sqlx::query_as(sql), |query, argument| match *argument {
                    Argument::Text(text) => query.bind(text),
                    Argument::Number(number) => query.bind(number),
                    Argument::Key(key) => query.bind(String::from(key)),
                });
                query.fetch_all(&mut **$link).await
            }};
        }
        Ok(match self {
            Self::Sqlite(link) => fetch!(link),
            Self::Postgres(link) => fetch!(link),
        }?)
    }

    pub async fn run(&mut self, sql: &'static str, arguments: &[Argument<'_>]) -> Result<(), Fault> {
        self.rows::<()>(sql, arguments).await.map(drop)
    }

    pub async fn row<R: Row>(&mut self, sql: &'static str, arguments: &[Argument<'_>]) -> Result<Option<R>, Fault> {
        Ok(self.rows(sql, arguments).await?.into_iter().next())
    }

    /// Whether `sql` gives any row.
    pub async fn finds(&mut self, sql: &'static str, arguments: &[Argument<'_>]) -> Result<bool, Fault> {
        Ok(self.row::<()>(sql, arguments).await?.is_some())
    }

    /// Starts a transaction that will write.
    pub async fn begin(&mut self) -> Result<(), Fault> {
        // Under a stricter default, PostgreSQL would fail one of two processes that beat at once.
        self.run(if self.is_postgres() { "BEGIN ISOLATION LEVEL READ COMMITTED" } else { "BEGIN IMMEDIATE" }, &[]).await
    }

    /// Starts a transaction that reads the database as it was at one moment.
    pub async fn begin_snapshot(&mut self) -> Result<(), Fault> {
        self.run(if self.is_postgres() { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" }, &[]).await
    }

    pub async fn commit(&mut self) -> Result<(), Fault> {
        self.run("COMMIT", &[]).await
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }
}
