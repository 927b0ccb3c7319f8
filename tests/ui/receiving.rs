//! Packs in the player, and keeping what arrives.

use std::fs;
use std::path::PathBuf;

use egui::{Event, Key};
use llk_core::{Face, Kind, Level, Pack, Status};

use crate::driver::{CTRL, Home, Player, level, play};

pub fn titled(title: &str, rows: &str) -> Level {
    let mut level = level(rows);
    level.title = title.to_owned();
    level
}

pub fn with_photo(title: &str, rows: &str) -> Level {
    let mut level = titled(title, rows);
    let photo = Face::from_photo(include_bytes!("../../crates/bin/packaging/llk-player.png")).unwrap();
    level.faces.set(Kind::FIRST, vec![photo]).unwrap();
    level
}

pub fn spring(titles: &[&str]) -> Pack {
    let rows = |title| match title {
        "Bud" => "1 1",
        "Leaf" => "1 1 2 2",
        "Bloom" => "1 1 2 2 3 3",
        _ => "4 4 . 5 5",
    };
    let mut pack = Pack::new(titles.iter().map(|&title| titled(title, rows(title))));
    (pack.title, pack.author, pack.description) = ("Spring".to_owned(), "Mei".to_owned(), "For the garden".to_owned());
    pack
}

pub fn save_pack(home: &Home, name: &str, pack: &Pack) -> PathBuf {
    fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
    pack.save(&home.path(name)).unwrap();
    home.path(name)
}

pub fn names_in(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn playing(player: &Player) -> &Level {
    player.app().play_screen().unwrap().level()
}

#[test]
fn a_pack_shows_its_cover_and_plays_in_order_past_a_broken_level() {
    let home = Home::new();
    let text = spring(&["Bud", "Leaf", "Bloom"]).to_ron().replace("title: \"Leaf\"", "titel: \"Leaf\"");
    fs::write(home.path("spring.ron"), text).unwrap();
    let mut player = home.player(Some(&home.path("spring.ron")));
    for text in ["Spring", "by Mei", "For the garden", "0 of 3 won", "Level 2", "Did you mean title?"] {
        player.expect(text);
    }
    player.key(Key::Enter);
    player.expect("by Mei · Spring, 1 of 3");
    player.win_by_hints();
    player.click("Next");
    assert_eq!(playing(&player).title, "Bloom");
    player.key(Key::Escape);
    player.expect("1 of 3 won");
    player.click("Play");
    assert_eq!(playing(&player).title, "Bloom");
    player.win_by_hints();
    player.expect("every level of this pack");
    player.key(Key::Enter);
    player.expect("2 of 3 won");
}

#[test]
fn whoever_has_won_nothing_yet_is_told_the_rule() {
    let mut player = crate::driver::play(&level("1 1"));
    player.expect("at most two turns");
    player.win_by_hints();
    player.click("Retry");
    assert!(!player.shows("at most two turns"));
}

#[test]
fn next_goes_on_after_a_restart_for_a_code_and_for_a_file_that_has_gone() {
    for is_pasted in [true, false] {
        let (home, pack) = (Home::new(), spring(&["Leaf", "Bloom"]));
        let (mut player, file) = (home.player(None), save_pack(&home, "spring.ron", &pack));
        if is_pasted {
            player.send([Event::Paste(format!("For you: {}", pack.share_code().unwrap()))]);
        } else {
            player.drop_file(&file);
        }
        player.click("Play");
        player.click_tiles(&[(0, 0), (0, 1)]);
        drop(player);
        fs::remove_file(file).unwrap();
        let mut player = home.player(None);
        player.click("Resume");
        player.win_by_hints();
        player.click("Next");
        assert_eq!(playing(&player).title, "Bloom");
    }
}

#[test]
fn a_new_edition_keeps_stars_and_unfinished_games_in_any_order_and_under_any_name() {
    for (name, restarts) in [("spring.ron", true), ("spring (1).ron", true), ("spring (1).ron", false)] {
        let home = Home::new();
        let mut player = home.player(Some(&save_pack(&home, "spring.ron", &spring(&["Bud", "Bloom", "Leaf"]))));
        player.click("Play");
        player.win_by_hints();
        player.click("Next");
        player.click_tiles(&[(0, 0), (0, 1)]);
        let edition = save_pack(&home, name, &spring(&["Bloom", "Bud", "Seed"]));
        if restarts {
            drop(player);
            player = home.player(Some(&edition));
        } else {
            player.drop_file(&edition);
        }
        assert_eq!(
            ["Bloom", "Bud", "Seed"].map(|title| player.node(title).value().unwrap().contains("stars")),
            [false, true, false]
        );
        player.click("Continue: Bloom");
        assert_eq!((player.status(), player.tiles_left()), (Status::Paused, 4));
        player.click("Resume");
        player.win_by_hints();
        player.click("Next");
        assert_eq!(playing(&player).title, "Bud");
    }
}

#[test]
fn a_pack_in_my_levels_opens_and_leads_back_and_an_empty_folder_offers_the_editor() {
    let home = Home::new();
    let mut player = home.player(None);
    player.click("My levels");
    player.click("Make a level");
    save_pack(&home, "data/levels/spring.ron", &spring(&["Bud", "Leaf"]));
    player.send([Event::WindowFocused(true)]);
    player.click("Spring");
    assert!(!player.shows("in My levels"));
    player.click("Leaf");
    player.key(Key::Escape);
    player.expect("For the garden");
    player.key(Key::Escape);
    player.expect("My levels");
    player.expect("0 of 2 won");
}

#[test]
fn what_arrives_is_listed_and_is_kept_once_under_a_safe_and_free_name() {
    let home = Home::new();
    let other = home.save("data/levels/cake.ron", &level("9 9"));
    let mut cake = titled("../Cake", "1 1");
    cake.author = "Bo".to_owned();
    let mut player = home.player(Some(&save_pack(&home, "spring.ron", &spring(&["Bud", "Leaf"]))));
    for _ in 0..2 {
        player.send([Event::Paste(cake.to_code())]);
        player.expect("by Bo");
        player.keys(CTRL, Key::S);
        player.expect("Kept in My levels");
    }
    drop(player);
    fs::remove_file(home.path("spring.ron")).unwrap();
    let mut player = home.player(None);
    player.click("Recent");
    assert_eq!(player.texts().iter().filter(|text| *text == "Level · Bo").count(), 1);
    player.expect("Pack of 2 levels · Mei");
    player.click("Keep in My levels");
    assert!(!player.shows("Keep in My levels"));
    assert_eq!(names_in(&home, "data/levels"), ["cake-2.ron", "cake.ron", "spring.ron"]);
    assert_eq!(
        [other, home.path("data/levels/cake-2.ron")].map(|path| Level::load(&path).unwrap()),
        [level("9 9"), cake]
    );
    player.click("Spring");
    player.expect("For the garden");
}

#[test]
fn the_recent_list_and_its_copies_stay_bounded() {
    let mut player = Home::new().player(None);
    for number in 0..33 {
        player.send([Event::Paste(titled(&number.to_string(), "1 1").to_code())]);
    }
    assert_eq!(names_in(&player.home, "data/received").len(), 30);
}

#[test]
fn the_win_message_shows_as_text_and_only_after_a_win() {
    let mut cake = level("1 1");
    cake.win_message = "Happy <b>birthday</b>\n{ $name }\u{1b}!".to_owned();
    let mut player = play(&cake);
    assert!(!player.shows("Happy"));
    player.win_by_hints();
    player.expect("Happy <b>birthday</b>\n{ $name } !");
}

#[test]
fn pictures_are_saved_once_beside_the_game_and_come_back_with_it() {
    let photos = with_photo("Photos", "1 1 2 2 3 3");
    let mut player = play(&photos);
    let home = player.home.clone();
    player.click_tiles(&[(0, 2), (0, 3)]);
    let file = |ending| {
        let name = names_in(&home, "data/games").into_iter().find(|name| name.ends_with(ending));
        home.path("data/games").join(name.unwrap())
    };
    let (attachment, whole) = (file(".attachment"), fs::read(file(".attachment")).unwrap());
    fs::write(&attachment, "untouched").unwrap();
    player.wait(2.0);
    player.click_tiles(&[(0, 4), (0, 5)]);
    assert_eq!(fs::read_to_string(&attachment).unwrap(), "untouched");
    assert!(!fs::read_to_string(file(".ron")).unwrap().contains("base64"));
    drop(player);
    assert_eq!(home.player(None).tiles_left(), 2, "damaged pictures do not cost the game");
    fs::write(&attachment, whole).unwrap();
    let mut player = home.player(None);
    assert_eq!(*playing(&player), photos);
    player.click("Resume");
    player.win_by_hints();
    assert_eq!(names_in(&home, "data/games"), [""; 0]);
}

#[test]
fn recent_and_my_levels_remove_things_after_a_question() {
    let mut player = play(&titled("Cake", "1 1"));
    let home = player.home.clone();
    player.keys(CTRL, Key::S);
    for (list, folder) in [(Key::H, "data/received"), (Key::M, "data/levels")] {
        player.keys(CTRL, list);
        for (answer, left) in [("Cancel", 1), ("Remove", 0)] {
            player.click("Remove “Cake”");
            player.click(answer);
            assert_eq!((names_in(&home, folder).len(), player.shows("Cake")), (left, left == 1));
        }
    }
    assert!(home.path("level.ron").exists());
}

#[test]
fn a_code_that_is_too_long_for_a_chat_says_so_and_offers_the_file() {
    for (words, said) in [(150, "many chats cut a message at 2000"), (1_900, "too large for a share code")] {
        let mut wordy = level("1 1");
        let word = |_| Face::from_text(&format!("{:x}", rand::random::<u128>())).unwrap();
        wordy.faces.set(Kind::FIRST, (0..words).map(word).collect()).unwrap();
        let mut player = play(&wordy);
        player.keys(CTRL, Key::G);
        player.expect(said);
        assert_eq!(player.shows("Copy the code anyway"), words == 150);
        player.click("Save as a file…");
        player.keys(CTRL, Key::A);
        player.choose_file(&player.home.path("sent.ron"));
        assert_eq!(Level::load(&player.home.path("sent.ron")).unwrap().faces, wordy.faces);
    }
}

#[test]
fn a_link_is_taken_in_place_of_a_file() {
    let link = format!("https://example.org/play.html#{}", titled("Linked", "1 1").to_code().replace('+', "%2B"));
    assert_eq!(playing(&Home::new().player(Some(link.as_ref()))).title, "Linked");
}

#[test]
fn the_page_of_a_pack_that_is_cut_short_says_so() {
    let home = Home::new();
    let text = spring(&["Bud", "Leaf"]).to_ron();
    fs::write(home.path("cut.ron"), text.strip_suffix("    ],\n)\n").unwrap()).unwrap();
    let mut player = home.player(Some(&home.path("cut.ron")));
    player.click("Close");
    player.expect("0 of 2 won");
    player.expect("The pack is cut short");
}
