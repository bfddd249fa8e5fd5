//! A request to one tournament, and the one path by which it changes: decide and store in a turn, then tell people.

use std::collections::HashSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use parlour_api::{Key, Once, Refusal};
use parlour_club::tournament::{Asker, Entry, Fact, Person, Seating, Tournament};
use parlour_table::{LogEntry, Proof, TableId};
use serde::Serialize;

use crate::herald::{Notice, NoticeKind, Word, followers};
use crate::http::App;
use crate::http::blocking::run_blocking;
use crate::http::extract::path_part;
use crate::http::guard::Source;
use crate::http::sender::Sender;
use crate::store::{Change, Fault, Halt, Link, Player};
use crate::time;

pub struct Desk {
    pub app: Arc<App>,
    pub source: Source,
    pub sender: Sender,
    pub id: TableId,
    pub proof: Proof,
    key: Option<Key>,
}

impl FromRequestParts<Arc<App>> for Desk {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let id = path_part(parts, "id").await.and_then(|id| id.parse().ok()).ok_or_else(Tournament::unknown)?;
        let source = *parts.extensions.get::<Source>().ok_or_else(Refusal::stopping)?;
        let sender = Sender::from_request_parts(parts, app).await?;
        Ok(Self {
            app: Arc::clone(app),
            source,
            id,
            proof: sender.proof(&parts.headers)?,
            key: Key::of(&parts.headers)?,
            sender,
        })
    }
}

/// A tournament as it is stored.
pub async fn load(app: &App, id: TableId) -> Result<Tournament, Refusal> {
    app.store().read(async |link| Halt::split(link.tournament(id).await)).await?
}

/// A `player` as a tournament of `game` knows them.
pub async fn person(link: &mut Link, player: Option<&Player>, game: &str) -> Result<Option<Person>, Fault> {
    let Some(Player { holder, id, name, is_bot, .. }) = player.cloned() else { return Ok(None) };
    Ok(Some(Person { holder, id, name, is_bot, rating: link.rating(holder, game).await?.rating as i32 }))
}

impl Desk {
    pub async fn read(&self) -> Result<Tournament, Refusal> {
        load(&self.app, self.id).await
    }

    /// The reply that shows `tournament`. That of a large one is too much work for the threads that carry people's moves.
    pub async fn show(&self, tournament: Tournament) -> Result<Response, Refusal> {
        let proof = self.proof;
        run_blocking(move || Ok(Json(tournament.view(proof)).into_response())).await
    }

    /// Whoever has sent this, for what needs only their proof.
    pub fn asker(&self) -> Asker {
        Asker { proof: self.proof, person: None, now: time::wall() }
    }

    /// This request, which asks for `content`.
    pub fn once(&self, content: &impl Serialize) -> Once {
        Once::new(self.key.as_ref(), self.proof.digest(), &(self.id, content))
    }

    /// Stores the fact that `decide` gives, with the tables that it calls for, unless this request has been done.
    pub async fn submit<D>(&self, once: Once, decide: D) -> Result<Tournament, Refusal>
    where
        D: FnOnce(&Tournament, &Asker) -> Result<Option<Fact>, parlour_table::Refusal> + Send + 'static,
    {
        let (app, player, id, proof, client) =
            (Arc::clone(&self.app), self.sender.player.clone(), self.id, self.proof, self.source.client);
        let (by, request, now) = (self.sender.holder(), once.digest(), self.app.rooms.services.stamp().await?);
        let store = async move |link: &mut Link| {
            let mut tournament = link.tournament(id).await?;
            let asker =
                Asker { proof, person: person(link, player.as_deref(), &tournament.terms.game).await?, now: now.wall };
            let is_done = request.is_some_and(|request| tournament.has_done(request));
            let Some(fact) = (if is_done { None } else { decide(&tournament, &asker)? }) else {
                return Ok((tournament, None));
            };
            let is_new_round = matches!(fact, Fact::Paired(_));
            let mut released: HashSet<_> = tournament.live_boards().iter().map(|board| board.id).collect();
            link.amend_tournament(&mut tournament, &Entry { at: now.wall, fact, by, request }).await?;
            let mut seated = tournament.live_boards();
            seated.retain(|board| !released.remove(&board.id));
            if !seated.is_empty() {
                app.count_table(client)?;
                let tables = seated.iter().map(|board| table_for(&app, &tournament, board, now));
                let tables = tables.collect::<Result<Vec<_>, _>>()?;
                link.write(&tables.iter().collect::<Vec<_>>(), 0).await?;
            }
            Ok((tournament, Some(Aftermath { is_new_round, seated, released })))
        };
        let app = Arc::clone(&self.app);
        // A task of its own, so that an asker who goes away leaves nobody untold.
        let task = tokio::spawn(async move {
            let (tournament, aftermath) = app.store().transact(store).await?;
            if let Some(aftermath) = aftermath {
                aftermath.tell(&app, &tournament);
                for table in aftermath.released {
                    // The change stands. A table that goes on regardless counts for nothing, and its clock will end it.
                    let Ok(room) = app.rooms.room(table, client).await else { continue };
                    _ = room.submit(|table, _| Ok(table.call_off_board().map(|fact| (fact, None)))).await;
                }
            }
            Ok(tournament)
        });
        task.await.map_err(|_| Refusal::stopping())?
    }
}

fn table_for(
    app: &App,
    tournament: &Tournament,
    board: &Seating,
    now: parlour_table::Moment,
) -> Result<Change, Refusal> {
    let (terms, policy) = (&tournament.terms, &app.rooms.services.policy);
    let (_, fact) =
        terms.table(board.people.len()).make_for(&board.people, policy, &mut rand::rng(), &mut rand::rng())?;
    Change::making(board.id, &LogEntry::new(now, terms.bind(tournament.id, fact)), policy)
}

/// What is left to do once a change is stored.
struct Aftermath {
    is_new_round: bool,
    /// The boards that have just got their tables.
    seated: Vec<Seating>,
    /// The tables that no longer count.
    released: HashSet<TableId>,
}

impl Aftermath {
    fn tell(&self, app: &App, tournament: &Tournament) {
        let terms = &tournament.terms;
        let notice = |kind, table| {
            Word::Notice(Notice { kind, table, game: terms.game.clone(), name: Some(terms.name.clone()) })
        };
        app.rooms.services.metrics.tables_made.add(self.seated.len() as u64);
        app.herald().tell(followers(tournament.id), Word::Changed);
        for board in &self.seated {
            board
                .people
                .iter()
                .for_each(|&(holder, _)| app.herald().tell(holder, notice(NoticeKind::Seated, board.id)));
        }
        for holder in tournament.players_on_wood().into_iter().filter(|_| self.is_new_round) {
            app.herald().tell(holder, notice(NoticeKind::Paired, tournament.id));
        }
    }
}
