//! Picture files on their way to being faces, and faces that look alike.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use llk_core::level::{FaceError, Framing, Photo};
use llk_core::{Face, Level};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn pixels(face: &Face) -> RgbaImage {
    image::load_from_memory(face.picture().unwrap()).unwrap().into_rgba8()
}

/// Shaded all over, as what a camera takes.
fn scenery(width: u32, height: u32) -> RgbImage {
    let wave = |x: u32, y: u32, length: f32| (128.0 + 120.0 * ((x + y / 2) as f32 / length).sin()) as u8;
    RgbImage::from_fn(width, height, |x, y| Rgb([wave(x, y, 31.0), wave(y, x, 47.0), wave(x, 0, 73.0)]))
}

#[test]
fn a_photo_is_cut_to_its_middle_and_a_flag_a_cut_out_and_a_panorama_stay_whole() {
    let flag = RgbImage::from_fn(900, 600, |x, _| Rgb(if (140..760).contains(&x) { [0, 0, 250] } else { [250, 0, 0] }));
    let cut_out = RgbaImage::from_pixel(30, 50, Rgba([9, 9, 9, 100]));
    let files = [png(scenery(800, 600)), png(flag), png(cut_out), png(scenery(1800, 600)), png(scenery(4000, 1))];
    let shown = files.each_ref().map(|file| pixels(&Face::from_photo(file).unwrap()));
    assert_eq!(shown.each_ref().map(RgbaImage::dimensions), [(192, 192), (192, 128), (30, 50), (192, 64), (192, 1)]);
    assert_eq!(shown[2][(15, 15)][3], 100);

    let cropped_flag = pixels(Photo::read(&files[1]).unwrap().face(Framing::Cropped));
    assert_eq!(cropped_flag.dimensions(), (192, 192));
    assert!(cropped_flag.pixels().all(|pixel| pixel[0] < 40 && pixel[2] > 200));
    assert_eq!(pixels(Photo::read(&files[0]).unwrap().face(Framing::Whole)).dimensions(), (192, 144));
}

#[test]
fn webp_gif_and_bmp_become_faces_and_shapes_and_a_cut_one_is_refused() {
    for (name, part) in [("1.webp", 0), ("2.gif", 2), ("3.bmp", 1)] {
        let file = sample(&format!("other-formats/{name}"));
        let corner = pixels(&Face::from_photo(&file).unwrap())[(2, 2)];
        assert!((0..3).all(|other| (corner[other] > 100) == (other == part)), "{name}: {corner:?}");
        assert!(llk_core::import(&file).unwrap().level.grid.tile_count() > 0, "{name}");
        for length in 0..file.len() * 3 / 4 {
            assert!(Face::from_photo(&file[..length]).is_err(), "{name} cut at {length}");
        }
    }
    assert_eq!(Face::from_photo(b"BMW is no bitmap, however it starts"), Err(FaceError::NotAPicture));
}

#[test]
fn a_photo_is_known_again_after_a_chat_and_another_is_not_taken_for_it() {
    let [seven, sent, eight] = ["seven", "seven-sent-by-chat", "eight"]
        .map(|name| Face::from_photo(&sample(&format!("look-alikes/{name}.jpg"))).unwrap());
    assert!(seven != sent && seven.looks_like(&sent) && !seven.looks_like(&eight));

    let (original, mut file) = (scenery(1200, 900), Vec::new());
    let smaller = image::imageops::resize(&original, 333, 250, FilterType::Triangle);
    smaller.write_with_encoder(JpegEncoder::new_with_quality(&mut file, 40)).unwrap();
    assert!(Face::from_photo(&png(original)).unwrap().looks_like(&Face::from_photo(&file).unwrap()));

    // Two cards that differ in one small dot.
    let card = |left: u32| {
        let is_dot = |x: u32, y: u32| (left..left + 8).contains(&x) && (90..98).contains(&y);
        Face::from_photo(&png(RgbImage::from_fn(192, 192, |x, y| Rgb([if is_dot(x, y) { 0 } else { 255 }; 3]))))
    };
    assert!(!card(80).unwrap().looks_like(&card(100).unwrap()));
}

#[test]
fn texts_look_alike_unless_their_difference_shows() {
    let looks_alike = |(a, b): (&str, &str)| Face::from_text(a).unwrap().looks_like(&Face::from_text(b).unwrap());
    let alike = [
        ("cat", "cat\u{200b}"),
        ("cat", "c\u{200d}a\u{ad}t"),
        ("caf\u{e9}", "cafe\u{301}"),
        ("❤", "❤\u{fe0f}"),
        ("ice cream", "ice\u{a0} \u{200e} cream"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
    ];
    let different = [
        ("за\u{301}мок", "замо\u{301}к"),
        ("cat", "Cat"),
        ("👨\u{200d}🍳", "👨🍳"),
        ("می\u{200c}روم", "میروم"),
        ("🏴", "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}"),
    ];
    assert_eq!((alike.map(looks_alike), different.map(looks_alike)), ([true; 6], [false; 5]));
}

#[test]
fn what_cannot_be_seen_stays_in_the_file_and_in_the_record_id() {
    let [plain, hidden] = ["cat", "cat\\u{200b}"]
        .map(|word| Level::from_ron(&format!(r#"Level(faces: {{1: ["{word}"]}}, grid: ["1 1"])"#)).unwrap());
    assert_ne!(plain.record_id(), hidden.record_id());
    assert_eq!(Level::from_ron(&hidden.to_ron()).unwrap(), hidden);
}
