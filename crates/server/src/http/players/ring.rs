//! Everybody who shares one browser.

use axum::http::HeaderMap;
use parlour_api::Refusal;
use parlour_table::{Digest, Token};

use crate::http::browser;
use crate::store::{Player, Session, Store};

/// A browser's tokens that are still good, each with its player unless it is the guest's.
pub struct Ring(pub Vec<(Token, Option<Player>)>);

impl Ring {
    pub async fn of(headers: &HeaderMap, store: &Store) -> Result<Self, Refusal> {
        let mut ring = Vec::new();
        for token in browser::ring(headers) {
            let secret = token.digest();
            match store.read(async |link| link.session(secret).await).await? {
                Session::Live { player, .. } => ring.push((token, Some(player))),
                Session::None => ring.push((token, None)),
                Session::Ended => {}
            }
        }
        Ok(Self(ring))
    }

    /// The token of the player with this `id`, or with none the guest's.
    pub fn token_of(&self, id: Option<&str>) -> Option<Token> {
        self.0
            .iter()
            .find(|(_, player)| player.as_ref().map(|player| player.id.as_str()) == id)
            .map(|(token, _)| token.clone())
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().filter_map(|(_, player)| player.as_ref())
    }

    pub fn has(&self, holder: Digest) -> bool {
        self.players().any(|player| player.holder == holder)
    }

    /// Its tokens, with `first` ahead of the rest.
    pub fn with(self, first: &Token) -> Vec<Token> {
        let others = self.0.into_iter().map(|(token, _)| token).filter(|token| token.reveal() != first.reveal());
        [first.clone()].into_iter().chain(others).collect()
    }
}
