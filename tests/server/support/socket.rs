//! A socket client that keeps a table as the manual says to.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::http::HeaderName;
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message, WebSocket};

use super::Caller;

pub struct Socket {
    line: WebSocket<TcpStream>,
    pub table: Value,
    pub steps: Vec<Value>,
    pub messages: Vec<Value>,
    /// Every message as it came.
    pub received: Vec<String>,
}

impl Caller {
    /// Opens the table's socket, or gives the status that it was refused with.
    pub fn try_socket(&self, query: &str) -> Result<Socket, u16> {
        self.connect(&format!("{}/events{query}", self.path))
    }

    /// Opens the socket of a page, and reads its first message.
    pub fn news(&self, query: &str) -> Socket {
        let mut socket = self.connect(&format!("/api/news{query}")).unwrap();
        assert_eq!(socket.next().unwrap()["type"], "stale");
        socket
    }

    fn connect(&self, path: &str) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for (name, value) in self.headers.iter().filter_map(|header| header.split_once(": ")) {
            request.headers_mut().insert(name.parse::<HeaderName>().unwrap(), value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        stream.set_nodelay(true).unwrap();
        match tungstenite::client(request, stream) {
            Ok((line, _)) => Ok(Socket { line, table: Value::Null, steps: vec![], messages: vec![], received: vec![] }),
            Err(HandshakeError::Failure(Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Opens the table's socket and reads its first message.
    pub fn socket(&self, query: &str) -> Socket {
        let mut socket = self.try_socket(query).unwrap();
        socket.next().unwrap();
        socket
    }
}

impl Socket {
    /// The next message, or the code that the socket was closed with.
    pub fn next(&mut self) -> Result<Value, u16> {
        let text = loop {
            match self.line.read() {
                Ok(Message::Text(text)) => break text,
                Ok(Message::Close(frame)) => return Err(frame.map_or(1005, |frame| frame.code.into())),
                Ok(_) => {}
                Err(_) => return Err(1006),
            }
        };
        let message: Value = serde_json::from_str(&text).unwrap();
        self.received.push(text.to_string());
        if message["type"] == "table" {
            self.steps.truncate(message["from"].as_u64().unwrap() as usize);
            self.steps.extend_from_slice(message["steps"].as_array().unwrap());
            self.messages.extend_from_slice(message["messages"].as_array().unwrap());
            self.table = message["table"].clone();
        }
        Ok(message)
    }

    /// Reads until the table passes `test`.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> &Value {
        while !test(&self.table) {
            assert!(self.next().is_ok(), "the socket closed at {}", self.table);
        }
        &self.table
    }

    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Err(code) = self.next() {
                return code;
            }
        }
    }

    /// Returns whether the line took it.
    pub fn send(&mut self, text: &impl ToString) -> bool {
        self.line.send(Message::text(text.to_string())).is_ok()
    }

    /// Sends a message and reads up to its answer.
    pub fn ask(&mut self, message: &impl ToString) -> Value {
        assert!(self.send(message));
        loop {
            let answer = self.next().unwrap();
            if answer["type"] != "table" {
                return answer;
            }
        }
    }
}
