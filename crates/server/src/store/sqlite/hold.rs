//! A server's hold on the file itself, under whatever name: another server is kept off it, and it is noticed if
//! something else writes over it or empties its log. Copying the log into the file would then ruin both.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use super::files::{Files, private};
use super::stamp;
use crate::Error;

/// Where a SQLite file has its `user_version`.
const STAMP_AT: u64 = 60;

/// To be dropped after the last connection: closing any handle of a file drops the process's locks on it.
pub struct Hold {
    file: File,
    /// The file's stamp when it last had all that the log had. Since then it can have got only the next.
    stamp: Option<i32>,
    /// Whether the log has been seen with anything in it since.
    has_logged: bool,
    is_broken: bool,
}

impl Hold {
    pub fn take(files: &Files) -> Result<Self, Error> {
        let file = private().read(true).open(&files.database).map_err(|cause| files.unusable(&cause))?;
        if !lock(&file) {
            return Err(Error::Served { database: files.database.display().to_string(), url: None });
        }
        Ok(Self { file, stamp: None, has_logged: false, is_broken: false })
    }

    /// Notes that the file has all that the log has.
    pub fn catch_up(&mut self) {
        (self.stamp, self.has_logged) = (self.read_stamp().ok(), false);
    }

    /// Whether only SQLite has written to the two files. Once it is not, it never is again.
    pub fn is_intact(&mut self, files: &Files) -> bool {
        let Some(own) = self.stamp.filter(|_| !self.is_broken) else { return !self.is_broken };
        let length = files.log().metadata().map(|log| log.len()).ok();
        let is_emptied = self.has_logged && length == Some(0);
        self.has_logged |= length > Some(0);
        // A log that SQLite empties has been copied first, with its stamp.
        self.is_broken = !self.read_stamp().is_ok_and(|found| found == stamp::next(own) || found == own && !is_emptied);
        !self.is_broken
    }

    fn read_stamp(&mut self) -> io::Result<i32> {
        let mut bytes = [0; 4];
        self.file.seek(SeekFrom::Start(STAMP_AT))?;
        self.file.read_exact(&mut bytes)?;
        Ok(i32::from_be_bytes(bytes))
    }
}

/// Locks a byte that SQLite never does, with the one kind of lock that SQLite's own unlocking leaves alone. It is
/// refused only if another holds it.
#[cfg(target_os = "linux")]
fn lock(file: &File) -> bool {
    use std::os::fd::AsRawFd;

    // SAFETY: `flock` is plain numbers, and `fcntl` reads it only during the call.
    let locked = unsafe {
        let mut range: libc::flock = std::mem::zeroed();
        (range.l_type, range.l_start, range.l_len) = (libc::F_WRLCK as libc::c_short, 0x4000_1000, 1);
        libc::fcntl(file.as_raw_fd(), libc::F_OFD_SETLK, &raw const range)
    };
    locked == 0 || io::Error::last_os_error().kind() != io::ErrorKind::WouldBlock
}

#[cfg(not(target_os = "linux"))]
fn lock(_file: &File) -> bool {
    true
}
