//! What a document holds at one moment: a level, or a pack of them. A copy shares the levels, and so is cheap.

use std::sync::Arc;

use llk_core::format::BrokenLevel;
use llk_core::level::Size;
use llk_core::results::Edition;
use llk_core::{Cell, Grid, Level, Move, Pack};

pub fn blank_level(author: &str) -> Level {
    let mut level = Level::new(Grid::filled(Size::clamped(9, 16), Cell::Hole));
    author.clone_into(&mut level.author);
    level
}

/// One level of a document.
#[derive(Clone)]
pub struct Part {
    /// A blank one, where the level is broken.
    pub level: Arc<Level>,
    pub broken: Option<BrokenLevel>,
    /// The last solution known, which edits since may have made stale. It is kept beside the level, so that finding
    /// one is no edit, and in the history, so that undoing needs no new search.
    pub solution: Option<Arc<[Move]>>,
}

/// Pages differ only in what would need saving.
impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level && self.broken == other.broken
    }
}

impl Eq for Part {}

impl Part {
    pub fn new(level: Result<Level, BrokenLevel>) -> Self {
        let (level, broken) = match level {
            Ok(level) => (level, None),
            Err(broken) => (blank_level(""), Some(broken)),
        };
        let solution = level.solution.as_deref().map(Arc::from);
        Self { level: Arc::new(level), broken, solution }
    }

    /// The level as it is searched, played and saved: with the last solution known. A search starts from a stale one,
    /// and the writer leaves it out.
    pub fn level_with_solution(&self) -> Level {
        let mut level = Level::clone(&self.level);
        if level.valid_solution().is_none() {
            level.solution = self.solution.as_deref().map(<[Move]>::to_vec);
        }
        level
    }

    /// Whether nothing has been put into it yet.
    pub fn is_blank(&self) -> bool {
        self.broken.is_none() && *self.level == blank_level(&self.level.author)
    }

    fn equals_but_for_solution(&self, other: &Self) -> bool {
        let mut level = Level::clone(&other.level);
        level.solution.clone_from(&self.level.solution);
        *self.level == level && self.broken == other.broken
    }
}

/// What a pack says of itself.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Cover {
    pub title: String,
    pub author: String,
    pub description: String,
    pub comments: Vec<String>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Contents {
    /// Only a pack has one.
    pub cover: Option<Arc<Cover>>,
    /// Never empty.
    pub parts: Vec<Arc<Part>>,
}

impl From<Level> for Contents {
    fn from(level: Level) -> Self {
        Self { cover: None, parts: vec![Arc::new(Part::new(Ok(level)))] }
    }
}

/// A pack without levels gets a blank one to draw in. Its damage is told when it is opened, and saving mends it.
impl From<Pack> for Contents {
    fn from(pack: Pack) -> Self {
        let Pack { title, author, description, comments, mut levels, .. } = pack;
        if levels.is_empty() {
            levels.push(Ok(blank_level(&author)));
        }
        let parts = levels.into_iter().map(Part::new).map(Arc::new).collect();
        Self { cover: Some(Arc::new(Cover { title, author, description, comments })), parts }
    }
}

impl Contents {
    pub fn is_pack(&self) -> bool {
        self.cover.is_some()
    }

    /// With the solutions known. This replays them, so it belongs in a task.
    pub fn to_pack(&self) -> Pack {
        let Cover { title, author, description, comments } = self.cover.as_deref().cloned().unwrap_or_default();
        let mut pack = Pack::default();
        (pack.title, pack.author, pack.description, pack.comments) = (title, author, description, comments);
        for part in &self.parts {
            pack.levels.push(match &part.broken {
                Some(broken) => Err(broken.clone()),
                None => Ok(part.level_with_solution()),
            });
        }
        pack
    }

    /// As results name it. This belongs in a task.
    pub fn to_edition(&self) -> Edition {
        let levels = self.parts.iter().map(|part| Some(&*part.level).filter(|_| part.broken.is_none()));
        match &self.cover {
            Some(cover) => Edition::of_levels(&cover.title, levels),
            None => Edition::of_level(&self.parts[0].level),
        }
    }

    pub fn equals_but_for_solutions(&self, other: &Self) -> bool {
        self.cover == other.cover
            && self.parts.len() == other.parts.len()
            && self.parts.iter().zip(&other.parts).all(|(own, other)| own.equals_but_for_solution(other))
    }
}
