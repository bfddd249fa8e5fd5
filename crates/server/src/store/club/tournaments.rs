//! Tournaments' logs. Whoever appends to one has taken a turn, and its lists and ratings follow in the same commit.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_club::tournament::{Entry, Fact, Tournament, TournamentSummary};
use parlour_table::{Digest, Places, Proof, TableId};

use super::Halt;
use crate::store::change::pack;
use crate::store::link::Argument::{Key, Number, Text};
use crate::store::link::{Fault, Link};
use crate::store::reads::ids;

/// The tournaments that were read last, the latest first, each with its last entry.
static LATELY_READ: Mutex<VecDeque<Arc<(Tournament, String)>>> = Mutex::new(VecDeque::new());
/// More than a season has.
const MOST_KEPT: usize = 128;

impl Link {
    /// A tournament's entries. One that is not there has none.
    pub async fn tournament_log(&mut self, id: TableId) -> Result<Vec<String>, Fault> {
        self.entries_from(id, 1).await
    }

    async fn entries_from(&mut self, id: TableId, event: u64) -> Result<Vec<String>, Fault> {
        let sql = "SELECT body FROM tournament_entries WHERE tournament_id = $1 AND event >= $2 ORDER BY event";
        Ok(self
            .rows::<(String,)>(sql, &[Text(id.as_str()), Number(event as i64)])
            .await?
            .into_iter()
            .map(|(body,)| body)
            .collect())
    }

    /// A tournament as it is stored. Of one that was read lately, only the entries since are replayed.
    pub async fn tournament(&mut self, id: TableId) -> Result<Tournament, Halt> {
        let known = LATELY_READ.lock().iter().find(|known| known.0.id == id).cloned();
        let mut log = Vec::new();
        if let Some(known) = &known {
            log = self.entries_from(id, known.0.event).await?;
        }
        // The entry that was last may since have been rolled back, or restored away.
        let tournament = match known.filter(|known| log.first() == Some(&known.1)) {
            Some(known) if log.len() == 1 => return Ok(known.0.clone()),
            Some(known) => known.0.clone().follow(&log[1..])?,
            None => {
                log = self.tournament_log(id).await?;
                Tournament::from_log(id, &log)?
            }
        };
        let mut lately = LATELY_READ.lock();
        lately.retain(|known| known.0.id != id);
        lately.truncate(MOST_KEPT - 1);
        lately.push_front(Arc::new((tournament.clone(), log.pop().unwrap_or_default())));
        Ok(tournament)
    }

    /// Stores a `tournament` with its whole `log`, and rates nothing.
    pub async fn add_tournament(&mut self, tournament: &Tournament, log: &[String]) -> Result<(), Fault> {
        self.append_entries(tournament, log).await?;
        self.list_holders(tournament).await
    }

    /// Appends the `entries` that `tournament` ends with.
    async fn append_entries(&mut self, tournament: &Tournament, entries: &[String]) -> Result<(), Fault> {
        let (id, first) = (Text(tournament.id.as_str()), tournament.event + 1 - entries.len() as u64);
        let append =
            "INSERT INTO tournament_entries SELECT $1, CAST(value->>0 AS BIGINT), value->>1 FROM json_each(json($2))";
        self.run(append, &[id, Text(&pack((first..).zip(entries)).unwrap_or_default())]).await?;
        let list = "INSERT INTO tournaments VALUES ($1, $2, $3, $4) ON CONFLICT (tournament_id) DO UPDATE SET season_id = $3, summary = $4";
        let season = tournament.terms.season.as_ref().map_or("", |season| season.id.as_str());
        self.run(
            list,
            &[id, Number(tournament.made), Text(season), Text(&serde_json::json!(tournament.summary()).to_string())],
        )
        .await
    }

    async fn list_holders(&mut self, tournament: &Tournament) -> Result<(), Fault> {
        let id = Text(tournament.id.as_str());
        self.run("DELETE FROM tournament_holders WHERE tournament_id = $1", &[id]).await?;
        let sql = "INSERT INTO tournament_holders SELECT value->>0, $1, CAST(value->>1 AS BIGINT)
            FROM json_each(json($2)) WHERE true ON CONFLICT DO NOTHING";
        self.run(sql, &[id, Text(&pack(roles(tournament).iter()).unwrap_or_default())]).await
    }

    /// Applies `entry` to `tournament`, which is as it is stored, and stores that too.
    pub async fn amend_tournament(&mut self, tournament: &mut Tournament, entry: &Entry) -> Result<(), Halt> {
        let (holders, mut rated) = (roles(tournament), HashMap::<_, _>::from_iter(tournament.rated_boards()));
        tournament.apply(entry)?;
        self.append_entries(tournament, &[serde_json::json!(entry).to_string()]).await?;
        if holders != roles(tournament) {
            self.list_holders(tournament).await?;
        }
        let (mut fresh, mut corrected) = (Vec::new(), HashMap::new());
        for (id, places) in tournament.rated_boards() {
            match rated.remove(&id) {
                None => fresh.push((id, places)),
                Some(before) if before != places => _ = corrected.insert(id, places),
                Some(_) => {}
            }
        }
        corrected.extend(rated.into_keys().map(|id| (id, Vec::new())));
        let circle: HashSet<_> = holders.into_iter().map(|(holder, _)| holder).chain(tournament.holders()).collect();
        self.rate_again(&tournament.terms.game, &circle, &corrected).await?;
        for (id, places) in fresh {
            self.rate(id, &tournament.terms.game, &places, entry.at).await?;
        }
        Ok(())
    }

    /// Appends what `decide` gives, if anything. A tournament that is gone or damaged must not hold its caller up.
    async fn tell_tournament(
        &mut self,
        id: TableId,
        at: i64,
        decide: impl FnOnce(&Tournament) -> Option<Fact>,
    ) -> Result<(), Fault> {
        let told = async {
            let mut tournament = self.tournament(id).await?;
            let Some(fact) = decide(&tournament) else { return Ok(()) };
            self.amend_tournament(&mut tournament, &Entry { at, fact, by: None, request: None }).await
        };
        Halt::split(told.await).map(drop)
    }

    /// Gives a board the result of its `table`, inside the transaction that ends that.
    pub(in crate::store) async fn report(
        &mut self,
        id: TableId,
        table: TableId,
        places: Option<Places>,
        now: i64,
    ) -> Result<(), Fault> {
        self.take_turn().await?;
        self.tell_tournament(id, now, |tournament| tournament.played(table, places)).await
    }

    /// Takes a player who deletes themselves out of every tournament. Their name and results stay.
    pub(super) async fn leave_tournaments(&mut self, holder: Digest) -> Result<(), Fault> {
        for id in
            ids(self.rows("SELECT tournament_id FROM tournament_holders WHERE holder = $1", &[Key(holder)]).await?)
        {
            self.tell_tournament(id, crate::time::wall(), |_| Some(Fact::Gone(holder))).await?;
        }
        Ok(())
    }

    /// Deletes a tournament, if it is there. Its tables and the ratings that it has changed stay.
    pub async fn delete_tournament(&mut self, id: TableId) -> Result<bool, Fault> {
        let id = [Text(id.as_str())];
        self.run("DELETE FROM tournament_entries WHERE tournament_id = $1", &id).await?;
        self.run("DELETE FROM tournament_holders WHERE tournament_id = $1", &id).await?;
        self.finds("DELETE FROM tournaments WHERE tournament_id = $1 RETURNING 1", &id).await
    }

    /// The latest `count` tournaments that `holder` has a part in.
    pub async fn tournaments_of(&mut self, holder: Digest, count: i64) -> Result<Vec<TournamentSummary>, Fault> {
        let sql = "SELECT summary, is_organiser FROM tournament_holders JOIN tournaments USING (tournament_id)
            WHERE holder = $1 ORDER BY made DESC LIMIT $2";
        let read = |(summary, is_organiser): (String, i64)| {
            let mut summary: TournamentSummary = serde_json::from_str(&summary).ok()?;
            summary.host = is_organiser != 0;
            Some(summary)
        };
        Ok(self.rows(sql, &[Key(holder), Number(count)]).await?.into_iter().filter_map(read).collect())
    }

    /// The tournaments of a season, the oldest first.
    pub async fn season(&mut self, id: TableId) -> Result<Vec<TableId>, Fault> {
        let sql = "SELECT tournament_id FROM tournaments WHERE season_id = $1 ORDER BY made, tournament_id";
        self.rows(sql, &[Text(id.as_str())]).await.map(ids)
    }

    /// The next few of all tournaments, in order of id.
    pub async fn tournaments_after(&mut self, last: Option<TableId>) -> Result<Vec<TableId>, Fault> {
        let sql = "SELECT tournament_id FROM tournaments WHERE tournament_id > $1 ORDER BY tournament_id LIMIT 1000";
        self.rows(sql, &[Text(last.as_ref().map_or("", TableId::as_str))]).await.map(ids)
    }
}

/// Each holder, and 1 for an organiser.
fn roles(tournament: &Tournament) -> Vec<(Digest, u8)> {
    tournament
        .holders()
        .into_iter()
        .map(|holder| (holder, tournament.is_organiser(Proof::Browser(holder)).into()))
        .collect()
}
