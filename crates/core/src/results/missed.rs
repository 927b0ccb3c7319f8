//! The words that people missed in lessons.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::edition::Edition;
use super::table::Table;
use crate::Level;
use crate::lessons::synonyms::Synonyms;
use crate::lessons::{self, Plan, WordPair};
use crate::level::Style;

/// A word that was part of wrong pairs, in whichever lessons have it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissedWord {
    pub word: WordPair,
    /// The index of each row of the table whose person missed it, with how often.
    pub people: BTreeMap<usize, usize>,
    /// What it was paired with and how often, from the commonest.
    pub mistaken_for: Vec<(WordPair, usize)>,
}

impl MissedWord {
    pub fn times(&self) -> usize {
        self.people.values().sum()
    }

    fn count(&mut self, row: usize, other: &WordPair) {
        *self.people.entry(row).or_insert(0) += 1;
        match self.mistaken_for.iter_mut().find(|(known, _)| known == other) {
            Some((_, count)) => *count += 1,
            None => self.mistaken_for.push((other.clone(), 1)),
        }
    }
}

impl Table {
    /// From the word that the most people missed. Results do not carry their words, so it takes their `edition`, and
    /// lessons that have been changed since they were played do not count.
    pub fn missed_words(&self, edition: &Edition) -> Vec<MissedWord> {
        let (mut missed, mut places) = (Vec::<MissedWord>::new(), HashMap::new());
        for (column, played) in self.columns.iter().enumerate() {
            let own = edition.level(played.level.key).map(|level| &level.whole);
            let Some(level) = own.filter(|level| level.style == Style::Lesson) else { continue };
            for (index, row) in self.rows.iter().enumerate() {
                let deeds = row.attempts(column).iter().flat_map(|attempt| &attempt.data().deeds);
                for kinds in deeds.filter_map(|deed| deed.wrong_pair()) {
                    let [Some(first), Some(second)] = kinds.map(|kind| WordPair::of_kind(level, kind)) else {
                        continue;
                    };
                    for (word, other) in [(&first, &second), (&second, &first)] {
                        let place = *places.entry(word.clone()).or_insert(missed.len());
                        if place == missed.len() {
                            missed.push(MissedWord {
                                word: word.clone(),
                                people: BTreeMap::new(),
                                mistaken_for: Vec::new(),
                            });
                        }
                        missed[place].count(index, other);
                    }
                }
            }
        }
        for word in &mut missed {
            word.mistaken_for.sort_by_key(|&(_, count)| Reverse(count));
        }
        missed.sort_by_key(|word| Reverse((word.people.len(), word.times())));
        missed
    }

    /// Whether there were wrong pairs in a lesson whose words are not known.
    pub fn has_unnamed_missed_words(&self) -> bool {
        self.columns.iter().enumerate().any(|(index, column)| {
            let is_unknown = !self.is_of_known_edition || column.is_of_other_edition;
            let is_lesson = column.level.layout.style == Style::Lesson;
            is_unknown && is_lesson && self.attempts(index).any(|(_, attempt)| attempt.summary.wrong_pairs > 0)
        })
    }
}

impl Edition {
    /// An untitled lesson of the first of the `missed` words that can share one.
    pub fn review_lesson(&self, missed: &[MissedWord]) -> Level {
        let mut pairs: Vec<WordPair> = missed.iter().map(|missed| missed.word.clone()).collect();
        // The other words may show that two of these mean the same.
        pairs.extend(self.levels.iter().flat_map(|level| WordPair::all_of(&level.whole)));
        let rows = Synonyms::of(&pairs).first_that_fit(0..missed.len(), Plan::default().size);
        lessons::lesson(rows.into_iter().map(|row| pairs[row].clone()))
    }
}
