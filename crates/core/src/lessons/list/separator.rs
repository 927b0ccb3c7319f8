//! Cutting the lines of a text into cells.

use strum::VariantArray;

use super::error::{ListError, MAX_COLUMNS, MAX_ROWS_READ};
use super::row::{ListRow, trimmed};
use super::scripts::change_of_script;

/// What stands between the columns of a text. Where several fit, the earliest of these is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Separator {
    Tab,
    Bar,
    /// A long dash, or a hyphen with a space beside it.
    Dash,
    Semicolon,
    Comma,
    Equals,
    Colon,
    /// Several spaces, a change of script, or the one space in a line.
    Space,
    /// The one hyphen in a line.
    Hyphen,
}

/// So many lines decide the guess.
const SAMPLE_LINES: usize = 300;

impl Separator {
    /// The byte between its cells, if they may be quoted as in CSV.
    pub(super) fn delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Bar => Some(b'|'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            Self::Dash | Self::Equals | Self::Colon | Self::Space | Self::Hyphen => None,
        }
    }

    /// The one that cuts the most lines, and another that could as well be meant.
    pub(super) fn guess(text: &str) -> (Self, Option<Self>) {
        let lines = text.lines().filter(|line| !trimmed(line).is_empty());
        let sample = lines.take(SAMPLE_LINES).collect::<Vec<_>>().join("\n");
        let counts = Self::VARIANTS.iter().map(|&separator| {
            let rows = separator.rows(&sample, 0).unwrap_or_default();
            (separator, rows.iter().filter(|row| row.filled().count() > 1).count())
        });
        let counts: Vec<(Self, usize)> = counts.collect();
        let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let is_likely = |&&(separator, count): &&(Self, usize)| match separator {
            // No word has a tab in it.
            Self::Tab => 2 * count >= most,
            // A title, or a row that lacks its second word, must not tip the choice.
            _ => 3 * count >= 2 * most,
        };
        let (chosen, cut) = counts.iter().find(is_likely).copied().unwrap_or((Self::Tab, 0));
        // Nearly any line has a space or a hyphen somewhere.
        let is_rival = |&&(other, count): &&(Self, usize)| {
            other != chosen && count >= cut && !matches!(other, Self::Space | Self::Hyphen)
        };
        (chosen, counts.iter().find(is_rival).map(|&(other, _)| other).filter(|_| chosen != Self::Tab))
    }

    /// The rows that are not empty. The text begins after so many `lines_before`.
    pub(super) fn rows(self, text: &str, lines_before: usize) -> Result<Vec<ListRow>, ListError> {
        if let Some(rows) = self.delimiter().and_then(|delimiter| quoted_rows(text, delimiter, lines_before)) {
            return rows;
        }
        collect((lines_before + 1..).zip(text.lines()).map(|(number, line)| (number, self.cells(line))))
    }

    fn cells(self, line: &str) -> Vec<String> {
        let cut_at = |marks: &[char]| line.split(marks).take(MAX_COLUMNS + 1).map(str::to_owned).collect();
        let cut_once = |marks: &[char]| line.splitn(2, marks).map(str::to_owned).collect();
        match self {
            Self::Tab => cut_at(&['\t']),
            Self::Bar => cut_at(&['|', '｜']),
            Self::Semicolon => cut_at(&[';', '；']),
            // A Chinese comma also stands between the senses of one word.
            Self::Comma if line.contains(',') => cut_at(&[',']),
            Self::Comma => cut_once(&['，']),
            Self::Equals => cut_once(&['=', '＝']),
            Self::Colon => cut_once(&[':', '：']),
            Self::Dash => between_dashes(without_bullet(line)),
            Self::Space => between_spaces(without_bullet(line)),
            Self::Hyphen if line.matches('-').count() == 1 => cut_once(&['-']),
            Self::Hyphen => vec![line.to_owned()],
        }
    }
}

fn collect(rows: impl Iterator<Item = (usize, Vec<String>)>) -> Result<Vec<ListRow>, ListError> {
    let mut kept = Vec::new();
    for row in rows.filter_map(|(number, cells)| ListRow::new(number, cells)) {
        if row.cells.len() > MAX_COLUMNS {
            return Err(ListError::TooManyColumns { row: row.number });
        }
        if kept.len() == MAX_ROWS_READ {
            return Err(ListError::TooManyRows);
        }
        kept.push(row);
    }
    Ok(kept)
}

/// `None` if the text has no quotes, or has one that is part of a word and would swallow the rows after it.
fn quoted_rows(text: &str, delimiter: u8, lines_before: usize) -> Option<Result<Vec<ListRow>, ListError>> {
    let mark = char::from(delimiter);
    // People type a space after a comma.
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    if !has_quoted_cells(&text, mark) {
        return None;
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
        let (line, start) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let blank_lines = text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        (lines_before + line + blank_lines, record.iter().take(MAX_COLUMNS + 1).map(str::to_owned).collect())
    });
    Some(collect(rows))
}

/// Whether some cells begin with a quote, and each that runs on into another line also ends with one.
fn has_quoted_cells(text: &str, mark: char) -> bool {
    let (mut rest, mut has_any) = (text, false);
    loop {
        if let Some(inside) = rest.strip_prefix('"') {
            let mut end = 0;
            loop {
                let Some(quote) = inside[end..].find('"') else { return false };
                end += quote + 1;
                if !inside[end..].starts_with('"') {
                    break;
                }
                end += 1;
            }
            rest = &inside[end..];
            if inside[..end].contains('\n') && !(rest.is_empty() || rest.starts_with([mark, '\n'])) {
                return false;
            }
            has_any = true;
        }
        match rest.split_once([mark, '\n']) {
            Some((_, next)) => rest = next,
            None => return has_any,
        }
    }
}

/// `line` without a mark such as `•` or `12.` before its first word. A number alone stays, as it may be the word.
pub(super) fn without_bullet(line: &str) -> &str {
    let line = trimmed(line);
    let after_number = line.trim_start_matches('(').trim_start_matches(|letter: char| letter.is_ascii_digit());
    let has_number = line.trim_start_matches('(').len() > after_number.len();
    let rest = match after_number.strip_prefix(['.', ')', '、', '．', '）']).filter(|_| has_number) {
        // `1.5` is a number.
        Some(rest) if rest.starts_with(|letter: char| letter.is_ascii_digit()) => None,
        Some(rest) => Some(rest),
        None => ["- ", "* ", "•"].into_iter().find_map(|bullet| line.strip_prefix(bullet)),
    };
    rest.map(trimmed).filter(|rest| rest.contains(char::is_alphanumeric)).unwrap_or(line)
}

fn between_dashes(line: &str) -> Vec<String> {
    // Each is used only if the line has none of those before it, so that `-ing - 进行` and `1914–18 - war` stay whole.
    const DASHES: [&[&str]; 3] =
        [&[" - ", " – ", " — ", " -- ", " -> ", " → "], &["——", "—", "–", "--", "→"], &["- ", " -"]];
    let line = line.replace('\u{a0}', " ");
    let dashes = DASHES.into_iter().find(|dashes| dashes.iter().any(|dash| line.contains(dash))).unwrap_or_default();
    let marked = dashes.iter().fold(line, |line, dash| line.replace(dash, "\n"));
    marked.split('\n').take(MAX_COLUMNS + 1).map(str::to_owned).collect()
}

fn between_spaces(line: &str) -> Vec<String> {
    let line = line.replace(['\t', '\u{3000}'], "  ");
    let cells: Vec<&str> = if line.contains("  ") {
        line.split("  ").filter(|cell| !cell.trim().is_empty()).take(MAX_COLUMNS + 1).collect()
    } else if let Some(at) = change_of_script(&line) {
        vec![line[..at].trim_end_matches([' ', '-', '–', '—', '=', ':', '：', ',', '，']), &line[at..]]
    } else if line.split_whitespace().count() == 2 {
        line.split_whitespace().collect()
    } else {
        vec![&line]
    };
    cells.into_iter().map(str::to_owned).collect()
}
