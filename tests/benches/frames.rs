//! `cargo bench --bench frames`: the CPU time of a frame up to its triangles, and how soon the verdict follows an edit.
#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::App;
use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use llk_core::{Budget, Cell, Gravity, Grid, Level, Pack, Pos, Size, deal};
use llk_editor::EditorApp;
use llk_player::PlayerApp;
use llk_ui::platform::{Activity, Host};

struct Window<A> {
    ctx: Context,
    app: A,
}

impl<A: App> Window<A> {
    fn new(create: impl FnOnce(&Context) -> A) -> Self {
        let ctx = Context::default();
        let mut window = Self { app: create(&ctx), ctx };
        for _ in 0..5 {
            window.settle();
        }
        window
    }

    fn settle(&mut self) {
        while Activity::of(&self.ctx).is_busy() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.frame(Vec::new());
    }

    /// Returns the time that it took, and the words on screen.
    fn frame(&mut self, events: Vec<Event>) -> (Duration, String) {
        let (start, frame) = (Instant::now(), &mut eframe::Frame::_new_kittest());
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            events,
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic(ui.ctx(), frame);
            self.app.ui(ui, frame);
        });
        output.textures_delta.clear();
        let texts = output.shapes.iter().filter_map(|clipped| {
            if let egui::Shape::Text(text) = &clipped.shape { Some(text.galley.text()) } else { None }
        });
        let words = texts.collect();
        std::hint::black_box(self.ctx.tessellate(output.shapes, 1.0));
        (start.elapsed(), words)
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{name:<44} median {:>9.2?}  95th percentile {:>9.2?}", at(50), at(95));
}

fn dealt(folder: &Path, side: (usize, usize), gravity: Gravity) -> std::path::PathBuf {
    let mut level = Level::new(Grid::filled(Size::clamped(side.0, side.1), Cell::Dealt));
    level.rules.gravity = gravity;
    let path = folder.join("level.ron");
    deal(&level, 1, &Budget::default()).unwrap().save(&path).unwrap();
    path
}

fn press(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn editor(side: (usize, usize)) -> (Window<EditorApp>, impl Fn(usize) -> Pos2, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = dealt(folder.path(), side, Gravity::Off);
    let window = Window::new(|ctx| EditorApp::new(ctx, Host::headless(folder.path()), Some(&path)));
    let geometry = window.app.geometry().unwrap();
    (window, move |cell: usize| geometry.rect(Pos::new((cell / side.1) as u8, (cell % side.1) as u8)).center(), folder)
}

fn pack() {
    let folder = tempfile::tempdir().unwrap();
    let (path, layout) = (folder.path().join("pack.ron"), Level::new(Grid::filled(Size::clamped(9, 16), Cell::Dealt)));
    Pack::new((0..500).map(|seed| deal(&layout, seed, &Budget::default()).unwrap())).save(&path).unwrap();
    let mut window = Window::new(|ctx| EditorApp::new(ctx, Host::headless(folder.path()), Some(&path)));
    let key = egui::Key::PageDown;
    let next = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    report("editor, 500 levels, the next one a frame", (1..500).map(|_| window.frame(vec![next.clone()]).0).collect());
}

fn main() {
    let (mut window, cell, _folder) = editor((60, 60));
    report(
        "editor 60x60, hovering",
        (0..500).map(|step| window.frame(vec![Event::PointerMoved(cell(step))]).0).collect(),
    );
    window.frame(vec![press(cell(0), true)]);
    report(
        "editor 60x60, painting a cell a frame",
        (0..500).map(|step| window.frame(vec![Event::PointerMoved(cell(step))]).0).collect(),
    );

    let (mut window, cell, _folder) = editor((9, 16));
    let delay = |step| {
        let start = Instant::now();
        window.frame(vec![Event::PointerMoved(cell(step)), press(cell(step), true), press(cell(step), false)]);
        while window.frame(Vec::new()).1.contains("Checking") {}
        start.elapsed()
    };
    report("editor 9x16, from an edit to its verdict", (0..144).map(delay).collect());

    pack();

    let folder = tempfile::tempdir().unwrap();
    let path = dealt(folder.path(), (9, 16), Gravity::Down);
    let mut window = Window::new(|ctx| PlayerApp::new(ctx, Host::headless(folder.path()), &[], Some(&path)));
    report(
        "player 9x16",
        (0..500).map(|step| window.frame(vec![Event::PointerMoved(Pos2::new(step as f32 * 2.0, 400.0))]).0).collect(),
    );
}
