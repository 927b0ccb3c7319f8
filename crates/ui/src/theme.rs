//! The one palette and spacing scale of both programs.

use egui::{Color32, Context, CornerRadius, FontId, Margin, Stroke, Style};
use egui::{TextStyle, Theme, vec2};

pub const GAP_SMALL: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const GAP_LARGE: f32 = 16.0;
pub const RADIUS: f32 = 10.0;
/// Under a mouse.
pub(crate) const CONTROL_HEIGHT: f32 = 24.0;
/// The most that a drop-down list takes.
pub(crate) const LIST_HEIGHT: f32 = 420.0;

/// The selected tile and the link. These lie on tiles, so they do not change with the theme.
pub const RED: Color32 = rgb(0xe5_2b2b);
/// Hints.
pub const BLUE: Color32 = rgb(0x1f_74f0);
pub const GOLD: Color32 = rgb(0xf2_b01e);
/// Other tiles of the same kind.
pub const VIOLET: Color32 = rgb(0xb0_3ce0);
pub const GREEN: Color32 = rgb(0x1d_a550);
pub const ICE: Color32 = rgb(0x6f_c3f5);

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub struct Palette {
    /// Behind the board: at the top, and at the bottom.
    pub backdrop: [Color32; 2],
    pub panel: Color32,
    pub card: Color32,
    pub field: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
}

const DARK: Palette = Palette {
    backdrop: [rgb(0x17_3a45), rgb(0x0f_222d)],
    panel: rgb(0x1a_252e),
    card: rgb(0x22_313c),
    field: rgb(0x11_1a21),
    control: rgb(0x2e_414f),
    line: rgb(0x39_4c5a),
    text: rgb(0xec_f1f3),
    weak_text: rgb(0xa3_b4be),
    accent: rgb(0x4f_cdb9),
    on_accent: rgb(0x07_2622),
    good: rgb(0x6b_d98f),
    warning: rgb(0xf5_c04e),
    bad: rgb(0xff_8579),
};

const LIGHT: Palette = Palette {
    backdrop: [rgb(0xcf_e6e2), rgb(0xa9_cdcc)],
    panel: rgb(0xf2_f5f4),
    card: rgb(0xff_ffff),
    field: rgb(0xff_ffff),
    control: rgb(0xdf_e8e7),
    line: rgb(0xbf_cdcd),
    text: rgb(0x14_2229),
    weak_text: rgb(0x46_5a63),
    accent: rgb(0x0c_7a6d),
    on_accent: rgb(0xff_ffff),
    good: rgb(0x12_7a39),
    warning: rgb(0x75_4200),
    bad: rgb(0xc0_2a1e),
};

pub(crate) fn palette_of(theme: Theme) -> &'static Palette {
    if theme == Theme::Dark { &DARK } else { &LIGHT }
}

pub fn palette(ctx: &Context) -> &'static Palette {
    palette_of(ctx.theme())
}

pub fn install(ctx: &Context) {
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, palette_of(theme)));
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    let sizes =
        [(TextStyle::Small, 12.0), (TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 21.0)];
    style.text_styles.extend(sizes.map(|(text, size)| (text, FontId::proportional(size))));
    style.spacing.item_spacing = vec2(GAP, 6.0);
    style.spacing.button_padding = vec2(GAP, GAP_SMALL);
    style.spacing.interact_size.y = CONTROL_HEIGHT;
    style.spacing.window_margin = Margin::same(GAP_LARGE as i8);
    style.spacing.combo_height = LIST_HEIGHT;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = RADIUS.into();
    visuals.extreme_bg_color = palette.field;
    visuals.weak_text_color = Some(palette.weak_text);
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.bad;
    visuals.selection.bg_fill = palette.control.lerp_to_gamma(palette.accent, 0.4);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = palette.line;
    widgets.inactive.bg_stroke = Stroke::new(1.0, palette.line);
    for (widget, lift) in [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.0),
        (&mut widgets.hovered, 0.18),
        (&mut widgets.open, 0.18),
        (&mut widgets.active, 0.32),
    ] {
        widget.bg_fill = palette.control.lerp_to_gamma(palette.accent, lift);
        widget.weak_bg_fill = widget.bg_fill;
        widget.fg_stroke.color = palette.text;
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
