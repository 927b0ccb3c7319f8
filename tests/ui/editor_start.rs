//! What a newcomer meets in the editor: the start page, the short panels, the search and the rules.

use egui::accesskit::Role;
use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use llk_core::level::Style;
use llk_core::{Gravity, Level};

use crate::driver::{CTRL, Editor, Home, edit, level};

/// Those that lie right of the left panel, or above it.
fn controls_beside_the_palette(editor: &Editor) -> Vec<String> {
    let palette = editor.node("More tools").rect();
    let roles =
        [Role::Button, Role::CheckBox, Role::ComboBox, Role::SpinButton, Role::TextInput, Role::MultilineTextInput];
    let controls =
        editor.harness.root().children_recursive().filter(|node| roles.contains(&node.accesskit_node().role()));
    let beside = controls.filter(|node| node.rect().left() > palette.right() || node.rect().top() < 20.0);
    beside.map(|node| node.accesskit_node().label().unwrap_or_default()).collect()
}

#[test]
fn an_empty_start_offers_four_jobs_and_a_named_file_opens_at_once() {
    let home = Home::new();
    let file = home.save("heart.ron", &level("? ?"));
    let editor = home.editor(Some(&file));
    assert!(editor.shows("Solvable") && !editor.shows("What would you like to make?"));
    drop(editor);

    let mut editor = home.editor(None);
    for (job, dialog) in [("A shaped level", "New level"), ("A photo gift", "Add pictures…"), ("A lesson", "word list")]
    {
        editor.click(job);
        editor.expect(dialog);
        editor.key(Key::Escape);
        editor.expect("What would you like to make?");
    }
    editor.click("heart.ron");
    editor.expect_grid("? ?");

    editor.drag_with(egui::PointerButton::Secondary, &[(0, 0)]);
    editor.menu("File", "Start page");
    editor.click("Discard");
    editor.click("Ring");
    editor.expect("Solvable");
}

#[test]
fn the_puzzle_job_ends_in_a_puzzle_with_a_target_and_a_par() {
    let mut editor = Home::new().editor(None);
    editor.click("A puzzle with a target");
    editor.click("Use this one");
    let made = editor.app().level();
    assert!(made.style == Style::Puzzle && made.grid.marks().is_target && !made.needs_dealing());
    editor.expect("Par ");
    editor.expect("Move limit");
}

#[test]
fn a_blank_level_has_no_warning_and_keeps_its_instruction_under_the_pointer() {
    let mut editor = Home::new().blank_editor();
    editor.hover((4, 8));
    assert!(editor.shows("No tiles yet") && !editor.shows("Draft"));
    assert!(editor.painted_text("Drag here to paint tiles. Drag with the right button to erase.").is_some());
}

#[test]
fn no_template_begins_with_a_warning_about_its_clock() {
    for template in ["Rectangle", "Frame", "Oval", "Ring", "Heart", "Diamond", "Cross", "Pyramid", "Hourglass"] {
        let mut editor = Home::new().editor(None);
        editor.click(template);
        assert!(editor.shows("Suggested time") && !editor.shows("out of reach"), "{template}");
    }
}

#[test]
fn a_first_screen_has_at_most_25_controls_beside_the_palette() {
    for template in ["Blank", "Heart"] {
        let mut editor = Home::new().editor(None);
        editor.resize(vec2(1280.0, 800.0));
        editor.click(template);
        let controls = controls_beside_the_palette(&editor);
        assert!((15..=25).contains(&controls.len()), "{template}: {controls:?}");
    }
}

#[test]
fn whatever_is_in_use_is_in_sight() {
    let mut editor = edit(&level("? ? ? ?"));
    let folded = ["Gravity", "Move limit", "Difficulty", "Bombs", "Backdrop", "Description", "Gap for falling tiles"];
    assert!(folded.iter().all(|name| !editor.shows(name)), "{:#?}", editor.texts());
    assert!(!editor.shows("Ellipse") && !editor.shows("Mirror both ways"));
    editor.key(Key::O);
    editor.key(Key::N);
    assert!(editor.shows("Ellipse") && editor.shows("Mirror both ways"));

    let text = r#"Level(description: "x", backdrop: Felt, rules: (gravity: Down, move_limit: 2, bomb_limit: 0),
        deal: (difficulty: Easy), grid: ["? ? ? ?"])"#;
    let editor = edit(&Level::from_ron(text).unwrap());
    for name in folded {
        editor.expect(name);
    }
}

#[test]
fn a_setting_that_is_put_back_stays_under_the_pointer() {
    let mut falling = level("? ?");
    falling.rules.gravity = Gravity::Down;
    falling.rules.outside = false;
    let mut editor = edit(&falling);
    editor.resize(vec2(1280.0, 800.0));
    editor.click("Lines may go round");
    assert!(editor.app().level().rules.outside && editor.shows("Lines may go round"));
    editor.hover((0, 0));
    assert!(!editor.shows("Lines may go round"));
}

#[test]
fn the_search_finds_commands_by_name_and_by_what_they_do() {
    let mut editor = edit(&level("1 1 2 2"));
    let run = |editor: &mut Editor, words: &str, downs: usize| {
        editor.keys(CTRL, Key::P);
        editor.type_text(words);
        for _ in 0..downs {
            editor.key(Key::ArrowDown);
        }
        editor.key(Key::Enter);
    };
    run(&mut editor, "FLIP right", 0);
    editor.expect_grid("2 2 1 1");
    run(&mut editor, "insert", 1);
    editor.expect_grid("2 2 1 1 .");
    run(&mut editor, "gravity difficulty", 0);
    editor.expect("Help for the player");
    run(&mut editor, "send", 0);
    editor.expect("One line for a chat");
    editor.key(Key::Escape);
    run(&mut editor, "redo", 0);
    editor.expect("This cannot be used just now");
    editor.type_text("zzz");
    editor.expect("No command has these words");
    editor.key(Key::Escape);
    editor.expect_grid("2 2 1 1 .");
}

#[test]
fn help_has_the_rules_and_f5_works_while_the_details_are_open() {
    let mut editor = edit(&level("? ? ? ?"));
    editor.keys(Modifiers::SHIFT, Key::F1);
    editor.expect("A frozen tile thaws");
    editor.key(Key::Escape);
    editor.click("Details");
    editor.expect("Someone who picks pairs blindly");
    editor.key(Key::F5);
    assert!(editor.app().play_screen().is_some());
}

#[test]
fn a_gift_gets_a_title_and_no_clock_and_shows_its_photos() {
    let mut editor = Home::new().editor(None);
    editor.click("A photo gift");
    editor.drop_file("crates/core/tests/pictures/wide-pictures".as_ref());
    editor.harness.query_all_by_role(Role::TextInput).last().unwrap().focus();
    editor.settle();
    editor.type_text("For Mum");
    editor.click("Done");
    let gift = editor.app().level();
    assert_eq!((gift.title.as_str(), gift.rules.time_limit), ("For Mum", None));
    assert!(editor.painted_text("?").is_some(), "the photos show, each with the sign of a random tile");
}
