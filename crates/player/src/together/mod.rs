//! Playing together: opening a room, and being a guest in one. The editor has these screens too.

mod door;
mod game;
#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod level_list;
mod line;
mod standings;
mod visit;

use door::Door;
use egui::{Context, Ui};
use llk_room::RoomAddress;
use llk_ui::Shell;
#[cfg(not(target_arch = "wasm32"))]
use llk_ui::web_page::{Cargo, Unfit};
use visit::Visit;

use crate::play::PlayScreen;

/// While there is a room, it fills the window. A host who plays too has a visit to their own room.
#[derive(Default)]
pub struct Together {
    door: Door,
    visit: Option<Visit>,
    #[cfg(not(target_arch = "wasm32"))]
    hosting: hosting::Hosting,
}

impl Together {
    /// Asks how a room for a level or a pack is to be played, and opens it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn offer(
        &mut self,
        ctx: &Context,
        shell: &Shell,
        cargo: impl FnOnce() -> Result<Cargo, Unfit> + Send + 'static,
    ) {
        self.hosting.offer(ctx, shell, cargo);
    }

    /// Asks for a name, and joins. Nothing is sent before that.
    pub fn join(&mut self, shell: &mut Shell, address: RoomAddress) {
        self.door.knock(shell, address);
    }

    /// The address of the room that this window has opened.
    pub fn address(&self) -> Option<&RoomAddress> {
        #[cfg(not(target_arch = "wasm32"))]
        return self.hosting.room.as_ref().map(|room| room.address());
        #[cfg(target_arch = "wasm32")]
        None
    }

    pub fn is_shown(&self) -> bool {
        self.visit.is_some() || self.door.is_open() || self.address().is_some()
    }

    /// True once, when the last results of a room have been written.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_just_closed(&mut self) -> bool {
        std::mem::take(&mut self.hosting.has_closed)
    }

    /// The review lesson for which the host has closed a room.
    pub fn take_review(&mut self) -> Option<llk_core::Level> {
        #[cfg(not(target_arch = "wasm32"))]
        return self.hosting.review.take();
        #[cfg(target_arch = "wasm32")]
        None
    }

    /// Whether the dialog before a room is open.
    pub fn is_offering(&self) -> bool {
        #[cfg(not(target_arch = "wasm32"))]
        return self.hosting.is_offering();
        #[cfg(target_arch = "wasm32")]
        false
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.visit.as_ref()?.play_screen()
    }

    pub(crate) fn play_screen_mut(&mut self) -> Option<&mut PlayScreen> {
        self.visit.as_mut()?.play_screen_mut()
    }

    /// For each frame, also while the window is hidden.
    pub fn follow(&mut self, ctx: &Context, shell: &mut Shell, is_away: bool) {
        if let Some(visit) = &mut self.visit {
            visit.follow(ctx, shell, is_away);
        }
    }

    /// Asks first if quitting would shut guests out, or leave moves unsent. Returns whether it does.
    pub fn asks_before_quitting(&mut self) -> bool {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(room) = &mut self.hosting.room {
            return room.asks_before_quitting();
        }
        self.visit.as_mut().is_some_and(Visit::asks_before_quitting)
    }

    /// One step back, or the question whether to leave.
    pub fn go_back(&mut self, ctx: &Context) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(room) = self.hosting.room.as_mut().filter(|_| !self.visit.as_ref().is_some_and(Visit::is_in_front))
        {
            return room.go_back();
        }
        match &mut self.visit {
            Some(visit) => visit.go_back(ctx),
            None => self.door = Door::default(),
        }
    }

    /// The room's screen, for as long as it [is shown](Self::is_shown).
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(room) = self.hosting.room.as_mut().filter(|_| !self.visit.as_ref().is_some_and(Visit::is_in_front))
        {
            let wants_to_play = room.show(ui, shell, self.visit.as_ref());
            match &mut self.visit {
                Some(visit) if wants_to_play => visit.come_to_front(),
                None if wants_to_play => self.door.knock(shell, room.address().clone()),
                Some(_) | None => {}
            }
            return;
        }
        match &mut self.visit {
            Some(visit) => visit.show(ui, shell),
            None => llk_ui::widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap()),
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context, frame: &eframe::Frame, shell: &mut Shell) {
        #[cfg(not(target_arch = "wasm32"))]
        {
            let was_open = self.hosting.room.is_some();
            if let Some(address) = self.hosting.show_dialogs(ctx, frame, shell) {
                self.door.knock(shell, address);
            }
            self.visit.take_if(|_| was_open && self.hosting.room.is_none());
        }
        #[cfg(target_arch = "wasm32")]
        let _ = frame;
        if let Some(entrant) = self.door.show(ctx, shell) {
            let is_host = self.address().is_some();
            self.visit = Some(Visit::new(ctx, entrant, is_host));
        }
        let Some(parting) = self.visit.as_mut().and_then(|visit| visit.show_dialogs(ctx, shell)) else { return };
        if let Some(visit) = self.visit.take() {
            self.door.come_out(shell, visit.leave(), parting);
        }
        ctx.request_repaint();
    }
}
