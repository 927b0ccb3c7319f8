//! Thousands of random clicks and keys. Nothing panics, and what must always hold does.

use egui::{Event, Key, Modifiers, PointerButton, pos2};
use egui_kittest::kittest::Queryable;
use llk_core::{Level, Pack, Prop};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::driver::{CTRL, Driver, button, edit, key, level, play};
use crate::editor_packs::edit_pack;
use crate::small_windows::{SIDEWAYS, UPRIGHT};

const START: &str = "1 2 ? ? # . / 2 1 ?* ? 3 3 / ? ? ? ? ~ . / 4 4 o ? ? .";

fn release(event: &Event) -> Option<Event> {
    let &Event::Key { key, modifiers, .. } = event else { return None };
    Some(Event::Key { key, physical_key: None, pressed: false, repeat: false, modifiers })
}

/// One random action, without waiting for the work that it starts. `keys` are those that the monkey may press.
fn act<A>(driver: &mut Driver<A>, random: &mut Xoshiro256PlusPlus, keys: &[Key], area: egui::Rect) {
    let at = area.lerp_inside([random.random::<f32>(), random.random()]);
    let which = *[
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ]
    .choose(random)
    .unwrap();
    let modifiers =
        *[Modifiers::NONE, Modifiers::NONE, CTRL, Modifiers::SHIFT, CTRL | Modifiers::SHIFT].choose(random).unwrap();
    let pressed = key(modifiers, *keys.choose(random).unwrap());
    // Left in the file dialog, the monkey could save anywhere on this computer.
    let is_in_file_dialog = driver.harness.query_all_by_label("Name").next().is_some();
    let events = match random.random_range(0..20) {
        _ if is_in_file_dialog => vec![key(Modifiers::NONE, Key::Escape)],
        0..7 => vec![Event::PointerMoved(at), button(at, which, true), button(at, which, false)],
        7 | 8 => vec![Event::PointerMoved(at), button(at, which, random.random())],
        9 | 10 => vec![Event::PointerMoved(at)],
        11 => vec![
            [
                Event::Cut,
                Event::Zoom(1.7),
                Event::Zoom(0.3),
                Event::Text("9连".to_owned()),
                Event::Paste("1 #\n? 1".to_owned()),
            ]
            .choose(random)
            .unwrap()
            .clone(),
        ],
        _ => vec![pressed],
    };
    let input = driver.harness.input_mut();
    input.events.extend(events.iter().cloned().chain(events.iter().filter_map(release)));
    driver.harness.step();
}

fn window() -> egui::Rect {
    egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(800.0, 600.0))
}

/// The keys that have a use. With all of them, few presses would do anything.
fn useful_keys() -> Vec<Key> {
    let names = "A B C D E F G H I J K L M N O P R S U V W X Y Z 0 1 2 3 4 5 6 F1 F2 F5 F6 F7 F9 Up Down Left Right Enter Enter Space Tab Delete Escape Escape Escape Comma";
    names.split(' ').map(|name| Key::from_name(name).unwrap()).collect()
}

#[test]
fn the_editor_survives_a_monkey() {
    let (keys, mut states) = (useful_keys(), std::collections::HashSet::new());
    for seed in 0..12 {
        // How long a monkey is held up in dialogs depends on when their searches end.
        if seed >= 4 && states.len() > 100 {
            break;
        }
        let (mut editor, random) = (edit(&level(START)), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..1_200 {
            act(&mut editor, random, &keys, window());
            let text = editor.app().level().to_ron();
            assert_eq!(Level::from_ron(&text).unwrap().to_ron(), text);
            states.insert(text);
        }
    }
    assert!(states.len() > 100, "the monkey made only {} levels", states.len());
}

#[test]
fn a_pack_survives_a_monkey() {
    let keys = [Key::PageUp, Key::PageDown, Key::D, Key::Delete, Key::Z, Key::Y, Key::F2, Key::Escape];
    let mut pack = Pack::from_ron("Pack(levels: [Level(gird: [])])").unwrap();
    pack.levels.extend([START, "1 1", "1 2 / 2 1"].map(|rows| Ok(level(rows))));
    let (mut editor, random) = (edit_pack(&pack), &mut Xoshiro256PlusPlus::seed_from_u64(0));
    let mut states = std::collections::HashSet::new();
    for _ in 0..1_000 {
        act(&mut editor, random, &keys, egui::Rect::from_min_max(pos2(190.0, 250.0), pos2(530.0, 570.0)));
        let text = editor.app().pack().unwrap().to_ron();
        assert_eq!(Pack::from_ron(&text).unwrap().to_ron(), text);
        states.insert(text);
    }
    assert!(states.len() > 20, "the monkey made only {} packs", states.len());
}

#[test]
fn random_edits_undo_to_the_original_and_redo_to_the_end() {
    // No key here opens a dialog, with or without Ctrl.
    let keys: Vec<_> = "B D F J L M W X Y Z 1 2 3 4 5 6 Up Down Left Right Delete"
        .split(' ')
        .map(|name| Key::from_name(name).unwrap())
        .collect();
    for (seed, tool) in (0..).zip([Key::S, Key::P, Key::O, Key::R]) {
        let (mut editor, random) = (edit(&level(START)), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for round in 0..300 {
            if round % 20 == 0 {
                editor.harness.input_mut().events.push(key(Modifiers::NONE, tool));
            }
            act(&mut editor, random, &keys, egui::Rect::from_min_max(pos2(200.0, 150.0), pos2(520.0, 450.0)));
        }
        editor.key(Key::Escape);
        let mut press_often = |pressed| {
            editor.send((0..400).map(|_| key(CTRL, pressed)));
            editor.app().level().clone()
        };
        let end = press_often(Key::Y);
        assert_ne!(end, level(START));
        assert_eq!((press_often(Key::Z), press_often(Key::Y)), (level(START), end));
    }
}

#[test]
fn the_player_survives_a_monkey() {
    let (keys, mut boards) = (useful_keys(), std::collections::HashSet::new());
    for (seed, size) in (0..).zip([window().size(), window().size(), window().size(), UPRIGHT, SIDEWAYS]) {
        let (mut player, random) = (play(&level(START)), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        player.resize(size);
        for round in 0..1_200 {
            if round % 40 == 0 {
                for _ in 0..2 {
                    player.key(Key::Escape);
                }
                // Back to a level that is dealt at random, from wherever the monkey has strayed.
                player.drop_file(&player.home.path("level.ron"));
                player.keys(CTRL, Key::N);
                player.key(Key::Enter);
            }
            act(&mut player, random, &keys, egui::Rect::from_min_size(egui::Pos2::ZERO, size));
            let Some(game) = player.app().play_screen().and_then(|screen| screen.game()) else { continue };
            let grid = game.board().to_grid();
            assert!(grid.kind_counts().values().all(|count| count % 2 == 0));
            assert!(game.rules().bomb_limit.is_none_or(|limit| game.used(Prop::Bomb) <= limit));
            assert!(game.hint().is_none_or(|hint| game.board().link(hint.pair).is_ok()));
            boards.insert(grid);
        }
    }
    assert!(boards.len() > 20, "the monkey saw only {} boards", boards.len());
}
