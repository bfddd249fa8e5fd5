//! A browser's subscription to Web Push. A guest may have one too.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use parlour_api::{Code, Refusal};
use parlour_core::message;
use serde::Deserialize;
use ts_rs::TS;

use super::Done;
use crate::http::App;
use crate::http::body::Body;
use crate::http::guard::Source;
use crate::http::sender::Sender;
use crate::store::{Link, Session, Subscription};

/// As a browser's `PushSubscription` writes itself.
#[derive(Deserialize, TS)]
pub struct PushAddress {
    endpoint: String,
    keys: PushKeys,
}

#[derive(Deserialize, TS)]
struct PushKeys {
    p256dh: String,
    auth: String,
}

/// Gives the caller's device this subscription, or with null none.
pub async fn subscribe(
    State(app): State<Arc<App>>,
    Extension(source): Extension<Source>,
    sender: Sender,
    Body(asked): Body<Option<PushAddress>>,
) -> Result<Json<Done>, Refusal> {
    let (holder, secret) = (sender.require_holder()?, sender.secret().unwrap_or_default());
    let language = source.language.tag().to_owned();
    let wanted = asked.map(|PushAddress { endpoint, keys: PushKeys { p256dh, auth } }| Subscription {
        endpoint,
        p256dh,
        auth,
        language,
    });
    if let Some(wanted) = &wanted {
        app.count_sign_in(source.client)?;
        let is_sound =
            !wanted.endpoint.contains(char::is_control) && app.herald().pusher.request(wanted, String::new()).is_some();
        Code::Illegal.unless(is_sound, message!("server-unknown-push-service"))?;
    }
    let keep = async move |link: &mut Link| {
        Code::Unauthorized
            .unless(!matches!(link.session(secret).await?, Session::Ended), message!("player-signed-out"))?;
        Ok(link.subscribe(holder, secret, wanted.as_ref()).await?)
    };
    app.store().transact(keep).await.map(|()| Json(Done {}))
}
