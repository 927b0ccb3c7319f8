//! The editor's files: the document's own, its neighbours, recovery copies, and what is remembered between runs.

pub mod disk;
pub mod folder;
pub mod gather;
pub mod photos;
pub mod recovery;
pub mod workspace;
