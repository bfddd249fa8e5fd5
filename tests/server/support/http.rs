//! A bare HTTP client, which keeps every byte of a reply.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::Value;

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The body of a reply that must be a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, self.text());
        serde_json::from_slice(&self.body).unwrap()
    }
}

/// Sends `line`, such as `GET /healthz`. Each of `headers` is a whole line; one for `host` replaces the usual one.
pub fn request(address: SocketAddr, line: &str, headers: &[String], body: &[u8]) -> io::Result<Reply> {
    let host = (!headers.iter().any(|header| header.starts_with("host:"))).then(|| format!("host: {address}"));
    let headers = headers.iter().cloned().chain(host).map(|header| header + "\r\n").collect::<String>();
    let head = format!("{line} HTTP/1.1\r\n{headers}connection: close\r\ncontent-length: {}\r\n\r\n", body.len());
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(Duration::from_mins(1)))?;
    // A server that refuses a body early may reset the line after its reply.
    let mut bytes = Vec::new();
    _ = stream.write_all(&[head.as_bytes(), body].concat());
    _ = stream.read_to_end(&mut bytes);
    let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
    let head = String::from_utf8_lossy(&bytes[..end]).into_owned();
    let body = bytes.split_off(end + 4);
    let body = if head.contains("transfer-encoding: chunked") { unchunked(&body) } else { body };
    Ok(Reply { status: head[9..12].parse().unwrap(), head, body })
}

fn unchunked(mut rest: &[u8]) -> Vec<u8> {
    let mut body = Vec::new();
    while let Some(end) = rest.iter().position(|&byte| byte == b'\n') {
        let length = usize::from_str_radix(String::from_utf8_lossy(&rest[..end]).trim(), 16).unwrap();
        body.extend(&rest[end + 1..][..length]);
        rest = &rest[end + 1 + length + 2..];
    }
    body
}
