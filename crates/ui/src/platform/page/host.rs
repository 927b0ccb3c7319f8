//! The browser that the player runs in.

use std::io;
use std::path::{Path, PathBuf};

use super::script;

#[derive(Clone, Debug)]
pub struct Host {
    /// The start of the names under which things are kept in the browser's storage.
    pub data_folder: PathBuf,
    /// Other pages can read the data folder. What is here is this tab's alone, and outlasts a reload but not the tab.
    pub tab_folder: Option<PathBuf>,
    pub reports_minimising: bool,
}

impl Host {
    pub fn page() -> Self {
        Self { data_folder: "/kept".into(), tab_folder: Some("/tab".into()), reports_minimising: true }
    }

    pub fn my_levels(&self) -> PathBuf {
        self.data_folder.join("levels")
    }

    /// Where results that have come back are kept. They have people's names, which are not for other pages to read.
    pub fn results_folder(&self) -> PathBuf {
        "/tab/results".into()
    }

    /// A tag such as `zh-CN`.
    pub fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }

    pub fn documents_folder(&self) -> PathBuf {
        self.my_levels()
    }

    /// False where the browser denies the page its storage. All is then forgotten when the page is closed.
    pub fn can_keep(&self) -> bool {
        script::can_keep()
    }

    /// Why the browser has refused a write, which it says only afterwards.
    pub fn take_late_refusal(&self) -> Option<io::Error> {
        let name = script::take_refusal()?;
        Some(if name == "QuotaExceededError" { io::ErrorKind::StorageFull.into() } else { io::Error::other(name) })
    }

    pub fn start_editor(&self, _: Option<&Path>) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
