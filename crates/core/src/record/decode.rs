//! Bytes to lines of text, in whichever encoding an editor saved them.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::MAX_BYTES;

/// The first bytes, which have been looked at, and the rest.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, R>;

/// The lines of a file, ended by LF, CRLF or CR. A line longer than [`MAX_BYTES`] comes in several parts.
pub(super) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<Rejoined<R>, Vec<u8>>>,
    /// Why the first bytes could not be read, until that is reported.
    failure: Option<io::Error>,
    after_return: bool,
    bytes: Vec<u8>,
}

impl<R: Read> Lines<R> {
    /// UTF-16 is transcoded. It shows by its byte-order mark, or by the zero beside a first letter.
    pub(super) fn new(mut input: R) -> Self {
        let mut head = Vec::new();
        let failure = input.by_ref().take(2).read_to_end(&mut head).err();
        let unmarked = match head[..] {
            [1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let whole = Cursor::new(head).chain(input);
        let input = BufReader::new(DecodeReaderBytesBuilder::new().encoding(unmarked).utf8_passthru(true).build(whole));
        Self { input, failure, after_return: false, bytes: Vec::new() }
    }

    pub(super) fn next_line(&mut self) -> io::Result<Option<String>> {
        self.failure.take().map_or(Ok(()), Err)?;
        self.bytes.clear();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if buffer.is_empty() {
                return Ok((!self.bytes.is_empty()).then(|| self.text()));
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
                return Ok(Some(self.text()));
            }
        }
    }

    /// Each line is judged alone, so files in UTF-8 and Windows-1252 may be joined end to end.
    fn text(&self) -> String {
        match str::from_utf8(&self.bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(&self.bytes).0.into_owned(),
        }
    }
}
