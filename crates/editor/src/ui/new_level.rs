//! The dialog that starts a level: from a template, by chance, from typed text or from a picture.

use egui::{Color32, Context, FontId, Sense, Slider, TextEdit, Ui, vec2};
use llk_core::{Cell, Grid, Level, Silhouette, Size};
use llk_ui::art::Looks;
use llk_ui::command::Command;
use llk_ui::dialogs::{Reply, ask};
use llk_ui::tr;
use llk_ui::view::{self, Geometry};
use llk_ui::{theme, widgets};

use super::dialogs::size_fields;
use crate::command::{Choice, MIRRORS};
use crate::model::dealing::even_out;
use crate::model::shapes::Mirror;
use crate::model::templates::{Template, random_shape};
use crate::model::timing;

const CLASSIC_SIZES: [(usize, usize); 5] = [(6, 14), (8, 18), (9, 16), (12, 24), (16, 30)];

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Template,
    Random,
    Text,
    Picture,
}

pub struct NewLevel {
    source: Source,
    size: Size,
    template: Template,
    mirror: Mirror,
    seed: u64,
    text: String,
    lettering: Option<Silhouette>,
    picture: Option<(Silhouette, String)>,
    /// The rows of a level made from text or a picture; its columns follow from the shape.
    rows: u8,
    threshold_percent: u8,
}

impl Default for NewLevel {
    fn default() -> Self {
        Self {
            source: Source::Template,
            size: Size::clamped(9, 16),
            template: Template::Blank,
            mirror: Mirror::LeftRight,
            seed: rand::random(),
            text: String::new(),
            lettering: None,
            picture: None,
            rows: 12,
            threshold_percent: 50,
        }
    }
}

/// The shape of `text` in the program's own fonts, made bolder so that its strokes are a cell or two wide.
fn lettering(ctx: &Context, text: &str) -> Option<Silhouette> {
    let scale = ctx.pixels_per_point();
    let (galley, atlas) = ctx.fonts_mut(|fonts| {
        (fonts.layout_no_wrap(text.to_owned(), FontId::proportional(64.0 / scale), Color32::WHITE), fonts.image())
    });
    let [width, height] = [galley.size().x, galley.size().y].map(|side| (side * scale) as usize + 32);
    let mut ink = vec![0u8; width * height];
    for (row, glyph) in galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row, glyph))) {
        // Chinese strokes lie too close together to be thickened.
        let bolder_by = if glyph.chr < '\u{2e80}' { 3 } else { 0 };
        let (part, corner) = (
            glyph.uv_rect,
            ((row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset) * scale + vec2(12.0, 12.0)).round(),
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

impl NewLevel {
    pub fn from_picture(shape: Silhouette, title: String) -> Self {
        Self {
            source: Source::Picture,
            rows: shape.size_within(14, 20).rows(),
            picture: Some((shape, title)),
            ..Self::default()
        }
    }

    pub fn level(&self) -> Level {
        let sampled = |shape: &Silhouette| {
            shape.to_grid(shape.size_within(self.rows, Size::MAX_SIDE), f32::from(self.threshold_percent) / 100.0)
        };
        let (grid, title) = match (self.source, &self.lettering, &self.picture) {
            (Source::Template, ..) => (self.template.grid(self.size), ""),
            (Source::Random, ..) => (random_shape(self.size, self.mirror, self.seed), ""),
            (Source::Text, Some(shape), _) => (sampled(shape), self.text.trim()),
            (Source::Picture, _, Some((shape, title))) => (sampled(shape), title.as_str()),
            _ => (Grid::filled(self.size, Cell::Hole), ""),
        };
        let mut level = Level::new(even_out(&grid, &[]).unwrap_or(grid));
        level.rules.time_limit = timing::limit_for_new_level(level.grid.tile_count());
        title.clone_into(&mut level.title);
        level
    }

    fn sizes(&mut self, ui: &mut Ui) {
        size_fields(ui, &mut self.size);
        ui.horizontal_wrapped(|ui| {
            for (rows, cols) in CLASSIC_SIZES {
                ui.selectable_value(&mut self.size, Size::clamped(rows, cols), format!("{rows} × {cols}"));
            }
        });
    }

    fn sampling(&mut self, ui: &mut Ui) {
        ui.add(Slider::new(&mut self.rows, 3..=Size::MAX_SIDE).text(tr!("rows")));
        ui.add(Slider::new(&mut self.threshold_percent, 5..=95).suffix("%").text(tr!("threshold")));
    }

    /// Returns whether to choose a picture.
    fn controls(&mut self, ui: &mut Ui) -> bool {
        match self.source {
            Source::Template => {
                ui.horizontal_wrapped(|ui| {
                    for template in Template::ALL {
                        ui.selectable_value(&mut self.template, template, tr!(&format!("template-{template:?}")));
                    }
                });
                ui.separator();
                self.sizes(ui);
            }
            Source::Random => {
                for command in MIRRORS {
                    if let Some(Choice::Mirror(mirror)) = command.choice() {
                        ui.radio_value(&mut self.mirror, mirror, command.label());
                    }
                }
                if widgets::plain_button(ui, &tr!("another-shape")).clicked() {
                    self.seed = rand::random();
                }
                self.sizes(ui);
            }
            Source::Text => {
                let field = ui.add(
                    TextEdit::singleline(&mut self.text)
                        .char_limit(Level::MAX_TITLE_CHARS / 5)
                        .hint_text(tr!("type-some-text")),
                );
                if self.text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
                if field.accessible_name(tr!("type-some-text")).changed() {
                    // A Chinese character needs more rows to be legible.
                    self.rows = self.rows.max(if self.text.is_ascii() { 0 } else { 18 });
                    self.lettering = lettering(ui.ctx(), &self.text);
                }
                self.sampling(ui);
            }
            Source::Picture => {
                let choose = widgets::plain_button(ui, &tr!("choose-picture")).clicked();
                self.sampling(ui);
                return choose;
            }
        }
        false
    }

    /// Also returns whether to choose a picture.
    pub fn show(&mut self, ctx: &Context) -> (Reply, bool) {
        let mut wants_picture = false;
        let reply = ask(ctx, &tr!("new-title"), 660.0, &[tr!("create")], |ui| {
            ui.horizontal(|ui| {
                let sources = [
                    (Source::Template, tr!("new-template")),
                    (Source::Random, tr!("new-random")),
                    (Source::Text, tr!("new-text")),
                    (Source::Picture, tr!("new-picture")),
                ];
                for (source, name) in sources {
                    ui.selectable_value(&mut self.source, source, name);
                }
            });
            ui.separator();
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(270.0);
                    wants_picture = self.controls(ui);
                });
                ui.vertical(|ui| preview(ui, &self.level()));
            });
        });
        (reply, wants_picture)
    }
}

fn preview(ui: &mut Ui, level: &Level) {
    let (grid, looks) = (&level.grid, &Looks::as_placed(level));
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 280.0), Sense::hover());
    painter.rect_filled(response.rect, theme::RADIUS, theme::palette(ui.ctx()).backdrop[0]);
    view::paint_grid(&painter, &Geometry::fit(grid.size(), response.rect, 36.0, ui.pixels_per_point()), grid, looks);
    ui.weak(tr!("new-summary", rows = grid.size().rows(), cols = grid.size().cols(), tiles = grid.tile_count()));
}
