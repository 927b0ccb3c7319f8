//! The computer that a program runs on: where its data goes, its language, and its other programs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, thread};

use llk_room::net::Network;

#[derive(Clone, Debug)]
pub struct Host {
    /// Where settings, progress and recovery copies are kept.
    pub data_folder: PathBuf,
    /// Only a page has one. See `page/host.rs`.
    pub tab_folder: Option<PathBuf>,
    /// False in tests, which must not open the system's dialogs, play sound, or follow its language.
    pub(super) is_desktop: bool,
    /// Wayland does not tell a program that its window is minimised.
    pub reports_minimising: bool,
}

pub(super) fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub(super) fn uses_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

impl Host {
    pub fn desktop() -> Self {
        let chosen = env::var_os("LLK_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || directories::BaseDirs::new().map_or_else(env::temp_dir, |dirs| dirs.data_dir().to_owned());
        Self {
            data_folder: chosen.unwrap_or_else(|| usual().join("lianliankan")),
            tab_folder: None,
            is_desktop: true,
            reports_minimising: !uses_wayland(),
        }
    }

    pub fn headless(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.to_owned(), tab_folder: None, is_desktop: false, reports_minimising: true }
    }

    /// The folder that the player shows as "My levels", and where the editor offers to save.
    pub fn my_levels(&self) -> PathBuf {
        self.data_folder.join("levels")
    }

    /// Where the user's photos are likely to be.
    pub fn pictures_folder(&self) -> Option<PathBuf> {
        let folders = directories::UserDirs::new().filter(|_| self.is_desktop)?;
        Some(folders.picture_dir().unwrap_or(folders.home_dir()).to_owned())
    }

    /// Where a file that is to be sent is easy to find again.
    pub fn documents_folder(&self) -> PathBuf {
        match directories::UserDirs::new().filter(|_| self.is_desktop) {
            Some(folders) => folders.document_dir().unwrap_or(folders.home_dir()).to_owned(),
            None => self.my_levels(),
        }
    }

    /// Where results that have come back are kept.
    pub fn results_folder(&self) -> PathBuf {
        self.data_folder.join("results")
    }

    /// A tag such as `zh-CN`.
    pub fn locale(&self) -> Option<String> {
        if self.is_desktop { sys_locale::get_locale() } else { None }
    }

    /// A new file for the results of a room.
    pub fn room_results_file(&self, stem: &str) -> PathBuf {
        let (date, number) = (jiff::Zoned::now().date(), rand::random::<u32>());
        self.results_folder().join(format!("{stem}-{date}-{number:08x}.txt"))
    }

    /// Those on which a room can be opened, the likeliest first. A test has only loopback.
    pub fn networks(&self) -> Vec<Network> {
        if self.is_desktop { llk_room::net::networks() } else { vec![Network::loopback()] }
    }

    /// Only a browser denies a program its storage outright.
    pub fn can_keep(&self) -> bool {
        true
    }

    /// Only a browser refuses a write after it has seemed to succeed.
    pub fn take_late_refusal(&self) -> Option<io::Error> {
        None
    }

    /// Starts the editor that is beside this program, or else on the `PATH`.
    pub fn start_editor(&self, file: Option<&Path>) -> io::Result<()> {
        if !self.is_desktop {
            return Ok(());
        }
        let name = format!("llk-editor{}", env::consts::EXE_SUFFIX);
        let beside = env::current_exe().ok().map(|own| own.with_file_name(&name)).filter(|editor| editor.exists());
        let mut editor = Command::new(beside.unwrap_or_else(|| name.into())).arg("--").args(file).spawn()?;
        thread::spawn(move || editor.wait());
        Ok(())
    }
}
