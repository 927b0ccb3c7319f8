//! Targets, fuses, face-down tiles, move limits and par, in the player and in the editor.

use egui::accesskit::Role;
use egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use llk_core::level::{Backdrop, LinkTurns, Style, TileSet};
use llk_core::{Level, Pack};

use crate::driver::{CTRL, Editor, Home, edit, level, play};
use crate::receiving::save_pack;
use crate::small_windows::{SIDEWAYS, UPRIGHT, expect_fit};

fn fenced(rows: &str, move_limit: u32) -> Level {
    let mut level = level(rows);
    (level.rules.outside, level.rules.move_limit) = (false, move_limit.try_into().ok());
    level
}

#[test]
fn a_fuse_counts_down_and_its_loss_is_named_and_rewound() {
    let mut player = play(&fenced("1@2 2 2 1 3 3", 0));
    player.expect("fox, fuse 2");
    player.click_tiles(&[(0, 4), (0, 5)]);
    player.expect("fox, fuse 1");
    player.click_tiles(&[(0, 1), (0, 2)]);
    player.await_text("A fuse burnt down");
    player.click_tiles(&[(0, 0), (0, 3)]);
    player.key(Key::S);
    assert_eq!(player.tiles_left(), 2);
    player.key(Key::Enter);
    player.expect("fox, fuse 2");
}

#[test]
fn moves_left_stand_where_the_clock_does_and_targets_are_counted() {
    let mut untimed = fenced("1! 2 2 1 3 3", 2);
    untimed.rules.time_limit = None;
    let mut player = play(&untimed);
    player.expect("1 target left");
    assert!(player.shows("2 moves left") && !player.shows("Time played"));
    player.click_tiles(&[(0, 4), (0, 5), (0, 1), (0, 2)]);
    player.await_text("The moves are used up");
    player.key(Key::Enter);
    player.click_tiles(&[(0, 1), (0, 2), (0, 0), (0, 3)]);
    player.expect("Every target is free!");

    let mut timed = play(&fenced("1! 2 2 1 3 3", 2));
    for size in [UPRIGHT, SIDEWAYS] {
        timed.resize(size);
        assert!(timed.shows("2 moves left") && timed.shows("Time left"));
        expect_fit(&mut timed);
    }
}

#[test]
fn a_face_down_tile_shows_only_while_picked_and_after_a_miss() {
    let mut player = play(&level("1^ 2^ 2^ 1^"));
    assert!(!player.shows("fox") && !player.shows("frog"));
    player.click_tiles(&[(0, 0)]);
    assert!(player.shows("fox, face down") && !player.shows("frog"));
    player.node("tile, face down, row 0, column 1").click();
    player.harness.run_steps(3);
    assert!(player.shows("fox") && player.shows("frog"));
    player.wait(2.0);
    assert!(!player.shows("fox") && player.shows("frog"));
}

#[test]
fn a_puzzle_tells_its_par_and_a_longer_win_loses_a_star() {
    let mut puzzle = fenced("1! 2 2 1 3 3", 0);
    puzzle.change_style(Style::Puzzle);
    let mut player = play(&puzzle);
    player.expect("0 moves, par 2");
    player.expect("One way to reach par");
    player.click_tiles(&[(0, 4), (0, 5), (0, 1), (0, 2), (0, 0), (0, 3)]);
    player.expect("2 of 3 stars");
    player.wait(1.0);
    player.keys(CTRL, Key::R);
    player.click_tiles(&[(0, 1), (0, 2), (0, 0), (0, 3)]);
    player.expect("3 of 3 stars");
}

#[test]
fn each_new_rule_has_its_card_and_a_miss_names_the_turns() {
    let mut all = level("1! 2@9 / 1 2^ / 3 4 / 4 3 / . .");
    (all.rules.move_limit, all.rules.link_turns, all.tile_set) =
        (9.try_into().ok(), LinkTurns::NONE, Some(TileSet::Food));
    let home = Home::of_newcomer();
    let mut player = home.player(Some(&home.save("level.ron", &all)));
    for rule in ["Targets", "Move limit", "Fuses", "Face-down tiles", "Straight lines"] {
        player.expect(&format!("New: {rule}"));
        player.key(Key::Enter);
    }
    assert!(!player.shows("fox"), "the level's own pictures count for placed tiles too");
    player.click_tiles(&[(2, 0), (3, 1)]);
    player.expect("no straight line joins them");
}

#[test]
fn marks_are_painted_with_each_tool_and_taken_off_one_by_one() {
    let mut editor = edit(&level("1 2 # ? / 2 1 . ?"));
    editor.click("Target");
    editor.drag(&[(0, 0), (0, 2)]);
    editor.key(Key::Num8);
    editor.key(Key::F);
    editor.drag(&[(0, 3)]);
    editor.key(Key::Num9);
    editor.key(Key::R);
    editor.drag(&[(0, 1), (1, 3)]);
    editor.expect_grid("1! 2!^ # ?@10^ / 2 1^ . ?@10^");
    editor.key(Key::Num8);
    editor.click("Length of the fuse");
    editor.keys(CTRL, Key::A);
    editor.type_text("3");
    editor.key(Key::Enter);
    editor.drag(&[(1, 0)]);
    editor.drag_with(PointerButton::Secondary, &[(0, 1), (0, 3)]);
    editor.expect_grid("1! 2!^ # ?^ / 2@3 1^ . ?@10^");
}

#[test]
fn the_editor_blames_the_goal_offers_more_moves_and_sets_the_limit_to_par() {
    let mut editor = edit(&fenced("1@1 2 2 1 3@9 3", 0));
    editor.await_text("No order of moves takes the marked fuse off in time");
    editor.await_text("Lengthen a fuse to 2");
    editor.click("Lengthen a fuse to 2");
    editor.await_text("Solvable");
    editor.expect_grid("1@2 2 2 1 3@9 3");

    let mut editor = edit(&fenced("1! 2 2 1 3! 3", 1));
    editor.await_text("No order of moves frees the marked target in one move.");
    let mut editor = edit(&fenced("1! 2 2 1 3 3", 0));
    editor.await_text("Par 2 · one solution");
    editor.click("Allow only 2 moves");
    assert_eq!(editor.app().level().rules.move_limit, 2.try_into().ok());
}

fn choose(editor: &mut Editor, field: &str, option: &str) {
    editor.harness.get_by_role_and_label(Role::ComboBox, field).click();
    editor.settle();
    editor.click(option);
}

#[test]
fn one_choice_makes_a_puzzle_and_one_step_gives_it_to_the_pack() {
    let mut first = level("1 1");
    first.backdrop = Some(Backdrop::Dusk);
    let home = Home::new();
    let mut editor = home.editor(Some(&save_pack(&home, "pack.ron", &Pack::new([first, level("2 2"), level("3 3")]))));
    choose(&mut editor, "Style", "Puzzle");
    editor.keys(CTRL | Modifiers::SHIFT, Key::A);
    editor.expect("changes 2 levels");
    editor.click("Style");
    editor.click("Apply");
    editor.expect("2 levels have changed.");
    editor.key(Key::PageDown);
    let second = editor.app().level();
    assert_eq!((second.style, second.backdrop), (Style::Puzzle, None));
    assert_eq!(
        (second.rules.time_limit, second.rules.bomb_limit, second.rules.shuffle_limit),
        (None, Some(0), Some(0))
    );
    editor.keys(CTRL, Key::Z);
    editor.key(Key::PageDown);
    assert_eq!(editor.app().level().style, Style::Classic);
}
