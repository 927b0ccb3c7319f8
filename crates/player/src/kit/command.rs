//! Commands as data: one table gives each its label, tooltip, icon and keys, for menus, buttons and the keyboard.

use egui::{Button, Context, Event, Key, KeyboardShortcut, Modifiers, Response, Ui};
pub use lucide_icons::Icon;

use super::text;

pub const PLAIN: Modifiers = Modifiers::NONE;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Declares an enum of commands: `Save => "save", Save, [CTRL + S];` names the message, the icon and the keys.
#[macro_export]
macro_rules! commands {
    ($visibility:vis enum $name:ident {
        $($variant:ident => $id:literal, $icon:ident, [$($modifiers:ident + $key:ident),*];)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($variant),+ }

        impl $crate::kit::command::Command for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => concat!("command-", $id)),+ }
            }

            fn icon(self) -> $crate::kit::command::Icon {
                match self { $(Self::$variant => $crate::kit::command::Icon::$icon),+ }
            }

            fn shortcuts(self) -> &'static [egui::KeyboardShortcut] {
                match self {
                    $(Self::$variant => const {
                        &[$(egui::KeyboardShortcut::new($crate::kit::command::$modifiers, egui::Key::$key)),*]
                    }),+
                }
            }
        }
    };
}

pub trait Command: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
    fn icon(self) -> Icon;
    fn shortcuts(self) -> &'static [KeyboardShortcut];

    fn label(self) -> String {
        text::get(self.id())
    }

    /// The first shortcut as the platform writes it; empty if there is none.
    fn keys(self, ctx: &Context) -> String {
        let keys = self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut)).unwrap_or_default();
        keys.replace("Comma", ",").replace("Equals", "=").replace("Minus", "-").replace("Escape", "Esc")
    }

    /// Adds the command's name, keys and explanation as a tooltip.
    fn explain(self, response: Response) -> Response {
        let tooltip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.strong(self.label());
                ui.weak(self.keys(ui.ctx()));
            });
            ui.label(text::tip(self.id()));
        };
        response.accessible_name(self.label()).on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
    }

    /// Returns whether it was chosen.
    fn menu_item(self, ui: &mut Ui, enabled: bool, checked: bool) -> bool {
        let button = Button::new((self.icon().unicode().to_string(), self.label())).selected(checked).gap(8.0);
        self.explain(ui.add_enabled(enabled, button.shortcut_text(self.keys(ui.ctx())))).clicked()
    }

    /// Takes this frame's key presses that are commands, in order.
    fn take_pressed(ctx: &Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused();
        let mut pressed = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Key { key, modifiers, pressed: true, .. } = *event else { return true };
                let matches =
                    |keys: &KeyboardShortcut| keys.logical_key == key && modifiers.matches_exact(keys.modifiers);
                let command = Self::ALL.iter().find(|command| command.shortcuts().iter().any(matches));
                let command = command.filter(|_| !(typing && edits_text(key, modifiers)));
                pressed.extend(command);
                command.is_none()
            });
        });
        pressed
    }
}

/// Whether a text field has a use for this key.
fn edits_text(key: Key, modifiers: Modifiers) -> bool {
    use Key::{A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, C, Delete, End, F1, F12, Home, V, X};
    if modifiers.command {
        matches!(key, A | C | V | X | ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Backspace | Delete | End | Home)
    } else {
        !(F1..=F12).contains(&key)
    }
}

/// Whether a menu, a drop-down list or a dialog has the keyboard.
pub fn keys_are_taken(ctx: &Context) -> bool {
    egui::Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Takes a press of `key` that no widget or dialog has a use for.
pub fn take_key_if_unfocused(ctx: &Context, key: Key) -> bool {
    !keys_are_taken(ctx)
        && ctx.memory(|memory| memory.focused().is_none())
        && ctx.input_mut(|input| input.consume_key(PLAIN, key))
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
