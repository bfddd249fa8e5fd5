//! Parlour's server: the tables in memory, their store, the HTTP interface and its sockets.
//!
//! ```
//! use parlour_server::{Config, Database, Server};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let mut config = Config::new(Database::Sqlite(folder.path().join("club.db")));
//! config.port = 0;
//! let server = Server::start(config).await?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! server.stop().await;
//! # Ok(())
//! # }
//! ```

mod admin;
mod config;
mod error;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod herald;
mod http;
mod limiter;
mod listeners;
mod metrics;
mod pool;
mod rooms;
mod server;
mod store;
mod time;

pub use admin::{Copied, Export};
pub use config::{Config, Database, Limits, PublicUrl};
pub use error::Error;
pub use server::Server;
