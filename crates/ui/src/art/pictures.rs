//! Which picture each kind shows. The order is part of the level format: never change it.
//!
//! The pictures are Twemoji, by Twitter, Inc. and other contributors, under CC-BY 4.0.

use llk_core::Kind;
use llk_core::level::TileSet;
use twemoji_assets::svg::{SvgTwemojiAsset, codes};

use super::mahjong::MahjongFace;

/// One of the usual pictures, by its place among the animals and then the food.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture(usize);

type Entry = (&'static str, &'static SvgTwemojiAsset);

const IN_A_SET: usize = 72;

impl Picture {
    pub const COUNT: usize = 2 * IN_A_SET;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its place in [`Self::all`].
    pub(super) fn index(self) -> usize {
        self.0
    }

    fn entry(self) -> Entry {
        if self.0 < IN_A_SET { ANIMALS[self.0] } else { FOOD[self.0 - IN_A_SET] }
    }

    /// `emoji` has no variation selector.
    pub(super) fn of_emoji(emoji: &str) -> Option<Self> {
        ANIMALS.iter().chain(&FOOD).position(|(_, asset)| asset.emoji == emoji).map(Self)
    }

    pub(super) fn name(self) -> &'static str {
        self.entry().0
    }

    pub(super) fn svg(self) -> &'static str {
        self.entry().1
    }

    pub fn set(self) -> TileSet {
        if self.0 < IN_A_SET { TileSet::Animals } else { TileSet::Food }
    }
}

/// How many kinds a deal can have in the style of `set`. Animals and food go on into each other.
pub fn kinds_in(set: TileSet) -> usize {
    if set == TileSet::Mahjong { MahjongFace::KINDS } else { Picture::COUNT }
}

impl Picture {
    /// The animals go on into the food, and the food into the animals. Past its own faces, mahjong is the animals.
    fn nth(set: TileSet, place: usize) -> Self {
        let start = match set {
            TileSet::Animals | TileSet::Mahjong => 0,
            TileSet::Food => IN_A_SET,
        };
        Self((start + place) % Self::COUNT)
    }

    /// `None` for the kinds that show a numbered badge.
    pub(super) fn of(set: TileSet, kind: Kind) -> Option<Self> {
        let place = usize::from(kind.number()) - 1;
        (place < Self::COUNT).then(|| Self::nth(set, place))
    }

    /// For a kind whose own picture is taken: this set's before the other's, and the least used first.
    pub(super) fn spares(set: TileSet) -> impl Iterator<Item = Self> + Clone {
        (0..IN_A_SET).rev().chain((IN_A_SET..Self::COUNT).rev()).map(move |place| Self::nth(set, place))
    }
}

/// The most distinct first, since a small level uses only the first few.
static ANIMALS: [Entry; IN_A_SET] = [
    ("fox", &codes::U_1F98A),
    ("frog", &codes::U_1F438),
    ("whale", &codes::U_1F433),
    ("pig", &codes::U_1F437),
    ("chick", &codes::U_1F424),
    ("panda", &codes::U_1F43C),
    ("octopus", &codes::U_1F419),
    ("ladybird", &codes::U_1F41E),
    ("monkey", &codes::U_1F435),
    ("butterfly", &codes::U_1F98B),
    ("penguin", &codes::U_1F427),
    ("bee", &codes::U_1F41D),
    ("turtle", &codes::U_1F422),
    ("lion", &codes::U_1F981),
    ("crab", &codes::U_1F980),
    ("elephant", &codes::U_1F418),
    ("unicorn", &codes::U_1F984),
    ("owl", &codes::U_1F989),
    ("tropical-fish", &codes::U_1F420),
    ("flamingo", &codes::U_1F9A9),
    ("snail", &codes::U_1F40C),
    ("parrot", &codes::U_1F99C),
    ("cow", &codes::U_1F42E),
    ("giraffe", &codes::U_1F992),
    ("bat", &codes::U_1F987),
    ("dolphin", &codes::U_1F42C),
    ("hedgehog", &codes::U_1F994),
    ("peacock", &codes::U_1F99A),
    ("rooster", &codes::U_1F413),
    ("zebra", &codes::U_1F993),
    ("camel", &codes::U_1F42B),
    ("snake", &codes::U_1F40D),
    ("rabbit", &codes::U_1F430),
    ("duck", &codes::U_1F986),
    ("spider", &codes::U_1F577),
    ("tiger", &codes::U_1F42F),
    ("koala", &codes::U_1F428),
    ("dog", &codes::U_1F436),
    ("jellyfish", &codes::U_1FABC),
    ("deer", &codes::U_1F98C),
    ("caterpillar", &codes::U_1F41B),
    ("blowfish", &codes::U_1F421),
    ("horse", &codes::U_1F434),
    ("skunk", &codes::U_1F9A8),
    ("cat", &codes::U_1F431),
    ("shark", &codes::U_1F988),
    ("chipmunk", &codes::U_1F43F),
    ("turkey", &codes::U_1F983),
    ("ant", &codes::U_1F41C),
    ("dinosaur", &codes::U_1F995),
    ("bear", &codes::U_1F43B),
    ("shrimp", &codes::U_1F990),
    ("sheep", &codes::U_1F411),
    ("eagle", &codes::U_1F985),
    ("kangaroo", &codes::U_1F998),
    ("fish", &codes::U_1F41F),
    ("raccoon", &codes::U_1F99D),
    ("crocodile", &codes::U_1F40A),
    ("swan", &codes::U_1F9A2),
    ("gorilla", &codes::U_1F98D),
    ("squid", &codes::U_1F991),
    ("sloth", &codes::U_1F9A5),
    ("mouse", &codes::U_1F42D),
    ("dragon", &codes::U_1F432),
    ("scorpion", &codes::U_1F982),
    ("llama", &codes::U_1F999),
    ("bird", &codes::U_1F426),
    ("seal", &codes::U_1F9AD),
    ("boar", &codes::U_1F417),
    ("orangutan", &codes::U_1F9A7),
    ("cricket", &codes::U_1F997),
    ("otter", &codes::U_1F9A6),
];

static FOOD: [Entry; IN_A_SET] = [
    ("apple", &codes::U_1F34E),
    ("banana", &codes::U_1F34C),
    ("grapes", &codes::U_1F347),
    ("watermelon", &codes::U_1F349),
    ("carrot", &codes::U_1F955),
    ("broccoli", &codes::U_1F966),
    ("blueberries", &codes::U_1FAD0),
    ("doughnut", &codes::U_1F369),
    ("pizza", &codes::U_1F355),
    ("cherries", &codes::U_1F352),
    ("pineapple", &codes::U_1F34D),
    ("avocado", &codes::U_1F951),
    ("aubergine", &codes::U_1F346),
    ("burger", &codes::U_1F354),
    ("corn", &codes::U_1F33D),
    ("strawberry", &codes::U_1F353),
    ("mushroom", &codes::U_1F344),
    ("ice-cream", &codes::U_1F366),
    ("cheese", &codes::U_1F9C0),
    ("kiwi", &codes::U_1F95D),
    ("lollipop", &codes::U_1F36D),
    ("fried-egg", &codes::U_1F373),
    ("tangerine", &codes::U_1F34A),
    ("chips", &codes::U_1F35F),
    ("coconut", &codes::U_1F965),
    ("chilli", &codes::U_1F336),
    ("cupcake", &codes::U_1F9C1),
    ("pretzel", &codes::U_1F968),
    ("coffee", &codes::U_2615),
    ("sushi", &codes::U_1F363),
    ("pear", &codes::U_1F350),
    ("chocolate", &codes::U_1F36B),
    ("taco", &codes::U_1F32E),
    ("peach", &codes::U_1F351),
    ("cake", &codes::U_1F370),
    ("lemon", &codes::U_1F34B),
    ("noodles", &codes::U_1F35C),
    ("croissant", &codes::U_1F950),
    ("dango", &codes::U_1F361),
    ("drumstick", &codes::U_1F357),
    ("popcorn", &codes::U_1F37F),
    ("biscuit", &codes::U_1F36A),
    ("rice-ball", &codes::U_1F359),
    ("hot-dog", &codes::U_1F32D),
    ("tea", &codes::U_1F375),
    ("sweet", &codes::U_1F36C),
    ("peanuts", &codes::U_1F95C),
    ("honey", &codes::U_1F36F),
    ("steak", &codes::U_1F969),
    ("cucumber", &codes::U_1F952),
    ("dumpling", &codes::U_1F95F),
    ("cocktail", &codes::U_1F379),
    ("bread", &codes::U_1F35E),
    ("chestnut", &codes::U_1F330),
    ("garlic", &codes::U_1F9C4),
    ("mooncake", &codes::U_1F96E),
    ("birthday-cake", &codes::U_1F382),
    ("bacon", &codes::U_1F953),
    ("cabbage", &codes::U_1F96C),
    ("pudding", &codes::U_1F36E),
    ("bubble-tea", &codes::U_1F9CB),
    ("waffle", &codes::U_1F9C7),
    ("sweet-potato", &codes::U_1F360),
    ("shaved-ice", &codes::U_1F367),
    ("sandwich", &codes::U_1F96A),
    ("olive", &codes::U_1FAD2),
    ("milk", &codes::U_1F95B),
    ("pie", &codes::U_1F967),
    ("salad", &codes::U_1F957),
    ("onion", &codes::U_1F9C5),
    ("bento", &codes::U_1F371),
    ("teapot", &codes::U_1FAD6),
];
