//! The pairs of a list or of a folder of pictures, and all that was left out of them.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::error::{ListError, MAX_PICTURES};
use super::row::ListRow;
use super::table::ListTable;
use crate::format::{one_line, storage};
use crate::lessons::pair::WordPair;
use crate::level::{FaceError, Photo};
use crate::{Budget, Face};

#[derive(Debug, Default)]
pub struct Pairs {
    pub pairs: Vec<WordPair>,
    pub left_out: Vec<LeftOut>,
}

/// A row or a picture that made no pair.
#[derive(Debug)]
pub struct LeftOut {
    /// The [number](ListRow::number) of a row.
    pub row: Option<usize>,
    /// The start of the row, or the picture's name.
    pub text: String,
    pub cause: Omission,
}

#[derive(Debug, thiserror::Error)]
pub enum Omission {
    #[error("it is taken for a title")]
    Title,
    #[error("it is a heading")]
    Heading,
    /// It counts from 1.
    #[error("it has no word in column {column}")]
    NoWord { column: usize },
    #[error(transparent)]
    Face(FaceError),
    #[error("it cannot be read: {0}")]
    Io(io::Error),
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.row {
            Some(row) => write!(f, "row {row} ({}) is left out: {}", self.text, self.cause),
            None => write!(f, "{} is left out: {}", self.text, self.cause),
        }
    }
}

impl ListRow {
    /// Its start, on one line.
    pub fn excerpt(&self) -> String {
        const MOST_CHARS: usize = 40;
        let text = one_line(&self.filled().collect::<Vec<_>>().join(" | "));
        let is_cut = text.chars().nth(MOST_CHARS).is_some();
        text.chars().take(MOST_CHARS).chain(is_cut.then_some('…')).collect()
    }

    fn pair(&self, columns: [usize; 2]) -> Result<WordPair, Omission> {
        let face = |column: usize| match Face::from_text(self.cell(column)) {
            Ok(face) if face.visible_text().is_none_or(|text| !text.is_empty()) => Ok(face),
            Ok(_) | Err(FaceError::Empty) => Err(Omission::NoWord { column: column + 1 }),
            Err(error) => Err(Omission::Face(error)),
        };
        Ok(WordPair([face(columns[0])?, face(columns[1])?]))
    }

    fn left_out(&self, cause: Omission) -> LeftOut {
        LeftOut { row: Some(self.number), text: self.excerpt(), cause }
    }
}

impl ListTable {
    /// A pair for each row, from the columns of these two indices.
    pub fn pairs(&self, columns: [usize; 2]) -> Pairs {
        let titles = self.title_rows.iter().map(|row| row.left_out(Omission::Title));
        let mut found = Pairs { pairs: Vec::new(), left_out: titles.collect() };
        for row in &self.rows {
            // Lists that were put together have their heading several times.
            let is_heading = self.heading.as_ref().is_some_and(|heading| heading.cells == row.cells);
            match if is_heading { Err(Omission::Heading) } else { row.pair(columns) } {
                Ok(pair) => found.pairs.push(pair),
                Err(cause) => found.left_out.push(row.left_out(cause)),
            }
        }
        found
    }
}

impl WordPair {
    /// `picture` with the name of its file as the word. An underscore in it stands for a space.
    pub fn of_picture(picture: Face, file: &Path) -> Result<Self, FaceError> {
        let word = file.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        Ok(Self([picture, Face::from_text(&one_line(&word))?]))
    }
}

impl Pairs {
    /// Pairs each picture with its file's name. `paths` are pictures, or folders of them. It stops when the `budget` is
    /// cancelled.
    pub fn of_pictures(paths: &[PathBuf], budget: &Budget) -> Result<Self, ListError> {
        let mut files = Vec::new();
        for path in paths {
            files.extend(if path.is_dir() {
                storage::find_pictures(path).map_err(ListError::Io)?
            } else {
                vec![path.clone()]
            });
        }
        if files.is_empty() {
            return Err(ListError::NoPictures);
        }
        if files.len() > MAX_PICTURES {
            return Err(ListError::TooManyPictures);
        }
        let mut found = Self::default();
        for file in files.iter().take_while(|_| !budget.is_cancelled()) {
            let bytes = storage::read_at_most(file, Photo::MAX_FILE_MEBIBYTES << 20).map_err(Omission::Io);
            let pair = |bytes: Vec<u8>| WordPair::of_picture(Face::from_photo(&bytes)?, file);
            match bytes.and_then(|bytes| pair(bytes).map_err(Omission::Face)) {
                Ok(pair) => found.pairs.push(pair),
                Err(cause) => {
                    let text = one_line(&file.file_name().unwrap_or_default().to_string_lossy());
                    found.left_out.push(LeftOut { row: None, text, cause });
                }
            }
        }
        Ok(found)
    }
}
