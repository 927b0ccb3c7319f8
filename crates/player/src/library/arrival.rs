//! Reading what arrives, from a file or from bytes alone. All of this belongs in a task.

use std::path::{Path, PathBuf};

use llk_core::format::LoadError;
use llk_core::results::FoundResults;
use llk_core::{Challenge, Level, Note, Opened, Origin, Pack, ReadError};
use llk_ui::platform::{Host, files};
use llk_ui::words;

use super::at_hand::{AtHand, levels_in};
use super::collection::{Collection, pack_title};
use super::pick::Pick;
use super::privacy;
use super::puzzle::{PuzzleId, Rounds};
use super::recent::{Receipt, Received, Sort};
use super::source::{Address, CopyId, Source, name_of};

pub enum Arrived {
    Level(Box<Pick>),
    Pack(Box<Collection>),
    /// They are looked at, and not played.
    Results(FoundResults),
}

pub struct Arrival {
    pub arrived: Arrived,
    pub notes: Vec<Note>,
    /// What is in My levels has none.
    pub receipt: Option<Receipt>,
    /// The puzzles of its earlier editions, whose records it may share.
    pub earlier: Vec<PuzzleId>,
    /// Another edition of the pack that My levels has.
    pub kept_edition: Option<KeptEdition>,
}

impl Arrival {
    pub fn of_results(found: FoundResults) -> Self {
        Self {
            arrived: Arrived::Results(found),
            notes: Vec::new(),
            receipt: None,
            earlier: Vec::new(),
            kept_edition: None,
        }
    }
}

pub struct KeptEdition {
    pub path: PathBuf,
    /// By which Recent can take it in.
    pub receipt: Receipt,
}

pub enum Failure {
    File(LoadError),
    Text(ReadError),
    /// Text that only an importer could make a level of.
    NoLevel,
}

pub struct Reader {
    pub host: Host,
    /// Where the faces that a challenge lacks are sought first.
    pub open_levels: Vec<Level>,
    pub recent: Vec<Received>,
}

/// Reads the file if it is still there, and else the copy. Also returns the file, if it was that.
pub fn read_again(host: &Host, address: &Address) -> Result<(Opened, Option<PathBuf>), Failure> {
    let path = address.path(host).ok_or(Failure::NoLevel)?;
    Ok((files::open(&path).map_err(Failure::File)?, address.file.clone().filter(|file| *file == path)))
}

impl Reader {
    pub fn file(&self, path: &Path) -> Result<Arrival, Failure> {
        // One file has one line in Recent, by whichever path it is reached.
        self.take_in(files::open(path).map_err(Failure::File)?, Some(&files::resolved(path)))
    }

    pub fn text(&self, text: &str) -> Result<Arrival, Failure> {
        match llk_core::open(text.as_bytes()) {
            Ok(Opened::Level(imported)) if !matches!(imported.origin, Origin::LevelFile | Origin::ShareCode) => {
                Err(Failure::NoLevel)
            }
            Ok(opened) => self.take_in(opened, None),
            Err(ReadError::Foreign { .. }) => Err(Failure::NoLevel),
            Err(error) => Err(Failure::Text(error)),
        }
    }

    pub fn again(&self, address: &Address) -> Result<Arrival, Failure> {
        let (opened, file) = read_again(&self.host, address)?;
        self.take_in(opened, file.as_deref())
    }

    fn take_in(&self, opened: Opened, path: Option<&Path>) -> Result<Arrival, Failure> {
        let is_mine = path.is_some_and(|path| path.starts_with(files::resolved(&self.host.my_levels())));
        // RON cannot hold a path that is not Unicode.
        let file = path.filter(|path| path.to_str().is_some()).map(Path::to_owned);
        let receipt = |sort, title, from: &str, levels: &[&Level], text: &dyn Fn() -> String| {
            let text = (!is_mine).then(text)?;
            let (from, copy) = (words::one_line(from), CopyId::of(&text));
            let is_private = privacy::is_private(&self.host, path, levels.iter().copied());
            Some(Receipt { received: Received { sort, title, from, file: file.clone(), copy }, text, is_private })
        };
        let title_of = |level: &Level| {
            let own = Some(words::one_line(&level.title)).filter(|title| !title.is_empty());
            own.or_else(|| path.map(name_of)).unwrap_or_default()
        };
        let mut kept_edition = None;
        let (arrived, notes, receipt) = match opened {
            Opened::Results(found) => return Ok(Arrival::of_results(found)),
            Opened::Level(imported) => {
                let is_level_file = imported.origin == Origin::LevelFile;
                let source =
                    path.filter(|_| is_level_file).map_or(Source::Shared, |path| Source::File(path.to_owned()));
                let pick = Pick::new(source, imported.level);
                let (sort, level) = (Sort::Level(pick.puzzle.key.clone()), &pick.level);
                let receipt = receipt(sort, title_of(level), &level.author, &[level], &|| level.to_ron());
                (Arrived::Level(Box::new(pick)), imported.notes, receipt)
            }
            Opened::Pack { pack, notes, .. } => {
                let (sort, title) = (Sort::Pack { levels: pack.levels.len() }, pack_title(&pack, path));
                let levels: Vec<&Level> = pack.levels.iter().flatten().collect();
                let receipt = receipt(sort, title, &pack.author, &levels, &|| pack.to_ron());
                kept_edition = receipt.as_ref().and_then(|new| self.kept_edition(&pack, new));
                let address = Address { file: file.clone(), copy: receipt.as_ref().map(|it| it.received.copy) };
                (Arrived::Pack(Box::new(Collection::of_pack(pack, address))), notes, receipt)
            }
            Opened::Challenge(mut challenge) => {
                self.restore_faces(&mut challenge, path);
                let title = title_of(challenge.level());
                // Its code has no pictures.
                let receipt = receipt(Sort::Challenge, title, challenge.name(), &[], &|| challenge.to_code());
                (Arrived::Level(Box::new(Pick::of_challenge(*challenge))), Vec::new(), receipt)
            }
        };
        let earlier = receipt.as_ref().map(|receipt| self.earlier_puzzles(&receipt.received)).unwrap_or_default();
        Ok(Arrival { arrived, notes, receipt, earlier, kept_edition })
    }

    /// Editions have one title and one author. What is in Recent has been asked about before.
    fn kept_edition(&self, pack: &Pack, new: &Receipt) -> Option<KeptEdition> {
        if pack.title.trim().is_empty()
            || pack.damage.is_some()
            || self.recent.iter().any(|old| old.copy == new.received.copy)
        {
            return None;
        }
        let mut editions = Vec::new();
        for path in files::find_levels(&self.host.my_levels()).unwrap_or_default() {
            let Ok(Opened::Pack { pack: kept, .. }) = files::load(&path) else { continue };
            if (&kept.title, &kept.author) == (&pack.title, &pack.author) {
                let (sort, text) = (Sort::Pack { levels: kept.levels.len() }, kept.to_ron());
                let received = Received { sort, file: None, copy: CopyId::of(&text), ..new.received.clone() };
                editions.push(KeptEdition { path, receipt: Receipt { received, text, is_private: false } });
            }
        }
        let is_kept = editions.iter().any(|edition| edition.receipt.text == new.text);
        editions.pop().filter(|_| !is_kept)
    }

    fn earlier_puzzles(&self, new: &Received) -> Vec<PuzzleId> {
        let is_edition = |old: &&Received| old.title == new.title || (old.file.is_some() && old.file == new.file);
        let mut puzzles = Vec::new();
        for old in self.recent.iter().filter(is_edition).filter(|old| old.copy != new.copy) {
            let mut rounds = Rounds::default();
            puzzles.extend(levels_in(&old.text_path(&self.host)).iter().map(|level| rounds.next(level).1));
        }
        puzzles
    }

    fn restore_faces(&self, challenge: &mut Challenge, file: Option<&Path>) {
        if self.open_levels.iter().any(|level| challenge.take_faces_from(level)) || !challenge.lacks_faces() {
            return;
        }
        if AtHand::new(&self.host).find(|level| challenge.take_faces_from(level)).is_some() {
            return;
        }
        let beside = file.and_then(|file| files::list(file.parent()?).ok()).unwrap_or_default();
        for path in beside.iter().filter(|path| llk_core::format::has_level_extension(path) && files::is_file(path)) {
            if levels_in(path).iter().any(|level| challenge.take_faces_from(level)) {
                return;
            }
        }
    }
}
