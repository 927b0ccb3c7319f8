//! Which pictures are easily mistaken, so that a deal can do without them while others are free.

use std::sync::LazyLock;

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
#[derive(Clone, Debug)]
pub(super) struct Taken {
    pictures: [bool; Picture::COUNT],
    /// By their place in `FAMILIES`.
    families: [bool; FAMILIES.len()],
}

impl Default for Taken {
    fn default() -> Self {
        Self { pictures: [false; _], families: [false; _] }
    }
}

/// What the lists above say of one picture.
#[derive(Clone, Copy)]
struct Likeness {
    family: Option<usize>,
    is_faint: bool,
}

/// The editor chooses its looks anew for each frame, so the names are compared only once.
fn likeness(picture: Picture) -> Likeness {
    static TABLE: LazyLock<Vec<Likeness>> = LazyLock::new(|| {
        let of_name = |name| Likeness {
            family: FAMILIES.iter().position(|names| names.contains(&name)),
            is_faint: FAINT.contains(&name),
        };
        Picture::all().map(Picture::name).map(of_name).collect()
    });
    TABLE[picture.index()]
}

impl Taken {
    /// False if it was taken already.
    pub fn take(&mut self, picture: Picture) -> bool {
        if let Some(family) = likeness(picture).family {
            self.families[family] = true;
        }
        !std::mem::replace(&mut self.pictures[picture.index()], true)
    }

    /// Takes the first of `choices` that is free and easy to tell from the others, or else the first that is free.
    pub fn take_best(&mut self, choices: impl Iterator<Item = Picture> + Clone) -> Option<Picture> {
        let mut free = choices.filter(|picture| !self.pictures[picture.index()]);
        let is_distinct = |&picture: &Picture| {
            let Likeness { family, is_faint } = likeness(picture);
            !is_faint && family.is_none_or(|family| !self.families[family])
        };
        let best = free.clone().find(is_distinct).or_else(|| free.next())?;
        self.take(best);
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_that_of_a_picture() {
        let names: Vec<_> = Picture::all().map(Picture::name).collect();
        assert!(FAMILIES.concat().iter().chain(FAINT).all(|name| names.contains(name)));
    }
}
