//! A guest's socket on the desktop.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::limits::{MOST_BYTES_WAITING, SILENCE};

/// A window that is out of sight takes nothing, and the host then gives the connection up.
const MOST_WAITING: usize = 128;

#[derive(Debug)]
pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    Closed,
}

/// Dropping it closes it, after what has been sent.
pub struct Socket {
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
    events: mpsc::Receiver<SocketEvent>,
}

impl Socket {
    /// `wake` is called after each event.
    pub fn connect(url: String, wake: impl Fn() + Send + 'static) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (sender, events) = mpsc::channel(MOST_WAITING);
        std::thread::spawn(move || {
            if let Ok(runtime) = super::runtime() {
                // However it has ended, all that the guest can do is to try again.
                let _ = runtime.block_on(talk(&url, to_send, &sender, &wake));
                runtime.shutdown_timeout(Duration::ZERO);
            }
            if sender.blocking_send(SocketEvent::Closed).is_ok() {
                wake();
            }
        });
        Self { outgoing, events }
    }

    pub fn send(&self, message: Vec<u8>) {
        // If it has closed, an event says so.
        let _ = self.outgoing.send(message);
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }
}

async fn talk(
    url: &str,
    mut to_send: mpsc::UnboundedReceiver<Vec<u8>>,
    events: &mpsc::Sender<SocketEvent>,
    wake: &impl Fn(),
) -> Result<(), Error> {
    let most = Some(MOST_BYTES_WAITING);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most).read_buffer_size(16 << 10);
    let connecting = timeout(SILENCE, tokio_tungstenite::connect_async_with_config(url, Some(config), true));
    let (mut socket, _) = connecting.await.or(Err(Error::ConnectionClosed))??;
    let mut event = Some(SocketEvent::Opened);
    loop {
        if let Some(event) = event.take()
            && events.send(event).await.is_ok()
        {
            wake();
        }
        tokio::select! {
            biased;
            message = to_send.recv() => {
                let Some(message) = message else { return Ok(()) };
                timeout(SILENCE, socket.send(Message::binary(message))).await.or(Err(Error::ConnectionClosed))??;
            }
            received = socket.next() => {
                if let Message::Binary(message) = received.ok_or(Error::ConnectionClosed)?? {
                    event = Some(SocketEvent::Message(message.into()));
                }
            }
        }
    }
}
