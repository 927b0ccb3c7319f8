//! The editor's import preview, and what the player says of an import.

use std::fs;

use egui::{Event, Key, vec2};

use crate::driver::{CTRL, Home, edit, level};

const WALLED: &str = "0,1,1,0\n1,-1,-1,1\n";

#[test]
fn a_foreign_file_is_previewed_and_its_legend_settles_what_is_ambiguous() {
    let mut editor = edit(&level("7 7"));
    let source = editor.home.path("gate.csv");
    fs::write(&source, WALLED).unwrap();
    editor.drop_file(&source);
    editor.expect("“-1” is ambiguous");
    editor.key(Key::Escape);
    editor.expect_grid("7 7");

    editor.drop_file(&source);
    editor.click("-1: Wall");
    assert!(!editor.shows("ambiguous"));
    editor.click("1: Fixed");
    editor.click("0: Fixed");
    editor.expect_grid("7 7");
    editor.click("Import");
    editor.expect_grid("2 1 1 2 / 1 # # 1");
    assert_eq!(editor.app().level().title, "gate");
}

#[test]
fn a_foreign_paste_is_previewed_and_then_floats_where_the_pointer_was() {
    for text in ["101\n111", "[[1, 0, 1], [1, 1, 1]]", "1\t0\t1\r\n1\t1\t1\r\n"] {
        let mut editor = edit(&level("# # # # / # # # #"));
        editor.hover((0, 1));
        editor.send([Event::Paste(text.to_owned())]);
        editor.expect("Read as holes: 0");
        editor.expect_grid("# # # # / # # # #");
        editor.click("Paste");
        editor.expect_grid("# ? . ? / # ? ? ?");
        editor.keys(CTRL, Key::Z);
        editor.expect_grid("# # # # / # # # #");
    }
}

#[test]
fn the_preview_of_many_symbols_fits_the_smallest_window() {
    let mut editor = edit(&level("."));
    editor.harness.set_size(vec2(800.0, 450.0));
    let row = (-1..59).map(|symbol: i32| symbol.to_string()).collect::<Vec<_>>().join(",") + "\n";
    editor.send([Event::Paste(row.repeat(60))]);
    editor.wait(1.0);
    let window = editor.harness.ctx.content_rect();
    for label in ["Import preview", "-1: Fixed", "Paste", "Cancel"] {
        assert!(window.contains_rect(editor.node(label).rect()), "{label}");
    }
}

#[test]
fn both_programs_tell_of_a_second_code_and_name_a_format_that_is_not_read() {
    let codes = format!("{} {}", level("1 1").to_code(), level("2 2").to_code());
    for (text, said) in [(codes.as_str(), "holds 2 share codes"), ("<a>11</a>", "XML that is not a Tiled map")] {
        let (mut editor, mut player) = (Home::new().editor(None), Home::new().player(None));
        editor.send([Event::Paste(text.to_owned())]);
        player.send([Event::Paste(text.to_owned())]);
        editor.expect(said);
        player.expect(said);
    }
}

#[test]
fn the_player_warns_of_what_is_ambiguous() {
    let home = Home::new();
    fs::write(home.path("gate.csv"), WALLED).unwrap();
    home.player(Some(&home.path("gate.csv"))).expect("“0” is ambiguous, and was read as a tile");
}

#[test]
fn the_file_dialog_and_the_folder_list_put_l2_before_l10() {
    let home = Home::new();
    home.save("l10.ron", &level("1 1"));
    let mut editor = home.editor(Some(&home.save("l2.ron", &level("1 1"))));
    editor.key(Key::F9);
    assert!(editor.node("l2.ron: Solvable").rect().top() < editor.node("l10.ron: Solvable").rect().top());
    editor.keys(CTRL, Key::O);
    assert!(editor.node("l2.ron").rect().top() < editor.node("l10.ron").rect().top());
}
