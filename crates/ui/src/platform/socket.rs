//! A guest's connection to a room.

use egui::Context;
use llk_room::RoomAddress;
pub use llk_room::net::{Socket, SocketEvent};

/// The desktop programs speak no TLS.
pub fn can_reach(address: &RoomAddress) -> bool {
    !address.is_encrypted()
}

pub fn connect(ctx: &Context, address: &RoomAddress) -> Socket {
    let ctx = ctx.clone();
    Socket::connect(address.socket_url(), move || ctx.request_repaint())
}
