//! KMahjongg layouts. A tile covers 2x2 characters with `1` at its top left, and only the bottom layer is kept.

use std::collections::BTreeSet;

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::symbols;
use crate::format::foreign::excerpt;
use crate::format::{ForeignError, Format};
use crate::{Cell, Grid, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read: |input| Ok(read(input)?.into()) };

fn version(text: &str) -> Option<&str> {
    text.trim_start().lines().next()?.trim().trim_start_matches('k').strip_prefix("mahjongg-layout-v")
}

fn is_mine(text: &Text) -> bool {
    version(&text.unwrapped).is_some()
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let text = &text.unwrapped;
    let version = version(text).unwrap_or_default();
    if !matches!(version, "1.0" | "1.1") {
        return Err(Format::KMahjongg.refuse(ForeignError::UnknownVersion(excerpt(version))));
    }
    let (mut width, mut height, mut marks) = (32, 16, Vec::new());
    for (index, line) in text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty()).skip(1) {
        let side = || line[1..].trim().parse::<usize>().ok().filter(|side| (1..=1_000).contains(side));
        let bad = || Format::KMahjongg.refuse(ForeignError::NotARow { line: index + 1, text: excerpt(line) });
        match line.as_bytes()[0] {
            b'#' => {}
            b'w' => width = side().ok_or_else(bad)?,
            b'h' => height = side().ok_or_else(bad)?,
            // The number of layers is of no account.
            b'd' if side().is_some() => {}
            b'd' => return Err(bad()),
            _ if line.is_ascii() => marks.extend(line.bytes()),
            _ => return Err(bad()),
        }
    }
    let (bottom, upper) = marks
        .split_at_checked(width * height)
        .ok_or_else(|| Format::KMahjongg.refuse(ForeignError::CutLayer { found: marks.len(), width, height }))?;
    let corners: Corners =
        (0..bottom.len()).filter(|&index| bottom[index] == b'1').map(|index| [index / width, index % width]).collect();
    let [rows, cols] = [0, 1].map(|axis| Snap::along(axis, &corners));
    let snapped = corners.iter().filter(|&&[y, x]| rows.moves(y) || cols.moves(x)).count();
    let tiles = corners.iter().map(|&[y, x]| [rows.cell(y), cols.cell(x)]).collect();
    let dropped = upper.iter().filter(|&&mark| mark == b'1').count();
    let mut notes = Vec::new();
    if snapped > 0 {
        notes.push(Note::Snapped(snapped));
    }
    if dropped > 0 {
        notes.push(Note::DroppedTiles(dropped));
    }
    Ok(Imported::of_grid(grid_around(&tiles)?, Origin::KMahjongg, notes))
}

/// The row and column of each tile's top left.
type Corners = BTreeSet<[usize; 2]>;

/// The least and the greatest coordinate on `axis`.
fn extent(axis: usize, corners: &Corners) -> Option<(usize, usize)> {
    let places = corners.iter().map(|corner| corner[axis]);
    places.clone().min().zip(places.max())
}

fn grid_around(tiles: &Corners) -> Result<Grid, ReadError> {
    let ((top, bottom), (left, right)) =
        extent(0, tiles).zip(extent(1, tiles)).ok_or(Format::KMahjongg.refuse(ForeignError::Blank))?;
    Ok(Grid::from_fn(symbols::size(bottom - top + 1, right - left + 1)?, |pos| {
        let place = [top + usize::from(pos.row), left + usize::from(pos.col)];
        if tiles.contains(&place) { Cell::DEALT } else { Cell::Hole }
    }))
}

/// How whole cells are laid over the half-tile grid, along one axis.
struct Snap {
    /// 1 if the cells start at odd places.
    offset: usize,
    /// Tiles between cells move away from this line of symmetry. Without one they all move the same way.
    middle: Option<usize>,
}

impl Snap {
    fn along(axis: usize, corners: &Corners) -> Self {
        let moved_by = |offset: usize| corners.iter().filter(|corner| (corner[axis] + offset) % 2 == 1).count();
        let offset = usize::from(moved_by(1) < moved_by(0));
        let (first, last) = extent(axis, corners).unwrap_or_default();
        let has_mirror_image = |corner: &[usize; 2]| {
            let mut image = *corner;
            image[axis] = first + last - corner[axis];
            corners.contains(&image)
        };
        // Around a line that no tile can stand on, moving them all one way is symmetric too.
        if (first + last) % 2 == 1 || !corners.iter().all(has_mirror_image) {
            return Self { offset, middle: None };
        }
        let middle = (first + last) / 2;
        if !corners.iter().any(|corner| corner[axis] == middle) {
            return Self { offset, middle: Some(middle) };
        }
        // Tiles on the line need a cell there. That splits the rows that have none, which only a few may suffer.
        if moved_by(middle % 2) * 3 <= corners.len() * 2 {
            Self { offset: middle % 2, middle: Some(middle) }
        } else {
            Self { offset, middle: None }
        }
    }

    fn moves(&self, place: usize) -> bool {
        (place + self.offset) % 2 == 1
    }

    fn cell(&self, place: usize) -> usize {
        let is_past_middle = self.middle.is_some_and(|middle| place > middle);
        (place + self.offset + usize::from(is_past_middle)) / 2
    }
}
