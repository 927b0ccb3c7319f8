//! Ice, stones, gaps and turning gravity in play, and what the board shows of gravity.

use std::time::Duration;

use egui::Key;
use llk_core::{Cell, Gravity, Level, Pos};
use llk_ui::art::TileSet;
use llk_ui::theme::{self, RED};
use llk_ui::view::render_png;

use crate::driver::{CTRL, Home, Player, level, play};

fn under(gravity: Gravity, rows: &str) -> Level {
    let mut level = level(rows);
    level.rules.gravity = gravity;
    level
}

fn cell(player: &Player, (row, col): (u8, u8)) -> Cell {
    player.game().board().cell(Pos::new(row, col)).unwrap()
}

/// The straight lines in the colour of centre lines and of a turning gravity's band.
fn accent_lines(player: &Player) -> Vec<Vec<egui::Pos2>> {
    let lines = player.lines(theme::palette(&player.harness.ctx).accent);
    lines.into_iter().filter(|points| points.len() == 2).collect()
}

#[test]
fn a_frozen_tile_says_why_it_cannot_be_picked_and_cracks_free() {
    let mut player = play(&level("1 1 2* 2"));
    player.expect(", frozen, row 0, column 2");
    player.expect("A frozen tile thaws when");
    player.click_tiles(&[(0, 2)]);
    player.expect("That tile is frozen");
    assert!(player.frames(RED).is_empty());
    player.click_tiles(&[(0, 3), (0, 2)]);
    assert!(player.tiles_left() == 4 && player.frames(RED)[0].contains(player.tile((0, 3)).center()));
    player.click_tiles(&[(0, 3), (0, 0), (0, 1)]);
    assert!(!player.shows(", frozen,") && player.splinters() > 0);
    player.wait(1.0);
    assert_eq!(player.splinters(), 0);
    player.keys(CTRL, Key::Z);
    player.expect(", frozen, row 0, column 2");
    player.keys(CTRL, Key::Y);
    assert!(player.splinters() > 0);
    player.click_tiles(&[(0, 2), (0, 3)]);
    assert_eq!(player.tiles_left(), 0);
}

#[test]
fn the_cursor_starts_on_a_free_tile_and_props_leave_ice_and_stones_alone() {
    let mut player = play(&level("1* 2 2 o / 3 1 3 o"));
    player.key(Key::ArrowRight);
    player.key(Key::Enter);
    assert!(player.frames(RED)[0].contains(player.tile((0, 1)).center()));
    let frozen = cell(&player, (0, 0));
    player.key(Key::S);
    assert_eq!(player.game().used(llk_core::Prop::Shuffle), 1);
    assert_eq!([cell(&player, (0, 0)), cell(&player, (0, 3))], [frozen, Cell::Stone]);
    player.key(Key::B);
    assert_eq!((player.tiles_left(), cell(&player, (0, 0)).kind()), (4, frozen.kind()));
    player.wait(1.0);
    player.win_by_hints();
    player.expect("Board cleared!");
}

#[test]
fn a_stone_rolls_into_a_gap_and_then_the_window_sleeps() {
    let mut level = under(Gravity::Down, "o 1 1 / ~ 2 2");
    level.rules.time_limit = None;
    let mut player = play(&level);
    player.click_tiles(&[(0, 0)]);
    player.expect("A stone never goes");
    player.click_tiles(&[(0, 1), (0, 2)]);
    player.expect("stone, row 1, column 0");
    player.wait(0.15);
    assert!(player.has_turned_sprite());
    player.wait(5.0);
    assert!(!player.has_turned_sprite() && player.repaint_delay() > Duration::from_millis(100));
}

#[test]
fn with_reduced_motion_nothing_rolls_or_flies() {
    let mut player = play(&under(Gravity::Down, "o 1 1 2* / ~ 3 3 2"));
    player.keys(CTRL, Key::Comma);
    player.click("Reduce motion");
    player.key(Key::Escape);
    player.click("Resume");
    player.click_tiles(&[(0, 1), (0, 2)]);
    player.wait(0.15);
    assert_eq!(cell(&player, (1, 0)), Cell::Stone);
    assert!(!player.has_turned_sprite() && player.splinters() == 0);
}

#[test]
fn a_turning_gravity_shows_its_next_side_through_undo_redo_and_a_restart_of_the_program() {
    let mut level = under(Gravity::Down, "1 1 4 / 2 2 4 / 3 3 ~");
    level.rules.gravity_turns = true;
    let home = Home::new();
    let mut player = home.player(Some(&home.save("level.ron", &level)));
    let middle = player.tile((1, 1)).center();
    let side = |player: &Player| {
        let [band] = &accent_lines(player)[..] else { panic!("there is not one band") };
        (band[0].lerp(band[1], 0.5) - middle).normalized().round()
    };
    player.expect("Next gravity: Down");
    assert_eq!(side(&player), egui::Vec2::DOWN);
    player.click_tiles(&[(0, 0), (0, 1)]);
    assert_eq!(side(&player), egui::Vec2::DOWN, "tiles are still falling");
    player.wait(0.5);
    assert_eq!(side(&player), egui::Vec2::LEFT);
    player.keys(CTRL, Key::Z);
    assert_eq!(side(&player), egui::Vec2::DOWN);
    player.keys(CTRL, Key::Y);
    player.expect("Next gravity: Left");
    let board = player.game().board().clone();
    drop(player);
    let player = home.player(Some(&home.path("level.ron")));
    assert_eq!(*player.game().board(), board);
    player.expect("Next gravity: Left");
}

#[test]
fn a_ledge_lies_over_a_hole_and_a_split_gravity_has_its_centre_lines() {
    let player = play(&under(Gravity::Down, "1 1 2 / . ~ 2"));
    let [ledge] = &player.lines(theme::palette(&player.harness.ctx).weak_text)[..] else { panic!("not one ledge") };
    assert!(ledge[0].lerp(ledge[1], 0.5).distance(player.tile((0, 0)).center_bottom()) < 4.0);
    assert!(accent_lines(&player).is_empty());

    let player = play(&under(Gravity::Inward, "1 1 2 / 3 3 2 / 4 4 ."));
    let [level, upright] = &accent_lines(&player)[..] else { panic!("not two centre lines") };
    assert_eq!(egui::pos2(upright[0].x, level[0].y), player.tile((1, 1)).min);
}

#[test]
fn the_subtitle_tells_of_the_mechanics_in_use_and_how_to_play_puts_them_first() {
    let mut player = play(&level("1 1* 2 2 o ~"));
    player.expect("Ice · Stones");
    assert!(!player.shows("Gaps"));
    player.menu("Help", "How to play");
    let texts = player.texts();
    let place = |words: &str| texts.iter().rposition(|text| text.contains(words)).unwrap();
    let in_order = ["Pick two equal tiles", "Arrow keys", "A frozen tile", "Stones block", "Holes are", "clockwise"];
    assert!(in_order.map(place).is_sorted(), "{texts:?}");
}

#[test]
fn a_picture_tells_every_mechanic_apart() {
    let mut levels = ["1 1 . .", "1 1 ~ .", "1 1 # .", "1 1 o .", "1 1* . ."].map(level).to_vec();
    levels.push(under(Gravity::Right, "1 1 . ."));
    levels.push(levels[5].clone());
    levels[6].rules.gravity_turns = true;
    let pictures: std::collections::HashSet<_> =
        levels.iter().map(|level| render_png(level, TileSet::Animals)).collect();
    assert_eq!(pictures.len(), 7);
}
