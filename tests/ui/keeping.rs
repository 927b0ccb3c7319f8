//! Nothing that was typed, played or chosen gets lost.

use std::fs;

use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};
use llk_core::{Level, Status};
use llk_ui::platform::Task;

use crate::driver::{CTRL, Home, edit, key, level, play};

#[test]
fn every_command_sees_what_a_field_shows() {
    for is_in_the_same_frame in [false, true] {
        let mut editor = edit(&level("? ?"));
        editor.click("Time limit");
        editor.keys(CTRL, Key::A);
        if is_in_the_same_frame {
            editor.send([Event::Text("77".to_owned()), key(CTRL, Key::S)]);
        } else {
            editor.type_text("77");
            editor.keys(CTRL, Key::S);
        }
        assert_eq!(Level::load(&editor.home.path("level.ron")).unwrap().rules.time_limit, 77.try_into().ok());
        editor.type_text("7");
        editor.keys(CTRL, Key::Q);
        editor.click("Cancel");
        editor.key(Key::F5);
        editor.expect("12:57");
    }
}

#[test]
fn an_odd_digit_on_the_way_to_an_even_number_of_copies_stays_as_typed() {
    let mut editor = edit(&level("? ?"));
    editor.show_everything();
    crate::editor::fill_in(&mut editor, "Tiles of each picture", "30");
    assert_eq!(u32::from(editor.app().level().deal.copies), 30);
}

#[test]
fn a_minimised_editor_copies_its_last_edit_and_comes_back_to_ask() {
    let mut editor = edit(&level("? ? . ."));
    editor.drag(&[(0, 2)]);
    editor.drag(&[(0, 3)]);
    // No time passes, as in a hidden window.
    editor.window().minimized = Some(true);
    editor.settle();
    editor.window().events.push(ViewportEvent::Close);
    editor.harness.step();
    assert!(
        editor.harness.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::Minimized(false))
    );
    let home = editor.home.clone();
    drop(editor);
    let mut editor = home.editor(None);
    editor.click("Recover");
    editor.expect_grid("? ? ? ?");
}

#[test]
fn a_recovery_copy_that_could_not_be_written_is_tried_again() {
    let mut editor = edit(&level("? ? ."));
    let obstacle = editor.home.path("data/recovery");
    fs::write(&obstacle, "").unwrap();
    editor.drag(&[(0, 2)]);
    editor.expect("A problem with stored data");
    fs::remove_file(&obstacle).unwrap();
    let home = editor.home.clone();
    drop(editor);
    let mut editor = home.editor(None);
    editor.click("Recover");
    editor.expect_grid("? ? ?");
}

#[test]
fn every_recovery_copy_is_offered_in_one_run() {
    let home = Home::new();
    let editors = ["a", "b", "c"].map(|name| {
        let mut editor = home.editor(Some(&home.save(&format!("{name}.ron"), &level(". ."))));
        editor.drag(&[(0, 0)]);
        editor
    });
    drop(editors);
    let mut editor = home.editor(None);
    editor.expect("stopped 3 times");
    editor.click(home.path("a.ron").to_str().unwrap());
    editor.click("Discard");
    editor.click(home.path("b.ron").to_str().unwrap());
    editor.click("Recover");
    editor.keys(CTRL, Key::S);
    editor.menu("File", "Recover unsaved work…");
    editor.expect("c.ron");
    editor.click("Recover");
    editor.keys(CTRL, Key::S);
    assert_eq!(
        ["a", "b", "c"].map(|name| Level::load(&home.path(&format!("{name}.ron"))).unwrap().grid.tile_count()),
        [0, 1, 1]
    );
    editor.menu("File", "Recover unsaved work…");
    editor.expect("no unsaved work");
}

#[cfg(unix)]
#[test]
fn edits_made_while_a_slow_file_loads_are_asked_about() {
    let mut editor = edit(&level("? ? ."));
    let pipe = editor.home.path("slow.ron");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    editor.begin_dropping(&pipe);
    editor.harness.step();
    editor.harness.input_mut().events.push(key(Modifiers::NONE, Key::X));
    editor.harness.step();
    fs::write(&pipe, level("# #").to_ron()).unwrap();
    editor.settle();
    editor.expect_grid(". ? ?");
    editor.click("Save changes");
    editor.expect_grid("# #");
    assert_eq!(Level::load(&editor.home.path("level.ron")).unwrap().grid, level(". ? ?").grid);
}

#[test]
fn a_share_code_carries_the_solution_that_was_found() {
    let fixed = level("1 3 2 1 / 1 3 1 2");
    for code in [edit(&fixed).copy(key(CTRL, Key::G)), play(&fixed).copy(key(CTRL, Key::G))] {
        assert!(llk_core::import(code.as_bytes()).unwrap().level.valid_solution().is_some());
    }
}

#[test]
fn each_level_resumes_its_own_game_and_home_offers_the_latest_with_a_move() {
    let home = Home::new();
    let [a, b, c] = [("a", "1 1 2 2"), ("b", "1 1 2 2 3 3"), ("c", "4 4")]
        .map(|(name, rows)| home.save(&format!("{name}.ron"), &level(rows)));
    for file in [&a, &b] {
        home.player(Some(file)).click_tiles(&[(0, 0), (0, 1)]);
    }
    let mut player = home.player(Some(&c));
    player.wait(3.0);
    player.key(Key::Escape);
    player.expect("Continue: b");
    for _ in 0..2 {
        player.drop_file(&a);
        assert_eq!((player.status(), player.tiles_left()), (Status::Paused, 2));
        player.drop_file(&b);
        assert_eq!((player.status(), player.tiles_left()), (Status::Paused, 4));
    }
    drop(player);
    assert_eq!(home.player(Some(&a)).tiles_left(), 2);
    assert_eq!(llk_core::format::find_level_files(&home.path("data/games")).unwrap().len(), 2);
}

#[test]
fn a_game_is_only_replaced_after_a_question() {
    let mut player = play(&level("1 1 2 2"));
    player.click_tiles(&[(0, 0), (0, 1)]);
    let changed = player.home.save("level.ron", &level("1 1 2 2 3 3"));
    for (answer, tiles) in [("Cancel", 2), ("Go on with the old one", 2), ("Start the new game", 6)] {
        player.drop_file(&changed);
        player.click(answer);
        assert_eq!(player.tiles_left(), tiles);
    }
    for (command, agree) in [("Restart", "Start over"), ("New game", "Deal afresh")] {
        player.click_tiles(&[(0, 0), (0, 1)]);
        for (answer, tiles) in [("Cancel", 4), (agree, 6)] {
            player.click(command);
            player.click(answer);
            assert_eq!((player.status(), player.tiles_left()), (Status::Playing, tiles));
        }
    }
    assert!(llk_core::format::find_level_files(&player.home.path("data/games")).unwrap().is_empty());
}

#[test]
fn a_setting_changed_in_one_program_survives_a_change_in_the_other() {
    let home = Home::new();
    let (mut player, mut editor) = (home.player(None), home.editor(None));
    editor.keys(CTRL, Key::Comma);
    editor.click("Light");
    player.key(Key::M);
    let stored = fs::read_to_string(home.path("data/settings.ron")).unwrap();
    assert!(stored.contains("theme: Light") && stored.contains("muted: true"), "{stored}");
}

#[test]
fn a_task_that_panics_ends_and_is_reported() {
    let mut editor = edit(&level("? ?"));
    let mut task: Task<()> = Task::spawn(&editor.harness.ctx, |_| panic!("the {} fault", "planted"));
    editor.settle();
    editor.expect("the planted fault");
    assert_eq!((task.poll(), task.is_running()), (None, false));
}
