//! Files that an interruption cannot leave half written.

use std::path::Path;
use std::{fs, io};

/// Writes a file whole or not at all.
pub fn save(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let partial = path.with_extension("part");
    fs::write(&partial, content)?;
    fs::rename(partial, path)
}
