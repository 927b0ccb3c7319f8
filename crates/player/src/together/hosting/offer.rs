//! The dialog that comes before a room. Nothing listens yet.

use std::sync::Arc;

use egui::{Context, TextEdit};
use llk_core::level::Style;
use llk_room::net::Network;
use llk_room::{Levels, Mode, RoomAddress};
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::Host;
use llk_ui::theme::GAP;
use llk_ui::tr;
use llk_ui::web_page::{Cargo, Unfit, WebPage};

use super::invitation;

const RACE: Mode = Mode::Race { starts_when_ready: false };

pub struct Offer {
    pub levels: Arc<Levels>,
    /// `None` if it has not been built.
    pub page: Option<String>,
    pub networks: Vec<Network>,
    pub network: Network,
    pub mode: Mode,
    other_room: String,
}

pub enum Answer {
    Open,
    Join(RoomAddress),
    Cancel,
}

impl Offer {
    /// This reads files, so it belongs in a task.
    pub fn new(cargo: &Cargo, host: &Host) -> Result<Self, Unfit> {
        let (levels, networks) = (Arc::new(cargo.to_levels()?), host.networks());
        let network = networks.first().cloned().unwrap_or_else(Network::loopback);
        let page = WebPage::find().map(|page| page.of_room(cargo));
        let are_lessons = levels.edition.levels.iter().all(|level| level.whole.style == Style::Lesson);
        let mode = if are_lessons { Mode::OwnPace } else { RACE };
        Ok(Self { levels, page, networks, network, mode, other_room: String::new() })
    }

    pub fn ask(&mut self, ctx: &Context) -> Option<Answer> {
        let title = Some(self.levels.edition.title.clone()).filter(|title| !title.is_empty());
        let subject =
            tr!("offer-subject", title = title.unwrap_or_else(|| tr!("untitled")), count = self.levels.count());
        let reply = dialogs::ask(ctx, &tr!("offer-title"), 480.0, &[tr!("offer-open")], |ui| {
            ui.label(subject);
            ui.add_space(GAP);
            for (mode, id) in [(RACE, "offer-race"), (Mode::OwnPace, "offer-own-pace")] {
                ui.radio_value(&mut self.mode, mode, tr!(id));
                ui.indent(id, |ui| ui.weak(crate::strings::STRINGS.tip(id)));
            }
            ui.add_space(GAP);
            invitation::choose_network(ui, &self.networks, &mut self.network);
            ui.separator();
            let label = ui.weak(tr!("offer-join"));
            let field = TextEdit::singleline(&mut self.other_room).hint_text("http://192.168.1.5:8484/…");
            ui.add(field.char_limit(300).desired_width(f32::INFINITY)).labelled_by(label.id);
        });
        match (RoomAddress::find(&self.other_room), reply) {
            (Some(address), _) => Some(Answer::Join(address)),
            (None, Reply::Chose(_)) => Some(Answer::Open),
            (None, Reply::Cancelled) => Some(Answer::Cancel),
            (None, Reply::Waiting) => None,
        }
    }
}
