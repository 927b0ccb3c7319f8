//! An open room, as its host holds it.

use std::io;
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::hub::{Hub, Status};
use super::listening::{self, Site};
use super::saving::Saver;
use crate::address::RoomAddress;
use crate::host::{Order, Room};

/// A guest whose message finds them all taken waits its turn.
const MOST_EVENTS_WAITING: usize = 256;
/// For the guests to be told that the room has closed.
const FAREWELL_TIME: Duration = Duration::from_millis(200);

pub struct Opening {
    pub listener: TcpListener,
    pub room: Room,
    /// Without it, only desktop players can join.
    pub page: Option<String>,
    /// It is written as results arrive.
    pub results_file: PathBuf,
    /// Called whenever the [`Status`] may have changed.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

enum Control {
    Order(Order),
    Listen(TcpListener),
    Close,
}

/// Dropping it closes the room, and waits until the results are written.
pub struct Server {
    address: RoomAddress,
    controls: mpsc::UnboundedSender<Control>,
    status: watch::Receiver<Status>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn open(opening: Opening) -> io::Result<Self> {
        let address = RoomAddress::random(opening.listener.local_addr()?);
        let (controls, received) = mpsc::unbounded_channel();
        let (publisher, status) = watch::channel(Status::default());
        let (runtime, key) = (super::runtime()?, address.key().to_owned());
        let thread = std::thread::spawn(move || {
            let saver = runtime.block_on(run(opening, key, received, publisher));
            drop(runtime);
            saver.finish();
        });
        Ok(Self { address, controls, status, thread: Some(thread) })
    }

    pub fn address(&self) -> &RoomAddress {
        &self.address
    }

    pub fn status(&self) -> Status {
        self.status.borrow().clone()
    }

    fn control(&self, control: Control) {
        // The thread outlives its sender.
        let _ = self.controls.send(control);
    }

    pub fn order(&self, order: Order) {
        self.control(Control::Order(order));
    }

    /// Listens there, and no longer where it did. Those who are connected stay.
    pub fn move_to(&mut self, listener: TcpListener) -> io::Result<()> {
        self.address = self.address.at(listener.local_addr()?);
        self.control(Control::Listen(listener));
        Ok(())
    }

    /// Waits until the results are written, and returns how that went.
    pub fn close(&mut self) -> Status {
        self.control(Control::Close);
        if let Some(thread) = self.thread.take() {
            // It has said so itself if it has panicked.
            let _ = thread.join();
        }
        self.status()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.close();
    }
}

async fn run(
    Opening { listener, room, page, results_file, wake }: Opening,
    key: String,
    mut controls: mpsc::UnboundedReceiver<Control>,
    status: watch::Sender<Status>,
) -> Saver {
    let (publisher, waker) = (status.clone(), Arc::clone(&wake));
    let saver = Saver::start(results_file, move |written| {
        publisher.send_modify(|status| {
            status.saves += u64::from(written.is_ok());
            status.save_error = written.err().map(Arc::new);
        });
        waker();
    });
    let (sender, mut events) = mpsc::channel(MOST_EVENTS_WAITING);
    let site = Arc::new(Site { key, page: page.map(Into::into), events: sender.clone(), connections_made: 0.into() });
    let listen = |listener: TcpListener| {
        let site = Arc::clone(&site);
        tokio::spawn(async move {
            listener.set_nonblocking(true)?;
            listening::serve(tokio::net::TcpListener::from_std(listener)?, site).await;
            io::Result::Ok(())
        })
    };
    let (mut listening, mut hub, mut ticks) =
        (listen(listener), Hub::new(room, sender, saver, status, wake), Hub::ticks());
    loop {
        tokio::select! {
            biased;
            control = controls.recv() => match control {
                Some(Control::Order(order)) => hub.room.order(order),
                Some(Control::Listen(listener)) => std::mem::replace(&mut listening, listen(listener)).abort(),
                Some(Control::Close) | None => break,
            },
            _ = ticks.tick() => hub.tick(),
            Some(event) = events.recv() => hub.take(event),
        }
    }
    listening.abort();
    let saver = hub.close();
    tokio::time::sleep(FAREWELL_TIME).await;
    saver
}
