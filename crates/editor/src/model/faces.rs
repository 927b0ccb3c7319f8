//! Adding faces to a level, and making its board suit them.

use std::collections::HashSet;
use std::num::NonZeroU32;

use llk_core::level::{Copies, DealRules, FaceError, Size, Style};
use llk_core::{Cell, Face, Grid, Kind, Level, lessons};
use llk_ui::art::Picture;

use super::timing;

/// Why faces were left out.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Repeat,
    NoKindLeft,
    Bad(FaceError),
}

/// The faces for one new kind, and what to call them if they are left out.
pub struct Offer {
    pub name: String,
    pub faces: Result<Vec<Face>, FaceError>,
}

impl Offer {
    /// One kind with each of the `cells` that is not empty.
    pub fn of_words(cells: &[impl AsRef<str>]) -> Self {
        let texts = cells.iter().map(|cell| cell.as_ref().trim()).filter(|text| !text.is_empty());
        let starts: Vec<String> = texts.clone().take(2).map(|text| text.chars().take(20).collect()).collect();
        Self { name: starts.join(" / "), faces: texts.map(Face::from_text).collect() }
    }
}

/// The faces without what cannot be seen of their texts.
fn as_seen(faces: &[Face]) -> Vec<Face> {
    let as_seen = |face: &Face| face.visible_text().and_then(|text| Face::from_text(&text).ok());
    faces.iter().map(|face| as_seen(face).unwrap_or_else(|| face.clone())).collect()
}

/// Gives each offer a kind of its own, and returns those that were left out.
pub fn add(level: &mut Level, offers: Vec<Offer>) -> Vec<(String, Refusal)> {
    let placed = level.grid.kind_counts();
    // The numbered kinds go first, which leaves the animals and the food in the palette.
    let kinds = Kind::all().skip(Picture::COUNT).chain(Kind::all().take(Picture::COUNT));
    let free: Vec<_> = kinds.filter(|kind| !placed.contains_key(kind) && level.faces.of(*kind).is_empty()).collect();
    let mut free = free.into_iter().peekable();
    let mut known: HashSet<_> = level.faces.iter().map(|(_, faces)| as_seen(faces)).collect();
    let mut take = |faces: Result<Vec<Face>, FaceError>| {
        let faces = faces.map_err(Refusal::Bad)?;
        let seen = as_seen(&faces);
        if known.contains(&seen) {
            return Err(Refusal::Repeat);
        }
        level.faces.set(*free.peek().ok_or(Refusal::NoKindLeft)?, faces).map_err(Refusal::Bad)?;
        free.next();
        known.insert(seen);
        Ok(())
    };
    offers.into_iter().filter_map(|Offer { name, faces }| Some((name, take(faces).err()?))).collect()
}

/// Changes the faces. An empty board, or one that was made for the old faces, follows them; so does a number of kinds.
pub fn change<T>(level: &mut Level, edit: impl FnOnce(&mut Level) -> T) -> T {
    let is_empty = level.grid.iter().all(|(_, cell)| cell == Cell::Hole);
    let is_made = board_for(level).is_some_and(|(grid, deal)| grid == level.grid && deal == level.deal);
    let deals_only_faces = level.deal.kinds.is_some() && level.deal.kinds == count(&waiting(level));
    let result = edit(level);
    if is_empty || is_made {
        Remedy::MakeBoard.apply(level);
    } else if deals_only_faces {
        Remedy::DealOnlyFaces.apply(level);
    }
    result
}

fn count(kinds: &[Kind]) -> Option<NonZeroU32> {
    NonZeroU32::new(kinds.len() as u32)
}

/// The kinds with faces that are not placed, and so wait to be dealt.
fn waiting(level: &Level) -> Vec<Kind> {
    let placed = level.grid.kind_counts();
    level.faces.iter().map(|(kind, _)| kind).filter(|kind| !placed.contains_key(kind)).collect()
}

fn most_faces_of_a_kind(level: &Level) -> usize {
    level.faces.iter().map(|(_, faces)| faces.len()).max().unwrap_or(0)
}

/// A block of `?` on which every face is dealt, and nothing else.
fn board_for(level: &Level) -> Option<(Grid, DealRules)> {
    let kinds = level.faces.iter().count();
    let copies = match (most_faces_of_a_kind(level), kinds) {
        (0, _) => return None,
        (1, _) if level.style == Style::Lesson => 2,
        (1, ..=8) => 6,
        (1, ..=60) => 4,
        (faces, _) => faces.next_multiple_of(2),
    };
    let copies = copies.min(usize::from(Size::MAX_SIDE).pow(2) / kinds / 2 * 2);
    let mut deal = level.deal;
    deal.copies = (copies as u32).try_into().ok()?;
    deal.kinds = None;
    let is_lesson = level.style == Style::Lesson && copies == 2;
    Some((if is_lesson { lessons::lesson_grid(&level.faces) } else { Grid::dealt_block(kinds * copies, 1.6) }, deal))
}

/// A one-click change that makes the board suit the faces better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// So that a right answer is never refused.
    JoinSynonyms,
    /// So that each pair is one word and its translation.
    OnePairEach,
    DealOnlyFaces,
    DressPlaced,
    MakeBoard,
}

impl Remedy {
    pub fn apply(self, level: &mut Level) {
        match self {
            Self::JoinSynonyms => change(level, lessons::join_synonyms),
            Self::OnePairEach => {
                level.deal.copies = Copies::PAIR;
                level.deal.kinds = None;
            }
            Self::DealOnlyFaces => level.deal.kinds = count(&waiting(level)),
            Self::DressPlaced => {
                for (from, to) in waiting(level).into_iter().zip(placed_without_faces(level)) {
                    let (mut moved, faces) = (level.faces.clone(), level.faces.of(from).to_vec());
                    if moved.set(from, Vec::new()).and_then(|()| moved.set(to, faces)).is_ok() {
                        level.faces = moved;
                    }
                }
            }
            Self::MakeBoard => {
                let Some((grid, deal)) = board_for(level) else { return };
                if level.style == Style::Classic
                    && level.rules.time_limit == timing::limit_for_new_level(level.grid.tile_count())
                {
                    level.rules.time_limit = timing::limit_for_new_level(grid.tile_count());
                }
                (level.grid, level.deal) = (grid, deal);
            }
        }
    }
}

fn placed_without_faces(level: &Level) -> Vec<Kind> {
    level.grid.kind_counts().into_keys().filter(|&kind| level.faces.of(kind).is_empty()).collect()
}

/// How the board suits the faces.
#[derive(Debug, PartialEq, Eq)]
pub struct Fit {
    /// The kinds that have faces.
    pub faces: usize,
    /// How many of them a deal could show.
    pub room: usize,
    pub remedies: Vec<Remedy>,
}

impl Fit {
    pub fn of(level: &Level) -> Self {
        let (faces, waiting) = (level.faces.iter().count(), waiting(level));
        let sample = llk_core::make::deal_unproved(level, 0).grid.kind_counts();
        let dealt = sample.len().saturating_sub(level.grid.kind_counts().len());
        let room = faces - waiting.len() + dealt;
        let repeats_words =
            waiting.iter().any(|kind| level.faces.of(*kind).len() == 2 && sample.get(kind).is_some_and(|&n| n > 2));
        let has_enough_pairs = level.grid.dealt_count() / 2 >= waiting.len();
        let is_off = !waiting.is_empty() && room != faces;
        let offers = [
            (Remedy::JoinSynonyms, lessons::shared_face(level).is_some()),
            (Remedy::OnePairEach, repeats_words),
            (Remedy::DealOnlyFaces, is_off && has_enough_pairs && level.deal.kinds != count(&waiting)),
            (Remedy::DressPlaced, room < faces && !placed_without_faces(level).is_empty()),
            (Remedy::MakeBoard, is_off || repeats_words),
        ];
        Self { faces, room, remedies: offers.into_iter().filter(|offer| offer.1).map(|offer| offer.0).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(count: usize, each: usize) -> Vec<Offer> {
        let faces = |word| (0..each).map(|face| Face::from_text(&format!("{word}.{face}"))).collect();
        (0..count).map(|word| Offer { name: word.to_string(), faces: faces(word) }).collect()
    }

    #[test]
    fn a_made_board_deals_every_face_and_nothing_else() {
        for (count, each) in (1..40).chain([61, 150, 999]).flat_map(|count| [(count, 1), (count, 2)]).chain([(9, 3)]) {
            let mut level = Level::new(". .".parse().unwrap());
            assert_eq!(change(&mut level, |level| add(level, words(count, each))), []);
            assert_eq!(Fit::of(&level), Fit { faces: count, room: count, remedies: Vec::new() }, "{count} of {each}");
            assert!(each != 2 || level.grid.tile_count() == 2 * count);
        }
    }

    #[test]
    fn faces_beyond_the_last_kind_are_named_and_the_rest_kept() {
        let mut level = Level::new("1 1".parse().unwrap());
        assert_eq!(add(&mut level, words(999, 1)), [("998".to_owned(), Refusal::NoKindLeft)]);
        assert_eq!(level.faces.iter().count(), 998);
    }

    #[test]
    fn a_draft_has_a_fit_too() {
        for (grid, room) in [("? ? ?", 1), ("1 2 3 ?", 0), ("1 ? ? ?", 1), ("#", 0), ("?* ?* ? ?", 1)] {
            let mut level = Level::new(grid.parse().unwrap());
            add(&mut level, words(2, 1));
            assert_eq!(Fit::of(&level).room, room, "{grid}");
        }
    }
}
