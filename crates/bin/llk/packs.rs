//! `llk pack` and `llk unpack`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use llk_core::{Level, Pack, Problem};
use llk_ui::words;

use crate::input::{self, Contents};
use crate::output::{self, Health, listed};

/// Each level of `file`. An untitled level takes the name of its file, which the pack would lose.
fn levels_in(file: &Path) -> anyhow::Result<Vec<Level>> {
    match input::load_named(file)? {
        Contents::Level(mut level) => {
            if level.title.trim().is_empty() && file.exists() {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                level.title = stem.chars().take(Level::MAX_TITLE_CHARS).collect();
            }
            Ok(vec![*level])
        }
        Contents::Pack(pack) => {
            let mut levels = Vec::new();
            for (number, level) in (1..).zip(pack.levels) {
                match level {
                    Ok(level) => levels.push(level),
                    Err(broken) => bail!("{}#{number}: {}", file.display(), broken.cause()),
                }
            }
            Ok(levels)
        }
    }
}

/// What is said of the pack as a whole.
pub struct Cover {
    pub title: String,
    pub author: Option<String>,
    pub description: String,
}

pub fn pack(paths: &[PathBuf], cover: Cover, out: Option<&Path>) -> anyhow::Result<Health> {
    let mut levels = Vec::new();
    for path in paths {
        for file in input::level_files(path).with_context(|| path.display().to_string())? {
            let is_output = out.is_some_and(|out| output::would_overwrite(out, &file));
            if is_output && matches!(input::load_named(&file)?, Contents::Level(_)) {
                bail!("{}: the pack would overwrite this level", file.display());
            }
            // Packing a folder again must not pack the last edition into the new one.
            if is_output && path.is_dir() {
                continue;
            }
            for level in levels_in(&file)? {
                if level.problems().iter().any(Problem::is_invalid) {
                    output::warn(format_args!("{}: warning: a draft: {}", file.display(), listed(&level.problems())));
                }
                levels.push(level);
            }
            ensure!(levels.len() <= Pack::MAX_LEVELS, "a pack holds at most {} levels", Pack::MAX_LEVELS);
        }
    }
    let Cover { title, author, description } = cover;
    let first_author = levels.first().map(|level| &level.author);
    let sole_author = first_author.filter(|&author| levels.iter().all(|level| level.author == *author)).cloned();
    let mut pack = Pack::new(levels);
    (pack.title, pack.author, pack.description) = (title, author.or(sole_author).unwrap_or_default(), description);
    output::deliver(pack.to_checked_ron().context("the pack cannot be written")?, out)?;
    Ok(Health::Good)
}

pub fn unpack(file: &Path, folder: &Path) -> anyhow::Result<Health> {
    let Contents::Pack(pack) = input::load_named(file)? else {
        bail!("{}: this is one level, and no pack", file.display())
    };
    let digits = pack.levels.len().to_string().len().max(2);
    let (mut files, mut health) = (Vec::new(), Health::Good);
    for (number, level) in (1..).zip(&pack.levels) {
        let (stem, text) = match level {
            Ok(level) => (words::file_stem(&level.title), level.to_ron()),
            Err(broken) => {
                output::warn(format_args!("{}#{number}: {}; it is written as it is", file.display(), broken.cause()));
                health = Health::Failed;
                ("unreadable".to_owned(), format!("{}\n", broken.text()))
            }
        };
        let path = folder.join(format!("{number:0digits$}-{stem}.ron"));
        let would_be_lost = fs::read(&path).is_ok_and(|old| old != text.as_bytes());
        ensure!(!would_be_lost, "{}: another file has this name, so nothing was written", path.display());
        files.push((path, text));
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (path, text) in files {
        llk_core::write_atomically(&path, text.as_bytes())?;
    }
    Ok(health)
}
