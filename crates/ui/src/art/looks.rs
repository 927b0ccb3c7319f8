//! What each tile of a level shows, and what it is called.

use std::collections::BTreeSet;
use std::sync::Arc;

use llk_core::level::{Faces, Marks, Style, TileSet};
use llk_core::{Cell, Face, Grid, Kind, Level, Pos, lessons};
use rustc_hash::FxHashMap;

use super::mahjong::MahjongFace;
use super::pictures::{Picture, kinds_in};
use super::survey::Survey;
use super::{Look, Sprite, lettering};
use crate::tr;

/// The look of every kind in one level, for one viewer.
///
/// Faces, and the kinds that the author placed, look the same to everyone. The viewer's set changes only the kinds that
/// are dealt, and only if the level names no set of its own.
/// No two kinds share a picture, and dealt ones avoid look-alikes while they can.
#[derive(Clone, Debug)]
pub struct Looks {
    faces: Faces,
    survey: Arc<Survey>,
    /// A kind with neither a face nor one of these shows its number.
    pictures: FxHashMap<Kind, Picture>,
    /// For the first kinds that are dealt, if that is the set.
    mahjong: FxHashMap<Kind, MahjongFace>,
    stretch: f32,
}

impl Looks {
    /// `level` is the level before its deal: in a dealt one, every kind counts as placed.
    pub fn new(level: &Level, set: TileSet) -> Self {
        if let Some(own) = level.tile_set {
            return Self::choose(level.faces.clone(), &BTreeSet::new(), own);
        }
        Self::choose(level.faces.clone(), &level.grid.kind_counts().into_keys().collect(), set)
    }

    /// For the game of `level` that opens as `dealt`.
    pub fn in_play(level: &Level, set: TileSet, dealt: &Grid) -> Self {
        let mut shown = level.clone();
        shown.faces = lessons::faces_in_play(level, dealt);
        let mut looks = Self::new(&shown, set);
        // The art of walls, stones and marks is square.
        let is_plain = |cell: Cell| matches!(cell, Cell::Hole | Cell::Gap | Cell::Tile { marks: Marks::NONE, .. });
        if level.style == Style::Lesson && dealt.iter().all(|(_, cell)| is_plain(cell)) {
            let texts = dealt.kind_counts().into_keys().flat_map(|kind| level.faces.of(kind)).filter_map(Face::text);
            looks.stretch = texts.map(lettering::stretch_for).fold(1.0, f32::max);
        }
        looks
    }

    /// How many times as wide as high the tiles would like to be.
    pub fn stretch(&self) -> f32 {
        self.stretch
    }

    /// For the editor, where any kind may be placed next, and must then look as it did in the palette.
    pub fn as_placed(level: &Level) -> Self {
        if level.tile_set.is_some() {
            return Self::new(level, TileSet::default());
        }
        Self::choose(level.faces.clone(), &Kind::all().take(Picture::COUNT).collect(), TileSet::default())
    }

    /// For tiles that belong to no level.
    pub fn of_set(set: TileSet) -> Self {
        Self::choose(Faces::default(), &BTreeSet::new(), set)
    }

    fn choose(faces: Faces, placed: &BTreeSet<Kind>, set: TileSet) -> Self {
        let survey = Survey::of(&faces);
        let mut taken = survey.shown.clone();
        let plain = Kind::all().take(Picture::COUNT).filter(|&kind| faces.of(kind).is_empty());
        let (placed, mut dealt): (Vec<_>, Vec<_>) = plain.partition(|kind| placed.contains(kind));
        let mut pictures = FxHashMap::default();
        for &kind in &placed {
            if let Some(own) = Picture::of(TileSet::default(), kind).filter(|&own| taken.take(own)) {
                pictures.insert(kind, own);
            }
        }
        let mut mahjong = FxHashMap::default();
        if set == TileSet::Mahjong {
            mahjong.extend(dealt.drain(..kinds_in(set).min(dealt.len())).zip(MahjongFace::of_each_kind()));
        }
        let hidden_kinds: Vec<Kind> =
            faces.iter().map(|(kind, _)| kind).take_while(|&kind| Picture::of(set, kind).is_some()).collect();
        for (kinds, set) in [(placed, TileSet::default()), (dealt, set)] {
            for kind in kinds {
                if pictures.contains_key(&kind) {
                    continue;
                }
                // A picture that lies under a face is free for good, so taking it moves no other kind.
                let hidden = hidden_kinds.iter().filter_map(|&kind| Picture::of(set, kind));
                let choices = Picture::of(set, kind).into_iter().chain(hidden).chain(Picture::spares(set));
                pictures.extend(taken.take_best(choices).map(|picture| (kind, picture)));
            }
        }
        Self { faces, survey, pictures, mahjong, stretch: 1.0 }
    }

    pub fn faces(&self) -> &Faces {
        &self.faces
    }

    /// Each face that looks like one of an earlier kind, and then that one, by their kinds and places.
    pub fn repeats(&self) -> impl Iterator<Item = [(Kind, usize); 2]> {
        self.survey.repeats.iter().map(|(&later, &earlier)| [later, earlier])
    }

    /// The kinds with a letter for which this computer has no font.
    pub fn without_font(&self) -> &BTreeSet<Kind> {
        &self.survey.without_font
    }

    /// `turn` is the tile's [place among its kind](llk_core::Board::face_turn).
    pub fn look(&self, kind: Kind, turn: usize) -> Look {
        let faces = self.faces.of(kind);
        match turn.checked_rem(faces.len()) {
            Some(place) => {
                Look::Face { face: faces[place].clone(), mark: self.survey.needs_mark(kind, place).then_some(kind) }
            }
            None if let Some(face) = self.mahjong.get(&kind) => Look::Mahjong(face.at_turn(turn)),
            None => self.pictures.get(&kind).map_or(Look::Badge(kind), |&picture| Look::Picture(picture)),
        }
    }

    /// Such tiles match although their pictures differ.
    pub fn is_flower_or_season(&self, kind: Kind) -> bool {
        matches!(self.mahjong.get(&kind), Some(MahjongFace::Flower(_) | MahjongFace::Season(_)))
    }

    /// `None` for a hole. A face-down tile shows its picture, and a folded corner.
    pub fn sprite(&self, cell: Cell, turn: usize) -> Option<Sprite> {
        match cell {
            Cell::Gap => Some(Sprite::Gap),
            Cell::Wall => Some(Sprite::Wall),
            Cell::Stone => Some(Sprite::Stone),
            Cell::Tile { kind, marks } => {
                let tile = match (kind, marks.is_frozen) {
                    (None, false) => Sprite::Back,
                    (None, true) => Sprite::FrozenBack,
                    (Some(kind), false) => Sprite::Tile(self.look(kind, turn)),
                    (Some(kind), true) => Sprite::FrozenTile(self.look(kind, turn)),
                };
                Some(tile.marked(Marks { is_frozen: false, ..marks }))
            }
            Cell::Hole => None,
        }
    }

    /// What a player sees: of a face-down tile, only its back.
    pub fn sprite_in_play(&self, cell: Cell, turn: usize) -> Option<Sprite> {
        if cell.marks().is_face_down {
            return Some(Sprite::FaceDown.marked(Marks { is_face_down: false, ..cell.marks() }));
        }
        self.sprite(cell, turn)
    }

    /// What a screen reader calls one tile.
    pub fn tile_name(&self, kind: Kind, turn: usize) -> String {
        match self.look(kind, turn) {
            Look::Picture(picture) => tr!(&format!("picture-{}", picture.name())),
            Look::Mahjong(face) => face.name(),
            Look::Badge(kind) => tr!("tile-numbered", number = kind.number()),
            Look::Face { face, .. } => match face.text().map(plain_line) {
                None => {
                    let earlier = self.faces.iter().take_while(|&(other, _)| other < kind).count();
                    tr!("tile-photo", number = earlier + 1)
                }
                Some(text) if self.survey.repeats.contains_key(&(kind, turn % self.faces.of(kind).len())) => {
                    format!("{text} ({})", kind.number())
                }
                Some(text) => text,
            },
        }
    }

    /// What all the tiles of a kind are called together, such as `cat / 猫`.
    pub fn kind_name(&self, kind: Kind) -> String {
        const MOST_NAMES: usize = 4;
        let turns = 0..self.faces.of(kind).len().clamp(1, MOST_NAMES);
        let mut names: Vec<_> = turns.map(|turn| self.tile_name(kind, turn)).collect();
        names.dedup();
        names.join(" / ")
    }
}

/// Every square of a grid, with its place among the tiles of its kind in reading order.
pub fn with_turns(grid: &Grid) -> impl Iterator<Item = (Pos, Cell, usize)> {
    let mut seen = vec![0; Kind::all().count() + 1];
    grid.iter().map(move |(pos, cell)| {
        let count = &mut seen[cell.kind().map_or(0, |kind| usize::from(kind.number()))];
        *count += 1;
        (pos, cell, *count - 1)
    })
}

fn plain_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn kind(number: usize) -> Kind {
        Kind::all().nth(number - 1).unwrap()
    }

    fn level(grid: &str, faces: &[(usize, &[&str])]) -> Level {
        let mut level = Level::new(grid.parse().unwrap());
        for &(number, texts) in faces {
            level.faces.set(kind(number), texts.iter().map(|text| Face::from_text(text).unwrap()).collect()).unwrap();
        }
        level
    }

    #[test]
    fn the_viewers_set_changes_only_what_is_dealt() {
        let level = level("1 1 77 77 ? ?", &[]);
        let [animals, food] = [TileSet::Animals, TileSet::Food].map(|set| Looks::new(&level, set));
        for placed in [kind(1), kind(77)] {
            assert_eq!(animals.look(placed, 0), food.look(placed, 0));
        }
        assert_eq!(food.kind_name(kind(1)), "fox");
        assert_eq!(food.look(kind(2), 0), animals.look(kind(74), 0));
        // Its own picture is that of the placed kind 77, so it takes another food.
        assert_eq!(food.kind_name(kind(5)), "teapot");
    }

    #[test]
    fn no_two_kinds_share_a_picture() {
        let faces: [(usize, &[&str]); 3] = [(9, &["🦊", "🐸", "🐳\u{fe0f}", "🎂"]), (10, &["bank"]), (11, &["bank"])];
        let level = level("1 1 77 77 ? ?", &faces);
        for set in [TileSet::Animals, TileSet::Food] {
            let looks = Looks::new(&level, set);
            let tiles = Kind::all().map(|kind| (kind, 0)).chain((1..4).map(|turn| (kind(9), turn)));
            let drawn: HashSet<_> =
                tiles.map(|(kind, turn)| Sprite::Tile(looks.look(kind, turn)).render(20).take()).collect();
            assert_eq!(drawn.len(), 999 + 3);
            assert_eq!(looks.look(kind(1), 0), Looks::as_placed(&level).look(kind(1), 0));
            assert_eq!(looks.kind_name(kind(11)), "bank (11)");
        }
    }

    fn marked(faces: &[(usize, &[&str])]) -> Vec<(u16, usize)> {
        let looks = Looks::as_placed(&level("? ?", faces));
        let all = looks.faces().iter().flat_map(|(kind, own)| (0..own.len()).map(move |turn| (kind, turn)));
        let marked = all.filter(|&(kind, turn)| matches!(looks.look(kind, turn), Look::Face { mark: Some(_), .. }));
        marked.map(|(kind, turn)| (kind.number(), turn)).collect()
    }

    #[test]
    fn the_later_of_two_kinds_that_look_the_same_has_a_mark() {
        let pairs =
            [("cat", "cat\u{200b}"), ("caf\u{e9}", "cafe\u{301}"), ("❤", "❤\u{fe0f}"), ("B", "\u{412}"), ("🇫🇷", "🇲🇫")];
        for (first, second) in pairs {
            assert_eq!(marked(&[(1, &[first]), (2, &["other", second])]), [(2, 1)], "{first}");
        }
        assert_eq!(marked(&[(1, &["за\u{301}мок", "cat", "cat"]), (2, &["замо\u{301}к", "🇫🇷", "Mum 🎂"])]), []);
    }

    #[test]
    fn every_face_of_a_kind_with_a_letter_that_no_font_has_is_marked() {
        // Unicode has given these no meaning.
        let faces: [(usize, &[&str]); 3] = [(1, &["\u{378}", "cat"]), (2, &["a\u{379}"]), (3, &["dog"])];
        assert_eq!(marked(&faces), [(1, 0), (1, 1), (2, 0)]);
    }

    #[test]
    fn a_deal_has_no_look_alikes_and_nothing_faint_while_other_pictures_are_free() {
        let looks = Looks::new(&level("66 66 ? ?", &[]), TileSet::Animals);
        let names: Vec<_> = Kind::all().take(110).map(|kind| looks.kind_name(kind)).collect();
        let shown = |among: &[&str]| names.iter().filter(|name| among.contains(&name.as_str())).count();
        assert_eq!(
            [shown(&["kangaroo", "llama", "camel"]), shown(&["ant", "spider"]), shown(&["swan", "sheep"])],
            [1, 1, 0]
        );
        assert_eq!([&*names[7], &*names[65]], ["ladybird", "llama"]);
    }

    #[test]
    fn mahjong_has_36_kinds_of_42_faces_and_other_pictures_for_the_rest() {
        let looks = Looks::new(&level("1 1 ? ?", &[]), TileSet::Mahjong);
        let tiles = || Kind::all().skip(1).take(36).flat_map(|kind| (0..4).map(move |turn| (kind, turn)));
        assert!(tiles().all(|(kind, turn)| matches!(looks.look(kind, turn), Look::Mahjong(_))));
        let drawn: HashSet<_> =
            tiles().map(|(kind, turn)| Sprite::Tile(looks.look(kind, turn)).render(24).take()).collect();
        let names: HashSet<_> = tiles().map(|(kind, turn)| looks.tile_name(kind, turn)).collect();
        assert_eq!((drawn.len(), names.len()), (42, 42));
        assert_eq!([1, 2, 38].map(|number| looks.kind_name(kind(number))), ["fox", "red dragon", "dog"]);
    }

    #[test]
    fn a_grid_and_its_board_agree_on_turns() {
        let level = level("1 2* 1* 2 1 1", &[(1, &["a", "b", "c"]), (2, &["d", "e"])]);
        let looks = Looks::as_placed(&level);
        let mut names = String::new();
        for (pos, cell, turn) in with_turns(&level.grid) {
            assert_eq!(level.board().face_turn(pos), Some(turn));
            names += &looks.tile_name(cell.kind().unwrap(), turn);
        }
        assert_eq!(names, "adbeca");
    }
}
