//! Pictures, whose shape becomes a layout.

use super::imported::{Imported, Origin};
use super::importer::Importer;
use super::note::Note;
use super::silhouette::Silhouette;
use crate::ReadError;
use crate::format::{ForeignError, Format};
use crate::level::faces::picture::is_readable;

pub(super) const IMPORTER: Importer<[u8]> = Importer { is_mine: is_readable, read: |input| Ok(read(input)?.into()) };
const MAX_BYTES: usize = 32 << 20;

fn read(bytes: &[u8]) -> Result<Imported, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::FileTooLarge { mebibytes: MAX_BYTES >> 20 });
    }
    let mut shape = Silhouette::from_picture(bytes)?;
    let mut notes = Vec::new();
    if let Some(filled) = shape.filled_if_outline() {
        shape = filled;
        notes.push(Note::FilledOutline);
    }
    let size = shape.size_within(14, 20);
    let grid = shape.to_grid(size, 0.5);
    if grid.tile_count() == 0 {
        return Err(Format::Picture.refuse(ForeignError::ThinLines));
    }
    notes.push(Note::Sampled { rows: size.rows().into(), cols: size.cols().into() });
    Ok(Imported::of_grid(grid, Origin::Picture(shape), notes))
}
