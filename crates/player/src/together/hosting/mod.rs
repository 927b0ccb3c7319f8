//! The host's side of a room. A web page has none.

mod guests;
mod invitation;
mod offer;
mod room;

use egui::Context;
use llk_core::Level;
use llk_core::format::SaveError;
use llk_room::RoomAddress;
use llk_ui::platform::Task;
use llk_ui::web_page::{Cargo, Unfit};
use llk_ui::{Shell, tr, words};
use offer::{Answer, Offer};
use room::OpenRoom;

#[derive(Default)]
pub struct Hosting {
    preparing: Task<Result<Offer, Unfit>>,
    offer: Option<Offer>,
    pub room: Option<OpenRoom>,
    pub has_closed: bool,
    pub review: Option<Level>,
    /// Why the last results could not be written.
    closing: Task<Option<std::sync::Arc<SaveError>>>,
}

impl Hosting {
    pub fn offer(
        &mut self,
        ctx: &Context,
        shell: &Shell,
        cargo: impl FnOnce() -> Result<Cargo, Unfit> + Send + 'static,
    ) {
        let host = shell.host.clone();
        self.preparing = Task::spawn(ctx, move |_| Offer::new(&cargo()?, &host));
    }

    pub fn is_offering(&self) -> bool {
        self.offer.is_some()
    }

    /// Returns the address of someone else's room, if the user would rather join that.
    pub fn show_dialogs(&mut self, ctx: &Context, frame: &eframe::Frame, shell: &mut Shell) -> Option<RoomAddress> {
        match self.preparing.poll() {
            Some(Ok(offer)) => self.offer = Some(offer),
            Some(Err(unfit)) => shell.messages.push(tr!("room-failed"), unfit.describe()),
            None => {}
        }
        if let Some(error) = self.closing.poll() {
            self.has_closed = true;
            ctx.request_repaint();
            if let Some(error) = error {
                shell.messages.push(tr!("room-results-unsaved"), words::save_error(&error));
            }
        }
        if let Some(mut room) = self.room.take_if(|room| !room.show_dialogs(ctx, frame, shell)) {
            self.review = room.review.take();
            let mut server = room.into_server();
            self.closing = Task::spawn(ctx, move |_| server.close().save_error);
        }
        let answer = self.offer.as_mut()?.ask(ctx)?;
        let offer = self.offer.take()?;
        ctx.request_repaint();
        match answer {
            Answer::Open => match OpenRoom::new(ctx, offer, &shell.host) {
                Ok(room) => self.room = Some(room),
                Err(error) => shell.messages.push(tr!("room-failed"), words::io_error(&error)),
            },
            Answer::Join(address) => return Some(address),
            Answer::Cancel => {}
        }
        None
    }
}
