//! The one list of a level file's fields, for the writers, the tidier and the diagnosis.
//!
//! It is made by naming every field of a level, so a new one does not compile until it is listed.

use std::fmt::Debug;
use std::sync::LazyLock;

use strum::{IntoEnumIterator, VariantArray};

use crate::level::grid::Contents;
use crate::level::{DealRules, Faces, Marks, Size, Style};
use crate::{Cell, Difficulty, Gravity, Grid, Level, Move, Rules};

#[derive(PartialEq)]
pub(super) struct Field {
    pub name: &'static str,
    pub value: Value,
    /// Version 1 did not have it, so it is written only where it is not the default.
    pub is_optional: bool,
}

/// What a field holds, and what it may hold.
#[derive(PartialEq)]
pub(super) enum Value {
    Text(String),
    Number {
        number: u32,
        least: u32,
    },
    /// A number or `None`.
    Limit {
        limit: Option<u32>,
        least: u32,
    },
    Copies(u32),
    Depth(Option<u32>),
    LinkTurns(u32),
    Word {
        word: String,
        choices: Vec<String>,
    },
    /// `opening` is what stands before its bracket.
    Group {
        opening: &'static str,
        fields: Vec<Field>,
    },
    Faces(Faces),
    Grid(Grid),
    /// `None` is not written.
    Solution(Option<String>),
}

/// The fields of a level that has nothing but defaults, and a grid of one hole.
pub(super) static DEFAULTS: LazyLock<Vec<Field>> =
    LazyLock::new(|| of(&Level::new(Grid::filled(Size::clamped(1, 1), Cell::Hole))));

/// The fields of `level`, in the order in which they are written.
pub(super) fn of(level: &Level) -> Vec<Field> {
    // The solution is written only if it is valid, and the annotations are comments.
    let Level {
        title,
        author,
        description,
        style,
        backdrop,
        tile_set,
        rules,
        deal,
        faces,
        win_message,
        grid,
        solution: _,
        annotations: _,
    } = level;
    vec![
        field("version", Value::Number { number: lowest_version(level), least: 1 }),
        field("title", Value::Text(title.clone())),
        field("author", Value::Text(author.clone())),
        field("description", Value::Text(description.clone())),
        optional("style", word(style, Style::VARIANTS)),
        optional("backdrop", word_or_none(*backdrop)),
        optional("tile_set", word_or_none(*tile_set)),
        field("rules", Value::Group { opening: "rules: ", fields: of_rules(rules) }),
        field("deal", Value::Group { opening: "deal: ", fields: of_deal(*deal) }),
        optional("faces", Value::Faces(faces.clone())),
        optional("win_message", Value::Text(win_message.clone())),
        field("grid", Value::Grid(grid.clone())),
        field("solution", Value::Solution(level.valid_solution().map(Move::write_all))),
    ]
}

/// So that a release that knows only an older version still opens all that it can play.
fn lowest_version(level: &Level) -> u32 {
    let Contents { marks, has_stones, has_gaps, has_walls: _, has_dealt_tiles: _ } = level.grid.contents();
    let Marks { is_frozen, is_target, fuse, is_face_down } = marks;
    let needs_3 = is_target
        || fuse.is_some()
        || is_face_down
        || level.rules.move_limit.is_some()
        || !level.rules.link_turns.is_usual()
        || level.style != Style::default()
        || level.backdrop.is_some()
        || level.tile_set.is_some();
    let needs_2 = is_frozen
        || has_stones
        || has_gaps
        || level.rules.gravity_turns
        || level.deal.kinds.is_some()
        || level.deal.depth.is_some()
        || !level.faces.is_empty()
        || !level.win_message.is_empty();
    if needs_3 {
        3
    } else if needs_2 {
        2
    } else {
        1
    }
}

fn of_rules(rules: &Rules) -> Vec<Field> {
    let Rules {
        time_limit,
        time_bonus,
        hint_limit,
        bomb_limit,
        shuffle_limit,
        undo_limit,
        gravity,
        gravity_turns,
        outside,
        move_limit,
        link_turns,
    } = *rules;
    vec![
        field("time_limit", Value::Limit { limit: time_limit.map(u32::from), least: 1 }),
        field("time_bonus", Value::Number { number: time_bonus, least: 0 }),
        field("hint_limit", Value::Limit { limit: hint_limit, least: 0 }),
        field("bomb_limit", Value::Limit { limit: bomb_limit, least: 0 }),
        field("shuffle_limit", Value::Limit { limit: shuffle_limit, least: 0 }),
        field("undo_limit", Value::Limit { limit: undo_limit, least: 0 }),
        field("gravity", word(&gravity, &Gravity::ALL)),
        optional("gravity_turns", word(&gravity_turns, &[true, false])),
        field("outside", word(&outside, &[true, false])),
        optional("move_limit", Value::Limit { limit: move_limit.map(u32::from), least: 1 }),
        optional("link_turns", Value::LinkTurns(link_turns.into())),
    ]
}

fn of_deal(deal: DealRules) -> Vec<Field> {
    let DealRules { copies, difficulty, kinds, depth } = deal;
    vec![
        field("copies", Value::Copies(copies.into())),
        optional("kinds", Value::Limit { limit: kinds.map(u32::from), least: 1 }),
        field("difficulty", word(&difficulty, &Difficulty::ALL)),
        optional("depth", Value::Depth(depth.map(u32::from))),
    ]
}

fn field(name: &'static str, value: Value) -> Field {
    Field { name, value, is_optional: false }
}

fn optional(name: &'static str, value: Value) -> Field {
    Field { name, value, is_optional: true }
}

fn word<T: Debug>(chosen: &T, choices: &[T]) -> Value {
    let name = |choice: &T| format!("{choice:?}");
    Value::Word { word: name(chosen), choices: choices.iter().map(name).collect() }
}

fn word_or_none<T: Debug + IntoEnumIterator>(chosen: Option<T>) -> Value {
    let name = |choice: T| format!("{choice:?}");
    Value::Word { word: chosen.map_or_else(|| "None".to_owned(), name), choices: T::iter().map(name).collect() }
}

/// Every field at any depth, with what stands before the bracket that holds it.
fn all() -> Vec<(&'static str, &'static Field)> {
    let mut all = Vec::new();
    for outer in DEFAULTS.iter() {
        all.push(("Level", outer));
        if let Value::Group { opening, fields } = &outer.value {
            all.extend(fields.iter().map(|inner| (*opening, inner)));
        }
    }
    all
}

/// The field of this name, with what stands before the bracket that holds it.
pub(super) fn find(name: &str) -> Option<(&'static str, &'static Field)> {
    all().into_iter().find(|(_, field)| field.name == name)
}

/// `word` in the letter case that the parser wants, if it is a name that level files use.
pub(super) fn proper_name(word: &str) -> Option<&'static str> {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut names = vec!["Level", "Pack", "levels", "Some", "None", "enable", "implicit_some"];
        for (_, field) in all() {
            names.push(field.name);
            if let Value::Word { choices, .. } = &field.value {
                names.extend(choices.iter().map(String::as_str));
            }
        }
        names
    });
    NAMES.iter().copied().find(|name| name.eq_ignore_ascii_case(word))
}
