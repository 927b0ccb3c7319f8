//! `cargo bench --bench frames`: the CPU time of a frame up to its triangles, and how soon the verdict follows an edit.
#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::App;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use llk_core::level::Size;
use llk_core::{Budget, Cell, Face, Gravity, Grid, Kind, Level, Pack, Pos, deal};
use llk_editor::EditorApp;
use llk_player::PlayerApp;
use llk_ui::platform::{Activity, Host};

struct Window<A> {
    ctx: Context,
    app: A,
    dropped: Vec<egui::DroppedFileHandle>,
}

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

impl<A: App> Window<A> {
    fn new(create: impl FnOnce(&Context) -> A) -> Self {
        let ctx = Context::default();
        let mut window = Self { app: create(&ctx), ctx, dropped: Vec::new() };
        for _ in 0..5 {
            window.settle();
        }
        window
    }

    /// The frames that follow a drop of `path` on the window, with the pointer moving.
    fn open(&mut self, path: &Path) -> Vec<Duration> {
        self.dropped.push(Arc::new(Dropped(path.to_owned())));
        let frame = |step: u16| {
            self.finish_tasks();
            self.frame(vec![Event::PointerMoved(Pos2::new(200.0 + f32::from(step) * 8.0, 400.0))]).0
        };
        (0..100).map(frame).collect()
    }

    fn finish_tasks(&self) {
        while Activity::of(&self.ctx).is_busy() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn settle(&mut self) {
        self.finish_tasks();
        self.frame(Vec::new());
    }

    /// Returns the time that it took, and the words on screen.
    fn frame(&mut self, events: Vec<Event>) -> (Duration, String) {
        let (start, frame) = (Instant::now(), &mut eframe::Frame::_new_kittest());
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            events,
            dropped_files: std::mem::take(&mut self.dropped),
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
    println!("{name:<44} median {:>9.2?}  95th percentile {:>9.2?}  worst {:>9.2?}", at(50), at(95), at(100));
}

fn dealt(folder: &Path, side: (usize, usize), gravity: Gravity) -> PathBuf {
    let mut level = Level::new(Grid::filled(Size::clamped(side.0, side.1), Cell::DEALT));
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
    let (path, layout) = (folder.path().join("pack.ron"), Level::new(Grid::filled(Size::clamped(9, 16), Cell::DEALT)));
    Pack::new((0..500).map(|seed| deal(&layout, seed, &Budget::default()).unwrap())).save(&path).unwrap();
    let mut window = Window::new(|ctx| EditorApp::new(ctx, Host::headless(folder.path()), Some(&path)));
    let next = key(Key::PageDown);
    report("editor, 500 levels, the next one a frame", (1..500).map(|_| window.frame(next.clone()).0).collect());
    open_in_both("500 levels", &path);
}

fn key(key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
    vec![event(true), event(false)]
}

/// Returns the player, and its data folder.
fn open_in_both(name: &str, path: &Path) -> (Window<PlayerApp>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = Window::new(|ctx| EditorApp::new(ctx, Host::headless(folder.path()), None));
    report(&format!("editor, opening {name}"), editor.open(path));
    let mut player = Window::new(|ctx| PlayerApp::new(ctx, Host::headless(folder.path()), &[], None));
    report(&format!("player, opening {name}"), player.open(path));
    (player, folder)
}

fn photos() {
    let mut level = Level::new(Grid::filled(Size::clamped(15, 20), Cell::DEALT));
    (level.deal.copies, level.rules.bomb_limit) = (2.try_into().unwrap(), None);
    for (seed, kind) in (0..150).zip(Kind::all()) {
        let pixel = |x: u32, y: u32| image::Rgb([x + seed, y * 3, x * y / 7].map(|part| part as u8));
        let mut file = std::io::Cursor::new(Vec::new());
        image::RgbImage::from_fn(320, 240, pixel).write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
        level.faces.set(kind, vec![Face::from_photo(file.get_ref()).unwrap()]).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("photos.ron");
    level.save(&path).unwrap();
    let (mut player, _data) = open_in_both("150 photos", &path);
    let frame = |step: u32| {
        player.finish_tasks();
        player.frame(if step.is_multiple_of(5) { key(Key::B) } else { Vec::new() }).0
    };
    report("player, 150 photos, bombing", (0..200).map(frame).collect());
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
    photos();

    let folder = tempfile::tempdir().unwrap();
    let path = dealt(folder.path(), (9, 16), Gravity::Down);
    let mut window = Window::new(|ctx| PlayerApp::new(ctx, Host::headless(folder.path()), &[], Some(&path)));
    // Past the picture of gravity.
    window.frame(key(Key::Enter));
    for _ in 0..5 {
        window.settle();
    }
    assert!(window.app.play_screen().and_then(|screen| screen.game()).is_some());
    report(
        "player 9x16",
        (0..500).map(|step| window.frame(vec![Event::PointerMoved(Pos2::new(step as f32 * 2.0, 400.0))]).0).collect(),
    );
}
