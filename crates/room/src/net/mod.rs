//! The sockets around a room and a guest. Each has a thread of its own, so that no window waits for the network.

mod client;
mod hub;
mod listening;
mod networks;
mod saving;
mod server;

pub use client::{Socket, SocketEvent};
pub use hub::Status;
pub use networks::{Network, listen, networks};
pub use server::{Opening, Server};

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// From now on, Ctrl+C and a request to terminate call `then`, and do not end the program.
pub fn on_interrupt(then: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let runtime = runtime()?;
    let _inside = runtime.enter();
    #[cfg(unix)]
    let (mut first, mut second) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut first, mut second) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_break()?);
    std::thread::spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                _ = first.recv() => {}
                _ = second.recv() => {}
            }
        });
        then();
    });
    Ok(())
}
