//! `parlour serve`, which is also what `parlour` alone does.

use std::io::{self, Write};
use std::net::IpAddr;
use std::time::Duration;

use parlour_server::{Config, PublicUrl, Server};

use crate::database::{DatabaseArg, block_on, interruption};
use crate::failure::{Done, Failure};
use crate::{screen, values};

/// Empty unless the program was built by `cargo xtask server`.
const MODULE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/module.bin"));

/// Serve the site, and open it in the browser
#[derive(clap::Parser)]
#[command(after_help = "\
Examples:
  parlour serve --port 8080 --no-open
  parlour serve --host 0.0.0.0
  parlour serve --database postgres://parlour@db/parlour
  parlour serve --public-url https://games.example.org --trust-proxy")]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets every network in [default: 127.0.0.1]
    #[arg(long)]
    host: Option<String>,
    /// The port to listen on; 0 takes any free one [default: 7275]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    database: DatabaseArg,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,

    /// The address that people use and links carry, such as that of a TLS proxy
    #[arg(long, value_name = "URL", help_heading = "Hosting")]
    public_url: Option<PublicUrl>,
    /// Answer to this host name too [repeatable]
    #[arg(long, value_name = "NAME", help_heading = "Hosting")]
    allow_host: Vec<String>,
    /// Take each client's address from the X-Forwarded-For header that a proxy adds
    #[arg(long, help_heading = "Hosting")]
    trust_proxy: bool,
    /// The address to listen on when the invite dialog lets the network in [default: this machine's]
    #[arg(long, value_name = "IP", help_heading = "Hosting")]
    share_address: Option<IpAddr>,
    /// How many daily backups of a SQLite file to keep beside it; 0 makes none [default: 7]
    #[arg(long, value_name = "N", help_heading = "Hosting")]
    backups: Option<u16>,
    /// Turn chat off
    #[arg(long, help_heading = "Hosting")]
    no_chat: bool,
    /// Turn the lobby off
    #[arg(long, help_heading = "Hosting")]
    no_lobby: bool,
    /// Let only players in, and only those with a link from `parlour players invite` become players
    #[arg(long, help_heading = "Hosting")]
    invite_only: bool,
    /// Send pushes only to this origin, such as `https://*.push.apple.com` [repeatable] [default: the browsers' own services]
    #[arg(long, value_name = "ORIGIN", value_parser = push_service, help_heading = "Hosting")]
    push_service: Vec<String>,
    /// Turn Web Push off
    #[arg(long, conflicts_with = "push_service", help_heading = "Hosting")]
    no_push: bool,

    /// The least time that a bot takes over an action; 0 for none [default: 700ms]
    #[arg(long, value_name = "TIME", value_parser = pace, help_heading = "Tables")]
    bot_pace: Option<Duration>,
    /// How many searches may run at once, for bots, hints and reviews [default: all cores; off Linux, all but one]
    #[arg(long, value_name = "N", value_parser = values::threads(), help_heading = "Tables")]
    searches: Option<u16>,
    /// How long a seat that is waited for may be away before the others may go on without it [default: 5m]
    #[arg(long, value_name = "TIME", value_parser = values::time, help_heading = "Tables")]
    absence: Option<Duration>,
    /// How long a timed or public table waits for a seat's first action before it is called off [default: 2m]
    #[arg(long, value_name = "TIME", value_parser = values::time, help_heading = "Tables")]
    grace: Option<Duration>,
    /// How long a table waits for its guests before it is deleted [default: 3d]
    #[arg(long, value_name = "TIME", value_parser = values::time, help_heading = "Tables")]
    expiry: Option<Duration>,

    /// Tables made from one address in an hour [default: 600]
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    max_tables: Option<u32>,
    /// Connections open from one address, and as many sockets again [default: 500]
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    max_connections: Option<u32>,
    /// Actions and other requests from one address in a second [default: 500]
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    max_actions: Option<u32>,
    /// Lines of chat, offers and links from one seat in a minute [default: 30]
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    max_chat: Option<u32>,
    /// New players and sign-ins from one address in an hour [default: 300]
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    max_sign_ins: Option<u32>,
}

const LIMITS: &str = "Limits (0 is none)";

fn pace(text: &str) -> Result<Duration, &'static str> {
    let pace = values::time(text)?;
    if pace <= Duration::from_mins(1) { Ok(pace) } else { Err("a bot's pace is at most a minute") }
}

fn push_service(text: &str) -> Result<String, &'static str> {
    let origin = text.replacen("://*.", "://", 1).parse::<PublicUrl>().map(|url| url.to_string());
    let origin = origin
        .ok()
        .filter(|origin| !origin.contains('*'))
        .ok_or("a push service is a scheme and a host with no path")?;
    Ok(if text.contains('*') { origin.replacen("://", "://*.", 1) } else { origin })
}

impl Args {
    /// What `parlour` alone runs with.
    pub fn standard() -> Self {
        clap::Parser::parse_from(["parlour"])
    }

    pub fn run(self) -> Done {
        let (opens, config) = (!self.no_open, self.config()?);
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false).init();
        block_on(&config.database.clone(), serve(config, opens))
    }

    fn config(self) -> Done<Config> {
        let mut config = Config::new(self.database.get()?);
        config.host = self.host.unwrap_or(config.host);
        config.port = self.port.unwrap_or(config.port);
        config.public_url = self.public_url;
        config.allowed_hosts = self.allow_host;
        config.trust_proxy = self.trust_proxy;
        config.share_address = self.share_address;
        config.backups = self.backups.map_or(config.backups, usize::from);
        config.chat = !self.no_chat;
        config.lobby = !self.no_lobby;
        config.invite_only = self.invite_only;
        if self.no_push || !self.push_service.is_empty() {
            config.push_services = self.push_service;
        }
        config.module = Some(MODULE).filter(|module| !module.is_empty());
        config.bot_pace = self.bot_pace.unwrap_or(config.bot_pace);
        config.bot_threads = self.searches.map_or(config.bot_threads, usize::from);
        config.absence = self.absence.unwrap_or(config.absence);
        config.grace = self.grace.unwrap_or(config.grace);
        config.expiry = self.expiry.unwrap_or(config.expiry);
        let limits = &mut config.limits;
        limits.tables_per_hour = self.max_tables.unwrap_or(limits.tables_per_hour);
        limits.connections = self.max_connections.unwrap_or(limits.connections);
        limits.actions_per_second = self.max_actions.unwrap_or(limits.actions_per_second);
        limits.chat_per_minute = self.max_chat.unwrap_or(limits.chat_per_minute);
        limits.sign_ins_per_hour = self.max_sign_ins.unwrap_or(limits.sign_ins_per_hour);
        Ok(config)
    }
}

async fn serve(config: Config, opens: bool) -> Done {
    let interrupted = interruption()?;
    let database = config.database.to_string();
    let mut interrupted = std::pin::pin!(interrupted);
    let server = tokio::select! {
        started = Server::start(config) => started.map_err(Failure::input)?,
        () = &mut interrupted => return Ok(()),
    };
    let url = server.url();
    // A server goes on serving even if nobody reads what it says.
    _ = writeln!(screen::out(), "Parlour is at {url}");
    if let Some(url) = server.network_url() {
        screen::note(format_args!("Other devices find it at {url}"));
    }
    screen::note(format_args!("Games are kept in {database}. Press Ctrl-C to stop."));
    if opens {
        std::thread::spawn(move || {
            if Server::open_in_browser(&url).is_err() {
                screen::note(format_args!("No browser could be opened: go to {url} in one yourself."));
            }
        });
    }
    interrupted.await;
    server.stop().await;
    Ok(())
}
