//! A guest's connection to a room, through the browser. Only the page that a room gives out may make one.

use egui::Context;
use llk_room::RoomAddress;

use super::script;

pub enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    Closed,
}

/// Dropping it closes it, after what has been sent.
pub struct Socket(u32);

pub fn can_reach(address: &RoomAddress) -> bool {
    script::own_room().and_then(|own| RoomAddress::find(&own)).as_ref() == Some(address)
}

pub fn connect(_: &Context, address: &RoomAddress) -> Socket {
    Socket(script::connect(&address.socket_url()))
}

impl Socket {
    #[expect(clippy::needless_pass_by_value, reason = "the desktop hands it on")]
    pub fn send(&self, message: Vec<u8>) {
        script::send_on(self.0, &message);
    }

    pub fn next_event(&mut self) -> Option<SocketEvent> {
        let event = script::next_socket_event(self.0)?;
        Some(match event.as_slice() {
            [] => SocketEvent::Closed,
            [0] => SocketEvent::Opened,
            [_, message @ ..] => SocketEvent::Message(message.to_vec()),
        })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        script::disconnect(self.0);
    }
}
