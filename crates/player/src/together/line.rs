//! A guest with its socket.

use std::sync::Arc;

use egui::Context;
use llk_core::ReadError;
use llk_room::limits::PULSE;
use llk_room::protocol::Identity;
use llk_room::{Errand, Guest, Levels, Link, RoomAddress};
use llk_ui::platform::Task;
use llk_ui::platform::clock::now;
use llk_ui::platform::socket::{self, Socket, SocketEvent};

pub struct Line {
    pub address: RoomAddress,
    pub guest: Guest,
    /// Why the host's levels could not be read.
    pub fault: Option<ReadError>,
    socket: Option<Socket>,
    reading: Task<Result<Levels, ReadError>>,
}

impl Line {
    pub fn new(ctx: &Context, address: RoomAddress, identity: Identity) -> Self {
        Self { address, guest: Guest::new(identity, now(ctx)), fault: None, socket: None, reading: Task::default() }
    }

    pub fn receive(&mut self, ctx: &Context) {
        while let Some(event) = self.socket.as_mut().and_then(Socket::next_event) {
            match event {
                SocketEvent::Opened => self.guest.socket_opened(now(ctx)),
                SocketEvent::Message(message) => self.guest.receive(&message, now(ctx)),
                SocketEvent::Closed => {
                    self.socket = None;
                    self.guest.socket_closed(now(ctx));
                }
            }
        }
        if let Some(text) = self.guest.take_text() {
            self.reading = Task::spawn(ctx, move |_| Levels::read(text));
        }
        match self.reading.poll() {
            Some(Ok(levels)) => self.guest.take_levels(Arc::new(levels)),
            Some(Err(error)) => self.fault = Some(error),
            None => {}
        }
    }

    pub fn send(&mut self, ctx: &Context) {
        for errand in self.guest.errands(now(ctx)) {
            match (errand, &self.socket) {
                (Errand::Connect, _) => self.socket = Some(socket::connect(ctx, &self.address)),
                (Errand::Send(message), Some(socket)) => socket.send(message),
                (Errand::Send(_), None) => {}
                (Errand::Disconnect, _) => self.socket = None,
            }
        }
        match self.guest.link() {
            Link::Joined if self.guest.has_unsent() => ctx.request_repaint_after(PULSE / 20),
            Link::Joined | Link::Missing { .. } => ctx.request_repaint_after(PULSE / 2),
            Link::Refused(_) => {}
        }
    }

    pub fn hang_up(self) -> RoomAddress {
        if let Some(socket) = &self.socket {
            socket.send(self.guest.farewell());
        }
        self.address
    }
}
