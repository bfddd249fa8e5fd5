//! Reading a backup, gzipped or not. One damaged line is passed over; a file that is not all there is refused.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;
use parlour_table::TableId;
use serde_json::{Map, Value};

use super::{FORMAT, Line, Trouble};
use crate::store::REGISTERS;
use crate::time::Heartbeat;

const GZIP_MARK: u8 = 0x1f;

pub enum Item {
    Table(TableId, Vec<String>),
    Tournament(TableId, Vec<String>),
    /// A row of the register at this place among them all.
    Row(usize, Map<String, Value>),
    Unreadable,
    /// The backup has been read to its last byte.
    End {
        heartbeat: Heartbeat,
        push_key: String,
    },
}

pub struct Reader {
    input: Box<dyn BufRead + Send>,
    /// The number of the last line read.
    pub line: usize,
    tables: usize,
    rows: usize,
    has_unreadable: bool,
}

impl Reader {
    /// Reads the heading.
    pub fn new(file: impl Read + Send + 'static) -> Result<Self, Trouble> {
        let mut file = BufReader::new(file);
        let input: Box<dyn BufRead + Send> = match file.fill_buf()?.first() {
            Some(&GZIP_MARK) => Box::new(BufReader::new(MultiGzDecoder::new(file))),
            _ => Box::new(file),
        };
        let mut reader = Self { input, line: 0, tables: 0, rows: 0, has_unreadable: false };
        match reader.text()?.map(|text| serde_json::from_slice(&text)) {
            Some(Ok(Line::ParlourBackup { format: 1..=FORMAT })) => Ok(reader),
            Some(Ok(Line::ParlourBackup { .. })) => {
                Err(reader.wrong("a newer Parlour wrote this: update to restore it"))
            }
            Some(_) => {
                Err(reader
                    .wrong("this is not a file that `parlour backup` wrote; if it is a database, back it up first"))
            }
            None => Err(reader.wrong("the backup is empty")),
        }
    }

    pub fn item(&mut self) -> Result<Item, Trouble> {
        let text = self.text()?.ok_or_else(|| self.wrong("the backup is cut short"))?;
        match serde_json::from_slice(&text) {
            Ok(Line::Table { id, log }) => {
                self.tables += 1;
                Ok(Item::Table(id, log))
            }
            Ok(Line::Tournament { id, log }) => {
                self.rows += 1;
                Ok(Item::Tournament(id, log))
            }
            Ok(Line::Row { of, fields }) => {
                self.rows += 1;
                let register = REGISTERS.iter().position(|register| register.name == of && register.fits(&fields));
                Ok(register.map_or(Item::Unreadable, |register| Item::Row(register, fields)))
            }
            // Damage may have joined two lines or split one, so then they cannot be counted.
            Ok(Line::End { tables, rows, heartbeat, push_key })
                if (tables, rows) == (self.tables, self.rows) || self.has_unreadable =>
            {
                match self.text()? {
                    None => Ok(Item::End { heartbeat, push_key }),
                    Some(_) => {
                        Err(self.wrong("more follows the end of the backup: give each backup a file of its own"))
                    }
                }
            }
            Ok(_) => Err(self.wrong("lines have been added to the backup, or taken from it")),
            Err(_) => {
                self.has_unreadable = true;
                Ok(Item::Unreadable)
            }
        }
    }

    pub fn wrong(&self, cause: &'static str) -> Trouble {
        Trouble::Line(self.line.max(1), cause)
    }

    /// The next line that is not blank.
    fn text(&mut self) -> Result<Option<Vec<u8>>, Trouble> {
        let mut text = Vec::new();
        while text.trim_ascii().is_empty() {
            match self.input.read_until(b'\n', &mut text) {
                Ok(0) => return Ok(None),
                Ok(_) => self.line += 1,
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Err(self.wrong("the backup is cut short"));
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Some(text))
    }
}
