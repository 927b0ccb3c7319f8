//! What a download is for.

use std::env::consts::{ARCH, OS};

use anyhow::bail;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Os {
    Linux,
    Windows,
    Mac,
}

pub struct System {
    pub os: Os,
    arch: &'static str,
    /// Rust's name for it, unless it is the system that builds.
    pub cross_target: Option<&'static str>,
}

impl System {
    pub fn this_one() -> anyhow::Result<Self> {
        let os = match OS {
            "linux" => Os::Linux,
            "windows" => Os::Windows,
            "macos" => Os::Mac,
            other => bail!("downloads are built on Linux, Windows and macOS, and this is {other}"),
        };
        Ok(Self { os, arch: ARCH, cross_target: None })
    }

    pub fn windows_from_linux() -> Self {
        Self { os: Os::Windows, arch: "x86_64", cross_target: Some("x86_64-pc-windows-gnu") }
    }

    /// As in `linux-x86_64`.
    pub fn name(&self) -> String {
        let os = match self.os {
            Os::Linux => "linux",
            Os::Windows => "windows",
            Os::Mac => "macos",
        };
        format!("{os}-{}", self.arch)
    }

    pub fn library_name(&self) -> &'static str {
        match self.os {
            Os::Linux => "libllk_programs.so",
            Os::Windows => "llk_programs.dll",
            Os::Mac => "libllk_programs.dylib",
        }
    }

    pub fn program_suffix(&self) -> &'static str {
        if self.os == Os::Windows { ".exe" } else { "" }
    }
}
