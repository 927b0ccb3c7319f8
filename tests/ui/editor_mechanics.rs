//! Drawing ice, stones and gaps, and the fields that came with them.

use egui::{Event, Key, Modifiers, PointerButton};
use llk_core::{Cell, Gravity};
use llk_ui::theme::{self, RED};

use crate::driver::{CTRL, Editor, edit, level};

#[test]
fn ice_goes_onto_tiles_only_and_the_other_button_takes_it_off() {
    let mut editor = edit(&level("? 1 # . 1 ?"));
    editor.click("Ice");
    editor.expect("right-drag to take the ice off");
    editor.drag(&[(0, 0), (0, 4)]);
    editor.expect_grid("?* 1* # . 1* ?");
    editor.drag_with(PointerButton::Secondary, &[(0, 1), (0, 5)]);
    editor.expect_grid("?* 1 # . 1 ?");
    editor.keys(CTRL, Key::Z);
    editor.expect_grid("?* 1* # . 1* ?");
}

#[test]
fn the_new_paints_work_with_shapes_fill_mirrors_and_the_picker() {
    let mut editor = edit(&level("1 2 . . / 2 1 ~ . / . . . ."));
    editor.key(Key::F);
    editor.key(Key::Num4);
    editor.drag(&[(0, 0)]);
    editor.key(Key::Num6);
    editor.drag(&[(1, 2)]);
    editor.expect_grid("1* 2* . . / 2* 1* o . / . . . .");
    editor.key(Key::M);
    editor.key(Key::L);
    editor.key(Key::Num5);
    editor.drag(&[(2, 0), (2, 1)]);
    editor.key(Key::M);
    editor.key(Key::I);
    editor.drag(&[(0, 1)]);
    editor.drag(&[(0, 3)]);
    editor.expect_grid("1* 2* . 2* / 2* 1* o . / ~ ~ ~ ~");
    editor.expect("frozen 5 · stones 1 · gaps 4");
    editor.hover((1, 2));
    editor.expect("Stone, row 1, column 2");
}

#[test]
fn they_survive_the_clipboard_and_every_reshaping() {
    let mut editor = edit(&level(". . . / . . . / . . ."));
    editor.send([Event::Paste("7* ?*\no ~".to_owned())]);
    assert_eq!(editor.copy(Event::Copy), "7* ?*\no  ~\n");
    editor.drag(&[(0, 0), (1, 1)]);
    editor.expect_grid(". . . / . 7* ?* / . o ~");
    editor.key(Key::Escape);
    editor.keys(CTRL, Key::K);
    editor.key(Key::X);
    editor.expect_grid("?* 7* / ~ o");
    editor.key(Key::Z);
    editor.expect_grid("~ ?* / o 7*");
    editor.keys(CTRL, Key::ArrowDown);
    editor.keys(CTRL, Key::L);
    editor.expect_grid("o 7* . / ~ ?* .");
}

#[test]
fn dealing_pairing_swapping_and_evening_out_keep_the_ice() {
    let start = "?* ? ? ? o ~";
    let mut editor = edit(&level(start));
    for (modifiers, key) in [(Modifiers::NONE, Key::D), (CTRL, Key::D)] {
        editor.keys(modifiers, key);
        editor.expect_grid("1* 1 1 1 o ~");
    }
    editor.keys(Modifiers::SHIFT, Key::D);
    editor.expect_grid(start);
    editor.key(Key::P);
    editor.drag(&[(0, 0), (0, 2)]);
    editor.key(Key::W);
    editor.drag(&[(0, 0), (0, 1)]);
    editor.expect_grid("?* 1 1 ? o ~");
    editor.drag(&[(0, 0), (0, 5)]);
    editor.expect_grid("~ 1 1 ? o ?*");

    let mut editor = edit(&level("1 1 1 2*"));
    editor.click("Even it out");
    editor.expect_grid("1 1 1 1*");
}

#[test]
fn ice_that_never_thaws_is_marked_and_explained() {
    let editor = edit(&level("1 2 2 . 1*"));
    editor.expect("The ice at row 0, column 4 can never thaw");
    let marked = editor.frames(RED);
    assert!(marked.len() == 1 && marked[0].contains(editor.cell((0, 4))));
}

#[test]
fn what_shuts_tiles_in_is_named_as_the_level_has_it() {
    for (barrier, blamed) in [("# # # #", "Walls"), ("o o o o", "Stones"), ("# o # o", "Walls or stones")] {
        let [up, left, right, down] = barrier.split(' ').collect::<Vec<_>>()[..] else { panic!("{barrier}") };
        let sealed = edit(&level(&format!(". {up} . . / {left} 1 {right} 1 / . {down} . .")));
        sealed.expect(&format!("{blamed} seal in the tile at row 1, column 1"));
        let mut split = level(&format!("? ? ? {up} ? ? ? / {left} {right} {down} {up} ? ? ."));
        split.rules.outside = false;
        edit(&split).expect(&format!("{blamed} enclose 3 tiles"));
    }
}

#[test]
fn only_a_gravity_that_can_turn_offers_to() {
    let mut falling = level("1 1");
    falling.rules.gravity = Gravity::Down;
    let mut editor = edit(&falling);
    editor.click("Turns after each pair");
    assert!(editor.app().level().rules.gravity_turns);
    editor.click("Gravity");
    editor.click("Off");
    assert!(!editor.app().level().rules.gravity_turns && !editor.shows("Turns after each pair"));
    editor.keys(CTRL, Key::Z);
    assert!(editor.app().level().rules.gravity_turns);

    let mut wrong = level("1 1");
    wrong.rules.gravity_turns = true;
    let mut editor = edit(&wrong);
    editor.expect("only Down, Left, Up and Right can");
    editor.click("Turns after each pair");
    assert!(!editor.app().level().rules.gravity_turns);
    editor.expect("Solvable");
}

#[test]
fn ledges_follow_each_edit_and_its_undo() {
    let mut falling = level("? ? / ? ?");
    falling.rules.gravity = Gravity::Down;
    let mut editor = edit(&falling);
    let ledges = |editor: &Editor| editor.lines(theme::palette(&editor.harness.ctx).weak_text).len();
    let others = ledges(&editor);
    editor.drag_with(PointerButton::Secondary, &[(1, 0), (1, 1)]);
    assert_eq!(ledges(&editor), others + 2);
    editor.keys(CTRL, Key::Z);
    assert_eq!(ledges(&editor), others);
}

#[test]
fn a_number_of_kinds_takes_the_place_of_copies() {
    let mut editor = edit(&level(&["? ? ? ?"; 3].join("/")));
    editor.show_everything();
    editor.click("Choose the number of pictures");
    assert_eq!(editor.app().level().deal.kinds, 3.try_into().ok());
    assert!(!editor.is_enabled("Tiles of each picture"));
    editor.node("Number of pictures").set_value_accesskit(2.0);
    editor.settle();
    editor.click("Choose pictures now");
    assert_eq!(editor.app().level().grid.kind_counts().into_values().collect::<Vec<_>>(), [6, 6]);
    editor.click("Choose the number of pictures");
    assert_eq!(editor.app().level().deal.kinds, None);
}

#[test]
fn the_legend_of_an_import_offers_them() {
    let mut editor = edit(&level(". . . . / . . . ."));
    editor.send([Event::Paste("-1,0,5,5\n-1,0,6,6".to_owned())]);
    for (symbol, meaning) in [("-1", "Stone"), ("0", "Gap for falling tiles"), ("5", "Fixed, frozen")] {
        editor.click(&format!("{symbol}: More…"));
        editor.click(meaning);
    }
    editor.click("Paste");
    let first_row: Vec<_> = editor.app().level().grid.iter().take(3).map(|(_, cell)| cell).collect();
    assert!(
        matches!(first_row[..], [Cell::Stone, Cell::Gap, tile] if tile.is_frozen() && !tile.is_dealt()),
        "{first_row:?}"
    );
}
