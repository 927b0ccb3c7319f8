//! Painting the canvas: the level, and the guides and marks over it.

use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Stroke, StrokeKind};
use llk_core::{Cell, Explanation, Fate, Level, Move, Pos};
use llk_ui::art::{Looks, Sprite, paint_sprites};
use llk_ui::theme::{self, GREEN, RED, VIOLET};
use llk_ui::tr;
use llk_ui::view::{self, Geometry, marks};
use lucide_icons::Icon;

use super::move_map;
use crate::analysis::Analysis;
use crate::exploration::Exploration;
use crate::model::shapes::{Area, Mirror};
use crate::model::tools::Toolbox;
use crate::workshop::Proposal;

/// Beyond this many, marks on partners are noise.
const MOST_PARTNERS: usize = 64;

/// All that the canvas shows while no replay runs.
pub struct Scene<'a> {
    pub level: &'a Level,
    pub analysis: &'a Analysis,
    pub exploration: Option<&'a Exploration>,
    pub proposal: Option<&'a Proposal>,
    pub tools: &'a Toolbox,
    pub hovered: Option<Pos>,
    pub looks: &'a Looks,
}

impl Scene<'_> {
    pub fn paint(&self, painter: &Painter, geometry: &Geometry) {
        let Self { level, analysis, exploration, proposal, tools, hovered, looks } = *self;
        let palette = theme::palette(painter.ctx());
        let edge = Stroke::new(1.0, palette.line);
        painter.rect(geometry.bounds(), 0.0, palette.field.gamma_multiply(0.45), edge, StrokeKind::Outside);
        if let Some(exploration) = exploration {
            return move_map::paint(painter, geometry, exploration, hovered, looks);
        }
        let sample = analysis.sample.as_ref().filter(|_| proposal.is_none());
        let shown = proposal.map(|proposal| &proposal.fix.level.grid).or(sample).unwrap_or(&level.grid);
        view::paint_grid(painter, geometry, shown, looks);
        if sample.is_some() {
            for pos in level.grid.dealt_places() {
                random_badge(painter, geometry.rect(pos));
            }
        }
        view::paint_guides(painter, geometry, &analysis.board, &level.rules);
        for &pos in &level.annotations.locks {
            padlock(painter, geometry.rect(pos));
        }
        if let Some(Proposal { fix, .. }) = proposal {
            for cells in &fix.swaps {
                swap(painter, cells.map(|pos| geometry.rect(pos)));
            }
            return;
        }
        for pos in faults(analysis) {
            marks::frame(painter, geometry.rect(pos), RED);
        }
        preview(painter, geometry, self);
        mirror_axes(painter, geometry.bounds(), tools.mirror);
        if let Some(selection) = &tools.selection {
            outline(painter, geometry, selection.area());
        }
        if let Some(pos) = hovered.filter(|_| !tools.is_dragging()) {
            partners(painter, geometry, level, analysis, pos);
        }
        if level.grid.iter().all(|(_, cell)| cell == Cell::Hole) && !tools.is_dragging() {
            let room = painter.clip_rect();
            let text =
                painter.layout(tr!("canvas-empty"), FontId::proportional(16.0), palette.text, room.width() - 60.0);
            let rect = Align2::CENTER_TOP.anchor_size(room.center_top() + egui::vec2(0.0, 24.0), text.size());
            painter.rect_filled(rect.expand(12.0), theme::RADIUS, palette.card);
            painter.galley(rect.min, text, palette.text);
        }
    }
}

/// On a tile that shows one of the pictures that it may get.
fn random_badge(painter: &Painter, cell: Rect) {
    let (palette, radius) = (theme::palette(painter.ctx()), (cell.height() * 0.13).min(11.0));
    let centre = cell.right_bottom() - egui::Vec2::splat(1.3 * radius);
    painter.circle_filled(centre, radius, palette.accent);
    // Below this, the sign could not be read.
    if radius >= 5.0 {
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            "?",
            FontId::proportional((1.6 * radius).round()),
            palette.on_accent,
        );
    }
}

/// The cells of the problems; with none, those that explain why the level is unsolvable.
fn faults(analysis: &Analysis) -> Vec<Pos> {
    match (&analysis.problems[..], &analysis.explanation) {
        ([], Some(Explanation::Blockers(cells) | Explanation::WalledOff(cells))) => cells.clone(),
        ([], Some(Explanation::BestAttempt { left, .. })) => left.clone(),
        ([], Some(Explanation::OutOfReach(goals))) => [&goals.targets[..], &goals.fuses].concat(),
        (problems, _) => problems.iter().flat_map(|problem| &problem.cells).copied().collect(),
    }
}

fn padlock(painter: &Painter, cell: Rect) {
    let radius = cell.width() * 0.19;
    let centre = cell.shrink(radius).left_bottom();
    painter.circle(centre, radius, Color32::from_gray(40), Stroke::new(1.0, Color32::WHITE));
    let font = FontId::proportional((radius * 1.25).round().max(1.0));
    painter.text(centre, Align2::CENTER_CENTER, Icon::Lock.unicode(), font, Color32::WHITE);
}

fn swap(painter: &Painter, cells: [Rect; 2]) {
    for cell in cells {
        marks::frame(painter, cell, theme::BLUE);
    }
    let [from, to] = cells.map(|cell| cell.center());
    let inset = (to - from).normalized() * cells[0].width() * 0.3;
    for stroke in [Stroke::new(5.0, Color32::WHITE), Stroke::new(3.0, theme::BLUE)] {
        painter.line_segment([from + inset, to - inset], stroke);
    }
}

fn preview(painter: &Painter, geometry: &Geometry, &Scene { level, tools, hovered, looks, .. }: &Scene<'_>) {
    let (grid, palette) = (&level.grid, theme::palette(painter.ctx()));
    let ghosts = tools.preview(grid, hovered).into_iter().map(|(pos, cell)| match cell {
        Cell::Hole => (Sprite::Floor, geometry.rect(pos), palette.field.gamma_multiply(0.7)),
        Cell::Gap | Cell::Wall | Cell::Stone | Cell::Tile { .. } => {
            let (sprite, tint) = view::look_of(cell, 0, looks, palette);
            (sprite, geometry.rect(pos), tint.gamma_multiply(0.5))
        }
    });
    paint_sprites(painter, geometry.cell_size(), ghosts);
    if let Some(pos) = hovered {
        painter.rect_stroke(
            geometry.rect(pos),
            geometry.cell() * 0.15,
            Stroke::new(1.5, palette.text),
            StrokeKind::Inside,
        );
    }
}

/// Marks the other tiles of the hovered kind: with the link where there is one now, and else with a dot.
/// A link that loses, or may, looks as it does in the move map.
fn partners(painter: &Painter, geometry: &Geometry, level: &Level, analysis: &Analysis, hovered: Pos) {
    let Some(kind) = level.grid.get(hovered).and_then(Cell::kind) else { return };
    for pos in level.grid.places_of_kind(kind).filter(|&pos| pos != hovered).take(MOST_PARTNERS) {
        let fate = analysis.figures.as_ref().and_then(|figures| figures.openings.fate_of(Move(hovered, pos)));
        match (analysis.board.link(Move(hovered, pos)), fate) {
            (Ok(link), Some(fate)) if fate != Fate::Winning => {
                marks::frame(painter, geometry.rect(pos), move_map::colour(fate));
                move_map::link(painter, geometry, &link, fate);
                move_map::badge_on_tile(painter, geometry.rect(pos), fate);
            }
            (Ok(link), _) => {
                marks::frame(painter, geometry.rect(pos), GREEN);
                marks::link(painter, geometry, &link, GREEN);
            }
            (Err(_), _) => marks::dot(painter, geometry.rect(pos), VIOLET),
        }
    }
}

fn mirror_axes(painter: &Painter, grid: Rect, mirror: Mirror) {
    let (stroke, reach) = (Stroke::new(2.0, theme::palette(painter.ctx()).warning), grid.expand(12.0));
    if matches!(mirror, Mirror::LeftRight | Mirror::Both) {
        painter.extend(Shape::dashed_line(&[reach.center_top(), reach.center_bottom()], stroke, 8.0, 5.0));
    }
    if matches!(mirror, Mirror::TopBottom | Mirror::Both) {
        painter.extend(Shape::dashed_line(&[reach.left_center(), reach.right_center()], stroke, 8.0, 5.0));
    }
    if mirror == Mirror::HalfTurn {
        painter.circle_stroke(grid.center(), 10.0, stroke);
        painter.circle_filled(grid.center(), 3.0, stroke.color);
    }
}

fn outline(painter: &Painter, geometry: &Geometry, area: Area) {
    let rect = geometry.rect_at(area.first).union(geometry.rect_at(area.last));
    painter.rect(rect, 0.0, theme::BLUE.gamma_multiply(0.18), Stroke::new(2.0, Color32::BLACK), StrokeKind::Middle);
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, Color32::WHITE), 6.0, 4.0));
}
