//! Playing with fingers, and zooming the board.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, TouchPhase, Vec2, vec2};
use llk_core::{Cell, Gravity, Kind, Move, Pos};
use llk_ui::theme::{self, BLUE, RED};

use crate::driver::{CTRL, Player, button, level, play};
use crate::small_windows::{SIDEWAYS, SMALL, UPRIGHT};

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

/// What a finger sends, frame by frame. `first` is where the finger is that landed before it, if one is still down.
type Report = fn(id: u64, phase: TouchPhase, at: Pos2, first: Option<Pos2>) -> Vec<Vec<Event>>;

/// Only the first finger moves the pointer.
const AS_A_WINDOW: Report = |id, phase, at, first| {
    let pointer = [Event::PointerMoved(at), button(at, PointerButton::Primary, phase == TouchPhase::Start)];
    let pointer = pointer.into_iter().filter(|_| first.is_none() && id == 0);
    vec![[finger(id, phase, at)].into_iter().chain(pointer).collect()]
};

/// Each finger is a mouse in a frame of its own. Then the button is reported again, at the first finger.
const AS_A_BROWSER: Report = |id, phase, at, first| {
    let press = |at| button(at, PointerButton::Primary, phase == TouchPhase::Start);
    vec![vec![press(at)], vec![press(first.unwrap_or(at)), finger(id, phase, at)]]
};

#[test]
fn taps_of_two_thumbs_that_overlap_count_in_the_order_of_landing() {
    for report in [AS_A_WINDOW, AS_A_BROWSER] {
        for lifting in [[0, 1], [1, 0]] {
            let mut player = on_phone(&level("1 1 2 2 / 3 3 4 4"), UPRIGHT);
            tap(&mut player, (0, 0));
            let thumbs = [(0, 1), (1, 3)].map(|tile| player.tile(tile).center());
            let landings = [(0, TouchPhase::Start), (1, TouchPhase::Start)];
            for (id, phase) in landings.into_iter().chain(lifting.map(|id| (id, TouchPhase::End))) {
                let is_behind = id == 1 && (phase == TouchPhase::Start || lifting[0] == 1);
                for frame in report(id, phase, thumbs[id as usize], is_behind.then_some(thumbs[0])) {
                    player.send(frame);
                }
            }
            assert_eq!(player.tiles_left(), 6);
            assert!(player.tile((1, 3)).contains_rect(player.frames(RED)[0]));
        }
    }
}

#[test]
fn a_resting_thumb_and_a_cancelled_touch_pick_nothing() {
    let mut player = on_phone(&board(4, 4), UPRIGHT);
    let [resting, tapped] = [(0, 0), (0, 1)].map(|tile| player.tile(tile).center());
    player.send([finger(7, TouchPhase::Start, resting)]);
    player.send([finger(7, TouchPhase::Cancel, resting)]);
    assert!(!has_selection(&player));
    player.send(land(resting));
    player.wait(2.0);
    player.send([finger(1, TouchPhase::Start, tapped), finger(1, TouchPhase::End, tapped)]);
    player.send(lift(resting));
    assert!(player.tiles_left() == 16 && player.tile((0, 1)).contains_rect(player.frames(RED)[0]));
}

#[test]
fn no_control_covers_a_hint_or_the_cursor_in_a_corner() {
    let mut corner = board(20, 20);
    for col in [18, 19] {
        corner.grid[Pos::new(19, col)] = Cell::fixed(Kind::new(2).unwrap());
    }
    for size in [UPRIGHT, SIDEWAYS, SMALL, vec2(800.0, 600.0)] {
        let mut player = on_phone(&corner, size);
        for _ in 0..4 {
            player.key(Key::Plus);
        }
        let expect_clear = |player: &Player, tile| {
            let rect = player.tile(tile);
            assert!(player.harness.ctx.content_rect().contains_rect(rect), "{rect} in {size}");
            for control in ["Fit", "Hint", "Pause", "Back"] {
                assert!(!player.node(control).rect().intersects(rect), "{control} covers {tile:?} in {size}");
            }
        };
        player.key(Key::H);
        assert!(matches!(player.game().hint().unwrap().pair, Move(a, b) if a.row == 19 && b.row == 19));
        expect_clear(&player, (19, 18));
        expect_clear(&player, (19, 19));
        player.click("Fit");
        player.key(Key::ArrowDown);
        for _ in 0..4 {
            player.key(Key::Plus);
        }
        for (key, tile) in [(Key::ArrowUp, (19, 0)), (Key::ArrowLeft, (19, 19)), (Key::ArrowDown, (0, 19))] {
            player.key(key);
            expect_clear(&player, tile);
        }
    }
}

#[test]
fn the_diamonds_of_a_hint_keep_off_the_lettering() {
    for cols in [2, 6, 12] {
        let mut player = on_phone(&board(cols, cols), SMALL);
        player.key(Key::H);
        let tiles = (0..cols as u8).flat_map(|row| (0..cols as u8).map(move |col| (row, col)));
        let lettering: Vec<Rect> =
            tiles.map(|tile| player.tile(tile)).map(|tile| tile.shrink(tile.width() * 0.075)).collect();
        let mut diamonds = 0;
        for clipped in &player.harness.output().shapes {
            if let Shape::Path(diamond) = &clipped.shape
                && diamond.fill == BLUE
            {
                let tips = &diamond.points;
                let mut outline = (0..4).flat_map(|tip| [tips[tip], tips[tip].lerp(tips[(tip + 1) % 4], 0.5)]);
                assert!(outline.all(|point| lettering.iter().all(|room| !room.contains(point))));
                diamonds += 1;
            }
        }
        assert_eq!(diamonds, 8);
    }
}

#[test]
fn a_puzzle_fills_an_upright_phone_and_an_empty_margin_takes_no_room() {
    let mut player = on_phone(&board(5, 8), UPRIGHT);
    let plain = player.tile((0, 0)).union(player.tile((4, 7)));
    assert!(plain.area() > 0.55 * UPRIGHT.x * UPRIGHT.y, "{plain}");

    let (holes, tiles) = (". . . . . . . . . . . . .", ". . . 1 1 1 1 1 1 1 1 . .");
    player = on_phone(&level(&[holes, holes, tiles, tiles, tiles, tiles, tiles, holes].join("/")), UPRIGHT);
    assert_eq!(player.tile((2, 3)).union(player.tile((6, 10))), plain);
    // The cursor starts in the top right corner, and wraps round what is shown.
    for key in [Key::ArrowDown, Key::ArrowUp, Key::Enter] {
        player.key(key);
    }
    assert!(player.tile((2, 10)).contains_rect(player.frames(RED)[0]));
    tap(&mut player, (3, 10));
    assert_eq!(player.tiles_left(), 38);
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
