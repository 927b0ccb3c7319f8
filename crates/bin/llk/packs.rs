//! `llk pack` and `llk unpack`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use llk_core::board::Problem;
use llk_core::{Level, Pack};
use llk_ui::words;

use crate::destination::{self, would_overwrite};
use crate::editions::{self, Comparison, numbered};
use crate::input::{self, Contents};
use crate::output::{self, Health, listed};

/// What the user says of the pack as a whole. The rest stays as it was, if the pack is written over an old one.
pub struct Cover {
    pub title: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
}

/// The files that go into a pack, as far as they have been read.
struct Gathered {
    pack: Pack,
    /// When the file of each level was last changed.
    changed: Vec<Option<SystemTime>>,
    health: Health,
}

fn last_changed(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|found| found.modified()).ok()
}

impl Gathered {
    fn add_file(&mut self, file: &Path) -> anyhow::Result<()> {
        match input::load_named(file)? {
            Contents::Level(mut level) => {
                // An untitled level takes the name of its file, which the pack would lose.
                if level.title.trim().is_empty() && file.exists() {
                    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                    level.title = stem.chars().take(Level::MAX_TITLE_CHARS).collect();
                }
                self.add_level(*level, file, last_changed(file));
            }
            Contents::Pack(pack) => {
                self.health = self.health.max(Health::of_pack(&pack));
                self.pack.comments.extend(pack.comments);
                for (number, level) in (1..).zip(pack.levels) {
                    match level {
                        // The time of a pack says nothing about any one of its levels.
                        Ok(level) => self.add_level(level, file, None),
                        Err(broken) => bail!("{}#{number}: {}; no pack was written", file.display(), broken.cause()),
                    }
                }
            }
        }
        ensure!(self.pack.levels.len() <= Pack::MAX_LEVELS, "a pack holds at most {} levels", Pack::MAX_LEVELS);
        Ok(())
    }

    fn add_level(&mut self, level: Level, file: &Path, changed: Option<SystemTime>) {
        if level.problems().iter().any(Problem::is_invalid) {
            output::warn(format_args!("{}: warning: a draft: {}", file.display(), listed(&level.problems())));
        }
        self.pack.levels.push(Ok(level));
        self.changed.push(changed);
    }

    fn sole_author(&self) -> Option<String> {
        let mut authors = self.pack.levels.iter().flatten().map(|level| &level.author);
        let first = authors.next()?;
        authors.all(|author| author == first).then(|| first.clone())
    }

    /// Takes over what the `old` pack at `path` says of itself, and tells what becomes of its levels.
    fn succeed(&mut self, old: &Pack, path: &Path) -> Comparison {
        let pack = &mut self.pack;
        (pack.title, pack.author, pack.description) = (old.title.clone(), old.author.clone(), old.description.clone());
        let known: HashSet<&String> = old.comments.iter().collect();
        pack.comments.retain(|comment| !known.contains(comment));
        pack.comments.splice(0..0, old.comments.iter().cloned());
        let written = last_changed(path);
        editions::compare(old, pack, |index| written.is_some() && self.changed[index] >= written)
    }
}

pub fn pack(paths: &[PathBuf], cover: Cover, out: Option<&Path>) -> anyhow::Result<Health> {
    let old = destination::old_pack(out)?;
    let mut new = Gathered { pack: Pack::default(), changed: Vec::new(), health: Health::Good };
    let mut is_old_in_a_folder = false;
    for path in paths {
        for file in input::level_files(path).with_context(|| path.display().to_string())? {
            let is_output = out.is_some_and(|out| would_overwrite(out, &file));
            ensure!(!is_output || old.is_some(), "{}: the pack would overwrite this level", file.display());
            if is_output && path.is_dir() {
                is_old_in_a_folder = true;
            } else {
                new.add_file(&file)?;
            }
        }
    }
    new.pack.author = new.sole_author().unwrap_or_default();
    let (mut lost, mut remarks) = (Vec::new(), Vec::new());
    if let (Some(old), Some(path)) = (&old, out) {
        let comparison = new.succeed(old, path);
        if !comparison.superseded.is_empty() {
            remarks.push(format!("replaced {} from newer files of the same title", numbered(&comparison.superseded)));
        }
        lost = comparison.lost;
        // It is one of the folder's files, but packing the folder again must not double what it holds.
        if is_old_in_a_folder && !lost.is_empty() {
            remarks.push(format!("kept {} at the end, found in no other file", numbered(&lost)));
            new.pack.levels.extend(lost.drain(..).map(|index| old.levels[index].clone()));
        }
        if let Some(damage) = old.damage.as_ref().filter(|_| new.health == Health::Good) {
            remarks.push(format!("before it was written afresh: {damage}"));
            new.health = Health::Failed;
        }
    }
    let Gathered { mut pack, health, .. } = new;
    pack.title = cover.title.unwrap_or(pack.title);
    pack.author = cover.author.unwrap_or(pack.author);
    pack.description = cover.description.unwrap_or(pack.description);
    destination::write_pack(&pack, &lost, out)?;
    if let Some(path) = out {
        for remark in remarks {
            output::warn(format_args!("{}: {remark}", path.display()));
        }
    }
    Ok(health)
}

pub fn unpack(file: &Path, folder: &Path) -> anyhow::Result<Health> {
    let Contents::Pack(pack) = input::load_named(file)? else {
        bail!("{}: this is one level, and no pack", file.display())
    };
    let digits = pack.levels.len().to_string().len().max(2);
    let (mut files, mut health) = (Vec::new(), Health::of_pack(&pack));
    for (number, level) in (1..).zip(&pack.levels) {
        let (stem, text) = match level {
            Ok(level) => {
                let text = level.to_checked_ron().with_context(|| format!("{}#{number}", file.display()))?;
                (words::file_stem(&level.title), text)
            }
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
        llk_core::format::write_atomically(&path, text.as_bytes())?;
    }
    Ok(health)
}
