//! A backup as a file, which has its name only once it is whole, on the disk and read back.

use std::io;
use std::path::Path;

use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::read::{Item, Reader};
use super::{Copied, Trouble, write};
use crate::store::disk::{folder_of, sync_folder_of};
use crate::store::link::Link;

/// How the name of a draft ends.
pub const UNFINISHED: &str = ".unfinished";

/// A checked backup with no name yet. Only its owner may read it, and it is deleted when dropped.
pub struct Draft {
    file: NamedTempFile,
    pub copied: Copied,
}

/// Writes what the transaction of `link` sees to a new file, which is gzipped if its name ends in `.gz`.
pub async fn save(link: &mut Link, path: &Path) -> Result<Copied, Trouble> {
    let taken = || io::Error::other("a backup never replaces a file: give a new name");
    if path.symlink_metadata().is_ok() {
        return Err(taken().into());
    }
    let is_packed = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz"));
    let Draft { file, copied } = Draft::write(link, folder_of(path), is_packed).await?;
    file.persist_noclobber(path).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => taken(),
        _ => failure.error,
    })?;
    sync_folder_of(path)?;
    Ok(copied)
}

impl Draft {
    pub async fn write(link: &mut Link, folder: &Path, is_packed: bool) -> Result<Self, Trouble> {
        // Asked first, since the error of making a draft would name the draft.
        folder.metadata()?;
        let file = tempfile::Builder::new().prefix("backup-").suffix(UNFINISHED).tempfile_in(folder)?;
        let copied = if is_packed {
            let mut packer = GzEncoder::new(file.as_file(), flate2::Compression::default());
            let copied = write(link, &mut packer).await?;
            packer.finish()?;
            copied
        } else {
            write(link, file.as_file()).await?
        };
        file.as_file().sync_all()?;
        let misread = |trouble| io::Error::other(format!("it does not read back as it was written ({trouble})"));
        read_back(&file).await.map_err(misread)?;
        Ok(Self { file, copied })
    }

    /// Gives it the name `path`, in place of any file that has it.
    pub fn replace(self, path: &Path) -> io::Result<Copied> {
        self.file.persist(path)?;
        sync_folder_of(path)?;
        Ok(self.copied)
    }
}

async fn read_back(file: &NamedTempFile) -> Result<(), Trouble> {
    let mut reader = Reader::new(file.reopen()?)?;
    loop {
        match reader.item()? {
            // So that it can be stopped.
            Item::Table(..) | Item::Tournament(..) | Item::Row(..) => tokio::task::yield_now().await,
            Item::Unreadable => return Err(reader.wrong("it is damaged")),
            Item::End { .. } => return Ok(()),
        }
    }
}
