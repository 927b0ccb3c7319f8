//! Opening the window, or saying plainly why that cannot be done.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use egui::{Context, IconData, ViewportBuilder, ViewportCommand};

#[cfg(target_os = "linux")]
use super::host::{is_set, uses_wayland};
use super::task::Task;
use super::text_dialog::TextDialog;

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
    let needed = match (uses_wayland(), is_set("DISPLAY")) {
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

/// The Quit of macOS's default menu ends the program unasked. Without that menu, Cmd+Q is our own command.
#[cfg(target_os = "macos")]
fn configure(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(event_loop, false);
}

#[cfg(not(target_os = "macos"))]
fn configure(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

/// On Windows and macOS a program that is started by its icon has no terminal, so there it also says it in a box.
fn fail(program: &str, message: &str) -> ExitCode {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{program}: {message}");
    #[cfg(not(target_os = "linux"))]
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(program).set_description(message).show();
    ExitCode::FAILURE
}

/// A file that was dropped on the window.
pub fn arrived_file(ctx: &Context) -> Option<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
}

/// Only in a page does text arrive otherwise than as an event.
pub fn arrived_text() -> Option<String> {
    None
}

/// The clipboard's text then comes as an event. Only a page needs a dialog for it.
pub fn ask_for_paste(ctx: &Context, _: &TextDialog) {
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// The result is whether `text` is on the clipboard. Only a browser refuses that.
pub fn copy(ctx: &Context, text: String, _: &TextDialog) -> Task<bool> {
    ctx.copy_text(text);
    Task::spawn(ctx, |_| true)
}

/// Whether the user has come back from another window, where they may have changed the stored files.
pub fn may_have_missed_changes(ctx: &Context) -> bool {
    ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
}

/// All that covers a window shows in its frames. Only a page is interrupted without one.
pub fn take_interruption() -> Option<Duration> {
    None
}

/// `None` where there is no full screen.
pub fn is_full_screen(ctx: &Context) -> Option<bool> {
    Some(ctx.input(|input| input.viewport().fullscreen == Some(true)))
}

pub fn set_title(ctx: &Context, title: &str) {
    ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}

pub fn set_full_screen(ctx: &Context, is_wanted: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_wanted));
}

/// Runs `program` until its window closes.
pub fn run<A: eframe::App + 'static>(
    program: &str,
    icon: IconData,
    viewport: ViewportBuilder,
    create: impl FnOnce(&Context) -> A,
) -> ExitCode {
    if let Some(obstacle) = obstacle() {
        return fail(program, &obstacle);
    }
    let viewport = viewport.with_app_id(program).with_icon(icon);
    let options = eframe::NativeOptions {
        viewport,
        system_font_fallback: false,
        event_loop_builder: Some(Box::new(configure)),
        ..Default::default()
    };
    match eframe::run_native(program, options, Box::new(|creation| Ok(Box::new(create(&creation.egui_ctx))))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Only the end of the library's message means anything to a player.
            let error = error.to_string();
            let error = error.rsplit(": ").next().unwrap_or_default();
            let advice = if cfg!(target_os = "linux") {
                " (on Debian and Ubuntu: apt install libgl1 libgl1-mesa-dri)"
            } else {
                ""
            };
            let check = "Check that the display is reachable and that OpenGL is installed";
            fail(program, &format!("cannot open a window. {check}{advice}. The system said: {error}"))
        }
    }
}
