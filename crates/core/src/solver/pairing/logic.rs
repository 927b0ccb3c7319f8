//! Drawing conclusions from the choices made, and learning from each contradiction (conflict-driven clause learning).

use super::choices::{Choice, Choices};
use super::trail::{Fact, Reason, Trail};

/// Facts of which at least one holds in every solution. In a contradiction, all of them are false.
pub(super) type Clause = Vec<Fact>;

pub(super) struct Logic {
    pub trail: Trail,
    /// How many facts of the trail have had their consequences drawn.
    concluded: usize,
    lessons: Vec<Clause>,
    lesson_facts: usize,
    /// By fact: the lessons that have it as one of their first two, and so need a look when it turns false.
    watchers: Vec<Vec<u32>>,
    /// By choice: how much it has figured in recent contradictions.
    activity: Vec<f32>,
    bump: f32,
}

impl Logic {
    const ACTIVITY_DECAY: f32 = 0.85;
    const MOST_LESSONS: usize = 4_000;
    const MOST_LESSON_FACTS: usize = 1_000_000;

    /// `None` when some tile has no possible partner.
    pub fn new(choices: &Choices) -> Option<Self> {
        let count = choices.count();
        let mut logic = Self {
            trail: Trail::new(count),
            concluded: 0,
            lessons: Vec::new(),
            lesson_facts: 0,
            watchers: vec![Vec::new(); 2 * count],
            activity: vec![0.0; count],
            bump: 1.0,
        };
        choices.groups.keys().try_for_each(|group| logic.require_one(choices, group as u32)).ok()?;
        Some(logic)
    }

    /// The open choice that has figured most in recent contradictions, if any has at all.
    pub fn most_active(&self) -> Option<Choice> {
        // The bits of a positive float sort as it does, and integers give a loop without branches.
        let key = |((index, activity), open): ((u64, &f32), bool)| {
            u64::from(activity.to_bits() * u32::from(open)) << 32 | index
        };
        let best = (0..).zip(&self.activity).zip(self.trail.open_choices()).map(key).max()?;
        (best >> 32 != 0).then_some(Choice(best as u32))
    }

    fn back_to(&mut self, level: u32) {
        self.trail.back_to(level);
        self.concluded = self.concluded.min(self.trail.facts().len());
    }

    /// Draws every consequence, and reports each choice that is ruled out.
    pub fn conclude(
        &mut self,
        choices: &Choices,
        mut ruled_out: impl FnMut(Choice),
        steps: &mut usize,
    ) -> Result<(), Clause> {
        while let Some(&fact) = self.trail.facts().get(self.concluded) {
            self.concluded += 1;
            let choice = fact.choice();
            if !fact.is_taken() {
                ruled_out(choice);
            }
            for &group in choices.groups_of.get(choice.index()) {
                *steps += 1 + choices.groups.get(group as usize).len() / 8;
                if fact.is_taken() {
                    self.exclude_rivals(choices, group, choice)?;
                } else {
                    self.require_one(choices, group)?;
                }
            }
            *steps += self.watchers[(!fact).index()].len();
            self.apply_lessons(!fact)?;
        }
        Ok(())
    }

    fn exclude_rivals(&mut self, choices: &Choices, group: u32, taken: Choice) -> Result<(), Clause> {
        for &rival in choices.groups.get(group as usize).iter().filter(|&&rival| rival != taken) {
            if self.trail.holds(Fact::taken(rival)) {
                return Err(vec![!Fact::taken(rival), !Fact::taken(taken)]);
            }
            if !self.trail.is_out(rival) {
                self.trail.add(!Fact::taken(rival), Reason::Rival(taken));
            }
        }
        Ok(())
    }

    fn require_one(&mut self, choices: &Choices, group: u32) -> Result<(), Clause> {
        let members = choices.groups.get(group as usize).iter().map(|&choice| Fact::taken(choice));
        let mut open = members.clone().filter(|&fact| !self.trail.holds(!fact));
        match (open.next(), open.next()) {
            (None, _) => return Err(members.collect()),
            (Some(last), None) if !self.trail.holds(last) => self.trail.add(last, Reason::LastOf(group)),
            _ => {}
        }
        Ok(())
    }

    fn apply_lessons(&mut self, falsified: Fact) -> Result<(), Clause> {
        let mut watchers = std::mem::take(&mut self.watchers[falsified.index()]);
        let mut result = Ok(());
        watchers.retain(|&index| {
            let lesson = &mut self.lessons[index as usize];
            if lesson[0] == falsified {
                lesson.swap(0, 1);
            }
            if result.is_err() || self.trail.holds(lesson[0]) {
                return true;
            }
            if let Some(open) = (2..lesson.len()).find(|&place| !self.trail.holds(!lesson[place])) {
                lesson.swap(1, open);
                self.watchers[lesson[1].index()].push(index);
                return false;
            }
            if self.trail.holds(!lesson[0]) {
                result = Err(lesson.clone());
            } else {
                self.trail.add(lesson[0], Reason::Lesson(index));
            }
            true
        });
        self.watchers[falsified.index()] = watchers;
        result
    }

    /// The false facts that forced `choice`.
    fn causes(&self, choices: &Choices, choice: Choice, causes: &mut Clause) {
        causes.clear();
        match self.trail.reason_of(choice) {
            Reason::Guess => {}
            Reason::Rival(rival) => causes.push(!Fact::taken(rival)),
            Reason::LastOf(group) => {
                causes.extend(choices.groups.get(group as usize).iter().map(|&other| Fact::taken(other)));
            }
            Reason::Lesson(index) => causes.extend(&self.lessons[index as usize]),
        }
        causes.retain(|cause| cause.choice() != choice);
    }

    /// Learns a lesson from `contradiction` and goes back to where it applies. False when no guess is to blame.
    pub fn learn(&mut self, choices: &Choices, contradiction: Clause) -> bool {
        let level = contradiction.iter().map(|fact| self.trail.level_of(fact.choice())).max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        self.back_to(level);
        let mut lesson = self.trace(choices, contradiction);
        lesson[1..].sort_unstable_by_key(|fact| std::cmp::Reverse(self.trail.level_of(fact.choice())));
        self.back_to(lesson.get(1).map_or(0, |fact| self.trail.level_of(fact.choice())));
        self.trail
            .add(lesson[0], if lesson.len() > 1 { Reason::Lesson(self.lessons.len() as u32) } else { Reason::Guess });
        self.keep(lesson);
        self.bump /= Self::ACTIVITY_DECAY;
        if self.bump > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
        true
    }

    /// Replaces facts of the latest level by their causes until only one is left, which comes first in the result.
    fn trace(&mut self, choices: &Choices, mut causes: Clause) -> Clause {
        let mut is_met = vec![false; choices.count()];
        let mut lesson = Vec::new();
        let mut unexplained = 0;
        for &fact in self.trail.facts().iter().rev() {
            for cause in causes.drain(..) {
                let (index, level) = (cause.choice().index(), self.trail.level_of(cause.choice()));
                if level > 0 && !std::mem::replace(&mut is_met[index], true) {
                    self.activity[index] += self.bump;
                    if level == self.trail.level() { unexplained += 1 } else { lesson.push(cause) }
                }
            }
            if is_met[fact.choice().index()] {
                unexplained -= 1;
                if unexplained == 0 {
                    lesson.insert(0, !fact);
                    break;
                }
                self.causes(choices, fact.choice(), &mut causes);
            }
        }
        // A fact whose causes are all in the lesson adds nothing to it.
        let first = lesson[0];
        lesson.retain(|&fact| {
            self.causes(choices, fact.choice(), &mut causes);
            let is_implied = |cause: &Fact| is_met[cause.choice().index()] || self.trail.level_of(cause.choice()) == 0;
            fact == first || causes.is_empty() || !causes.iter().all(is_implied)
        });
        lesson
    }

    fn keep(&mut self, lesson: Clause) {
        if let [first, second, ..] = lesson[..] {
            [first, second].iter().for_each(|fact| self.watchers[fact.index()].push(self.lessons.len() as u32));
            self.lesson_facts += lesson.len();
            self.lessons.push(lesson);
        }
    }

    fn is_crowded(&self) -> bool {
        self.lessons.len() > Self::MOST_LESSONS || self.lesson_facts > Self::MOST_LESSON_FACTS
    }

    /// Drops every guess, and the longer half of the lessons when there are too many.
    pub fn restart(&mut self) {
        self.back_to(0);
        if self.is_crowded() {
            let mut lessons = std::mem::take(&mut self.lessons);
            lessons.reverse();
            lessons.sort_by_key(Vec::len);
            lessons.truncate(lessons.len() / 2);
            self.watchers.iter_mut().for_each(Vec::clear);
            self.lesson_facts = 0;
            lessons.into_iter().rev().for_each(|lesson| self.keep(lesson));
        }
    }
}
