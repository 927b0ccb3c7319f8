//! The picture of a rule: a small board before and after a move, played by the real rules.

use egui::{Align2, FontId, Painter, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use llk_core::level::LinkTurns;
use llk_core::{Board, Gravity, Move, Pos, Rules};
use llk_ui::art::{Looks, TileSet};
use llk_ui::command::Icon;
use llk_ui::theme::{self, GAP, RED};
use llk_ui::tr;
use llk_ui::view::{self, Effects, FaceUp, Geometry, marks};

use super::mechanics::Mechanic;

const WIDEST: f32 = 400.0;
const HEIGHT_TO_WIDTH: f32 = 0.38;
const ARROW_WIDTH: f32 = 24.0;

#[derive(Default)]
pub struct Scene {
    /// Split by `/`.
    rows: &'static str,
    rules: Rules,
    /// They are drawn on the first board, and lead to the second.
    moves: Vec<Move>,
    /// A pair that links only on the second board.
    waiting: Option<Move>,
    /// A tile that is picked on the second board.
    picked: Option<Pos>,
}

fn pair((row, col): (u8, u8), (to_row, to_col): (u8, u8)) -> Move {
    Move(Pos::new(row, col), Pos::new(to_row, to_col))
}

impl Mechanic {
    /// For a tooltip.
    pub fn show_picture(self, ui: &mut Ui) {
        ui.set_width(300.0);
        Scene::of(self).show(ui, &self.title(), TileSet::default());
    }
}

impl Scene {
    fn new(rows: &'static str, moves: &[Move]) -> Self {
        Self { rows, moves: moves.to_vec(), ..Self::default() }
    }

    fn falling(mut self) -> Self {
        self.rules.gravity = Gravity::Down;
        self
    }

    fn with_turns(mut self, turns: LinkTurns, waiting: Option<Move>) -> Self {
        (self.rules.link_turns, self.waiting) = (turns, waiting);
        self
    }

    /// Lines with no turn and with two.
    pub fn of_linking() -> Self {
        Self::new("5 3 4 5 / 1 2 2 3 / 4 6 1 6", &[pair((0, 0), (0, 3)), pair((1, 1), (1, 2))])
    }

    pub fn of(mechanic: Mechanic) -> Self {
        let middle = [pair((1, 1), (1, 2))];
        match mechanic {
            Mechanic::Holes => Self::new("2 3 4 1 / 5 . . 5 / 3 2 1 4", &[pair((1, 0), (1, 3))]),
            Mechanic::Walls => Self::new("3 2 4 2 / 5 # 5 3 / . . . 4", &[pair((1, 0), (1, 2))]),
            Mechanic::Gravity => Self::new("2 3 4 1 / 6 5 5 3 / 1 4 6 2", &middle).falling(),
            Mechanic::Depth => Self::new("5 2 3 5 / 4 3 4 1 / 2 5 1 5", &[pair((0, 0), (0, 3)), pair((2, 1), (2, 3))]),
            Mechanic::NoOutside => {
                let mut scene = Self::new("5 2 2 5 / 3 4 1 6 / 1 6 4 3", &[pair((0, 1), (0, 2))]);
                scene.rules.outside = false;
                scene.waiting = Some(pair((0, 0), (0, 3)));
                scene
            }
            Mechanic::Ice => Self::new("2* 3* 4* 1* / 3 5 5 4 / 1 6 2 6", &middle),
            Mechanic::Stones => Self::new("2 o o 3 / 3 5 5 4 / 4 1 2 1", &middle).falling(),
            Mechanic::Gaps => Self::new("5 5 2 3 / 3 4 ~ ~ / 4 2 . ~", &[pair((0, 0), (0, 1))]).falling(),
            Mechanic::TurningGravity => {
                let mut scene = Self::of(Mechanic::Gravity);
                scene.rules.gravity_turns = true;
                scene
            }
            Mechanic::Targets => Self::new("2 5 4 1 / 3! . . 3 / 1 4 5 2", &[pair((1, 0), (1, 3))]),
            Mechanic::MoveLimit => {
                let mut scene = Self::new("2 4 4 2 / 3! 5 5 3", &middle);
                scene.rules.move_limit = 2.try_into().ok();
                scene
            }
            Mechanic::Fuses => Self::new("2 3 4 1 / 6@4 5 5 6 / 1 4 3 2", &middle),
            Mechanic::FaceDown => {
                Self { picked: Some(Pos::new(1, 1)), ..Self::new("2 3^ 4 1 / 6 5^ 5 3 / 1^ 4 6 2^", &[]) }
            }
            Mechanic::ThreeTurns => {
                Self::new("2 5 4 1 / 3 4 2 3 / 6 1 6 5", &[pair((0, 1), (2, 3))]).with_turns(LinkTurns::THREE, None)
            }
            Mechanic::OneTurn => Self::new("2 5 . . / 3 6 2 5 / 4 4 3 6", &[pair((0, 1), (1, 3))])
                .with_turns(LinkTurns::ONE, Some(pair((0, 0), (1, 2)))),
            Mechanic::NoTurns => Self::new("2 3 4 1 / 6 5 5 6 / 1 4 3 2", &middle)
                .with_turns(LinkTurns::NONE, Some(pair((1, 0), (1, 3)))),
        }
    }

    fn before(&self) -> Option<Board> {
        Some(Board::new(&self.rows.replace('/', "\n").parse().ok()?, &self.rules))
    }

    /// `name` is what a screen reader calls it.
    pub fn show(&self, ui: &mut Ui, name: &str, set: TileSet) {
        let width = ui.available_width().min(WIDEST);
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), width * HEIGHT_TO_WIDTH), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let Some(mut board) = self.before().filter(|_| ui.is_rect_visible(row)) else { return };
        let (painter, looks) = (ui.painter(), Looks::of_set(set));
        let half = vec2((width - ARROW_WIDTH) / 2.0, row.height());
        let room = |side: f32| Rect::from_center_size(row.center() + vec2(side * (width - half.x) / 2.0, 0.0), half);

        let geometry = self.paint(painter, room(-1.0), &board, FaceUp::None, &looks);
        for link in self.moves.iter().filter_map(|&next| board.play(next).ok()) {
            marks::link(painter, &geometry, &link, RED);
        }
        for pos in self.waiting.into_iter().flat_map(|Move(from, to)| [from, to]) {
            marks::cross(painter, geometry.rect(pos), RED);
        }
        let ink = theme::palette(ui.ctx()).weak_text;
        painter.text(row.center(), Align2::CENTER_CENTER, Icon::ArrowRight.unicode(), FontId::proportional(20.0), ink);
        let geometry = self.paint(painter, room(1.0), &board, self.picked.map_or(FaceUp::None, FaceUp::Picked), &looks);
        if let Some(picked) = self.picked {
            marks::selection(painter, geometry.rect(picked));
        }
        if let Some(link) = self.waiting.and_then(|waiting| board.link(waiting).ok()) {
            marks::link(painter, &geometry, &link, RED);
        }
    }

    fn paint(&self, painter: &Painter, room: Rect, board: &Board, face_up: FaceUp, looks: &Looks) -> Geometry {
        let geometry = Geometry::fit(board.size(), room.shrink(GAP / 2.0), f32::INFINITY, painter.pixels_per_point());
        view::paint_board(painter, &geometry, board, &Effects::showing(face_up), looks, 0.0);
        view::paint_guides(painter, &geometry, board, &self.rules);
        if let Some(left) = board.moves_left() {
            marks::caption(
                painter,
                geometry.bounds().center_top() - vec2(0.0, 15.0),
                &tr!("moves-left", count = left),
                1.0,
            );
        }
        geometry
    }
}

#[cfg(test)]
mod tests {
    use llk_core::Level;
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn each_scene_plays_as_drawn_and_has_its_mechanic() {
        for mechanic in Mechanic::iter().map(Some).chain([None]) {
            let scene = mechanic.map_or_else(Scene::of_linking, Scene::of);
            let mut board = scene.before().unwrap();
            let mut level = Level::new(board.to_grid());
            level.rules = scene.rules;
            // A depth is a promise about a deal, and does not show on a board.
            assert!(mechanic.is_none_or(|own| own == Mechanic::Depth || own.is_used_by(&level)), "{mechanic:?}");
            assert!(scene.waiting.is_none_or(|waiting| board.link(waiting).is_err()), "{mechanic:?}");
            for &next in scene.moves.iter().chain(&scene.waiting) {
                board.play(next).unwrap();
            }
        }
    }
}
