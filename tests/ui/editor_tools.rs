//! Each drawing tool, the selection, and the view.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use llk_core::level::Size;
use llk_core::{Cell, Gravity, Grid, Level};
use llk_ui::theme::{self, GREEN};

use crate::driver::{CTRL, Editor, button, edit, level};

fn blank(rows: usize, cols: usize) -> Editor {
    let mut editor = edit(&Level::new(Grid::filled(Size::new(rows, cols).unwrap(), Cell::Hole)));
    editor.click("More tools");
    editor
}

#[test]
fn fill_stops_at_other_cells_and_the_eraser_makes_holes() {
    let mut editor = edit(&level(". # . / . # . / # . ."));
    editor.key(Key::F);
    editor.drag(&[(0, 2)]);
    editor.expect_grid(". # ? / . # ? / # ? ?");
    editor.key(Key::E);
    editor.drag(&[(2, 0), (2, 1)]);
    editor.expect_grid(". # ? / . # ? / . . ?");
}

#[test]
fn a_line_is_previewed_live_and_escape_abandons_it() {
    let mut editor = blank(3, 3);
    editor.key(Key::L);
    editor.hold(PointerButton::Primary, &[(0, 0), (0, 2), (2, 2)]);
    editor.expect_grid("? . . / . ? . / . . ?");
    editor.key(Key::Escape);
    editor.expect_grid(". . . / . . . / . . .");
    assert!(!editor.is_enabled("Undo"));
}

#[test]
fn rectangles_and_ellipses_are_filled_or_outlines() {
    let cases = [
        (Key::R, false, "? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?"),
        (Key::R, true, "? ? ? ? ? / ? . . . ? / ? . . . ? / ? ? ? ? ?"),
        (Key::O, false, ". ? ? ? . / ? ? ? ? ? / ? ? ? ? ? / . ? ? ? ."),
        (Key::O, true, ". ? ? ? . / ? . . . ? / ? . . . ? / . ? ? ? ."),
    ];
    for (tool, outline, expected) in cases {
        let mut editor = blank(4, 5);
        editor.key(tool);
        if outline {
            editor.click("Filled shapes");
        }
        editor.drag(&[(3, 4), (1, 1), (0, 0)]);
        editor.expect_grid(expected);
    }
}

#[test]
fn alt_click_picks_up_a_cell() {
    let mut editor = edit(&level("77 ."));
    let pos = editor.cell((0, 0));
    editor.send([true, false].map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::ALT,
    }));
    editor.drag(&[(0, 1)]);
    editor.expect_grid("77 77");
}

#[test]
fn the_pair_brush_places_two_at_a_time_and_moves_on_to_a_new_kind() {
    let mut editor = blank(2, 3);
    editor.key(Key::P);
    editor.drag(&[(0, 0)]);
    editor.expect_grid(". . . / . . .");
    editor.drag(&[(1, 2)]);
    editor.drag(&[(0, 1), (1, 1)]);
    editor.drag(&[(0, 2), (1, 0)]);
    editor.expect_grid("1 1 2 / 2 1 1");
    editor.expect("Picture 1: fox × 4");
}

#[test]
fn in_a_mirror_one_click_places_a_pair_except_on_the_axis() {
    let mut editor = blank(2, 3);
    editor.key(Key::P);
    editor.key(Key::M);
    editor.drag(&[(0, 0)]);
    editor.drag(&[(0, 1)]);
    editor.expect_grid("1 . 1 / . . .");
    editor.drag(&[(1, 1)]);
    editor.drag(&[(1, 2)]);
    editor.expect_grid("1 1 1 / 2 1 2");
}

#[test]
fn a_drag_swaps_two_tiles() {
    let mut editor = edit(&level("1 2 3"));
    editor.key(Key::W);
    editor.drag(&[(0, 0), (0, 1), (0, 2)]);
    editor.expect_grid("3 2 1");
    editor.expect("Picture 2: frog × 1, odd");
}

#[test]
fn mirrors_are_right_on_odd_and_even_sides() {
    let cases = [
        ("Mirror left and right", "? . . ? / . ? ? . / . . . ."),
        ("Mirror top and bottom", "? . . . / . ? . . / ? . . ."),
        ("Mirror both ways", "? . . ? / . ? ? . / ? . . ?"),
        ("Mirror by a half-turn", "? . . . / . ? ? . / . . . ?"),
    ];
    for (mirror, expected) in cases {
        let mut editor = blank(3, 4);
        editor.click(mirror);
        editor.drag(&[(0, 0), (1, 1)]);
        editor.expect_grid(expected);
    }
}

#[test]
fn a_selection_floats_over_what_it_passes_and_flips_and_rotates() {
    let mut editor = edit(&level("1 2 # . / . . # ."));
    editor.key(Key::S);
    editor.drag(&[(0, 0), (0, 1)]);
    editor.drag(&[(0, 0), (0, 2)]);
    editor.expect_grid(". . 1 2 / . . # .");
    editor.drag(&[(0, 2), (1, 0)]);
    editor.key(Key::X);
    editor.expect_grid(". . # . / 2 1 # .");
    editor.key(Key::Z);
    editor.key(Key::Y);
    editor.expect_grid("1 . # . / 2 . # .");
    editor.key(Key::Delete);
    editor.expect_grid(". . # . / . . # .");
    editor.keys(Modifiers::SHIFT, Key::Z);
    editor.expect_grid(". . / # # / . . / . .");
}

#[test]
fn the_clipboard_holds_grid_text() {
    let mut editor = edit(&level("1 22 # / . . ."));
    editor.key(Key::S);
    editor.drag(&[(0, 0), (0, 1)]);
    assert_eq!(editor.copy(Event::Cut), "1  22\n");
    editor.hover((1, 1));
    editor.send([Event::Paste("1  22\r\n".to_owned())]);
    editor.expect_grid(". . # / . 1 22");
    editor.send([Event::Paste("hello".to_owned())]);
    editor.expect("“hello” is not a cell");
}

#[test]
fn pasted_spreadsheet_cells_keep_their_gaps_and_a_pasted_level_names_its_own_fault() {
    let mut editor = edit(&level("# # # / # # #"));
    editor.send([Event::Paste("1\t\t2\r\n2\t\t1\r\n".to_owned())]);
    editor.expect_grid("1 . 2 / 2 . 1");
    editor.send([Event::Paste(r#"Level(grid: ["1 1", "2 1O"])"#.to_owned())]);
    editor.expect("row 1, column 1: “1O” is not a cell");
}

#[test]
fn rows_and_columns_are_inserted_deleted_shifted_and_cropped() {
    let mut editor = edit(&level("1 2 / 3 4"));
    editor.hover((1, 1));
    editor.keys(CTRL, Key::J);
    editor.send([Event::PointerGone]);
    editor.menu("Edit", "Insert column");
    editor.expect_grid("1 2 . / . . . / 3 4 .");
    editor.keys(CTRL, Key::ArrowRight);
    editor.menu("Edit", "Delete row");
    editor.expect_grid(". 1 2 / . . .");
    editor.menu("Edit", "Crop to content");
    editor.menu("Edit", "Delete column");
    editor.menu("Edit", "Delete column");
    editor.expect_grid("1");
    editor.expect("1 to 60 rows");
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer_and_panning_paints_nothing() {
    let mut editor = blank(20, 20);
    let (fitted, anchor) = (editor.app().geometry().unwrap(), editor.cell((3, 15)));
    editor.send([Event::PointerMoved(anchor), Event::Zoom(2.3)]);
    assert!(editor.app().geometry().unwrap().cell() > 2.0 * fitted.cell());
    assert!(editor.cell((3, 15)).distance(anchor) < 3.0);
    for (with, space) in [(PointerButton::Middle, false), (PointerButton::Primary, true)] {
        let (from, to) = (editor.cell((3, 15)), editor.cell((3, 15)) + vec2(-40.0, 30.0));
        if space {
            editor.harness.key_down(Key::Space);
            editor.settle();
        }
        editor.send([button(from, with, true), Event::PointerMoved(to), button(to, with, false)]);
        assert!(editor.cell((3, 15)).distance(to) < 2.0);
    }
    editor.key(Key::Num0);
    assert_eq!((editor.app().geometry(), editor.is_enabled("Undo")), (Some(fitted), false));
}

#[test]
fn hovering_shows_which_partners_link_and_arrows_show_gravity() {
    let mut level = level("1 2 1 / 2 1 2 / 2 2 2");
    level.rules.gravity = Gravity::Down;
    let mut editor = edit(&level);
    editor.hover((0, 0));
    assert!(matches!(editor.frames(GREEN)[..], [frame] if frame.contains(editor.cell((0, 2)))));
    let arrows = editor.lines(theme::palette(&editor.harness.ctx).accent);
    assert!(arrows.len() == 6 && arrows.iter().all(|arrow| arrow[1].y > arrow[0].y));
}

#[test]
fn f1_lists_the_keys() {
    let mut editor = blank(1, 1);
    editor.key(Key::F1);
    editor.expect("Ctrl+Shift+S");
}
