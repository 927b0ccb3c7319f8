//! Results in the user's words.

use llk_core::results::{Column, Ending, RefusedResult, Row, Summary, Table};
use llk_ui::platform::IS_PAGE;
use llk_ui::{tr, words};

const MOST_REFUSALS_LISTED: usize = 8;

pub fn name(row: &Row) -> String {
    if row.name.is_empty() { tr!("results-no-name") } else { row.name.clone() }
}

pub fn title(table: &Table) -> String {
    if table.title.is_empty() { tr!("untitled") } else { table.title.clone() }
}

pub fn heading(column: &Column) -> String {
    match column.level.title.as_str() {
        "" => tr!("pack-level", number = column.level.number),
        // Such as `Lesson 3`.
        title if column.has_number_in_title() => title.to_owned(),
        title => format!("{} {title}", column.level.number),
    }
}

pub fn ending(summary: &Summary) -> String {
    let (time, tiles) = (words::clock(summary.time), summary.tiles_left);
    match summary.ending {
        Ending::Won if summary.is_relaxed => tr!("attempt-won-relaxed", time = time),
        Ending::Won => tr!("attempt-won", time = time),
        Ending::Lost if summary.has_targets => tr!("attempt-lost-targets", time = time, count = tiles),
        Ending::Left if summary.has_targets => tr!("attempt-left-targets", time = time, count = tiles),
        Ending::Lost => tr!("attempt-lost", time = time, tiles = tiles),
        Ending::Left => tr!("attempt-left", time = time, tiles = tiles),
    }
}

/// The props, undone moves and wrong pairs, of those that there were.
pub fn helps(summary: &Summary) -> String {
    let counts = [
        ("attempt-hints", summary.hints),
        ("attempt-bombs", summary.bombs),
        ("attempt-shuffles", summary.shuffles),
        ("attempt-undone", summary.undone_moves),
        ("attempt-wrong-pairs", summary.wrong_pairs),
    ];
    let parts: Vec<_> =
        counts.iter().filter(|(_, count)| *count > 0).map(|(id, count)| tr!(id, count = *count)).collect();
    if parts.is_empty() { tr!("attempt-unaided") } else { parts.join(" · ") }
}

pub(super) fn refusals(refused: &[RefusedResult]) -> String {
    let describe = |RefusedResult { file, line, cause }: &RefusedResult| {
        let name = file.as_ref().map(|file| file.file_name().filter(|_| IS_PAGE).unwrap_or(file.as_os_str()));
        let cause = match line {
            Some(line) => tr!("results-on-line", line = *line, cause = words::read_error(cause)),
            None => words::read_error(cause),
        };
        name.map_or(cause.clone(), |name| format!("{}\n{cause}", words::one_line(&name.to_string_lossy())))
    };
    let mut parts: Vec<String> = refused.iter().take(MOST_REFUSALS_LISTED).map(describe).collect();
    if refused.len() > MOST_REFUSALS_LISTED {
        parts.push(tr!("results-more-refused", count = refused.len() - MOST_REFUSALS_LISTED));
    }
    parts.join("\n\n")
}
