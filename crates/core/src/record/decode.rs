//! Bytes to lines of text: UTF-8, or UTF-16 with its byte-order mark.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::MAX_BYTES;

/// A line without its ending.
#[derive(Default)]
pub(super) struct Line {
    pub(super) text: String,
    /// Whether it held bytes that are not text. Then it only shows where records start, and nothing of it is kept.
    pub(super) garbled: bool,
}

/// The lines of a file, ended by LF, CRLF or CR. A line longer than [`MAX_BYTES`] comes in several parts.
pub(super) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    after_return: bool,
    bytes: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        let input = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input));
        Self { input, after_return: false, bytes: Vec::new() }
    }

    pub(super) fn next_line(&mut self) -> io::Result<Option<Line>> {
        self.bytes.clear();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if buffer.is_empty() {
                return Ok((!self.bytes.is_empty()).then(|| self.line()));
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let length = end.unwrap_or(buffer.len());
            self.bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || self.bytes.len() > MAX_BYTES {
                return Ok(Some(self.line()));
            }
        }
    }

    fn line(&self) -> Line {
        let garbled = str::from_utf8(&self.bytes).is_err() || self.bytes.contains(&0);
        Line { text: String::from_utf8_lossy(&self.bytes).into_owned(), garbled }
    }
}
