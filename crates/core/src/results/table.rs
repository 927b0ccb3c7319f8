//! People against levels.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::attempt::Attempt;
use super::edition::{Edition, LevelKey, PlayedLevel};
use super::player_result::PlayerResult;

#[derive(Clone, Debug)]
pub struct Column {
    pub level: Arc<PlayedLevel>,
    /// The table's own edition does not have this level as it was played.
    pub is_of_other_edition: bool,
}

/// One person.
#[derive(Clone, Debug)]
pub struct Row {
    /// A second person of the same name has `(2)` after it. It is empty for someone who gave none.
    pub name: String,
    pub has_played_other_edition: bool,
    /// By the index of the column, in the order in which they were made.
    cells: BTreeMap<usize, Vec<Arc<Attempt>>>,
    /// Those of other editions come after them.
    own_columns: usize,
}

impl Row {
    pub fn attempts(&self, column: usize) -> &[Arc<Attempt>] {
        self.cells.get(&column).map_or(&[], Vec::as_slice)
    }

    /// The fastest win, or else the attempt that came furthest.
    pub fn best(&self, column: usize) -> Option<&Arc<Attempt>> {
        self.attempts(column).iter().min_by_key(|attempt| {
            let summary = attempt.summary;
            (!summary.is_won(), if summary.is_won() { 0 } else { summary.tiles_left }, summary.is_relaxed, summary.time)
        })
    }

    /// Of those in the table's own edition.
    pub fn levels_won(&self) -> usize {
        let own = self.cells.range(..self.own_columns).map(|(_, attempts)| attempts);
        own.filter(|attempts| attempts.iter().any(|attempt| attempt.summary.is_won())).count()
    }
}

/// The results for one level or pack, in all its editions.
#[derive(Clone, Debug)]
pub struct Table {
    pub title: String,
    /// Whether it is about the edition that was asked for.
    pub is_of_known_edition: bool,
    pub columns: Vec<Column>,
    /// In order of name.
    pub rows: Vec<Row>,
    /// The indices of the results that it was made of.
    pub sources: Vec<usize>,
}

impl Edition {
    /// Whether `result` is for this level or pack, in any edition.
    pub fn is_subject_of(&self, result: &PlayerResult) -> bool {
        if result.title == self.title && (result.is_pack == self.is_pack && !self.title.is_empty()) {
            return true;
        }
        if result.is_pack {
            return result.edition == self.id
                && (self.levels.len() > 1 || result.title.is_empty() || self.title.is_empty());
        }
        // Many levels share a plain layout, and only their titles tell them apart.
        result.attempts.iter().any(|attempt| {
            self.level(attempt.level.key).is_some_and(|own| {
                own.played.title == result.title || !own.whole.needs_dealing() || !own.whole.faces.is_empty()
            })
        })
    }
}

impl Table {
    /// A table for each level or pack that there are results for. That of `edition` comes first, even if it is empty.
    pub fn all(results: &[PlayerResult], edition: Option<&Edition>) -> Vec<Self> {
        let (mut own, mut others) = (Vec::new(), BTreeMap::<_, Vec<usize>>::new());
        for (index, result) in results.iter().enumerate() {
            if edition.is_some_and(|edition| edition.is_subject_of(result)) {
                own.push(index);
            } else {
                let untitled = result.title.is_empty().then_some(result.edition);
                others.entry((&result.title, result.is_pack, untitled)).or_default().push(index);
            }
        }
        let own = edition.map(|edition| Self::new(results, own, Some(edition)));
        own.into_iter().chain(others.into_values().map(|sources| Self::new(results, sources, None))).collect()
    }

    fn new(all: &[PlayerResult], sources: Vec<usize>, edition: Option<&Edition>) -> Self {
        let results: Vec<&PlayerResult> = sources.iter().map(|&index| &all[index]).collect();
        let own_id = edition.map_or_else(|| commonest_edition(&results), |edition| edition.id);
        let (columns, column_of) = columns(&results, edition, own_id);
        let own_columns = columns.iter().filter(|column| !column.is_of_other_edition).count();
        let mut rows = Vec::new();
        for (person, attempts) in people(&results) {
            let mut row = Row {
                name: person[0].name.clone(),
                has_played_other_edition: false,
                cells: BTreeMap::new(),
                own_columns,
            };
            for attempt in attempts {
                row.cells.entry(column_of[&attempt.level.key]).or_default().push(attempt);
            }
            row.has_played_other_edition = person.iter().any(|result| result.is_pack && result.edition != own_id)
                || row.cells.keys().any(|&column| columns[column].is_of_other_edition);
            rows.push(row);
        }
        rows.sort_by_cached_key(|row| row.name.to_lowercase());
        for namesakes in rows.chunk_by_mut(|a, b| !a.name.is_empty() && a.name.to_lowercase() == b.name.to_lowercase())
        {
            for (number, row) in (1..).zip(namesakes).skip(1) {
                row.name += &format!(" ({number})");
            }
        }
        let title = edition.map(|edition| &edition.title).or(results.first().map(|result| &result.title));
        Self {
            title: title.cloned().unwrap_or_default(),
            is_of_known_edition: edition.is_some(),
            columns,
            rows,
            sources,
        }
    }

    /// Each attempt at the level of `column`, with its player.
    pub fn attempts(&self, column: usize) -> impl Iterator<Item = (&Row, &Arc<Attempt>)> {
        self.rows.iter().flat_map(move |row| row.attempts(column).iter().map(move |attempt| (row, attempt)))
    }
}

/// Of two that have as many results, the one that came later.
fn commonest_edition(results: &[&PlayerResult]) -> u32 {
    let mut counts = HashMap::new();
    for result in results {
        *counts.entry(result.edition).or_insert(0) += 1;
    }
    results.iter().map(|result| result.edition).max_by_key(|edition| counts[edition]).unwrap_or_default()
}

/// The edition's levels, or those of it that were played, and then any others. Also the index of each level's column.
fn columns(
    results: &[&PlayerResult],
    edition: Option<&Edition>,
    own_id: u32,
) -> (Vec<Column>, HashMap<LevelKey, usize>) {
    let own_levels = edition.map_or(&[][..], |edition| &edition.levels);
    let mut columns: Vec<Column> =
        own_levels.iter().map(|own| Column { level: Arc::clone(&own.played), is_of_other_edition: false }).collect();
    let mut played: Vec<Column> = Vec::new();
    for result in results {
        let is_of_other_edition = edition.is_some() || result.edition != own_id;
        played.extend(result.attempts.iter().map(|it| Column { level: Arc::clone(&it.level), is_of_other_edition }));
    }
    played.sort_by_key(|column| (column.is_of_other_edition, column.level.number));
    let mut column_of = HashMap::new();
    for column in played {
        column_of.entry(column.level.key).or_insert_with(|| {
            own_levels.iter().position(|own| own.is(column.level.key)).unwrap_or_else(|| {
                columns.push(column);
                columns.len() - 1
            })
        });
    }
    (columns, column_of)
}

fn is_same_win(a: &Attempt, b: &Attempt) -> bool {
    let won_as = |attempt: &Attempt| attempt.summary.is_won().then_some((attempt.level.key, attempt.data().tenths));
    won_as(a).is_some() && won_as(a) == won_as(b) && a.data().dealt == b.data().dealt
}

/// Each person's results, with the attempts that count for them.
///
/// An attempt that came twice counts once, as far as it got. Where two people have sent it, as from a computer that they
/// share, it is the attempt of the one with fewer, who had the computer first.
///
/// A challenge goes to the one person of its name, unless their results already have its game.
fn people<'a>(results: &[&'a PlayerResult]) -> Vec<(Vec<&'a PlayerResult>, Vec<Arc<Attempt>>)> {
    let mut by_person = BTreeMap::<_, Vec<&PlayerResult>>::new();
    let mut furthest = HashMap::<_, &Arc<Attempt>>::new();
    let (challenges, whole): (Vec<_>, Vec<_>) = results.iter().partition(|result| result.is_challenge);
    let mut by_name = HashMap::<_, Vec<&PlayerResult>>::new();
    for &result in whole.iter().filter(|result: &&&PlayerResult| !result.name.is_empty()) {
        by_name.entry(result.name.to_lowercase()).or_default().push(result);
    }
    for result in whole.into_iter().chain(challenges) {
        let name = result.name.to_lowercase();
        let namesakes = by_name.get(&name).filter(|_| result.is_challenge).map_or(&[][..], Vec::as_slice);
        if namesakes
            .iter()
            .flat_map(|it| &it.attempts)
            .any(|sent| result.attempts.iter().any(|own| is_same_win(own, sent)))
        {
            continue;
        }
        let only_sender =
            namesakes.first().map(|it| it.sender).filter(|&first| namesakes.iter().all(|it| it.sender == first));
        by_person.entry((only_sender.unwrap_or(result.sender), name)).or_default().push(result);
        for attempt in &result.attempts {
            let known = furthest.entry((attempt.level.key, attempt.data().id)).or_insert(attempt);
            if attempt.progress() > known.progress() {
                *known = attempt;
            }
        }
    }
    let mut persons: Vec<Vec<&PlayerResult>> = by_person.into_values().collect();
    for person in &mut persons {
        // The longest has the attempts in their true order.
        person.sort_by_key(|result| Reverse(result.attempts.len()));
    }
    persons.sort_by_key(|person| person[0].attempts.len());
    let mut people = Vec::new();
    for person in persons {
        let sent = person.iter().flat_map(|result| &result.attempts);
        let own: Vec<_> = sent.filter_map(|it| furthest.remove(&(it.level.key, it.data().id))).cloned().collect();
        if !own.is_empty() {
            people.push((person, own));
        }
    }
    people
}
