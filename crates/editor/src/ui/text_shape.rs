//! Typed text as a shape of cells: for a new level, or to stamp into one.

use egui::text::LayoutJob;
use egui::{Align, Color32, Context, FontId, Sense, Slider, TextEdit, Ui, vec2};
use llk_core::level::Size;
use llk_core::reader::Silhouette;
use llk_core::{Cell, Grid};
use llk_ui::art::Looks;
use llk_ui::dialogs::{Reply, ask};
use llk_ui::view::{self, Geometry};
use llk_ui::{theme, tr};

const MOST_LETTERS: usize = 60;

/// The shape of `text` in the program's own fonts, made bolder so that its strokes are a cell or two wide.
fn silhouette(ctx: &Context, text: &str) -> Option<Silhouette> {
    let scale = ctx.pixels_per_point();
    let mut job = LayoutJob::simple(text.to_owned(), FontId::proportional(64.0 / scale), Color32::WHITE, f32::INFINITY);
    job.halign = Align::Center;
    let (galley, atlas) = ctx.fonts_mut(|fonts| (fonts.layout_job(job), fonts.image()));
    let [width, height] = [galley.size().x, galley.size().y].map(|side| (side * scale) as usize + 32);
    let mut ink = vec![0u8; width * height];
    for (row, glyph) in galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row, glyph))) {
        // Chinese strokes lie too close together to be thickened.
        let bolder_by = if glyph.chr < '\u{2e80}' { 3 } else { 0 };
        let (part, corner) = (
            glyph.uv_rect,
            ((row.pos - galley.rect.min.to_vec2() + glyph.pos.to_vec2() + glyph.uv_rect.offset) * scale
                + vec2(12.0, 12.0))
            .round(),
        );
        for (x, y) in (part.min[1]..part.max[1]).flat_map(|y| (part.min[0]..part.max[0]).map(move |x| (x, y))) {
            let coverage = atlas.pixels().get(usize::from(y) * atlas.width() + usize::from(x)).map_or(0, Color32::a);
            let at = (corner.y as usize + usize::from(y - part.min[1])) * width
                + corner.x as usize
                + usize::from(x - part.min[0]);
            for offset in (0..=bolder_by).flat_map(|down| (0..=bolder_by).map(move |right| down * width + right)) {
                if let Some(pixel) = ink.get_mut(at + offset) {
                    *pixel = coverage.max(*pixel);
                }
            }
        }
    }
    Silhouette::from_ink(width, height, |x, y| ink[y * width + x])
}

pub struct TextShape {
    pub text: String,
    shape: Option<Silhouette>,
    /// The height of each line; the columns follow from the shape.
    rows_a_line: u8,
    threshold_percent: u8,
}

impl TextShape {
    pub fn new(rows_a_line: u8) -> Self {
        Self { text: String::new(), shape: None, rows_a_line, threshold_percent: 50 }
    }

    /// `?` on holes. `None` while nothing is typed.
    pub fn grid(&self) -> Option<Grid> {
        let (shape, lines) = (self.shape.as_ref()?, self.text.trim().lines().count());
        // The space between two lines is about a third of one.
        let rows = (usize::from(self.rows_a_line) * (4 * lines - 1) / 3).min(Size::MAX_SIDE.into());
        Some(shape.to_grid(shape.size_within(rows as u8, Size::MAX_SIDE), f32::from(self.threshold_percent) / 100.0))
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let field = TextEdit::multiline(&mut self.text).desired_rows(3).char_limit(MOST_LETTERS);
        let field = ui.add(field.hint_text(tr!("type-some-text")));
        if self.text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.accessible_name(tr!("type-some-text")).changed() {
            // A Chinese character needs more rows to be legible.
            self.rows_a_line = self.rows_a_line.max(if self.text.is_ascii() { 0 } else { 18 });
            self.shape = silhouette(ui.ctx(), self.text.trim());
        }
        ui.add(Slider::new(&mut self.rows_a_line, 3..=Size::MAX_SIDE).text(tr!("rows")));
        ui.add(Slider::new(&mut self.threshold_percent, 5..=95).suffix("%").text(tr!("threshold")));
    }
}

pub fn preview(ui: &mut Ui, grid: &Grid, looks: &Looks) {
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 280.0), Sense::hover());
    painter.rect_filled(response.rect, theme::RADIUS, theme::palette(ui.ctx()).backdrop[0]);
    view::paint_grid(&painter, &Geometry::fit(grid.size(), response.rect, 36.0, ui.pixels_per_point()), grid, looks);
    ui.weak(tr!("new-summary", rows = grid.size().rows(), cols = grid.size().cols(), tiles = grid.tile_count()));
}

/// The dialog that writes into the level.
pub struct Stamp {
    shape: TextShape,
    ink: Cell,
}

impl Stamp {
    /// Holes cannot be the ink, since the level shows through them.
    pub fn new(ink: Cell) -> Self {
        Self { shape: TextShape::new(7), ink: if ink == Cell::Hole { Cell::DEALT } else { ink } }
    }

    pub fn piece(&self) -> Option<Grid> {
        let shape = self.shape.grid()?;
        Some(Grid::from_fn(shape.size(), |pos| if shape[pos].is_tile() { self.ink } else { Cell::Hole }))
    }

    pub fn show(&mut self, ctx: &Context, looks: &Looks) -> Reply {
        ask(ctx, &tr!("stamp-title"), 660.0, &[tr!("stamp-accept")], |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(270.0);
                    self.shape.controls(ui);
                    ui.weak(tr!("stamp-help"));
                });
                let blank = || Grid::from_fn(Size::clamped(7, 16), |_| Cell::Hole);
                ui.vertical(|ui| preview(ui, &self.piece().unwrap_or_else(blank), looks));
            });
        })
    }
}
