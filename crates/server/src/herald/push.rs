//! Web Push: RFC 8030 to deliver, RFC 8291 to encrypt and RFC 8292 to sign.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::Body;
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderValue, Request, StatusCode};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use parlour_api::Refusal;
use parlour_table::Digest;
use serde_json::json;
use tokio::sync::Semaphore;
use url::Url;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};
use web_push_native::{Auth, WebPushBuilder};

use super::Notice;
use crate::rooms::Services;
use crate::store::Subscription;
use crate::time;

/// Those of Chrome, Firefox, Safari and Edge.
pub const KNOWN_SERVICES: [&str; 4] = [
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
];
const LONGEST_ENDPOINT: usize = 2048;
const PATIENCE: Duration = Duration::from_secs(15);
/// How long a service keeps a push for a device that is off.
const LIFE: Duration = Duration::from_hours(24);
/// With more under way, a push is dropped.
const MOST_UNDER_WAY: usize = 1000;

/// `endpoint`, if it is at one of the `services`. Each is an origin, whose host may begin with `*.` for any subdomain.
fn at_service(endpoint: &str, services: &[String]) -> Option<Url> {
    let url = Url::parse(endpoint).ok().filter(|url| url.as_str().len() <= LONGEST_ENDPOINT)?;
    let origin = url.origin().ascii_serialization();
    let is_at = |service: &String| match service.split_once('*') {
        Some((scheme, domain)) => origin.starts_with(scheme) && origin.ends_with(domain),
        None => origin == *service,
    };
    (url.has_host() && url.username().is_empty() && url.password().is_none() && services.iter().any(is_at))
        .then_some(url)
}

type Https = Client<HttpsConnector<HttpConnector>, Body>;

pub struct Pusher {
    key: SigningKey,
    services: Vec<String>,
    /// Whom a service may ask about this server.
    contact: String,
    /// It follows no redirect. There is none on a machine that trusts no authority.
    client: LazyLock<Option<Https>>,
    under_way: Arc<Semaphore>,
}

#[allow(deprecated, reason = "the database's driver uses ring too, and one provider is enough to build")]
fn client() -> Option<Https> {
    let roots = HttpsConnectorBuilder::new().with_provider_and_native_roots(rustls::crypto::ring::default_provider());
    let roots = roots.inspect_err(|cause| tracing::error!("cannot send pushes: {cause}")).ok()?;
    Some(Client::builder(TokioExecutor::new()).build(roots.https_or_http().enable_http1().build()))
}

impl Pusher {
    /// A new key, as it is stored.
    pub fn fresh_key() -> String {
        // Below the curve's order.
        BASE64.encode([&[0x7f][..], &rand::random::<[u8; 31]>()].concat())
    }

    pub fn new(key: &str, services: Vec<String>, contact: Option<&str>) -> Option<Self> {
        Some(Self {
            key: SigningKey::from_slice(&BASE64.decode(key).ok()?).ok()?,
            services,
            contact: contact.unwrap_or("mailto:parlour@example.org").to_owned(),
            client: LazyLock::new(client),
            under_way: Arc::new(Semaphore::new(MOST_UNDER_WAY)),
        })
    }

    /// What a browser subscribes with, unless pushes are turned off.
    pub fn public_key(&self) -> Option<String> {
        (!self.services.is_empty()).then(|| BASE64.encode(self.key.verifying_key().to_encoded_point(false)))
    }

    /// The request that brings `text` to a subscription, unless that is unsound or at no known service.
    pub fn request(&self, to: &Subscription, text: String) -> Option<Request<Vec<u8>>> {
        let url = at_service(&to.endpoint, &self.services)?;
        let reader = PublicKey::from_sec1_bytes(&BASE64.decode(&to.p256dh).ok()?).ok()?;
        let auth = Auth::from(<[u8; 16]>::try_from(BASE64.decode(&to.auth).ok()?).ok()?);
        let mut request =
            WebPushBuilder::new(url.as_str().parse().ok()?, reader, auth).with_valid_duration(LIFE).build(text).ok()?;
        let claims =
            json!({"aud": url.origin().ascii_serialization(), "exp": time::wall() / 1000 + 3600, "sub": self.contact});
        let signed =
            [json!({"typ": "JWT", "alg": "ES256"}), claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        let vapid = format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key()?);
        request.headers_mut().insert(AUTHORIZATION, vapid.parse().ok()?);
        // A dozing phone is not woken for less.
        request.headers_mut().insert("urgency", HeaderValue::from_static("high"));
        Some(request)
    }

    async fn deliver(&self, to: &Subscription, text: String) -> Option<StatusCode> {
        let (request, client) = (self.request(to, text)?, self.client.as_ref()?);
        Some(tokio::time::timeout(PATIENCE, client.request(request.map(Body::from))).await.ok()?.ok()?.status())
    }
}

impl Services {
    /// Starts to push `notice` to each device of `holder`.
    pub(super) async fn push(self: &Arc<Self>, holder: Digest, notice: &Notice) -> Result<(), Refusal> {
        let subscriptions = self.store.read(async |link| link.subscriptions(holder).await).await?;
        if subscriptions.is_empty() {
            return Ok(());
        }
        let player = self.store.read(async |link| link.player(holder).await).await?;
        let (name, chosen) = player.map(|player| (player.name, player.language)).unzip();
        for subscription in subscriptions {
            let Ok(permit) = Arc::clone(&self.herald.pusher.under_way).try_acquire_owned() else { break };
            let language =
                parlour_web::negotiate(chosen.as_ref().filter(|tag| !tag.is_empty()).unwrap_or(&subscription.language));
            let (text, services) =
                (json!({"to": name, "notice": notice.told_in(language)}).to_string(), Arc::clone(self));
            tokio::spawn(async move {
                match services.herald.pusher.deliver(&subscription, text).await {
                    Some(StatusCode::NOT_FOUND | StatusCode::GONE) => {
                        _ = services
                            .store
                            .write(async |link| link.forget_endpoint(holder, &subscription.endpoint).await)
                            .await;
                    }
                    Some(status) if status.is_success() => {}
                    // The endpoint is a secret.
                    status => tracing::warn!(
                        "a push service did not take a push: {}",
                        status.map_or("no answer".to_owned(), |code| code.to_string())
                    ),
                }
                drop(permit);
            });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_endpoint_at_a_listed_service_is_taken() {
        let is_taken = |endpoint| at_service(endpoint, &KNOWN_SERVICES.map(String::from)).is_some();
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://FCM.googleapis.com:443/a",
            "https://web.push.apple.com/a",
        ] {
            assert!(is_taken(endpoint), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://me:secret@fcm.googleapis.com/a",
            "https://example.org\\@fcm.googleapis.com/a",
            "https://example.org/.push.apple.com",
            "https://example.org#.push.apple.com",
            "https://notpush.apple.com/a",
            "https://web.push.apple.com:1/a",
            "https://127.0.0.1/a",
            "blob:https://fcm.googleapis.com/a",
            "",
        ] {
            assert!(!is_taken(endpoint), "{endpoint}");
        }
    }
}
