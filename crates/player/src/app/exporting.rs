//! Saving a file to send: a challenge as a web page, or what is too long for a code.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;
use llk_core::{Challenge, Level, SaveError};
use llk_ui::file_dialog::FileDialog;
use llk_ui::platform::{Host, Task, files};
use llk_ui::web_page::{BUILD_COMMAND, WebPage};
use llk_ui::{Shell, tr, words};

pub struct OutgoingFile {
    pub name: String,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser asks for no name"))]
    pub extension: &'static str,
    pub text: Arc<str>,
}

/// The steps in their order. The page comes first, so that no name is asked for in vain.
#[derive(Default)]
pub struct Exporting {
    /// `None` if the player for the web has not been built.
    making: Task<Option<OutgoingFile>>,
    naming: FileDialog<Arc<str>>,
    writing: Task<Result<PathBuf, SaveError>>,
}

impl Exporting {
    pub fn start(&mut self, ctx: &Context, challenge: Challenge, level: Level) {
        self.making = Task::spawn(ctx, move |_| {
            let text = WebPage::find()?.carrying_challenge(&challenge, &level).into();
            let name = format!("{}.html", words::file_stem(&challenge.level().title));
            Some(OutgoingFile { name, extension: "html", text })
        });
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn save(&mut self, ctx: &Context, host: &Host, OutgoingFile { name, extension, text }: OutgoingFile) {
        use llk_ui::file_dialog::{Mode, Request};

        let mode = Mode::Save { name, extension };
        self.naming.ask(ctx, host, Request { title: tr!("send-title"), mode, folder: host.documents_folder() }, text);
    }

    /// The browser asks where to, and says when it is done.
    #[cfg(target_arch = "wasm32")]
    pub fn save(&mut self, _: &Context, _: &Host, OutgoingFile { name, extension: _, text }: OutgoingFile) {
        llk_ui::platform::window::download(&name, text.as_bytes());
    }

    pub fn is_asking(&self) -> bool {
        self.naming.is_open()
    }

    pub fn show(&mut self, ctx: &Context, frame: &eframe::Frame, shell: &mut Shell) {
        match self.making.poll() {
            Some(Some(page)) => self.save(ctx, &shell.host, page),
            Some(None) => shell.messages.push(tr!("page-failed"), tr!("page-not-built", command = BUILD_COMMAND)),
            None => {}
        }
        if let Some(chosen) = self.naming.show(ctx, frame) {
            let (path, text) = (chosen.path, chosen.purpose);
            self.writing = Task::spawn(ctx, move |_| files::write(&path, text.as_bytes()).map(|()| path));
        }
        match self.writing.poll() {
            Some(Ok(path)) => shell.notice.say(ctx, tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => shell.messages.push(tr!("send-failed"), words::save_error(&error)),
            None => {}
        }
    }
}
