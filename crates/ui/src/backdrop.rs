//! What lies behind the board.

use egui::{Color32, Context, Id, Mesh, Painter, Rect, Stroke, Theme, pos2};
use llk_core::level::Backdrop;

use crate::theme::{self, rgb};

/// At the top and at the bottom. The theme's text must be legible on both.
pub(crate) fn colours(backdrop: Backdrop, theme: Theme) -> [Color32; 2] {
    match (backdrop, theme) {
        (Backdrop::Sea, _) => theme::palette_of(theme).backdrop,
        (Backdrop::Felt, Theme::Dark) => [rgb(0x14_472c), rgb(0x0b_2c1b)],
        (Backdrop::Felt, Theme::Light) => [rgb(0xc8_e6c4), rgb(0xa5_d1a6)],
        (Backdrop::Wood, Theme::Dark) => [rgb(0x46_2e1e), rgb(0x2e_1d13)],
        (Backdrop::Wood, Theme::Light) => [rgb(0xe8_cfa8), rgb(0xdf_c096)],
        (Backdrop::Dusk, Theme::Dark) => [rgb(0x1f_1d45), rgb(0x4a_2742)],
        (Backdrop::Dusk, Theme::Light) => [rgb(0xd3_d0f0), rgb(0xf0_c9c4)],
    }
}

pub(crate) fn choose(backdrop: Backdrop, ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, backdrop));
}

/// Paints the one that the user has chosen.
pub fn paint_backdrop(painter: &Painter, rect: Rect) {
    paint_level_backdrop(painter, rect, None);
}

/// Paints the one that a level has `named`, or else the user's.
pub fn paint_level_backdrop(painter: &Painter, rect: Rect, named: Option<Backdrop>) {
    let backdrop = named.or_else(|| painter.ctx().data(|data| data.get_temp(Id::NULL))).unwrap_or_default();
    let [top, bottom] = colours(backdrop, painter.ctx().theme());
    let mut mesh = Mesh::default();
    for (corner, colour) in
        [(rect.left_top(), top), (rect.right_top(), top), (rect.left_bottom(), bottom), (rect.right_bottom(), bottom)]
    {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    painter.add(mesh);
    if backdrop == Backdrop::Wood {
        paint_planks(&painter.with_clip_rect(rect), rect);
    }
}

fn paint_planks(painter: &Painter, rect: Rect) {
    const WIDTH: f32 = 96.0;
    let seam = Stroke::new(1.5, Color32::from_black_alpha(36));
    for plank in 0..(rect.height() / WIDTH).ceil() as u16 {
        let top = rect.top() + f32::from(plank) * WIDTH;
        // Steps by the golden ratio never fall into a pattern.
        let along = (f32::from(plank) * 0.618 + 0.3).fract();
        let shade = Color32::from_black_alpha((along * 14.0) as u8);
        let joint = rect.left() + along * rect.width();
        painter.rect_filled(Rect::from_min_max(pos2(joint, top), pos2(rect.right(), top + WIDTH)), 0.0, shade);
        painter.hline(rect.x_range(), top + WIDTH, seam);
        painter.vline(joint, top..=top + WIDTH, seam);
    }
}
