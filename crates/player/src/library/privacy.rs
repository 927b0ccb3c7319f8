//! What a page leaves out of the browser's storage, which other pages on the same computer or site can read.

use std::path::Path;

use llk_core::Level;
use llk_ui::platform::Host;

use super::source::carried_folder;

/// Whether `file` is what an exported page has in it.
pub fn is_carried(host: &Host, file: Option<&Path>) -> bool {
    host.tab_folder.as_ref().zip(file).is_some_and(|(tab, file)| file.starts_with(carried_folder(tab)))
}

fn has_pictures(level: &Level) -> bool {
    level.faces.iter().flat_map(|(_, faces)| faces).any(|face| face.picture().is_some())
}

/// Whether these levels of `file` stay in the tab unless the user keeps them.
pub fn is_private<'a>(host: &Host, file: Option<&Path>, levels: impl IntoIterator<Item = &'a Level>) -> bool {
    host.tab_folder.is_some() && (is_carried(host, file) || levels.into_iter().any(has_pictures))
}
