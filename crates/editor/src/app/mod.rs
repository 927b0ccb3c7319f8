//! The editor's state, and one frame of it. Panels return actions; `run` carries them out.

mod availability;
mod clipboard;
mod dialogs;
mod dropping;
mod faces;
mod intent;
mod lessons;
mod opening;
mod pack;
mod puzzle;
mod remembering;
mod reshaping;
mod results;
mod run;
mod saving;
mod sharing;
mod starting;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use dialogs::Dialog;
use egui::{Context, Ui, ViewportCommand};
use intent::{Intent, Purpose};
use llk_core::{Gravity, Level, Pack};
use llk_player::play::PlayScreen;
use llk_player::together::Together;
use llk_ui::art::{Looks, Sprite};
use llk_ui::command::{self, Command};
use llk_ui::file_dialog::FileDialog;
use llk_ui::platform::{self, Host};
use llk_ui::view::Geometry;
use llk_ui::{Shell, stored, tr, window};
use opening::Opening;
use pack::Packing;
use saving::Saving;

use crate::action::{Action, Actions};
use crate::analysis::Analysis;
use crate::canvas_mode::CanvasMode;
use crate::command::{Cmd, CommandStates};
use crate::feedback::Feedback;
use crate::files::disk::OnDisk;
use crate::files::folder::FolderList;
use crate::files::recovery::Recovery;
use crate::files::workspace::Workspace;
use crate::model::contents::blank_level;
use crate::model::document::Document;
use crate::model::originals::Originals;
use crate::model::tools::Toolbox;
use crate::survey::Survey;
use crate::ui::canvas::Canvas;
use crate::ui::inspector::Tab;
use crate::ui::overlays::Scene;
use crate::ui::pack::broken;
use crate::ui::pack::strip::Strip;
use crate::ui::verdict::VerdictCard;
use crate::ui::{bars, inspector, palette, play_test, played, start};
use crate::workshop::Workshop;

pub fn run(open: Option<&Path>) -> ExitCode {
    let host = Host::desktop();
    let viewport = stored::peek::<Workspace>(&host.data_folder).layout.viewport();
    platform::window::run("llk-editor", window::icon(&Sprite::Back), viewport, |ctx| EditorApp::new(ctx, host, open))
}

pub struct EditorApp {
    shell: Shell,
    workspace: Workspace,
    document: Document,
    /// The document's file, as it was last read or written.
    disk: OnDisk,
    recovery: Recovery,
    opening: Opening,
    saving: Saving,
    packing: Packing,
    coding: sharing::Coding,
    drop_check: dropping::DropCheck,
    /// Where the last photos came from.
    photo_folder: Option<PathBuf>,
    originals: Originals,
    tools: Toolbox,
    canvas: Canvas,
    analysis: Analysis,
    workshop: Workshop,
    mode: CanvasMode,
    survey: Survey,
    strip: Strip,
    folder_list: Option<FolderList>,
    dialog: Option<Dialog>,
    file_dialog: FileDialog<Purpose>,
    /// The last thing worth saying that needs no answer, and the revision that it is about.
    remark: Option<(String, u64)>,
    play_test: Option<PlayScreen>,
    feedback: Feedback,
    /// It covers the editor.
    together: Together,
    /// In the place of the canvas and its panels, until there is something to edit.
    shows_start_page: bool,
    may_close: bool,
}

impl EditorApp {
    pub fn new(ctx: &Context, host: Host, open: Option<&Path>) -> Self {
        let shell = Shell::new(ctx, host);
        let workspace = shell.store.load::<Workspace>().checked();
        let document = Document::new(blank_level(&workspace.author), None);
        let mut app = Self {
            recovery: Recovery::new(&shell.host),
            feedback: Feedback::new(&shell.host),
            together: Together::default(),
            analysis: Analysis::start(ctx, document.level()),
            shell,
            workspace,
            document,
            disk: OnDisk::default(),
            opening: Opening::default(),
            saving: Saving::default(),
            packing: Packing::default(),
            coding: sharing::Coding::default(),
            workshop: Workshop::default(),
            mode: CanvasMode::Drawing,
            survey: Survey::default(),
            strip: Strip::default(),
            drop_check: dropping::DropCheck::default(),
            photo_folder: None,
            originals: Originals::default(),
            tools: Toolbox::default(),
            canvas: Canvas::default(),
            folder_list: None,
            dialog: None,
            file_dialog: FileDialog::default(),
            remark: None,
            play_test: None,
            shows_start_page: open.is_none(),
            may_close: false,
        };
        app.look_for_orphans(false);
        if let Some(path) = open {
            app.request(ctx, Intent::Open(path.to_owned()));
        }
        app
    }

    pub fn level(&self) -> &Level {
        self.document.level()
    }

    /// `None` for a single level.
    pub fn pack(&self) -> Option<Pack> {
        self.document.is_pack().then(|| self.document.contents().to_pack())
    }

    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.together.play_screen().or(self.play_test.as_ref())
    }

    pub fn together(&self) -> &Together {
        &self.together
    }

    /// Where the canvas last drew its cells.
    pub fn geometry(&self) -> Option<Geometry> {
        self.canvas.geometry()
    }

    fn say(&mut self, text: String) {
        self.remark = Some((text, self.document.revision()));
    }

    fn is_in_dialog(&self) -> bool {
        self.dialog.is_some() || self.file_dialog.is_open() || self.shell.is_in_dialog() || self.together.is_offering()
    }

    fn take_keys(&mut self, ctx: &Context) -> Actions {
        let mut actions = Actions::default();
        if !command::keys_are_taken(ctx) && !self.is_in_dialog() {
            actions.0.extend(Cmd::take_pressed(ctx).into_iter().map(Action::Run));
            actions.append(self.take_clipboard_events(ctx));
        }
        actions
    }

    fn edit_screen(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let mut keys = self.take_keys(ctx);
        // What was typed just before a key has yet to reach its field, and the command must see it.
        if !ctx.text_edit_focused() {
            self.carry_out(ctx, std::mem::take(&mut keys));
        }
        let stroke = self.canvas.follow_stroke(ctx);
        self.carry_out(ctx, stroke);
        self.follow_puzzle(ctx);
        self.survey.follow(ctx, &mut self.document, &self.analysis);
        self.follow_folder(ctx);
        let revision = self.document.revision();
        let actions = self.show_panels(ui);
        self.carry_out(ctx, actions);
        self.carry_out(ctx, keys);
        if revision != self.document.revision() {
            // The panels were drawn for the level before this edit.
            ctx.request_discard("the level changed");
        }
    }

    fn follow_folder(&mut self, ctx: &Context) {
        let (folder, is_shown) = (self.folder(), self.workspace.layout.shows_folder);
        self.folder_list.take_if(|list| !is_shown || list.folder != folder);
        if is_shown {
            self.folder_list.get_or_insert_with(|| FolderList::new(ctx, folder)).poll();
        }
    }

    fn command_states(&self) -> CommandStates {
        CommandStates::new(|command| self.is_enabled(command), |command| self.is_checked(command))
    }

    fn show_panels(&mut self, ui: &mut Ui) -> Actions {
        let states = self.command_states();
        self.shows_start_page &= !self.document.is_modified();
        if self.shows_start_page {
            let mut actions = bars::top(ui, &states, &self.workspace.recent, false);
            actions.append(start::show(ui, &self.workspace.recent));
            return actions;
        }
        let Self {
            document,
            tools,
            analysis,
            workshop,
            mode,
            survey,
            strip,
            canvas,
            workspace,
            feedback,
            shell: Shell { settings, .. },
            ..
        } = self;
        let level = document.level();
        let looks = &Looks::as_placed(level);
        let remark = self.remark.as_ref().filter(|(_, revision)| *revision == document.revision());
        let map_help = mode.is_exploring().then(|| tr!("map-help"));
        let remark = map_help.as_deref().or(remark.map(|(text, _)| text.as_str()));
        let results = feedback.played(document);
        let shown_results = results.filter(|_| feedback.is_tab_shown && !workspace.layout.hides_inspector);
        let tab = match (shown_results, &self.folder_list) {
            (Some(results), _) => Tab::Results(results),
            (None, Some(list)) => Tab::Folder { list, open: document.path.as_deref() },
            (None, None) => Tab::Level(level),
        };

        let mut actions = bars::top(ui, &states, &workspace.recent, true);
        if let Some(unreadable) = &document.part().broken {
            broken::status(ui, remark);
            broken::keep_margins(ui, &workspace.layout);
            actions.append(strip.show(ui, document, survey, &states));
            broken::show(ui, unreadable);
            return actions;
        }
        bars::status(ui, &level.grid, tools, canvas.hovered(), remark, looks);
        if let CanvasMode::Watching(replay) = mode {
            actions.append(bars::replay(ui, replay));
        }

        let layout = &mut workspace.layout;
        let choices = palette::Choices {
            states: &states,
            tools,
            grid: &level.grid,
            has_gravity: level.rules.gravity != Gravity::Off,
            has_odd_count: analysis.has_odd_count(),
            looks,
        };
        if !layout.hides_palette {
            actions.append(palette::show(ui, &mut layout.palette_width, &choices));
        }
        if !layout.hides_inspector {
            let card = VerdictCard { analysis, workshop, mode, states: &states, level, looks };
            actions.append(inspector::show(ui, &mut layout.inspector_width, tab, results.is_some(), &card));
        }
        actions.append(strip.show(ui, document, survey, &states));
        let is_watching = mode.is_watching();
        actions.append(canvas.show(ui, level, tools, is_watching, |painter, geometry, hovered| {
            if let CanvasMode::Watching(replay) = mode {
                return replay.paint(painter, geometry, looks, settings);
            }
            let (exploration, proposal) = (mode.exploration(), workshop.proposal.as_ref());
            Scene { level, analysis, exploration, proposal, tools, hovered, looks }.paint(painter, geometry);
            if let Some(moves) =
                shown_results.and_then(|results| results.losing_moves).filter(|_| exploration.is_none())
            {
                played::paint_losing_moves(painter, geometry, moves, analysis);
            }
        }));
        actions
    }
}

impl eframe::App for EditorApp {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.request(ctx, Intent::Quit);
            if !self.may_close {
                // The question would otherwise go unseen in a minimised window.
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                ctx.send_viewport_cmd(ViewportCommand::Focus);
            }
        }
        let is_away = window::is_out_of_sight(ctx, &self.shell.host) || self.is_in_dialog();
        if is_away && let Some(screen) = &mut self.play_test {
            screen.pause(ctx);
        }
        self.together.follow(ctx, &mut self.shell, is_away);
        if self.shell.has_language() {
            self.poll_opening(ctx);
            self.poll_packing(ctx);
            self.poll_coding(ctx);
        }
        self.poll_saving(ctx);
        if !self.may_close {
            self.recovery.follow(ctx, &self.shell.store, &self.document, self.disk);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.shell.begin_frame(ctx);
        self.workspace.layout.follow_window(ctx);
        let revision = self.document.revision();
        self.follow_results(ctx);
        let is_covered = self.show_room_or_results(ui);
        if let Some(screen) = self.play_test.as_mut().filter(|_| !is_covered) {
            let won_in = &mut self.analysis.play_test_time;
            if !play_test::show(ui, screen, &self.shell.settings, &mut self.shell.speaker, won_in) {
                self.play_test = None;
                ctx.request_repaint();
            }
        } else if !is_covered {
            self.edit_screen(ui);
        }

        if !is_covered {
            self.take_drops(ctx);
        }
        self.feedback.results.show_dialogs(ctx, frame);
        self.together.show_dialogs(ctx, frame, &mut self.shell);
        if let Some(review) = self.feedback.results.take_review().or_else(|| self.together.take_review()) {
            self.open_review(ctx, review);
        }
        self.show_dialog(ctx);
        self.show_file_dialog(ctx, frame);
        self.shell.show_dialogs(ctx, frame);
        if revision != self.document.revision() {
            ctx.request_repaint();
        }
        let mark = if self.document.is_modified() { "*" } else { "" };
        window::set_title(ctx, tr!("editor-title", file = format!("{}{mark}", self.document_name())));
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let layout = self.workspace.layout.clone();
        self.shell.store.update(move |stored: &mut Workspace| stored.layout.clone_from(&layout));
    }
}
