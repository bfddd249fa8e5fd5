//! Lines that go dead without a word, to a stand-in for PostgreSQL.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::{Listener, News, Role, connect, url};
use crate::store::{CONNECTIONS, Store};

/// Only keeps a failure from hanging.
const LIMIT: Duration = Duration::from_mins(1);
const READY: &[u8] = b"Z\0\0\0\x05I";

/// The URL of a server that agrees to everything, until a line has carried more than `lives` messages with `fatal` in
/// them: that line then stays open and silent. The count is of such messages on all lines.
async fn stand_in(fatal: &'static str, lives: usize) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://ada@{}/club?sslmode=disable", listener.local_addr().unwrap());
    let count = Arc::new(AtomicUsize::new(0));
    let shared = Arc::clone(&count);
    tokio::spawn(async move {
        while let Ok((line, _)) = listener.accept().await {
            tokio::spawn(answer(line, fatal, lives, Arc::clone(&shared)));
        }
    });
    (url, count)
}

async fn answer(mut line: TcpStream, fatal: &str, mut lives: usize, count: Arc<AtomicUsize>) -> io::Result<()> {
    let body = async |line: &mut TcpStream| {
        let mut body = vec![0; line.read_u32().await? as usize - 4];
        line.read_exact(&mut body).await?;
        io::Result::Ok(String::from_utf8_lossy(&body).into_owned())
    };
    body(&mut line).await?;
    line.write_all(&[b"R\0\0\0\x08\0\0\0\0", READY].concat()).await?;
    loop {
        let kind = line.read_u8().await?;
        if body(&mut line).await?.contains(fatal) {
            count.fetch_add(1, SeqCst);
            let Some(left) = lives.checked_sub(1) else { return std::future::pending().await };
            lives = left;
        }
        if matches!(kind, b'Q' | b'S') {
            line.write_all(READY).await?;
        }
    }
}

#[tokio::test]
async fn a_listener_keeps_a_quiet_line_and_replaces_a_dead_one() {
    let (url, probes) = stand_in("SELECT 1", 2).await;
    let mut listener = Listener::new(Arc::new(url::options(&url, &|_| None).unwrap()), 0);
    (listener.silence, listener.patience) = (Duration::from_millis(10), Duration::from_secs(1));
    assert!(matches!(timeout(LIMIT, listener.next()).await, Ok(News::Gap)));
    assert!(matches!(timeout(LIMIT, listener.next()).await, Ok(News::Gap)));
    assert!(probes.load(SeqCst) >= 3, "a line that answered was given up");
}

#[tokio::test]
async fn reads_that_time_out_are_bad_health_and_leave_their_places_to_the_next() {
    let (url, stuck) = stand_in("FROM tables", 0).await;
    let store = Store::over(connect(&url, Role::Server).await.unwrap(), Duration::from_millis(300));
    let reads = async {
        while stuck.load(SeqCst) < CONNECTIONS as usize {
            let reads = (0..CONNECTIONS).map(|_| store.read(async |link| link.tables_after(None).await));
            assert!(join_all(reads).await.iter().all(Result::is_err));
        }
        assert!(!store.can_serve());
        while store.read(async |_| Ok(())).await.is_err() {}
    };
    timeout(LIMIT, reads).await.unwrap();
    assert!(store.can_serve());
}
