//! Mending a level in which two kinds share a face, so that a right answer is refused.

use std::collections::HashMap;

use super::synonyms::Key;
use crate::{Face, Kind, Level};

/// The first face that an earlier kind has too, with that kind and its own.
pub fn shared_face(level: &Level) -> Option<(&Face, [Kind; 2])> {
    let mut owners = HashMap::new();
    for (kind, faces) in level.faces.iter() {
        for face in faces {
            let owner = *owners.entry(Key::of(face)).or_insert(kind);
            if owner != kind {
                return Some((face, [owner, kind]));
            }
        }
    }
    None
}

/// Makes one kind of all those that share a face. `happy` and `glad`, which both go with `高兴`, become `happy, glad`.
pub fn join_synonyms(level: &mut Level) {
    // Each word stays a face until all are joined, since it may be what a third kind shares.
    let mut second_sides = HashMap::<Kind, Vec<Face>>::new();
    while let Some((_, [kept, gone])) = shared_face(level) {
        let [own, other] = [kept, gone].map(|kind| level.faces.of(kind).to_vec());
        let mut second_side = second_sides.remove(&kept).unwrap_or_else(|| second_face(&own));
        second_side.extend(second_sides.remove(&gone).unwrap_or_else(|| second_face(&other)));
        second_sides.insert(kept, second_side);
        let mut all = own;
        for face in other {
            if !all.iter().any(|known| Key::of(known) == Key::of(&face)) {
                all.push(face);
            }
        }
        // There are fewer faces than before, so no limit is met.
        if level.faces.set(gone, Vec::new()).and_then(|()| level.faces.set(kept, all)).is_err() {
            return;
        }
        for pos in level.grid.places_of_kind(gone).collect::<Vec<_>>() {
            level.grid.set(pos, level.grid[pos].with_kind(Some(kept)));
        }
    }
    for (kind, second_side) in second_sides {
        let is_second = |face: &&Face| second_side.iter().any(|other| Key::of(other) == Key::of(face));
        let (second, first): (Vec<&Face>, Vec<&Face>) = level.faces.of(kind).iter().partition(is_second);
        if let Some((first, second)) = as_one_face(&first).zip(as_one_face(&second)) {
            // Fewer again.
            let _ = level.faces.set(kind, vec![first, second]);
        }
    }
}

fn second_face(faces: &[Face]) -> Vec<Face> {
    faces.get(1).cloned().into_iter().collect()
}

/// `None` if there are none, or they do not fit on one tile.
fn as_one_face(faces: &[&Face]) -> Option<Face> {
    match faces {
        [only] => Some((*only).clone()),
        _ => Face::from_text(&faces.iter().map(|face| face.text()).collect::<Option<Vec<_>>>()?.join(", ")).ok(),
    }
}
