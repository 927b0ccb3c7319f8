//! How others get in: the QR code, the address, the network, and what to try when that fails.

use egui::{ComboBox, Context, Label, RichText, Ui};
use llk_room::RoomAddress;
use llk_room::net::Network;
use llk_ui::layout::field;
use llk_ui::theme::GAP;
use llk_ui::{dialogs, qr, tr};

fn name(network: &Network) -> String {
    if network.address.is_loopback() {
        tr!("network-loopback")
    } else {
        format!("{} ({})", network.address, network.name)
    }
}

pub fn choose_network(ui: &mut Ui, networks: &[Network], chosen: &mut Network) {
    field(ui, &tr!("network"), |ui, label| {
        let list = ComboBox::from_id_salt("network").selected_text(name(chosen)).show_ui(ui, |ui| {
            for network in networks {
                ui.selectable_value(chosen, network.clone(), name(network));
            }
        });
        list.response.labelled_by(label);
    });
    warn_of(ui, chosen);
}

pub fn warn_of(ui: &mut Ui, network: &Network) {
    if network.address.is_loopback() {
        ui.colored_label(ui.visuals().warn_fg_color, tr!("network-loopback-warning"));
    } else if network.is_public() {
        ui.colored_label(ui.visuals().warn_fg_color, tr!("network-public-warning"));
    }
}

/// It fills the width that it has.
pub fn show(ui: &mut Ui, address: &RoomAddress) {
    let (text, width) = (address.to_string(), ui.available_width());
    ui.label(RichText::new(tr!("room-scan")).size((width / 19.0).clamp(13.0, 30.0).round()));
    qr::show(ui, &text, width.min(ui.ctx().content_rect().height() * 0.5));
    // The key has a line of its own, so that both parts can be read from the back of a room.
    let place = text.strip_suffix(address.key()).unwrap_or_default();
    let size = (1.75 * width / place.len() as f32).clamp(11.0, 44.0).floor();
    let lines = RichText::new(format!("{place}\n{}", address.key())).size(size);
    ui.add(Label::new(lines).extend()).accessible_name(&text);
}

/// Returns whether it is still open.
pub fn show_help(ctx: &Context, address: &RoomAddress, networks: &[Network], chosen: &mut Network) -> bool {
    let text = address.to_string();
    let port = text.rsplit(':').next().and_then(|rest| rest.split('/').next()).unwrap_or_default();
    dialogs::sheet(ctx, &tr!("room-help"), 520.0, |ui| {
        for advice in [
            tr!("room-help-same"),
            tr!("room-help-guest"),
            tr!("room-help-firewall", port = port),
            tr!("room-help-networks"),
        ] {
            ui.label(advice);
            ui.add_space(GAP);
        }
        choose_network(ui, networks, chosen);
    })
}
