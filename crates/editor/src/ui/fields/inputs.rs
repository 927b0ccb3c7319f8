//! The widgets that edit one setting each.

use std::num::NonZeroU32;

use egui::{ComboBox, DragValue, Response, Ui};
use llk_core::level::{Copies, Depth};
use llk_core::{Gravity, Kind, Rules};
use llk_ui::{tr, words};
use strum::IntoEnumIterator;

/// A value from a file may lie outside the range, and stays until it is edited.
pub fn number(value: &mut u32, least: u32) -> DragValue<'_> {
    DragValue::new(value).range(least..=99_999).clamp_existing_to_range(false).speed(0.2)
}

pub fn copies(ui: &mut Ui, copies: &mut Copies) -> Response {
    let count = |new: Option<f64>| {
        if let Some(new) = new {
            // An odd number goes on to the next even one, the way it was heading.
            let (old, new) = (u32::from(*copies), new as u32);
            let even = if new > old { new.saturating_add(new % 2) } else { new - new % 2 };
            *copies = even.try_into().unwrap_or(*copies);
        }
        u32::from(*copies).into()
    };
    ui.add(DragValue::from_get_set(count).range(2..=99_998).clamp_existing_to_range(false).speed(0.2).max_decimals(0))
}

pub fn gravity(ui: &mut Ui, rules: &mut Rules, width: f32) -> Response {
    let before = rules.gravity;
    let response = choice(ui, &mut rules.gravity, &Gravity::ALL, words::gravity, width);
    if rules.gravity != before && !rules.gravity.can_turn() {
        rules.gravity_turns = false;
    }
    response
}

/// One that is set stays in reach where it has no meaning, so that it can be taken off.
pub fn depth(ui: &mut Ui, depth: &mut Option<Depth>, why_none: Option<String>, width: f32) -> Response {
    if let Some(reason) = why_none.filter(|_| depth.is_none()) {
        return ui.weak(reason);
    }
    let all: Vec<Option<Depth>> = [None].into_iter().chain(Depth::ALL.map(Some)).collect();
    choice(ui, depth, &all, |depth| tr!("depth-choice", depth = depth.map_or(0, u32::from)), width)
}

pub fn kinds(ui: &mut Ui, kinds: &mut Option<NonZeroU32>, usual: u32) -> Response {
    let most = Kind::LAST.number().into();
    let mut is_set = kinds.is_some();
    let mut response = ui.checkbox(&mut is_set, tr!("kinds-set")).accessible_name(tr!("kinds-toggle"));
    let mut count = kinds.map_or(usual.clamp(1, most), NonZeroU32::get);
    if is_set {
        response = ui.add(number(&mut count, 1).range(1..=most));
    }
    *kinds = NonZeroU32::new(count).filter(|_| is_set);
    response
}

pub fn with_unit(ui: &mut Ui, number: DragValue<'_>, unit: &str) -> Response {
    let response = ui.add(number);
    ui.weak(unit);
    response
}

pub fn limit(ui: &mut Ui, id: &str, value: &mut Option<u32>, (least, usual): (u32, u32), unit: &str) -> Response {
    let mut limited = value.is_some();
    let toggle = ui.checkbox(&mut limited, tr!("limit")).accessible_name(tr!("limit-toggle", field = tr!(id)));
    *value = limited.then(|| value.unwrap_or(usual));
    match value {
        Some(count) => with_unit(ui, number(count, least), unit),
        None => toggle,
    }
}

pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    all: &[T],
    name: impl Fn(T) -> String,
    width: f32,
) -> Response {
    let list = ComboBox::from_id_salt(std::any::type_name::<T>()).selected_text(name(*value)).width(width).truncate();
    let options = |ui: &mut Ui| {
        for &option in all {
            ui.selectable_value(value, option, name(option));
        }
    };
    list.show_ui(ui, options).response
}

/// A [`limit`] that cannot be zero.
pub fn limit_from_one(ui: &mut Ui, id: &str, value: &mut Option<NonZeroU32>, usual: u32, unit: &str) -> Response {
    let mut count = value.map(NonZeroU32::get);
    let response = limit(ui, id, &mut count, (1, usual), unit);
    *value = count.and_then(NonZeroU32::new);
    response
}

/// A [`choice`] that may be left to the player.
pub fn look<T: Copy + PartialEq + IntoEnumIterator>(
    ui: &mut Ui,
    value: &mut Option<T>,
    name: fn(T) -> String,
    width: f32,
) -> Response {
    let all: Vec<_> = [None].into_iter().chain(T::iter().map(Some)).collect();
    choice(ui, value, &all, |named| named.map_or_else(|| tr!("look-of-player"), name), width)
}
