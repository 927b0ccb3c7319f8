//! The left panel: tools, mirrors, and what to paint with.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, DragValue, Event, FontId, Key, Panel, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind,
    TextEdit, Ui, Vec2, WidgetInfo, vec2,
};
use llk_core::level::Fuse;
use llk_core::{Cell, Grid, Kind};
use llk_ui::art::{Looks, paint_sprites};
use llk_ui::command::Command;
use llk_ui::theme::{self, GAP_SMALL, RED};
use llk_ui::view::look_of;
use llk_ui::widgets::tool_button;
use llk_ui::{tr, words};

use super::kinds::grouped;
use crate::action::{Action, Actions};
use crate::command::{Choice, Cmd, CommandStates, MIRRORS, PAINTS, TOOLS};
use crate::model::paint::{Mark, Paint};
use crate::model::tools::Toolbox;
use crate::strings::STRINGS;

const SWATCH: f32 = 40.0;

pub fn cell_name(cell: Cell, looks: &Looks) -> String {
    match cell {
        Cell::Tile { kind, marks } => {
            let name = match kind {
                Some(kind) => tr!("kind-name", kind = kind.number(), name = looks.kind_name(kind)),
                None => Cmd::PaintDealt.label(),
            };
            words::with_marks(name, marks)
        }
        Cell::Wall => Cmd::PaintWall.label(),
        Cell::Stone => Cmd::PaintStone.label(),
        Cell::Gap => Cmd::PaintGap.label(),
        Cell::Hole => Cmd::PaintHole.label(),
    }
}

fn paint_name(paint: Paint, looks: &Looks) -> String {
    match paint {
        Paint::Cell(cell) => cell_name(cell, looks),
        Paint::Mark(mark) | Paint::Unmark(mark) => match mark {
            Mark::Ice => Cmd::PaintIce.label(),
            Mark::Target => Cmd::PaintTarget.label(),
            Mark::Fuse(_) => Cmd::PaintFuse.label(),
            Mark::FaceDown => Cmd::PaintFaceDown.label(),
        },
    }
}

/// What the panel offers, and what is chosen.
pub struct Choices<'a> {
    pub states: &'a CommandStates,
    pub tools: &'a Toolbox,
    pub grid: &'a Grid,
    pub has_odd_count: bool,
    pub looks: &'a Looks,
}

pub fn show(ui: &mut Ui, width: &mut f32, choices: &Choices<'_>) -> Actions {
    let mut actions = Actions::default();
    let panel = Panel::left("palette").default_size(*width).size_range(188.0..=360.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.spacing_mut().button_padding = Vec2::splat(GAP_SMALL);
        heading(ui, tr!("menu-tools"));
        buttons(ui, choices, &mut actions, TOOLS.iter().copied());
        heading(ui, tr!("mirror-and-fill"));
        buttons(ui, choices, &mut actions, MIRRORS.iter().copied().chain([Cmd::Filled]));
        heading(ui, tr!("dealing-heading"));
        buttons(ui, choices, &mut actions, [Cmd::Deal, Cmd::Redeal, Cmd::Undeal, Cmd::Generate, Cmd::Lock].into_iter());
        heading(ui, tr!("paint-with", cell = paint_name(choices.tools.paint, choices.looks)));
        for row in PAINTS.chunks(3) {
            ui.horizontal(|ui| {
                for &command in row {
                    if let Some(Choice::Paint(paint)) = command.choice() {
                        actions.run_if(
                            command.explain(swatch(ui, choices, choices.tools.completed(paint))).clicked(),
                            command,
                        );
                    }
                }
                if row.contains(&Cmd::PaintFuse) && choices.states.is_checked(Cmd::PaintFuse) {
                    fuse_length(ui, choices.tools.fuse, &mut actions);
                }
            });
        }
        ui.add_space(6.0);
        let search = search_row(ui, choices, &mut actions);
        kinds(ui, choices, &search, &mut actions);
    });
    *width = panel.response.rect.width();
    actions
}

fn fuse_length(ui: &mut Ui, fuse: Fuse, actions: &mut Actions) {
    let mut length = fuse.removals();
    let field = DragValue::new(&mut length).range(1..=Fuse::LONGEST.removals()).speed(0.1);
    ui.add(field).accessible_name(tr!("fuse-length")).on_hover_text(STRINGS.tip("fuse-length"));
    if let Some(chosen) = Fuse::new(length).filter(|&chosen| chosen != fuse) {
        actions.push(Action::PaintWith(Paint::Mark(Mark::Fuse(chosen))));
    }
}

fn heading(ui: &mut Ui, text: String) {
    ui.add_space(6.0);
    ui.add(egui::Label::new(egui::RichText::new(text).small().weak()).truncate());
}

fn buttons(
    ui: &mut Ui,
    Choices { states, tools, .. }: &Choices<'_>,
    actions: &mut Actions,
    commands: impl Iterator<Item = Cmd>,
) {
    let per_row = ((ui.available_width() + 2.0) / 34.0).max(1.0) as usize;
    for row in commands.collect::<Vec<_>>().chunks(per_row) {
        ui.horizontal(|ui| {
            for &command in row {
                actions.run_if(
                    tool_button(
                        ui,
                        command,
                        tools.is_dragging() || states.is_enabled(command),
                        states.is_checked(command),
                    )
                    .clicked(),
                    command,
                );
            }
        });
    }
}

fn swatch(ui: &mut Ui, choices: &Choices<'_>, paint: Paint) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::click());
    let palette = theme::palette(ui.ctx());
    let chosen = choices.tools.paint == paint;
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, paint_name(paint, choices.looks)));
    let face = rect.shrink(3.0).round_to_pixels(ui.pixels_per_point());
    let cell = paint.over(Cell::DEALT);
    let (sprite, mut tint) = look_of(cell, 0, choices.looks, palette);
    if matches!(cell, Cell::Hole | Cell::Gap) {
        ui.painter().rect(face, 6.0, palette.field, Stroke::new(1.0, palette.line), StrokeKind::Inside);
        tint = palette.weak_text;
    }
    paint_sprites(ui.painter(), egui::Vec2::splat(SWATCH - 6.0), [(sprite, face, tint)]);
    if chosen || response.hovered() || response.has_focus() {
        let stroke = if chosen { Stroke::new(2.5, palette.accent) } else { Stroke::new(1.0, palette.weak_text) };
        ui.painter().rect_stroke(rect, 8.0, stroke, StrokeKind::Inside);
    }
    response
}

/// Returns what is being searched for.
fn search_row(ui: &mut Ui, choices: &Choices<'_>, actions: &mut Actions) -> String {
    let id = egui::Id::unique("kind search");
    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.horizontal(|ui| {
        for command in [Cmd::Faces, Cmd::StampText] {
            actions.run_if(tool_button(ui, command, choices.states.is_enabled(command), false).clicked(), command);
        }
        let field = TextEdit::singleline(&mut search).id(id).hint_text(tr!("kinds-search")).char_limit(60);
        let field = ui.add(field.desired_width(ui.available_width())).accessible_name(tr!("kinds-search"));
        // Deselect has taken the key by now, so only the raw input still has it.
        let is_escape = |event: &Event| matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
        if field.on_hover_text(STRINGS.tip("kinds-search")).lost_focus()
            && ui.input(|input| input.raw.events.iter().any(is_escape))
        {
            search.clear();
        }
    });
    ui.data_mut(|data| data.insert_temp(id, search.clone()));
    search
}

fn kinds(ui: &mut Ui, choices: &Choices<'_>, search: &str, actions: &mut Actions) {
    let counts = choices.grid.kind_counts();
    let per_row = ((ui.available_width() + 2.0) / (SWATCH + 2.0)).max(1.0) as usize;
    let groups = grouped(choices.looks, |kind| counts.contains_key(&kind), search);
    if groups.is_empty() {
        heading(ui, tr!("kinds-none"));
    }
    ScrollArea::vertical().id_salt(search).auto_shrink(false).show(ui, |ui| {
        for (group, kinds) in groups {
            heading(ui, group.name());
            for row in kinds.chunks(per_row) {
                let room = Rect::from_min_size(ui.cursor().min, vec2(SWATCH, SWATCH));
                // A row just out of sight is there too, so that Tab can reach it.
                if !ui.is_rect_visible(room.expand(SWATCH)) {
                    ui.allocate_space(room.size());
                    continue;
                }
                ui.horizontal(|ui| {
                    for &kind in row {
                        if kind_swatch(ui, choices, kind, counts.get(&kind).copied()).clicked() {
                            actions.push(Action::PaintWith(Paint::Cell(Cell::fixed(kind))));
                        }
                    }
                });
            }
        }
    });
}

fn kind_swatch(ui: &mut Ui, choices: &Choices<'_>, kind: Kind, count: Option<usize>) -> Response {
    let paint = Paint::Cell(Cell::fixed(kind));
    let response = swatch(ui, choices, paint);
    // A name takes long to make, and is seldom needed.
    let name = || match (paint_name(paint, choices.looks), count) {
        (name, Some(count)) => tr!("kind-count", name = name, count = count, odd = count % 2),
        (name, None) => name,
    };
    if let Some(count) = count {
        count_badge(ui, response.rect, count, choices.has_odd_count);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name()));
    }
    response.on_hover_ui(|ui| drop(ui.label(name())))
}

/// An odd count has an exclamation mark. It is red unless dealt tiles will supply the partner.
fn count_badge(ui: &Ui, swatch: Rect, count: usize, is_fault: bool) {
    let text = format!("{count}{}", if count % 2 == 1 { "!" } else { "" });
    let fill = if count % 2 == 1 && is_fault { RED } else { Color32::from_gray(45) };
    let galley = ui.painter().layout_no_wrap(text, FontId::proportional(11.0), Color32::WHITE);
    let badge = Align2::RIGHT_BOTTOM.anchor_size(swatch.right_bottom(), galley.size() + vec2(8.0, 1.0));
    ui.painter().rect_filled(badge, 7.0, fill);
    ui.painter().galley(badge.center() - galley.size() / 2.0, galley, Color32::WHITE);
}
