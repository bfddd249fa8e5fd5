//! The heartbeat by which downtime is known, and the roll of running processes.

use std::time::{Duration, Instant};

use parlour_table::{Uptime, millis};

use super::link::Argument::{Number, Text};
use super::link::{Fault, Link};
use crate::time::{self, Heartbeat, LATENESS, Stopwatch};

/// No process promises a beat further off than this, so one that seems to have did so before the date was set back.
const LONGEST_PROMISE: Duration = Duration::from_mins(1);

/// What a beat learns.
#[derive(Clone)]
pub struct Pulse {
    pub stopwatch: Stopwatch,
    /// The processes that were running.
    pub nodes: Vec<u32>,
    /// When that was.
    pub taken: Uptime,
}

const SIGN: &str = "INSERT INTO nodes (node, due) VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET due = $2";

impl Link {
    /// Shows that `node` runs, with its `own` count of uptime, and promises another beat within `next`.
    pub async fn beat(&mut self, node: u32, own: Option<Stopwatch>, next: Duration) -> Result<Pulse, Fault> {
        self.begin().await?;
        let last = self.heartbeat_by("UPDATE heartbeat SET beat = beat RETURNING beat, due, downtime").await?;
        let (now, wall) = (Instant::now(), time::wall());
        let stopwatch = last.set(own, now, wall, self.is_postgres());
        let (taken, due) = (stopwatch.read(now), wall + millis(next + LATENESS));
        self.set_heartbeat(Heartbeat { beat: wall, due, downtime: wall - taken.0 }).await?;
        self.run(SIGN, &[Number(node.into()), Number(due)]).await?;
        let latest = wall + millis(LONGEST_PROMISE);
        self.run("DELETE FROM nodes WHERE due < $1 OR due > $2", &[Number(wall), Number(latest)]).await?;
        let nodes = self.rows::<(i64,)>("SELECT node FROM nodes ORDER BY node", &[]).await?;
        self.commit().await?;
        Ok(Pulse { stopwatch, nodes: nodes.into_iter().map(|(node,)| node as u32).collect(), taken })
    }

    /// Tries an append and undoes it. A full disk may have room to rewrite the heartbeat, and none for an action.
    pub async fn probe(&mut self) -> Result<(), Fault> {
        self.begin().await?;
        self.run("INSERT INTO entries (table_id, event, body) VALUES ('', 0, $1)", &[Text(&" ".repeat(1900))]).await?;
        self.run("DELETE FROM entries WHERE table_id = ''", &[]).await?;
        self.commit().await
    }

    /// A SQLite file has one server, so any earlier one is dead.
    pub async fn first_beat(&mut self, node: u32, next: Duration) -> Result<Pulse, Fault> {
        if !self.is_postgres() {
            self.run("DELETE FROM nodes", &[]).await?;
        }
        self.beat(node, None, next).await
    }

    pub async fn sign_off(&mut self, node: u32) -> Result<(), Fault> {
        self.run("DELETE FROM nodes WHERE node = $1", &[Number(node.into())]).await
    }

    pub async fn has_running_node(&mut self) -> Result<bool, Fault> {
        let running = self.rows::<(i64,)>("SELECT node FROM nodes WHERE due >= $1", &[Number(time::wall())]).await?;
        Ok(!running.is_empty())
    }

    pub async fn heartbeat(&mut self) -> Result<Heartbeat, Fault> {
        self.heartbeat_by("SELECT beat, due, downtime FROM heartbeat").await
    }

    async fn heartbeat_by(&mut self, sql: &'static str) -> Result<Heartbeat, Fault> {
        let (beat, due, downtime) = self.rows(sql, &[]).await?.into_iter().next().ok_or(sqlx::Error::RowNotFound)?;
        Ok(Heartbeat { beat, due, downtime })
    }

    pub async fn set_heartbeat(&mut self, Heartbeat { beat, due, downtime }: Heartbeat) -> Result<(), Fault> {
        let set = "UPDATE heartbeat SET beat = $1, due = $2, downtime = $3";
        self.run(set, &[Number(beat), Number(due), Number(downtime)]).await
    }
}
