//! Lines of text as pixels. The browser orders and shapes them, in crates/page/script/faces.js.
//!
//! Wherever a text has U+FFFC, a gap is left that is as wide as the font is large.

use egui::{Color32, Pos2};
use resvg::tiny_skia::Pixmap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = faces)]
extern "C" {
    /// In font sizes, with any spaces at its end.
    pub fn width(line: &str) -> f32;
    /// False if some letter would be drawn as a box.
    #[wasm_bindgen(js_name = hasEveryLetter)]
    pub fn has_every_letter(line: &str) -> bool;

    fn clear(width: u32, height: u32);
    fn write(line: &str, is_right_to_left: bool, font_size: f32, x: f32, y: f32, ink: &str) -> Vec<f32>;
    /// Red, green, blue and alpha, not premultiplied.
    fn pixels() -> Vec<u8>;
}

/// Something clear to write on. The script has one canvas, so only the newest paper can be used.
pub struct Paper(Pixmap);

impl Paper {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let pixmap = Pixmap::new(width, height)?;
        clear(width, height);
        Some(Self(pixmap))
    }

    /// `middle` is that of the baseline. Returns the x of the middle of each gap, in the order of the text.
    pub fn write(
        &mut self,
        line: &str,
        is_right_to_left: bool,
        font_size: f32,
        middle: Pos2,
        ink: Color32,
    ) -> Vec<f32> {
        let ink = format!("rgb({} {} {})", ink.r(), ink.g(), ink.b());
        write(line, is_right_to_left, font_size, middle.x, middle.y, &ink)
    }

    pub fn into_pixmap(mut self) -> Pixmap {
        let drawn = pixels();
        for (pixel, &[red, green, blue, alpha]) in
            self.0.data_mut().as_chunks_mut().0.iter_mut().zip(drawn.as_chunks().0)
        {
            if alpha > 0 {
                *pixel = Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array();
            }
        }
        self.0
    }
}
