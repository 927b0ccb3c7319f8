//! The look that an author gives to kinds: words, emoji and pictures.

mod face;
mod photo;
pub(crate) mod picture;
mod sketch;
mod visible;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use face::Face;
pub use photo::{Framing, Photo};
pub use picture::FaceError;

use crate::Kind;

/// The faces of a level, by kind. A kind's tiles take its faces in turn, and any two of them still match.
///
/// ```
/// use llk_core::{Face, Kind, Level, Pos};
///
/// let mut level = Level::new("1 2 1 2".parse()?);
/// level.faces.set(Kind::FIRST, vec![Face::from_text("cat")?, Face::from_text("猫")?])?;
/// let turn = level.board().face_turn(Pos::new(0, 2)).ok_or("no tile")?;
/// assert_eq!(level.faces.at_turn(Kind::FIRST, turn).and_then(Face::text), Some("猫"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faces(Arc<BTreeMap<Kind, Vec<Face>>>);

impl Faces {
    /// The most faces in a level, of all kinds together.
    pub const MAX_COUNT: usize = 2_000;
    /// The most that a level's pictures may weigh together.
    pub const MAX_PICTURE_MEBIBYTES: usize = 16;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Empty for a kind that shows its usual picture.
    pub fn of(&self, kind: Kind) -> &[Face] {
        self.0.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The face of the tile whose [turn](crate::Board::face_turn) this is.
    pub fn at_turn(&self, kind: Kind, turn: usize) -> Option<&Face> {
        let faces = self.of(kind);
        faces.get(turn.checked_rem(faces.len())?)
    }

    /// The kinds that have faces, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Kind, &[Face])> {
        self.0.iter().map(|(&kind, faces)| (kind, faces.as_slice()))
    }

    /// With no faces, the kind shows its usual picture again. Past a limit, nothing changes.
    pub fn set(&mut self, kind: Kind, faces: Vec<Face>) -> Result<(), FaceError> {
        let others = self.iter().filter(|&(other, _)| other != kind).flat_map(|(_, faces)| faces);
        let all = others.chain(&faces);
        let (mut count, mut bytes) = (0, 0);
        for face in all {
            count += 1;
            bytes += face.picture().map_or(0, <[u8]>::len);
        }
        if count > Self::MAX_COUNT {
            return Err(FaceError::TooMany { limit: Self::MAX_COUNT });
        }
        if bytes > Self::MAX_PICTURE_MEBIBYTES << 20 {
            return Err(FaceError::TooHeavy { mebibytes: Self::MAX_PICTURE_MEBIBYTES });
        }
        if faces.is_empty() {
            Arc::make_mut(&mut self.0).remove(&kind);
        } else {
            Arc::make_mut(&mut self.0).insert(kind, faces);
        }
        Ok(())
    }

    /// Each kind's faces, beginning at the turn that `first_turn` gives.
    pub(crate) fn rotated(&self, first_turn: impl Fn(Kind) -> usize) -> Self {
        let mut all = BTreeMap::clone(&self.0);
        for (&kind, faces) in &mut all {
            let first = first_turn(kind) % faces.len();
            faces.rotate_left(first);
        }
        Self(Arc::new(all))
    }

    /// Those of the kinds that have nothing but text.
    pub(crate) fn without_pictures(&self) -> Self {
        let is_text = |(_, faces): &(Kind, &[Face])| faces.iter().all(|face| face.text().is_some());
        Self(Arc::new(self.iter().filter(is_text).map(|(kind, faces)| (kind, faces.to_vec())).collect()))
    }
}
