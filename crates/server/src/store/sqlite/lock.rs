//! The lock that gives a SQLite file to one server or restore at a time. The system lets it go when its process ends.

use std::fs::{self, File, TryLockError};
use std::io::{Seek, Write};

use super::files::{Files, identity, private};
use crate::Error;

const RESTORE: &str = "restore";

pub struct Lock {
    file: File,
    identity: Option<u64>,
    /// What the file says: a server's address, or that a restore holds it.
    holder: String,
}

impl Lock {
    pub fn take(files: &Files) -> Result<Self, Error> {
        let path = files.lock();
        let failed = |cause| files.unusable(&format_args!("{}: {cause}", path.display()));
        let file = private().create(true).truncate(false).open(&path).map_err(failed)?;
        files.adopt(&path);
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::Error(cause)) => return Err(failed(cause)),
            Err(TryLockError::WouldBlock) => {
                let database = files.database.display().to_string();
                return Err(match fs::read_to_string(&path).unwrap_or_default() {
                    holder if holder == RESTORE => Error::BeingRestored { database },
                    url => Error::Served { database, url: Some(url).filter(|url| !url.is_empty()) },
                });
            }
        }
        let mut lock = Self { file, identity: identity(&path), holder: String::new() };
        lock.sign("");
        Ok(lock)
    }

    pub fn take_to_restore(files: &Files) -> Result<Self, Error> {
        let mut lock = Self::take(files)?;
        lock.sign(RESTORE);
        Ok(lock)
    }

    /// Says who holds the lock. On a full disk it is held all the same.
    pub fn sign(&mut self, holder: &str) {
        holder.clone_into(&mut self.holder);
        _ = self.file.set_len(0).and(self.file.rewind()).and_then(|()| self.file.write_all(holder.as_bytes()));
    }

    /// Takes the lock again if its file has been deleted.
    pub fn renew(&mut self, files: &Files) -> Result<(), Error> {
        if identity(&files.lock()) != self.identity {
            let mut lock = Self::take(files)?;
            lock.sign(&self.holder);
            *self = lock;
        }
        Ok(())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing would not do while a child that is being started shares the file.
        _ = self.file.unlock();
    }
}
