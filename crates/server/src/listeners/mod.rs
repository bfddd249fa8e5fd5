//! Where the server listens: the address that it was started on and, once let in, the network's.

mod listener;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use parking_lot::Mutex;
use parlour_api::{Code, Refusal};
use parlour_core::message;
use tokio::net::TcpListener;

pub use self::listener::Peer;
use self::listener::{Listener, Shared, bind};
use crate::limiter::Quota;
use crate::metrics::Counter;
use crate::{Config, Error};

pub struct Listeners {
    pub address: SocketAddr,
    share_address: Option<IpAddr>,
    connections: Arc<Quota>,
    open: Mutex<Option<Open>>,
}

struct Open {
    shared: Shared,
    main: Listener,
    network: Option<Listener>,
}

impl Listeners {
    /// Takes the port, but answers nobody yet.
    pub async fn bind(config: &Config) -> Result<(Self, TcpListener), Error> {
        let bound = async {
            let host = config.host.trim_matches(['[', ']']);
            let address = tokio::net::lookup_host((host, config.port)).await?.min_by_key(SocketAddr::is_ipv6);
            let socket = bind(address.ok_or(io::ErrorKind::AddrNotAvailable)?)?;
            io::Result::Ok((socket.local_addr()?, socket))
        };
        let (address, socket) = bound.await.map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => Error::PortInUse { port: config.port },
            _ => Error::Listen { address: format!("{}:{}", config.host, config.port), cause },
        })?;
        // Every connection from a proxy has the proxy's address, so there the proxy must count them.
        let connections = Quota::new(if config.trust_proxy { 0 } else { config.limits.connections });
        Ok((Self { address, share_address: config.share_address, connections, open: Mutex::new(None) }, socket))
    }

    pub fn open(&self, socket: TcpListener, router: Router, refusals: Counter) -> Result<(), Error> {
        let shared = Shared { router, connections: Arc::clone(&self.connections), refusals };
        let main = Listener::open(socket, shared.clone());
        let main = main.map_err(|cause| Error::Listen { address: self.address.to_string(), cause })?;
        *self.open.lock() = Some(Open { shared, main, network: None });
        Ok(())
    }

    pub async fn close(&self) {
        let Some(Open { main, network, .. }) = self.open.lock().take() else { return };
        futures_util::future::join_all(network.into_iter().chain([main]).map(Listener::close)).await;
    }

    pub fn can_share(&self) -> bool {
        self.address.ip().is_loopback()
    }

    pub fn is_open_to_network(&self) -> bool {
        !self.can_share() || self.network_url().is_some()
    }

    /// Where devices on the network reach the server, if they can.
    pub fn network_url(&self) -> Option<String> {
        let address = match self.address.ip() {
            own if own.is_loopback() => self.open.lock().as_ref()?.network.as_ref()?.address,
            own if own.is_unspecified() => self.network_address()?,
            _ => self.address,
        };
        Some(format!("http://{address}"))
    }

    pub fn share(&self, on: bool) -> Result<(), Refusal> {
        let mut open = self.open.lock();
        let Open { shared, network, .. } = open.as_mut().ok_or_else(Refusal::stopping)?;
        if !on {
            *network = None;
            return Ok(());
        }
        let address = self.network_address().ok_or(Code::Illegal.because(message!("server-no-network")))?;
        // The machine may have moved to another network since the listener was opened.
        if network.as_ref().is_none_or(|listener| listener.address != address) {
            let listener = bind(address).and_then(|socket| Listener::open(socket, shared.clone()));
            *network = Some(listener.map_err(|cause| {
                Refusal::illegal(message!(
                    "server-cannot-listen",
                    address = address.to_string(),
                    detail = cause.to_string()
                ))
            })?);
            tracing::info!("devices on the network can now join at http://{address}");
        }
        Ok(())
    }

    fn network_address(&self) -> Option<SocketAddr> {
        let listed = || {
            let interfaces = if_addrs::get_if_addrs().ok()?;
            likeliest(interfaces.iter().filter(|face| face.is_oper_up()).map(|face| (face.name.as_str(), face.ip())))
        };
        Some(SocketAddr::new(self.share_address.or_else(listed)?, self.address.port()))
    }
}

/// The address that phones at home can most likely reach: a private one, and not a container's or a tunnel's.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    const VIRTUAL: [&str; 11] =
        ["docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "tailscale"];
    let ranked = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(four) if !four.is_loopback() && !four.is_link_local() => {
            let is_virtual = VIRTUAL.iter().any(|prefix| name.to_ascii_lowercase().starts_with(prefix));
            Some(((is_virtual, !four.is_private(), four.octets()[0] != 192), address))
        }
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_home_network_is_preferred_to_loopback_containers_and_tunnels() {
        let all = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "192.168.9.2"), ("wlan0", "10.0.0.7")];
        let among = |count| super::likeliest(all[..count].iter().map(|(name, text)| (*name, text.parse().unwrap())));
        assert_eq!(among(4), "10.0.0.7".parse().ok());
        assert_eq!(among(1), None);
    }
}
