//! The one way in for a level, a pack, a challenge or results. The format is recognised by content.

mod array;
mod brackets;
mod formats;
mod guess;
mod imported;
mod importer;
mod kmahjongg;
mod legend;
mod level_file;
mod note;
mod opened;
mod other_formats;
mod picture;
mod plain_lines;
mod share_code;
mod silhouette;
mod symbols;
mod table;
mod tiled;
mod tmj;
mod tmx;
#[cfg(not(target_arch = "wasm32"))]
mod word_list;

pub use formats::{Formats, holds_a_pack, import, open, open_file};
pub use imported::{Imported, Origin};
pub use legend::{LegendEntry, MapError};
pub use note::Note;
pub use opened::Opened;
pub use silhouette::Silhouette;
#[cfg(not(target_arch = "wasm32"))]
pub use word_list::{holds_a_word_list, is_word_list};
