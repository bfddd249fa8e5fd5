//! What anybody may know of a player.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_api::{Code, Refusal};
use parlour_club::Rating;
use parlour_core::Say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{Somebody, find};
use crate::http::App;
use crate::http::extract::{Call, Path, Query};
use crate::http::sender::Sender;
use crate::store::Player;
use crate::time;

/// How many games a rating's graph shows, how many kinds of mistake a profile, and how many players a leaderboard.
const GRAPHED: i64 = 200;
const KINDS: usize = 3;
const LEADERS: i64 = 100;

#[derive(Serialize, ToSchema, TS)]
#[schema(as = Rating)]
pub struct RatingView {
    rating: f64,
    deviation: f64,
    games: u32,
    provisional: bool,
}

impl From<Rating> for RatingView {
    fn from(rating: Rating) -> Self {
        let (now, round) = (rating.aged(time::wall()), |number: f64| (number * 100.0).round() / 100.0);
        Self {
            rating: round(now.rating),
            deviation: round(now.deviation),
            games: now.games,
            provisional: now.is_provisional(),
        }
    }
}

#[derive(Serialize, ToSchema, TS)]
#[schema(as = Player)]
pub struct PlayerView {
    id: String,
    name: String,
    /// Milliseconds since 1970.
    since: i64,
    banned: bool,
    /// Whether it is a program.
    bot: bool,
    /// For each game.
    ratings: BTreeMap<&'static str, RatingView>,
}

async fn view(app: &App, player: Player) -> Result<PlayerView, Refusal> {
    let mut ratings = BTreeMap::new();
    for game in parlour_catalog::games() {
        let (holder, name) = (player.holder, game.info.name);
        ratings.insert(name, app.store().read(async |link| link.rating(holder, name).await).await?.into());
    }
    Ok(PlayerView {
        id: player.id,
        name: player.name,
        since: player.made,
        banned: player.is_banned,
        bot: player.is_bot,
        ratings,
    })
}

/// A player's name and ratings. The path takes a name too.
#[utoipa::path(get, path = "/api/players/{id}", responses((status = 200, description = "The player", body = PlayerView)))]
pub async fn read_player(State(app): State<Arc<App>>, Path(id): Path<String>) -> Result<Json<PlayerView>, Refusal> {
    view(&app, find(&app, &id).await?).await.map(Json)
}

#[derive(Deserialize)]
pub struct Start {
    start: String,
}

/// The players whose names begin so.
pub async fn suggest(
    State(app): State<Arc<App>>,
    Query(Start { start }): Query<Start>,
) -> Result<Json<Vec<Somebody>>, Refusal> {
    Ok(Json(app.store().read(async |link| link.players_from(&start).await).await?.iter().map(Somebody::from).collect()))
}

#[derive(Default, Serialize, TS)]
struct Tally {
    wins: i64,
    draws: i64,
    losses: i64,
}

impl Tally {
    fn of(game: &str, counts: &[(String, String, i64)]) -> Self {
        let count =
            |wanted| counts.iter().filter(|(of, outcome, _)| of == game && outcome == wanted).map(|row| row.2).sum();
        Self { wins: count("win"), draws: count("draw"), losses: count("loss") }
    }
}

#[derive(Serialize, TS)]
struct Career {
    /// When each of the latest rated games ended, and the rating after it.
    history: Vec<(i64, f64)>,
    results: Tally,
    /// The reader's own, against this player.
    head_to_head: Tally,
    /// The commonest kinds with their counts, for the player alone.
    mistakes: Vec<(String, i64)>,
}

#[derive(Serialize, TS)]
pub struct Profile {
    #[serde(flatten)]
    player: PlayerView,
    is_own: bool,
    is_blocked: bool,
    /// For each game.
    careers: BTreeMap<&'static str, Career>,
}

pub async fn profile(
    State(app): State<Arc<App>>,
    sender: Sender,
    Path(id): Path<String>,
) -> Result<Json<Profile>, Refusal> {
    let (player, reader, store) = (find(&app, &id).await?, sender.holder().unwrap_or_default(), app.store());
    let (holder, is_own) = (player.holder, player.holder == reader);
    let outcomes = store.read(async |link| link.outcomes(holder, is_own).await).await?;
    let (mistakes, meetings) = if is_own {
        (store.read(async |link| link.mistakes(holder).await).await?, Vec::new())
    } else {
        (Vec::new(), store.read(async |link| link.head_to_head(reader, holder).await).await?)
    };
    let mut careers = BTreeMap::new();
    for game in parlour_catalog::games() {
        let game = game.info.name;
        let history = store.read(async |link| link.rating_history(holder, game, GRAPHED).await).await?;
        let mistakes = mistakes
            .iter()
            .filter(|row| row.0 == game)
            .take(KINDS)
            .map(|(_, kind, count)| (kind.clone(), *count))
            .collect();
        careers.insert(
            game,
            Career { history, results: Tally::of(game, &outcomes), head_to_head: Tally::of(game, &meetings), mistakes },
        );
    }
    Ok(Json(Profile {
        player: view(&app, player).await?,
        is_own,
        is_blocked: sender.blocked.contains(&holder),
        careers,
    }))
}

#[derive(Serialize, ToSchema, TS)]
pub struct Leader {
    id: String,
    name: String,
    #[serde(flatten)]
    rating: RatingView,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Kind {
    /// Lists bots in place of people.
    bots: Option<bool>,
}

/// The best players of a game, without those whose ratings are provisional.
#[utoipa::path(get, path = "/api/leaderboards/{game}", params(("game" = String, Path), Kind), responses((status = 200, description = "The players, the best first", body = Vec<Leader>)))]
pub async fn leaderboard(
    State(app): State<Arc<App>>,
    Path(game): Path<String>,
    Query(Kind { bots }): Query<Kind>,
) -> Result<Json<Vec<Leader>>, Refusal> {
    let game = parlour_catalog::find(&game).map_err(|cause| Code::NotFound.because(cause.message()))?.info.name;
    let leaders =
        app.store().read(async |link| link.leaders(game, bots == Some(true), time::wall(), LEADERS).await).await?;
    Ok(Json(leaders.into_iter().map(|(id, name, rating)| Leader { id, name, rating: rating.into() }).collect()))
}

#[derive(Serialize, TS)]
pub struct Seated {
    id: String,
    name: String,
    rating: RatingView,
    /// Once this table's game has been rated: the rating after it, and what it added.
    change: Option<(f64, f64)>,
    is_bot: bool,
    is_blocked: bool,
}

/// The players at a table, by their seats. Guests are left out, as is somebody who holds several seats.
pub async fn at_table(call: Call) -> Result<Json<BTreeMap<&'static str, Seated>>, Refusal> {
    let (game, holders) = call.read().await.map(|(table, _)| (table.game(), table.holders()))?;
    let (id, mut seated) = (call.room.id, BTreeMap::new());
    for (seat, holder) in holders.clone() {
        let read = call.app.store().read(async |link| {
            let Some(player) = link.player(holder).await? else { return Ok(None) };
            Ok(Some((player, link.rating(holder, game).await?, link.rating_change(holder, game, id).await?)))
        });
        let is_only_seat = holders.iter().filter(|&&(_, other)| other == holder).count() == 1;
        if let Some((Player { id, name, is_bot, .. }, rating, change)) = read.await?.filter(|_| is_only_seat) {
            seated.insert(
                seat,
                Seated {
                    id,
                    name,
                    rating: rating.into(),
                    change,
                    is_bot,
                    is_blocked: call.sender.blocked.contains(&holder),
                },
            );
        }
    }
    Ok(Json(seated))
}
