//! What lies behind the board.

use egui::{Color32, Context, Id, Mesh, Painter, Rect, Stroke, Theme, pos2};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::theme::{self, rgb};
use crate::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Backdrop {
    #[default]
    Sea,
    Felt,
    Wood,
    Dusk,
}

impl Backdrop {
    pub(crate) fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn name(self) -> String {
        match self {
            Self::Sea => tr!("backdrop-sea"),
            Self::Felt => tr!("backdrop-felt"),
            Self::Wood => tr!("backdrop-wood"),
            Self::Dusk => tr!("backdrop-dusk"),
        }
    }

    /// At the top and at the bottom. The theme's text must be legible on both.
    pub(crate) fn colours(self, theme: Theme) -> [Color32; 2] {
        match (self, theme) {
            (Self::Sea, _) => theme::palette_of(theme).backdrop,
            (Self::Felt, Theme::Dark) => [rgb(0x14_472c), rgb(0x0b_2c1b)],
            (Self::Felt, Theme::Light) => [rgb(0xc8_e6c4), rgb(0xa5_d1a6)],
            (Self::Wood, Theme::Dark) => [rgb(0x46_2e1e), rgb(0x2e_1d13)],
            (Self::Wood, Theme::Light) => [rgb(0xe8_cfa8), rgb(0xdf_c096)],
            (Self::Dusk, Theme::Dark) => [rgb(0x1f_1d45), rgb(0x4a_2742)],
            (Self::Dusk, Theme::Light) => [rgb(0xd3_d0f0), rgb(0xf0_c9c4)],
        }
    }

    pub(crate) fn choose(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// Paints the one that the user has chosen.
pub fn paint_backdrop(painter: &Painter, rect: Rect) {
    let backdrop: Backdrop = painter.ctx().data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    let [top, bottom] = backdrop.colours(painter.ctx().theme());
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
