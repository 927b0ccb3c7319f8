//! What arrives by file or by code: reading it, listing it, and keeping it.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Opened;
use llk_room::RoomAddress;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::{IS_PAGE, Task, files, window};
use llk_ui::{tr, words};

use super::{PlayerApp, Screen};
use crate::library::arrival::{self, Arrival, Arrived, Failure, KeptEdition, Reader};
use crate::library::collection::Collection;
use crate::library::my_levels;
use crate::library::recent::{Item, Received};
use crate::library::source::{Address, Source};

enum Loaded {
    Folder(PathBuf),
    Arrival(Box<Arrival>),
}

#[derive(Default)]
pub struct Receiving {
    loading: Task<Result<Loaded, Failure>>,
    /// The pack of a game that was resumed without it.
    fetching: Option<(Address, Task<Option<Collection>>)>,
    /// A pack that has just come, and the edition of it that My levels has.
    editions: Option<(Received, KeptEdition)>,
}

impl Receiving {
    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    pub fn is_asking(&self) -> bool {
        self.editions.is_some()
    }
}

/// In place of a path, a command line may hold the address of a room.
pub fn room_address(path: &Path) -> Option<RoomAddress> {
    RoomAddress::find(path.to_str().filter(|text| !text.contains(' '))?)
}

fn arrived(arrival: Arrival) -> Loaded {
    Loaded::Arrival(Box::new(arrival))
}

/// One with no level in it may be a folder of results.
fn folder(path: &Path) -> Loaded {
    let has_no_levels = my_levels::list(path).is_ok_and(|paths| paths.is_empty());
    let found = has_no_levels.then(|| files::read_results(&[path.to_owned()]));
    match found.filter(|found| !found.results.is_empty()) {
        Some(found) => arrived(Arrival::of_results(found)),
        None => Loaded::Folder(files::resolved(path)),
    }
}

impl PlayerApp {
    /// What has been dropped on the window or handed to the page. Several files at once are taken only as results.
    pub(super) fn take_arrivals(&mut self, ctx: &Context) {
        let dropped = if IS_PAGE { Vec::new() } else { llk_ui::window::dropped_files(ctx) };
        if dropped.len() > 1 {
            self.load(ctx, move |reader| match files::read_results(&dropped) {
                found if found.results.is_empty() => reader.file(&dropped[0]).map(arrived),
                found => Ok(arrived(Arrival::of_results(found))),
            });
        } else if let Some(path) = window::arrived_file(ctx) {
            self.open(ctx, &path);
        }
        if let Some(text) = window::arrived_text() {
            self.paste(ctx, text);
        }
    }

    /// In place of a path, a command line may hold a code or a link.
    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        if let Some(address) = room_address(path) {
            return self.together.join(&mut self.shell, address);
        }
        let path = path.to_owned();
        self.load(ctx, move |reader| match path.to_str() {
            Some(text) if llk_core::format::mentions_code(text) && !files::exists(&path) => {
                reader.text(text).map(arrived)
            }
            _ if files::is_folder(&path) => Ok(folder(&path)),
            _ => reader.file(&path).map(arrived),
        });
    }

    pub(super) fn paste(&mut self, ctx: &Context, text: String) {
        match RoomAddress::find(&text).filter(|_| !llk_core::format::mentions_code(&text) && !text.contains("grid")) {
            Some(address) => self.together.join(&mut self.shell, address),
            None => self.load(ctx, move |reader| reader.text(&text).map(arrived)),
        }
    }

    pub(super) fn open_again(&mut self, ctx: &Context, address: Address) {
        self.load(ctx, move |reader| reader.again(&address).map(arrived));
    }

    fn load(&mut self, ctx: &Context, read: impl FnOnce(Reader) -> Result<Loaded, Failure> + Send + 'static) {
        let listed = self.pack.iter().chain(&self.folder).flat_map(Collection::levels).map(|(_, level, _)| level);
        let open = self.current.iter().map(|current| current.screen.level()).chain(listed);
        let reader = Reader {
            host: self.shell.host.clone(),
            open_levels: open.cloned().collect(),
            recent: self.recent.items.iter().map(|item| item.received.clone()).collect(),
        };
        self.receiving.loading = Task::spawn(ctx, move |_| read(reader));
    }

    /// Reads the pack of the game on the screen, if it is not at hand, so that Next and Back lead on.
    fn fetch_pack(&mut self, ctx: &Context) {
        let Some(Source::Pack { address, .. }) = self.playing().map(|current| &current.pick.source) else { return };
        let is_sought = self.receiving.fetching.as_ref().is_some_and(|(sought, _)| sought == address);
        if is_sought || self.pack.as_ref().and_then(Collection::address) == Some(address) {
            return;
        }
        let (host, sought) = (self.shell.host.clone(), address.clone());
        // Without its pack, the level is simply the last.
        let task = Task::spawn(ctx, move |_| match arrival::read_again(&host, &sought) {
            Ok((Opened::Pack { pack, .. }, _)) => Some(Collection::of_pack(pack, sought)),
            _ => None,
        });
        self.receiving.fetching = Some((address.clone(), task));
    }

    pub(super) fn poll_receiving(&mut self, ctx: &Context) {
        match self.receiving.loading.poll() {
            Some(Ok(Loaded::Folder(folder))) => self.browse(ctx, folder),
            Some(Ok(Loaded::Arrival(arrival))) => self.meet(ctx, *arrival),
            Some(Err(failure)) => self.refuse(&failure),
            None => {}
        }
        self.fetch_pack(ctx);
        if let Some(Some(pack)) = self.receiving.fetching.as_mut().and_then(|(_, task)| task.poll()) {
            self.pack = Some(pack);
        }
        for trouble in self.recent.poll() {
            self.shell.messages.push(tr!("store-trouble"), trouble.describe());
        }
    }

    fn meet(&mut self, ctx: &Context, Arrival { arrived, notes, receipt, earlier, kept_edition }: Arrival) {
        self.recorder.carry_over(&self.shell.store, &earlier);
        self.receiving.editions = receipt.as_ref().map(|receipt| receipt.received.clone()).zip(kept_edition);
        match arrived {
            Arrived::Results(found) => {
                self.open_results(ctx);
                self.results.take(ctx, move || found);
            }
            Arrived::Level(pick) => self.start(ctx, *pick),
            Arrived::Pack(pack) => {
                self.receiving.fetching = None;
                self.pack = Some(*pack);
                self.leave_for(ctx, Screen::Pack);
            }
        }
        if let Some(receipt) = receipt {
            self.recent.add(&self.shell.store, &self.shell.host, receipt);
        }
        self.shell.tell_notes(&notes);
    }

    pub(super) fn ask_about_edition(&mut self, ctx: &Context) {
        let Some((new, _)) = &self.receiving.editions else { return };
        let (question, choices) =
            (tr!("edition-question", title = new.shown_title()), [tr!("edition-replace"), tr!("edition-keep-both")]);
        let reply = dialogs::question(ctx, &tr!("edition-title"), &question, &choices);
        let Some((new, kept)) = self.receiving.editions.take_if(|_| !matches!(reply, Reply::Waiting)) else { return };
        match reply {
            Reply::Chose(0) => self.recent.replace(&self.shell.store, &self.shell.host, new, kept.path, kept.receipt),
            Reply::Chose(_) => self.keep(new),
            Reply::Waiting | Reply::Cancelled => {}
        }
    }

    fn refuse(&mut self, failure: &Failure) {
        let cause = match failure {
            Failure::File(error) => words::load_error(error),
            Failure::Text(error) => words::read_error(error),
            Failure::NoLevel => tr!("paste-no-level"),
        };
        self.shell.messages.push(tr!("open-failed"), cause);
    }

    /// What the level or the pack on the screen arrived as.
    pub(super) fn shown_arrival(&self) -> Option<&Item> {
        match self.screen {
            Screen::Pack => self.recent.at(self.pack.as_ref()?.address()?),
            _ => self.playing().and_then(|current| self.recent.holding(&current.pick.source, &current.pick.puzzle)),
        }
    }

    pub(super) fn keep(&mut self, received: Received) {
        self.recent.keep(&self.shell.store, &self.shell.host, received);
    }
}
