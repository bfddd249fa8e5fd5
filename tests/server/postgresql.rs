//! PostgreSQL's own ways: certificates, encodings, locks and timeouts.

use std::process::{Command, Stdio};

use serde_json::json;
use sqlx::{Connection, Executor, PgConnection};
use tempfile::TempDir;

use crate::support::{Site, Store, eventually, fails_because, parlour, refusal_to_serve, succeeds, two_people};

/// A PostgreSQL for one test, with TLS.
struct Own {
    folder: TempDir,
    url: String,
}

impl Own {
    fn script(verb: &str, folder: &TempDir) -> std::process::Output {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/postgres"));
        script.arg(verb).arg(folder.path()).arg("tls").output().unwrap()
    }

    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let output = Self::script("start", &folder);
        succeeds(&output);
        Self { folder, url: String::from_utf8(output.stdout).unwrap().trim().to_owned() }
    }

    fn file(&self, name: &str) -> String {
        self.folder.path().join("postgres").join(name).display().to_string()
    }
}

impl Drop for Own {
    fn drop(&mut self) {
        Self::script("stop", &self.folder);
    }
}

#[test]
#[ignore = "needs PostgreSQL's programs"]
fn a_server_that_cannot_be_verified_or_hold_every_name_is_refused() {
    let own = Own::start();
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/stored/0.1.0/backup.jsonl");
    succeeds(&parlour(&own.url, &["restore", backup]).output().unwrap());
    let (right, wrong) = (own.file("authority.crt"), own.file("stranger.crt"));
    // The right authority is also the system's, which must count for nothing once another is named.
    let connect = |url: &str, query: String| {
        parlour(&format!("{url}?{query}"), &["backup", "-"]).env("SSL_CERT_FILE", &right).output().unwrap()
    };
    for mode in ["require", "verify-ca", "verify-full"] {
        succeeds(&connect(&own.url, format!("sslmode={mode}&sslrootcert={right}")));
        fails_because(&connect(&own.url, format!("sslmode={mode}&sslrootcert={wrong}")), "cannot be verified");
    }
    succeeds(&connect(&own.url, "sslrootcert=system".to_owned()));
    fails_because(&connect(&own.url, "channel_binding=require".to_owned()), "channel_binding");
    let misnamed = own.url.replace("127.0.0.1", "localhost");
    succeeds(&connect(&misnamed, format!("hostaddr=127.0.0.1&sslmode=verify-ca&sslrootcert={right}")));
    fails_because(&connect(&misnamed, format!("hostaddr=127.0.0.1&sslrootcert={right}")), "cannot be verified");

    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let make = "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0";
        PgConnection::connect(&own.url).await.unwrap().execute(make).await.unwrap();
    });
    let latin = format!("{}/latin", own.url.rsplit_once('/').unwrap().0);
    assert!(refusal_to_serve(&latin).contains("its encoding is LATIN1"));
    fails_because(&parlour(&latin, &["restore", backup]).output().unwrap(), "its encoding is LATIN1");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_write_does_not_stay_in_the_queue_for_a_row_that_somebody_holds() {
    let store = Store::postgres();
    let site = Site::start(&store);
    let made = site.make(&two_people());
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut holder = runtime.block_on(PgConnection::connect(&store.url)).unwrap();
    runtime.block_on(holder.execute("BEGIN; SELECT FROM tables FOR UPDATE")).unwrap();
    let pid: i32 = runtime.block_on(sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(&mut holder)).unwrap();

    made.seat("white").act(0, "d2-d5").refused(503);
    drop(site);
    let queue = format!("SELECT query FROM pg_stat_activity WHERE {pid} = ANY (pg_blocking_pids(pid))");
    eventually(|| store.run(&queue).is_empty());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_backup_waits_for_its_pipe_however_impatient_the_database_is() {
    let store = Store::postgres();
    Site::start(&store).make(&json!({"record": format!("[Game \"barragoon\"]\nd2-d5 {{{}}}", "a".repeat(300_000))}));
    // So that the backup tells its own limit, and the test need not outwait every one that it might have.
    store.run(
        "DROP TABLE heartbeat;
        CREATE VIEW heartbeat (beat, due, downtime) AS SELECT 0::BIGINT, 0::BIGINT, setting::BIGINT
            FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'",
    );
    let name = format!("backup-{:x}", rand::random::<u64>());
    let url = format!("{}&application_name={name}&options=-c%20idle_in_transaction_session_timeout%3D300", store.url);
    let backup = parlour(&url, &["backup", "-"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let paused = format!(
        "SELECT state FROM pg_stat_activity WHERE application_name = '{name}' AND state = 'idle in transaction'
            AND state_change < now() - interval '1s'"
    );
    eventually(|| !store.run(&paused).is_empty());
    let output = backup.wait_with_output().unwrap();
    assert!(
        succeeds(&output).contains("Saved 1 table")
            && String::from_utf8_lossy(&output.stdout).lines().last().unwrap().starts_with("{\"end\":")
    );
}
