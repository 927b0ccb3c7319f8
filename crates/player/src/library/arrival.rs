//! Reading what arrives, from a file or from bytes alone. All of this belongs in a task.

use std::path::{Path, PathBuf};

use llk_core::{Challenge, Level, LoadError, Note, Opened, Origin, ReadError};
use llk_ui::platform::{Host, files};
use llk_ui::words;

use super::current::Pick;
use super::my_levels;
use super::progress::PuzzleId;
use super::recent::{Received, Sort};
use super::shelf::{Shelf, pack_title};
use super::source::{Address, CopyId, Source, name_of};

pub enum Playable {
    Level(Box<Pick>),
    Pack(Box<Shelf>),
}

pub struct Arrival {
    pub playable: Playable,
    pub notes: Vec<Note>,
    /// Its line in the recent list, and the text of its copy. What is in My levels has neither.
    pub receipt: Option<(Received, String)>,
}

pub enum Failure {
    File(LoadError),
    Text(ReadError),
    /// Text that only an importer could make a level of.
    NoLevel,
}

pub struct Reader {
    pub host: Host,
    /// Where the faces that a challenge lacks are sought first: the levels that are open, and then the recent copies.
    pub open_levels: Vec<Level>,
    pub copies: Vec<CopyId>,
}

/// Reads the file if it is still there, and else the copy. Also returns the file, if it was that.
pub fn read_again(host: &Host, address: &Address) -> Result<(Opened, Option<PathBuf>), Failure> {
    let file = address.file.clone().filter(|file| files::is_file(file));
    let path = file.clone().or_else(|| address.copy.map(|copy| copy.path(host))).ok_or(Failure::NoLevel)?;
    Ok((files::open(&path).map_err(Failure::File)?, file))
}

impl Reader {
    pub fn file(&self, path: &Path) -> Result<Arrival, Failure> {
        // One file has one saved game, by whichever path it is reached.
        self.take_in(files::open(path).map_err(Failure::File)?, Some(&files::resolved(path)))
    }

    pub fn text(&self, text: &str) -> Result<Arrival, Failure> {
        match llk_core::open(text.as_bytes()) {
            Ok(Opened::Level(imported)) if !matches!(imported.origin, Origin::LevelFile { .. } | Origin::ShareCode) => {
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
        let receipt = |sort, title, from: &str, text: &dyn Fn() -> String| {
            let text = (!is_mine).then(text)?;
            Some((
                Received { sort, title, from: words::one_line(from), file: file.clone(), copy: CopyId::of(&text) },
                text,
            ))
        };
        let title_of = |level: &Level| {
            let own = Some(words::one_line(&level.title)).filter(|title| !title.is_empty());
            own.or_else(|| path.map(name_of)).unwrap_or_default()
        };
        match opened {
            Opened::Level(imported) => {
                let (level, is_level_file) = (imported.level, matches!(imported.origin, Origin::LevelFile { .. }));
                let source =
                    path.filter(|_| is_level_file).map_or(Source::Shared, |path| Source::File(path.to_owned()));
                let sort = Sort::Level(PuzzleId::of(&source, &level));
                let receipt = receipt(sort, title_of(&level), &level.author, &|| level.to_ron());
                Ok(Arrival {
                    playable: Playable::Level(Box::new(Pick::new(source, level))),
                    notes: imported.notes,
                    receipt,
                })
            }
            Opened::Pack { pack, notes, .. } => {
                let (sort, title) = (Sort::Pack { levels: pack.levels.len() }, pack_title(&pack, path));
                let receipt = receipt(sort, title, &pack.author, &|| pack.to_ron());
                let address = Address { file: file.clone(), copy: receipt.as_ref().map(|(received, _)| received.copy) };
                Ok(Arrival { playable: Playable::Pack(Box::new(Shelf::of_pack(pack, address))), notes, receipt })
            }
            Opened::Challenge(mut challenge) => {
                self.restore_faces(&mut challenge, path);
                let title = title_of(challenge.level());
                let receipt = receipt(Sort::Challenge, title, challenge.name(), &|| challenge.to_code());
                let playable = Playable::Level(Box::new(Pick::of_challenge(*challenge)));
                Ok(Arrival { playable, notes: Vec::new(), receipt })
            }
            _ => Err(Failure::NoLevel),
        }
    }

    fn restore_faces(&self, challenge: &mut Challenge, file: Option<&Path>) {
        if self.open_levels.iter().any(|level| challenge.take_faces_from(level)) || !challenge.lacks_faces() {
            return;
        }
        let copies = self.copies.iter().map(|copy| copy.path(&self.host));
        let mut beside = file.and_then(|file| files::list(file.parent()?).ok()).unwrap_or_default();
        beside.retain(|path| llk_core::has_level_extension(path) && files::is_file(path));
        let mine = my_levels::list(&self.host.my_levels()).unwrap_or_default();
        for path in copies.chain(beside).chain(mine) {
            let is_found = match files::load(&path) {
                Ok(Opened::Level(imported)) => challenge.take_faces_from(&imported.level),
                Ok(Opened::Pack { pack, .. }) => {
                    pack.levels.iter().flatten().any(|level| challenge.take_faces_from(level))
                }
                _ => false,
            };
            if is_found {
                return;
            }
        }
    }
}
