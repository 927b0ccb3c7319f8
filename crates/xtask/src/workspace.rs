//! Where things are, and running other programs there.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, ensure};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).map(Path::to_owned).unwrap_or_default()
}

/// Cargo's folder for what it builds. This program is in `debug` there.
pub fn target_folder() -> anyhow::Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("xtask is not in Cargo's target folder")?.to_owned())
}

/// `path` starts at the root.
pub fn read(path: &str) -> anyhow::Result<Vec<u8>> {
    fs::read(root().join(path)).with_context(|| format!("cannot read {path}"))
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root());
    cargo
}

/// The builder's own folders, each with the name that stands for it in what is built. The later ones may lie in the first.
pub fn private_folders() -> anyhow::Result<Vec<(PathBuf, &'static str)>> {
    let home = env::home_dir().context("there is no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), PathBuf::from);
    let toolchain = output(Command::new("rustc").args(["--print", "sysroot"]).current_dir(root()))?;
    Ok(vec![(home, "home"), (cargo_home, "cargo"), (toolchain.trim().into(), "rust")])
}

/// A setting for Cargo. Without it, each message of a panic names a file in one of the [`private_folders`].
pub fn without_private_paths() -> anyhow::Result<String> {
    let mut flags = Vec::new();
    for (folder, name) in private_folders()? {
        flags.push(format!("--remap-path-prefix={}={name}", folder.display()));
    }
    Ok(format!("target.'cfg(all())'.rustflags = {}", serde_json::to_string(&flags)?))
}

pub fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// Runs it, and returns what it printed.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().display().to_string();
    let done = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start {program}"))?;
    ensure!(done.status.success(), "{program} failed ({})", done.status);
    Ok(String::from_utf8(done.stdout)?)
}
