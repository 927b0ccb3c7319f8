//! Conflict-driven clause learning: unit propagation with two watched literals, and a learnt clause from each conflict.

use super::choices::{Choice, Choices};
use super::trail::{Literal, Reason, Trail};

/// Literals of which at least one holds in every solution. In a conflict, all of them are false.
pub(super) type Clause = Vec<Literal>;

pub(super) struct Logic {
    pub trail: Trail,
    /// How many literals of the trail have been propagated.
    propagated: usize,
    learnt_clauses: Vec<Clause>,
    learnt_literals: usize,
    /// By literal: the learnt clauses that watch it, as one of their first two, and need a look when it turns false.
    watchers: Vec<Vec<u32>>,
    /// By choice: how much it has figured in recent conflicts.
    activity: Vec<f32>,
    bump: f32,
}

impl Logic {
    const ACTIVITY_DECAY: f32 = 0.85;
    const MOST_LEARNT_CLAUSES: usize = 4_000;
    const MOST_LEARNT_LITERALS: usize = 1_000_000;

    /// `None` when some tile has no possible partner.
    pub fn new(choices: &Choices) -> Option<Self> {
        let count = choices.count();
        let mut logic = Self {
            trail: Trail::new(count),
            propagated: 0,
            learnt_clauses: Vec::new(),
            learnt_literals: 0,
            watchers: vec![Vec::new(); 2 * count],
            activity: vec![0.0; count],
            bump: 1.0,
        };
        for group in choices.groups.keys() {
            logic.require_one(choices, group as u32).ok()?;
        }
        Some(logic)
    }

    /// The unassigned choice that has figured most in recent conflicts, if any has at all.
    pub fn most_active(&self) -> Option<Choice> {
        // The bits of a positive float sort as it does, and integers give a loop without branches.
        let key = |((index, activity), open): ((u64, &f32), bool)| {
            u64::from(activity.to_bits() * u32::from(open)) << 32 | index
        };
        let best = (0..).zip(&self.activity).zip(self.trail.unassigned_choices()).map(key).max()?;
        (best >> 32 != 0).then_some(Choice(best as u32))
    }

    fn backjump(&mut self, level: u32) {
        self.trail.backjump(level);
        self.propagated = self.propagated.min(self.trail.literals().len());
    }

    /// Assigns every literal that is forced, and reports each choice that is ruled out. The error is a conflict.
    pub fn propagate(
        &mut self,
        choices: &Choices,
        mut ruled_out: impl FnMut(Choice),
        steps: &mut usize,
    ) -> Result<(), Clause> {
        while let Some(&literal) = self.trail.literals().get(self.propagated) {
            self.propagated += 1;
            let choice = literal.choice();
            if !literal.is_taken() {
                ruled_out(choice);
            }
            for &group in choices.groups_of.get(choice.index()) {
                *steps += 1 + choices.groups.get(group as usize).len() / 8;
                if literal.is_taken() {
                    self.exclude_rivals(choices, group, choice)?;
                } else {
                    self.require_one(choices, group)?;
                }
            }
            *steps += self.watchers[(!literal).index()].len();
            self.propagate_clauses(!literal)?;
        }
        Ok(())
    }

    fn exclude_rivals(&mut self, choices: &Choices, group: u32, taken: Choice) -> Result<(), Clause> {
        for &rival in choices.groups.get(group as usize).iter().filter(|&&rival| rival != taken) {
            if self.trail.holds(Literal::taken(rival)) {
                return Err(vec![!Literal::taken(rival), !Literal::taken(taken)]);
            }
            if !self.trail.is_out(rival) {
                self.trail.assign(!Literal::taken(rival), Reason::Rival(taken));
            }
        }
        Ok(())
    }

    fn require_one(&mut self, choices: &Choices, group: u32) -> Result<(), Clause> {
        let members = choices.groups.get(group as usize).iter().map(|&choice| Literal::taken(choice));
        let mut open = members.clone().filter(|&literal| !self.trail.holds(!literal));
        match (open.next(), open.next()) {
            (None, _) => return Err(members.collect()),
            (Some(last), None) if !self.trail.holds(last) => self.trail.assign(last, Reason::LastOf(group)),
            _ => {}
        }
        Ok(())
    }

    fn propagate_clauses(&mut self, falsified: Literal) -> Result<(), Clause> {
        let mut watchers = std::mem::take(&mut self.watchers[falsified.index()]);
        let mut result = Ok(());
        watchers.retain(|&index| {
            let clause = &mut self.learnt_clauses[index as usize];
            if clause[0] == falsified {
                clause.swap(0, 1);
            }
            if result.is_err() || self.trail.holds(clause[0]) {
                return true;
            }
            if let Some(open) = (2..clause.len()).find(|&place| !self.trail.holds(!clause[place])) {
                clause.swap(1, open);
                self.watchers[clause[1].index()].push(index);
                return false;
            }
            if self.trail.holds(!clause[0]) {
                result = Err(clause.clone());
            } else {
                self.trail.assign(clause[0], Reason::LearntClause(index));
            }
            true
        });
        self.watchers[falsified.index()] = watchers;
        result
    }

    /// The false literals that forced `choice`.
    fn causes(&self, choices: &Choices, choice: Choice, causes: &mut Clause) {
        causes.clear();
        match self.trail.reason_of(choice) {
            Reason::Decision => {}
            Reason::Rival(rival) => causes.push(!Literal::taken(rival)),
            Reason::LastOf(group) => {
                causes.extend(choices.groups.get(group as usize).iter().map(|&other| Literal::taken(other)));
            }
            Reason::LearntClause(index) => causes.extend(&self.learnt_clauses[index as usize]),
        }
        causes.retain(|cause| cause.choice() != choice);
    }

    /// Learns a clause from `conflict` and backjumps to where it applies. False when no decision is to blame.
    pub fn learn(&mut self, choices: &Choices, conflict: Clause) -> bool {
        let level = conflict.iter().map(|literal| self.trail.level_of(literal.choice())).max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        self.backjump(level);
        let mut clause = self.analyse(choices, conflict);
        clause[1..].sort_unstable_by_key(|literal| std::cmp::Reverse(self.trail.level_of(literal.choice())));
        self.backjump(clause.get(1).map_or(0, |literal| self.trail.level_of(literal.choice())));
        self.trail.assign(
            clause[0],
            if clause.len() > 1 { Reason::LearntClause(self.learnt_clauses.len() as u32) } else { Reason::Decision },
        );
        self.keep(clause);
        self.bump /= Self::ACTIVITY_DECAY;
        if self.bump > 1e20 {
            for activity in &mut self.activity {
                *activity /= self.bump;
            }
            self.bump = 1.0;
        }
        true
    }

    /// Replaces literals of the latest level by their causes until only one is left: the first unique implication
    /// point. It comes first in the result.
    fn analyse(&mut self, choices: &Choices, mut causes: Clause) -> Clause {
        let mut is_met = vec![false; choices.count()];
        let mut clause = Vec::new();
        let mut unexplained = 0;
        for &literal in self.trail.literals().iter().rev() {
            for cause in causes.drain(..) {
                let (index, level) = (cause.choice().index(), self.trail.level_of(cause.choice()));
                if level > 0 && !std::mem::replace(&mut is_met[index], true) {
                    self.activity[index] += self.bump;
                    if level == self.trail.level() { unexplained += 1 } else { clause.push(cause) }
                }
            }
            if is_met[literal.choice().index()] {
                unexplained -= 1;
                if unexplained == 0 {
                    clause.insert(0, !literal);
                    break;
                }
                self.causes(choices, literal.choice(), &mut causes);
            }
        }
        // A literal whose causes are all in the learnt clause adds nothing to it.
        let first = clause[0];
        clause.retain(|&literal| {
            self.causes(choices, literal.choice(), &mut causes);
            let is_implied =
                |cause: &Literal| is_met[cause.choice().index()] || self.trail.level_of(cause.choice()) == 0;
            literal == first || causes.is_empty() || !causes.iter().all(is_implied)
        });
        clause
    }

    fn keep(&mut self, clause: Clause) {
        if let [first, second, ..] = clause[..] {
            for literal in [first, second] {
                self.watchers[literal.index()].push(self.learnt_clauses.len() as u32);
            }
            self.learnt_literals += clause.len();
            self.learnt_clauses.push(clause);
        }
    }

    fn is_crowded(&self) -> bool {
        self.learnt_clauses.len() > Self::MOST_LEARNT_CLAUSES || self.learnt_literals > Self::MOST_LEARNT_LITERALS
    }

    /// Drops every decision, and the longer half of the learnt clauses when there are too many.
    pub fn restart(&mut self) {
        self.backjump(0);
        if self.is_crowded() {
            let mut learnt_clauses = std::mem::take(&mut self.learnt_clauses);
            learnt_clauses.reverse();
            learnt_clauses.sort_by_key(Vec::len);
            learnt_clauses.truncate(learnt_clauses.len() / 2);
            for watchers in &mut self.watchers {
                watchers.clear();
            }
            self.learnt_literals = 0;
            for clause in learnt_clauses.into_iter().rev() {
                self.keep(clause);
            }
        }
    }
}
