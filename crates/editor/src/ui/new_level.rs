//! The dialog that starts a level: from a template, by chance, from typed text or from a picture.

use egui::{Context, Slider, Ui};
use llk_core::level::Size;
use llk_core::reader::Silhouette;
use llk_core::{Cell, Grid, Level};
use llk_ui::art::Looks;
use llk_ui::command::Command;
use llk_ui::dialogs::{Reply, ask};
use llk_ui::tr;
use llk_ui::widgets;
use strum::IntoEnumIterator;

use super::dialogs::size_fields;
use super::text_shape::{TextShape, preview};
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
    text: TextShape,
    picture: Option<(Silhouette, String)>,
    /// The rows of a level made from a picture; its columns follow from the shape.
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
            text: TextShape::new(12),
            picture: None,
            rows: 12,
            threshold_percent: 50,
        }
    }
}

impl NewLevel {
    pub fn of(template: Template) -> Self {
        Self { template, ..Self::default() }
    }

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
        let (grid, title) = match (self.source, self.text.grid(), &self.picture) {
            (Source::Template, ..) => (self.template.grid(self.size), ""),
            (Source::Random, ..) => (random_shape(self.size, self.mirror, self.seed), ""),
            (Source::Text, Some(grid), _) => (grid, self.text.text.trim()),
            (Source::Picture, _, Some((shape, title))) => (sampled(shape), title.as_str()),
            _ => (Grid::filled(self.size, Cell::Hole), ""),
        };
        let mut level = Level::new(even_out(&grid, &[]).unwrap_or(grid));
        level.rules.time_limit = timing::limit_for_new_level(level.grid.tile_count());
        level.title = title.replace('\n', " ");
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
                    for template in Template::iter() {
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
            Source::Text => self.text.controls(ui),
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
                let level = self.level();
                ui.vertical(|ui| preview(ui, &level.grid, &Looks::as_placed(&level)));
            });
        });
        (reply, wants_picture)
    }
}
