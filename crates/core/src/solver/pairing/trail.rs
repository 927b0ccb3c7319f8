//! The choices settled so far, in order, each with its reason.

use std::ops::Not;

use super::choices::Choice;

/// "This choice is taken", or "it is ruled out".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact(u32);

impl Fact {
    pub fn taken(choice: Choice) -> Self {
        Self(choice.0 * 2)
    }

    pub fn choice(self) -> Choice {
        Choice(self.0 / 2)
    }

    pub fn is_taken(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Guess,
    /// This other choice of one of its groups is taken.
    Rival(Choice),
    /// Every other choice of this group is ruled out.
    LastOf(u32),
    /// Every other fact of this lesson is false.
    Lesson(u32),
}

pub(super) struct Trail {
    facts: Vec<Fact>,
    /// Where in `facts` each guess stands.
    guesses: Vec<usize>,
    /// By fact.
    holds: Vec<bool>,
    /// By choice: the number of guesses made when it was settled, and why it was.
    origins: Vec<(u32, Reason)>,
}

impl Trail {
    pub fn new(choices: usize) -> Self {
        let origins = vec![(0, Reason::Guess); choices];
        Self { facts: Vec::with_capacity(choices), guesses: Vec::new(), holds: vec![false; 2 * choices], origins }
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn since_first_guess(&self) -> &[Fact] {
        self.guesses.first().map_or(&[], |&start| &self.facts[start..])
    }

    /// By choice: whether it is still to be settled.
    pub fn open_choices(&self) -> impl Iterator<Item = bool> {
        self.holds.as_chunks().0.iter().map(|&[taken, out]| !(taken | out))
    }

    #[inline]
    pub fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    #[inline]
    pub fn is_out(&self, choice: Choice) -> bool {
        self.holds(!Fact::taken(choice))
    }

    /// The number of guesses in force.
    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline]
    pub fn level_of(&self, choice: Choice) -> u32 {
        self.origins[choice.index()].0
    }

    pub fn reason_of(&self, choice: Choice) -> Reason {
        self.origins[choice.index()].1
    }

    #[inline]
    pub fn add(&mut self, fact: Fact, reason: Reason) {
        self.holds[fact.index()] = true;
        self.origins[fact.choice().index()] = (self.level(), reason);
        self.facts.push(fact);
    }

    pub fn guess(&mut self, fact: Fact) {
        self.guesses.push(self.facts.len());
        self.add(fact, Reason::Guess);
    }

    /// Forgets everything after the first `level` guesses and their consequences.
    pub fn back_to(&mut self, level: u32) {
        if let Some(&length) = self.guesses.get(level as usize) {
            self.facts.drain(length..).for_each(|fact| self.holds[fact.index()] = false);
            self.guesses.truncate(level as usize);
        }
    }
}
