//! What Windows shows of a program before it runs.

use std::process::Command;

use anyhow::Context;
use editpe::constants::{
    CODE_PAGE_ID_EN_US, LANGUAGE_ID_EN_US, VS_FILE_DESCRIPTION, VS_PRODUCT_NAME, VS_PRODUCT_VERSION,
};
use editpe::types::{VersionU16, VersionU32};
use editpe::{Image, VersionInfo, VersionStringTable};

use super::system::VERSION;
use crate::workspace;

/// Cargo would find the linker missing only after many minutes.
pub fn check_cross_linker() -> anyhow::Result<()> {
    workspace::output(Command::new("x86_64-w64-mingw32-gcc").arg("--version"))
        .context("building for Windows needs MinGW (apt install gcc-mingw-w64-x86-64); --native leaves Windows out")?;
    Ok(())
}

/// Added to the finished program, so that no build needs a resource compiler.
pub fn with_icon_and_name(program: &str, bytes: Vec<u8>) -> anyhow::Result<Vec<u8>> {
    let (icon, name) = match program {
        "llk-editor" => ("llk-editor", "Lianliankan Editor"),
        "llk-player" => ("llk-player", "Lianliankan"),
        _ => ("llk-editor", "Lianliankan command line"),
    };
    let mut image = Image::parse(bytes)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(workspace::read(&format!("crates/bin/packaging/{icon}.ico"))?)?;
    resources.set_version_info(&version_info(name)?)?;
    image.set_resource_directory(resources)?;
    Ok(image.data().to_vec())
}

/// "Open with" and the Task Manager call a program by its description.
fn version_info(name: &str) -> anyhow::Result<VersionInfo> {
    let major: u32 = env!("CARGO_PKG_VERSION_MAJOR").parse()?;
    let minor: u32 = env!("CARGO_PKG_VERSION_MINOR").parse()?;
    let patch: u32 = env!("CARGO_PKG_VERSION_PATCH").parse()?;
    let number = VersionU32 { major: major << 16 | minor, minor: patch << 16 };
    let strings = [(VS_FILE_DESCRIPTION, name), (VS_PRODUCT_NAME, "Lianliankan"), (VS_PRODUCT_VERSION, VERSION)];

    let mut version = VersionInfo::default();
    version.info.file_version = number;
    version.info.product_version = number;
    version.vars.push(VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US });
    version.strings.push(VersionStringTable {
        key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
        strings: strings.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
    });
    Ok(version)
}
