//! The sheets of an XLSX or ODS file.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::error::{ListError, MAX_COLUMNS, MAX_MEBIBYTES, MAX_ROWS_READ};
use super::row::ListRow;
use crate::format::one_line;

/// A spreadsheet's XML is many times as long as its words.
const MOST_BYTES_UNPACKED: u64 = 8 * (MAX_MEBIBYTES << 20) as u64;
/// Of the block from the first cell of a sheet to its last, with the empty ones.
const MOST_CELLS: u64 = 2_000_000;

#[derive(Debug)]
pub(super) struct Sheet {
    pub name: String,
    pub rows: Vec<ListRow>,
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn damaged(cause: impl Display) -> ListError {
    ListError::Damaged(one_line(&cause.to_string()).chars().take(200).collect())
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MOST_BYTES_UNPACKED;
    for index in 0..archive.len() {
        // What an archive says of its sizes may be false.
        let mut file = archive.by_index(index).map_err(damaged)?.take(room + 1);
        room = room.checked_sub(io::copy(&mut file, &mut io::sink()).map_err(damaged)?).ok_or(ListError::TooLarge)?;
    }
    let mut sheets = if archive.index_for_name("xl/workbook.xml").is_some() {
        read_xlsx(bytes)?
    } else {
        let content = archive.by_name("content.xml").or(Err(ListError::NotAList))?;
        check_repeats(&io::read_to_string(content).map_err(damaged)?)?;
        read_ods(bytes)?
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() { Err(ListError::Empty) } else { Ok(sheets) }
}

fn shown_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since one stray cell far away would make a whole range huge.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut cells) = (Vec::new(), Cells::default());
    for name in shown_sheets(book.sheets_metadata()) {
        let mut reader = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            cells.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheets.push(cells.take_sheet(&name));
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let mut book = Ods::new(Cursor::new(bytes)).or(Err(ListError::NotAList))?;
    let (mut sheets, mut cells) = (Vec::new(), Cells::default());
    for name in shown_sheets(book.sheets_metadata()) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.put(top as usize + row, left as usize + column, value)?;
        }
        sheets.push(cells.take_sheet(&name));
    }
    Ok(sheets)
}

/// A few bytes of ODS can repeat a cell millions of times, and the library spells them all out before we see any.
fn check_repeats(content: &str) -> Result<(), ListError> {
    let document = roxmltree::Document::parse(content).map_err(damaged)?;
    let repeats = |node: roxmltree::Node<'_, '_>, name: &str| {
        let count = node.attributes().find(|attribute| attribute.name() == name);
        count.and_then(|count| count.value().parse::<u32>().ok()).map_or(1, u64::from)
    };
    let (mut cells, mut bytes) = (0_u64, 0_u64);
    for table in document.descendants().filter(|node| node.has_tag_name("table")) {
        let (mut rows, mut height, mut width) = (0, 0, 0);
        for row in table.descendants().filter(|node| node.has_tag_name("table-row")) {
            let (times, mut columns) = (repeats(row, "number-rows-repeated"), 0);
            rows += times;
            for cell in row.children().filter(roxmltree::Node::is_element) {
                let across = repeats(cell, "number-columns-repeated");
                columns += across;
                if cell.has_children()
                    || cell.attributes().any(|it| it.name().contains("value") || it.name() == "formula")
                {
                    (height, width) = (rows, columns.max(width));
                    bytes = bytes.saturating_add((times * across).saturating_mul(cell.range().len() as u64));
                }
            }
        }
        cells = cells.saturating_add(height.saturating_mul(width));
        if cells > MOST_CELLS || bytes > MOST_BYTES_UNPACKED {
            return Err(ListError::TooLarge);
        }
    }
    Ok(())
}

/// The cells of the sheet that is being read, by the index of their row.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Vec<String>>,
    /// Of all the sheets so far.
    bytes: usize,
}

impl Cells {
    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), ListError> {
        let text = text_of(value);
        if text.trim().is_empty() {
            return Ok(());
        }
        self.bytes += text.len() + 1;
        if self.bytes > MAX_MEBIBYTES << 20 {
            return Err(ListError::TooLarge);
        }
        if column >= MAX_COLUMNS {
            return Err(ListError::TooManyColumns { row: row + 1 });
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.rows.len() > MAX_ROWS_READ { Err(ListError::TooManyRows) } else { Ok(()) }
    }

    fn take_sheet(&mut self, name: &str) -> Sheet {
        let rows = std::mem::take(&mut self.rows).into_iter();
        Sheet { name: one_line(name), rows: rows.filter_map(|(index, cells)| ListRow::new(index + 1, cells)).collect() }
    }
}

/// A number's format is not known, so it is written plainly, and a date as in 2027-01-31.
fn text_of(value: &Data) -> String {
    match value {
        // Rounded to the 15 digits that a spreadsheet shows.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(is_true) => is_true.to_string(),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let (date, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour}:{minute:02}"));
            match moment.as_f64() {
                ..1.0 => time,
                days if days.fract() == 0.0 => date,
                _ => format!("{date} {time}"),
            }
        }
        Data::Int(_) | Data::String(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => value.to_string(),
        Data::Error(_) | Data::Empty => String::new(),
    }
}
