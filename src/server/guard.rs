//! Keeping other sites out.
//!
//! Any page in the user's browser can send requests to a local port, and by pointing its own domain
//! at this machine can read the answers too. The `Origin` and `Host` headers give both away.

use std::net::IpAddr;

use crate::message;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

/// The names under which the server may be reached.
#[derive(Clone)]
pub struct Hosts {
    /// What `--host` said.
    pub name: String,
    /// Whether it listens beyond this machine, so that any numeric address may be its own.
    pub is_public: bool,
}

impl Hosts {
    fn admit(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        let Some(host) = text(header::HOST).and_then(|host| host.parse::<Authority>().ok()) else { return false };
        let name = host.host().trim_matches(['[', ']']);
        let is_ours = match name.parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || self.is_public,
            Err(_) => name.eq_ignore_ascii_case("localhost") || name.eq_ignore_ascii_case(&self.name),
        };
        let is_same =
            |origin: &str| origin.split_once("://").is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(host.as_str()));
        is_ours && text(header::ORIGIN).is_none_or(is_same)
    }
}

pub(super) async fn check(State(hosts): State<Hosts>, request: Request, next: Next) -> Response {
    // An image tag on another site sends no Origin. It could not read the answer, but it could set us to work.
    let is_planted = request.uri().path().starts_with("/api/")
        && request.headers().get("sec-fetch-site").is_some_and(|site| site == "cross-site");
    let mut response = match hosts.admit(request.headers()) && !is_planted {
        true => next.run(request).await,
        false => (StatusCode::FORBIDDEN, message!("serve-foreign").to_string()).into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
