//! What the store needs to know of file systems.

use std::io;
use std::path::Path;

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the name `path` last through a power cut, where folders can be synced.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    match std::fs::File::open(folder_of(path)).map(|folder| folder.sync_all()) {
        Ok(Err(error)) if !matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// The most bytes that this process may put in one file, if it has such a limit.
pub fn largest_file() -> Option<u64> {
    #[cfg(unix)]
    return rlimit::Resource::FSIZE.get_soft().ok().filter(|&bytes| bytes != rlimit::INFINITY);
    #[cfg(not(unix))]
    return None;
}
