//! What arrives by file or by code: reading it, listing it, and keeping it.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::Opened;
use llk_ui::platform::{Task, files};
use llk_ui::{tr, words};

use super::{PlayerApp, Screen};
use crate::library::arrival::{self, Arrival, Failure, Playable, Reader};
use crate::library::collection::Collection;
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
}

impl Receiving {
    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }
}

fn arrived(arrival: Arrival) -> Loaded {
    Loaded::Arrival(Box::new(arrival))
}

impl PlayerApp {
    /// In place of a path, a command line may hold a code or a link.
    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        let path = path.to_owned();
        self.load(ctx, move |reader| match path.to_str() {
            Some(text) if llk_core::format::mentions_code(text) && !files::exists(&path) => {
                reader.text(text).map(arrived)
            }
            _ if files::is_folder(&path) => Ok(Loaded::Folder(files::resolved(&path))),
            _ => reader.file(&path).map(arrived),
        });
    }

    pub(super) fn paste(&mut self, ctx: &Context, text: String) {
        self.load(ctx, move |reader| reader.text(&text).map(arrived));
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

    fn meet(&mut self, ctx: &Context, Arrival { playable, notes, receipt, earlier }: Arrival) {
        self.recorder.carry_over(&self.shell.store, &earlier);
        match playable {
            Playable::Level(pick) => self.start(ctx, *pick),
            Playable::Pack(pack) => {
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
