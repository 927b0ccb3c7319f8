//! Every screen of the player fits a phone, upright and on its side.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use llk_ui::text::{self, Language};

use crate::challenges::anns_message;
use crate::driver::{CTRL, Driver, Home, Player, level, play};
use crate::receiving::titled;

pub const UPRIGHT: Vec2 = vec2(390.0, 844.0);
pub const SIDEWAYS: Vec2 = vec2(844.0, 390.0);
pub const SMALL: Vec2 = vec2(360.0, 640.0);
const LONG_TITLE: &str = "A title that is far too long for any telephone to show it whole";

fn on_phones(tour: impl Fn(&mut Player)) {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut player = Home::new().player(None);
        player.resize(size);
        tour(&mut player);
    }
}

fn widgets<A>(player: &Driver<A>) -> Vec<(Role, String, Rect)> {
    let nodes = player.harness.root().children_recursive();
    let named = nodes.filter(|node| node.accesskit_node().has_bounds()).filter_map(|node| {
        let access = node.accesskit_node();
        Some((access.role(), access.label().or(access.value())?, node.rect()))
    });
    named.filter(|(role, ..)| *role != Role::TextRun).collect()
}

#[track_caller]
pub fn expect_fit(player: &mut Player) {
    for language in [Language::Chinese, Language::English] {
        text::set_language(language);
        expect_fit_as_it_is(player);
    }
}

/// Nothing reaches past the window's sides, and what is above or below it can be scrolled to. Buttons suit a finger.
#[track_caller]
fn expect_fit_as_it_is(player: &mut Player) {
    player.wait(1.0);
    expect_within_the_window(player);
    let window = player.harness.ctx.content_rect().expand(0.5);
    let mut beyond = Vec::new();
    for (role, name, rect) in widgets(player) {
        if matches!(role, Role::Button | Role::CheckBox | Role::RadioButton) {
            assert!(rect.height() >= 36.0, "{name:?} is too small a target: {rect} in {window}");
            beyond.extend((!window.contains_rect(rect)).then_some(name));
        }
    }
    if let Some(name) = beyond.last() {
        player.node(name).scroll_to_me();
        player.settle();
        player.wait(1.0);
        assert!(window.contains_rect(player.node(name).rect()), "{name:?} cannot be reached in {window}");
    }
    expect_within_the_window(player);
}

/// Nothing reaches past the window's sides, and cards and dialogs are wholly inside it.
#[track_caller]
pub fn expect_within_the_window<A>(driver: &Driver<A>) {
    let ctx = &driver.harness.ctx;
    let window = ctx.content_rect().expand(0.5);
    for (_, name, rect) in widgets(driver) {
        assert!(window.left() <= rect.left() && rect.right() <= window.right(), "{name:?} is at {rect} in {window}");
    }
    for layer in ctx.memory(|memory| memory.areas().visible_layer_ids()) {
        let area = ctx.memory(|memory| memory.area_rect(layer.id));
        assert!(area.is_none_or(|area| window.contains_rect(area)), "a card or dialog is at {area:?} in {window}");
    }
}

#[test]
fn home_the_lists_and_the_dialogs_fit() {
    on_phones(|player| {
        expect_fit(player);
        let keys = [Key::L, Key::M, Key::H, Key::K, Key::Comma, Key::O].map(|key| (CTRL, key));
        for (modifiers, key) in keys.into_iter().chain([(Modifiers::NONE, Key::F1)]) {
            let home = player.texts();
            player.keys(modifiers, key);
            assert_ne!(player.texts(), home, "{key:?} shows nothing");
            expect_fit(player);
            player.key(Key::Escape);
        }
    });
}

#[test]
fn one_button_holds_the_menus() {
    on_phones(|player| {
        assert!(!player.shows("Help"));
        player.click("Menu");
        expect_fit(player);
        player.click("About");
        player.expect("Twemoji");
        expect_fit(player);
    });
}

#[test]
fn a_game_its_cards_and_recent_fit() {
    let mut garden = titled(LONG_TITLE, "? ? ? ?/? ? ? ?");
    garden.rules.time_limit = 200.try_into().ok();
    (garden.author, garden.description, garden.win_message) =
        ("Ann".into(), LONG_TITLE.repeat(4), LONG_TITLE.repeat(4));
    on_phones(|player| {
        player.send([Event::Paste(garden.share_code().unwrap())]);
        expect_fit(player);
        for key in [Key::H, Key::P, Key::P] {
            player.key(key);
            expect_fit(player);
        }
        player.win_by_hints();
        expect_fit(player);
        player.keys(CTRL, Key::F);
        player.expect("LLK3");
        expect_fit(player);
        player.key(Key::Escape);
        player.keys(CTRL, Key::H);
        player.expect(LONG_TITLE);
        expect_fit(player);
    });
}

#[test]
fn a_win_message_is_shown_whole_or_scrolls_to_its_end_while_the_buttons_stay() {
    for size in [UPRIGHT, SIDEWAYS, SMALL] {
        for length in [150, 2_000] {
            let mut card = level("1 1");
            card.win_message = "Many happy returns! ".repeat(100)[..length - 1].to_owned() + "!";
            let mut player = play(&card);
            player.resize(size);
            player.win_quickly();
            // All of the message, and the part that is not scrolled out of view.
            let message = |player: &Player| {
                let mut shapes = player.harness.output().shapes.iter();
                let is_it =
                    |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == card.win_message);
                let painted = shapes.find(|painted| is_it(&painted.shape)).unwrap();
                let whole = painted.shape.visual_bounding_rect();
                (whole, whole.intersect(painted.clip_rect))
            };
            let (whole, seen) = message(&player);
            assert!(seen == whole || (length > 150 && seen.height() > 250.0), "{seen} of {whole} in {size}");
            let retry = player.node("Retry").rect();
            player.node("3 of 3 stars").scroll_to_me();
            player.settle();
            player.wait(1.0);
            let (whole, seen) = message(&player);
            assert_eq!((seen.bottom(), player.node("Retry").rect()), (whole.bottom(), retry));
            assert!(player.harness.ctx.content_rect().contains_rect(retry));
            expect_within_the_window(&player);
        }
    }
}

#[test]
fn a_challenge_fits_from_the_invitation_to_the_replay() {
    let message = anns_message(&titled("Garden", &["? ? ? ?"; 3].join("/")));
    on_phones(|player| {
        player.send([Event::Paste(message.clone())]);
        expect_fit(player);
        player.key(Key::Enter);
        expect_fit(player);
        player.win_by_hints();
        expect_fit(player);
        player.key(Key::V);
        player.expect(" / 7");
        expect_fit(player);
    });
}

#[test]
fn a_pack_fits() {
    let mut pack = llk_core::Pack::from_ron("Pack(levels: [])").unwrap();
    (pack.title, pack.author, pack.description) = (LONG_TITLE.into(), LONG_TITLE.into(), LONG_TITLE.repeat(4));
    pack.levels.extend(["1 1", "1 1 2 2", "1 1/2 2"].map(|rows| Ok(titled(LONG_TITLE, rows))));
    on_phones(|player| {
        let path = player.home.path("pack.ron");
        std::fs::write(&path, pack.to_ron()).unwrap();
        player.drop_file(&path);
        player.expect("0 of 3 won");
        expect_fit(player);
    });
}

#[test]
fn the_ways_out_of_a_dead_end_fit() {
    on_phones(|player| {
        player.send([Event::Paste(level("1 3 2 1/1 3 1 2").share_code().unwrap())]);
        player.click_tiles(&[(0, 0), (1, 0), (0, 1), (1, 1)]);
        assert!(player.game().is_stuck());
        expect_fit(player);
    });
}

#[test]
fn the_calendar_and_the_records_fit() {
    on_phones(|player| {
        player.keys(CTRL, Key::D);
        expect_fit(player);
        player.key(Key::Enter);
        player.wait(1_000.0);
        player.expect("Keep playing");
        expect_fit(player);
        player.keys(CTRL, Key::K);
        player.click("Start");
        player.win_quickly();
        expect_fit(player);
        player.keys(CTRL | Modifiers::SHIFT, Key::K);
        player.expect("21 kinds");
        expect_fit(player);
    });
}

#[test]
fn the_results_fit() {
    let chat = crate::results::class_chat();
    on_phones(|player| {
        player.send([Event::Paste(chat.clone())]);
        player.wait(5.0);
        player.click("Ann, 1 Trap: Won in 0:12, 2 attempts");
        expect_within_the_window(player);
        player.click("Watch: Attempt 1");
        expect_fit(player);
    });
}

#[test]
fn a_lesson_and_its_missed_words_fit() {
    on_phones(|player| {
        player.send([Event::Paste(crate::lessons::lesson_of(12).to_code())]);
        expect_fit(player);
        player.click("Start");
        expect_fit(player);
        player.pick_words(["horse", "el perro"]);
        player.finish_lesson();
        expect_fit(player);
    });
}
