//! The screens in Chinese, with the system's font: every letter can be drawn, and everything fits.

use egui::{Context, Event, Key, Modifiers, Vec2, vec2};
use egui_kittest::Harness;
use llk_editor::EditorApp;
use llk_player::PlayerApp;
use llk_ui::platform::fonts;

use crate::challenges::anns_message;
use crate::driver::{CTRL, Driver, Home, LEVELS, level};
use crate::receiving::titled;
use crate::small_windows::{SIDEWAYS, UPRIGHT, expect_within_the_window};

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const SMALL: Vec2 = vec2(800.0, 600.0);

/// This harness fails at any letter that no font has.
fn start<A: eframe::App + 'static>(home: &Home, create: impl FnOnce(&Context) -> A) -> Driver<A> {
    std::fs::create_dir_all(home.path("data")).unwrap();
    std::fs::write(home.path("data/settings.ron"), "(version: 1, data: (language: Some(Chinese)))").unwrap();
    home.start_with(Harness::builder(), |ctx| {
        ctx.set_font_providers(fonts::providers());
        create(ctx)
    })
}

#[track_caller]
fn expect_chinese_that_fits<A>(driver: &mut Driver<A>) {
    driver.wait(1.0);
    let is_chinese = |text: &String| text.chars().any(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter));
    assert!(driver.texts().iter().any(is_chinese), "{:#?}", driver.texts());
    expect_within_the_window(driver);
}

/// Each key shows something, and Esc leaves it.
#[track_caller]
fn visit<A>(driver: &mut Driver<A>, keys: &[(Modifiers, Key)]) {
    for &(modifiers, key) in keys {
        let before = driver.texts();
        driver.keys(modifiers, key);
        assert_ne!(driver.texts(), before, "{key:?} shows nothing");
        expect_chinese_that_fits(driver);
        driver.key(Key::Escape);
    }
}

#[test]
#[ignore = "needs a Chinese font, such as fonts-wqy-microhei"]
fn the_player_in_a_small_window_and_on_phones() {
    let challenge = anns_message(&titled("花园", "? ? ? ?/? ? ? ?"));
    for size in [SMALL, UPRIGHT, SIDEWAYS] {
        let home = Home::new();
        let mut player = start(&home, |ctx| PlayerApp::new(ctx, home.host(), LEVELS, None));
        player.resize(size);
        expect_chinese_that_fits(&mut player);
        visit(
            &mut player,
            &[Key::L, Key::B, Key::D, Key::M, Key::H, Key::K, Key::Comma, Key::O].map(|key| (CTRL, key)),
        );
        visit(&mut player, &[(CTRL_SHIFT, Key::K), (PLAIN, Key::F1)]);

        player.key(Key::Enter);
        for key in [Key::H, Key::P, Key::P] {
            player.key(key);
            expect_chinese_that_fits(&mut player);
        }
        player.wait(1_000.0);
        expect_chinese_that_fits(&mut player);

        player.send([Event::Paste(challenge.clone())]);
        expect_chinese_that_fits(&mut player);
        visit(&mut player, &[(PLAIN, Key::Enter)]);
    }
}

#[test]
#[ignore = "needs a Chinese font, such as fonts-wqy-microhei"]
fn the_editor_in_a_small_window() {
    let home = Home::new();
    let file = home.save("level.ron", &level("1 3 2 1/1 3 1 2"));
    let mut editor = start(&home, |ctx| EditorApp::new(ctx, home.host(), Some(&file)));
    expect_chinese_that_fits(&mut editor);
    visit(&mut editor, &[Key::N, Key::R, Key::O, Key::Comma].map(|key| (CTRL, key)));
    visit(&mut editor, &[Key::A, Key::T, Key::G, Key::F1, Key::F4, Key::F5, Key::F6].map(|key| (PLAIN, key)));
    visit(&mut editor, &[(CTRL_SHIFT, Key::P), (Modifiers::SHIFT, Key::F2), (PLAIN, Key::F9)]);
}
