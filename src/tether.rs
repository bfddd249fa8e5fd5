//! Ties an engine, and all that it starts, to the life of this process.

use std::process::Command;
#[cfg(unix)]
use std::{
    io::Write,
    os::unix::process::CommandExt,
    process::{Child, Stdio},
};

/// A process that was killed can end no other, so a guard leads the engine's process group and waits on a pipe. A line
/// has it kill the group. At the end of the pipe, which is ours, the group first gets a second to clean up.
#[cfg(unix)]
const GUARD: &str = "trap '' HUP TERM; read -r _ || { kill -s TERM 0; sleep 1; }; kill -s KILL 0";

/// Kills whatever is left of an engine when it is dropped, or when this process dies in any way.
pub struct Tether {
    #[cfg(unix)]
    guard: Child,
}

#[cfg(unix)]
impl Tether {
    /// Tethers what `engine` will start. A system without a shell has no guard, and its engines are on their own.
    pub fn tie(engine: &mut Command) -> Option<Self> {
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", GUARD]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = guard.spawn().ok()?;
        engine.process_group(guard.id().cast_signed());
        Some(Self { guard })
    }
}

#[cfg(not(unix))]
impl Tether {
    /// There are no process groups here.
    pub fn tie(_engine: &mut Command) -> Option<Self> {
        None
    }
}

#[cfg(unix)]
impl Drop for Tether {
    fn drop(&mut self) {
        let _ = self.guard.stdin.take().map(|mut pipe| pipe.write_all(b"\n"));
        let _ = self.guard.wait();
    }
}
