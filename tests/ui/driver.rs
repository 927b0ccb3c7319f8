//! Running a program headless, and using it as a person would.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Color32, Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder, Node};
use llk_core::{Game, Level, Pos, Status};
use llk_editor::EditorApp;
use llk_player::{BuiltInLevel, PlayerApp};
use llk_ui::platform::{Activity, Host};
use tempfile::TempDir;

pub const LEVELS: &[BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
pub const CTRL: Modifiers = Modifiers::COMMAND;

/// Rows are split by `/`.
pub fn level(rows: &str) -> Level {
    Level::new(rows.replace('/', "\n").parse().unwrap())
}

/// A user's files. Programs started in one home share their data.
#[derive(Clone)]
pub struct Home(Arc<TempDir>);

impl Home {
    /// Of someone who has been shown every rule.
    pub fn new() -> Self {
        let home = Self::of_newcomer();
        std::fs::create_dir(home.path("data")).unwrap();
        let goals = r#"["targets", "move-limit", "fuses", "face-down", "three-turns", "one-turn", "no-turns", "#;
        let learnt = include_str!("../fixtures/v2/player/learnt.ron").replace('[', goals);
        std::fs::write(home.path("data/learnt.ron"), learnt).unwrap();
        home
    }

    pub fn of_newcomer() -> Self {
        Self(Arc::new(tempfile::tempdir().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn host(&self) -> Host {
        Host::headless(&self.path("data"))
    }

    pub fn save(&self, name: &str, level: &Level) -> PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        level.save(&self.path(name)).unwrap();
        self.path(name)
    }

    pub fn player(&self, open: Option<&Path>) -> Player {
        self.start(|ctx| PlayerApp::new(ctx, self.host(), LEVELS, open))
    }

    pub fn editor(&self, open: Option<&Path>) -> Editor {
        self.start(|ctx| EditorApp::new(ctx, self.host(), open))
    }

    pub fn blank_editor(&self) -> Editor {
        let mut editor = self.editor(None);
        editor.click("Blank");
        editor
    }

    pub fn start<A: eframe::App + 'static>(&self, create: impl FnOnce(&egui::Context) -> A) -> Driver<A> {
        self.start_with(Harness::builder().allow_missing_glyphs(), create)
    }

    pub fn start_with<A: eframe::App + 'static>(
        &self,
        builder: HarnessBuilder<A>,
        create: impl FnOnce(&egui::Context) -> A,
    ) -> Driver<A> {
        // The narrowest window that the editor allows.
        let harness = builder.with_size(vec2(800.0, 600.0)).with_step_dt(0.01).build_eframe(|creation| {
            llk_ui::platform::clock::pretend_today(&creation.egui_ctx, "2026-12-25".parse().unwrap());
            create(&creation.egui_ctx)
        });
        let mut driver = Driver { harness, home: self.clone() };
        driver.settle();
        driver
    }
}

pub fn play(level: &Level) -> Player {
    let home = Home::new();
    home.player(Some(&home.save("level.ron", level)))
}

pub fn edit(level: &Level) -> Editor {
    let home = Home::new();
    home.editor(Some(&home.save("level.ron", level)))
}

pub struct Driver<A> {
    pub harness: Harness<'static, A>,
    pub home: Home,
}

pub type Player = Driver<PlayerApp>;
pub type Editor = Driver<EditorApp>;

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn key(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

impl<A> Driver<A> {
    pub fn app(&self) -> &A {
        self.harness.state()
    }

    pub fn finish_tasks(&self) {
        while Activity::of(&self.harness.ctx).is_busy() {
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    /// Runs frames until no task is left. Time hardly passes.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            let started = Activity::of(&self.harness.ctx).started();
            self.finish_tasks();
            self.harness.step();
            quiet_frames = if Activity::of(&self.harness.ctx).started() == started { quiet_frames + 1 } else { 0 };
        }
        self.harness.check_accessibility();
    }

    pub fn wait(&mut self, seconds: f64) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + seconds);
        self.harness.step();
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// For what another thread notices in its own time. The limit only keeps a broken run from hanging.
    #[track_caller]
    pub fn await_text(&mut self, text: &str) {
        for _ in 0..3_000 {
            if self.shows(text) {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
            self.harness.step();
        }
        self.expect(text);
    }

    /// Sends `event`, and returns what that puts on the clipboard, at once or after a task.
    pub fn copy(&mut self, event: Event) -> String {
        self.try_copy(event).expect("nothing was copied")
    }

    pub fn try_copy(&mut self, event: Event) -> Option<String> {
        self.harness.input_mut().events.push(event);
        (0..3).find_map(|_| {
            self.finish_tasks();
            self.harness.step();
            self.harness.output().platform_output.commands.iter().find_map(|command| match command {
                egui::OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            })
        })
    }

    pub fn resize(&mut self, size: egui::Vec2) {
        self.harness.set_size(size);
        self.settle();
    }

    /// All in one frame.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, key);
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Holds a key down for some seconds, as the system repeats it.
    pub fn hold_key(&mut self, held: Key) {
        for _ in 0..4 {
            self.send([key(Modifiers::NONE, held)]);
            self.wait(1.0);
        }
        self.harness.key_up(held);
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.to_owned())]);
    }

    /// The topmost widget of that name.
    pub fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.harness
            .query_all_by_label(label)
            .last()
            .unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.texts()))
    }

    pub fn click(&mut self, label: &str) {
        let window = self.harness.ctx.content_rect();
        // The status line may cover the bottom of a scrolling panel.
        if self.node(label).rect().bottom() > window.bottom() - 40.0 {
            self.node(label).scroll_to_me();
            self.settle();
            self.wait(1.0);
        }
        assert!(window.contains(self.node(label).rect().center()), "{label} is out of reach");
        self.node(label).click();
        self.settle();
    }

    pub fn menu(&mut self, menu: &str, item: &str) {
        self.harness.query_all_by_label(menu).next().unwrap().click();
        self.settle();
        self.click(item);
    }

    /// Answers the built-in file dialog.
    pub fn choose_file(&mut self, path: &Path) {
        self.type_text(path.to_str().unwrap());
        self.key(Key::Enter);
    }

    pub fn begin_dropping(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.begin_dropping(path);
        self.settle();
    }

    pub fn window(&mut self) -> &mut egui::ViewportInfo {
        self.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default()
    }

    /// Everything that a screen reader would find.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} among {:#?}", self.texts());
    }

    pub fn is_enabled(&self, label: &str) -> bool {
        !self.node(label).accesskit_node().is_disabled()
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The rectangles that are painted with a border of `colour`.
    pub fn frames(&self, colour: Color32) -> Vec<Rect> {
        let frame = |shape: &Shape| match shape {
            Shape::Rect(rect) if rect.stroke.color == colour => Some(rect.rect),
            _ => None,
        };
        self.shapes().filter_map(frame).collect()
    }

    /// Where `text` is painted.
    pub fn painted_text(&self, text: &str) -> Option<Rect> {
        let is_it = |shape: &&Shape| matches!(shape, Shape::Text(painted) if painted.galley.text() == text);
        self.shapes().find(is_it).map(Shape::visual_bounding_rect)
    }

    /// How many tiles are marked as being of the selected kind.
    pub fn dots(&self) -> usize {
        self.shapes().filter(|shape| matches!(shape, Shape::Circle(dot) if dot.fill == llk_ui::theme::VIOLET)).count()
    }

    /// The corners of each line that is painted in `colour`.
    pub fn lines(&self, colour: Color32) -> Vec<Vec<Pos2>> {
        let line = |shape: &Shape| match shape {
            Shape::Path(path) if path.stroke.color == egui::epaint::ColorMode::Solid(colour) => {
                Some(path.points.clone())
            }
            _ => None,
        };
        self.shapes().filter_map(line).collect()
    }

    /// How many splinters of ice are painted.
    pub fn splinters(&self) -> usize {
        self.shapes()
            .filter(|shape| matches!(shape, Shape::Path(path) if path.closed && path.points.len() == 3))
            .count()
    }

    /// Whether any sprite is painted at a slant.
    pub fn has_turned_sprite(&self) -> bool {
        let is_slanted = |corners: &[egui::epaint::Vertex]| (corners[0].pos.y - corners[1].pos.y).abs() > 1.0;
        self.shapes().any(|shape| matches!(shape, Shape::Mesh(mesh) if mesh.vertices.chunks_exact(4).any(is_slanted)))
    }

    /// How long the program is content to sleep.
    pub fn repaint_delay(&self) -> Duration {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    }

    /// Where a tile of the game is, found by its name.
    pub fn tile(&self, (row, col): (u8, u8)) -> Rect {
        let place = format!(", row {row}, column {col}");
        let is_it = |label: String| label.ends_with(&place) || label.contains(&format!("{place},"));
        self.harness.get_by(|node| node.label().is_some_and(is_it)).rect()
    }

    /// Clicks tiles of the game, all within one frame.
    pub fn click_tiles(&mut self, tiles: &[(u8, u8)]) {
        let points: Vec<_> = tiles.iter().map(|&tile| self.tile(tile).center()).collect();
        self.send(
            points.into_iter().flat_map(|at| [true, false].map(|pressed| button(at, PointerButton::Primary, pressed))),
        );
    }
}

impl Player {
    pub fn game(&self) -> &Game {
        self.app().play_screen().unwrap().game().unwrap()
    }

    pub fn now(&self) -> Duration {
        Duration::from_secs_f64(self.harness.ctx.time())
    }

    pub fn status(&self) -> Status {
        self.game().status(self.now())
    }

    pub fn tiles_left(&self) -> usize {
        self.game().board().tile_count()
    }

    /// In one frame and with no help from the game. Nothing may slide.
    pub fn win_quickly(&mut self) {
        let mut level = self.game().dealt_level();
        level.grid = self.game().board().to_grid();
        let moves = llk_core::deal(&level, 0, &llk_core::Budget::default()).unwrap().solution.unwrap();
        let tiles: Vec<_> = moves.iter().flat_map(|pair| [pair.0, pair.1]).map(|pos| (pos.row, pos.col)).collect();
        self.click_tiles(&tiles);
        assert_eq!(self.tiles_left(), 0);
        self.wait(1.0);
    }

    pub fn win_by_hints(&mut self) {
        while self.tiles_left() > 0 {
            self.key(Key::H);
            let pair = self.game().hint().unwrap().pair;
            self.click_tiles(&[pair.0, pair.1].map(|pos| (pos.row, pos.col)));
        }
        // The result card takes no input at first.
        self.wait(1.0);
    }
}

impl Editor {
    /// In a window that is high enough for them.
    pub fn show_everything(&mut self) {
        self.resize(vec2(1280.0, 1200.0));
        self.click("More tools");
        self.click("All settings");
    }

    pub fn cell(&self, (row, col): (u8, u8)) -> Pos2 {
        self.app().geometry().unwrap().rect(Pos::new(row, col)).center()
    }

    pub fn hover(&mut self, cell: (u8, u8)) {
        self.send([Event::PointerMoved(self.cell(cell))]);
    }

    /// Presses on the first cell and jumps through the others, without letting go.
    pub fn hold(&mut self, with: PointerButton, cells: &[(u8, u8)]) {
        self.hover(cells[0]);
        self.send([button(self.cell(cells[0]), with, true)]);
        for &cell in &cells[1..] {
            self.hover(cell);
        }
    }

    pub fn drag_with(&mut self, with: PointerButton, cells: &[(u8, u8)]) {
        self.hold(with, cells);
        self.send([button(self.cell(cells[cells.len() - 1]), with, false), Event::PointerGone]);
    }

    pub fn drag(&mut self, cells: &[(u8, u8)]) {
        self.drag_with(PointerButton::Primary, cells);
    }

    #[track_caller]
    pub fn expect_grid(&self, rows: &str) {
        let (found, expected) = (&self.app().level().grid, level(rows).grid);
        assert!(*found == expected, "the grid is\n{found}\nand not\n{expected}");
    }
}
