//! What an operator may set.

use std::fmt;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use axum::http::Uri;
use parlour_table::{LogLimits, Policy};

use crate::Error;
use crate::herald::push::KNOWN_SERVICES;
use crate::store::postgres_url;

/// How a [`Server`](crate::Server) runs. Start from [`Config::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch")]
pub struct Config {
    /// Where tables are kept.
    pub database: Database,
    /// How many daily backups of a SQLite file are kept beside it; with 0, none is made before a migration either.
    pub backups: usize,
    /// The name or address to listen on.
    pub host: String,
    /// The port to listen on; 0 takes any free one.
    pub port: u16,
    /// The address that links carry.
    pub public_url: Option<PublicUrl>,
    /// More host names that requests may use.
    pub allowed_hosts: Vec<String>,
    /// The address to listen on once the network is let in; by default this machine's own on its network.
    pub share_address: Option<IpAddr>,
    /// Whether a client's address is the last one in `X-Forwarded-For`.
    pub trust_proxy: bool,
    /// Whether people may chat.
    pub chat: bool,
    /// Whether tables may be listed in the lobby.
    pub lobby: bool,
    /// Whether only players may use it, and only the invited become players.
    pub invite_only: bool,
    /// The origins that pushes may be sent to, where `*.` stands for any subdomain. With none, there are no pushes.
    pub push_services: Vec<String>,
    /// The least time that a bot takes over an action.
    pub bot_pace: Duration,
    /// Parlour as gzipped WebAssembly. With it the server also has the site that needs no server, under `/device/`.
    pub module: Option<&'static [u8]>,
    /// How many bots may think at once.
    pub bot_threads: usize,
    /// How long a seat that is waited for may be away before the others may go on without it.
    pub absence: Duration,
    /// How long a new table that is timed or public waits for a seat's first action.
    pub grace: Duration,
    /// How long a table waits for its guests before it is deleted.
    pub expiry: Duration,
    /// How long a table that nobody uses stays in memory.
    pub idle: Duration,
    /// How long a socket may leave a message unread before it is dropped.
    pub slow_reader: Duration,
    /// What one client may ask for.
    pub limits: Limits,
    /// What one table's log may hold.
    pub log: LogLimits,
}

impl Config {
    /// The defaults, with tables kept in `database`.
    pub fn new(database: Database) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let Policy { chat, absence, grace, expiry, log } = Policy::default();
        Self {
            database,
            backups: 7,
            host: "127.0.0.1".to_owned(),
            port: 7275,
            public_url: None,
            allowed_hosts: Vec::new(),
            share_address: None,
            trust_proxy: false,
            chat,
            lobby: true,
            invite_only: false,
            push_services: KNOWN_SERVICES.map(String::from).into(),
            bot_pace: parlour_api::bots::USUAL_PACE,
            module: None,
            // Only on Linux do searches have a lower priority than people's own moves.
            bot_threads: if cfg!(target_os = "linux") { cores } else { (cores - 1).max(1) },
            absence,
            grace,
            expiry,
            idle: Duration::from_mins(1),
            slow_reader: Duration::from_secs(10),
            limits: Limits::default(),
            log,
        }
    }

    pub(crate) fn policy(&self) -> Policy {
        let Self { chat, absence, grace, expiry, log, .. } = *self;
        Policy { chat, absence, grace, expiry, log }
    }
}

/// What one client may ask for; 0 is no limit. The defaults admit a class of 40 behind one address.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Tables made from one address in an hour.
    pub tables_per_hour: u32,
    /// Connections open from one address, and as many sockets again.
    pub connections: u32,
    /// Actions and other requests to the interface from one address in a second, averaged over ten.
    pub actions_per_second: u32,
    /// Lines of chat, offers, links and changes of name from one seat in a minute.
    pub chat_per_minute: u32,
    /// New players, sign-ins and subscriptions to pushes from one address in an hour.
    pub sign_ins_per_hour: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            tables_per_hour: 600,
            connections: 500,
            actions_per_second: 500,
            chat_per_minute: 30,
            sign_ins_per_hour: 300,
        }
    }
}

/// Where tables are kept: `sqlite:PATH` or `postgres://...`. It is shown without its password.
#[derive(Clone)]
#[non_exhaustive]
pub enum Database {
    /// A file, made if it is missing.
    Sqlite(PathBuf),
    /// A server, by its URL.
    Postgres(String),
}

impl Database {
    /// A file in the user's data folder.
    pub fn in_data_folder() -> Result<Self, Error> {
        let folders = directories::ProjectDirs::from("", "", "parlour").ok_or(Error::NoDataFolder)?;
        Ok(Self::Sqlite(folders.data_local_dir().join("parlour.db")))
    }

    /// The file of the authorities that vouch for a PostgreSQL server, if the URL or libpq's usual places give one.
    ///
    /// They are trusted beside the system's, which are those of `SSL_CERT_FILE` and `SSL_CERT_DIR` where either is set.
    pub fn authorities(&self) -> Option<PathBuf> {
        let Self::Postgres(url) = self else { return None };
        postgres_url::root_file(&postgres_url::parse(url)?, &postgres_url::environment)
    }
}

impl FromStr for Database {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once(':') {
            Some(("sqlite", path)) => match path.strip_prefix("//").unwrap_or(path) {
                "" | ":memory:" => Err(Error::DatabaseUrl),
                path if path.contains('?') && !path.starts_with(r"\\?\") && !Path::new(path).exists() => {
                    Err(Error::SqliteParameters)
                }
                // A shell leaves it alone after `sqlite:`.
                path if path.starts_with("~/") && !Path::new(path).exists() => {
                    Ok(Self::Sqlite(std::env::home_dir().ok_or(Error::DatabaseUrl)?.join(&path[2..])))
                }
                path => Ok(Self::Sqlite(path.into())),
            },
            Some(("postgres" | "postgresql", _)) => {
                postgres_url::parse(text).map(|_| Self::Postgres(text.to_owned())).ok_or(Error::PostgresUrl)
            }
            _ => Err(Error::DatabaseUrl),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => write!(f, "postgres://{}", postgres_url::place(url).as_deref().unwrap_or("...")),
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The address at which people reach a server: a scheme, a host and perhaps a port.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub(crate) origin: String,
    pub(crate) host: String,
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.origin)
    }
}

impl FromStr for PublicUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| Error::PublicUrl)?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/", None) =
            (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(Error::PublicUrl);
        };
        // Browsers leave a scheme's own port out of an origin.
        let port = uri.port_u16().filter(|&port| port != if scheme == "http" { 80 } else { 443 });
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { origin: format!("{scheme}://{host}{port}"), host: host.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_is_shown_without_its_password() {
        for url in ["postgres://ada:secret@db:5432/club", "postgresql://db:5432/club?password=secret"] {
            assert_eq!(url.parse::<Database>().unwrap().to_string(), "postgres://db:5432/club");
        }
    }

    #[test]
    fn a_tilde_is_the_home_folder() {
        let expected = std::env::home_dir().unwrap().join("club.db").display().to_string();
        assert_eq!("sqlite:~/club.db".parse::<Database>().unwrap().to_string(), expected);
    }

    #[test]
    fn no_sign_in_a_password_gets_a_part_of_it_shown() {
        for password in ["top?secret", "top/secret", "top#secret", "77?secret", "77/secret", "77#secret", "77?a=secret"]
        {
            let url = format!("postgres://ada:{password}@db/club");
            assert!(matches!(url.parse::<Database>(), Err(Error::PostgresUrl)), "{url}");
            assert_eq!(Database::Postgres(url).to_string(), "postgres://...");
        }
        for url in
            ["postgres://ada:top%3Fsecret@db/club", "postgres://ada:a@b@db/club", "postgres://db/club?password=a@b"]
        {
            assert_eq!(url.parse::<Database>().unwrap().to_string(), "postgres://db/club");
        }
    }

    #[test]
    fn a_public_url_is_an_origin() {
        assert_eq!("HTTPS://Club.example:443/".parse::<PublicUrl>().unwrap().origin, "https://club.example");
        for wrong in ["club.example", "ftp://club.example", "https://club.example/games"] {
            assert!(wrong.parse::<PublicUrl>().is_err(), "{wrong}");
        }
    }
}
