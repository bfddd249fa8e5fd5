//! Limits, origins, host names and letting the network in.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::support::{Caller, Site, Store, barragoon, eventually, two_people};

#[test]
fn other_sites_and_strange_host_names_are_refused() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| config.public_url = "http://club.example:8080".parse().ok());
    let make = |caller: &Caller| caller.post("/api/tables", &two_people());
    site.visitor.with("host: rebound.example").get("/").refused_because(403, "--allow-host");
    for origin in ["origin: http://evil.example", "origin: null", "origin: http://127.0.0.1:1"] {
        make(&site.visitor.with(origin)).refused(403);
        assert_eq!(site.make(&two_people()).browser.with(origin).try_socket("").err(), Some(403));
    }
    let reply = make(&site.visitor.with("host: club.example:8080").with("origin: http://club.example:8080"));
    let mut attributes: Vec<_> = reply.header("set-cookie").unwrap().split("; ").skip(1).collect();
    attributes.sort_unstable();
    assert_eq!(attributes, ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=Lax"]);
    assert_eq!(site.visitor.get("/api/server").ok()["url"], "http://club.example:8080");
}

#[test]
fn only_a_health_check_may_name_no_host() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let status = |path: &str| {
        let mut stream = TcpStream::connect(site.visitor.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()
    };
    assert_eq!(["/healthz", "/api/games"].map(status), ["HTTP/1.0 200 OK", "HTTP/1.0 400 Bad Request"]);
}

#[test]
fn a_browser_is_known_among_other_cookies_and_its_own_is_secure_over_https() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| config.public_url = "https://club.example".parse().ok());
    let first = site.visitor.get("/api/server");
    let cookie = first.header("set-cookie").unwrap();
    assert!(cookie.split("; ").any(|attribute| attribute == "Secure"));
    let own = cookie.split(';').next().unwrap();
    let is_known = |line: String| site.visitor.with(&line).get("/api/server").header("set-cookie").is_none();
    assert!(is_known(format!("cookie: bare; name=Zo\u{eb}; parlour=stale;{own}; =")));
    assert!(!is_known(format!("cookie: other{own}")));
}

#[test]
fn every_metric_in_the_manual_is_served_with_its_type() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    site.make(&two_people());
    let text = site.visitor.get("/metrics").text();
    let (_, table) = include_str!("../../docs/hosting.md").split_once("| metric |").unwrap();
    let mut listed: Vec<_> = table.split("\n\n").next().unwrap().split('`').skip(1).step_by(2).collect();
    listed.sort_unstable();
    let served = text.lines().filter_map(|line| line.strip_prefix("# TYPE parlour_")?.split(' ').next());
    assert_eq!(served.collect::<Vec<_>>(), listed);
    assert!(text.contains("\nparlour_commit_seconds_bucket{le=\"0.00025\"} "));
    assert_eq!(["tables_made_total", "commit_seconds_bucket{le=\"+Inf\"}"].map(|name| site.metric(name)), [1, 1]);
}

#[test]
fn pages_are_compressed_cached_and_under_a_strict_policy() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let (plain, packed) = (site.visitor.get("/"), site.visitor.with("accept-encoding: br, gzip").get("/"));
    assert!(packed.header("content-encoding") == Some("gzip") && packed.body.len() < plain.body.len());
    let policy = plain.header("content-security-policy").unwrap();
    assert!(policy.contains("default-src 'self'") && !policy.contains("unsafe"));
    let unchanged = site.visitor.with(&format!("if-none-match: {}", plain.header("etag").unwrap())).get("/");
    assert_eq!((unchanged.status, unchanged.header("vary")), (304, Some("accept-encoding, accept-language, cookie")));
    assert_eq!(site.visitor.get("/assets/../Cargo.toml").status, 404);
    assert_eq!(site.visitor.get("/api/games").header("cache-control"), Some("no-store"));
    assert!(site.visitor.post("/api/qr", &json!({"text": "http://localhost/"})).text().contains("<svg"));
}

#[test]
fn only_this_machine_may_let_the_network_in_and_it_needs_no_restart() {
    let store = Store::sqlite();
    // The other loopback address stands in for the network's.
    let site = Site::with(&store, |config| config.share_address = Some(std::net::Ipv6Addr::LOCALHOST.into()));
    let switch = |caller: &Caller, on| caller.post("/api/sharing", &json!({"on": on}));
    switch(&site.visitor.with("x-forwarded-for: 192.0.2.7"), true).refused(403);
    switch(&site.visitor.with("host: laptop.local"), true).refused(403);
    let url = switch(&site.visitor, true).ok()["url"].clone();
    let network = url.as_str().unwrap().trim_start_matches("http://").parse().unwrap();
    let mut phone = site.make(&two_people()).spectator.via(network).socket("");
    assert_eq!(switch(&site.visitor, false).ok()["sharing"], json!({"on": false, "allowed": true}));
    assert_eq!(phone.close_code(), 1001);
    eventually(|| TcpStream::connect(network).is_err());
}

#[test]
fn bodies_and_messages_have_a_size_limit() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let white = site.make(&two_people()).seat("white");
    white.act(0, &"a".repeat(17_000)).refused_because(413, "16 KB");
    site.visitor.send("POST", "/api/records", &vec![b' '; (1 << 20) + 1]).refused(413);
    let games = "[Game \"barragoon\"]\n".repeat(5001);
    site.visitor.send("POST", "/api/records", games.as_bytes()).refused_because(413, "5,000 games");
    white.command(&json!({"type": "chat", "text": "a".repeat(501)})).refused(422);
    let mut socket = white.socket("");
    socket.send(&"a".repeat(17_000));
    assert!(matches!(socket.close_code(), 1006 | 1008));
}

#[test]
fn a_body_in_chunks_is_read_and_a_broken_one_is_not_called_too_large() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let send = |chunks: &str| {
        let mut stream = TcpStream::connect(site.visitor.address).unwrap();
        let head = "POST /api/qr HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\n";
        stream.write_all([head, chunks].concat().as_bytes()).unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()
    };
    assert_eq!(send("8\r\n{\"text\":\r\n4\r\n\"a\"}\r\n0\r\n\r\n"), "HTTP/1.1 200 OK");
    assert_eq!(send("zz\r\n"), "HTTP/1.1 400 Bad Request");
}

#[test]
fn a_record_too_long_for_a_small_body_still_makes_a_table() {
    let store = Store::sqlite();
    let record = format!("[Game \"barragoon\"]\nd2-d5 {{{}}}", "a".repeat(20_000));
    assert_eq!(Site::start(&store).make(&json!({"record": record})).spectator.table()["length"], 1);
}

#[test]
fn each_rate_is_counted_for_the_client_that_the_proxy_names() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| {
        config.trust_proxy = true;
        let limits = &mut config.limits;
        (limits.tables_per_hour, limits.connections, limits.actions_per_second, limits.chat_per_minute) = (1, 1, 1, 1);
    });
    let from = |number| format!("x-forwarded-for: 203.0.113.9, 192.0.2.{number}");
    let made = site.visitor.with(&from(1)).make(&two_people());
    site.visitor.with(&from(1)).post("/api/tables", &two_people()).refused_because(429, "tables");
    site.visitor.with(&from(2)).make(&two_people());

    let _open = [1, 2].map(|number| made.spectator.with(&from(number)).socket(""));
    assert_eq!(made.spectator.with(&from(1)).try_socket("").err(), Some(429));

    let ([white, brown], chat) = (made.white_and_brown(), json!({"type": "chat", "text": "hello"}));
    assert_eq!([&white, &white, &brown].map(|seat| seat.command(&chat).status), [200, 429, 200]);
    assert!((0..1000).any(|_| white.with(&from(3)).act(9, "d2-d5").status == 429));
    white.with(&from(4)).act(0, "d2-d5").ok();
}

#[test]
fn an_address_with_too_many_connections_is_told_so() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| config.limits.connections = 2);
    let idle = [(); 2].map(|()| TcpStream::connect(site.visitor.address).unwrap());
    eventually(|| site.visitor.get("/healthz").text().contains("too many connections"));
    drop(idle);
    let counts_it = |line: &str| line.strip_prefix("parlour_limited_total ").is_some_and(|count| count != "0");
    eventually(|| site.visitor.get("/metrics").text().lines().any(counts_it));
}

#[test]
fn a_class_of_forty_behind_one_address_is_admitted() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    let pupil = |_| {
        let browser = site.make(&barragoon("human", "random", json!({}))).browser;
        let open = (browser.socket(""), [(); 6].map(|()| TcpStream::connect(browser.address).unwrap()));
        assert_eq!(browser.play("c2-c3")["seat"], "white");
        browser.command(&json!({"type": "chat", "text": "hello"})).ok();
        open
    };
    assert_eq!((0..40).map(pupil).collect::<Vec<_>>().len(), 40);
    assert_eq!(site.metric("limited_total"), 0);
}

#[test]
fn the_operator_can_turn_chat_and_the_lobby_off() {
    let store = Store::sqlite();
    let site = Site::with(&store, |config| (config.chat, config.lobby) = (false, false));
    site.make(&two_people()).seat("white").command(&json!({"type": "chat", "text": "hello"})).refused(403);
    site.visitor.get("/api/lobby").refused(403);
    site.visitor.post("/api/tables", &barragoon("human", "open", json!({"public": true}))).refused(403);
}

#[test]
fn odd_text_in_a_path_or_a_records_date_gets_a_proper_answer() {
    let store = Store::sqlite();
    let site = Site::start(&store);
    for path in ["/api/lessons/%ff", "/api/puzzles/%ff/record"] {
        site.visitor.get(path).refused_because(400, "the path");
    }
    let record = "[Game \"barragoon\"]\n[Date \"1. M\u{e4}rz \\\"2026\\\"\"]\nd2-d5";
    let reply = site.make(&json!({"record": record})).spectator.get("/record");
    assert_eq!(reply.header("content-disposition"), Some("inline; filename=\"barragoon-1-2026.pgn\""));
}
