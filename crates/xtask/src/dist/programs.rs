//! The three launchers, and the library that holds the programs and the page. See crates/download.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::system::System;
use crate::workspace::{self, cargo, run};

pub const NAMES: [&str; 3] = ["llk", "llk-editor", "llk-player"];
/// Cargo's arguments that choose the programs.
pub const SELECTION: [&str; 4] = ["--package", "llk-download", "--features", "built-in-page"];
/// Microsoft's toolchain would otherwise ask for vcruntime140.dll, which Windows does not bring.
const STATIC_RUNTIME: &str = r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#;

/// What Cargo has built for one system.
pub struct Programs<'a> {
    system: &'a System,
    folder: PathBuf,
}

impl<'a> Programs<'a> {
    pub fn build(system: &'a System, page: &Path) -> anyhow::Result<Self> {
        let mut command = cargo();
        command.args(["build", "--locked", "--profile", "download", "--config", STATIC_RUNTIME]);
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
        Ok(Self { system, folder: folder.join("download") })
    }

    pub fn launcher(&self, name: &str) -> PathBuf {
        self.folder.join(format!("launch-{name}{}", self.system.program_suffix()))
    }

    pub fn library(&self) -> PathBuf {
        self.folder.join(self.system.library_name())
    }
}
