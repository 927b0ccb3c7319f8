//! Export as web page.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;
use llk_core::{Problem, SaveError};
use llk_ui::platform::{Task, files};
use llk_ui::web_page::{BUILD_COMMAND, WebPage};
use llk_ui::{tr, words};

use super::EditorApp;
use super::intent::Purpose;

impl EditorApp {
    /// Whatever stands in the way is said before a file's name is asked for.
    pub(super) fn export_page(&mut self, ctx: &Context) {
        if !self.document.is_pack() && self.level().problems().iter().any(Problem::is_invalid) {
            return self.shell.messages.push(tr!("page-failed"), tr!("page-of-draft"));
        }
        self.saving.finding_page = Task::spawn(ctx, |_| WebPage::find());
    }

    pub(super) fn write_page(&mut self, ctx: &Context, page: Arc<WebPage>, path: PathBuf) {
        let (contents, title) = (self.document.contents().clone(), self.document.title().to_owned());
        self.saving.exporting_page = Task::spawn(ctx, move |_| {
            let text = if contents.is_pack() {
                contents.to_pack().for_sharing().to_checked_ron()
            } else {
                contents.pages[0].level_with_solution().for_sharing().to_checked_ron()
            };
            let text = text.map_err(|error| SaveError::new(&path, io::Error::other(error)))?;
            files::write(&path, page.carrying(&title, &text).as_bytes()).map(|()| path)
        });
    }

    pub(super) fn poll_page(&mut self, ctx: &Context) {
        match self.saving.finding_page.poll() {
            Some(Some(page)) => {
                self.ask_for_file(
                    ctx,
                    tr!("page-title"),
                    self.suggested_name("html"),
                    Purpose::ExportPage(page.into()),
                );
            }
            Some(None) => self.shell.messages.push(tr!("page-failed"), tr!("page-not-built", command = BUILD_COMMAND)),
            None => {}
        }
        match self.saving.exporting_page.poll() {
            Some(Ok(path)) => self.say(tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => self.shell.messages.push(tr!("page-failed"), words::save_error(&error)),
            None => {}
        }
    }
}
