//! What the user prefers, in both programs.

use serde::{Deserialize, Serialize};

use crate::art::TileSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub tile_set: TileSet,
    pub reduced_motion: bool,
    pub show_pair_count: bool,
    pub highlight_kind: bool,
    pub warn_when_lost: bool,
}
