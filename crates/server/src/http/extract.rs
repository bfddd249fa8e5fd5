//! Reading a request's head, with a problem document for each that cannot be read.

use std::sync::Arc;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use parlour_api::{Code, Key, Reader, Refusal, malformed};
use parlour_table::{Access, Asker, Table, TableId, Token};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::app::App;
use super::guard::Source;
use super::sender::{Sender, bearer};
use crate::rooms::{Held, Room};

pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|cause| malformed("query", &cause.body_text()))
    }
}

pub struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|cause| malformed("path", &cause.body_text()))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Pick {
    /// Which of a browser's seats to speak for, or `none` for the spectator's view.
    seat: Option<String>,
}

/// A request to one table.
pub struct Call {
    pub app: Arc<App>,
    pub source: Source,
    pub room: Arc<Room>,
    pub sender: Sender,
    pub asker: Asker,
    pub key: Option<Key>,
}

impl Call {
    pub async fn read(&self) -> Result<(Held, Access), Refusal> {
        let table = self.room.read().await?;
        let access = table.admit(&self.asker)?;
        Ok((table, access))
    }

    /// The asker as a reader of the table now.
    pub fn reader(&self, table: &Table, access: Access) -> Reader<'_> {
        Reader {
            access: table.muting(access, &self.sender.blocked),
            language: self.source.language,
            now: self.room.now().up,
            policy: &self.app.rooms.services.policy,
        }
    }

    /// Reads as somebody who is thereby present, so that no seat's hand is ever read unnoticed.
    pub async fn poll(&self) -> Result<(Held, Access), Refusal> {
        self.room.note_poll(&self.asker).await?;
        self.read().await
    }
}

fn is_unmarked(headers: &HeaderMap) -> bool {
    bearer(headers).ok().flatten().and_then(Token::read).is_some_and(|token| token.mark().is_none())
}

/// The part of the route's path called `name`.
pub async fn path_part(parts: &mut Parts, name: &str) -> Option<String> {
    let all = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    all.iter().find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
}

impl FromRequestParts<Arc<App>> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let id = path_part(parts, "id").await.unwrap_or_default().parse::<TableId>()?;
        let Query(Pick { seat }) = Query::from_request_parts(parts, app).await?;
        let source = *parts.extensions.get::<Source>().ok_or_else(Refusal::stopping)?;
        let (key, sender) = (Key::of(&parts.headers)?, Sender::from_request_parts(parts, app).await);
        let asker = Asker { proof: sender.clone().unwrap_or_default().proof(&parts.headers)?, seat };
        let room = app.rooms.room(id, source.client).await?;
        let sender = match sender {
            // A seat's token that no session has issued needs no looking up.
            Err(refusal)
                if refusal.code == Code::Unavailable
                    && is_unmarked(&parts.headers)
                    && room.lock().await?.admit(&asker).is_ok() =>
            {
                Sender::default()
            }
            sender => sender?,
        };
        Ok(Self { room, app: Arc::clone(app), source, sender, asker, key })
    }
}
