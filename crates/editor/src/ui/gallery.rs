//! The dialog that deals several puzzles on one layout, to pick from.

use egui::{Context, Label, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use llk_core::make::DealError;
use llk_core::{Difficulty, Level};
use llk_ui::art::Looks;
use llk_ui::dialogs::{Reply, ask};
use llk_ui::platform::Task;
use llk_ui::view::{self, Geometry};
use llk_ui::{theme, tr};

use super::figures;
use crate::model::candidate::Candidate;
use crate::model::reshape;

const COLUMNS: usize = 3;
const ROWS: usize = 2;

pub struct Gallery {
    task: Task<Result<Candidate, DealError>>,
    candidates: Vec<Candidate>,
    failure: Option<DealError>,
    chosen: usize,
    /// What the puzzles aim at.
    caption: String,
}

impl Gallery {
    /// `layout` is `before`, perhaps un-dealt.
    pub fn new(ctx: &Context, layout: Level, before: Level) -> Self {
        let caption = match layout.rules.move_limit {
            _ if !layout.grid.marks().is_target || layout.deal.difficulty != Difficulty::Any => tr!("generate-caption"),
            Some(limit) => tr!("generate-caption-par", count = limit.get()),
            None => tr!("generate-caption-targets"),
        };
        let task = Task::stream(ctx, move |budget, send| {
            for _ in 0..ROWS * COLUMNS {
                let dealt = Candidate::deal(&layout, &before, rand::random(), &budget);
                let has_failed = dealt.is_err();
                if !send(dealt) || has_failed {
                    return;
                }
            }
        });
        Self { task, candidates: Vec::new(), failure: None, chosen: 0, caption }
    }

    /// `None` until the first has come.
    pub fn chosen(&self) -> Option<&Level> {
        self.candidates.get(self.chosen).map(|candidate| &candidate.level)
    }

    /// The second button asks for other puzzles.
    pub fn show(&mut self, ctx: &Context, looks: &Looks) -> Reply {
        while let Some(dealt) = self.task.poll() {
            match dealt {
                Ok(candidate) => self.candidates.push(candidate),
                Err(error) => self.failure = Some(error),
            }
        }
        let reply = ask(ctx, &tr!("generate-title"), 690.0, &[tr!("generate-use"), tr!("generate-more")], |ui| {
            ui.weak(match self.failure {
                None => self.caption.clone(),
                Some(DealError::Unknown) => tr!("nothing-found"),
                Some(_) => tr!("deal-impossible"),
            });
            for row in 0..ROWS {
                ui.columns(COLUMNS, |columns| {
                    for (column, ui) in columns.iter_mut().enumerate() {
                        self.slot(ui, row * COLUMNS + column, looks);
                    }
                });
            }
        });
        if matches!(reply, Reply::Chose(0)) && self.chosen().is_none() { Reply::Waiting } else { reply }
    }

    fn slot(&mut self, ui: &mut Ui, index: usize, looks: &Looks) {
        let palette = theme::palette(ui.ctx());
        // One height, full or empty, keeps the buttons still while the puzzles arrive.
        ui.set_min_height(190.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 124.0), Sense::click());
        let name = tr!("generate-candidate", number = index + 1);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
        painter.rect_filled(response.rect, theme::RADIUS, palette.backdrop[0]);
        let Some(candidate) = self.candidates.get(index) else {
            if index == self.candidates.len() && self.task.is_running() {
                ui.weak(tr!("searching"));
            }
            return;
        };
        // An empty margin would leave the tiles too small to tell apart.
        let whole = &candidate.level.grid;
        let grid = &reshape::content(whole).map_or_else(|| whole.clone(), |area| reshape::extract(whole, area));
        let geometry = Geometry::fit(grid.size(), response.rect.shrink(4.0), 36.0, ui.pixels_per_point());
        view::paint_grid(&painter, &geometry, grid, looks);
        if response.clicked() || response.gained_focus() {
            self.chosen = index;
            ui.ctx().request_repaint();
        }
        if self.chosen == index {
            painter.rect_stroke(response.rect, theme::RADIUS, Stroke::new(3.0, palette.accent), StrokeKind::Inside);
        }
        for line in figures::of_candidate(candidate) {
            ui.add(Label::new(RichText::new(line).size(12.5)).truncate());
        }
    }
}
