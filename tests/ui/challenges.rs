//! Sending a won game, and playing against it.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers};
use llk_core::{Challenge, Level, Status};

use crate::driver::{CTRL, Home, Player, key, level, play};
use crate::receiving::{names_in, titled, with_photo};

fn dealt_level() -> Level {
    titled("Garden", &["? ? ? ?"; 3].join("/"))
}

/// The message for the game that `player` has won.
fn message_of(player: &mut Player, name: &str) -> String {
    player.keys(CTRL, Key::F);
    player.type_text(name);
    let message = player.copy(key(Modifiers::NONE, Key::Enter));
    player.harness.key_up(Key::Enter);
    player.settle();
    message
}

/// Ann bombs a pair after 10 s, shuffles, and wins after 30 s.
pub fn anns_message(level: &Level) -> String {
    let mut ann = play(level);
    ann.wait(10.0);
    ann.key(Key::B);
    ann.key(Key::S);
    ann.wait(19.5);
    ann.win_by_hints();
    message_of(&mut ann, "Ann")
}

fn receive(message: &str) -> Player {
    let mut player = Home::new().player(None);
    player.send([Event::Paste(message.to_owned())]);
    player
}

#[test]
fn a_challenge_is_raced_resumed_compared_watched_and_sent_back() {
    for time_limit in [None, 200.try_into().ok()] {
        let mut garden = dealt_level();
        garden.rules.time_limit = time_limit;
        let message = anns_message(&garden);
        assert!(message.starts_with("I won “Garden” in 0:3") && !message.contains('\n'), "{message}");
        let sent = Challenge::from_code(&message).unwrap();
        let mut bo = receive(&message);
        bo.wait(60.0);
        for text in ["Ann challenges you", "Time to beat: 0:3", &format!("Score to beat: {}", sent.score().total())] {
            bo.expect(text);
        }
        bo.key(Key::Enter);
        assert_eq!((bo.game().board(), bo.game().elapsed(bo.now()).as_secs()), (&sent.dealt().board(), 0));
        bo.expect("Ann: 12 tiles left");
        bo.key(Key::V);
        assert!(!bo.shows("0 / 7"), "the rival's game would give the solution away");
        bo.key(Key::B);
        bo.wait(12.0);
        let home = bo.home.clone();
        drop(bo);
        let mut bo = home.player(None);
        bo.click("Resume");
        bo.expect("Ann: 10 tiles left");
        bo.win_by_hints();
        bo.expect("You win the challenge!");
        bo.click("Watch their game");
        bo.expect("Ann · 0:00 of 0:3");
        assert!(!bo.shows("Score"), "one's own score is shown above the rival's game");
        bo.key(Key::ArrowRight);
        bo.expect("Ann · 0:10 of 0:3");
        for _ in 1..7 {
            bo.key(Key::ArrowRight);
        }
        bo.expect("7 / 7");
        bo.key(Key::Escape);
        bo.expect("Challenge back");
        let back = Challenge::from_code(&message_of(&mut bo, "")).unwrap();
        assert_eq!((back.name(), &back.dealt().grid), ("", &sent.dealt().grid));
    }
}

#[test]
fn a_challenge_that_is_lost_or_given_up_is_compared_too() {
    let message = anns_message(&dealt_level());
    for gives_up in [false, true] {
        let mut bo = receive(&message);
        bo.click("Start");
        bo.key(Key::B);
        if gives_up {
            bo.keys(CTRL, Key::U);
            bo.key(Key::Enter);
            bo.key(Key::P);
        } else {
            bo.wait(1_000.0);
        }
        for text in ["Ann stays ahead.", "10 tiles left", "Watch their game"] {
            bo.expect(text);
        }
        assert!(!bo.shows("Challenge back"));
        // When time is up, it can still be finished without the clock.
        assert_eq!(names_in(&bo.home, "data/games").is_empty(), gives_up);
        bo.wait(1.0);
        bo.click("Retry");
        assert_eq!((bo.status(), bo.tiles_left()), (Status::Playing, 12));
    }
}

#[test]
fn a_challenge_opens_from_a_file_the_command_line_and_my_levels() {
    let (home, message) = (Home::new(), anns_message(&dealt_level()));
    fs::write(home.path("mail.txt"), &message).unwrap();
    for argument in [&home.path("mail.txt"), Path::new(&message)] {
        let mut player = home.player(Some(argument));
        player.expect("Ann challenges you");
        player.keys(CTRL, Key::S);
    }
    assert_eq!(names_in(&home, "data/levels"), ["garden.challenge.txt"]);
    let mut player = home.player(None);
    player.click("My levels");
    player.click("Garden");
    player.expect("Time to beat");
    receive(&message[..message.len() - 9]).expect("damaged or cut short");
}

#[test]
fn the_name_is_remembered() {
    let mut ann = play(&level("1 1"));
    ann.win_by_hints();
    message_of(&mut ann, "Ann");
    let home = ann.home.clone();
    drop(ann);
    let mut ann = home.player(Some(&home.path("level.ron")));
    ann.win_by_hints();
    ann.click("Challenge a friend");
    assert_eq!(Challenge::from_code(&ann.copy(key(Modifiers::NONE, Key::Enter))).unwrap().name(), "Ann");
}

#[test]
fn pictures_are_found_again_in_what_was_received_or_kept() {
    let photos = with_photo("Photos", &["? ? ? ?"; 3].join("/"));
    let message = anns_message(&photos);
    receive(&message).expect("did not fit into the code");
    for name in ["mail/photos.ron", "data/levels/photos.ron"] {
        let home = Home::new();
        drop(home.player(Some(&home.save(name, &photos))));
        let mut bo = home.player(None);
        bo.send([Event::Paste(message.clone())]);
        assert!(!bo.shows("did not fit"));
        bo.click("Start");
        bo.key(Key::B);
        drop(bo);
        let bo = home.player(None);
        bo.expect("Ann: 12 tiles left");
        assert_eq!(bo.app().play_screen().unwrap().level().faces, photos.faces);
    }
}

#[test]
fn pictures_are_found_beside_the_file_of_a_challenge() {
    let (home, photos) = (Home::new(), with_photo("Photos", &["? ? ? ?"; 3].join("/")));
    home.save("mail/photos.ron", &photos);
    std::fs::write(home.path("mail/challenge.txt"), anns_message(&photos)).unwrap();
    let bo = home.player(Some(&home.path("mail/challenge.txt")));
    assert_eq!(bo.app().play_screen().unwrap().level().faces, photos.faces);
}

#[test]
fn an_answer_from_a_friend_without_the_pictures_shows_them_to_their_owner() {
    let photos = with_photo("Photos", &["? ? ? ?"; 3].join("/"));
    let mut bo = receive(&anns_message(&photos));
    bo.click("Start");
    bo.win_by_hints();
    let mut ann = play(&photos);
    ann.send([Event::Paste(message_of(&mut bo, "Bo"))]);
    ann.expect("Bo challenges you");
    assert_eq!(ann.app().play_screen().unwrap().level().faces, photos.faces);
}

#[test]
fn a_code_of_the_daily_level_gives_that_very_board() {
    let mut player = Home::new().player(None);
    player.click("Daily level");
    player.click("Play this level");
    let board = player.game().board().to_grid();
    player.key(Key::S);
    assert_eq!(receive(&player.copy(key(CTRL, Key::G))).game().board().to_grid(), board);
}
