//! "Edit this level": starting the editor on it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io, thread};

use llk_core::{Level, SaveError};

use super::packs::Source;
use crate::kit::{Host, words};

pub enum Failure {
    Copy(SaveError),
    Start(io::Error),
}

/// A copy in `folder` under a name that is free. An untouched copy from before is used again.
fn copy_into(folder: &Path, level: &Level) -> Result<PathBuf, SaveError> {
    // If this fails, so does the save, which says why.
    let _ = fs::create_dir_all(folder);
    let stem = words::file_stem(&level.title);
    let names = (1..)
        .map(|number| folder.join(if number == 1 { format!("{stem}.ron") } else { format!("{stem}-{number}.ron") }));
    let is_usable =
        |path: &PathBuf| !path.exists() || fs::read(path).is_ok_and(|bytes| bytes == level.to_ron().as_bytes());
    let path = names.take(100_000).find(is_usable).unwrap_or_default();
    level.save(&path).map(|()| path)
}

pub fn open_in_editor(host: &Host, source: &Source, level: &Level) -> Result<(), Failure> {
    let path = match source {
        Source::File(path) => path.clone(),
        _ => copy_into(&host.my_levels(), level).map_err(Failure::Copy)?,
    };
    if host.is_desktop {
        let name = format!("llk-editor{}", env::consts::EXE_SUFFIX);
        let beside =
            env::current_exe().ok().map(|player| player.with_file_name(&name)).filter(|editor| editor.exists());
        let mut editor =
            Command::new(beside.unwrap_or_else(|| name.into())).arg("--").arg(path).spawn().map_err(Failure::Start)?;
        thread::spawn(move || editor.wait());
    }
    Ok(())
}
