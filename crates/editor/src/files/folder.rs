//! The levels in a folder, each with its verdict once that is known.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Context;
use llk_core::{Level, Opened, Origin, Verdict};
use llk_ui::platform::{Task, files};

const TIME_A_LEVEL: Duration = Duration::from_millis(300);

pub struct Entry {
    pub path: PathBuf,
    /// `None` for a file that cannot be read. A pack shows its first level.
    pub level: Option<Level>,
    pub verdict: Option<Verdict>,
    /// Only for a pack.
    pub level_count: Option<usize>,
}

pub struct FolderList {
    pub folder: PathBuf,
    pub entries: Vec<Entry>,
    /// Sends every entry with its index, and then each again with its verdict.
    task: Task<(usize, Entry)>,
}

fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| llk_core::format::has_level_extension(path) && files::is_file(path));
    paths.sort_by_cached_key(|path| llk_core::format::name_order(path));
    paths
}

impl FolderList {
    pub fn new(ctx: &Context, folder: PathBuf) -> Self {
        let listed = folder.clone();
        let task = Task::stream(ctx, move |budget, send| {
            let (paths, budget) = (levels_in(&listed), budget.with_time(TIME_A_LEVEL));
            for is_judging in [false, true] {
                for (index, path) in paths.iter().enumerate() {
                    let (level, level_count) = match files::open(path) {
                        Ok(Opened::Level(read)) if read.origin == Origin::LevelFile => (Some(read.level), None),
                        Ok(Opened::Pack { pack, .. }) => {
                            (pack.levels.iter().flatten().next().cloned(), Some(pack.levels.len()))
                        }
                        _ => (None, None),
                    };
                    let judged = level.as_ref().filter(|_| is_judging && level_count.is_none());
                    let verdict = judged.map(|level| llk_core::solve(level, &budget));
                    if !send((index, Entry { path: path.clone(), level, verdict, level_count })) {
                        return;
                    }
                }
            }
        });
        Self { folder, entries: Vec::new(), task }
    }

    pub fn poll(&mut self) {
        while let Some((index, entry)) = self.task.poll() {
            match self.entries.get_mut(index) {
                Some(known) => *known = entry,
                None => self.entries.push(entry),
            }
        }
    }
}
