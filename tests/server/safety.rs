//! Who may talk to the server, and what it gives away.

use std::process::Command;

use serde_json::json;

use crate::support::Server;

#[test]
fn the_page_is_served_on_loopback_with_a_security_policy() {
    let server = Server::start();
    let response = server.raw("/", &[&format!("Host: {}", server.address())]);
    assert!(server.address().starts_with("127.0.0.1:"));
    for part in ["200 OK", "content-security-policy: default-src 'self'", "nosniff", "<title>Life+"] {
        assert!(response.contains(part), "no {part} in {response}");
    }
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start();
    let (host, origin) = (format!("Host: {}", server.address()), format!("Origin: {}", server.url("")));
    assert!(server.raw("/api/figures", &[&host, &origin]).starts_with("HTTP/1.1 200"));
    assert!(server.raw("/", &["Host: localhost:1234"]).starts_with("HTTP/1.1 200"));
    for headers in [
        &["Host: other.example"][..],
        &["Host: localhost.other.example"],
        &["Host: other.example", "Origin: http://other.example"],
        &[&host, "Origin: http://other.example"],
        &[&host, "Origin: http://127.0.0.1:1"],
        &[&host, "Origin: null"],
        &[&host, "Sec-Fetch-Site: cross-site"],
    ] {
        for path in ["/api/figures", "/api/lab"] {
            assert!(server.raw(path, headers).starts_with("HTTP/1.1 403"), "{headers:?}");
        }
    }
}

#[test]
fn no_path_leads_out_of_the_page() {
    let server = Server::start();
    for path in [
        "/../package.json",
        "/%2e%2e/package.json",
        "/common/../../package.json",
        concat!("/", env!("CARGO_MANIFEST_DIR"), "/package.json"),
    ] {
        assert!(server.raw(&path.replace(' ', "%20"), &["Host: localhost"]).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn an_oversized_request_is_refused() {
    let (status, _) = Server::start().post("/api/frames", json!({"cells": ".".repeat(270_000)}));
    assert_eq!(status, 413);
}

#[test]
fn a_record_near_its_own_limit_fits_in_every_request_that_carries_one() {
    let server = Server::start();
    let text = format!("1. +d4 {{{}}} *", "\"Ход\" ".repeat(100_000).trim());
    assert_eq!(server.post("/api/games/import", json!({"text": text})).0, 200);
    assert_eq!(server.post("/api/analysis/text", json!({"file": "YWJj".repeat(349_525)})).0, 200);
    let (_, study) = server.post("/api/analysis/open", json!({"text": text}));
    let (_, record) = server.post("/api/analysis/record", json!({"game": study["game"], "line": study["line"]}));
    assert_eq!(record.as_str().unwrap().matches("Ход").count(), 100_000);
    assert_eq!(server.post("/api/game/file", json!({"record": record, "format": "html"})).0, 200);
}

#[test]
fn a_large_request_draws_on_the_shared_memory() {
    let server = Server::with(&["--port", "0", "--memory", "8M"]);
    let open = |spaces| server.post("/api/analysis/open", json!({"text": "1. +d4", "padding": " ".repeat(spaces)})).0;
    // A refusal that comes before the body is read breaks the connection only now and then.
    assert_eq!([3 << 20; 8].map(open), [503; 8]);
    assert_eq!(open(300_000), 200);
}

#[test]
fn a_busy_default_port_moves_on_and_a_busy_chosen_one_is_an_error() {
    let (first, second) = (Server::with(&[]), Server::with(&[]));
    assert_ne!(first.address(), second.address());
    let port = first.address().rsplit(':').next().unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_lifeplus")).args(["serve", "--no-open", "--port", port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(port));
}
