//! An author's comments and locks, and dealing around tiles that stay.

use llk_core::make::{DealError, deal_again};
use llk_core::{Budget, Cell, Gravity, Level, Pack, Pos, deal, deal_puzzle, import};

use crate::forgiving::full_width;
use crate::support::{level, with_gravity};

#[test]
fn comments_and_locks_gather_before_the_level_and_count_for_no_record() {
    let text = "// For Ann，``` 加油！ ```\r\nLevel(title: \"a // b\", /* one\r\n /* two */ */ grid: [\"1 1 ? ?\"]) // end\u{1b}\n\
                // llk locks: 0,1 0,2 9,9";
    let read = Level::from_ron(text).unwrap();
    let saved = read.to_ron();
    let head = "// For Ann，``` 加油！ ```\n/* one\n /* two */ */\n// end\u{fffd}\n// llk locks: 0,1\nLevel(\n";
    assert!(saved.starts_with(&format!("#![enable(implicit_some)]\n{head}")), "{saved}");
    assert_eq!(import(saved.as_bytes()).unwrap().level, read);

    let mut plain = level("1 1 ? ?");
    plain.title = "a // b".to_owned();
    assert_eq!((read.record_id(), read.to_code()), (plain.record_id(), plain.to_code()));
    assert_eq!(read.for_sharing(), plain);
    assert_eq!(deal(&read, 1, &Budget::default()).unwrap().annotations, read.annotations);
}

#[test]
fn a_comment_in_a_file_that_needs_mending_stays_as_typed() {
    let text = format!("{} ／／ 甲，乙。", full_width("Level(grid: [\"1 1\"])"));
    assert_eq!(Level::from_ron(&text).unwrap().annotations.comments, ["// 甲，乙。"]);
    assert_eq!(Level::from_ron("// a note\rLevel(grid: [\"1 1\"])").unwrap().annotations.comments, ["// a note"]);
}

#[test]
fn any_text_can_be_written_as_a_comment() {
    let mut level = level("1 1");
    level.annotations.comments = vec!["one\ntwo".to_owned(), "/* open".to_owned()];
    assert_eq!(Level::from_ron(&level.to_ron()).unwrap().annotations.comments, ["// one", "// two", "// /* open"]);
}

#[test]
fn in_a_pack_each_comment_stays_with_its_level() {
    let text = r#"// cover
        Pack(levels: [
            // before one
            // llk locks: 0,0
            Level(grid: ["1 1"] /* in one */), // after one
            // before two
            Level(gird: ["2 2"]), // after two
            // Level(grid: ["3 3"]),
        ]) // end"#;
    let pack = Pack::from_ron(text).unwrap();
    let first = &pack.levels[0].as_ref().unwrap().annotations;
    assert_eq!(first.comments, ["// before one", "/* in one */", "// after one"]);
    assert_eq!(first.locks, [Pos::new(0, 0)].into());
    assert_eq!(pack.comments, ["// cover", "// end", "// Level(grid: [\"3 3\"]),"]);
    assert!(pack.to_ron().contains("        // before two\n        // after two\n        Level(gird"));
    assert_eq!(Pack::from_ron(&pack.to_ron()).unwrap(), pack);
    let whole = text.replace("gird", "grid");
    for line_end in ["\r", "\r\n"] {
        assert_eq!(Pack::from_ron(&whole.replace('\n', line_end)).unwrap(), Pack::from_ron(&whole).unwrap());
    }
}

fn undealt_but_for_the_corner(before: &Level) -> Level {
    let mut layout = before.clone();
    for pos in before.grid.size().positions().filter(|pos| pos.row > 1 || pos.col > 1) {
        layout.grid.set(pos, Cell::DEALT);
    }
    layout
}

#[test]
fn a_board_is_dealt_again_around_tiles_that_only_their_own_kinds_can_free() {
    let solvable = level("1 2 3 4 5 6 / 2 1 4 3 5 6 / 1 4 5 2 3 3 / 4 6 2 5 1 6");
    let unsolvable = level("1 2 3 4 1 2 / 2 1 4 3 2 1");
    for before in [with_gravity(solvable.clone(), Gravity::Down), solvable, unsolvable] {
        let layout = undealt_but_for_the_corner(&before);
        let mut grids = Vec::new();
        for seed in 0..6 {
            let dealer = if seed == 0 { deal_puzzle } else { deal };
            let dealt = deal_again(&layout, &before, dealer, seed, &Budget::default()).unwrap();
            assert!(dealt.valid_solution().is_some());
            assert!(layout.grid.iter().all(|(pos, cell)| cell.is_dealt() || dealt.grid[pos] == cell));
            grids.push(dealt.grid);
        }
        assert!(grids.iter().any(|grid| *grid != grids[0]));
    }
}

#[test]
fn dealing_again_says_unsolvable_only_where_that_is_proved() {
    for (rows, expected) in [("1 2 3 / 2 1 3", DealError::Unsolvable), ("1 2 # 1 1 / 2 1 # 3 3", DealError::Unknown)] {
        let mut before = level(rows);
        before.rules.outside = false;
        let mut layout = undealt_but_for_the_corner(&before);
        before.grid.places(|cell| cell == Cell::Wall).for_each(|pos| layout.grid.set(pos, Cell::Wall));
        assert_eq!(deal_again(&layout, &before, deal, 1, &Budget::default()), Err(expected));
    }
}
