//! From a level to RON text. Written out here because the layout is part of the format.

use std::fmt::Display;

use super::VERSION;
use crate::{DealRules, Level, Move, Rules};

fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        _ if letter.is_control() => letter.escape_unicode().to_string(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn limit(value: Option<impl Display>) -> String {
    value.map_or_else(|| "None".to_owned(), |value| value.to_string())
}

fn rule_fields(rules: &Rules) -> [String; 8] {
    [
        format!("time_limit: {}", limit(rules.time_limit)),
        format!("time_bonus: {}", rules.time_bonus),
        format!("hint_limit: {}", limit(rules.hint_limit)),
        format!("bomb_limit: {}", limit(rules.bomb_limit)),
        format!("shuffle_limit: {}", limit(rules.shuffle_limit)),
        format!("undo_limit: {}", limit(rules.undo_limit)),
        format!("gravity: {:?}", rules.gravity),
        format!("outside: {}", rules.outside),
    ]
}

fn deal_fields(deal: &DealRules) -> [String; 2] {
    [format!("copies: {}", u32::from(deal.copies)), format!("difficulty: {:?}", deal.difficulty)]
}

fn solution_text(level: &Level) -> Option<String> {
    level.valid_solution().map(Move::write_all)
}

pub(super) fn level(level: &Level) -> String {
    let block = |lines: &[String]| lines.iter().map(|line| format!("        {line},\n")).collect::<String>();
    let rows: Vec<_> = level.grid.text_rows().iter().map(|row| quoted(row)).collect();
    let lines = [
        "#![enable(implicit_some)]\nLevel(\n".to_owned(),
        format!("    version: {VERSION},\n"),
        format!("    title: {},\n", quoted(&level.title)),
        format!("    author: {},\n", quoted(&level.author)),
        format!("    description: {},\n", quoted(&level.description)),
        format!("    rules: (\n{}    ),\n", block(&rule_fields(&level.rules))),
        format!("    deal: (\n{}    ),\n", block(&deal_fields(&level.deal))),
        format!("    grid: [\n{}    ],\n", block(&rows)),
        solution_text(level).map(|moves| format!("    solution: \"{moves}\",\n")).unwrap_or_default(),
        ")\n".to_owned(),
    ];
    lines.concat()
}

/// The same level without spaces and defaults, for the share code.
pub(super) fn compact(level: &Level) -> String {
    let group = |name: &str, fields: &[String], defaults: &[String]| {
        let changed: Vec<_> =
            fields.iter().filter(|field| !defaults.contains(field)).map(|field| field.replace(' ', "")).collect();
        (!changed.is_empty()).then(|| format!("{name}:({})", changed.join(",")))
    };
    let text = |name: &str, text: &str| (!text.is_empty()).then(|| format!("{name}:{}", quoted(text)));
    let gap = if level.grid.kind_counts().is_empty() { "" } else { " " };
    let rows: Vec<_> = level
        .grid
        .text_rows()
        .iter()
        .map(|row| quoted(&row.split_whitespace().collect::<Vec<_>>().join(gap)))
        .collect();
    let fields = [
        text("title", &level.title),
        text("author", &level.author),
        text("description", &level.description),
        group("rules", &rule_fields(&level.rules), &rule_fields(&Rules::default())),
        group("deal", &deal_fields(&level.deal), &deal_fields(&DealRules::default())),
        Some(format!("grid:[{}]", rows.join(","))),
        solution_text(level).and_then(|moves| text("solution", &moves)),
    ];
    format!("({})", fields.into_iter().flatten().collect::<Vec<_>>().join(","))
}
