//! Other games' files: each is read rightly, or warned of, or refused by its name.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, Luma};
use llk_core::reader::{Formats, Imported, MapError, open_file};
use llk_core::{Grid, Note, Pos, import};

use crate::support::level;

fn sample(name: &str) -> Imported {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/imports").join(name);
    open_file(&path, Formats::Any).unwrap().into_level().unwrap()
}

#[track_caller]
fn read(text: &str) -> Imported {
    import(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

#[track_caller]
fn expect(imported: &Imported, rows: &str) {
    assert_eq!(imported.level.grid.to_string(), level(rows).grid.to_string());
}

#[track_caller]
fn expect_refusal(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = import(bytes.as_ref()).map(|imported| imported.level.grid.to_string()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error:?} lacks {cause:?}");
}

fn ambiguous(imported: &Imported) -> Vec<&str> {
    let symbols = imported.notes.iter().filter_map(|note| match note {
        Note::Ambiguous { symbol, .. } => Some(symbol.as_str()),
        _ => None,
    });
    symbols.collect()
}

#[test]
fn the_samples_give_their_grids_and_say_what_was_decided() {
    let zero_is_a_hole = || Some(Note::Holes(vec!["0".into()]));
    let cases = [
        ("brackets.txt", ". . . . . . / . 7 8 8 7 . / . 9 5 5 9 . / . . . . . .", zero_is_a_hole()),
        ("array-refused.json", ". . . . . . . . . . / . ? ? ? ? ? ? ? ? . / . ? ? . . . . ? ? .", zero_is_a_hole()),
        ("read-as-letters.json", "4 6 . . / 6 4 2 2", zero_is_a_hole()),
        ("other-format.tmj", "1 2 3 / 3 2 1", None),
        ("zero-tile.txt", "2 3 1 4 / 4 1 3 2", Some(Note::Ambiguous { symbol: "0".into(), cell: "1".into() })),
        ("spaced-emoji.txt", "1 2 / 1 2", Some(Note::Renumbered(vec!["🐱".into(), "🐶".into()]))),
        ("two-blocks.txt", "? ? . . ? ? / ? ? . . ? ?", Some(Note::Dealt("X".into()))),
        ("tiled-csv-flip.csv", "3 3 . / 5 . 5", Some(Note::Unflipped(1))),
        ("tmx-not-square.tmx", "4 4 6 / 6 4 4", Some(Note::NotSquare("hexagonal".into()))),
        ("hidden-layer.tmx", "5 5 7 7 / 9 9 8 8", Some(Note::DroppedHidden(2))),
        ("objects.tmx", "5 5 . . / 9 9 8 8", Some(Note::DroppedObjects(2))),
        ("snap-symmetry.layout", "? . . . ? / ? ? ? ? ? / . . ? . .", Some(Note::Snapped(2))),
    ];
    for (name, rows, note) in cases {
        let imported = sample(name);
        expect(&imported, rows);
        assert!(note.map_or(imported.notes.is_empty(), |note| imported.notes.contains(&note)), "{imported:?}");
    }
    assert_eq!(sample("divide.ron").level.title, "12 ÷ 4");
}

#[test]
fn what_could_mean_two_things_is_a_warning_and_nothing_else_is() {
    assert_eq!(ambiguous(&sample("negative-wall.csv")), ["-1", "0"]);
    assert_eq!(ambiguous(&sample("tiled-full-board.csv")), ["0"]);
    assert_eq!(ambiguous(&read("1,-2,1\n2,-2,2")), ["-2"]);
    assert_eq!(ambiguous(&read(&"⬜⬛⬛⬜⬛⬛\n".repeat(4))), ["⬛", "⬜"]);
    assert!(sample("tiled-full-board.csv").notes.last().unwrap().to_string().contains("--map=0="));
    for clear in ["0110\n1111", "0,0,0,0\n0,1,2,0\n0,2,1,0\n0,0,0,0", "a0-b\nb-0a", "1,-1,2\n2,-1,1", "1,0,2\n2,#,1"] {
        assert_eq!(ambiguous(&read(clear)), [""; 0], "{clear}");
    }
}

#[test]
fn a_mapped_symbol_is_settled_and_the_others_are_guessed_afresh() {
    let mapped = |mut imported: Imported, meanings: &[(&str, &str)]| {
        for (symbol, cell) in meanings {
            imported.map_symbol(symbol, cell).unwrap();
        }
        assert_eq!(ambiguous(&imported), [""; 0]);
        imported
    };
    for meanings in [&[("-1", "#")][..], &[("1", "?"), ("0", "."), ("-1", "#")]] {
        expect(&mapped(sample("negative-wall.csv"), meanings), ". ? ? . / ? # # ? / ? ? ? ? / . ? ? .");
    }
    expect(&mapped(sample("tiled-full-board.csv"), &[("0", "4")]), "4 1 2 4 / 1 3 3 2");
    expect(&mapped(sample("objects.tmx"), &[("", "#"), ("5", "?")]), "? ? # # / 9 9 8 8");
    expect(&mapped(read("a,b,c\nc,b,a"), &[("a", "7*"), ("b", "o"), ("c", "~")]), "7* o ~ / ~ o 7*");
    expect(&mapped(read("7,8\n8,7"), &[("8", "9")]), "7 9 / 9 7");
    expect(&mapped(read("5,W,7\n7,W,5"), &[("W", "#")]), "5 # 7 / 7 # 5");
    expect(&mapped(read("Fox,Owl,Elk\nElk,Owl,Fox"), &[("Owl", "1")]), "3 1 2 / 2 1 3");
}

#[test]
fn the_legend_counts_symbols_and_a_bad_meaning_changes_nothing() {
    let mut imported = sample("negative-wall.csv");
    let legend: Vec<_> = imported.legend().iter().map(|entry| (&*entry.symbol, entry.count, &*entry.cell)).collect();
    assert_eq!(legend, [("-1", 2, "."), ("0", 4, "1"), ("1", 10, "2")]);
    for cell in ["", "x", "0", "1000", "##", "1 2"] {
        assert_eq!(imported.map_symbol("0", cell), Err(MapError::NotACell(cell.into())));
    }
    assert!(imported.map_symbol("2", "#").unwrap_err().to_string().contains(r#"["-1", "0", "1"]"#));
    assert_eq!(imported, sample("negative-wall.csv"));
    for name in ["divide.ron", "outline.png", "snap-symmetry.layout"] {
        assert_eq!(sample(name).map_symbol("1", "?"), Err(MapError::NoSymbols));
    }
}

#[test]
fn rows_in_brackets_read_as_any_language_has_them() {
    let texts = [
        "int map[2][3] = { // it's level (1)\n  {5, 0, 7}, /* top */\n  {7, 0, 5},\n};",
        "var map = new int[][] { new int[] {5, 0, 7}, new int[] {7, 0, 5} };",
        "let map = vec![vec![5, 0, 7], vec![7, 0, 5]];",
        "MAP = (  # rows: two\n  (5, None, 7),  # 1st\n  (7, None, 5),\n)",
        "local map = { -- it's small\n{5, nil, 7}, {7, nil, 5} }",
        "loadLevel([[5, 0, 7], [7, 0, 5]])",
        "const level = { grid: [[5,,7], [7,,5]] };",
        "  {5, 0, 7},\n  {7, 0, 5}\n};",
        "[[5 0 7]\n [7 0 5]]",
        "rows:\n  - [5, 0, 7]\n  - [7, 0, 5]",
        r#"{"name": "Level (1: [a, b])", "board": {"cells": [["5", null, "\u0037"], [7.0, "", 5]]}}"#,
        "\"5,0,7\",\n\"7,0,5\"",
    ];
    for text in texts {
        expect(&read(text), "5 . 7 / 7 . 5");
    }
    expect(&read("'0110',\n'1001'"), ". ? ? . / ? . . ?");
    expect(&read("[[true, false, true]]"), "? . ?");
    expect(&read("[[#, ?], [?, #]]"), "# ? / ? #");
    expect(&read("\"0110\",\n\"1001\","), ". ? ? . / ? . . ?");
    let several = read("{\"stars\": [[1, 2], [3, 4]],\n\"levels\": [[[5, 5, 7], [7, 8, 8]], [[1, 1, 1], [2, 2, 1]]]}");
    expect(&several, "5 5 7 / 7 8 8");
    assert_eq!(several.notes, [Note::LargestOf { arrays: 3, line: 2 }]);
}

#[test]
fn a_flawed_array_is_refused_and_never_read_in_part() {
    expect_refusal("[[1, 1],\n[2, 2],\n[3, 3", "line 3: a bracket is not closed");
    expect_refusal("[[1, 1],\n[2, 2],\n[3, f(3)]]", "line 3: a row holds more");
    expect_refusal("[[1, 1], [2], [3, 3]]", "row 1 has 1 cells");
    expect_refusal("[[1, 1, 2], [2, WALL, 3], [3, 4, 4]]", "row 1, column 1");
    expect_refusal(format!("[{}]", "[1,1],".repeat(150_000)), "limit is 60x60");
    expect_refusal("[1,".repeat(100_000), "nest");
}

#[test]
fn tiled_json_has_groups_chunks_and_packed_data_like_its_xml() {
    let map = r#"{"orientation": "staggered", "layers": [
        {"type": "group", "visible": false, "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [1]}]},
        {"type": "objectgroup", "objects": [{"gid": 3, "x": 0.5}, {"x": 1}]},
        {"type": "tilelayer", "name": "board", "compression": "", "chunks": [
            {"x": -2, "y": 0, "width": 2, "height": 1, "data": "BAAAAAkAAIA="},
            {"x": -2, "y": 1, "width": 2, "height": 1, "data": [9, 4]}]}]}"#;
    let imported = read(map);
    expect(&imported, "4 9 / 9 4");
    let said = [Note::NotSquare("staggered".into()), Note::DroppedHidden(1), Note::DroppedObjects(1)];
    assert_eq!(imported.notes[..3], said);
    expect_refusal(map.replace("[9, 4]", "[9]"), "\"board\" of 2 x 1 has 1 tiles");
    expect_refusal(map.replace("-2", "9223372036854775807"), "out of range");
    expect_refusal(format!("// mine\n{map}"), "Tiled map: it is damaged");
    expect_refusal(&map[..200], "Tiled map: it is damaged");
}

#[test]
fn what_is_not_read_is_refused_by_its_name() {
    let other_xml = include_str!("../imports/other-xml.xml");
    for xml in [other_xml, "<map name=\"a\"><row>11</row></map>", "<?xml version=\"1.0\"?><tileset/>", "<a>11</a>"] {
        expect_refusal(xml, "XML that is not a Tiled map");
    }
    expect_refusal(format!("Kyodai 3.0\nGate\n{}", "01".repeat(1700)), "Kyodai");
    expect_refusal(r#"{"levels": [{"layerInstances": [{"px": [[1, 1], [2, 2]]}]}]}"#, "LDtk");
    expect_refusal(b"PK\x03\x04\x14\0\0\0", "zip archive");
    for json in [r#"{"width": 2, "data": [1, 1, 2, 2]}"#, "[1, 1, 2, 2]", r#"["aa", "bb"]"#, "{\n\"aa\":\"aa\"\n}"] {
        expect_refusal(json, "no rows in brackets");
    }
    expect_refusal("int map[] = {\n1,2,\n2,1\n};", "no rows in brackets");
    expect_refusal("about 3,12,5,5\n3,12,7,7\n9,9,8,8", "row 0, column 0");
    for settings in ["[X][X]\n[X][X]", "[aa]\n1111", "abc=11\nabc=11", "name: gate\nname: gate"] {
        expect_refusal(settings, "line 1");
    }
    expect_refusal("a=1 b=2\nb=2 a=1", "row 0, column 0");
    for blank in ["000\n000", "[[0, 0], [0, 0]]", "-1,-1\n-1,-1", "kmahjongg-layout-v1.1\nw2\nh2\n..\n.."] {
        expect_refusal(blank, "no tiles");
    }
}

#[test]
fn a_cell_is_what_a_reader_sees_as_one() {
    for text in ["🇨🇳👍🏽\n🇨🇳👍🏽", "👩‍🚀👩‍🚒\n👩‍🚀👩‍🚒", "苹果 香蕉\n苹果 香蕉", "bear lion\nbear lion", "AA BB\nAA BB"]
    {
        expect(&read(text), "1 2 / 1 2");
    }
    expect(&read("口口 口\n口 口口"), "? ? . ? / ? . ? ?");
    expect(&read("7* ?* o 1\n7  ?  ~ 1"), "7* ?* o 1 / 7 ? ~ 1");
    expect(&read("1  11\n11 1"), "1 11 / 11 1");
    expect(&read("Level (easy),\n5,7\n5,7"), "5 7 / 5 7");
}

#[test]
fn a_symmetric_layout_stays_symmetric_and_keeps_every_tile() {
    // Each bit is a tile of a row's left half or middle, on the half-tile grid.
    let rows = (1..32_usize).filter(|bits| bits & (bits >> 1) == 0);
    for (bits, width) in rows.flat_map(|bits| [(bits, 10), (bits, 12), (bits, 13)]) {
        let mut row = vec!['.'; width];
        for place in (0..5).filter(|place| bits >> place & 1 == 1) {
            (row[place], row[width - 2 - place]) = ('1', '1');
        }
        let row: String = row.into_iter().collect();
        let (blank, full) = (".".repeat(width), format!("1{}1.", ".".repeat(width - 3)));
        let text = format!("kmahjongg-layout-v1.1\nw{width}\nh4\n{row}\n{blank}\n{full}\n{blank}");
        let grid = read(&text).level.grid;
        let mirrored = Grid::from_fn(grid.size(), |pos| grid[Pos::new(pos.row, grid.size().cols() - 1 - pos.col)]);
        assert_eq!((grid.tile_count(), &grid), (row.matches('1').count() + 2, &mirrored), "{row}");
    }
}

#[test]
fn an_outline_is_filled_and_lines_that_enclose_nothing_are_refused() {
    let outline = sample("outline.png");
    let (grid, size) = (&outline.level.grid, outline.level.grid.size());
    let is_tile = |row: u8, third: u8| grid[Pos::new(row, size.cols() / 6 + third * size.cols() / 3)].is_tile();
    assert_eq!([0, 1, 2].map(|third| is_tile(3, third)), [true; 3]);
    assert_eq!([0, 1, 2].map(|third| is_tile(size.rows() - 3, third)), [false, true, false]);
    assert!(outline.notes.contains(&Note::FilledOutline));

    let mut stroke = Cursor::new(Vec::new());
    let picture = image::GrayImage::from_fn(200, 200, |x, y| Luma([if x == y { 0 } else { 255 }]));
    picture.write_to(&mut stroke, ImageFormat::Png).unwrap();
    expect_refusal(stroke.into_inner(), "too thin");
}

#[test]
fn a_code_is_found_in_any_sentence_and_a_second_one_is_told_of() {
    let in_a_sentence = include_str!("../imports/code-in-a-sentence.txt");
    assert_eq!(read(in_a_sentence), read(in_a_sentence.split(' ').next_back().unwrap()));
    let [first, second] = ["1 1", "2 2"].map(|rows| level(rows).to_code());
    for text in [format!("My LLK1 level (size: tiny) is <b>{first}</b>"), format!("{first}\n> {first}")] {
        assert_eq!(read(&text), read(&first));
    }
    let cut = &second[..30];
    for text in [format!("{first} {second}"), format!("{first}{second}"), format!("{cut}, {first}")] {
        let imported = read(&text);
        assert_eq!((imported.level, imported.notes), (level("1 1"), vec![Note::SeveralCodes(2)]));
    }
}
