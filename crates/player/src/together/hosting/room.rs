//! The host's screen, which is meant for a projector.

use std::io;
use std::sync::Arc;

use egui::{CentralPanel, ComboBox, Context, Frame, Key, Label, Panel, RichText, ScrollArea, Ui};
use llk_core::Level;
use llk_room::net::{self, Network, Opening, Server, Status};
use llk_room::{GuestId, Levels, LiveView, Order, Race, Room, RoomAddress, Stage};
use llk_ui::command::{Icon, take_key_if_unfocused};
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::clock::now;
use llk_ui::platform::{Host, window};
use llk_ui::theme::{GAP, GAP_LARGE};
use llk_ui::web_page::BUILD_COMMAND;
use llk_ui::widgets::{self, labelled_button, plain_button, primary_button};
use llk_ui::{Shell, layout, tr, words};

use super::guests::GuestList;
use super::invitation;
use super::offer::Offer;
use crate::results::Results;
use crate::together::visit::Visit;
use crate::together::{level_list, standings};

pub struct OpenRoom {
    server: Server,
    levels: Arc<Levels>,
    has_page: bool,
    networks: Vec<Network>,
    network: Network,
    status: Status,
    live: LiveView,
    results: Results,
    /// In a race the table is shown only when it is asked for.
    shows_table: bool,
    own_id: Option<GuestId>,
    guests: GuestList,
    is_helping: bool,
    is_asking_to_close: bool,
    /// A lesson to open once the room has closed.
    pub review: Option<Level>,
}

impl OpenRoom {
    pub fn new(
        ctx: &Context,
        Offer { levels, page, networks, network, mode, .. }: Offer,
        host: &Host,
    ) -> io::Result<Self> {
        let results_file = host.room_results_file(&words::file_stem(&levels.edition.title));
        let (mut results, subject, ctx) = (Results::new(results_file.clone()), Arc::clone(&levels), ctx.clone());
        results.inbox.set_subject(Some(Arc::new(move || subject.edition.clone())));
        let (has_page, room, wake) =
            (page.is_some(), Room::new(Arc::clone(&levels), mode), Arc::new(move || ctx.request_repaint()));
        Ok(Self {
            server: Server::open(Opening { listener: net::listen(network.address)?, room, page, results_file, wake })?,
            levels,
            has_page,
            networks,
            network,
            status: Status::default(),
            live: LiveView::default(),
            results,
            shows_table: mode == llk_room::Mode::OwnPace,
            own_id: None,
            guests: GuestList::default(),
            is_helping: false,
            is_asking_to_close: false,
            review: None,
        })
    }

    pub fn address(&self) -> &RoomAddress {
        self.server.address()
    }

    pub fn into_server(self) -> Server {
        self.server
    }

    pub fn go_back(&mut self) {
        if self.results.stop_watching() {
            return;
        }
        let leaves_the_table = self.live.view.race.is_some() && std::mem::take(&mut self.shows_table);
        self.is_asking_to_close = !leaves_the_table;
    }

    pub fn asks_before_quitting(&mut self) -> bool {
        self.is_asking_to_close = self.server.status().view.standings.iter().any(|standing| standing.is_here);
        self.is_asking_to_close
    }

    fn follow(&mut self, ctx: &Context, shell: &mut Shell) {
        let status = self.server.status();
        if status.saves != self.status.saves {
            self.results.inbox.refresh();
        }
        if self.shows_table {
            self.results.poll(ctx, shell);
        }
        self.live.take(status.view.clone(), now(ctx));
        self.status = status;
    }

    /// `visit` is the host's own. Returns whether they want to play.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, visit: Option<&Visit>) -> bool {
        self.follow(ui.ctx(), shell);
        self.own_id = visit.and_then(Visit::id);
        if self.results.show_watched(ui, shell) {
            return false;
        }
        widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
        let frame = Frame::NONE.inner_margin(GAP_LARGE);
        let bare = |panel: Panel| panel.frame(frame).resizable(false).show_separator_line(false);
        let controls = bare(Panel::bottom("room controls"))
            .show(ui, |ui| ui.horizontal_wrapped(|ui| self.controls(ui, shell, visit)));
        // Latecomers still need the code, but the race has the room.
        let is_gathering =
            self.live.view.race.map_or(self.results.inbox.tables().is_empty(), |race| race.stage == Stage::Lobby);
        let width = (ui.available_width() * if is_gathering { 0.38 } else { 0.2 }).max(200.0).floor();
        let side = if layout::is_narrow(ui.ctx()) {
            bare(Panel::top("invitation above")).exact_size(ui.available_height() / 2.0)
        } else {
            bare(Panel::left("invitation")).exact_size(width)
        };
        side.show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.invitation(ui, shell)));
        CentralPanel::default().frame(frame).show(ui, |ui| self.middle(ui));
        controls.inner.inner
    }

    fn invitation(&mut self, ui: &mut Ui, shell: &mut Shell) {
        invitation::show(ui, self.address());
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::Copy, &tr!("room-copy-address"), true).clicked() {
                shell.copy(ui.ctx(), self.address().to_string(), tr!("room-address-copied"));
            }
            self.is_helping |= labelled_button(ui, Icon::WifiOff, &tr!("room-help"), true).clicked();
        });
        invitation::warn_of(ui, &self.network);
        if !self.has_page {
            ui.colored_label(ui.visuals().warn_fg_color, tr!("room-no-page", command = BUILD_COMMAND));
        }
    }

    fn middle(&mut self, ui: &mut Ui) {
        let title = &self.levels.edition.title;
        if !title.is_empty()
            && (self.levels.edition.is_pack || self.live.view.race.is_none_or(|race| race.stage == Stage::Lobby))
        {
            ui.add(Label::new(RichText::new(title).size(26.0 * standings::scale(ui))).truncate());
        }
        let waiting = self.live.view.race.filter(|race| race.stage == Stage::Lobby && self.levels.count() > 1);
        if let Some(level) = waiting.and_then(|race| self.levels.get(race.level)) {
            ui.add(
                Label::new(RichText::new(tr!("race-first-level", level = level_list::title(level))).weak()).truncate(),
            );
        }
        if let Some(error) = &self.status.save_error {
            ui.colored_label(
                ui.visuals().error_fg_color,
                format!("{} {}", tr!("room-results-unsaved"), words::save_error(error)),
            );
        }
        if !self.shows_table {
            return standings::show(ui, &self.live, &self.levels, self.own_id);
        }
        let here = self.live.view.standings.iter().filter(|standing| standing.is_here).count();
        ui.label(RichText::new(tr!("room-guest-count", count = here)).size(16.0 * standings::scale(ui)));
        ui.add_space(GAP);
        if self.results.inbox.tables().is_empty() {
            standings::names(ui, &self.live.view, self.own_id);
            ui.weak(tr!("room-table-waits"));
        }
        self.results.show_table(ui);
    }

    /// Returns whether the host wants to play.
    fn controls(&mut self, ui: &mut Ui, shell: &mut Shell, visit: Option<&Visit>) -> bool {
        let race = self.live.view.race;
        if let Some(order) = race.and_then(|race| self.race_controls(ui, race)) {
            self.shows_table = false;
            self.server.order(order);
        }
        let wants_to_play = (visit.is_none() || race.is_none())
            && labelled_button(ui, Icon::Play, &tr!("room-play-too"), true).clicked();
        if race.is_some_and(|race| race.stage == Stage::Over) {
            let label = if self.shows_table { tr!("race-show-ranking") } else { tr!("command-results") };
            self.shows_table ^= labelled_button(ui, Icon::Table, &label, true).clicked();
        }
        if self.shows_table {
            self.results.export_button(ui, shell);
        }
        self.guests.is_open |= labelled_button(ui, Icon::Users, &tr!("guests-title"), true).clicked();
        if labelled_button(ui, Icon::Fullscreen, &tr!("command-full-screen"), true).clicked() {
            window::set_full_screen(ui.ctx(), window::is_full_screen(ui.ctx()) == Some(false));
        }
        self.is_asking_to_close |= labelled_button(ui, Icon::LogOut, &tr!("room-close"), true).clicked();
        wants_to_play
    }

    fn race_controls(&self, ui: &mut Ui, race: Race) -> Option<Order> {
        let (is_pack, is_last) = (self.levels.count() > 1, race.level + 1 == self.levels.count());
        let offers = match race.stage {
            Stage::Dealing | Stage::Running { .. } => {
                return plain_button(ui, &tr!("race-end")).clicked().then_some(Order::End);
            }
            Stage::Lobby => vec![(tr!("race-start"), Order::StartNext)],
            Stage::Undealt | Stage::Over if is_last => {
                vec![(tr!("race-rematch"), Order::Rematch), (tr!("race-new-series"), Order::NewSeries)]
            }
            Stage::Undealt | Stage::Over => {
                vec![(tr!("next-level"), Order::StartNext), (tr!("race-rematch"), Order::Rematch)]
            }
        };
        let mut chosen = None;
        ui.add_enabled_ui(self.live.view.standings.iter().any(|standing| standing.is_here), |ui| {
            for (index, (label, order)) in offers.into_iter().enumerate() {
                // A host who has just finished may still be pressing Enter for their last pair.
                let takes_enter =
                    index == 0 && ui.is_enabled() && (race.stage == Stage::Lobby || self.own_id.is_none());
                let button = if index == 0 { primary_button(ui, &label) } else { plain_button(ui, &label) };
                if button.clicked() || (takes_enter && take_key_if_unfocused(ui.ctx(), Key::Enter)) {
                    chosen = Some(order);
                }
            }
            if is_pack {
                let list = ComboBox::from_id_salt("level").selected_text(tr!("race-choose-level")).show_ui(ui, |ui| {
                    for (index, level) in self.levels.edition.levels.iter().enumerate() {
                        if ui.selectable_label(false, format!("{} {}", index + 1, level_list::title(level))).clicked() {
                            chosen = Some(Order::Start(index));
                        }
                    }
                });
                list.response.accessible_name(tr!("race-choose-level"));
            }
        });
        chosen
    }

    /// Returns whether the room stays open.
    pub fn show_dialogs(&mut self, ctx: &Context, frame: &eframe::Frame, shell: &mut Shell) -> bool {
        self.results.show_dialogs(ctx, frame);
        if let Some(order) = self.guests.show(ctx, &self.live.view, self.own_id) {
            self.server.order(order);
        }
        if self.is_helping {
            self.help(ctx, shell);
        }
        if let Some(review) = self.results.take_review() {
            (self.review, self.is_asking_to_close) = (Some(review), true);
        }
        if !self.is_asking_to_close {
            self.review = None;
            return true;
        }
        if self.live.view.standings.is_empty() {
            return false;
        }
        let question = if self.review.is_some() { tr!("room-close-for-review") } else { tr!("room-close-question") };
        let reply = dialogs::question(ctx, &tr!("room-close-title"), &question, &[tr!("room-close")]);
        self.is_asking_to_close = matches!(reply, Reply::Waiting);
        !matches!(reply, Reply::Chose(_))
    }

    fn help(&mut self, ctx: &Context, shell: &mut Shell) {
        let mut chosen = self.network.clone();
        self.is_helping = invitation::show_help(ctx, self.server.address(), &self.networks, &mut chosen);
        if chosen != self.network {
            match net::listen(chosen.address).and_then(|listener| self.server.move_to(listener)) {
                Ok(()) => self.network = chosen,
                Err(error) => shell.messages.push(tr!("room-failed"), words::io_error(&error)),
            }
        }
    }
}
