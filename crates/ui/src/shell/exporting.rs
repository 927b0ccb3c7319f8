//! Saving a file that is to be sent, such as a web page: making it, asking for its name, and writing it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;
use llk_core::format::SaveError;

use crate::dialogs::Messages;
use crate::file_dialog::{FileDialog, Mode, Request};
use crate::notice::Notice;
use crate::platform::{Host, Task, files};
use crate::web_page::{BUILD_COMMAND, Cargo, Unfit, WebPage};
use crate::{tr, words};

enum NoPage {
    Unfit(Unfit),
    NotBuilt,
}

/// The steps in their order. A page comes first, so that no name is asked for in vain.
#[derive(Default)]
pub struct Exporting {
    making: Task<Result<(Request, Arc<str>), NoPage>>,
    naming: FileDialog<Arc<str>>,
    writing: Task<Result<PathBuf, SaveError>>,
}

impl Exporting {
    /// `stem` and `folder` are what the dialog suggests.
    pub fn save_page(
        &mut self,
        ctx: &Context,
        stem: String,
        folder: PathBuf,
        cargo: impl FnOnce() -> Result<Cargo, Unfit> + Send + 'static,
    ) {
        let title = tr!("page-title");
        self.making = Task::spawn(ctx, move |_| {
            let cargo = cargo().map_err(NoPage::Unfit)?;
            let text = WebPage::find().ok_or(NoPage::NotBuilt)?.carrying(&cargo).into();
            let mode = Mode::Save { name: format!("{stem}.html"), extension: "html" };
            Ok((Request { title, mode, folder }, text))
        });
    }

    pub fn save(&mut self, ctx: &Context, host: &Host, request: Request, text: Arc<str>) {
        self.naming.ask_to_save(ctx, host, request, text);
    }

    pub(super) fn is_asking(&self) -> bool {
        self.naming.is_open()
    }

    pub(super) fn show(
        &mut self,
        ctx: &Context,
        frame: &eframe::Frame,
        host: &Host,
        messages: &mut Messages,
        notice: &mut Notice,
    ) {
        match self.making.poll() {
            Some(Ok((request, page))) => self.save(ctx, host, request, page),
            Some(Err(why)) => messages.push(tr!("page-failed"), explain(&why)),
            None => {}
        }
        if let Some(chosen) = self.naming.show(ctx, frame) {
            let (path, text) = (chosen.path, chosen.purpose);
            self.writing = Task::spawn(ctx, move |_| files::write(&path, text.as_bytes()).map(|()| path));
        }
        match self.writing.poll() {
            Some(Ok(path)) if path.extension().is_some_and(|extension| extension == "html") => {
                messages.push(tr!("page-saved"), format!("{}\n\n{}", path.display(), tr!("page-suits")));
            }
            Some(Ok(path)) => notice.say(ctx, tr!("saved", path = path.display().to_string())),
            Some(Err(error)) => messages.push(tr!("send-failed"), words::save_error(&error)),
            None => {}
        }
    }
}

fn explain(why: &NoPage) -> String {
    match why {
        NoPage::Unfit(unfit) => unfit.describe(),
        NoPage::NotBuilt => tr!("page-not-built", command = BUILD_COMMAND),
    }
}
