//! Word of a turn, a guest and a low clock: on a page's socket, and pushed to a mock service on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde_json::{Value, json};
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use crate::support::{Caller, Site, Store, Tablet, barragoon, eventually};

on_each_store!(
    somebody_who_is_away_is_told_of_a_guest_a_turn_and_a_low_clock_once_each,
    a_push_is_signed_and_sealed_holds_up_no_action_and_a_gone_subscription_is_forgotten,
);

const AUTH: [u8; 16] = [7; 16];

/// Leaves the table at once, as a page that closes does.
fn leave(seat: &Caller, watcher: &Caller, place: usize) {
    drop(seat.socket(""));
    watcher.until(|table| table["seats"][place]["present"] == false);
}

fn somebody_who_is_away_is_told_of_a_guest_a_turn_and_a_low_clock_once_each(store: &Store) {
    let site = Site::start(store);
    let other = store.is_postgres().then(|| Site::start(store));
    let (mut host, ben) = (Tablet::at(&site.visitor), site.visitor.member("Ben"));
    let mut news = host.now().via(other.as_ref().unwrap_or(&site).visitor.address).with("accept-language: de").news("");
    let made = host.post("/api/tables", &barragoon("human", "open", json!({"clock": {"base": 2}}))).ok();
    let [white, brown] = [&host.now(), &ben].map(|each| each.at_table(&made["id"]));
    let mut next = || news.next().unwrap();
    brown.post("/join", &json!({"invite": made["invites"]["brown"]})).ok();
    assert_eq!(next()["text"], "Ben sitzt jetzt an deinem Tisch für Barragoon.");
    assert_eq!(next()["kind"], "turn");

    // Both servers have the table from here on.
    let _spectator = other.as_ref().map(|other| other.visitor.at_table(&made["id"]).socket(""));
    white.play("d2-d5");
    leave(&white, &brown, 0);
    brown.play("c8-c6");
    brown.command(&json!({"type": "chat", "text": "Hello?"})).ok();
    assert_eq!([next(), next()].map(|notice| notice["kind"].clone()), ["turn", "clock"]);
}

struct Service {
    listener: TcpListener,
    key: SecretKey,
}

impl Service {
    fn origin(&self) -> String {
        format!("http://{}", self.listener.local_addr().unwrap())
    }

    fn subscription(&self, origin: &str) -> Value {
        let keys = json!({"p256dh": BASE64.encode(self.key.public_key().to_encoded_point(false)), "auth": BASE64.encode(AUTH)});
        json!({"endpoint": format!("{origin}/push/1"), "keys": keys})
    }

    /// The next push, which has yet to be answered, once its signature by the `server`'s key has been checked.
    fn push(&self, server: &str) -> (Value, TcpStream) {
        let mut line = None;
        self.listener.set_nonblocking(true).unwrap();
        eventually(|| {
            line = self.listener.accept().ok();
            line.is_some()
        });
        let mut line = BufReader::new(line.unwrap().0);
        line.get_ref().set_nonblocking(false).unwrap();
        let head: Vec<_> = line.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let header = |name: &str| head.iter().find_map(|line| line.strip_prefix(name)).unwrap();
        let (token, key) = header("authorization: vapid t=").split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
        VerifyingKey::from_sec1_bytes(&BASE64.decode(server).unwrap())
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        let claims: Value = serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
        assert_eq!((key, &claims["aud"], header("content-encoding: ")), (server, &json!(self.origin()), "aes128gcm"));
        let mut body = vec![0; header("content-length: ").parse().unwrap()];
        line.read_exact(&mut body).unwrap();
        (
            serde_json::from_slice(&web_push_native::decrypt(body, &self.key, &AUTH.into()).unwrap()).unwrap(),
            line.into_inner(),
        )
    }
}

fn a_push_is_signed_and_sealed_holds_up_no_action_and_a_gone_subscription_is_forgotten(store: &Store) {
    let service =
        Service { listener: TcpListener::bind("127.0.0.1:0").unwrap(), key: SecretKey::from_slice(&[9; 32]).unwrap() };
    let site = Site::with(store, |config| config.push_services = vec![service.origin()]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| site.visitor.member(name));
    let unlisted = service.origin().replace("127.0.0.1", "localhost");
    ben.post("/api/account/push", &service.subscription(&unlisted)).refused(422);
    ben.post("/api/account/push", &service.subscription(&service.origin())).ok();
    let key = ben.get("/api/account").ok()["push_key"].as_str().unwrap().to_owned();

    let made = ada.post("/api/tables", &json!({"game": "kings-duel", "seats": {"red": "human"}})).ok();
    let (id, [red, white]) = (made["id"].as_str().unwrap(), [&ada, &ben].map(|each| each.at_table(&made["id"])));
    white.post("/join", &json!({"invite": made["invites"]["white"]})).ok();
    while red.table()["to_act"] == "red" {
        red.play(red.table()["legal"][0].as_str().unwrap());
    }
    let (push, mut line) = service.push(&key);
    let notice =
        json!({"kind": "turn", "table": id, "text": "It’s your turn in Kings' Duel.", "path": format!("/t/{id}")});
    assert_eq!(push, json!({"to": "Ben", "notice": notice}));
    white.play(white.table()["legal"][0].as_str().unwrap());
    line.write_all(b"HTTP/1.1 410 Gone\r\ncontent-length: 0\r\n\r\n").unwrap();
    eventually(|| ben.get("/api/account").ok()["is_subscribed"] == false);
}
