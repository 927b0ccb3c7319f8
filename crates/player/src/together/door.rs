//! The way into a room: the question for a name.

use egui::Context;
use llk_core::results::clean_name;
use llk_room::RoomAddress;
use llk_room::protocol::Identity;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::{IS_PAGE, Task, socket};
use llk_ui::{Shell, tr};

use crate::library::memory::{Memory, Unsent};
use crate::screens::name_field;

/// Why a visit ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Left,
    NameTaken,
}

/// Who is to join, and where.
pub struct Entrant {
    pub address: RoomAddress,
    pub identity: Identity,
    pub unsent: Option<Unsent>,
}

#[derive(Default)]
pub struct Door {
    address: Option<RoomAddress>,
    reading: Task<Memory>,
    memory: Option<Memory>,
    complaint: Option<String>,
}

pub fn remember(shell: &Shell, change: impl Fn(&mut Memory) + Send + 'static) {
    let host = shell.host.clone();
    shell.store.write(move |folder| Memory::folder(folder, &host).update(&change));
}

impl Door {
    pub fn knock(&mut self, shell: &mut Shell, address: RoomAddress) {
        if !socket::can_reach(&address) {
            return shell.messages.push(tr!("join-title"), tr!("join-in-browser", address = address.to_string()));
        }
        let host = shell.host.clone();
        let reading = shell.store.read(move |folder| Memory::with_numbers(folder, &host));
        *self = Self { address: Some(address), reading, ..Self::default() };
    }

    /// A room's own page has nowhere else to be, so it asks again.
    pub fn come_out(&mut self, shell: &mut Shell, address: RoomAddress, parting: Parting) {
        remember(shell, |stored| stored.room.clear());
        if IS_PAGE || parting == Parting::NameTaken {
            self.knock(shell, address);
            self.complaint = (parting == Parting::NameTaken).then(|| tr!("name-taken"));
        }
    }

    pub fn is_open(&self) -> bool {
        self.address.is_some()
    }

    pub fn show(&mut self, ctx: &Context, shell: &Shell) -> Option<Entrant> {
        let address = self.address.clone()?;
        let mut is_entered = false;
        if let Some(memory) = self.reading.poll() {
            // After a reload there is nothing to ask.
            is_entered = IS_PAGE && memory.room == address.key();
            self.memory = Some(memory);
        }
        let memory = self.memory.as_mut()?;
        if !is_entered {
            let reply = dialogs::ask(ctx, &tr!("join-title"), 400.0, &[tr!("join")], |ui| {
                ui.weak(tr!("join-explain"));
                is_entered = name_field::show(ui, &tr!("your-name"), &mut memory.name);
                if let Some(complaint) = &self.complaint {
                    ui.colored_label(ui.visuals().warn_fg_color, complaint);
                }
            });
            match reply {
                Reply::Waiting if !is_entered => return None,
                Reply::Cancelled => {
                    *self = Self::default();
                    return None;
                }
                Reply::Waiting | Reply::Chose(_) => {}
            }
        }
        ctx.request_repaint();
        if clean_name(&memory.name).is_empty() {
            self.complaint = Some(tr!("name-needed"));
            return None;
        }
        let identity = memory.identity_in(address.key());
        let (name, key) = (identity.name.clone(), if IS_PAGE { address.key().to_owned() } else { String::new() });
        remember(shell, move |stored| (stored.name, stored.room) = (name.clone(), key.clone()));
        let unsent = memory.unsent.take().filter(|unsent| unsent.token == identity.token);
        *self = Self::default();
        Some(Entrant { address, identity, unsent })
    }
}
