//! When two levels count as the same.

use llk_core::{Cell, Difficulty, Gravity, Level, Pos};

use crate::support::{level, mv};

/// Players' records are stored under these ids.
#[test]
fn record_ids_are_those_of_the_first_release() {
    let fixed = r#"Level(
        title: "Gate",
        rules: (
            time_limit: 90, time_bonus: 2, hint_limit: 4, bomb_limit: None, shuffle_limit: 2, undo_limit: 9,
            gravity: Down, outside: false,
        ),
        deal: (copies: 6, difficulty: Easy),
        grid: ["1 1 2 2 .", "8 8 999 999 #", "3 3 4 4 ."],
    )"#;
    assert_eq!(Level::from_ron(fixed).unwrap().record_id(), "9c9374938a947714");
    let dealt = r#"Level(deal: (copies: 6, difficulty: Hard), grid: ["? ? 7", ". # 7"])"#;
    assert_eq!(Level::from_ron(dealt).unwrap().record_id(), "307b8cbe1a2cfecf");
}

#[test]
fn each_field_counts_for_the_puzzle_and_the_record_or_only_for_the_record_or_for_neither() {
    let original = level("? ? / 1 1");
    let is_same_after = |edit: fn(&mut Level)| {
        let mut edited = original.clone();
        edit(&mut edited);
        (edited.is_same_puzzle(&original), edited.record_id() == original.record_id())
    };
    assert_eq!(is_same_after(|level| level.grid[Pos::new(0, 0)] = Cell::Wall), (false, false));
    assert_eq!(is_same_after(|level| level.rules.gravity = Gravity::Up), (false, false));
    assert_eq!(is_same_after(|level| level.rules.outside = false), (false, false));
    assert_eq!(is_same_after(|level| level.rules.time_bonus = 1), (false, false));
    assert_eq!(is_same_after(|level| level.deal.difficulty = Difficulty::Hard), (false, false));
    assert_eq!(is_same_after(|level| level.deal.copies = 2.try_into().unwrap()), (false, false));
    assert_eq!(is_same_after(|level| level.rules.time_limit = None), (true, false));
    assert_eq!(is_same_after(|level| level.rules.hint_limit = Some(0)), (true, false));
    assert_eq!(is_same_after(|level| level.title.push('x')), (true, true));
    assert_eq!(is_same_after(|level| level.solution = Some(vec![mv(1, 0, 1, 1)])), (true, true));
}

#[test]
fn an_empty_margin_counts_only_where_it_changes_play() {
    let id = |rows: &str, gravity: Gravity, outside: bool| {
        let mut level = level(rows);
        (level.rules.gravity, level.rules.outside) = (gravity, outside);
        level.cropped_record_id()
    };
    let (tight, one_left, two_left) = ("1 2 1 2", ". 1 2 1 2", ". . 1 2 1 2");
    assert_eq!(id(tight, Gravity::Off, true), level(tight).record_id());
    assert_eq!(id(". . . . . / . 1 2 1 2 / . . . . .", Gravity::Down, true), id(tight, Gravity::Down, true));
    assert_ne!(id("~ 1 2 1 2", Gravity::Left, true), id(tight, Gravity::Left, true));
    // Links need one empty line to pass, and gain nothing by a second.
    assert_ne!(id(one_left, Gravity::Off, false), id(tight, Gravity::Off, false));
    assert_eq!(id(one_left, Gravity::Off, false), id(two_left, Gravity::Off, false));
    // The line between the halves has to stay between the same tiles.
    assert_eq!(id(". 1 2 1 2 .", Gravity::Inward, true), id(tight, Gravity::Inward, true));
    assert_ne!(id(two_left, Gravity::Inward, true), id(tight, Gravity::Inward, true));
    assert_eq!(id(two_left, Gravity::Inward, true), id(one_left, Gravity::Inward, true));
    assert_eq!(id(two_left, Gravity::InVertical, true), id(tight, Gravity::InVertical, true));
}
