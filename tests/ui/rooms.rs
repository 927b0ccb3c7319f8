//! Rooms between windows, over loopback.

use egui::{Event, Key};

use crate::driver::{CTRL, Driver, Editor, Home, Player};
use crate::receiving::save_pack;
use crate::results::class_pack;
use crate::small_windows::{SIDEWAYS, UPRIGHT, expect_fit};

/// Waits until `window` shows `text`, while `other` runs too, as it would on a desktop.
#[track_caller]
fn await_with<A, B>(window: &mut Driver<A>, other: &mut Driver<B>, text: &str) {
    // The limit only keeps a broken run from hanging.
    for _ in 0..2_000 {
        if window.shows(text) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(30));
        window.wait(0.02);
        other.wait(0.02);
    }
    window.expect(text);
}

/// Returns the address too.
fn open_room(mode: &str) -> (Editor, String) {
    let home = Home::new();
    let mut editor = home.editor(Some(&save_pack(&home, "class.ron", &class_pack())));
    editor.keys(CTRL, Key::T);
    assert!(editor.app().together().address().is_none());
    editor.click(mode);
    editor.click("Open the room");
    let address = editor.app().together().address().unwrap().to_string();
    assert!(address.starts_with("http://127.0.0.1:"), "{address}");
    editor.expect("QR code");
    (editor, address)
}

fn give_name<A>(window: &mut Driver<A>, name: &str) {
    window.keys(CTRL, Key::A);
    window.type_text(name);
    window.key(Key::Enter);
}

fn join(home: &Home, address: &str, name: &str) -> Player {
    let mut player = home.player(None);
    player.send([Event::Paste(format!("Join us: {address}"))]);
    give_name(&mut player, name);
    player
}

#[test]
fn a_desktop_guest_races_the_host_to_a_ranking_and_a_rematch() {
    let (mut host, address) = open_room("Race");
    host.await_text("Nobody has joined yet");
    assert!(!host.is_enabled("Start the race"));
    let mut ann = join(&Home::new(), &address, "Ann");
    await_with(&mut ann, &mut host, "The host starts the next race.");
    host.click("Play too");
    give_name(&mut host, "Mr Li");
    await_with(&mut host, &mut ann, "2 people are here");
    host.click("Start the race");
    await_with(&mut ann, &mut host, "Place 1 of 2");
    await_with(&mut host, &mut ann, "Place 1 of 2");

    ann.key(Key::P);
    ann.expect("The race’s clock goes on.");
    ann.click("Resume");
    ann.win_quickly();
    await_with(&mut host, &mut ann, "Place 2 of 2 · Ann has won");
    host.click_tiles(&[(0, 1), (1, 1)]);
    host.keys(CTRL, Key::U);
    host.key(Key::Enter);
    for text in ["The race is over", "2. Mr Li · 1 / 4 · 1 pt"] {
        await_with(&mut host, &mut ann, text);
        await_with(&mut ann, &mut host, text);
    }
    for size in [UPRIGHT, SIDEWAYS] {
        ann.resize(size);
        expect_fit(&mut ann);
    }
    host.click("Results");
    await_with(&mut host, &mut ann, "Ann: 1 of 2 won");
    host.click("Rematch");
    await_with(&mut ann, &mut host, "Place 1 of 2");
    assert_eq!(ann.tiles_left(), 8);
    expect_fit(&mut ann);
}

#[test]
fn at_their_own_pace_guests_fill_the_table_resume_and_outlast_the_host() {
    let (mut host, address) = open_room("Own pace");
    let home = Home::new();
    let mut ann = join(&home, &address, "Ann");
    ann.await_text("0 of 2 won");
    ann.resize(UPRIGHT);
    expect_fit(&mut ann);
    ann.click("Play");
    ann.win_quickly();
    ann.click("Next");
    ann.key(Key::B);
    await_with(&mut host, &mut ann, "Ann, 2 Dealt: Stopped after 0:00, with 6 tiles left");
    host.expect("Ann: 1 of 2 won");

    let board = ann.game().board().clone();
    let mut second = join(&home, &address, "ann");
    await_with(&mut second, &mut ann, "Resume");
    assert_eq!(second.game().board(), &board);
    await_with(&mut ann, &mut second, "You have joined from another window");
    let mut namesake = join(&Home::new(), &address, "Ann");
    await_with(&mut namesake, &mut second, "Someone in the room has this name.");
    give_name(&mut namesake, "Rude");
    await_with(&mut namesake, &mut second, "0 of 2 won");
    await_with(&mut host, &mut second, "2 people are here");
    host.click("Guests");
    host.click("Remove “Rude”");
    host.click("Remove");
    await_with(&mut namesake, &mut second, "The host has removed you");
    host.key(Key::Escape);

    await_with(&mut host, &mut second, "1 person is here");
    host.click("Close the room");
    host.expect("Close the room?");
    host.key(Key::Enter);
    assert!(host.app().together().address().is_none());
    second.await_text("The room has closed. You can finish.");
    second.click("Resume");
    second.win_quickly();
    second.click("Send my results…");
    second.node("Copy for a chat").click();
    let message = second.copy(Event::PointerGone);
    host.keys(CTRL, Key::I);
    host.await_text("Ann: 1 of 2 won");
    host.send([Event::Paste(message)]);
    host.expect("Ann: 2 of 2 won");
    assert!(!host.shows("(2)") && !host.shows("2 attempts"));
}

#[test]
fn neither_a_host_with_guests_nor_a_guest_with_unsent_moves_quits_unasked() {
    let (mut host, address) = open_room("Own pace");
    let home = Home::new();
    let mut ann = join(&home, &address, "Ann");
    ann.await_text("0 of 2 won");
    ann.click("Play");
    ann.win_quickly();
    await_with(&mut host, &mut ann, "Ann: 1 of 2 won");
    host.keys(CTRL, Key::Q);
    host.window().events.push(egui::ViewportEvent::Close);
    host.settle();
    host.expect("Close the room?");
    host.key(Key::Enter);
    ann.await_text("The room has closed.");
    ann.wait(1.0);
    ann.click("Next");
    ann.await_text("8 tiles left");
    ann.win_quickly();
    ann.window().events.push(egui::ViewportEvent::Close);
    ann.settle();
    ann.expect("Leave anyway");
}

#[test]
fn the_player_opens_a_room_from_home_and_sends_an_encrypted_address_to_the_browser() {
    let mut player = Home::new().player(None);
    player.send([Event::Paste("https://example.org/k7m2xq9fa3".into())]);
    player.expect("Open this address in a web browser");
    player.key(Key::Enter);
    player.keys(CTRL, Key::T);
    player.expect("“Quick play”");
    player.key(Key::Enter);
    player.click("Cannot join?");
    player.expect("firewall");
    player.key(Key::Escape);
    player.key(Key::Escape);
    assert!(player.app().together().address().is_none());
}
