//! Starting and stopping.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::http::{App, router};
use crate::listeners::Listeners;
use crate::rooms::Rooms;
use crate::{Config, Error};

/// How long requests under way may take to finish when the server stops.
const LAST_ORDERS: Duration = Duration::from_secs(3);

/// A running server. It runs on the Tokio runtime that started it, until it is [stopped](Server::stop).
pub struct Server {
    app: Arc<App>,
    chores: JoinSet<()>,
}

impl Server {
    /// Takes the port, opens the database and starts serving.
    pub async fn start(config: Config) -> Result<Self, Error> {
        // Each socket is an open file, and the usual soft limit of 1,024 would admit only a few hundred tables.
        _ = rlimit::increase_nofile_limit(1 << 20);
        let (listeners, socket) = Listeners::bind(&config).await?;
        let app = Arc::new(App::new(Rooms::open(config).await?, listeners));
        app.listeners.open(socket, router(Arc::clone(&app)), app.rooms.services.metrics.limited.clone())?;
        let mut chores = JoinSet::new();
        chores.spawn(Arc::clone(&app.rooms).run_chores());
        chores.spawn(Arc::clone(&app).forget_quiet_clients());
        let server = Self { app, chores };
        server.app.rooms.services.store.announce(&server.url());
        Ok(server)
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.app.listeners.address
    }

    /// Where a browser on this machine finds it.
    pub fn url(&self) -> String {
        let mut address = self.address();
        if address.ip().is_unspecified() {
            // On Windows and the BSDs, a socket on `::` takes no IPv4.
            address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        format!("http://{address}")
    }

    /// Where other devices find it, if they can.
    pub fn network_url(&self) -> Option<String> {
        self.app.config().public_url.as_ref().map(|url| url.origin.clone()).or_else(|| self.app.listeners.network_url())
    }

    /// Shows the site in the user's browser. It waits a moment to learn whether that failed.
    pub fn open_in_browser(url: &str) -> io::Result<()> {
        // Detached, or the Ctrl-C that stops the server could close the browser too.
        open::that_detached_with_timeout(url, Duration::from_secs(2))
    }

    /// Finishes the requests under way, closes the sockets and then the database.
    pub async fn stop(mut self) {
        _ = tokio::time::timeout(LAST_ORDERS, self.app.listeners.close()).await;
        self.chores.shutdown().await;
        self.app.rooms.close().await;
    }
}
