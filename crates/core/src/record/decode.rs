//! Bytes to lines of text, in whichever encoding an editor saved them.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::MAX_BYTES;

/// The lines of a file, ended by LF, CRLF or CR. A line longer than [`MAX_BYTES`] comes in several parts.
pub(super) struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    sniffed: bool,
    after_return: bool,
    bytes: Vec<u8>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self { input: Box::new(BufReader::new(input)), sniffed: false, after_return: false, bytes: Vec::new() }
    }

    /// Puts a transcoder in front of UTF-16, which shows by its byte-order mark or by the zero beside a first letter.
    fn sniff(&mut self) -> io::Result<()> {
        let mut head = Vec::new();
        self.input.by_ref().take(3).read_to_end(&mut head)?;
        let encoding = Encoding::for_bom(&head).map(|(encoding, _)| encoding).or(match head[..] {
            [1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        });
        let whole = Cursor::new(head).chain(std::mem::replace(&mut self.input, Box::new(io::empty())));
        self.input = match encoding.filter(|&encoding| encoding != UTF_8) {
            Some(wide) => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(wide)).build(whole))),
            None => Box::new(whole),
        };
        Ok(())
    }

    pub(super) fn next_line(&mut self) -> io::Result<Option<String>> {
        if !std::mem::replace(&mut self.sniffed, true) {
            self.sniff()?;
        }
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
