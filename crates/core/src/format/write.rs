//! From a level to RON text. Written out here because the layout is part of the format.

use super::fields::{self, DEFAULTS, Field, Value};
use crate::level::Faces;
use crate::{Grid, Level};

pub(super) const FIRST_LINE: &str = "#![enable(implicit_some)]\n";

pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted += "\\n",
            _ if letter.is_control() => quoted.extend(letter.escape_unicode()),
            _ => quoted.push(letter),
        }
    }
    quoted.push('"');
    quoted
}

pub(super) fn level(level: &Level) -> String {
    format!("{FIRST_LINE}{}\n", nested_level(level, ""))
}

/// With its annotations before it, and every line indented by `indent`.
pub(super) fn nested_level(level: &Level, indent: &str) -> String {
    let annotations = level.annotations.lines(&level.grid, indent);
    format!("{annotations}{indent}Level(\n{}{indent})", lines(&fields::of(level), indent))
}

/// Each kind with its faces, as `7: ["cat", "猫"]`.
fn face_entries(faces: &Faces) -> impl Iterator<Item = String> {
    faces.iter().map(|(kind, faces)| {
        let texts: Vec<_> = faces.iter().map(|face| quoted(&face.to_text())).collect();
        format!("{kind}: [{}]", texts.join(", "))
    })
}

/// A line for each field, inside a bracket that is indented by `outer`.
fn lines(fields: &[Field], outer: &str) -> String {
    let indent = format!("{outer}    ");
    let mut text = String::new();
    for field @ Field { name, value, is_optional } in fields {
        if *is_optional && fields::find(name).is_some_and(|(_, default)| default == field) {
            continue;
        }
        if let Some(value) = value_text(value, &indent) {
            text += &format!("{indent}{name}: {value},\n");
        }
    }
    text
}

fn value_text(value: &Value, indent: &str) -> Option<String> {
    Some(match value {
        Value::Text(text) | Value::Solution(Some(text)) => quoted(text),
        Value::Solution(None) => return None,
        Value::Number { number, .. }
        | Value::Limit { limit: Some(number), .. }
        | Value::Copies(number)
        | Value::LinkTurns(number)
        | Value::Depth(Some(number)) => number.to_string(),
        Value::Limit { limit: None, .. } | Value::Depth(None) => "None".to_owned(),
        Value::Word { word, .. } => word.clone(),
        Value::Group { fields, .. } => format!("(\n{}{indent})", lines(fields, indent)),
        Value::Faces(faces) => {
            let entries: String = face_entries(faces).map(|entry| format!("{indent}    {entry},\n")).collect();
            format!("{{\n{entries}{indent}}}")
        }
        Value::Grid(grid) => {
            let rows: String = grid.text_rows().iter().map(|row| format!("{indent}    {},\n", quoted(row))).collect();
            format!("[\n{rows}{indent}]")
        }
    })
}

/// The same level without spaces and defaults, for the share code.
pub(crate) fn compact(level: &Level) -> String {
    compact_group(&fields::of(level), &DEFAULTS)
}

fn compact_group(fields: &[Field], defaults: &[Field]) -> String {
    let mut parts = Vec::new();
    for (Field { name, value, .. }, default) in fields.iter().zip(defaults) {
        let text = match (value, &default.value) {
            (Value::Grid(grid), _) => Some(compact_grid(grid)),
            (value, default) if value == default => None,
            (Value::Group { fields, .. }, Value::Group { fields: defaults, .. }) => {
                Some(compact_group(fields, defaults))
            }
            (Value::Faces(faces), _) => Some(format!("{{{}}}", face_entries(faces).collect::<Vec<_>>().join(","))),
            (value, _) => value_text(value, ""),
        };
        if let Some(text) = text {
            parts.push(format!("{name}:{text}"));
        }
    }
    format!("({})", parts.join(","))
}

fn compact_grid(grid: &Grid) -> String {
    // Only numbers need spaces between them.
    let gap = if grid.kind_counts().is_empty() && grid.marks().fuse.is_none() { "" } else { " " };
    let squeeze = |row: &String| quoted(&row.split_whitespace().collect::<Vec<_>>().join(gap));
    format!("[{}]", grid.text_rows().iter().map(squeeze).collect::<Vec<_>>().join(","))
}
