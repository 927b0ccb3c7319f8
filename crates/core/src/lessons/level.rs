//! The level of one lesson.

use unicode_segmentation::UnicodeSegmentation;

use super::pair::WordPair;
use crate::level::{Faces, Style};
use crate::random::scramble;
use crate::{Grid, Kind, Level};

/// A word of more letters needs a wide tile.
const LONGEST_SHORT_WORD: usize = 8;
/// A longer text does too, though it has several words.
const LONGEST_SHORT_TEXT: usize = 18;

/// An untitled, untimed level that deals each pair once. Pairs past the limits of a level's [`Faces`] are left out.
///
/// Nothing slides and each word has one partner, so no order of moves can jam it.
pub fn lesson(pairs: impl IntoIterator<Item = WordPair>) -> Level {
    let mut faces = Faces::default();
    for (kind, WordPair(pair)) in Kind::all().zip(pairs) {
        if faces.set(kind, pair.into()).is_err() {
            break;
        }
    }
    let mut level = Level { faces: faces.clone(), ..Level::new(lesson_grid(&faces)) };
    level.change_style(Style::Lesson);
    level
}

/// A block of `?` with two for each kind. Long words get fewer rows, which an upright phone shows as wider columns.
pub fn lesson_grid(faces: &Faces) -> Grid {
    let is_long = |text: &str| {
        let letters = |text: &str| text.graphemes(true).count();
        letters(text) > LONGEST_SHORT_TEXT || text.split_whitespace().any(|word| letters(word) > LONGEST_SHORT_WORD)
    };
    let has_long_words = faces.iter().flat_map(|(_, own)| own).filter_map(|face| face.text()).any(is_long);
    Grid::dealt_block(2 * faces.iter().count(), if has_long_words { 2.7 } else { 1.6 })
}

/// The faces of `level` for the game that opens as `dealt`.
///
/// Tiles take their faces in reading order, which would put every word before its translation. So in a lesson, the deal
/// also decides with which face each dealt kind begins.
pub fn faces_in_play(level: &Level, dealt: &Grid) -> Faces {
    if level.style != Style::Lesson {
        return level.faces.clone();
    }
    let kinds = dealt.iter().filter_map(|(_, cell)| cell.kind());
    let luck = kinds.fold(0, |luck, kind| scramble(luck ^ u64::from(kind.number())));
    let placed = level.grid.kind_counts();
    level.faces.rotated(|kind| {
        if placed.contains_key(&kind) { 0 } else { (scramble(luck ^ u64::from(kind.number())) >> 48) as usize }
    })
}
