//! What the player remembers between runs, beside settings, records and games.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use llk_core::results::{AttemptData, clean_name};
use llk_room::protocol::{Identity, Place};
use llk_ui::platform::Host;
use llk_ui::stored::{DataFolder, Stored};
use llk_ui::window::Placement;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub placement: Placement,
    /// For challenges, results and rooms.
    pub name: String,
    /// They are drawn when they are first needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<Numbers>,
    /// The key of the room that a reload returns to.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub room: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unsent: Option<Unsent>,
}

/// What was played in a room, and may not have reached its host.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unsent {
    /// That of the seat, which names both the room and the guest.
    pub token: u64,
    pub attempts: Vec<(Place, AttemptData)>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Numbers {
    /// It goes into results, where it tells two people of one name apart.
    sender: u64,
    /// It stays here.
    secret: u64,
}

impl Stored for Memory {
    const FILE: &str = "player.ron";
}

impl Memory {
    /// Where a browser denies the page its storage, the tab still outlasts a reload.
    pub fn folder(folder: &DataFolder, host: &Host) -> DataFolder {
        host.tab_folder.as_ref().filter(|_| !host.can_keep()).map_or_else(|| folder.clone(), |tab| folder.at(tab))
    }

    /// With its numbers drawn. This waits for the disk.
    pub fn with_numbers(folder: &DataFolder, host: &Host) -> Self {
        let drawn = Numbers { sender: rand::random(), secret: rand::random() };
        let mut memory = Self { numbers: Some(drawn), ..Self::default() };
        let written = Self::folder(folder, host).update(|stored: &mut Self| {
            stored.numbers.get_or_insert(drawn);
            memory = stored.clone();
        });
        if let Err(trouble) = written {
            folder.report(trouble);
        }
        memory
    }

    pub fn sender(&self) -> u64 {
        self.numbers.unwrap_or_default().sender
    }

    /// One name on one computer always has the same seat in a room, and no host learns the token for another room.
    pub fn identity_in(&self, room_key: &str) -> Identity {
        let (name, secret) = (clean_name(&self.name), self.numbers.unwrap_or_default().secret);
        let token = BuildHasherDefault::<DefaultHasher>::default().hash_one((secret, room_key, name.to_lowercase()));
        Identity { token, sender: self.sender(), name }
    }
}
