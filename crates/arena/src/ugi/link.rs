//! Lines to and from an engine that may stop reading, stop writing or never stop writing.

use std::io::{BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Heard, first_word, hear};
use crate::matches::stopwatch::Stopwatch;
use crate::players::Fault;

/// Each direction has a thread, so that the caller blocks only in [`Link::wait_for`], and there not for long.
pub(super) struct Link {
    outgoing: Sender<String>,
    incoming: Receiver<String>,
}

impl Link {
    pub(super) fn new(from_engine: impl Read + Send + 'static, mut to_engine: impl Write + Send + 'static) -> Self {
        let (outgoing, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent.iter().try_for_each(|line| to_engine.write_all(line.as_bytes()).and_then(|()| to_engine.flush()))
        });
        let (heard, incoming) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut input = BufReader::new(from_engine);
            while let Ok(Some(next)) = hear(&mut input) {
                if let Heard::Line(line) = next
                    && heard.send(line).is_err()
                {
                    break;
                }
            }
        });
        Self { outgoing, incoming }
    }

    /// Sends one line. An engine that no longer reads is found out when its answer is due.
    pub(super) fn send(&self, line: &str) {
        let _ = self.outgoing.send(line.replace(['\n', '\r'], " ") + "\n");
    }

    /// The rest of the next line that starts with `awaited`. `other` gets the first word and the rest of those before.
    /// A pause of this process does not wear its `patience`.
    pub(super) fn wait_for(
        &self,
        awaited: &'static str,
        patience: Duration,
        mut other: impl FnMut(&str, &str),
    ) -> Result<String, Fault> {
        let (started, silent) = (Stopwatch::start(), Fault::Silent { awaited, waited: patience });
        while let Some(left) = patience.checked_sub(started.elapsed()) {
            match self.incoming.recv_timeout(left).as_deref().map(first_word) {
                Ok((word, rest)) if word == awaited => return Ok(rest.to_owned()),
                Ok((word, rest)) => other(word, rest),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed(awaited)),
            }
        }
        Err(silent)
    }
}
