//! Why some tiles carry a number.

use llk_core::Kind;
use llk_ui::art::Looks;
use llk_ui::{tr, words};

use crate::model::originals::Originals;

const MOST_NAMED: usize = 5;

/// One sentence for the letters that have no font, and one for each face that looks like an earlier one.
pub fn about_marks(looks: &Looks, originals: &Originals) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(&first) = looks.without_font().first() {
        let count = looks.without_font().len();
        notes.push(tr!("faces-no-font", count = count, name = looks.kind_name(first)));
    }
    let name = |(kind, place): (Kind, usize)| {
        let file_name = looks.faces().at_turn(kind, place).and_then(|face| originals.file_name(kind, face));
        file_name.map_or_else(|| looks.tile_name(kind, place), words::one_line)
    };
    for [later, earlier] in looks.repeats().take(MOST_NAMED) {
        notes.push(tr!("faces-alike", later = name(later), earlier = name(earlier)));
    }
    let unnamed = looks.repeats().skip(MOST_NAMED).count();
    if unnamed > 0 {
        notes.push(tr!("faces-more-alike", count = unnamed));
    }
    notes
}
