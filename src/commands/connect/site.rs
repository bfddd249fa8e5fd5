//! A server, as a bot talks to it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parlour_core::text::printable;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use url::Url;

use crate::failure::Failure;
use crate::screen;

/// Longer than a server keeps a request waiting for news.
const PATIENCE: Duration = Duration::from_secs(35);
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(4)];

/// Why a request has come to nothing.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// It may succeed later.
    #[error("{0}")]
    Away(String),
    #[error("{detail}")]
    Refused { status: u16, rule: String, detail: String },
    #[error("the answer is not that of a Parlour server: {0}")]
    Unreadable(String),
}

impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Self {
        Self::input(trouble)
    }
}

pub struct Site {
    /// Its scheme, host and port.
    pub origin: String,
    pub token: Option<String>,
    agent: Agent,
    /// Whether it has ever answered. Until then a failure is more likely a wrong address than an outage.
    is_known: AtomicBool,
    is_away: AtomicBool,
    /// Set whenever it answers again after an outage.
    pub has_returned: AtomicBool,
}

impl Site {
    pub fn at(url: &Url) -> Self {
        #[expect(deprecated, reason = "SQLx is built with ring, and the program has one provider")]
        let provider = rustls::crypto::ring::default_provider();
        // This fails only if a provider is there already.
        _ = provider.install_default();
        // A redirect could take the token elsewhere.
        let config =
            Agent::config_builder().timeout_global(Some(PATIENCE)).http_status_as_error(false).max_redirects(0);
        let (is_known, is_away, has_returned) = Default::default();
        Self {
            origin: url.origin().ascii_serialization(),
            token: None,
            agent: config.build().into(),
            is_known,
            is_away,
            has_returned,
        }
    }

    /// Sends one request: a POST under its key if it has a body.
    fn try_once(&self, path: &str, body: Option<(&Value, &str)>) -> Result<String, Trouble> {
        let mut request = ureq::http::Request::builder().uri(format!("{}/api/{path}", self.origin));
        if let Some(token) = &self.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let unsendable = |cause: ureq::http::Error| Trouble::Unreadable(cause.to_string());
        let sent = match body {
            Some((body, key)) => self
                .agent
                .run(request.method("POST").header("idempotency-key", key).body(body.to_string()).map_err(unsendable)?),
            None => self.agent.run(request.body(()).map_err(unsendable)?),
        };
        let away = |cause: ureq::Error| Trouble::Away(format!("cannot reach {}: {cause}", self.origin));
        let mut reply = sent.map_err(away)?;
        let (status, text) = (reply.status().as_u16(), reply.body_mut().read_to_string().map_err(away)?);
        if reply.status().is_success() {
            return Ok(text);
        }
        let problem: Value = serde_json::from_str(&text).unwrap_or_default();
        let detail =
            problem["detail"].as_str().map_or_else(|| format!("{} answers {}", self.origin, reply.status()), printable);
        Err(match (status, problem["rule"].as_str()) {
            (400..429, Some(rule)) => Trouble::Refused { status, rule: rule.to_owned(), detail },
            // A proxy may say anything while the server behind it restarts.
            _ => Trouble::Away(detail),
        })
    }

    /// Sends a request until it is answered.
    pub fn text(&self, path: &str, body: Option<&Value>) -> Result<String, Trouble> {
        let (key, mut pause) = (format!("{:032x}", rand::random::<u128>()), PAUSES[0]);
        loop {
            match self.try_once(path, body.map(|body| (body, key.as_str()))) {
                Err(Trouble::Away(cause)) if self.is_known.load(Relaxed) => {
                    if !self.is_away.swap(true, Relaxed) {
                        screen::note(format_args!("{cause}; trying again"));
                    }
                    std::thread::sleep(pause.mul_f64(rand::random_range(0.75..1.25)));
                    pause = PAUSES[1].min(2 * pause);
                }
                answer => {
                    self.is_known.store(true, Relaxed);
                    if self.is_away.swap(false, Relaxed) {
                        screen::note("The server is back");
                        self.has_returned.store(true, Relaxed);
                    }
                    return answer;
                }
            }
        }
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Trouble> {
        read(&self.text(path, None)?)
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str, body: &Value) -> Result<T, Trouble> {
        read(&self.text(path, Some(body))?)
    }
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, Trouble> {
    serde_json::from_str(text).map_err(|cause| Trouble::Unreadable(printable(&cause.to_string())))
}
