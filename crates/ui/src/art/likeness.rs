//! Which pictures are easily mistaken, so that a deal can do without them while others are free.

use std::collections::HashSet;

use super::pictures::Picture;

/// At a glance, those of one row look alike.
const FAMILIES: &[&[&str]] = &[
    &["camel", "kangaroo", "llama"],
    &["spider", "ant", "scorpion"],
    &["snake", "dinosaur", "crocodile", "dragon"],
    &["rabbit", "koala", "mouse"],
    &["seal", "cricket", "otter"],
    &["bear", "boar"],
    &["skunk", "turkey"],
    &["whale", "dolphin", "fish"],
    &["lion", "hedgehog"],
    &["tiger", "cat"],
    &["hot-dog", "peanuts", "bacon"],
    &["burger", "sandwich"],
    &["cucumber", "cabbage"],
    &["taco", "dumpling"],
];
/// White, on a cream face.
const FAINT: &[&str] = &["rooster", "sheep", "swan", "eagle", "rice-ball", "garlic", "milk"];

/// The pictures that a level uses so far.
#[derive(Default)]
pub(super) struct Taken {
    pictures: HashSet<Picture>,
    /// By their place in `FAMILIES`.
    families: HashSet<usize>,
}

fn family(picture: Picture) -> Option<usize> {
    FAMILIES.iter().position(|names| names.contains(&picture.name()))
}

impl Taken {
    /// False if it was taken already.
    pub fn take(&mut self, picture: Picture) -> bool {
        self.families.extend(family(picture));
        self.pictures.insert(picture)
    }

    /// Takes the first of `choices` that is free and easy to tell from the others, or else the first that is free.
    pub fn take_best(&mut self, choices: impl Iterator<Item = Picture> + Clone) -> Option<Picture> {
        let mut free = choices.filter(|picture| !self.pictures.contains(picture));
        let is_distinct = |&picture: &Picture| {
            !FAINT.contains(&picture.name()) && family(picture).is_none_or(|family| !self.families.contains(&family))
        };
        let best = free.clone().find(is_distinct).or_else(|| free.next())?;
        self.take(best);
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use llk_core::Kind;

    use super::*;
    use crate::art::TileSet;

    #[test]
    fn every_name_is_that_of_a_picture() {
        let names: Vec<_> = Kind::all().map_while(|kind| TileSet::Animals.picture(kind)).map(Picture::name).collect();
        assert!(FAMILIES.concat().iter().chain(FAINT).all(|name| names.contains(name)));
    }
}
