//! Fitting any window, from a phone's to a desktop's, and suiting a finger as well as a mouse.

use egui::{Align, Context, Event, Id, Label, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::theme::{CONTROL_HEIGHT, GAP, GAP_SMALL, LIST_HEIGHT};

/// The side of the smallest target that a finger hits reliably.
pub const FINGER: f32 = 44.0;

const NARROW_BELOW: f32 = 760.0;
const SHORT_BELOW: f32 = 430.0;
/// A short window that is narrower than this has no room for things side by side either.
const SIDEWAYS_FROM: f32 = 540.0;
const FIELD_LABEL_WIDTH: f32 = 84.0;
const USES_TOUCH: &str = "the last input was a touch";

/// Like an upright phone: things go one under the other.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < NARROW_BELOW && !is_short(ctx)
}

/// Like a phone on its side: things go side by side.
pub fn is_short(ctx: &Context) -> bool {
    let size = ctx.content_rect().size();
    size.y < SHORT_BELOW && size.x >= SIDEWAYS_FROM
}

/// Narrow or short. Such a window has no menu bar, and a menu button takes its top right corner.
pub fn is_compact(ctx: &Context) -> bool {
    is_narrow(ctx) || is_short(ctx)
}

/// Where the menu button of a compact window is.
pub fn menu_corner(ctx: &Context) -> Rect {
    Rect::from_min_size(ctx.content_rect().right_top() + vec2(-FINGER - GAP, GAP_SMALL), Vec2::splat(FINGER))
}

/// Whether the screen was touched more lately than a mouse was clicked. If so, say nothing of keys.
pub fn uses_touch(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique(USES_TOUCH))) == Some(true)
}

/// Whether this frame's pointer events come from a finger.
pub fn is_touching(ctx: &Context) -> bool {
    ctx.input(|input| input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. })))
}

pub(crate) fn follow_input(ctx: &Context) {
    let is_touching = is_touching(ctx);
    // Controls must not change their size under a finger, so a touch counts once it ends.
    let has_ended = |input: &egui::InputState| !input.any_touches() && (is_touching || input.pointer.any_released());
    if ctx.input(has_ended) {
        ctx.data_mut(|data| data.insert_temp(Id::unique(USES_TOUCH), is_touching));
    }
}

/// Makes every control as high as a finger needs, where one is or may be in use, and keeps lists inside the window.
pub fn size_controls(ui: &mut Ui) {
    let list_height = (ui.ctx().content_rect().height() - 2.0 * FINGER).min(LIST_HEIGHT);
    let is_for_fingers = uses_touch(ui.ctx()) || is_compact(ui.ctx());
    let height = if is_for_fingers { FINGER } else { CONTROL_HEIGHT };
    if (ui.spacing().interact_size.y, ui.spacing().combo_height) != (height, list_height) {
        ui.ctx().all_styles_mut(|style| {
            style.spacing.interact_size.y = height;
            style.spacing.combo_height = list_height;
            style.spacing.button_padding.x = if is_for_fingers { GAP + GAP_SMALL } else { GAP };
            let usual = egui::Spacing::default();
            style.spacing.icon_width = if is_for_fingers { 20.0 } else { usual.icon_width };
            style.spacing.icon_width_inner = if is_for_fingers { 12.0 } else { usual.icon_width_inner };
            // With no hover, nothing else would show that there is more to scroll to.
            style.spacing.scroll.dormant_handle_opacity =
                if is_for_fingers { 0.5 } else { usual.scroll.dormant_handle_opacity };
        });
        ui.set_style(ui.ctx().global_style());
    }
}

/// `usual`, or more where controls are sized for a finger.
pub fn control_height(ui: &Ui, usual: f32) -> f32 {
    usual.max(ui.spacing().interact_size.y)
}

/// Contents that take the height they need, and scroll if that is more than `most`.
pub fn scroll_beyond<R>(ui: &mut Ui, most: f32, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let most = most.max(FINGER);
    let area = ScrollArea::vertical().max_height(most).min_scrolled_height(most).auto_shrink([false, true]);
    area.show(ui, add_contents).inner
}

/// A row of widgets in the middle of the available width, which it knows from the pass before. It wraps if it must.
pub fn centred_row<R>(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let id = ui.next_auto_id().with("row width");
    let known: Option<f32> = ui.data(|data| data.get_temp(id));
    let room = ui.available_rect_before_wrap();
    let indent = ((room.width() - known.unwrap_or(f32::INFINITY)) / 2.0).max(0.0).floor();
    // It keeps the whole width, so that where it wraps does not depend on the indent.
    let place = Rect::from_min_size(room.min + vec2(indent, 0.0), vec2(room.width(), ui.spacing().interact_size.y));
    let wrapping = Layout::left_to_right(Align::Center).with_main_wrap(true);
    let mut row = ui.new_child(UiBuilder::new().max_rect(place).layout(wrapping));
    let inner = add_contents(&mut row);
    let taken = row.min_rect();
    ui.advance_cursor_after_rect(room.with_max_y(taken.bottom()));
    if known.is_none_or(|known| (known - taken.width()).abs() > 1.0) {
        ui.data_mut(|data| data.insert_temp(id, taken.width()));
        ui.ctx().request_discard("a centred row changed its width");
        ui.ctx().request_repaint();
    }
    inner
}

/// One line of a form: controls that wrap, with their label beside them or, in a narrow window, above them.
/// `add_controls` gets the label's id, to name a control by it.
pub fn field<R>(ui: &mut Ui, label: &str, add_controls: impl FnOnce(&mut Ui, Id) -> R) -> R {
    if !is_short(ui.ctx()) {
        ui.add_space(GAP_SMALL);
    }
    if is_narrow(ui.ctx()) {
        let column = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let label = ui.weak(label).id;
            ui.horizontal_wrapped(|ui| add_controls(ui, label)).inner
        });
        return column.inner;
    }
    let line = ui.horizontal_top(|ui| {
        let size = vec2(FIELD_LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(label).wrap()).id
        });
        ui.vertical(|ui| ui.horizontal_wrapped(|ui| add_controls(ui, label.inner)).inner).inner
    });
    line.inner
}
