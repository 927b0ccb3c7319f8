//! The play screen, with a test for each fault that other games have shipped.

use std::time::Duration;

use egui::{Key, PointerButton, pos2};
use llk_core::{Gravity, Level, Prop, Status};
use llk_ui::theme::{BLUE, RED};

use crate::driver::{CTRL, Home, Player, button, level, play};

fn falling(rows: &str) -> Level {
    let mut level = level(rows);
    level.rules.gravity = Gravity::Down;
    level
}

#[test]
fn a_click_selects_in_red_and_a_wrong_second_click_moves_the_selection() {
    let mut player = play(&level("1 3 2 1 / 1 3 1 2"));
    player.click_tiles(&[(0, 2)]);
    assert!(matches!(player.frames(RED)[..], [frame] if player.tile((0, 2)).contains_rect(frame)));
    player.click_tiles(&[(1, 3)]);
    player.expect("no line with at most two turns");
    assert!(matches!(player.frames(RED)[..], [frame] if player.tile((1, 3)).contains_rect(frame)));
    player.click_tiles(&[(0, 0)]);
    player.expect("different tiles");
    player.click_tiles(&[(0, 0)]);
    assert_eq!((player.frames(RED).len(), player.tiles_left()), (0, 8));
}

#[test]
fn the_link_is_drawn_through_its_corners_around_the_outside_at_any_scale() {
    for scale in [1.0, 1.25, 2.0] {
        let mut player = play(&level("1 2 1 / 3 2 3"));
        player.harness.set_pixels_per_point(scale);
        player.settle();
        let [first, second] = [(0, 0), (0, 2)].map(|tile| player.tile(tile));
        let on_pixels = |at: f32| (at * scale - (at * scale).round()).abs() < 0.01;
        assert!([first.left(), first.top(), first.width()].into_iter().all(on_pixels), "{first} is blurred at {scale}");
        player.click_tiles(&[(0, 0), (0, 2)]);
        let [start, up, across, end] = player.lines(RED)[0][..] else { panic!("not two turns") };
        assert!(start.distance(first.center()) < 0.1 && end.distance(second.center()) < 0.1);
        assert!(up.y < first.top() && up == pos2(start.x, across.y) && across.x == end.x);
    }
}

#[test]
fn fast_clicks_are_all_taken_and_three_never_remove_three_tiles() {
    let mut player = play(&level("1 1 1 1 2 2 3 3"));
    player.click_tiles(&[(0, 0), (0, 1), (0, 2)]);
    assert_eq!(player.tiles_left(), 6);
    player.click_tiles(&[(0, 3), (0, 4), (0, 5)]);
    assert_eq!(player.tiles_left(), 2);
}

#[test]
fn the_clock_counts_down_and_time_out_loses() {
    let mut player = play(&level("1 1 2 2"));
    player.expect("3:20");
    player.wait(185.0);
    player.expect("0:15");
    player.expect("Time is running out");
    player.wait(15.0);
    player.expect("Time is up");
    player.click("Restart");
    player.expect("3:20");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn an_empty_board_wins_and_stops_the_clock() {
    let mut player = play(&level("1 1"));
    player.wait(20.0);
    player.click_tiles(&[(0, 0), (0, 1)]);
    player.wait(500.0);
    player.expect("Board cleared!");
    player.expect("3:00");
    assert!(player.is_enabled("New game") && player.is_enabled("Restart"));
}

#[test]
fn pause_stops_the_clock_hides_the_tiles_and_takes_no_moves() {
    let mut player = play(&level("1 . . . . . / 1 . . . . ."));
    let tiles = [(0, 0), (1, 0)].map(|tile| player.tile(tile).center());
    player.key(Key::P);
    assert!(!player.shows("fox"));
    player.send(tiles.into_iter().flat_map(|at| [true, false].map(|down| button(at, PointerButton::Primary, down))));
    player.key(Key::B);
    player.wait(500.0);
    player.click("Resume");
    player.expect("3:20");
    assert_eq!(player.tiles_left(), 2);
}

#[test]
fn minimising_or_opening_a_dialog_pauses() {
    let mut player = play(&level("1 1"));
    player.window().minimized = Some(true);
    player.settle();
    player.wait(500.0);
    player.window().minimized = Some(false);
    assert_eq!(player.status(), Status::Paused);
    player.click("Resume");
    player.menu("Help", "About");
    player.expect("Twemoji");
    assert_eq!(player.status(), Status::Paused);
}

fn cover_and_raise(player: &mut Player) {
    for is_covered in [true, false] {
        player.window().occluded = Some(is_covered);
        player.window().focused = Some(!is_covered);
        player.wait(500.0 * f64::from(!is_covered));
    }
}

#[test]
fn a_window_that_opens_behind_another_starts_its_game_when_it_comes_to_the_front() {
    let mut player = play(&level("1 1 2 2"));
    cover_and_raise(&mut player);
    assert_eq!(player.status(), Status::Playing);
    player.expect("3:20");
    player.click_tiles(&[(0, 0), (0, 1)]);
    cover_and_raise(&mut player);
    assert_eq!(player.status(), Status::Paused);

    let home = player.home.clone();
    drop(player);
    let mut resumed = home.player(None);
    cover_and_raise(&mut resumed);
    assert_eq!((resumed.status(), resumed.tiles_left()), (Status::Paused, 2));
}

#[test]
fn a_right_click_on_the_backdrop_hints_in_blue_and_repeating_it_is_free() {
    // Only the second partner of the first tile keeps this board solvable.
    let mut level = level("1 3 2 1 / 1 3 1 2");
    level.rules.hint_limit = Some(4);
    let mut player = play(&level);
    for _ in 0..10 {
        player.send([true, false].map(|down| button(pos2(5.0, 300.0), PointerButton::Secondary, down)));
    }
    let pair = player.game().hint().unwrap().pair;
    let hinted: Vec<_> = player.frames(BLUE).iter().map(egui::Rect::center).collect();
    assert_eq!(hinted, [pair.0, pair.1].map(|pos| player.tile((pos.row, pos.col)).center()));
    assert_eq!(player.game().left(Prop::Hint), Some(3));
    player.win_by_hints();
    player.expect("Board cleared!");
}

#[test]
fn hints_are_right_while_tiles_fall() {
    let mut player = play(&falling("5 3 2 4 / 1 2 3 1 / 1 4 1 5"));
    player.win_by_hints();
    assert_eq!(player.status(), Status::Won);
}

#[test]
fn undo_restores_two_tiles_of_one_column() {
    let level = falling("2 2 / 1 3 / 4 4 / 1 3");
    let mut player = play(&level);
    player.click_tiles(&[(1, 0), (3, 0)]);
    assert_eq!(player.tiles_left(), 6);
    player.keys(CTRL, Key::Z);
    assert_eq!(*player.game().board(), level.board());
    player.click("Redo");
    assert_eq!(player.tiles_left(), 6);
}

#[test]
fn a_dead_board_is_noticed_at_once_and_offers_what_is_left() {
    let mut level = level("1 3 2 1 / 1 3 1 2");
    level.rules.bomb_limit = Some(0);
    level.rules.shuffle_limit = Some(1);
    let mut player = play(&level);
    player.click_tiles(&[(0, 0), (1, 0), (0, 1), (1, 1)]);
    player.expect("No moves left");
    let offered = |label: &str| player.texts().iter().filter(|text| *text == label).count() - 1;
    assert_eq!(["Shuffle", "Bomb", "Undo", "Restart"].map(offered), [1, 0, 1, 1]);
    player.click("Shuffle");
    assert!(!player.shows("No moves left") && !player.is_enabled("Shuffle"));
    player.win_by_hints();
}

#[test]
fn a_bomb_removes_a_pair_and_is_counted() {
    let mut player = play(&level("1 1 2 2"));
    player.click("Bomb");
    assert_eq!((player.tiles_left(), player.is_enabled("Bomb")), (2, false));
    player.key(Key::B);
    player.expect("No bombs are left");
}

#[test]
fn new_game_deals_afresh_and_restart_does_not() {
    let mut player = play(&level(&["? ? ? ? ? ? ? ?"; 4].join("/")));
    let first = player.game().board().clone();
    assert!(first.to_grid().kind_counts().values().all(|&count| count == 4));
    player.click("Bomb");
    player.click("Restart");
    player.click("Start over");
    assert_eq!(*player.game().board(), first);
    player.click("New game");
    assert_ne!(*player.game().board(), first);
}

#[test]
fn levels_come_from_the_file_dialog_or_a_drop_and_a_bad_one_is_explained() {
    let home = Home::new();
    let mut player = home.player(None);
    player.keys(CTRL, Key::O);
    player.choose_file(&home.save("a.ron", &level("1 1")));
    assert_eq!(player.tiles_left(), 2);
    player.drop_file(&home.save("b.ron", &level("1 1 2 2")));
    assert_eq!(player.tiles_left(), 4);
    std::fs::write(home.path("c.ron"), "Level(\n  gird: [])").unwrap();
    player.drop_file(&home.path("c.ron"));
    player.expect("c.ron");
    player.expect("line 2, column 3");
    assert_eq!(player.tiles_left(), 4);
}

#[test]
fn an_unsolvable_or_invalid_level_says_so_before_play() {
    let mut player = play(&level("1 2 / 2 1"));
    player.expect("unsolvable");
    player.click("Try it with bombs and shuffles");
    player.click("Bomb");
    player.win_by_hints();
    play(&level("1 1 2")).expect("is on an odd number of tiles");
}

#[test]
fn the_player_sleeps_between_ticks_and_for_good_when_paused() {
    let mut player = play(&level("1 1"));
    player.wait(2.0);
    assert!((Duration::from_millis(200)..Duration::from_millis(1100)).contains(&player.repaint_delay()));
    player.key(Key::P);
    player.wait(2.0);
    assert_eq!(player.repaint_delay(), Duration::MAX);
}
