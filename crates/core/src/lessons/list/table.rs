//! A list as rows and columns.

use std::collections::HashMap;

use super::anki::{self, Preamble};
use super::error::{ListError, MAX_ROWS};
use super::heading::{self, is_number};
use super::row::ListRow;
use super::separator::{Separator, without_bullet};
use crate::{Face, Grid, Level};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListTable {
    /// `None` for a spreadsheet.
    pub separator: Option<Separator>,
    /// One that cuts as many lines as the guessed one does.
    pub other_separator: Option<Separator>,
    /// What stands above the heading or the words.
    pub title_rows: Vec<ListRow>,
    pub heading: Option<ListRow>,
    /// Nothing but a guess says whether there is a heading.
    pub is_heading_guessed: bool,
    /// There is at least one.
    pub rows: Vec<ListRow>,
    deck: Option<String>,
}

/// The line under the first row of a Markdown table, or the fence around it.
fn is_markdown_rule(row: &ListRow) -> bool {
    row.filled()
        .all(|cell| cell.starts_with("```") || (cell.contains("---") && cell.trim_matches([':', '-']).is_empty()))
}

fn is_most_of(part: usize, all: usize) -> bool {
    2 * part > all
}

impl ListTable {
    pub(super) fn of_text(text: &str, chosen: Option<Separator>, has_heading: Option<bool>) -> Result<Self, ListError> {
        let (preamble, body) = Preamble::of(text);
        let has_html = preamble.has_html.unwrap_or_else(|| anki::shows_html(body));
        // A spreadsheet may have saved the file again, with a separator of its own.
        let is_used = |declared: &Separator| declared.delimiter().is_none_or(|mark| body.contains(char::from(mark)));
        let (separator, other_separator) = match chosen.or(preamble.separator.filter(is_used)) {
            Some(separator) => (separator, None),
            // The end of `&nbsp;` is no separator.
            None => Separator::guess(&body.replace("&nbsp;", " ")),
        };
        let mut rows = separator.rows(body, preamble.lines)?;
        rows.retain(|row| !is_markdown_rule(row));
        let has_bullet = |row: &&ListRow| without_bullet(row.cell(0)) != row.cell(0);
        let has_bullets = is_most_of(rows.iter().filter(has_bullet).count(), rows.len());
        for row in &mut rows {
            for (column, cell) in row.cells.iter_mut().enumerate() {
                if preamble.other_columns.contains(&column) {
                    cell.clear();
                } else if preamble.is_anki || has_html {
                    *cell = anki::plain_text(cell, has_html);
                } else if column == 0 && has_bullets {
                    *cell = without_bullet(cell).to_owned();
                }
            }
            // One that has become empty stays, so that it is named among those that are left out.
            let number = row.number;
            *row = ListRow::new(number, &row.cells).unwrap_or(ListRow { number, cells: Vec::new() });
        }
        let mut table = if preamble.is_anki && has_heading != Some(true) {
            let names = preamble.names.and_then(|names| separator.rows(names, 0).ok()?.pop());
            Self::new(Vec::new(), names.map(|names| ListRow { number: 0, ..names }), rows)?
        } else {
            Self::of_rows(rows, has_heading)?
        };
        (table.separator, table.other_separator) = (Some(separator), other_separator);
        table.deck = preamble.deck.map(str::to_owned);
        Ok(table)
    }

    pub(super) fn of_rows(mut rows: Vec<ListRow>, has_heading: Option<bool>) -> Result<Self, ListError> {
        let (titles, seems_to_have_one) = heading::find(&rows);
        let mut title_rows: Vec<ListRow> = rows.drain(..titles).collect();
        if has_heading == Some(false) {
            // Only a heading shows that a row of two cells above it is a title.
            let short = title_rows.iter().take_while(|row| row.filled().count() < 2).count();
            rows.splice(0..0, title_rows.drain(short..));
        }
        let heading = (has_heading.unwrap_or(seems_to_have_one) && !rows.is_empty()).then(|| rows.remove(0));
        Ok(Self { is_heading_guessed: has_heading.is_none(), ..Self::new(title_rows, heading, rows)? })
    }

    fn new(title_rows: Vec<ListRow>, heading: Option<ListRow>, rows: Vec<ListRow>) -> Result<Self, ListError> {
        if rows.len() > MAX_ROWS {
            return Err(ListError::TooManyRows);
        }
        if rows.iter().all(|row| row.cells.is_empty()) {
            return Err(ListError::Empty);
        }
        Ok(Self {
            separator: None,
            other_separator: None,
            title_rows,
            heading,
            is_heading_guessed: false,
            rows,
            deck: None,
        })
    }

    /// What the list calls itself.
    pub fn title(&self) -> Option<String> {
        let above = self.title_rows.first().map(|row| row.filled().collect::<Vec<_>>().join(" "));
        let title = crate::format::one_line(&above.or_else(|| self.deck.clone())?);
        Some(title.trim_start_matches(['#', ' ']).chars().take(Level::MAX_TITLE_CHARS).collect())
    }

    /// The indices of the columns that are not empty.
    pub fn columns(&self) -> Vec<usize> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width).filter(|&column| self.cells_of(column).next().is_some()).collect()
    }

    fn cells_of(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        is_most_of(self.cells_of(column).filter(|cell| test(cell)).count(), self.rows.len())
    }

    /// How often each cell stands in the table.
    fn counts(&self) -> HashMap<&str, usize> {
        let mut counts = HashMap::new();
        for cell in self.rows.iter().flat_map(ListRow::filled) {
            *counts.entry(cell).or_insert(0) += 1;
        }
        counts
    }

    /// The two columns that are most like words and their meanings. `None` if there is only one.
    pub fn likeliest_columns(&self) -> Option<[usize; 2]> {
        let (counts, mut columns) = (self.counts(), self.columns());
        // Each of these narrows the choice, unless it would leave too few.
        let tests: [&dyn Fn(&str) -> bool; 4] = [
            &|cell| cell.chars().count() <= Face::MAX_TEXT_CHARS,
            &|cell| !is_number(cell),
            &|cell| counts[cell] <= 2,
            &|cell| cell.split_whitespace().count() < 4 && !cell.ends_with(['.', '。']),
        ];
        for test in tests {
            let passing: Vec<usize> = columns.iter().copied().filter(|&column| self.is_mostly(column, test)).collect();
            if passing.len() >= 2 {
                columns = passing;
            }
        }
        // A reading stands between a word and its meaning.
        match columns[..] {
            [first, .., last] => Some([first, last]),
            [_] | [] => None,
        }
    }

    /// Whether it is a list of words and not a board, whose symbols come in pairs.
    pub(crate) fn is_like_words(&self) -> bool {
        let (counts, columns) = (self.counts(), self.columns());
        let is_word = |cell: &str| !is_number(cell.trim_start_matches('-')) && cell.parse::<Grid>().is_err();
        let has_words = |column: usize| self.is_mostly(column, is_word);
        let is_distinct = |column: usize| self.is_mostly(column, |cell| counts[cell] == 1);
        let Some(&words) = columns.iter().find(|&&column| has_words(column) && is_distinct(column)) else {
            return false;
        };
        // Such as `der` or `狗`, and not `A`.
        let is_spelt_out =
            |cell: &str| cell.chars().filter(|it| it.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 2;
        let is_partner =
            |&column: &usize| column != words && (is_distinct(column) || self.is_mostly(column, is_spelt_out));
        columns.iter().any(is_partner) || (self.rows.len() > 1 && self.is_one_column_of_words(words))
    }

    /// The lines of a drawing are of one length, or have few different letters.
    fn is_one_column_of_words(&self, column: usize) -> bool {
        const MOST_LETTERS_OF_A_DRAWING: usize = 6;
        let mut letters = HashMap::new();
        for letter in self.cells_of(column).flat_map(str::chars).filter(|letter| letter.is_alphabetic()) {
            *letters.entry(letter).or_insert(0) += 1;
        }
        let length = self.rows[0].cell(column).chars().count();
        self.columns().into_iter().all(|other| other == column || !self.is_mostly(other, |_| true))
            && letters.len() > MOST_LETTERS_OF_A_DRAWING
            && letters.values().filter(|&count| count % 2 == 1).count() > 2
            && self.cells_of(column).any(|cell| cell.chars().count() != length)
    }
}
