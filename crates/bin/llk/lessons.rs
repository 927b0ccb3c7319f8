//! `llk lessons`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Args;
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use llk_core::lessons::{Choices, ListTable, Pairs, Plan, Separator, WordList};
use llk_core::{Budget, Level, Pack};

use crate::destination;
use crate::output::{self, Health};

/// Above the limit of a list, so that the reader can name it.
const MOST_BYTES_READ: u64 = 16 << 20;
const SEPARATORS: [(&str, Separator); 9] = [
    ("tab", Separator::Tab),
    ("comma", Separator::Comma),
    ("semicolon", Separator::Semicolon),
    ("bar", Separator::Bar),
    ("dash", Separator::Dash),
    ("hyphen", Separator::Hyphen),
    ("equals", Separator::Equals),
    ("colon", Separator::Colon),
    ("space", Separator::Space),
];

#[derive(Args)]
pub struct Options {
    /// CSV, TSV, XLSX, ODS, Anki's text export, lines such as `el gato - cat`, a folder of pictures, or - for standard
    /// input
    list: PathBuf,
    /// The two columns to match, counted from 1; needed if there are more than two
    #[arg(long, value_name = "A,B", value_parser = two_columns)]
    columns: Option<[usize; 2]>,
    /// Whether the first row is a heading [default: guessed, and said]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    heading: Option<bool>,
    /// What stands between the columns of a text [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = separator_parser())]
    separator: Option<Separator>,
    /// The sheet of a spreadsheet, by its name or its number [default: the first]
    #[arg(long, value_name = "SHEET")]
    sheet: Option<String>,
    /// The most rows in one lesson
    #[arg(long, value_name = "N", default_value_t = Plan::default().size, value_parser = size)]
    size: usize,
    /// End with a lesson of words from all the others
    #[arg(long)]
    review: bool,
    /// The pack's title [default: the title above the list, or else its file's name]
    #[arg(long, value_name = "T")]
    title: Option<String>,
    /// Write to this file, not to standard output
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
}

/// Their indices.
fn two_columns(text: &str) -> Result<[usize; 2], &'static str> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    match text.split_once(',').map(|(first, second)| (index(first), index(second))) {
        Some((Some(first), Some(second))) if first != second => Ok([first, second]),
        _ => Err("write two different numbers from 1, as in 2,4"),
    }
}

fn size(text: &str) -> Result<usize, String> {
    let fitting = text.parse().ok().filter(|size| Plan::SIZES.contains(size));
    fitting.ok_or_else(|| format!("write a number from {} to {}", Plan::SIZES.start(), Plan::SIZES.end()))
}

fn separator_parser() -> impl TypedValueParser<Value = Separator> {
    let named = |name: String| SEPARATORS.iter().find(|(known, _)| *known == name).map(|&(_, separator)| separator);
    PossibleValuesParser::new(SEPARATORS.map(|(name, _)| name)).try_map(move |name| named(name).ok_or("unknown"))
}

fn name_of(separator: Separator) -> &'static str {
    SEPARATORS.iter().find(|&&(_, known)| known == separator).map_or("", |&(name, _)| name)
}

pub fn lessons(options: &Options) -> anyhow::Result<Health> {
    let (path, out) = (&options.list, options.out.as_deref());
    let name = if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() };
    ensure!(
        !out.is_some_and(|out| destination::would_overwrite(out, path)),
        "{name}: the pack would overwrite this list"
    );
    let old = destination::old_pack(out)?;
    let say = |text: String| output::warn(format_args!("{name}: {text}"));
    let (Pairs { pairs, left_out }, own_title) = read(options, &say).with_context(|| name.clone())?;
    for omitted in &left_out {
        say(omitted.to_string());
    }
    ensure!(!pairs.is_empty(), "{name}: no row makes a pair, so nothing was written");

    let plan = Plan { size: options.size, has_review: options.review };
    let mut pack = Pack::new(plan.lessons(&pairs).with_context(|| name.clone())?);
    let stem = path.file_stem().filter(|&stem| stem != "-").unwrap_or_default().to_string_lossy();
    let title = options.title.clone().or(own_title);
    pack.title = title.unwrap_or_else(|| stem.chars().take(Level::MAX_TITLE_CHARS).collect());
    // The same list may be made into the same pack again.
    let is_kept = |level: &Level| pack.levels.iter().flatten().any(|new| new == level);
    let old_levels = old.iter().flat_map(|old| old.levels.iter().enumerate());
    let lost: Vec<usize> =
        old_levels.filter(|(_, level)| !level.as_ref().is_ok_and(is_kept)).map(|(at, _)| at).collect();
    if let Some(old) = old {
        (pack.author, pack.description, pack.comments) = (old.author, old.description, old.comments);
    }
    destination::write_pack(&pack, &lost, out)?;
    Ok(Health::Good)
}

/// Also returns what the list calls itself. Each guess is told to `say`.
fn read(options: &Options, say: &dyn Fn(String)) -> anyhow::Result<(Pairs, Option<String>)> {
    if options.list.is_dir() {
        return Ok((Pairs::of_pictures(std::slice::from_ref(&options.list), &Budget::default())?, None));
    }
    let list = if options.list == Path::new("-") {
        let mut bytes = Vec::new();
        io::stdin().take(MOST_BYTES_READ).read_to_end(&mut bytes)?;
        WordList::read(&bytes)?
    } else {
        WordList::open(&options.list)?
    };
    if let Some(encoding) = list.guessed_encoding {
        say(llk_core::Note::Encoding(encoding).to_string());
    }
    let sheet = choose_sheet(&list.sheet_names(), options.sheet.as_deref(), say)?;
    let table = list.table(Choices { separator: options.separator, has_heading: options.heading, sheet })?;
    if let Some((taken, other)) = table.separator.map(name_of).zip(table.other_separator.map(name_of)) {
        say(format!("the separator is taken to be {taken}; if it is {other}, say --separator {other}"));
    }
    match &table.heading {
        _ if !table.is_heading_guessed => {}
        Some(row) => say(format!(
            "row {} ({}) is taken for a heading; if it is a pair, say --heading no",
            row.number,
            row.excerpt()
        )),
        None => say(format!(
            "row {} ({}) is taken for a pair; if it is a heading, say --heading yes",
            table.rows[0].number,
            table.rows[0].excerpt()
        )),
    }
    Ok((table.pairs(choose_columns(&table, options.columns)?), table.title()))
}

fn choose_sheet(names: &[&str], wanted: Option<&str>, say: &dyn Fn(String)) -> anyhow::Result<usize> {
    let Some(wanted) = wanted else {
        if let [first, others @ ..] = names
            && !others.is_empty()
        {
            say(format!("only the sheet {first} is read; --sheet chooses another: {}", others.join(", ")));
        }
        return Ok(0);
    };
    ensure!(!names.is_empty(), "this is a text, so it has no sheets");
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    let index = names.iter().position(|&name| name == wanted).or_else(by_number);
    index.with_context(|| format!("there is no sheet {wanted}; those with words are {}", names.join(", ")))
}

fn choose_columns(table: &ListTable, wanted: Option<[usize; 2]>) -> anyhow::Result<[usize; 2]> {
    let columns = table.columns();
    let describe = |&column: &usize| {
        let heading = table.heading.iter().map(|row| row.cell(column));
        let cells = heading.chain(table.rows.iter().map(|row| row.cell(column))).filter(|cell| !cell.is_empty());
        let samples: Vec<String> = cells.take(3).map(|cell| cell.chars().take(24).collect()).collect();
        format!("{} ({})", column + 1, samples.join(", "))
    };
    let listed = columns.iter().map(describe).collect::<Vec<_>>().join("; ");
    match (wanted, &columns[..], table.likeliest_columns()) {
        (_, _, None) => bail!("it has only one column; if it has two, say what is between them with --separator"),
        (Some(wanted), ..) => match wanted.iter().find(|column| !columns.contains(column)) {
            Some(missing) => bail!("there is nothing in column {}; the columns are {listed}", missing + 1),
            None => Ok(wanted),
        },
        (None, &[first, second], _) => Ok([first, second]),
        (None, _, Some([first, second])) => {
            bail!("choose two columns, as in --columns {},{}; they are {listed}", first + 1, second + 1)
        }
    }
}
