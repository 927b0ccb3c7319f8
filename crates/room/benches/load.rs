//! `cargo bench -p llk-room`: 200 guests race on loopback. The host is a process of its own, measured through /proc.
//!
//! Each guest notes when it makes a move. The delay is from then until each other guest is told of that progress.
#![allow(clippy::unwrap_used)]

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use llk_core::level::Size;
use llk_core::{Cell, Game, Grid, Level};
use llk_room::net::{Opening, Server};
use llk_room::protocol::{self, Identity, News, Request};
use llk_room::{Errand, Guest, GuestId, Levels, Mode, Room, RoomAddress};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const GUESTS: u32 = 200;
const BETWEEN_MOVES: Duration = Duration::from_millis(500);
/// Sixty of the board's 72 moves.
const RACE_TIME: Duration = Duration::from_secs(30);
const LONGEST_RUN: Duration = Duration::from_secs(60);

/// Until its standard input is closed.
fn host() {
    let level = Level::new(Grid::filled(Size::new(9, 16).unwrap(), Cell::DEALT));
    let room =
        Room::new(Arc::new(Levels::read(level.to_ron().into_bytes()).unwrap()), Mode::Race { starts_when_ready: true });
    let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap());
    // As large as the real page.
    let (page, results_file) = (Some("x".repeat(6_000_000)), folder.path().join("results.txt"));
    let server = Server::open(Opening { listener, room, page, results_file, wake: Arc::new(|| ()) }).unwrap();
    println!("{}", server.address());
    std::io::stdin().lines().for_each(drop);
}

#[derive(Default)]
struct Ledger {
    moves: HashMap<(GuestId, u16), Instant>,
    delays: Vec<Duration>,
    told_busy: u32,
    dropped: u32,
}

/// `extra` is how many messages it sends beside each move.
async fn guest(number: u32, address: RoomAddress, extra: u32, ledger: Rc<RefCell<Ledger>>) {
    let (start, identity) =
        (Instant::now(), Identity { token: number.into(), sender: number.into(), name: format!("Guest {number}") });
    let config = Some(WebSocketConfig::default().read_buffer_size(8 << 10));
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(address.socket_url(), config, true).await.unwrap();
    let mut guest = Guest::new(identity, Duration::ZERO);
    guest.socket_opened(Duration::ZERO);
    let (mut race, mut seen) = (None, HashMap::new());
    let mut turns = tokio::time::interval_at((start + BETWEEN_MOVES * number / GUESTS).into(), BETWEEN_MOVES);
    while start.elapsed() < LONGEST_RUN && guest.live().clock(start.elapsed()).is_none_or(|clock| clock < RACE_TIME) {
        let mut chatter = 0;
        tokio::select! {
            message = socket.next() => {
                let Some(Ok(Message::Binary(message))) = message else {
                    ledger.borrow_mut().dropped += 1;
                    return;
                };
                guest.receive(&message, start.elapsed());
                note(&message, &mut seen, &mut ledger.borrow_mut());
            }
            _ = turns.tick() => {
                if let Some(text) = guest.take_text() {
                    guest.take_levels(Arc::new(Levels::read(text).unwrap()));
                }
                if !guest.is_ready() && race.is_none() && guest.live().view.standings.len() == GUESTS as usize {
                    guest.set_ready(true);
                }
                if race.is_none() && guest.live().clock(start.elapsed()).is_some() {
                    race = guest.race_deal().map(|(place, dealt, _)| (place, Game::new(&dealt, number.into(), start.elapsed()).unwrap(), dealt));
                }
                if let Some((place, game, dealt)) = &mut race {
                    game.play(dealt.solution.as_ref().unwrap()[game.pairs_removed()], start.elapsed()).unwrap();
                    guest.note(*place, game, start.elapsed());
                    ledger.borrow_mut().moves.insert((guest.standing().unwrap().id, game.pairs_removed() as u16), Instant::now());
                    chatter = extra;
                }
            }
        }
        let pulses = (0..chatter)
            .map(|_| Errand::Send(protocol::encode(&Request::Pulse { ready_after: None, gave_up_in: None })));
        for errand in guest.errands(start.elapsed()).into_iter().chain(pulses) {
            if let Errand::Send(message) = errand {
                socket.send(Message::binary(message)).await.unwrap();
            }
        }
    }
}

/// `seen` is each guest's progress, as this one has been told it.
fn note(message: &[u8], seen: &mut HashMap<GuestId, u16>, ledger: &mut Ledger) {
    let progress = match protocol::decode(message).unwrap() {
        News::Progress { pairs, .. } => pairs,
        News::View(view) => view.standings.iter().filter_map(|it| Some((it.id, it.lane?.pairs))).collect(),
        News::Busy => {
            ledger.told_busy += 1;
            return;
        }
        _ => return,
    };
    for (id, pairs) in progress {
        for reached in seen.insert(id, pairs).unwrap_or(0) + 1..=pairs {
            ledger.delays.push(ledger.moves[&(id, reached)].elapsed());
        }
    }
}

/// Its CPU seconds, and its peak memory in megabytes.
fn usage(process: u32) -> (f64, f64) {
    let read = |name: &str| std::fs::read_to_string(format!("/proc/{process}/{name}")).unwrap();
    let ticks: f64 = read("stat")
        .rsplit(')')
        .next()
        .unwrap()
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|it| it.parse::<f64>().unwrap())
        .sum();
    let kibibytes: f64 =
        read("status").split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    (ticks / 100.0, kibibytes * 1024.0 / 1e6)
}

fn measure(name: &str, extra: u32) {
    let mut host = Command::new(std::env::current_exe().unwrap())
        .arg("host")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let address =
        RoomAddress::find(&BufReader::new(host.stdout.take().unwrap()).lines().next().unwrap().unwrap()).unwrap();
    let (ledger, tasks) = (Rc::new(RefCell::new(Ledger::default())), tokio::task::LocalSet::new());
    for number in 0..GUESTS {
        tasks.spawn_local(guest(number, address.clone(), extra, Rc::clone(&ledger)));
    }
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(tasks);
    let (seconds, megabytes) = usage(host.id());
    drop(host.stdin.take());
    assert!(host.wait().unwrap().success());

    let Ledger { moves, mut delays, told_busy, dropped } = ledger.take();
    delays.sort_unstable();
    let [median, slow, slowest] = [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100].as_millis());
    println!("{name}: {} moves, seen {} times", moves.len(), delays.len());
    println!("  delay: median {median} ms, 99th percentile {slow} ms, longest {slowest} ms");
    println!("  host: {:.0}% of a core, {megabytes:.0} MB", 100.0 * seconds / RACE_TIME.as_secs_f64());
    println!("  told busy {told_busy} times; {dropped} guests dropped");
}

fn main() {
    if std::env::args().any(|argument| argument == "host") {
        return host();
    }
    measure("two moves a second", 0);
    measure("ten times the messages", 9);
}
