//! The window as a frame sees it: its size, icon and title, and what has happened to it.

use std::path::PathBuf;

use egui::{Context, IconData, Id, Vec2, ViewportBuilder, ViewportCommand, vec2};
use serde::{Deserialize, Serialize};

use crate::art::Sprite;
use crate::platform::{self, Host};

const USUAL: Vec2 = vec2(1280.0, 800.0);
const LARGEST: Vec2 = vec2(8_000.0, 8_000.0);
/// What a title bar and a task bar take from a screen.
const SCREEN_MARGIN: Vec2 = vec2(0.0, 90.0);

/// The size of a window, to be kept between runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    pub size: [f32; 2],
    pub maximized: bool,
}

impl Default for Placement {
    fn default() -> Self {
        Self { size: USUAL.into(), maximized: false }
    }
}

impl Placement {
    /// The stored numbers may have been edited by hand, so they are not taken on trust.
    pub fn viewport(self, smallest: Vec2) -> ViewportBuilder {
        let size = Vec2::from(self.size);
        let size = if size.is_finite() && size.clamp(smallest, LARGEST) == size { size } else { USUAL };
        ViewportBuilder::default().with_inner_size(size).with_min_inner_size(smallest).with_maximized(self.maximized)
    }

    /// Takes note of the window as it is now. Once the screen is known, a window that overflows it is made to fit.
    pub fn follow(&mut self, ctx: &Context, smallest: Vec2) {
        let window = ctx.input(|input| input.viewport().clone());
        if window.fullscreen == Some(true) {
            return;
        }
        self.maximized = window.maximized == Some(true);
        if self.maximized {
            return;
        }
        let size = ctx.viewport_rect().size();
        self.size = (size * ctx.zoom_factor()).into();
        let is_fitted = Id::unique("window is fitted");
        if let Some(screen) = window.monitor_size
            && !ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(is_fitted), true))
        {
            let fitting = size.min((screen - SCREEN_MARGIN).max(smallest));
            if fitting != size {
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitting));
            }
        }
    }
}

pub fn icon(sprite: &Sprite) -> IconData {
    let pixmap = sprite.render(128);
    IconData { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take_demultiplied() }
}

/// Sends the title only when it changes, since each command wakes the window again.
pub fn set_title(ctx: &Context, title: String) {
    let id = Id::unique("window title");
    if ctx.data(|data| data.get_temp::<String>(id)).as_ref() != Some(&title) {
        platform::window::set_title(ctx, &title);
        ctx.data_mut(|data| data.insert_temp(id, title));
    }
}

pub fn dropped_files(ctx: &Context) -> Vec<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect())
}

/// Whether a game should pause. Where minimising is not reported, losing the keyboard is the only sign of it.
pub fn is_out_of_sight(ctx: &Context, host: &Host) -> bool {
    is_hidden(ctx) || (!host.reports_minimising && ctx.input(|input| input.viewport().focused == Some(false)))
}

pub fn has_keyboard(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().focused == Some(true))
}

pub fn is_hidden(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().minimized == Some(true) || input.viewport().occluded == Some(true))
}
