//! From a level to RON text. Written out here because the layout is part of the format.

use std::fmt::Display;

use super::VERSION;
use crate::{Level, Move};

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

pub(super) fn level(level: &Level) -> String {
    let Level { title, author, description, rules, deal, grid, solution: _ } = level;
    let mut lines = vec![
        "#![enable(implicit_some)]".to_owned(),
        "Level(".to_owned(),
        format!("    version: {VERSION},"),
        format!("    title: {},", quoted(title)),
        format!("    author: {},", quoted(author)),
        format!("    description: {},", quoted(description)),
        "    rules: (".to_owned(),
        format!("        time_limit: {},", limit(rules.time_limit)),
        format!("        time_bonus: {},", rules.time_bonus),
        format!("        hint_limit: {},", limit(rules.hint_limit)),
        format!("        bomb_limit: {},", limit(rules.bomb_limit)),
        format!("        shuffle_limit: {},", limit(rules.shuffle_limit)),
        format!("        undo_limit: {},", limit(rules.undo_limit)),
        format!("        gravity: {:?},", rules.gravity),
        format!("        outside: {},", rules.outside),
        "    ),".to_owned(),
        "    deal: (".to_owned(),
        format!("        copies: {},", u32::from(deal.copies)),
        format!("        difficulty: {:?},", deal.difficulty),
        "    ),".to_owned(),
        "    grid: [".to_owned(),
    ];
    lines.extend(grid.text_rows().iter().map(|row| format!("        \"{row}\",")));
    lines.push("    ],".to_owned());
    if let Some(moves) = level.valid_solution() {
        let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
        lines.push(format!("    solution: \"{}\",", moves.join(" ")));
    }
    lines.push(")\n".to_owned());
    lines.join("\n")
}
