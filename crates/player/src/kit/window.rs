//! Opening the window, or saying plainly why that cannot be done.

use std::path::PathBuf;
use std::process::ExitCode;

use egui::{Context, IconData, Id, ViewportBuilder, ViewportCommand};

use crate::art::Sprite;

fn icon(sprite: Sprite) -> IconData {
    let pixmap = sprite.render(128);
    IconData { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take_demultiplied() }
}

/// What keeps a window from opening. The window library would panic on some of these, and be cryptic about the rest.
#[cfg(target_os = "linux")]
fn obstacle() -> Option<String> {
    /// Each with its package on Debian and Ubuntu.
    const X11: &[(&str, &str)] = &[
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libxcb.so.1", "libxcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];
    const WAYLAND: &[(&str, &str)] =
        &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = match (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"), is_set("DISPLAY")) {
        (true, _) => WAYLAND,
        (_, true) => X11,
        _ => return Some("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. Start it from a desktop, or use llk, which needs none.".to_owned()),
    };
    #[expect(unsafe_code, reason = "these are the system libraries that the window is about to load anyway")]
    // SAFETY: loading runs their initialisers, which ask nothing of the caller; nothing in them is called.
    let is_missing = |library: &str| unsafe { libloading::Library::new(library) }.map(std::mem::forget).is_err();
    let (libraries, packages): (Vec<_>, Vec<_>) =
        needed.iter().copied().filter(|(library, _)| is_missing(library)).unzip();
    (!libraries.is_empty()).then(|| {
        format!(
            "system libraries are missing: {}. On Debian and Ubuntu: apt install {}",
            libraries.join(", "),
            packages.join(" ")
        )
    })
}

#[cfg(not(target_os = "linux"))]
fn obstacle() -> Option<String> {
    None
}

/// Runs `program` until its window closes.
pub fn run<A: eframe::App + 'static>(
    program: &str,
    sprite: Sprite,
    viewport: ViewportBuilder,
    create: impl FnOnce(&Context) -> A,
) -> ExitCode {
    if let Some(obstacle) = obstacle() {
        eprintln!("{program}: {obstacle}");
        return ExitCode::FAILURE;
    }
    let viewport = viewport.with_app_id(program).with_min_inner_size([800.0, 600.0]).with_icon(icon(sprite));
    let options = eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    match eframe::run_native(program, options, Box::new(|creation| Ok(Box::new(create(&creation.egui_ctx))))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Only the end of the library's message means anything to a player.
            let error = error.to_string();
            let error = error.rsplit(": ").next().unwrap_or_default();
            eprintln!(
                "{program}: cannot open a window. Check that the display is reachable and that OpenGL is installed"
            );
            eprintln!("(on Debian and Ubuntu: apt install libgl1 libgl1-mesa-dri). The system said: {error}");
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
