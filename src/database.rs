//! What the server's commands share: the `--database` argument, a runtime, and the signals that stop it.

use std::io;

use parlour_server::{Copied, Database};

use crate::failure::{Done, Failure};
use crate::screen;

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// Where games are kept: `sqlite:PATH` or `postgres://...` [default: a file in your data folder]
    #[arg(long, value_name = "URL", env = "PARLOUR_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseArg {
    pub fn get(&self) -> Done<Database> {
        // Read here rather than by the parser, whose errors would repeat a password.
        match &self.database {
            Some(url) => url.parse().map_err(|cause| Failure::Usage(format!("--database: {cause}"))),
            None => Database::in_data_folder().map_err(Failure::input),
        }
    }
}

/// Runs `work`, which uses `database`. It must be the first thing in the process to start threads.
pub fn block_on<T>(database: &Database, work: impl Future<Output = Done<T>>) -> Done<T> {
    if let Some(file) = database.authorities() {
        // libpq trusts these alone. sqlx adds the system's, and has no other way of being told which those are.
        // SAFETY: there is no other thread yet that could read the environment.
        unsafe {
            std::env::set_var("SSL_CERT_FILE", file);
            std::env::remove_var("SSL_CERT_DIR");
        }
    }
    let runtime = tokio::runtime::Runtime::new();
    runtime.map_err(|cause| Failure::input(format!("cannot start threads: {cause}")))?.block_on(async {
        // Once this is listened for, a write past the limit on a file's size fails, and does not kill the process.
        #[cfg(unix)]
        let _too_large = tokio::signal::unix::signal(libc::SIGXFSZ.into());
        work.await
    })
}

/// Names what is damaged, and fails with `verdict` if anything is, so that a script notices.
pub fn report_damage(copied: &Copied, verdict: &str) -> Done {
    copied.damage.iter().for_each(screen::note);
    if copied.damage.is_empty() { Ok(()) } else { Err(Failure::input(verdict)) }
}

/// Ctrl-C, the closing of the terminal, or the signal with which a service manager stops a process.
pub fn interruption() -> Done<impl Future<Output = ()>> {
    listen().map_err(|cause| Failure::input(format!("cannot listen for Ctrl-C: {cause}")))
}

#[cfg(unix)]
fn listen() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Listening would undo `nohup`.
    let mut hangup = (!is_ignored(libc::SIGHUP)).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills in the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn listen() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};

    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

/// What a backup holds, in words.
pub fn contents(copied: &Copied) -> String {
    let tables = screen::count(copied.tables, "table");
    let others =
        [(copied.players, "player"), (copied.tournaments, "tournament")].into_iter().filter(|&(count, _)| count > 0);
    parlour_core::text::list([tables].into_iter().chain(others.map(|(count, noun)| screen::count(count, noun))), "and")
}
