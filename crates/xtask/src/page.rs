//! The player as one HTML file, with no level in it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::workspace::{self, cargo, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// In the order in which they need each other.
const SCRIPTS: [&str; 4] = ["files.js", "workers.js", "host.js", "start.js"];
const MOST_BYTES: usize = 6_000_000;

/// Returns the page's path, which is where the programs in the target folder look for it.
pub fn build() -> anyhow::Result<PathBuf> {
    run(cargo().args(["build", "--locked", "--package", "llk-page", "--profile", "page", "--target", TARGET]))
        .with_context(|| format!("if the target is missing, add it: rustup target add {TARGET}"))?;
    let (target, root) = (workspace::target_folder()?, workspace::root());
    let mut bound = Bindgen::new()
        .input_path(target.join(TARGET).join("page/llk_page.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut module = GzEncoder::new(Vec::new(), Compression::best());
    module.write_all(&bound.wasm_mut().emit_wasm())?;

    let source = root.join("crates/page");
    let mut script = String::new();
    for name in SCRIPTS {
        script += &fs::read_to_string(source.join("script").join(name))?;
    }
    let page = fs::read_to_string(source.join("page.html"))?
        .replace("@ICON@", &STANDARD.encode(fs::read(root.join("crates/bin/packaging/llk-player.png"))?))
        .replace("@SCRIPT@", &script)
        .replace("@BINDINGS@", bound.js())
        .replace("@MODULE@", &STANDARD.encode(module.finish()?));
    ensure!(page.len() <= MOST_BYTES, "the page has {} bytes, and may have {MOST_BYTES}", page.len());
    let path = target.join("lianliankan.html");
    fs::write(&path, page)?;
    Ok(path)
}
