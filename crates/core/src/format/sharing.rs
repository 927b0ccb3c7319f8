//! What of a level goes into a code or a page: the game, and nothing that was meant for its author alone.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::metadata;
use crate::level::Annotations;
use crate::{Face, Level};

/// Remembers each picture that it has cleaned, since the levels of a pack may share it.
#[derive(Default)]
pub(super) struct Sharer(HashMap<Face, Option<Face>>);

impl Sharer {
    pub fn level(&mut self, level: &Level) -> Level {
        let mut shared = Level { annotations: Annotations::default(), ..level.clone() };
        for (kind, faces) in level.faces.iter() {
            let clean: Option<Vec<Face>> = faces.iter().map(|face| self.face(face)).collect();
            if clean.as_deref() != Some(faces) && clean.is_none_or(|clean| shared.faces.set(kind, clean).is_err()) {
                // Better the usual picture than a photo that tells where it was taken. Taking faces away cannot fail.
                let _ = shared.faces.set(kind, Vec::new());
            }
        }
        shared
    }

    fn face(&mut self, face: &Face) -> Option<Face> {
        let clean = || match face.picture().and_then(metadata::stripped) {
            Some(file) => Face::from_text(&format!("data:image/;base64,{}", STANDARD.encode(file))).ok(),
            None => Some(face.clone()),
        };
        self.0.entry(face.clone()).or_insert_with(clean).clone()
    }
}

impl Level {
    /// The level as it goes into a code or a page: without its [annotations](Annotations), and without what cameras
    /// noted in its pictures. It looks and plays the same, and has the same [record id](Self::record_id).
    #[must_use]
    pub fn for_sharing(&self) -> Self {
        Sharer::default().level(self)
    }
}
