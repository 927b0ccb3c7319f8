//! The dialog that shows what an import has made of a foreign grid, with a legend that can change it.

use std::collections::BTreeSet;

use egui::{Button, Context, Label, Popup, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use llk_core::reader::{Imported, LegendEntry};
use llk_core::{Cell, Grid, Kind, Note, Pos};
use llk_ui::art::Looks;
use llk_ui::dialogs::{Reply, ask};
use llk_ui::view::{self, Geometry};
use llk_ui::{theme, tr, words};

const LEGEND_WIDTH: f32 = 460.0;
const ROW_HEIGHT: f32 = 28.0;
/// It does not follow the notes, so that the legend stays under the pointer when they change.
const NOTES_HEIGHT: f32 = 84.0;

/// What the legend offers for a symbol.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Hole,
    Wall,
    Dealt,
    Fixed,
    Gap,
    Stone,
    FrozenDealt,
    FrozenFixed,
}

impl Meaning {
    const USUAL: [Self; 4] = [Self::Hole, Self::Wall, Self::Dealt, Self::Fixed];
    /// These share a menu.
    const RARE: [Self; 4] = [Self::Gap, Self::Stone, Self::FrozenDealt, Self::FrozenFixed];

    /// `kind` is for a fixed tile.
    fn cell(self, kind: Option<Kind>) -> Option<Cell> {
        match self {
            Self::Hole => Some(Cell::Hole),
            Self::Wall => Some(Cell::Wall),
            Self::Dealt => Some(Cell::DEALT),
            Self::Fixed => kind.map(Cell::fixed),
            Self::Gap => Some(Cell::Gap),
            Self::Stone => Some(Cell::Stone),
            Self::FrozenDealt => Some(Cell::DEALT.with_ice(true)),
            Self::FrozenFixed => Some(Cell::fixed(kind?).with_ice(true)),
        }
    }

    fn is_that_of(self, entry: &LegendEntry) -> bool {
        cell_of(entry).is_some_and(|cell| self.cell(cell.kind()) == Some(cell))
    }

    fn label(self) -> String {
        match self {
            Self::Hole => tr!("legend-hole"),
            Self::Wall => tr!("legend-wall"),
            Self::Dealt => tr!("legend-dealt"),
            Self::Fixed => tr!("legend-fixed"),
            Self::Gap => tr!("command-paint-gap"),
            Self::Stone => tr!("command-paint-stone"),
            Self::FrozenDealt => tr!("tile-frozen", name = tr!("legend-dealt")),
            Self::FrozenFixed => tr!("tile-frozen", name = tr!("legend-fixed")),
        }
    }
}

pub struct ImportPreview {
    pub imported: Imported,
}

impl ImportPreview {
    /// `accept` is the label of the main button.
    pub fn show(&mut self, ctx: &Context, accept: String) -> Reply {
        let imported = &self.imported;
        let has_legend = !imported.legend().is_empty();
        let height = (ctx.content_rect().height() - NOTES_HEIGHT - 180.0).clamp(100.0, 300.0);
        let mut choice = None;
        let reply = ask(ctx, &tr!("import-title"), if has_legend { 740.0 } else { 520.0 }, &[accept], |ui| {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - if has_legend { LEGEND_WIDTH } else { 0.0 };
                ui.vertical(|ui| {
                    picture(
                        ui,
                        vec2(width.max(100.0), height),
                        &imported.level.grid,
                        &Looks::as_placed(&imported.level),
                    );
                });
                if has_legend {
                    ui.vertical(|ui| choice = legend(ui, height, imported, &Looks::as_placed(&imported.level)));
                }
            });
            notes(ui, &imported.notes);
        });
        if let Some((symbol, meaning)) = choice {
            self.choose(&symbol, meaning);
            ctx.request_repaint();
        }
        reply
    }

    fn choose(&mut self, symbol: &str, meaning: Meaning) {
        if let Some(cell) = meaning.cell(kind_for(symbol, self.imported.legend())) {
            // This fails only when all 999 kinds are in use, and then the legend stays as it was.
            let _ = self.imported.map_symbol(symbol, &cell.to_string());
        }
    }
}

fn cell_of(entry: &LegendEntry) -> Option<Cell> {
    entry.cell.parse::<Grid>().ok()?.get(Pos::default())
}

/// The kind that `symbol` has or is the number of, or else one that no other symbol has or could get.
fn kind_for(symbol: &str, legend: &[LegendEntry]) -> Option<Kind> {
    let number = |symbol: &str| symbol.parse().ok().and_then(Kind::new);
    let kind_of = |entry: &LegendEntry| cell_of(entry).and_then(Cell::kind);
    let (own, others): (Vec<_>, Vec<_>) = legend.iter().partition(|entry| entry.symbol == symbol);
    if let Some(kind) = own.into_iter().find_map(kind_of) {
        return Some(kind);
    }
    let taken: BTreeSet<Kind> =
        others.iter().flat_map(|entry| [number(&entry.symbol), kind_of(entry)]).flatten().collect();
    number(symbol).into_iter().chain(Kind::all()).find(|kind| !taken.contains(kind))
}

fn picture(ui: &mut Ui, size: Vec2, grid: &Grid, looks: &Looks) {
    let (response, painter) = ui.allocate_painter(size, Sense::hover());
    painter.rect_filled(response.rect, theme::RADIUS, theme::palette(ui.ctx()).backdrop[0]);
    view::paint_grid(&painter, &Geometry::fit(grid.size(), response.rect, 36.0, ui.pixels_per_point()), grid, looks);
    ui.weak(tr!("new-summary", rows = grid.size().rows(), cols = grid.size().cols(), tiles = grid.tile_count()));
}

/// Returns the symbol whose meaning was chosen.
fn legend(ui: &mut Ui, height: f32, imported: &Imported, looks: &Looks) -> Option<(String, Meaning)> {
    let entries = imported.legend();
    let mut choice = None;
    ui.weak(tr!("legend-title"));
    let area = ScrollArea::vertical().id_salt("legend").auto_shrink(false);
    area.max_height(height).min_scrolled_height(height).show_rows(ui, ROW_HEIGHT, entries.len(), |ui, shown| {
        for entry in &entries[shown] {
            let is_about_it = |note: &Note| matches!(note, Note::Ambiguous { symbol, .. } if *symbol == entry.symbol);
            let is_ambiguous = imported.notes.iter().any(is_about_it);
            if let Some(meaning) = ui.horizontal(|ui| legend_row(ui, entry, is_ambiguous, looks)).inner {
                choice = Some((entry.symbol.clone(), meaning));
            }
        }
    });
    choice
}

fn legend_row(ui: &mut Ui, entry: &LegendEntry, is_ambiguous: bool, looks: &Looks) -> Option<Meaning> {
    let palette = theme::palette(ui.ctx());
    ui.spacing_mut().item_spacing.x = theme::GAP_SMALL;
    let symbol = if entry.symbol.is_empty() { tr!("legend-empty") } else { words::one_line(&entry.symbol) };
    let name = RichText::new(&symbol).color(if is_ambiguous { palette.warning } else { palette.text });
    ui.add_sized([56.0, ROW_HEIGHT], Label::new(name).truncate());
    ui.add_sized([48.0, ROW_HEIGHT], Label::new(RichText::new(format!("× {}", entry.count)).weak()).truncate());
    let (swatch, _) = ui.allocate_exact_size(Vec2::splat(ROW_HEIGHT), Sense::hover());
    if let Ok(cell) = entry.cell.parse::<Grid>() {
        view::paint_grid(
            ui.painter(),
            &Geometry::fit(cell.size(), swatch.expand(8.0), 26.0, ui.pixels_per_point()),
            &cell,
            looks,
        );
    }
    let mut choice = None;
    for meaning in Meaning::USUAL {
        let button = ui.add_sized([56.0, ROW_HEIGHT], Button::selectable(meaning.is_that_of(entry), meaning.label()));
        if button.accessible_name(format!("{symbol}: {}", meaning.label())).clicked() {
            choice = Some(meaning);
        }
    }
    let is_rare = Meaning::RARE.iter().any(|meaning| meaning.is_that_of(entry));
    let more = ui.add_sized([56.0, ROW_HEIGHT], Button::selectable(is_rare, tr!("legend-more")));
    Popup::menu(&more.accessible_name(format!("{symbol}: {}", tr!("legend-more")))).show(|ui| {
        for meaning in Meaning::RARE {
            if ui.selectable_label(meaning.is_that_of(entry), meaning.label()).clicked() {
                choice = Some(meaning);
            }
        }
    });
    choice
}

/// What needs a decision comes first.
fn notes(ui: &mut Ui, notes: &[Note]) {
    let (warnings, others): (Vec<Note>, Vec<Note>) =
        notes.iter().cloned().partition(|note| matches!(note, Note::Ambiguous { .. }));
    let area = ScrollArea::vertical().id_salt("notes").auto_shrink(false);
    area.max_height(NOTES_HEIGHT).min_scrolled_height(NOTES_HEIGHT).show(ui, |ui| {
        if !warnings.is_empty() {
            ui.colored_label(theme::palette(ui.ctx()).warning, words::notes(&warnings));
        }
        if !others.is_empty() {
            ui.label(words::notes(&others));
        }
    });
}
