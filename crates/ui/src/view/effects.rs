//! Animations. They only show what has already happened, so input never waits for them.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Id, LayerId, Order, Painter, Rect, vec2};
use llk_core::board::Link;
use llk_core::{Board, Cell, Change, Move, Pos};

use super::geometry::Geometry;
use super::marks;
use super::particles::{paint_blast, paint_confetti, paint_splinters};
use crate::art::{Looks, paint_sprites};
use crate::theme::{GOLD, GREEN, RED};

enum Effect {
    Link(Link),
    /// With the turn of its face.
    Vanish(Pos, Cell, usize),
    Thaw(Pos),
    Blast(Pos),
    /// The tile matched and had no link, it cannot be picked, or it is of a lesson's wrong pair.
    Blocked(Pos),
    Shake(Pos),
    /// The picture of a face-down tile shows, after a failed match.
    Peek(Pos),
    /// What a match earned, where it was made.
    Caption(Pos, String),
    Confetti,
}

impl Effect {
    fn seconds(&self) -> f64 {
        match self {
            Self::Link(_) | Self::Blast(_) => 0.45,
            Self::Vanish(..) | Self::Shake(_) => 0.25,
            Self::Blocked(_) | Self::Thaw(_) => 0.6,
            Self::Caption(..) => 0.9,
            Self::Peek(_) => 1.2,
            Self::Confetti => 1.6,
        }
    }
}

/// Tiles and stones on their way to the cells where they already are.
#[derive(Default)]
struct Slides {
    origins: HashMap<Pos, Pos>,
    /// The position whose gravity pulls them, if any does.
    pulled_by: Option<Board>,
    start: f64,
    seconds: f64,
}

impl Slides {
    /// The share of the way that they have come.
    fn progress(&self, now: f64) -> f32 {
        easing::cubic_in_out(((now - self.start) / self.seconds).clamp(0.0, 1.0) as f32)
    }
}

/// A stone takes longer over a slide than a tile, or its turn would be a blur.
const ROLLING_SECONDS: f64 = 0.34;

#[derive(Default)]
pub struct Effects {
    running: Vec<(f64, Effect)>,
    slides: Slides,
    /// Keeps the marks that explain, and leaves out whatever moves.
    pub reduced_motion: bool,
    pub face_up: FaceUp,
    /// In a lesson, red says that an answer is wrong, so links are green.
    pub is_red_for_wrong: bool,
}

/// The face-down tiles whose pictures show for as long as it is set.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FaceUp {
    #[default]
    None,
    Picked(Pos),
    /// For the author.
    All,
}

impl Effects {
    /// Nothing moves.
    pub fn showing(face_up: FaceUp) -> Self {
        Self { face_up, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.running.clear();
        self.slides.origins.clear();
    }

    fn start(&mut self, effect: Effect, now: f64) {
        if !self.reduced_motion
            || matches!(
                effect,
                Effect::Link(_) | Effect::Blocked(_) | Effect::Blast(_) | Effect::Caption(..) | Effect::Peek(_)
            )
        {
            self.running.push((now, effect));
        }
    }

    /// Shows how `change` turned `before` into `after`.
    pub fn show_change(&mut self, change: &Change, before: &Board, after: &Board, now: f64) {
        let (removed, delay, seconds) = match change {
            Change::Matched(pair, link) => {
                self.start(Effect::Link(link.clone()), now);
                (Some(*pair), 0.08, 0.16)
            }
            Change::Bombed(pair) => {
                self.start(Effect::Blast(pair.0), now);
                self.start(Effect::Blast(pair.1), now);
                (Some(*pair), 0.15, 0.16)
            }
            Change::Lifted(pair) => (Some(*pair), 0.08, 0.16),
            Change::Shuffled => (None, 0.0, 0.4),
            Change::Undone => {
                self.clear();
                (None, 0.0, 0.14)
            }
            Change::Tied(_) | Change::Hinted(_) | Change::Learnt => return,
        };
        // Another tile may come to its cell.
        self.running.retain(|(_, effect)| !matches!(effect, Effect::Peek(_)));
        for pos in removed.into_iter().flat_map(|Move(a, b)| [a, b]) {
            self.start(
                Effect::Vanish(pos, before.cell(pos).unwrap_or(Cell::Hole), before.face_turn(pos).unwrap_or(0)),
                now,
            );
        }
        let has_ice = |board: &Board, pos| board.cell(pos).is_some_and(Cell::is_frozen);
        for pos in before.size().positions().filter(|&pos| has_ice(before, pos) && !has_ice(after, pos)) {
            self.start(Effect::Thaw(pos), now);
        }
        if !self.reduced_motion {
            let slides = before.slides_to(after);
            let rolls = slides.iter().any(|slide| after.cell(slide.to) == Some(Cell::Stone));
            let seconds = if rolls { ROLLING_SECONDS } else { seconds };
            let origins = slides.into_iter().map(|slide| (slide.to, slide.from)).collect();
            let pulled_by = removed.map(|_| before.clone());
            self.slides = Slides { origins, pulled_by, start: now + delay, seconds };
        }
    }

    pub fn show_mismatch(&mut self, Move(first, second): Move, same_kind: bool, now: f64) {
        if same_kind {
            self.start(Effect::Blocked(first), now);
            self.start(Effect::Blocked(second), now);
        } else {
            self.start(Effect::Shake(first), now);
        }
    }

    /// For two words of a lesson that do not belong together.
    pub fn show_wrong_pair(&mut self, Move(first, second): Move, now: f64) {
        for pos in [first, second] {
            self.start(Effect::Blocked(pos), now);
            self.start(Effect::Shake(pos), now);
        }
    }

    /// Shows the picture of a face-down tile for a moment.
    pub fn peek(&mut self, pos: Pos, now: f64) {
        self.start(Effect::Peek(pos), now);
    }

    pub fn reveals(&self, pos: Pos, now: f64) -> bool {
        [FaceUp::All, FaceUp::Picked(pos)].contains(&self.face_up)
            || self.active(now).any(|(effect, _)| matches!(effect, Effect::Peek(at) if *at == pos))
    }

    /// For a click on something that cannot be picked.
    pub fn show_refusal(&mut self, pos: Pos, now: f64) {
        self.start(if self.reduced_motion { Effect::Blocked(pos) } else { Effect::Shake(pos) }, now);
    }

    /// It takes the place of the one before.
    pub fn show_caption(&mut self, pos: Pos, text: String, now: f64) {
        self.running.retain(|(_, effect)| !matches!(effect, Effect::Caption(..)));
        self.start(Effect::Caption(pos, text), now);
    }

    pub fn celebrate(&mut self, now: f64) {
        self.start(Effect::Confetti, now);
    }

    fn active(&self, now: f64) -> impl Iterator<Item = (&Effect, f32)> {
        let progress =
            self.running.iter().map(move |(start, effect)| (effect, ((now - start) / effect.seconds()) as f32));
        progress.filter(|&(_, progress)| progress < 1.0)
    }

    /// Where the tile of cell `pos` is drawn.
    pub fn tile_rect(&self, geometry: &Geometry, pos: Pos, now: f64) -> Rect {
        let mut rect = geometry.rect(pos);
        if let Some(&origin) = self.slides.origins.get(&pos) {
            rect = geometry.rect(origin).lerp_towards(&rect, self.slides.progress(now));
        }
        for (_, progress) in self.active(now).filter(|(effect, _)| matches!(effect, Effect::Shake(at) if *at == pos)) {
            rect = rect.translate(vec2((progress * 2.0 * TAU).sin() * geometry.cell() * 0.06, 0.0));
        }
        rect
    }

    /// The position whose gravity is to be shown. A turning one moves on to that of `board` once things have landed.
    pub fn pulling<'a>(&'a self, board: &'a Board, now: f64) -> &'a Board {
        let is_sliding = !self.slides.origins.is_empty() && self.slides.progress(now) < 1.0;
        self.slides.pulled_by.as_ref().filter(|_| is_sliding).unwrap_or(board)
    }

    /// The angle of the stone of cell `pos`. It makes one whole turn, and so comes to rest as it stood.
    pub fn roll(&self, pos: Pos, now: f64) -> f32 {
        let Some(origin) = self.slides.origins.get(&pos) else { return 0.0 };
        let is_clockwise = (pos.col, pos.row) > (origin.col, origin.row);
        self.slides.progress(now) * if is_clockwise { TAU } else { -TAU }
    }

    /// Paints what lies over the tiles, and keeps frames coming for as long as anything moves.
    pub fn paint(&mut self, painter: &Painter, geometry: &Geometry, looks: &Looks, now: f64) {
        self.running.retain(|(start, effect)| now < start + effect.seconds());
        if now >= self.slides.start + self.slides.seconds {
            self.slides.origins.clear();
        }
        if !self.running.is_empty() || !self.slides.origins.is_empty() {
            painter.ctx().request_repaint();
        }
        let vanishing = self.active(now).filter_map(|(effect, progress)| {
            let &Effect::Vanish(pos, cell, turn) = effect else { return None };
            let left = 1.0 - easing::cubic_in(progress);
            let rect = geometry.rect(pos).scale_from_center(0.5 + 0.5 * left);
            Some((looks.sprite(cell, turn)?, rect, Color32::WHITE.gamma_multiply(left)))
        });
        paint_sprites(painter, geometry.art_size(), vanishing);
        let link_colour = if self.is_red_for_wrong { GREEN } else { RED };
        for (effect, progress) in self.active(now) {
            let fade = (3.0 * (1.0 - progress)).min(1.0);
            match effect {
                Effect::Link(link) => marks::link(painter, geometry, link, link_colour.gamma_multiply(fade)),
                Effect::Blocked(pos) => marks::cross(painter, geometry.rect(*pos), RED.gamma_multiply(fade)),
                Effect::Thaw(pos) => paint_splinters(painter, geometry.rect(*pos), progress),
                Effect::Blast(pos) => {
                    let growth = if self.reduced_motion { 0.4 } else { easing::cubic_out(progress) };
                    paint_blast(painter, geometry.rect(*pos), growth, GOLD.gamma_multiply(fade));
                }
                Effect::Caption(pos, text) => {
                    let rise = if self.reduced_motion { 0.0 } else { easing::cubic_out(progress) * 0.3 };
                    marks::caption(
                        painter,
                        geometry.rect(*pos).center() - vec2(0.0, rise * geometry.cell()),
                        text,
                        fade,
                    );
                }
                // Over the result card.
                Effect::Confetti => paint_confetti(
                    &painter.clone().with_layer_id(LayerId::new(Order::Foreground, Id::NULL)),
                    progress,
                    fade,
                ),
                Effect::Vanish(..) | Effect::Shake(_) | Effect::Peek(_) => {}
            }
        }
    }
}
