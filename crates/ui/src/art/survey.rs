//! Which faces need their kind's number on them, so that no two kinds look the same.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::sync::{Arc, LazyLock};

use egui::mutex::Mutex;
use llk_core::level::Faces;
use llk_core::{Face, Kind};

use super::lettering;
use super::likeness::Taken;
use super::pictures::Picture;
use crate::emoji;

const MOST_LEVELS_KEPT: usize = 4;
const MOST_TEXTS_KEPT: usize = 4_000;

/// What a look at all the faces of a level finds.
#[derive(Debug, Default)]
pub(super) struct Survey {
    /// The faces, by kind and place, that look like one of an earlier kind, with the kind and place of that one.
    pub repeats: BTreeMap<(Kind, usize), (Kind, usize)>,
    /// The kinds with a letter for which this computer has no font.
    pub without_font: BTreeSet<Kind>,
    /// The usual pictures that faces show as emoji.
    pub shown: Taken,
}

/// What tells two texts apart to the eye.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Appearance {
    /// An SVG. Some flags share theirs.
    Emoji(&'static str),
    /// With one letter for all that look the same, such as the Latin, Greek and Cyrillic A.
    Letters(String),
}

struct Text {
    appearance: Appearance,
    has_font: bool,
    usual_picture: Option<Picture>,
}

impl Text {
    fn of(face: &Face) -> Self {
        let (text, visible) = (face.text().unwrap_or_default(), face.visible_text().unwrap_or_default());
        let picture = emoji::svg(&visible);
        let letters = || Appearance::Letters(unicode_security::skeleton(&visible).collect());
        Self {
            appearance: picture.map_or_else(letters, Appearance::Emoji),
            has_font: emoji::svg(text).is_some() || lettering::has_every_letter(text),
            usual_picture: Picture::of_emoji(&visible),
        }
    }
}

/// The editor asks about its level in each frame, and after each letter that is typed only one text is new.
#[derive(Default)]
struct Memory {
    levels: VecDeque<(Faces, Arc<Survey>)>,
    texts: HashMap<Face, Text>,
}

impl Memory {
    fn survey(&mut self, faces: &Faces) -> Survey {
        let mut survey = Survey::default();
        let mut texts = HashMap::new();
        let mut photos = Vec::<(&Face, (Kind, usize))>::new();
        for (kind, own) in faces.iter() {
            for (place, face) in own.iter().enumerate() {
                let earlier = if face.picture().is_some() {
                    let earlier = photos.iter().find(|(other, _)| other.looks_like(face)).map(|&(_, at)| at);
                    photos.push((face, (kind, place)));
                    earlier
                } else {
                    let text = self.texts.entry(face.clone()).or_insert_with(|| Text::of(face));
                    if let Some(picture) = text.usual_picture {
                        survey.shown.take(picture);
                    }
                    if !text.has_font {
                        survey.without_font.insert(kind);
                    }
                    Some(*texts.entry(text.appearance.clone()).or_insert((kind, place)))
                };
                if let Some(earlier) = earlier.filter(|&(other, _)| other != kind) {
                    survey.repeats.insert((kind, place), earlier);
                }
            }
        }
        survey
    }
}

impl Survey {
    pub fn of(faces: &Faces) -> Arc<Self> {
        static MEMORY: LazyLock<Mutex<Memory>> = LazyLock::new(Mutex::default);
        if faces.is_empty() {
            return Arc::default();
        }
        let mut memory = MEMORY.lock();
        if let Some((_, survey)) = memory.levels.iter().find(|(known, _)| known == faces) {
            return Arc::clone(survey);
        }
        if memory.texts.len() > MOST_TEXTS_KEPT {
            memory.texts.clear();
        }
        let survey = Arc::new(memory.survey(faces));
        memory.levels.push_front((faces.clone(), Arc::clone(&survey)));
        memory.levels.truncate(MOST_LEVELS_KEPT);
        survey
    }

    /// Where one face of a kind cannot be read, all have the number, so that they can still be matched.
    pub fn needs_mark(&self, kind: Kind, place: usize) -> bool {
        self.without_font.contains(&kind) || self.repeats.contains_key(&(kind, place))
    }
}
