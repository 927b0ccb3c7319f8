//! A table for a spreadsheet.

use super::attempt::{Ending, Summary};
use super::missed::MissedWord;
use super::table::{Column, Row, Table};

const FIGURES: [&str; 6] = ["result", "seconds", "attempts", "props", "undone moves", "wrong pairs"];

/// With an apostrophe wherever a spreadsheet might take a formula to begin. Some split cells at semicolons.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let starts_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if starts_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

impl Ending {
    pub fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Left => "left",
        }
    }
}

impl Column {
    /// Its number and title, in English.
    pub fn heading(&self) -> String {
        let edition = if self.is_of_other_edition { " (another edition)" } else { "" };
        let number = if self.has_number_in_title() { String::new() } else { format!("{} ", self.level.number) };
        format!("{number}{}", self.level.title).trim_end().to_owned() + edition
    }

    /// As `Lesson 3` has.
    pub fn has_number_in_title(&self) -> bool {
        self.level.title.split(' ').any(|word| word == self.level.number.to_string())
    }
}

/// The result and the seconds are those of the best attempt, and the counts are over all.
fn figures(row: &Row, column: usize) -> [String; FIGURES.len()] {
    let Some(best) = row.best(column).map(|attempt| attempt.summary) else { return Default::default() };
    let attempts = row.attempts(column);
    let total = |count: fn(&Summary) -> u32| attempts.iter().map(|it| u64::from(count(&it.summary))).sum::<u64>();
    [
        if best.is_won() && best.is_relaxed { "won without the clock" } else { best.ending.word() }.to_owned(),
        best.time.as_secs().to_string(),
        attempts.len().to_string(),
        total(Summary::props).to_string(),
        total(|summary| summary.undone_moves).to_string(),
        total(|summary| summary.wrong_pairs).to_string(),
    ]
}

impl Table {
    /// A line for each person, with six columns for each level. No name or title in it can be taken for a formula.
    /// If there are `missed` words, a last column has each person's.
    pub fn to_csv(&self, missed: &[MissedWord]) -> String {
        let mut heading: Vec<String> = ["name", "levels won", "edition"].map(str::to_owned).into();
        for column in &self.columns {
            heading.extend(FIGURES.map(|figure| inert(&format!("{}: {figure}", column.heading()))));
        }
        heading.extend((!missed.is_empty()).then(|| "missed words".to_owned()));
        let mut lines = vec![heading];
        for (index, row) in self.rows.iter().enumerate() {
            let edition = if row.has_played_other_edition { "another" } else { "this" };
            let mut line = vec![inert(&row.name), row.levels_won().to_string(), edition.to_owned()];
            line.extend((0..self.columns.len()).flat_map(|column| figures(row, column)));
            let own = missed.iter().filter(|word| word.people.contains_key(&index)).map(|word| word.word.name());
            line.extend((!missed.is_empty()).then(|| inert(&own.collect::<Vec<_>>().join("; "))));
            lines.push(line);
        }
        let mut bytes = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut bytes);
        for line in lines {
            writer.write_record(line).expect("the lines are of one length, and go to memory");
        }
        drop(writer);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
