//! A SQLite file and those that go with it. They hold hidden cards, so only their owner may read them.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::store::disk::sync_folder_of;

#[derive(Clone)]
pub struct Files {
    /// With links followed, so that every name of one database leads to the same companions.
    pub database: PathBuf,
}

impl Files {
    /// Makes the folder, if it is missing.
    pub fn at(path: &Path) -> Result<Self, Error> {
        let resolve = || {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::IsADirectory)?;
            if path.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            fs::create_dir_all(folder)?;
            if path.is_symlink() { path.canonicalize() } else { Ok(folder.canonicalize()?.join(name)) }
        };
        match resolve() {
            Ok(database) => Ok(Self { database }),
            Err(cause) => Err(Self { database: path.to_owned() }.unusable(&cause)),
        }
    }

    /// SQLite's log, which has the latest commits.
    pub fn log(&self) -> PathBuf {
        self.beside("-wal")
    }

    /// The index of that log.
    pub fn index(&self) -> PathBuf {
        self.beside("-shm")
    }

    pub fn lock(&self) -> PathBuf {
        self.beside("-lock")
    }

    /// Where a restore builds the database that will take this one's place.
    pub fn draft(&self) -> Self {
        Self { database: self.beside("-draft") }
    }

    /// The folder of its backups, which is made if it is missing.
    pub fn shelf(&self) -> io::Result<PathBuf> {
        let (folder, mut builder) = (self.beside(".backups"), DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder)?;
        self.adopt(&folder);
        Ok(folder)
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.database.clone().into_os_string();
        name.push(suffix);
        name.into()
    }

    pub fn may_write_beside(&self) -> bool {
        let probe = self.beside(&format!("-probe-{:x}", rand::random::<u32>()));
        let refusal = File::create_new(&probe).and_then(|_| fs::remove_file(&probe)).err().map(|error| error.kind());
        !matches!(refusal, Some(io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem))
    }

    pub fn create(&self) -> io::Result<()> {
        // Closing a file drops this process's locks on it, so one that exists is never opened here.
        match private().create_new(true).open(&self.database) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            _ => Ok(()),
        }
    }

    /// Gives `path` the database's owner, so that what root does for a service does not lock the service out.
    pub fn adopt(&self, path: &Path) {
        #[cfg(unix)]
        if let Ok(own) = self.database.metadata() {
            use std::os::unix::fs::{MetadataExt, lchown};
            _ = lchown(path, Some(own.uid()), Some(own.gid()));
        }
        #[cfg(not(unix))]
        let _ = (self, path);
    }

    /// Gives the database and its log a second name, that of `replaced`.
    pub fn keep_as(&self, replaced: &Self) -> io::Result<()> {
        for (from, to) in [(self.log(), replaced.log()), (self.database.clone(), replaced.database.clone())] {
            // Some file systems have no links.
            if from.exists() && fs::hard_link(&from, &to).is_err() {
                let mut copy = private().create_new(true).open(&to)?;
                io::copy(&mut File::open(&from)?, &mut copy)?;
                copy.sync_all()?;
            }
        }
        sync_folder_of(&replaced.database)
    }

    /// Puts `draft` in the database's place. If that is cut off half way, the old log is known by its stamp.
    pub fn replace_with(&self, draft: &Self) -> io::Result<()> {
        self.adopt(&draft.database);
        fs::rename(&draft.database, &self.database)?;
        self.remove_logs()?;
        sync_folder_of(&self.database)
    }

    pub fn remove(&self) -> io::Result<()> {
        self.remove_logs()?;
        remove_if_there(&self.database)
    }

    fn remove_logs(&self) -> io::Result<()> {
        [self.log(), self.index(), self.beside("-journal")].iter().try_for_each(|path| remove_if_there(path))
    }

    pub fn unusable(&self, cause: &impl ToString) -> Error {
        Error::Database { database: self.database.display().to_string(), cause: cause.to_string() }
    }
}

/// Options for writing a file that only its owner may read.
pub fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// What tells the file that is at `path` now from another that takes its name.
pub fn identity(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&metadata));
    #[cfg(not(unix))]
    return Some(metadata.is_file().into());
}
