//! HTTP. It gives the page and the socket to whoever has the key, and nothing else to anyone.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::{SinkExt, StreamExt};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;

use super::hub::Event;
use crate::host::Connection;
use crate::limits::{MOST_CONNECTIONS, MOST_CONNECTIONS_OF_AN_ADDRESS, MOST_MESSAGE_BYTES, SILENCE};

/// A whole class may be loading the page over one weak Wi-Fi.
const PAGE_TIME: Duration = Duration::from_secs(180);
const NO_ROOM: &str = "There is no room at this address. Check it, or scan the code again.\n\
                       这个地址上没有房间。请核对地址，或重新扫码。\n";
const NO_PAGE: &str = "This host has no web page to give. Join with the desktop player.\n\
                       这位房主的程序没有网页版。请用桌面版加入。\n";

pub struct Site {
    pub key: String,
    pub page: Option<Bytes>,
    pub events: mpsc::Sender<Event>,
    pub connections_made: AtomicU64,
}

impl Site {
    /// It takes as long whichever letter is wrong.
    fn opens_to(&self, key: &str) -> bool {
        let differences = self.key.bytes().zip(key.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b.to_ascii_lowercase()));
        key.len() == self.key.len() && differences == 0
    }
}

/// A connection's place within the limits, for as long as it lasts.
type Slot = Arc<[OwnedSemaphorePermit; 2]>;

pub async fn serve(listener: TcpListener, site: Arc<Site>) {
    let router = Router::new()
        .route("/{key}", get(page))
        .route("/{key}/", get(page))
        .route("/{key}/socket", get(socket))
        .fallback(async || no_room())
        .with_state(site);
    let all = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    let mut by_address: HashMap<IpAddr, Arc<Semaphore>> = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system has run out of something, which may pass.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        by_address.retain(|_, own| Arc::strong_count(own) > 1);
        let most = if peer.ip().is_loopback() { MOST_CONNECTIONS } else { MOST_CONNECTIONS_OF_AN_ADDRESS };
        let own = by_address.entry(peer.ip()).or_insert_with(|| Arc::new(Semaphore::new(most)));
        let [Ok(first), Ok(second)] = [&all, &*own].map(|limit| Arc::clone(limit).try_acquire_owned()) else {
            continue;
        };
        let (slot, routes): (Slot, _) = (Arc::new([first, second]), TowerToHyperService::new(router.clone()));
        let service = service_fn(move |mut request| {
            request.extensions_mut().insert(Arc::clone(&slot));
            routes.call(request)
        });
        // Without it a move would only arrive later.
        let _ = stream.set_nodelay(true);
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(32 << 10);
        tokio::spawn(timeout(PAGE_TIME, http.serve_connection(TokioIo::new(stream), service).with_upgrades()));
    }
}

fn no_room() -> Response {
    (StatusCode::NOT_FOUND, [(header::CONNECTION, "close")], NO_ROOM).into_response()
}

async fn page(State(site): State<Arc<Site>>, Path(key): Path<String>, asked: HeaderMap) -> Response {
    if !site.opens_to(&key) {
        return no_room();
    }
    let Some(page) = site.page.clone() else { return (StatusCode::NOT_IMPLEMENTED, NO_PAGE).into_response() };
    // Each room has an address of its own, so its page never changes, and a reload need not fetch it again.
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CACHE_CONTROL, "private, max-age=86400"),
        (header::ETAG, "\"page\""),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CONNECTION, "close"),
    ];
    if asked.contains_key(header::IF_NONE_MATCH) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, page).into_response()
}

async fn socket(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    Extension(slot): Extension<Slot>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !site.opens_to(&key) {
        return no_room();
    }
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.read_buffer_size(4 << 10).write_buffer_size(0).on_upgrade(async move |socket| {
        talk(socket, &site).await;
        drop(slot);
    })
}

async fn talk(socket: WebSocket, site: &Site) {
    let connection = Connection(site.connections_made.fetch_add(1, Ordering::Relaxed));
    let (mailbox, mut letters) = mpsc::unbounded_channel();
    if site.events.send(Event::Connected(connection, mailbox)).await.is_err() {
        return;
    }
    let (mut sink, mut stream) = socket.split();
    let reading = async {
        while let Some(Ok(message)) = stream.next().await {
            let message = match message {
                Message::Binary(_) | Message::Text(_) => message.into_data(),
                // Some proxies send these. They count against the guest's limit as a message does.
                Message::Ping(_) | Message::Pong(_) => Bytes::new(),
                Message::Close(_) => break,
            };
            if site.events.send(Event::Message(connection, message)).await.is_err() {
                break;
            }
        }
    };
    let writing = async {
        while let Some((message, _share)) = letters.recv().await {
            if !matches!(timeout(SILENCE, sink.send(Message::Binary(message))).await, Ok(Ok(()))) {
                return;
            }
        }
        // Closing at once could reset the connection before the guest has read why.
        let _ = timeout(SILENCE, sink.send(Message::Close(None))).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
    };
    tokio::select! {
        () = reading => {}
        () = writing => {}
    }
    // The room may have closed.
    let _ = site.events.send(Event::Gone(connection)).await;
}
