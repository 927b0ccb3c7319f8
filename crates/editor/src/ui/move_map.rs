//! The move map: its marks on the canvas, and its part of the verdict card.

use std::collections::BTreeSet;

use egui::{Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use llk_core::board::Link;
use llk_core::measure::MoveMap;
use llk_core::{Fate, Move, Pos};
use llk_ui::art::Looks;
use llk_ui::theme::{BLUE, GOLD, GREEN, RED};
use llk_ui::view::{self, Effects, Geometry, marks};
use llk_ui::{tr, widgets};
use lucide_icons::Icon;

use crate::action::Actions;
use crate::command::Cmd;
use crate::exploration::Exploration;
use crate::loss::Loss;

const FATES: [Fate; 3] = [Fate::Winning, Fate::Losing, Fate::Unknown];
/// More links than this are a tangle, and only the badges are drawn.
const MOST_LINKS: usize = 40;

pub fn colour(fate: Fate) -> Color32 {
    match fate {
        Fate::Winning => GREEN,
        Fate::Losing => RED,
        _ => GOLD,
    }
}

/// A tick on a disc, a cross on a square, or a dot on a diamond.
fn badge(painter: &Painter, centre: Pos2, radius: f32, fate: Fate) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let (rim, pen) = (Stroke::new(1.0, Color32::WHITE), Stroke::new(radius * 0.28, Color32::WHITE));
    let polygon = |corners: [Pos2; 4]| painter.add(Shape::convex_polygon(corners.to_vec(), colour(fate), rim));
    match fate {
        Fate::Winning => {
            painter.circle(centre, radius, GREEN, rim);
            painter.line(vec![at(-0.5, 0.0), at(-0.15, 0.4), at(0.5, -0.4)], pen);
        }
        Fate::Losing => {
            polygon([at(-0.9, -0.9), at(0.9, -0.9), at(0.9, 0.9), at(-0.9, 0.9)]);
            painter.line_segment([at(-0.5, -0.5), at(0.5, 0.5)], pen);
            painter.line_segment([at(0.5, -0.5), at(-0.5, 0.5)], pen);
        }
        _ => {
            polygon([at(0.0, -1.1), at(1.1, 0.0), at(0.0, 1.1), at(-1.1, 0.0)]);
            painter.circle_filled(centre, radius * 0.25, Color32::BLACK);
        }
    }
}

/// Each fate has a corner of its own, since a tile may have moves of all three.
pub fn badge_on_tile(painter: &Painter, cell: Rect, fate: Fate) {
    let radius = (cell.width() * 0.16).max(3.0);
    let inner = cell.shrink(radius * 1.1);
    let corner = match fate {
        Fate::Winning => inner.left_top(),
        Fate::Losing => inner.right_top(),
        _ => inner.right_bottom(),
    };
    badge(painter, corner, radius, fate);
}

/// Solid if it wins, and else dashed.
pub fn link(painter: &Painter, geometry: &Geometry, link: &Link, fate: Fate) {
    let points: Vec<Pos2> = link.points().iter().map(|&point| geometry.link_point(point)).collect();
    let stroke = Stroke::new((geometry.cell() * 0.06).clamp(1.5, 4.0), colour(fate));
    if fate == Fate::Winning {
        painter.line(points, stroke);
    } else {
        painter.extend(Shape::dashed_line(&points, stroke, 2.5 * stroke.width, 1.5 * stroke.width));
    }
}

pub fn paint(painter: &Painter, geometry: &Geometry, exploration: &Exploration, hovered: Option<Pos>, looks: &Looks) {
    let Exploration { level, board, picked, map, why_lost, .. } = exploration;
    view::paint_board(painter, geometry, board, &Effects::showing(view::FaceUp::All), looks, 0.0);
    view::paint_guides(painter, geometry, board, &level.rules);
    for &pos in why_lost.iter().flat_map(Loss::marked) {
        marks::frame(painter, geometry.rect(pos), RED);
    }
    if let Some(pos) = *picked {
        marks::frame(painter, geometry.rect(pos), BLUE);
    }
    let all = map.as_ref().map_or(&[][..], MoveMap::moves);
    let focus = picked.or(hovered);
    let own: Vec<_> = all.iter().copied().filter(|&(Move(a, b), _)| focus == Some(a) || focus == Some(b)).collect();
    let shown = if own.is_empty() { all } else { &own };
    // Where every move loses, their marks would only hide the cause.
    if why_lost.is_some() && own.is_empty() {
        return;
    }
    if shown.len() <= MOST_LINKS {
        // Links share their paths, and a dashed one has to lie on top.
        for wanted in FATES {
            for &(next, fate) in shown.iter().filter(|&&(_, fate)| fate == wanted) {
                if let Ok(path) = board.link(next) {
                    link(painter, geometry, &path, fate);
                }
            }
        }
    }
    for wanted in FATES {
        let moves = shown.iter().filter(|&&(_, fate)| fate == wanted);
        for pos in moves.flat_map(|&(Move(a, b), _)| [a, b]).collect::<BTreeSet<Pos>>() {
            badge_on_tile(painter, geometry.rect(pos), wanted);
        }
    }
}

pub fn card(ui: &mut Ui, exploration: &Exploration, actions: &mut Actions) {
    let Exploration { played, board, map, why_lost, .. } = exploration;
    ui.label(tr!("map-position", count = played.len()));
    match (map, why_lost) {
        _ if board.is_won() => {
            ui.label(tr!("map-won"));
        }
        (_, Some(loss)) => {
            ui.label(tr!("map-lost", why = why(loss)));
        }
        (Some(map), None) => legend(ui, map),
        (None, None) => {
            ui.weak(tr!("searching"));
        }
    }
    ui.horizontal_wrapped(|ui| {
        let back = widgets::labelled_button(ui, Icon::Undo2, &tr!("map-back"), !played.is_empty());
        actions.run_if(back.clicked(), Cmd::Undo);
        actions.run_if(widgets::plain_button(ui, &tr!("map-close")).clicked(), Cmd::MoveMap);
    });
}

fn why(loss: &Loss) -> String {
    match loss {
        Loss::NoMoves => tr!("why-no-moves"),
        Loss::Blockers(tiles) => tr!("why-blockers", count = tiles.len()),
        Loss::WalledOff(tiles) => tr!("why-walled-off", count = tiles.len()),
        Loss::Partners { move_number, others } => tr!("why-partners", number = *move_number, marked = others.len()),
        Loss::MoveLimit => tr!("why-out-of-moves"),
        Loss::OutOfReach(goals, _) => super::figures::out_of_reach(goals),
        Loss::Unexplained => tr!("why-unexplained"),
    }
}

fn legend(ui: &mut Ui, map: &MoveMap) {
    for fate in FATES.into_iter().filter(|&fate| fate != Fate::Unknown || map.count(fate) > 0) {
        ui.horizontal(|ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
            badge(ui.painter(), room.center(), 8.0, fate);
            ui.label(tr!("map-count", fate = format!("{fate:?}"), count = map.count(fate)));
        });
    }
}
