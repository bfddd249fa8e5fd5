//! Ties an engine, and all that it starts, to the life of this process.

use std::process::Command;
#[cfg(unix)]
use std::{
    io::Write,
    os::unix::process::CommandExt,
    process::{Child, Stdio},
};

/// A process that was killed can end no other, so a guard leads the engine's process group and waits on a pipe, whose
/// first line is the engine's id. Another line has it kill the group, and the groups that the engine's descendants have
/// made, as `timeout` does. At the end of the pipe, which is ours, they first get a second to clean up.
#[cfg(unix)]
const GUARD: &str = r#"
trap '' HUP TERM
read -r engine
read -r _; is_orphan=$?
others=$(ps -A -o pid= -o ppid= -o pgid= | awk -v own=$$ -v engine="$engine" '
  { parent[$1] = $2; group[$1] = $3 }
  END { for (id in group) for (up = id; up > 1; up = parent[up])
    if ((up == engine || group[up] == own) && group[id] != own) { print "-" group[id]; break } }')
[ $is_orphan = 0 ] || { kill -s TERM -- $others 0; sleep 1; }
kill -s KILL -- $others 0
"#;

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

    /// Tells the guard which process the engine is, in case that leaves the group.
    pub fn follow(&mut self, engine: u32) {
        let _ = self.guard.stdin.as_mut().map(|pipe| writeln!(pipe, "{engine}"));
    }
}

#[cfg(not(unix))]
impl Tether {
    /// There are no process groups here.
    pub fn tie(_engine: &mut Command) -> Option<Self> {
        None
    }

    pub fn follow(&mut self, _engine: u32) {}
}

#[cfg(unix)]
impl Drop for Tether {
    fn drop(&mut self) {
        let _ = self.guard.stdin.take().map(|mut pipe| pipe.write_all(b"\n"));
        let _ = self.guard.wait();
    }
}
