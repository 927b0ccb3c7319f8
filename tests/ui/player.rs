//! The player's screens, records and settings.

use std::fs;

use egui::{Event, Key};
use llk_core::{Difficulty, Gravity, Level, Prop, Status};
use llk_ui::text::{self, Language};

use crate::driver::{CTRL, Home, Player, level, play};
use crate::receiving::titled;

fn turn_on(player: &mut Player, setting: &str) {
    player.keys(CTRL, Key::Comma);
    player.click(setting);
    player.click("Close");
}

#[test]
fn the_first_level_teaches_and_winning_leads_on_and_is_remembered() {
    let home = Home::new();
    let mut player = home.player(None);
    player.key(Key::Enter);
    player.expect("at most two turns");
    player.win_by_hints();
    player.expect("2 of 3 stars");
    player.click("Watch a solution");
    player.wait(0.9);
    player.expect("1 / 5");
    player.key(Key::Escape);
    player.click("Next");
    assert!(player.tiles_left() > 10);
    player.key(Key::B);
    drop(player);
    let mut player = home.player(None);
    player.key(Key::Escape);
    player.expect("2 of 3 stars, best time 0:0");
    player.key(Key::Escape);
    player.expect("2 of 228 stars");
}

#[test]
fn a_whole_game_is_played_by_keyboard() {
    let mut player = play(&level("1 2 / 1 2"));
    let keys = [Key::ArrowDown, Key::Enter, Key::ArrowDown, Key::Space, Key::ArrowLeft, Key::Enter, Key::ArrowUp];
    for key in keys {
        player.key(key);
    }
    assert_eq!((player.tiles_left(), player.lines(egui::Color32::BLACK).len()), (2, 4), "the cursor has four corners");
    player.key(Key::Enter);
    player.expect("3 of 3 stars");
    player.wait(1.0);
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        player.key(key);
    }
    player.expect("0 / 2");
}

#[test]
fn quick_play_follows_its_choices() {
    let mut player = Home::new().player(None);
    for choice in ["Quick play", "8 × 18", "Easy", "Gravity", "Down", "Timed", "Start"] {
        player.click(choice);
    }
    let level = player.app().play_screen().unwrap().level();
    assert_eq!(
        (player.tiles_left(), level.rules.gravity, level.rules.time_limit, level.deal.difficulty),
        (144, Gravity::Down, None, Difficulty::Easy)
    );
}

#[test]
fn a_broken_file_hides_no_other_level_among_a_thousand() {
    let home = Home::new();
    fs::create_dir_all(home.path("pack")).unwrap();
    for number in 0..1_000 {
        fs::write(home.path(&format!("pack/{number:04}.ron")), "Level(grid: [\"1 1\"])").unwrap();
    }
    fs::write(home.path("pack/0001.ron"), "Level(gird: [])").unwrap();
    let mut player = home.player(Some(&home.path("pack")));
    player.expect("Did you mean grid?");
    assert!(player.texts().len() < 100, "only the rows in view are laid out");
    player.click("0000");
    player.win_by_hints();
    player.click("Next");
    player.expect("0002");
}

#[test]
fn a_record_follows_the_puzzle_and_two_players_lose_none() {
    let home = Home::new();
    let files = [("a", "1 1"), ("b", "1 1 2 2")]
        .map(|(name, rows)| home.save(&format!("data/levels/{name}.ron"), &titled(name, rows)));
    let mut players = files.each_ref().map(|file| home.player(Some(file)));
    for player in &mut players {
        player.win_by_hints();
    }
    drop(players);
    for file in &files {
        fs::remove_file(file).unwrap();
    }
    for (name, rows) in [("renamed", "1 1"), ("retitled", "1 1 2 2"), ("changed", "1 . 1")] {
        home.save(&format!("data/levels/{name}.ron"), &titled(name, rows));
    }
    let mut player = home.player(None);
    player.click("My levels");
    let is_won = |name| player.node(name).value().unwrap().contains("stars");
    assert_eq!(["renamed", "retitled", "changed"].map(is_won), [true, true, false]);
}

#[test]
fn a_play_test_leaves_no_record() {
    let mut editor = crate::driver::edit(&level("1 1"));
    editor.key(Key::F5);
    editor.click_tiles(&[(0, 0), (0, 1)]);
    editor.expect("Board cleared!");
    assert!(!editor.home.path("data/progress.ron").exists() && !editor.home.path("data/games").exists());
}

#[test]
fn a_killed_game_resumes_with_its_board_clock_and_props() {
    let mut player = play(&level(&["? ? ? ? ? ?"; 4].join("/")));
    player.key(Key::B);
    player.key(Key::S);
    player.wait(50.0);
    let (home, board) = (player.home.clone(), player.game().board().clone());
    drop(player);
    let mut player = home.player(None);
    assert_eq!((player.status(), player.game().board()), (Status::Paused, &board));
    assert_eq!([Prop::Bomb, Prop::Shuffle].map(|prop| player.game().left(prop)), [Some(0), Some(2)]);
    player.expect("2:30");
    player.click("Resume");
    player.win_by_hints();
    drop(player);
    assert!(home.player(None).app().play_screen().is_none());
}

#[test]
fn another_level_leaves_a_game_with_moves_to_come_back_to() {
    let mut player = Home::new().player(None);
    let [first, second] = ["1 1 2 2", "1 1 2 2 3 3"].map(|rows| Event::Paste(level(rows).to_code()));
    player.send([first.clone()]);
    player.click_tiles(&[(0, 0), (0, 1)]);
    for (pasted, tiles) in [(second, 6), (first, 2)] {
        player.send([pasted]);
        assert_eq!(player.tiles_left(), tiles);
    }
}

#[test]
fn a_new_quick_game_asks_before_it_ends_one_with_moves() {
    let mut player = Home::new().player(None);
    player.keys(CTRL, Key::K);
    player.click("Start");
    player.key(Key::B);
    for (answer, tiles) in [("Cancel", 82), ("Start the new game", 84)] {
        player.keys(CTRL, Key::K);
        player.click("Start");
        player.click(answer);
        assert_eq!(player.tiles_left(), tiles);
    }
}

#[test]
fn the_helps_count_pairs_mark_the_kind_and_offer_to_rewind() {
    let mut player = play(&level("4 4 5 5 / 1 3 2 1 / 1 3 1 2 / 6 6 7 7"));
    for help in [
        "Count the pairs that link",
        "Mark the tiles that match the picked one",
        "Say when the board can no longer be won",
    ] {
        turn_on(&mut player, help);
    }
    player.click("Resume");
    player.expect("Moves: 6");
    player.click_tiles(&[(1, 0)]);
    assert_eq!(player.dots(), 3);
    player.click_tiles(&[(2, 0), (0, 0), (0, 1)]);
    player.expect("unwinnable 2 moves ago");
    player.click("Rewind to the last winnable move");
    assert_eq!((player.tiles_left(), player.shows("unwinnable")), (16, false));
}

#[test]
fn settings_take_effect_in_both_programs_and_are_kept() {
    let home = Home::new();
    let mut player = home.player(None);
    for setting in ["Light", "Fruit and food", "Reduce motion"] {
        turn_on(&mut player, setting);
    }
    drop(player);
    let mut editor = home.editor(Some(&home.save("dealt.ron", &level("? ?"))));
    editor.expect("Picture 1: fox");
    editor.key(Key::F5);
    editor.expect("apple, row 0");
    assert_eq!(editor.harness.ctx.theme(), egui::Theme::Light);
}

#[test]
fn without_a_chinese_font_it_stays_in_english_and_says_what_to_install() {
    let mut player = Home::new().player(None);
    player.keys(CTRL, Key::Comma);
    player.click("Chinese");
    player.expect("fonts-noto-cjk");
    // Headless there are no system fonts, so the language is forced.
    text::set_language(Language::Chinese);
    player.settle();
    player.expect("下一关：");
}

#[test]
fn editing_a_built_in_level_makes_a_copy_and_spares_an_edited_one() {
    let home = Home::new();
    let mut player = home.player(None);
    player.click("Play");
    player.keys(CTRL, Key::E);
    let copy = home.path("data/levels/first-links.ron");
    assert_eq!(Level::load(&copy).unwrap(), *player.app().play_screen().unwrap().level());
    level("1 1").save(&copy).unwrap();
    player.keys(CTRL, Key::E);
    assert!(Level::load(&copy).unwrap() == level("1 1") && home.path("data/levels/first-links-2.ron").exists());
}

#[test]
fn a_shared_level_that_no_deal_solves_can_be_tried_with_props() {
    let mut sealed = level("? # ?");
    sealed.rules.outside = false;
    let mut player = Home::new().player(None);
    player.send([Event::Paste(sealed.to_code())]);
    player.click("Try it with bombs and shuffles");
    player.click("Bomb");
    player.expect("Board cleared!");
    sealed.rules.bomb_limit = Some(0);
    sealed.rules.shuffle_limit = Some(0);
    player.send([Event::Paste(sealed.to_code())]);
    player.expect("Play it anyway");
}

#[test]
fn the_next_level_is_dealt_while_this_one_is_played() {
    let home = Home::new();
    let mut hard = titled("second", &["? ? ? ? ? ? ? ?"; 6].join("/"));
    hard.deal.difficulty = llk_core::Difficulty::Hard;
    home.save("pack/1.ron", &titled("first", "1 1"));
    home.save("pack/2.ron", &hard);
    let mut player = home.player(Some(&home.path("pack")));
    player.click("first");
    player.win_by_hints();
    player.node("Next").click();
    for _ in 0..5 {
        player.finish_tasks();
        player.harness.step();
        assert!(player.app().play_screen().unwrap().game().is_some(), "a frame waited for the deal");
    }
    assert_eq!(player.tiles_left(), 48);
}
