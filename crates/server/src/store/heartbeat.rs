//! The heartbeat by which downtime is known, and the roll of running processes.

use std::time::Duration;

use super::link::Argument::{Number, Text};
use super::link::{Fault, Link};
use crate::time::{self, Heartbeat, millis};

/// How late a beat may be before the gap counts as downtime.
const GRACE: Duration = Duration::from_secs(2);

/// What a beat learns.
#[derive(Clone, Default)]
pub struct Pulse {
    pub heartbeat: Heartbeat,
    /// The processes that were running.
    pub nodes: Vec<u32>,
    /// When that was, by the wall.
    pub taken: i64,
}

const BEAT: &str = "UPDATE heartbeat SET
        downtime = downtime + CASE WHEN beat > 0 AND $1 > due THEN $1 - beat ELSE 0 END,
        beat = CASE WHEN $1 > beat THEN $1 ELSE beat END,
        due = CASE WHEN $1 > beat THEN $1 ELSE beat END + $2
    RETURNING beat, due, downtime";

const SIGN: &str = "INSERT INTO nodes (node, due) VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET due = $2";

impl Link {
    /// Shows that `node` runs, and promises another beat within `next`.
    pub async fn beat(&mut self, node: u32, next: Duration) -> Result<Pulse, Fault> {
        self.begin().await?;
        let (taken, promise) = (time::wall(), millis(next + GRACE));
        let rows = self.rows(BEAT, &[Number(taken), Number(promise)]).await?;
        let (beat, due, downtime) = rows.into_iter().next().ok_or(sqlx::Error::RowNotFound)?;
        self.run(SIGN, &[Number(node.into()), Number(due)]).await?;
        self.run("DELETE FROM nodes WHERE due < $1", &[Number(beat)]).await?;
        let nodes = self.rows::<(i64,)>("SELECT node FROM nodes ORDER BY node", &[]).await?;
        self.commit().await?;
        let nodes = nodes.into_iter().map(|(node,)| node as u32).collect();
        Ok(Pulse { heartbeat: Heartbeat { beat, due, downtime }, nodes, taken })
    }

    /// Tries an append and undoes it. A full disk may have room to rewrite the heartbeat, and none for an action.
    pub async fn probe(&mut self) -> Result<(), Fault> {
        self.begin().await?;
        self.run("INSERT INTO entries (table_id, event, body) VALUES ('', 0, $1)", &[Text(&" ".repeat(1900))]).await?;
        self.run("DELETE FROM entries WHERE table_id = ''", &[]).await?;
        self.commit().await
    }

    /// A SQLite file has one server, so any earlier one is dead, and even a quick restart is downtime.
    pub async fn first_beat(&mut self, node: u32, next: Duration) -> Result<Pulse, Fault> {
        if !self.is_postgres() {
            self.run("UPDATE heartbeat SET due = beat", &[]).await?;
            self.run("DELETE FROM nodes", &[]).await?;
        }
        self.beat(node, next).await
    }

    pub async fn sign_off(&mut self, node: u32) -> Result<(), Fault> {
        self.run("DELETE FROM nodes WHERE node = $1", &[Number(node.into())]).await
    }

    pub async fn has_running_node(&mut self) -> Result<bool, Fault> {
        let running = self.rows::<(i64,)>("SELECT node FROM nodes WHERE due >= $1", &[Number(time::wall())]).await?;
        Ok(!running.is_empty())
    }

    pub async fn heartbeat(&mut self) -> Result<Heartbeat, Fault> {
        let rows = self.rows("SELECT beat, due, downtime FROM heartbeat", &[]).await?;
        let (beat, due, downtime) = rows.into_iter().next().ok_or(sqlx::Error::RowNotFound)?;
        Ok(Heartbeat { beat, due, downtime })
    }

    pub async fn set_heartbeat(&mut self, heartbeat: Heartbeat) -> Result<(), Fault> {
        let set = "UPDATE heartbeat SET beat = $1, due = $1, downtime = $2";
        self.run(set, &[Number(heartbeat.beat), Number(heartbeat.downtime)]).await
    }
}
