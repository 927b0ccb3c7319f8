//! The board during play: taps, clicks and keys, marks, and names for screen readers.

use egui::accesskit::{Action, Role};
use egui::{Context, CursorIcon, Event, Key, PointerButton, Sense, Ui, WidgetInfo};
use llk_core::board::Loss;
use llk_core::level::{Marks, Style};
use llk_core::{Board, Cell, Level, Move, Pos, Rules, Status};

use llk_ui::art::{Looks, URGENT_FUSE};
use llk_ui::command::{keys_are_taken, release_focus};
use llk_ui::platform::clock::now;
use llk_ui::settings::Settings;
use llk_ui::theme::{GAP_SMALL, RED, VIOLET};
use llk_ui::view::{self, Camera, FaceUp, Geometry, marks};
use llk_ui::{layout, tr, words};

use super::command::PlayCommand;
use super::lesson;
use super::session::Session;

/// Makes what is left of `ui` the board's room. Returns the view, and the cells that were tapped or clicked.
pub fn look(ui: &mut Ui, camera: &mut Camera, board: &Board, rules: &Rules, looks: &Looks) -> (Geometry, Vec<Pos>) {
    let room = ui.available_rect_before_wrap();
    let seen = camera.look(ui, board, rules, looks, room.shrink(GAP_SMALL));
    if camera.is_zoomed() {
        ui.shrink_clip_rect(room);
    }
    if camera.is_dragging() && camera.is_zoomed() {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }
    seen
}

pub fn show(
    ui: &mut Ui,
    session: &mut Session,
    camera: &mut Camera,
    level: &Level,
    looks: &Looks,
    settings: &Settings,
) {
    let (geometry, taps) = look(ui, camera, session.game.board(), session.game.rules(), looks);
    let pick = &|session: &mut Session, ctx: &Context, pos| session.pick(ctx, pos, level, looks);
    for pos in taps {
        release_focus(ui.ctx());
        session.cursor = None;
        pick(session, ui.ctx(), pos);
        // The bars were drawn before this input.
        ui.ctx().request_repaint();
    }
    if !keys_are_taken(ui.ctx()) {
        read_input(ui, session, &geometry, pick);
    }
    camera.reveal(ui.ctx(), &std::mem::take(&mut session.to_reveal));
    if session.is_over(now(ui.ctx())) {
        camera.fit();
    }
    let status = session.game.status(now(ui.ctx()));
    if status == Status::Paused {
        return;
    }
    let mut painter = ui.painter().clone();
    if status == Status::TimeUp {
        painter.set_opacity(0.35);
    }
    let time = ui.ctx().time();
    session.effects.face_up = session.selected.map_or(FaceUp::None, FaceUp::Picked);
    view::paint_board(&painter, &geometry, session.game.board(), &session.effects, looks, time);
    view::paint_guides(&painter, &geometry, session.effects.pulling(session.game.board(), time), session.game.rules());
    if status == Status::Playing {
        if !settings.reduced_motion && session.game.board().has_goals() && !session.game.is_stuck() {
            draw_the_eye(ui, session, &geometry);
        }
        paint_marks(ui, session, &geometry, settings);
        for pos in name_tiles(ui, session, &geometry, looks) {
            pick(session, ui.ctx(), pos);
        }
    }
    session.effects.paint(&painter, &geometry, looks, time);
}

fn can_be_picked(board: &Board, pos: Pos) -> bool {
    board.cell(pos).is_some_and(|cell| cell.is_tile() && !cell.is_frozen())
}

/// Reads the raw events in order, so that several keys within one frame all count.
fn read_input(ui: &Ui, session: &mut Session, geometry: &Geometry, pick: &impl Fn(&mut Session, &Context, Pos)) {
    let ctx = ui.ctx();
    let room = ui.available_rect_before_wrap();
    let is_ours = |at| room.contains(at) && ctx.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. } if is_ours(pos) => {
                session.run(ctx, PlayCommand::Hint);
            }

            Event::Key { key, pressed: true, repeat, .. }
                if !session.game.is_stuck() && session.game.status(now(ctx)) == Status::Playing =>
            {
                if let Some(pos) = read_key(ui, session, geometry, key, repeat) {
                    pick(session, ctx, pos);
                }
            }
            _ => continue,
        }
        // The bars were drawn before this input.
        ctx.request_repaint();
    }
}

/// Returns the cell that the key picks.
fn read_key(ui: &Ui, session: &mut Session, geometry: &Geometry, key: Key, repeat: bool) -> Option<Pos> {
    let board = session.game.board();
    let size = board.size();
    let step = match key {
        Key::ArrowUp => (-1, 0),
        Key::ArrowDown => (1, 0),
        Key::ArrowLeft => (0, -1),
        Key::ArrowRight => (0, 1),
        // A button that Tab has reached keeps these two, until an arrow key brings the keyboard back to the board.
        Key::Enter | Key::Space if !repeat && ui.memory(|memory| memory.focused().is_none()) => (0, 0),
        _ => return None,
    };
    let step = geometry.step_of(step);
    release_focus(ui.ctx());
    let picked = session.cursor.filter(|_| step == (0, 0));
    match session.cursor {
        None => {
            let room = ui.available_rect_before_wrap();
            let tiles = || size.positions().filter(|&pos| can_be_picked(board, pos));
            // One in view, so that a zoomed board stays where it is.
            let in_view = tiles().find(|&pos| room.contains_rect(geometry.rect(pos)));
            session.cursor = in_view.or_else(|| tiles().next());
        }
        Some(pos) => {
            let (first, last) = geometry.corners();
            let row = wrapped(i32::from(pos.row) + step.0, first.row, last.row);
            let col = wrapped(i32::from(pos.col) + step.1, first.col, last.col);
            session.cursor = Some(Pos::new(row, col));
        }
    }
    session.to_reveal.extend(session.cursor);
    picked
}

/// A step past one end of `first..=last` comes in at the other.
fn wrapped(at: i32, first: u8, last: u8) -> u8 {
    first + (at - i32::from(first)).rem_euclid(i32::from(last - first) + 1) as u8
}

/// Now and then the targets glint, and the short fuses throb. In between, no frame is needed.
fn draw_the_eye(ui: &Ui, session: &Session, geometry: &Geometry) {
    const EVERY: f64 = 3.0;
    const LASTS: f64 = 0.6;
    let (board, time) = (session.game.board(), ui.ctx().time());
    let is_urgent = |marks: Marks| marks.fuse.is_some_and(|fuse| fuse.removals() <= URGENT_FUSE);
    let all = board.size().positions().filter_map(|pos| Some((pos, board.cell(pos)?.marks())));
    for (pos, marks) in all.filter(|&(_, marks)| marks.is_target || is_urgent(marks)) {
        let progress = (time % EVERY / LASTS) as f32;
        if progress >= 1.0 {
            return ui.ctx().request_repaint_after_secs((EVERY - time % EVERY) as f32);
        }
        ui.ctx().request_repaint_after_secs(1.0 / 30.0);
        let rect = session.effects.tile_rect(geometry, pos, time);
        if marks.is_target {
            marks::glint(ui.painter(), rect, progress);
        }
        if is_urgent(marks) {
            marks::alarm(ui.painter(), rect, progress);
        }
    }
}

fn paint_marks(ui: &Ui, session: &Session, geometry: &Geometry, settings: &Settings) {
    let (painter, board) = (ui.painter(), session.game.board());
    let rect = |pos| session.effects.tile_rect(geometry, pos, ui.ctx().time());
    let hovered = ui
        .ctx()
        .pointer_hover_pos()
        .filter(|_| ui.rect_contains_pointer(geometry.bounds()) && !layout::is_touching(ui.ctx()));
    if let Some(pos) = hovered.and_then(|at| geometry.pos_at(at)).filter(|&pos| can_be_picked(board, pos)) {
        marks::hover(painter, rect(pos));
    }
    lesson::paint_ties(painter, &session.game, rect);
    // In a lesson, these dots would give the answer away.
    if let Some(selected) = session.selected.filter(|_| session.game.style() != Style::Lesson) {
        let kind_at = |pos| board.cell(pos).and_then(Cell::kind);
        let same_kind = |&pos: &Pos| settings.highlight_kind && pos != selected && kind_at(pos) == kind_at(selected);
        let is_face_up = |&pos: &Pos| board.cell(pos).is_some_and(|cell| !cell.marks().is_face_down);
        for pos in board.size().positions().filter(same_kind).filter(is_face_up) {
            marks::dot(painter, rect(pos), VIOLET);
        }
    }
    if let Some(Move(first, second)) = session.game.hint().map(|hint| hint.pair) {
        marks::hint(painter, rect(first));
        marks::hint(painter, rect(second));
    }
    if let Some(advice) = &session.advice {
        advice.paint(painter, geometry, board);
    }
    match session.selected {
        Some(selected) if session.effects.is_red_for_wrong => marks::frame(painter, rect(selected), VIOLET),
        Some(selected) => marks::selection(painter, rect(selected)),
        None => {}
    }
    if let Some(Loss::Fuse(pos)) = session.game.loss() {
        marks::frame(painter, rect(pos), RED);
        marks::cross(painter, rect(pos), RED);
    }
    // At a dead end the keys belong to the ways out.
    if let Some(cursor) = session.cursor.filter(|_| !session.game.is_stuck()) {
        marks::cursor(painter, geometry.rect(cursor));
    }
}

/// Returns the tiles that a screen reader has pressed.
fn name_tiles(ui: &Ui, session: &Session, geometry: &Geometry, looks: &Looks) -> Vec<Pos> {
    if ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ()).is_none() {
        return Vec::new();
    }
    let hinted = session.game.hint().map(|hint| [hint.pair.0, hint.pair.1]);
    let mut pressed = Vec::new();
    for pos in geometry.size().positions() {
        let turn = session.game.board().face_turn(pos).unwrap_or(0);
        let what = match session.game.board().cell(pos) {
            Some(Cell::Tile { kind: Some(kind), marks }) => {
                let is_hidden = marks.is_face_down && !session.effects.reveals(pos, ui.ctx().time());
                words::with_marks(if is_hidden { tr!("tile-unseen") } else { looks.tile_name(kind, turn) }, marks)
            }
            Some(Cell::Stone) => tr!("tile-stone"),
            Some(Cell::Tile { kind: None, .. } | Cell::Hole | Cell::Gap | Cell::Wall) | None => continue,
        };
        let mut name = tr!("tile-name", name = what, row = pos.row, col = pos.col);
        if let Some(advice) = &session.advice {
            name = advice.name_mark(name, pos);
        }
        if let Some(number) = lesson::tie_number(&session.game, pos) {
            name = tr!("tile-tied", tile = name, number = number);
        }
        if hinted.is_some_and(|pair| pair.contains(&pos)) {
            name = tr!("tile-hinted", tile = name);
        }
        let tile = ui.interact(geometry.rect(pos), ui.unique_id().with(pos), Sense::hover());
        tile.widget_info(|| WidgetInfo::selected(Role::Button, true, session.selected == Some(pos), &name));
        ui.ctx().accesskit_node_builder(tile.id, |node| {
            node.add_action(Action::Click);
            if session.cursor == Some(pos) {
                node.set_live(egui::accesskit::Live::Polite);
            }
        });
        if ui.input(|input| input.has_accesskit_action_request(tile.id, Action::Click)) {
            pressed.push(pos);
        }
    }
    pressed
}
