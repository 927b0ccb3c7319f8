//! The literals assigned so far, in order, each with its reason.

use std::ops::Not;

use super::choices::Choice;

/// "This choice is taken", or "it is ruled out".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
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

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// Nothing forced it. A learnt clause of one literal is recorded so too, at level 0.
    Decision,
    /// This other choice of one of its groups is taken.
    Rival(Choice),
    /// Every other choice of this group is ruled out.
    LastOf(u32),
    /// Every other literal of this learnt clause is false.
    LearntClause(u32),
}

pub(super) struct Trail {
    literals: Vec<Literal>,
    /// Where in `literals` each decision stands.
    decisions: Vec<usize>,
    /// By literal.
    holds: Vec<bool>,
    /// By choice: the decision level at which it was assigned, and why it was.
    assignments: Vec<(u32, Reason)>,
}

impl Trail {
    pub fn new(choices: usize) -> Self {
        let assignments = vec![(0, Reason::Decision); choices];
        Self {
            literals: Vec::with_capacity(choices),
            decisions: Vec::new(),
            holds: vec![false; 2 * choices],
            assignments,
        }
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn since_first_decision(&self) -> &[Literal] {
        self.decisions.first().map_or(&[], |&start| &self.literals[start..])
    }

    /// By choice: whether it is still unassigned.
    pub fn unassigned_choices(&self) -> impl Iterator<Item = bool> {
        self.holds.as_chunks().0.iter().map(|&[taken, out]| !(taken | out))
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline]
    pub fn is_out(&self, choice: Choice) -> bool {
        self.holds(!Literal::taken(choice))
    }

    /// The decision level: the number of decisions in force.
    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    #[inline]
    pub fn level_of(&self, choice: Choice) -> u32 {
        self.assignments[choice.index()].0
    }

    pub fn reason_of(&self, choice: Choice) -> Reason {
        self.assignments[choice.index()].1
    }

    #[inline]
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.assignments[literal.choice().index()] = (self.level(), reason);
        self.literals.push(literal);
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.assign(literal, Reason::Decision);
    }

    /// Forgets everything after the first `level` decisions and their consequences.
    pub fn backjump(&mut self, level: u32) {
        if let Some(&length) = self.decisions.get(level as usize) {
            for literal in self.literals.drain(length..) {
                self.holds[literal.index()] = false;
            }
            self.decisions.truncate(level as usize);
        }
    }
}
