//! Playing with fingers, and zooming the board.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase, Vec2, vec2};
use llk_core::Gravity;
use llk_ui::theme::{self, RED};

use crate::driver::{CTRL, Player, button, level, play};
use crate::small_windows::{SIDEWAYS, UPRIGHT};

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: egui::TouchDeviceId(0), id: egui::TouchId(id), phase, pos, force: None }
}

/// The first finger also moves the pointer, as it does in a real window.
fn land(at: Pos2) -> [Event; 3] {
    [finger(0, TouchPhase::Start, at), Event::PointerMoved(at), button(at, PointerButton::Primary, true)]
}

fn lift(at: Pos2) -> [Event; 3] {
    [finger(0, TouchPhase::End, at), button(at, PointerButton::Primary, false), Event::PointerGone]
}

fn swipe(player: &mut Player, from: Pos2, by: Vec2) {
    player.send(land(from));
    player.send([finger(0, TouchPhase::Move, from + by), Event::PointerMoved(from + by)]);
    player.send(lift(from + by));
}

fn tap(player: &mut Player, tile: (u8, u8)) {
    swipe(player, player.tile(tile).center(), vec2(3.0, 2.0));
}

/// The first finger rests on `at`, and the second moves to three times its distance.
fn pinch(player: &mut Player, at: Pos2, mut each_frame: impl FnMut(&Player)) {
    let second = |step: u8| at + vec2(40.0 + 8.0 * f32::from(step), 0.0);
    player.send(land(at));
    player.send([finger(1, TouchPhase::Start, second(0))]);
    for step in 1..=10 {
        player.harness.input_mut().events.push(finger(1, TouchPhase::Move, second(step)));
        player.harness.step();
        each_frame(player);
    }
    player.send([finger(1, TouchPhase::End, second(10))]);
    player.send(lift(at));
}

/// All its tiles are of one kind.
fn board(rows: usize, cols: usize) -> llk_core::Level {
    level(&vec![vec!["1"; cols].join(" "); rows].join("/"))
}

fn on_phone(level: &llk_core::Level, size: Vec2) -> Player {
    let mut player = play(level);
    player.resize(size);
    player
}

fn has_selection(player: &Player) -> bool {
    !player.frames(RED).is_empty()
}

#[test]
fn taps_match_and_leave_no_hover_and_no_word_of_keys() {
    let mut player = play(&board(4, 4));
    let hovers = |player: &Player| player.frames(theme::palette(&player.harness.ctx).accent).len();
    player.send([Event::PointerMoved(player.tile((2, 2)).center())]);
    assert_eq!(hovers(&player), 1);
    tap(&mut player, (0, 0));
    assert!(has_selection(&player));
    tap(&mut player, (0, 1));
    assert_eq!((player.tiles_left(), hovers(&player)), (14, 0));
    assert!(player.node("Undo").rect().size().min_elem() >= 44.0);
    player.key(Key::F1);
    player.expect("Pinch to zoom");
    assert!(!player.shows("Ctrl"));
    player.click("Close");
    player.key(Key::F1);
    player.expect("Ctrl+Z");
}

#[test]
fn a_pinch_zooms_and_a_drag_pans_and_neither_selects() {
    let mut player = on_phone(&board(20, 20), UPRIGHT);
    let whole = player.tile((10, 10));
    swipe(&mut player, whole.center(), vec2(40.0, 0.0));
    assert_eq!((player.tile((10, 10)), has_selection(&player)), (whole, false));

    pinch(&mut player, whole.center(), |_| ());
    let zoomed = player.tile((10, 10));
    assert!((zoomed.width() / whole.width() - 3.0).abs() < 0.1, "{whole} became {zoomed}");
    assert!(zoomed.contains(whole.center()) && !has_selection(&player));

    swipe(&mut player, zoomed.center(), vec2(-60.0, 30.0));
    let moved = player.tile((10, 10)).min - zoomed.min;
    assert!((moved - vec2(-60.0, 30.0)).length() < 3.0 && !has_selection(&player), "{moved}");

    tap(&mut player, (10, 10));
    tap(&mut player, (10, 11));
    assert_eq!(player.tiles_left(), 398);
    player.click("Fit");
    assert_eq!(player.tile((9, 10)), whole.translate(vec2(0.0, -whole.height())));
}

#[test]
fn tile_art_is_drawn_afresh_only_after_a_pinch() {
    let mut player = on_phone(&board(20, 20), UPRIGHT);
    let newest_sheet = |player: &Player| {
        let textures = player.harness.ctx.tex_manager();
        textures.read().allocated().filter(|(_, meta)| meta.name == "tiles").map(|(&id, _)| id).max().unwrap()
    };
    let (before, at) = (newest_sheet(&player), player.tile((10, 10)).center());
    pinch(&mut player, at, |player| assert_eq!(newest_sheet(player), before));
    player.wait(1.0);
    assert_ne!(newest_sheet(&player), before);
}

#[test]
fn the_wheel_and_the_keys_zoom_and_the_mouse_drags() {
    let mut player = play(&board(20, 30));
    let whole = player.tile((10, 15));
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, 200.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    player.send([Event::PointerMoved(whole.center()), wheel]);
    for _ in 0..5 {
        player.wait(0.1);
    }
    let zoomed = player.tile((10, 15));
    assert!(zoomed.width() > whole.width() * 1.5 && zoomed.contains(whole.center()), "{whole} became {zoomed}");
    let (from, to) = (zoomed.center(), zoomed.center() + vec2(80.0, 0.0));
    player.send([button(from, PointerButton::Primary, true), Event::PointerMoved(to)]);
    player.send([button(to, PointerButton::Primary, false)]);
    assert!(player.tile((10, 15)).contains(to) && !has_selection(&player));
    player.key(Key::Num0);
    assert_eq!(player.tile((10, 15)), whole);
    player.key(Key::Plus);
    assert!(player.tile((10, 15)).width() > whole.width());
    player.key(Key::Minus);
    assert_eq!(player.tile((10, 15)), whole);
}

#[test]
fn a_hint_and_the_cursor_come_into_view() {
    let mut player = play(&board(20, 30));
    let is_in_view = |player: &Player, tile| player.harness.ctx.content_rect().contains_rect(player.tile(tile));
    player.key(Key::ArrowDown);
    for _ in 0..6 {
        player.key(Key::Plus);
    }
    assert!(!is_in_view(&player, (0, 0)) && !is_in_view(&player, (19, 29)));
    player.key(Key::ArrowUp);
    player.key(Key::ArrowLeft);
    assert!(is_in_view(&player, (19, 29)) && !is_in_view(&player, (0, 0)));
    player.key(Key::H);
    let pair = player.game().hint().unwrap().pair;
    assert!([pair.0, pair.1].iter().all(|pos| is_in_view(&player, (pos.row, pos.col))));
}

#[test]
fn a_wide_board_is_turned_on_an_upright_phone_and_its_gravity_with_it() {
    let mut wide = board(9, 16);
    wide.rules.gravity = Gravity::Down;
    let mut player = on_phone(&wide, SIDEWAYS);
    assert!(player.tile((0, 0)).width() >= 34.0 && player.tile((0, 1)).left() > player.tile((0, 0)).left());
    player.expect("Gravity: Down");

    player.resize(UPRIGHT);
    let first = player.tile((0, 0));
    assert!(first.width() >= 34.0, "{first}");
    assert_eq!(player.tile((1, 0)), first.translate(vec2(-first.width(), 0.0)));
    player.expect("Gravity: Left");
    let arrows = player.lines(theme::palette(&player.harness.ctx).accent);
    assert!(arrows.len() == 32 && arrows.iter().all(|arrow| arrow[1].x < arrow[0].x.min(arrow[2].x)));
    // The cursor starts in the top right corner, and goes the way of its key.
    for key in [Key::ArrowDown, Key::ArrowLeft, Key::Enter] {
        player.key(key);
    }
    assert!(player.tile((1, 0)).contains_rect(player.frames(RED)[0]));
    tap(&mut player, (1, 1));
    assert_eq!(player.tiles_left(), 142);
}

#[test]
fn a_match_shows_its_combo_and_the_bar_what_speed_can_earn() {
    let mut timed = board(2, 4);
    (timed.rules.time_limit, timed.rules.time_bonus) = (82.try_into().ok(), 2);
    let mut player = play(&timed);
    player.wait(10.0);
    player.expect("Star: 0:50 left · Time bonus +142");
    player.click_tiles(&[(0, 0), (0, 1)]);
    let second = player.tile((1, 3));
    player.click_tiles(&[(1, 2), (1, 3)]);
    assert!(second.contains(player.painted_text("Combo ×2 · +2 s").unwrap().center()));
    player.wait(51.0);
    assert!(player.painted_text("Combo ×2 · +2 s").is_none() && !player.shows("Star:"));
}

#[test]
fn copied_shows_also_where_no_game_runs() {
    let mut player = play(&level("1 2/2 1"));
    player.expect("unsolvable");
    player.keys(CTRL, Key::G);
    player.expect("The share code is on the clipboard.");
    player.wait(4.0);
    assert!(!player.shows("clipboard"));
}

#[test]
fn a_huge_board_offers_the_zoom_and_its_cursor_starts_in_view() {
    let mut player = play(&board(40, 40));
    player.expect("to zoom");
    for _ in 0..6 {
        player.key(Key::Plus);
    }
    let middle = player.tile((20, 20));
    player.key(Key::ArrowRight);
    assert!(!player.shows("to zoom"));
    assert!(player.tile((20, 20)).center().distance(middle.center()) < middle.width());
}
