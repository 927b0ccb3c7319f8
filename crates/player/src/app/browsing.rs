//! The screens that list levels, and the way back through them.

use egui::{Context, Event, Ui};
use llk_ui::command::Command;
use llk_ui::{tr, words};

use super::removing::Unwanted;
use super::{PlayerApp, Screen};
use crate::command::AppCommand;
use crate::library::collection::{Collection, Content};
use crate::library::pick::Pick;
use crate::library::source::Source;
use crate::screens::menus::Credit;
use crate::screens::{browser, recent};

impl PlayerApp {
    fn shown_collection(&self) -> Option<(String, &Collection)> {
        match self.screen {
            Screen::Pack => self.pack.as_ref().and_then(|pack| Some((pack.cover.as_ref()?.title(), pack))),
            Screen::Folder => {
                let collection = self.folder.as_ref()?;
                let is_mine = collection.folder == Some(self.shell.host.my_levels());
                Some((if is_mine { AppCommand::MyLevels.label() } else { tr!("tab-folder") }, collection))
            }
            Screen::PuzzleBook => Some((AppCommand::PuzzleBook.label(), &self.puzzle_book)),
            _ => Some((AppCommand::Campaign.label(), &self.campaign)),
        }
    }

    pub(super) fn show_browser(&mut self, ui: &mut Ui) -> Option<AppCommand> {
        let (ctx, (title, collection)) = (&ui.ctx().clone(), self.shown_collection()?);
        let is_kept = self.shown_arrival().map(|item| item.is_kept);
        let can_remove = collection.folder == Some(self.shell.host.my_levels());
        let view = browser::View { collection, records: &self.recorder.records, is_kept, can_remove };
        let entry = match browser::show(ui, &title, view) {
            Some(browser::Choice::Remove(entry)) => {
                self.removing.unconfirmed = Some((Unwanted::MyLevel(entry.source.file()?.to_owned()), entry.title()));
                return None;
            }
            Some(browser::Choice::Entry(entry)) => entry,
            Some(browser::Choice::Run(command)) => return Some(command),
            None => {
                // The editor may have saved a first level meanwhile.
                let is_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
                if is_back && let Some(folder) = collection.folder.clone().filter(|_| collection.is_empty()) {
                    self.browse(ctx, folder);
                }
                return None;
            }
        };
        let complaint = |error| format!("{}\n\n{}", entry.place_name(), words::read_error(error));
        match (&entry.content, &entry.source) {
            (Content::Level { level, .. }, source) => self.start(ctx, Pick::from((source, &**level))),
            (Content::Unreadable(error), _) => self.tell_unreadable(complaint(error)),
            (Content::Broken(broken), _) => self.tell_unreadable(complaint(broken.cause())),
            (Content::Pack { .. } | Content::Challenge(_), Source::File(path)) => self.open(ctx, &path.clone()),
            (Content::Pack { .. } | Content::Challenge(_), _) => {}
        }
        None
    }

    fn tell_unreadable(&mut self, complaint: String) {
        self.shell.messages.push(tr!("open-failed"), complaint);
    }

    pub(super) fn show_recent(&mut self, ui: &mut Ui) -> Option<AppCommand> {
        match recent::show(ui, &self.recent.items)? {
            recent::Choice::Open(received) => self.open_again(ui.ctx(), received.address()),
            recent::Choice::Keep(received) => self.keep(received),
            recent::Choice::Remove(received) => {
                self.removing.unconfirmed = Some((Unwanted::Received(received.copy), received.shown_title()));
            }
            recent::Choice::Back => return Some(AppCommand::Back),
        }
        None
    }

    /// The pack of the level that is being played, and the level's place in it.
    pub(super) fn place_in_pack(&self) -> Option<(&Collection, usize)> {
        let (current, pack) = (self.playing()?, self.pack.as_ref()?);
        Some((pack, pack.position(&current.pick.source, &current.pick.puzzle)?))
    }

    /// Whether every level is won in the pack of the one that is being played.
    pub(super) fn is_pack_done(&self) -> bool {
        self.place_in_pack().is_some_and(|(pack, _)| pack.won(&self.recorder.records.progress) == pack.levels().count())
    }

    pub(super) fn credit(&self) -> Credit {
        let Some(current) = self.playing() else { return Credit::default() };
        let (mut parts, mut author) = (Vec::new(), words::one_line(&current.screen.level().author));
        if let Some((Collection { cover: Some(cover), entries, .. }, index)) = self.place_in_pack() {
            parts.push(tr!("pack-place", pack = cover.title(), number = index + 1, count = entries.len()));
            if author.is_empty() {
                author.clone_from(&cover.author);
            }
        }
        if !author.is_empty() && !current.pick.source.is_built_in() {
            // It comes first, so that a long title does not push it out of sight.
            parts.insert(0, tr!("by-author", name = author));
        }
        Credit { line: parts.join(" · "), is_kept: self.shown_arrival().map(|item| item.is_kept) }
    }

    /// From a game to the list that it came from, from a pack to its folder, and from a list to the home screen.
    pub(super) fn go_back(&mut self, ctx: &Context) {
        if self.together.is_shown() {
            return self.together.go_back(ctx);
        }
        if self.screen == Screen::Results {
            if !self.results.stop_watching() {
                self.leave_for(ctx, self.before_results);
            }
            return;
        }
        if self.current.as_mut().is_some_and(|current| current.screen.uncover()) {
            return;
        }
        if self.place_in_pack().is_some() {
            return self.leave_for(ctx, Screen::Pack);
        }
        if let Some(day) = self.playing().and_then(|current| current.pick.source.day()) {
            return self.open_calendar(ctx, day);
        }
        let source = match self.screen {
            Screen::Pack => self.pack.as_ref().and_then(|pack| pack.address()?.file.clone()).map(Source::File),
            _ => self.playing().map(|current| current.pick.source.clone()),
        };
        let is_in_book = self.playing().is_some_and(|current| self.puzzle_book.holds(&current.pick.puzzle));
        let holds_it =
            |collection: &&Collection| collection.entries.iter().any(|entry| Some(&entry.source) == source.as_ref());
        match (&source, self.folder.as_ref().filter(holds_it).and_then(|collection| collection.folder.clone())) {
            (Some(Source::Campaign(_)), _) if is_in_book => self.leave_for(ctx, Screen::PuzzleBook),
            (Some(Source::Campaign(_)), _) => self.leave_for(ctx, Screen::Campaign),
            // The editor may have changed its files meanwhile.
            (_, Some(folder)) => self.browse(ctx, folder),
            _ => self.leave_for(ctx, Screen::Home),
        }
    }
}
