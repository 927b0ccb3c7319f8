//! The editor's state, and one frame of it. Widgets queue commands; `run` executes them.

mod disk;
mod opening;
mod puzzle;
mod recovery;
mod run;
mod saving;
mod workspace;

use std::path::Path;

pub use disk::OnDisk;
use egui::{Context, Ui, ViewportCommand};
use llk_core::{Cell, Grid, Level, Size};
use llk_player::kit::command::{self, Command};
use llk_player::kit::{Host, Shell, window};
use llk_player::play::PlayScreen;
use llk_player::tr;
pub use opening::{Intent, PICTURES};
use recovery::Recovery;
pub use recovery::{Orphan, find_orphan};
use saving::Files;
pub use saving::Purpose;
pub use workspace::Workspace;

use crate::analysis::Analysis;
use crate::command::Cmd;
use crate::model::document::Document;
use crate::model::tools::Toolbox;
use crate::ui;
use crate::ui::canvas::Canvas;
use crate::ui::dialogs::Dialog;
use crate::ui::folder::FolderList;

pub struct EditorApp {
    pub(crate) shell: Shell,
    pub(crate) workspace: Workspace,
    pub(crate) recovery: Recovery,
    pub(crate) folder_list: Option<FolderList>,
    /// Work that another editor left behind, to be offered once nothing else is.
    pub(crate) orphan: Option<Orphan>,
    pub(crate) document: Document,
    pub(crate) tools: Toolbox,
    pub(crate) canvas: Canvas,
    pub(crate) analysis: Analysis,
    pub(crate) files: Files,
    pub(crate) dialog: Option<Dialog>,

    /// The last thing worth saying that needs no answer, and the revision that it is about.
    pub(crate) remark: Option<(String, u64)>,
    pub(crate) play_test: Option<PlayScreen>,
    pub(crate) queued: Vec<Cmd>,
}

impl EditorApp {
    pub fn new(ctx: &Context, host: Host, open: Option<&Path>) -> Self {
        let shell = Shell::new(ctx, host);
        let document = Document::new(Level::new(Grid::filled(Size::clamped(9, 16), Cell::Hole)), None);
        let mut workspace: Workspace = shell.store.load();
        workspace.layout = workspace.layout.checked();
        let mut app = Self {
            workspace,
            recovery: Recovery::new(&shell),
            orphan: find_orphan(&shell),
            folder_list: None,
            shell,
            analysis: Analysis::start(ctx, document.level()),
            document,
            tools: Toolbox::default(),
            canvas: Canvas::default(),
            files: Files::default(),
            dialog: None,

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

    pub(crate) fn set_document(&mut self, document: Document) {
        self.document = document;
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::New(_)));
        (self.files.disk, self.files.watcher, self.files.rereading) = Default::default();
        self.analysis.replay = None;
        self.tools.let_go();
        (self.canvas, self.play_test, self.remark) = (Canvas::default(), None, None);
    }

    fn is_in_dialog(&self) -> bool {
        self.dialog.is_some() || self.files.dialog.is_some() || self.shell.is_in_dialog()
    }

    fn edit_screen(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if !command::keys_are_taken(ctx) && !self.is_in_dialog() {
            self.queued.extend(Cmd::take_pressed(ctx));
            self.take_clipboard_events(ctx);
        }
        self.run_queued(ctx);
        self.follow_puzzle(ctx);
        let revision = self.document.revision();
        ui::bars::top(ui, self);
        ui::bars::status(ui, self);
        ui::bars::replay(ui, self);
        ui::palette::show(ui, self);
        ui::inspector::show(ui, self);

        ui::canvas::show(ui, self);
        self.run_queued(ctx);
        if revision != self.document.revision() {
            // The panels were drawn for the level before this edit.
            ctx.request_discard("the level changed");
        }
    }

    fn note_window_size(&mut self, ctx: &Context) {
        let layout = &mut self.workspace.layout;
        layout.maximized = ctx.input(|input| input.viewport().maximized) == Some(true);
        if !layout.maximized {
            layout.window = (ctx.viewport_rect().size() * ctx.zoom_factor()).into();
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
        if self.shell.has_language() {
            self.poll_reading(ctx);
        }
        self.poll_saving(ctx);
        if !self.files.may_close {
            self.recovery.follow(ctx, &self.shell, &self.document, self.files.disk);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.shell.begin_frame(ctx);
        self.note_window_size(ctx);
        if self.files.loading.is_none() && !self.is_in_dialog() {
            self.dialog = self.orphan.take().map(|orphan| Dialog::Recover(Box::new(orphan)));
        }
        let revision = self.document.revision();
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
        self.shell.show_dialogs(ctx);
        if revision != self.document.revision() {
            ctx.request_repaint();
        }
        let mark = if self.document.is_modified() { "*" } else { "" };
        window::set_title(ctx, tr!("editor-title", file = format!("{}{mark}", self.document_name())));
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let layout = self.workspace.layout.clone();
        self.shell.store.update(|stored: &mut Workspace| stored.layout = layout);
    }
}
