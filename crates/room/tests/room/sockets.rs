//! The server, on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use llk_core::{Level, Pack};
use llk_room::limits::MOST_MESSAGE_BYTES;
use llk_room::net::{Opening, Server};
use llk_room::protocol::{self, News, Refusal, Request, VERSION};
use llk_room::{Levels, Mode, Room};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::world::{identity, levels};

fn open(levels: Arc<Levels>, folder: &Path) -> (Server, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, room) = (listener.local_addr().unwrap(), Room::new(levels, Mode::OwnPace));
    let (page, results_file) = (Some("the page".into()), folder.join("results.txt"));
    (Server::open(Opening { listener, room, page, results_file, wake: Arc::new(|| ()) }).unwrap(), address)
}

/// The limit only keeps a broken run from hanging.
fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

fn get(address: SocketAddr, path: &str) -> String {
    let (mut stream, mut response) = (connect(address), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: room\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

fn join(server: &Server, address: SocketAddr, name: &str) -> WebSocket<TcpStream> {
    let (mut socket, _) = tungstenite::client(server.address().socket_url(), connect(address)).unwrap();
    socket
        .send(Message::binary(protocol::encode(&Request::Hello { version: VERSION, identity: identity(name) })))
        .unwrap();
    socket
}

/// `None` if the connection ends first.
fn await_news(socket: &mut WebSocket<TcpStream>, is_it: impl Fn(&News) -> bool) -> Option<News> {
    std::iter::from_fn(|| protocol::decode(&socket.read().ok()?.into_data())).find(is_it)
}

#[test]
fn the_server_gives_its_page_to_whoever_has_the_key_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("results.txt"), "secret").unwrap();
    let (mut server, address) = open(levels(&["1 1"]), folder.path());
    let key = server.address().key().to_owned();
    for path in [format!("/{key}"), format!("/{}/?from=chat", key.to_uppercase())] {
        assert!(get(address, &path).ends_with("the page"), "{path}");
    }
    for path in [
        "/",
        "/2222222222",
        "/results.txt",
        &format!("/{key}/results.txt"),
        &format!("/{key}/../Cargo.toml"),
        &format!("/{}", &key[..9]),
    ] {
        let response = get(address, path);
        assert!(response.starts_with("HTTP/1.1 404") && !response.contains(&key), "{path}: {response}");
    }
    assert!(tungstenite::client(format!("ws://{address}/2222222222/socket"), connect(address)).is_err());

    let mut guest = join(&server, address, "Ann");
    await_news(&mut guest, |news| matches!(news, News::Welcome { .. })).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let moved = listener.local_addr().unwrap();
    server.move_to(listener).unwrap();
    assert!(get(moved, &format!("/{key}")).ends_with("the page") && TcpStream::connect(address).is_err());
    server.close();
    await_news(&mut guest, |news| matches!(news, News::Refused(Refusal::Closed))).unwrap();
    assert!(TcpStream::connect(moved).is_err());
}

#[test]
fn a_guest_who_sends_too_much_or_reads_nothing_is_dropped_and_the_others_go_on() {
    let mut level = Level::new("1 1".parse().unwrap());
    level.description = "x".repeat(2_000);
    let large = Arc::new(Levels::read(Pack::new(vec![level; 100]).to_ron().into_bytes()).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (server, address) = open(large, folder.path());
    let [mut ann, mut deaf, mut loud] = ["Ann", "Deaf", "Loud"].map(|name| join(&server, address, name));
    await_news(&mut ann, |news| matches!(news, News::View(view) if view.standings.len() == 3)).unwrap();
    loud.send(Message::binary(vec![0; MOST_MESSAGE_BYTES + 1])).unwrap();
    for _ in 0..110 {
        // It may have been dropped already.
        let _ = deaf.send(Message::binary(protocol::encode(&Request::Levels { from: 0 })));
    }
    let is_alone = |news: &News| matches!(news, News::View(view) if view.standings.iter().all(|it| it.is_here == (it.name == "Ann")));
    await_news(&mut ann, is_alone).unwrap();
}
