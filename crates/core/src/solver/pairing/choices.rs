//! The ways in which tiles can be paired, as yes-or-no choices.

use std::ops::Range;

use crate::board::Tile;
use crate::{Board, Pos};

/// A variable: "these two tiles are paired". In a kind of four that settles the other two as well, so they
/// share the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice(pub u32);

impl Choice {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Partner {
    pub tile: Tile,
    pub place: Pos,
    pub choice: Choice,
}

/// Lists of varying length in one allocation.
pub(super) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T: Copy> Lists<T> {
    /// Sorts `entries` into `count` lists by their keys.
    fn new(count: usize, entries: &[(u32, T)]) -> Self {
        let mut starts = vec![0u32; count + 2];
        for &(key, _) in entries {
            starts[key as usize + 2] += 1;
        }
        for index in 2..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut items: Vec<T> = entries.iter().map(|&(_, item)| item).collect();
        for &(key, item) in entries {
            let next = &mut starts[key as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        starts.pop();
        Self { items, starts }
    }

    pub fn keys(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}

pub(super) struct Choices {
    /// By tile.
    pub partners: Lists<Partner>,
    /// By choice: the tiles that it pairs, two by two.
    pub tiles: Lists<Tile>,
    /// In each group, exactly one choice is taken.
    pub groups: Lists<Choice>,
    /// By choice.
    pub groups_of: Lists<u32>,
}

/// Which pairs of one kind are choices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pairs {
    /// Those that walls and stones do not part for good. A game that clears the board takes no others.
    Linkable,
    /// A game that need not clear the board may leave two tiles that can never link.
    All,
}

impl Choices {
    /// Bounds the memory and the time to set up. Kinds this large are easy for the other searches.
    const MOST: usize = 60_000;

    /// `None` when there are too many.
    pub fn new(board: &Board, pairs: Pairs) -> Option<Self> {
        // Among walls most pairs are no choice, but trying them all would hold up a cancel.
        if board.families().iter().map(|family| family.len().pow(2)).sum::<usize>() > 10 * Self::MOST {
            return None;
        }
        let emptied = board.emptied();
        let has_obstacles = board.features().has_walls || board.features().has_stones;
        let takes_all = pairs == Pairs::All || !has_obstacles;
        let is_choice = |a: Tile, b: Tile| takes_all || emptied.links(board.place(a), board.place(b));
        let wild = board.wild_rule();
        let mut builder = Builder::with_room(board.tile_count());
        let mut own_group = vec![None; board.tile_numbers()];
        let mut members = Vec::new();
        for family in board.families() {
            members.clear();
            members.extend(board.members(family));
            if let ([a, b, c, d], Some(_)) = (&members[..], family.kind) {
                let group = builder.new_group();
                for pairs in [[[*a, *b], [*c, *d]], [[*a, *c], [*b, *d]], [[*a, *d], [*b, *c]]] {
                    if pairs.iter().all(|&[a, b]| is_choice(a, b)) {
                        builder.add(board, &pairs, [group]);
                    }
                }
                continue;
            }
            // An odd kind gets exactly one wild partner.
            let owed = (family.kind.is_some() && members.len() % 2 == 1).then(|| builder.new_group());
            for &tile in &members {
                own_group[tile.index()] = Some((builder.new_group(), owed));
                for other in wild.partners(board, tile).filter(|&other| other < tile && is_choice(tile, other)) {
                    let [(first, owed), (second, _)] = [own_group[other.index()]?, own_group[tile.index()]?];
                    let owed = owed.filter(|_| family.kind.is_none());
                    builder.add(board, &[[other, tile]], [first, second].into_iter().chain(owed));
                }
                if builder.count as usize > Self::MOST {
                    return None;
                }
            }
        }
        Some(builder.finish(board.tile_numbers()))
    }

    pub fn count(&self) -> usize {
        self.tiles.keys().len()
    }
}

struct Builder {
    count: u32,
    group_count: u32,
    partners: Vec<(u32, Partner)>,
    members: Vec<(u32, Choice)>,
}

impl Builder {
    fn with_room(tiles: usize) -> Self {
        Self { count: 0, group_count: 0, partners: Vec::with_capacity(3 * tiles), members: Vec::with_capacity(tiles) }
    }

    fn new_group(&mut self) -> u32 {
        self.group_count += 1;
        self.group_count - 1
    }

    fn add(&mut self, board: &Board, pairs: &[[Tile; 2]], groups: impl IntoIterator<Item = u32>) {
        let choice = Choice(self.count);
        self.count += 1;
        for &[a, b] in pairs {
            self.partners.extend([
                (a.0.into(), Partner { tile: b, place: board.place(b), choice }),
                (b.0.into(), Partner { tile: a, place: board.place(a), choice }),
            ]);
        }
        self.members.extend(groups.into_iter().map(|group| (group, choice)));
    }

    fn finish(self, tile_numbers: usize) -> Choices {
        let tiles: Vec<_> = self.partners.iter().map(|(_, partner)| (partner.choice.0, partner.tile)).collect();
        let groups_of: Vec<_> = self.members.iter().map(|&(group, choice)| (choice.0, group)).collect();
        Choices {
            partners: Lists::new(tile_numbers, &self.partners),
            tiles: Lists::new(self.count as usize, &tiles),
            groups: Lists::new(self.group_count as usize, &self.members),
            groups_of: Lists::new(self.count as usize, &groups_of),
        }
    }
}
