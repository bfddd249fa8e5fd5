//! Reading a request's body, within a limit of size and time.

use std::time::Duration;

use axum::extract::{FromRequest, Request};
use futures_util::StreamExt;
use parlour_api::{Code, Refusal, SMALL_BODY, check_size, malformed, read_json};
use parlour_core::message;
use serde::de::DeserializeOwned;

const PATIENCE: Duration = Duration::from_secs(30);

/// A body of at most `LIMIT` bytes. A large one grows many times over when it is parsed, so that is done in the same
/// turn [on a blocking thread](super::blocking::run_blocking) as the work on it.
pub struct Raw<const LIMIT: usize>(Vec<u8>);

impl<const LIMIT: usize> Raw<LIMIT> {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Reads it as JSON, whatever type it claims: the origin check is what keeps other sites' forms out.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        read_json(&self.0)
    }
}

impl<S: Sync, const LIMIT: usize> FromRequest<S> for Raw<LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let read = tokio::time::timeout(PATIENCE, gather(request.into_body(), LIMIT)).await;
        read.map_err(|_| Code::Malformed.because(message!("server-slow-body")))?.map(Self)
    }
}

/// Copies each chunk as it comes. Axum's own reader keeps them all, which for tiny ones takes many times the limit.
async fn gather(body: axum::body::Body, limit: usize) -> Result<Vec<u8>, Refusal> {
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::<u8>::new());
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|cause| malformed("body", &cause))?;
        check_size(bytes.len() + chunk.len(), limit)?;
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// A small JSON body.
pub struct Body<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        Raw::<SMALL_BODY>::from_request(request, state).await?.json().map(Self)
    }
}
