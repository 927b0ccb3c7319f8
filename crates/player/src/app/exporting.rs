//! Saving a challenge as a web page, for a friend who has only a browser.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;
use llk_core::{Challenge, Level, SaveError};
use llk_ui::file_dialog::{FileDialog, Mode, Request};
use llk_ui::platform::{Task, files};
use llk_ui::web_page::{BUILD_COMMAND, WebPage};
use llk_ui::{Shell, tr, words};

struct Page {
    file_name: String,
    html: Arc<str>,
}

/// The steps in their order. The page comes first, so that no name is asked for in vain.
#[derive(Default)]
pub struct Exporting {
    /// `None` if the player for the web has not been built.
    making: Task<Option<Page>>,
    naming: FileDialog<Arc<str>>,
    writing: Task<Result<PathBuf, SaveError>>,
}

impl Exporting {
    pub fn start(&mut self, ctx: &Context, challenge: Challenge, level: Level) {
        self.making = Task::spawn(ctx, move |_| {
            let html = WebPage::find()?.carrying_challenge(&challenge, &level).into();
            Some(Page { file_name: format!("{}.html", words::file_stem(&challenge.level().title)), html })
        });
    }

    pub fn is_asking(&self) -> bool {
        self.naming.is_open()
    }

    pub fn show(&mut self, ctx: &Context, frame: &eframe::Frame, shell: &mut Shell) {
        match self.making.poll() {
            Some(Some(Page { file_name, html })) => {
                let mode = Mode::Save { name: file_name, extension: "html" };
                let request = Request { title: tr!("page-title"), mode, folder: shell.host.documents_folder() };
                self.naming.ask(ctx, &shell.host, request, html);
            }
            Some(None) => shell.messages.push(tr!("page-failed"), tr!("page-not-built", command = BUILD_COMMAND)),
            None => {}
        }
        if let Some(chosen) = self.naming.show(ctx, frame) {
            let (path, html) = (chosen.path, chosen.purpose);
            self.writing = Task::spawn(ctx, move |_| files::write(&path, html.as_bytes()).map(|()| path));
        }
        match self.writing.poll() {
            Some(Ok(path)) => shell.notice.say(ctx, tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => shell.messages.push(tr!("page-failed"), words::save_error(&error)),
            None => {}
        }
    }
}
