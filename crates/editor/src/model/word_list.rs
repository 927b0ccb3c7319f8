//! Words as a spreadsheet copies them: a row for each kind, and a column for each of its faces.

use std::collections::HashSet;

use llk_core::{Face, Kind};

use super::faces::Offer;

/// The cells that are not empty. Reading stops at the first row for which no level has a kind.
fn rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    // A spreadsheet quotes a cell that has several lines. A lone quote is part of its word.
    let quotes_pair_up = text.matches('"').count().is_multiple_of(2);
    reader.delimiter(b'\t').has_headers(false).flexible(true).quoting(quotes_pair_up);
    let cells = |row: csv::StringRecord| -> Vec<String> {
        row.iter().map(str::trim).filter(|cell| !cell.is_empty()).map(str::to_owned).collect()
    };
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(cells);
    rows.filter(|row| !row.is_empty()).take(Kind::all().count() + 1).collect()
}

pub fn offer(cells: &[impl AsRef<str>]) -> Offer {
    let texts = cells.iter().map(|cell| cell.as_ref().trim()).filter(|text| !text.is_empty());
    let name = texts.clone().take(2).map(|text| text.chars().take(20).collect()).collect::<Vec<String>>().join(" / ");
    Offer { name, faces: texts.map(Face::from_text).collect() }
}

pub fn offers(text: &str) -> Vec<Offer> {
    rows(text).iter().map(|row| offer(row)).collect()
}

/// Whether pasted cells are two columns of words. Those of a grid would repeat, since tiles come in pairs.
pub fn is_word_pairs(text: &str) -> bool {
    let rows = rows(text);
    let different: HashSet<_> = rows.iter().flatten().collect();
    let pairs = rows.iter().filter(|row| row.len() == 2 && row.concat().contains(char::is_alphabetic)).count();
    rows.iter().all(|row| row.len() <= 2) && 2 * pairs > rows.len() && 2 * different.len() > 3 * rows.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_read_as_spreadsheets_copy_them() {
        let copied = "\u{feff}cat\t猫\r\n\t\r\n\"good\nnight\"\t 晚安 \t\r\nice, cream\r\n";
        assert_eq!(rows(copied), [vec!["cat", "猫"], vec!["good\nnight", "晚安"], vec!["ice, cream"]]);
        assert_eq!(rows("\"tis\t是\nno\t不"), [["\"tis", "是"], ["no", "不"]]);
        assert!(is_word_pairs(copied));
        assert!(!is_word_pairs("a\tb\nb\ta") && !is_word_pairs("a\tb\tc\nd\te\tf") && !is_word_pairs("one\ntwo"));
    }
}
