//! A database on a PostgreSQL server, at the far end of a line that may go dead.

mod news;
#[cfg(test)]
mod tests;
pub mod url;

use std::io;
use std::time::Duration;

use sqlx::postgres::{PgPoolOptions, PgSslMode};
use sqlx::{ConnectOptions, Connection, Executor, PgConnection};

pub use self::news::{Listener, News};
use super::CONNECTIONS;
use super::link::{Fault, Links};
use super::open::unusable;
use crate::{Database, Error};

/// A hosted database may have to wake up.
const FIRST_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub enum Role {
    Server,
    Operator,
}

impl Role {
    /// How long it waits for a connection.
    fn patience(self) -> Duration {
        match self {
            Self::Server => Duration::from_secs(3),
            Self::Operator => FIRST_PATIENCE,
        }
    }

    fn timeouts(self) -> &'static str {
        match self {
            // A frozen process cannot keep rows locked, and a write that is given up on does not stay in their queue.
            Self::Server => "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '3s'",
            // A backup or a restore waits for its pipe for as long as that takes.
            Self::Operator => "SET idle_in_transaction_session_timeout = 0; SET lock_timeout = '15s'",
        }
    }
}

/// A commit waits for the disk, whatever the server's default.
const DURABLE: &str =
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub async fn connect(url: &str, role: Role) -> Result<Links, Error> {
    let database = Database::Postgres(url.to_owned());
    let options = url::options(url, &url::environment).map_err(|cause| unusable(&database, &cause))?;
    // Not through the pool, which tries again until it times out, and then has forgotten why.
    let first = tokio::time::timeout(FIRST_PATIENCE, async { options.connect().await?.close().await }).await;
    let tried = first.unwrap_or(Err(sqlx::Error::PoolTimedOut));
    tried.map_err(|error| unusable(&database, &explain(error, options.get_ssl_mode())))?;
    let pool = PgPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(role.patience());
    let pool = pool.after_connect(move |link, _| {
        Box::pin(async move {
            link.execute(DURABLE).await?;
            link.execute(role.timeouts()).await.map(drop)
        })
    });
    Ok(Links::Postgres(pool.connect_lazy_with(options)))
}

fn explain(error: sqlx::Error, mode: PgSslMode) -> String {
    let is_of_tls = match &error {
        sqlx::Error::Io(cause) => cause.kind() == io::ErrorKind::InvalidData,
        other => matches!(other, sqlx::Error::Tls(_)),
    };
    let fault = Fault::from(error);
    if is_of_tls && matches!(mode, PgSslMode::VerifyCa | PgSslMode::VerifyFull) {
        let mend = "put sslrootcert=FILE in the URL for its authority, or sslmode=disable on a network that you trust";
        return format!("it cannot be verified ({fault}): {mend}");
    }
    fault.to_string()
}

/// Refuses a database that cannot hold everything that people write, and lets `link` wait for another's migration.
pub async fn ready_to_migrate(link: &mut PgConnection) -> Result<(), Fault> {
    let encoding: String =
        sqlx::query_scalar("SELECT current_setting('server_encoding')").fetch_one(&mut *link).await?;
    // The second stores any bytes as they come.
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(Fault::Encoding(encoding));
    }
    Ok(link.execute("SET client_min_messages = warning; SET lock_timeout = '1min'").await.map(drop)?)
}
