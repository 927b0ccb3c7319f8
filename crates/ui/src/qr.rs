//! A QR code on the screen.

use std::sync::Arc;

use egui::{Color32, Id, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::tr;

/// A longer text makes a code too fine for a phone to read off a screen.
const MOST_BYTES: usize = 1_200;
/// In modules, on each side.
const MARGIN: usize = 3;

pub fn can_hold(text: &str) -> bool {
    text.len() <= MOST_BYTES
}

/// It is black on white in either theme, since not every camera reads the reverse.
pub fn show(ui: &mut Ui, text: &str, most_side: f32) {
    let id = Id::unique("QR code");
    let known = ui.data(|data| data.get_temp::<Arc<(String, QrCode)>>(id)).filter(|known| known.0 == text);
    let made = || Some(Arc::new((text.to_owned(), QrCode::with_error_correction_level(text, EcLevel::L).ok()?)));
    let Some(known) = known.or_else(made) else { return };
    ui.data_mut(|data| data.insert_temp(id, Arc::clone(&known)));
    let (code, scale) = (&known.1, ui.pixels_per_point());
    let modules = (code.width() + 2 * MARGIN) as f32;
    // Each module takes whole pixels.
    let module = (most_side * scale / modules).floor().max(1.0) / scale;
    let (room, response) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("qr-code")));
    let corner = (room.min * scale).round() / scale;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, room.size()), Color32::WHITE);
    for y in 0..code.width() {
        for x in (0..code.width()).filter(|&x| code[(x, y)] == Color::Dark) {
            let at = corner + vec2((x + MARGIN) as f32, (y + MARGIN) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
