//! The levels in the document's folder, with thumbnails and verdicts.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Align2, Context, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use llk_core::{Grid, Level, Verdict};
use llk_player::kit::task::Task;
use llk_player::kit::{theme, words};
use llk_player::tr;
use llk_player::view::paint_thumbnail;

use super::verdict::verdict_look;
use crate::app::{EditorApp, Intent};

const ROW_HEIGHT: f32 = 56.0;
const TIME_A_LEVEL: Duration = Duration::from_millis(300);

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    /// `None` for a file that cannot be read.
    grid: Option<Grid>,
    verdict: Option<Verdict>,
}

pub struct FolderList {
    folder: PathBuf,
    entries: Vec<Entry>,
    /// Sends every entry, and then each again with its verdict.
    task: Task<(usize, Entry)>,
}

impl FolderList {
    fn new(ctx: &Context, folder: PathBuf) -> Self {
        let listed = folder.clone();
        let task = Task::stream(ctx, move |budget, send| {
            let mut paths: Vec<_> =
                std::fs::read_dir(listed).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
            paths.retain(|path| llk_core::has_level_extension(path) && path.is_file());
            paths.sort();
            let budget = budget.with_time(TIME_A_LEVEL);
            let entry = |path: &PathBuf, judged: bool| {
                let level = Level::load(path).ok();
                let verdict = level.as_ref().filter(|_| judged).map(|level| llk_core::solve(level, &budget));
                Entry { path: path.clone(), grid: level.map(|level| level.grid), verdict }
            };
            let _ = [false, true]
                .into_iter()
                .all(|judged| paths.iter().enumerate().all(|(index, path)| send((index, entry(path, judged)))));
        });
        Self { folder, entries: Vec::new(), task }
    }
}

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    let folder = app.folder();
    app.folder_list.take_if(|list| list.folder != folder);
    let list = app.folder_list.get_or_insert_with(|| FolderList::new(ui.ctx(), folder));
    while let Some((index, entry)) = list.task.poll() {
        match list.entries.get_mut(index) {
            Some(known) => *known = entry,
            None => list.entries.push(entry),
        }
    }
    ui.add(egui::Label::new(egui::RichText::new(list.folder.display().to_string()).small().weak()).truncate());
    if list.entries.is_empty() {
        ui.weak(tr!("folder-empty"));
    }
    let mut chosen = None;
    ScrollArea::vertical().id_salt("folder").auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        list.entries.len(),
        |ui, rows| {
            for entry in &list.entries[rows] {
                let is_open = app.document.path.as_ref() == Some(&entry.path);
                if row(ui, entry, is_open) && !is_open {
                    chosen = Some(entry.path.clone());
                }
            }
        },
    );
    if let Some(path) = chosen {
        app.request(ui.ctx(), Intent::Open(path));
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, entry: &Entry, is_open: bool) -> bool {
    let palette = theme::palette(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let name = words::one_line(&entry.path.file_name().unwrap_or_default().to_string_lossy());
    let (_, verdict, colour) = verdict_look(ui.ctx(), entry.verdict.as_ref());
    let (verdict, colour) = if entry.grid.is_some() { (verdict, colour) } else { (tr!("unreadable"), palette.bad) };
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, format!("{name}: {verdict}")));
    let painter = ui.painter_at(rect);
    let is_lit = is_open || response.hovered() || response.has_focus();
    painter.rect_filled(rect, 6.0, if is_lit { palette.control } else { palette.card });
    let picture = Rect::from_min_size(rect.min, vec2(76.0, ROW_HEIGHT));
    entry.grid.iter().for_each(|grid| paint_thumbnail(&painter, picture.shrink(2.0), grid));
    painter.text(
        picture.right_center() + vec2(4.0, 0.0),
        Align2::LEFT_BOTTOM,
        &name,
        FontId::proportional(14.0),
        palette.text,
    );
    painter.text(
        picture.right_center() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        verdict,
        FontId::proportional(12.0),
        colour,
    );
    response.on_hover_text(name).clicked()
}
