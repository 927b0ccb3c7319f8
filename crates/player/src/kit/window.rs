//! Opening the window, or saying plainly why that cannot be done.

use std::path::PathBuf;
use std::process::ExitCode;

use egui::{Context, IconData, Id, ViewportBuilder, ViewportCommand};

use crate::art::Sprite;

fn icon(sprite: Sprite) -> IconData {
    let pixmap = sprite.render(128);
    IconData { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take_demultiplied() }
}

/// Runs `program` until its window closes.
pub fn run<A: eframe::App + 'static>(
    program: &str,
    sprite: Sprite,
    viewport: ViewportBuilder,
    create: impl FnOnce(&Context) -> A,
) -> ExitCode {
    let viewport = viewport.with_app_id(program).with_min_inner_size([800.0, 600.0]).with_icon(icon(sprite));
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    match eframe::run_native(program, options, Box::new(|creation| Ok(Box::new(create(&creation.egui_ctx))))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{program}: cannot open a window: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Sends the title only when it changes, since each command wakes the window again.
pub fn set_title(ctx: &Context, title: String) {
    let id = Id::unique("window title");
    if ctx.data(|data| data.get_temp::<String>(id)).as_ref() != Some(&title) {
        ctx.data_mut(|data| data.insert_temp(id, title.clone()));
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
}

pub fn dropped_file(ctx: &Context) -> Option<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
}

pub fn is_hidden(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().minimized == Some(true) || input.viewport().occluded == Some(true))
}
