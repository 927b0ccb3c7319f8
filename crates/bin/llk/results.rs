//! `llk results`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use llk_core::format::has_level_extension;
use llk_core::results::{Edition, Ending, MissedWord, Row, Table, read_results};
use llk_ui::words;
use unicode_width::UnicodeWidthStr;

use crate::input::{self, Contents};
use crate::output::{self, Health};

/// One past the limit of a file, so that the reader can say that it is too large.
const MOST_BYTES_READ: u64 = (64 << 20) + 1;

pub fn results(paths: &[PathBuf], as_csv: bool) -> anyhow::Result<Health> {
    let (levels, others): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| has_level_extension(path));
    ensure!(levels.len() <= 1, "name one level or pack at most, to compare the results with");
    ensure!(!others.is_empty(), "name the files with the results too");
    let edition = match levels.first().map(|path| input::load_named(path)).transpose()? {
        Some(Contents::Level(level)) => Some(Edition::of_level(&level)),
        Some(Contents::Pack(pack)) => Some(Edition::of_pack(&pack)),
        None => None,
    };
    let (piped, files): (Vec<_>, Vec<_>) = others.into_iter().partition(|path| path == Path::new("-"));
    let mut found = read_results(&files);
    if !piped.is_empty() {
        let mut bytes = Vec::new();
        io::stdin().take(MOST_BYTES_READ).read_to_end(&mut bytes)?;
        found.add_file(Path::new("standard input"), Ok(&bytes));
    }
    for refused in &found.refused {
        output::warn(refused);
    }

    let mut tables = Table::all(&found.results, edition.as_ref());
    if edition.is_some() {
        for other in tables.drain(1..) {
            output::warn(format_args!(
                "the results for {} are not for this level or pack, and are left out",
                title(&other)
            ));
        }
    }
    let titles: Vec<String> = tables.iter().map(title).collect();
    ensure!(
        !as_csv || tables.len() <= 1,
        "the results are for {}, and a CSV holds one table; name the .ron file of one too",
        titles.join(" and ")
    );
    for (index, table) in tables.iter().enumerate() {
        let missed = edition.as_ref().map(|edition| table.missed_words(edition)).unwrap_or_default();
        if as_csv {
            output::raw(table.to_csv(&missed).as_bytes())?;
        } else {
            print(table, index > 0)?;
            print_missed_words(table, &missed)?;
        }
        if table.has_unnamed_missed_words() {
            output::warn("to see which words were missed, also name the .ron file of the lessons as they were played");
        }
    }
    Ok(if found.refused.is_empty() { Health::Good } else { Health::Failed })
}

fn title(table: &Table) -> String {
    if table.title.is_empty() { "an untitled level or pack".to_owned() } else { format!("\"{}\"", table.title) }
}

fn name(row: &Row) -> &str {
    if row.name.is_empty() { "(no name)" } else { &row.name }
}

fn print_missed_words(table: &Table, missed: &[MissedWord]) -> io::Result<()> {
    let counted =
        |name: &str, count: usize| if count > 1 { format!("{name} ({count} times)") } else { name.to_owned() };
    if !missed.is_empty() {
        output::line("")?;
        output::line("Missed words")?;
    }
    for MissedWord { word, people, mistaken_for, .. } in missed {
        let people: Vec<_> = people.iter().map(|(&row, &count)| counted(name(&table.rows[row]), count)).collect();
        let others: Vec<_> = mistaken_for.iter().map(|(other, count)| counted(&other.name(), *count)).collect();
        output::line(format_args!(
            "{}: missed by {}; mistaken for {}",
            word.name(),
            people.join(", "),
            others.join(", ")
        ))?;
    }
    Ok(())
}

fn cell(row: &Row, column: usize) -> String {
    let Some(best) = row.best(column).map(|attempt| attempt.summary) else { return "-".to_owned() };
    let ending = match best.ending {
        Ending::Won if best.is_relaxed => format!("{} without the clock", words::clock(best.time)),
        Ending::Won => words::clock(best.time),
        Ending::Lost | Ending::Left => best.ending.word().to_owned(),
    };
    let tries = row.attempts(column).len();
    if tries > 1 { format!("{ending} ({tries} tries)") } else { ending }
}

fn print(table: &Table, follows_another: bool) -> io::Result<()> {
    let columns = 0..table.columns.len();
    let heading = table.columns.iter().map(|column| column.heading());
    let mut lines: Vec<Vec<String>> = vec![["name", "won"].map(str::to_owned).into_iter().chain(heading).collect()];
    for row in &table.rows {
        let mut line = vec![name(row).to_owned(), row.levels_won().to_string()];
        line.extend(columns.clone().map(|column| cell(row, column)));
        line.extend(row.has_played_other_edition.then(|| "played another edition".to_owned()));
        lines.push(line);
    }
    let shares = columns.map(|column| table.statistics(column)).map(|it| format!("{} of {}", it.winners(), it.players));
    lines.push(["won by", ""].map(str::to_owned).into_iter().chain(shares).collect());

    let widest = |column: usize| lines.iter().filter_map(|line| line.get(column)).map(|text| text.width()).max();
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    if follows_another {
        output::line("")?;
    }
    output::line(format_args!("Results for {}", title(table)))?;
    for line in &lines {
        let padded =
            line.iter().zip(&widths).map(|(text, width)| format!("{text}{}", " ".repeat(width + 2 - text.width())));
        output::line(padded.collect::<String>().trim_end())?;
    }
    Ok(())
}
