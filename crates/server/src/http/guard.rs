//! What is checked of every request, and added to every reply.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlour_api::{Code, Refusal};
use parlour_core::text::excerpt;
use parlour_core::{Language, message};

use super::app::App;
use super::sender::Sender;
use super::{language, problem};
use crate::Config;
use crate::limiter::Client;
use crate::listeners::Peer;

pub const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

const SAFEGUARDS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A table's address lets anybody watch, so it is not passed on to other sites.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Where a request comes from.
#[derive(Clone, Copy)]
pub struct Source {
    pub client: Client,
    /// Whether it is the server's own machine, with no proxy between.
    pub is_local: bool,
    /// What its sender reads.
    pub language: &'static Language,
}

pub async fn guard(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let mut language = language::wanted(request.headers());
    let mut response = match admit(&app, &request, language) {
        Ok(source) if request.uri().path().starts_with("/api/") => {
            let sender = Sender::of(request.headers(), &app.rooms.services.store).await;
            language = sender.as_ref().ok().and_then(Sender::language).unwrap_or(language);
            match require_invitation(&app, &request, &sender) {
                Ok(()) => {
                    request.extensions_mut().insert(Source { language, ..source });
                    request.extensions_mut().insert(sender);
                    next.run(request).await
                }
                Err(refusal) => refusal.into_response(),
            }
        }
        Ok(source) => {
            request.extensions_mut().insert(source);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    problem::reword(&mut response, language);
    for (name, value) in SAFEGUARDS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A closed server answers others than its players only with what it takes to become one.
fn require_invitation(app: &App, request: &Request, sender: &Result<Sender, Refusal>) -> Result<(), Refusal> {
    const OPEN: [&str; 8] = [
        "server",
        "games",
        "openapi.json",
        "account",
        "account/details",
        "account/switch",
        "sessions",
        "sessions/link",
    ];
    let route = &request.uri().path()["/api/".len()..];
    if !app.config().invite_only || OPEN.contains(&route) || (route == "players" && request.method() == Method::POST) {
        return Ok(());
    }
    Code::Unauthorized.unless(sender.as_ref().map_err(Refusal::clone)?.player.is_some(), message!("server-invite-only"))
}

fn admit(app: &App, request: &Request, language: &'static Language) -> Result<Source, Refusal> {
    let (config, headers) = (app.config(), request.headers());
    // Load balancers check with HTTP/1.0, which needs no name. A browser always sends one.
    let is_bare_check = request.uri().path() == "/healthz" && !headers.contains_key(header::HOST);
    let host = if is_bare_check { Some("unnamed") } else { text(headers, "host") };
    let authority = host.and_then(|host| host.parse::<Authority>().ok());
    let authority = authority.ok_or(Code::Malformed.because(message!("server-no-host")))?;
    let host = authority.host().trim_end_matches('.').to_ascii_lowercase();
    if !is_our_name(&host, config) {
        return Err(Code::Forbidden.because(message!("server-wrong-name", host = excerpt(&host))));
    }

    let origin = headers.get(header::ORIGIN).map(|origin| origin.to_str().unwrap_or(""));
    let is_same = |origin: &str| origin.split_once("://").is_some_and(|(_, origin)| authority == origin);
    let is_public = |origin| config.public_url.as_ref().is_some_and(|url| url.origin == origin);
    let only_reads = [Method::GET, Method::HEAD].contains(request.method()) && !headers.contains_key(header::UPGRADE);
    let welcome = only_reads || origin.is_none_or(|origin| is_same(origin) || is_public(origin));
    Code::Forbidden.unless(welcome, message!("server-other-site"))?;

    let peer = request.extensions().get::<Peer>().ok_or_else(Refusal::stopping)?.address;
    let client = Client::at(forwarded_for(headers).filter(|_| config.trust_proxy).unwrap_or(peer));
    if request.uri().path().starts_with("/api/") {
        app.count_action(client)?;
    }
    let proxied = config.trust_proxy || ["x-forwarded-for", "forwarded"].iter().any(|name| headers.contains_key(*name));
    let is_local = peer.to_canonical().is_loopback() && is_loopback_name(&host) && origin.is_none_or(is_same);
    Ok(Source { client, is_local: is_local && !proxied, language })
}

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_loopback_name(host: &str) -> bool {
    host == "localhost" || address(host).is_some_and(|address| address.is_loopback())
}

/// A page elsewhere could point a name of its own at this machine, but not an address or a name that no registry sells.
fn is_our_name(host: &str, config: &Config) -> bool {
    let is_private = host.rsplit_once('.').is_none_or(|(_, top)| ["localhost", "local"].contains(&top));
    let mut named =
        config.allowed_hosts.iter().chain([&config.host]).chain(config.public_url.iter().map(|url| &url.host));
    is_private || address(host).is_some() || named.any(|name| name.eq_ignore_ascii_case(host))
}

/// The address that the nearest proxy added; those before it are the client's own word.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    address(headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim())
}
