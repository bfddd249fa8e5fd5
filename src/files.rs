//! Files of records, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use parlour_catalog::{Play, RecordError, Replay};
use parlour_core::record::{Reader, Record};

use crate::failure::{Done, Failure};

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// `path`, unless it stands for standard input or output.
pub fn named(path: &Path) -> Option<&Path> {
    (!is_standard(path)).then_some(path)
}

/// How messages name `path`.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// The failure to read or write `path`.
pub fn failure(path: &Path, cause: io::Error) -> Failure {
    Failure::File { file: name(path), cause }
}

/// A file of records, read one at a time.
pub struct Records<'a> {
    path: &'a Path,
    reader: Reader<Box<dyn Read>>,
}

impl<'a> Records<'a> {
    /// Opens `path`.
    pub fn open(path: &'a Path) -> Done<Self> {
        let input: Box<dyn Read> = match path {
            _ if is_standard(path) => Box::new(io::stdin()),
            _ if path.is_dir() => return Err(failure(path, io::ErrorKind::IsADirectory.into())),
            _ => Box::new(File::open(path).map_err(|cause| failure(path, cause))?),
        };
        Ok(Self { path, reader: Reader::new(input) })
    }

    /// Checks a `record` of this file against the rules, showing `watch` each position of its main line.
    pub fn replay(&self, record: &Record, watch: &mut dyn FnMut(&Play)) -> Done<Replay> {
        Replay::watching(record, watch).map_err(|error| self.fault(error))
    }

    /// The failure of a file with nothing in it.
    pub fn empty(&self) -> Failure {
        Failure::Input(format!("{}: there is no record in it", name(self.path)))
    }

    fn fault(&self, error: RecordError) -> Failure {
        Failure::Record { file: name(self.path), line: error.line, cause: error.cause }
    }
}

impl Iterator for Records<'_> {
    type Item = Done<Record>;

    fn next(&mut self) -> Option<Done<Record>> {
        Some(self.reader.next()?.map_err(|error| self.fault(error.into())))
    }
}

/// Makes `text` the contents of `path`. If that fails midway, the old contents are still there.
pub fn replace(path: &Path, text: &str) -> Done {
    let write = || {
        let Ok(old) = path.metadata() else { return std::fs::write(path, text) };
        if !old.is_file() {
            return std::fs::write(path, text);
        }
        // Renaming would replace a file that is protected against writing, and a link rather than its target.
        File::options().append(true).open(path)?;
        let target = path.canonicalize()?;
        let mut draft = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().set_permissions(old.permissions())?;
        draft.as_file().sync_all()?;
        draft.persist(target).map(drop).map_err(io::Error::from)
    };
    write().map_err(|cause| failure(path, cause))
}
