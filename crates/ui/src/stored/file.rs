//! One stored file, and what can go wrong with it.

use std::io;
use std::path::{Path, PathBuf};

use llk_core::format::SaveError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::files;
use crate::{tr, words};

/// The version of every stored file. Raising it needs a migration, and fixtures of the old version in the tests.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct AnyVersion {
    version: u32,
}

/// Something that is kept in the data folder under a fixed name.
pub trait Stored: Serialize + DeserializeOwned + Default + Send + 'static {
    const FILE: &str;
}

#[derive(Debug)]
pub enum Trouble {
    SetAside { path: PathBuf, to: PathBuf, is_newer: bool },
    Unreadable { path: PathBuf, cause: io::Error },
    NotSaved(SaveError),
}

impl Trouble {
    /// For `map_err`.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Unreadable { path: path.to_owned(), cause }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::SetAside { path, to, is_newer } => {
                tr!(
                    "store-set-aside",
                    path = path.display().to_string(),
                    to = to.display().to_string(),
                    newer = u8::from(*is_newer)
                )
            }
            Self::Unreadable { path, cause } => format!("{}\n\n{}", path.display(), words::io_error(cause)),
            Self::NotSaved(error) => words::save_error(error),
        }
    }
}

/// Moves a file that cannot be understood to a name that is free.
pub fn set_aside(path: &Path, is_newer: bool) -> Trouble {
    let label = if is_newer { "newer" } else { "damaged" };
    let names = (1..).map(|number| path.with_added_extension(format!("{label}-{number}")));
    let to = names.take(100_000).find(|name| !files::exists(name)).unwrap_or_default();
    match files::rename(path, &to) {
        Ok(()) => Trouble::SetAside { path: path.to_owned(), to, is_newer },
        Err(cause) => Trouble::Unreadable { path: path.to_owned(), cause },
    }
}

/// `None` if there is no such file. A damaged or newer one is set aside.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Trouble> {
    let Some(bytes) = files::read(path).map_err(Trouble::at(path))? else { return Ok(None) };
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match ron::de::from_bytes::<Envelope<T>>(bytes) {
        Ok(Envelope { version: VERSION, data }) => Ok(Some(data)),
        _ => Err(set_aside(path, ron::de::from_bytes(bytes).is_ok_and(|file: AnyVersion| file.version > VERSION))),
    }
}

/// For what is needed before there is a window to report trouble in. A file that cannot be read stays as it is.
pub fn peek<T: Stored>(folder: &Path) -> T {
    let Ok(Some(bytes)) = files::read(&folder.join(T::FILE)) else { return T::default() };
    ron::de::from_bytes(&bytes).map(|file: Envelope<T>| file.data).unwrap_or_default()
}

pub fn write<T: Serialize>(path: &Path, data: &T) -> Result<(), Trouble> {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3).compact_arrays(true);
    let text = ron::ser::to_string_pretty(&Envelope { version: VERSION, data }, style);
    let text = text.map_err(io::Error::other).map_err(Trouble::at(path))?;
    files::write(path, (text + "\n").as_bytes()).map_err(Trouble::NotSaved)
}
