//! The left panel: tools, mirrors, and what to paint with.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{
    Align, Align2, Button, Color32, DragValue, Event, FontId, Key, Layout, Panel, Rect, Response, ScrollArea, Sense,
    Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};
use llk_core::level::Fuse;
use llk_core::{Cell, Grid, Kind};
use llk_player::play::Mechanic;
use llk_ui::art::{Looks, paint_sprites};
use llk_ui::command::Command;
use llk_ui::theme::{self, GAP_SMALL, RED};
use llk_ui::view::look_of;
use llk_ui::widgets::{icon, tool_button};
use llk_ui::{tr, words};

use super::kinds::grouped;
use crate::action::{Action, Actions};
use crate::command::{Choice, Cmd, CommandStates, MIRRORS, PAINTS, TOOLS};
use crate::model::paint::{Mark, Paint};
use crate::model::tools::Toolbox;
use crate::strings::STRINGS;

const SWATCH: f32 = 40.0;
/// How many of the tools are always in sight.
const USUAL_TOOLS: usize = 4;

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
    pub has_gravity: bool,
    pub has_odd_count: bool,
    pub looks: &'a Looks,
}

pub fn show(ui: &mut Ui, width: &mut f32, choices: &Choices<'_>) -> Actions {
    let mut actions = Actions::default();
    let panel = Panel::left("palette").default_size(*width).size_range(188.0..=360.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.spacing_mut().button_padding = Vec2::splat(GAP_SMALL);
        let shows_all = choices.states.is_checked(Cmd::AllTools);
        ui.add_space(GAP_SMALL);
        ui.horizontal(|ui| {
            ui.strong(tr!("menu-tools"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let more = ui.add(Button::new(Cmd::AllTools.label()).selected(shows_all));
                actions.run_if(Cmd::AllTools.explain(more).clicked(), Cmd::AllTools);
            });
        });
        // In a low window, the pictures give way to the tools.
        let area = ScrollArea::vertical().id_salt("tools").max_height(ui.available_height() - 80.0);
        area.show(ui, |ui| {
            usual_tools(ui, choices, &mut actions);
            if shows_all {
                other_tools(ui, choices, &mut actions);
            }
            paints(ui, choices, shows_all, &mut actions);
        });
        ui.add_space(6.0);
        let search = search_field(ui);
        kinds(ui, choices, &search, &mut actions);
    });
    *width = panel.response.rect.width();
    actions
}

/// With their names. Any other that is switched on joins them, unless all are shown.
fn usual_tools(ui: &mut Ui, Choices { states, tools, .. }: &Choices<'_>, actions: &mut Actions) {
    let (usual, others) = TOOLS.split_at(USUAL_TOOLS);
    let in_use = others
        .iter()
        .chain(MIRRORS)
        .filter(|&&command| states.is_checked(command) && !states.is_checked(Cmd::AllTools));
    let mut button = |ui: &mut Ui, command: Cmd, width: f32| {
        let is_on = states.is_checked(command);
        let button = Button::selectable(is_on, (icon(command.icon(), 16.0), command.label())).truncate();
        let is_enabled = tools.is_dragging() || states.is_enabled(command);
        actions
            .run_if(command.explain(ui.add_enabled(is_enabled, button.min_size(vec2(width, 32.0)))).clicked(), command);
    };
    let width = ui.available_width();
    for row in usual.chunks(2) {
        ui.horizontal(|ui| {
            for &command in row {
                button(ui, command, width / 2.0 - 1.0);
            }
        });
    }
    for &command in in_use {
        button(ui, command, width);
    }
}

fn other_tools(ui: &mut Ui, choices: &Choices<'_>, actions: &mut Actions) {
    buttons(ui, choices, actions, TOOLS[USUAL_TOOLS..].iter().copied().chain([Cmd::StampText]));
    heading(ui, tr!("mirror-and-fill"));
    buttons(ui, choices, actions, MIRRORS.iter().copied().chain([Cmd::Filled]));
    heading(ui, tr!("dealing-heading"));
    buttons(ui, choices, actions, [Cmd::Deal, Cmd::Redeal, Cmd::Undeal, Cmd::Generate, Cmd::Lock].into_iter());
}

fn paints(ui: &mut Ui, choices: &Choices<'_>, shows_all: bool, actions: &mut Actions) {
    heading(ui, tr!("paint-with", cell = paint_name(choices.tools.paint, choices.looks)));
    let paint_of = |&command: &Cmd| match command.choice()? {
        Choice::Paint(paint) => Some((command, choices.tools.completed(paint))),
        Choice::Tool(_) | Choice::Mirror(_) => None,
    };
    // Without gravity, a gap is as good as a hole, and a stone as a wall.
    let is_of_use = |&(_, paint): &(Cmd, Paint)| match paint {
        Paint::Cell(cell @ (Cell::Gap | Cell::Stone)) => {
            shows_all || choices.has_gravity || choices.tools.paint == paint || choices.grid.count(cell) > 0
        }
        Paint::Cell(_) | Paint::Mark(_) | Paint::Unmark(_) => true,
    };
    let offered: Vec<(Cmd, Paint)> = PAINTS.iter().filter_map(paint_of).filter(is_of_use).collect();
    let room = vec2(((ui.available_width() - 4.0) / 3.0).floor(), SWATCH + 16.0);
    for row in offered.chunks(3) {
        ui.horizontal(|ui| {
            for &(command, paint) in row {
                let (_, rect) = ui.allocate_space(room);
                let face = Rect::from_center_size(rect.center_top() + vec2(0.0, SWATCH / 2.0), Vec2::splat(SWATCH));
                let response = ui.interact(rect, egui::Id::unique(command.id()), Sense::click());
                paint_swatch(ui, &response, face, choices, paint);
                let (caption, ink) = (STRINGS.get(command.id(), Some("short"), None), ui.visuals().text_color());
                ui.painter().text(
                    rect.center_bottom(),
                    Align2::CENTER_BOTTOM,
                    caption,
                    FontId::proportional(12.0),
                    ink,
                );
                let picture = |ui: &mut Ui| mechanic_of(paint).into_iter().for_each(|rule| rule.show_picture(ui));
                actions.run_if(command.explain_with(response, picture).clicked(), command);
            }
        });
    }
    if choices.states.is_checked(Cmd::PaintFuse) {
        ui.horizontal(|ui| {
            ui.label(tr!("fuse-moves"));
            fuse_length(ui, choices.tools.fuse, actions);
        });
    }
}

fn mechanic_of(paint: Paint) -> Option<Mechanic> {
    Some(match paint {
        Paint::Cell(Cell::Tile { .. }) | Paint::Unmark(_) => return None,
        Paint::Cell(Cell::Hole) => Mechanic::Holes,
        Paint::Cell(Cell::Wall) => Mechanic::Walls,
        Paint::Cell(Cell::Gap) => Mechanic::Gaps,
        Paint::Cell(Cell::Stone) => Mechanic::Stones,
        Paint::Mark(Mark::Ice) => Mechanic::Ice,
        Paint::Mark(Mark::Target) => Mechanic::Targets,
        Paint::Mark(Mark::Fuse(_)) => Mechanic::Fuses,
        Paint::Mark(Mark::FaceDown) => Mechanic::FaceDown,
    })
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

fn paint_swatch(ui: &Ui, response: &Response, rect: Rect, choices: &Choices<'_>, paint: Paint) {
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
}

/// Returns what is being searched for.
fn search_field(ui: &mut Ui) -> String {
    let id = egui::Id::unique("kind search");
    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = TextEdit::singleline(&mut search).id(id).hint_text(tr!("kinds-search")).char_limit(60);
    let field = ui.add(field.desired_width(ui.available_width())).accessible_name(tr!("kinds-search"));
    // Deselect has taken the key by now, so only the raw input still has it.
    let is_escape = |event: &Event| matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
    if field.on_hover_text(STRINGS.tip("kinds-search")).lost_focus()
        && ui.input(|input| input.raw.events.iter().any(is_escape))
    {
        search.clear();
    }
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
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::click());
    paint_swatch(ui, &response, rect, choices, paint);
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
