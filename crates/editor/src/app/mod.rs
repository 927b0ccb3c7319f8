//! The editor's state, and one frame of it. Widgets queue commands; `run` executes them.

mod files;
mod run;

use std::path::Path;

use egui::{Context, Ui, ViewportCommand};
pub use files::{Files, Intent};
use llk_core::{Cell, Grid, Level, Size};
use llk_player::kit::command::{self, Command};
use llk_player::kit::dialogs::Messages;
use llk_player::kit::settings::Settings;
use llk_player::kit::{Host, theme, window};
use llk_player::play::PlayScreen;
use llk_player::tr;

use crate::analysis::Analysis;
use crate::command::Cmd;
use crate::model::document::Document;
use crate::model::tools::Toolbox;
use crate::ui;
use crate::ui::canvas::Canvas;
use crate::ui::dialogs::Dialog;

pub struct EditorApp {
    pub(crate) host: Host,
    pub(crate) settings: Settings,
    pub(crate) document: Document,
    pub(crate) tools: Toolbox,
    pub(crate) canvas: Canvas,
    pub(crate) analysis: Analysis,
    pub(crate) files: Files,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) messages: Messages,
    /// The last thing worth saying that needs no answer, and the revision that it is about.
    pub(crate) remark: Option<(String, u64)>,
    pub(crate) play_test: Option<PlayScreen>,
    pub(crate) queued: Vec<Cmd>,
}

pub fn blank_level() -> Level {
    Level::new(Grid::filled(Size::clamped(9, 16), Cell::Hole))
}

impl EditorApp {
    pub fn new(ctx: &Context, host: Host, open: Option<&Path>) -> Self {
        theme::install(ctx);
        let document = Document::new(blank_level(), None);
        let mut app = Self {
            host,
            settings: Settings::default(),
            analysis: Analysis::start(ctx, document.level()),
            document,
            tools: Toolbox::default(),
            canvas: Canvas::default(),
            files: Files::default(),
            dialog: None,
            messages: Messages::default(),
            remark: None,
            play_test: None,
            queued: Vec::new(),
        };
        if let Some(path) = open {
            app.request(ctx, Intent::Open(path.to_owned()));
        }
        app
    }

    pub fn level(&self) -> &Level {
        self.document.level()
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.play_test.as_ref()
    }

    /// Where the canvas last drew its cells.
    pub fn geometry(&self) -> Option<llk_player::view::Geometry> {
        self.canvas.geometry()
    }

    pub(crate) fn say(&mut self, text: String) {
        self.remark = Some((text, self.document.revision()));
    }

    fn set_document(&mut self, document: Document) {
        self.document = document;
        self.tools.let_go();
        (self.canvas, self.play_test, self.remark) = (Canvas::default(), None, None);
    }

    fn is_in_dialog(&self) -> bool {
        self.dialog.is_some() || self.files.is_in_dialog() || !self.messages.is_empty()
    }

    fn edit_screen(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if !command::keys_are_taken(ctx) && !self.is_in_dialog() {
            self.queued.extend(Cmd::take_pressed(ctx));
            self.take_clipboard_events(ctx);
        }
        self.run_queued(ctx);
        self.analysis.follow(ctx, self.document.level());
        let revision = self.document.revision();
        ui::bars::top(ui, self);
        ui::bars::status(ui, self);
        ui::palette::show(ui, self);
        ui::inspector::show(ui, self);
        ui::canvas::show(ui, self);
        self.run_queued(ctx);
        if revision != self.document.revision() {
            // The panels were drawn for the level before this edit.
            ctx.request_discard("the level changed");
            ctx.request_repaint();
        }
    }

    fn run_queued(&mut self, ctx: &Context) {
        for command in std::mem::take(&mut self.queued) {
            if self.is_enabled(command) && !self.is_in_dialog() {
                self.run(ctx, command);
            }
            ctx.request_repaint();
        }
    }
}

impl eframe::App for EditorApp {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.files.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.request(ctx, Intent::Quit);
        }
        if window::is_hidden(ctx) || self.is_in_dialog() {
            self.play_test.iter_mut().for_each(|screen| screen.pause(ctx));
        }
        self.poll_files(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        if self.play_test.is_some() {
            ui::play_test::show(ui, self);
        } else {
            self.edit_screen(ui);
        }
        if let Some(path) = window::dropped_file(ctx).filter(|_| !self.is_in_dialog()) {
            self.request(ctx, Intent::Open(path));
        }
        ui::dialogs::show(ctx, self);
        self.show_file_dialog(ctx);
        self.messages.show(ctx);
        let mark = if self.document.is_modified() { "*" } else { "" };
        window::set_title(ctx, tr!("editor-title", file = format!("{}{mark}", self.document_name())));
    }
}
