//! The editor's dialogs. One is open at a time.

use egui::{Button, Context, DragValue, Ui, Vec2};
use llk_core::{Cell, Grid, Level, Size};
use llk_player::kit::command::Command;
use llk_player::kit::dialogs::{self, Reply, ask};
use llk_player::kit::widgets;
use llk_player::kit::{text, theme, words};
use llk_player::tr;
use llk_player::view::paint_thumbnail;
use lucide_icons::Icon;

use super::new_level::NewLevel;
use crate::app::{EditorApp, Intent, OnDisk, Orphan};
use crate::command::MENUS;
use crate::model::reshape::{self, Anchor};

pub enum Dialog {
    Unsaved(Intent),
    Resize {
        size: Size,
        anchors: (Anchor, Anchor),
    },
    New(Box<NewLevel>),
    /// Each goes on with its intent once the file is saved.
    DropComments(Option<Intent>),
    Overwrite(Option<Intent>),
    ChangedOutside(Box<Level>),
    Recover(Box<Orphan>),
    Keys,
}

impl Dialog {
    pub fn resize(grid: &Grid) -> Self {
        Self::Resize { size: grid.size(), anchors: (Anchor::Middle, Anchor::Middle) }
    }
}

pub fn show(ctx: &Context, app: &mut EditorApp) {
    let mut dialog = match app.dialog.take() {
        Some(Dialog::Recover(orphan)) => return recover(ctx, app, orphan),
        Some(dialog) => dialog,
        None => return,
    };
    let stays_open = match &mut dialog {
        Dialog::Unsaved(intent) => unsaved(ctx, app, intent),
        Dialog::Resize { size, anchors } => resize(ctx, app, size, anchors),
        Dialog::Keys => dialogs::sheet(ctx, &tr!("command-keys"), 700.0, keys),
        Dialog::New(new) => new.show(ctx, app),
        Dialog::DropComments(then) => {
            warn_before_saving(ctx, app, [tr!("comments-title"), tr!("comments-question")], then.as_ref(), |disk| {
                disk.has_comments = false;
            })
        }
        Dialog::Overwrite(then) => {
            warn_before_saving(ctx, app, [tr!("changed-title"), tr!("overwrite-question")], then.as_ref(), |disk| {
                disk.stamp = None;
            })
        }
        Dialog::ChangedOutside(level) => changed_outside(ctx, app, level),
        Dialog::Recover(_) => true,
    };
    if stays_open {
        app.dialog = Some(dialog);
    } else {
        ctx.request_repaint();
    }
}

fn unsaved(ctx: &Context, app: &mut EditorApp, intent: &Intent) -> bool {
    let question = tr!("unsaved-question", name = app.document_name());
    match ask(ctx, &tr!("unsaved-title"), 400.0, &[tr!("unsaved-save"), tr!("unsaved-discard")], |ui| {
        drop(ui.label(question));
    }) {
        Reply::Waiting => return true,
        Reply::Cancelled => {}
        Reply::Chose(0) => app.save(ctx, Some(intent.clone())),
        Reply::Chose(_) => app.proceed(ctx, intent.clone()),
    }
    false
}

fn warn_before_saving(
    ctx: &Context,
    app: &mut EditorApp,
    [title, question]: [String; 2],
    then: Option<&Intent>,
    accept: fn(&mut OnDisk),
) -> bool {
    match ask(ctx, &title, 440.0, &[tr!("save-anyway"), tr!("command-save-as")], |ui| drop(ui.label(question))) {
        Reply::Waiting => return true,
        Reply::Cancelled => {}
        Reply::Chose(0) => {
            accept(&mut app.files.disk);
            app.save(ctx, then.cloned());
        }
        Reply::Chose(_) => app.save_as(ctx, then.cloned()),
    }
    false
}

fn changed_outside(ctx: &Context, app: &mut EditorApp, level: &Level) -> bool {
    let question = tr!("changed-question", name = app.document_name());
    match ask(ctx, &tr!("changed-title"), 440.0, &[tr!("keep-mine"), tr!("reload")], |ui| drop(ui.label(question))) {
        Reply::Waiting => return true,
        Reply::Cancelled => {
            app.document.is_file_lost = true;
            app.files.disk.distrust();
        }
        Reply::Chose(0) => app.document.is_file_lost = true,
        Reply::Chose(_) => app.reload(level.clone()),
    }
    false
}

/// Cancelling leaves the copy where it is, to be offered again next time.
fn recover(ctx: &Context, app: &mut EditorApp, mut orphan: Box<Orphan>) {
    let reply = ask(ctx, &tr!("recover-title"), 440.0, &[tr!("recover"), tr!("unsaved-discard")], |ui| {
        let document = &orphan.document;
        let name =
            document.path.as_ref().map_or_else(|| words::title(document.level()), |path| path.display().to_string());
        ui.label(tr!("recover-question", name = name));
        let (room, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 130.0), egui::Sense::hover());
        paint_thumbnail(ui.painter(), room, document.grid());
    });
    match reply {
        Reply::Waiting => return app.dialog = Some(Dialog::Recover(orphan)),
        Reply::Cancelled => {}
        Reply::Chose(0) => {
            app.recovery.adopt(&app.shell, orphan.slot);
            app.set_document(orphan.document);
            app.track(ctx, orphan.disk);
        }
        Reply::Chose(_) => {
            orphan.slot.empty(&app.shell.store);
            app.orphan = crate::app::find_orphan(&app.shell);
        }
    }
    ctx.request_repaint();
}

pub fn size_fields(ui: &mut Ui, size: &mut Size) {
    let mut sides = [size.rows(), size.cols()];
    ui.horizontal(|ui| {
        for (side, name) in sides.iter_mut().zip([tr!("rows"), tr!("columns")]) {
            let label = ui.label(name);
            ui.add(DragValue::new(side).range(1..=Size::MAX_SIDE).speed(0.1)).labelled_by(label.id);
        }
    });
    *size = Size::clamped(sides[0].into(), sides[1].into());
}

fn resize(ctx: &Context, app: &mut EditorApp, size: &mut Size, anchors: &mut (Anchor, Anchor)) -> bool {
    let grid = app.document.grid();
    let reply = ask(ctx, &tr!("resize-title"), 300.0, &[tr!("resize")], |ui| {
        size_fields(ui, size);
        ui.label(tr!("anchor"));
        for (row, vertical) in Anchor::ALL.into_iter().enumerate() {
            ui.horizontal(|ui| {
                for (col, horizontal) in Anchor::ALL.into_iter().enumerate() {
                    let chosen = *anchors == (vertical, horizontal);
                    let button = Button::new(widgets::icon(if chosen { Icon::Anchor } else { Icon::Dot }, 16.0))
                        .selected(chosen);
                    if ui
                        .add_sized(Vec2::splat(34.0), button)
                        .accessible_name(tr!("anchor-name", place = row * 3 + col))
                        .clicked()
                    {
                        *anchors = (vertical, horizontal);
                    }
                }
            });
        }
        let used = |grid: &Grid| grid.size().area() - grid.count(Cell::Hole);
        let lost = used(grid) - used(&reshape::resize(grid, *size, *anchors));
        ui.colored_label(
            theme::palette(ctx).warning,
            if lost > 0 { tr!("resize-loses", count = lost) } else { String::new() },
        );
    });
    if let Reply::Chose(_) = reply {
        app.set_whole_grid(reshape::resize(grid, *size, *anchors));
    }
    matches!(reply, Reply::Waiting)
}

fn keys(ui: &mut Ui) {
    ui.label(tr!("keys-mouse"));
    ui.columns(2, |columns| {
        for (index, (title, groups)) in MENUS.iter().enumerate() {
            let ui = &mut columns[usize::from(index >= 3)];
            ui.add_space(theme::GAP);
            ui.colored_label(theme::palette(ui.ctx()).accent, text::get(title));
            egui::Grid::new(title).min_col_width(110.0).min_row_height(16.0).spacing([8.0, 2.0]).show(ui, |ui| {
                for command in groups.iter().copied().flatten().filter(|command| !command.shortcuts().is_empty()) {
                    ui.weak(command.keys(ui.ctx()));
                    ui.label(command.label());
                    ui.end_row();
                }
            });
        }
    });
}
