//! Share codes and other programs' formats.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder, ZlibEncoder};
use image::{ImageFormat, Rgb, RgbImage};
use llk_core::level::Size;
use llk_core::{Budget, Cell, Gravity, Level, Note, Origin, deal, import};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{level, rectangle, seeded, shuffled};

#[track_caller]
fn expect(text: &str, rows: &str) -> Vec<Note> {
    let imported = import(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert_eq!(imported.level.grid.to_string(), level(rows).grid.to_string(), "{text}");
    imported.notes
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    import(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_code_holds_the_whole_level_and_survives_chat_and_mail() {
    let random = &mut seeded(10);
    for round in 0..60 {
        let mut level = shuffled(random, (4, 6), 6, Gravity::ALL[round % 13]);
        level.title = format!("LLK1 “{round}” 连\"");
        level.rules.bomb_limit = None;
        let level = deal(&level, 0, &Budget::default()).unwrap_or(level);
        let code = level.to_code();
        let lines: Vec<_> =
            code.as_bytes().chunks(random.random_range(1..40)).map(|line| str::from_utf8(line).unwrap()).collect();
        for text in [
            code.clone(),
            lines.join("\r\n"),
            format!("> {}", lines.join("\n> ")),
            format!("My LLK1 level: `{code}` enjoy"),
            format!("{code} enjoy it"),
        ] {
            assert_eq!(import(text.as_bytes()).unwrap().level, level, "{text}");
        }
    }
}

#[test]
fn a_classic_layout_has_a_short_code_even_at_its_most_irregular() {
    let random = &mut seeded(11);
    for _ in 0..200 {
        let mut level = rectangle(9, 16);
        level.title = "A level of mine".to_owned();
        for pos in level.grid.size().positions() {
            level.grid[pos] = *[Cell::DEALT, Cell::DEALT, Cell::Hole].choose(random).unwrap();
        }
        assert!(level.to_code().len() < 200, "{}", level.to_code());
    }
}

#[test]
fn a_damaged_code_is_refused_and_never_misread() {
    let (level, code) = (rectangle(3, 4), rectangle(3, 4).to_code());
    for place in 4..code.len() {
        assert!(error(&code[..place]).contains("damaged"));
        let changed =
            format!("{}{}{}", &code[..place], if &code[place..=place] == "A" { "Q" } else { "A" }, &code[place + 1..]);
        assert!(import(changed.as_bytes()).map_or(true, |read| read.level == level), "{changed}");
    }
    assert!(error(code.to_lowercase()).contains("damaged"));
    assert!(error(code.replacen('1', "5", 1)).contains("newer"));

    let mut bomb = DeflateEncoder::new(Vec::new(), Compression::best());
    bomb.write_all(&vec![b' '; 4 << 20]).unwrap();
    let mut body = bomb.finish().unwrap();
    body.extend(crc32fast::hash(&body).to_le_bytes());
    let bytes = [&[body.len() as u8 | 0x80, (body.len() >> 7) as u8][..], &body].concat();
    assert!(error(format!("LLK1{}", BASE64_STANDARD_NO_PAD.encode(bytes))).contains("unpacks to more than the limit"));
}

#[test]
fn one_tile_symbol_is_dealt_and_several_are_fixed() {
    assert_eq!(
        expect("0110\r\n1001\r\n", ". ? ? . / ? . . ?"),
        [Note::Holes(vec!["0".into()]), Note::Dealt("1".into())]
    );
    expect("1_1\n_1_\n1__", "? . ? / . ? . / ? . .");
    expect(" ##\n####\n #  \n #", ". ? ? . / ? ? ? ? / . ? . . / . ? . .");
    expect("ab-\n-ba", "1 2 . / . 2 1");
    expect("? 7 #\n7 ? .", "? 7 # / 7 ? .");
    expect("12 0 5\n5 0 12", "12 . 5 / 5 . 12");
    let notes = expect(&"10".repeat(100), &[["? ."; 10].join(" ").as_str(); 10].join("/"));
    assert_eq!(notes[0], Note::Folded { rows: 10, cols: 20 });
    assert_eq!(import("1".repeat(209).as_bytes()).unwrap().level.grid.size(), Size::new(11, 19).unwrap());
    assert!(error("1".repeat(150)).contains("one line of 150"));
    assert!(error("0110\n101\n0110").contains("row 1 has 3 cells"));
    expect("🐱🐶❤\u{fe0f}\n🐱🐶❤\u{fe0f}", "2 3 1 / 2 3 1");
    assert!(error("你好，这是我的关卡").contains("other text"));
    assert!(error(r#"{"grid":["1 1"]}"#).contains("no rows in brackets"));
    assert!(error("Dear all,\nthe meeting is moved to Friday.\nBest wishes").contains("cannot be read"));
}

#[test]
fn spreadsheets_read_with_any_separator() {
    for separator in [",", ";", "\t", "|"] {
        expect(&"3,,5\n,,\n\"5\",,3.0\n".replace(',', separator), "3 . 5 / . . . / 5 . 3");
        expect(&"fox,,owl\nowl,,fox".replace(',', separator), "1 . 2 / 2 . 1");
    }
    let notes = expect("sep=;\nMy level;;;\n;;;\n;x;x;\n;;x;x\n;x;x\n;;;\n", "? ? . / . ? ? / ? ? .");
    assert!(notes.contains(&Note::SkippedLines(1)) && notes.contains(&Note::Cropped { rows: 3, cols: 3 }));
    assert_eq!(expect("3E+00,Fox\n\nfox,3", "1 2 / 2 1")[0], Note::SkippedLines(1));
    assert!(error("3,5,5\n3,#N/A,7").contains("row 1, column 1"));
    let list = format!("0\tfirst\t{}\n1\tsecond\t{}", "1_".repeat(100), "1".repeat(200));
    assert_eq!(expect(&list, &[["? ."; 10].join(" ").as_str(); 10].join("/"))[0], Note::FirstOf(2));
    for heading in ["第一列,第二列", "col1,col2", "列1,列2", "A,B"] {
        assert_eq!(expect(&format!("{heading}\n5,7\n5,7"), "5 7 / 5 7"), [Note::SkippedLines(1)]);
    }
    expect("| 1 | 2 |\n|---|:-:|\n| 1 | 2 |", "1 2 / 1 2");
    // Tiled's own export.
    expect("-1,0,4\n4,0,-1", ". 1 2 / 2 1 .");
    expect("-1,0\n0,-1", ". ? / ? .");
}

fn tmx(layers: &[String]) -> String {
    let layers: String =
        layers.iter().map(|data| format!(r#"<layer id="1" name="a" width="3" height="2">{data}</layer>"#)).collect();
    format!(
        r#"<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd"><map version="1.10" orientation="orthogonal" width="3" height="2"
        tilewidth="32" tileheight="32"><tileset firstgid="1" source="absent.tsx"/>{layers}</map>"#
    )
}

fn zlib_data(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    format!(r#"<data encoding="base64" compression="zlib">{}</data>"#, BASE64_STANDARD.encode(packer.finish().unwrap()))
}

#[test]
fn tiled_maps_read_in_every_encoding_without_their_tileset() {
    // The second 5 is flipped.
    let numbers: [u32; 6] = [5, 0, 2, 2, 0, 5 | 1 << 31];
    let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let base64 = |how: &str, bytes: &[u8]| {
        format!("<data encoding=\"base64\" {how}>\n {}\n</data>", BASE64_STANDARD.encode(bytes))
    };
    let csv = format!("<data encoding=\"csv\">\n{}\n</data>", numbers.map(|number| number.to_string()).join(",\n"));
    let elements = format!("<data>{}</data>", numbers.map(|number| format!("<tile gid=\"{number}\"/>")).concat());
    let packed = [
        base64("", &bytes),
        zlib_data(&bytes),
        base64("compression=\"gzip\"", &gzip.finish().unwrap()),
        base64("compression=\"zstd\"", &zstd),
    ];
    for data in packed.into_iter().chain([csv.clone(), elements]) {
        assert_eq!(expect(&tmx(&[data]), "5 . 2 / 2 . 5"), []);
    }
    assert_eq!(expect(&tmx(&[csv.clone(), csv]), "5 . 2 / 2 . 5"), [Note::DroppedTiles(4)]);
    let chunk = r#"<data encoding="csv"><chunk x="-17" y="-1" width="2" height="2">7,7,0,7</chunk></data>"#;
    expect(&tmx(&[chunk.to_owned()]).replace("<map ", "<map infinite=\"1\" "), "? ? / . ?");
    let apart = r#"<data encoding="csv"><chunk x="-2" y="16" width="2" height="1">4,9</chunk>
        <chunk x="0" y="15" width="1" height="2">9,4</chunk></data>"#;
    expect(&tmx(&[apart.to_owned()]).replace("<map ", "<map infinite=\"1\" "), ". . 9 / 4 9 4");
    assert!(error(tmx(&[zlib_data(&vec![0; 8 << 20])])).contains("unpacks to more than the limit"));
    assert!(error(tmx(&[zlib_data(&[0; 8])])).contains("3 x 2 has 2 tiles"));
    assert!(error("<map>".repeat(100_000)).contains("nest"));
}

const LAYOUT: &str = "kmahjongg-layout-v1.1\n# mine\nw8\nh4\nd2\n1212..12\n4343..43\n.12.....\n.43.....\n# upper\n.12.....\n.43.....\n........\n........\n";

#[test]
fn a_kmahjongg_layout_keeps_its_bottom_layer_and_reports_the_rest() {
    assert_eq!(expect(LAYOUT, "? ? . ? / ? . . ."), [Note::Snapped(1), Note::DroppedTiles(1)]);
    expect(&LAYOUT[1..].replace('\n', "\r"), "? ? . ? / ? . . .");
    assert!(error(&LAYOUT[..60]).contains("cut short"));
}

fn picture(format: ImageFormat, side: u32) -> Vec<u8> {
    let is_ring = |x: u32, y: u32| {
        (10..40).contains(&x) && (10..40).contains(&y) && !((20..30).contains(&x) && (20..30).contains(&y))
    };
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(side, 50, |x, y| Rgb(if is_ring(x, y) { [250, 240, 90] } else { [20, 30, 90] }))
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn a_picture_gives_its_silhouette() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let Origin::Picture(shape) = import(&picture(format, 70)).unwrap().origin else { panic!("not a picture") };
        assert_eq!(shape.to_grid(shape.size_within(3, 60), 0.5), level("? ? ? / ? . ? / ? ? ?").grid);
    }
    assert!(error(picture(ImageFormat::Png, 6_001)).contains("limit of 6000 pixels"));
    assert!(error(picture(ImageFormat::Png, 5)).contains("one colour"));
}

/// Whatever a damaged file reads as is a level that can be saved and shared.
#[test]
fn no_reader_panics_on_damaged_input() {
    let dealt = deal(&rectangle(2, 4), 0, &Budget::default()).unwrap();
    let texts = [
        dealt.to_ron(),
        dealt.to_ron().replace('"', "”"),
        dealt.to_code(),
        LAYOUT.to_owned(),
        tmx(&[zlib_data(&[1; 24])]),
        "a;;b\n\"b\";;a".to_owned(),
        "0110\n1001".to_owned(),
        "map = { // two\n {1, 'a'}, /* b */ {\"a\", 1} };".to_owned(),
        include_str!("../imports/other-format.tmj").to_owned(),
    ];
    let samples: Vec<_> = texts
        .map(String::into_bytes)
        .into_iter()
        .chain([picture(ImageFormat::Png, 50), picture(ImageFormat::Jpeg, 50)])
        .collect();
    let splinters =
        ["\"", "“", "\\", "```", "r#\"", "/*", "连", "\n", ",", ":", "(", "-1", "99999999999", "\u{feff}", "<"];
    let random = &mut seeded(12);
    for round in 0..9_000 {
        let mut bytes = samples[round % samples.len()].clone();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=bytes.len());
            let end = (start + [0, 1, 5, 10_000][random.random_range(0..4)]).min(bytes.len());
            let splinter = if random.random() {
                vec![random.random()]
            } else {
                splinters.choose(random).unwrap().as_bytes().to_vec()
            };
            bytes.splice(start..end, splinter);
        }
        for read in
            [Level::from_ron(&String::from_utf8_lossy(&bytes)).ok(), import(&bytes).ok().map(|imported| imported.level)]
                .into_iter()
                .flatten()
        {
            assert_eq!(import(read.to_code().as_bytes()).unwrap().level.to_ron(), read.to_ron());
        }
    }
}
