//! Reading and writing level files.

use std::fs;
use std::num::NonZeroU32;

use llk_core::{Cell, Difficulty, Gravity, Level, Pos, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{level, mv, rectangle, seeded, shuffled};

const GATE: &str = r#"#![enable(implicit_some)]
Level(
    version: 1,
    title: "Little gate",
    author: "",
    description: "",
    rules: (
        time_limit: 200,
        time_bonus: 0,
        hint_limit: None,
        bomb_limit: 1,
        shuffle_limit: 3,
        undo_limit: None,
        gravity: Off,
        outside: true,
    ),
    deal: (
        copies: 4,
        difficulty: Any,
    ),
    grid: [
        "?  ?  ?  ?  ?  ?",
        "7  ?  #  #  ?  7",
        "?  ?  .  .  ?  ?",
    ],
)
"#;

fn error(text: &str) -> String {
    Level::from_ron(text).unwrap_err().to_string()
}

#[test]
fn the_writer_gives_the_documented_text() {
    let level = Level::from_ron(GATE).unwrap();
    assert_eq!(level.rules, Rules::default());
    assert_eq!(level.to_ron(), GATE);
}

#[test]
fn only_the_grid_is_required_and_some_is_optional() {
    assert_eq!(Level::from_ron(r#"Level(grid: ["1 1"])"#).unwrap(), level("1 1"));
    for limit in ["90", "Some(90)"] {
        let level = Level::from_ron(&format!(r#"Level(rules: (time_limit: {limit}), grid: ["1 1"])"#)).unwrap();
        assert_eq!(level.rules.time_limit, NonZeroU32::new(90));
    }
}

#[test]
fn files_round_trip() {
    let random = &mut seeded(5);
    let letters =
        ['a', '连', '"', '\\', '\n', '\r', '\t', '\u{1b}', '，', '“', '”', '/', '*', '`', ' ', '😀', '\u{feff}'];
    for round in 0..300 {
        let sides = (random.random_range(1..=60), random.random_range(2..=30));
        let mut level = shuffled(random, sides, 2, Gravity::ALL[round % 13]);
        level.grid[Pos::new(0, 0)] = Cell::DEALT;
        for text in [&mut level.title, &mut level.author, &mut level.description] {
            *text = (0..random.random_range(0..12)).map(|_| letters.choose(random).unwrap()).collect();
        }
        let rules = &mut level.rules;
        for limit in [&mut rules.hint_limit, &mut rules.bomb_limit, &mut rules.shuffle_limit, &mut rules.undo_limit] {
            *limit = *[None, Some(0), Some(7), Some(u32::MAX)].choose(random).unwrap();
        }
        rules.time_limit = NonZeroU32::new(random.random_range(0..3));
        rules.time_bonus = random.random();
        level.deal.copies = (2 * random.random_range(1..9)).try_into().unwrap();
        level.deal.difficulty = Difficulty::ALL[round % 4];
        assert_eq!(Level::from_ron(&level.to_ron()).unwrap(), level);
    }
}

#[test]
fn a_valid_solution_is_kept_and_a_stale_one_dropped() {
    let mut level = level("1 1 2 2");
    level.solution = Some(vec![mv(0, 2, 0, 3), mv(0, 0, 0, 1)]);
    assert!(level.to_ron().contains(r#"solution: "0,2-0,3 0,0-0,1","#));
    assert_eq!(Level::from_ron(&level.to_ron()).unwrap(), level);
    level.grid[Pos::new(0, 0)] = Cell::Wall;
    assert!(!level.to_ron().contains("solution"));
}

#[test]
fn a_bad_file_is_told_the_place_and_the_cause() {
    let cases = [
        (GATE.replace("time_bonus", "time_bonsu"), ["line 9, column 9", "time_bonsu"]),
        (GATE.replace("Off", "Donw"), ["line 14, column 18", "Donw"]),
        (GATE.replace("copies: 4", "copies: 3"), ["line 18", "even"]),
        (GATE.replace("200", "0"), ["line 8", "from 1"]),
        (GATE.replace("7  ?  #", "7  x  #"), ["row 1, column 1", "\"x\""]),
        (GATE.replace("7  ?  #", "7  1000  #"), ["row 1, column 1", "1 to 999"]),
        (GATE.replace("7  ?  #", "7  #"), ["row 1 has 5 cells", "length is 6"]),
        (GATE.replace("version: 1,", "version: 4, layers: 3,"), ["version 4", "newer"]),
        (rectangle(1, 60).to_ron().replace("?\"", "? ?\""), ["1x61", "60x60"]),
        (" \n".to_owned(), ["empty", "file"]),
        (GATE.replace("Off,", "Off"), ["line 14, column 21", "expected ','"]),
        (GATE.replace("Off,", "Off // none\n\n// next"), ["line 14, column 21", "expected ','"]),
        (GATE.replace("bomb_limit: 1,", "bomb_limit: 1"), ["line 11, column 22", "expected ','"]),
        (GATE.replace("gate\"", "gate"), ["line 4, column 24", "expected '\"'"]),
        (GATE.replace("?  7\"", "?  7"), ["line 23, column 26", "expected '\"'"]),
        (GATE.replace("gravity:", "gravity"), ["line 14", "expected ':'"]),
        (GATE.replace("\"Little gate\"", "Little gate"), ["line 4", "double quotes"]),
        (GATE.replace("Little gate", r"C:\levels"), ["line 4", "backslash"]),
        (GATE.replace("outside: true", "gravity: Up"), ["line 15", "gravity is there twice"]),
        (GATE.to_owned() + "Level()", ["line 2", "more text after"]),
    ];
    for (text, expected) in cases {
        let error = error(&text);
        assert!(expected.iter().all(|part| error.contains(part)), "{error:?} lacks one of {expected:?}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for end in 0..GATE.trim_end().len() {
        assert!(Level::from_ron(&GATE[..end]).is_err(), "cut at {end}");
    }
}

#[test]
fn saving_a_shorter_level_leaves_no_tail_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    rectangle(30, 30).save(&path).unwrap();
    level("1 1").save(&path).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), level("1 1").to_ron());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_failed_save_says_why_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    level("1 1").save(&path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let error = level("2 2").save(&path).unwrap_err().to_string();
    assert!(error.contains("a.ron") && error.contains("read-only"), "{error}");
    assert_eq!(Level::load(&path).unwrap(), level("1 1"));
    let error = level("2 2").save(&folder.path().join("gone/a.ron")).unwrap_err().to_string();
    assert!(error.contains("folder does not exist"), "{error}");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.ron"), folder.path().join("b.ron"));
    level("1 1").save(&file).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    level("2 2").save(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(Level::load(&file).unwrap(), level("2 2"));
}
