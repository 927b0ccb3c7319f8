//! What was guessed about a list, what was left out of it, and why it could not be read.

use llk_core::Pack;
use llk_core::lessons::{LeftOut, ListError, Omission, Separator, TooManyLessons};
use llk_ui::{tr, words};

use super::draft::{Draft, Wishes};

pub fn separator_name(separator: Separator) -> String {
    tr!(&format!("list-separator-{separator:?}"))
}

pub fn list_error(error: &ListError) -> String {
    let limit = error.limit().unwrap_or_default();
    match error {
        ListError::Io(error) => words::io_error(error),
        ListError::TooLarge => tr!("list-too-large", limit = limit),
        ListError::TooManyRows => tr!("list-too-many-rows", limit = limit),
        ListError::TooManyColumns { row } => tr!("list-too-many-columns", row = *row, limit = limit),
        ListError::TooManyPictures => tr!("list-too-many-pictures", limit = limit),
        ListError::NoPictures => tr!("list-no-pictures"),
        ListError::Empty => tr!("list-empty"),
        ListError::NotAList => tr!("list-not-one"),
        ListError::Damaged(cause) => tr!("list-damaged", cause = cause.as_str()),
    }
}

pub fn left_out(LeftOut { row, text, cause }: &LeftOut) -> String {
    let cause = match cause {
        Omission::Title => tr!("list-row-is-title"),
        Omission::Heading => tr!("list-row-is-heading"),
        Omission::NoWord { column } => tr!("list-row-lacks-word", column = *column),
        Omission::Face(error) => words::face_error(error),
        Omission::Io(error) => words::io_error(error),
    };
    let name = row.map_or_else(|| text.clone(), |row| tr!("list-row", row = row, text = text.as_str()));
    tr!("faces-left-out", name = name, cause = cause)
}

/// What the user has to look at, beside the rows that are left out.
pub fn doubts(draft: &Draft, wishes: Wishes) -> Vec<String> {
    let mut doubts = Vec::new();
    match draft.lessons {
        Ok(_) => {}
        Err(TooManyLessons::TooSmall) => doubts.push(tr!("lessons-too-small", limit = Pack::MAX_LEVELS)),
        Err(TooManyLessons::SharedWords) => doubts.push(tr!("lessons-too-alike", limit = Pack::MAX_LEVELS)),
    }
    if let Some(table) = &draft.table {
        if draft.columns.is_none() {
            doubts.push(tr!("list-one-column"));
        } else if draft.all_columns.len() > 2 && wishes.columns.is_none() {
            doubts.push(tr!("list-check-columns", count = draft.all_columns.len()));
        }
        doubts.extend(table.other_separator.map(|other| tr!("list-check-separator", other = separator_name(other))));
    }
    if let Some(first) = draft.without_font.first() {
        doubts.push(tr!("faces-no-font", count = draft.without_font.len(), name = words::one_line(first)));
    }
    doubts
}
