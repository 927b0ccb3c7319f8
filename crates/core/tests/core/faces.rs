//! Words, emoji and pictures on tiles.

mod photos;

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::{ImageFormat, Rgb, RgbImage};
use llk_core::level::{FaceError, Faces};
use llk_core::{Budget, Face, Gravity, Kind, Level, Pos, deal, import};
use rand::RngExt;

use crate::forgiving::curly;
use crate::support::{level, mv, seeded, with_gravity};

fn kind(number: u16) -> Kind {
    Kind::new(number).unwrap()
}

fn texts(texts: &[&str]) -> Vec<Face> {
    texts.iter().map(|text| Face::from_text(text).unwrap()).collect()
}

fn file_of(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Noise, which weighs more than any photo.
pub fn photo(seed: u64) -> Face {
    let random = &mut seeded(seed);
    Face::from_photo(&file_of(&RgbImage::from_fn(192, 192, |_, _| Rgb(random.random())), ImageFormat::Png)).unwrap()
}

fn with_face(text: &str) -> String {
    format!(r#"Level(faces: {{7: ["cat", "{text}"]}}, grid: ["7 7"])"#)
}

fn embedded(file: &[u8]) -> String {
    with_face(&format!("data:image/png;base64,{}", STANDARD.encode(file)))
}

#[test]
fn the_stored_level_with_faces_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../../../tests/fixtures/v2/faces.ron");
    let level = Level::from_ron(text).unwrap();
    assert_eq!(level.faces.of(kind(1)), texts(&["cat", "猫"]));
    assert_eq!(level.faces.of(kind(2)), texts(&["🎂"]));
    assert_eq!(image::load_from_memory(level.faces.of(kind(3))[0].picture().unwrap()).unwrap().width(), 8);
    assert_eq!((&*level.win_message, &*level.to_ron()), ("Happy birthday!", text));
    assert_eq!(level.record_id(), "a2ab597d0ff4554c");
    assert_eq!(import(level.share_code().unwrap().as_bytes()).unwrap().level, level);
}

#[test]
fn faces_read_as_people_type_them() {
    let clean = with_face("猫，“喵”");
    let typed = [
        clean.replace("faces", "FACES"),
        clean.replace('{', "｛").replace('}', "｝"),
        clean.replace("\"cat\"", "“ cat ”"),
    ];
    for text in typed {
        assert_eq!(Level::from_ron(&text).unwrap().faces.of(kind(7)), texts(&["cat", "猫，“喵”"]), "{text}");
    }
    let picture = embedded(&file_of(&RgbImage::new(9, 9), ImageFormat::Png));
    for text in [
        curly(&picture),
        picture.replace("iVBOR", "iVB\r\n  OR"),
        picture.replace('=', ""),
        picture.replace("png", "jpg"),
    ] {
        assert_eq!(Level::from_ron(&text).unwrap(), Level::from_ron(&picture).unwrap(), "{text}");
    }
    for address in ["/etc/passwd", "cat.png", "https://example.org/cat.png"] {
        assert_eq!(Level::from_ron(&with_face(address)).unwrap().faces.of(kind(7))[1].text(), Some(address));
    }
}

#[test]
fn a_bad_face_is_refused_with_its_place_and_cause() {
    let noise = RgbImage::from_fn(64, 64, |x, y| Rgb([(x * y) as u8, x as u8, (y * 37) as u8]));
    let (png, jpeg) = (file_of(&noise, ImageFormat::Png), file_of(&noise, ImageFormat::Jpeg));
    let mut scrambled = png.clone();
    scrambled[60..90].fill(0);
    let cases = [
        (with_face(" "), "face 2 of kind 7: it is empty"),
        (with_face(&"长".repeat(61)), "face 2 of kind 7: its text is longer than the limit of 60"),
        (with_face("data:image/png;base64,iVB*"), "base64 digits, and these are damaged"),
        (with_face("data:image/svg+xml,<svg/>"), "a picture is written as"),
        (embedded(b"GIF89a"), "not a PNG or JPEG"),
        (embedded(&png[..png.len() / 2]), "cut short"),
        (embedded(&jpeg[..jpeg.len() - 200]), "cut short"),
        (embedded(&scrambled), "damaged"),
        (embedded(&file_of(&RgbImage::new(1025, 1), ImageFormat::Png)), "limit of 1024 pixels a side"),
        (with_face("x").replace("{7", "{1000"), "the kind 1000, and kinds are 1 to 999"),
        (with_face("x").replace('}', r#", 7: ["y"]}"#), "the kind 7 twice"),
        (with_face(&["x"; 2000].join("\",\"")), "limit of 2000 faces"),
        (with_face("x").replace(r#"["cat", "x"]"#, r#""cat""#), "expected '['"),
        (with_face("x").replace('{', "["), "expected '{'"),
        (format!("Level(win_message: {:?}, grid: [])", "a".repeat(2001)), "win_message is longer than the limit"),
    ];
    for (text, expected) in cases {
        let error = Level::from_ron(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
    assert_eq!(Face::from_photo(&jpeg[..jpeg.len() / 2]), Err(FaceError::Cut));
}

#[test]
fn a_level_of_150_photos_is_saved_and_is_too_large_for_a_code() {
    let mut album = level("? ?");
    for number in 1..=150 {
        album.faces.set(kind(number), vec![photo(number.into())]).unwrap();
    }
    assert_eq!(import(album.to_ron().as_bytes()).unwrap().level, album);
    assert!(album.share_code().unwrap_err().to_string().contains("send the file"));

    let before = album.faces.clone();
    let too_many = album.faces.set(kind(1), vec![photo(0); 1500]);
    assert_eq!((too_many, album.faces), (Err(FaceError::TooHeavy { mebibytes: Faces::MAX_PICTURE_MEBIBYTES }), before));
}

#[test]
fn kinds_with_faces_are_dealt_first_unless_they_are_fixed() {
    let mut layout = level("? ? ? ? ? ? / 900 900 ? ? ? ? / . . . . ? ?");
    for number in [500, 700, 900] {
        layout.faces.set(kind(number), texts(&["word"])).unwrap();
    }
    let counts = deal(&layout, 0, &Budget::default()).unwrap().grid.kind_counts();
    assert_eq!(counts, [(kind(1), 4), (kind(500), 4), (kind(700), 4), (kind(900), 2)].into());
}

#[test]
fn tiles_take_their_faces_in_turn_and_keep_them_as_they_slide() {
    let mut board = with_gravity(level("1 3 / 2 1 / 2 3"), Gravity::Down).board();
    let turns =
        |board: &llk_core::Board, cells: [(u8, u8); 2]| cells.map(|(row, col)| board.face_turn(Pos::new(row, col)));
    assert_eq!(turns(&board, [(0, 0), (1, 1)]), [Some(0), Some(1)]);
    board.play(mv(1, 0, 2, 0)).unwrap();
    assert_eq!(turns(&board, [(2, 0), (1, 1)]), [Some(0), Some(1)]);
    assert_eq!(turns(&board, [(0, 0), (9, 9)]), [None, None]);
}

#[test]
fn other_words_make_another_level_and_another_win_message_does_not() {
    let mut words = level("? ?");
    let plain = words.record_id();
    words.win_message = "Well done".to_owned();
    assert_eq!(words.record_id(), plain);
    assert!(words.to_ron().contains("version: 2"));
    words.faces.set(kind(1), texts(&["cat"])).unwrap();
    assert_ne!(words.record_id(), plain);
}
