//! What an operator types.

use std::process::{Command, Output};

use super::{Process, Store, parlour};

pub const SERVE: [&str; 4] = ["serve", "--port", "0", "--no-open"];

impl Store {
    /// Runs `parlour` on this database, in the test's folder.
    pub fn parlour(&self, arguments: &[&str]) -> Output {
        parlour(&self.url, arguments).current_dir(self.path("")).output().unwrap()
    }

    /// The names in the test's folder, or in a `folder` there, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[cfg(unix)]
impl Process {
    /// A server that a shell starts after running `setup`.
    pub fn after(setup: &str, store: &Store) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh", env!("CARGO_BIN_EXE_parlour")]);
        Self::of(shell.args(SERVE).args(["--database", &store.url]))
    }
}

#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -s {name} {}", child.id())]).status().unwrap().success());
}

/// What a command that must have succeeded said.
#[track_caller]
pub fn succeeds(output: &Output) -> String {
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{message}");
    message
}

#[track_caller]
pub fn fails_because(output: &Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
}

/// What a server that must not start says.
#[track_caller]
pub fn refusal_to_serve(database: &str) -> String {
    let mut command = parlour(database, &SERVE);
    Process::try_of(&mut command).err().expect("the server started")
}
