//! The time limits and panics, on a server in this process that has little patience.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use tungstenite::{Message, WebSocket};

use super::*;
use crate::app::{Answer, Channel, Next, Packet, Session};
use crate::{Error, message};

const PATIENCE: Duration = Duration::from_millis(300);

/// Serves until the runtime is dropped. `more` adds routes.
fn start(connections: u64, more: fn(Arc<Server>) -> axum::Router) -> (tokio::runtime::Runtime, SocketAddr) {
    let (runtime, socket) = (workers::runtime().unwrap(), bind("127.0.0.1", Some(0)).unwrap());
    let (address, hosts) = (socket.local_addr().unwrap(), Hosts { name: String::new(), is_public: false });
    let settings = Settings { hosts, restart: None, memory: 16 << 20, threads: NonZeroUsize::MIN, patience: PATIENCE };
    runtime.spawn(async move {
        let server = Server::new(&settings, Err(Error::invalid(message!("games-unavailable"))), connections);
        let routes = routes::all(server.clone(), settings.hosts).merge(more(server.clone()));
        listener::accept(socket, connections, routes, server.app.memory(), PATIENCE).await
    });
    (runtime, address)
}

fn plain(connections: u64) -> (tokio::runtime::Runtime, SocketAddr) {
    start(connections, |_| axum::Router::new())
}

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    // Only so that a broken server fails the test instead of hanging it.
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

fn socket(address: SocketAddr, path: &str) -> WebSocket<TcpStream> {
    tungstenite::client(format!("ws://{address}{path}"), connect(address)).unwrap().0
}

/// All that the server sends before it closes the connection.
fn until_closed(stream: &mut TcpStream) -> String {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn next_text(socket: &mut WebSocket<TcpStream>) -> String {
    std::iter::repeat_with(|| socket.read().unwrap()).find(Message::is_text).unwrap().to_string()
}

#[test]
fn idle_and_half_sent_connections_give_up_their_places() {
    let (_server, address) = plain(4);
    let post =
        "POST /api/azart HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{";
    let beginnings = ["", "GET / HTTP/1.1\r\nHo", "GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n", post];
    let mut stalled = beginnings.map(|beginning| {
        let mut stream = connect(address);
        stream.write_all(beginning.as_bytes()).unwrap();
        stream
    });
    let mut late = connect(address);
    late.write_all(b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    assert!(until_closed(&mut late).starts_with("HTTP/1.1 200"));
    let endings = stalled.each_mut().map(until_closed);
    assert!(endings[2].starts_with("HTTP/1.1 200") && endings[3].starts_with("HTTP/1.1 408"), "{endings:?}");
}

#[test]
fn a_silent_lab_loses_its_seat_and_one_that_answers_pings_keeps_it() {
    // Three seats.
    let (_server, address) = plain(4);
    let [mut mute, mut deaf, mut alive] = [(); 3].map(|()| socket(address, "/api/lab"));
    for lab in [&mut deaf, &mut alive] {
        lab.send(Message::text(r#"{"type": "pause"}"#)).unwrap();
    }
    // Reading answers the pings.
    std::iter::repeat_with(|| alive.read().unwrap()).filter(Message::is_ping).nth(2);
    [&mut mute, &mut deaf].into_iter().for_each(|lab| _ = until_closed(lab.get_mut()));
    for lab in [&mut alive, &mut socket(address, "/api/lab")] {
        lab.send(Message::text(r#"{"type": "undo"}"#)).unwrap();
        assert!(next_text(lab).contains("done"));
    }
}

#[test]
fn a_file_too_large_for_the_shared_memory_is_refused_as_it_arrives() {
    let (_server, address) = plain(100);
    let mut lab = socket(address, "/api/lab");
    lab.send(Message::text(r#"{"id": 7, "type": "open"}"#)).unwrap();
    // The server may stop listening before the end.
    _ = lab.send(Message::binary(vec![b' '; 20 << 20]));
    let mut bytes = Vec::new();
    _ = lab.get_mut().read_to_end(&mut bytes);
    let words = String::from_utf8_lossy(&bytes);
    assert!(words.contains(r#""id":7"#) && words.contains("16 MiB"), "{words}");
}

struct Panicking;

impl Session for Panicking {
    fn receive(&mut self, _: Packet) -> Answer<()> {
        panic!("as the test intends")
    }

    fn next(&mut self) -> Answer<Next> {
        Ok(Next::Wait(None))
    }
}

#[test]
fn a_panic_ends_only_its_own_session() {
    let (_server, address) = start(100, |server| {
        axum::Router::new()
            .route("/panic", sockets::route(|_| Channel::Kolobok, |_, _, _| Box::new(Panicking)))
            .with_state(server)
    });
    let [mut lab, mut unlucky] = ["/api/lab", "/panic"].map(|path| socket(address, path));
    lab.send(Message::text(r#"{"type": "ack"}"#)).unwrap();
    unlucky.send(Message::text("{}")).unwrap();
    assert!(next_text(&mut unlucky).contains("fault of its own"));
    lab.send(Message::text(r#"{"type": "undo"}"#)).unwrap();
    assert!(next_text(&mut lab).contains("done"));
}
