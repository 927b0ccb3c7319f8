//! The three programs, with the page built in.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::system::System;
use crate::workspace::{self, cargo, run};

/// Cargo's arguments that choose the programs.
pub const SELECTION: [&str; 4] = ["--package", "lianliankan", "--features", "llk-ui/built-in-page"];
const STRIP: &str = r#"profile.release.package.lianliankan.strip = "symbols""#;
/// Microsoft's toolchain would otherwise ask for vcruntime140.dll, which Windows does not bring.
const STATIC_RUNTIME: &str = r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#;

pub struct Program {
    pub name: &'static str,
    pub path: PathBuf,
}

pub fn build(system: &System, page: &Path) -> anyhow::Result<[Program; 3]> {
    let mut command = cargo();
    command.args(["build", "--locked", "--release", "--config", STRIP, "--config", STATIC_RUNTIME]);
    command.args(["--config", &workspace::without_private_paths()?]);
    command.args(SELECTION).env("LLK_PAGE", page);
    let mut folder = workspace::target_folder()?;
    if let Some(target) = system.cross_target {
        run(command.args(["--target", target]))
            .with_context(|| format!("if the target is missing, add it: rustup target add {target}"))?;
        folder.push(target);
    } else {
        run(&mut command)?;
    }
    let folder = folder.join("release");
    Ok(["llk", "llk-editor", "llk-player"]
        .map(|name| Program { name, path: folder.join(format!("{name}{}", system.program_suffix())) }))
}
