//! Faces in play and in an exported picture.

use std::collections::HashSet;

use egui::epaint::Vertex;
use egui::{Key, Shape};
use image::{ImageFormat, Rgb, RgbImage};
use llk_core::{Face, Gravity, Kind, Level};
use llk_ui::art::TileSet;
use llk_ui::view::render_png;

use crate::driver::{CTRL, Home, Player, level, play};
use crate::editor_faces::sample_pictures;

const MAGENTA: Rgb<u8> = Rgb([250, 0, 250]);

fn with_faces(rows: &str, faces: Vec<Face>) -> Level {
    let mut level = level(rows);
    level.faces.set(Kind::FIRST, faces).unwrap();
    level
}

fn words(words: &[&str]) -> Vec<Face> {
    words.iter().map(|word| Face::from_text(word).unwrap()).collect()
}

fn rendered(level: &Level) -> RgbImage {
    image::load_from_memory(&render_png(level, TileSet::Animals)).unwrap().to_rgb8()
}

/// How many sprites cover a cell.
fn layers_on(player: &Player, cell: (u8, u8)) -> usize {
    let (tile, mut count) = (player.tile(cell), 0);
    for clipped in &player.harness.output().shapes {
        let Shape::Mesh(mesh) = &clipped.shape else { continue };
        let covers = |corners: &&[Vertex]| corners[0].pos.distance(tile.min) < 2.0;
        count += mesh.vertices.chunks(4).filter(covers).count();
    }
    count
}

/// The pixels of a tile in the picture of a level of one row and no title.
fn tile_in(picture: &RgbImage, col: u32) -> Vec<u8> {
    image::imageops::crop_imm(picture, 40 + 80 * col, 40, 80, 80).to_image().into_raw()
}

#[test]
fn words_name_their_tiles_show_under_ice_and_stay_with_them_as_they_slide() {
    let mut level = with_faces("1 1 / 1 1* / 2 2", words(&["one", "two", "three", "four"]));
    level.rules.gravity = Gravity::Down;
    let mut player = play(&level);
    player.wait(1.0);
    // The floor, the tile, its word, and the frost.
    assert_eq!([(2, 0), (0, 0), (1, 1)].map(|cell| layers_on(&player, cell)), [2, 3, 4]);
    player.click_tiles(&[(2, 0), (2, 1)]);
    player.wait(1.0);
    for name in ["one, row 1, column 0", "two, row 1, column 1", "three, row 2, column 0", "four, row 2, column 1"] {
        player.expect(name);
    }
}

#[test]
fn every_word_of_a_large_board_is_drawn_within_a_few_frames() {
    let texts: Vec<_> = (0..60).map(|number| format!("word {number}")).collect();
    let faces = texts.iter().map(|text| Face::from_text(text).unwrap()).collect();
    let mut player = play(&with_faces(&["1 1 1 1 1 1 1 1 1 1"; 6].join("/"), faces));
    player.wait(1.0);
    assert!((0..6).all(|row| (0..10).all(|col| layers_on(&player, (row, col)) == 3)));
}

#[test]
fn the_other_tile_set_changes_dealt_tiles_and_not_placed_ones_also_in_a_resumed_game() {
    let mut player = play(&level("2 2 3 3 / ? ? ? ?"));
    player.expect("fox, row 1");
    player.click_tiles(&[(0, 2), (0, 3)]);
    player.keys(CTRL, Key::Comma);
    player.click("Fruit and food");
    player.click("Close");
    let home = player.home.clone();
    drop(player);
    let mut player = home.player(Some(&home.path("level.ron")));
    assert_eq!(player.tiles_left(), 6);
    player.click("Resume");
    player.expect("frog, row 0");
    player.expect("apple, row 1");
}

#[test]
fn a_picture_shows_a_sample_deal_with_its_faces_under_the_title() {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(8, 8, MAGENTA).write_to(&mut file, ImageFormat::Png).unwrap();
    let mut level = with_faces("? ? ? ?", vec![Face::from_photo(file.get_ref()).unwrap()]);
    let plain = rendered(&level);
    let is_photo = |x, y| (0..3).all(|part| plain.get_pixel(x, y)[part].abs_diff(MAGENTA[part]) < 8);
    // The first tile is 80 pixels from 40, 40. Its photo reaches the rim, and has round corners.
    assert_eq!([is_photo(80, 80), is_photo(47, 80), is_photo(45, 45)], [true, true, false]);
    level.title = "For Mum".to_owned();
    let titled = rendered(&level);
    let heading = titled.rows().take((titled.height() - plain.height()) as usize).flatten();
    assert!(heading.filter(|pixel| pixel.0 == [255; 3]).count() > 100);
    assert_ne!(rendered(&with_faces("? ?", words(&["yes"]))), rendered(&with_faces("? ?", words(&["no"]))));
}

#[test]
fn selecting_a_flower_says_that_any_other_matches_it() {
    let mut player = Home::new().player(None);
    player.keys(CTRL, Key::Comma);
    player.click("Mahjong");
    player.click("Close");
    let mut layout = level(&["????????????"; 6].join("/"));
    layout.deal.kinds = 36.try_into().ok();
    player.send([egui::Event::Paste(layout.to_code())]);
    assert!(!player.shows("Any flower"));
    let grid = player.game().board().to_grid();
    let flower = grid.iter().find(|(_, cell)| cell.kind().is_some_and(|kind| kind.number() == 35)).unwrap().0;
    player.click_tiles(&[(flower.row, flower.col)]);
    player.expect("Any flower");
}

#[test]
fn no_two_kinds_of_a_picture_look_the_same() {
    for file in [include_str!("../faces/accents.ron"), include_str!("../faces/alike.ron")] {
        let mut level = Level::from_ron(file).unwrap();
        let kinds = level.faces.iter().count() as u32;
        level.grid = (1..=kinds).chain(1..=kinds).map(|kind| format!("{kind} ")).collect::<String>().parse().unwrap();
        let picture = rendered(&level);
        assert_eq!((0..kinds).map(|col| tile_in(&picture, col)).collect::<HashSet<_>>().len() as u32, kinds);
    }
}

#[test]
fn a_wide_picture_shows_the_dot_at_its_end() {
    for (name, part) in [("red", 0), ("green", 1), ("blue", 2)] {
        let file = std::fs::read(sample_pictures("wide-pictures").join(format!("{name}.png"))).unwrap();
        let tile = tile_in(&rendered(&with_faces("1 1", vec![Face::from_photo(&file).unwrap()])), 0);
        let is_dot = |pixel: &&[u8]| (0..3).all(|other| (pixel[other] > 90) == (other == part));
        assert!(tile.chunks(3).filter(is_dot).count() > 40, "{name}");
    }
}

#[test]
fn a_picture_credits_twemoji_exactly_when_it_shows_some() {
    let is_credited = |level: &Level| {
        let picture = rendered(level);
        let backdrop = *picture.get_pixel(0, 0);
        picture.rows().rev().take(30).flatten().filter(|&&pixel| pixel != backdrop).count() > 200
    };
    let mut titled = with_faces("1 1", words(&["yes"]));
    titled.title = "Party 🎂".to_owned();
    let with_art = [level("1 1"), with_faces("1 1", words(&["🎂"])), with_faces("1 1", words(&["Mum 🎂"])), titled];
    assert!(with_art.iter().all(is_credited));
    assert!(![level("900 900"), with_faces("1 1", words(&["yes"]))].iter().any(is_credited));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_fonts_installed_render_tells_the_author_and_thai_tiles_can_be_told_apart() {
    let home = Home::new();
    let mut thai = level("1 2 3 4 1 2 3 4");
    let rows = [["แมว", "cat"], ["ปลา", "fish"], ["หมา", "dog"], ["за\u{301}мок", "castle"]];
    for (kind, row) in Kind::all().zip(rows) {
        thai.faces.set(kind, words(&row)).unwrap();
    }
    std::fs::write(home.path("fonts.conf"), "<fontconfig/>").unwrap();
    let mut llk = std::process::Command::new(env!("CARGO_BIN_EXE_llk"));
    llk.env("FONTCONFIG_FILE", home.path("fonts.conf"));
    let done =
        llk.arg("render").arg(home.save("thai.ron", &thai)).arg("-o").arg(home.path("thai.png")).output().unwrap();
    let warnings = String::from_utf8(done.stderr).unwrap();
    assert!(done.status.success() && warnings.lines().count() == 3, "{warnings}");
    assert!(warnings.contains("no font was found for some letters of kind 2 (ปลา / fish)"), "{warnings}");
    let picture = image::open(home.path("thai.png")).unwrap().to_rgb8();
    assert_eq!((0..8).map(|col| tile_in(&picture, col)).collect::<HashSet<_>>().len(), 8);
}

#[test]
fn a_title_that_egui_would_set_wrongly_goes_to_the_typesetter() {
    for (title, is_left_to_egui) in [("Anna 25 猫", true), ("שלום Anna 25", false), ("за\u{301}мок", false)] {
        let player = crate::driver::play(&crate::receiving::titled(title, "1 1"));
        player.expect(title);
        assert_eq!(player.painted_text(title).is_some(), is_left_to_egui, "{title}");
    }
}
