//! The downloads: an archive for each system, and a Debian package.

mod archive;
mod deb;
mod programs;
mod system;
mod windows;

use std::fs;
use std::path::{self, PathBuf};

use anyhow::{Context, ensure};

use self::archive::Entry;
use self::programs::Programs;
use self::system::{Os, System, VERSION};
use crate::{notices, page, workspace};

#[derive(clap::Args)]
pub struct Options {
    /// Use this result of `cargo xtask page`, and do not build one
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    /// Build for this system only. Otherwise Linux builds for Windows too
    #[arg(long)]
    native: bool,
}

/// Returns the paths of the downloads.
pub fn build(options: &Options) -> anyhow::Result<Vec<PathBuf>> {
    let mut systems = vec![System::this_one()?];
    let mut debian_architecture = None;
    if systems[0].os == Os::Linux {
        debian_architecture = deb::architecture();
        if !options.native {
            windows::check_cross_linker()?;
            systems.push(System::windows_from_linux());
        }
    }
    let page = match &options.page {
        Some(page) => path::absolute(page)?,
        None => page::build()?,
    };
    ensure!(page.is_file(), "there is no page at {}; `cargo xtask page` builds one", page.display());

    let mut downloads = Vec::new();
    for system in &systems {
        let programs = Programs::build(system, &page)?;
        let notices = notices::of_programs(&programs::SELECTION, system.cross_target)?;
        downloads.push(archive_for(system, &programs, &notices)?);
        if let (Os::Linux, Some(architecture)) = (system.os, &debian_architecture) {
            downloads.push(deb::package(&programs, &notices, architecture)?);
        }
    }

    // Only now, so that a build that fails leaves the last downloads whole.
    let folder = workspace::target_folder()?.join("dist");
    fs::create_dir_all(&folder)?;
    let mut paths = Vec::new();
    for download in downloads {
        let path = folder.join(download.path);
        fs::write(&path, download.bytes).with_context(|| format!("cannot write {}", path.display()))?;
        paths.push(path);
    }
    Ok(paths)
}

fn archive_for(system: &System, programs: &Programs, notices: &str) -> anyhow::Result<Entry> {
    let folder = format!("lianliankan-{VERSION}-{}", system.name());
    let mut entries = vec![
        Entry::file(format!("{folder}/README.txt"), workspace::read("crates/xtask/texts/README.txt")?),
        Entry::file(format!("{folder}/LICENSE.txt"), workspace::read("LICENSE")?),
        Entry::file(format!("{folder}/NOTICES.txt"), notices),
        Entry::file(format!("{folder}/{}", system.library_name()), fs::read(programs.library())?),
    ];
    for name in programs::NAMES {
        let mut bytes = fs::read(programs.launcher(name))?;
        if system.os == Os::Windows {
            bytes = windows::with_icon_and_name(name, bytes)?;
        }
        entries.push(Entry::program(format!("{folder}/{name}{}", system.program_suffix()), bytes));
    }
    Ok(match system.os {
        Os::Windows => Entry::file(format!("{folder}.zip"), archive::zip(&entries)?),
        Os::Linux | Os::Mac => Entry::file(format!("{folder}.tar.gz"), archive::tar_gz(&entries)?),
    })
}
