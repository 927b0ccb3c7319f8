//! Giving a level its own faces, finding kinds, and stamping text.

use std::path::PathBuf;

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use llk_core::{Cell, Face, Level, Square};

use crate::driver::{CTRL, Editor, Home, edit, level};

/// Noise, which does not compress, and differs by `seed`.
fn photo(home: &Home, name: &str, seed: u32) -> PathBuf {
    let noise =
        |x: u32, y: u32| (x * 251 + y * 65_521 + seed).wrapping_pow(2).wrapping_mul(2_654_435_761).to_be_bytes();
    std::fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
    let picture = image::RgbImage::from_fn(240, 200, |x, y| image::Rgb([0, 1, 2].map(|part| noise(x, y)[part])));
    picture.save(home.path(name)).unwrap();
    home.path(name)
}

/// Each kind's faces, with `#` for a photo.
fn faces(editor: &Editor) -> Vec<String> {
    let texts = |faces: &[Face]| faces.iter().map(|face| face.text().unwrap_or("#")).collect::<Vec<_>>().join("=");
    editor.app().level().faces.iter().map(|(_, faces)| texts(faces)).collect()
}

fn deals_only_faces(level: &Level) -> bool {
    let dealt = llk_core::deal_unproved(level, 5).grid.kind_counts();
    dealt.into_keys().eq(level.faces.iter().map(|(kind, _)| kind))
}

#[test]
fn a_folder_of_photos_opens_from_the_command_line_and_a_word_needs_no_click() {
    let home = Home::new();
    photo(&home, "party/cake.jpg", 0);
    let mut editor = home.editor(Some(&home.path("party")));
    editor.type_text("Mum");
    editor.key(Key::Enter);
    assert_eq!(faces(&editor), ["#", "Mum"]);
}

#[test]
fn a_dropped_folder_becomes_a_birthday_level_and_its_bad_files_are_named() {
    let home = Home::new();
    for seed in 0..3 {
        photo(&home, &format!("party/{seed}.JPG"), seed);
    }
    let whole = std::fs::read(home.path("party/0.JPG")).unwrap();
    let others: [(&str, &[u8]); 5] = [
        ("copy.jpg", &whole),
        ("cut.jpg", &whole[..900]),
        ("phone.heic", b"x"),
        ("notes.txt", b"x"),
        ("._0.JPG", b"x"),
    ];
    for (name, bytes) in others {
        std::fs::write(home.path("party").join(name), bytes).unwrap();
    }
    let mut editor = home.editor(None);
    editor.drop_file(&home.path("party"));
    assert_eq!(faces(&editor), ["#"; 3]);
    editor.expect("Left out cut.jpg: The picture is cut short.");
    editor.expect("Left out phone.heic: It is not a PNG or JPEG");
    editor.expect("Left out copy.jpg: The level has it already.");
    assert!(!editor.shows("notes.txt") && !editor.shows("._0"));
    editor.expect("3 faces, all on the board.");
    assert!(deals_only_faces(editor.app().level()));
    editor.click("Done");
    editor.expect("Solvable");
    editor.keys(CTRL, Key::Z);
    assert!(faces(&editor).is_empty() && editor.app().level().grid.tile_count() == 0);
}

#[test]
fn one_dropped_picture_is_a_face_or_a_shape_as_the_designer_chooses() {
    let mut editor = edit(&level("? ? ? ?"));
    let path = photo(&editor.home, "a.png", 1);
    editor.drop_file(&path);
    editor.click("Trace its shape");
    editor.expect("Threshold");
    editor.click("Cancel");
    editor.drop_file(&path);
    editor.click("Put it on tiles");
    assert_eq!(faces(&editor), ["#"]);
    editor.expect_grid("? ? ? ?");
}

#[test]
fn several_pictures_are_chosen_at_once_and_many_are_too_large_for_a_code() {
    let mut editor = edit(&level("? ? ? ?"));
    for seed in 0..3 {
        photo(&editor.home, &format!("{seed}.png"), seed);
    }
    for seed in 3..70 {
        photo(&editor.home, &format!("more/{seed}.jpg"), seed);
    }
    editor.key(Key::A);
    for label in ["Add pictures…", "0.png", "1.png", "2.png", "1.png", "Open"] {
        editor.click(label);
    }
    editor.expect("2 faces, and the board has room for 1.");
    editor.click("Add a folder…");
    editor.choose_file(&editor.home.path("more"));
    assert_eq!(faces(&editor).len(), 69);
    editor.click("Done");
    editor.keys(CTRL, Key::G);
    editor.expect("Send the file.");
}

#[test]
fn two_pasted_columns_become_pairs_and_the_board_says_what_it_needs() {
    let mut editor = edit(&level("? ? ? ? ? ? ? ?"));
    editor.send([Event::Paste("cat\t猫\r\ndog\t狗\r\nbird\t鸟\r\nfish\t鱼\r\n".to_owned())]);
    assert_eq!(faces(&editor), ["cat=猫", "dog=狗", "bird=鸟", "fish=鱼"]);
    editor.expect("4 faces, and the board has room for 2.");
    editor.click("One pair of each");
    editor.expect("4 faces, all on the board.");
    editor.click("A word or an emoji");
    editor.send([Event::Paste(format!("horse\t马\n{}\t长", "long".repeat(20)))]);
    editor.expect("longer than the limit of 60");
    editor.expect("5 faces, and the board has room for 4.");
    editor.click("Make a board that fits");
    assert!(editor.app().level().grid.tile_count() == 10 && deals_only_faces(editor.app().level()));
}

#[test]
fn words_are_typed_edited_and_removed_and_each_step_is_undone() {
    let mut editor = edit(&level("1 1 2 2"));
    editor.key(Key::A);
    editor.click("A word or an emoji");
    for word in ["🎂", "Mum"] {
        editor.type_text(word);
        editor.key(Key::Enter);
    }
    editor.click("Put them on the fixed tiles");
    editor.expect("Kind 2: Mum × 2");
    editor.click("Mum");
    editor.click("Text of face 1");
    editor.keys(CTRL, Key::A);
    editor.key(Key::Backspace);
    for letter in ["D", "a", "d"] {
        editor.type_text(letter);
    }
    editor.click("Text of face 2");
    editor.type_text("爸爸");
    assert_eq!(faces(&editor), ["🎂", "Dad=爸爸"]);
    editor.click("Remove");
    assert_eq!(faces(&editor), ["🎂"]);
    editor.keys(CTRL, Key::Z);
    assert_eq!(faces(&editor), ["🎂", "Dad=爸爸"]);
    editor.click("Undo");
    assert_eq!(faces(&editor), ["🎂", "Mum"]);
    editor.harness.query_all_by_role(egui::Role::MultilineTextInput).last().unwrap().focus();
    editor.settle();
    editor.type_text("Happy birthday!");
    assert_eq!(editor.app().level().win_message, "Happy birthday!");
    editor.expect_grid("1 1 2 2");
}

#[test]
fn the_palette_leads_with_kinds_in_use_and_finds_the_others() {
    let mut own = level("900 900 ? ?");
    own.faces.set(llk_core::Kind::LAST, vec![Face::from_text("Grandma").unwrap()]).unwrap();
    let mut editor = edit(&own);
    let kinds = |editor: &Editor| -> Vec<String> {
        editor.texts().into_iter().filter(|text| text.starts_with("Kind ")).map(|text| text[5..].to_owned()).collect()
    };
    assert!(kinds(&editor)[0].starts_with("900") && kinds(&editor)[1] == "999: Grandma", "{:?}", kinds(&editor));
    editor.click("Find a kind");
    for (search, found) in [("GRAND", "999: Grandma"), ("2", "2: frog"), ("teapot", "144: teapot")] {
        editor.keys(CTRL, Key::A);
        editor.type_text(search);
        assert_eq!(kinds(&editor), [found]);
    }
    editor.click("Kind 144: teapot");
    editor.drag(&[(0, 2), (0, 3)]);
    editor.expect_grid("900 900 144 144");
}

#[test]
fn two_lines_are_stamped_over_the_level_which_shows_between_the_letters() {
    let whole = level(&vec!["? ".repeat(20); 20].join("/"));
    let mut editor = edit(&whole);
    editor.key(Key::Num3);
    editor.key(Key::T);
    editor.type_text("L");
    editor.key(Key::Enter);
    editor.type_text("T");
    editor.click("Stamp");
    let stamped = editor.app().level().grid.clone();
    let has_wall = |row| stamped.places_of(Cell::Wall).any(|pos| pos.row == row);
    assert_eq!((1..20).filter(|&row| has_wall(row) && !has_wall(row - 1)).count(), 2, "{stamped}");
    editor.keys(CTRL, Key::ArrowRight);
    let moved = editor.app().level().grid.clone();
    assert!(moved != stamped && moved.count(Cell::Wall) == stamped.count(Cell::Wall));
    assert!(moved.squares().all(|(_, square)| square != Square::Hole));
    editor.keys(CTRL, Key::Z);
    editor.keys(CTRL, Key::Z);
    assert_eq!(editor.app().level().grid, whole.grid);
}

#[test]
fn escape_ends_a_search_of_the_palette() {
    let mut editor = Home::new().editor(None);
    editor.click("Find a kind");
    editor.type_text("apple");
    assert!(!editor.shows("fox"));
    editor.key(Key::Escape);
    editor.expect("fox");
}
