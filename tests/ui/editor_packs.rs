//! Building a pack and putting it in order.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use llk_core::{Challenge, Level, Opened, Pack};
use llk_ui::platform::Activity;

use crate::driver::{CTRL, Editor, Home, button, key, level, play};

pub const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

pub fn titled(title: &str, rows: &str) -> Level {
    let mut level = level(rows);
    title.clone_into(&mut level.title);
    level
}

pub fn three_levels() -> Pack {
    Pack::new([titled("A", "1 1 . ."), titled("B", "2 2 3 3"), titled("C", "? ? ? ?")])
}

pub fn edit_pack(pack: &Pack) -> Editor {
    let home = Home::new();
    pack.save(&home.path("pack.ron")).unwrap();
    home.editor(Some(&home.path("pack.ron")))
}

/// The titles in order, with the one in hand in brackets.
pub fn order(editor: &Editor) -> String {
    let in_hand = &editor.app().level().title;
    let name = |level: &Result<Level, _>| match level {
        Ok(level) if level.title == *in_hand => format!("[{}]", level.title),
        Ok(level) => level.title.clone(),
        Err(_) => "!".to_owned(),
    };
    editor.app().pack().unwrap().levels.iter().map(name).collect::<Vec<_>>().join(" ")
}

pub fn rename(editor: &mut Editor, title: &str) {
    editor.key(Key::F2);
    editor.type_text(title);
    editor.key(Key::Enter);
}

#[test]
fn levels_are_added_duplicated_renamed_moved_and_deleted_by_keys() {
    let mut editor = Home::new().editor(None);
    editor.keys(CTRL_SHIFT, Key::N);
    editor.send([Event::Paste(titled("A", "1 1").to_code())]);
    assert_eq!(order(&editor), "[A]", "the blank level gives way");
    assert!(!editor.is_enabled("Delete level"));
    editor.keys(CTRL, Key::M);
    editor.click("Create");
    rename(&mut editor, "B");
    editor.key(Key::PageUp);
    editor.keys(CTRL_SHIFT, Key::D);
    rename(&mut editor, "C");
    editor.expect_grid("1 1");
    assert_eq!(order(&editor), "A [C] B");
    editor.keys(CTRL, Key::PageDown);
    editor.keys(CTRL, Key::PageDown);
    assert_eq!(order(&editor), "A B [C]");
    editor.keys(CTRL, Key::Delete);
    assert_eq!(order(&editor), "A [B]");
    editor.keys(CTRL, Key::PageUp);
    assert_eq!(order(&editor), "[B] A");
}

#[test]
fn one_history_runs_through_the_pack_and_shows_the_level_that_changes() {
    let mut editor = edit_pack(&three_levels());
    editor.drag(&[(0, 2), (0, 3)]);
    editor.click("2. B: Solvable");
    editor.keys(CTRL, Key::Delete);
    editor.keys(CTRL, Key::PageUp);
    editor.key(Key::PageDown);
    assert_eq!(order(&editor), "C [A]");
    for expected in ["A [C]", "A [B] C", "[A] B C"] {
        editor.keys(CTRL, Key::Z);
        assert_eq!(order(&editor), expected);
    }
    editor.expect_grid("1 1 . .");
    editor.key(Key::PageDown);
    editor.keys(CTRL, Key::Y);
    editor.expect_grid("1 1 ? ?");
    editor.keys(CTRL, Key::Z);
    editor.keys(CTRL, Key::N);
    assert!(!editor.shows("Save your changes?"), "looking at levels and finding solutions are no edits");
}

#[test]
fn dragging_moves_a_level_and_escape_abandons_the_drag() {
    let mut editor = edit_pack(&three_levels());
    for (is_abandoned, expected) in [(true, "[A] B C"), (false, "B C [A]")] {
        let from = editor.node("1. A: Solvable").rect().center();
        let to = editor.node("3. C: Solvable").rect().center() + vec2(20.0, 0.0);
        editor.send([Event::PointerMoved(from), button(from, PointerButton::Primary, true)]);
        editor.send([Event::PointerMoved(to)]);
        if is_abandoned {
            editor.key(Key::Escape);
        }
        editor.send([button(to, PointerButton::Primary, false)]);
        assert_eq!(order(&editor), expected);
    }
}

#[test]
fn what_cannot_be_played_is_marked_and_a_verdict_follows_its_level() {
    let mut pack = three_levels();
    pack.levels[1] = Ok(titled("B", "1 2 / 2 1"));
    pack.levels[2] = Ok(titled("C", "1 1 1"));
    let mut editor = edit_pack(&pack);
    editor.expect("2. B: Unsolvable");
    editor.expect("3. C: Draft");
    editor.expect("1 of 3 levels rated");
    editor.click("2 levels cannot be played. Click to see the next.");
    editor.drag_with(PointerButton::Secondary, &[(0, 0)]);
    editor.drag_with(PointerButton::Secondary, &[(1, 1)]);
    editor.keys(CTRL, Key::PageUp);
    editor.expect("1. B: Solvable");
    editor.expect("2 of 3 levels rated");
    editor.expect("One level cannot be played");
}

#[test]
fn a_long_pack_draws_only_what_is_in_view_and_is_studied_once() {
    let mut editor =
        edit_pack(&Pack::new((1..=500).map(|kind| titled(&format!("L{kind}"), &format!("{kind} {kind}")))));
    editor.expect("500 of 500 levels rated");
    assert!(editor.texts().iter().filter(|text| text.ends_with(": Solvable")).count() < 10);
    let started = Activity::of(&editor.harness.ctx).started();
    editor.send((0..20).map(|_| key(CTRL, Key::PageDown)));
    editor.expect("21. L1: Solvable");
    // The one task that may start writes the recovery copy.
    assert!(Activity::of(&editor.harness.ctx).started() - started <= 1);
}

#[test]
fn a_full_pack_takes_no_more() {
    let mut editor = edit_pack(&Pack::new(vec![level("1"); Pack::MAX_LEVELS]));
    editor.keys(CTRL_SHIFT, Key::D);
    editor.expect("A pack holds at most");
    assert_eq!(editor.app().pack().unwrap().levels.len(), Pack::MAX_LEVELS);
}

/// Asks for the pack's code, and returns it if it reaches the clipboard.
fn copy_code(editor: &mut Editor) -> Option<String> {
    editor.try_copy(key(CTRL_SHIFT, Key::G))
}

#[test]
fn the_packs_code_holds_its_details_and_opens_in_another_editor() {
    let mut editor = edit_pack(&three_levels());
    editor.keys(Modifiers::SHIFT, Key::F2);
    for text in ["Spring", "Mei", "For you"] {
        editor.type_text(text);
        editor.key(Key::Tab);
    }
    editor.click("Apply");
    let code = copy_code(&mut editor).unwrap();
    let Ok(Opened::Pack { pack, .. }) = llk_core::open(code.as_bytes()) else { panic!("{code} is no pack") };
    assert_eq!((&*pack.title, &*pack.author, &*pack.description), ("Spring", "Mei", "For you"));
    let mut other = Home::new().editor(None);
    other.send([Event::Paste(code)]);
    assert_eq!(order(&other), "[A] B C");
}

#[test]
fn a_pack_too_large_for_a_code_says_to_send_the_file() {
    let mut wordy = level("1");
    wordy.description = "连".repeat(Level::MAX_DESCRIPTION_CHARS);
    let mut editor = edit_pack(&Pack::new(vec![wordy; 200]));
    assert_eq!(copy_code(&mut editor), None);
    editor.settle();
    editor.expect("Send the file.");
}

#[test]
fn a_challenges_code_gives_the_level_as_it_was_dealt() {
    let layout = level("? ? ? ? / ? ? ? ?");
    let mut player = play(&layout);
    let dealt = player.game().board().to_grid();
    player.win_by_hints();
    let mut editor = Home::new().editor(None);
    editor.send([Event::Paste(Challenge::new(&layout, player.game(), "Mei").unwrap().to_code())]);
    assert_eq!(editor.app().level().grid, dealt);
}
