//! Editing the faces of one kind.

use egui::{Id, TextEdit, Ui};
use llk_core::{Face, Kind};
use llk_ui::tr;
use llk_ui::widgets::labelled_button;
use lucide_icons::Icon;

use super::wish::Wish;

/// One face as it is being edited. A text that is empty for now is no face, and keeps its field.
enum Slot {
    Text(String),
    Photo(Face),
}

pub struct Chosen {
    pub kind: Kind,
    slots: Vec<Slot>,
    /// The kind's faces as the slots last knew them. They differ after an undo.
    known: Vec<Face>,
}

impl Chosen {
    pub fn new(kind: Kind) -> Self {
        Self { kind, slots: Vec::new(), known: Vec::new() }
    }

    fn faces(&self) -> Vec<Face> {
        let face = |slot: &Slot| match slot {
            Slot::Text(text) => Face::from_text(text).ok(),
            Slot::Photo(face) => Some(face.clone()),
        };
        self.slots.iter().filter_map(face).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, faces: &[Face]) -> Option<Wish> {
        if self.known != faces {
            self.known = faces.to_vec();
            let slot =
                |face: &Face| face.text().map_or_else(|| Slot::Photo(face.clone()), |text| Slot::Text(text.into()));
            self.slots = faces.iter().map(slot).collect();
        }
        if !matches!(self.slots.last(), Some(Slot::Text(text)) if text.is_empty()) {
            self.slots.push(Slot::Text(String::new()));
        }
        let mut is_changed = false;
        let row = ui.horizontal_wrapped(|ui| {
            for (index, slot) in self.slots.iter_mut().enumerate() {
                let Slot::Text(text) = slot else { continue };
                let field = TextEdit::multiline(text).id(Id::unique(("face", self.kind, index))).desired_rows(1);
                let field = field.char_limit(Face::MAX_TEXT_CHARS).hint_text(tr!("faces-another")).desired_width(170.0);
                is_changed |= ui.add(field).accessible_name(tr!("faces-text", number = index + 1)).changed();
            }
            labelled_button(ui, Icon::Trash2, &tr!("faces-remove"), true).clicked()
        });
        if row.inner {
            return Some(Wish::Set { kind: self.kind, faces: Vec::new(), is_typed: false });
        }
        // Only Remove takes the last face away, so that a word can be typed over.
        self.known = Some(self.faces()).filter(|faces| is_changed && !faces.is_empty())?;
        Some(Wish::Set { kind: self.kind, faces: self.known.clone(), is_typed: true })
    }
}
