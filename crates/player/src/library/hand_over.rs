//! "Edit this level": starting the editor on it.

use std::io;

use llk_core::Level;
use llk_core::format::SaveError;
use llk_ui::platform::Host;

use super::my_levels::{self, LEVEL_ENDING};
use super::source::Source;

pub enum Failure {
    Copy(SaveError),
    Start(io::Error),
}

pub fn open_in_editor(host: &Host, source: &Source, level: &Level) -> Result<(), Failure> {
    let path = match source {
        Source::File(path) => path.clone(),
        _ => my_levels::add(&host.my_levels(), &level.title, LEVEL_ENDING, level.to_ron().as_bytes())
            .map_err(Failure::Copy)?,
    };
    host.start_editor(Some(&path)).map_err(Failure::Start)
}
