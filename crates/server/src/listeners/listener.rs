//! One listening socket, and the connections that come in by it.

use std::io;
use std::io::ErrorKind::{ConnectionAborted, ConnectionRefused, ConnectionReset};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;

use crate::limiter::{Client, Permit, Quota};
use crate::metrics::Counter;

const BACKLOG: u32 = 4096;
/// The system would let each grow to megabytes, which is a buffer for a slow reader by another name.
const SEND_BUFFER: u32 = 64 << 10;
/// How long a connection may take to send a request's head, or sit idle between requests.
const PATIENCE: Duration = Duration::from_secs(75);
const LARGEST_HEAD: usize = 32 << 10;

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    closing: watch::Receiver<bool>,
}

impl Peer {
    /// Returns when the listener that it came in by closes.
    pub async fn closing(&mut self) {
        _ = self.closing.wait_for(|&closing| closing).await;
    }
}

/// What every listener of one server shares.
#[derive(Clone)]
pub struct Shared {
    pub router: Router,
    pub connections: Arc<Quota>,
    pub refusals: Counter,
}

/// Closes, with all its connections, when dropped.
pub struct Listener {
    pub address: SocketAddr,
    closing: watch::Sender<bool>,
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    listen(if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?, address)
}

fn listen(socket: TcpSocket, address: SocketAddr) -> io::Result<TcpListener> {
    if address.is_ipv6() && address.ip().is_unspecified() {
        // Invitations carry an IPv4 address, and systems differ on whether `::` answers there. Some cannot at all.
        _ = socket2::SockRef::from(&socket).set_only_v6(false);
    }
    // On Windows this would let two servers take one port; elsewhere it lets one restart at once.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

impl Listener {
    pub fn open(socket: TcpListener, Shared { router, connections, refusals }: Shared) -> io::Result<Self> {
        let listener = Self { address: socket.local_addr()?, closing: watch::Sender::new(false) };
        let mut own = Peer { address: listener.address.ip(), closing: listener.closing.subscribe() };
        tokio::spawn(async move {
            loop {
                let accepted = tokio::select! {
                    accepted = socket.accept() => accepted,
                    () = own.closing() => return,
                };
                match accepted {
                    Ok((stream, address)) => {
                        let peer = Peer { address: address.ip(), ..own.clone() };
                        // Counted here, so that connections are admitted in the order in which they came.
                        if let Some(permit) = connections.take(Client::at(peer.address)) {
                            tokio::spawn(serve(stream, peer, router.clone(), permit));
                        } else {
                            refusals.add(1);
                            tokio::spawn(turn_away(stream));
                        }
                    }
                    Err(error) if matches!(error.kind(), ConnectionAborted | ConnectionRefused | ConnectionReset) => {}
                    Err(error) => {
                        tracing::warn!("cannot accept a connection: {error}; the limit on open files may be too low");
                        tokio::time::sleep(Duration::from_secs(1)).await;
                    }
                }
            }
        });
        Ok(listener)
    }

    /// Takes no more connections, and returns when those that it has have finished what they were doing.
    pub async fn close(self) {
        self.closing.send_replace(true);
        self.closing.closed().await;
    }
}

async fn serve(stream: TcpStream, mut peer: Peer, router: Router, _permit: Permit) {
    _ = stream.set_nodelay(true);
    let (router, known) = (TowerToHyperService::new(router), peer.clone());
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(known.clone());
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEAD);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => {}
        () = peer.closing() => {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        }
    }
}

async fn turn_away(mut stream: TcpStream) {
    let body = r#"{"type":"about:blank","title":"Too Many Requests","status":429,"code":"too-many","detail":"your address has too many connections open: close some"}"#;
    let head = "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-type: application/problem+json";
    let reply = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    let said = async {
        stream.write_all(reply.as_bytes()).await?;
        stream.shutdown().await?;
        // Closing with the request unread would reset the connection, and the reply would be lost.
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    };
    _ = tokio::time::timeout(Duration::from_millis(200), said).await;
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, Ipv6Addr};

    use super::*;

    #[tokio::test]
    async fn every_address_includes_those_of_ipv4_whatever_the_systems_default() {
        let socket = TcpSocket::new_v6().unwrap();
        socket2::SockRef::from(&socket).set_only_v6(true).unwrap();
        let socket = listen(socket, (Ipv6Addr::UNSPECIFIED, 0).into()).unwrap();
        // Asked first, since otherwise the port might be somebody else's on IPv4.
        assert!(!socket2::SockRef::from(&socket).only_v6().unwrap());
        let _caller = TcpStream::connect((Ipv4Addr::LOCALHOST, socket.local_addr().unwrap().port())).await.unwrap();
        assert_eq!(socket.accept().await.unwrap().1.ip().to_canonical(), Ipv4Addr::LOCALHOST);
    }
}
