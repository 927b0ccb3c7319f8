//! Which rows of a list cannot share a lesson, because a right answer would be refused there.

use std::collections::{HashMap, HashSet};

use super::pair::WordPair;
use crate::Face;

/// What stands between the senses of a word, as in `river, stream`.
const BETWEEN_SENSES: [char; 7] = [',', ';', '/', '\n', '，', '；', '、'];

/// Faces that a learner would call the same have the same key.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Text(String),
    Picture(Face),
}

impl Key {
    pub fn of(face: &Face) -> Self {
        face.visible_text().map_or_else(|| Self::Picture(face.clone()), |text| Self::Text(text.to_lowercase()))
    }
}

/// The rows of one list, with a number for each different word.
pub(crate) struct Synonyms {
    words: Vec<[usize; 2]>,
    /// By row: the words of the list that its two faces name among their senses.
    senses: Vec<Vec<usize>>,
    /// Each row's two words, either way round.
    right_answers: HashSet<[usize; 2]>,
}

impl Synonyms {
    pub fn of(pairs: &[WordPair]) -> Self {
        let mut numbers = HashMap::new();
        let mut number = |face: &Face| {
            let next = numbers.len();
            *numbers.entry(Key::of(face)).or_insert(next)
        };
        let words: Vec<[usize; 2]> = pairs.iter().map(|pair| pair.0.each_ref().map(&mut number)).collect();
        let mut senses = Vec::new();
        for pair in pairs {
            let parts = pair.0.iter().filter_map(Face::text).flat_map(|text| text.split(BETWEEN_SENSES));
            // The parts of `1/2` and `1,000` are no senses.
            let faces = parts.filter(|part| part.contains(char::is_alphabetic)).flat_map(Face::from_text);
            senses.push(faces.filter_map(|face| numbers.get(&Key::of(&face)).copied()).collect());
        }
        let right_answers = words.iter().flat_map(|&[first, second]| [[first, second], [second, first]]).collect();
        Self { words, senses, right_answers }
    }

    /// Whether the two rows share a word, or the list says that a word of one also goes with a word of the other.
    fn clash(&self, one: usize, other: usize) -> bool {
        self.words[one].iter().any(|own| {
            self.words[other].iter().any(|theirs| {
                own == theirs
                    || self.senses[one].contains(theirs)
                    || self.senses[other].contains(own)
                    || self.right_answers.contains(&[*own, *theirs])
            })
        })
    }

    pub fn fits(&self, row: usize, lesson: &[usize]) -> bool {
        !lesson.iter().any(|&other| self.clash(row, other))
    }

    /// The first of `rows` that can share a lesson, up to `most`.
    pub fn first_that_fit(&self, rows: impl IntoIterator<Item = usize>, most: usize) -> Vec<usize> {
        let mut lesson = Vec::new();
        for row in rows {
            if lesson.len() < most && self.fits(row, &lesson) {
                lesson.push(row);
            }
        }
        lesson
    }

    /// How many rows have the commonest word. It takes at least so many lessons.
    pub fn most_rows_of_a_word(&self) -> usize {
        let mut counts = vec![0; 2 * self.words.len()];
        for &[first, second] in &self.words {
            counts[first] += 1;
            counts[second] += usize::from(second != first);
        }
        counts.into_iter().max().unwrap_or(0)
    }
}
