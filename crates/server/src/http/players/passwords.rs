//! Passwords, kept as Argon2id hashes with the library's default costs.

use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use parlour_api::{Code, Refusal};
use parlour_core::message;

use crate::http::App;
use crate::http::blocking::run_blocking;
use crate::store::Player;
use crate::time;

pub async fn hash(password: String) -> Result<String, Refusal> {
    Code::Illegal.unless((8..=200).contains(&password.chars().count()), message!("player-password-length"))?;
    let failed = |_| Code::Unavailable.because(message!("server-failed"));
    run_blocking(move || {
        Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string()).map_err(failed)
    })
    .await
}

async fn verify(player: &Player, password: String) -> Result<(), Refusal> {
    let is_right = move |hash: PasswordHash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok();
    let hash = player.password.clone();
    Code::Forbidden.unless(
        run_blocking(move || Ok(PasswordHash::new(&hash).is_ok_and(is_right))).await?,
        message!("player-wrong-password"),
    )
}

/// Refuses any password but the player's. The guess is counted first, so that many at once are no way round the limit.
pub async fn check(app: &App, player: &Player, password: String) -> Result<(), Refusal> {
    let holder = player.holder;
    let may_guess = app.store().write(async |link| link.count_guess(holder, time::wall()).await).await?;
    Code::TooMany.unless(may_guess, message!("player-too-many-guesses"))?;
    verify(player, password).await?;
    app.store().write(async |link| link.forgive_guesses(holder).await).await
}

/// The same for a player who is signed in, if they have one. It is counted apart, so that strangers cannot use it up.
pub async fn confirm(app: &App, player: &Player, password: Option<String>) -> Result<(), Refusal> {
    if player.password.is_empty() {
        return Ok(());
    }
    app.count_confirmation(player.holder)?;
    verify(player, password.unwrap_or_default()).await
}
