//! What goes into codes and pages, and what chats do to a code on its way.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use llk_core::format::mentions_code;
use llk_core::{Challenge, Face, Gravity, Kind, Level, Opened, Pack, ReadError, import, open};

use crate::support::{at, level, mv, rectangle, seeded, shuffled, start};

#[test]
fn a_code_whose_plus_signs_became_spaces_opens() {
    let lost = "LLK1a0WKsQoCMRAFf Wx1ygEG7s04j/YicWeWe8W461sFvL7phBlqmFmFxpVMl2EsbAX2SgVaXfXd6htmc5oL64Vs42KhzkYbTUPzC78T\
                OgaK6Ib tjagdLiWvKVTvhBadiE42D62r/d9h8myZSF";
    assert_eq!(import(lost.as_bytes()).unwrap().level.title, "Tea garden");
}

#[test]
fn a_code_survives_chats_links_and_mail() {
    let random = &mut seeded(1);
    let mut with_plus = 0;
    for _ in 0..150 {
        let level = shuffled(random, (6, 8), 4, Gravity::Off);
        let code = level.to_code();
        with_plus += usize::from(code.contains('+'));
        let spaced = code.replace('+', " ");
        let lines: Vec<_> = spaced.as_bytes().chunks(40).map(String::from_utf8_lossy).collect();
        let texts = [
            spaced.trim().to_owned(),
            format!("Try {spaced} tonight!"),
            lines.join("\r\n"),
            code.replace('+', "\n"),
            code.replace('+', "\u{a0}"),
            code.replace('+', "\\+"),
            format!("https://example.org/play.html#{code}"),
            format!("https://example.org/?a=1#{}", code.replace('+', "%2B").replace('/', "%2f")),
            format!("https://example.org/#{}", code.replace('+', "%20")),
        ];
        for text in texts {
            assert!(mentions_code(&text), "{text}");
            assert_eq!(import(text.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text}")).level, level);
        }
    }
    assert!(with_plus > 100);
}

#[test]
fn a_code_that_lost_anything_else_is_refused() {
    let code = rectangle(9, 16).to_code();
    for at in (6..code.len() - 1).filter(|&at| &code[at..=at] != "+") {
        let damaged = format!("{} {}", &code[..at], &code[at + 1..]);
        assert!(mentions_code(&damaged) && matches!(import(damaged.as_bytes()), Err(ReadError::DamagedCode)));
    }
}

/// Exif data with an artist, for a picture that must be turned a quarter.
const EXIF: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x02\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\
                      \x01\x3b\0\x02\0\0\0\x08\0\0\0\x26\0\0\0\0PRIVATE\0";

/// With private words wherever the format has room for them.
fn photo(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(24, 16, |x, y| Rgb([x as u8 * 10, y as u8 * 15, 255])).write_to(&mut file, format).unwrap();
    let file = file.into_inner();
    let segment = |marker: u8, data: &[u8]| [&[0xff, marker, 0, data.len() as u8 + 2], data].concat();
    let chunk = |name: &[u8], data: &[u8]| {
        let named = [name, data].concat();
        [&(data.len() as u32).to_be_bytes(), &named[..], &crc32fast::hash(&named).to_be_bytes()].concat()
    };
    let (start, early, late, end) = if format == ImageFormat::Png {
        let early = [chunk(b"eXIf", EXIF), chunk(b"tEXt", b"Author\0PRIVATE"), chunk(b"prVt", b"PRIVATE")];
        (33, early.concat(), chunk(b"iTXt", b"XML:com.adobe.xmp\0\0\0\0\0PRIVATE"), file.len() - 12)
    } else {
        let exif = segment(0xe1, &[b"Exif\0\0", EXIF].concat());
        let early = [exif, segment(0xe1, b"http://ns.adobe.com/xap/1.0/\0PRIVATE"), segment(0xed, b"PRIVATE")];
        (2, early.concat(), segment(0xfe, b"PRIVATE"), file.len() - 2)
    };
    [&file[..start], &early, &file[start..end], &late, &file[end..], b"PRIVATE"].concat()
}

fn picture_of(level: &Level) -> &[u8] {
    level.faces.of(Kind::FIRST)[0].picture().unwrap()
}

fn as_shown(file: &[u8]) -> (RgbImage, Orientation) {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format().unwrap().into_decoder().unwrap();
    (image::load_from_memory(file).unwrap().into_rgb8(), decoder.orientation().unwrap())
}

#[test]
fn a_photo_travels_without_its_notes_and_is_still_the_same() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        let mut original = level("1 1");
        let face = Face::from_text(&format!("data:image/png;base64,{}", STANDARD.encode(photo(format)))).unwrap();
        original.faces.set(Kind::FIRST, vec![face]).unwrap();
        let received = import(original.share_code().unwrap().as_bytes()).unwrap().level;
        assert!(!String::from_utf8_lossy(picture_of(&received)).contains("PRIVATE"));
        assert_eq!(as_shown(picture_of(&received)), (as_shown(&photo(format)).0, Orientation::Rotate90));
        assert_eq!((received.record_id(), received.for_sharing()), (original.record_id(), received.clone()));
        assert_eq!(Pack::new([original.clone()]).for_sharing(), Pack::new([received.clone()]));
        assert_eq!(picture_of(&Level::from_ron(&original.to_ron()).unwrap()), photo(format));

        for (sender, receiver) in [(&original, &received), (&received, &original)] {
            let mut game = start(sender);
            game.play(mv(0, 0, 0, 1), at(1)).unwrap();
            let mut challenge = Challenge::from_code(&Challenge::new(sender, &game, "").unwrap().to_code()).unwrap();
            assert!(challenge.take_faces_from(receiver) && !challenge.lacks_faces());
        }
    }
}

#[test]
fn a_broken_level_travels_without_comments_and_pictures_and_stays_broken() {
    let broken = [
        "Level(gird: [\"3 3\"] // PRIVATE: Ann's surprise\n)",
        "Level(gird: [\"3 3\"] /* PRIVATE\n PRIVATE */)",
        "Level(title: \"open, // PRIVATE\n grid: [\"3 3\"])",
        "Level(grid: [\"3 3\"] / PRIVATE\n)",
        "Level(grid: [\"3 3\"] /* PRIVATE\n)",
        "Level(faces: {1: [\"data:image/png;base64,PRIVATE\"]}, grid: [\"1 1\"])",
    ];
    for text in broken {
        let whole = "Level(grid: [\"1 1\"])";
        let pack =
            Pack::from_ron(&format!("// PRIVATE\nPack(levels: [{whole}, // PRIVATE\n{text},\n{whole}])")).unwrap();
        let Ok(Opened::Pack { pack: received, .. }) = open(pack.share_code().unwrap().as_bytes()) else { panic!() };
        assert_eq!(received, pack.for_sharing());
        assert!(pack.to_ron().contains(text) && !received.to_ron().contains("PRIVATE"), "{text}");
        assert_eq!(received.levels.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
    }
}
