//! What a list would become with the choices that have been made. It is worked out away from the UI thread.

use std::path::PathBuf;
use std::sync::Arc;

use llk_core::lessons::{Choices, ListError, ListTable, Pairs, Plan, TooManyLessons, WordList};
use llk_core::{Budget, Level};
use llk_ui::art::has_every_letter;
use llk_ui::platform::files;

use crate::files::photos;

/// Where the words come from.
#[derive(Clone)]
pub enum Source {
    List(Arc<WordList>),
    /// Pictures with their names, or the faces of a level.
    Pairs(Arc<Pairs>),
}

impl Source {
    /// `paths` are one list, or pictures, or folders of them. This waits for the disk.
    pub fn read(paths: &[PathBuf], budget: &Budget) -> Result<Self, ListError> {
        match paths {
            [path] if !files::is_folder(path) && !photos::is_picture(path) => {
                Ok(Self::List(WordList::open(path)?.into()))
            }
            _ => Ok(Self::Pairs(Pairs::of_pictures(paths, budget)?.into())),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Wishes {
    pub choices: Choices,
    /// `None` takes the likeliest.
    pub columns: Option<[usize; 2]>,
    pub plan: Plan,
}

pub struct Draft {
    pub table: Option<ListTable>,
    /// Those of the table that are not empty.
    pub all_columns: Vec<usize>,
    /// `None` unless the table has two or more.
    pub columns: Option<[usize; 2]>,
    pub pairs: Arc<Pairs>,
    pub lessons: Result<Vec<Level>, TooManyLessons>,
    /// The words with a letter for which this computer has no font.
    pub without_font: Vec<String>,
}

impl Draft {
    pub fn new(source: &Source, Wishes { choices, columns, plan }: Wishes) -> Result<Self, ListError> {
        let (table, all_columns, columns, pairs) = match source {
            Source::Pairs(pairs) => (None, Vec::new(), None, Arc::clone(pairs)),
            Source::List(list) => {
                let table = list.table(choices)?;
                let all = table.columns();
                let columns = columns.filter(|chosen| chosen.iter().all(|column| all.contains(column)));
                let columns = columns.or_else(|| table.likeliest_columns());
                let pairs = columns.map(|columns| table.pairs(columns)).unwrap_or_default();
                (Some(table), all, columns, Arc::new(pairs))
            }
        };
        let words = pairs.pairs.iter().flat_map(|pair| &pair.0).filter_map(|face| face.text());
        let without_font = words.filter(|word| !has_every_letter(word)).map(str::to_owned).collect();
        Ok(Self { table, all_columns, columns, lessons: plan.lessons(&pairs.pairs), pairs, without_font })
    }

    pub fn has_lessons(&self) -> bool {
        self.lessons.as_ref().is_ok_and(|lessons| !lessons.is_empty())
    }
}
