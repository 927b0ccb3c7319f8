//! Splitting a list into lessons.

use std::ops::RangeInclusive;

use super::level::lesson;
use super::pair::WordPair;
use super::synonyms::Synonyms;
use crate::{Level, Pack};

/// How a list is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The most pairs in one lesson. It is kept within [`Plan::SIZES`].
    pub size: usize,
    /// Whether several lessons are followed by one more, with words from all of them.
    pub has_review: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self { size: 12, has_review: false }
    }
}

/// Why a list makes no pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooManyLessons {
    #[error("that makes more lessons than the {} that a pack holds; put more rows in each", Pack::MAX_LEVELS)]
    TooSmall,
    #[error("so many rows share a word that they need more lessons than the {} that a pack holds", Pack::MAX_LEVELS)]
    SharedWords,
}

impl Plan {
    pub const SIZES: RangeInclusive<usize> = 1..=100;

    /// Lessons of nearly equal size, in the order of the list, with the titles `Lesson 1` and so on, and `Review`.
    /// Rows that share a word go to different lessons.
    pub fn lessons(self, pairs: &[WordPair]) -> Result<Vec<Level>, TooManyLessons> {
        let size = self.size.clamp(*Self::SIZES.start(), *Self::SIZES.end());
        let most = Pack::MAX_LEVELS - usize::from(self.has_review);
        if pairs.len().div_ceil(size) > most {
            return Err(TooManyLessons::TooSmall);
        }
        let synonyms = Synonyms::of(pairs);
        let least = pairs.len().div_ceil(size).max(synonyms.most_rows_of_a_word());
        let mut groups = split(&synonyms, pairs.len(), least, size, most)?;
        if groups.len() > least {
            // The lessons that were added at the end have few rows.
            groups = split(&synonyms, pairs.len(), groups.len(), size, most).unwrap_or(groups);
        }
        let level =
            |rows: &[usize], title: String| Level { title, ..lesson(rows.iter().map(|&row| pairs[row].clone())) };
        let mut levels: Vec<Level> = (1..).zip(&groups).map(|(at, rows)| level(rows, format!("Lesson {at}"))).collect();
        if self.has_review && groups.len() > 1 {
            let spread = (0..size).map(|step| (2 * step + 1) * pairs.len() / (2 * size));
            levels.push(level(&synonyms.first_that_fit(spread.chain(0..pairs.len()), size), "Review".to_owned()));
        }
        Ok(levels)
    }
}

/// The rows of each lesson. It aims at `count` lessons, and makes more where rows clash.
fn split(
    synonyms: &Synonyms,
    rows: usize,
    count: usize,
    size: usize,
    most: usize,
) -> Result<Vec<Vec<usize>>, TooManyLessons> {
    if count > most {
        return Err(TooManyLessons::SharedWords);
    }
    let even_share = |index: usize| rows / count + usize::from(index < rows % count);
    let mut lessons: Vec<Vec<usize>> = vec![Vec::new(); count];
    for row in 0..rows {
        let is_placed = place(synonyms, &mut lessons, row, even_share) || place(synonyms, &mut lessons, row, |_| size);
        if !is_placed {
            lessons.push(vec![row]);
        }
        if lessons.len() > most {
            return Err(TooManyLessons::SharedWords);
        }
    }
    lessons.retain(|lesson| !lesson.is_empty());
    Ok(lessons)
}

/// Puts `row` into the first lesson that has `room` for it. Failing that, it takes the place of a row that can move to
/// the last lesson with room. Returns whether it has a place.
fn place(synonyms: &Synonyms, lessons: &mut [Vec<usize>], row: usize, room: impl Fn(usize) -> usize) -> bool {
    /// A row stays near its place in the list.
    const MOST_TRIED: usize = 20;
    let mut with_room = (0..lessons.len()).filter(|&index| lessons[index].len() < room(index));
    if let Some(index) = with_room.clone().find(|&index| synonyms.fits(row, &lessons[index])) {
        lessons[index].push(row);
        return true;
    }
    let Some(open) = with_room.next_back() else { return false };
    for full in (0..lessons.len()).rev().take(MOST_TRIED) {
        if synonyms.fits(row, &lessons[full])
            && let Some(place) = lessons[full].iter().rposition(|&other| synonyms.fits(other, &lessons[open]))
        {
            let other = lessons[full].remove(place);
            lessons[full].push(row);
            lessons[open].push(other);
            return true;
        }
    }
    false
}
