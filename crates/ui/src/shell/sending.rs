//! Putting a code or a link on the clipboard, and offering a file where that is too long for a chat.

use std::sync::Arc;

use egui::{Context, Label, RichText};
use llk_core::format::{CHAT_LIMIT, TooLargeForCode};

use super::Shell;
use crate::dialogs::{self, Reply};
use crate::file_dialog::{Mode, Request};
use crate::platform::{Task, TextDialog, window};
use crate::{qr, tr};

/// What is to be sent, in both of the forms that it can take.
pub struct Message {
    /// `None` if it is too large for a code.
    pub text: Option<String>,
    pub file: Arc<str>,
    pub file_name: Mode,
    /// What to say once the text is on the clipboard.
    pub remark: String,
}

#[derive(Default)]
pub(super) struct Sending {
    too_long: Option<Message>,
    /// Whether the clipboard has taken the text, and what to say then.
    copying: (Task<bool>, String),
    encoding: Task<Result<String, TooLargeForCode>>,
    /// The code whose link is shown.
    linked: Option<String>,
}

impl Sending {
    pub fn is_asking(&self) -> bool {
        self.too_long.is_some() || self.linked.is_some()
    }
}

impl Shell {
    pub fn send(&mut self, ctx: &Context, message: Message) {
        match message.text {
            Some(text) if text.chars().count() <= CHAT_LIMIT => self.copy(ctx, text, message.remark),
            _ => self.sending.too_long = Some(message),
        }
    }

    pub fn send_as_file(&mut self, ctx: &Context, file_name: Mode, file: Arc<str>) {
        let request = Request { title: tr!("send-title"), mode: file_name, folder: self.host.documents_folder() };
        self.exporting.save(ctx, &self.host, request, file);
    }

    pub fn copy(&mut self, ctx: &Context, text: String, remark: String) {
        let (title, note) = (tr!("copy-title"), tr!("copy-refused"));
        let dialog = TextDialog { title, note, accept: tr!("copy"), cancel: tr!("close") };
        self.sending.copying = (window::copy(ctx, text, &dialog), remark);
    }

    /// Shows the link to a code in the hosted page, with its QR code. `code` is made away from the UI thread.
    pub fn show_link(
        &mut self,
        ctx: &Context,
        code: impl FnOnce() -> Result<String, TooLargeForCode> + Send + 'static,
    ) {
        self.sending.encoding = Task::spawn(ctx, move |_| code());
    }

    pub(super) fn show_sending(&mut self, ctx: &Context) {
        match self.sending.encoding.poll() {
            Some(Ok(code)) => self.sending.linked = Some(code),
            Some(Err(_)) => self.messages.push(tr!("link-title"), tr!("too-large-for-link")),
            None => {}
        }
        let (copying, remark) = &mut self.sending.copying;
        if copying.poll() == Some(true) {
            self.notice.say(ctx, remark.clone());
        }
        self.ask_about_long_code(ctx);
        self.ask_about_link(ctx);
    }

    fn ask_about_long_code(&mut self, ctx: &Context) {
        let Some(Message { text, .. }) = &self.sending.too_long else { return };
        let mut choices = vec![tr!("long-code-save")];
        choices.extend(text.as_ref().map(|_| tr!("long-code-copy")));
        let question = match text {
            Some(text) => tr!("long-code", length = text.chars().count(), limit = CHAT_LIMIT),
            None => tr!("too-large-for-code"),
        };
        let reply = dialogs::question(ctx, &tr!("long-code-title"), &question, &choices);
        let Some(message) = self.sending.too_long.take_if(|_| !matches!(reply, Reply::Waiting)) else { return };
        match (reply, message.text) {
            (Reply::Chose(0), _) => self.send_as_file(ctx, message.file_name, message.file),
            (Reply::Chose(_), Some(text)) => self.copy(ctx, text, message.remark),
            _ => {}
        }
    }

    fn ask_about_link(&mut self, ctx: &Context) {
        let Some(code) = &self.sending.linked else { return };
        let link = self.settings.link_to(code);
        let choices: Vec<String> = link.iter().map(|_| tr!("link-copy")).collect();
        let reply = dialogs::ask(ctx, &tr!("link-title"), 480.0, &choices, |ui| {
            self.settings.edit_page_address(ui);
            let Some(link) = &link else { return drop(ui.label(tr!("link-needs-address"))) };
            ui.add(Label::new(RichText::new(link).weak()).truncate());
            if link.len() > CHAT_LIMIT {
                ui.colored_label(ui.visuals().warn_fg_color, tr!("link-long", length = link.len(), limit = CHAT_LIMIT));
            }
            if qr::can_hold(link) {
                ui.vertical_centered(|ui| qr::show(ui, link, ui.available_width().min(360.0)));
            } else {
                ui.weak(tr!("link-too-long-for-qr"));
            }
        });
        self.sending.linked.take_if(|_| !matches!(reply, Reply::Waiting));
        if let (Reply::Chose(_), Some(link)) = (reply, link) {
            self.copy(ctx, link, tr!("link-copied"));
        }
    }
}
