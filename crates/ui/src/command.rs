//! Commands as data: one table gives each its label, tooltip, icon and keys, for menus, buttons and the keyboard.

use egui::{Button, Context, Event, Key, KeyboardShortcut, Modifiers, Response, Ui};
pub use lucide_icons::Icon;

use crate::text::Strings;

const HAD_POPUP: &str = "a popup was open as the pass began";

pub const PLAIN: Modifiers = Modifiers::NONE;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Declares an enum of commands: `Save => "save", Save, [CTRL + S];` names the message, the icon and the keys.
/// With `, repeats` before the semicolon, holding a key runs the command again and again.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "it means the caller's strings")]
macro_rules! commands {
    ($visibility:vis enum $name:ident {
        $($variant:ident => $id:literal, $icon:ident, [$($modifiers:ident + $key:ident),*] $(, $repeats:ident)?;)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($variant),+ }

        impl $crate::command::Command for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn strings() -> &'static $crate::text::Strings {
                &crate::strings::STRINGS
            }

            fn id(self) -> &'static str {
                match self { $(Self::$variant => concat!("command-", $id)),+ }
            }

            fn icon(self) -> $crate::command::Icon {
                match self { $(Self::$variant => $crate::command::Icon::$icon),+ }
            }

            fn repeats(self) -> bool {
                match self { $(Self::$variant => stringify!($($repeats)?) == "repeats"),+ }
            }

            fn shortcuts(self) -> &'static [egui::KeyboardShortcut] {
                match self {
                    $(Self::$variant => const {
                        &[$(egui::KeyboardShortcut::new($crate::command::$modifiers, egui::Key::$key)),*]
                    }),+
                }
            }
        }
    };
}

pub trait Command: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn strings() -> &'static Strings;
    fn id(self) -> &'static str;
    fn icon(self) -> Icon;
    fn repeats(self) -> bool;
    fn shortcuts(self) -> &'static [KeyboardShortcut];

    fn label(self) -> String {
        Self::strings().get(self.id(), None, None)
    }

    fn tip(self) -> String {
        Self::strings().tip(self.id())
    }

    /// The first shortcut as the platform writes it; empty if there is none, and for someone who uses touch.
    fn keys(self, ctx: &Context) -> String {
        if crate::layout::uses_touch(ctx) {
            return String::new();
        }
        let keys = self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut)).unwrap_or_default();
        keys.replace("Comma", ",")
            .replace("Equals", "=")
            .replace("Minus", "-")
            .replace("Escape", "Esc")
            .replace("OpenBracket", "[")
            .replace("CloseBracket", "]")
    }

    /// Adds the command's name, keys and explanation as a tooltip.
    fn explain(self, response: Response) -> Response {
        self.explain_with(response, |_| {})
    }

    /// The same, with `more` under it.
    fn explain_with(self, response: Response, more: impl Fn(&mut Ui)) -> Response {
        let tooltip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.strong(self.label());
                ui.weak(self.keys(ui.ctx()));
            });
            ui.label(self.tip());
            more(ui);
        };
        response.accessible_name(self.label()).on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
    }

    /// Returns whether it was chosen.
    fn menu_item(self, ui: &mut Ui, enabled: bool, checked: bool) -> bool {
        let button = Button::new((self.icon().unicode().to_string(), self.label())).selected(checked).gap(8.0);
        self.explain(ui.add_enabled(enabled, button.shortcut_text(self.keys(ui.ctx())))).clicked()
    }

    fn with_keys(modifiers: Modifiers, key: Key) -> Option<Self> {
        let matches = |keys: &KeyboardShortcut| keys.logical_key == key && modifiers.matches_exact(keys.modifiers);
        Self::ALL.iter().copied().find(|command| command.shortcuts().iter().any(matches))
    }

    /// Takes this frame's key presses that are commands, in order.
    fn take_pressed(ctx: &Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused();
        let mut pressed = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Key { key, physical_key, modifiers, pressed: true, repeat } = *event else { return true };
                if typing && edits_text(key, modifiers) {
                    return true;
                }
                let command = Self::with_keys(modifiers, key).or_else(|| {
                    // On some layouts the digits need Shift, and without it their keys give other signs.
                    let digit = [Some(key), physical_key]
                        .into_iter()
                        .flatten()
                        .find(|key| (Key::Num0..=Key::Num9).contains(key))?;
                    Self::with_keys(Modifiers { shift: false, ..modifiers }, digit)
                });
                pressed.extend(command.filter(|command| !repeat || command.repeats()));
                command.is_none()
            });
        });
        pressed
    }
}

/// Whether a text field has a use for this key.
fn edits_text(key: Key, modifiers: Modifiers) -> bool {
    use Key::{Comma, E, F1, F12, G, N, O, P, Q, S, Y, Z};
    // Text fields use many keys with Ctrl, and more on macOS, so only those for files and the window pass.
    if modifiers.command {
        !matches!(key, Comma | E | G | N | O | P | Q | S | Y | Z)
    } else {
        !(F1..=F12).contains(&key)
    }
}

/// Whether a menu, a drop-down list or a dialog has the keyboard and the pointer, or had them as this pass began.
/// So the click that closes a menu does nothing else.
pub fn keys_are_taken(ctx: &Context) -> bool {
    let had_popup = ctx.data(|data| data.get_temp(egui::Id::unique(HAD_POPUP))) == Some(true);
    had_popup || egui::Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Takes a press of `key` that no widget or dialog has a use for.
pub fn take_key_if_unfocused(ctx: &Context, key: Key) -> bool {
    !keys_are_taken(ctx)
        && ctx.memory(|memory| memory.focused().is_none())
        && ctx.input_mut(|input| input.consume_key(PLAIN, key))
}

/// To be called before any widget.
pub(crate) fn begin_pass(ctx: &Context) {
    let has_popup = egui::Popup::is_any_open(ctx);
    ctx.data_mut(|data| data.insert_temp(egui::Id::unique(HAD_POPUP), has_popup));
    // A held Enter, Space or Esc counts once, so that it cannot go on to answer whatever its first press brought up.
    if !ctx.text_edit_focused() {
        let is_held = |event: &Event| {
            matches!(event, Event::Key { key: Key::Enter | Key::Space | Key::Escape, repeat: true, .. })
        };
        ctx.input_mut(|input| input.events.retain(|event| !is_held(event)));
    }
}

/// Takes the keyboard from whichever widget has it, and keeps this frame's arrow keys from passing it on.
pub fn release_focus(ctx: &Context) {
    ctx.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(egui::FocusDirection::None);
    });
}

/// Scrolls to a widget when the keyboard reaches it. egui's own `gained_focus` misses a move by an arrow key.
pub fn keep_focus_in_view(widget: &Response) {
    let memo = egui::Id::unique("last focus scrolled to");
    if widget.has_focus() && widget.ctx.data(|data| data.get_temp(memo)) != Some(widget.id) {
        widget.ctx.data_mut(|data| data.insert_temp(memo, widget.id));
        widget.scroll_to_me(None);
    }
}

/// Gives `first` the focus when an arrow key is pressed and nothing has it.
pub fn focus_on_arrow_key(first: &Response) {
    if [Key::ArrowDown, Key::ArrowRight, Key::ArrowUp, Key::ArrowLeft]
        .into_iter()
        .any(|key| take_key_if_unfocused(&first.ctx, key))
    {
        first.request_focus();
        first.ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
}
