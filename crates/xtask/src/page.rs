//! The player as one HTML file, with no level in it.

use std::fs;
use std::io::Write;
use std::path::{MAIN_SEPARATOR, PathBuf};

use anyhow::{Context, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::notices;
use crate::workspace::{self, cargo, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Cargo's arguments that choose the player for the web.
pub const SELECTION: [&str; 2] = ["--package", "llk-page"];
/// In the order in which they need each other.
const SCRIPTS: [&str; 9] = [
    "database.js",
    "older-pages.js",
    "files.js",
    "workers.js",
    "faces.js",
    "dialog.js",
    "sockets.js",
    "host.js",
    "start.js",
];
const MOST_BYTES: usize = 6_000_000;

/// Returns the page's path, which is where the programs in the target folder look for it.
pub fn build() -> anyhow::Result<PathBuf> {
    let mut command = cargo();
    command.args(["build", "--locked", "--profile", "page", "--target", TARGET]).args(SELECTION);
    run(command.args(["--config", &workspace::without_private_paths()?]))
        .with_context(|| format!("if the target is missing, add it: rustup target add {TARGET}"))?;
    let (target, root) = (workspace::target_folder()?, workspace::root());
    let mut bound = Bindgen::new()
        .input_path(target.join(TARGET).join("page/llk_page.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let wasm = bound.wasm_mut().emit_wasm();
    refuse_private_paths(&wasm)?;
    let mut module = GzEncoder::new(Vec::new(), Compression::best());
    module.write_all(&wasm)?;
    let licences = format!("{}\n{}", fs::read_to_string(root.join("LICENSE"))?, notices::of_page()?);

    let source = root.join("crates/page");
    let mut script = String::new();
    for name in SCRIPTS {
        script += &fs::read_to_string(source.join("script").join(name))?;
    }
    let page = fs::read_to_string(source.join("page.html"))?
        .replace("@ICON@", &STANDARD.encode(fs::read(root.join("crates/bin/packaging/llk-player.png"))?))
        .replace("@NOTICE@", &fs::read_to_string(source.join("script/notice.js"))?)
        .replace("@SCRIPT@", &script)
        .replace("@BINDINGS@", bound.js())
        .replace("@LICENCES@", &licences.replace('&', "&amp;").replace('<', "&lt;"))
        .replace("@MODULE@", &STANDARD.encode(module.finish()?));
    ensure!(page.len() <= MOST_BYTES, "the page has {} bytes, and may have {MOST_BYTES}", page.len());
    let path = target.join("lianliankan.html");
    fs::write(&path, page)?;
    Ok(path)
}

/// Every exported page would pass them on.
fn refuse_private_paths(wasm: &[u8]) -> anyhow::Result<()> {
    let text = String::from_utf8_lossy(wasm);
    let mut folders = vec![workspace::root(), workspace::target_folder()?];
    folders.extend(workspace::private_folders()?.into_iter().map(|(folder, _)| folder));
    for folder in folders.iter().filter(|folder| folder.parent().is_some()) {
        // A short name such as /root or /src is also a part of the paths of crates, but not at their start.
        let start = format!("{}{MAIN_SEPARATOR}", folder.display());
        let names_a_file = |(at, _): (usize, &str)| !text[..at].ends_with(|letter: char| letter.is_ascii_graphic());
        let is_named = text.match_indices(&start).any(names_a_file);
        ensure!(!is_named, "the page would hold paths in {}. Build it without RUSTFLAGS", folder.display());
    }
    Ok(())
}
