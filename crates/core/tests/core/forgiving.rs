//! Level files as people save and type them.

use std::io::Write;

use encoding_rs::Encoding;
use llk_core::reader::{Formats, open_file};
use llk_core::{Level, Note, Origin, ReadError, import};

const CLEAN: &str = r#"Level(
    version: 1,
    title: "连连看，“门”　１",
    rules: (time_limit: 90, hint_limit: None, gravity: InVertical, outside: false),
    deal: (copies: 6, difficulty: Hard),
    grid: [
        "? ? . #",
        "7 12 12 7",
    ],
)
"#;

/// Changes everything but the title.
fn outside_title(change: impl Fn(&str) -> String) -> String {
    let (before, after) = CLEAN.split_once("连连看，“门”　１").unwrap();
    change(before) + "连连看，“门”　１" + &change(after)
}

pub fn full_width(text: &str) -> String {
    let wide =
        |letter: char| if letter.is_ascii_graphic() { char::from_u32(letter as u32 + 0xfee0).unwrap() } else { letter };
    text.chars().map(wide).collect::<String>().replace(' ', "\u{3000}")
}

pub fn curly(text: &str) -> String {
    text.split('"')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.to_owned() })
        .collect()
}

/// As a level file, so that no other format is tried.
fn load_bytes(bytes: &[u8]) -> Result<Level, ReadError> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    Level::load(file.path()).map_err(|error| error.cause)
}

#[test]
fn each_way_of_saving_and_typing_reads_as_the_clean_file() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{CLEAN}");
    let texts = [
        marked.clone(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("7 12 12 7", "7\t12\u{a0}12\u{3000}7"),
        CLEAN.replace("7 12 12 7", "7,12， 12、7,"),
        CLEAN.replace("7 12 12 7", "007 012 １２ 07").replace("90", "090"),
        CLEAN.replace("? ? . #", "??.#"),
        CLEAN.replace("? ? . #", "？？。＃"),
        CLEAN.replace("grid: [", "grid: [\"\", \" \",").replace("    ],", "\"\"],"),
        CLEAN.replace("7\",", "7”,"),
        CLEAN.replace("    ", "\u{a0}\u{a0}"),
        outside_title(str::to_uppercase),
        outside_title(str::to_lowercase),
        outside_title(full_width),
        curly(CLEAN),
        format!("You wrote:\n> {}\nNice one.", CLEAN.replace('\n', "\n> ")),
        format!("```ron\n{CLEAN}```\n"),
        format!("Try this (it's \"hard\"):\n```\n{}\n```\nGood luck!", curly(CLEAN)),
        format!("```{}```", CLEAN.replace('\n', " ")),
    ];
    let encoded = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    let clean = Level::from_ron(CLEAN).unwrap();
    assert_eq!(clean.title, "连连看，“门”　１");
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(load_bytes(&bytes).unwrap_or_else(|error| panic!("{error} in\n{shown}")), clean, "{shown}");
        let imported = import(&bytes).unwrap();
        assert_eq!((&imported.level, &imported.notes[..]), (&clean, &[][..]), "{shown}");
    }
}

#[test]
fn valid_utf8_stays_as_it_is() {
    for title in ["Café", "Non è facile", "да", "ένα", "90°", "Łza", "小猫", "12 ÷ 4", "è"] {
        let text = format!(r#"Level(title: "{title}", grid: ["1 1"])"#);
        assert_eq!(load_bytes(text.as_bytes()).unwrap().title, title);
    }
}

/// Which encoding is guessed depends on the locale, so the decoder's own tests pin that.
#[test]
fn a_note_names_an_encoding_that_is_not_unicode() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.ron");
    let bytes = b"// mine\nLevel(title: \"Caf\xe9 noir\", grid: [\"1 1\"])";
    std::fs::write(&path, bytes).unwrap();
    let loaded = open_file(&path, Formats::Own).unwrap().into_level().unwrap();
    let [Note::Encoding(name)] = loaded.notes[..] else { panic!("{:?}", loaded.notes) };
    assert_eq!(loaded.level.title, Encoding::for_label(name.as_bytes()).unwrap().decode(b"Caf\xe9 noir").0);
    assert!(loaded.notes[0].to_string().contains(name));
    assert_eq!(loaded.origin, Origin::LevelFile);
    assert_eq!(Level::load(&path).unwrap(), loaded.level);
    assert_eq!(import(bytes).unwrap(), loaded);

    std::fs::write(&path, "1 1").unwrap();
    assert!(matches!(Level::load(&path).unwrap_err().cause, ReadError::NotALevel));
}

#[test]
fn utf16_without_its_mark_is_refused_with_what_to_do() {
    let bytes: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(load_bytes(&bytes).unwrap_err().to_string().contains("save text as UTF-8"));
}

#[test]
fn a_title_that_looks_like_gbk_is_saved_so_that_it_reads_back() {
    let mut level = Level::from_ron(CLEAN).unwrap();
    for title in ('\u{80}'..'\u{800}').flat_map(|letter| [format!("{letter}"), format!("С{letter} 2")]) {
        level.title = title;
        assert_eq!(load_bytes(level.to_ron().as_bytes()).unwrap(), level);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_the_place_and_the_cause() {
    let cases = [
        (
            CLEAN.replace("time_limit", "timelimit"),
            "line 4, column 13: there is no field \"timelimit\" here; did you mean time_limit?",
        ),
        (CLEAN.replace("grid", "GIRD"), "line 6, column 5: there is no field \"GIRD\" here; did you mean grid?"),
        (CLEAN.replace("InVertical", "invertcal"), "\"invertcal\" is not a value of gravity; did you mean InVertical?"),
        (CLEAN.replace("false", "flase"), "\"flase\" is not a value of outside; did you mean false?"),
        (CLEAN.replace("None", "Nnoe"), "\"Nnoe\" is not a value of hint_limit; did you mean None?"),
        (CLEAN.replace("90", "-5"), "time_limit must be a whole number from 1"),
        (CLEAN.replace("90", "0"), "time_limit must be a whole number from 1"),
        (CLEAN.replace("90", "1.5"), "time_limit must be a whole number from 1"),
        (CLEAN.replace("None", "99999999999"), "hint_limit must be a whole number from 0"),
        (CLEAN.replace("copies: 6", "copies: 5"), "copies must be an even number"),
        (CLEAN.replace("version: 1", "version: 0"), "version must be a whole number from 1"),
        (CLEAN.replace("version: 1", "VERSION： 7, layers: [1]"), "the level is version 7"),
        (CLEAN.replace("7 12 12 7", "7,12,,12,7"), "grid row 1, column 2: \"\" is not a cell"),
        (CLEAN.replace("7 12 12 7", "7 ?? 7"), "grid row 1, column 1: \"??\" is not a cell"),
        (CLEAN.replace("7 12 12 7", "0 12 12 0"), "kind 0 is out of range"),
        (CLEAN.replace("#\",", "#\", \"\","), "grid row 1 has 0 cells"),
        (CLEAN.replace("deal:", "rules: (), deal:"), "line 5"),
        (CLEAN.replace("连连看", &"长".repeat(200)), "the title is longer than the limit of 200 characters"),
        (CLEAN.to_owned() + &" ".repeat(1 << 20), "larger than the limit of 1 MiB"),
        (CLEAN[..CLEAN.find("12 7").unwrap()].to_owned(), "cut short"),
        (CLEAN.trim_end().trim_end_matches(')').to_owned(), "cut short"),
        ("\u{feff}\r\n".to_owned(), "the file is empty"),
        ("Dear all,\nhere is the level.".to_owned(), "this is not a level"),
        (format!("Level(grid: [{}", "\"\" ".repeat(300_000)), "line 1, column"),
        ("Config(width: 3)".to_owned(), "this is not a level"),
        ("Level(title: \"x\")".to_owned(), "the level has no grid"),
        (CLEAN.replace("Level", "Levle"), "did you mean Level?"),
        (CLEAN.replace("false", "yes"), "write one of true, false"),
        (CLEAN.replace("InVertical", "向下"), "write one of Off, Down, Up"),
        (CLEAN.replace("time_limit", "time limit"), "did you mean time_limit?"),
        (CLEAN.replace("90", "1,000"), "time_limit must be a whole number from 1"),
        (CLEAN.replace("90", "90 minutes"), "time_limit must be a whole number from 1"),
        (CLEAN.replace("version: 1", "gravity: Up"), "gravity belongs directly inside rules: ( )"),
        (CLEAN.replace("false),", "false,"), "deal belongs directly inside Level( )"),
        (CLEAN.replace("grid: [", "grid: [\"? ?\","), "row 0 has 2 cells, but the usual length is 4"),
        ("\0\u{1}\u{2}\0\0\0\u{7f}ELF\u{2}\u{1}\u{1}".repeat(3), "this is not a level"),
    ];
    for (text, expected) in cases {
        let error = load_bytes(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error:?} lacks {expected:?}");
    }
}
