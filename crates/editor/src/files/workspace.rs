//! What the editor remembers between runs.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Level;
use llk_ui::stored::Stored;
use llk_ui::window::Placement;
use serde::{Deserialize, Serialize};

/// It fits a 1920x1080 screen at scale 2.
const SMALLEST_WINDOW: egui::Vec2 = egui::vec2(800.0, 440.0);

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    window: [f32; 2],
    maximized: bool,
    pub palette_width: f32,
    pub inspector_width: f32,
    pub shows_folder: bool,
    pub hides_palette: bool,
    pub hides_inspector: bool,
    pub shows_all_tools: bool,
    pub shows_all_settings: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            window: Placement::default().size,
            maximized: false,
            palette_width: 188.0,
            inspector_width: 284.0,
            shows_folder: false,
            hides_palette: false,
            hides_inspector: false,
            shows_all_tools: false,
            shows_all_settings: false,
        }
    }
}

impl Layout {
    /// The file may have been edited by hand, so its numbers are not taken on trust.
    pub fn checked(mut self) -> Self {
        let usual = Self::default();
        for (width, usual) in
            [(&mut self.palette_width, usual.palette_width), (&mut self.inspector_width, usual.inspector_width)]
        {
            if !(100.0..=500.0).contains(width) {
                *width = usual;
            }
        }
        self
    }

    /// The folder is a tab of the inspector, which comes back to show it.
    pub fn toggle_folder(&mut self) {
        self.shows_folder = !self.shows_folder || self.hides_inspector;
        self.hides_inspector = false;
    }

    pub fn toggle_all_tools(&mut self) {
        self.shows_all_tools = !self.shows_all_tools || self.hides_palette;
        self.hides_palette = false;
    }

    pub fn toggle_all_settings(&mut self) {
        self.shows_all_settings = !self.shows_all_settings || self.hides_inspector || self.shows_folder;
        (self.hides_inspector, self.shows_folder) = (false, false);
    }

    pub fn viewport(&self) -> egui::ViewportBuilder {
        self.placement().viewport(SMALLEST_WINDOW)
    }

    fn placement(&self) -> Placement {
        Placement { size: self.window, maximized: self.maximized }
    }

    pub fn follow_window(&mut self, ctx: &Context) {
        let mut placement = self.placement();
        placement.follow(ctx, SMALLEST_WINDOW);
        self.window = placement.size;
        self.maximized = placement.maximized;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Workspace {
    pub layout: Layout,
    /// The latest first.
    pub recent: Vec<PathBuf>,
    /// The name last typed as an author's, which new levels and packs get.
    pub author: String,
    /// Where a file was last opened or saved.
    pub last_folder: Option<PathBuf>,
}

impl Stored for Workspace {
    const FILE: &str = "editor.ron";
}

impl Workspace {
    /// The file may have been edited by hand, and a level with too long a name in it could not be read again.
    pub fn checked(self) -> Self {
        let author = self.author.chars().take(Level::MAX_TITLE_CHARS).collect();
        Self { layout: self.layout.checked(), author, ..self }
    }

    pub fn note_folder_of(&mut self, file: &Path) {
        if let Some(folder) = file.parent().filter(|folder| folder.to_str().is_some()) {
            self.last_folder = Some(folder.to_owned());
        }
    }

    pub fn note_recent(&mut self, path: &Path) {
        // RON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }
}
