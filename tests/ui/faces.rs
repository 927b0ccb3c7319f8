//! Faces in play and in an exported picture.

use egui::{Key, Shape};
use image::{ImageFormat, Rgb, RgbImage};
use llk_core::{Face, Gravity, Kind, Level};
use llk_ui::art::TileSet;
use llk_ui::view::render_png;

use crate::driver::{CTRL, Home, level, play};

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

#[test]
fn words_name_their_tiles_show_under_ice_and_stay_with_them_as_they_slide() {
    let mut level = with_faces("1 1 / 1 1* / 2 2", words(&["one", "two", "three", "four"]));
    level.rules.gravity = Gravity::Down;
    let mut player = play(&level);
    let is_drawn = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == "four");
    assert!(player.harness.output().shapes.iter().any(|clipped| is_drawn(&clipped.shape)));
    player.click_tiles(&[(2, 0), (2, 1)]);
    player.wait(1.0);
    for name in ["one, row 1, column 0", "two, row 1, column 1", "three, row 2, column 0", "four, row 2, column 1"] {
        player.expect(name);
    }
}

#[test]
fn a_long_word_is_broken_and_a_shorter_one_stays_whole() {
    let player = play(&with_faces("1 1 1 1", words(&["internationalization", "strawberry", "1234567890123456"])));
    for lines in ["internatio-\nnalization", "strawberry", "12345678\n90123456"] {
        let is_drawn = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == lines);
        assert!(player.harness.output().shapes.iter().any(|clipped| is_drawn(&clipped.shape)), "{lines}");
    }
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
