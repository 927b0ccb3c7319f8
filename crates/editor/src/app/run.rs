//! What each command does.

use std::sync::Arc;

use egui::{Context, ViewportCommand};
use llk_core::Cell;
use llk_player::play::PlayScreen;
use llk_ui::Sheet;

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::Intent;
use super::reshaping::Splicing;
use crate::action::{Action, Actions, Pointer, TabName};
use crate::canvas_mode::CanvasMode;
use crate::command::{Choice, Cmd};
use crate::model::reshape::Reshape;
use crate::model::selection::Selection;
use crate::model::shapes::Mirror;
use crate::ui::dialogs;
use crate::ui::new_level::NewLevel;
use crate::ui::pack::dialogs::Form;
use crate::ui::pack::spreading::Spreading;
use crate::ui::search::CommandSearch;
use crate::ui::text_shape::Stamp;

impl EditorApp {
    pub(super) fn carry_out(&mut self, ctx: &Context, actions: Actions) {
        for action in actions.0 {
            match action {
                Action::Run(command) if self.is_enabled(command) && !self.is_in_dialog() => self.run(ctx, command),
                Action::Run(_) => {}
                Action::Open(path) => self.request(ctx, Intent::Open(path)),
                Action::Begin(job) => self.begin(ctx, job),
                Action::BeginWith(template) => self.start_level(ctx, NewLevel::of(template).level()),
                Action::PaintWith(paint) => self.choose(Choice::Paint(paint)),
                Action::Edit(group, change) => self.edit_level(group, change),
                Action::EndGroup => self.document.end_group(),
                Action::Pointer(Pointer::Press { at, is_erasing }) => match &mut self.mode {
                    CanvasMode::Exploring(exploration) if is_erasing => exploration.take_back(ctx),
                    CanvasMode::Exploring(exploration) => {
                        exploration.click(ctx, exploration.board.size().pos(at.0, at.1));
                    }
                    CanvasMode::Drawing | CanvasMode::Watching(_) => {
                        self.tools.press(&mut self.document, at, is_erasing);
                    }
                },
                Action::Pointer(Pointer::Drag(at)) => self.tools.drag(&mut self.document, at),
                Action::Pointer(Pointer::Release) => self.tools.release(&mut self.document),
                Action::Pointer(Pointer::Pick(at)) => self.tools.pick(self.document.grid(), at),
                Action::TakeInHand(index) => self.take_in_hand(index),
                Action::MoveLevel { gap } => self.move_level_to_gap(gap),
                Action::ShowTab(tab) => {
                    self.workspace.layout.shows_folder = tab == TabName::Folder;
                    self.feedback.is_tab_shown = tab == TabName::Results;
                }
                Action::WatchAttempt(name, attempt) => self.feedback.results.watch(ctx, &name, &attempt),
            }
            ctx.request_repaint();
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Cmd) {
        use Cmd::*;
        let in_hand = self.document.in_hand();
        self.leave_start_page_for(command);
        match command {
            Start => self.request(ctx, Intent::Start),
            Search => self.dialog = Some(Dialog::Search(CommandSearch::default())),
            Rules => self.dialog = Some(Dialog::Rules),
            AllTools => self.workspace.layout.toggle_all_tools(),
            AllSettings => {
                self.workspace.layout.toggle_all_settings();
                self.feedback.is_tab_shown = false;
            }
            New => self.request(ctx, Intent::New),
            Open => self.request(ctx, Intent::Browse),
            Lessons => self.dialog = Some(Dialog::Lessons(Box::default())),
            Recover => self.request(ctx, Intent::Recover),
            Save => self.save(ctx, None),
            SaveAs => self.save_as(ctx, None),
            Share => self.dialog = Some(Dialog::Share(None)),
            PlayTogether => self.play_together(ctx),
            Link => self.show_link(ctx),
            Results => self.open_results(),
            CopyCode => self.copy_level_code(ctx),
            Export => self.export(ctx),
            ExportPage => self.export_page(ctx),
            Settings => self.shell.sheet = Some(Sheet::Settings),
            Palette => self.workspace.layout.hides_palette ^= true,
            Inspector => self.workspace.layout.hides_inspector ^= true,
            Folder => {
                self.workspace.layout.toggle_folder();
                self.feedback.is_tab_shown = false;
            }
            Deal => self.deal(ctx, self.level().clone()),
            Redeal => self.deal(ctx, self.undealt()),
            Undeal => self.document.set_grid(None, self.undealt().grid),
            Generate => self.generate(ctx),
            Fix => self.fix(ctx),
            Harden => self.harden(ctx),
            Lock => self.toggle_locks(),
            MoveMap => self.toggle_move_map(ctx),
            Watch => self.toggle_watching(ctx),
            KeepSearching => self.analysis.toggle_search(ctx),
            NewPack => self.request(ctx, Intent::NewPack),
            PackFolder => self.request(ctx, Intent::BrowseForFolder),
            MakePack => self.document.set_cover(self.first_cover()),
            PackDetails => self.dialog = self.document.cover().cloned().map(Form::new).map(Dialog::Cover),
            ApplyToPack => self.dialog = Some(Dialog::ApplyToPack(Spreading::new(&self.document))),
            AddLevel => self.dialog = Some(Dialog::Add(Box::default())),
            AddFile => self.add_file(ctx),
            DuplicateLevel => self.add_parts(vec![Arc::clone(&self.document.parts()[in_hand])]),
            RenameLevel => self.dialog = Some(Dialog::Rename(Form::new(self.level().title.clone()))),
            DeleteLevel => self.delete_level(),
            PreviousLevel => self.take_in_hand(in_hand - 1),
            NextLevel => self.take_in_hand(in_hand + 1),
            MoveEarlier => self.document.move_part(in_hand - 1),
            MoveLater => self.document.move_part(in_hand + 1),
            CopyPackCode => self.copy_pack_code(ctx),
            SaveLevel => self.save_level(ctx),
            Quit => self.request(ctx, Intent::Quit),
            Undo if let CanvasMode::Exploring(exploration) = &mut self.mode => exploration.take_back(ctx),
            Undo | Redo => {
                self.tools.let_go();
                if command == Undo {
                    self.document.undo();
                } else {
                    self.document.redo();
                }
                if self.document.in_hand() != in_hand {
                    self.meet_other_level();
                }
            }
            Copy if let Some(broken) = &self.document.part().broken => ctx.copy_text(broken.text().to_owned()),
            Copy => ctx.copy_text(format!("{}\n", self.selection_or_all().contents(self.document.grid()))),
            Cut => {
                self.run(ctx, Copy);
                self.run(ctx, Delete);
            }
            Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Delete => self.set_whole_grid(self.selection_or_all().deleted(self.document.grid())),
            SelectAll => self.tools.select(Selection::all(self.document.grid())),
            Deselect => {
                self.tools.cancel(&mut self.document);
                self.strip.let_go();
                self.return_to_drawing();
            }
            FlipLeftRight => self.transform(Reshape::FlipLeftRight),
            FlipTopBottom => self.transform(Reshape::FlipTopBottom),
            RotateRight => self.transform(Reshape::RotateRight),
            RotateLeft => self.transform(Reshape::RotateLeft),
            Faces => self.dialog = Some(Dialog::Faces(Box::default())),
            StampText => {
                self.dialog = Some(Dialog::Stamp(Box::new(Stamp::new(self.tools.paint.over(Cell::DEALT)))));
            }
            Filled => self.tools.filled = !self.tools.filled,
            Resize => self.dialog = Some(Dialog::Resize(dialogs::Resize::new(self.document.grid()))),
            Crop => self.crop(),
            InsertRow => self.splice(Splicing::InsertRow),
            InsertColumn => self.splice(Splicing::InsertColumn),
            DeleteRow => self.splice(Splicing::DeleteRow),
            DeleteColumn => self.splice(Splicing::DeleteColumn),
            ShiftUp => self.shift((-1, 0)),
            ShiftDown => self.shift((1, 0)),
            ShiftLeft => self.shift((0, -1)),
            ShiftRight => self.shift((0, 1)),
            PlayTest => {
                self.remark = None;
                self.play_test = Some(PlayScreen::new(ctx, self.document.level_with_solution()));
            }
            ZoomIn => self.canvas.zoom_by(1.25, None),
            ZoomOut => self.canvas.zoom_by(0.8, None),
            Fit => self.canvas.fit(),
            Keys => self.dialog = Some(Dialog::Keys),
            About => self.shell.sheet = Some(Sheet::About),
            Brush | Eraser | Fill | Line | Rectangle | Ellipse | Picker | Pair | Swap | Select | PaintDealt
            | PaintHole | PaintWall | PaintIce | PaintGap | PaintStone | PaintTarget | PaintFuse | PaintFaceDown
            | MirrorLeftRight | MirrorTopBottom | MirrorBoth | MirrorHalfTurn => match command.choice() {
                Some(Choice::Paint(paint)) => self.choose(Choice::Paint(self.tools.completed(paint))),
                Some(choice) => self.choose(choice),
                None => {}
            },
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.mode = CanvasMode::Drawing;
        match choice {
            Choice::Tool(tool) => self.tools.set_tool(tool),
            Choice::Paint(paint) => self.tools.set_paint(paint),
            Choice::Mirror(mirror) => {
                self.tools.mirror = if self.tools.mirror == mirror { Mirror::Off } else { mirror }
            }
        }
    }
}
