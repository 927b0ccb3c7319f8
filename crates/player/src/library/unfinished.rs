//! Finding the saved game to go on with. All of this waits for the disk.

use std::path::Path;

use llk_core::{Challenge, Game, Level};
use llk_ui::platform::{Host, files};
use llk_ui::stored::{DataFolder, Trouble, file};

use super::at_hand::AtHand;
use super::game_file::{self, GameFile, Saved};
use super::pick::{Pick, Relation};
use super::puzzle::{PuzzleId, RecordKey};
use super::source::Source;
use crate::play::PlayScreen;

pub struct Unfinished {
    pub pick: Pick,
    pub game: Game,
    pub is_first_attempt: bool,
    pub file: GameFile,
}

/// A saved game that has been read, and not yet replayed.
struct Found {
    file: GameFile,
    saved: Saved,
    /// Without its faces.
    level: Level,
    key: RecordKey,
}

impl Found {
    /// What cannot be read is reported.
    fn new(folder: &DataFolder, read: Result<Option<(GameFile, Saved)>, Trouble>) -> Option<Self> {
        let (file, saved) = read.map_err(|trouble| folder.report(trouble)).ok()??;
        let Ok(level) = Level::from_ron(&saved.level) else { return set_aside(folder, &file) };
        let key = saved.with_faces.clone().unwrap_or_else(|| PuzzleId::of(&saved.source, &level).key);
        Some(Self { file, saved, level, key })
    }

    /// Its level as it was begun. Unless it is private, it is worth going on with even without its faces.
    fn own_pick(&self, folder: &DataFolder, at_hand: &mut AtHand) -> Option<Pick> {
        let level = if self.saved.is_private {
            at_hand.level_with(&self.saved.source, &self.key)?
        } else {
            self.file.attachment().filter(|_| self.saved.with_faces.is_some()).unwrap_or_else(|| self.level.clone())
        };
        let pick = Pick::new(self.saved.source.clone(), level);
        let Source::Challenge(code) = &pick.source else { return Some(pick) };
        let Ok(mut challenge) = Challenge::from_code(code) else { return set_aside(folder, &self.file) };
        challenge.take_faces_from(&pick.level);
        Some(pick.against(challenge))
    }

    /// `None` if it is damaged, or has nothing in it to go on with.
    fn replay(self, folder: &DataFolder, pick: Pick) -> Option<Unfinished> {
        let Some(game) = Game::restore(&self.saved.game) else { return set_aside(folder, &self.file) };
        let is_first_attempt = self.saved.source.day().is_some() && !self.saved.is_practice;
        if is_first_attempt || PlayScreen::has_moves(&game, &self.level) {
            return Some(Unfinished {
                pick: pick.on_the_grid_of(&self.level),
                game,
                is_first_attempt,
                file: self.file,
            });
        }
        if let Err(trouble) = game_file::remove(self.file.path()) {
            folder.report(trouble);
        }
        None
    }

    fn resume(self, folder: &DataFolder, at_hand: &mut AtHand) -> Option<Unfinished> {
        let pick = self.own_pick(folder, at_hand)?;
        self.replay(folder, pick)
    }
}

fn set_aside<T>(folder: &DataFolder, damaged: &GameFile) -> Option<T> {
    folder.report(file::set_aside(damaged.path(), false));
    None
}

/// From the latest.
fn all(folder: &DataFolder) -> impl Iterator<Item = Found> {
    let mut paths = files::find_levels(&game_file::folder_in(folder.path())).unwrap_or_default();
    paths.sort_by_cached_key(|path| files::stamp(path));
    paths.into_iter().rev().filter_map(|path| Found::new(folder, GameFile::read(&path)))
}

/// The puzzles that have a saved game, from the latest.
pub fn keys(folder: &DataFolder) -> Vec<RecordKey> {
    all(folder).filter(|found| found.saved.source.has_game_of_its_puzzle()).map(|found| found.key).collect()
}

pub fn latest(folder: &DataFolder, host: &Host) -> Option<Unfinished> {
    let mut at_hand = AtHand::new(host);
    all(folder).find_map(|found| found.resume(folder, &mut at_hand))
}

/// The level's own game, or else one that a new game of it would end.
pub fn of_level(folder: &DataFolder, host: &Host, pick: &Pick) -> Option<(Relation, Unfinished)> {
    let mut in_its_place = Vec::new();
    for found in all(folder) {
        match pick.relation_to(&found.saved.source, &found.key) {
            Relation::Own => {
                if let Some(own) = found.replay(folder, pick.clone()) {
                    return Some((Relation::Own, own));
                }
            }
            Relation::InItsPlace => in_its_place.push(found),
            Relation::Unrelated => {}
        }
    }
    let mut at_hand = AtHand::new(host);
    let other = in_its_place.into_iter().find_map(|found| found.resume(folder, &mut at_hand))?;
    Some((Relation::InItsPlace, other))
}

/// Takes the game in `path` from whichever window has it. `pick` is the level as this window knows it.
pub fn take_over(folder: &DataFolder, host: &Host, path: &Path, pick: Pick) -> Option<Unfinished> {
    let found = Found::new(folder, GameFile::take_over(folder, path))?;
    if pick.relation_to(&found.saved.source, &found.key) == Relation::Own {
        found.replay(folder, pick)
    } else {
        found.resume(folder, &mut AtHand::new(host))
    }
}
