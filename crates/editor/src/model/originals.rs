//! The picture files that were added since the editor started. A level holds only one framing of each.

use std::collections::HashMap;
use std::sync::Arc;

use llk_core::level::{FaceError, Faces, Framing, Photo};
use llk_core::{Face, Kind};

use super::faces::Offer;

const FRAMINGS: [Framing; 2] = [Framing::Cropped, Framing::Whole];

/// A picture file that has been read.
pub struct ReadPhoto {
    pub name: String,
    pub photo: Result<Photo, FaceError>,
}

struct Original {
    name: String,
    photo: Photo,
}

#[derive(Default)]
pub struct Originals {
    /// By the face of either framing.
    by_face: HashMap<Face, Arc<Original>>,
    /// For the faces that have been framed anew: pictures that differ only at their ends are the same when cropped.
    by_kind: HashMap<(Kind, Face), Arc<Original>>,
}

impl Originals {
    /// Remembers a photo. If `faces` has it in either framing, the offer is of that face, and so is seen as a repeat.
    pub fn offer(&mut self, ReadPhoto { name, photo }: ReadPhoto, faces: &Faces) -> Offer {
        let photo = match photo {
            Ok(photo) => photo,
            Err(error) => return Offer { name, faces: Err(error) },
        };
        let both = FRAMINGS.map(|framing| photo.face(framing).clone());
        let present = faces.iter().flat_map(|(_, own)| own).find(|face| both.contains(face));
        let face = present.unwrap_or(photo.best_face()).clone();
        let original = Arc::new(Original { name: name.clone(), photo });
        for face in both {
            self.by_face.entry(face).or_insert_with(|| Arc::clone(&original));
        }
        Offer { name, faces: Ok(vec![face]) }
    }

    fn of(&self, kind: Kind, face: &Face) -> Option<&Arc<Original>> {
        self.by_kind.get(&(kind, face.clone())).or_else(|| self.by_face.get(face))
    }

    pub fn file_name(&self, kind: Kind, face: &Face) -> Option<&str> {
        self.of(kind, face).map(|original| original.name.as_str())
    }

    /// `None` where there is no choice: for a text, a square picture, and one whose file is not known.
    pub fn framing_of(&self, kind: Kind, face: &Face) -> Option<Framing> {
        let photo = &self.of(kind, face)?.photo;
        match FRAMINGS.map(|framing| photo.face(framing) == face) {
            [true, false] => Some(Framing::Cropped),
            [false, true] => Some(Framing::Whole),
            _ => None,
        }
    }

    /// Frames the pictures of one kind, or of all. Past a limit, nothing changes.
    pub fn reframe(&mut self, faces: &mut Faces, only: Option<Kind>, framing: Framing) -> Result<(), FaceError> {
        let mut changed = faces.clone();
        for (kind, own) in faces.iter().filter(|&(kind, _)| only.is_none_or(|only| only == kind)) {
            let mut own = own.to_vec();
            for face in &mut own {
                let Some(original) = self.of(kind, face).cloned() else { continue };
                *face = original.photo.face(framing).clone();
                self.by_kind.insert((kind, face.clone()), original);
            }
            changed.set(kind, own)?;
        }
        *faces = changed;
        Ok(())
    }
}
