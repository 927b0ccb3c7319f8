//! Keys and clicks do what was meant, and nothing else.

use egui::{Event, Key, Modifiers, PointerButton, ViewportCommand, ViewportId, vec2};
use llk_core::level::Size;
use llk_core::{Cell, Gravity, Grid, Kind, Level, Prop, Status};
use llk_player::PlayerApp;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::driver::{CTRL, Home, LEVELS, button, edit, key, level, play};

#[test]
fn a_held_key_repeats_an_undo_and_never_a_prop() {
    let mut level = level(&["? ? ? ? ? ?"; 4].join("/"));
    level.rules.bomb_limit = None;
    let mut player = play(&level);
    for held in [Key::S, Key::B] {
        player.hold_key(held);
    }
    assert_eq!([Prop::Shuffle, Prop::Bomb].map(|prop| player.game().used(prop)), [1, 1]);
    player.hold_key(Key::U);
    assert_eq!(player.game().used(Prop::Undo), 2);
}

#[test]
fn what_was_meant_for_the_last_tile_does_not_press_the_result_card() {
    let mut player = play(&level("1 1"));
    for pressed in [Key::ArrowRight, Key::Enter, Key::ArrowRight] {
        player.key(pressed);
    }
    player.hold_key(Key::Enter);
    assert_eq!(player.status(), Status::Won);

    let mut player = play(&level("1 1"));
    player.click_tiles(&[(0, 0), (0, 1)]);
    player.click("Retry");
    assert_eq!(player.status(), Status::Won);
    player.wait(1.0);
    player.click("Retry");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn a_right_click_on_a_button_or_the_menus_spends_no_hint() {
    let mut player = play(&level("1 1"));
    for name in ["Bomb", "Pause", "Back", "File"] {
        let at = player.node(name).rect().center();
        player.send([true, false].map(|down| button(at, PointerButton::Secondary, down)));
    }
    assert_eq!(player.game().used(Prop::Hint), 0);
}

#[test]
fn the_board_gets_the_keyboard_back() {
    let detours: [&[Key]; 2] = [&[Key::Tab, Key::Tab], &[Key::P, Key::ArrowDown, Key::ArrowDown, Key::P]];
    for detour in detours {
        let mut player = play(&level("1 1"));
        for &pressed in detour.iter().chain(&[Key::ArrowRight, Key::Enter, Key::ArrowRight, Key::Enter]) {
            player.key(pressed);
        }
        assert_eq!(player.status(), Status::Won, "{detour:?}");
    }
}

#[test]
fn the_browser_scrolls_to_the_card_that_has_the_keyboard() {
    let mut player = Home::new().player(None);
    player.keys(CTRL, Key::L);
    for _ in 0..9 {
        player.key(Key::ArrowDown);
        player.wait(1.0);
    }
    let focused = player.harness.ctx.memory(|memory| memory.focused()).unwrap();
    let card = player.harness.ctx.read_response(focused).unwrap().rect;
    assert!(player.harness.ctx.content_rect().contains_rect(card) && !player.shows("First links"), "{card}");
}

#[test]
fn the_click_that_closes_a_menu_does_nothing_else() {
    let mut editor = edit(&level(". . . ."));
    editor.click("File");
    let at = editor.cell((0, 3));
    editor.send([
        Event::PointerMoved(at),
        button(at, PointerButton::Primary, true),
        button(at, PointerButton::Primary, false),
    ]);
    assert!(!editor.shows("Save as…"));
    editor.expect_grid(". . . .");
}

#[test]
fn digits_work_where_they_need_shift_and_a_text_field_keeps_its_keys() {
    let mut editor = edit(&level(". . ? ."));
    let three =
        |key, modifiers| Event::Key { key, physical_key: Some(Key::Num3), pressed: true, repeat: false, modifiers };
    for event in [three(Key::Num3, Modifiers::SHIFT), three(Key::Quote, Modifiers::NONE)] {
        editor.key(Key::Num1);
        editor.send([event]);
        editor.expect("Paint: Wall");
    }
    editor.click("Title");
    for pressed in [Key::K, Key::J, Key::L, Key::D, Key::R] {
        editor.keys(CTRL, pressed);
    }
    editor.expect_grid(". . ? .");
    assert!(!editor.shows("Resize the grid"));
}

#[test]
fn a_window_is_fitted_to_a_small_screen_and_the_player_remembers_its_own() {
    let mut player = Home::new().player(None);
    player.window().monitor_size = Some(vec2(960.0, 540.0));
    player.harness.step();
    let commands = &player.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::InnerSize(vec2(800.0, 480.0))), "{commands:?}");
    player.harness.set_size(vec2(800.0, 480.0));
    player.settle();
    player.click("Settings…");
    eframe::App::on_exit(player.harness.state_mut(), None);
    player.finish_tasks();
    assert!(std::fs::read_to_string(player.home.path("data/player.ron")).unwrap().contains("(800.0, 480.0)"));
}

#[test]
fn losing_the_keyboard_pauses_only_where_minimising_is_not_reported() {
    for (reports_minimising, expected) in [(true, Status::Playing), (false, Status::Paused)] {
        let home = Home::new();
        let (mut host, file) = (home.host(), home.save("a.ron", &level("1 1")));
        host.reports_minimising = reports_minimising;
        let mut player = home.start(|ctx| PlayerApp::new(ctx, host, LEVELS, Some(&file)));
        player.window().focused = Some(false);
        player.settle();
        assert_eq!(player.status(), expected);
    }
}

/// No search decides it soon: two `?` among thousands of shuffled tiles that slide.
fn beyond_the_dealer() -> Level {
    let mut cells: Vec<_> = (0..3_600).map(|tile| Cell::fixed(Kind::new(tile / 20 + 1).unwrap())).collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    cells[..2].fill(Cell::DEALT);
    let mut level = Level::new(Grid::from_fn(Size::clamped(60, 60), |_| cells.pop().unwrap()));
    level.rules.gravity = Gravity::Inward;
    level
}

#[test]
fn dealing_gives_up_with_a_reason_and_stops_when_the_player_leaves() {
    let mut player = play(&beyond_the_dealer());
    player.expect("No winnable deal was found");
    player.node("Search longer").click();
    player.await_text("Dealing…");
    player.send([key(Modifiers::NONE, Key::Escape)]);
    player.expect("Next: First links");
}
