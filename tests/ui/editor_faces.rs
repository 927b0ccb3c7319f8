//! Giving a level its own faces, finding kinds, and stamping text.

use std::path::PathBuf;

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use llk_core::{Cell, Face, Level};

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

pub fn sample_pictures(folder: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("crates/core/tests/pictures").join(folder)
}

/// Each kind's faces, with `#` for a photo.
fn faces(editor: &Editor) -> Vec<String> {
    let texts = |faces: &[Face]| faces.iter().map(|face| face.text().unwrap_or("#")).collect::<Vec<_>>().join("=");
    editor.app().level().faces.iter().map(|(_, faces)| texts(faces)).collect()
}

fn deals_only_faces(level: &Level) -> bool {
    let dealt = llk_core::make::deal_unproved(level, 5).grid.kind_counts();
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
    editor.expect("Left out phone.heic: It is not a PNG, JPEG, WebP");
    editor.expect("Left out copy.jpg: The level has it already.");
    assert!(!editor.shows("notes.txt") && !editor.shows("._0"));
    editor.expect("All 3 are on the board.");
    assert!(deals_only_faces(editor.app().level()));
    editor.click("Done");
    editor.expect("Solvable");
    editor.keys(CTRL, Key::Z);
    assert!(faces(&editor).is_empty() && editor.app().level().grid.tile_count() == 0);
}

#[test]
fn webp_gif_and_bmp_are_dropped_and_offered_by_the_file_dialog() {
    let mut editor = Home::new().editor(None);
    editor.drop_file(&sample_pictures("other-formats"));
    assert_eq!(faces(&editor), ["#"; 3]);
    editor.click("Add pictures…");
    editor.click("other-formats");
    for name in ["1.webp", "2.gif", "3.bmp"] {
        editor.expect(name);
    }
}

#[test]
fn wide_drawings_come_in_whole_and_can_be_cropped_one_or_all_also_later() {
    let are_whole = |editor: &Editor| -> Vec<bool> {
        let pictures = editor.app().level().faces.iter().map(|(_, faces)| faces[0].picture().unwrap());
        pictures.map(|file| image::load_from_memory(file).unwrap()).map(|face| face.width() > face.height()).collect()
    };
    let mut editor = Home::new().editor(None);
    editor.drop_file(&sample_pictures("wide-pictures"));
    assert_eq!(are_whole(&editor), [true; 3]);
    assert!(!editor.shows("looks like"));
    editor.click("Show whole pictures");
    assert_eq!(are_whole(&editor), [false; 3]);
    editor.expect("“green.png” looks like “blue.png”");
    editor.drop_file(&sample_pictures("wide-pictures"));
    editor.expect("Left out red.png: The level has it already.");
    editor.click("Done");
    editor.key(Key::A);
    editor.click("picture 2");
    editor.click("Show the whole picture");
    assert_eq!(are_whole(&editor), [false, true, false]);
    let green = Face::from_photo(&std::fs::read(sample_pictures("wide-pictures/green.png")).unwrap()).unwrap();
    assert_eq!(editor.app().level().faces.iter().nth(1).unwrap().1, [green]);
    editor.click("Undo");
    assert_eq!(are_whole(&editor), [false; 3]);
}

#[test]
fn a_photo_that_is_there_twice_is_pointed_out() {
    let mut editor = Home::new().editor(None);
    editor.drop_file(&sample_pictures("look-alikes"));
    assert_eq!(faces(&editor), ["#"; 3]);
    let notes: Vec<_> = editor.texts().into_iter().filter(|text| text.contains("looks like")).collect();
    assert!(!notes.is_empty());
    for note in notes {
        assert!(
            note.contains("seven.jpg") && note.contains("seven-sent-by-chat.jpg") && !note.contains("eight"),
            "{note}"
        );
    }
}

#[test]
fn a_word_that_differs_invisibly_is_a_repeat_and_letters_without_a_font_are_pointed_out() {
    let mut editor = Home::new().editor(None);
    editor.key(Key::A);
    editor.send([Event::Paste("caf\u{e9}\ncafe\u{301}\u{200b}\n".to_owned())]);
    assert_eq!(faces(&editor), ["caf\u{e9}"]);
    editor.expect("The level has it already.");
    assert!(!editor.shows("No font"));
    // Unicode has given these no meaning.
    editor.send([Event::Paste("\u{378}\tcat\n\u{379}\tdog\n".to_owned())]);
    editor.expect("No font was found for some letters of 2 words");
}

#[test]
fn one_dropped_picture_is_a_face_or_a_shape_as_the_designer_chooses() {
    let mut editor = edit(&level("? ? ? ?"));
    let path = photo(&editor.home, "a.png", 1);
    editor.drop_file(&path);
    editor.click("Trace its shape");
    editor.expect("Trim");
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
    editor.expect("You have added 2, and the board has room for 1.");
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
    editor.click("Put them on this level's tiles");
    assert_eq!(faces(&editor), ["cat=猫", "dog=狗", "bird=鸟", "fish=鱼"]);
    editor.expect("You have added 4, and the board has room for 2.");
    editor.click("One pair of each");
    editor.expect("All 4 are on the board.");
    editor.click("A word or an emoji");
    editor.send([Event::Paste(format!("horse\t马\n{}\t长", "long".repeat(20)))]);
    editor.expect("longer than the limit of 60");
    editor.expect("You have added 5, and the board has room for 4.");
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
    editor.click("Put them on the placed tiles");
    editor.expect("Picture 2: Mum × 2");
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
        editor
            .texts()
            .into_iter()
            .filter(|text| text.starts_with("Picture "))
            .map(|text| text[8..].to_owned())
            .collect()
    };
    assert!(kinds(&editor)[0].starts_with("900") && kinds(&editor)[1] == "999: Grandma", "{:?}", kinds(&editor));
    editor.click("Find a picture");
    for (search, found) in [("GRAND", "999: Grandma"), ("2", "2: frog"), ("teapot", "144: teapot")] {
        editor.keys(CTRL, Key::A);
        editor.type_text(search);
        assert_eq!(kinds(&editor), [found]);
    }
    editor.click("Picture 144: teapot");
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
    let has_wall = |row| stamped.places(|cell| cell == Cell::Wall).any(|pos| pos.row == row);
    assert_eq!((1..20).filter(|&row| has_wall(row) && !has_wall(row - 1)).count(), 2, "{stamped}");
    editor.keys(CTRL, Key::ArrowRight);
    let moved = editor.app().level().grid.clone();
    assert!(moved != stamped && moved.count(Cell::Wall) == stamped.count(Cell::Wall));
    assert!(moved.iter().all(|(_, cell)| cell != Cell::Hole));
    editor.keys(CTRL, Key::Z);
    editor.keys(CTRL, Key::Z);
    assert_eq!(editor.app().level().grid, whole.grid);
}

#[test]
fn escape_ends_a_search_of_the_palette() {
    let mut editor = Home::new().blank_editor();
    editor.click("Find a picture");
    editor.type_text("apple");
    assert!(!editor.shows("fox"));
    editor.key(Key::Escape);
    editor.expect("fox");
}
