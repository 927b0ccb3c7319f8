//! What the editor remembers between runs.

use std::path::PathBuf;

use llk_player::kit::store::Stored;
use serde::{Deserialize, Serialize};

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub window: [f32; 2],
    pub maximized: bool,
    pub palette_width: f32,
    pub inspector_width: f32,
    pub shows_folder: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            window: [1280.0, 800.0],
            maximized: false,
            palette_width: 188.0,
            inspector_width: 264.0,
            shows_folder: false,
        }
    }
}

impl Layout {
    /// The file may have been edited by hand, so its numbers are not taken on trust.
    pub fn checked(mut self) -> Self {
        let [width, height] = &mut self.window;
        let usual = Self::default();
        for (size, range, usual) in [
            (width, 800.0..=8_000.0, usual.window[0]),
            (height, 600.0..=8_000.0, usual.window[1]),
            (&mut self.palette_width, 100.0..=500.0, usual.palette_width),
            (&mut self.inspector_width, 100.0..=500.0, usual.inspector_width),
        ] {
            *size = if range.contains(size) { *size } else { usual };
        }
        self
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Workspace {
    pub layout: Layout,
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

impl Stored for Workspace {
    const FILE: &str = "editor.ron";
}

impl Workspace {
    pub fn note_recent(&mut self, path: PathBuf) {
        // RON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|other| *other != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT);
        }
    }
}
