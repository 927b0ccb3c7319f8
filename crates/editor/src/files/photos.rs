//! Reading photos into faces, off the UI thread.

use std::io;
use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Kind;
use llk_core::format::has_level_extension;
pub use llk_core::format::has_picture_extension as is_picture;
use llk_core::level::Photo;
use llk_ui::platform::{Task, files};

use crate::model::originals::ReadPhoto;

pub const PICTURES: &[&str] = Photo::EXTENSIONS;
/// More than core takes, which then gives the reason.
const MOST_BYTES: u64 = (Photo::MAX_FILE_MEBIBYTES as u64 + 1) << 20;

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether it has pictures and no levels. This waits for the disk.
pub fn is_folder_of_pictures(path: &Path) -> bool {
    files::list(path).is_ok_and(|paths| {
        paths.iter().any(|path| is_picture(path)) && !paths.iter().any(|path| has_level_extension(path))
    })
}

/// What kept a file or a folder from being read at all.
pub enum Trouble {
    Unreadable(String, io::Error),
    NoPictures(String),
    TooMany(usize),
}

enum News {
    Total(usize),
    Read(Result<ReadPhoto, Trouble>),
    Trouble(Trouble),
}

/// Photos on their way. Dropping it stops the reading.
pub struct PhotoReading {
    task: Task<News>,
    pub done: usize,
    pub total: usize,
    pub photos: Vec<ReadPhoto>,
    pub troubles: Vec<Trouble>,
}

fn read_all(paths: Vec<PathBuf>, send: &dyn Fn(News) -> bool) {
    let mut pictures = Vec::new();
    for path in paths {
        match files::is_folder(&path).then(|| files::find_pictures(&path)) {
            None => pictures.push(path),
            Some(Ok(found)) if found.is_empty() => _ = send(News::Trouble(Trouble::NoPictures(name(&path)))),
            Some(Ok(found)) => pictures.extend(found),
            Some(Err(error)) => _ = send(News::Trouble(Trouble::Unreadable(name(&path), error))),
        }
    }
    if pictures.len() > Kind::all().count() {
        send(News::Trouble(Trouble::TooMany(pictures.len())));
        return;
    }
    send(News::Total(pictures.len()));
    for path in pictures {
        let read = match files::read_start(&path, MOST_BYTES) {
            Ok(bytes) => Ok(ReadPhoto { name: name(&path), photo: Photo::read(&bytes) }),
            Err(error) => Err(Trouble::Unreadable(name(&path), error)),
        };
        if !send(News::Read(read)) {
            return;
        }
    }
}

impl PhotoReading {
    /// `paths` are files, or folders of them.
    pub fn start(ctx: &Context, paths: Vec<PathBuf>) -> Self {
        let task = Task::stream(ctx, move |_, send| read_all(paths, send));
        Self { task, done: 0, total: 0, photos: Vec::new(), troubles: Vec::new() }
    }

    /// Returns whether all is read.
    pub fn poll(&mut self) -> bool {
        while let Some(news) = self.task.poll() {
            self.done += usize::from(matches!(news, News::Read(_)));
            match news {
                News::Total(total) => self.total = total,
                News::Read(Ok(photo)) => self.photos.push(photo),
                News::Read(Err(trouble)) | News::Trouble(trouble) => self.troubles.push(trouble),
            }
        }
        !self.task.is_running()
    }
}
