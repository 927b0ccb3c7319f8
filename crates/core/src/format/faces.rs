//! Reading the `faces` of a level file.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::io::Cursor;

use image::ImageReader;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::error::ReadError;
use super::limits::MAX_PIXELS;
use crate::level::{FaceError, Faces};
use crate::{Face, Kind, Level};

/// As they are written. A map would drop one of two entries for a kind in silence.
#[derive(Default)]
pub(super) struct FaceEntries(Vec<(u64, Vec<String>)>);

impl<'de> Deserialize<'de> for FaceEntries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for FaceEntries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("kinds with their faces")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// Reads the faces of one file. A picture that several levels share is decoded and held once.
pub(super) struct FaceReader {
    known: HashMap<String, Result<Face, FaceError>>,
    /// The pictures that the file was written from, which need no decoding.
    written: HashMap<String, Face>,
    pixels_left: u64,
}

impl Default for FaceReader {
    fn default() -> Self {
        Self::of_written([])
    }
}

fn pixels(face: &Face) -> Option<u64> {
    let (width, height) =
        ImageReader::new(Cursor::new(face.picture()?)).with_guessed_format().ok()?.into_dimensions().ok()?;
    Some(u64::from(width) * u64::from(height))
}

impl FaceReader {
    /// For reading again the text that has just been written of `levels`.
    pub fn of_written<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Self {
        let faces = levels.into_iter().flat_map(|level| level.faces.iter()).flat_map(|(_, faces)| faces);
        let pictures: HashSet<&Face> = faces.filter(|face| face.picture().is_some()).collect();
        let written = pictures.into_iter().map(|face| (face.to_text(), face.clone())).collect();
        Self { known: HashMap::new(), written, pixels_left: MAX_PIXELS }
    }

    pub fn read(&mut self, entries: FaceEntries) -> Result<Faces, ReadError> {
        let mut faces = Faces::default();
        for (number, texts) in entries.0 {
            let kind = u16::try_from(number).ok().and_then(Kind::new).ok_or(ReadError::FaceOfNoKind(number))?;
            if !faces.of(kind).is_empty() {
                return Err(ReadError::RepeatedFaces(kind));
            }
            let mut list = Vec::new();
            for text in texts {
                let number = list.len() + 1;
                list.push(self.face(text).map_err(|cause| ReadError::Face { kind, number, cause })?);
            }
            let number = list.len();
            faces.set(kind, list).map_err(|cause| ReadError::Face { kind, number, cause })?;
        }
        Ok(faces)
    }

    fn face(&mut self, text: String) -> Result<Face, FaceError> {
        if let Some(face) = self.known.get(&text) {
            return face.clone();
        }
        let face = if self.pixels_left > 0
            && let Some(face) = self.written.remove(&text)
            && let Some(pixels) = pixels(&face)
        {
            self.pixels_left = self.pixels_left.saturating_sub(pixels);
            Ok(face)
        } else {
            Face::read(&text, &mut self.pixels_left)
        };
        self.known.insert(text, face.clone());
        face
    }
}
