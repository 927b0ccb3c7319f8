//! The palette's list of kinds: those in use first, and then by group.

use llk_core::Kind;
use llk_ui::art::{Look, Looks, TileSet};
use llk_ui::tr;

/// In the order of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    InUse,
    Faces,
    Mahjong,
    Animals,
    Food,
    Badges,
}

impl Group {
    pub fn name(self) -> String {
        tr!(&format!("kinds-{self:?}"))
    }

    fn of(kind: Kind, looks: &Looks) -> Self {
        match looks.look(kind, 0) {
            Look::Face { .. } => Self::Faces,
            Look::Picture(picture) if picture.set() == TileSet::Animals => Self::Animals,
            Look::Picture(_) => Self::Food,
            Look::Mahjong(_) => Self::Mahjong,
            Look::Badge(_) => Self::Badges,
        }
    }
}

/// `query` is in lower case. A number finds its own kind, and not every badge that has those digits.
fn matches(kind: Kind, looks: &Looks, query: &str) -> bool {
    let has = |name: &str| name.to_lowercase().contains(query);
    let by_name = match query.parse::<u16>() {
        Ok(number) => kind.number() == number,
        Err(_) => has(&looks.kind_name(kind)) || Group::of(kind, looks).name().to_lowercase() == query,
    };
    by_name || looks.faces().of(kind).iter().filter_map(|face| face.text()).any(has)
}

/// The kinds that `search` finds, in groups that are not empty.
pub fn grouped(looks: &Looks, is_in_use: impl Fn(Kind) -> bool, search: &str) -> Vec<(Group, Vec<Kind>)> {
    let query = search.trim().to_lowercase();
    let mut groups = std::collections::BTreeMap::<Group, Vec<Kind>>::new();
    for kind in Kind::all().filter(|&kind| query.is_empty() || matches(kind, looks, &query)) {
        groups.entry(if is_in_use(kind) { Group::InUse } else { Group::of(kind, looks) }).or_default().push(kind);
    }
    groups.into_iter().collect()
}
