//! When two levels count as the same. Every field is named here, so that a new one has to be counted or left out.

use std::ops::Range;

use crate::level::rules::Mechanics;
use crate::level::{DealRules, Size};
use crate::{Cell, Grid, Kind, Level, Pos, Rules};

impl Level {
    /// 16 hex digits that name the level by its cells, rules and faces, for keeping a player's records. They are the same in
    /// every release, and whatever the level's title, author, description, style, look, win message, solution and annotations.
    pub fn record_id(&self) -> String {
        // Stored records depend on this staying as it is, so it does not borrow the file writer or Rust's hashers.
        let Self {
            grid,
            rules,
            deal,
            faces,
            win_message: _,
            title: _,
            author: _,
            description: _,
            style: _,
            backdrop: _,
            tile_set: _,
            solution: _,
            annotations: _,
        } = self;
        let Rules {
            time_limit,
            time_bonus,
            hint_limit,
            bomb_limit,
            shuffle_limit,
            undo_limit,
            gravity,
            gravity_turns,
            outside,
            move_limit,
            link_turns,
        } = *rules;
        let DealRules { copies, difficulty, kinds, depth } =
            if self.needs_dealing() { *deal } else { DealRules::default() };
        let numbers = [
            time_limit.map(u32::from),
            Some(time_bonus),
            hint_limit,
            bomb_limit,
            shuffle_limit,
            undo_limit,
            self.needs_dealing().then_some(copies.into()),
        ];
        let mut parts = numbers.map(|number| number.map_or_else(String::new, |number| number.to_string())).to_vec();
        parts.push(format!("{gravity:?} {outside} {difficulty:?} {}", grid.size().cols()));
        parts.extend(grid.iter().map(|(_, cell)| cell.to_string()));
        // What later versions added counts only where it is used, so that the ids of version 1 stay.
        parts.extend(gravity_turns.then(|| "turns".to_owned()));
        parts.extend(kinds.map(|kinds| format!("kinds {kinds}")));
        parts.extend(depth.map(|depth| format!("depth {depth}")));
        parts.extend(move_limit.map(|limit| format!("moves {limit}")));
        parts.extend((!link_turns.is_usual()).then(|| format!("link turns {}", u32::from(link_turns))));
        // Two lists of words on one layout are two levels.
        for (kind, faces) in faces.iter() {
            parts.extend(faces.iter().map(|face| format!("face {kind} {:08x}", face.checksum())));
        }
        format!("{:016x}", fnv1a(&parts.join(",")))
    }

    /// The [`record_id`](Self::record_id) of this level without the empty margins that change nothing in play.
    /// It is the same in every release too.
    ///
    /// ```
    /// use llk_core::Level;
    ///
    /// let (tight, loose) = (Level::new("1 2 2 1".parse()?), Level::new(". 1 2 2 1 . .".parse()?));
    /// assert_eq!(loose.cropped_record_id(), tight.record_id());
    /// # Ok::<(), llk_core::GridError>(())
    /// ```
    pub fn cropped_record_id(&self) -> String {
        let size = self.grid.size();
        let used = self.grid.iter().filter(|&(_, cell)| cell != Cell::Hole).map(|(pos, _)| pos);
        // Where links may not pass outside, the first empty line is their way round.
        let margin = u8::from(!self.rules.outside);
        let rows = span(used.clone().map(|pos| pos.row), margin, size.rows());
        let cols = span(used.map(|pos| pos.col), margin, size.cols());
        let cropped_size = Size::clamped(rows.len(), cols.len());
        let before = |pos: Pos| Pos::new(pos.row + rows.start, pos.col + cols.start);
        let grid = Grid::from_fn(cropped_size, |pos| self.grid.get(before(pos)).unwrap_or(Cell::Hole));
        let id = Self { grid, solution: None, ..self.clone() }.record_id();

        // Uneven margins move the line between the halves, and with it the way that some tiles slide.
        let pulls = |pos: Pos| self.rules.gravity.pulls(size, before(pos));
        if cropped_size.positions().all(|pos| pulls(pos) == self.rules.gravity.pulls(cropped_size, pos)) {
            return id;
        }
        let steps: Vec<String> = (cropped_size.positions().flat_map(pulls).flatten())
            .map(|direction| format!("{} {}", direction.step().0, direction.step().1))
            .collect();
        format!("{:016x}", fnv1a(&format!("{id},{}", steps.join(","))))
    }

    /// Whether a verdict, an explanation, a fix and a rating of this level also hold for `other`.
    ///
    /// ```
    /// let level = llk_core::Level::new("1 2 2 1".parse()?);
    /// let mut edited = level.clone();
    /// edited.title = "Mirror".to_owned();
    /// assert!(edited.is_same_puzzle(&level));
    /// edited.rules.outside = false;
    /// assert!(!edited.is_same_puzzle(&level));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_same_puzzle(&self, other: &Level) -> bool {
        Puzzle::of(self) == Puzzle::of(other)
    }
}

/// The part of a level that verdicts, explanations, fixes and ratings depend on.
#[derive(PartialEq)]
struct Puzzle<'a> {
    grid: &'a Grid,
    mechanics: Mechanics,
    /// It makes a level invalid even where it changes no mechanics.
    gravity_turns: bool,
    deal: DealRules,
    /// These kinds are dealt first.
    with_faces: Vec<Kind>,
    /// A rating's suggested time limit allows for it.
    time_bonus: u32,
}

impl<'a> Puzzle<'a> {
    fn of(level: &'a Level) -> Self {
        let Level {
            grid,
            rules,
            deal,
            faces,
            win_message: _,
            title: _,
            author: _,
            description: _,
            style: _,
            backdrop: _,
            tile_set: _,
            solution: _,
            annotations: _,
        } = level;
        let Rules {
            time_bonus,
            gravity_turns,
            // These four are in the mechanics.
            gravity: _,
            outside: _,
            move_limit: _,
            link_turns: _,
            time_limit: _,
            hint_limit: _,
            bomb_limit: _,
            shuffle_limit: _,
            undo_limit: _,
        } = *rules;
        let with_faces = faces.iter().map(|(kind, _)| kind).filter(|_| level.needs_dealing()).collect();
        Self { grid, with_faces, mechanics: Mechanics::of(rules), gravity_turns, deal: *deal, time_bonus }
    }
}

/// From the first of the `used` lines to the last, and `margin` more on each side as far as there are `count` lines.
fn span(used: impl Iterator<Item = u8> + Clone, margin: u8, count: u8) -> Range<u8> {
    match (used.clone().min(), used.max()) {
        (Some(first), Some(last)) => first.saturating_sub(margin)..(last + 1 + margin).min(count),
        _ => 0..count,
    }
}

fn fnv1a(text: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}
