//! New levels, dealing, and understanding the puzzle.

use egui::{Key, Modifiers};
use llk_core::level::Size;
use llk_core::{Cell, Gravity, Grid, Kind, Level, Pos};
use llk_ui::art::TileSet;
use llk_ui::theme::{BLUE, RED};
use llk_ui::view::render_png;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::driver::{CTRL, Editor, Home, edit, level};

fn grid(editor: &Editor) -> Grid {
    editor.app().level().grid.clone()
}

fn create(steps: impl FnOnce(&mut Editor)) -> Editor {
    let mut editor = Home::new().editor(None);
    editor.keys(CTRL, Key::N);
    steps(&mut editor);
    editor.click("Create");
    editor.expect("Solvable");
    editor
}

fn is_mirrored(grid: &Grid) -> bool {
    grid.iter().all(|(pos, cell)| grid[Pos::new(pos.row, grid.size().cols() - 1 - pos.col)] == cell)
}

#[test]
fn templates_and_random_shapes_are_symmetric_and_solvable() {
    let shapes = ["Rectangle", "Ring", "Heart", "Diamond", "Random shape", "Random shape"]
        .map(|name| grid(&create(|editor| editor.click(name))));
    assert!(shapes.iter().all(is_mirrored));
    assert_eq!(shapes.iter().collect::<std::collections::HashSet<_>>().len(), shapes.len());
}

#[test]
fn typed_text_and_pictures_become_their_shapes() {
    let letter = grid(&create(|editor| {
        editor.click("Text");
        editor.click("A word or a character");
        editor.type_text("L");
    }));
    let (bottom, right) = (letter.size().rows() - 1, letter.size().cols() - 1);
    assert_eq!(
        [(0, 0), (bottom, 0), (bottom, right), (0, right)].map(|(row, col)| letter[Pos::new(row, col)].is_tile()),
        [true, true, true, false]
    );

    let ring = grid(&create(|editor| {
        std::fs::write(editor.home.path("a.png"), render_png(&level("? ? ? / ? . ? / ? ? ?"), TileSet::Animals))
            .unwrap();
        editor.click("Picture");
        editor.click("Choose a picture…");
        editor.choose_file(&editor.home.path("a.png"));
    }));
    assert_eq!([(1, 1), (7, 7)].map(|(row, col)| ring[Pos::new(row, col)]), [Cell::DEALT, Cell::Hole]);
}

#[test]
fn deal_redeal_and_undeal_act_on_the_selection_or_the_whole_level() {
    let blank = level(&["? ? ? ? ? ?"; 4].join("/"));
    let mut editor = edit(&blank);
    editor.key(Key::D);
    let first = grid(&editor);
    assert!(editor.app().level().valid_solution().is_some());
    editor.keys(CTRL, Key::D);
    assert!(grid(&editor) != first && grid(&editor).kind_counts() == first.kind_counts());
    editor.keys(Modifiers::SHIFT, Key::D);
    assert_eq!(grid(&editor), blank.grid);
    editor.key(Key::S);
    editor.drag(&[(0, 0), (1, 2)]);
    editor.key(Key::D);
    assert!(grid(&editor).iter().all(|(pos, cell)| cell.kind().is_some() == (pos.row < 2 && pos.col < 3)));
    editor.expect("Solvable");
}

#[test]
fn the_blockers_are_marked_and_a_fix_is_previewed_applied_and_undone() {
    let crossed = "3 3 4 4 / 5 1 2 6 / 5 2 1 6 / 7 7 8 8";
    let mut editor = edit(&level(crossed));
    editor.expect("The 4 marked tiles block each other");
    let marked = editor.frames(RED);
    assert!(marked.len() == 4 && marked[0].contains(editor.cell((1, 1))) && marked[3].contains(editor.cell((2, 2))));
    editor.click("Fix");
    editor.expect("One swap makes it solvable");
    assert_eq!(editor.frames(BLUE).len(), 2);
    editor.expect_grid(crossed);
    editor.click("Apply");
    editor.expect("Solvable");
    editor.keys(CTRL, Key::Z);
    editor.expect_grid(crossed);
}

#[test]
fn an_odd_count_has_a_one_click_remedy() {
    for (odd, even) in [("? ? ?", "? . ?"), ("1 1 1 2", "1 1 1 1"), ("1 2 2 3 4", "1 2 2 . 1")] {
        let mut editor = edit(&level(odd));
        editor.click("Even it out");
        editor.expect_grid(even);
    }
}

#[test]
fn hundreds_of_odd_kinds_are_evened_out_in_one_step_by_the_fewest_changes() {
    let mut odd = Grid::filled(Size::clamped(60, 60), Cell::Wall);
    for (pos, number) in odd.size().positions().step_by(3).zip(1..=998) {
        odd.set(pos, Cell::fixed(Kind::new(number).unwrap()));
    }
    let mut editor = edit(&Level::new(odd.clone()));
    editor.click("Even it out");
    let even = &editor.app().level().grid;
    assert!(even.kind_counts().values().all(|&count| count == 2));
    assert_eq!(even.iter().filter(|&(pos, cell)| odd[pos] != cell).count(), 499);
    editor.keys(CTRL, Key::Z);
    assert_eq!(editor.app().level().grid, odd);
}

#[test]
fn under_gravity_the_best_attempt_is_shown_and_can_be_watched() {
    let mut level = level("5 4 3 2 / 1 1 1 5 / 1 3 4 2");
    level.rules.gravity = Gravity::Down;
    let mut editor = edit(&level);
    editor.expect("best attempt found leaves the 4 marked tiles");
    editor.key(Key::F6);
    editor.expect("0 / 4");
}

#[test]
fn a_solution_plays_pauses_steps_and_scrubs() {
    let mut editor = edit(&level("1 1 2 2 3 3 4 4"));
    editor.click("Watch");
    editor.wait(0.9);
    editor.key(Key::Space);
    editor.wait(5.0);
    editor.expect("1 / 4");
    editor.click("Step forward");
    editor.expect("2 / 4");
    editor.key(Key::ArrowLeft);
    editor.expect("1 / 4");
    editor.node("Moves played").set_value_accesskit(4.0);
    editor.settle();
    editor.expect("4 / 4");
    editor.key(Key::Escape);
    assert!(!editor.shows("4 / 4") && !editor.is_enabled("Undo"));
}

#[test]
fn the_rating_suggests_a_time_limit() {
    let mut editor = edit(&level("? ? ? ?"));
    editor.expect("Pairs are easy to find. Dead ends are rare.");
    editor.click("Use");
    assert_eq!(editor.app().level().rules.time_limit, 30.try_into().ok());
    editor.click("Details");
    for text in ["blindly wins 100%", "from 2000 games on 25 different boards", "Moves available over the game"] {
        editor.expect(text);
    }
}

#[test]
fn an_unknown_verdict_can_be_pursued_and_an_old_one_is_never_shown() {
    // Far beyond any search: many moves, few wins, and tiles that slide.
    let mut cells: Vec<_> = (0..3_600).map(|tile| Cell::fixed(Kind::new(tile / 20 + 1).unwrap())).collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    let mut hard = Level::new(Grid::from_fn(Size::clamped(60, 60), |_| cells.pop().unwrap()));
    hard.rules.gravity = Gravity::Inward;
    let mut editor = edit(&level("1 1"));
    editor.harness.input_mut().events.push(egui::Event::Paste(hard.to_ron()));
    while editor.app().level().grid != hard.grid {
        editor.harness.step();
    }
    assert!(editor.shows("Checking…") && !editor.shows("Solvable"));
    editor.await_text("Unknown");
    editor.node("Keep searching").click();
    editor.await_text("Searching for");
    editor.node("Stop searching").click();
    editor.await_text("Keep searching");
    editor.finish_tasks();
}
